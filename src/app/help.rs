//! `/help`: examples that run, the commands, the rule language, and a tour of five lessons.

use std::{fmt, str::FromStr};

use super::{
    Button, COMMANDS, Context, Control, Deferral, Embed, Error, Message, Reply, Style, Subject, UnknownControl, ask,
    play, puzzle, table,
};
use crate::{
    engine::{Position, Rules},
    game::Level,
    text::{Locale, page::join, tr},
};

/// What a button of the guide does. Stops of the tour count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Home,
    Commands,
    Rules,
    Example(Example),
    Tour(usize),
    /// Starts the game of a stop.
    Practice(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Solve,
    Play,
    Table,
}

/// Each example, its name in an id, and the command that it stands for.
const EXAMPLES: [(Example, &str, &str); 3] = [
    (Example::Solve, "solve", "/solve heaps:3 4 5"),
    (Example::Play, "play", "/play heaps:10 rules:take 1..3"),
    (Example::Table, "table", "/table rules:take 1,3,4 to:27"),
];

/// A page of the tour, with a game that its reader can win.
struct Stop {
    title: &'static str,
    text: &'static str,
    heaps: &'static str,
    rules: &'static str,
    level: Level,
}

const fn lesson(title: &'static str, text: &'static str, heaps: &'static str, rules: &'static str) -> Stop {
    Stop { title, text, heaps, rules, level: Level::Perfect }
}

const LESSONS: usize = 5;
const TOUR: [Stop; LESSONS + 1] = [
    lesson("tour-bash-title", "tour-bash", "10", "take 1..3"),
    lesson("tour-mirror-title", "tour-mirror", "4 7", "nim"),
    lesson("tour-nim-title", "tour-nim", "3 4 5", "nim"),
    lesson("tour-mex-title", "tour-mex", "6 8", "take 1,3,4"),
    lesson("tour-misere-title", "tour-misere", "1 3 4", "misere nim"),
    Stop { level: Level::Hard, ..lesson("tour-end-title", "tour-end", "2 5 6 7", "nim") },
];

pub(super) fn run(cx: &Context) -> Reply {
    home(cx.locale).private(true).into()
}

impl Topic {
    pub(super) fn begins(self) -> bool {
        matches!(self, Self::Example(_) | Self::Practice(_))
    }

    pub(super) async fn run(self, cx: &Context) -> Result<Reply, Error> {
        match self {
            Self::Home => Ok(Reply::Update(home(cx.locale))),
            Self::Commands => {
                let lines =
                    COMMANDS.iter().map(|command| format!("`/{}` {}", command.name, command.description(cx.locale)));
                Ok(reference(cx.locale, card(tr!(cx.locale, "help-commands-title"), join(lines, "\n"))))
            }
            Self::Rules => {
                Ok(reference(cx.locale, card(tr!(cx.locale, "help-rules-title"), tr!(cx.locale, "help-rules"))))
            }
            Self::Tour(number) => Ok(Reply::Update(stop(cx, number).await?)),
            Self::Practice(number) => {
                let stop = &TOUR[number - 1];
                play::start_from(cx, stop.position()?, Some(stop.level)).await
            }
            Self::Example(example) => {
                cx.defer_as(Deferral::Private);
                match example {
                    Example::Solve => ask::solve::answer(cx, &Position::parse("3 4 5", "", false)?, true).await,
                    Example::Play => play::start_from(cx, Position::parse("10", "take 1..3", false)?, None).await,
                    Example::Table => table::answer(cx, Rules::parse("take 1,3,4", false)?, 27).await,
                }
            }
        }
    }
}

impl Stop {
    fn position(&self) -> Result<Position, Error> {
        Ok(Position::parse(self.heaps, self.rules, false)?)
    }
}

fn card(title: String, description: String) -> Embed {
    Embed { title, description, ..Embed::default() }
}

fn button(topic: Topic, label: String) -> Button {
    Button::new(Control::Help(topic), label)
}

fn home(locale: Locale) -> Message {
    let [solve, play, table] = EXAMPLES.map(|(_, _, command)| command);
    let welcome = tr!(locale, "help-welcome", solve = solve, play = play, table = table);
    let footer = join(COMMANDS.iter().map(|command| format!("/{}", command.name)), " ");
    Message::default()
        .embed(Embed { footer, ..card(tr!(locale, "help-title"), welcome) })
        .buttons(EXAMPLES.map(|(example, _, command)| button(Topic::Example(example), command.to_owned())))
        .buttons([
            button(Topic::Tour(1), tr!(locale, "help-tour")).style(Style::Primary),
            button(Topic::Commands, tr!(locale, "help-commands-title")),
            button(Topic::Rules, tr!(locale, "help-rules-title")),
        ])
}

fn reference(locale: Locale, page: Embed) -> Reply {
    Reply::Update(Message::default().embed(page).buttons([button(Topic::Home, tr!(locale, "explain-back"))]))
}

async fn stop(cx: &Context, number: usize) -> Result<Message, Error> {
    let (locale, stop) = (cx.locale, &TOUR[number - 1]);
    let back = button(if number == 1 { Topic::Home } else { Topic::Tour(number - 1) }, tr!(locale, "explain-back"));
    let mut page = card(tr!(locale, stop.title), tr!(locale, stop.text));
    let buttons = if number <= LESSONS {
        page.footer = tr!(locale, "tour-progress", lesson = number, lessons = LESSONS);
        vec![
            button(Topic::Practice(number), tr!(locale, "tour-play")).style(Style::Success),
            Button::new(Control::Explain(Subject::new(cx, &stop.position()?).await?), tr!(locale, "tour-explain")),
            back,
            button(Topic::Tour(number + 1), tr!(locale, "explain-forward")).style(Style::Primary),
        ]
    } else {
        vec![
            button(Topic::Practice(number), tr!(locale, "tour-play-hard")).style(Style::Success),
            puzzle::button(Subject::new(cx, &stop.position()?).await?, tr!(locale, "tour-puzzle")),
            back,
        ]
    };
    Ok(Message::default().embed(page).buttons(buttons))
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Home => f.write_str("home"),
            Self::Commands => f.write_str("commands"),
            Self::Rules => f.write_str("rules"),
            Self::Example(example) => write!(f, "example:{}", EXAMPLES[example as usize].1),
            Self::Tour(number) => write!(f, "tour:{number}"),
            Self::Practice(number) => write!(f, "practice:{number}"),
        }
    }
}

impl FromStr for Topic {
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let stop = |number: &str| number.parse().ok().filter(|number| (1..=TOUR.len()).contains(number));
        match text.split_once(':').unwrap_or((text, "")) {
            ("home", "") => Some(Self::Home),
            ("commands", "") => Some(Self::Commands),
            ("rules", "") => Some(Self::Rules),
            ("example", name) => {
                EXAMPLES.iter().find(|example| example.1 == name).map(|example| Self::Example(example.0))
            }
            ("tour", number) => stop(number).map(Self::Tour),
            ("practice", number) => stop(number).map(Self::Practice),
            _ => None,
        }
        .ok_or(UnknownControl)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Budget, Player, Tables};

    #[test]
    fn the_learner_can_win_every_game_of_the_tour() {
        for stop in &TOUR {
            assert_eq!(Tables::new().winner(&stop.position().unwrap(), &Budget::default()), Ok(Player::First));
        }
    }

    #[test]
    fn every_rule_in_the_guide_is_understood() {
        for locale in Locale::all() {
            let guide = tr!(locale, "help-rules");
            let examples =
                guide.lines().filter(|line| line.starts_with('•')).flat_map(|line| line.split('`').skip(1).step_by(2));
            let count = examples.inspect(|rules| assert!(Rules::parse(rules, false).is_ok(), "{rules}")).count();
            assert!(count > 30, "{count}");
        }
    }
}
