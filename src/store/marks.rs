//! Small facts that hold for a while: what someone has seen, and what has been done once already.

use super::{Result, Session, Store, Value, values};
use crate::game::{ChannelId, DAY, GameId, GuildId, MINUTE, Millis, StartKey, UserId};

/// As many as a player's next start avoids.
const RECENT_STARTS: u64 = 200;

/// Days count from the start of 1970 in UTC.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// The bot dealt this start to the user.
    Dealt(UserId, StartKey),
    Pinged {
        user: UserId,
        by: UserId,
    },
    /// The user left this match on seeing its first move.
    Dodged(UserId, GameId),
    MovedForTeam(UserId, GameId),
    SolvedDaily {
        user: UserId,
        guild: GuildId,
        day: u64,
    },
    SharedDaily {
        user: UserId,
        channel: ChannelId,
        day: u64,
    },
    PostedDaily {
        channel: ChannelId,
        day: u64,
    },
}

pub(super) fn solved_kind(day: u64) -> String {
    format!("solved {day}")
}

impl Mark {
    /// Its owner, kind and subject, and when it expires if it is made `now`.
    fn row(self, now: Millis) -> Vec<Value> {
        match self {
            Self::Dealt(user, start) => values![user, "dealt", start.0, now + 30 * DAY],
            Self::Pinged { user, by } => values![user, "pinged", by, now + 30 * MINUTE],
            Self::Dodged(user, game) => values![user, "dodged", game, now + DAY],
            Self::MovedForTeam(user, game) => values![user, "team", game, now + 30 * DAY],
            Self::SolvedDaily { user, guild, day } => values![user, solved_kind(day), guild, now + 2 * DAY],
            Self::SharedDaily { user, channel, day } => values![user, format!("shared {day}"), channel, now + 30 * DAY],
            Self::PostedDaily { channel, day } => values![channel, "posted", day, now + 2 * DAY],
        }
    }

    /// Makes or renews it.
    pub(super) async fn set(self, session: &mut Session<'_>, now: Millis) -> Result<()> {
        let sql =
            "INSERT INTO marks VALUES ($1, $2, $3, $4) ON CONFLICT (owner, kind, subject) DO UPDATE SET expires = $4";
        session.execute(sql, self.row(now)).await.map(drop)
    }
}

/// Those who moved in a team's game, whose marks are then dropped.
pub(super) async fn take_team(session: &mut Session<'_>, game: GameId) -> Result<Vec<UserId>> {
    let rows =
        session.rows("DELETE FROM marks WHERE subject = $1 AND kind = 'team' RETURNING owner", values![game]).await?;
    rows.iter().map(|row| row.integer(0).map(UserId)).collect()
}

impl Store {
    /// Makes a mark unless it holds already, and says whether it did. Of any number of rivals, one succeeds.
    pub async fn claim(&self, mark: Mark, now: Millis) -> Result<bool> {
        const CLAIM: &str = "INSERT INTO marks AS old VALUES ($1, $2, $3, $4)
            ON CONFLICT (owner, kind, subject) DO UPDATE SET expires = $4 WHERE old.expires <= $5";
        Ok(self.execute(CLAIM, [mark.row(now), values![now]].concat()).await? > 0)
    }

    pub async fn holds(&self, mark: Mark, now: Millis) -> Result<bool> {
        let sql = "SELECT owner FROM marks WHERE owner = $1 AND kind = $2 AND subject = $3 AND expires > $4";
        let mut row = mark.row(now);
        row[3] = now.into();
        Ok(!self.read(sql, row).await?.is_empty())
    }

    /// The starts that these users were dealt lately, newest first.
    pub async fn recent_starts(&self, users: &[UserId]) -> Result<Vec<StartKey>> {
        let sql =
            "SELECT expires, subject FROM marks WHERE owner = $1 AND kind = 'dealt' ORDER BY expires DESC LIMIT $2";
        let mut dealt = Vec::new();
        for &user in users {
            for row in self.read(sql, values![user, RECENT_STARTS]).await? {
                dealt.push((row.integer(0)?, row.integer(1)?));
            }
        }
        dealt.sort_unstable();
        let mut seen = std::collections::HashSet::new();
        let newest_first = dealt.into_iter().rev().map(|(_, key)| StartKey(key));
        Ok(newest_first.filter(|&key| seen.insert(key)).take(RECENT_STARTS as usize).collect())
    }

    /// How many [`Mark::Dodged`] hold against a user.
    pub async fn dodges(&self, user: UserId, now: Millis) -> Result<usize> {
        let sql = "SELECT subject FROM marks WHERE owner = $1 AND kind = 'dodged' AND expires > $2";
        Ok(self.read(sql, values![user, now]).await?.len())
    }
}
