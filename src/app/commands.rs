//! The table of slash commands, from which registration, help and dispatch all follow.

use futures_util::future::BoxFuture;

use super::{Context, Error, Options, Pace, Permissions, Reply, ask, settings};
use crate::text::{Locale, tr};

type Handler = for<'a> fn(&'a Context) -> BoxFuture<'a, Result<Reply, Error>>;

/// A slash command. Every one works in servers and DMs, installed on a server or on a user.
pub struct Command {
    pub name: &'static str,
    pub options: &'static [Parameter],
    /// What a member needs in order to use it.
    pub permissions: Option<Permissions>,
    /// Its replies are always private.
    private: bool,
    pub(super) pace: Pace,
    /// It works even in a channel that the server has closed to the bot.
    pub(super) anywhere: bool,
    pub(super) run: Handler,
}

/// An option of a command. None is required: each has a default, or an error that shows what to type.
pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    /// The id of its description.
    description: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// Text with autocompletion.
    Suggested,
    /// One of a fixed list of texts.
    OneOf(&'static [&'static str]),
    /// One of the bot's languages by its tag, or `auto`.
    Language,
    Integer {
        min: u64,
    },
    Flag,
    User,
    Channel,
    File,
}

const fn option(name: &'static str, kind: Kind, description: &'static str) -> Parameter {
    Parameter { name, kind, description }
}

const fn command(name: &'static str, options: &'static [Parameter], run: Handler) -> Command {
    Command { name, options, permissions: None, private: false, pace: Pace::Command, anywhere: false, run }
}

const LEVELS: Kind = Kind::OneOf(&["easy", "medium", "hard", "perfect"]);
const HEAPS: Parameter = option("heaps", Kind::Text, "option-heaps");
const START: Parameter = option("heaps", Kind::Text, "option-start");
const RULES: Parameter = option("rules", Kind::Suggested, "option-rules");
const MISERE: Parameter = option("misere", Kind::Flag, "option-misere");
const PRIVATE: Parameter = option("private", Kind::Flag, "option-private");
const USER: Parameter = option("user", Kind::User, "option-user");

const SOLVE: &[Parameter] = &[HEAPS, RULES, MISERE, PRIVATE, option("file", Kind::File, "option-solve-file")];
const TABLE: &[Parameter] = &[RULES, option("to", Kind::Integer { min: 0 }, "option-table-to"), MISERE, PRIVATE];
const JUDGE: &[Parameter] =
    &[option("file", Kind::File, "option-judge-file"), option("input", Kind::Text, "option-judge-input"), PRIVATE];
const PLAY: &[Parameter] = &[
    START,
    RULES,
    MISERE,
    option("opponent", Kind::User, "option-play-opponent"),
    option("level", LEVELS, "option-play-level"),
    option("first", Kind::OneOf(&["me", "opponent", "random"]), "option-play-first"),
    option("team", Kind::Flag, "option-play-team"),
    PRIVATE,
];
const MOVE: &[Parameter] = &[
    option("take", Kind::Integer { min: 0 }, "option-move-take"),
    option("heap", Kind::Integer { min: 1 }, "option-move-heap"),
    option("to", Kind::Text, "option-move-to"),
];
const PUZZLE: &[Parameter] = &[
    RULES,
    option("daily", Kind::Flag, "option-puzzle-daily"),
    option("difficulty", Kind::OneOf(&["easy", "medium", "hard"]), "option-puzzle-difficulty"),
    PRIVATE,
];
const SETTINGS: &[Parameter] = &[
    option("allow", Kind::Channel, "option-settings-allow"),
    option("disallow", Kind::Channel, "option-settings-disallow"),
    option("everywhere", Kind::Flag, "option-settings-everywhere"),
    option("language", Kind::Language, "option-settings-language"),
    option("level", LEVELS, "option-settings-level"),
    option("ratings", Kind::Flag, "option-settings-ratings"),
];

/// Every command, in the order in which help lists them.
pub static COMMANDS: &[Command] = &[
    command("solve", SOLVE, |cx| Box::pin(ask::solve::run(cx))),
    command("explain", &[HEAPS, RULES, MISERE, PRIVATE], |cx| Box::pin(super::explain::run(cx))),
    command("table", TABLE, |cx| Box::pin(super::table::run(cx))),
    command("judge", JUDGE, |cx| Box::pin(ask::judge::run(cx))),
    command("play", PLAY, |cx| Box::pin(super::play::play(cx))),
    command("move", MOVE, |cx| Box::pin(super::play::make_move(cx))).in_game(),
    command("board", &[], |cx| Box::pin(super::play::show_board(cx))).in_game(),
    command("resign", &[], |cx| Box::pin(super::play::resign(cx))).in_game(),
    command("challenge", &[START, RULES, MISERE], |cx| Box::pin(super::play::challenge(cx))),
    command("stats", &[USER], |cx| Box::pin(super::standing::stats(cx))),
    command("leaderboard", &[USER], |cx| Box::pin(super::standing::leaderboard(cx))),
    command("forget", &[], |cx| Box::pin(async { Ok(super::standing::ask_to_forget(cx)) })).always_private().anywhere(),
    command("puzzle", PUZZLE, |cx| Box::pin(super::puzzle::run(cx))),
    command("help", &[], |cx| Box::pin(async { Ok(super::help::run(cx)) })).always_private(),
    command("settings", SETTINGS, |cx| Box::pin(settings::run(cx)))
        .always_private()
        .anywhere()
        .needing(Permissions::MANAGE_SERVER),
];

pub(super) fn find(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.name == name)
}

/// Whether the reply to this call is expected to be private, before anything else is known.
pub(super) fn is_private(name: &str, options: &Options) -> bool {
    options.is_set("private") || find(name).is_none_or(|command| command.private)
}

impl Command {
    const fn always_private(self) -> Self {
        Self { private: true, ..self }
    }

    const fn anywhere(self) -> Self {
        Self { anywhere: true, ..self }
    }

    /// For commands that carry on a game, which a closed channel or a spent quota must not strand.
    const fn in_game(self) -> Self {
        Self { pace: Pace::Move, ..self.anywhere() }
    }

    const fn needing(self, permissions: Permissions) -> Self {
        Self { permissions: Some(permissions), ..self }
    }

    pub fn description(&self, locale: Locale) -> String {
        tr!(locale, &format!("command-{}", self.name))
    }
}

impl Parameter {
    pub fn description(&self, locale: Locale) -> String {
        tr!(locale, self.description)
    }

    /// The values that the user chooses among. Empty where any value may be typed.
    pub fn choices(&self) -> Vec<&'static str> {
        match self.kind {
            Kind::OneOf(values) => values.to_vec(),
            Kind::Language => ["auto"].into_iter().chain(Locale::all().map(Locale::tag)).collect(),
            _ => Vec::new(),
        }
    }

    /// What the user sees for one of [`Self::choices`].
    pub fn choice_label(&self, value: &str, locale: Locale) -> String {
        if self.kind == Kind::Language && value != "auto" {
            // Each language goes by its own name for itself.
            return tr!(Locale::from_tag(value), "choice-language");
        }
        tr!(locale, &format!("choice-{value}"))
    }
}
