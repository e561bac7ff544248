//! Sets of classes, as bits.

use super::Class;

#[derive(Clone)]
pub struct Classes(Vec<u64>);

impl Classes {
    pub fn none(order: usize) -> Self {
        Self(vec![0; order.div_ceil(64)])
    }

    /// The memory that one set takes.
    pub fn bytes(order: usize) -> usize {
        size_of::<Self>() + order.div_ceil(64) * size_of::<u64>()
    }

    /// The classes whose entry in `row` passes the test.
    pub fn those(row: &[Class], test: impl Fn(Class) -> bool) -> Self {
        let word = |entries: &[Class]| entries.iter().rfold(0, |word, &entry| word << 1 | u64::from(test(entry)));
        Self(row.chunks(64).map(word).collect())
    }

    pub fn contains(&self, class: Class) -> bool {
        self.0[usize::from(class / 64)] >> (class % 64) & 1 != 0
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    pub fn first_shared(&self, other: &Self) -> Option<Class> {
        let shared = self.0.iter().zip(&other.0).map(|(one, other)| one & other);
        let (index, word) = shared.enumerate().find(|&(_, word)| word != 0)?;
        Some((64 * index) as Class + word.trailing_zeros() as Class)
    }

    /// The classes below `order` that are in none of the sets.
    pub fn outside(sets: [&Self; 3], order: usize) -> Self {
        let [a, b, c] = sets;
        let mut words: Vec<_> = a.0.iter().zip(&b.0).zip(&c.0).map(|((a, b), c)| !(a | b | c)).collect();
        if let Some(last) = words.get_mut(order / 64) {
            *last &= (1 << (order % 64)) - 1;
        }
        Self(words)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }
}
