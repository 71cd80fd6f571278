//! What callers can do with a conversation. Whatever writes to its log goes through its actor.

mod actor;
mod asking;
mod branching;
mod briefing;
mod built_ins;
mod calls;
mod cards;
mod changes;
mod commands;
mod compaction;
mod connectors;
mod extracting;
mod goals;
mod hiring;
mod inside;
mod kit;
mod lasting;
mod limits;
mod log;
mod looking;
mod passwords;
mod preparing;
mod prompt;
mod publishing;
mod queue;
mod recap;
mod rehearsing;
mod repetition;
mod run_state;
mod saving;
mod state;
mod stepping;
mod subagents;
mod surroundings;
mod turn;

use std::{sync::atomic::Ordering, time::Duration};

pub(crate) use actor::Actors;
pub(crate) use actor::Command;
pub(crate) use log::Fact;
use protocol::{
    Answer, Attachment, CallDetail, Conversation, ConversationId, Event, MESSAGE_LIMIT, Message, Mode, ModelChoice,
    Payload, Problem, ProblemKind, Seq, Shelf, Source, TaskEdit, WorkspaceId, words,
};
pub(crate) use recap::{RESULT_ROOM, clip};
pub(crate) use state::State;

use crate::{Engine, Result, now, tasks::stand_in_title};

pub struct NewTask {
    pub workspace: WorkspaceId,
    pub mode: Mode,
    pub model: ModelChoice,
    pub text: String,
    pub by: Source,
}

/// How a new task differs from the usual.
#[derive(Clone, Copy, Default)]
pub struct Switches {
    pub without_memory: bool,
    pub rehearses: bool,
    /// It works in a git worktree of its own.
    pub in_worktree: bool,
}

impl Engine {
    /// Makes a conversation and starts its first turn.
    pub async fn start(&self, task: NewTask) -> Result<ConversationId> {
        self.start_with(task, Vec::new()).await
    }

    /// The same, with attachments.
    pub async fn start_with(&self, task: NewTask, attached: Vec<Attachment>) -> Result<ConversationId> {
        self.start_switched(task, attached, Switches::default()).await
    }

    /// The same, with any of the switches.
    pub async fn start_switched(
        &self,
        task: NewTask,
        attached: Vec<Attachment>,
        switches: Switches,
    ) -> Result<ConversationId> {
        self.start_as(None, task, attached, switches).await
    }

    /// The same, as the agent with this id or name. Without one the task has its workspace's.
    pub async fn start_as(
        &self,
        agent: Option<&str>,
        task: NewTask,
        attached: Vec<Attachment>,
        switches: Switches,
    ) -> Result<ConversationId> {
        let NewTask { workspace, mode, model, text, by } = task;
        let message = Message { text, attached };
        check_message(&message)?;
        let (title, text) = (stand_in_title(&message), message.text.clone());
        let agent = self.agent_id(agent).await?;
        self.lead_of(workspace, agent.as_deref()).await?;
        let id = self.store.create_conversation(workspace, &title, mode, &model, now()).await?;
        if agent.is_some() {
            self.store.edit_conversation(id, &TaskEdit::Agent(agent), now()).await?;
        }
        let edits =
            [(switches.without_memory, TaskEdit::Remember(false)), (switches.rehearses, TaskEdit::Rehearse(true))];
        for (_, edit) in edits.iter().filter(|(is_wanted, _)| *is_wanted) {
            self.store.edit_conversation(id, edit, now()).await?;
        }
        if self.is_paired(by).await? {
            self.store.set_remote(id, true).await?;
        }
        let begun = async {
            if switches.in_worktree {
                self.make_worktree(id).await?;
            }
            self.submit(id, message, by, false).await
        };
        if let Err(problem) = begun.await {
            // If the disk refuses this too, an empty task is the lesser trouble to report.
            let _ = self.store.delete_conversation(id).await;
            return Err(problem);
        }
        // A terminal's job makes no request beyond its own, and nor does a workflow.
        if by != Source::Terminal && !text.trim().is_empty() && protocol::workflow_call(&text).is_none() {
            let engine = self.clone();
            tokio::spawn(async move {
                engine.journal.unless_done("title", Some(id), engine.write_title(id, &text, &title).await)
            });
        }
        Ok(id)
    }

    /// Starts a turn, rejecting any card that waits. It returns once the message is on the disk.
    pub async fn send(&self, id: ConversationId, text: String, by: Source) -> Result<()> {
        let message = text.into();
        check_message(&message)?;
        self.command(id, Command::Send { message, by, settings: None, spares_card: false }).await
    }

    /// The same with another mode and model, which are set only if the turn starts.
    pub async fn send_with(
        &self,
        id: ConversationId,
        text: String,
        by: Source,
        mode: Mode,
        model: ModelChoice,
    ) -> Result<()> {
        let message = text.into();
        check_message(&message)?;
        self.command(id, Command::Send { message, by, settings: Some((mode, model)), spares_card: false }).await
    }

    /// Takes up a turn that failed, was stopped or was interrupted.
    pub async fn resume(&self, id: ConversationId, by: Source) -> Result<()> {
        self.command(id, Command::Continue { by }).await
    }

    /// Answers the card raised by event `card`. Only the first answer counts.
    pub async fn answer(&self, id: ConversationId, card: Seq, answer: Answer, by: Source) -> Result<()> {
        if !self.is_paired(by).await? {
            self.expect_users_hand()?;
        }
        self.command(id, Command::Answer { card, answer, by }).await
    }

    /// Returns once the turn has ended.
    pub async fn stop(&self, id: ConversationId, by: Source) -> Result<()> {
        self.command(id, Command::Stop { by }).await
    }

    /// Ends a scheduled run's turn for having taken too long.
    pub(crate) async fn expire(&self, id: ConversationId) -> Result<()> {
        let channel = self.hub.channel(id);
        channel.expired.store(true, Ordering::Relaxed);
        let halted = self.command(id, Command::Halt).await;
        channel.expired.store(false, Ordering::Relaxed);
        halted
    }

    /// Stops the turns and commands that are working in this process. Cards go on waiting.
    pub async fn shut_down(&self) {
        self.hub.is_quitting.store(true, Ordering::Relaxed);
        for id in self.actors.active() {
            // A turn that cannot record its end is found interrupted at the next start.
            let _ = self.command(id, Command::Halt).await;
        }
        self.first_saves.stop_all();
        self.jobs.stop(|_| true).await;
        if let Some(shell) = self.shell.get() {
            shell.rest().await;
        }
        self.built_ins.web.browser.quit().await;
    }

    /// Applies from the next call.
    pub async fn set_mode(&self, id: ConversationId, mode: Mode) -> Result<()> {
        if let Some(away) = self.store.conversation(id).await?.away {
            self.set_mode_there(&away, mode).await?;
        }
        self.store.set_mode(id, mode).await?;
        self.hub.overview_changed();
        Ok(())
    }

    /// Has a workspace's new tasks start in `mode`, unless that is Bypass, which must be chosen each time.
    pub async fn remember_mode(&self, workspace: WorkspaceId, mode: Mode) -> Result<()> {
        if mode != Mode::Bypass {
            self.store.set_workspace_mode(workspace, mode).await?;
            self.hub.overview_changed();
        }
        Ok(())
    }

    /// Applies from the next turn.
    pub async fn set_model(&self, id: ConversationId, model: &ModelChoice) -> Result<()> {
        if self.store.conversation(id).await?.away.is_some() {
            return Err(ProblemKind::NotThere.into());
        }
        self.store.set_model(id, model).await?;
        self.hub.overview_changed();
        Ok(())
    }

    pub async fn mark_read(&self, id: ConversationId) -> Result<()> {
        self.store.mark_read(id).await?;
        self.hub.overview_changed();
        Ok(())
    }

    /// Scheduled runs do not count.
    pub async fn latest_conversation(&self, workspaces: &[WorkspaceId]) -> Result<Option<Conversation>> {
        let scheduled: Vec<_> = self.store.schedule_states().await?.iter().map(|state| state.workspace).collect();
        let fits = |Conversation { workspace, shelf, .. }: &Conversation| {
            workspaces.contains(workspace) && !scheduled.contains(workspace) && *shelf != Shelf::Deleted
        };
        Ok(self.store.conversations().await?.into_iter().find(fits))
    }

    pub async fn events(&self, id: ConversationId) -> Result<Vec<Event>> {
        Ok(self.store.events(id, 0, u32::MAX).await?)
    }

    /// A call's arguments and output, from the events that a transcript names for it.
    pub async fn call_detail(
        &self,
        id: ConversationId,
        call: &str,
        reply: Seq,
        result: Option<Seq>,
    ) -> Result<CallDetail> {
        let Some(Payload::Reply { calls, .. }) = self.store.payload(id, reply).await? else {
            return Err(ProblemKind::Gone.into());
        };
        let arguments = calls.into_iter().find(|one| one.id == call).ok_or(ProblemKind::Gone)?.arguments;
        let pretty = serde_json::from_str(&arguments).map(|value: serde_json::Value| format!("{value:#}"));
        let output = match result {
            Some(result) => match self.store.payload(id, result).await? {
                Some(Payload::Output(output)) => Some(output),
                _ => None,
            },
            None => None,
        };
        Ok(CallDetail { arguments: pretty.unwrap_or(arguments), output })
    }

    /// Closes its turn, if whoever ran that has died.
    pub(crate) async fn recover(&self, id: ConversationId) -> Result<()> {
        self.command(id, Command::Recover).await
    }

    /// Closes the turns whose processes have died, and records what they had changed.
    pub(crate) async fn recover_turns(&self) -> Result<()> {
        for id in self.store.working_conversations().await? {
            if self.data.try_lock(&actor::lock_name(id))?.is_some() {
                // Another process may be doing the same, and one that fails must not hold up the others.
                let _ = self.recover(id).await;
            }
        }
        Ok(())
    }

    /// Runs for ever: shows what other processes write, and closes the turns of those that died.
    pub async fn watch_other_processes(&self) {
        let mut seen = None;
        loop {
            // A fault here is one of the database, which whoever uses it next will be told about.
            let version = self.store.data_version().await.ok();
            if std::mem::replace(&mut seen, version) != version {
                self.hub.anything_changed();
            }
            let _ = self.recover_turns().await;
            tokio::time::sleep(Duration::from_millis(400)).await;
        }
    }
}

pub(crate) fn check_message(Message { text, attached }: &Message) -> Result<()> {
    match text {
        _ if text.len() > MESSAGE_LIMIT => {
            Err(Problem::new(ProblemKind::MessageTooLong, words::size(text.len() as u64)))
        }
        _ if text.trim().is_empty() && attached.is_empty() => Err(ProblemKind::EmptyMessage.into()),
        _ if protocol::objective(text)
            .is_some_and(|it| !(1..=protocol::LONGEST_OBJECTIVE).contains(&it.chars().count())) =>
        {
            Err(Problem::new(ProblemKind::BadObjective, protocol::LONGEST_OBJECTIVE))
        }
        _ => Ok(()),
    }
}
