//! The state of the connection to Discord, as the adapter reports it.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::PoisonError, sync::RwLock};

use crate::store;

#[derive(Default)]
pub struct Link(RwLock<Shards>);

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
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = Shards { total, ours };
    }

    pub fn set_connected(&self, shard: u32, connected: bool) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).ours.insert(shard, connected);
    }

    /// Whether every shard of this process is connected.
    pub fn is_connected(&self) -> bool {
        let shards = self.0.read().unwrap_or_else(PoisonError::into_inner);
        !shards.ours.is_empty() && shards.ours.values().all(|&connected| connected)
    }

    /// This process's shards, while all of them are connected.
    pub(super) fn served(&self) -> Option<store::Shards> {
        let shards = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let (&first, &last) = (shards.ours.keys().next()?, shards.ours.keys().next_back()?);
        shards.ours.values().all(|&connected| connected).then_some(store::Shards { total: shards.total, first, last })
    }
}
