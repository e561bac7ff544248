//! A challenge as a message.

use super::{GameAction, lines, names::side_name};
use crate::{
    app::{Message, Style},
    game::{Game, Seat, Side},
    text::{Locale, describe, markup, tr},
};

pub fn message(locale: Locale, game: &Game) -> Message {
    let (host, guest) = (side_name(locale, game.host()), side_name(locale, game.guest()));
    let is_open = game.guest() == Side::Open;
    let id = match (is_open, game.terms.rematch_of) {
        (true, _) => "challenge-open",
        (false, None) => "challenge-direct",
        (false, Some(_)) => "challenge-rematch",
    };
    let rules = game.position().rules();
    let opener = if game.is_match() {
        tr!(locale, "challenge-match")
    } else if game.terms.random_opener {
        tr!(locale, "challenge-opener-random")
    } else {
        tr!(locale, "challenge-opener", player = side_name(locale, game.side(Seat::Opener)))
    };
    let lines = [
        tr!(
            locale,
            id,
            host = host,
            guest = guest,
            game = describe::name(locale, rules),
            status = lines::status(locale, game)
        ),
        lines::rules(locale, rules),
        // A start that could be studied before accepting would not be a fair one to rate.
        if game.is_rated() { tr!(locale, "challenge-hidden-start") } else { lines::heaps(locale, game) },
        tr!(locale, "challenge-terms", opener = opener, deadline = markup::countdown(game.deadline)),
    ];
    Message::new(lines.join("\n")).buttons([
        GameAction::Accept.button(game, locale, "game-button-accept").style(Style::Success),
        GameAction::CallOff.button(game, locale, if is_open { "game-button-withdraw" } else { "game-button-decline" }),
    ])
}
