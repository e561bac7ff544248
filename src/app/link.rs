//! The state of the connection to Discord, as the adapter reports it.

use std::{collections::BTreeMap, ops::RangeInclusive};

use parking_lot::RwLock;

use crate::store;

#[derive(Default)]
pub struct Link {
    shards: RwLock<Shards>,
    /// What the host has to change on Discord's side. None until registration has been tried.
    problems: RwLock<Option<Vec<String>>>,
}

#[derive(Default)]
struct Shards {
    total: u32,
    /// This process's shards, and whether each is connected.
    ours: BTreeMap<u32, bool>,
}

impl Link {
    /// Names the shards that this process runs, none of them connected yet.
    pub fn set_shards(&self, total: u32, ours: RangeInclusive<u32>) {
        let ours = ours.map(|shard| (shard, false)).collect();
        *self.shards.write() = Shards { total, ours };
    }

    pub fn set_connected(&self, shard: u32, connected: bool) {
        self.shards.write().ours.insert(shard, connected);
    }

    pub fn set_problems(&self, problems: Vec<String>) {
        *self.problems.write() = Some(problems);
    }

    pub(super) fn problems(&self) -> Vec<String> {
        self.problems.read().clone().unwrap_or_else(|| vec!["the commands are not registered yet".to_owned()])
    }

    /// Whether some shards are left to other processes.
    pub(super) fn is_partial(&self) -> bool {
        let shards = self.shards.read();
        shards.ours.len() < shards.total as usize
    }

    /// Whether every shard of this process is connected.
    pub fn is_connected(&self) -> bool {
        self.served().is_some()
    }

    /// This process's shards, while all of them are connected.
    pub(super) fn served(&self) -> Option<store::Shards> {
        let shards = self.shards.read();
        let (&first, &last) = (shards.ours.keys().next()?, shards.ours.keys().next_back()?);
        shards.ours.values().all(|&connected| connected).then_some(store::Shards { total: shards.total, first, last })
    }
}
