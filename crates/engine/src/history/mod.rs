//! Recording what calls do to files, so that it can be shown and taken back.

mod first_save;
mod listing;
mod presence;
mod receipt;
mod rows;
mod space;
mod undo;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

pub(crate) use first_save::FirstSaves;
use folders::{Change, Watch};
pub(crate) use listing::file_change;
use presence::Held;
pub(crate) use presence::expect_present;
use protocol::{ConversationId, Problem, ProblemKind, Time};
pub(crate) use receipt::{listed, summarise};
use store::{OpenWatch, Settlement};

use crate::{Engine, Lock, Result, blocking};

/// Shared by all who save or read copies, and held alone to collect them.
pub const STORE_LOCK: &str = "history";

/// While it is held, no other call of any process changes these folders or any inside or around them.
pub(crate) struct FolderLocks {
    pub folders: Vec<String>,
    _locks: Vec<Lock>,
}

/// A watch that is on record.
pub(crate) struct Watching {
    id: i64,
    watch: Watch,
    held: Held,
}

impl Engine {
    /// Waits its turn, and first settles any call that was cut off there.
    pub(crate) async fn lock_folders(&self, folders: &[String]) -> Result<FolderLocks> {
        self.settle_abandoned_in(self.wait_for_folders(folders).await?).await
    }

    /// Settles the call that a conversation's last owner was cut off in, if there is one.
    pub(crate) async fn recover_changes(&self, conversation: ConversationId) -> Result<()> {
        for open in self.store.open_watches().await? {
            if open.conversation == Some(conversation) {
                self.lock_folders(&open.folders).await?;
            }
        }
        Ok(())
    }

    /// Without `sync`, a synced commit must follow before anything is changed.
    pub(crate) async fn begin_watching(
        &self,
        watch: Watch,
        changeset: i64,
        locks: &FolderLocks,
        sync: bool,
    ) -> Result<Watching> {
        let held = Held::open(&locks.folders);
        Ok(Watching {
            id: self.store.open_watch(changeset, &locks.folders, &watch.to_bytes(), sync).await?,
            watch,
            held,
        })
    }

    /// Reads from the disk what happened, and records it.
    pub(crate) async fn settle(
        &self,
        Watching { id, watch, held }: Watching,
        settlement: Settlement,
    ) -> Result<Vec<Change>> {
        let history = self.history.clone();
        let (changes, watch) = blocking(move || (history.settle(&watch), watch)).await?;
        // Its files were not deleted. The watch stays open for whoever next finds the folder there.
        held.expect_none_away()?;
        let changes = changes.map_err(storage_problem)?;
        // A file tool's watch could be settled again after a power cut. These would have lost what they compare with.
        let sync = !changes.is_empty() && (watch.is_fragile() || !matches!(settlement, Settlement::Own));
        self.store.close_watch(id, changes.iter().map(rows::to_row), settlement, sync).await?;
        self.history.release(&watch);
        let sides = changes.iter().flat_map(|change| change.before.iter().chain(&change.after));
        self.note_growth(sides.filter(|side| side.state.hash.is_some()).map(|side| side.state.size).sum()).await?;
        Ok(changes)
    }

    async fn wait_for_folders(&self, folders: &[String]) -> Result<FolderLocks> {
        let tops = outermost(folders);
        loop {
            // All or none, so that two who wait never hold what the other needs.
            if let Some(locks) = self.try_lock_folders(&tops)? {
                return Ok(FolderLocks {
                    folders: tops.iter().map(|top| top.display().to_string()).collect(),
                    _locks: locks,
                });
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    async fn settle_abandoned_in(&self, locks: FolderLocks) -> Result<FolderLocks> {
        for open in self.store.open_watches().await? {
            if overlap(&open.folders, &locks.folders) && expect_present(&open.folders).is_ok() {
                self.settle_abandoned(open).await?;
            }
        }
        Ok(locks)
    }

    /// An open watch holds up all tidying. A folder that has been away since `given_up` counts as deleted.
    async fn settle_left_open(&self, given_up: Time) -> Result<()> {
        for open in self.store.open_watches().await? {
            if (open.at <= given_up || expect_present(&open.folders).is_ok())
                && let Some(_locks) = self.try_lock_folders(&outermost(&open.folders))?
            {
                self.settle_abandoned(open).await?;
            }
        }
        Ok(())
    }

    async fn settle_abandoned(&self, OpenWatch { id, folders, .. }: OpenWatch) -> Result<()> {
        let held = Held::open(&folders);
        let Some(bytes) = self.store.watch(id).await? else { return Ok(()) };
        match Watch::from_bytes(&bytes).filter(|watch| self.history.can_settle(watch)) {
            Some(watch) => self.settle(Watching { id, watch, held }, Settlement::Own).await.map(drop),
            None => {
                // Said once. Keeping the watch would close the folder for good.
                self.store.close_watch(id, std::iter::empty(), Settlement::Own, true).await?;
                Err(Problem::new(ProblemKind::HistoryDamaged, 1).because("the record of an interrupted call"))
            }
        }
    }

    fn try_lock_folders(&self, tops: &[PathBuf]) -> Result<Option<Vec<Lock>>> {
        let own = tops.iter().map(|top| self.data.try_lock(&lock_name("folder", top)));
        let above = tops.iter().flat_map(|top| top.ancestors().skip(1)).map(|folder| lock_name("folder", folder));
        own.chain(above.chain([STORE_LOCK.to_owned()]).map(|name| self.data.try_share(&name))).collect()
    }
}

/// The real paths of these folders, without any that is inside another.
pub(crate) fn outermost(folders: &[String]) -> Vec<PathBuf> {
    let mut tops: Vec<PathBuf> =
        folders.iter().map(|folder| folders::real(folder).unwrap_or_else(|_| folder.into())).collect();
    tops.sort();
    tops.dedup_by(|inner, outer| inner.starts_with(outer));
    tops
}

/// Held to write a folder's index, and by a command for as long as it compares with it.
pub(crate) fn index_lock(top: &Path) -> String {
    lock_name("index", top)
}

/// As people see a path: from the first folder if it is in there.
pub(crate) fn shown(folders: &[String], path: &Path) -> String {
    let relative = folders.first().and_then(|first| path.strip_prefix(first).ok());
    folders::slashed(relative.filter(|it| !it.as_os_str().is_empty()).unwrap_or(path))
}

pub(crate) fn storage_problem(error: folders::Error) -> Problem {
    match (&error, error.disk_full()) {
        (_, Some(path)) => Problem::new(ProblemKind::DiskFull, path),
        (folders::Error::Io { path, source }, _) => Problem::storage(path, source),
        _ => Problem::internal(error),
    }
}

fn lock_name(kind: &str, path: &Path) -> String {
    format!("{kind}-{:.16}", folders::hash(path.as_os_str().as_encoded_bytes()))
}

fn overlap(some: &[String], others: &[String]) -> bool {
    some.iter()
        .any(|one| others.iter().any(|other| Path::new(one).starts_with(other) || Path::new(other).starts_with(one)))
}
