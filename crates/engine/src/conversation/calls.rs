//! One call's way through the gate: work out its effects, get a ruling, and run what is allowed.

use std::{
    ops::ControlFlow::{Break, Continue},
    time::{Duration, Instant},
};

use protocol::{Action, Body, Card, Decider, Effect, End, Outcome, ReasonKind, Row, SavedRule, ToolCall};

use super::{
    surroundings::Surroundings,
    turn::{Flow, Halt, Turn},
};
use crate::{
    Result,
    gate::{Gate, Refusal, Ruling},
    history::FolderLocks,
    now,
    tools::{self, Job, Prepared, Work},
};

pub const STOPPED: Flow = Break(Halt::End(End::Stopped));
pub const NOT_ITS_CONNECTOR: &str = "The user has not given this connector to the agent that you work as, or for.";
const AFTER_FAILURE: &str = "Not run, because an earlier change in the same reply failed, and this one deletes. Check \
                             how things stand, and call it again if it is still right.";

/// A call that the gate has let through.
pub struct Allowed<'a> {
    pub call: &'a ToolCall,
    pub around: &'a Surroundings,
    pub effects: Vec<Effect>,
    /// For each effect, whether it is to run, and the rule that speaks of it.
    pub ticked: Vec<bool>,
    pub rules: Vec<Option<SavedRule>>,
    pub by: Decider,
    /// Held if it may change files.
    pub locks: Option<FolderLocks>,
    pub started: Instant,
}

impl Turn<'_> {
    /// Gives the call its result, or raises a card. In that case it comes here again, and finds the answer.
    pub async fn run_call(&mut self, call: ToolCall, version: Option<i64>) -> Result<Flow> {
        let around = self.surroundings_at(version).await?;
        if let Some(flow) = self.settle_own_card(&call).await? {
            return Ok(flow);
        }
        if let Some(flow) = self.close_if_lapsed().await? {
            return Ok(flow);
        }
        if let Some(reason) = self.gate(&around).rejection(&call.id) {
            let reason = if reason.is_empty() { String::new() } else { format!(" Their reason: {reason}") };
            return self
                .answer_call(Outcome::Rejected, format!("The user rejected this. Nothing was done.{reason}"))
                .await;
        }

        if let Some(flow) = self.connect_for(&call).await? {
            return Ok(flow);
        }
        if call.name == "shell"
            && around.acting.ceiling() == protocol::Ceiling::Full
            && let Some(flow) = self.copy_for_command(&around).await?
        {
            return Ok(flow);
        }

        let locking = async {
            // A server that is still starting is waited for before the folders are held.
            let is_local = matches!(self.connector_for(&call, &around).await, Some(Ok((it, _))) if it.setup().resolved.definition.is_local());
            match is_local || tools::changes_files(&call.name) {
                true => self.log.engine.lock_folders(&around.folders).await.map(Some),
                false => Ok(None),
            }
        };
        let Some(locks) = self.stop.run_until_cancelled(locking).await.transpose()? else { return Ok(STOPPED) };
        // Either wait may have been long, and a rule or a mode that was set during it must count.
        let around = match locks.is_some() || call.name.contains(protocol::TOOL_JOINT) {
            false => around,
            true => match self.surroundings().await? {
                now if now.footing() == around.footing() => now,
                _ => return Ok(Continue(())),
            },
        };
        let started = Instant::now();
        let Some(prepared) = self.stop.run_until_cancelled(self.prepare(&call, &around)).await else {
            return Ok(STOPPED);
        };
        let (prepared, rules) = prepared?;
        let Job { effects, work } = match prepared {
            Ok(Prepared::Job(job)) => job,
            Ok(Prepared::Plan(steps)) => return self.propose_plan(&call, steps, around.mode).await,
            Ok(Prepared::Question { question, options }) => {
                return self.raise(Card::Question { call: call.id, question, options }).await;
            }
            Ok(Prepared::Jobs { stop: true, .. }) if around.trust == protocol::Trust::ReadOnly => {
                return self.refuse(Refusal::ReadOnly, &around).await;
            }
            Ok(Prepared::Jobs { stop: true, .. }) if around.acting.ceiling() < protocol::Ceiling::Full => {
                return self.refuse(Refusal::Ceiling, &around).await;
            }
            Ok(Prepared::Jobs { id, stop }) => return self.manage_jobs(id, stop).await,
            Ok(Prepared::Skill(name)) => return self.load_skill(&name, &around.acting).await,
            Ok(Prepared::Find(query)) => return self.find_tools(&query, &around.acting).await,
            Ok(Prepared::Task { id, page }) => return self.read_task(id, page).await,
            Ok(Prepared::Goal { status, evidence }) => return self.settle_goal(status, evidence).await,
            Ok(Prepared::Delegate(assignments)) => return self.delegate(&call, assignments, &around).await,
            Ok(Prepared::Recall { file, query }) => {
                let text = self
                    .log
                    .engine
                    .recall(around.workspace, around.acting.memory(), file, query, self.budget() - 200)
                    .await?;
                return self.answer_call(Outcome::Done, text).await;
            }
            Err(error) => return self.answer_call(Outcome::Failed, error.to_string()).await,
        };

        let (ticked, by) = match self.gate(&around).rule(&call.id, &effects, &rules) {
            Ruling::Refuse(refusal) => return self.refuse(refusal, &around).await,
            // "Copy, then delete the original" must not lose its first half.
            _ if self.log.state.step.change_failed && effects.iter().any(deletes) => {
                return self.answer_call(Outcome::Skipped, AFTER_FAILURE.to_owned()).await;
            }
            Ruling::Ask(_) => return self.ask_about_step(&around).await,
            Ruling::Run(ticked, by) => (ticked, by),
        };
        if matches!(by, Decider::Rule { .. }) {
            let used: std::collections::BTreeSet<i64> = rules.iter().flatten().map(|saved| saved.id).collect();
            for id in used {
                self.log.engine.store.note_rule_used(id, now()).await?;
            }
        }
        let allowed = Allowed { call: &call, around: &around, effects, ticked, rules, by, locks, started };
        if let Some(flow) = self.ask_for_password(&allowed).await? {
            return Ok(flow);
        }
        match work {
            Work::Look(looks) => self.look(looks, allowed).await,
            Work::Change { operations, notes } => self.change(operations, notes, allowed).await,
            Work::Run(command) => self.run_command(*command, allowed).await,
            Work::Use(usage) => self.use_connector(*usage, allowed).await,
            Work::BuiltIn(call, setting) => self.use_built_in(call, *setting, allowed).await,
            Work::Install(bundle) => self.install_draft(bundle, allowed).await,
            Work::Publish(wanted, publication) => self.publish(wanted, *publication, allowed).await,
            Work::Schedule(form) => self.make_schedule(*form, allowed).await,
            Work::Extract(request) => self.extract(request, allowed).await,
            Work::Remember(saving) => self.remember(saving, allowed).await,
        }
    }

    /// Closes the first open call, which touched no file.
    pub async fn answer_call(&mut self, outcome: Outcome, text: String) -> Result<Flow> {
        let output = crate::texts::bounded(&text, self.budget()).into();
        self.log.finish_call(outcome, output, None, Duration::ZERO).await.map(Continue)
    }

    pub async fn raise(&mut self, card: Card) -> Result<Flow> {
        self.log.append(Body::CardRaised { card }).await?;
        Ok(Break(Halt::Waiting))
    }

    /// For when a call turns out to reach further than was foreseen. Nothing, if it may still run.
    pub async fn ask_if_exposed(&mut self, allowed: &Allowed<'_>) -> Result<Option<Flow>> {
        let Allowed { call, around, effects, rules, .. } = allowed;
        let ruling = self.gate(around).rule(&call.id, effects, rules);
        match ruling {
            Ruling::Ask(asked) => {
                self.raise(Card::Approval { rows: rows(call, effects.clone(), asked, around) }).await.map(Some)
            }
            Ruling::Refuse(refusal) => self.refuse(refusal, around).await.map(Some),
            Ruling::Run(..) => Ok(None),
        }
    }

    pub fn would_run(&self, call: &ToolCall, effect: &Effect, rule: Option<&SavedRule>, around: &Surroundings) -> bool {
        matches!(self.gate(around).rule(&call.id, std::slice::from_ref(effect), &[rule.cloned()]), Ruling::Run(..))
    }

    /// How many bytes one result may have: about a tenth of the model's window, unless a workflow reads it.
    pub fn budget(&self) -> usize {
        if self.log.state.runs_workflow() {
            return workflows::LARGEST_VALUE;
        }
        (self.window() as usize * 4 / 10).clamp(1_000, 50_000)
    }

    async fn refuse(&mut self, refusal: Refusal, around: &Surroundings) -> Result<Flow> {
        let mode = around.mode;
        let (text, by) = match refusal {
            Refusal::Ceiling => (around.acting.refusal(), Decider::Ceiling),
            Refusal::NoPlan | Refusal::ReadOnly if self.log.delegation.is_some() => {
                let by = if refusal == Refusal::NoPlan { Decider::Mode { mode } } else { Decider::Level };
                ("Refused: you may only read. Say in your report what should be changed.".to_owned(), by)
            }
            Refusal::NoPlan => {
                let text =
                    "Refused: in Plan mode nothing may change until the user has confirmed a plan. Call `plan` first.";
                (text.to_owned(), Decider::Mode { mode })
            }
            Refusal::ReadOnly => {
                let text = "Refused: the user is on a device that may only read the connected folders. Tell them so.";
                (text.to_owned(), Decider::Level)
            }
            Refusal::Offline => {
                let text = "Refused: the user has Deskhand working offline, so commands run only in the sandbox and with no network.";
                (text.to_owned(), Decider::Offline)
            }
            Refusal::Blocked(reason) => {
                (format!("Refused: this command is blocked in every mode. {reason}"), Decider::Classifier)
            }
            Refusal::Rule(SavedRule { id, rule, .. }) => {
                self.log.engine.store.note_rule_used(id, now()).await?;
                let text =
                    format!("Refused: the user has a rule against {}. Do not look for another way.", rule.what());
                (text, Decider::Rule { id, rule })
            }
        };
        self.log.refuse_call(text, by).await.map(Continue)
    }

    /// Puts on one card all that the step's remaining calls need to ask.
    async fn ask_about_step(&mut self, around: &Surroundings) -> Result<Flow> {
        let mut all = Vec::new();
        for call in self.log.state.step.open.clone() {
            let Some(prepared) = self.stop.run_until_cancelled(self.prepare(&call, around)).await else {
                return Ok(STOPPED);
            };
            let gate = self.gate(around);
            match prepared? {
                (Ok(Prepared::Job(Job { effects, .. })), rules) if gate.rejection(&call.id).is_none() => {
                    if let Ruling::Ask(asked) = gate.rule(&call.id, &effects, &rules) {
                        all.extend(rows(&call, effects, asked, around));
                    }
                }
                // What comes after a card of another kind depends on its answer.
                (Ok(Prepared::Question { .. } | Prepared::Delegate(_)), _) => break,
                (Ok(Prepared::Plan(steps)), _) if self.needs_confirming(&steps, around.mode) => break,
                // A call that fails now may work once those before it have run, and asks for itself then.
                _ => {}
            }
        }
        // The files may have changed since the ruling, so that nothing is left to ask.
        if all.is_empty() { Ok(Continue(())) } else { self.raise(Card::Approval { rows: all }).await }
    }

    pub fn gate(&self, around: &Surroundings) -> Gate<'_> {
        let (mode, offline) = (around.mode, around.preferences.offline);
        let state = &self.log.state;
        Gate {
            mode,
            offline,
            rehearses: around.rehearsal.is_some(),
            trust: around.trust,
            ceiling: around.acting.ceiling(),
            plan_confirmed: self.plan_confirmed(),
            step: &state.step.record,
            accepted: &state.accepted,
            sites: self.sites(),
            controls: state.controls && !self.control.as_ref().is_some_and(|control| control.is_paused()),
        }
    }
}

fn rows(call: &ToolCall, effects: Vec<Effect>, asked: Vec<bool>, around: &Surroundings) -> Vec<Row> {
    let asked = effects.into_iter().zip(asked).filter(|(_, asked)| *asked);
    let is_real = |effect: &Effect| around.rehearsal.is_some() && !effect.stays_inside();
    asked
        .map(|(effect, _)| Row { call: call.id.clone(), tool: call.name.clone(), is_real: is_real(&effect), effect })
        .collect()
}

fn deletes(effect: &Effect) -> bool {
    let mut reasons = effect.run.iter().flat_map(|run| &run.reasons);
    effect.action == Action::Delete || reasons.any(|reason| reason.kind == ReasonKind::Deletes)
}

pub fn outcome(done: usize, total: usize) -> Outcome {
    match done {
        _ if done == total => Outcome::Done,
        0 => Outcome::Failed,
        _ => Outcome::Partial,
    }
}
