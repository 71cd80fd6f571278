//! Around a call that could change anything: saving the folders before it, and reading from the disk what it did.

use std::{
    collections::BTreeMap,
    ops::ControlFlow::{self, Break, Continue},
};

use folders::{Change, Recorded, Survey};
use protocol::{Body, Output};
use store::Settlement;

use super::{
    calls::Allowed,
    changes::changed_paths,
    turn::{Flow, Turn},
};
use crate::{
    Lock, Result, blocking,
    history::{Watching, index_lock, listed, shown},
};

#[derive(Default)]
pub struct Saved {
    watching: Option<Watching>,
    _index_locks: Vec<Lock>,
}

impl Turn<'_> {
    /// It breaks if the call is not to start yet.
    pub async fn save_folders(
        &mut self,
        surveys: Vec<Survey>,
        allowed: &mut Allowed<'_>,
    ) -> Result<ControlFlow<Flow, Saved>> {
        if surveys.is_empty() {
            return Ok(Continue(Saved::default()));
        }
        let (engine, mut index_locks) = (self.log.engine.clone(), Vec::new());
        for name in Vec::from_iter(surveys.iter().map(|survey| index_lock(&survey.top))) {
            let Some(lock) = engine.data.try_lock(&name)? else {
                // The first save is under way. Afterwards the call starts again, since the survey will be stale.
                drop(surveys);
                self.stop.run_until_cancelled(engine.data.lock(&name)).await.transpose()?;
                return Ok(Break(Continue(())));
            };
            index_locks.push(lock);
        }
        let (history, stop) = (engine.history.clone(), self.stop.clone());
        let (progress, budget) = (engine.save_progress(allowed.around.workspace), allowed.around.history_budget);
        let saving = blocking(move || {
            let saved = history.watch_folders(surveys, budget, &stop, &|done, total| progress.report(done, total));
            (saved, progress.total())
        });
        let (saved, grown) = saving.await?;
        let (watch, protection) = match saved {
            Ok(saved) => saved,
            Err(error) => return self.not_saved(error).await.map(Break),
        };
        engine.note_growth(grown).await?;
        let show = |path: &std::path::Path| shown(&allowed.around.folders, path);
        allowed.effects[0].expose(protection.unsaved_in(None, &show));
        if let Some(flow) = self.ask_if_exposed(allowed).await? {
            engine.history.release(&watch);
            return Ok(Break(flow));
        }
        if let Some(held) = protection.only_held(&show) {
            self.tell_once_of(held, allowed.around.workspace).await?;
        }
        Ok(Continue(Saved { watching: Some(self.watch(watch, allowed).await?), _index_locks: index_locks }))
    }

    /// The paths that were written to, and a line to add to the call's result.
    pub async fn read_changes(&self, saved: Saved) -> Result<Output> {
        let Some(watching) = saved.watching else { return Ok(Output::default()) };
        let changes = self.log.engine.settle(watching, Settlement::Own).await?;
        Ok(Output { changed: changed_paths(&changes), ..tally(changes).unwrap_or_default().into() })
    }

    async fn tell_once_of(&mut self, held: protocol::Exposed, workspace: protocol::WorkspaceId) -> Result<()> {
        let (store, name) = (self.log.engine.store.clone(), format!("told-of-held-{workspace}"));
        if store.setting::<bool>(&name).await?.is_none() {
            self.log.append(Body::Held(held)).await?;
            store.set_setting(&name, &true).await?;
        }
        Ok(())
    }
}

/// So that the model notices a call that did more than it meant.
fn tally(changes: Vec<Change>) -> Option<String> {
    let nets = folders::net((0..).zip(changes).map(|(id, change)| Recorded { id, step: 0, change }).collect());
    let mut counts = BTreeMap::new();
    listed(&nets).for_each(|net| *counts.entry(net.kind()).or_insert(0) += 1);
    let counts = counts.iter().map(|(kind, count)| format!("{count} {kind:?}").to_lowercase());
    counts.reduce(|all, count| format!("{all}, {count}")).map(|counts| format!("\n[Files: {counts}.]"))
}
