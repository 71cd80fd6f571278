//! All of Deskhand's SQL. Several processes may have the database open at once.

mod access;
mod audit;
mod changes;
mod changesets;
mod conversations;
mod copies;
mod damage;
mod devices;
mod dreams;
mod error;
mod events;
mod extensions;
mod extractions;
mod name;
mod queue;
mod requests;
mod rules;
mod runs;
mod schedules;
mod search;
mod settings;
mod stepper;
mod workspaces;

use std::{path::Path, sync::Arc, time::Duration};

pub use changes::{ChangeRow, NewChange, Side};
pub use changesets::{Changeset, ChangesetKind, NewChangeset, OpenWatch, Settlement};
pub use conversations::{Revision, TaskChanges};
pub use copies::UPGRADES;
pub use devices::Attempt;
pub use error::Error;
pub use events::Append;
pub use extractions::{Harvest, NewExtraction};
pub use requests::{Purpose, Request};
pub use runs::NewRun;
pub use schedules::{Inbox, SavedSchedule};
pub use settings::SavedProvider;
use sqlx::{
    ConnectOptions, SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use stepper::Stepper;
use tokio::sync::Mutex;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone)]
pub struct Store {
    /// Its commits survive a killed process, but may be lost to a power cut.
    quick: SqlitePool,
    /// Its commits are on the disk when they return, and so are all that came before. It has one connection.
    synced: SqlitePool,
    stepper: Arc<Mutex<Stepper>>,
    listed: Arc<Mutex<Option<Listed>>>,
    /// The last event that search has caught up with, by its row, and the revision at which a task was last erased.
    searched: Arc<Mutex<(i64, i64)>>,
}

/// The tasks as they were last read, with the revision that they were of.
type Listed = (i64, Vec<protocol::Conversation>);

impl Store {
    /// Opens the database, creating or migrating it. Only one process may do so at a time.
    pub async fn open(path: &Path) -> Result<Store> {
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // What is deleted is overwritten, and does not linger in free pages.
            .pragma("secure_delete", "on")
            // In KiB, for each connection. The system caches the file too, and a write empties every other one's.
            .pragma("cache_size", "-512")
            .busy_timeout(Duration::from_secs(30));
        let pool = |connections, synchronous| {
            SqlitePoolOptions::new()
                .max_connections(connections)
                .test_before_acquire(false)
                .idle_timeout(None)
                .max_lifetime(None)
                .connect_lazy_with(options.clone().synchronous(synchronous))
        };
        // A second connection would remember the tables as they were, and miscount the columns of its first query.
        let mut connection = options.clone().synchronous(SqliteSynchronous::Normal).connect().await?;
        if let Err(error) = make_ready(&mut connection, path).await {
            // Closing it would move the write-ahead log into a file that must be left as it is.
            std::mem::forget(connection);
            return Err(error);
        }
        Ok(Store {
            quick: pool(3, SqliteSynchronous::Normal),
            synced: pool(1, SqliteSynchronous::Full),
            stepper: Arc::new(Mutex::new(Stepper { connection, syncs: Some(false) })),
            listed: Default::default(),
            searched: Default::default(),
        })
    }

    /// A number that differs after another process has written. This one's writes may change it too.
    pub async fn data_version(&self) -> Result<i64> {
        Ok(sqlx::query_scalar("PRAGMA data_version").fetch_one(&self.synced).await?)
    }
}

async fn make_ready(database: &mut SqliteConnection, path: &Path) -> Result<()> {
    let migrator = sqlx::migrate!("../../migrations");
    match copies::outgrown(database, &migrator).await? {
        // Whenever it was last checked, since a migration could make damage worse.
        Some(version) => {
            damage::refuse(database).await?;
            copies::before_upgrade(database, path, version).await?;
        }
        None => damage::refuse_if_due(database, path).await?,
    }
    Ok(migrator.run(database).await?)
}
