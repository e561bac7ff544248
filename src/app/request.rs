//! An interaction, free of any Discord library.

use crate::{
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
    /// The user's own language. Replies use the context's, which heeds the server's setting.
    pub locale: Locale,
    /// None outside a server.
    pub member_permissions: Permissions,
    pub app_permissions: Permissions,
    /// Whether the bot is a member here. If not, the user brought the app along, and it can only answer them.
    pub is_bot_present: bool,
    /// Whether this is the user's direct conversation with the bot.
    pub is_bot_dm: bool,
    /// The largest file that a reply may carry, in bytes.
    pub attachment_limit: usize,
    /// The message whose button, menu or form this came from.
    pub source: Option<Source>,
    pub action: Action,
    /// The command's options or the form's fields.
    pub options: Options,
}

impl Request {
    /// Whether the bot can edit its messages here once the interaction is over.
    pub fn bot_can_edit(&self) -> bool {
        self.is_bot_present && (self.guild.is_none() || self.app_permissions.allow(Permissions::VIEW_CHANNEL))
    }

    /// Whether the bot can post here unasked.
    pub fn bot_can_post(&self) -> bool {
        self.bot_can_edit() && self.app_permissions.allow(self.sending())
    }

    /// Whether Discord shows every reply to the user alone: they brought the app to a server that does not let it post.
    pub fn is_hidden(&self) -> bool {
        let needed = Permissions(self.sending().0 | Permissions::USE_EXTERNAL_APPS.0);
        self.guild.is_some() && !self.is_bot_present && !self.member_permissions.allow(needed)
    }

    fn sending(&self) -> Permissions {
        if self.parent.is_some() { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
    }

    pub fn is_from_manager(&self) -> bool {
        self.member_permissions.allow(Permissions::MANAGE_SERVER)
    }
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
    const VIEW_CHANNEL: Self = Self(1 << 10);
    const SEND_MESSAGES: Self = Self(1 << 11);
    const SEND_MESSAGES_IN_THREADS: Self = Self(1 << 38);
    const USE_EXTERNAL_APPS: Self = Self(1 << 50);
    pub const ATTACH_FILES: Self = Self(1 << 15);

    pub fn allow(self, needed: Self) -> bool {
        self.0 & needed.0 == needed.0 || self.0 & Self::ADMINISTRATOR.0 != 0
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The command with this name.
    Command(String),
    /// A click on the button with this id, or a value picked from that menu.
    Component(String, Option<String>),
    /// The form with this id was sent. Each of its fields is a text option.
    Modal(String),
    /// The rules are being typed.
    Autocomplete,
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

impl Value {
    /// Its text, unless that is blank.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.as_str()).filter(|text| !text.trim().is_empty()) } else { None }
    }
}

/// A file that the user uploaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub name: String,
    pub url: String,
    pub size: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Options(pub Vec<(String, Value)>);
