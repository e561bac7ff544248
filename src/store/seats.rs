//! The seats that keep a player to one game in a channel, and the bounds on open games.

use super::{Limit, Result, Session, StoreError, session::Lock, values};
use crate::game::{Game, Seat, Side, UserId};

/// How many games may be open at once.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub games: u64,
    pub games_per_user: u64,
    pub challenges: u64,
    pub challenges_per_user: u64,
}

pub(super) fn seat_key(player: Option<UserId>) -> u64 {
    player.map_or(0, |user| user.0)
}

/// Who takes up a seat, in a fixed order so that two transactions cannot wait for each other. `None` is the team.
fn seated_players(game: &Game) -> Vec<Option<UserId>> {
    let player_at = |seat| match game.side(seat) {
        Side::Person(user) => Some(Some(user)),
        Side::Team(_) | Side::Channel => Some(None),
        _ => None,
    };
    let mut players: Vec<_> = Seat::BOTH.into_iter().filter_map(player_at).collect();
    players.sort_unstable();
    players
}

/// Seats the players of an event's game, which waits for no other: theirs goes on, and gets its seat back afterwards.
pub(super) async fn take_over(session: &mut Session<'_>, game: &Game) -> Result<()> {
    for player in seated_players(game) {
        let sql = "INSERT INTO seats VALUES ($1, $2, $3) ON CONFLICT (channel, player) DO UPDATE SET game = $3";
        session.execute(sql, values![game.terms.channel, seat_key(player), game.id]).await?;
    }
    Ok(())
}

pub(super) async fn seat(session: &mut Session<'_>, game: &Game, bounds: Bounds) -> Result<()> {
    session.lock(Lock::AddGame).await?;
    for player in seated_players(game) {
        let sql = "INSERT INTO seats VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        if session.execute(sql, values![game.terms.channel, seat_key(player), game.id]).await? == 0 {
            return Err(StoreError::Seated(player));
        }
    }
    for user in game.users() {
        let sql = "SELECT count(*) FROM games WHERE host = $1 AND phase = 1 OR guest = $1 AND phase = 1";
        if session.number(sql, values![user]).await? >= bounds.games_per_user {
            return Err(StoreError::Limit(Limit::GamesOfUser(user, bounds.games_per_user)));
        }
    }
    if session.number("SELECT count(*) FROM games WHERE phase < 2 AND phase = 1", values![]).await? >= bounds.games {
        return Err(StoreError::Limit(Limit::Games(bounds.games)));
    }
    Ok(())
}

pub(super) async fn unseat(session: &mut Session<'_>, game: &Game) -> Result<()> {
    const GIVE_BACK: &str = "INSERT INTO seats SELECT channel, $2, id FROM games
        WHERE (host = $2 AND phase = 1 OR guest = $2 AND phase = 1) AND channel = $1 AND id <> $3
            AND id NOT IN (SELECT game FROM seats WHERE channel = $1 AND player = 0)
        LIMIT 1 ON CONFLICT DO NOTHING";
    for player in seated_players(game) {
        let row = values![game.terms.channel, seat_key(player), game.id];
        session.execute("DELETE FROM seats WHERE channel = $1 AND player = $2 AND game = $3", row.clone()).await?;
        session.execute(GIVE_BACK, row).await?;
    }
    Ok(())
}

pub(super) async fn check_challenges(session: &mut Session<'_>, game: &Game, bounds: Bounds) -> Result<()> {
    session.lock(Lock::AddChallenge).await?;
    let own = "SELECT count(*) FROM games WHERE host = $1 AND phase = 0";
    if session.number(own, values![game.host().user()]).await? >= bounds.challenges_per_user {
        return Err(StoreError::Limit(Limit::ChallengesOfUser(bounds.challenges_per_user)));
    }
    if session.number("SELECT count(*) FROM games WHERE phase < 2 AND phase = 0", values![]).await? >= bounds.challenges
    {
        return Err(StoreError::Limit(Limit::Challenges(bounds.challenges)));
    }
    Ok(())
}
