//! Finding out whether the database is sound, before more is written to it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::SqliteConnection;

use crate::{Error, Result, Store};

/// Up to this many bytes, it is checked whenever it is opened. A larger one would slow each start.
const SMALL: u64 = 2_000_000;
const BETWEEN_CHECKS: Duration = Duration::from_secs(24 * 60 * 60);

impl Store {
    /// What SQLite finds wrong with the file. After any finding, the next start checks it again.
    pub async fn damage(&self) -> Result<Vec<String>> {
        let found = findings(&mut *self.quick.acquire().await?).await;
        if !found.as_ref().is_ok_and(Vec::is_empty) {
            let _ = fs::remove_file(stamp_of(self.quick.connect_options().get_filename()));
        }
        found
    }
}

pub(crate) async fn refuse_if_due(database: &mut SqliteConnection, path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|file| file.len() <= SMALL) {
        return refuse(database).await;
    }
    let stamp = stamp_of(path);
    let age = stamp.metadata().and_then(|it| it.modified()).ok().and_then(|at| at.elapsed().ok());
    if age.is_none_or(|age| age > BETWEEN_CHECKS) {
        refuse(database).await?;
        // Without it, the next start only checks again.
        let _ = fs::write(stamp, "sound");
    }
    Ok(())
}

pub(crate) async fn refuse(database: &mut SqliteConnection) -> Result<()> {
    findings(database).await?.into_iter().next().map_or(Ok(()), |finding| Err(Error::Damaged(finding)))
}

async fn findings(database: &mut SqliteConnection) -> Result<Vec<String>> {
    let mut findings: Vec<String> = sqlx::query_scalar("PRAGMA quick_check").fetch_all(database).await?;
    findings.retain(|finding| finding != "ok");
    Ok(findings)
}

/// It was written when the database was last found sound.
fn stamp_of(database: &Path) -> PathBuf {
    database.with_extension("checked")
}
