//! The loop: run the calls that are open, ask the model, and go round until it has no more.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    time::Instant,
};

use folders::{Bounds, Roots, Stop};
use models::{Progress, Response};
use protocol::{Body, Call, End, Mode, Payload, Problem, ProblemKind, Reply, Retry, Topic, WorkspaceId, WorkspaceKind};

use super::{kit::Kit, log::Log, repetition::PAUSE_AT};
use crate::{Result, Within, blocking, now, providers::Connection, tools};

pub struct Turn<'a> {
    pub log: &'a mut Log,
    pub connection: Connection,
    pub stop: Stop,
    pub kit: Kit,
    /// Whether the model has been briefed since the turn began or its last card was answered.
    pub briefed: bool,
}

/// Why the loop breaks off.
pub enum Halt {
    /// A card is up. The turn stays open in the log.
    Waiting,
    End(End),
}

pub type Flow = ControlFlow<Halt>;

/// What the user may change while a turn runs, as it is right now.
pub struct Surroundings {
    pub mode: Mode,
    pub workspace: WorkspaceId,
    pub kind: WorkspaceKind,
    pub folders: Vec<String>,
    pub bounds: Bounds,
    pub history_budget: Option<u64>,
}

impl Turn<'_> {
    /// Takes an open turn to its end or its next card. It fails only if the log cannot be written.
    pub async fn run(log: &mut Log, stop: Stop) -> Result<()> {
        let halt = async {
            let protocol::Conversation { model, workspace, .. } = log.engine.store.conversation(log.id).await?;
            // Within a turn the model stays the same: its reasoning must go back with the results of its calls.
            let current = log.state.instructed.as_ref().filter(|_| log.state.replies_in_turn > 0);
            let connection = log.engine.connect(current.map_or(&model, |instructed| &instructed.model)).await?;
            let kit = Kit::gather(&log.engine, Within::Workspace(workspace)).await?;
            Turn { log, connection, stop, kit, briefed: false }.steps().await
        };
        let end = match halt.await {
            Ok(Halt::Waiting) => return Ok(()),
            Ok(Halt::End(end)) => end,
            Err(problem) => End::Failed { problem },
        };
        if end == End::Stopped {
            log.engine.jobs.stop(|job| job.conversation == log.id && job.id > log.state.turn).await;
        }
        log.end_turn(end).await
    }

    async fn steps(&mut self) -> Result<Halt> {
        loop {
            let flow = match self.log.state.step.open.front().cloned() {
                _ if self.stop.is_cancelled() => Break(Halt::End(End::Stopped)),
                Some(call) => self.run_call(call).await?,
                None if self.log.state.repetition.rounds() >= PAUSE_AT => Break(Halt::End(End::Repeating)),
                None => self.ask_model().await?,
            };
            if let Break(halt) = flow {
                return Ok(halt);
            }
        }
    }

    async fn ask_model(&mut self) -> Result<Flow> {
        self.brief().await?;
        let (channel, after) = (self.log.channel.clone(), self.log.state.last);
        let (mut started, mut thinking_ms) = (Instant::now(), 0);
        let mut report = |progress: Progress| match progress {
            Progress::Text(text) => channel.extend_draft(text, ""),
            Progress::Thinking(thinking) => {
                thinking_ms = started.elapsed().as_millis() as u32;
                channel.extend_draft("", thinking);
            }
            Progress::Retrying { problem, wait, attempt, of } => {
                started = Instant::now() + wait;
                channel.start_draft(after, Some(Retry { problem, at: now() + wait.as_millis() as i64, attempt, of }));
            }
        };
        channel.start_draft(after, None);
        let prompt = self.log.prompt(&self.connection).await?;
        let has_images = prompt.has_images();
        let asking = self.connection.client.respond(&self.connection.choice.model, prompt, &mut report);
        match self.stop.run_until_cancelled(asking).await {
            Some(Ok(response)) => self.record(response, thinking_ms).await,
            // Otherwise one image would make every later request of the conversation fail.
            Some(Err(problem)) if problem.kind == ProblemKind::NoVision && has_images => {
                let text = "You cannot see images, so they are left out. Tell the user where that matters.".to_owned();
                self.log.append(Body::Note { topic: Topic::NoVision, text }).await.map(Continue)
            }
            Some(Err(problem)) => Err(problem),
            None => {
                // What the user has read stays in the transcript.
                let draft = channel.draft();
                if !(draft.text.is_empty() && draft.thinking.is_empty()) {
                    let reply = Reply { text: draft.text, thinking: draft.thinking, thinking_ms, ..Reply::default() };
                    let payload = Payload::Reply { calls: Vec::new(), raw: None };
                    self.log.append_all(vec![(Body::Reply(reply), Some(payload))]).await?;
                }
                Ok(Break(Halt::End(End::Stopped)))
            }
        }
    }

    async fn record(&mut self, response: Response, thinking_ms: u32) -> Result<Flow> {
        let Response { text, thinking, calls, usage, stop, raw } = response;
        let failed = |kind| End::Failed { problem: Problem::new(kind, &self.connection.choice.model) };
        let flow = match stop {
            // Calls run because they are there, whatever the stop reason says.
            _ if !calls.is_empty() => Continue(()),
            models::Stop::OutputLimit => Break(End::CutShort),
            models::Stop::Declined => Break(failed(ProblemKind::ModelDeclined)),
            // After work, models often have nothing to add. Before any, silence is a fault.
            _ if text.trim().is_empty() && self.log.state.replies_in_turn == 0 => {
                Break(failed(ProblemKind::EmptyReply))
            }
            models::Stop::Finished => Break(End::Done),
        };
        let heads = calls.iter().map(tools::unwrapped).map(|call| Call {
            subject: tools::subject(&call),
            id: call.id,
            tool: call.name,
        });
        let reply = Reply { text, thinking, thinking_ms, calls: heads.collect(), usage };
        self.log.append_all(vec![(Body::Reply(reply), Some(Payload::Reply { calls, raw: Some(raw) }))]).await?;
        Ok(flow.map_break(Halt::End))
    }

    pub async fn surroundings(&self) -> Result<Surroundings> {
        let engine = &self.log.engine;
        let conversation = engine.store.conversation(self.log.id).await?;
        let workspace = engine.store.workspace(conversation.workspace).await?;
        let output = Some(engine.data.output(self.log.id));
        Ok(Surroundings {
            mode: conversation.mode,
            workspace: workspace.id,
            kind: workspace.kind,
            folders: engine.folders_of(&workspace)?,
            bounds: Bounds {
                private: engine.data.path().to_owned(),
                output,
                skills: self.kit.skills.iter().map(|skill| skill.path.clone()).collect(),
                secrets: engine.secret_patterns(&engine.unreadable(workspace.id).await?).await?,
            },
            history_budget: engine.history_limits().await?.budget,
        })
    }

    /// Does blocking work in the folders. They are opened afresh each time, so one that has gone is noticed.
    pub async fn in_folders<T: Send + 'static>(
        &self,
        around: &Surroundings,
        work: impl FnOnce(Roots) -> T + Send + 'static,
    ) -> Result<T> {
        let (folders, bounds) = (around.folders.clone(), around.bounds.clone());
        blocking(move || Roots::open(&folders, bounds).map(work)).await?
    }
}
