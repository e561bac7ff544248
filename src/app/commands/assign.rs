//! `/assign`: one position for a class to win against perfect play.

use crate::{
    app::{
        events,
        options::SHORTEST_TIME,
        play::{assistance, deal, setup::Start},
        prelude::*,
    },
    engine::Player,
    game::{Assignment, DAY, EventKind, Wanted},
};

const DUE: Opt<String> = Opt::text("due", Kind::Text, "option-assign-due");

pub const COMMAND: Command = command!("assign", [START, RULES, MISERE, DUE], run);

async fn run(cx: &Context) -> Result<Reply> {
    events::venue(cx)?;
    let locale = cx.locale;
    let due = cx.request.options.duration(&DUE, SHORTEST_TIME..=30 * DAY, locale)?.unwrap_or(DAY);
    let start = match Start::from_options(cx).await? {
        Start::Any(rules) => {
            deal::draw::<1>(&cx.app, locale, &rules, Wanted::Win, &[cx.user()]).await?.starts[0].clone()
        }
        Start::Given(start) | Start::Repeated(start) => {
            // Whether it is accepted is a verdict.
            assistance::admit_question(cx, &start).await?;
            start
        }
        Start::Resumed(history) => history.position().clone(),
    };
    let asked = start.clone();
    let checking = cx.compute(Purpose::NewGame, Some(start.rules()), move |tables, budget| {
        deal::check_playable(locale, &asked, tables, budget)?;
        Ok(tables.winner(&asked, budget)?)
    });
    if checking.await.map_err(|error| deal::too_large(locale, error))? == Player::Second {
        return Err(refusal!(locale, "assignment-lost-start", heaps = describe::spaced(start.heaps())));
    }
    let assignment = Assignment { start, is_guarded: cx.request.is_from_manager(), pupils: Vec::new() };
    events::open(cx, EventKind::Assignment(assignment), due).await
}
