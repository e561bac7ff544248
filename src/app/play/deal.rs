//! Finding starts for live games, and checking that the bot could play one perfectly to the end.

use crate::{
    app::{App, prelude::*},
    engine::{Budget, Position, Rules, SolveError, Tables},
    game::{self, Drawn, MOST_HEAPS, UserId, Wanted},
};

/// Enough to see that most positions with no move have none, however large they are.
const GLANCE_STEPS: u64 = 5_000_000;

/// Starts that none of `players` has had lately. The work is charged to the first of them.
pub async fn draw<const N: usize>(
    app: &App,
    locale: Locale,
    rules: &Rules,
    wanted: Wanted,
    players: &[UserId],
) -> Result<Drawn<N>> {
    let (asked, recent, seed) = (rules.clone(), app.store.recent_starts(players).await?, fastrand::u64(..));
    let payer = players.first().copied().unwrap_or(UserId(0));
    let drawing = app.solver.run(payer, Purpose::NewGame, Some(rules), move |tables: &mut Tables, budget: &Budget| {
        let drawn = game::draw_starts::<N>(&asked, wanted, &recent, seed, tables, budget)?;
        let drawn = drawn.ok_or_else(|| refusal!(locale, "setup-no-start"))?;
        drawn.starts.iter().try_for_each(|start| check_playable(locale, start, tables, budget)).map(|()| drawn)
    });
    drawing.await.map_err(|error| too_large(locale, error))
}

pub fn check_playable(locale: Locale, start: &Position, tables: &mut Tables, budget: &Budget) -> Result<()> {
    let heaps = start.heaps();
    if heaps.len() > MOST_HEAPS {
        return Err(refusal!(locale, "setup-too-many-heaps", limit = MOST_HEAPS, heaps = heaps.len()));
    }
    // Looking for a first move can take as long as solving, which can at least say what size would work.
    if !matches!(start.ending_within(&budget.slice(GLANCE_STEPS)), Ok(Some(_))) {
        tables.prepare_play(start, budget)?;
    }
    match start.ending_within(budget)? {
        Some(_) => Err(refusal!(locale, "setup-no-move", heaps = describe::spaced(heaps))),
        None => Ok(()),
    }
}

/// Words a budget that ran out as a reason not to begin.
pub fn too_large(locale: Locale, error: Error) -> Error {
    let Error::Solve(SolveError::Unknown(unknown)) = &error else { return error };
    refusal!(locale, "setup-too-large", detail = describe::unknown(locale, unknown))
}
