//! Finds the least position that a monoid misjudges.
//!
//! A monoid is right if no move joins two lost positions, and every other position with a move has one to a lost
//! position. The first is a test of each heap beside each class. For the second, call a heap *stuck* beside a class if
//! their product is not lost and no move in the heap makes it so. A position fails if each of its heaps is stuck beside
//! all the others. Choosing heaps from the largest down, all that matters is the class of those chosen and the class
//! that the rest must have, so the search is over pairs of classes and not over positions.

use super::{
    Class,
    classes::Classes,
    monoid::{Heaps, Monoid, least_position},
};
use crate::engine::{
    Budget, Exhausted,
    heap::HeapRule,
    sequence::{Halt, Meter, held},
};

/// The most heaps in a position of the search, which recurses on each.
const DEEPEST: usize = 1000;

/// A misjudged position, all of whose lesser positions are judged rightly.
pub struct Failure {
    pub heaps: Heaps,
    pub is_lost: bool,
}

/// A heap that may be part of the least failing position.
struct Suspect {
    heap: usize,
    class: Class,
    /// Where it is stuck and no smaller heap of its class is. Elsewhere that heap would make a lesser position.
    stuck: Classes,
    /// The classes that, times `class`, give class `c` are `quotients[starts[c]..starts[c + 1]]`. Only the classes that
    /// heaps up to this one make are listed.
    starts: Vec<Class>,
    quotients: Vec<Class>,
}

impl Suspect {
    fn new(monoid: &Monoid, heap: usize, class: Class, stuck: Classes) -> Self {
        let row = &monoid.row(class)[..monoid.order_up_to(heap)];
        let (mut starts, mut quotients) = (vec![0; row.len() + 1], vec![0; row.len()]);
        for &product in row {
            starts[usize::from(product)] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        for (quotient, &product) in row.iter().enumerate() {
            starts[usize::from(product)] -= 1;
            quotients[usize::from(starts[usize::from(product)])] = quotient as Class;
        }
        Self { heap, class, stuck, starts, quotients }
    }

    fn quotients_of(&self, class: Class) -> &[Class] {
        &self.quotients[self.starts[usize::from(class)].into()..self.starts[usize::from(class) + 1].into()]
    }
}

pub struct Verifier {
    order: usize,
    suspects: Vec<Suspect>,
    /// For each class, where some heap of that class is stuck.
    stuck: Vec<Classes>,
    /// By the class of the chosen heaps and the class of the rest: how many of the first suspects cannot make that
    /// rest. A row is empty until it is needed.
    cleared: Vec<Vec<u32>>,
    rows: usize,
}

/// Verifies a monoid that is known to be right about the positions without its last heap.
pub fn check(rule: &HeapRule, monoid: &Monoid, budget: &Budget) -> Result<Result<Verifier, Failure>, Halt> {
    budget.fits(monoid.order() * Classes::bytes(monoid.order()))?;
    let mut verifier = Verifier::new(monoid);
    let mut least: Option<Failure> = None;
    let mut note = |heaps: Heaps, is_lost| {
        if least.as_ref().is_none_or(|least| heaps < least.heaps) {
            least = Some(Failure { heaps, is_lost });
        }
    };
    for (heap, &class) in monoid.heaps.iter().enumerate() {
        let Some(wins) = monoid.wins_beside(rule, heap, budget)? else { continue };
        if let Some(beside) = wins.first_shared(&monoid.lost_with[usize::from(class)]) {
            let mut heaps: Heaps = least_position(&monoid.least, beside.into()).collect();
            heaps.insert(heaps.partition_point(|&other| other > heap), heap);
            note(heaps, false);
        }
        let stuck = verifier.newly_stuck(monoid, class, &wins);
        if stuck.is_empty() {
            continue;
        }
        let suspect = Suspect::new(monoid, heap, class, stuck);
        if heap + 1 < monoid.heaps.len() {
            verifier.admit(suspect, budget)?;
        } else if let Some(heaps) = verifier.try_to_admit(monoid, suspect, budget)? {
            note(heaps, true);
        }
    }
    Ok(least.map_or(Ok(verifier), Err))
}

impl Verifier {
    pub fn new(monoid: &Monoid) -> Self {
        let order = monoid.order();
        let (stuck, cleared) = (vec![Classes::none(order); order], vec![Vec::new(); order]);
        Self { order, suspects: Vec::new(), stuck, cleared, rows: 0 }
    }

    /// The class of the next heap, if the verified monoid has one for it. The caller must then give it that class.
    pub fn reuse(&mut self, rule: &HeapRule, monoid: &Monoid, budget: &Budget) -> Result<Option<Class>, Halt> {
        let heap = monoid.heaps.len();
        let Some(wins) = monoid.wins_beside(rule, heap, budget)? else { return Ok(Some(0)) };
        budget.spend((self.order * (10 + self.order / 128)) as u64)?;
        let fits = |&class: &Class| wins.first_shared(&monoid.lost_with[usize::from(class)]).is_none();
        if let Some(class) = monoid.classes().filter(fits).find(|&c| self.newly_stuck(monoid, c, &wins).is_empty()) {
            return Ok(Some(class));
        }
        for class in monoid.classes().filter(fits) {
            let suspect = Suspect::new(monoid, heap, class, self.newly_stuck(monoid, class, &wins));
            if self.try_to_admit(monoid, suspect, budget)?.is_none() {
                return Ok(Some(class));
            }
        }
        Ok(None)
    }

    fn newly_stuck(&self, monoid: &Monoid, class: Class, wins: &Classes) -> Classes {
        Classes::outside([wins, &monoid.lost_with[usize::from(class)], &self.stuck[usize::from(class)]], self.order)
    }

    fn make_room(&self, budget: &Budget) -> Result<(), Exhausted> {
        budget.spend(100 + 6 * self.order as u64)?;
        budget.fits(self.bytes() + self.bytes_of_suspect())
    }

    fn admit(&mut self, suspect: Suspect, budget: &Budget) -> Result<(), Exhausted> {
        self.make_room(budget)?;
        self.stuck[usize::from(suspect.class)].add(&suspect.stuck);
        self.suspects.push(suspect);
        Ok(())
    }

    /// Admits a heap, or else gives the least failing position that has it.
    fn try_to_admit(&mut self, monoid: &Monoid, suspect: Suspect, budget: &Budget) -> Result<Option<Heaps>, Exhausted> {
        self.make_room(budget)?;
        let (heap, class) = (suspect.heap, suspect.class);
        let rests: Vec<_> = monoid.classes().filter(|&rest| suspect.stuck.contains(rest)).collect();
        self.suspects.push(suspect);
        let count = self.suspects.len();
        let spare = budget.memory().saturating_sub(self.bytes()) / (self.order * size_of::<u32>());
        let mut search = Search {
            monoid,
            suspects: &self.suspects,
            cleared: &mut self.cleared,
            most_rows: self.rows + spare,
            rows: &mut self.rows,
            rests,
            heaps: vec![heap],
            meter: Meter::new(budget),
        };
        let found = search.completes(class, 0, count).map(|found| found.then(|| search.heaps.clone()));
        drop(search);
        if found == Ok(None) {
            self.stuck[usize::from(class)].add(&self.suspects[count - 1].stuck);
        } else {
            self.suspects.pop();
        }
        found
    }

    fn bytes_of_suspect(&self) -> usize {
        2 * self.order * size_of::<Class>() + Classes::bytes(self.order)
    }

    pub fn bytes(&self) -> usize {
        held(&self.suspects)
            + self.suspects.len() * self.bytes_of_suspect()
            + held(&self.cleared)
            + self.order * (Classes::bytes(self.order) + self.rows * size_of::<u32>())
    }
}

struct Search<'a> {
    monoid: &'a Monoid,
    suspects: &'a [Suspect],
    cleared: &'a mut [Vec<u32>],
    rows: &'a mut usize,
    most_rows: usize,
    /// A stack of lists, one for each chosen heap: the classes that the rest may have.
    rests: Vec<Class>,
    heaps: Heaps,
    meter: Meter<'a>,
}

impl Search<'_> {
    /// Whether the first `count` suspects can complete a failing position, with a class of `rests[from..]`. If so,
    /// `heaps` is left as the least such position.
    fn completes(&mut self, chosen: Class, from: usize, count: usize) -> Result<bool, Exhausted> {
        let (to, row, products) = (self.rests.len(), usize::from(chosen), self.monoid.row(chosen));
        if self.rests[from..].contains(&0) {
            return Ok(true);
        }
        if self.cleared[row].is_empty() {
            self.add_row(row)?;
        }
        if self.heaps.len() > DEEPEST {
            return Err(Exhausted::Memory);
        }
        let first = self.rests[from..].iter().map(|&rest| self.cleared[row][usize::from(rest)]).min();
        for level in first.unwrap_or(u32::MAX)..count as u32 {
            let suspect = &self.suspects[level as usize];
            let mut steps = 10 + 2 * (to - from);
            for index in from..to {
                let rest = self.rests[index];
                let cleared = &mut self.cleared[row][usize::from(rest)];
                if *cleared == level && usize::from(rest) < suspect.quotients.len() {
                    let quotients = suspect.quotients_of(rest);
                    steps += 6 + 3 * quotients.len();
                    self.rests.extend(quotients.iter().filter(|&&q| suspect.stuck.contains(products[usize::from(q)])));
                }
                // Cleared in advance, which ends the cycles that copies of one heap make.
                *cleared = (*cleared).max(level + 1);
            }
            let mut found = self.meter.tick(steps).map(|()| false);
            if found.is_ok() && self.rests.len() > to {
                self.heaps.push(suspect.heap);
                found = self.completes(products[usize::from(suspect.class)], to, level as usize + 1);
                if found == Ok(false) {
                    self.heaps.pop();
                    self.rests.truncate(to);
                }
            }
            if found != Ok(false) {
                for &rest in &self.rests[from..to] {
                    let cleared = &mut self.cleared[row][usize::from(rest)];
                    *cleared = (*cleared).min(level);
                }
                return found;
            }
        }
        Ok(false)
    }

    fn add_row(&mut self, row: usize) -> Result<(), Exhausted> {
        if *self.rows >= self.most_rows {
            return Err(Exhausted::Memory);
        }
        self.meter.tick(50 + self.monoid.order())?;
        self.cleared[row] = vec![0; self.monoid.order()];
        *self.rows += 1;
        Ok(())
    }
}
