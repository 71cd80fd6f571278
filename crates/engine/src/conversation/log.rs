//! A conversation's log in the hands of its one writer, with the state and the prompt that follow from it.

use std::{sync::Arc, time::Duration};

use models::Prompt;
use protocol::{
    Answer, Body, Card, ConversationId, Decider, Delegation, End, Event, Level, Message, Outcome, Output, Payload,
    Queued, Receipt, Record, Seq, Source, Subject, ToolCall, Topic, branches,
};
use serde_json::json;
use store::Append;

use super::{prompt, state::State};
use crate::{Engine, Result, live::Channel, now, providers::Connection};

/// An event that has no number yet.
pub type Fact = (Body, Option<Payload>);

pub struct Log {
    pub engine: Engine,
    pub id: ConversationId,
    pub channel: Arc<Channel>,
    pub state: State,
    /// If it is a sub-agent's.
    pub delegation: Option<Delegation>,
    /// The store's, as it was when the latest event was written, if that came at no cost.
    pub choices_version: Option<i64>,
    /// Built when first needed, and then kept in step with the log.
    prompt: Option<Prompt>,
}

/// How facts enter the log, where that is not simply at its end.
#[derive(Default)]
pub struct Entrance<'a> {
    /// The event that they follow, or 0 for none.
    pub after: Option<Seq>,
    /// The message in the queue that they stand for.
    pub queued: Option<&'a Queued>,
    pub sync: bool,
}

impl Engine {
    /// The records of the branch in use.
    pub(crate) async fn branch(&self, id: ConversationId) -> Result<Vec<Record>> {
        let mut records = self.store.records(id).await?;
        let path = branches::path(&records, records.len() as Seq);
        records.retain(|record| path.binary_search(&(record.event.seq as usize - 1)).is_ok());
        Ok(records)
    }
}

impl Log {
    pub async fn open(engine: Engine, id: ConversationId, delegation: Option<Delegation>) -> Result<Log> {
        let state = State::of(&engine.branch(id).await?);
        Ok(Log { channel: engine.hub.channel(id), engine, id, state, delegation, choices_version: None, prompt: None })
    }

    /// Its own conversation, or for a sub-agent the one at the top.
    pub fn task(&self) -> ConversationId {
        self.delegation.as_ref().map_or(self.id, Delegation::task)
    }

    pub async fn append(&mut self, body: Body) -> Result<()> {
        self.append_all(vec![(body, None)]).await
    }

    /// Stores all or nothing. What a person said or is shown reaches the disk first.
    pub async fn append_all(&mut self, facts: Vec<Fact>) -> Result<()> {
        self.write(facts, Entrance::default()).await.map(drop)
    }

    /// A call that `changes` anything starts only once the disk knows of it, and of all that came before.
    pub async fn start_call(&mut self, call: &ToolCall, by: Decider, changes: bool) -> Result<()> {
        let facts = vec![(Body::CallStarted { call: call.id.clone(), by: Some(by) }, None)];
        self.write(facts, Entrance { sync: changes, ..Entrance::default() }).await.map(drop)
    }

    /// A message that starts a turn, or joins the one that is open. Its attachments must be the task's.
    pub async fn message(&self, Message { text, attached }: Message, by: Source, steers: bool) -> Result<Fact> {
        let payload = self.engine.present(self.id, &attached).await?.map(Payload::Output);
        Ok((
            if steers { Body::Steered { text, by, attached } } else { Body::UserMessage { text, by, attached } },
            payload,
        ))
    }

    /// Closes the first open call. `subject` is given where it is known better than from the arguments.
    pub async fn finish_call(
        &mut self,
        outcome: Outcome,
        output: Output,
        subject: Option<Subject>,
        took: Duration,
    ) -> Result<()> {
        let mut fact = self.finished(0, outcome, output);
        if let Some((Body::CallFinished { subject: named, ms, .. }, _)) = &mut fact {
            (*named, *ms) = (subject.or(named.take()), took.as_millis() as u32);
        }
        self.append_all(fact.into_iter().collect()).await
    }

    pub async fn refuse_call(&mut self, text: String, decider: Decider) -> Result<()> {
        let mut fact = self.finished(0, Outcome::Refused, text.into());
        if let Some((Body::CallFinished { by, .. }, _)) = &mut fact {
            *by = Some(decider);
        }
        self.append_all(fact.into_iter().collect()).await
    }

    /// The result of the open call at `position`, with all that the audit trail shows of it.
    pub fn finished(&self, position: usize, outcome: Outcome, output: Output) -> Option<Fact> {
        let step = &self.state.step;
        let call = step.open.get(position)?;
        let answered = step.record.answer_for(&call.id);
        let by = step
            .started
            .clone()
            .filter(|_| position == 0)
            .or(answered.map(|answered| Decider::Person { by: answered.by }));
        let subject = answered
            .and_then(|answered| answered.card.subject_of(&call.id))
            .unwrap_or_else(|| crate::tools::subject(call));
        let body = Body::CallFinished {
            call: call.id.clone(),
            tool: call.name.clone(),
            outcome,
            subject: Some(subject),
            ms: 0,
            by,
        };
        Some((body, Some(Payload::Output(output))))
    }

    /// False, with nothing written, if the queued message has been changed or removed since it was read.
    pub async fn write(&mut self, facts: Vec<Fact>, Entrance { after, queued, sync }: Entrance<'_>) -> Result<bool> {
        let (at, first) = (now(), self.state.last + 1);
        let number = |(seq, (body, payload)): (Seq, Fact)| {
            let parent = after.filter(|_| seq == first).unwrap_or(seq - 1);
            Record { event: Event { seq, parent: (parent > 0).then_some(parent), at, body }, payload }
        };
        let records: Vec<Record> = (first..).zip(facts).map(number).collect();
        if records.is_empty() {
            return Ok(true);
        }
        let is_listed = queued.is_some() || records.iter().any(|record| record.event.body.status().is_some());
        let (store, sync) = (&self.engine.store, sync || is_listed);
        self.choices_version = match &records[..] {
            [only] if !sync => Some(store.append_step(self.id, only).await?),
            records if store.append_taking(Append { conversation: self.id, records, sync }, queued).await? => None,
            _ => return Ok(false),
        };

        records.iter().for_each(|record| self.note(&record.event));
        if after.is_some() {
            (self.state, self.prompt) = (State::of(&self.engine.branch(self.id).await?), None);
        } else {
            records.iter().for_each(|record| self.take_in(record));
        }
        // Before anyone is woken, so that they find the goal as these events have left it.
        if is_listed {
            self.follow_goal(&records).await?;
        }
        self.channel.logged(records);
        if is_listed {
            self.engine.hub.overview_changed();
        }
        Ok(true)
    }

    fn take_in(&mut self, record: &Record) {
        self.state.apply(record);
        match (&record.event.body, &mut self.prompt) {
            (Body::Instructed { .. } | Body::Compacted { .. } | Body::Note { topic: Topic::NoVision, .. }, prompt) => {
                *prompt = None
            }
            (Body::UserMessage { .. } | Body::Steered { .. }, prompt) if !self.state.withdrawn.is_empty() => {
                *prompt = None
            }
            (_, Some(prompt)) => prompt::feed(prompt, &self.state, record),
            (_, None) => {}
        }
    }

    /// Its line in the log files.
    fn note(&self, Event { seq, body, .. }: &Event) {
        let journal = &self.engine.journal;
        let (level, what, fields) = match body {
            Body::UserMessage { by, .. } | Body::Continued { by } => {
                (Level::Info, "turn_started", json!({"seq": seq, "by": by}))
            }
            Body::CallFinished { tool, outcome, ms, subject, .. } => {
                let subject = subject.as_ref().filter(|_| journal.takes(Level::Debug)).map(|subject| &subject.name);
                (
                    Level::Info,
                    "call",
                    json!({"seq": seq, "tool": tool, "outcome": outcome, "ms": ms, "subject": subject}),
                )
            }
            Body::CardRaised { .. } => (Level::Info, "card_raised", json!({"seq": seq})),
            Body::CardAnswered { by, .. } => (Level::Info, "card_answered", json!({"seq": seq, "by": by})),
            Body::Compacted { refused, .. } => (Level::Info, "compacted", json!({"seq": seq, "refused": refused})),
            Body::TurnEnded { end: End::Failed { problem } } => {
                (Level::Error, "turn_failed", json!({"seq": seq, "problem": problem}))
            }
            Body::TurnEnded { end } => (Level::Info, "turn_ended", json!({"seq": seq, "end": end})),
            Body::Note { topic, .. } => (Level::Debug, "note", json!({"seq": seq, "topic": topic})),
            _ => return,
        };
        journal.note(level, what, Some(self.id), fields);
    }

    /// The next request. The log must hold instructions for this connection's model.
    pub async fn prompt(&mut self, connection: &Connection) -> Result<&Prompt> {
        let prompt = match self.prompt.take() {
            Some(prompt) => prompt,
            None => prompt::build(self.id, connection, &self.state, &self.engine.branch(self.id).await?)?,
        };
        Ok(self.prompt.insert(prompt))
    }

    /// For when the connection has changed.
    pub fn forget_prompt(&mut self) {
        self.prompt = None;
    }

    pub async fn end_turn(&mut self, end: End) -> Result<()> {
        let facts = self.closing(end, None).await?;
        self.append_all(facts).await
    }

    /// Ends the turn that a card is holding up, if there is one.
    pub async fn reject_waiting_card(&mut self, by: Source) -> Result<()> {
        let Some((seq, card)) = &self.state.waiting else { return Ok(()) };
        let answer = Body::CardAnswered { card: *seq, answer: Answer::Reject { reason: String::new() }, by };
        let closing = match card {
            // The turn before it is over, and has had its receipt.
            Card::Review { .. } => vec![(Body::TurnEnded { end: End::PutOff }, None)],
            _ => self.closing(End::Stopped, Some(by)).await?,
        };
        self.append_all([(answer, None)].into_iter().chain(closing).collect()).await
    }

    /// Gives every open call a result, since providers refuse a history in which one has none, and adds the receipt.
    async fn closing(&self, end: End, rejecter: Option<Source>) -> Result<Vec<Fact>> {
        self.engine.connectors.unpark(self.id);
        crate::locked(&self.engine.built_ins.held).remove(&self.id);
        let rejected = self.state.waiting.as_ref().map(|(_, card)| card.calls()).unwrap_or_default();
        let reported = self.dismiss_team(&end).await?.and_then(|(outcome, reports)| self.finished(0, outcome, reports));
        let mut facts = Vec::from_iter(reported);
        for (position, call) in self.state.step.open.iter().enumerate().skip(facts.len()) {
            let (outcome, text) = if position == 0 && self.state.step.extraction.is_some() {
                (
                    if end == End::Interrupted { Outcome::Interrupted } else { Outcome::Stopped },
                    super::extracting::UNFINISHED,
                )
            } else if position == 0 && self.state.step.started.is_some() {
                (Outcome::Interrupted, "Interrupted; the outcome is unknown. Look at the files before you go on.")
            } else if rejected.contains(&call.id.as_str()) {
                (Outcome::Rejected, "The user did not agree to this. Nothing was done.")
            } else {
                (Outcome::Skipped, "Not run, because the turn ended first.")
            };
            facts.extend(self.finished(position, outcome, text.to_owned().into()));
            if let Some((Body::CallFinished { by, outcome: Outcome::Rejected, .. }, _)) = facts.last_mut() {
                *by = rejecter.map(|by| Decider::Person { by });
            }
        }
        if let Some(receipt) = self.engine.receipt(self.id, self.state.turn).await? {
            let cost = self.engine.store.spending_of_since(self.id, self.state.turn_began).await?.cost;
            facts.push((Body::Receipt(Receipt { cost, ..receipt }), None));
        }
        facts.extend(self.close_round(end).await?);
        if let Some((Body::TurnEnded { end }, _)) = facts.last() {
            let review = self.review_after(end).await?;
            facts.extend(review);
        }
        Ok(facts)
    }
}
