//! Tournaments and assignments.

use std::{sync::Arc, time::Duration};

use super::{Errand, Limit, Result, Store, StoreError, event_rows, games, seats, session::Lock, values};
use crate::{
    engine::Position,
    game::{Event, EventError, EventId, Game, GuildId, Millis, UserId},
};

const OPEN_EVENTS_OF_HOST: u64 = 25;

/// What a change to an event sets going.
#[derive(Default)]
pub struct Sequel {
    /// They are live, and no bound refuses them: the event has its own.
    pub games: Vec<Game>,
    pub errands: Vec<Errand>,
}

/// An assignment about whose rules only `setter` may ask until it is `due`.
#[derive(Clone, Debug)]
pub struct Guard {
    pub event: EventId,
    pub setter: UserId,
    pub due: Millis,
    pub start: Position,
}

pub(super) type GuardCache = moka::sync::Cache<GuildId, Arc<[Guard]>>;

/// Every question reads its server's guards.
pub(super) fn guard_cache() -> GuardCache {
    GuardCache::builder().max_capacity(4096).time_to_live(Duration::from_secs(2)).build()
}

impl Store {
    pub async fn event(&self, id: EventId) -> Result<Option<Event>> {
        let rows = self.read("SELECT record FROM events WHERE id = $1", values![id]).await?;
        rows.first().map(|row| Ok(serde_json::from_str(&row.text(0)?)?)).transpose()
    }

    /// Adds an event, which will expire at its deadline. Adding it again changes nothing.
    pub async fn create_event(&self, event: &Event) -> Result<()> {
        const OPEN: &str = "SELECT count(*) FROM events WHERE guild = $1 AND is_open = 1 AND host = $2 AND id <> $3";
        const INSERT: &str = "INSERT INTO events VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
        let (guild, event) = (event.guild, event.clone());
        self.transact(move |mut session| {
            Box::pin(async move {
                session.lock(Lock::AddEvent).await?;
                if session.number(OPEN, values![event.guild, event.host, event.id]).await? >= OPEN_EVENTS_OF_HOST {
                    return Err(StoreError::Limit(Limit::EventsOfUser(OPEN_EVENTS_OF_HOST)));
                }
                session.execute(INSERT, event_rows::columns(&event)?).await?;
                Errand::Expire(event.id).add_for(&mut session, (&event).into(), event.deadline).await
            })
        })
        .await
        .inspect(|()| self.guards.invalidate(&guild))
    }

    /// Changes an event under its lock, and commits that together with its sequel. A refusal changes nothing.
    pub async fn change_event(
        &self,
        id: EventId,
        change: impl FnOnce(&mut Event) -> Result<Sequel, EventError> + Send + 'static,
    ) -> Result<Event> {
        let changing = self.transact(move |mut session| {
            Box::pin(async move {
                let (event, sequel) = event_rows::edit(&mut session, id, change).await?.ok_or(EventError::Closed)?;
                let Sequel { games, errands } = sequel?;
                for mut game in games {
                    seats::take_over(&mut session, &game).await?;
                    games::insert(&mut session, &mut game).await?;
                }
                for errand in errands {
                    errand.add(&mut session, (&event).into()).await?;
                }
                Ok(event)
            })
        });
        let event = changing.await?;
        self.guards.invalidate(&event.guild);
        self.errand_added.notify_one();
        Ok(event)
    }

    /// Some may be past their time.
    pub async fn guards(&self, guild: GuildId) -> Result<Arc<[Guard]>> {
        if let Some(guards) = self.guards.get(&guild).filter(|_| !self.is_shared()) {
            return Ok(guards);
        }
        let sql = "SELECT host, deadline, guarded, id FROM events WHERE guild = $1 AND is_open = 1 AND guarded <> ''";
        let guard = |row: &super::Row| {
            let start = serde_json::from_str(&row.text(2)?)?;
            Ok(Guard { event: EventId(row.integer(3)?), setter: UserId(row.integer(0)?), due: row.integer(1)?, start })
        };
        let guards: Arc<[Guard]> = self.read(sql, values![guild]).await?.iter().map(guard).collect::<Result<_>>()?;
        self.guards.insert(guild, guards.clone());
        Ok(guards)
    }
}
