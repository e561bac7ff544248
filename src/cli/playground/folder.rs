//! Where the playground keeps its store and its messages.

use std::{
    fs::{DirBuilder, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::emulator::Archive;

/// A folder that no other playground is using.
pub struct Folder {
    pub path: PathBuf,
    pub store_url: String,
    /// The system lets go of it however the process ends.
    _lock: File,
}

impl Folder {
    /// Takes the chosen folder, or else the usual one, and reads its messages; or says why it cannot.
    pub fn open(chosen: Option<&Path>) -> Result<(Self, Archive), String> {
        let path = match chosen {
            Some(path) => path.to_owned(),
            None => usual().ok_or("There is no home folder")?,
        };
        let name = path.display().to_string();
        let unusable = |error: io::Error| format!("{name} cannot be written ({error})");
        let store_url = store_url(&path).ok_or_else(|| format!("The name of {name} is not Unicode"))?;
        let lock = create(&path).and_then(|()| File::create(path.join("lock"))).map_err(unusable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => format!("Another playground is using {name}"),
            TryLockError::Error(error) => unusable(error),
        })?;
        let archive = Archive::open(&path.join("messages")).map_err(unusable)?;
        Ok((Self { path, store_url, _lock: lock }, archive))
    }
}

fn usual() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.data_dir().join("nimbot").join("playground"))
}

fn create(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

fn store_url(folder: &Path) -> Option<String> {
    let path = folder.join("nimbot.db");
    // What would mean something in a URL is escaped.
    let escape = |text: String, sign: char| text.replace(sign, &format!("%{:02X}", u32::from(sign)));
    Some(format!("sqlite://{}", ['%', '?', ':', '='].into_iter().fold(path.to_str()?.to_owned(), escape)))
}
