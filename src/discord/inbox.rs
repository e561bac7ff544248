//! Hands each interaction to the app, once.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
};

use rustc_hash::FxHashSet;
use serenity::all::Interaction;

use super::{incoming, responder::Responder, rest::Rest};
use crate::app::App;

/// A resume replays only the last few seconds or minutes, which this many interactions cover.
const REMEMBERED: usize = 4096;

pub struct Inbox {
    app: Arc<App>,
    rest: Arc<Rest>,
    seen: Mutex<Recent>,
}

impl Inbox {
    pub fn new(app: Arc<App>, rest: Arc<Rest>) -> Self {
        Self { app, rest, seen: Mutex::default() }
    }

    pub async fn deliver(&self, interaction: Interaction) {
        let id = interaction.id().get();
        if !self.seen.lock().unwrap_or_else(PoisonError::into_inner).insert(id) {
            tracing::debug!(id, "a replayed interaction was ignored");
            return;
        }
        let Some(request) = incoming::request(&interaction) else { return };
        let responder = Arc::new(Responder::new(Arc::clone(&self.rest), &interaction));
        drop(interaction);
        self.app.handle(request, responder).await;
    }
}

#[derive(Default)]
struct Recent {
    ids: FxHashSet<u64>,
    oldest_first: VecDeque<u64>,
}

impl Recent {
    /// Whether `id` is new.
    fn insert(&mut self, id: u64) -> bool {
        if !self.ids.insert(id) {
            return false;
        }
        if self.oldest_first.len() == REMEMBERED
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.ids.remove(&oldest);
        }
        self.oldest_first.push_back(id);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_newest_ids_are_remembered() {
        let mut recent = Recent::default();
        assert!((0..=REMEMBERED as u64).all(|id| recent.insert(id)));
        assert_eq!(recent.ids.len(), REMEMBERED);
        assert!(!recent.insert(1));
        assert!(recent.insert(0));
    }
}
