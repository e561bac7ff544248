//! Who acts, and where.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::{Value, json};

/// The first second of 2015, in Unix milliseconds: the zero of a snowflake's time.
pub(super) const DISCORD_EPOCH: u64 = 1_420_070_400_000;

/// A snowflake. In JSON it is a string.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u64);

impl Id {
    /// The application, and its bot user.
    pub const BOT: Self = Self(900_000_000_000_000_001);

    /// An id of the usual length that depends only on `name`.
    pub fn named(name: &str) -> Self {
        let hash = name.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3) // FNV-1a
        });
        Self(100_000_000_000_000_000 + hash % 700_000_000_000_000_000)
    }

    /// The shard, of `total`, that gets the events of the server with this id.
    pub fn shard(self, total: u32) -> u32 {
        ((self.0 >> 22) % u64::from(total)) as u32
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// Discord's permission bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Permissions(pub u64);

bitflags::bitflags! {
    impl Permissions: u64 {
        const MANAGE_GUILD = 1 << 5;
        const VIEW_CHANNEL = 1 << 10;
        const SEND_MESSAGES = 1 << 11;
        const EMBED_LINKS = 1 << 14;
        const ATTACH_FILES = 1 << 15;
        const READ_MESSAGE_HISTORY = 1 << 16;
        const USE_APPLICATION_COMMANDS = 1 << 31;
        const SEND_MESSAGES_IN_THREADS = 1 << 38;
        const USE_EXTERNAL_APPS = 1 << 50;
    }
}

impl Permissions {
    /// What an ordinary member may do.
    pub fn member() -> Self {
        Self::VIEW_CHANNEL
            | Self::SEND_MESSAGES
            | Self::EMBED_LINKS
            | Self::ATTACH_FILES
            | Self::READ_MESSAGE_HISTORY
            | Self::USE_APPLICATION_COMMANDS
            | Self::SEND_MESSAGES_IN_THREADS
            | Self::USE_EXTERNAL_APPS
    }
}

/// A Discord account.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: Id,
    pub name: String,
}

impl Person {
    /// The account with this name, in any letter case. `nimbot` is the bot itself.
    pub fn named(name: &str) -> Self {
        let key = name.to_lowercase();
        Self { id: if key == "nimbot" { Id::BOT } else { Id::named(&key) }, name: name.to_owned() }
    }

    pub(super) fn bot() -> Self {
        Self::named("nimbot")
    }

    /// An account is a bot if its name ends in `bot`.
    pub(super) fn to_json(&self) -> Value {
        json!({
            "id": self.id,
            "username": self.name.to_lowercase(),
            "global_name": self.name,
            "discriminator": "0",
            "avatar": null,
            "bot": self.name.ends_with("bot"),
        })
    }
}

/// A place to chat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Channel {
    pub id: Id,
    /// None in a direct message.
    pub guild: Option<Id>,
    /// The channel or forum that holds a thread.
    pub parent: Option<Id>,
}

impl Channel {
    /// A text channel of the named server.
    pub fn text(server: &str, name: &str) -> Self {
        Self::in_guild(Id::named(server), name)
    }

    /// A text channel of the server with this id.
    pub fn in_guild(guild: Id, name: &str) -> Self {
        Self { id: Id::named(&format!("{guild}#{name}")), guild: Some(guild), parent: None }
    }

    /// A thread, or a forum post, in this channel.
    #[must_use]
    pub fn thread(self, name: &str) -> Self {
        Self { id: Id::named(&format!("{}/{name}", self.id)), guild: self.guild, parent: Some(self.id) }
    }

    /// A direct message.
    pub fn direct(name: &str) -> Self {
        Self { id: Id::named(&format!("@{name}")), guild: None, parent: None }
    }
}

/// A user in a channel, with all that Discord tells a bot about them.
#[derive(Debug, Clone)]
pub struct Actor {
    pub person: Person,
    pub channel: Channel,
    pub locale: String,
    pub permissions: Permissions,
    /// What the bot may do in the channel.
    pub app_permissions: Permissions,
    /// The app is installed on the user alone: the bot is no member here.
    pub user_install: bool,
    /// Sends to the nth connected session of the shard only. Discord sends to all of them.
    pub via: Option<usize>,
}

impl Actor {
    /// An ordinary member who reads English.
    pub fn new(name: &str, channel: Channel) -> Self {
        Self {
            person: Person::named(name),
            channel,
            locale: "en-US".to_owned(),
            permissions: Permissions::member(),
            app_permissions: Permissions::member(),
            user_install: false,
            via: None,
        }
    }

    /// Discord hides every reply of a user-installed app where the user may not use external apps, or not post.
    pub(super) fn is_forced_private(&self) -> bool {
        let send = if self.channel.parent.is_some() {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        self.user_install
            && self.channel.guild.is_some()
            && !self.permissions.contains(Permissions::USE_EXTERNAL_APPS | send)
    }
}
