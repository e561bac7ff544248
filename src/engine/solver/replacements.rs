//! Values the moves of `n -> f(n, k)` in blocks, where that is quicker than listing them.
//!
//! A listing leaps over choices that give one result, and blocks do not. So each time the heaps double, one heap is
//! listed, and blocks serve until they cost more than that did.

use crate::engine::{
    Budget,
    clauses::Results,
    heap::condition::{Choice, PlannedChoice, Values, Variable},
    sequence::{Halt, Isa, Meter},
};

/// What a plan and its tables may cost before they have saved anything.
const PLANNING_STEPS_PER_HEAP: u64 = 300;

#[derive(Default)]
pub struct Replacements {
    planned: Vec<PlannedChoice>,
    /// The last heap that was listed for comparison, and the steps that it took.
    listed: (usize, u64),
    /// How much more than listing the blocks may yet cost.
    credit: u64,
}

impl Replacements {
    pub fn bytes(&self) -> usize {
        self.planned.iter().map(PlannedChoice::bytes).sum()
    }

    /// Whether blocks are to be tried on the heap that follows a table.
    pub fn suit(&self, table: &[u32]) -> bool {
        table.first() == Some(&0) && table.len() < 2 * self.listed.0 && self.credit > 0
    }

    /// Notes the steps that the moves of the heap after a table took.
    pub fn note(&mut self, table: &[u32], steps: u64) {
        if table.len() >= 2 * self.listed.0 {
            (self.listed, self.credit) = ((table.len(), steps), PLANNING_STEPS_PER_HEAP * table.len() as u64);
        } else if self.credit > 0 {
            self.credit = self.credit.saturating_add(self.listed.1).saturating_sub(steps);
        }
    }

    /// Adds the values that a replacement leaves of the heap after a table, or says that its moves must be listed.
    pub fn options(
        &mut self,
        choice: Choice,
        table: &[u32],
        found: &mut Vec<u32>,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        let index = self.planned.iter().position(|planned| planned.choice() == choice).unwrap_or_else(|| {
            self.planned.push(PlannedChoice::new(choice));
            self.planned.len() - 1
        });
        match self.planned[index].options(table, found, Isa::best(), &mut Meter::new(budget)) {
            Ok(true) => {}
            Err(Halt::Exhausted(cause)) => return Err(cause.into()),
            Ok(false) | Err(Halt::Condition(_)) => {
                self.credit = 0;
                return Ok(false);
            }
        }
        let heap = table.len() as u64;
        let past_heap = (i128::from(heap) + 1, i128::from(heap) + i128::from(choice.excess));
        let mut results = Results::new(choice.results, choice.condition);
        results.start(Values::default().with(Variable::N, heap), [past_heap, (0, 0), (0, 0)], budget)?;
        loop {
            let parts = match results.next(budget) {
                Ok(Some(parts)) => parts,
                Ok(None) => return Ok(true),
                Err(Halt::Condition(_)) => return Ok(false),
                Err(halt) => return Err(halt),
            };
            match parts.iter().try_fold(0, |xor, &part| Some(xor ^ table.get(usize::try_from(part).ok()?)?)) {
                Some(value) => found.push(value),
                None if parts.iter().filter(|&&part| part > 0).eq([&heap]) => {}
                None => return Ok(false),
            }
        }
    }
}
