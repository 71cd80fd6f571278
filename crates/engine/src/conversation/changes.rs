//! Carrying out the allowed rows of a call that changes files, and telling the model exactly which ran.

use std::path::Path;

use folders::{Batch, Change, Operation, Watch, browse};
use futures::future::OptionFuture;
use protocol::{Action, Effect, Outcome, Output, Problem, ProblemKind, Seen, Subject};
use store::{ChangesetKind, NewChangeset, Settlement};

use super::{
    calls::{Allowed, outcome},
    surroundings::Surroundings,
    turn::{Flow, Turn},
};
use crate::{
    Result, blocking,
    history::{Watching, shown},
    now,
    texts::bounded,
};

const MOST_CHANGED: usize = 200;

impl Turn<'_> {
    /// Saves what will be lost, writes that down, and only then changes anything.
    pub async fn change(
        &mut self,
        operations: Vec<Operation>,
        notes: Vec<String>,
        mut allowed: Allowed<'_>,
    ) -> Result<Flow> {
        let (engine, around) = (self.log.engine.clone(), allowed.around);
        let doomed: Vec<_> = operations.iter().map(|operation| operation.doomed().map(|place| place.real())).collect();
        let operations: Vec<Operation> =
            operations.into_iter().zip(&allowed.ticked).filter(|(_, ticked)| **ticked).map(|(it, _)| it).collect();
        let written: Vec<Option<Seen>> = operations.iter().map(written).collect();

        let (history, stop, budget) = (engine.history.clone(), self.stop.clone(), around.history_budget);
        let (batch, watch, protection) =
            match blocking(move || Batch::save(operations, &history, budget, &stop)).await? {
                Ok(saved) => saved,
                Err(error) => return self.not_saved(error).await,
            };
        for (effect, doomed) in allowed.effects.iter_mut().zip(doomed) {
            effect.expose(
                doomed.and_then(|path| protection.unsaved_in(Some(&path), &|path| shown(&around.folders, path))),
            );
        }
        if let Some(flow) = self.ask_if_exposed(&allowed).await? {
            engine.history.release(&watch);
            return Ok(flow);
        }
        let (history, content) = (engine.history.clone(), batch.sole_content().filter(|_| !watch.is_empty()));
        let ahead = content.map(<[u8]>::to_vec).map(|content| blocking(move || history.save_ahead(&content)));
        let applying = async {
            // A rehearsal's copy is not watched.
            let watching = if watch.is_empty() { None } else { Some(self.watch(watch, &allowed).await?) };
            self.log.start_call(allowed.call, allowed.by.clone(), true).await?;
            let stop = self.stop.clone();
            Ok::<_, Problem>((watching, blocking(move || batch.apply(&stop)).await?))
        };
        let (applied, _) = tokio::join!(applying, OptionFuture::from(ahead));
        let (watching, results) = applied?;
        let changed = match watching {
            Some(watching) => changed_paths(&engine.settle(watching, Settlement::Own).await?),
            None => Vec::new(),
        };

        let (effects, unticked): (Vec<_>, Vec<_>) =
            allowed.effects.iter().zip(&allowed.ticked).partition(|(_, ticked)| **ticked);
        let effects: Vec<&Effect> = effects.into_iter().map(|(effect, _)| effect).collect();
        let rows = || effects.iter().copied().zip(&results);
        let done: Vec<&Effect> = rows().filter(|(_, result)| result.is_ok()).map(|(effect, _)| effect).collect();
        let failed =
            rows().filter_map(|(effect, result)| Some(format!("{}: {}", line(effect), result.as_ref().err()?)));
        let sections = [
            ("Not done, because the user unticked them", unticked.iter().map(|(effect, _)| line(effect)).collect()),
            ("Failed", failed.collect()),
            ("Done", done.iter().copied().map(line).collect()),
            ("Notes", notes),
        ];
        let seen = written.into_iter().zip(&results).filter_map(|(seen, result)| seen.filter(|_| result.is_ok()));
        let output =
            Output { text: report(sections, self.budget()), seen: seen.collect(), changed, ..Output::default() };
        let subject = (!done.is_empty()).then(|| Subject::of(done.iter().copied()));
        let outcome = outcome(done.len(), effects.len() + unticked.len());
        self.log.finish_call(outcome, output, subject, allowed.started.elapsed()).await?;

        // The model cannot mend these, so the turn ends and the user is told.
        let errors = || results.iter().filter_map(|result| result.as_ref().err());
        let problem = errors().find_map(disk_full).or_else(|| errors().find_map(|error| read_only(error, around)));
        problem.map_or_else(|| Ok(self.end_step()), Err)
    }

    /// Puts a watch on record as this turn's, or its task's. The start of the call, which is synced, must follow.
    pub async fn watch(&self, watch: Watch, Allowed { around, locks, .. }: &Allowed<'_>) -> Result<Watching> {
        let (engine, own) = (&self.log.engine, (self.log.id, self.log.state.turn));
        let turn = Some(self.log.delegation.as_ref().map_or(own, |delegation| (delegation.task(), delegation.turn)));
        let set = NewChangeset {
            workspace: around.workspace,
            folder: around.folders[0].clone(),
            kind: ChangesetKind::Turn,
            turn,
            at: now(),
        };
        let locks = locks.as_ref().ok_or_else(|| Problem::internal("a change without its locks"))?;
        // A folder that went while it was surveyed would seem to have fewer files than it has.
        crate::history::expect_present(&locks.folders)?;
        engine.begin_watching(watch, engine.store.changeset_for(&set).await?, locks, false).await
    }

    /// Closes a call for which history could not even note how things are.
    pub async fn not_saved(&mut self, error: folders::Error) -> Result<Flow> {
        let outcome = if matches!(error, folders::Error::Stopped) { Outcome::Skipped } else { Outcome::Failed };
        let flow = self.answer_call(outcome, format!("Nothing was changed. {error}")).await?;
        disk_full(&error).map_or(Ok(flow), Err)
    }
}

fn written(operation: &Operation) -> Option<Seen> {
    let Operation::Write { place, content, .. } = operation else { return None };
    Some(Seen { path: place.to_string(), hash: folders::hash(content) })
}

pub fn changed_paths(changes: &[Change]) -> Vec<String> {
    let files = changes.iter().filter_map(|change| change.after.as_ref()).filter(|after| after.state.is_file());
    files.take(MOST_CHANGED).map(|after| after.path.display().to_string()).collect()
}

fn disk_full(error: &folders::Error) -> Option<Problem> {
    Some(Problem::new(ProblemKind::DiskFull, error.disk_full()?))
}

/// Only a whole connected folder counts. For one locked file the model can find another way.
fn read_only(error: &folders::Error, around: &Surroundings) -> Option<Problem> {
    let path = Path::new(around.folders.first()?).join(error.read_only()?);
    browse::read_only(around.folders.iter().map(Path::new).find(|folder| path.starts_with(folder))?)
}

fn line(effect: &Effect) -> String {
    let (path, to) = (&effect.path, effect.to.as_deref().unwrap_or_default());
    match (effect.action, &effect.diff) {
        (Action::Move, _) => format!("move {path} -> {to}"),
        (Action::Copy, _) => format!("copy {path} -> {to}"),
        (Action::Delete, _) if effect.is_folder => format!("delete {path}/ ({} files)", effect.files),
        (Action::Delete, _) => format!("delete {path}"),
        (Action::Overwrite, Some(diff)) => format!("change {path} (+{} -{} lines)", diff.added, diff.removed),
        _ => format!("write {path} ({} bytes)", effect.bytes),
    }
}

/// Earlier sections get the room first: a row that is not named among them was done.
fn report(sections: [(&str, Vec<String>); 4], budget: usize) -> String {
    let mut report = String::new();
    for (title, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
        let room = budget.saturating_sub(report.len()) * 3 / 4;
        report += &format!("{title} ({}):\n{}\n", lines.len(), bounded(&lines.join("\n"), room));
    }
    if report.is_empty() { "There was nothing to do.".to_owned() } else { report.trim_end().to_owned() }
}
