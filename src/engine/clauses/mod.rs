//! The moves that a rule can describe: a file for each kind, and the places to which one can be limited.

mod choices;
mod definition;
mod growth;
mod kind;
pub mod meaning;
mod on_heap;
mod replacement;
mod split;
mod together;

use std::fmt;

pub use choices::{LARGEST_HEAP, Results};
pub use definition::{Definition, Keep, Role};
pub use kind::{Kind, Needs, Spot};
pub use replacement::{Replacement, heap_letters};
pub use split::SplitInto;
pub use together::{HeapCount, Together};

use super::{Words, heap::HeapRule, state::State, words::say};

/// One of the moves that `or` joins. They are written in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clause {
    /// Always `Any` for a move on several heaps.
    pub place: Place,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    OnHeap(HeapRule),
    Split(SplitInto),
    Together(Together),
    Replace(Replacement),
}

/// The heaps on which a move may be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Any,
    /// Of those that are not empty.
    First,
    EitherEnd,
    /// Not the one that the previous move used.
    Another,
}

impl Place {
    pub fn includes(self, heap: usize, at: &State) -> bool {
        let is_first = || at.heaps[..heap].iter().rev().all(|&size| size == 0);
        match self {
            Self::Any => true,
            Self::First => at.heaps[heap] > 0 && is_first(),
            Self::EitherEnd => at.heaps[heap] > 0 && (is_first() || at.heaps[heap + 1..].iter().all(|&size| size == 0)),
            Self::Another => at.memory.last_heap != Some(heap),
        }
    }

    /// Its text, its message and its needs.
    fn row(self) -> (&'static str, &'static str, Needs) {
        match self {
            Self::Any => ("", "clause-anywhere", Needs::empty()),
            Self::First => (" from the first heap", "clause-first-heap", Needs::ORDER),
            Self::EitherEnd => (" from either end", "clause-either-end", Needs::ORDER),
            Self::Another => (" from another heap", "clause-another-heap", Needs::LAST_HEAP),
        }
    }
}

impl Clause {
    pub fn anywhere(action: Action) -> Self {
        Self { place: Place::Any, action }
    }

    /// The normal form of moves that `or` joins, which equal spellings share.
    pub fn normalised(mut clauses: Vec<Self>) -> Vec<Self> {
        clauses.sort_by_key(|clause| (clause.place, !matches!(clause.action, Action::OnHeap(_))));
        clauses.dedup_by(|later, earlier| match (&mut earlier.action, &mut later.action) {
            (Action::OnHeap(rule), Action::OnHeap(more)) if earlier.place == later.place => {
                *rule = std::mem::take(rule).or(std::mem::take(more));
                true
            }
            _ => false,
        });
        clauses.sort_unstable();
        clauses.dedup();
        clauses
    }

    pub fn kind(&self) -> &dyn Kind {
        match &self.action {
            Action::OnHeap(kind) => kind,
            Action::Split(kind) => kind,
            Action::Together(kind) => kind,
            Action::Replace(kind) => kind,
        }
    }

    /// The rule, if this is a move of an independent heap with no memory.
    pub fn plain(&self) -> Option<&HeapRule> {
        let Action::OnHeap(rule) = &self.action else { return None };
        (self.place == Place::Any && !rule.needs().intersects(Needs::LAST | Needs::TOTAL)).then_some(rule)
    }

    /// The same, if it is the only one of these moves.
    pub fn only_plain(clauses: &[Self]) -> Option<&HeapRule> {
        if let [only] = clauses { only.plain() } else { None }
    }

    /// How many heaps a start should have for the move to show what it does. 1 for a move on one heap.
    pub fn heaps(&self) -> usize {
        match &self.action {
            Action::OnHeap(_) | Action::Split(_) => 1,
            Action::Together(Together { heaps: HeapCount::Exactly(count), .. }) => *count,
            Action::Together(Together { heaps: HeapCount::Every, .. }) => 2,
            Action::Together(Together { heaps: HeapCount::OneOrMore, .. }) => 3,
            Action::Replace(replacement) => replacement.heaps(),
        }
    }

    pub fn needs(&self) -> Needs {
        self.kind().needs() | self.place.row().2
    }

    pub fn words(&self) -> Words {
        say!(self.place.row().1, moves = self.kind().words())
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, place) = (self.kind().to_string(), self.place.row().0);
        let text = if text == "nim" { "take any" } else { &text };
        // `from` reaches back to the nearest `take` or split, so each of them needs the place again.
        let needs_verb =
            matches!(self.action, Action::OnHeap(_)) && !text.starts_with("take") && !text.starts_with("split");
        let verb = if needs_verb && self.place != Place::Any { "take " } else { "" };
        let text =
            text.replace(" or take", &format!("{place} or take")).replace(" or split", &format!("{place} or split"));
        write!(f, "{verb}{text}{place}")
    }
}
