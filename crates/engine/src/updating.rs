//! Installing a newer Deskhand, and telling the process that serves the app to start again.

use std::{
    path::{Path, PathBuf},
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use protocol::{ProblemKind, Time};
use updates::{Feed, Release};

use crate::{DAY, Engine, Result, locked, now};

/// It rises with each change of the program, whichever process made that.
const REPLACED: &str = "program-replaced";
const LOOKED: &str = "looked-for-updates";
const BETWEEN_LOOKS: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Updates {
    /// With the program's file, whose name the system forgets once it has been replaced.
    source: OnceLock<(Feed, PathBuf)>,
    newer: Mutex<Option<String>>,
    /// Whether tasks keep one from being installed just now.
    is_held: AtomicBool,
}

impl Engine {
    /// Without this, it says that it was built with no source of updates.
    pub fn take_updates_from(&self, feed: Feed, program: PathBuf) {
        self.updates.source.get_or_init(|| (feed, program));
    }

    pub fn has_release_feed(&self) -> bool {
        self.updates.source.get().is_some()
    }

    /// The version that the latest look found.
    pub(crate) fn newer_release(&self) -> Option<String> {
        locked(&self.updates.newer).clone()
    }

    pub(crate) fn holds_update(&self) -> bool {
        self.updates.is_held.load(Ordering::Relaxed)
    }

    pub async fn look_for_update(&self) -> Result<Option<String>> {
        Ok(self.newer().await?.map(|release| release.version))
    }

    /// Gives the version that it has installed, if there was a newer one. `waiting` is called if tasks hold it up.
    pub async fn update(&self, waiting: impl FnOnce()) -> Result<Option<String>> {
        let before = self.store.setting::<i64>(REPLACED).await?;
        let _only_updater = self.data.lock("update").await?;
        let Some(release) = self.newer().await? else { return Ok(None) };
        // Another has just done it, and doing it again would lose the earlier version.
        if self.store.setting(REPLACED).await? != before {
            return Ok(Some(release.version));
        }
        let download = release.download_for(&self.source()?.1).await?;
        self.until_no_task_works(waiting).await?;
        crate::blocking(move || download.install()).await??;
        self.note_replaced().await?;
        Ok(Some(release.version))
    }

    pub async fn roll_back(&self, program: &Path, waiting: impl FnOnce()) -> Result<()> {
        let _only_updater = self.data.lock("update").await?;
        self.until_no_task_works(waiting).await?;
        updates::roll_back(program)?;
        self.note_replaced().await
    }

    /// Returns once the program has been replaced, and no task is working.
    pub async fn until_replaced(&self) {
        let (mut changes, read) = (self.overview_changes(), || self.store.setting::<i64>(REPLACED));
        let mut first = None;
        loop {
            // A fault here is one of the database, which whoever uses it next will be told about.
            if let Ok(count) = read().await
                && count != *first.get_or_insert(count)
                && self.until_no_task_works(|| ()).await.is_ok()
            {
                return;
            }
            let _ = changes.changed().await;
        }
    }

    /// If the user has asked for that, and a day has passed since the last look that found nothing.
    pub(crate) async fn look_for_update_daily(&self) -> Result<()> {
        let preferences = self.preferences().await?;
        let is_wanted = preferences.looks_for_updates && !preferences.offline && self.has_release_feed();
        let looked: Time = self.store.setting(LOOKED).await?.unwrap_or(0);
        if is_wanted && self.newer_release().is_none() && now().abs_diff(looked) > DAY as u64 {
            let found = self.look_for_update().await;
            // What it found is not stored, so after a restart it must look again.
            if !matches!(found, Ok(Some(_))) {
                self.store.set_setting(LOOKED, &now()).await?;
            }
            found?;
        }
        Ok(())
    }

    async fn newer(&self) -> Result<Option<Release>> {
        let feed = &self.source()?.0;
        self.expect_online(&feed.address).await?;
        let release = feed.newer().await?;
        *locked(&self.updates.newer) = release.as_ref().map(|release| release.version.clone());
        self.hub.overview_changed();
        Ok(release)
    }

    fn source(&self) -> Result<&(Feed, PathBuf)> {
        Ok(self.updates.source.get().ok_or(ProblemKind::NoReleaseFeed)?)
    }

    async fn note_replaced(&self) -> Result<()> {
        self.store.count(REPLACED, 1).await?;
        self.hub.overview_changed();
        Ok(())
    }

    /// One that runs elsewhere goes on there. One that waits counts only if a connector or a page waits with it.
    async fn until_no_task_works(&self, waiting: impl FnOnce()) -> Result<()> {
        let mut waiting = Some(waiting);
        loop {
            self.recover_turns().await?;
            let mut is_working = self.connectors.has_parked() || !locked(&self.built_ins.held).is_empty();
            for id in self.store.working_conversations().await? {
                is_working |= self.store.conversation(id).await?.away.is_none();
            }
            if self.updates.is_held.swap(is_working, Ordering::Relaxed) != is_working {
                self.hub.overview_changed();
            }
            if !is_working {
                return Ok(());
            }
            waiting.take().into_iter().for_each(|tell| tell());
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }
}
