//! The review of a finished game.

use super::{guard, show};
use crate::{
    app::{
        fit,
        games::{
            GameAction, GameHandle, MoveOf, lines,
            names::{count_target, move_name, position_name, side_name},
        },
        prelude::*,
    },
    game::{self, Game, Review, Seat, Slip},
};

/// A game whose whole list of moves is longer than this is shown by its slips alone.
const LONGEST_TEXT: usize = fit::CONTENT - 200;

/// Reviews a game, or game `number` of a match.
pub async fn run(cx: &Context, handle: &GameHandle, number: usize) -> Result<Reply> {
    cx.defer_as(Deferral::Private);
    let whole = show::stored(cx, handle).await?;
    if whole.winner().is_none() {
        return Err(refusal!(cx.locale, "review-not-over"));
    }
    let game = whole.first_game().filter(|_| number == 1).unwrap_or_else(|| whole.clone());
    guard::check_position(cx, game.history().start()).await?;
    let (history, rules) = (game.history().clone(), Some(game.position().rules()));
    let review =
        cx.compute(Purpose::Question, rules, move |tables, budget| Ok(game::review(&history, tables, budget)?)).await?;

    let mut text = wording(cx.locale, &game, &review, true);
    if fit::length(&text) > LONGEST_TEXT {
        text = wording(cx.locale, &game, &review, false);
    }
    let mut buttons = Vec::new();
    let is_own = |slip: &&Slip| game.seat_of(cx.user()) == Ok(Seat::after(slip.number - 1));
    if let Some(slip) = review.slips.iter().rfind(is_own).or(review.slips.last()) {
        let (id, retry) =
            (PositionId::new(cx, &slip.before).await?, tr!(cx.locale, "review-button-retry", number = slip.number));
        buttons.push(id.explain_button(tr!(cx.locale, "review-button-explain", number = slip.number)));
        // A position alone outlives its game, but knows neither a level nor what is being counted to.
        buttons.extend(if game.level().is_none() && count_target(&game).is_none() {
            id.play_button(&slip.before, retry)
        } else {
            Some(GameAction::Retry(MoveOf { game: number, number: slip.number }).on(&whole).button(retry))
        });
    }
    if whole.is_match() {
        text = format!("{}\n{text}", tr!(cx.locale, "review-of-match", number = number));
        let second = GameAction::ReviewSecond.button(&whole, cx.locale, "review-button-second").style(Style::Primary);
        buttons.extend((number == 1).then_some(second));
    } else if review.slips.is_empty()
        && game.winner() == Some(review.favoured)
        && game.terms.occasion.is_none()
        && game.history().base().0 == 0
    {
        text = format!("{text}\n{}", tr!(cx.locale, "review-swap"));
    }
    Ok(Message::new(text).private(true).buttons(buttons).into())
}

fn wording(locale: Locale, game: &Game, review: &Review, every_move: bool) -> String {
    let history = game.history();
    let (skipped, base) = history.base();
    let who = |seat| side_name(locale, game.side(seat));
    let opening = if skipped == 0 { "review-start" } else { "review-start-later" };
    let mut lines = vec![
        tr!(locale, "review-title", game = describe::name(locale, history.start().rules()), slips = review.slips.len()),
        tr!(
            locale,
            opening,
            heaps = position_name(locale, game, base),
            player = who(review.favoured),
            skipped = skipped
        ),
    ];
    let mut slips = review.slips.iter().peekable();
    for (number, played) in (skipped + 1..).zip(history.moves()) {
        let line = lines::numbered_move(locale, game, number, played);
        if let Some(slip) = slips.next_if(|slip| slip.number == number) {
            let (heaps, better) = (position_name(locale, game, &slip.before), move_name(locale, game, &slip.better));
            lines.push(tr!(locale, "review-slip", line = line, heaps = heaps, better = better));
        } else if every_move {
            lines.push(line);
        }
    }
    if let Some(winning) = &review.unplayed_win {
        let played = move_name(locale, game, winning);
        lines.push(tr!(locale, "review-unplayed-win", player = who(history.to_move()), played = played));
    }
    lines.join("\n")
}
