//! The messages of every channel.

use std::collections::BTreeMap;

use super::{Archive, Id, Message};

/// Every change reaches the archive, if there is one, before anybody can see it.
#[derive(Default)]
pub(super) struct History {
    messages: BTreeMap<Id, Message>,
    archive: Option<Archive>,
    /// Counts changes, so that the playground's page can ask for the next.
    pub version: u64,
}

impl History {
    pub fn restore(mut archive: Archive) -> Self {
        let messages = archive.take_messages().into_iter().map(|message| (message.id, message)).collect();
        Self { messages, archive: Some(archive), version: 0 }
    }

    pub fn get(&self, id: Id) -> Option<&Message> {
        self.messages.get(&id)
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.values()
    }

    /// Adds a message, or replaces the one with its id.
    pub fn insert(&mut self, message: Message) {
        for crowded_out in self.archive.as_mut().map(|archive| archive.save(&message)).unwrap_or_default() {
            self.messages.remove(&crowded_out);
        }
        self.messages.insert(message.id, message);
        self.version += 1;
    }

    pub fn remove(&mut self, id: Id) {
        if let Some(archive) = &mut self.archive {
            archive.remove(id);
        }
        self.messages.remove(&id);
        self.version += 1;
    }

    /// Hides a message that only `user` sees. As on Discord, the bot is not told, and can still edit it.
    pub fn dismiss(&mut self, id: Id, user: Id) {
        if let Some(message) = self.get(id).filter(|message| message.private_to == Some(user)) {
            self.insert(Message { dismissed: true, ..message.clone() });
        }
    }

    pub fn is_saved(&self) -> bool {
        self.archive.as_ref().is_some_and(Archive::is_working)
    }
}
