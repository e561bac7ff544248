//! An assignment as a message. It shows neither the heaps nor who has failed.

use crate::{
    app::{
        games::{EventAction, lines, names::side_name},
        prelude::*,
    },
    game::{Assignment, Event, Side},
    text::markup,
};

pub fn message(locale: Locale, event: &Event, assignment: &Assignment) -> Message {
    let (rules, host) = (assignment.start.rules(), side_name(locale, event.host.map_or(Side::Forgotten, Side::Person)));
    let mut text = vec![
        tr!(locale, "assignment-title", game = describe::name(locale, rules), host = host),
        lines::rules(locale, rules),
        if event.is_open {
            tr!(locale, "assignment-task", due = markup::countdown(event.deadline))
        } else {
            tr!(locale, "assignment-closed")
        },
        tr!(locale, "assignment-count", won = assignment.winners(), tried = assignment.pupils.len()),
    ];
    text.extend(event.guarded().map(|_| format!("-# {}", tr!(locale, "assignment-guarded"))));
    let button = |action: EventAction, label| action.button(event.id, locale, label);
    let buttons = [
        event.is_open.then(|| button(EventAction::Try, "assignment-button-try").style(Style::Primary)),
        event.host.map(|_| button(EventAction::Roster, "assignment-button-roster")),
    ];
    // On a row of its own, where a thumb that is meant for Roster does not land.
    let close = event.is_open.then(|| button(EventAction::Close, "assignment-button-close").style(Style::Danger));
    Message::new(text.join("\n")).buttons(buttons.into_iter().flatten()).buttons(close)
}
