//! Keeping history within its budget and its retention.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    time::{Duration, SystemTime},
};

use folders::Hash;
use protocol::{HistoryLimits, HistoryNews, HistorySpace, Problem, ProblemKind, Time, t, words};

use super::{STORE_LOCK, storage_problem};
use crate::{DAY, Engine, Lock, Result, blocking, now};

const LIMITS: &str = "history-limits";
const VERSION: &str = "history-version";
const DROPPED: &str = "history-dropped";
/// Bytes that may have been added, and the time, since history was last tidied.
const GROWN: &str = "history-grown";
const TIDIED: &str = "history-tidied";

const SMALLEST_BUDGET: u64 = 1_000_000;
/// How long a folder in which nothing is done keeps its copy.
const INDEX_LIFE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// Under the automatic budget. A disk that is full for a moment must not cost recent turns, to free so little.
const ALWAYS_KEPT: u64 = 500_000_000;
/// How long a turn that is larger than the whole budget is kept beside it.
const OUTSIZE_LIFE: Time = 7 * DAY;
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Something that keeps saved content alive.
struct Holder {
    what: Held,
    hashes: Vec<Hash>,
    is_expired: bool,
    /// When room is short, the lowest goes first. Without one it never goes for want of room.
    rank: Option<u8>,
    /// Dropping all else would not make room for it, so for a while it does not count.
    is_outsize: bool,
}

enum Held {
    Index(PathBuf),
    /// With whether it is a turn's.
    Changeset(i64, bool),
}

impl Engine {
    pub async fn history_limits(&self) -> Result<HistoryLimits> {
        Ok(self.store.setting(LIMITS).await?.unwrap_or_default())
    }

    pub async fn history_space(&self) -> Result<HistorySpace> {
        let (history, limits) = (self.history.clone(), self.history_limits().await?);
        let used =
            blocking(move || history.objects()).await?.map_err(storage_problem)?.iter().map(|(_, size)| size).sum();
        Ok(HistorySpace { used, budget: self.history.budget(limits.budget, used), limits })
    }

    pub async fn set_history_limits(&self, limits: HistoryLimits) -> Result<()> {
        if limits.budget.is_some_and(|budget| budget < SMALLEST_BUDGET) {
            return Err(Problem::new(ProblemKind::BudgetTooSmall, words::size(SMALLEST_BUDGET)));
        }
        self.store.set_setting(LIMITS, &limits).await?;
        // If something is being saved just now, the next turn's end does it.
        self.store.set_setting(TIDIED, &0).await?;
        self.tidy_history().await
    }

    /// Forgets every change and every copy. No file of the user's is touched.
    pub async fn clear_history(&self) -> Result<()> {
        let _alone = self.history_alone().await?;
        let all: Vec<i64> = self.store.changesets().await?.iter().map(|set| set.id).collect();
        self.store.delete_changesets(&all).await?;
        let (history, documents) = (self.history.clone(), self.documents.clone());
        let clearing = blocking(move || {
            documents.empty_cache();
            history.drop_indexes().and_then(|()| history.collect(history.objects()?.into_iter().map(|(hash, _)| hash)))
        });
        clearing.await?.map_err(storage_problem)?;
        self.history_changed().await
    }

    pub async fn dismiss_history_notice(&self) -> Result<()> {
        self.store.set_setting(DROPPED, &0).await?;
        self.hub.overview_changed();
        Ok(())
    }

    pub async fn history_news(&self) -> Result<HistoryNews> {
        let (version, dropped) = (self.store.setting(VERSION).await?, self.store.setting(DROPPED).await?);
        Ok(HistoryNews {
            version: version.unwrap_or(0),
            dropped: dropped.unwrap_or(0),
            saving: self.first_saves.progress(),
        })
    }

    /// Reads every copy back. Damaged and missing ones are forgotten, so that files which still exist are saved afresh.
    pub(crate) async fn examine_history(&self) -> Result<String> {
        let history = self.history.clone();
        let mut needed = HashSet::new();
        for set in self.store.changesets().await? {
            let deleted = self.store.hashes_of(set.id).await?.into_iter().filter(|(_, is_deleted)| *is_deleted);
            needed.extend(deleted.filter_map(|(hash, _)| Hash::parse(&hash)));
        }
        let verifying = blocking(move || {
            needed.extend(history.indexes().into_iter().flat_map(|(.., hashes)| hashes));
            let (count, mut damaged) = history.verify()?;
            damaged.extend(needed.into_iter().filter(|&hash| !history.has(hash)));
            Ok((count, damaged))
        });
        let (count, damaged) = verifying.await?.map_err(storage_problem)?;
        if damaged.is_empty() {
            let HistorySpace { used, budget, .. } = self.history_space().await?;
            return Ok(t!(
                "doctor-history-sound",
                count = count,
                used = words::size(used),
                budget = words::size(budget)
            ));
        }
        let (problem, history) = (Problem::new(ProblemKind::HistoryDamaged, damaged.len()), self.history.clone());
        if let Ok(_alone) = self.history_alone().await {
            self.store.forget_hashes(&damaged.iter().map(Hash::to_string).collect::<Vec<_>>()).await?;
            blocking(move || history.drop_indexes().and_then(|()| history.collect(damaged)))
                .await?
                .map_err(storage_problem)?;
        }
        Err(problem)
    }

    /// Does nothing unless history has grown or a day has passed, or while anything is being saved.
    pub async fn tidy_history(&self) -> Result<()> {
        let limits = self.history_limits().await?;
        let (grown, tidied): (Option<u64>, Option<Time>) =
            (self.store.setting(GROWN).await?, self.store.setting(TIDIED).await?);
        if grown.unwrap_or(0) < self.history.budget(limits.budget, 0) / 50 && now() - tidied.unwrap_or(0) < DAY {
            return Ok(());
        }
        self.settle_left_open(now() - 7 * DAY).await?;
        let Some(_alone) = self.data.try_lock(STORE_LOCK)? else { return Ok(()) };
        if !self.store.open_watches().await?.is_empty() {
            return Ok(());
        }

        let (history, data) = (self.history.clone(), self.data.clone());
        blocking(move || data.remove_stale()).await?;
        let sizes: HashMap<Hash, u64> =
            blocking(move || history.objects()).await?.map_err(storage_problem)?.into_iter().collect();
        let budget = limits.budget.unwrap_or(self.history.budget(None, sizes.values().sum()).max(ALWAYS_KEPT));
        let (going, needed) = choose(self.holders(limits.days, &sizes, budget).await?, &sizes, budget);
        let (mut changesets, mut crowded_out) = (Vec::new(), 0);
        for holder in going {
            match holder.what {
                Held::Index(file) => self.history.drop_index(&file).map_err(storage_problem)?,
                Held::Changeset(id, is_turn) => {
                    changesets.push(id);
                    crowded_out += i64::from(is_turn && !holder.is_expired);
                }
            }
        }
        // What names the content goes first, so that a crash leaves spare content and never a broken promise.
        if !changesets.is_empty() {
            self.store.delete_changesets(&changesets).await?;
            self.store.count(DROPPED, crowded_out).await?;
            self.history_changed().await?;
        }
        let history = self.history.clone();
        blocking(move || history.collect(sizes.into_keys().filter(|hash| !needed.contains(hash))))
            .await?
            .map_err(storage_problem)?;
        self.store.count(GROWN, -(grown.unwrap_or(0) as i64)).await?;
        Ok(self.store.set_setting(TIDIED, &now()).await?)
    }

    pub(crate) async fn note_growth(&self, bytes: u64) -> Result<()> {
        if bytes > 0 {
            self.store.count(GROWN, bytes as i64).await?;
        }
        Ok(())
    }

    pub(super) async fn history_changed(&self) -> Result<()> {
        self.store.count(VERSION, 1).await?;
        self.hub.overview_changed();
        Ok(())
    }

    async fn history_alone(&self) -> Result<Lock> {
        self.first_saves.stop_all();
        self.recover_turns().await?;
        self.settle_left_open(Time::MAX).await?;
        let lock = tokio::time::timeout(LOCK_PATIENCE, self.data.lock(STORE_LOCK))
            .await
            .map_err(|_| ProblemKind::FolderBusy)??;
        if self.store.open_watches().await?.is_empty() { Ok(lock) } else { Err(ProblemKind::FolderBusy.into()) }
    }

    /// Oldest first. The copies of other folders can be made again, and the only copy of a deleted file cannot.
    async fn holders(&self, days: Option<u32>, sizes: &HashMap<Hash, u64>, budget: u64) -> Result<Vec<Holder>> {
        let history = self.history.clone();
        let indexes = blocking(move || history.indexes()).await?;
        let in_use: HashSet<Hash> = indexes.last().into_iter().flat_map(|(.., hashes)| hashes).copied().collect();
        let newest_index = indexes.len().wrapping_sub(1);
        let mut holders: Vec<Holder> = (indexes.into_iter().enumerate())
            .map(|(position, (file, written, hashes))| Holder {
                what: Held::Index(file),
                is_expired: written + INDEX_LIFE < SystemTime::now(),
                rank: Some(if position == newest_index { 2 } else { 0 }),
                is_outsize: false,
                hashes,
            })
            .collect();
        let mut newest_with_content = None;
        for set in self.store.changesets().await? {
            let named = self.store.hashes_of(set.id).await?.into_iter();
            let named: Vec<(Hash, bool)> =
                named.filter_map(|(hash, deleted)| Some((Hash::parse(&hash)?, deleted))).collect();
            // Dropping one that holds nothing of its own would lose an undo and free no room.
            let rank = named
                .iter()
                .filter(|(hash, _)| !in_use.contains(hash))
                .map(|(_, deleted)| if *deleted { 3 } else { 1 })
                .max();
            let own = named.iter().filter(|(hash, _)| !in_use.contains(hash)).filter_map(|(hash, _)| sizes.get(hash));
            let is_outsize = own.sum::<u64>() > budget && now() - set.at < OUTSIZE_LIFE;
            newest_with_content = rank.map(|_| holders.len()).or(newest_with_content);
            holders.push(Holder {
                what: Held::Changeset(set.id, set.turn.is_some()),
                hashes: named.into_iter().map(|(hash, _)| hash).collect(),
                is_expired: days.is_some_and(|days| now() - set.at > Time::from(days) * DAY),
                rank: rank.filter(|_| !is_outsize),
                is_outsize,
            });
        }
        // Its card has only just said that it can be undone.
        newest_with_content.inspect(|&newest| holders[newest].rank = None);
        Ok(holders)
    }
}

/// The holders that must go, and the content that the others still need.
fn choose(mut holders: Vec<Holder>, sizes: &HashMap<Hash, u64>, budget: u64) -> (Vec<Holder>, HashSet<Hash>) {
    let mut uses: HashMap<Hash, u32> = HashMap::new();
    holders.iter().flat_map(|holder| &holder.hashes).for_each(|hash| *uses.entry(*hash).or_default() += 1);
    let apart: HashSet<Hash> =
        holders.iter().filter(|it| it.is_outsize && !it.is_expired).flat_map(|it| &it.hashes).copied().collect();
    let mut used: u64 = uses.keys().filter(|hash| !apart.contains(hash)).filter_map(|hash| sizes.get(hash)).sum();
    holders.sort_by_key(|holder| (!holder.is_expired, holder.rank));
    holders.retain(|holder| {
        let goes = holder.is_expired || (holder.rank.is_some() && used > budget);
        for hash in holder.hashes.iter().filter(|_| goes) {
            let left = uses.entry(*hash).and_modify(|count| *count -= 1).or_default();
            used -= sizes.get(hash).filter(|_| *left == 0).unwrap_or(&0);
        }
        goes
    });
    (holders, uses.into_iter().filter(|(_, count)| *count > 0).map(|(hash, _)| hash).collect())
}
