//! A commutative monoid with its lost classes and the class of each heap, verified or not.

use super::{Class, classes::Classes};
use crate::engine::{
    Budget,
    heap::HeapRule,
    sequence::{Halt, held},
};

/// A position's heaps, the largest first. Compared as lists, positions are well ordered, every move leads to a lesser
/// one, and adding a heap to two positions keeps their order.
pub type Heaps = Vec<usize>;

/// The least position of a class: its largest heap, and the class of which the rest is the least position.
#[derive(Clone, Copy, Default)]
pub struct Least {
    pub heap: usize,
    pub rest: usize,
}

/// The classes are numbered in the order of their least positions.
pub struct Monoid {
    /// The pretending function.
    pub heaps: Vec<Class>,
    pub least: Vec<Least>,
    pub products: Vec<Class>,
    /// For each class, the classes whose product with it is lost.
    pub lost_with: Vec<Classes>,
}

impl Monoid {
    pub fn trivial() -> Self {
        Self { heaps: vec![0], least: vec![Least::default()], products: vec![0], lost_with: vec![Classes::none(1)] }
    }

    pub fn order(&self) -> usize {
        self.least.len()
    }

    pub fn classes(&self) -> impl Iterator<Item = Class> + use<> {
        0..self.order() as Class
    }

    /// The products of a class with every class.
    pub fn row(&self, class: Class) -> &[Class] {
        &self.products[usize::from(class) * self.order()..][..self.order()]
    }

    pub fn product(&self, a: Class, b: Class) -> Class {
        self.products[usize::from(a) * self.order() + usize::from(b)]
    }

    pub fn class_of(&self, heaps: &[usize]) -> Class {
        heaps.iter().fold(0, |class, &heap| self.product(class, self.heaps[heap]))
    }

    pub fn is_lost(&self, class: Class) -> bool {
        self.lost_with[0].contains(class)
    }

    /// How many classes the heaps up to this one make.
    pub fn order_up_to(&self, heap: usize) -> usize {
        self.least.partition_point(|least| least.heap <= heap)
    }

    /// The classes beside which `heap` has a move to a lost class, or `None` if it has no move at all.
    pub fn wins_beside(&self, rule: &HeapRule, heap: usize, budget: &Budget) -> Result<Option<Classes>, Halt> {
        let mut is_option = vec![false; self.order()];
        each_option(rule, heap, &self.heaps, budget, |a, b| is_option[usize::from(self.product(a, b))] = true)?;
        let (mut wins, mut options) = (Classes::none(self.order()), 0);
        for (lost, _) in self.lost_with.iter().zip(is_option).filter(|&(_, is_option)| is_option) {
            wins.add(lost);
            options += 1;
        }
        budget.spend((100 + self.order() + options * (4 + self.order() / 128)) as u64)?;
        Ok((options > 0).then_some(wins))
    }

    pub fn bytes(&self) -> usize {
        held(&self.heaps) + Self::bytes_of_order(self.order())
    }

    pub fn bytes_of_order(order: usize) -> usize {
        order * (order * size_of::<Class>() + size_of::<Least>() + Classes::bytes(order))
    }
}

/// The heaps of a class's least position, the largest first.
pub fn least_position(least: &[Least], class: usize) -> impl Iterator<Item = usize> {
    let classes = std::iter::successors(Some(class), |&class| Some(least[class].rest));
    classes.take_while(|&class| class != 0).map(|class| least[class].heap)
}

/// Visits the values of the two parts of each option of `heap`. A part that is missing is the heap 0.
pub fn each_option<T: Copy>(
    rule: &HeapRule,
    heap: usize,
    values: &[T],
    budget: &Budget,
    mut visit: impl FnMut(T, T),
) -> Result<(), Halt> {
    let heap = heap as u64;
    for parts in rule.takes(heap, budget) {
        visit(values[parts?.0 as usize], values[0]);
    }
    for amount in rule.splitting_amounts(heap) {
        let (smaller, left) = (*rule.smaller_parts(amount, heap).end() as usize, (heap - amount) as usize);
        budget.spend(10 + 2 * smaller as u64)?;
        values[1..=smaller].iter().zip(values[..left].iter().rev()).for_each(|(&a, &b)| visit(a, b));
    }
    Ok(())
}
