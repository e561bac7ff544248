//! A game with its ending and memory, as callers see it.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    InputError, Theorem,
    clauses::Definition,
    games::{AnyVariant, Heaps},
    heap::{HeapRule, law_of},
    notation::{self, Read},
    state::Memory,
    variant::{Board, Ending, Nature, Shape, Variant, Wording},
};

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
    game: AnyVariant,
    pub(crate) memory: Memory,
    /// Never set for a game with an ending of its own.
    misere: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self::of_one(HeapRule::nim())
    }
}

impl Rules {
    /// Reads rules in the language of the manual. An empty text is Nim. `misere` asks for misère play, as the text may.
    ///
    /// # Errors
    /// If any part of the text is not understood.
    pub fn parse(text: &str, misere: bool) -> Result<Self, InputError> {
        notation::parse_rules(text, misere).map(Self::from_read)
    }

    fn from_read(Read { game, memory, misere }: Read) -> Self {
        Self { game, memory, misere }
    }

    /// One rule for all the heaps, in normal play.
    pub(crate) fn of_one(rule: HeapRule) -> Self {
        let (heaps, memory) = Heaps::new(&[rule]);
        Self { game: AnyVariant::Heaps(heaps), memory, misere: false }
    }

    /// The same game under another ending, if it has none of its own.
    pub(crate) fn with_misere(&self, misere: bool) -> Option<Self> {
        (self.shape().ending == Ending::Chosen).then(|| Self { misere, ..self.clone() })
    }

    /// Whether the player who makes the last move loses.
    pub fn is_misere(&self) -> bool {
        self.misere || self.shape().ending == Ending::Misere
    }

    /// The `misere` option that gives these rules with their canonical text.
    pub(crate) fn misere_option(&self) -> bool {
        self.misere
    }

    pub(crate) fn game(&self) -> &dyn Variant {
        self.game.get()
    }

    pub(crate) fn shape(&self) -> Shape {
        self.game().shape(&self.memory)
    }

    /// What is remembered may name a heap, which a position must then have.
    pub(crate) fn fewest_heaps(&self) -> usize {
        self.memory.last_heap.map_or(1, |heap| heap + 1)
    }

    pub(crate) fn wording(&self) -> Wording {
        self.game().wording(&self.memory, self.is_misere())
    }

    /// The rule of one heap, if the heaps are independent.
    pub(crate) fn rule_of(&self, heap: usize) -> Option<HeapRule> {
        self.game().heap_rules().map(|rules| rules[self.memory.rule_of(heap)].clone())
    }

    /// The rules of one heap played alone, with what it remembers, if the heaps are independent.
    pub(crate) fn alone(&self, heap: usize) -> Option<Self> {
        let of_itself = || Self { game: self.game.clone(), memory: self.memory.alone(heap), misere: false };
        self.rule_of(heap)
            .map(Self::of_one)
            .or_else(|| self.game().nature().contains(Nature::INDEPENDENT).then(of_itself))
    }

    /// Whether a player knows a move on one heap by what it leaves, more than by its amount.
    pub(crate) fn names_results(&self) -> bool {
        self.shape().board == Board::Pins || self.game().nature().contains(Nature::REPLACES)
    }

    /// Whether the amounts do not depend on the heap and nothing splits, so that Ferguson's misère rule holds.
    pub(crate) fn is_subtraction(&self) -> bool {
        self.game().heap_rules().is_some_and(|rules| rules.iter().all(HeapRule::is_subtraction))
    }

    /// The largest amount, if a move can take only finitely many amounts.
    pub(crate) fn largest_amount(&self) -> Option<u64> {
        self.game().heap_rules()?.iter().try_fold(0, |largest, rule| Some(rule.largest_amount()?.max(largest)))
    }

    /// The largest amount, if a move takes any amount in one range and does nothing else.
    pub(crate) fn largest_of_range(&self) -> Option<u64> {
        let [rule] = &*self.game().heap_rules()? else { return None };
        let Theorem::Range { high, .. } = law_of(rule)?.theorem() else { return None };
        Some(high)
    }

    /// The moves as clauses, if the rule language can say them.
    pub(super) fn definition_of(game: &dyn Variant) -> Option<Arc<Definition>> {
        let described = || notation::parse_stored_rules(game.in_rule_language()?, false).ok()?.game.get().definition();
        game.definition().or_else(described)
    }

    /// The key under which `Tables` should be shared; the same for every position of one game.
    pub(crate) fn table_key(&self) -> String {
        self.game().key()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.game().text(&self.memory))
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
        notation::parse_stored_rules(&String::deserialize(deserializer)?, false)
            .map(Self::from_read)
            .map_err(de::Error::custom)
    }
}
