//! Explanations in words, a step to a page. "You" is the player to move.

mod columns;
mod play;
mod sums;
#[cfg(test)]
mod tests;

use super::{Locale, describe, diagram, page::Page, tr};
use crate::engine::{
    Basis, Move, Player, Position,
    explain::{Explanation, Step},
    lesson::{Lesson, Paragraph},
};

/// The length that a page is written to stay within. With its title and number, it fits a message.
const PAGE_LIMIT: usize = 1900;

/// The verdict, and then a page for each step.
pub fn pages(locale: Locale, position: &Position, explanation: &Explanation) -> Vec<Page> {
    let writer = Writer { locale, position };
    let steps = explanation.steps.iter().map(|step| writer.step(step, explanation));
    std::iter::once(writer.verdict(explanation)).chain(steps).collect()
}

/// A line for the game, and one for the heaps.
pub fn setting(locale: Locale, position: &Position) -> [String; 2] {
    [
        tr!(locale, "explain-game", name = describe::name(locale, position.rules())),
        tr!(locale, "explain-heaps", heaps = describe::heaps(locale, position.heaps())),
    ]
}

/// `take 2 from heap 1 (3 → 1)`, with what is left where that is short enough to show.
pub fn move_and_rest(locale: Locale, played: &Move, leaves: Option<&[u64]>) -> String {
    let played = describe::move_text(locale, played);
    match leaves {
        Some(heaps @ [_, _, ..]) => {
            tr!(locale, "explain-move-leaving", played = played, heaps = describe::heaps(locale, heaps))
        }
        _ => played,
    }
}

struct Writer<'a> {
    locale: Locale,
    position: &'a Position,
}

impl Writer<'_> {
    fn verdict(&self, explanation: &Explanation) -> Page {
        let (locale, rules) = (self.locale, self.position.rules());
        let mut page = Page::new(tr!(locale, "explain-verdict-title"));
        page.lines(setting(locale, self.position));
        page.lines([describe::legal_moves(locale, rules), describe::goal(locale, rules)]);
        match &explanation.verdict {
            Ok(solution) => {
                let advice = match (solution.winning_moves.first(), solution.winner) {
                    _ if explanation.steps == [Step::Over] => None,
                    (Some(played), _) => Some(tr!(locale, "explain-you-win", played = self.played(played))),
                    (None, _) => Some(tr!(locale, "explain-you-lose")),
                };
                let ongoing = advice.is_some();
                page.lines(std::iter::once(describe::winner(locale, solution.winner)).chain(advice));
                if ongoing {
                    page.say(tr!(locale, "explain-won-and-lost"));
                    page.say(describe::basis(locale, &solution.basis));
                }
            }
            Err(unknown) => page.say(describe::unknown(locale, unknown)),
        }
        page.lines(describe::namesake(locale, rules));
        page
    }

    fn step(&self, step: &Step, explanation: &Explanation) -> Page {
        let won = explanation.verdict.as_ref().is_ok_and(|solution| solution.winner == Player::First);
        match step {
            Step::Over => self.over(won),
            Step::Remark(title, text) => self.add(Page::new(tr!(self.locale, title)), text),
            Step::Test { test, is_lost, closing } => {
                let mut page = self.add(Page::new(tr!(self.locale, "explain-test-title")), test);
                let by_moves = || self.either(won, "explain-some-move-wins", "explain-all-moves-lose");
                page.say(is_lost.map_or_else(by_moves, |is_lost| self.conclusion(is_lost)));
                page.lines(closing.iter().map(|words| self.locale.say(words)));
                page
            }
            Step::Landing { played, lesson } => self.landing(played, lesson.as_ref()),
            Step::Mirror => self.mirror(),
            Step::Values { rules, heap, values } => self.values(rules, *heap, values),
            Step::Mex(worked) => self.mex(worked),
            Step::Period { period, of, proof } => self.period(*period, *of, *proof),
            Step::Lookup { heaps, hidden } => self.lookup(heaps, *hidden, won),
            Step::Columns { of, columns } => self.columns(*of, columns),
            Step::Balance(of) => self.balance(*of, won),
            Step::Ferguson { of, tally } => self.ferguson(*of, *tally),
            Step::Evening { of, change, raising } => self.evening(*of, change, raising.as_ref()),
            Step::Outcomes { lost } => self.outcomes(lost),
            Step::Outcome { size, lost, same_as, options } => self.outcome(*size, *lost, *same_as, options.as_deref()),
            Step::Search { moves, complete } => self.search(moves, *complete, won),
            Step::Line { moves, finished } => self.line(moves, *finished, won),
            Step::Departure { normal_winner, normal_move } => {
                let searched = explanation.verdict.as_ref().is_ok_and(|solution| solution.basis == Basis::Search);
                self.departure(*normal_winner == Player::First, won, normal_move.as_ref(), searched)
            }
            Step::Replies { after, tries, complete } => self.replies(after.as_ref(), tries, *complete),
        }
    }

    fn add(&self, mut page: Page, paragraphs: &[Paragraph]) -> Page {
        for paragraph in paragraphs {
            match paragraph {
                Paragraph::Text(words) => page.say(self.locale.say(words)),
                Paragraph::Binary(columns) => self.add_columns(&mut page, columns),
                Paragraph::Machine(machine) => diagram::show(self.locale, &mut page, machine),
            }
        }
        page
    }

    fn landing(&self, played: &Move, lesson: Option<&Lesson>) -> Page {
        let mut page =
            self.page("explain-move-title", tr!(self.locale, "explain-the-move", played = self.played(played)));
        if let Some(lesson) = lesson {
            page.say(tr!(self.locale, "explain-landing-check"));
            page = self.add(page, &lesson.test);
        }
        page.say(tr!(self.locale, "explain-landing"));
        page
    }

    fn played(&self, played: &Move) -> String {
        describe::move_text(self.locale, played)
    }

    /// A page that opens with a paragraph.
    fn page(&self, title: &str, opening: String) -> Page {
        let mut page = Page::new(tr!(self.locale, title));
        page.say(opening);
        page
    }

    fn either(&self, condition: bool, yes: &str, no: &str) -> String {
        tr!(self.locale, if condition { yes } else { no })
    }

    fn conclusion(&self, lost: bool) -> String {
        self.either(lost, "explain-so-lost", "explain-so-won")
    }
}

/// A truth value as a message selects on it.
fn yes_no(condition: bool) -> &'static str {
    if condition { "yes" } else { "no" }
}
