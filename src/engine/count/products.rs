//! Counts starts by the product of their heaps' classes, in any commutative monoid whose identity is class 0.

use num_bigint::BigInt;

use super::Counter;
use crate::engine::Exhausted;

/// For each class, the ways to reach it.
type Ways = Vec<BigInt>;

impl Counter<'_> {
    /// How many starts have each class as their product, where `sizes[class]` sizes are of that class.
    pub fn by_product(&self, sizes: &[u64], product: impl Fn(usize, usize) -> usize + Copy) -> Result<Ways, Exhausted> {
        let mut none = vec![BigInt::ZERO; sizes.len()];
        none[0] = 1.into();
        if self.sorted {
            return self.sorted_by_product(none, sizes, product);
        }
        let (one, mut ways): (Ways, _) = (sizes.iter().map(|&sizes| sizes.into()).collect(), none);
        for bit in (0..=self.heaps.ilog2()).rev() {
            ways = self.beside(&ways, &ways, product)?;
            if self.heaps >> bit & 1 == 1 {
                ways = self.beside(&ways, &one, product)?;
            }
        }
        Ok(ways)
    }

    fn beside(&self, one: &Ways, other: &Ways, product: impl Fn(usize, usize) -> usize) -> Result<Ways, Exhausted> {
        let mut both = vec![BigInt::ZERO; one.len()];
        self.ring.budget.fits(2 * bytes(one) + 2 * bytes(other))?;
        for (first, ways) in reached(one) {
            for (second, more) in reached(other) {
                both[product(first, second)] += self.ring.times(ways, more)?;
            }
        }
        Ok(both.into_iter().map(|ways| self.ring.reduce(ways)).collect())
    }

    /// Takes the classes in turn, and gives each any number of the heaps.
    fn sorted_by_product(
        &self,
        none: Ways,
        sizes: &[u64],
        product: impl Fn(usize, usize) -> usize,
    ) -> Result<Ways, Exhausted> {
        let heaps = usize::try_from(self.heaps).map_err(|_| Exhausted::Memory)?;
        let rows = heaps.saturating_add(1);
        self.ring.budget.fits(rows.saturating_mul(2 * bytes(&none)))?;
        let mut by_heaps = vec![vec![BigInt::ZERO; sizes.len()]; rows];
        by_heaps[0] = none;
        for (class, &kinds) in sizes.iter().enumerate().filter(|&(_, &kinds)| kinds > 0) {
            let choices =
                (0..=self.heaps).map(|chosen| self.ring.multisets(kinds, 0, chosen)).collect::<Result<Vec<_>, _>>()?;
            // From the most heaps down, so that each row is read before it is added to.
            for before in (0..heaps).rev() {
                let (done, later) = by_heaps.split_at_mut(before + 1);
                for (mut reached_class, ways) in reached(&done[before]) {
                    for (row, choices) in later.iter_mut().zip(&choices[1..]) {
                        reached_class = product(reached_class, class);
                        row[reached_class] += self.ring.times(ways, choices)?;
                    }
                }
            }
            self.ring.budget.fits(2 * by_heaps.iter().map(bytes).sum::<usize>())?;
        }
        Ok(by_heaps.swap_remove(heaps))
    }
}

fn reached(ways: &Ways) -> impl Iterator<Item = (usize, &BigInt)> {
    ways.iter().enumerate().filter(|(_, ways)| **ways != BigInt::ZERO)
}

fn bytes(ways: &Ways) -> usize {
    ways.iter().map(|ways| size_of::<BigInt>() + ways.bits() as usize / 8).sum()
}
