//! Servers' settings.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Result, Store, values};
use crate::game::{ChannelId, GuildId, Level};

/// What a server's managers have chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Where the bot may be used; everywhere if empty.
    pub channels: Vec<ChannelId>,
    /// A locale tag that overrides each user's own.
    pub language: Option<String>,
    pub level: Option<Level>,
    pub ratings: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyPost>,
}

/// Where the daily puzzle is posted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyPost {
    pub channel: ChannelId,
    /// That of whoever asked for it, for a server that has chosen none.
    pub language: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self { channels: Vec::new(), language: None, level: None, ratings: true, daily: None }
    }
}

pub(super) type Cache = moka::sync::Cache<GuildId, Settings>;

/// Every interaction reads its server's settings. One shard serves a server, so they seldom change elsewhere.
pub(super) fn cache() -> Cache {
    Cache::builder().max_capacity(4096).time_to_live(Duration::from_secs(30)).build()
}

impl Store {
    pub async fn settings(&self, guild: GuildId) -> Result<Settings> {
        if let Some(settings) = self.settings.get(&guild) {
            return Ok(settings);
        }
        let settings = self.stored_settings(guild).await?;
        // A save that overtook this read has the newer value.
        Ok(self.settings.entry(guild).or_insert(settings).into_value())
    }

    /// Past the cache, for what must heed another process's change at once.
    pub async fn stored_settings(&self, guild: GuildId) -> Result<Settings> {
        let rows = self.read("SELECT record FROM settings WHERE guild = $1", values![guild]).await?;
        rows.first().map_or_else(|| Ok(Settings::default()), |row| Ok(serde_json::from_str(&row.text(0)?)?))
    }

    pub async fn save_settings(&self, guild: GuildId, settings: &Settings) -> Result<()> {
        let sql = "INSERT INTO settings VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET record = $2";
        self.execute(sql, values![guild.0, serde_json::to_string(settings)?]).await?;
        self.settings.insert(guild, settings.clone());
        Ok(())
    }
}
