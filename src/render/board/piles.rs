//! Stones in piles side by side, on a floor or on stairs.

use super::{
    heap::Heap,
    scene::{Ink, MARGIN, Scene, Shape},
};

const FLOOR: u32 = 256;
const MOST_HEAPS: usize = 25;
/// More than these cannot be counted at a glance, and bars say it better.
const LARGEST_PILE: u64 = 60;
const MOST_STONES: u64 = 200;
const DIFFERENCE_SIZE: u32 = 22;

/// Stones in a row of a pile, and the size of each: the easiest to read first.
#[rustfmt::skip]
const ARRANGEMENTS: [(u32, u32); 21] = [
    (1, 42), (1, 30), (2, 42), (3, 42), (5, 42), (2, 30), (3, 30), (1, 20), (5, 30), (10, 42), (10, 30),
    (2, 20), (3, 20), (5, 20), (10, 20), (1, 14), (2, 14), (3, 14), (4, 14), (5, 14), (10, 14),
];

/// The space for the piles, from the left margin.
#[derive(Clone, Copy)]
pub struct Stage {
    pub width: u32,
    /// The highest that anything may reach.
    pub top: u32,
    pub stairs: bool,
}

impl Stage {
    fn slot(self, heaps: usize) -> u32 {
        let slot = self.width / heaps as u32;
        (if heaps == 1 { slot } else { slot.min(200) }) & !1
    }

    /// The height at which the heap with this index stands.
    fn floor(self, index: usize, heaps: usize) -> u32 {
        let step = if self.stairs { (100 / heaps as u32).min(26) } else { 0 };
        FLOOR - step * index as u32
    }

    fn holds(self, (columns, size): (u32, u32), piles: &[u64]) -> bool {
        let gap = if columns == 1 { 2 } else { size * 2 / 3 };
        columns * size + gap <= self.slot(piles.len())
            && piles.iter().enumerate().all(|(index, &stones)| {
                let height = self.floor(index, piles.len()).saturating_sub(self.top + DIFFERENCE_SIZE + 4);
                stones <= LARGEST_PILE && stones.div_ceil(columns.into()) <= u64::from(height / size)
            })
            && piles.iter().sum::<u64>() <= MOST_STONES
    }

    /// The arrangement that suited the start if it still fits, so that piles keep their shape through a game.
    fn arrangement(self, start: &[u64], piles: &[u64]) -> Option<(u32, u32)> {
        let mut fitting = ARRANGEMENTS.into_iter().filter(|&arrangement| self.holds(arrangement, piles));
        let steady = fitting.clone().find(|&arrangement| start.len() == piles.len() && self.holds(arrangement, start));
        steady.or_else(|| fitting.next())
    }
}

/// Draws the piles, or returns `None` and draws nothing if they do not fit.
pub fn draw(scene: &mut Scene, stage: Stage, start: &[u64], heaps: &[Heap]) -> Option<()> {
    if !(1..=MOST_HEAPS).contains(&heaps.len()) {
        return None;
    }
    let (columns, size) = stage.arrangement(start, &heaps.iter().map(Heap::drawn).collect::<Vec<_>>())?;
    let slot = stage.slot(heaps.len());
    let first = MARGIN + (stage.width - slot * heaps.len() as u32) / 2;
    for (index, heap) in heaps.iter().enumerate() {
        let (centre, floor) = (first + slot * index as u32 + slot / 2, stage.floor(index, heaps.len()));
        if stage.stairs {
            scene.fill(Ink::Faint, centre - slot / 2, floor + 2, slot, FLOOR + 6 - floor);
        } else {
            let shelf = (columns * size + 24).min(slot - slot / 12 - 2);
            scene.fill(Ink::Faint, centre - shelf / 2, floor + 2, shelf, 6);
        }
        for stone in 0..heap.drawn() {
            let (shape, ink) = match stone {
                _ if stone >= heap.size => (Shape::TakenStone, Ink::Accent),
                _ if stone + heap.arrived >= heap.size => (Shape::ArrivedStone, Ink::Accent),
                _ => (Shape::Stone, Ink::Stone),
            };
            let (row, column) = (stone as u32 / columns, stone as u32 % columns);
            scene.shape(shape, ink, centre - columns * size / 2 + column * size, floor - (row + 1) * size, size);
        }
        if let Some(difference) = heap.difference() {
            let top = floor - (heap.drawn() as u32).div_ceil(columns) * size;
            let type_size = if slot >= 44 { DIFFERENCE_SIZE } else { 13 };
            scene.centred(&difference, Ink::Accent, centre, top - type_size - 4, type_size);
        }
        heap.label(scene, centre, FLOOR + 12, slot, 36);
    }
    Some(())
}
