//! What the bot has still to do unasked. An errand is written with the change that calls for it, so a crash loses none,
//! and is held by one process at a time.

use serde::{Deserialize, Serialize};

use super::{Result, Session, Shards, Store, shards::shard_key, values};
use crate::game::{ChannelId, Event, EventId, Game, GameId, GuildId, MessageId, Millis};

/// How long an errand is left to a process that may have died.
const HELD: Millis = 10_000;
const PAGE: u64 = 500;

/// Asking again for one that is waiting adds nothing. None holds a user's id.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    /// Brings a game's board up to date.
    Board(GameId),
    /// Takes the controls off a board that was replaced, or whose game was erased.
    Retire {
        game: GameId,
        board: MessageId,
        language: String,
        in_reach: bool,
    },
    /// Pings whoever is to move.
    Turn(GameId),
    /// Brings an event's card up to date.
    Card(EventId),
    /// Closes an event whose time has come.
    Expire(EventId),
    /// Begins a tournament's next round or ends it, if no match is left.
    Advance(EventId),
    /// Pings the players of a round, which counts from 1.
    Round(EventId, usize),
    Winner(EventId),
    Daily {
        guild: GuildId,
        channel: ChannelId,
        day: u64,
    },
}

/// Where an errand is run.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

impl From<&Game> for Place {
    fn from(game: &Game) -> Self {
        Self { guild: game.terms.guild, channel: game.terms.channel }
    }
}

impl From<&Event> for Place {
    fn from(event: &Event) -> Self {
        Self { guild: Some(event.guild), channel: event.channel }
    }
}

/// An errand whose time has come.
#[derive(Clone, Debug)]
pub struct Waiting {
    pub errand: Errand,
    pub channel: ChannelId,
    pub failures: u64,
    name: String,
}

impl Errand {
    pub fn retiring(game: &Game, board: MessageId) -> Self {
        let in_reach = game.terms.is_in_reach();
        Self::Retire { game: game.id, board, language: game.terms.language.clone(), in_reach }
    }

    /// Asks for it at once. Times just after 1970 give the order: players are called before their boards are dealt.
    pub(super) async fn add(&self, session: &mut Session<'_>, place: Place) -> Result<()> {
        let turn = match self {
            Self::Round(..) => 0,
            Self::Retire { .. } | Self::Winner(_) => 2,
            _ => 1,
        };
        self.add_for(session, place, turn).await
    }

    pub(super) async fn add_for(&self, session: &mut Session<'_>, place: Place, due: Millis) -> Result<()> {
        const ADD: &str = "INSERT INTO errands AS old VALUES ($1, $2, $3, $4, 0, 1, 0)
            ON CONFLICT (name) DO UPDATE SET due = $4, version = old.version + 1";
        session
            .execute(ADD, values![serde_json::to_string(self)?, place.channel, shard_key(place.guild), due])
            .await
            .map(drop)
    }
}

impl Store {
    /// Asks for an errand at `due`, or with `None` at once.
    pub async fn add_errand(&self, errand: Errand, place: Place, due: Option<Millis>) -> Result<()> {
        self.transact(move |mut session| {
            Box::pin(async move {
                match due {
                    Some(due) => errand.add_for(&mut session, place, due).await,
                    None => errand.add(&mut session, place).await,
                }
            })
        })
        .await
        .inspect(|()| self.errand_added.notify_one())
    }

    /// Ends when this process has added an errand since the last call.
    pub async fn new_errand(&self) {
        self.errand_added.notified().await;
    }

    /// The first of these shards' errands that are due and that nobody holds, in order.
    pub async fn waiting_errands(&self, shards: Shards, now: Millis) -> Result<Vec<Waiting>> {
        const WAITING: &str = "SELECT name, channel, failures FROM errands
            WHERE due <= $4 AND held_until <= $4 AND shard_key % $1 BETWEEN $2 AND $3 ORDER BY due LIMIT $5";
        let mut waiting = Vec::new();
        for row in self.read(WAITING, shards.and(values![now, PAGE])).await? {
            let (name, channel, failures) = (row.text(0)?, ChannelId(row.integer(1)?), row.integer(2)?);
            waiting.extend(serde_json::from_str(&name).ok().map(|errand| Waiting { errand, channel, failures, name }));
        }
        Ok(waiting)
    }

    /// Takes an errand for this process, and gives its version. `None` if another has it, or has run it.
    pub async fn hold_errand(&self, waiting: &Waiting, now: Millis) -> Result<Option<u64>> {
        const HOLD: &str =
            "UPDATE errands SET held_until = $3 WHERE name = $1 AND due <= $2 AND held_until <= $2 RETURNING version";
        let row = values![waiting.name.as_str(), now, now + HELD];
        let version =
            self.transact(move |mut session| Box::pin(async move { session.number(HOLD, row).await })).await?;
        Ok((version > 0).then_some(version))
    }

    /// Lets go of an errand. It stays if it failed and is to be tried `again`, or was asked for anew meanwhile.
    pub async fn release_errand(&self, waiting: &Waiting, version: u64, again: Option<Millis>) -> Result<()> {
        let name = waiting.name.as_str();
        if let Some(due) = again {
            let sql = "UPDATE errands SET held_until = 0, due = $2, failures = failures + 1 WHERE name = $1";
            self.execute(sql, values![name, due]).await?;
        } else if self.execute("DELETE FROM errands WHERE name = $1 AND version = $2", values![name, version]).await?
            == 0
        {
            self.execute("UPDATE errands SET held_until = 0 WHERE name = $1", values![name]).await?;
        }
        Ok(())
    }
}
