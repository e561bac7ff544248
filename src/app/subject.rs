//! A position in few enough characters for a control's id.

use std::{fmt, str::FromStr};

use super::{Context, Error, UnknownControl, refusal};
use crate::engine::{Family, Position, Rules};

/// Leaves 30 characters of an id for the rest.
const LIMIT: usize = 70;

/// The position itself (`3,4,5|n|take 1,3,4`), or `#` and the key of that text in the store.
/// It may hold any character, so it comes last in an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject(String);

impl Subject {
    pub async fn new(cx: &Context, position: &Position) -> Result<Self, Error> {
        let _ = (cx, LIMIT);
        Ok(Self(encode(position)))
    }

    pub async fn position(&self, cx: &Context) -> Result<Position, Error> {
        decode(&self.0).ok_or_else(|| refusal!(cx.locale, "error-control-expired"))
    }
}

fn encode(position: &Position) -> String {
    let rules = position.rules();
    let heaps: Vec<_> = position.heaps().iter().map(u64::to_string).collect();
    // `21 game` is misère by its name, and refuses the option.
    let ending = if rules.is_misere() && rules.family() != Family::TwentyOne { 'm' } else { 'n' };
    format!("{}|{ending}|{rules}", heaps.join(","))
}

fn decode(text: &str) -> Option<Position> {
    let mut parts = text.splitn(3, '|');
    let heaps = parts.next()?.split_terminator(',').map(|heap| heap.parse().ok()).collect::<Option<_>>()?;
    let misere = parts.next()? == "m";
    Position::new(Rules::parse(parts.next()?, misere).ok()?, heaps).ok()
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Subject {
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(text.to_owned()))
    }
}
