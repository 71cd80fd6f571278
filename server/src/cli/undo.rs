//! `deskhand undo` and `deskhand redo`.

use std::process::ExitCode;

use engine::{Engine, Result};
use protocol::{Reversal, t, text::visible};

use super::output::result;

const MOST_NAMED: usize = 20;

pub async fn undo(engine: &Engine, folders: &[String]) -> Result<ExitCode> {
    let (undo, task) = engine.latest_undo(&engine.workspaces_with(folders).await?).await?;
    report(t!("cli-undid", task = visible(&task)), &engine.revert(undo, Vec::new()).await?)
}

pub async fn redo(engine: &Engine, folders: &[String]) -> Result<ExitCode> {
    let redo = engine.latest_redo(&engine.workspaces_with(folders).await?).await?;
    report(t!("cli-redid"), &engine.revert(redo, Vec::new()).await?)
}

fn report(title: String, Reversal { steps, counts, obstacles }: &Reversal) -> Result<ExitCode> {
    let title = if counts.is_empty() { t!("cli-nothing-taken-back") } else { title };
    let named = steps.iter().take(MOST_NAMED).map(|step| format!("    {} {}", step.action(), visible(&step.path)));
    let named = named.chain((steps.len() > MOST_NAMED).then(|| "    …".to_owned()));
    let counts = counts.iter().map(|(kind, count)| format!("  {}", kind.taken_back(*count)));
    let left = obstacles
        .iter()
        .map(|(step, obstacle)| t!("cli-left-alone", path = visible(&step.path), why = obstacle.words()));
    result(&[title].into_iter().chain(counts).chain(named).chain(left).map(|line| line + "\n").collect::<String>())?;
    Ok(if obstacles.iter().any(|(_, obstacle)| obstacle.is_conflict()) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
