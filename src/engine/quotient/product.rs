//! A monoid times some counters of heaps: it tells more positions apart, marks the lost ones afresh, and merges again.

use rustc_hash::FxHashMap;

use super::{
    Class,
    classes::Classes,
    monoid::{Least, Monoid, each_option, least_position},
};
use crate::engine::{
    Budget, Exhausted,
    heap::HeapRule,
    sequence::{Halt, Meter},
};

/// Counts the copies of one heap: exactly below `exact`, and from there on modulo `period`.
#[derive(Clone, Copy)]
pub struct Counter {
    pub heap: usize,
    /// Whether a larger heap counts as the least position of its class. That keeps heaps of one class together, which
    /// is usually right, and saves a correction for each of them.
    is_shared: bool,
    pub exact: usize,
    pub period: usize,
}

impl Counter {
    /// A counter that tells the copies in this position from any fewer.
    pub fn new(monoid: &Monoid, heap: usize, is_shared: bool, position: &[usize]) -> Self {
        let counter = Self { heap, is_shared, exact: 0, period: 2 };
        Self { exact: 1 + position.iter().map(|&other| counter.copies_in(monoid, other)).sum::<usize>(), ..counter }
    }

    fn copies_in(self, monoid: &Monoid, heap: usize) -> usize {
        if self.is_shared {
            least_position(&monoid.least, monoid.heaps[heap].into()).filter(|&other| other == self.heap).count()
        } else {
            usize::from(heap == self.heap)
        }
    }

    fn states(self) -> usize {
        self.exact + self.period
    }

    fn wrap(self, copies: usize) -> usize {
        if copies < self.states() { copies } else { self.exact + (copies - self.exact) % self.period }
    }
}

/// A class and the state of the counters.
type Pair = (Class, u16);

const UNSEEN: u32 = u32::MAX;

/// The class of each element of a product, and the first element of each class.
pub struct Merged {
    classes: Vec<u32>,
    pub firsts: Vec<usize>,
}

/// The pairs that positions have. They are its elements, numbered in the order of their least positions.
pub struct Product<'a> {
    monoid: &'a Monoid,
    states: usize,
    /// The sum of any two states.
    sums: Vec<u16>,
    heaps: Vec<Pair>,
    /// The heaps that are not products of smaller ones.
    generators: Vec<usize>,
    numbers: Vec<u32>,
    pairs: Vec<Pair>,
    pub least: Vec<Least>,
    pub lost: Vec<bool>,
}

impl<'a> Product<'a> {
    pub fn new(
        rule: &HeapRule,
        monoid: &'a Monoid,
        newest: usize,
        counters: &[Counter],
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let states = counters.iter().try_fold(1, |states: u16, counter| {
            u16::try_from(counter.states()).ok().and_then(|more| states.checked_mul(more))
        });
        let states = usize::from(states.ok_or(Exhausted::Memory)?);
        budget.fits(Self::bytes(monoid, states))?;
        budget.spend((states * (monoid.order() + 10 * states) + 5 * newest) as u64)?;

        let mut heaps: Vec<Pair> = monoid.heaps.iter().map(|&class| (class, 0)).collect();
        heaps.resize(newest + 1, (0, 0));
        let (mut sums, mut unit) = (vec![0], 1);
        for counter in counters {
            budget.spend(10 * newest as u64)?;
            for (heap, pair) in heaps.iter_mut().enumerate().skip(counter.heap) {
                pair.1 += (unit * counter.wrap(counter.copies_in(monoid, heap))) as u16;
            }
            let size = unit * counter.states();
            let sum = |a, b| sums[a % unit * unit + b % unit] + (unit * counter.wrap(a / unit + b / unit)) as u16;
            sums = (0..size).flat_map(|a| (0..size).map(move |b| (a, b))).map(|(a, b)| sum(a, b)).collect();
            unit = size;
        }
        let mut numbers = vec![UNSEEN; states * monoid.order()];
        numbers[0] = 0;
        let (generators, pairs, least, lost) = (Vec::new(), vec![(0, 0)], vec![Least::default()], vec![false]);
        let mut product = Self { monoid, states, sums, heaps, generators, numbers, pairs, least, lost };
        product.generate(budget)?;
        product.mark(rule, budget)?;
        Ok(product)
    }

    /// A bound on the memory, with that of the reduction.
    fn bytes(monoid: &Monoid, states: usize) -> usize {
        const FOR_EACH_PAIR: usize = 96;
        states * (2 * states * size_of::<u16>() + FOR_EACH_PAIR * monoid.order())
            + 2 * monoid.heaps.len() * (size_of::<Pair>() + size_of::<Class>())
    }

    fn times(&self, a: Pair, b: Pair) -> Pair {
        (self.monoid.product(a.0, b.0), self.sums[usize::from(a.1) * self.states + usize::from(b.1)])
    }

    fn slot(&self, pair: Pair) -> usize {
        usize::from(pair.1) * self.monoid.order() + usize::from(pair.0)
    }

    fn number(&self, pair: Pair) -> usize {
        self.numbers[self.slot(pair)] as usize
    }

    pub fn element_of(&self, heaps: &[usize]) -> usize {
        self.number(heaps.iter().fold((0, 0), |pair, &heap| self.times(pair, self.heaps[heap])))
    }

    fn generate(&mut self, budget: &Budget) -> Result<(), Exhausted> {
        for heap in 1..self.heaps.len() {
            if self.numbers[self.slot(self.heaps[heap])] != UNSEEN {
                continue;
            }
            self.generators.push(heap);
            let mut rest = 0;
            while let Some(&pair) = self.pairs.get(rest) {
                let pair = self.times(self.heaps[heap], pair);
                let slot = self.slot(pair);
                if self.numbers[slot] == UNSEEN {
                    self.numbers[slot] = self.pairs.len() as u32;
                    self.pairs.push(pair);
                    self.least.push(Least { heap, rest });
                }
                rest += 1;
            }
            budget.spend(8 * rest as u64)?;
        }
        Ok(())
    }

    /// Judges each element by the options of its least position, whose elements all come earlier.
    fn mark(&mut self, rule: &HeapRule, budget: &Budget) -> Result<(), Halt> {
        let mut options = FxHashMap::default();
        for &heap in &self.generators {
            let mut pairs = Vec::new();
            each_option(rule, heap, &self.heaps, budget, |a, b| pairs.push(self.times(a, b)))?;
            budget.spend(20 * pairs.len() as u64)?;
            pairs.sort_unstable();
            pairs.dedup();
            options.insert(heap, pairs);
        }
        let mut meter = Meter::new(budget);
        for element in 1..self.pairs.len() {
            let (mut unmoved, mut passed, mut previous, mut is_won) = (element, (0, 0), 0, false);
            while unmoved != 0 && !is_won {
                let Least { heap, rest } = self.least[unmoved];
                if heap != previous {
                    let (beside, options) = (self.times(passed, self.pairs[rest]), &options[&heap]);
                    is_won = options.iter().any(|&option| self.lost[self.number(self.times(option, beside))]);
                    meter.tick(3 * options.len())?;
                }
                meter.tick(8)?;
                (unmoved, passed, previous) = (rest, self.times(self.heaps[heap], passed), heap);
            }
            self.lost.push(!is_won);
        }
        Ok(())
    }

    /// Gives two elements the same block unless some multiplier makes just one of them lost.
    fn blocks(&self, budget: &Budget) -> Result<Vec<u32>, Exhausted> {
        let mut blocks: Vec<_> = self.lost.iter().map(|&lost| u32::from(lost)).collect();
        let (mut count, mut parted) = (2, FxHashMap::default());
        // Multiplication commutes, so blocks that one generator respects stay so when the next one parts them.
        for &heap in &self.generators {
            let next: Vec<_> =
                self.pairs.iter().map(|&pair| self.number(self.times(self.heaps[heap], pair)) as u32).collect();
            loop {
                budget.spend(8 * blocks.len() as u64)?;
                let mut usual = vec![UNSEEN; count];
                let part = |(&block, &next): (&u32, &u32)| {
                    let (target, usual) = (blocks[next as usize], &mut usual[block as usize]);
                    if *usual == UNSEEN {
                        *usual = target;
                    }
                    let fresh = (count + parted.len()) as u32;
                    if *usual == target { block } else { *parted.entry((block, target)).or_insert(fresh) }
                };
                blocks = blocks.iter().zip(&next).map(part).collect();
                if parted.is_empty() {
                    break;
                }
                count += parted.drain().count();
            }
        }
        Ok(blocks)
    }

    pub fn reduce(&self, budget: &Budget) -> Result<Monoid, Exhausted> {
        self.tabulate(&self.merge(budget)?, budget)
    }

    pub fn merge(&self, budget: &Budget) -> Result<Merged, Exhausted> {
        let blocks = self.blocks(budget)?;
        let (mut classes, mut firsts) = (vec![UNSEEN; blocks.len() + 1], Vec::new());
        for (element, &block) in blocks.iter().enumerate() {
            if classes[block as usize] == UNSEEN {
                classes[block as usize] = firsts.len() as u32;
                firsts.push(element);
            }
        }
        Ok(Merged { classes: blocks.iter().map(|&block| classes[block as usize]).collect(), firsts })
    }

    pub fn tabulate(&self, Merged { classes, firsts }: &Merged, budget: &Budget) -> Result<Monoid, Exhausted> {
        let order = usize::from(Class::try_from(firsts.len()).map_err(|_| Exhausted::Memory)?);
        budget.fits(Self::bytes(self.monoid, self.states) + Monoid::bytes_of_order(order))?;
        let class_of = |element: usize| classes[element] as Class;
        let least = firsts.iter().map(|&first| self.least[first]);
        let least: Vec<_> = least.map(|Least { heap, rest }| Least { heap, rest: class_of(rest).into() }).collect();

        let mut products = Vec::with_capacity(order * order);
        products.extend(0..order as Class);
        for run in least[1..].chunk_by(|a, b| a.heap == b.heap) {
            let times_heap = |&first: &usize| self.times(self.heaps[run[0].heap], self.pairs[first]);
            let next: Vec<_> = firsts.iter().map(|first| class_of(self.number(times_heap(first)))).collect();
            for least in run {
                budget.spend(3 * order as u64)?;
                let start = products.len();
                products.extend_from_within(least.rest * order..(least.rest + 1) * order);
                products[start..].iter_mut().for_each(|class| *class = next[usize::from(*class)]);
            }
        }
        let lost: Vec<_> = firsts.iter().map(|&first| self.lost[first]).collect();
        let lost_with =
            products.chunks(order).map(|row| Classes::those(row, |class| lost[usize::from(class)])).collect();
        let heaps = self.heaps.iter().map(|&pair| class_of(self.number(pair))).collect();
        Ok(Monoid { heaps, least, products, lost_with })
    }
}
