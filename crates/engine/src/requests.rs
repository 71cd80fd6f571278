//! The one way in which a request goes to a model, so that each is in the ledger and in the log.

use std::time::Instant;

use folders::Stop;
use models::{Progress, Prompt, Response};
use protocol::{
    ConversationId, Instructions, Level, MonthlySpending, Preferences, Problem, ProblemKind, Seq, Spending, Usage,
};
use serde_json::json;
use store::{Purpose, Request};

use crate::{Engine, Result, now, providers::Connection};

#[derive(Clone, Copy)]
pub struct Errand<'a> {
    pub purpose: Purpose,
    /// With the last of its events that the request carries.
    pub task: Option<(ConversationId, Seq)>,
    pub stop: &'a Stop,
}

impl Engine {
    /// Of one task, and of all tasks this month.
    pub async fn spending(&self, id: ConversationId) -> Result<(Spending, Spending)> {
        let month = jiff::ZonedDateTime::now().first_of_month().and_then(|day| day.start_of_day());
        let since = month.map_err(Problem::internal)?.timestamp().as_millisecond();
        Ok((self.store.spending_of(id).await?, self.store.spending_since(since).await?))
    }

    pub async fn spending_by_month(&self) -> Result<Vec<MonthlySpending>> {
        let mut months = self.store.spending_by_month().await?;
        for month in &mut months {
            month.provider = self.provider_name(&month.provider).await?;
        }
        Ok(months)
    }

    /// Nothing, if it was stopped.
    pub(crate) async fn ask(
        &self,
        connection: &Connection,
        prompt: &Prompt,
        errand: Errand<'_>,
        report: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Option<Response>> {
        self.ask_knowing(&self.preferences().await?, connection, prompt, errand, report).await
    }

    /// The same, for one who has just read the preferences.
    pub(crate) async fn ask_knowing(
        &self,
        preferences: &Preferences,
        connection: &Connection,
        prompt: &Prompt,
        errand: Errand<'_>,
        report: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Option<Response>> {
        let &Connection { ref choice, ref info, ref client, is_local, .. } = connection;
        if preferences.offline && !is_local {
            return Err(Problem::new(ProblemKind::NotLocal, &choice.model));
        }
        let cut_at = info.window.filter(|_| client.truncates());
        if let Some(window) = cut_at.filter(|window| prompt.size().used() > window - window / 8) {
            return Err(Problem::new(ProblemKind::OllamaWindow, window));
        }

        let (id, task, started) = (format!("{:08x}", fastrand::u32(..)), errand.task.map(|(id, _)| id), Instant::now());
        let request = |bytes, usage| Request {
            conversation: task,
            seq: errand.task.map_or(0, |(_, seq)| seq),
            at: now(),
            purpose: errand.purpose,
            recipient: choice.provider.clone(),
            name: choice.model.clone(),
            is_local,
            bytes,
            usage,
            cost: info.price.map(|price| price.of(usage)),
        };
        // Beforehand and by estimate, since one that is stopped or cut off by a crash has left, and is paid for, too.
        let estimate = Usage { input: prompt.size().used().into(), ..Usage::default() };
        let row = self.store.put_request(None, &request(prompt.bytes() as u64, estimate)).await?;
        let (mut bytes, mut latest) = (0, 0);
        let mut observe = |progress: Progress| {
            match &progress {
                Progress::Sending(body) => {
                    (bytes, latest) = (bytes + body.len() as u64, body.len() as u64);
                    self.journal.note(Level::Debug, "sending", task, json!({"request": id, "bytes": latest}));
                }
                Progress::Retrying { problem, attempt, .. } => {
                    bytes -= if problem.kind == ProblemKind::Unreachable { latest } else { 0 };
                    let fields = json!({"request": id, "attempt": attempt, "problem": problem});
                    self.journal.note(Level::Warning, "retrying", task, fields);
                }
                Progress::Text(_) | Progress::Thinking(_) => {}
            }
            report(progress);
        };
        let answer =
            errand.stop.run_until_cancelled(client.respond(&choice.model, prompt, &mut observe)).await.transpose();

        let problem = answer.as_ref().err();
        bytes -= if problem.is_some_and(|problem| problem.kind == ProblemKind::Unreachable) { latest } else { 0 };
        let usage = match &answer {
            Ok(Some(response)) if response.usage.input > 0 => response.usage,
            Ok(_) => estimate,
            Err(_) => Usage::default(),
        };
        let fields = json!({
            "request": id, "purpose": errand.purpose, "provider": choice.provider, "model": choice.model,
            "bytes": bytes, "usage": usage, "ms": started.elapsed().as_millis() as u64, "problem": problem,
        });
        self.journal.note(if problem.is_some() { Level::Error } else { Level::Info }, "request", task, fields);
        let entered = match bytes {
            0 => self.store.delete_request(row).await,
            _ => self.store.put_request(Some(row), &request(bytes, usage)).await.map(drop),
        };
        // The reply has been paid for, and is kept even if this cannot be.
        self.journal.unless_done("ledger", task, entered.map_err(Into::into));
        // A count that fills the window is that of a prompt which was cut to fit, so its reply cannot be trusted.
        match cut_at.filter(|&window| usage.input + 8 >= window.into()) {
            Some(window) => Err(Problem::new(ProblemKind::OllamaWindow, window)),
            None => answer,
        }
    }

    /// One question, with no tools and no history. Nothing, if it was stopped.
    pub(crate) async fn ask_aside(
        &self,
        connection: &Connection,
        system: &str,
        question: &str,
        errand: Errand<'_>,
    ) -> Result<Option<String>> {
        let instructions = Instructions { system: system.to_owned(), tools: Vec::new() };
        let mut prompt = Prompt::new(connection.client.preset(), &connection.info, &instructions, "deskhand-aside");
        prompt.push_text(question);
        Ok(self.ask(connection, &prompt, errand, &mut |_| {}).await?.map(|response| response.text))
    }
}
