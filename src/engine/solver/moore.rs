//! Moore's Nim: take from up to K heaps at once.

use super::{Goal, Listed};
use crate::engine::{Basis, Cut, Move, Solution, Theorem, position::several};

/// How many partial moves are tried in listing the winning ones, fewer where the heaps have many digits.
const MOST_TRIES: u32 = 100_000;

/// The most heaps in a listed move, which bounds the recursion.
const MOST_CUTS: usize = 32;

/// How many heaps have each binary digit.
#[derive(Clone, Copy)]
struct Columns {
    counts: [u32; 64],
    width: usize,
    modulus: u64,
    misere: bool,
}

impl Columns {
    fn add(&mut self, size: u64) {
        (0..self.width).for_each(|bit| self.counts[bit] += (size >> bit & 1) as u32);
    }

    fn remove(&mut self, size: u64) {
        (0..self.width).for_each(|bit| self.counts[bit] -= (size >> bit & 1) as u32);
    }

    /// What a column lacks to be lost. Misère differs only where no heap is above 1.
    fn shortfall(&self, bit: usize) -> u64 {
        let is_endgame = bit == 0 && self.misere && self.counts[1..self.width].iter().all(|&count| count == 0);
        (u64::from(is_endgame) + self.modulus - u64::from(self.counts[bit]) % self.modulus) % self.modulus
    }

    /// The size of one more heap that makes the position lost. With K above 1, one heap cannot fill a column alone.
    fn completion(&self) -> Option<u64> {
        (0..self.width)
            .try_fold(0, |size, bit| Some(self.shortfall(bit)).filter(|&lack| lack <= 1).map(|lack| size | lack << bit))
    }
}

pub fn solve(heaps: &[u64], most: u64, misere: bool, goal: Goal) -> Solution {
    let width = heaps.iter().fold(1, |all, heap| all | heap).ilog2() as usize + 1;
    let mut columns = Columns { counts: [0; 64], width, modulus: most + 1, misere };
    for &heap in heaps {
        columns.add(heap);
    }
    let won = columns.completion() != Some(0);

    let mut lister = Lister { heaps, most, cuts: Vec::new(), tries: 0, listed: Listed::default() };
    if won && goal == Goal::Moves {
        lister.extend(&columns, 0);
        if lister.listed.moves.is_empty() {
            lister.listed.moves.extend(construct(heaps, columns));
            lister.listed.incomplete &= !lister.listed.moves.is_empty();
        }
    }
    lister.listed.into_solution(won, Basis::Theorem(Theorem::Moore))
}

struct Lister<'a> {
    heaps: &'a [u64],
    most: u64,
    cuts: Vec<Cut>,
    tries: u32,
    listed: Listed,
}

impl Lister<'_> {
    /// Lists the winning moves that add heaps from `first` on to the cuts so far. The last heap's size is forced.
    fn extend(&mut self, columns: &Columns, first: usize) {
        for (heap, &from) in self.heaps.iter().enumerate().skip(first) {
            self.tries += 1 + columns.width as u32 / 8;
            self.listed.incomplete |= self.tries > MOST_TRIES || self.cuts.len() == MOST_CUTS;
            if self.listed.incomplete {
                return;
            }
            let mut others = *columns;
            others.remove(from);
            if let Some(to) = others.completion().filter(|&to| to < from) {
                self.listed.add(several([&self.cuts[..], &[Cut { heap, from, to }]].concat()));
            }
            if self.cuts.len() as u64 + 1 == self.most || heap + 1 == self.heaps.len() {
                continue;
            }
            for to in (0..from).rev() {
                let mut after = others;
                after.add(to);
                self.cuts.push(Cut { heap, from, to });
                self.extend(&after, heap + 1);
                self.cuts.pop();
                if self.listed.incomplete {
                    return;
                }
            }
        }
    }
}

/// Moore's own winning move. From the top column down, a heap that has lost a higher digit is free to take any lower
/// ones; where the free heaps cannot fill a column, more heaps lose their digit in it.
fn construct(heaps: &[u64], mut columns: Columns) -> Option<Move> {
    let (mut after, mut free) = (heaps.to_vec(), Vec::new());
    for bit in (0..columns.width).rev() {
        let mut lack = columns.shortfall(bit);
        if lack > free.len() as u64 {
            let holders = (0..heaps.len()).filter(|&heap| after[heap] >> bit & 1 == 1);
            for heap in holders.take((columns.modulus - lack) as usize).collect::<Vec<_>>() {
                let lower_digits = after[heap] & ((2 << bit) - 1);
                columns.remove(lower_digits);
                after[heap] -= lower_digits;
                free.push(heap);
            }
            lack = 0;
        }
        for &heap in &free[..lack as usize] {
            after[heap] |= 1 << bit;
            columns.add(1 << bit);
        }
    }
    let cuts: Vec<Cut> = free.into_iter().map(|heap| Cut { heap, from: heaps[heap], to: after[heap] }).collect();
    (!cuts.is_empty()).then(|| several(cuts))
}
