//! Sorts a game's strides by what they do to a row of a box.

use std::array::from_fn;

use super::{
    rows::{LANES, Within},
    strides::{MOST_HEAPS, Shape, Stride, Vector, WIDEST},
};
use crate::engine::{Budget, sequence::Isa};

/// The axis along which a row runs. It is the last heap's; those that no heap uses have only the size 0.
pub const ALONG: usize = MOST_HEAPS - 1;

/// The work that earns a thread the time that it takes to start.
const STEPS_OF_THREAD: u64 = 1 << 19;

/// The sizes that the positions of a row share.
pub type Row = [usize; ALONG];

/// A stride that passes through row after row. Each row keeps flags of the positions that win by it.
pub struct Ray {
    pub stride: Stride,
    /// The ray that this becomes when the first two axes are swapped, or the next two.
    pub swapped: [usize; 2],
}

pub struct Plan {
    pub(super) heaps: usize,
    /// How many sizes each axis has.
    pub(super) sides: Vector,
    /// The order of the heaps does not matter, so only rows whose sizes do not rise are filled.
    pub(super) is_symmetric: bool,
    pub(super) fixed: Vec<Vector>,
    /// Those that leave their row and then run along the one that they reach.
    pub(super) sliding: Vec<Stride>,
    pub(super) rays: Vec<Ray>,
    pub(super) within: Within,
    /// Under misère, the least move of each stride. A position with none of them is won.
    pub(super) least_moves: Option<Vec<Vector>>,
    pub(super) isa: Isa,
    pub(super) most_threads: usize,
}

/// The heaps' amounts or sizes, by axis.
pub fn on_axes(heaps: &[usize]) -> Vector {
    let last = heaps.len() - 1;
    from_fn(|axis| if axis == ALONG { heaps[last] } else { heaps[..last].get(axis).copied().unwrap_or(0) })
}

/// Heaps whose order does not matter, as they are kept: the largest along the row, and the others falling.
pub fn arrange(heaps: &mut [usize]) {
    heaps.sort_unstable_by(|one, other| other.cmp(one));
    heaps.rotate_left(1);
}

impl Plan {
    /// For the positions up to these heaps. `None` if the moves are too many to list, or a condition fails.
    pub fn new(shape: &Shape, largest: &[u64], is_symmetric: bool, misere: bool, budget: &Budget) -> Option<Self> {
        let size = |&size: &u64| usize::try_from(size).ok().filter(|&size| size < WIDEST);
        let (heaps, mut largest) = (largest.len(), largest.iter().map(size).collect::<Option<Vec<_>>>()?);
        if is_symmetric {
            arrange(&mut largest);
        }
        let sides = on_axes(&largest).map(|size| size + 1);
        budget.fits(sides[ALONG] / 4).and_then(|()| budget.spend(sides[ALONG] as u64)).ok()?;
        let strides = shape.strides(largest.into_iter().max()?, budget).ok()?;
        let strides: Vec<_> = strides.iter().map(|stride| stride.map(|amounts| on_axes(&amounts[..heaps]))).collect();

        let leaves = |vector: Vector| vector[..ALONG] != [0; ALONG];
        let (mut fixed, mut sliding, mut rays, mut within) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for &stride @ Stride { first, step } in &strides {
            match (leaves(first), leaves(step)) {
                (true, true) => rays.push(stride),
                (true, false) if step[ALONG] == 0 => fixed.push(first),
                (true, false) => sliding.push(stride),
                (false, false) => within.push((first[ALONG], step[ALONG])),
                (false, true) => {
                    within.push((first[ALONG], 0));
                    rays.push(Stride { first: from_fn(|axis| first[axis] + step[axis]), step });
                }
            }
        }
        rays.sort_unstable();
        let ray = |(own, &stride): (usize, &Stride)| {
            let twin = |axis: usize| {
                let swap = |mut amounts: Vector| {
                    amounts.swap(axis, axis + 1);
                    amounts
                };
                rays.binary_search(&stride.map(swap)).unwrap_or(own)
            };
            Ray { stride, swapped: from_fn(twin) }
        };
        let rays = rays.iter().enumerate().map(ray).collect();
        let (within, isa) = (Within::new(&within, sides[ALONG]), Isa::best());
        let least_moves = misere.then(|| strides.iter().map(|stride| stride.first).collect());
        let plan = Self { heaps, sides, is_symmetric, fixed, sliding, rays, within, least_moves, isa, most_threads: 1 };
        Some(Self { most_threads: (plan.steps() / STEPS_OF_THREAD).try_into().unwrap_or(usize::MAX), ..plan })
    }

    /// The words of a row, with its padding.
    pub(super) fn words(&self) -> usize {
        self.sides[ALONG].div_ceil(64).next_multiple_of(LANES)
    }

    /// How far back along an axis a row looks: at lost positions, and at the flags of rays.
    pub(super) fn reach(&self, axis: usize) -> [usize; 2] {
        let along = |vector: &Vector| {
            let amount = if self.is_symmetric { vector[0].max(vector[1]).max(vector[2]) } else { vector[axis] };
            amount.min(self.sides[axis] - 1)
        };
        let rays = || self.rays.iter().map(|ray| &ray.stride);
        let firsts = rays().chain(&self.sliding).map(|stride| &stride.first).chain(&self.fixed);
        [firsts.map(along).max().unwrap_or(0), rays().map(|stride| along(&stride.step)).max().unwrap_or(0)]
    }

    /// The work of a row, but for the moves within it.
    pub(super) fn steps_of_row(&self) -> usize {
        let doublings = self.sides[ALONG].ilog2() as usize + 1;
        let passes = 2 + self.fixed.len() + 4 * self.rays.len() + (2 + 2 * doublings) * self.sliding.len();
        passes * (3 + self.words() / LANES / 2) + self.least_moves.as_ref().map_or(0, Vec::len)
    }

    /// About the work of the whole box.
    pub fn steps(&self) -> u64 {
        let orders = if self.is_symmetric { (1..self.heaps as u64).product() } else { 1 };
        let rows = self.sides[..ALONG].iter().fold(1_u64, |rows, &side| rows.saturating_mul(side as u64)) / orders;
        rows.saturating_mul((self.steps_of_row() + 3 * self.words()) as u64)
    }
}
