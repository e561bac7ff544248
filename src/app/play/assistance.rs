//! Noticing when players ask the bot about their own live games.

use std::sync::Arc;

use super::guard;
use crate::{
    app::{Context, Error, Result},
    engine::{Position, judge::Judge},
    game::Game,
};

/// Only an input that a person could have written for their game is searched for it.
const JUDGE_INPUT_BYTES: usize = 16 << 10;

/// Refuses a question that is guarded against. Any other marks as assisted the user's games that it gives away.
pub async fn admit_question(cx: &Context, asked: &Position) -> Result<()> {
    guard::check_position(cx, asked).await?;
    mark(cx, |game| game.is_revealed_by(asked)).await;
    Ok(())
}

/// Like [`admit_question`], for the positions of a judge's input.
pub async fn admit_judge_input(cx: &Context, judge: &Arc<Judge>, input: &Arc<[u8]>) -> Result<()> {
    guard::check_judge_input(cx, judge, input).await?;
    if input.len() <= JUDGE_INPUT_BYTES {
        // Each case may have rules to parse.
        let (judge, input) = (Arc::clone(judge), Arc::clone(input));
        let reading = cx.app.solver.offload(cx.user(), move || {
            let mut asked = Vec::new();
            judge.for_each_position(&input, |position| asked.push(position)).ok();
            asked
        });
        let asked = reading.await.unwrap_or_default();
        mark(cx, |game| asked.iter().any(|position| game.is_revealed_by(position))).await;
    }
    Ok(())
}

/// Marks those of the user's live games, in any channel, that have been given away.
pub async fn mark(cx: &Context, is_given_away: impl Fn(&Game) -> bool) {
    let edit = |game: &mut Game| {
        game.mark_assisted();
        Ok(())
    };
    let marking = async {
        for game in guard::own_games(cx, |game| !game.is_assisted() && is_given_away(game)).await? {
            cx.app.games.change(&*cx.app.games.update(game).await, edit).await?;
        }
        Ok::<_, Error>(())
    };
    if let Err(error) = marking.await {
        tracing::warn!(%error, "a question could not be checked against the asker's games");
    }
}
