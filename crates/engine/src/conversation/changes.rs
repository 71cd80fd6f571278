//! Carrying out the allowed rows of a call that changes files, and telling the model exactly which ran.

use std::{ops::ControlFlow::Continue, path::Path, time::Instant};

use folders::{Batch, Change, Operation, browse};
use protocol::{Action, Body, Effect, Outcome, Output, Problem, ProblemKind, Seen, Subject, ToolCall};
use store::JournalEntry;

use super::{
    calls::outcome,
    log::finished,
    turn::{Flow, Surroundings, Turn},
};
use crate::{Result, blocking, tools::bounded};

impl Turn<'_> {
    /// Saves what will be lost, writes that down, and only then changes anything.
    pub async fn change(
        &mut self,
        call: &ToolCall,
        rows: Vec<((Effect, Operation), bool)>,
        notes: Vec<String>,
        around: &Surroundings,
        started: Instant,
    ) -> Result<Flow> {
        let (allowed, unticked): (Vec<_>, Vec<_>) = rows.into_iter().partition(|(_, allowed)| *allowed);
        let (effects, operations): (Vec<Effect>, Vec<Operation>) = allowed.into_iter().map(|(row, _)| row).unzip();
        let written: Vec<Option<Seen>> = operations.iter().map(written).collect();

        let (history, stop) = (self.log.engine.data.history(), self.stop.clone());
        let batch = match blocking(move || Batch::save(operations, &history, &stop)).await? {
            Ok(batch) => batch,
            Err(error) => {
                let text = format!("Nothing was changed, because the earlier state could not be saved. {error}");
                let flow = self.answer_call(call, Outcome::Failed, text).await?;
                return disk_full(&error).map_or(Ok(flow), Err);
            }
        };
        let journal = batch.changes.iter().map(journal_entry).collect::<Result<Vec<_>>>()?;
        self.log.append_all(vec![(Body::CallStarted { call: call.id.clone() }, None)], &journal).await?;
        let stop = self.stop.clone();
        let results = blocking(move || batch.apply(&stop)).await?;

        let rows = || effects.iter().zip(&results);
        let done: Vec<&Effect> = rows().filter(|(_, result)| result.is_ok()).map(|(effect, _)| effect).collect();
        let failed =
            rows().filter_map(|(effect, result)| Some(format!("{}: {}", line(effect), result.as_ref().err()?)));
        let sections = [
            (
                "Not done, because the user unticked them",
                unticked.iter().map(|((effect, _), _)| line(effect)).collect(),
            ),
            ("Failed", failed.collect()),
            ("Done", done.iter().copied().map(line).collect()),
            ("Notes", notes),
        ];
        let seen = written.into_iter().zip(&results).filter_map(|(seen, result)| seen.filter(|_| result.is_ok()));
        let output = Output { text: report(sections, self.budget()), images: Vec::new(), seen: seen.collect() };
        let subject = (!done.is_empty()).then(|| Subject::of(done.iter().copied()));
        let (outcome, ms) = (outcome(done.len(), effects.len() + unticked.len()), started.elapsed().as_millis() as u32);
        self.log.append_all(vec![finished(&call.id, outcome, output, subject, ms)], &[]).await?;

        // The model cannot mend these, so the turn ends and the user is told.
        let errors = || results.iter().filter_map(|result| result.as_ref().err());
        let problem = errors().find_map(disk_full).or_else(|| errors().find_map(|error| read_only(error, around)));
        problem.map_or(Ok(Continue(())), Err)
    }
}

fn written(operation: &Operation) -> Option<Seen> {
    let Operation::Write { place, content, .. } = operation else { return None };
    Some(Seen { path: place.to_string(), hash: folders::hash(content) })
}

fn journal_entry(change: &Change) -> Result<JournalEntry> {
    let bytes = |path: &Path| path.as_os_str().as_encoded_bytes().to_vec();
    Ok(JournalEntry {
        path: bytes(&change.path),
        destination: change.destination.as_deref().map(bytes),
        change: serde_json::to_value(&change.kind).map_err(Problem::internal)?,
    })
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
