//! A puzzle as a message, and the ids of its controls.

use super::{
    fit,
    games::pad,
    pages,
    prelude::*,
    puzzles::{COUNTED_MOVES, DAY_SECONDS, Difficulty, Puzzle},
    reply::MENU_LENGTH,
};
use crate::{
    render,
    text::{explain, page::Page},
};

/// Leaves room for what the daily post adds.
const LONGEST_TEXT: usize = fit::CONTENT - 700;

id! { pub struct PuzzleControl = "puzzle" { action: Action, series: Series, position: PositionId } }

id! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Action {
        /// The menu of moves.
        Pick = "pick",
        /// Opens the form, for moves that are too many for a menu.
        Form = "form",
        Submit = "submit",
        Reveal = "reveal",
        /// Poses another puzzle in the same rules.
        Another = "another",
        /// Tells the channel that the daily puzzle was solved, but not how.
        Share = "share",
    }
}

id! {
    #[derive(Clone, Copy)]
    pub enum Series { Practice(difficulty: Difficulty) = "", Daily(day: u64) = "" }
}

pub fn message(locale: Locale, puzzle: &Puzzle, series: Series, id: &PositionId, with_picture: bool) -> Message {
    let (position, rules) = (&puzzle.position, puzzle.position.rules());
    let difficulty = tr!(locale, &format!("choice-{}", puzzle.difficulty.write()));
    let title = if matches!(series, Series::Daily(_)) { "puzzle-daily-title" } else { "puzzle-title" };
    let mut page = Page::new(tr!(locale, title, difficulty = difficulty));
    page.lines(explain::setting(locale, position));
    page.lines([describe::legal_moves(locale, rules), describe::goal(locale, rules)]);
    page.say(if puzzle.legal.len() > COUNTED_MOVES {
        tr!(locale, "puzzle-task-wide", winning = puzzle.winning, legal = COUNTED_MOVES)
    } else {
        tr!(locale, "puzzle-task", winning = puzzle.winning, legal = puzzle.legal.len())
    });
    if let Series::Daily(day) = series {
        // Discord shows it in each reader's own time zone.
        page.say(tr!(locale, "puzzle-daily-terms", ends = format!("<t:{}:f>", (day + 1) * DAY_SECONDS)));
    }

    let mut message = pages::titled(&page.title, &page.abridged(LONGEST_TEXT), "");
    if with_picture {
        let alt = render::board_alt(locale, position, position, None);
        message = message.file(File::picture("puzzle.png", render::board(position, position, None), alt));
    }
    let control = |action| PuzzleControl { action, series, position: id.clone() };
    let reveal = control(Action::Reveal).button(tr!(locale, "puzzle-reveal"));
    if puzzle.legal.len() <= MENU_LENGTH && pad::fit_ids(puzzle.legal.iter()) {
        let choices = pad::choices(locale, puzzle.legal.iter());
        message.menu(Menu::new(control(Action::Pick).id(), tr!(locale, "puzzle-pick"), choices)).buttons([reveal])
    } else {
        message.buttons([control(Action::Form).button(tr!(locale, "puzzle-answer")).style(Style::Primary), reveal])
    }
}
