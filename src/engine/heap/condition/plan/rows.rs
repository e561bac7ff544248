//! Keeps a plan for the heaps in hand, and scans those that it does not serve.

use super::{
    leaves::{Turn, scan_cost, scan_into},
    nodes::Node,
    shapes::Stretch,
    steady::Steady,
};
use crate::engine::{
    Budget,
    heap::condition::{Condition, Scan, Values},
    sequence::{Halt, Isa, Meter, Row},
};

/// Heaps up to this are done before a plan would pay.
const UNPLANNED: usize = 64;
/// Up to this heap a row is so few words that a scan cannot do much better.
const UNRIVALLED: usize = 4096;
/// Planning recurs along chains of operators, so a condition with more nodes is only scanned.
const LARGEST_PLANNED: u64 = 400;

/// A condition on k and n, with its plan for the heaps that were last asked about.
pub struct Plan {
    condition: Condition,
    planned: Option<(Stretch, Option<Node>)>,
    steady: Option<Steady>,
    round: Option<usize>,
    every: Row,
    found: Row,
}

impl Plan {
    pub fn new(condition: Condition) -> Self {
        Self { condition, planned: None, steady: None, round: None, every: Row::default(), found: Row::default() }
    }

    pub fn bytes(&self) -> usize {
        let node = self.planned.as_ref().and_then(|(_, node)| node.as_ref());
        self.every.bytes()
            + self.found.bytes()
            + node.map_or(0, Node::bytes)
            + self.steady.as_ref().map_or(0, Steady::bytes)
    }

    /// As [`Rows::round`](crate::engine::sequence::Rows::round).
    pub fn round(&self) -> Option<usize> {
        self.round
    }

    /// Whether a heap gets more than a scan.
    pub fn suits(&self, heap: usize) -> bool {
        heap > UNPLANNED && self.condition.size() <= LARGEST_PLANNED
    }

    /// The amounts from 1 to `heap` that meet the condition.
    pub fn row(&mut self, heap: usize, isa: Isa, meter: &mut Meter) -> Result<&Row, Halt> {
        if !self.planned.as_ref().is_some_and(|(stretch, _)| stretch.contains(heap)) {
            (self.planned, self.steady) = (None, None);
            if self.suits(heap) {
                let node = self.plan(heap, isa, meter.budget())?;
                self.round = node.as_ref().and_then(Node::round).map(|round| round as usize);
                self.steady = node.as_ref().and_then(Steady::new);
                self.planned = Some((Stretch::around(heap), node));
            }
        }
        if heap.is_multiple_of(64) {
            meter.budget().fits(self.bytes())?;
        }
        if let Some((stretch, Some(node))) = &mut self.planned {
            let prepare = |steady: &mut Steady| steady.prepare(node, (stretch, heap), isa, meter);
            let place = self.steady.as_mut().map(prepare).transpose()?.flatten();
            if place.is_none() {
                self.steady = None;
            }
            if let Some((steady, place)) = self.steady.as_ref().zip(place) {
                return Ok(steady.row(place));
            }
            self.every.set_range(1, heap);
            match node.select(&self.every, &mut self.found, &mut Turn::new(heap, isa, meter)) {
                Err(Halt::Condition(_)) => {}
                done => return done.map(|()| &self.found),
            }
        }
        self.found.clear();
        let scan = Scan::new(&self.condition, heap as u64, &Values::default(), meter.budget())?;
        scan_into(&mut self.found, &scan, (1, heap), meter.budget())?;
        Ok(&self.found)
    }

    /// The plan for a heap's stretch, unless a scan is quicker. That sees the parts together, and may leap further.
    fn plan(&mut self, heap: usize, isa: Isa, budget: &Budget) -> Result<Option<Node>, Halt> {
        let mut node = Node::new(&self.condition, &Stretch::around(heap), budget);
        let mut loses = false;
        if heap > UNRIVALLED {
            self.every.set_range(1, heap);
            let mut cost = || {
                let before = budget.spent();
                let done =
                    node.select(&self.every, &mut self.found, &mut Turn::new(heap, isa, &mut Meter::new(budget)));
                done.map_or(0, |()| budget.spent() - before)
            };
            // The first try fills the plan's tables.
            let steps = cost().min(cost());
            loses = scan_cost(&self.condition, heap, &budget.slice(steps / 2)).is_some();
        }
        // Trials that were cut short have shown nothing.
        budget.spend(500 * self.condition.size())?;
        Ok((!loses).then_some(node))
    }
}
