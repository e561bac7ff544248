//! `/puzzle`: find the winning move. Anyone may answer, and each answer is judged in private.

mod answer;
mod pose;

use std::{fmt, str::FromStr};

use self::pose::{COUNTED_MOVES, Difficulty, Puzzle};
use super::{
    Button, Context, Control, Deferral, Embed, Error, File, Menu, Message, Reply, Style, Subject, UnknownControl, play,
    refusal,
};
use crate::{
    engine::Rules,
    render,
    text::{describe, explain, page::Page, tr},
};

const BOARD: &str = "puzzle.png";
const MENU_MOVES: usize = 25;
const PAGE_LIMIT: usize = 2000;
const DAY_SECONDS: u64 = 24 * 60 * 60;

/// A control of a puzzle: `puzzle:ACTION:KIND:SUBJECT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    action: Action,
    kind: Kind,
    subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    /// The menu of moves.
    Pick,
    /// Opens the form, for moves that are too many for a menu.
    Form,
    Submit,
    Reveal,
    /// Poses another puzzle in the subject's rules.
    Another,
}

const ACTIONS: [(Action, &str); 5] = [
    (Action::Pick, "pick"),
    (Action::Form, "form"),
    (Action::Submit, "submit"),
    (Action::Reveal, "reveal"),
    (Action::Another, "another"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Practice(Difficulty),
    /// The day counts from the start of 1970 in UTC.
    Daily(u64),
}

pub(super) async fn run(cx: &Context) -> Result<Reply, Error> {
    let options = cx.options();
    if !options.is_set("daily") {
        let difficulty = options.text("difficulty").and_then(Difficulty::from_name).unwrap_or_default();
        return practice(cx, options.rules()?, difficulty).await;
    }
    if options.text("rules").or(options.text("difficulty")).is_some() {
        return Err(refusal!(cx.locale, "puzzle-daily-fixed"));
    }
    let day = today();
    let puzzle = cx.offload(move || pose::daily(day)).await?;
    show(cx, &puzzle.ok_or_else(|| Error::Fault(format!("day {day} has no puzzle")))?, Kind::Daily(day)).await
}

/// A button that poses a puzzle in the rules of `subject`.
pub(super) fn button(subject: Subject, label: String) -> Button {
    Button::new(Ticket { action: Action::Another, kind: Kind::Practice(Difficulty::default()), subject }, label)
}

fn today() -> u64 {
    play::now() / 1000 / DAY_SECONDS
}

async fn practice(cx: &Context, rules: Rules, difficulty: Difficulty) -> Result<Reply, Error> {
    let (asked, seed) = (rules.clone(), fastrand::u64(..));
    let puzzle = cx.compute(&rules, move |tables, budget| pose::pose(&asked, difficulty, seed, tables, budget)).await?;
    let none = || refusal!(cx.locale, "puzzle-none", name = describe::name(cx.locale, &rules));
    show(cx, &puzzle.ok_or_else(none)?, Kind::Practice(difficulty)).await
}

async fn show(cx: &Context, puzzle: &Puzzle, kind: Kind) -> Result<Reply, Error> {
    let (locale, position) = (cx.locale, &puzzle.position);
    let rules = position.rules();
    let difficulty = tr!(locale, &format!("choice-{}", puzzle.difficulty.name()));
    let title = if matches!(kind, Kind::Daily(_)) { "puzzle-daily-title" } else { "puzzle-title" };
    let mut page = Page::new(tr!(locale, title, difficulty = difficulty));
    page.lines(explain::setting(locale, position));
    page.lines([describe::legal_moves(locale, rules), describe::goal(locale, rules)]);
    page.say(if puzzle.legal > COUNTED_MOVES {
        tr!(locale, "puzzle-task-wide", winning = puzzle.winning, legal = COUNTED_MOVES)
    } else {
        tr!(locale, "puzzle-task", winning = puzzle.winning, legal = puzzle.legal)
    });
    if let Kind::Daily(day) = kind {
        page.say(tr!(locale, "puzzle-daily-terms", ends = timestamp(day + 1)));
    }

    let mut embed = Embed { description: page.markdown(PAGE_LIMIT), title: page.title, ..Embed::default() };
    let mut message = Message::default().private(cx.wants_private());
    if cx.can_attach() {
        let alt = render::board_alt(locale, position, position, None);
        message = message.file(File::picture(BOARD, render::board(position, position, None), alt));
        embed.image = Some(BOARD.to_owned());
    }
    let subject = Subject::new(cx, position).await?;
    let ticket = |action| Ticket { action, kind, subject: subject.clone() };
    let reveal = Button::new(ticket(Action::Reveal), tr!(locale, "puzzle-reveal"));
    let message = if puzzle.legal <= MENU_MOVES {
        let choices = play::move_choices(locale, position.moves(MENU_MOVES).iter());
        message.menu(Menu::new(ticket(Action::Pick), tr!(locale, "puzzle-pick"), choices)).buttons([reveal])
    } else {
        message.buttons([Button::new(ticket(Action::Form), tr!(locale, "puzzle-answer")).style(Style::Primary), reveal])
    };
    Ok(message.embed(embed).into())
}

/// The start of a day, which Discord shows in each reader's own time zone.
fn timestamp(day: u64) -> String {
    format!("<t:{}:f>", day.saturating_mul(DAY_SECONDS))
}

impl Ticket {
    pub(super) fn begins(&self) -> bool {
        self.action == Action::Another
    }

    pub(super) async fn run(self, cx: &Context) -> Result<Reply, Error> {
        let position = self.subject.position(cx).await?;
        if self.action != Action::Form {
            cx.defer_as(Deferral::Private);
        }
        match self.action {
            Action::Form => Ok(answer::form(cx.locale, self.with(Action::Submit), &position)),
            Action::Pick => self.judge(cx, &position, Some(answer::picked(cx, &position)?)).await,
            Action::Submit => self.judge(cx, &position, Some(answer::typed(cx, &position)?)).await,
            Action::Reveal => self.judge(cx, &position, None).await,
            Action::Another => {
                let difficulty =
                    if let Kind::Practice(difficulty) = self.kind { difficulty } else { Difficulty::default() };
                practice(cx, position.rules().clone(), difficulty).await
            }
        }
    }

    fn with(&self, action: Action) -> Self {
        Self { action, ..self.clone() }
    }
}

impl From<Ticket> for Control {
    fn from(ticket: Ticket) -> Self {
        Self::Puzzle(ticket)
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let action = ACTIONS[self.action as usize].1;
        match self.kind {
            Kind::Practice(difficulty) => write!(f, "{action}:{}:{}", difficulty.name(), self.subject),
            Kind::Daily(day) => write!(f, "{action}:{day}:{}", self.subject),
        }
    }
}

impl FromStr for Ticket {
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [action, kind, subject] = text.splitn(3, ':').collect::<Vec<_>>()[..] else { return Err(UnknownControl) };
        let &(action, _) = ACTIONS.iter().find(|&&(_, name)| name == action).ok_or(UnknownControl)?;
        let kind = Difficulty::from_name(kind)
            .map_or_else(|| kind.parse().map(Kind::Daily), |level| Ok(Kind::Practice(level)))?;
        Ok(Self { action, kind, subject: subject.parse()? })
    }
}
