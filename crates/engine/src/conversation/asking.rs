//! One request of a turn, and what is made of its reply or its refusal.

use std::{
    ops::ControlFlow::{Break, Continue},
    time::Instant,
};

use models::{Progress, Response, Written};
use protocol::{Body, Call, Context, Effort, End, Payload, Problem, ProblemKind, Reply, Retry, Topic, Wire};
use store::Purpose;

use super::{
    calls::STOPPED,
    turn::{Flow, Halt, Turn},
};
use crate::{Result, locked, now, requests::Errand, schedules::is_silence, tools};

const CALL_AS_TEXT: &str = "Your reply had a tool call written as text, which was not run. If you meant it as a call, \
    make it through the tool interface.";

impl Turn<'_> {
    pub async fn ask_model(&mut self, version: Option<i64>) -> Result<Flow> {
        self.take_steers().await?;
        let around = self.surroundings_at(version).await?;
        if let Some(end) = self.over_limit(&around).await? {
            return Ok(Break(Halt::End(end)));
        }
        self.brief(&around).await?;
        let (size, state) = (self.log.prompt(&self.connection).await?.size(), &self.log.state);
        if state.is_compactable && (state.wants_summary.is_some() || self.is_crowded(size)) {
            return self.compact(false).await;
        }
        if state.only_compacts {
            return Ok(Break(Halt::End(End::Done)));
        }

        let (engine, channel, after) = (self.log.engine.clone(), self.log.channel.clone(), state.last);
        let (mut started, mut thinking_ms) = (Instant::now(), 0);
        let mut report = |progress: Progress| match progress {
            Progress::Sending(body) => body.clone_into(locked(&channel.request).get_or_insert_default()),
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
        let errand = Errand { purpose: Purpose::Turn, task: Some((self.log.id, after)), stop: &self.stop };
        let prompt = self.log.prompt(&self.connection).await?;
        let has_images = prompt.has_images();

        match engine.ask_knowing(&around.preferences, &self.connection, prompt, errand, &mut report).await {
            Ok(Some(response)) => {
                let is_monitor = around.schedule.is_some_and(|saved| saved.form.schedule.is_monitor);
                let is_quiet = is_monitor && self.log.delegation.is_none() && is_silence(&response.text);
                match self.record(response, thinking_ms, Context { window: self.window(), ..size }).await? {
                    Break(Halt::End(End::Done)) if is_quiet => Ok(Break(Halt::End(End::Quiet))),
                    flow => Ok(flow),
                }
            }
            // Otherwise one image would make every later request of the conversation fail.
            Err(problem) if problem.kind == ProblemKind::NoVision && has_images => {
                self.leave_images_out().await.map(Continue)
            }
            Err(Problem { kind: ProblemKind::ContextFull | ProblemKind::OllamaWindow, .. })
                if self.log.state.is_compactable =>
            {
                self.compact(true).await
            }
            Err(problem) if self.lower_effort(&problem) => Ok(Continue(())),
            Err(problem) => Err(problem),
            Ok(None) => {
                // What the user has read stays in the transcript.
                let draft = channel.draft();
                if !(draft.text.is_empty() && draft.thinking.is_empty()) {
                    let reply = Reply { text: draft.text, thinking: draft.thinking, thinking_ms, ..Reply::default() };
                    let payload = Payload::Reply { calls: Vec::new(), raw: None };
                    self.log.append_all(vec![(Body::Reply(reply), Some(payload))]).await?;
                }
                Ok(STOPPED)
            }
        }
    }

    /// Few providers say which levels a model takes, so a refusal is how that is found out. False if it was no such one.
    fn lower_effort(&mut self, problem: &Problem) -> bool {
        let said = problem.detail.to_lowercase();
        let is_about_it = ["effort", "reasoning", "thinking", "output_config"].iter().any(|word| said.contains(word));
        let is_sent =
            |effort: &Effort| *effort != Effort::Medium || said.contains("effort") || said.contains("output_config");
        let Some(effort) = self
            .connection
            .effort
            .filter(|it| is_sent(it) && is_about_it && problem.kind == ProblemKind::RequestRefused)
        else {
            return false;
        };
        self.connection.effort = (effort > Effort::High).then(|| Effort::ALL[effort as usize - 1]);
        self.log.forget_prompt();
        true
    }

    async fn record(&mut self, response: Response, thinking_ms: u32, context: Context) -> Result<Flow> {
        let Response { mut text, thinking, mut calls, usage, stop, raw } = response;
        let (mut raw, mut note) = (Some(raw), None);
        let is_tool = |name: &str| name.contains(protocol::TOOL_JOINT) || tools::all().any(|tool| tool.name == name);
        if let Some(written) =
            Written::find(&text, &is_tool).filter(|_| calls.is_empty() && stop == models::Stop::Finished)
        {
            // What stood in a file or a message before is being quoted. Only this format has servers that miss calls.
            let is_meant = raw.as_ref().is_some_and(|raw| raw.wire == Wire::Chat)
                && !self.log.prompt(&self.connection).await?.holds(text.trim());
            match written {
                Written::Calls(found) if is_meant => (text, calls, raw) = (String::new(), found, None),
                _ => note = Some((Body::Note { topic: Topic::CallAsText, text: CALL_AS_TEXT.to_owned() }, None)),
            }
        }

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
        let reply = Reply { text, thinking, thinking_ms, calls: heads.collect(), usage, context: Some(context) };
        self.log
            .append_all([(Body::Reply(reply), Some(Payload::Reply { calls, raw }))].into_iter().chain(note).collect())
            .await?;
        Ok(flow.break_value().map_or_else(|| self.end_step(), |end| Break(Halt::End(end))))
    }
}
