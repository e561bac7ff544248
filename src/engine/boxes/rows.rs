//! What is done to one row of a box: the positions that differ only in the last heap, as bits.

use crate::engine::sequence::lowest;

/// The words in a vector. Rows are padded to a multiple of it.
pub const LANES: usize = 4;
/// With more amounts than this, each lost position marks those that move to it.
const FEW: usize = 6;

/// Ors a row, moved up by `shift` bits, into `target`. `source` begins with a word of zeros, and `target` ends with
/// `LANES - 1` spare words.
#[inline(always)]
pub fn or_shifted(target: &mut [u64], source: &[u64], shift: usize) {
    let Some(target) = target.get_mut(shift / 64..) else { return };
    let (bits, below, level) = (shift % 64, source.as_chunks::<LANES>().0, source[1..].as_chunks::<LANES>().0);
    for ((target, level), below) in target.as_chunks_mut::<LANES>().0.iter_mut().zip(level).zip(below) {
        let (mut words, level, below) = (*target, *level, *below);
        for lane in 0..LANES {
            words[lane] |= level[lane] << bits | below[lane] >> 1 >> (63 - bits);
        }
        *target = words;
    }
}

/// The bits of the sizes below `end` that are in this word of a row.
#[inline(always)]
pub fn below(end: usize, word: usize) -> u64 {
    lowest(end.saturating_sub(64 * word))
}

/// How many of the bits below `end` are set.
#[inline(always)]
pub fn ones_below(row: &[u64], end: usize) -> u64 {
    let mut ones = row.get(end / 64).map_or(0, |word| (word & below(end, end / 64)).count_ones().into());
    for word in &row[..end / 64] {
        ones += u64::from(word.count_ones());
    }
    ones
}

/// The moves that stay in their row.
pub enum Within {
    /// The amounts, in order.
    Few(Vec<usize>),
    /// The amounts, as a source for [`or_shifted`].
    Many(Vec<u64>),
}

impl Within {
    /// From the first amount and the step of each stride, for a row of `side` positions.
    pub fn new(strides: &[(usize, usize)], side: usize) -> Self {
        let mut mask = vec![0; 1 + (side + 64).div_ceil(64).next_multiple_of(LANES)];
        for &(first, step) in strides {
            for amount in (first..side).step_by(if step == 0 { side } else { step }) {
                mask[1 + amount / 64] |= 1_u64 << (amount % 64);
            }
        }
        let amounts = || (0..side).filter(|amount| mask[1 + amount / 64] >> (amount % 64) & 1 == 1);
        if amounts().nth(FEW).is_none() {
            return Self::Few(amounts().collect());
        }
        let reach = amounts().next_back().unwrap_or(0) + 64;
        mask.truncate(1 + reach.div_ceil(64).next_multiple_of(LANES));
        Self::Many(mask)
    }

    /// Turns the first `words` of a row, from the positions that win by leaving it, into those that lose. Gives the
    /// steps that it took.
    #[inline(always)]
    pub fn settle(&self, row: &mut [u64], words: usize) -> usize {
        let mut steps = words;
        match self {
            Self::Few(amounts) if amounts.is_empty() => row[..words].iter_mut().for_each(|word| *word = !*word),
            Self::Few(amounts) => {
                let (near, far) = amounts.split_at(amounts.partition_point(|&amount| amount < 64));
                let mut carry = 0;
                for word in 0..words {
                    let lost = settle_word(!(row[word] | carry), near, &mut steps);
                    (row[word], carry) = (lost, near.iter().fold(0, |carry, amount| carry | lost >> (64 - amount)));
                    for amount in far {
                        let marks = [lost << (amount % 64), lost >> 1 >> (63 - amount % 64)];
                        row.iter_mut().skip(word + amount / 64).zip(marks).for_each(|(word, marks)| *word |= marks);
                    }
                }
            }
            Self::Many(mask) => {
                for word in 0..words {
                    let mut lost = 0;
                    while row[word] | lost != u64::MAX {
                        let bit = (row[word] | lost).trailing_ones() as usize;
                        lost |= 1 << bit;
                        or_shifted(&mut row[word..], mask, bit);
                        steps += 5 + mask.len().min(words - word) / LANES;
                    }
                    row[word] = lost;
                }
            }
        }
        steps
    }
}

/// The lost positions among those of a word that nothing outside it wins.
///
/// For the least amount a, lost(n) = open(n) and not lost(n - a), which is linear over GF(2) and so is solved by
/// doubling. The other amounts are applied until nothing changes; each round settles more of the low bits.
#[inline(always)]
fn settle_word(open: u64, amounts: &[usize], steps: &mut usize) -> u64 {
    let Some((&least, others)) = amounts.split_first() else { return open };
    let mut marked = 0;
    loop {
        let (mut lost, mut run, mut shift) = (open & !marked, open & !marked, least);
        while shift < 64 {
            (lost, run, shift) = (lost ^ (run & lost << shift), run & run << shift, 2 * shift);
        }
        *steps += 4 + others.len();
        let marks = others.iter().fold(0, |marks, amount| marks | lost << amount) & open;
        if std::mem::replace(&mut marked, marks) == marks {
            return lost;
        }
    }
}
