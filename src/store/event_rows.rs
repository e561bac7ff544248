//! An event's row, as the transactions of games, events and `/forget` all change it.

use super::{Errand, Result, Session, Value, values};
use crate::game::{Event, EventId, EventKind};

pub(super) fn columns(event: &Event) -> Result<Vec<Value>> {
    let guarded = event.guarded().map(serde_json::to_string).transpose()?.unwrap_or_default();
    Ok(values![
        event.id,
        event.guild,
        event.host,
        event.is_open,
        event.deadline,
        guarded,
        serde_json::to_string(event)?
    ])
}

/// The events whose records may hold this id of a user or a game.
pub(super) async fn naming(session: &mut Session<'_>, id: u64) -> Result<Vec<EventId>> {
    let rows =
        session.rows("SELECT id FROM events WHERE record LIKE $1 ORDER BY id", values![format!("%{id}%")]).await?;
    rows.iter().map(|row| row.integer(0).map(EventId)).collect()
}

/// Applies `change` under the row's lock. If that changed anything, the card is redrawn and a tournament moves on.
/// `None` if the event is no longer kept.
pub(super) async fn edit<T>(
    session: &mut Session<'_>,
    id: EventId,
    change: impl FnOnce(&mut Event) -> T,
) -> Result<Option<(Event, T)>> {
    const LOCK: &str = "UPDATE events SET deadline = deadline WHERE id = $1 RETURNING record";
    const SAVE: &str =
        "UPDATE events SET guild = $2, host = $3, is_open = $4, deadline = $5, guarded = $6, record = $7 WHERE id = $1";

    let Some(record) = session.rows(LOCK, values![id]).await?.first().map(|row| row.text(0)) else { return Ok(None) };
    let before: Event = serde_json::from_str(&record?)?;
    let mut event = before.clone();
    let result = change(&mut event);
    if event != before {
        session.execute(SAVE, columns(&event)?).await?;
    }
    if event != (Event { card: event.card, ..before }) {
        Errand::Card(id).add(session, (&event).into()).await?;
        if event.is_open && matches!(&event.kind, EventKind::Tournament(tournament) if tournament.is_between_rounds()) {
            Errand::Advance(id).add(session, (&event).into()).await?;
        }
    }
    Ok(Some((event, result)))
}
