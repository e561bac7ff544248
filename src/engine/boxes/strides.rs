//! Reads the moves that take the same amounts from every position that has them, as fixed vectors and rays.

use std::array::from_fn;

use crate::engine::{
    Budget, Exhausted,
    clauses::{Action, Clause, Definition, HeapCount, Needs, Place, Replacement, heap_letters, meaning::orders},
    heap::{
        HeapRule,
        condition::{Condition, Linear, Values, Variable},
    },
    sequence::{Halt, Meter},
};

pub const MOST_HEAPS: usize = 4;
/// No box is this wide, and sums of such numbers cannot overflow.
pub const WIDEST: usize = 1 << 28;
/// A game with more strides is left to the other methods.
const MOST_STRIDES: usize = 1 << 14;
/// A ray costs about as much as this many fixed vectors.
const RAY: usize = 3;
/// How many gaps between allowed choices are tried as their period.
const GAPS: usize = 8;

/// An amount for each heap.
pub type Vector = [usize; MOST_HEAPS];
/// Each choice, less 1.
type Choices = [usize; 3];

/// The moves that take `first` and any number of steps more. A fixed vector has a step of nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stride {
    pub first: Vector,
    pub step: Vector,
}

impl Stride {
    pub fn map(self, change: impl Fn(Vector) -> Vector) -> Self {
        Self { first: change(self.first), step: change(self.step) }
    }
}

/// Whether the heaps alone decide what can be done, and play must end.
pub fn is_memoryless(game: &Definition) -> bool {
    game.roles.len() == 1 && !game.needs.intersects(Needs::LAST | Needs::LAST_HEAP | Needs::MAY_SPREAD)
}

/// A game on so many heaps, whose moves do not depend on their sizes.
pub struct Shape<'a>(Vec<Family<'a>>);

/// The moves of one clause, on its own letters.
struct Family<'a> {
    /// What is taken when every choice is 1.
    first: Vector,
    /// What one more of each choice takes.
    steps: Vec<Vector>,
    allowed: Allowed<'a>,
    /// The heaps that the letters can stand for.
    tuples: Vec<Vec<usize>>,
}

#[derive(Clone, Copy)]
enum Allowed<'a> {
    Amounts(&'a HeapRule),
    Where(Option<&'a Condition>),
}

impl<'a> Shape<'a> {
    pub fn of(game: &'a Definition, heaps: usize) -> Option<Self> {
        let is_free = is_memoryless(game) && game.keep.is_empty() && !game.needs.contains(Needs::TOTAL);
        if !is_free || !(2..=MOST_HEAPS).contains(&heaps) {
            return None;
        }
        let mut families = Vec::new();
        for Clause { place, action } in &game.roles[0].clauses {
            let (rule, counts) = match action {
                _ if *place != Place::Any => return None,
                Action::Split(_) => return None,
                Action::Replace(replacement) => {
                    families.push(Family::replacing(replacement, heaps)?);
                    continue;
                }
                Action::OnHeap(rule) => (rule, HeapCount::Exactly(1)),
                Action::Together(together) => (&together.amounts, together.heaps),
            };
            if !rule.is_subtraction() {
                return None;
            }
            families.extend(counts.among(heaps).filter(|&used| used <= heaps).map(|used| {
                let first = from_fn(|letter| usize::from(letter < used));
                Family { first, steps: vec![first], allowed: Allowed::Amounts(rule), tuples: tuples(used, heaps) }
            }));
        }
        Some(Self(families))
    }

    /// About the work of listing the moves of heaps up to `largest`.
    pub fn steps(&self, largest: u64) -> u64 {
        let steps = |family: &Family| {
            let sides = family.sides(largest.min(WIDEST as u64) as usize);
            sides.into_iter().fold(10 << family.steps.len(), |steps: u64, side| steps.saturating_mul(side as u64))
        };
        self.0.iter().map(steps).fold(0, u64::saturating_add)
    }

    /// Exactly the moves that take no more than `largest` from a heap, with some that take more.
    pub(super) fn strides(&self, largest: usize, budget: &Budget) -> Result<Vec<Stride>, Halt> {
        let mut all = Vec::new();
        for family in self.0.iter().filter(|family| !family.tuples.is_empty()) {
            let strides = family.strides(largest, budget)?;
            let count = all.len() + strides.len() * family.tuples.len();
            budget.fits(if count > MOST_STRIDES { usize::MAX } else { 4 * count * size_of::<Stride>() })?;
            for tuple in &family.tuples {
                let letter = |heap| tuple.iter().position(|&other| other == heap);
                let placed = |amounts: Vector| from_fn(|heap| letter(heap).map_or(0, |letter| amounts[letter]));
                all.extend(strides.iter().map(|stride| stride.map(placed)));
            }
            all.sort_unstable();
            all.dedup();
        }
        Ok(all)
    }
}

/// Every ordered choice of some of the heaps.
fn tuples(used: usize, heaps: usize) -> Vec<Vec<usize>> {
    let mut tuples: Vec<_> = orders(heaps).iter().filter_map(|order| Some(order.get(..used)?.to_vec())).collect();
    tuples.sort_unstable();
    tuples.dedup();
    tuples
}

impl<'a> Family<'a> {
    fn replacing(written: &'a Replacement, heaps: usize) -> Option<Self> {
        let (letters, choices) = (heap_letters(written.heaps), &Variable::CHOICES[..written.choices]);
        let looks_at_heaps = |condition: &Condition| letters.iter().any(|&letter| condition.mentions(letter));
        if written.results.len() != letters.len() || written.condition.as_ref().is_some_and(looks_at_heaps) {
            return None;
        }
        let amount = |number: i128| usize::try_from(number).ok().map(|amount| amount.min(WIDEST));
        let (mut first, mut steps) = (Vector::default(), vec![Vector::default(); choices.len()]);
        for (heap, (&letter, result)) in letters.iter().zip(&written.results).enumerate() {
            let fall = Linear::variable(letter).plus(-1, &Linear::of(result)?)?;
            // With a constant as small as this, the language's bound on a choice cuts nothing off.
            let is_unbounded = -fall.constant <= written.largest_number.into();
            if !is_unbounded || fall.factors.iter().any(|factor| !choices.contains(&factor.0)) {
                return None;
            }
            first[heap] = amount(fall.constant + fall.factors.iter().map(|factor| factor.1).sum::<i128>())?;
            for (step, &choice) in steps.iter_mut().zip(choices) {
                step[heap] = amount(fall.factor(choice))?;
            }
        }
        let mut tuples = tuples(letters.len(), heaps);
        tuples.retain(|tuple| !written.in_a_row || tuple.is_sorted_by(|one, next| one + 1 == *next));
        let allowed = Allowed::Where(written.condition.as_ref());
        (!steps.contains(&Vector::default())).then_some(Self { first, steps, allowed, tuples })
    }

    /// What some choices add to `start`.
    fn taken(&self, start: Vector, choices: Choices) -> Vector {
        self.steps.iter().zip(choices).fold(start, |sum, (step, times)| from_fn(|heap| sum[heap] + times * step[heap]))
    }

    /// How many values of each choice may take no more than `largest` from a heap.
    fn sides(&self, largest: usize) -> Choices {
        let longest = |step: &Vector| step.iter().copied().fold(1, usize::max);
        from_fn(|choice| self.steps.get(choice).map_or(1, |step| largest / longest(step) + 1))
    }

    /// Lists the allowed choices, and cuts them into lines in the direction that needs the fewest strides.
    fn strides(&self, largest: usize, budget: &Budget) -> Result<Vec<Stride>, Halt> {
        let sides = self.sides(largest);
        let cells = sides.into_iter().fold(1, usize::saturating_mul);
        budget.fits(cells.saturating_mul(4))?;
        let fits = |choices| self.taken(self.first, choices).iter().all(|&amount| amount <= largest);
        let index = |[k, m, j]: Choices| (j * sides[1] + m) * sides[0] + k;
        let all = || (0..sides[2]).flat_map(|j| (0..sides[1]).flat_map(move |m| (0..sides[0]).map(move |k| [k, m, j])));

        let (mut allowed, mut meter) = (vec![false; cells], Meter::new(budget));
        match self.allowed {
            Allowed::Amounts(rule) => {
                for left in rule.takes(largest as u64, budget) {
                    allowed[largest - left?.0 as usize - 1] = true;
                }
            }
            Allowed::Where(condition) => {
                let steps_each = 10 + condition.map_or(0, |condition| 3 * condition.size());
                for choices in all().filter(|&choices| fits(choices)) {
                    let letters = Variable::CHOICES.into_iter().zip(choices);
                    let at = letters.fold(Values::default(), |at, (letter, less)| at.with(letter, less as u64 + 1));
                    let mut steps = steps_each;
                    allowed[index(choices)] = condition.map_or(Ok(true), |test| test.holds(&at, &mut steps))?
                        && self.taken(self.first, choices) != Vector::default();
                    meter.tick(steps as usize)?;
                }
            }
        }

        let mut best: Option<Vec<Stride>> = None;
        for bits in 1..1_usize << self.steps.len().max(1) {
            let (direction, mut strides): (Choices, _) = (from_fn(|choice| bits >> choice & 1), Vec::new());
            let is_start = |start: &Choices| (0..3).any(|choice| start[choice] < direction[choice]);
            for start in all().filter(is_start) {
                let along = |times: usize| from_fn(|choice| start[choice] + times * direction[choice]);
                let is_inside = |&choices: &Choices| (0..3).all(|at| choices[at] < sides[at]) && fits(choices);
                let line: Vec<bool> =
                    (0..=largest).map(along).take_while(is_inside).map(|at| allowed[index(at)]).collect();
                meter.tick(50 + 10 * line.len())?;
                let room = (MOST_STRIDES + 1).saturating_sub(strides.len());
                strides.extend(progressions(&line).take(room).map(|(first, period)| Stride {
                    first: self.taken(self.first, along(first)),
                    step: self.taken(Vector::default(), direction.map(|unit| unit * period)),
                }));
            }
            if strides.len() <= best.as_ref().map_or(MOST_STRIDES, Vec::len) {
                best = Some(strides);
            }
        }
        Ok(best.ok_or(Exhausted::Memory)?)
    }
}

/// The allowed places of a line, as starts and periods. Each runs to the end of the line, or has the period 0 and
/// stands alone.
fn progressions(line: &[bool]) -> impl Iterator<Item = (usize, usize)> {
    let places = || (0..line.len()).filter(|&place| line[place]);
    // For each remainder, the start and the length of the run that reaches the end, if that is worth a ray.
    let runs = |period: usize| {
        (line.len() - period..line.len()).filter(|&end| line[end]).filter_map(move |end| {
            let length = line[..=end].iter().rev().step_by(period).take_while(|&&is_allowed| is_allowed).count();
            (length > RAY).then(|| (end - (length - 1) * period, length))
        })
    };
    let last = places().next_back().unwrap_or(0);
    let gaps = places().rev().skip(1).take(GAPS).map(|place| last - place);
    let period = gaps.max_by_key(|&gap| runs(gap).map(|run| run.1 - RAY).sum::<usize>());
    let (mut alone, mut rays) = (line.to_vec(), Vec::new());
    for (period, (start, _)) in period.into_iter().flat_map(|period| runs(period).map(move |run| (period, run))) {
        alone[start..].iter_mut().step_by(period).for_each(|is_alone| *is_alone = false);
        rays.push((start, period));
    }
    rays.into_iter().chain((0..line.len()).filter(move |&place| alone[place]).map(|place| (place, 0)))
}
