//! A described game's moves, as a set for each clause.

use std::{ops::RangeInclusive, rc::Rc};

use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::engine::{
    ArithmeticFault, Budget, Move,
    clauses::{Action, Clause, Definition, Keep, Needs, Spot},
    heap::condition::Choice,
    move_sets::{Listing, MoveSet, Moves, Order, random_up_to},
    moves::On,
    sequence::Halt,
    state::State,
};

/// How many moves past a random one a draw may go, so that it does not always fall on the first heaps.
const DRAW_SPREAD: usize = 8;
/// The most that one draw, or one look for the moves of an amount, may cost.
const GLANCE_STEPS: u64 = 2_000_000;

struct OfClause<'a> {
    game: &'a Definition,
    clause: &'a Clause,
    on: On,
    spot: Rc<Spot>,
}

pub fn spot(game: &Definition, at: &State, on: On) -> Rc<Spot> {
    let heap = if let On::Heap(heap) = on { heap } else { 0 };
    Rc::new(Spot { at: at.clone(), heap, total: at.total(), keeps_sorted: game.keep.contains(Keep::SORTED) })
}

pub fn moves<'a>(game: &'a Definition, at: &State, on: On) -> Moves<'a> {
    let mut clauses = game.clauses_on(at, on).peekable();
    if clauses.peek().is_none() {
        return Vec::new();
    }
    let spot = spot(game, at, on);
    clauses.map(|clause| Box::new(OfClause { game, clause, on, spot: Rc::clone(&spot) }) as Box<dyn MoveSet>).collect()
}

impl<'a> OfClause<'a> {
    fn after(&self, played: &Move) -> State {
        let mut after = self.spot.at.clone();
        played.apply(&mut after.heaps);
        self.game.remember(played, &mut after);
        after
    }

    /// Whether one of the clause's moves is on the wanted heap and leaves the heaps as the game keeps them.
    fn admits(&self, played: &Move, budget: &Budget) -> Result<bool, Halt> {
        if self.game.needs.contains(Needs::LAST | Needs::SEVERAL) && played.fall() > u64::MAX.into() {
            return Err(self.spot.around(0).error(ArithmeticFault::Overflow).into());
        }
        let is_kept = self.game.keep.is_empty() || {
            budget.spend(100 + 10 * self.spot.at.heaps.len() as u64)?;
            self.game.keep.holds(self.after(played).heaps)
        };
        Ok(is_kept && !matches!(self.on, On::Several(Some(heap)) if !played.heaps().contains(&heap)))
    }

    /// A move on one heap cannot mend what is wrong among the others.
    fn are_others_kept(&self, budget: &Budget) -> Result<bool, Halt> {
        let (On::Heap(heap), false) = (self.on, self.game.keep.is_empty()) else { return Ok(true) };
        let heaps = &self.spot.at.heaps;
        budget.spend(20 * heaps.len() as u64)?;
        Ok(self.game.keep.holds([&heaps[..heap], &heaps[heap + 1..]].concat()))
    }

    /// Whether a set that is listed before this one has the move.
    fn is_listed_earlier(&self, played: &Move, budget: &Budget) -> Result<bool, Halt> {
        let (at, on) = (&self.spot.at, played.on());
        let earlier = self.game.clauses_on(at, self.on).take_while(|&clause| !std::ptr::eq(clause, self.clause));
        for clause in earlier {
            if clause.kind().contains(&self.spot, played, budget)? {
                return Ok(true);
            }
        }
        if matches!((self.on, on), (On::Several(_), On::Heap(_))) {
            for set in moves(self.game, at, on) {
                if set.contains(played, budget)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn listing<'b>(self, first: RangeInclusive<u64>, order: Order, budget: &'b Budget) -> Listing<'b>
    where
        'a: 'b,
    {
        let heaps = self.spot.at.heaps.len();
        match self.are_others_kept(budget) {
            Ok(true) => {}
            unkept => return Box::new(unkept.err().map(Err).into_iter()),
        }
        // The copy of the position that the set was made with.
        let copied = budget.spend(300 + 2 * heaps as u64).err().map(|cause| Err(cause.into()));
        let moves = self.clause.kind().list(Rc::clone(&self.spot), first, budget);
        let (may_repeat, mut seen) = (self.game.needs.contains(Needs::REPLACES), FxHashSet::default());
        let mut is_wanted = move |played: &Move| -> Result<bool, Halt> {
            if !self.admits(played, budget)? {
                return Ok(false);
            } else if order == Order::Quickest {
                return Ok(true);
            }
            budget.spend(200 + 10 * heaps as u64)?;
            budget.fits(seen.len() * (400 + 24 * heaps))?;
            Ok((!may_repeat || seen.insert(self.after(played))) && !self.is_listed_earlier(played, budget)?)
        };
        let wanted = move |played: Result<Move, Halt>| {
            played.and_then(|played| Ok(is_wanted(&played)?.then_some(played))).transpose()
        };
        let mut has_failed = false;
        let until_failure = move |played: &Result<Move, Halt>| !std::mem::replace(&mut has_failed, played.is_err());
        Box::new(copied.into_iter().chain(moves.filter_map(wanted)).take_while(until_failure))
    }

    fn glance(&self, first: RangeInclusive<u64>, count: usize, budget: &Budget) -> Vec<Move> {
        let (copy, budget) = (Self { spot: Rc::clone(&self.spot), ..*self }, budget.slice(GLANCE_STEPS));
        copy.listing(first, Order::SmallestFirst, &budget).map_while(Result::ok).take(count).collect()
    }
}

impl MoveSet for OfClause<'_> {
    fn list<'b>(self: Box<Self>, order: Order, budget: &'b Budget) -> Listing<'b>
    where
        Self: 'b,
    {
        self.listing(0..=u64::MAX, order, budget)
    }

    fn contains(&self, played: &Move, budget: &Budget) -> Result<bool, Halt> {
        Ok(played.is_well_formed(&self.spot.at.heaps)
            && self.clause.kind().contains(&self.spot, played, budget)?
            && self.admits(played, budget)?)
    }

    fn taking(&self, amount: u64, limit: usize, budget: &Budget) -> Vec<Move> {
        let mut moves = self.glance(amount..=amount, limit, budget);
        moves.retain(|played| played.amount() == Some(amount));
        moves
    }

    fn random(&self, rng: &mut Rng, budget: &Budget) -> Option<Move> {
        let largest = if let On::Heap(_) = self.on { self.spot.size() } else { self.spot.at.extremes().1 };
        let least = random_up_to(largest, rng).filter(|_| rng.bool()).unwrap_or(0);
        rng.choice(self.glance(least..=u64::MAX, DRAW_SPREAD, budget))
    }

    fn choice(&self) -> Option<Choice<'_>> {
        let Action::Replace(replacement) = &self.clause.action else { return None };
        let is_alone = self.game.keep.is_empty() && !self.game.needs.intersects(Needs::LAST | Needs::TOTAL);
        replacement.choice().filter(|_| is_alone)
    }
}
