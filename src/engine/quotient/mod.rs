//! Misère quotients of sums of heaps, after Plambeck and Siegel.
//!
//! Heaps are added one at a time. A heap takes an existing class if one verifies. Otherwise a guess at the larger
//! quotient is corrected, at its least misjudged position, until it has none.

mod classes;
mod expand;
mod monoid;
mod period;
mod product;
#[cfg(test)]
mod tests;
mod verify;

use self::{monoid::Monoid, verify::Verifier};
use super::{
    Budget, Period,
    heap::HeapRule,
    sequence::{Halt, held, reserve},
};

/// An element of a quotient. The identity is 0.
pub type Class = u16;

/// What is known of one rule's misère quotient. It grows on demand, and stopped work leaves the last verified one.
pub struct Quotient {
    rule: HeapRule,
    monoid: Monoid,
    /// What has been learnt in verifying `monoid`.
    verifier: Verifier,
    /// The unverified quotient with one more heap, where no class suits that heap.
    guess: Option<Monoid>,
    period: Option<Period>,
    /// The reach at which a period is next sought.
    next_look: u64,
}

impl Quotient {
    pub fn new(rule: HeapRule) -> Self {
        let monoid = Monoid::trivial();
        Self { rule, verifier: Verifier::new(&monoid), monoid, guess: None, period: None, next_look: 1 }
    }

    /// Grows until it covers heaps up to `heap`, or has a proved period. Growth renumbers the classes.
    ///
    /// A partial quotient can be infinite, and then only the budget ends the work.
    pub fn extend(&mut self, heap: u64, budget: &Budget) -> Result<(), Halt> {
        while self.reach() < heap {
            if self.reach() >= self.next_look {
                let next_look = self.reach() + self.reach() / 16 + 1;
                self.period = period::prove(&self.rule, &self.monoid.heaps, &budget.less(self.bytes()))?;
                self.next_look = next_look;
            } else if self.guess.is_some() {
                self.correct_guess(budget)?;
            } else {
                self.add_heap(budget)?;
            }
            budget.report(self.monoid.heaps.len() as u64 - 1);
        }
        Ok(())
    }

    fn add_heap(&mut self, budget: &Budget) -> Result<(), Halt> {
        let heap = self.monoid.heaps.len();
        let others = self.bytes() - held(&self.monoid.heaps);
        reserve(&mut self.monoid.heaps, heap + 1, &budget.less(others))?;
        match self.verifier.reuse(&self.rule, &self.monoid, &budget.less(self.monoid.bytes()))? {
            Some(class) => self.monoid.heaps.push(class),
            None => self.guess = Some(expand::with_next_heap(&self.rule, &self.monoid, &budget.less(self.bytes()))?),
        }
        Ok(())
    }

    fn correct_guess(&mut self, budget: &Budget) -> Result<(), Halt> {
        let Some(guess) = &self.guess else { return Ok(()) };
        let budget = budget.less(self.bytes());
        match verify::check(&self.rule, guess, &budget)? {
            Err(failure) => self.guess = Some(expand::correct(&self.rule, guess, &failure, &budget)?),
            Ok(verifier) => {
                if let Some(verified) = self.guess.take() {
                    (self.monoid, self.verifier) = (verified, verifier);
                }
            }
        }
        Ok(())
    }

    /// The largest heap that is covered; `u64::MAX` once a period is proved.
    pub fn reach(&self) -> u64 {
        if self.period.is_some() { u64::MAX } else { self.monoid.heaps.len() as u64 - 1 }
    }

    /// The least period of the heaps' classes, once proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The number of classes.
    pub fn order(&self) -> usize {
        self.monoid.order()
    }

    /// The class of a heap that is at most [`Self::reach`].
    pub fn class_of(&self, heap: u64) -> Class {
        let heap = self.period.and_then(|period| period.earlier(heap)).unwrap_or(heap);
        self.monoid.heaps[heap as usize]
    }

    pub fn product(&self, a: Class, b: Class) -> Class {
        self.monoid.product(a, b)
    }

    /// Whether the player to move loses the positions of this class.
    pub fn is_lost(&self, class: Class) -> bool {
        self.monoid.is_lost(class)
    }

    pub fn lost_classes(&self) -> impl Iterator<Item = Class> {
        self.monoid.classes().filter(|&class| self.is_lost(class))
    }

    pub fn bytes(&self) -> usize {
        self.monoid.bytes() + self.verifier.bytes() + self.guess.as_ref().map_or(0, Monoid::bytes)
    }
}
