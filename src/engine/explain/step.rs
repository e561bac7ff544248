//! The kinds of step. Heaps are indexed from 0, and "lost" is for the player to move.

use crate::engine::{Move, Period, Player, Rules, Theorem};

/// The most heaps that a step lists.
pub const SHOWN_HEAPS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The game has already ended.
    Over,
    /// The idea behind the test that follows.
    Idea(Test),
    /// A theorem with this position's numbers put in.
    Test(Test),
    /// A winning move, and the test of what it leaves, unless it ends the game.
    Landing {
        played: Move,
        test: Option<Test>,
    },
    /// `stone ix` from a total that is a multiple of 3, which the formulas reach one move later.
    LookAhead {
        total: u128,
    },
    /// Two equal heaps of Nim, and how bundles extend the idea.
    Mirror,
    /// The values of the smallest heaps; `heap` says whose rule it is where the rules differ.
    Values {
        rules: Rules,
        heap: Option<usize>,
        values: Vec<u64>,
    },
    Mex(Vec<Worked>),
    /// The closed form of a heap's value.
    Formula(Theorem),
    Period {
        period: Period,
        of: Repeating,
        proof: Proof,
    },
    /// The values of this position's heaps.
    Lookup {
        heaps: Vec<Valued>,
        hidden: usize,
    },
    Columns {
        of: Counted,
        columns: Columns,
    },
    /// Why even columns lose and odd ones win.
    Balance(Counted),
    /// Ferguson's rule for misère play, with the counts that it needs.
    Ferguson {
        of: Counted,
        tally: Tally,
    },
    /// A winning move in a sum, and perhaps another that raises a value where this one does not.
    Evening {
        of: Counted,
        change: Change,
        raising: Option<Change>,
    },
    /// Which of the smallest single heaps are lost.
    Outcomes {
        lost: Vec<bool>,
    },
    /// One heap decided from the heaps that it can move to, each with whether it is lost.
    Outcome {
        size: u64,
        lost: bool,
        same_as: Option<u64>,
        options: Option<Vec<(u64, bool)>>,
    },
    /// A search, with the verdicts on the first moves.
    Search {
        moves: Vec<Judged>,
        complete: bool,
    },
    /// Best play by both sides, the mover first.
    Line {
        moves: Vec<Played>,
        finished: bool,
    },
    /// Positions of `stone ix` with the same remainders.
    Twins {
        lost: Vec<u64>,
        won: Vec<u64>,
    },
    /// The same heaps in normal play; `wins` is the verdict on that move under misère.
    Departure {
        normal_winner: Player,
        normal_move: Option<Judged>,
    },
    /// What the winner answers, here or `after` the winning move.
    Replies {
        after: Option<Played>,
        tries: Vec<Try>,
        complete: bool,
    },
}

/// The numbers by which a theorem decides a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Test {
    /// Take 1 to `most`. The lost sizes leave `target` on division by `most + 1`.
    Bash {
        size: u64,
        most: u64,
        target: u64,
    },
    /// `partner` is the smaller heap of the lost pair with the same gap.
    Wythoff {
        small: u64,
        large: u64,
        partner: u64,
    },
    /// `parts` are Fibonacci numbers, the largest first, and `most` may be taken now. Misère sets one stone aside.
    Zeckendorf {
        parts: Vec<u64>,
        most: u64,
    },
    /// How many heaps have each bit, the lowest first. In a lost position each count leaves `target`.
    Moore {
        most_heaps: u64,
        counts: Vec<u64>,
        target: u64,
    },
    Staircase(Columns),
    /// `bound` is ⌊small·φ⌋.
    Euclid {
        small: u64,
        large: u64,
        bound: u64,
    },
    /// `stone ix`: `blocks` are the values ⌊(x − 1) / 3⌋.
    StoneBlocks {
        blocks: Columns,
        total: u128,
    },
    StoneSingle {
        size: u64,
    },
    StonePair {
        small: u64,
        large: u64,
    },
    /// `counts` are by remainder. There is a chain for each way to open, or one for a game under way.
    Leetcode {
        counts: [u64; 3],
        sum: u8,
        second_to_move: bool,
        chains: Vec<Chain>,
    },
}

impl Test {
    /// The verdict that these numbers give.
    pub fn is_lost(&self) -> bool {
        match self {
            Self::Bash { size, most, target } => size % (most + 1) == *target,
            Self::Wythoff { small, partner, .. } => small == partner,
            Self::Zeckendorf { parts, most } => parts.last().is_none_or(|least| least > most),
            Self::Moore { most_heaps, counts, target } => {
                counts.iter().all(|count| count % (most_heaps + 1) == *target)
            }
            Self::Staircase(columns) => columns.xor == 0,
            Self::Euclid { small, large, bound } => small != large && large <= bound,
            Self::StoneBlocks { blocks, total } => blocks.xor == 0 && total % 3 == 1,
            Self::StoneSingle { size } => *size == 2,
            Self::StonePair { small, large } => matches!((small % 3, large - small), (2, 0) | (0, 1)),
            Self::Leetcode { chains, .. } => !chains.iter().any(|chain| chain.mover_wins),
        }
    }
}

/// The rest of a game of `leetcode 2029`, whose length no choice can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    /// The remainder of the game's first stone, if that is still to be picked.
    pub opening: Option<u8>,
    /// How many picks avoid a multiple of 3, the opening among them.
    pub safe: u64,
    /// Whether those are all the stones.
    pub runs_out: bool,
    pub mover_wins: bool,
}

/// What the numbers in a sum are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Stones,
    Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeating {
    Values,
    Outcomes,
}

/// Why a period holds for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// No move takes more than `width`, and that many heaps from `from` recur one period later.
    Window { from: u64, width: u64 },
    /// Guy and Smith: no move takes more than `most`, and g(n + p) = g(n) holds up to n = `checked_to`.
    GuySmith { most: u64, checked_to: u64 },
}

/// Numbers to be xored: the first few, and the rest as one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// Each heap's index and its number.
    pub rows: Vec<(usize, u64)>,
    pub hidden: usize,
    pub hidden_xor: u64,
    pub xor: u64,
}

impl FromIterator<(usize, u64)> for Columns {
    fn from_iter<I: IntoIterator<Item = (usize, u64)>>(numbers: I) -> Self {
        let mut columns = Self::default();
        for (heap, number) in numbers {
            columns.xor ^= number;
            if columns.rows.len() < SHOWN_HEAPS {
                columns.rows.push((heap, number));
            } else {
                columns.hidden += 1;
                columns.hidden_xor ^= number;
            }
        }
        columns
    }
}

/// The values of a misère position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub above_one: usize,
    pub ones: usize,
    pub xor: u64,
}

impl Tally {
    pub fn is_lost(self) -> bool {
        self.xor == u64::from(self.above_one == 0)
    }
}

/// A heap size and its value.
pub type Part = (u64, u64);

/// One heap's value from all its options, each of which is one heap or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worked {
    pub size: u64,
    pub options: Vec<Vec<Part>>,
    pub value: u64,
}

pub fn xor_of(parts: &[Part]) -> u64 {
    parts.iter().fold(0, |xor, &(_, value)| xor ^ value)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Valued {
    pub heap: usize,
    pub size: u64,
    pub value: u64,
    pub source: Source,
}

/// Where a heap's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Table,
    /// A whole number of periods above this size.
    SameAs(u64),
    Formula(Theorem),
}

/// What a move does to one heap's value, and to the xor of all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub played: Move,
    pub before: Part,
    pub after: Vec<Part>,
    pub xor_before: u64,
    /// Under misère, the number of ones that are left when nothing above 1 is.
    pub ones_left: Option<usize>,
}

impl Change {
    pub fn raises(&self) -> bool {
        xor_of(&self.after) > self.before.1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    pub played: Move,
    pub wins: bool,
}

/// A move and the heaps that it leaves, if they are few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub played: Move,
    pub leaves: Option<Vec<u64>>,
}

/// A move by the loser. It has no reply if it ends the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    pub tried: Move,
    pub reply: Option<Played>,
}
