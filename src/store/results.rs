//! What the end of a game does to its players' results and ratings.

use std::cmp::Ordering;

use skillratings::glicko2::Glicko2Rating;

use super::{Result, Row, Session, marks, values};
use crate::game::{DAY, Game, Level, Rating, RatingChange, Seat, UserId};

/// For how long matches against one opponent count as repeats of the first.
const SERIES: u64 = 7 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    People,
    Bot(Level),
    /// The bot at any level, faced as one of a team.
    AsTeam,
}

/// A player's results against one kind of opponent. A match is one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub opponent: Opponent,
    pub rated: bool,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Opponent {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::People => "person",
            Self::Bot(level) => level.name(),
            Self::AsTeam => "team",
        }
    }

    pub(super) fn from_name(name: &str) -> Self {
        Level::from_name(name).map_or(if name == Self::AsTeam.name() { Self::AsTeam } else { Self::People }, Self::Bot)
    }
}

pub(super) fn rating(row: &Row, first: usize) -> Result<Rating> {
    let [rating, deviation, volatility] = [row.real(first)?, row.real(first + 1)?, row.real(first + 2)?];
    Ok(Rating(Glicko2Rating { rating, deviation, volatility }))
}

/// Counts a finished game for each person in it, and rates it if it is a rated game between people.
pub(super) async fn record(session: &mut Session<'_>, game: &Game) -> Result<Option<[RatingChange; 2]>> {
    const COUNT: &str = "INSERT INTO results AS old VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (player, guild, opponent, rated)
        DO UPDATE SET wins = old.wins + $5, losses = old.losses + $6, draws = old.draws + $7";
    const RATING_OF: &str = "SELECT rating, deviation, volatility FROM ratings WHERE player = $1 AND guild = $2";
    const RATE: &str = "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (player, guild) DO UPDATE SET rating = $3, deviation = $4, volatility = $5";

    let Some(score) = game.score() else { return Ok(None) };
    let result_of = |seat: Seat| score[seat.index()].cmp(&score[seat.other().index()]);
    let mut people: Vec<_> = Seat::BOTH.into_iter().filter_map(|seat| Some((game.side(seat).user()?, seat))).collect();
    let mut opponent = game.level().map_or(Opponent::People, Opponent::Bot);
    if game.is_team() {
        opponent = Opponent::AsTeam;
        people.extend(marks::take_team(session, game.id).await?.into_iter().map(|user| (user, game.terms.host)));
    }
    // These rows also lock the ratings until the commit. A fixed order keeps two games from waiting for each other.
    people.sort_unstable_by_key(|&(user, _)| user);
    people.dedup();
    let guild = game.terms.guild;
    for (user, seat) in people {
        let result = result_of(seat);
        let row =
            values![user, guild, opponent.name(), game.is_rated(), result.is_gt(), result.is_lt(), result.is_eq()];
        session.execute(COUNT, row).await?;
    }

    let ([Some(opener), Some(follower)], true) = (Seat::BOTH.map(|seat| game.side(seat).person()), game.is_rated())
    else {
        return Ok(None);
    };
    let (users, mut before) = ([opener, follower], [Rating::default(); 2]);
    for (user, known) in users.into_iter().zip(&mut before) {
        if let Some(row) = session.rows(RATING_OF, values![user, guild]).await?.first() {
            *known = rating(row, 0)?;
        }
    }
    let mut changes = [RatingChange { before: 0, after: 0 }; 2];
    for seat in Seat::BOTH {
        let (own, other) = (seat.index(), seat.other().index());
        let repeats = count_meeting(session, game, [users[own], users[other]], result_of(seat)).await?;
        let after = before[own].after_match(before[other], result_of(seat), repeats);
        session
            .execute(RATE, values![users[own], guild, after.0.rating, after.0.deviation, after.0.volatility])
            .await?;
        changes[own] = RatingChange { before: before[own].points(), after: after.points() };
    }
    Ok(Some(changes))
}

/// Notes that two have met, and gives how often they had lately. A stranger may be a forgotten opponent come back,
/// and so takes up that one's series.
async fn count_meeting(
    session: &mut Session<'_>,
    game: &Game,
    [player, opponent]: [UserId; 2],
    result: Ordering,
) -> Result<u64> {
    const SERIES_OF: &str = "SELECT since, recent FROM rivals
        WHERE player = $1 AND guild = $2 AND opponent IN ($3, 0) ORDER BY opponent = 0 LIMIT 1";
    const MEET: &str = "INSERT INTO rivals AS old VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (player, guild, opponent)
        DO UPDATE SET since = $4, recent = $5, wins = old.wins + $6, losses = old.losses + $7";

    let (guild, now) = (game.terms.guild, game.changed_at());
    let (since, repeats) = match session.rows(SERIES_OF, values![player, guild, opponent]).await?.first() {
        Some(row) if now < row.integer(0)? + SERIES => (row.integer(0)?, row.integer(1)?),
        _ => (now, 0),
    };
    session.execute(MEET, values![player, guild, opponent, since, repeats + 1, result.is_gt(), result.is_lt()]).await?;
    Ok(repeats)
}
