//! How players stand: their results, their places, and the names that lists show for them.

use super::{Opponent, Result, Row, Store, Tally, results::rating, values};
use crate::game::{GuildId, Level, Rating, UserId, places};

/// Whether the player of a row of `ratings` has a place: not after three wins that were all against one person, nor
/// after three losses with one opponent. Those who have been forgotten could all be that one.
macro_rules! is_placed {
    () => {
        "NOT EXISTS (SELECT player FROM rivals WHERE player = ratings.player AND guild = ratings.guild GROUP BY player
            HAVING sum(wins) >= 3 AND count(CASE WHEN opponent <> 0 AND wins > 0 THEN 1 END) < 2
                OR sum(losses) >= 3 AND count(CASE WHEN opponent <> 0 THEN 1 END) < 2)"
    };
}

/// Someone in a list. Their name is empty if they have not played since names were first kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    pub name: String,
}

/// A player's standing on a server, or in direct messages.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// With its place on the server, from 1, if it has one.
    pub rating: Option<(Rating, Option<usize>)>,
    pub tallies: Vec<Tally>,
}

/// The best of a server, each with their place, from the top down. Only rated games count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leaderboard {
    /// Those without a place come last.
    pub people: Vec<(Option<usize>, Player, Rating, Tally)>,
    /// Each player's results at the highest level that they have beaten.
    pub against_bot: Vec<(usize, Player, Tally)>,
}

pub(super) fn player(row: &Row, first: usize) -> Result<Player> {
    Ok(Player { id: UserId(row.integer(first)?), name: row.text(first + 1)? })
}

fn tally(row: &Row) -> Result<Tally> {
    let (opponent, rated) = (Opponent::from_name(&row.text(0)?), row.integer(1)? == 1);
    Ok(Tally { opponent, rated, wins: row.integer(2)?, draws: row.integer(3)?, losses: row.integer(4)? })
}

impl Store {
    /// Keeps the name by which a server knows a player.
    pub async fn save_name(&self, user: UserId, guild: GuildId, name: &str) -> Result<()> {
        let row = values![user, guild, name.replace('\0', "")];
        // Nearly always it is known, and reading is far cheaper than writing.
        if self
            .read("SELECT player FROM names WHERE player = $1 AND guild = $2 AND name = $3", row.clone())
            .await?
            .is_empty()
        {
            let sql = "INSERT INTO names VALUES ($1, $2, $3) ON CONFLICT (player, guild) DO UPDATE SET name = $3";
            self.execute(sql, row).await?;
        }
        Ok(())
    }

    pub async fn standing(&self, user: UserId, guild: Option<GuildId>) -> Result<Standing> {
        const TALLIES: &str =
            "SELECT opponent, rated, wins, draws, losses FROM results WHERE player = $1 AND guild = $2";
        const OWN: &str = concat!(
            "SELECT rating, deviation, volatility, CASE WHEN ",
            is_placed!(),
            " THEN player END FROM ratings WHERE player = $1 AND guild = $2"
        );
        const ABOVE: &str =
            concat!("SELECT count(*) FROM ratings WHERE guild = $1 AND rating >= $2 AND ", is_placed!());

        let tallies = self.read(TALLIES, values![user, guild]).await?.iter().map(tally).collect::<Result<_>>()?;
        let Some(row) = self.read(OWN, values![user, guild]).await?.pop() else {
            return Ok(Standing { rating: None, tallies });
        };
        let (own, mut place) = (rating(&row, 0)?, None);
        if row.optional_integer(3)?.is_some() {
            // Ratings that are shown alike are a tie.
            let above = self.read(ABOVE, values![guild, f64::from(own.points()) + 0.5]).await?;
            place = above.first().map(|row| row.integer(0)).transpose()?.map(|above| above as usize + 1);
        }
        Ok(Standing { rating: Some((own, place)), tallies })
    }

    /// The top `length` of each list.
    pub async fn leaderboard(&self, guild: GuildId, length: usize) -> Result<Leaderboard> {
        const PEOPLE: &str = concat!(
            "SELECT opponent, rated, wins, draws, losses, player, coalesce(name, ''), rating, deviation, volatility,
                CAST(CASE WHEN ",
            is_placed!(),
            " THEN 1 ELSE 0 END AS BIGINT) AS placed
            FROM ratings JOIN results USING (player, guild) LEFT JOIN names USING (player, guild)
            WHERE guild = $1 AND opponent = $2 AND rated = 1 ORDER BY placed DESC, rating DESC, player LIMIT $3"
        );
        const AGAINST_LEVEL: &str = "SELECT opponent, rated, wins, draws, losses, player, coalesce(name, '')
            FROM results LEFT JOIN names USING (player, guild)
            WHERE guild = $1 AND opponent = $2 AND rated = 1 AND wins > 0 ORDER BY wins DESC, losses, player LIMIT $3";

        let mut board = Leaderboard::default();
        let rows = self.read(PEOPLE, values![guild, Opponent::People.name(), length as u64]).await?;
        let points = rows.iter().map(|row| rating(row, 7).map(Rating::points)).collect::<Result<Vec<_>>>()?;
        for (row, place) in rows.iter().zip(places(&points)) {
            board.people.push((
                (row.integer(10)? == 1).then_some(place),
                player(row, 5)?,
                rating(row, 7)?,
                tally(row)?,
            ));
        }
        let (mut players, mut tallies) = (Vec::new(), Vec::new());
        for level in Level::ALL.into_iter().rev() {
            for row in self.read(AGAINST_LEVEL, values![guild, level.name(), length as u64]).await? {
                let player = player(&row, 5)?;
                if players.len() < length && !players.contains(&player) {
                    players.push(player);
                    tallies.push(tally(&row)?);
                }
            }
        }
        let placed = places(&tallies).into_iter().zip(players).zip(tallies);
        board.against_bot = placed.map(|((place, player), tally)| (place, player, tally)).collect();
        Ok(board)
    }
}
