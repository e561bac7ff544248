//! The games that the engine knows, and their canonical spelling.

pub mod condition;
mod heap_rule;
mod options;
mod ranges;
mod sets;

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use condition::Condition;
pub use heap_rule::{HeapRule, LEAVES_NOTHING, LEAVES_ONE, LEAVES_TWO, NAMED_CODES};
pub use options::Parts;
pub use ranges::Ranges;
pub use sets::NamedSet;

use super::{InputError, notation};

/// The rules of a game, with its ending and any memory of earlier moves. The default is Nim.
///
/// `Display` gives the canonical text, without misère: equal spellings share it, and it parses back to the same game.
/// Serde uses that text, with misère.
///
/// ```
/// use nimbot::engine::Rules;
///
/// assert_eq!(Rules::parse("S = {4, 1, 3}", false)?.to_string(), "take 1,3,4");
/// assert_eq!(Rules::parse("0.77", true)?, "Kayles, last move loses".parse()?);
/// # Ok::<(), nimbot::engine::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) game: Ruleset,
    /// Never set for a game with an ending of its own.
    misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ruleset {
    /// Independent heaps: one rule for them all, or two or more rules for as many heaps.
    Heaps(Arc<[HeapRule]>),
    /// Never `Take` or `Break`.
    Special(Family),
}

/// The kinds of game that differ in how they are shown and played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    /// Every move takes an amount from one heap (one rule, or a rule for each heap).
    Take,
    /// Some moves leave two heaps: Kayles, Grundy, Lasker, `split`.
    Break,
    /// Misère `1..3` on one heap, shown counting up.
    TwentyOne,
    Wythoff,
    FibonacciNim {
        last_take: Option<u64>,
    },
    Moore(u64),
    Staircase,
    Euclid,
    StoneIx {
        stuck_wins: bool,
    },
    /// `sum` is the picked total mod 3.
    Leetcode {
        sum: u8,
        second_to_move: bool,
    },
}

impl Default for Rules {
    fn default() -> Self {
        Self::from(HeapRule::nim())
    }
}

impl From<HeapRule> for Rules {
    fn from(rule: HeapRule) -> Self {
        Self::new(Ruleset::Heaps([rule].into()), false)
    }
}

impl Rules {
    /// Reads rules in the language of the manual. An empty text is Nim. `misere` asks for misère play, as the text may.
    ///
    /// # Errors
    /// If any part of the text is not understood.
    pub fn parse(text: &str, misere: bool) -> Result<Self, InputError> {
        notation::parse_rules(text, misere)
    }

    pub(crate) fn new(game: Ruleset, misere: bool) -> Self {
        Self { game, misere }
    }

    /// Whether the player who makes the last move loses.
    pub fn is_misere(&self) -> bool {
        self.misere || self.game == Ruleset::Special(Family::TwentyOne)
    }

    /// The `misere` option that gives these rules with their canonical text.
    pub(crate) fn misere_option(&self) -> bool {
        self.misere
    }

    pub(crate) fn family(&self) -> Family {
        match &self.game {
            Ruleset::Heaps(rules) if rules.iter().any(HeapRule::splits) => Family::Break,
            Ruleset::Heaps(_) => Family::Take,
            Ruleset::Special(family) => *family,
        }
    }

    /// The rules of independent heaps, if the game is one of those.
    pub(crate) fn heap_rules(&self) -> Option<Arc<[HeapRule]>> {
        match &self.game {
            Ruleset::Heaps(rules) => Some(Arc::clone(rules)),
            Ruleset::Special(Family::TwentyOne) => Some([HeapRule::take(Ranges::new([(1, 3)]))].into()),
            Ruleset::Special(_) => None,
        }
    }

    /// The number of heaps that the rules demand, if they demand one.
    pub(crate) fn heap_count(&self) -> Option<usize> {
        match &self.game {
            Ruleset::Heaps(rules) => Some(rules.len()).filter(|&count| count > 1),
            Ruleset::Special(Family::Wythoff | Family::Euclid) => Some(2),
            Ruleset::Special(Family::TwentyOne | Family::FibonacciNim { .. }) => Some(1),
            Ruleset::Special(_) => None,
        }
    }

    /// The rules of heap `heap` alone (which differ only with a rule for each heap), in normal play.
    pub(crate) fn of_heap(&self, heap: usize) -> Self {
        self.heap_rules()
            .map_or_else(|| Self::new(self.game.clone(), false), |rules| rule_of(&rules, heap).clone().into())
    }

    /// Whether the amounts do not depend on the heap and nothing splits, so that Ferguson's misère rule holds.
    pub(crate) fn is_subtraction(&self) -> bool {
        self.heap_rules().is_some_and(|rules| rules.iter().all(HeapRule::is_subtraction))
    }

    /// The largest amount, if a move can take only finitely many amounts.
    pub(crate) fn largest_amount(&self) -> Option<u64> {
        self.heap_rules()?.iter().try_fold(0, |largest, rule| Some(rule.largest_amount()?.max(largest)))
    }

    /// The key under which `Tables` should be shared; the same for every position of one game.
    pub(crate) fn table_key(&self) -> String {
        match &self.game {
            Ruleset::Heaps(rules) => distinct(rules).iter().map(ToString::to_string).collect::<Vec<_>>().join("; "),
            Ruleset::Special(Family::FibonacciNim { .. }) => "fibonacci nim".to_owned(),
            Ruleset::Special(Family::Leetcode { .. }) => "leetcode 2029".to_owned(),
            Ruleset::Special(_) => self.to_string(),
        }
    }
}

/// The rule of a heap, among one rule for all or one for each.
pub(crate) fn rule_of(rules: &[HeapRule], heap: usize) -> &HeapRule {
    rules.get(heap).unwrap_or(&rules[0])
}

/// The rules in order and without repeats, which splitting a heap does not change.
pub(crate) fn distinct(rules: &[HeapRule]) -> Vec<HeapRule> {
    let mut distinct = rules.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    distinct
}

impl Family {
    pub(crate) fn has_own_ending(self) -> bool {
        matches!(self, Self::TwentyOne | Self::StoneIx { .. } | Self::Leetcode { .. })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let family = match &self.game {
            Ruleset::Heaps(rules) => {
                return f.write_str(&rules.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "));
            }
            Ruleset::Special(family) => *family,
        };
        f.write_str(match family {
            Family::Take | Family::Break => "nim",
            Family::TwentyOne => "21 game",
            Family::Wythoff => "wythoff",
            Family::FibonacciNim { last_take: None } => "fibonacci nim",
            Family::FibonacciNim { last_take: Some(take) } => return write!(f, "fibonacci nim, last take {take}"),
            Family::Moore(most) => return write!(f, "moore {most}"),
            Family::Staircase => "staircase",
            Family::Euclid => "euclid",
            Family::StoneIx { stuck_wins: true } => "stone ix",
            Family::StoneIx { stuck_wins: false } => "stone ix, stuck loses",
            Family::Leetcode { sum: 0, second_to_move: false } => "leetcode 2029",
            Family::Leetcode { sum, second_to_move } => {
                let mover = if second_to_move { "second" } else { "first" };
                return write!(f, "leetcode 2029, sum {sum}, {mover} to move");
            }
        })
    }
}

impl FromStr for Rules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text, false)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}{self}", if self.misere { "misere " } else { "" }))
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // The canonical text can be longer than the one that was typed.
        notation::parse_rules_of_any_length(&String::deserialize(deserializer)?, false).map_err(de::Error::custom)
    }
}
