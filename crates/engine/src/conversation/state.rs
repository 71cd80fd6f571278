//! What the loop needs to know, folded from the log.

use std::collections::{HashMap, VecDeque};

use protocol::{
    Answer, Body, Card, Instructions, ModelChoice, Payload, PlanStep, Record, Seq, Status, StepStatus, ToolCall, Topic,
};

use super::repetition::Repetition;

#[derive(Default)]
pub struct State {
    pub last: Seq,
    pub status: Status,
    pub can_continue: bool,
    pub instructed: Option<Instructed>,
    /// The latest note on each topic.
    pub notes: HashMap<Topic, String>,
    pub plan: Vec<PlanStep>,
    pub plan_confirmed: bool,
    /// The hash that each file had when the model last read or wrote it.
    pub seen: HashMap<String, String>,
    pub replies_in_turn: u32,
    pub repetition: Repetition,
    pub waiting: Option<(Seq, Card)>,
    pub step: Step,
}

/// The latest reply's calls, and what has come of them.
#[derive(Default)]
pub struct Step {
    /// Those without a result yet, in order.
    pub open: VecDeque<ToolCall>,
    /// The first open call has started.
    pub started: bool,
    pub answered: Vec<(Card, Answer)>,
    pub written: HashMap<String, String>,
}

pub struct Instructed {
    /// Replies after this event may go back with their signatures.
    pub seq: Seq,
    pub model: ModelChoice,
    pub instructions: Instructions,
}

impl State {
    pub fn apply(&mut self, Record { event, payload }: &Record) {
        self.last = event.seq;
        self.status = event.body.status().unwrap_or(self.status);
        match (&event.body, payload) {
            (Body::Instructed { model }, Some(Payload::Instructions(instructions))) => {
                let same = |old: &&Instructed| old.model.model == model.model && old.instructions == *instructions;
                let seq = self.instructed.as_ref().filter(same).map_or(event.seq, |old| old.seq);
                self.instructed = Some(Instructed { seq, model: model.clone(), instructions: instructions.clone() });
                self.notes.remove(&Topic::NoVision);
            }
            (Body::UserMessage { .. } | Body::Continued { .. }, _) => {
                (self.can_continue, self.replies_in_turn, self.repetition) = Default::default();
            }
            (Body::Note { topic, text }, _) => {
                self.notes.insert(*topic, text.clone());
                self.repetition.warned |= *topic == Topic::Repetition;
            }
            (Body::Reply(_), Some(Payload::Reply { calls, .. })) => {
                self.replies_in_turn += 1;
                self.step = Step { open: calls.iter().cloned().collect(), ..Step::default() };
            }
            (Body::CardRaised { card }, _) => {
                // Whatever the answer, the old plan no longer says what the model means to do.
                self.plan_confirmed &= !matches!(card, Card::Plan { .. });
                self.waiting = Some((event.seq, card.clone()));
            }
            (Body::CardAnswered { answer, .. }, _) => {
                self.step.answered.extend(self.waiting.take().map(|(_, card)| (card, answer.clone())));
            }
            (Body::PlanUpdated { steps, confirmed }, _) => {
                (self.plan, self.plan_confirmed) = (steps.clone(), *confirmed)
            }
            (Body::CallStarted { .. }, _) => self.step.started = true,
            (Body::CallFinished { .. }, Some(Payload::Output(output))) => {
                self.step.started = false;
                let Some(call) = self.step.open.pop_front() else { return };
                self.repetition.record(&call, output);
                let seen = output.seen.iter().map(|seen| (seen.path.clone(), seen.hash.clone()));
                if crate::tools::changes_files(&call.name) {
                    self.step.written.extend(seen.clone());
                }
                self.seen.extend(seen);
            }
            (Body::TurnEnded { end }, _) => {
                self.can_continue = end.can_continue();
                let remains = |step: &PlanStep| matches!(step.status, StepStatus::Pending | StepStatus::InProgress);
                self.plan_confirmed &= self.plan.iter().any(remains);
            }
            (Body::Instructed { .. } | Body::Reply(_) | Body::CallFinished { .. }, _) => {}
        }
    }
}
