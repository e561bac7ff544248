//! Moves, and the ways in which a player names one.

use serde::{Deserialize, Serialize};

use super::InputError;

/// A move, with enough of the position to describe it. Heaps are indexed from 0 here.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// Takes stones from one heap.
    Take(Cut),
    /// Takes stones from two or more heaps, in the order of the heaps.
    TakeSeveral(Vec<Cut>),
    /// Takes `from - left - right` stones, perhaps none, and leaves two heaps with `0 < left <= right`.
    Split {
        /// The heap's index.
        heap: usize,
        /// Its size before.
        from: u64,
        /// The smaller part.
        left: u64,
        /// The larger part.
        right: u64,
    },
    /// Moves stones from a stair to the one below.
    Lower(Cut),
    /// Picks a stone of `leetcode 2029`.
    Pick {
        /// The stone's index.
        stone: usize,
        /// Its value.
        value: u64,
    },
}

/// One heap made smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cut {
    /// The heap's index.
    pub heap: usize,
    /// Its size before.
    pub from: u64,
    /// Its size after.
    pub to: u64,
}

impl Cut {
    /// The number of stones that leave the heap.
    pub fn amount(&self) -> u64 {
        self.from.saturating_sub(self.to)
    }
}

impl Move {
    pub(crate) fn take(heap: usize, from: u64, to: u64) -> Self {
        Self::Take(Cut { heap, from, to })
    }

    /// The index of the first heap that the move takes from.
    pub fn heap(&self) -> usize {
        match self {
            Self::Take(cut) | Self::Lower(cut) => cut.heap,
            Self::TakeSeveral(cuts) => cuts.first().map_or(0, |cut| cut.heap),
            Self::Split { heap, .. } | Self::Pick { stone: heap, .. } => *heap,
        }
    }
}

/// A move as `/move` gives it. Heaps count from 1 here, as players count them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveQuery {
    pub take: Option<u64>,
    pub heap: Option<u64>,
    /// What is left of `heap`, or without `heap`, all the heaps that are left.
    pub to: Option<String>,
}

/// Why a move cannot be made. Heaps are indexed from 0, except in `NoSuchHeap`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Neither an amount nor a result was given.
    #[error("no move was named")]
    Incomplete,
    /// The result could not be read.
    #[error(transparent)]
    Unreadable(#[from] InputError),
    /// No heap has this number, counting from 1.
    #[error("there is no heap {0}")]
    NoSuchHeap(u64),
    /// More was asked of a heap than it has.
    #[error("the heap has only {size}")]
    TooMany {
        /// The heap's index.
        heap: usize,
        /// Its size.
        size: u64,
    },
    /// The amount and the result that were given describe different moves.
    #[error("the amount and the result disagree")]
    Contradictory,
    /// The rules do not allow taking this amount.
    #[error("the rules do not allow taking {0}")]
    Amount(u64),
    /// No move of these rules has that result.
    #[error("the rules have no such move")]
    NotInRules,
}
