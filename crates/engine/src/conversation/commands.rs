//! Running an allowed command: save the folders, run it, and read from the disk what it did.

use std::{
    collections::BTreeMap,
    ops::ControlFlow::{Break, Continue},
    time::{Duration, Instant},
};

use folders::{Change, Recorded};
use protocol::{Body, End, Job, Outcome, Output, Problem, Seq, Tier};
use shell::Process;
use store::Settlement;

use super::{
    calls::Allowed,
    changes::changed_paths,
    turn::{Flow, Halt, Turn},
};
use crate::{
    Result, blocking,
    commands::Capture,
    history::{index_lock, listed, shown},
    now,
    tools::Command,
};

/// Long enough for a server that cannot start to say so.
const FIRST_WORDS: Duration = Duration::from_secs(1);

/// What programs say when a sandbox stops them.
const STOPPED: &[&str] = &[
    "read-only file system",
    "permission denied",
    "operation not permitted",
    "no such file",
    "resource busy",
    "network is unreachable",
    "resolve",
    "name resolution",
    "connection refused",
    "could not connect",
    "eai_again",
    "no new privileges",
];
const SANDBOX_HINT: &str = "[The sandbox may have stopped it. If it needs more, call it again with network, read, \
                            write or unconfined, and the user will be asked.]";

impl Turn<'_> {
    pub async fn run_command(&mut self, mut command: Command, mut allowed: Allowed<'_>) -> Result<Flow> {
        let (engine, call) = (self.log.engine.clone(), allowed.call);
        if command.background && engine.jobs.is_full(self.log.id) {
            return self.answer_call(Outcome::Failed, "Too many are running. Stop one first.".to_owned()).await;
        }
        let (mut watching, mut index_locks) = (None, Vec::new());
        if !command.background && !command.reach.read_only {
            for survey in &command.surveys {
                let Some(lock) = engine.data.try_lock(&index_lock(&survey.top))? else {
                    // The first save is under way. Afterwards the call starts again, since the survey will be stale.
                    self.stop.run_until_cancelled(engine.data.lock(&index_lock(&survey.top))).await.transpose()?;
                    return Ok(Continue(()));
                };
                index_locks.push(lock);
            }
            let (surveys, history, stop) =
                (std::mem::take(&mut command.surveys), engine.history.clone(), self.stop.clone());
            let (progress, budget) = (engine.save_progress(allowed.around.workspace), allowed.around.history_budget);
            let saving = blocking(move || {
                let saved = history.watch_folders(surveys, budget, &stop, &|done, total| progress.report(done, total));
                (saved, progress.total())
            });
            let (saved, grown) = saving.await?;
            let (watch, protection) = match saved {
                Ok(saved) => saved,
                Err(error) => return self.not_saved(error).await,
            };
            engine.note_growth(grown).await?;
            let show = |path: &std::path::Path| shown(&allowed.around.folders, path);
            allowed.effects[0].expose(protection.unsaved_in(None, &show));
            if let Some(flow) = self.ask_if_exposed(&allowed).await? {
                engine.history.release(&watch);
                return Ok(flow);
            }
            if let Some(held) = protection.only_held(&show) {
                self.tell_once_of(held, allowed.around.workspace).await?;
            }
            watching = Some(self.watch(watch, &allowed).await?);
        }

        self.log.start_call(call, allowed.by.clone(), true).await?;
        let id = self.log.state.last;
        let mut output = Capture::new(engine.data.output(self.log.id).join(format!("{id}.txt")), self.budget());
        let scratch = &command.confinement.scratch;
        std::fs::create_dir_all(scratch).map_err(|error| Problem::storage(scratch.display(), &error))?;
        let started =
            engine.shell().await?.start(&command.text, &command.cwd, command.reach.tier, &command.confinement).await;
        let (outcome, mut text) = match started {
            Err(error) => (Outcome::Failed, format!("The command could not be started: {error}")),
            Ok(process) if command.background => self.leave_running(id, &command, process, output).await,
            Ok(process) => {
                let (outcome, ending) = self.attend(process, command.timeout, &mut output).await;
                (outcome, format!("{ending}\n{}", output.text()).trim_end().to_owned())
            }
        };

        let is_stopped = |text: String| STOPPED.iter().any(|words| text.contains(words));
        if outcome == Outcome::Failed && command.reach.tier != Tier::None && is_stopped(text.to_lowercase()) {
            text += "\n";
            text += if command.reach.read_only {
                "[The folders are read-only until a plan is confirmed.]"
            } else {
                SANDBOX_HINT
            };
        }
        let changes = match watching {
            Some(watching) => engine.settle(watching, Settlement::Own).await?,
            None => Vec::new(),
        };
        let changed = changed_paths(&changes);
        text.extend(tally(changes));
        let output = Output { text, changed, ..Output::default() };
        self.log.finish_call(outcome, output, None, allowed.started.elapsed()).await?;
        Ok(if self.stop.is_cancelled() { Break(Halt::End(End::Stopped)) } else { Continue(()) })
    }

    pub async fn manage_jobs(&mut self, id: Option<Seq>, stop: bool) -> Result<Flow> {
        let (jobs, conversation) = (self.log.engine.jobs.clone(), self.log.id);
        if stop {
            jobs.stop(|job| job.conversation == conversation && id.is_none_or(|id| id == job.id)).await;
        }
        let list = || jobs.describe(conversation).unwrap_or_else(|| "There are no background commands.".to_owned());
        match id.map(|id| jobs.report(conversation, id)) {
            Some(Some(report)) => self.answer_call(Outcome::Done, report).await,
            Some(None) => self.answer_call(Outcome::Failed, format!("There is no such job.\n{}", list())).await,
            None => self.answer_call(Outcome::Done, list()).await,
        }
    }

    /// Shows the output as it comes, and returns once nothing of the command is left.
    async fn attend(&self, mut process: Process, timeout: Duration, output: &mut Capture) -> (Outcome, String) {
        let (channel, deadline) = (&self.log.channel, Instant::now() + timeout);
        channel.start_draft(self.log.state.last, None);
        let mut cut_short = None;
        loop {
            tokio::select! {
                biased;
                () = self.stop.cancelled(), if cut_short.is_none() => {
                    cut_short = Some((Outcome::Stopped, "The user stopped it.".to_owned()));
                    process.kill();
                }
                () = tokio::time::sleep_until(deadline.into()), if cut_short.is_none() => {
                    let advice = "Give a longer timeout, or run it in the background.";
                    cut_short = Some((Outcome::Failed, format!("It timed out after {} s, and was ended. {advice}", timeout.as_secs_f64())));
                    process.kill();
                }
                text = process.read() => {
                    let Some(text) = text else { break };
                    output.push(&text);
                    channel.extend_output(&text);
                }
            }
        }
        let code = process.exit_code().await;
        cut_short.unwrap_or((if code == 0 { Outcome::Done } else { Outcome::Failed }, format!("exit {code}")))
    }

    async fn leave_running(&self, id: Seq, command: &Command, process: Process, output: Capture) -> (Outcome, String) {
        let (engine, conversation) = (&self.log.engine, self.log.id);
        let job =
            Job { conversation, id, command: command.text.clone(), started: now(), state: protocol::JobState::Running };
        let ended = engine.keep_running(job, process, output);
        self.stop.run_until_cancelled(tokio::time::timeout(FIRST_WORDS, ended.cancelled())).await;
        let has_failed = |job: &Job| {
            (job.conversation, job.id) == (conversation, id)
                && matches!(job.state, protocol::JobState::Exited(code) if code != 0)
        };
        let outcome = if engine.jobs.all().iter().any(has_failed) { Outcome::Failed } else { Outcome::Done };
        (outcome, engine.jobs.report(conversation, id).unwrap_or_default())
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

/// So that the model notices a command that did more than it meant.
fn tally(changes: Vec<Change>) -> Option<String> {
    let nets = folders::net((0..).zip(changes).map(|(id, change)| Recorded { id, step: 0, change }).collect());
    let mut counts = BTreeMap::new();
    listed(&nets).for_each(|net| *counts.entry(net.kind()).or_insert(0) += 1);
    let counts = counts.iter().map(|(kind, count)| format!("{count} {kind:?}").to_lowercase());
    counts.reduce(|all, count| format!("{all}, {count}")).map(|counts| format!("\n[Files: {counts}.]"))
}
