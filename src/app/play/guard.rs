//! Refusing questions that would spoil a rated game, a tournament's game or an assignment.

use std::sync::Arc;

use crate::{
    app::{games::clock, prelude::*},
    engine::{Budget, Position, Rules, judge::Judge},
    game::{EventId, Game, Millis, is_about},
    store::Errand,
    text::markup,
};

/// More heaps than any game has.
const HEAPS_COMPARED: usize = 1000;

#[derive(Clone)]
struct Guarded {
    start: Position,
    now: Position,
    /// With when it is due. `None` for a game of the asker's own.
    assignment: Option<(EventId, Millis)>,
}

/// The user's live games, in any channel, that are `wanted`.
pub async fn own_games(cx: &Context, wanted: impl Fn(&Game) -> bool) -> Result<Vec<Game>> {
    let Some(handles) = cx.app.games.of_player(cx.user()) else {
        return Ok(cx.app.store.open_games_of(cx.user()).await?.into_iter().filter(wanted).collect());
    };
    let mut games = Vec::new();
    for handle in handles {
        games.extend(handle.game_if(&wanted).await);
    }
    Ok(games)
}

async fn guarded(cx: &Context) -> Result<Vec<Guarded>> {
    let own =
        |game: Game| Guarded { start: game.history().start().clone(), now: game.position().clone(), assignment: None };
    let mut guarded: Vec<_> = own_games(cx, Game::is_guarded).await?.into_iter().map(own).collect();
    if let Some(guild) = cx.request.guild {
        for guard in cx.app.store.guards(guild).await?.iter() {
            if guard.setter != cx.user() && clock::now() < guard.due {
                let (start, assignment) = (guard.start.clone(), Some((guard.event, guard.due)));
                guarded.push(Guarded { now: start.clone(), start, assignment });
            }
        }
    }
    Ok(guarded)
}

fn find<'a>(guarded: &'a [Guarded], rules: &Rules, heaps: Option<&[u64]>, budget: &Budget) -> Option<&'a Guarded> {
    guarded.iter().find(|game| is_about(rules, heaps, [&game.start, &game.now], budget))
}

/// Refuses if `search` finds that the question is about any of the games that it is given.
async fn refuse_if(
    cx: &Context,
    purpose: Purpose,
    search: impl Fn(&[Guarded], &Budget) -> Option<Guarded> + Send + Sync + 'static,
) -> Result<()> {
    // Questions need no store, so one that is away must not stop them.
    let guarded = guarded(cx).await.inspect_err(|error| tracing::warn!(%error, "a question went unguarded"));
    let Some(guarded) = guarded.ok().filter(|guarded| !guarded.is_empty()) else { return Ok(()) };
    let Some(found) = cx.compute(purpose, None, move |_, budget| Ok(search(&guarded, budget))).await? else {
        return Ok(());
    };
    let game = describe::name(cx.locale, found.start.rules());
    let Some((event, due)) = found.assignment else { return Err(refusal!(cx.locale, "guard-own-game", game = game)) };
    // A manager may want to close it, which takes its card. If that was deleted, this brings it back.
    if cx.request.is_from_manager()
        && let Some(event) = cx.app.store.event(event).await?
    {
        cx.app.store.add_errand(Errand::Card(event.id), (&event).into(), None).await?;
    }
    Err(refusal!(cx.locale, "guard-assignment", game = game, due = markup::countdown(due)))
}

async fn check(cx: &Context, rules: &Rules, heaps: Option<Vec<u64>>) -> Result<()> {
    let rules = rules.clone();
    refuse_if(cx, Purpose::Move, move |guarded, budget| find(guarded, &rules, heaps.as_deref(), budget).cloned()).await
}

/// Every reply that tells how to play some rules passes here, or through [`check_position`].
pub async fn check_rules(cx: &Context, rules: &Rules) -> Result<()> {
    check(cx, rules, None).await
}

pub async fn check_position(cx: &Context, asked: &Position) -> Result<()> {
    let filled = asked.heaps().iter().copied().filter(|&heap| heap > 0).take(HEAPS_COMPARED);
    check(cx, asked.rules(), Some(filled.collect())).await
}

/// Each case may have rules of its own.
pub async fn check_judge_input(cx: &Context, judge: &Arc<Judge>, input: &Arc<[u8]>) -> Result<()> {
    let (judge, input) = (Arc::clone(judge), Arc::clone(input));
    let search = move |guarded: &[Guarded], budget: &Budget| {
        let (mut found, mut cleared) = (None, None);
        let visit = |asked: Position| {
            // Most cases share their rules, which are looked at again only for heaps that may be a game's own.
            let may_be_own = guarded.iter().any(|game| total(&game.now) == total(&asked));
            if found.is_none() && (may_be_own || cleared.as_ref() != Some(asked.rules())) {
                found = find(guarded, asked.rules(), Some(asked.heaps()), budget).cloned();
                cleared = Some(asked.rules().clone());
            }
        };
        judge.for_each_position(&input, visit).ok();
        found
    };
    refuse_if(cx, Purpose::Question, search).await
}

fn total(position: &Position) -> u128 {
    position.heaps().iter().copied().map(u128::from).sum()
}
