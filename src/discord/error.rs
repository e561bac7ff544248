//! Why the bot cannot run, in a sentence for its operator.

/// A fault that ends the bot. It never holds a token or a password.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "There is no bot token: set DISCORD_TOKEN to the one on the Bot page of your application at \
         https://discord.com/developers/applications, or try `nimbot playground`, which needs none."
    )]
    NoToken,
    #[error(
        "Discord refused the bot token: reset it on the Bot page of your application at \
         https://discord.com/developers/applications, and set DISCORD_TOKEN to the new one."
    )]
    TokenRefused,
    #[error("discord.api_url must be an http or https address, such as http://127.0.0.1:8080.")]
    BadApiUrl,
    #[error(
        "{0} must be an http or https address, such as http://user:password@127.0.0.1:7890, with any punctuation in \
         the password percent-encoded. SOCKS is not supported."
    )]
    BadProxy(&'static str),
    #[error("Discord could not be reached at {host} ({cause}): check the network, and discord.api_url if it is set.")]
    Unreachable { host: String, cause: String },
    #[error(
        "discord.shard_range is [{first}, {last}], but the shards are numbered from 0 to {}: correct it, or \
         discord.shards.",
        total - 1
    )]
    ShardRange { first: u32, last: u32, total: u32 },
    #[error("Discord refused the shard numbers (close code 4010): correct discord.shards and discord.shard_range.")]
    InvalidShard,
    #[error("Discord needs more shards for this many servers (close code 4011): raise discord.shards, or remove it.")]
    TooFewShards,
    #[error("Discord no longer serves this version of its gateway (close code 4012): upgrade nimbot.")]
    OldVersion,
    #[error("Discord refused the gateway intents (close code {0}), though nimbot asks for none: upgrade nimbot.")]
    Intents(u16),
}

impl Error {
    /// Whether starting again would end the same way until somebody changes something.
    pub fn is_lasting(&self) -> bool {
        !matches!(self, Self::Unreachable { .. })
    }

    /// The error for a gateway close code after which Discord forbids reconnecting.
    pub(super) fn from_close_code(code: u16) -> Option<Self> {
        match code {
            4004 => Some(Self::TokenRefused),
            4010 => Some(Self::InvalidShard),
            4011 => Some(Self::TooFewShards),
            4012 => Some(Self::OldVersion),
            4013 | 4014 => Some(Self::Intents(code)),
            _ => None,
        }
    }
}
