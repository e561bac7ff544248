//! Answers to the daily puzzle. Days count from the start of 1970 in UTC.

use super::{Player, Result, Store, marks::solved_kind, standing::player, values};
use crate::game::{GuildId, UserId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyStanding {
    /// Days in a row that were solved, up to today or yesterday.
    pub streak: u64,
    pub best: u64,
    pub solved: u64,
    pub tried: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyAnswer {
    /// Only the first answer of a day counts.
    pub counted: bool,
    pub standing: DailyStanding,
}

impl Store {
    pub async fn answer_daily(&self, user: UserId, day: u64, correct: bool) -> Result<DailyAnswer> {
        // `best` takes in a streak when the streak is read or replaced.
        const ANSWER: &str = "INSERT INTO daily_puzzles AS old VALUES ($1, $2, $3, 0, $3, 1)
            ON CONFLICT (player) DO UPDATE SET
                last_day = $2,
                streak = $3 * (1 + CASE WHEN old.last_day + 1 = $2 THEN old.streak ELSE 0 END),
                best = CASE WHEN old.streak > old.best THEN old.streak ELSE old.best END,
                solved = old.solved + $3,
                tried = old.tried + 1
            WHERE old.last_day < $2";
        let counted = self.execute(ANSWER, values![user, day, correct]).await? > 0;
        Ok(DailyAnswer { counted, standing: self.daily_standing(user, day).await? })
    }

    /// Those who solved a day's puzzle on a server, with their streaks, longest first.
    pub async fn daily_solvers(&self, guild: GuildId, day: u64) -> Result<Vec<(Player, u64)>> {
        const SOLVERS: &str = "SELECT owner, coalesce(name, ''), streak FROM marks
            JOIN daily_puzzles ON daily_puzzles.player = owner LEFT JOIN names ON names.player = owner AND guild = subject
            WHERE subject = $1 AND kind = $2 ORDER BY streak DESC, expires";
        let rows = self.read(SOLVERS, values![guild, solved_kind(day)]).await?;
        rows.iter().map(|row| Ok((player(row, 0)?, row.integer(2)?))).collect()
    }

    pub async fn daily_standing(&self, user: UserId, today: u64) -> Result<DailyStanding> {
        let sql = "SELECT last_day, streak, best, solved, tried FROM daily_puzzles WHERE player = $1";
        let rows = self.read(sql, values![user]).await?;
        let Some(row) = rows.first() else { return Ok(DailyStanding::default()) };
        let streak = row.integer(1)?;
        Ok(DailyStanding {
            streak: if row.integer(0)? + 1 >= today { streak } else { 0 },
            best: row.integer(2)?.max(streak),
            solved: row.integer(3)?,
            tried: row.integer(4)?,
        })
    }
}
