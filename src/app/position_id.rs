//! A position in few enough characters for a control's id, and the two buttons that any reply may offer for one.

use super::{
    Button, Context, Error, Result,
    id::{ControlId, id},
};
use crate::{
    engine::{Position, Rules},
    game::MOST_HEAPS,
    text::page::join,
};

/// Leaves 30 characters of an id for the rest.
const LIMIT: usize = 70;

id! {
    /// The position itself (`3,4,5|n|take 1,3,4`), or `#` and the key of that text in the store.
    #[derive(Clone)]
    pub struct PositionId { text: String }
}
id! { pub struct ExplainButton = "explain" { position: PositionId } }
id! { pub struct PlayButton = "play" { position: PositionId } }

impl PositionId {
    /// The id of a position that is short enough to need no store, or else its text.
    pub fn inline(position: &Position) -> Result<Self, String> {
        let rules = position.rules();
        let text = format!("{}|{}|{rules}", join(position.heaps(), ","), if rules.misere_option() { 'm' } else { 'n' });
        if text.len() <= LIMIT { Ok(Self { text }) } else { Err(text) }
    }

    pub async fn new(cx: &Context, position: &Position) -> Result<Self> {
        let text = match Self::inline(position) {
            Ok(id) => return Ok(id),
            Err(text) => text,
        };
        let stored = (cx.user(), text);
        if let Some(text) = cx.app.stored_positions.get(&stored) {
            return Ok(Self { text });
        }
        let text = format!("#{}", cx.app.store.save_payload(stored.0, &stored.1).await?);
        cx.app.stored_positions.insert(stored, text.clone());
        Ok(Self { text })
    }

    pub async fn position(&self, cx: &Context) -> Result<Position> {
        let Some(key) = self.text.strip_prefix('#') else { return decode(&self.text).ok_or(Error::Expired) };
        let text = cx.app.store.payload(key).await?;
        cx.app.solver.offload(cx.user(), move || decode(&text?)).await?.ok_or(Error::Expired)
    }

    /// Explains the position to whoever presses it.
    pub fn explain_button(&self, label: String) -> Button {
        ExplainButton { position: self.clone() }.button(label)
    }

    /// Starts a game from the position for whoever presses it. `None` if no game may start with so many heaps.
    pub fn play_button(&self, position: &Position, label: String) -> Option<Button> {
        (position.heaps().len() <= MOST_HEAPS).then(|| PlayButton { position: self.clone() }.button(label))
    }
}

fn decode(text: &str) -> Option<Position> {
    let mut parts = text.splitn(3, '|');
    let heaps = parts.next()?.split_terminator(',').map(|heap| heap.parse().ok()).collect::<Option<_>>()?;
    let misere = parts.next()? == "m";
    Position::new(Rules::parse(parts.next()?, misere).ok()?, heaps).ok()
}
