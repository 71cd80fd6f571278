//! A conversation's log in the hands of its one writer, with the state and the prompt that follow from it.

use std::sync::Arc;

use models::Prompt;
use protocol::{
    Answer, Body, ConversationId, End, Event, Outcome, Output, Payload, Problem, Record, Seq, Source, Subject, Topic,
};
use store::{Append, JournalEntry};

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
        self.append_all(vec![(body, None)], &[]).await
    }

    /// Stores all or nothing. What a person said or is shown, and what a change will replace, reach the disk first.
    pub async fn append_all(&mut self, facts: Vec<Fact>, journal: &[JournalEntry]) -> Result<()> {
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
        let sync = changes_status || !journal.is_empty();
        self.engine.store.append(Append { conversation: self.id, records: &records, journal, sync }).await?;

        for record in &records {
            self.state.apply(record);
            match (&record.event.body, &mut self.prompt) {
                (Body::Instructed { .. } | Body::Note { topic: Topic::NoVision, .. }, prompt) => *prompt = None,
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
        self.append_all(self.closing(end, &[]), &[]).await
    }

    /// Ends the turn that a card is holding up, if there is one.
    pub async fn reject_waiting_card(&mut self, by: Source) -> Result<()> {
        let Some((seq, card)) = &self.state.waiting else { return Ok(()) };
        let answer = Body::CardAnswered { card: *seq, answer: Answer::Reject { reason: String::new() }, by };
        let facts = [(answer, None)].into_iter().chain(self.closing(End::Stopped, &card.calls())).collect();
        self.append_all(facts, &[]).await
    }

    /// Gives every open call a result, since providers refuse a history in which one has none.
    fn closing(&self, end: End, rejected: &[&str]) -> Vec<Fact> {
        let results = self.state.step.open.iter().enumerate().map(|(position, call)| {
            let (outcome, text) = if position == 0 && self.state.step.started {
                (Outcome::Interrupted, "Interrupted; the outcome is unknown. Look at the files before you go on.")
            } else if rejected.contains(&call.id.as_str()) {
                (Outcome::Rejected, "The user did not agree to this. Nothing was done.")
            } else {
                (Outcome::Skipped, "Not run, because the turn ended first.")
            };
            finished(&call.id, outcome, text.to_owned().into(), None, 0)
        });
        results.chain([(Body::TurnEnded { end }, None)]).collect()
    }
}

pub fn finished(call: &str, outcome: Outcome, output: Output, subject: Option<Subject>, ms: u32) -> Fact {
    (Body::CallFinished { call: call.to_owned(), outcome, subject, ms }, Some(Payload::Output(output)))
}

/// Adds to the prompt what the model is to see of one event.
fn feed(prompt: &mut Prompt, state: &State, Record { event, payload }: &Record) {
    let is_current = state.instructed.as_ref().is_some_and(|instructed| event.seq > instructed.seq);
    match (&event.body, payload) {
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
