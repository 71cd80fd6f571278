//! Saving a workspace's folders in the background, so that its first command need not wait for that.

use std::{collections::HashMap, path::PathBuf, sync::Mutex};

use folders::Stop;
use protocol::{Saving, WorkspaceId};

use super::{STORE_LOCK, index_lock, outermost, overlap};
use crate::{Engine, Result, blocking, locked};

/// A save that is smaller is over before anyone could read about it.
const WORTH_SHOWING: u64 = 20_000_000;

#[derive(Default)]
pub struct FirstSaves {
    progress: Mutex<HashMap<WorkspaceId, Saving>>,
    stop: Mutex<Stop>,
}

impl FirstSaves {
    pub fn progress(&self) -> Vec<Saving> {
        locked(&self.progress).values().copied().collect()
    }

    pub fn stop_all(&self) {
        std::mem::take(&mut *locked(&self.stop)).cancel();
    }
}

impl Engine {
    pub(crate) fn start_first_save(&self, workspace: WorkspaceId, folders: Vec<String>) {
        let engine = self.clone();
        tokio::spawn(async move {
            for top in outermost(&folders) {
                // Whatever goes wrong here goes wrong again before a command, and is reported then.
                let _ = engine.save_in_background(workspace, top).await;
            }
        });
    }

    /// For a save to tell the tabs how far it is. They stop hearing of it once this is dropped.
    pub(crate) fn save_progress(&self, workspace: WorkspaceId) -> SaveProgress {
        SaveProgress { engine: self.clone(), workspace, total: 0.into() }
    }

    async fn save_in_background(&self, workspace: WorkspaceId, top: PathBuf) -> Result<()> {
        let Some(locks) = self.data.try_lock(&index_lock(&top))?.zip(self.data.try_share(STORE_LOCK)?) else {
            return Ok(());
        };
        // The index is all that is known of how things were before a command that was cut off.
        if self.store.open_watches().await?.iter().any(|open| overlap(&open.folders, &[top.display().to_string()])) {
            return Ok(());
        }
        let (history, budget) = (self.history.clone(), self.history_limits().await?.budget);
        let (stop, progress) = (locked(&self.first_saves.stop).clone(), self.save_progress(workspace));
        let saving = blocking(move || {
            let _held = locks;
            let saved = history
                .survey(&top, &stop)
                .and_then(|survey| history.save(survey, budget, &stop, &|done, total| progress.report(done, total)));
            saved.map(|_| progress.total())
        });
        self.note_growth(saving.await?.map_err(super::storage_problem)?).await
    }
}

pub struct SaveProgress {
    engine: Engine,
    workspace: WorkspaceId,
    total: std::cell::Cell<u64>,
}

impl SaveProgress {
    pub fn report(&self, done: u64, total: u64) {
        self.total.set(total);
        if total >= WORTH_SHOWING {
            locked(&self.engine.first_saves.progress)
                .insert(self.workspace, Saving { workspace: self.workspace, done, total });
            self.engine.hub.overview_changed();
        }
    }

    pub fn total(&self) -> u64 {
        self.total.get()
    }
}

impl Drop for SaveProgress {
    fn drop(&mut self) {
        if self.total() >= WORTH_SHOWING {
            locked(&self.engine.first_saves.progress).remove(&self.workspace);
            self.engine.hub.overview_changed();
        }
    }
}
