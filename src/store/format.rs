//! The versions of the stored format, and the way from each to the next.

use super::{
    StoreError,
    session::{Result, Session},
};

/// Migration `n` takes format `n` to `n + 1`. One that has been released never changes.
const MIGRATIONS: [&str; 2] = [include_str!("migrations/0001.sql"), include_str!("migrations/0002.sql")];

/// The format that this build writes.
pub(super) const CURRENT: u64 = MIGRATIONS.len() as u64;

/// Refuses a format that this build does not know.
pub(super) fn check(name: &str, found: u64) -> Result<()> {
    if found > CURRENT { Err(StoreError::Newer { name: name.to_owned(), found, known: CURRENT }) } else { Ok(()) }
}

/// Brings the tables from format `found` to the current one. The caller holds a transaction and records the version.
pub(super) async fn migrate(session: &mut Session<'_>, name: &str, found: u64) -> Result<()> {
    check(name, found)?;
    for migration in &MIGRATIONS[found as usize..] {
        session.script(migration).await?;
    }
    Ok(())
}
