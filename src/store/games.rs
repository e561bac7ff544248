//! Games, and all that changes with one.

use super::{
    Bounds, Errand, Mark, Result, Row, Session, Store, StoreError, Value, event_rows, results,
    seats::{self, seat_key},
    shards::shard_key,
    values,
};
use crate::game::{ChannelId, DAY, Game, GameId, MessageId, Outcome, Phase, Seat, StartKey, UserId};

/// What is written together with a change to a game.
#[derive(Clone, Debug)]
pub struct Commit {
    /// The phase in which the game was read.
    pub before: Phase,
    pub errands: Vec<Errand>,
    pub mark: Option<Mark>,
}

impl From<Phase> for Commit {
    fn from(before: Phase) -> Self {
        Self { before, errands: Vec::new(), mark: None }
    }
}

/// A query for the games that meet a condition, in the form that [`decode`] reads.
macro_rules! select_games {
    ($condition:expr) => {
        concat!("SELECT record, version, deadline, board, id FROM games WHERE ", $condition)
    };
}
pub(super) use select_games;

pub(super) fn decode(row: &Row) -> Result<Game> {
    let mut game: Game = serde_json::from_str(&row.text(0)?)?;
    (game.version, game.deadline) = (row.integer(1)?, row.integer(2)?);
    game.board = row.optional_integer(3)?.map(MessageId);
    Ok(game)
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        let rows = self.read(select_games!("id = $1"), values![id]).await?;
        self.decode_or_unseat(rows.first(), "DELETE FROM seats WHERE game = $1", values![id]).await
    }

    /// The challenges and live games that hold a user's id.
    pub async fn open_games_of(&self, user: UserId) -> Result<Vec<Game>> {
        self.games(select_games!("host = $1 AND phase IN (0, 1) OR guest = $1 AND phase IN (0, 1)"), values![user])
            .await
    }

    /// The live game in which `player`, or with `None` the team, sits in a channel.
    pub async fn seated_game(&self, channel: ChannelId, player: Option<UserId>) -> Result<Option<Game>> {
        let sql = select_games!("id = (SELECT game FROM seats WHERE channel = $1 AND player = $2)");
        let seat = values![channel, seat_key(player)];
        let rows = self.read(sql, seat.clone()).await?;
        self.decode_or_unseat(rows.first(), "DELETE FROM seats WHERE channel = $1 AND player = $2", seat).await
    }

    /// A seat at a game that was set aside is kept until its player asks, so that they are told.
    async fn decode_or_unseat(
        &self,
        row: Option<&Row>,
        unseat: &'static str,
        seats: Vec<Value>,
    ) -> Result<Option<Game>> {
        let Some(row) = row else { return Ok(None) };
        let game = self.decode_or_set_aside(row).await?;
        if game.is_none() {
            self.execute(unseat, seats).await?;
        }
        game.map(Some).ok_or(StoreError::SetAside)
    }

    /// Ends a game whose record cannot be read, without a result. The record stays a month, for the host to look at.
    async fn decode_or_set_aside(&self, row: &Row) -> Result<Option<Game>> {
        const END: &str = "UPDATE games SET phase = 2, deadline = deadline + $2 WHERE id = $1 AND phase < 2";
        let (id, error) = match decode(row) {
            Ok(game) => return Ok(Some(game)),
            Err(error) => (GameId(row.integer(4)?), error),
        };
        let ending = self.transact(move |mut session| {
            Box::pin(async move {
                let was_open = session.execute(END, values![id, 30 * DAY]).await? > 0;
                for event in event_rows::naming(&mut session, id.0).await? {
                    event_rows::edit(&mut session, event, |event| event.void(id)).await?;
                }
                Ok(was_open)
            })
        });
        if ending.await? {
            tracing::error!(game = id.0, %error, "a game was set aside");
        }
        Ok(None)
    }

    /// One unreadable record must not take the other games with it.
    pub(super) async fn games(&self, sql: &'static str, values: Vec<Value>) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for row in self.read(sql, values).await? {
            // A store that is read-only cannot set it aside, and can still give the others.
            games.extend(self.decode_or_set_aside(&row).await.ok().flatten());
        }
        Ok(games)
    }

    /// Adds a game, unless a player is busy or a bound is reached.
    pub async fn create_game(&self, mut game: Game, bounds: Bounds) -> Result<Game> {
        self.transact(move |mut session| {
            Box::pin(async move {
                match game.phase() {
                    Phase::Offered => seats::check_challenges(&mut session, &game, bounds).await?,
                    Phase::Live => seats::seat(&mut session, &game, bounds).await?,
                    // The bot opened, and that ended it. Nobody played, so there is no result to record.
                    Phase::Over(_) => {}
                }
                insert(&mut session, &mut game).await.map(|()| game)
            })
        })
        .await
    }

    /// Commits a change to a game, or fails with [`StoreError::Conflict`] if it has changed since it was read. Seats,
    /// results, ratings and its event change in the same transaction, and so exactly once.
    pub async fn save_game(&self, mut game: Game, commit: impl Into<Commit>, bounds: Bounds) -> Result<Game> {
        // Names no indexed column, so that a move rewrites one page.
        const MOVE: &str = "UPDATE games SET version = $2, deadline = $3, allowance = $4, record = $5
            WHERE id = $1 AND version = $2 - 1";
        const CHANGE_PHASE: &str = "UPDATE games
            SET version = $2, deadline = $3, allowance = $4, record = $5, phase = $6, host = $7, guest = $8
            WHERE id = $1 AND version = $2 - 1";

        let Commit { before, errands, mark } = commit.into();
        let event = game.terms.event().filter(|_| game.is_over() || game.terms.is_assignment());
        let has_errands = event.is_some() || !errands.is_empty();
        game.version += 1;
        if game.phase() == before && !has_errands && mark.is_none() {
            let mut row = columns(&game)?;
            row.truncate(5);
            return if self.execute(MOVE, row).await? == 1 { Ok(game) } else { Err(StoreError::Conflict) };
        }
        let saving = self.transact(move |mut session| {
            Box::pin(async move {
                // Takes the row's lock before anything else, so that a rival waits and then finds a newer version.
                let claim = "UPDATE games SET version = version WHERE id = $1 AND version = $2 - 1";
                if session.execute(claim, values![game.id, game.version]).await? == 0 {
                    return Err(StoreError::Conflict);
                }
                if let Some(event) = event {
                    event_rows::edit(&mut session, event, |event| event.record(&game)).await?;
                }
                if let Some(mark) = mark.or_else(|| dodge(&game)) {
                    mark.set(&mut session, game.changed_at()).await?;
                }
                match (before, game.phase()) {
                    (Phase::Offered, Phase::Live) => {
                        seats::seat(&mut session, &game, bounds).await?;
                        mark_dealt(&mut session, &game).await?;
                    }
                    (Phase::Live, Phase::Over(_)) => {
                        seats::unseat(&mut session, &game).await?;
                        game.rating_changes = results::record(&mut session, &game).await?;
                    }
                    _ => {}
                }
                for errand in errands {
                    errand.add(&mut session, (&game).into()).await?;
                }
                session.execute(CHANGE_PHASE, columns(&game)?).await?;
                Ok(game)
            })
        });
        let saved = saving.await?;
        if has_errands {
            self.errand_added.notify_one();
        }
        Ok(saved)
    }

    /// Records the message that shows a game, and has the one before it retired. Gives the board as it then stands:
    /// of two new messages that crossed, the lower in the channel.
    pub async fn set_board(&self, game: &Game, board: MessageId, is_new: bool) -> Result<MessageId> {
        const LOCK: &str = "UPDATE games SET board = board WHERE id = $1 RETURNING coalesce(board, 0)";
        let game = game.clone();
        let setting = self.transact(move |mut session| {
            Box::pin(async move {
                let old = MessageId(session.number(LOCK, values![game.id]).await?);
                let (kept, retired) = if is_new && old > board { (old, board) } else { (board, old) };
                session.execute("UPDATE games SET board = $2 WHERE id = $1", values![game.id, kept]).await?;
                let has_errand = retired.0 != 0 && retired != kept;
                if has_errand {
                    Errand::retiring(&game, retired).add(&mut session, (&game).into()).await?;
                }
                Ok((kept, has_errand))
            })
        });
        let (kept, has_errand) = setting.await?;
        if has_errand {
            self.errand_added.notify_one();
        }
        Ok(kept)
    }
}

pub(super) async fn insert(session: &mut Session<'_>, game: &mut Game) -> Result<()> {
    const INSERT: &str =
        "INSERT INTO games (id, version, deadline, allowance, record, phase, host, guest, channel, shard_key)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
    game.version = 1;
    let place = values![game.terms.channel, shard_key(game.terms.guild)];
    session.execute(INSERT, [columns(game)?, place].concat()).await?;
    if game.phase() == Phase::Live { mark_dealt(session, game).await } else { Ok(()) }
}

async fn mark_dealt(session: &mut Session<'_>, game: &Game) -> Result<()> {
    let starts: Vec<_> = game.starts().filter(|_| game.terms.chosen_start).map(StartKey::of).collect();
    let users: Vec<_> = game.users().collect();
    for &start in &starts {
        for &user in &users {
            Mark::Dealt(user, start).set(session, game.changed_at()).await?;
        }
    }
    Ok(())
}

fn dodge(game: &Game) -> Option<Mark> {
    let is_dodged = matches!(game.phase(), Phase::Over(Outcome::CalledOff { leaver: Seat::Follower, .. }));
    let follower = game.side(Seat::Follower).user().filter(|_| is_dodged && game.history().count() > 0)?;
    Some(Mark::Dodged(follower, game.id))
}

fn columns(game: &Game) -> Result<Vec<Value>> {
    let phase: u64 = match game.phase() {
        Phase::Offered => 0,
        Phase::Live => 1,
        Phase::Over(_) => 2,
    };
    let (record, host, guest) = (serde_json::to_string(game)?, game.host().user(), game.guest().user());
    Ok(values![game.id, game.version, game.deadline, game.allowance(), record, phase, host, guest])
}
