//! Undo, redo and restore. Each is planned against the disk, and is watched and recorded like any call.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
    time::Duration,
};

use folders::{Net, Plan, Recorded, Step, repository};
use protocol::{
    ChangeKind, Obstacle, Problem, ProblemKind, Reversal, ReversalStep, Revert, Scope, Status, Time, WorkspaceId,
};
use store::{ChangesetKind, NewChangeset, Settlement};

use super::{FolderLocks, receipt, rows::from_row, shown, storage_problem};
use crate::{Engine, Result, blocking, now};

/// Long enough for a file tool to finish, and too short to sit out a command.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
const STEPS_SHOWN: usize = 300;

/// What a revert is to take back.
struct Work {
    nets: Vec<Net>,
    /// The changeset that gets the changes if it is cut off. A restore has a new one.
    owner: Option<i64>,
    /// The changes that then count as undone.
    undone: Vec<i64>,
}

impl Engine {
    /// What [`Engine::revert`] would do now.
    pub async fn preview(&self, revert: Revert) -> Result<Reversal> {
        let folders = self.folders_of_revert(revert).await?;
        let (history, nets) = (self.history.clone(), self.work(revert).await?.nets);
        expect_reachable(&folders, &nets)?;
        blocking(move || reversal(&history.plan(nets, &HashSet::new()), &folders)).await
    }

    /// Never overwrites a later edit. For the steps named in `keep_both`, the earlier version goes beside it.
    pub async fn revert(&self, revert: Revert, keep_both: Vec<i64>) -> Result<Reversal> {
        let workspace = self.workspace_of(revert).await?;
        let folders = self.folders_of_revert(revert).await?;
        self.recover_turns().await?;
        if let Revert::Undo { scope: Scope::Turn(id, _) | Scope::Since(id, _), .. } = revert
            && [self.store.conversations_in(workspace).await?, self.store.subagents(Some(id)).await?]
                .concat()
                .iter()
                .any(|task| (task.id == id || task.delegation.is_some()) && task.status == Status::Working)
        {
            return Err(ProblemKind::Busy.into());
        }
        let locks = self.lock_for_revert(&folders).await?;
        let Work { nets, owner, mut undone } = self.work(revert).await?;
        expect_reachable(&folders, &nets)?;

        let (history, budget) = (self.history.clone(), self.history_limits().await?.budget);
        let (watch, plan) = blocking(move || {
            let plan = history.plan(nets, &keep_both.into_iter().collect());
            (plan.watch(budget), plan)
        })
        .await?;
        let set = |kind| NewChangeset { workspace, folder: folders[0].clone(), kind, turn: None, at: now() };
        let owner = match owner {
            Some(owner) => owner,
            None => self.store.changeset_for(&set(ChangesetKind::Restore)).await?,
        };
        let watching = self.begin_watching(watch.map_err(storage_problem)?, owner, &locks, true).await?;
        let done = reversal(&plan, &folders);
        let in_the_way = plan.steps.iter().filter(|step| step.obstacle.is_some_and(Obstacle::may_clear));
        let in_the_way: HashSet<i64> = in_the_way.flat_map(|step| &step.net.ids).copied().collect();
        let left = undone.extract_if(.., |id| in_the_way.contains(id)).collect();
        let failures = blocking(move || plan.apply()).await?;

        let settlement = match revert {
            Revert::Undo { .. } if failures.is_empty() => {
                Settlement::Undo { set: set(ChangesetKind::Undo), undone, left }
            }
            Revert::Redo(undo) if failures.is_empty() => Settlement::Redo { set: set(ChangesetKind::Redo), undo },
            _ => Settlement::Own,
        };
        self.settle(watching, settlement).await?;
        self.history_changed().await?;
        match failures.into_iter().next() {
            None => Ok(done),
            Some(folders::Error::Io { path, source }) => {
                Err(Problem::new(ProblemKind::UndoUnfinished, shown(&folders, Path::new(&path))).because(source))
            }
            Some(error) => Err(Problem::new(ProblemKind::UndoUnfinished, &folders[0]).because(error)),
        }
    }

    /// The latest turn in these workspaces that has anything left to take back, with its task's title.
    pub async fn latest_undo(&self, workspaces: &[WorkspaceId]) -> Result<(Revert, String)> {
        self.settle_interrupted(workspaces).await?;
        for set in self.store.undoable_turns(workspaces).await? {
            let Some((conversation, turn)) = set.turn else { continue };
            let undo = Revert::Undo { scope: Scope::Turn(conversation, turn), only: None };
            // What was left alone once is tried again if its way has cleared, and must not bar the turns before it.
            let is_stuck = set.resisted && self.preview(undo).await?.counts.is_empty();
            if !is_stuck && !self.standing_changes(&[set.id]).await?.0.is_empty() {
                return Ok((undo, set.title.unwrap_or_default()));
            }
        }
        Err(ProblemKind::NothingToUndo.into())
    }

    pub async fn latest_redo(&self, workspaces: &[WorkspaceId]) -> Result<Revert> {
        self.settle_interrupted(workspaces).await?;
        let mut undos = Vec::new();
        for &workspace in workspaces {
            undos.extend(
                self.store
                    .reverts(workspace, 0)
                    .await?
                    .into_iter()
                    .filter(|set| set.kind == ChangesetKind::Undo && !set.redone),
            );
        }
        undos.iter().map(|set| set.id).max().map(Revert::Redo).ok_or(ProblemKind::NothingToRedo.into())
    }

    /// For the model: what the user has taken back or brought back in the workspace since then.
    pub(crate) async fn reverts_since(
        &self,
        workspace: WorkspaceId,
        since: Time,
        folders: &[String],
    ) -> Result<Option<String>> {
        let sets: Vec<i64> = self.store.reverts(workspace, since).await?.iter().map(|set| set.id).collect();
        let nets = if sets.is_empty() { Vec::new() } else { self.standing_changes(&sets).await?.0 };
        let lines = receipt::listed(&nets).map(|net| {
            let path = shown(folders, &net.latest().path);
            match (net.kind(), &net.before) {
                (ChangeKind::Moved, Some(before)) => format!("moved {} -> {path}", shown(folders, &before.path)),
                (ChangeKind::Created, _) => format!("brought back {path}"),
                (ChangeKind::Deleted, _) => format!("removed {path}"),
                _ => format!("changed {path}"),
            }
        });
        let lines = crate::texts::bounded(&lines.collect::<Vec<_>>().join("\n"), 3_000);
        Ok((!lines.is_empty()).then(|| {
            format!(
                "The user has used undo or redo. Do not repeat what they took back unless they ask. It has:\n{lines}"
            )
        }))
    }

    async fn settle_interrupted(&self, workspaces: &[WorkspaceId]) -> Result<()> {
        self.recover_turns().await?;
        for &workspace in workspaces {
            self.lock_for_revert(&self.folders_in(workspace).await?).await?;
        }
        Ok(())
    }

    pub(crate) async fn lock_for_revert(&self, folders: &[String]) -> Result<FolderLocks> {
        let locks = tokio::time::timeout(LOCK_PATIENCE, self.wait_for_folders(folders)).await;
        self.settle_abandoned_in(locks.map_err(|_| ProblemKind::FolderBusy)??).await
    }

    /// Every path that it would write or remove.
    pub(crate) async fn paths_of(&self, revert: Revert) -> Result<Vec<PathBuf>> {
        let sides = self.work(revert).await?.nets.into_iter().flat_map(|net| net.before.into_iter().chain(net.after));
        Ok(sides.map(|side| side.path).collect())
    }

    pub(crate) async fn workspace_of(&self, revert: Revert) -> Result<WorkspaceId> {
        let changeset = match revert {
            Revert::Undo { scope, .. } => {
                *self.changesets_in(scope).await?.first().ok_or(ProblemKind::NothingToUndo)?
            }
            Revert::Redo(undo) => undo,
            Revert::Restore(change) => self.store.change(change).await?.changeset,
        };
        let found = self.store.changeset(changeset).await.map_err(Problem::from);
        Ok(found
            .map_err(
                |problem| if problem.kind == ProblemKind::Gone { ProblemKind::NothingToRedo.into() } else { problem },
            )?
            .workspace)
    }

    async fn work(&self, revert: Revert) -> Result<Work> {
        match revert {
            Revert::Undo { scope, only } => {
                let changesets = self.changesets_in(scope).await?;
                let (mut nets, mut undone) = self.standing_changes(&changesets).await?;
                if let Some(id) = only {
                    let row = nets.iter().find(|net| net.ids.contains(&id)).ok_or(ProblemKind::NothingToUndo)?;
                    // A repository has one row for all that is in it.
                    let git = Some(row.latest().path.clone()).filter(|path| path.ends_with(".git"));
                    nets.retain(|net| {
                        net.ids.contains(&id) || git.as_ref().is_some_and(|git| net.latest().path.starts_with(git))
                    });
                    undone = nets.iter().flat_map(|net| net.ids.clone()).collect();
                }
                let last = *undone.iter().max().ok_or(ProblemKind::NothingToUndo)?;
                Ok(Work { nets, undone, owner: Some(self.store.change(last).await?.changeset) })
            }
            Revert::Redo(undo) => match self.store.changeset(undo).await? {
                set if set.kind != ChangesetKind::Undo || set.redone => Err(ProblemKind::NothingToRedo.into()),
                _ => Ok(Work { nets: self.standing_changes(&[undo]).await?.0, owner: Some(undo), undone: Vec::new() }),
            },
            Revert::Restore(id) => {
                let row = self.store.change(id).await?;
                let last = self.store.last_change_at(&row.old.as_ref().ok_or(ProblemKind::NothingToUndo)?.path).await?;
                let (changeset, step, before) = (row.changeset, row.step, from_row(row)?.change.before);
                if let Some(folder) = before.as_ref().filter(|before| before.state.is_folder()) {
                    // With all that the same call took out of it.
                    let mut recorded: Vec<Recorded> =
                        self.recorded(&[changeset]).await?.into_values().flatten().collect();
                    recorded.retain(|it| {
                        it.step == step && it.change.before.as_ref().is_some_and(|it| it.path.starts_with(&folder.path))
                    });
                    return Ok(Work { nets: folders::net(recorded), owner: None, undone: Vec::new() });
                }
                // What Deskhand itself last left there may be replaced. Anything else is a later edit.
                let after = last.map(from_row).transpose()?.and_then(|last| last.change.after);
                let after = after.filter(|after| !after.state.is_folder() && after.path.symlink_metadata().is_ok());
                Ok(Work {
                    nets: vec![Net { before, after, ids: vec![id], edited: false }],
                    owner: None,
                    undone: Vec::new(),
                })
            }
        }
    }
}

fn reversal(plan: &Plan, folders: &[String]) -> Reversal {
    let describe = |Step { net, can_keep_both, .. }: &Step| ReversalStep {
        id: net.ids[0],
        kind: net.kind(),
        path: shown(folders, &net.latest().path) + if net.latest().state.is_folder() { "/" } else { "" },
        to: net.before.as_ref().filter(|_| net.kind() == ChangeKind::Moved).map(|before| shown(folders, &before.path)),
        can_keep_both: *can_keep_both,
    };
    let worth_a_row: HashSet<i64> =
        receipt::listed(plan.steps.iter().map(|step| &step.net)).map(|net| net.ids[0]).collect();
    let (mut reversal, mut counts) = (Reversal::default(), BTreeMap::new());
    for step in &plan.steps {
        let is_inside_repository = repository(&step.net.latest().path).is_some();
        match step.obstacle {
            None if worth_a_row.contains(&step.net.ids[0]) => {
                *counts.entry(step.net.kind()).or_default() += 1;
                reversal.steps.extend((reversal.steps.len() < STEPS_SHOWN).then(|| describe(step)));
            }
            None => {}
            Some(Obstacle::Repository) if is_inside_repository && !step.net.latest().path.ends_with(".git") => {}
            Some(obstacle) => reversal.obstacles.push((describe(step), obstacle)),
        }
    }
    reversal.steps.sort_by_key(|step| step.kind);
    Reversal { counts: counts.into_iter().collect(), ..reversal }
}

/// In a folder that is away, every file would seem to be gone. Only its own deletion can be taken back without it.
fn expect_reachable(folders: &[String], nets: &[Net]) -> Result<()> {
    let is_needed = |folder: &&String| {
        let brings_back = |net: &Net| net.after.is_none() && Path::new(folder).starts_with(&net.latest().path);
        nets.iter().any(|net| net.latest().path.starts_with(folder)) && !nets.iter().any(brings_back)
    };
    super::expect_present(folders.iter().filter(is_needed))
}
