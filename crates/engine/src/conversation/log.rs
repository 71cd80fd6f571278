//! A conversation's log in the hands of its one writer, with the state and the prompt that follow from it.

use std::{sync::Arc, time::Duration};

use models::Prompt;
use protocol::{
    Answer, Body, ConversationId, Decider, End, Event, Outcome, Output, Payload, Problem, Record, Seq, Source, Subject,
    ToolCall, Topic,
};
use store::Append;

use super::state::State;
use crate::{Engine, Result, live::Channel, now, providers::Connection};

/// An event that has no number yet.
pub type Fact = (Body, Option<Payload>);

pub struct Log {
    pub engine: Engine,
    pub id: ConversationId,
    pub channel: Arc<Channel>,
    pub state: State,
    /// Built when first needed, and then kept in step with the log.
    prompt: Option<Prompt>,
}

impl Log {
    pub async fn open(engine: Engine, id: ConversationId) -> Result<Log> {
        let mut state = State::default();
        engine.store.records(id).await?.iter().for_each(|record| state.apply(record));
        Ok(Log { channel: engine.hub.channel(id), engine, id, state, prompt: None })
    }

    pub async fn append(&mut self, body: Body) -> Result<()> {
        self.append_all(vec![(body, None)]).await
    }

    /// Stores all or nothing. What a person said or is shown reaches the disk first.
    pub async fn append_all(&mut self, facts: Vec<Fact>) -> Result<()> {
        self.write(facts, false).await
    }

    /// A call that `changes` anything starts only once the disk knows of it, and of all that came before.
    pub async fn start_call(&mut self, call: &ToolCall, by: Decider, changes: bool) -> Result<()> {
        self.write(vec![(Body::CallStarted { call: call.id.clone(), by: Some(by) }, None)], changes).await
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

    async fn write(&mut self, facts: Vec<Fact>, sync: bool) -> Result<()> {
        let at = now();
        let number = |(seq, (body, payload)): (Seq, Fact)| Record {
            event: Event { seq, parent: (seq > 1).then(|| seq - 1), at, body },
            payload,
        };
        let records: Vec<Record> = (self.state.last + 1..).zip(facts).map(number).collect();
        if records.is_empty() {
            return Ok(());
        }
        let changes_status = records.iter().any(|record| record.event.body.status().is_some());
        let sync = sync || changes_status;
        self.engine.store.append(Append { conversation: self.id, records: &records, sync }).await?;

        for record in &records {
            self.state.apply(record);
            match (&record.event.body, &mut self.prompt) {
                (Body::Instructed { .. } | Body::Note { topic: Topic::NoVision, .. }, prompt) => *prompt = None,
                (Body::UserMessage { .. }, prompt) if !self.state.withdrawn.is_empty() => *prompt = None,
                (_, Some(prompt)) => feed(prompt, &self.state, record),
                (_, None) => {}
            }
        }
        self.channel.logged();
        if changes_status {
            self.engine.hub.overview_changed();
        }
        Ok(())
    }

    /// The next request. The log must hold instructions for this connection's model.
    pub async fn prompt(&mut self, connection: &Connection) -> Result<&Prompt> {
        let prompt = match self.prompt.take() {
            Some(prompt) => prompt,
            None => {
                let instructed = self.state.instructed.as_ref().ok_or_else(|| Problem::internal("no instructions"))?;
                let cache_key = format!("deskhand-{}", self.id);
                let mut prompt =
                    Prompt::new(connection.client.preset(), &connection.info, &instructed.instructions, &cache_key);
                let records = self.engine.store.records(self.id).await?;
                records.iter().for_each(|record| feed(&mut prompt, &self.state, record));
                prompt
            }
        };
        Ok(self.prompt.insert(prompt))
    }

    pub async fn end_turn(&mut self, end: End) -> Result<()> {
        let facts = self.closing(end, None).await?;
        self.append_all(facts).await
    }

    /// Ends the turn that a card is holding up, if there is one.
    pub async fn reject_waiting_card(&mut self, by: Source) -> Result<()> {
        let Some((seq, _)) = &self.state.waiting else { return Ok(()) };
        let answer = Body::CardAnswered { card: *seq, answer: Answer::Reject { reason: String::new() }, by };
        let facts = [(answer, None)].into_iter().chain(self.closing(End::Stopped, Some(by)).await?).collect();
        self.append_all(facts).await
    }

    /// Gives every open call a result, since providers refuse a history in which one has none, and adds the receipt.
    async fn closing(&self, end: End, rejecter: Option<Source>) -> Result<Vec<Fact>> {
        self.engine.connectors.unpark(self.id);
        let rejected = self.state.waiting.as_ref().map(|(_, card)| card.calls()).unwrap_or_default();
        let mut facts = Vec::new();
        for (position, call) in self.state.step.open.iter().enumerate() {
            let (outcome, text) = if position == 0 && self.state.step.started.is_some() {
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
        let receipt = self.engine.receipt(self.id, self.state.turn).await?;
        facts.extend(receipt.map(Body::Receipt).into_iter().chain([Body::TurnEnded { end }]).map(|body| (body, None)));
        Ok(facts)
    }
}

/// Adds to the prompt what the model is to see of one event.
fn feed(prompt: &mut Prompt, state: &State, Record { event, payload }: &Record) {
    let is_current = state.instructed.as_ref().is_some_and(|instructed| event.seq > instructed.seq);
    match (&event.body, payload) {
        (Body::UserMessage { .. }, _) if state.withdrawn.contains(&event.seq) => {
            prompt.push_note(
                "<deskhand>A message of the user's was too long for you, and is left out.</deskhand>".to_owned(),
            );
        }
        (Body::UserMessage { text, .. }, _) => prompt.push_text(text),
        (Body::Note { topic: Topic::NoVision, .. }, _) if !is_current => {}
        (Body::Note { text, .. }, _) => prompt.push_note(format!("<deskhand>{text}</deskhand>")),
        (Body::Reply(reply), Some(Payload::Reply { calls, raw })) => {
            // A signature holds only for the model and the instructions under which it was made.
            prompt.push_reply(&reply.text, calls, raw.as_ref().filter(|_| is_current));
        }
        (Body::CallFinished { call, outcome, .. }, Some(Payload::Output(output))) => {
            let is_error = !matches!(outcome, Outcome::Done | Outcome::Partial);
            if !output.images.is_empty() && state.notes.contains_key(&Topic::NoVision) {
                prompt.push_result(call, &format!("{}\n(You cannot see images.)", output.text).into(), is_error);
            } else {
                prompt.push_result(call, output, is_error);
            }
        }
        _ => {}
    }
}
