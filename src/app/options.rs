//! Options as typed constants, and those that several commands share.

use std::ops::RangeInclusive;

use super::{Attachment, Error, Options, User, Value, error::refusal};
use crate::{
    engine::{self, InputError, Position, Rules},
    game::{ChannelId, DAY, Millis},
    text::{Locale, duration, markup, tr},
};

/// Parts a rule from its preview in a suggestion. No rule can contain it.
pub const PREVIEW_MARK: char = '➜';
pub const SHORTEST_TIME: Millis = 15_000;
pub const LEVELS: Kind = Kind::OneOf(&["easy", "medium", "hard", "perfect"]);

pub const HEAPS: Opt<String> = Opt::text("heaps", Kind::Text, "option-heaps");
/// [`HEAPS`], as a game describes them.
pub const START: Opt<String> = Opt::text("heaps", Kind::Text, "option-start");
pub const RULES: Opt<String> = Opt::text("rules", Kind::Rules, "option-rules");
pub const LAYOUT: Opt<String> = Opt::text("layout", Kind::Text, "option-judge-layout");
pub const CLOCK: Opt<String> = Opt::text("clock", Kind::Text, "option-clock");
pub const MISERE: Opt<bool> = Opt::flag("misere", "option-misere");
pub const PRIVATE: Opt<bool> = Opt::flag("private", "option-private");

/// An option as Discord sees it. None is required: each has a default, or an error that shows what to type.
pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    /// The id of its description.
    description: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// Text, which is completed as a rule.
    Rules,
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

type Name = &'static str;
pub type Number = Result<u64, InputError>;

/// An option of a command, or a field of a form, whose value is a `T`.
pub struct Opt<T> {
    pub parameter: Parameter,
    read: fn(&Value) -> Option<T>,
}

impl<T> Opt<T> {
    pub const fn new(name: Name, kind: Kind, description: Name, read: fn(&Value) -> Option<T>) -> Self {
        Self { parameter: Parameter { name, kind, description }, read }
    }
}

/// A constructor for options of one kind, whose value needs no reading.
macro_rules! plain {
    ($constructor:ident, $kind:ident, $value:ty) => {
        impl Opt<$value> {
            pub const fn $constructor(name: Name, description: Name) -> Self {
                Self::new(name, Kind::$kind, description, |value| match value {
                    Value::$kind(value) => Some(value.clone()),
                    _ => None,
                })
            }
        }
    };
}
plain!(flag, Flag, bool);
plain!(user, User, User);
plain!(channel, Channel, ChannelId);
plain!(file, File, Attachment);

impl Opt<String> {
    pub const fn text(name: Name, kind: Kind, description: Name) -> Self {
        Self::new(name, kind, description, |value| value.text().map(str::to_owned))
    }
}

impl Opt<Number> {
    /// A form gives it as text, in any way that a heap may be written.
    pub const fn number(name: Name, min: u64, description: Name) -> Self {
        Self::new(name, Kind::Integer { min }, description, |value| match value {
            Value::Integer(integer) => Some(engine::parse_number(&integer.to_string())),
            _ => value.text().map(engine::parse_number),
        })
    }
}

impl Options {
    pub(super) fn get<T>(&self, option: &Opt<T>) -> Option<T> {
        self.0.iter().find(|(name, _)| name == option.parameter.name).and_then(|(_, value)| (option.read)(value))
    }

    /// These options with one set to another value.
    pub(super) fn with(&self, name: &str, value: Value) -> Self {
        Self(self.0.iter().filter(|option| option.0 != name).cloned().chain([(name.to_owned(), value)]).collect())
    }

    /// Whether a flag was given as true.
    pub(super) fn is_set(&self, flag: &Opt<bool>) -> bool {
        self.get(flag) == Some(true)
    }

    /// The length of time that an option gives, if it is given.
    pub(super) fn duration(
        &self,
        option: &Opt<String>,
        allowed: RangeInclusive<Millis>,
        locale: Locale,
    ) -> Result<Option<Millis>, Error> {
        let Some(text) = self.get(option) else { return Ok(None) };
        let id = match duration::parse(&text) {
            Some(length) if allowed.contains(&length) => return Ok(Some(length)),
            Some(_) => "time-out-of-range",
            None => "time-unreadable",
        };
        let [shortest, longest] = <[_; 2]>::from(allowed.into_inner()).map(|length| duration::words(locale, length));
        Err(refusal!(
            locale,
            id,
            option = option.parameter.name,
            text = markup::quote(&text),
            shortest = shortest,
            longest = longest
        ))
    }

    /// The time for each move that [`CLOCK`] gives.
    pub(super) fn clock(&self, locale: Locale) -> Result<Option<Millis>, Error> {
        self.duration(&CLOCK, SHORTEST_TIME..=3 * DAY, locale)
    }

    /// [`RULES`], without the preview that Discord leaves in the box when a chosen suggestion is edited.
    pub(super) fn rules_text(&self) -> String {
        self.get(&RULES).unwrap_or_default().split(PREVIEW_MARK).next().unwrap_or_default().trim().to_owned()
    }

    /// What [`RULES`] and [`MISERE`] say together.
    pub(super) fn rules(&self) -> Result<Rules, InputError> {
        Rules::parse(&self.rules_text(), self.is_set(&MISERE))
    }

    /// Those rules on [`HEAPS`].
    pub(super) fn position(&self) -> Result<Position, InputError> {
        self.position_of(&self.get(&HEAPS).unwrap_or_default())
    }

    pub(super) fn position_of(&self, heaps: &str) -> Result<Position, InputError> {
        Position::parse(heaps, &self.rules_text(), self.is_set(&MISERE))
    }
}
