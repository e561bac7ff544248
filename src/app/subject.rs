//! A position in few enough characters for a control's id.

use std::{fmt, str::FromStr, time::Duration};

use moka::sync::Cache;

use super::{Context, Error, UnknownControl, refusal};
use crate::{
    engine::{Position, Rules},
    game::UserId,
};

/// Leaves 30 characters of an id for the rest.
const LIMIT: usize = 70;

/// The position itself (`3,4,5|n|take 1,3,4`), or `#` and the key of that text in the store.
/// It may hold any character, so it comes last in an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject(String);

/// The keys of positions that were stored a moment ago, so that a repeated question writes nothing.
pub struct Subjects(Cache<(UserId, String), String>);

impl Subjects {
    pub fn new() -> Self {
        let weigh = |(_, text): &(UserId, String), _: &String| u32::try_from(text.len() + 512).unwrap_or(u32::MAX);
        Self(Cache::builder().max_capacity(1 << 20).weigher(weigh).time_to_live(Duration::from_mins(1)).build())
    }

    /// To be called when stored positions have been erased.
    pub fn clear(&self) {
        self.0.invalidate_all();
    }
}

impl Subject {
    pub async fn new(cx: &Context, position: &Position) -> Result<Self, Error> {
        let text = encode(position);
        if text.len() <= LIMIT {
            return Ok(Self(text));
        }
        let stored = (cx.request.user.id, text);
        let key = if let Some(key) = cx.app.subjects.0.get(&stored) {
            key
        } else {
            let key = cx.app.store.save_payload(stored.0, &stored.1).await?;
            cx.app.subjects.0.insert(stored, key.clone());
            key
        };
        Ok(Self(format!("#{key}")))
    }

    pub async fn position(&self, cx: &Context) -> Result<Position, Error> {
        let position = match self.0.strip_prefix('#') {
            Some(key) => cx.app.store.payload(key).await?.as_deref().and_then(decode),
            None => decode(&self.0),
        };
        position.ok_or_else(|| refusal!(cx.locale, "error-control-expired"))
    }
}

fn encode(position: &Position) -> String {
    let rules = position.rules();
    let heaps: Vec<_> = position.heaps().iter().map(u64::to_string).collect();
    let ending = if rules.misere_option() { 'm' } else { 'n' };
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
