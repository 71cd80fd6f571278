//! One call's way through the gate: work out its effects, get a ruling, and run what is allowed.

use std::{
    ops::ControlFlow::{Break, Continue},
    time::Instant,
};

use protocol::{Body, Card, End, Mode, Outcome, Output, Row, ToolCall};

use super::{
    log::finished,
    turn::{Flow, Halt, Surroundings, Turn},
};
use crate::{
    Lock, Result, blocking,
    gate::{Gate, Ruling},
    tools::{self, Context, Job, Look, Prepared, Work},
};

const NO_PLAN: &str =
    "Refused: in Plan mode nothing may change until the user has confirmed a plan. Call `plan` first.";
const STOPPED: Flow = Break(Halt::End(End::Stopped));

impl Turn<'_> {
    /// Gives the call its result, or raises a card. In that case it comes here again, and finds the answer.
    pub async fn run_call(&mut self, call: ToolCall) -> Result<Flow> {
        let around = self.surroundings().await?;
        if let Some(flow) = self.settle_own_card(&call).await? {
            return Ok(flow);
        }
        if let Some(reason) = self.gate(around.mode).rejection(&call.id) {
            let reason = if reason.is_empty() { String::new() } else { format!(" Their reason: {reason}") };
            return self
                .answer_call(&call, Outcome::Rejected, format!("The user rejected this. Nothing was done.{reason}"))
                .await;
        }

        let prepare = async {
            let locks = self.lock_folders(&call, &around).await?;
            Ok::<_, protocol::Problem>((locks, Instant::now(), self.prepare(&call, &around).await?))
        };
        let Some(prepared) = self.stop.run_until_cancelled(prepare).await else { return Ok(STOPPED) };
        let (_locks, started, prepared) = prepared?;
        let job = match prepared {
            Ok(Prepared::Job(job)) => job,
            Ok(Prepared::Plan(steps)) => return self.propose_plan(&call, steps, around.mode).await,
            Ok(Prepared::Question { question, options }) => {
                return self.raise(Card::Question { call: call.id, question, options }).await;
            }
            Err(error) => return self.answer_call(&call, Outcome::Failed, error.to_string()).await,
        };

        match (self.gate(around.mode).rule(&call.id, &job.effects), job.work) {
            (Ruling::Refuse, _) => self.answer_call(&call, Outcome::Refused, NO_PLAN.to_owned()).await,
            (Ruling::Ask(_), _) => self.ask_about_step(&around).await,
            (Ruling::Run(allowed), Work::Look(looks)) => self.look(&call, job.effects, looks, allowed, started).await,
            (Ruling::Run(allowed), Work::Change { operations, notes }) => {
                let rows = job.effects.into_iter().zip(operations).zip(allowed).collect();
                self.change(&call, rows, notes, &around, started).await
            }
        }
    }

    /// Closes a call that touched no file.
    pub async fn answer_call(&mut self, call: &ToolCall, outcome: Outcome, text: String) -> Result<Flow> {
        let output = tools::bounded(&text, self.budget()).into();
        self.log.append_all(vec![finished(&call.id, outcome, output, None, 0)], &[]).await.map(Continue)
    }

    pub async fn raise(&mut self, card: Card) -> Result<Flow> {
        self.log.append(Body::CardRaised { card }).await?;
        Ok(Break(Halt::Waiting))
    }

    /// How many bytes one result may have: about a tenth of the model's window.
    pub fn budget(&self) -> usize {
        (self.connection.info.window.unwrap_or(128_000) as usize * 4 / 10).clamp(2_000, 50_000)
    }

    /// Puts on one card all that the step's remaining calls need to ask.
    async fn ask_about_step(&mut self, around: &Surroundings) -> Result<Flow> {
        let mut rows = Vec::new();
        for call in self.log.state.step.open.clone() {
            let Some(prepared) = self.stop.run_until_cancelled(self.prepare(&call, around)).await else {
                return Ok(STOPPED);
            };
            let gate = self.gate(around.mode);
            match prepared? {
                Ok(Prepared::Job(Job { effects, .. })) if gate.rejection(&call.id).is_none() => {
                    if let Ruling::Ask(asked) = gate.rule(&call.id, &effects) {
                        let effects = effects.into_iter().zip(asked).filter(|(_, asked)| *asked);
                        rows.extend(effects.map(|(effect, _)| Row { call: call.id.clone(), effect }));
                    }
                }
                // What comes after a card of another kind depends on its answer.
                Ok(Prepared::Question { .. }) => break,
                Ok(Prepared::Plan(steps)) if self.needs_confirming(&steps, around.mode) => break,
                // A call that fails now may work once those before it have run, and asks for itself then.
                _ => {}
            }
        }
        // The files may have changed since the ruling, so that nothing is left to ask.
        if rows.is_empty() { Ok(Continue(())) } else { self.raise(Card::Approval { rows }).await }
    }

    async fn look(
        &mut self,
        call: &ToolCall,
        effects: Vec<protocol::Effect>,
        looks: Vec<Look>,
        allowed: Vec<bool>,
        started: Instant,
    ) -> Result<Flow> {
        self.log.append(Body::CallStarted { call: call.id.clone() }).await?;
        let (stop, total) = (self.stop.clone(), looks.len());
        let looking = blocking(move || {
            let (mut whole, mut texts, mut done) = (Output::default(), Vec::new(), 0);
            for ((look, effect), allowed) in looks.into_iter().zip(effects).zip(allowed) {
                match allowed.then(|| look(&stop)) {
                    Some(Ok(output)) => {
                        texts.push(output.text);
                        whole.images.extend(output.images);
                        whole.seen.extend(output.seen);
                        done += 1;
                    }
                    Some(Err(error)) => texts.push(error.to_string()),
                    None => texts.push(format!("{}: not read, because the user unticked it.", effect.path)),
                }
            }
            (Output { text: texts.join("\n\n"), ..whole }, done)
        });
        // A read changes nothing, so a stop need not wait for it.
        let Some(looked) = self.stop.run_until_cancelled(looking).await else {
            return self.answer_call(call, Outcome::Skipped, folders::Error::Stopped.to_string()).await;
        };
        let (output, done) = looked?;
        let subject = (1..total).contains(&done).then(|| protocol::Subject { name: String::new(), count: done as u32 });
        let result = finished(&call.id, outcome(done, total), output, subject, started.elapsed().as_millis() as u32);
        self.log.append_all(vec![result], &[]).await.map(Continue)
    }

    async fn prepare(&self, call: &ToolCall, around: &Surroundings) -> Result<folders::Result<Prepared>> {
        let (call, stop, budget) = (call.clone(), self.stop.clone(), self.budget());
        let seen = if tools::changes_files(&call.name) { self.log.state.seen.clone() } else { Default::default() };
        self.in_folders(&around.folders, move |roots| tools::prepare(&call, &Context { roots, stop, budget, seen }))
            .await
    }

    /// One changing call runs at a time in a folder, in all processes. A fixed order rules out deadlock.
    async fn lock_folders(&self, call: &ToolCall, around: &Surroundings) -> Result<Vec<Lock>> {
        let changed = around.folders.iter().filter(|_| tools::changes_files(&call.name));
        let mut locks = Vec::new();
        for folder in changed.collect::<std::collections::BTreeSet<_>>() {
            locks.push(self.log.engine.data.lock(&format!("folder-{:.16}", folders::hash(folder.as_bytes()))).await?);
        }
        Ok(locks)
    }

    fn gate(&self, mode: Mode) -> Gate<'_> {
        let state = &self.log.state;
        Gate {
            mode,
            plan_confirmed: state.plan_confirmed,
            answered: &state.step.answered,
            written: &state.step.written,
        }
    }
}

pub fn outcome(done: usize, total: usize) -> Outcome {
    match done {
        _ if done == total => Outcome::Done,
        0 => Outcome::Failed,
        _ => Outcome::Partial,
    }
}
