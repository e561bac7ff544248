//! Misère sums, by the class of each heap and the product of the classes.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Step, Teacher};
use crate::engine::{
    Period, Position, Solution, Words,
    heap::HeapRule,
    lesson::{Lesson, Paragraph, SHOWN_HEAPS},
    quotient::{Class, Quotient},
    words::say,
};

/// More lost classes than this are counted, not listed.
const LISTED_CLASSES: usize = 12;
/// The sizes among which two are sought that only misère tells apart.
const COMPARED_SIZES: u64 = 40;
/// A name with more heaps is written with powers.
const LONGEST_RUN: usize = 3;

/// A quotient in which each class goes by its simplest position.
struct Named<'a> {
    quotient: &'a Quotient,
    simplest: Vec<Vec<u64>>,
}

impl<'a> Named<'a> {
    /// The fewest stones first, by Dijkstra's method.
    fn new(quotient: &'a Quotient) -> Self {
        let last = quotient.period().map_or(quotient.reach(), |period| period.start + period.length);
        let mut is_met = vec![false; quotient.order()];
        let firsts: Vec<_> = (1..=last)
            .filter(|&size| !std::mem::replace(&mut is_met[quotient.class_of(size) as usize], true))
            .collect();
        let mut simplest = vec![None; quotient.order()];
        let mut queue = BinaryHeap::from([Reverse((0, 0, Vec::new(), 0))]);
        while let Some(Reverse((stones, count, heaps, class))) = queue.pop() {
            if simplest[class as usize].is_none() {
                for &size in &firsts {
                    let next = quotient.product(class, quotient.class_of(size));
                    if simplest[next as usize].is_none() {
                        let mut more = [&heaps[..], &[size]].concat();
                        more.sort_unstable();
                        queue.push(Reverse((stones + size, count + 1, more, next)));
                    }
                }
                simplest[class as usize] = Some(heaps);
            }
        }
        Self { quotient, simplest: simplest.into_iter().map(Option::unwrap_or_default).collect() }
    }

    /// `[2 2 5]`, or `[2×7 5]`.
    fn name(&self, class: Class) -> String {
        let run = |equal: &[u64]| match equal.len() {
            count @ ..=LONGEST_RUN => vec![equal[0].to_string(); count].join(" "),
            count => format!("{}×{count}", equal[0]),
        };
        format!("[{}]", self.simplest[class as usize].chunk_by(u64::eq).map(run).collect::<Vec<_>>().join(" "))
    }

    fn quoted(&self, class: Class) -> Words {
        Words::quote(&self.name(class))
    }

    fn idea(&self) -> Vec<Words> {
        let quotient = self.quotient;
        let mut lost: Vec<_> = quotient.lost_classes().collect();
        lost.sort_by_key(|&class| self.simplest[class as usize].iter().sum::<u64>());
        let extent = match quotient.period() {
            Some(Period { start, length, .. }) => {
                say!("explain-classes-whole", order = quotient.order(), start = start, length = length)
            }
            None => say!("explain-classes-partial", order = quotient.order(), reach = quotient.reach()),
        };
        let listed = Words::joined(lost.iter().take(LISTED_CLASSES).map(|&class| self.quoted(class)), " ");
        let id = if lost.len() > LISTED_CLASSES { "explain-classes-lost-some" } else { "explain-classes-lost" };
        vec![say!("explain-classes"), extent, say!(id, count = lost.len(), classes = listed)]
    }

    fn lesson(&self, position: &Position) -> Lesson {
        let quotient = self.quotient;
        let filled: Vec<_> = position.heaps().iter().copied().enumerate().filter(|&(_, size)| size > 0).collect();
        let class_of = |&(_, size): &(usize, u64)| quotient.class_of(size);
        let product = filled.iter().map(class_of).fold(0, |product, class| quotient.product(product, class));
        let (shown, hidden) = filled.split_at(filled.len().min(SHOWN_HEAPS));
        let line = |heap: &(usize, u64)| {
            say!("explain-classes-heap", heap = heap.0 + 1, size = heap.1, class = self.quoted(class_of(heap)))
        };
        let more = (!hidden.is_empty()).then(|| say!("explain-more-heaps", count = hidden.len()));
        let factors = shown.iter().map(|heap| self.name(class_of(heap))).chain(more.as_ref().map(|_| "…".to_owned()));
        let sum = match factors.collect::<Vec<_>>() {
            factors if factors.len() > 1 => format!("{} = {}", factors.join(" · "), self.name(product)),
            _ => self.name(product),
        };
        let is_lost = quotient.is_lost(product);
        let test = [
            Words::joined(shown.iter().map(line).chain(more), "\n"),
            say!("explain-classes-product", sum = Words::quote(&sum), lost = is_lost),
        ];
        Lesson::new(self.idea(), test, is_lost)
    }
}

impl Teacher<'_> {
    /// `None` unless one rule has all the heaps, Grundy values do not decide it, and its quotient is near.
    pub(super) fn classes(&mut self, position: &Position, solution: &Solution) -> Option<Vec<Step>> {
        let rules = position.rules();
        let mut in_play =
            (0..position.heaps().len()).filter(|&heap| position.heaps()[heap] > 0).map(|heap| rules.rule_of(heap));
        let rule = in_play.next()?.filter(|rule| rules.is_misere() && !rule.is_subtraction())?;
        let largest = position.state().extremes().1;
        if !in_play.all(|other| other.as_ref() == Some(&rule)) || !rules.game().heap_rules()?.contains(&rule) {
            return None;
        }
        // Half the allowance is kept for the other steps.
        let budget = self.budget.slice(super::ILLUSTRATION_STEPS / 2);
        let named = Named::new(self.tables.quotient(&rule, largest, &budget).ok()?);
        let (own, next) = (
            named.lesson(position),
            solution.winning_moves.first().map(|played| named.lesson(&position.after(played))),
        );
        let sizes = (1..=named.quotient.reach().min(COMPARED_SIZES)).map(|size| (size, named.quotient.class_of(size)));
        let sizes: Vec<_> = sizes.map(|(size, class)| (size, class, named.quoted(class))).collect();

        let lesson = |at: &Position| if at == position { Some(own.clone()) } else { next.clone() };
        let mut steps = self.theorem(position, solution, None, lesson)?;
        steps.extend(self.beyond_values(&rule, &sizes));
        Some(steps)
    }

    /// The first two sizes that have one Grundy value and two classes.
    fn beyond_values(&mut self, rule: &HeapRule, sizes: &[(u64, Class, Words)]) -> Option<Step> {
        let value = |&(size, ..): &(u64, Class, Words)| self.tables.heap_value(rule, size, &self.budget).ok();
        let values: Vec<_> = sizes.iter().map(value).collect::<Option<_>>()?;
        let mut pairs = (0..sizes.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let (earlier, later) =
            pairs.find(|&(one, other)| values[one] == values[other] && sizes[one].1 != sizes[other].1)?;
        let ((one, _, first), (other, _, second)) = (sizes[earlier].clone(), sizes[later].clone());
        let text = say!(
            "explain-classes-apart",
            one = one,
            other = other,
            value = values[earlier].0,
            first = first,
            second = second
        );
        Some(Step::Remark("explain-classes-apart-title", vec![Paragraph::Text(text)]))
    }
}
