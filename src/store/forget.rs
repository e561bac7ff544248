//! Erasing a user.

use super::{
    Backend, Errand, Result, Session, Store, event_rows,
    games::{decode, select_games},
    values,
};
use crate::game::{Millis, UserId};

/// Others' meetings with the user become meetings with opponent 0, or leaving would wipe a farmer's slate clean.
const MERGE_RIVALS: &str = "INSERT INTO rivals AS old
    SELECT player, guild, 0, since, recent, wins, losses FROM rivals WHERE opponent = $1
    ON CONFLICT (player, guild, opponent) DO UPDATE SET wins = old.wins + excluded.wins, losses = old.losses + excluded.losses,
        recent = CASE WHEN excluded.since >= old.since THEN excluded.recent ELSE old.recent END,
        since = CASE WHEN excluded.since >= old.since THEN excluded.since ELSE old.since END";

const ERASE: [&str; 9] = [
    MERGE_RIVALS,
    "DELETE FROM rivals WHERE player = $1 OR opponent = $1",
    "DELETE FROM seats WHERE player = $1 OR game IN (SELECT id FROM games WHERE host = $1 OR guest = $1)",
    "DELETE FROM games WHERE host = $1 OR guest = $1",
    "DELETE FROM results WHERE player = $1",
    "DELETE FROM ratings WHERE player = $1",
    "DELETE FROM daily_puzzles WHERE player = $1",
    "DELETE FROM names WHERE player = $1",
    "DELETE FROM marks WHERE owner = $1 OR subject = $1",
];

impl Store {
    /// Whether anything is stored about a user.
    pub async fn knows(&self, user: UserId) -> Result<bool> {
        const ANY: &str = "SELECT 1 FROM games WHERE host = $1 OR guest = $1
            UNION ALL SELECT 1 FROM results WHERE player = $1
            UNION ALL SELECT 1 FROM daily_puzzles WHERE player = $1
            UNION ALL SELECT 1 FROM names WHERE player = $1
            UNION ALL SELECT 1 FROM marks WHERE owner = $1 OR subject = $1
            UNION ALL SELECT 1 FROM events WHERE record LIKE $2
            UNION ALL SELECT 1 FROM payloads WHERE player = $1 OR body LIKE $2 LIMIT 1";
        Ok(!self.read(ANY, values![user, format!("%{user}%")]).await?.is_empty())
    }

    /// Erases all that is stored about a user. What belongs to others too stays, without the user's id: a finished
    /// game against a person, a team's game, an event.
    pub async fn forget(&self, user: UserId, now: Millis) -> Result<()> {
        self.transact(move |mut session| {
            Box::pin(async move {
                leave_games(&mut session, user).await?;
                for event in event_rows::naming(&mut session, user.0).await? {
                    event_rows::edit(&mut session, event, |event| event.forget(user, now)).await?;
                }
                for sql in ERASE {
                    session.execute(sql, values![user]).await?;
                }
                // Someone else's stored set-up may name the user as the opponent.
                let pattern = format!("%{user}%");
                session.execute("DELETE FROM payloads WHERE player = $1 OR body LIKE $2", values![user, pattern]).await
            })
        })
        .await?;
        self.guards.invalidate_all();
        self.errand_added.notify_one();
        if let Backend::Sqlite(sqlite) = &*self.backend {
            // The log still holds the old pages.
            sqlite.checkpoint().await;
        }
        Ok(())
    }
}

/// Takes the user's id out of the games that stay, and readies the others to be deleted.
async fn leave_games(session: &mut Session<'_>, user: UserId) -> Result<()> {
    const ANONYMISE: &str = "UPDATE games SET version = version + 1, record = $2, host = $3, guest = $4 WHERE id = $1";

    // Locks the rows, so that two players who leave together do not write each other back.
    session.execute("UPDATE games SET version = version WHERE host = $1 OR guest = $1", values![user]).await?;
    let rows = session.rows(select_games!("host = $1 OR guest = $1"), values![user]).await?;
    let games: Vec<_> = rows.iter().flat_map(decode).collect();
    for mut game in games {
        if game.is_team() || game.is_over() && game.users().count() == 2 {
            game.forget(user);
            let row = values![game.id, serde_json::to_string(&game)?, game.host().user(), game.guest().user()];
            session.execute(ANONYMISE, row).await?;
        } else if let Some(board) = game.board.filter(|_| !game.is_over()) {
            Errand::retiring(&game, board).add(session, (&game).into()).await?;
        }
    }
    Ok(())
}
