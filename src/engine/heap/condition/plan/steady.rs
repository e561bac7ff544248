//! Keeps short rows while they come round: remainders of the heap repeat, and a bound stays put for many heaps.

use std::ops::Range;

use super::{leaves::Turn, nodes::Node, shapes::Stretch};
use crate::engine::sequence::{Halt, Isa, Meter, Row, held};

const LONGEST_CYCLE: u64 = 1 << 10;
/// Finding how long the bounds stay put costs about as much as this many rows.
const ROWS_OF_LOOK: usize = 16;

pub struct Steady {
    /// Those over which no bound moves.
    heaps: Range<usize>,
    /// For each remainder of the heap, a row and whether it is of those heaps.
    rows: Vec<(Row, bool)>,
    every: Row,
}

impl Steady {
    pub fn new(node: &Node) -> Option<Self> {
        let cycle = node.cycle.filter(|&cycle| cycle <= LONGEST_CYCLE)?;
        Some(Self { heaps: 0..0, rows: (0..cycle).map(|_| Default::default()).collect(), every: Row::default() })
    }

    pub fn bytes(&self) -> usize {
        held(&self.rows) + self.rows.iter().map(|(row, _)| row.bytes()).sum::<usize>()
    }

    /// Makes a heap's row ready, and gives its place. `None` once keeping rows does not pay.
    #[inline]
    pub fn prepare(
        &mut self,
        node: &mut Node,
        (stretch, heap): (&Stretch, usize),
        isa: Isa,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Halt> {
        let cycle = self.rows.len();
        if !self.heaps.contains(&heap) {
            let last = node.steady_until(stretch, &mut Turn::new(heap, isa, meter))?;
            // The first look may come just before a bound moves.
            if !self.heaps.is_empty() && last - heap < 2 * cycle + ROWS_OF_LOOK {
                return Ok(None);
            }
            self.heaps = heap..last + 1;
            self.rows.iter_mut().for_each(|(_, is_ready)| *is_ready = false);
        }
        let place = heap % cycle;
        let (row, is_ready) = &mut self.rows[place];
        if !*is_ready {
            // The largest heap has every amount that the others have.
            let largest = heap + (self.heaps.end - 1 - heap) / cycle * cycle;
            self.every.set_range(1, largest);
            node.select(&self.every, row, &mut Turn::new(largest, isa, meter))?;
            if cycle * row.bytes() > meter.budget().memory() / 16 {
                return Ok(None);
            }
            *is_ready = true;
        }
        meter.tick(10)?;
        Ok((row.last() <= heap).then_some(place))
    }

    #[inline]
    pub fn row(&self, place: usize) -> &Row {
        &self.rows[place].0
    }
}
