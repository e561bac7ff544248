//! `/help`: examples that run, the commands, the rule language, and a tour of five lessons.

use super::{puzzle, solve, table};
use crate::{
    app::{
        guide_id::{Example, GuideButton},
        pages::titled,
        play::setup::{self, Setup, Start},
        prelude::*,
    },
    engine::{Position, Rules},
    game::Level,
    text::page::join,
};

pub const COMMAND: Command = Command { always_private: true, ..command!("help", [], run, [GuideButton]) };

/// Each example, and the command that it stands for.
const EXAMPLES: [(Example, &str); 3] = [
    (Example::Solve, "/solve heaps:3 4 5"),
    (Example::Play, "/play heaps:10 rules:take 1..3"),
    (Example::Table, "/table rules:take 1,3,4 to:27"),
];

/// A page of the tour, with a game that its reader can win.
struct Lesson {
    title: &'static str,
    text: &'static str,
    heaps: &'static str,
    rules: &'static str,
    level: Level,
}

const fn lesson(title: &'static str, text: &'static str, heaps: &'static str, rules: &'static str) -> Lesson {
    Lesson { title, text, heaps, rules, level: Level::Perfect }
}

const LESSONS: usize = 5;
const TOUR: [Lesson; LESSONS + 1] = [
    lesson("tour-bash-title", "tour-bash", "10", "take 1..3"),
    lesson("tour-mirror-title", "tour-mirror", "4 7", "nim"),
    lesson("tour-nim-title", "tour-nim", "3 4 5", "nim"),
    lesson("tour-mex-title", "tour-mex", "6 8", "take 1,3,4"),
    lesson("tour-misere-title", "tour-misere", "1 3 4", "misere nim"),
    Lesson { level: Level::Hard, ..lesson("tour-end-title", "tour-end", "2 5 6 7", "nim") },
];

async fn run(cx: &Context) -> Result<Reply> {
    Ok(home(cx).private(true).into())
}

impl Control for GuideButton {
    fn begins(&self) -> bool {
        matches!(self, Self::Example(_) | Self::Practice(_))
    }

    async fn run(self, cx: &Context) -> Result<Reply> {
        match self {
            Self::Home => Ok(Reply::Update(home(cx))),
            Self::Commands => {
                let line = |name| format!("`/{name}` {}", Command::description(name, cx.locale));
                Ok(reference(
                    cx.locale,
                    "help-commands-title",
                    &join(cx.app.command_names.iter().copied().map(line), "\n"),
                ))
            }
            Self::Rules => Ok(reference(cx.locale, "help-rules-title", &tr!(cx.locale, "help-rules"))),
            Self::Tour(number) => Ok(Reply::Update(tour_page(cx, number).await?)),
            Self::Practice(number) => {
                let lesson = Lesson::numbered(number)?;
                let setup = Setup::against_bot(cx, Start::Given(lesson.position()?), Some(lesson.level));
                setup::begin(cx, Setup { lesson: Some(number).filter(|&number| number <= LESSONS), ..setup }).await
            }
            Self::Example(example) => {
                cx.defer_as(Deferral::spinner(cx.wants_private()));
                match example {
                    Example::Solve => solve::answer(cx, &Position::parse("3 4 5", "", false)?, true).await,
                    Example::Play => setup::from_position(cx, Position::parse("10", "take 1..3", false)?).await,
                    Example::Table => table::answer(cx, &Rules::parse("take 1,3,4", false)?, None, 27).await,
                }
            }
        }
    }
}

impl Lesson {
    fn numbered(number: usize) -> Result<&'static Self> {
        TOUR.get(number.wrapping_sub(1)).ok_or(Error::Expired)
    }

    fn position(&self) -> Result<Position> {
        Ok(Position::parse(self.heaps, self.rules, false)?)
    }
}

fn home(cx: &Context) -> Message {
    let locale = cx.locale;
    let [solve, play, table] = EXAMPLES.map(|(_, command)| command);
    let welcome = tr!(locale, "help-welcome", solve = solve, play = play, table = table);
    let footer = join(cx.app.command_names.iter().map(|name| format!("`/{name}`")), " ");
    titled(&tr!(locale, "help-title"), &welcome, &footer)
        .buttons(EXAMPLES.map(|(example, command)| GuideButton::Example(example).button(command)))
        .buttons([
            GuideButton::Tour(1).button(tr!(locale, "help-tour")).style(Style::Primary),
            GuideButton::Commands.button(tr!(locale, "help-commands-title")),
            GuideButton::Rules.button(tr!(locale, "help-rules-title")),
        ])
}

fn reference(locale: Locale, title: &str, text: &str) -> Reply {
    let back = GuideButton::Home.button(tr!(locale, "explain-back"));
    Reply::Update(titled(&tr!(locale, title), text, "").buttons([back]))
}

async fn tour_page(cx: &Context, number: usize) -> Result<Message> {
    let (locale, lesson) = (cx.locale, Lesson::numbered(number)?);
    let previous = if number == 1 { GuideButton::Home } else { GuideButton::Tour(number - 1) };
    let (back, id) = (previous.button(tr!(locale, "explain-back")), PositionId::new(cx, &lesson.position()?).await?);
    let progress = (number <= LESSONS).then(|| tr!(locale, "tour-progress", lesson = number, lessons = LESSONS));
    let page = titled(&tr!(locale, lesson.title), &tr!(locale, lesson.text), &progress.unwrap_or_default());
    let buttons = if number <= LESSONS {
        vec![
            GuideButton::Practice(number).button(tr!(locale, "tour-play")).style(Style::Success),
            id.explain_button(tr!(locale, "tour-explain")),
            back,
            GuideButton::Tour(number + 1).button(tr!(locale, "explain-forward")).style(Style::Primary),
        ]
    } else {
        vec![
            GuideButton::Practice(number).button(tr!(locale, "tour-play-hard")).style(Style::Success),
            puzzle::button(id, tr!(locale, "tour-puzzle")),
            back,
        ]
    };
    Ok(page.buttons(buttons))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Budget, Player, Tables};

    #[test]
    fn the_learner_can_win_every_game_of_the_tour() {
        for lesson in &TOUR {
            assert_eq!(Tables::new().winner(&lesson.position().unwrap(), &Budget::default()), Ok(Player::First));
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
