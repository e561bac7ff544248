//! Keeps messages in a folder, a file for each: a line of JSON, and then the bytes of its attachments.
//!
//! A file is written under another name and then renamed, so a kill leaves the old message or the new one.
//! Interactions, and so their tokens, are not kept.

#[cfg(test)]
mod tests;

use std::{
    collections::VecDeque,
    fs, io,
    path::{Path, PathBuf},
};

use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    Id, Message,
    check::{self, Field},
};

pub(super) const MAX_MESSAGES: usize = 500;
const MAX_BYTES: usize = 64 << 20;
const FORMAT: u32 = 1;
const EXTENSION: &str = "message";
const UNFINISHED: &str = "unfinished";

#[derive(Serialize, Deserialize)]
struct Header<M> {
    format: u32,
    message: M,
}

/// A folder of messages, for one process at a time.
pub struct Archive {
    folder: PathBuf,
    /// Each message and its size, the one that has gone longest without a change first.
    sizes: VecDeque<(Id, usize)>,
    found: Vec<Message>,
    unreadable: Vec<(PathBuf, String)>,
    is_working: bool,
}

impl Archive {
    /// Reads the folder, which is made if it is missing.
    ///
    /// # Errors
    /// If the folder cannot be listed or written.
    pub fn open(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        fs::write(folder.join(UNFINISHED), [])?;
        fs::remove_file(folder.join(UNFINISHED))?;

        let (mut found, mut unreadable) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            if path.extension().is_some_and(|extension| extension == EXTENSION) {
                match read(&path) {
                    Ok((message, size)) => found.push((entry.metadata()?.modified()?, message, size)),
                    Err(reason) => unreadable.push((path, reason)),
                }
            }
        }
        found.sort_by_key(|(changed, message, _)| (*changed, message.id));
        let (sizes, found) = found.into_iter().map(|(_, message, size)| ((message.id, size), message)).unzip();
        Ok(Self { folder: folder.to_owned(), sizes, found, unreadable, is_working: true })
    }

    /// The files that hold no sound message, each with the reason. They are left as they are.
    pub fn unreadable(&self) -> &[(PathBuf, String)] {
        &self.unreadable
    }

    pub(super) fn take_messages(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.found)
    }

    /// The last change was saved.
    pub(super) fn is_working(&self) -> bool {
        self.is_working
    }

    /// Saves a message, and returns those that were removed to make room for it.
    pub(super) fn save(&mut self, message: &Message) -> Vec<Id> {
        // After a restart nobody could fill in a spinner, or see what was dismissed.
        if message.loading || message.dismissed {
            self.remove(message.id);
            return Vec::new();
        }
        let written = self.write(message);
        let Some(size) = self.report(written) else { return Vec::new() };
        self.sizes.retain(|&(id, _)| id != message.id);
        self.sizes.push_back((message.id, size));

        let mut crowded_out = Vec::new();
        while self.sizes.len() > MAX_MESSAGES || self.sizes.iter().map(|(_, size)| size).sum::<usize>() > MAX_BYTES {
            let (oldest, _) = self.sizes[0];
            self.remove(oldest);
            crowded_out.push(oldest);
        }
        crowded_out
    }

    pub(super) fn remove(&mut self, id: Id) {
        if let Some(place) = self.sizes.iter().position(|&(saved, _)| saved == id) {
            self.sizes.remove(place);
            let removed = fs::remove_file(self.folder.join(file_name(id)));
            self.report(removed);
        }
    }

    fn write(&self, message: &Message) -> io::Result<usize> {
        let mut bytes = serde_json::to_vec(&Header { format: FORMAT, message })?;
        bytes.push(b'\n');
        for file in &message.files {
            bytes.extend_from_slice(&file.bytes);
        }
        let unfinished = self.folder.join(UNFINISHED);
        fs::write(&unfinished, &bytes)?;
        fs::rename(unfinished, self.folder.join(file_name(message.id)))?;
        Ok(bytes.len())
    }

    /// A full disk must not stop the game, so a failure is only logged, once for each run of them.
    fn report<T>(&mut self, outcome: io::Result<T>) -> Option<T> {
        if let Err(error) = &outcome
            && self.is_working
        {
            tracing::warn!(%error, "messages cannot be saved in {}", self.folder.display());
        }
        self.is_working = outcome.is_ok();
        outcome.ok()
    }
}

fn file_name(id: Id) -> String {
    format!("{id}.{EXTENSION}")
}

/// A message and the size of its file, or what is wrong with the file.
fn read(path: &Path) -> Result<(Message, usize), String> {
    let mut rest = Bytes::from(fs::read(path).map_err(|error| error.to_string())?);
    let size = rest.len();
    let line = rest.split_to(rest.iter().position(|&byte| byte == b'\n').ok_or("it is cut short")? + 1);
    let Header::<Message> { format, mut message } = serde_json::from_slice(&line).map_err(|error| error.to_string())?;
    if format != FORMAT {
        return Err(format!("it has format {format}, and this nimbot reads {FORMAT}"));
    }
    for file in &mut message.files {
        if file.size > rest.len() {
            return Err("it is cut short".to_owned());
        }
        file.bytes = rest.split_to(file.size);
    }
    if !rest.is_empty() {
        return Err("it is longer than its attachments".to_owned());
    }
    if !path.ends_with(file_name(message.id)) || message.ids().any(|id| i64::try_from(id.0).is_err()) {
        return Err("it holds a wrong id".to_owned());
    }
    let draft = json!({ "content": message.content, "embeds": message.embeds, "components": message.components });
    check::draft(&Field::root(&draft)).map_err(|_| "Discord would refuse its message")?;
    Ok((message, size))
}
