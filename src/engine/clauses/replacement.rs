//! The general form of a move: `(a, b) -> (a - k, b - 2k) where CONDITION`.

use std::{fmt, ops::RangeInclusive, rc::Rc};

use super::{
    choices::{Choices, Results},
    growth::repeats,
    kind::{Kind, Needs, Spot, listing},
};
use crate::engine::{
    Budget, Move, Words,
    heap::condition::{Choice, Condition, Linear, Operator, Term, Variable},
    move_sets::Listing,
    sequence::Halt,
    words::say,
};

const MERGE: &str = "merge two heaps";
/// How many choices of heaps, and how many results of each, are looked at for endless growth.
const GLANCE: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Replacement {
    /// How many heaps are chosen.
    pub heaps: usize,
    pub results: Vec<Term>,
    pub condition: Option<Condition>,
    pub in_a_row: bool,
    /// How many of [`Variable::CHOICES`] are used.
    pub choices: usize,
    pub largest_number: u64,
}

/// The letters for this many heaps.
pub fn heap_letters(count: usize) -> &'static [Variable] {
    if count == 1 { &[Variable::N] } else { &Variable::HEAPS[..count] }
}

/// Every ordered choice of `count` different heaps from `pool`, or every run of neighbours.
struct Tuples {
    pool: Vec<usize>,
    in_a_row: bool,
    /// Places in the pool, counted like an odometer.
    places: Vec<usize>,
    is_begun: bool,
}

impl Tuples {
    fn next(&mut self, tuple: &mut Vec<usize>, budget: &Budget) -> Result<bool, Halt> {
        let (count, pool) = (self.places.len(), self.pool.len());
        loop {
            budget.spend(20)?;
            if std::mem::replace(&mut self.is_begun, true) {
                let turned = if self.in_a_row { 0..1 } else { 0..count }.rfind(|&at| self.places[at] + 1 < pool);
                let Some(at) = turned else { return Ok(false) };
                self.places[at] += 1;
                self.places[at + 1..].fill(0);
            }
            let place = |at: usize| if self.in_a_row { self.places[0] + at } else { self.places[at] };
            tuple.clear();
            tuple.extend((0..count).map_while(|at| self.pool.get(place(at))));
            if tuple.len() < count || pool < count {
                return Ok(false);
            } else if (1..count).all(|at| !tuple[..at].contains(&tuple[at])) {
                return Ok(true);
            }
        }
    }
}

impl Replacement {
    /// The heaps are [`heap_letters`], and the choices are the first of [`Variable::CHOICES`].
    pub fn new(heaps: usize, results: Vec<Term>, condition: Option<Condition>, in_a_row: bool) -> Self {
        let (mut choices, mut largest_number) = (0, 0);
        let mut whole = Self { heaps, results, condition, in_a_row, choices, largest_number };
        whole.each_leaf(|leaf| {
            let letter = Variable::CHOICES.iter().position(|&letter| *leaf == Term::Variable(letter));
            choices = choices.max(letter.map_or(0, |index| index + 1));
            largest_number = largest_number.max(leaf.literal().unwrap_or(0));
        });
        (whole.choices, whole.largest_number) = (choices, largest_number);
        whole
    }

    pub fn merge() -> Self {
        let [a, b, ..] = Variable::HEAPS.map(Term::Variable);
        Self::new(2, vec![a.apply(Operator::Add, b)], None, false)
    }

    pub fn heaps(&self) -> usize {
        self.heaps
    }

    pub fn merges(&self) -> bool {
        self.results.len() < self.heaps
    }

    /// This move, if it is on one heap and has one choice.
    pub fn choice(&self) -> Option<Choice<'_>> {
        let choice = Choice { results: &self.results, condition: self.condition.as_ref(), excess: self.largest_number };
        (self.heaps == 1 && self.choices == 1 && !self.in_a_row).then_some(choice)
    }

    pub(super) fn each_leaf(&self, mut visit: impl FnMut(&Term)) {
        self.results.iter().for_each(|term| term.each_leaf(&mut visit));
        self.condition.iter().for_each(|condition| condition.each_leaf(&mut visit));
    }

    /// By how much each heap grows, where the heaps keep their places.
    fn gains(&self) -> Option<Vec<Option<Linear>>> {
        let gain = |(term, &letter)| Linear::of(term)?.plus(-1, &Linear::variable(letter));
        (self.results.len() == self.heaps)
            .then(|| self.results.iter().zip(heap_letters(self.heaps)).map(gain).collect())
    }

    /// The most that the total can change by, if that is plain to see.
    fn greatest_change(&self) -> Option<i128> {
        let letters = heap_letters(self.heaps).iter().map(|&letter| Linear::variable(letter));
        let after = self.results.iter().try_fold(Linear::number(0), |sum, term| sum.plus(1, &Linear::of(term)?))?;
        letters.into_iter().try_fold(after, |change, letter| change.plus(-1, &letter))?.greatest()
    }

    /// Whether no heap can grow, so that a change lowers the total.
    fn only_shrinks(&self) -> bool {
        let is_divided = |term: &Term, letter| {
            let divides = |(operator, by): &(Operator, Term)| {
                matches!(operator, Operator::Divide | Operator::Remainder)
                    && matches!(by, Term::Number(_) | Term::Variable(_))
            };
            matches!(term, Term::Chain(first, rest) if **first == Term::Variable(letter) && rest.iter().all(divides))
        };
        self.gains().is_some_and(|gains| {
            gains.iter().zip(&self.results).zip(heap_letters(self.heaps)).all(|((gain, term), &letter)| {
                is_divided(term, letter) || gain.as_ref().and_then(Linear::greatest).is_some_and(|most| most <= 0)
            })
        })
    }

    /// One of the first moves that adds stones and can be made again for ever, if that is plain to see.
    pub fn endless_move(&self, spot: &Spot, budget: &Budget) -> Result<Option<Move>, Halt> {
        let (mut tuples, mut tuple) = (self.tuples_at(spot), Vec::new());
        let (mut results, letters) = (Results::new(&self.results, self.condition.as_ref()), heap_letters(self.heaps));
        for _ in (0..GLANCE).take_while(|_| self.results.len() == self.heaps) {
            if !tuples.next(&mut tuple, budget)? {
                break;
            }
            self.start(&mut results, spot, &tuple, &(0..=u64::MAX), budget)?;
            for _ in 0..GLANCE {
                let Some(result) = results.next(budget)?.map(<[u64]>::to_vec) else { break };
                let played = self.move_of(&spot.at.heaps, &tuple, &result);
                if played.is_some() && repeats(letters, &self.results, self.condition.as_ref(), &results.letters()) {
                    return Ok(played);
                }
            }
        }
        Ok(None)
    }

    fn tuples_at(&self, spot: &Spot) -> Tuples {
        self.tuples(if self.heaps == 1 { vec![spot.heap] } else { (0..spot.at.heaps.len()).collect() })
    }

    fn tuples(&self, pool: Vec<usize>) -> Tuples {
        Tuples { pool, in_a_row: self.in_a_row, places: vec![0; self.heaps], is_begun: false }
    }

    fn start(
        &self,
        results: &mut Results,
        spot: &Spot,
        tuple: &[usize],
        first: &RangeInclusive<u64>,
        budget: &Budget,
    ) -> Result<(), Halt> {
        // With several heaps n is not in the rule, and names the first in an error.
        let mut at = spot.around(tuple[0]).with(Variable::N, spot.at.heaps[tuple[0]]);
        let mut most = i128::from(self.largest_number);
        for (&letter, &heap) in heap_letters(self.heaps).iter().zip(tuple) {
            at[letter] = spot.at.heaps[heap].into();
            most += at[letter];
        }
        let mut choices: Choices = [0, 1, 2].map(|index| if index < self.choices { (1, most) } else { (0, 0) });
        if self.choices > 0 {
            let end = if *first.end() == u64::MAX { most } else { most.min((*first.end()).into()) };
            choices[0] = (1.max((*first.start()).into()), end);
        }
        results.start(at, choices, budget)
    }

    /// The move that gives these heaps this result, unless it changes too little to be one.
    fn move_of(&self, sizes: &[u64], tuple: &[usize], result: &[u64]) -> Option<Move> {
        let count = |size| tuple.iter().filter(|&&heap| sizes[heap] == size).count();
        let differs = |size: u64| size > 0 && count(size) != result.iter().filter(|&&part| part == size).count();
        let changes = self.in_a_row || tuple.iter().map(|&heap| sizes[heap]).chain(result.iter().copied()).any(differs);
        changes.then(|| Move::replacing(sizes, tuple, result)).flatten()
    }

    /// The text up to the condition.
    fn arrow(&self) -> String {
        let side =
            |items: Vec<String>| if let [only] = &items[..] { only.clone() } else { format!("({})", items.join(", ")) };
        let left = heap_letters(self.heaps).iter().map(|letter| letter.name().to_owned()).collect();
        let arrow = format!("{} -> {}", side(left), side(self.results.iter().map(Term::to_string).collect()));
        self.condition.iter().fold(arrow, |arrow, condition| format!("{arrow} where {condition}"))
    }
}

impl Kind for Replacement {
    fn needs(&self) -> Needs {
        let change = self.greatest_change();
        let lowers_total = self.only_shrinks() || change.is_some_and(|change| change < 0);
        let only_cuts = self.heaps == 1 && !self.in_a_row && change == Some(0);
        let thins_out = self.merges() || (lowers_total && self.results.len() == self.heaps);
        let mut needs = Needs::REPLACES
            | Needs::SEVERAL.when(self.heaps > 1)
            | Needs::SPLITS.when(self.results.len() > self.heaps)
            | Needs::ORDER.when(self.in_a_row)
            | Needs::EMPTY.when(self.heaps > 1 || !(lowers_total || only_cuts))
            | Needs::MAY_GROW.when(!(lowers_total || only_cuts))
            | Needs::MAY_SPREAD.when(!thins_out);
        self.each_leaf(|leaf| needs |= Needs::of_leaf(leaf));
        needs
    }

    fn words(&self) -> Words {
        if *self == Self::merge() {
            return say!("clause-merge");
        }
        let letters = Variable::CHOICES[..self.choices].iter().map(|letter| letter.name());
        say!(
            "clause-replace",
            heaps = self.heaps,
            row = self.in_a_row,
            rule = Words::quote(&self.arrow()),
            chooses = self.choices > 0,
            letters = Words::list(letters, "words-and"),
        )
    }

    fn list<'a>(&'a self, spot: Rc<Spot>, first: RangeInclusive<u64>, budget: &'a Budget) -> Listing<'a> {
        let mut tuples = self.tuples_at(&spot);
        let (mut results, mut tuple) = (Results::new(&self.results, self.condition.as_ref()), Vec::new());
        listing(move || {
            loop {
                while let Some(result) = results.next(budget)? {
                    if let Some(played) = self.move_of(&spot.at.heaps, &tuple, result) {
                        return Ok(Some(played));
                    }
                }
                if !tuples.next(&mut tuple, budget)? {
                    return Ok(None);
                }
                self.start(&mut results, &spot, &tuple, &first, budget)?;
            }
        })
    }

    fn contains(&self, spot: &Spot, played: &Move, budget: &Budget) -> Result<bool, Halt> {
        let (sizes, used, parts) = (&spot.at.heaps, played.heaps(), played.parts());
        let in_place = self.results.len() == self.heaps;
        if used.len() > self.heaps || parts.len() + self.heaps != used.len() + self.results.len() {
            return Ok(false);
        }
        // A letter may stand for a heap that the move leaves as it was.
        let pool = if self.in_a_row || used.len() < self.heaps { (0..sizes.len()).collect() } else { used.clone() };
        let (mut tuples, mut tuple) = (self.tuples(pool), Vec::new());
        let mut results = Results::new(&self.results, self.condition.as_ref());
        while tuples.next(&mut tuple, budget)? {
            let after = |heap: &usize| used.iter().position(|other| other == heap).map_or(sizes[*heap], |at| parts[at]);
            let wanted = if in_place { tuple.iter().map(after).collect() } else { parts.clone() };
            if self.move_of(sizes, &tuple, &wanted).as_ref() == Some(played) {
                results.wanted = Some(wanted);
                self.start(&mut results, spot, &tuple, &(0..=u64::MAX), budget)?;
                if results.next(budget)?.is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

impl fmt::Display for Replacement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::merge() {
            return f.write_str(MERGE);
        }
        write!(f, "{}{}", self.arrow(), if self.in_a_row { " in a row" } else { "" })
    }
}
