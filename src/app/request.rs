//! An interaction, free of any Discord library.

use super::{Error, ask::suggest::PREVIEW_MARK};
use crate::{
    engine::{self, Position, Rules},
    game::{ChannelId, GuildId, MessageId, UserId},
    text::Locale,
};

/// Something that a user did, and where.
#[derive(Clone, Debug)]
pub struct Request {
    /// The interaction's id.
    pub id: u64,
    pub user: User,
    pub channel: ChannelId,
    /// The channel that holds this one, if this one is a thread or a forum post.
    pub parent: Option<ChannelId>,
    pub guild: Option<GuildId>,
    /// The user's own language. Replies use [`Context::locale`](super::Context), which heeds the server's setting.
    pub locale: Locale,
    /// None outside a server.
    pub member_permissions: Permissions,
    pub app_permissions: Permissions,
    /// The largest file that a reply may carry, in bytes.
    pub attachment_limit: usize,
    /// The message whose button, menu or form this came from.
    pub source: Option<Source>,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: UserId,
    /// The name that others see. The user chose it, so it is quoted like any input.
    pub name: String,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub id: MessageId,
    pub private: bool,
}

/// Discord's permission bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Permissions(pub u64);

impl Permissions {
    const ADMINISTRATOR: Self = Self(1 << 3);
    pub const MANAGE_SERVER: Self = Self(1 << 5);
    pub const ATTACH_FILES: Self = Self(1 << 15);

    pub fn allow(self, needed: Self) -> bool {
        self.0 & needed.0 == needed.0 || self.0 & Self::ADMINISTRATOR.0 != 0
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Command {
        name: String,
        options: Options,
    },
    /// A click on a button, or a choice from a menu.
    Component {
        custom_id: String,
        values: Vec<String>,
    },
    /// A submitted form. Each of its fields is a text option.
    Modal {
        custom_id: String,
        fields: Options,
    },
    /// A command that is still being typed. The `focused` option is among the `options`, as text.
    Autocomplete {
        focused: String,
        options: Options,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    User(User),
    Channel(ChannelId),
    File(Attachment),
}

/// A file that the user uploaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub name: String,
    pub url: String,
    pub size: u64,
}

/// The options of a command, or the fields of a form.
#[derive(Clone, Debug, Default)]
pub struct Options(pub Vec<(String, Value)>);

impl Options {
    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    /// A text option, unless it is missing or blank.
    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Value::Text(text) if !text.trim().is_empty() => Some(text),
            _ => None,
        }
    }

    /// A number, given as an integer or as text in any form that a heap may have.
    pub fn number(&self, name: &str) -> Result<Option<u64>, Error> {
        let number = match self.get(name) {
            Some(Value::Integer(integer)) => Some(engine::parse_number(&integer.to_string())),
            _ => self.text(name).map(engine::parse_number),
        };
        Ok(number.transpose()?)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        match self.get(name)? {
            Value::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    /// Whether a flag was given as true.
    pub fn is_set(&self, name: &str) -> bool {
        self.flag(name) == Some(true)
    }

    pub fn user(&self, name: &str) -> Option<&User> {
        match self.get(name)? {
            Value::User(user) => Some(user),
            _ => None,
        }
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        match self.get(name)? {
            Value::Channel(channel) => Some(*channel),
            _ => None,
        }
    }

    pub fn file(&self, name: &str) -> Option<&Attachment> {
        match self.get(name)? {
            Value::File(file) => Some(file),
            _ => None,
        }
    }

    /// The `rules` option, without the preview that Discord leaves in the box when a chosen suggestion is edited.
    pub fn rules_text(&self) -> &str {
        self.text("rules").and_then(|text| text.split(PREVIEW_MARK).next()).unwrap_or_default().trim()
    }

    /// What the `rules` and `misere` options say together.
    pub fn rules(&self) -> Result<Rules, Error> {
        Ok(Rules::parse(self.rules_text(), self.is_set("misere"))?)
    }

    /// What the `heaps`, `rules` and `misere` options say together.
    pub fn position(&self) -> Result<Position, Error> {
        self.position_of(self.text("heaps").unwrap_or_default())
    }

    /// The same, with heaps from elsewhere.
    pub fn position_of(&self, heaps: &str) -> Result<Position, Error> {
        Ok(Position::parse(heaps, self.rules_text(), self.is_set("misere"))?)
    }
}
