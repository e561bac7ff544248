//! The tables of each rule, shared and capped in bytes.

use std::{
    pin::pin,
    sync::{
        Arc, PoisonError,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use moka::{policy::EvictionPolicy, sync::Cache};
use tokio::{
    sync::{Mutex, OwnedMutexGuard},
    time::timeout,
};

use crate::engine::{Budget, Tables};

/// Every rule weighs at least this share of the cache, which bounds the number of small ones.
const MOST_RULES: u32 = 1024;
const NUDGE: Duration = Duration::from_millis(2);

/// One rule's tables.
#[derive(Default)]
pub struct Slot {
    /// `None` for tables that belong to one job.
    key: Option<String>,
    tables: Arc<Mutex<Tables>>,
    kib: AtomicU32,
    /// Held by a heavy question for the whole of its time.
    pub turn: Mutex<()>,
    /// That question's current budget.
    running: std::sync::Mutex<Option<Budget>>,
}

impl Slot {
    pub fn try_take(&self) -> Option<OwnedMutexGuard<Tables>> {
        self.tables.clone().try_lock_owned().ok()
    }

    /// Takes the tables for long work, whose `budget` is stopped when quicker work needs them.
    pub async fn take_until_interrupted(&self, budget: Budget) -> OwnedMutexGuard<Tables> {
        let tables = self.tables.clone().lock_owned().await;
        *self.running.lock().unwrap_or_else(PoisonError::into_inner) = Some(budget);
        tables
    }

    /// Takes the tables from a heavy question, which carries on afterwards: the lock is first come, first served.
    pub async fn interrupt(&self) -> OwnedMutexGuard<Tables> {
        let mut waiting = pin!(self.tables.clone().lock_owned());
        loop {
            if let Ok(tables) = timeout(NUDGE, &mut waiting).await {
                return tables;
            }
            if let Some(budget) = &*self.running.lock().unwrap_or_else(PoisonError::into_inner) {
                budget.stop();
            }
        }
    }
}

pub struct Shelf {
    slots: Cache<String, Arc<Slot>>,
    least_kib: u32,
}

impl Shelf {
    pub fn new(mebibytes: u32) -> Self {
        let capacity_kib = mebibytes.saturating_mul(1024);
        let slots = Cache::builder()
            .max_capacity(capacity_kib.into())
            .eviction_policy(EvictionPolicy::lru())
            .weigher(|_, slot: &Arc<Slot>| slot.kib.load(Relaxed))
            .build();
        Self { slots, least_kib: (capacity_kib / MOST_RULES).max(1) }
    }

    pub fn slot(&self, key: String) -> Arc<Slot> {
        self.slots.get(&key).unwrap_or_else(|| {
            let slot = Slot { key: Some(key.clone()), kib: self.least_kib.into(), ..Slot::default() };
            self.slots.get_with(key, || Arc::new(slot))
        })
    }

    /// Records that a slot's tables now take `bytes`, and makes room.
    pub fn weigh(&self, slot: &Arc<Slot>, bytes: usize) {
        let kib = u32::try_from(bytes.div_ceil(1024)).unwrap_or(u32::MAX).max(self.least_kib);
        if let Some(key) = &slot.key
            && slot.kib.swap(kib, Relaxed) != kib
        {
            self.slots.insert(key.clone(), slot.clone());
            self.slots.run_pending_tasks();
        }
    }

    pub fn discard(&self, slot: &Slot) {
        if let Some(key) = &slot.key {
            self.slots.invalidate(key);
            self.slots.run_pending_tasks();
        }
    }

    /// The share of the capacity that is in use.
    pub fn bytes(&self) -> u64 {
        self.slots.run_pending_tasks();
        self.slots.weighted_size() * 1024
    }
}
