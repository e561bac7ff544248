//! A tournament as a message: who has joined, and then how they stand.

use crate::{
    app::{
        fit,
        games::{
            EventAction, lines,
            names::{NAME_LENGTH, side_name},
        },
        prelude::*,
    },
    game::{Entrant, Event, MOST_ENTRANTS, Side, Standing, Tournament},
    text::{markup, page::join},
};

pub fn message(locale: Locale, event: &Event, tournament: &Tournament) -> Message {
    let host = side_name(locale, event.host.map_or(Side::Forgotten, Side::Person));
    let (game, clock) = (describe::name(locale, &tournament.rules), lines::clock(locale, tournament.clock));
    let title = tr!(locale, "tournament-title", game = game, host = host, clock = clock);
    let text = |with_rules: bool, name_length| {
        let rules = with_rules.then(|| lines::rules(locale, &tournament.rules));
        let state = state(locale, event, tournament, name_length);
        join([title.clone()].into_iter().chain(rules).chain(state), "\n")
    };
    // A full field fits only with short names, and each board repeats the rules.
    let layouts = [(true, NAME_LENGTH), (true, 20), (false, 20), (false, 14), (false, 10), (false, 7)];
    let fitting =
        layouts.into_iter().map(|(rules, length)| text(rules, length)).find(|text| fit::length(text) <= fit::CONTENT);
    Message::new(fitting.unwrap_or_else(|| text(false, 5))).buttons(buttons(locale, event, tournament))
}

fn name(locale: Locale, entrant: &Entrant, length: usize) -> String {
    if entrant.user.is_some() { markup::name(&entrant.name, length) } else { side_name(locale, Side::Forgotten) }
}

fn points(line: &Standing) -> f64 {
    f64::from(line.half_points) / 2.0
}

fn state(locale: Locale, event: &Event, tournament: &Tournament, name_length: usize) -> Vec<String> {
    let entrants = &tournament.entrants;
    let heading = match (tournament.length.filter(|_| tournament.has_started()), event.is_open) {
        (None, false) => return vec![tr!(locale, "tournament-cancelled")],
        (None, true) => {
            let names = join(entrants.iter().map(|entrant| name(locale, entrant, name_length)), ", ");
            let format = tr!(locale, "tournament-format", rounds = tournament.length.unwrap_or(0));
            return vec![
                format,
                tr!(locale, "tournament-joined", count = entrants.len(), limit = MOST_ENTRANTS, names = names),
            ];
        }
        (Some(rounds), true) => {
            let left = tournament.rounds.last().map_or(0, |round| round.unfinished().count());
            tr!(locale, "tournament-in-round", round = tournament.rounds.len().max(1), rounds = rounds, left = left)
        }
        (Some(_), false) => winner(locale, tournament, name_length),
    };
    let line = |line: &Standing| {
        let mark = if line.entrant.is_dropped { " ✕" } else { "" };
        markup::ranked(
            Some(line.place),
            &format!("{} · {}{mark}", name(locale, line.entrant, name_length), points(line)),
        )
    };
    let legend =
        entrants.iter().any(|entrant| entrant.is_dropped).then(|| format!("-# {}", tr!(locale, "tournament-legend")));
    [heading].into_iter().chain(tournament.standings().iter().map(line)).chain(legend).collect()
}

/// Who won. A tie on points goes to whoever met the stronger field, and otherwise stands.
pub fn winner(locale: Locale, tournament: &Tournament, name_length: usize) -> String {
    /// A larger tie is not spelt out.
    const NAMED: usize = 4;
    let standings = tournament.standings();
    let Some(top) = standings.first() else { return String::new() };
    let leaders: Vec<_> = standings.iter().filter(|line| line.place == 1).collect();
    let winners: Vec<_> = leaders.iter().filter(|line| line.opposition == top.opposition).collect();
    let names = winners.iter().take(NAMED).map(|line| name(locale, line.entrant, name_length));
    let names = join(names.chain((winners.len() > NAMED).then(|| "…".to_owned())), ", ");
    let id = match (leaders.len(), winners.len()) {
        (1, _) => "tournament-won",
        (_, 1) => "tournament-won-on-tie-break",
        _ => "tournament-shared",
    };
    tr!(locale, id, names = names, points = points(top).to_string(), rounds = tournament.rounds.len())
}

fn buttons(locale: Locale, event: &Event, tournament: &Tournament) -> Vec<Button> {
    let button = |action: EventAction, label| action.button(event.id, locale, label);
    let leave = button(EventAction::Leave, "tournament-button-leave");
    if !event.is_open {
        Vec::new()
    } else if tournament.has_started() {
        let can_return = tournament.entrants.iter().any(|entrant| entrant.is_dropped && entrant.user.is_some());
        let own = button(EventAction::OwnGame, "tournament-button-game").style(Style::Primary);
        let back = can_return.then(|| button(EventAction::Join, "tournament-button-return"));
        let end = (tournament.length > Some(tournament.rounds.len()))
            .then(|| button(EventAction::LastRound, "tournament-button-last"));
        [own, leave].into_iter().chain(back).chain(end).collect()
    } else {
        let join = button(EventAction::Join, "tournament-button-join").style(Style::Success);
        let start = button(EventAction::Start, "tournament-button-start").style(Style::Primary);
        vec![join, start, leave, button(EventAction::Close, "tournament-button-cancel")]
    }
}
