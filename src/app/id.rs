//! The ids of buttons, menus and forms: a prefix and then parts, with colons between, in at most 100 characters.
//!
//! An id holds all that is needed to act on it, so it outlives a restart; and since old messages stay in their
//! channels, an id that has been released must be understood for ever.

use super::{Button, Style};
use crate::game::{EventId, GameId, UserId};

/// A whole id. Declare one with [`id!`].
pub trait ControlId: IdPart {
    const PREFIX: &str;

    fn id(&self) -> String {
        format!("{}:{}", Self::PREFIX, self.write())
    }

    fn button(&self, label: impl Into<String>) -> Button {
        Button { custom_id: self.id(), label: label.into(), style: Style::Secondary, disabled: false }
    }
}

pub trait IdPart: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

macro_rules! plain_parts {
    ($($part:ty),*) => {$(
        impl IdPart for $part {
            fn write(&self) -> String { self.to_string() }
            fn read(text: &str) -> Option<Self> { text.parse().ok() }
        }
    )*};
}
plain_parts!(u32, u64, usize, String, UserId, EventId);

impl IdPart for GameId {
    fn write(&self) -> String {
        format!("{:x}", self.0)
    }

    fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl<T: IdPart> IdPart for Option<T> {
    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }
}

/// Declares a type together with its text in an id, and with `= "prefix"` makes it a whole id.
///
/// A struct is its fields in order, of which only the last may hold a colon. An enum's variant is its word and then
/// its value, either of which may be empty.
macro_rules! id {
    ($(#[$meta:meta])* $vis:vis struct $name:ident $(= $prefix:literal)? { $($field:ident: $part:ty),* $(,)? }) => {
        $(#[$meta])* $vis struct $name { $($vis $field: $part),* }
        $(impl $crate::app::id::ControlId for $name { const PREFIX: &str = $prefix; })?
        impl $crate::app::id::IdPart for $name {
            fn write(&self) -> String { [$(self.$field.write()),*].join(":") }
            fn read(text: &str) -> Option<Self> {
                let mut parts = text.splitn([$(stringify!($field)),*].len(), ':');
                Some(Self { $($field: <$part>::read(parts.next()?)?),* })
            }
        }
    };
    ($(#[$meta:meta])* $vis:vis enum $name:ident $(= $prefix:literal)? {
        $($(#[$note:meta])* $variant:ident $(($value:ident: $part:ty))? = $word:literal),* $(,)?
    }) => {
        $(#[$meta])* $vis enum $name { $($(#[$note])* $variant $(($part))?),* }
        $(impl $crate::app::id::ControlId for $name { const PREFIX: &str = $prefix; })?
        impl $crate::app::id::IdPart for $name {
            fn write(&self) -> String {
                let joined = match self { $(Self::$variant $(($value))? => [$word $(, &$value.write())?].join(":")),* };
                joined.trim_matches(':').to_owned()
            }
            fn read(text: &str) -> Option<Self> {
                // Each variant is tried on what follows its word, and must give back the whole text.
                let candidates = [$(text.strip_prefix($word).and_then(|_rest| {
                    Some(Self::$variant $((<$part>::read(_rest.trim_start_matches(':'))?))?)
                })),*];
                candidates.into_iter().flatten().find(|found| found.write() == text)
            }
        }
    };
}
pub(crate) use id;
