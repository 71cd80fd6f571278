//! The loop: run the calls that are open, ask the model, and go round until it has no more.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    sync::{Arc, Mutex, atomic::Ordering},
};

use folders::{Roots, Stop};
use protocol::{Conversation, End, Limit, Source};

use super::{
    kit::Kit,
    log::Log,
    repetition::PAUSE_AT,
    surroundings::{Choices, Surroundings},
};
use crate::{Result, Within, blocking, providers::Connection};

pub struct Turn<'a> {
    pub log: &'a mut Log,
    pub connection: Connection,
    pub stop: Stop,
    pub kit: Kit,
    /// Whether the model has been briefed since the turn began, its last card was answered or it was compacted.
    pub briefed: bool,
    /// Of the desktop. It is let go with the turn, and whenever a card goes up.
    pub control: Option<crate::built_ins::InControl>,
    /// The workflow, as far as it has come. It can be made again from the log.
    pub run: Option<workflows::Run>,
    pub choices: Mutex<Option<Arc<Choices>>>,
    /// Left by a step whose last act was to write an event, so that the next need not ask for it.
    pub choices_version: Option<i64>,
}

/// Why the loop breaks off.
pub enum Halt {
    /// A card is up. The turn stays open in the log.
    Waiting,
    End(End),
}

pub type Flow = ControlFlow<Halt>;

impl Turn<'_> {
    /// Takes an open turn to its end or its next card. It fails only if the log cannot be written.
    pub async fn run(log: &mut Log, stop: Stop) -> Result<()> {
        let halt = async {
            if let Some(verdict) = log.state.verdict.clone() {
                return log.follow_verdict(verdict).await;
            }
            let Conversation { model, workspace, .. } = log.engine.store.conversation(log.id).await?;
            // Within a turn the model stays the same: its reasoning must go back with the results of its calls.
            let current = log.state.instructed.as_ref().filter(|_| log.state.replies_in_turn > 0);
            let connecting = async {
                match log.state.runs_workflow() {
                    true => Connection::unmade(model.clone()),
                    false => log.engine.connect(current.map_or(&model, |instructed| &instructed.model)).await,
                }
            };
            let Some(connection) = stop.run_until_cancelled(connecting).await.transpose()? else {
                return Ok(Halt::End(End::Stopped));
            };
            // Some may have been left from before this process or this card.
            log.channel.steered.store(true, Ordering::Relaxed);
            let kit = Kit::gather(&log.engine, Within::Workspace(workspace)).await?;
            let (briefed, control, run, choices, choices_version) = Default::default();
            Turn { log, connection, stop, kit, briefed, control, run, choices, choices_version }.steps().await
        };
        let halt = halt.await;
        log.engine.keep_request(log.id, &log.channel).await;
        let end = match halt {
            Ok(Halt::Waiting) => return Ok(()),
            Ok(Halt::End(end)) => end,
            Err(problem) => End::Failed { problem },
        };
        // Nobody is there to stop what a sub-agent or a scheduled run leaves running.
        if end == End::Stopped || log.delegation.is_some() || log.state.voices.contains(&Source::Schedule) {
            log.engine.jobs.stop(|job| job.conversation == log.id && job.id > log.state.turn).await;
        }
        if log.delegation.is_some() || log.state.voices.contains(&Source::Schedule) {
            log.engine.built_ins.web.browser.close(log.id.0);
        }
        let is_run = log.state.voices.contains(&Source::Schedule);
        let end = match end {
            End::Stopped if log.channel.expired.load(Ordering::Relaxed) => {
                End::OverLimit { limit: Limit::RunTime, spent: 0 }
            }
            // Nobody chose to stop it, so it must show as a run that failed.
            End::Stopped if is_run && log.engine.hub.is_quitting.load(Ordering::Relaxed) => End::Interrupted,
            end => end,
        };
        log.end_turn(end).await
    }

    async fn steps(&mut self) -> Result<Halt> {
        loop {
            let version = self.choices_version.take();
            let flow = match self.log.state.step.open.front().cloned() {
                _ if self.stop.is_cancelled() => Break(Halt::End(End::Stopped)),
                Some(call) => self.run_call(call, version).await?,
                None if self.log.state.runs_workflow() => self.step_workflow().await?,
                None if self.log.state.repetition.rounds() >= PAUSE_AT => Break(Halt::End(End::Repeating)),
                None => self.ask_model(version).await?,
            };
            if let Break(halt) = flow {
                return Ok(halt);
            }
        }
    }

    /// For a step that has just written an event, and has nothing more to do or to wait for.
    pub fn end_step(&mut self) -> Flow {
        self.choices_version = self.log.choices_version;
        Continue(())
    }

    /// A schedule's saved prompt counts as confirmed, and a sub-agent has its parent's leave.
    pub fn plan_confirmed(&self) -> bool {
        let own = self.log.state.plan_confirmed || self.log.state.voices.contains(&Source::Schedule);
        self.log.delegation.as_ref().map_or(own, |delegation| delegation.plan_confirmed)
    }

    /// Does blocking work in the folders. They are opened afresh each time, so one that has gone is noticed.
    pub async fn in_folders<T: Send + 'static>(
        &self,
        around: &Surroundings,
        work: impl FnOnce(Roots) -> T + Send + 'static,
    ) -> Result<T> {
        let (rehearsal, folders, bounds) = (around.rehearsal.clone(), around.folders.clone(), around.bounds.clone());
        blocking(move || Roots::open_in(rehearsal, &folders, bounds).map(work)).await?
    }
}
