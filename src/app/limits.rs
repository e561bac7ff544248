//! The `[limits]` table of the configuration. `config.example.toml` says what each key does.

use std::time::Duration;

use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub commands_per_minute: u32,
    pub computation_seconds: f64,
    pub computation_mib: u32,
    pub total_computation_mib: u32,
    pub cache_mib: u32,
    pub workers: u16,
    pub queue: u16,
    pub heavy_questions_per_user: u16,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            commands_per_minute: 30,
            computation_seconds: 10.0,
            computation_mib: 512,
            total_computation_mib: 1536,
            cache_mib: 512,
            workers: 0,
            queue: 8,
            heavy_questions_per_user: 3,
        }
    }
}

impl Limits {
    pub(super) fn computation_time(&self) -> Duration {
        Duration::try_from_secs_f64(self.computation_seconds).unwrap_or_default()
    }
}
