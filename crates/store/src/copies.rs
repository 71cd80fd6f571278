//! Whole copies of the database: one before each upgrade, and one for a backup.

use std::{
    fs::{self, File},
    path::Path,
};

use protocol::Pause;
use sqlx::{Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions};

use crate::{Result, Store, name::name_of};

/// Beside the database. It has a folder for each version that was upgraded from.
pub const UPGRADES: &str = "upgrades";

/// What would let someone in, or holds only on this computer. A watch would take other files for its call's changes,
/// and deleting a task that runs elsewhere would remove the worker that this computer still uses.
const FOR_ELSEWHERE: &str = "
    PRAGMA secure_delete = on;
    UPDATE devices SET token_hash = 'signed out ' || id, subscription = NULL;
    DELETE FROM access_codes;
    DELETE FROM invitation;
    DELETE FROM settings WHERE name = 'network';
    DELETE FROM watches;
    UPDATE conversations SET away = json_set(away, '$.is_removed', json('true')), status = 'idle' WHERE away IS NOT NULL;";

impl Store {
    /// Writes the database as it is now, without what lets a device in. Its schedules are paused, or they would run on
    /// two computers.
    pub async fn copy_for_elsewhere(&self, path: &Path) -> Result<()> {
        copy(&mut *self.quick.acquire().await?, path).await?;
        let mut copy = SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(path)).await?;
        sqlx::raw_sql(FOR_ELSEWHERE).execute(&mut copy).await?;
        let pausing = sqlx::query("UPDATE schedules SET pause = ?, due = NULL WHERE pause IS NULL");
        pausing.bind(name_of(Pause::Asked)).execute(&mut copy).await?;
        Ok(copy.close().await?)
    }

    /// Writes all into the one file, so that it can be moved.
    pub async fn close(self) {
        self.quick.close().await;
        self.synced.close().await;
        if let Some(stepper) = std::sync::Arc::into_inner(self.stepper) {
            // What it could not write stays in the write-ahead log, as after a crash.
            let _ = stepper.into_inner().connection.close().await;
        }
    }
}

/// The database's version, if `migrator` is about to change it.
pub(crate) async fn outgrown(database: &mut SqliteConnection, migrator: &Migrator) -> Result<Option<i64>> {
    let has_tables = sqlx::query("SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'");
    if has_tables.fetch_optional(&mut *database).await?.is_none() {
        return Ok(None);
    }
    let version: Option<i64> =
        sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(database).await?;
    Ok(version.filter(|version| migrator.iter().any(|next| next.version > *version)))
}

pub(crate) async fn before_upgrade(database: &mut SqliteConnection, path: &Path, version: i64) -> Result<()> {
    let folder = path.with_file_name(UPGRADES).join(format!("from-{version}"));
    let (unfinished, finished) = (folder.join("unfinished"), folder.join(path.file_name().unwrap_or_default()));
    // SQLite writes a copy only into an empty file.
    let file = fs::create_dir_all(&folder).and_then(|()| File::create(&unfinished)).map_err(sqlx::Error::Io)?;
    copy(database, &unfinished).await?;
    Ok(file.sync_all().and_then(|()| fs::rename(unfinished, finished)).map_err(sqlx::Error::Io)?)
}

async fn copy(database: &mut SqliteConnection, path: &Path) -> Result<()> {
    sqlx::query("VACUUM INTO ?").bind(path.to_string_lossy()).execute(database).await?;
    Ok(())
}
