//! What each kind of step does, and what follows when one fails.

use std::{collections::BTreeMap, sync::Arc};

use futures::future::{BoxFuture, join_all};
use protocol::{Entries, Form, StepStatus, StepTrace, t, text::shorten, words};
use serde_json::{Map, Value, json};

use super::{Failure, INPUTS, Reply, Request, Shared, agents, locked};
use crate::{
    expressions::{Names, from_json, has_sql},
    model::{Input, Kind, Named, Policy, Step, Type},
    schema::wrong_type,
    splicing::Language,
    types::entry,
    write_yaml,
};

const MOST_ROUNDS: usize = 1_000;
const MOST_STEPS: usize = 20_000;
const MOST_GATHERED: usize = 50_000_000;

type Fields = Map<String, Value>;
type Outcome = Result<Fields, Failure>;

/// What a step can name.
#[derive(Clone, Default)]
struct Scope {
    /// `inputs`, `run`, `loop` and loops' items.
    fixed: BTreeMap<String, minijinja::Value>,
    steps: BTreeMap<String, minijinja::Value>,
    vars: BTreeMap<String, minijinja::Value>,
}

impl Scope {
    fn names(&self) -> Names {
        let changing =
            [("steps", &self.steps), ("vars", &self.vars)].map(|(name, it)| (name.into(), it.clone().into()));
        Names(minijinja::Value::from_pairs(self.fixed.clone().into_iter().chain(changing)))
    }
}

/// Where in a run something happens.
#[derive(Clone)]
struct At<'a> {
    shared: &'a Shared,
    file: &'a str,
    key: String,
    /// The ids of the steps that have called this workflow, each with a `/`.
    callers: String,
    rounds: Vec<u32>,
    /// Of the step, in the record.
    number: usize,
}

pub async fn run(shared: Arc<Shared>) -> Outcome {
    let (program, launch) = (&shared.program, &shared.launch);
    let file = &program.main;
    let at = At { shared: &shared, file, key: String::new(), callers: String::new(), rounds: Vec::new(), number: 0 };
    let inputs = &program.top().inputs;
    let mut given = inputs.read(&launch.inputs)?;
    if inputs.complete(given.clone()).is_err() {
        let mut form = program.form();
        for field in &mut form.fields {
            field.default = launch.inputs.get(&field.name).unwrap_or(&field.default).clone();
        }
        given = inputs.read(&At { key: INPUTS.to_owned(), ..at.clone() }.fill_in(form).await?)?;
    }
    at.workflow(given).await
}

impl<'a> At<'a> {
    async fn workflow(&self, given: Fields) -> Outcome {
        let workflow = &self.shared.program.workflows[self.file];
        let fixed = [("inputs", &workflow.inputs.complete(given)?), ("run", &self.shared.launch.facts)];
        let mut scope =
            Scope { fixed: fixed.map(|(name, it)| (name.into(), from_json(it))).into(), ..Scope::default() };
        self.steps(&workflow.steps, &mut scope).await?;
        let mut outputs = Fields::new();
        for (name, output) in &workflow.outputs.0 {
            let value = scope.names().fill(&output.value, false).and_then(|value| output.kind.conform(value));
            outputs.insert(name.clone(), value.map_err(|cause| t!("workflow-bad-output", name = name, cause = cause))?);
        }
        Ok(outputs)
    }

    async fn steps(&self, steps: &'a [Step], scope: &mut Scope) -> Outcome {
        for step in steps {
            self.step(step, scope).await?;
        }
        Ok(Fields::new())
    }

    /// With its policy. It is boxed because steps hold steps.
    fn step<'s>(&'s self, step: &'a Step, scope: &'s mut Scope) -> BoxFuture<'s, Result<(), Failure>> {
        Box::pin(async move {
            let (at, is_outermost) = (self.begin(step)?, self.number == 0);
            let mut outcome = at.attempt(step, scope).await;
            let may_mend = |outcome: &Outcome| {
                outcome.as_ref().is_err_and(|it| !it.is_denial && !it.is_fatal)
                    && !locked(&self.shared.record).has_denial_in(&at.key)
            };
            for retry in (1..=step.retries.unwrap_or(2)).filter(|_| step.on_error == Policy::Retry) {
                if may_mend(&outcome) {
                    at.with(format!("~{retry}")).wait(step.retry_seconds.unwrap_or(1.0)).await;
                    outcome = at.with(format!("#{retry}")).attempt(step, scope).await;
                }
            }
            if let (Policy::Agent, true, Err(failure)) = (step.on_error, may_mend(&outcome), &outcome) {
                let (taken_over, keys) = (at.with("!").take_over(step, &failure.cause).await, failure.keys.clone());
                outcome = taken_over.map_err(|second| Failure { keys: [keys, second.keys].concat(), ..second });
            }

            let mut record = locked(&self.shared.record);
            let (status, shown) = match &outcome {
                Ok(result) => (StepStatus::Completed, shown(result)),
                Err(failure) => (StepStatus::Failed, failure.cause.clone()),
            };
            record.end(at.number, status, &shown);
            record.outermost.iter_mut().last().filter(|_| is_outermost).into_iter().for_each(|it| *it = status);
            let (mut result, error) = match outcome {
                Ok(result) => (result, None),
                Err(failure) if step.on_error == Policy::Continue && !failure.is_fatal => {
                    *record.passed_over.entry(step.title()).or_default() += 1;
                    record.denied.extend(failure.is_denial.then(|| at.key.clone()));
                    (*failure.result, Some(failure.cause))
                }
                Err(failure) if !failure.place.is_empty() => return Err(failure),
                Err(failure) => {
                    let line = self.shared.program.source(self.file, &step.id).map_or(1, |(line, _)| line);
                    let place = t!("workflow-place", step = step.title(), file = self.file, line = line);
                    return Err(Failure { place, ..failure });
                }
            };
            result.extend([("ok".into(), error.is_none().into()), ("error".into(), error.unwrap_or_default().into())]);
            scope.steps.insert(step.id.clone(), from_json(&result));
            Ok(())
        })
    }

    fn begin(&self, step: &Step) -> Result<At<'a>, Failure> {
        let mut record = locked(&self.shared.record);
        let cause = match () {
            () if (self.shared.is_stopped)() => String::new(),
            () if record.begun >= MOST_STEPS => t!("workflow-run-too-long", limit = MOST_STEPS),
            () if record.gathered > MOST_GATHERED => {
                t!("workflow-gathered-too-much", limit = words::size(MOST_GATHERED as u64))
            }
            () => {
                record.outermost.extend((self.number == 0).then_some(StepStatus::InProgress));
                let (id, rounds) = (format!("{}{}", self.callers, step.id), self.rounds.clone());
                let number = record.begin(StepTrace { id, name: step.title(), rounds, ..StepTrace::default() });
                return Ok(At { number, ..self.with(format!("/{}", step.id)) });
            }
        };
        Err(Failure { is_fatal: true, ..cause.into() })
    }

    async fn attempt(&self, step: &'a Step, scope: &mut Scope) -> Outcome {
        let names = scope.names();
        match &step.kind {
            Kind::Command { run, timeout, network } => {
                let command = self.given(names.spliced(run, Language::SHELL)?);
                let extra = [timeout.map(|it| ("timeout", it.into())), network.then(|| ("network", true.into()))];
                let arguments = [("command", command.into())].into_iter().chain(extra.into_iter().flatten());
                let arguments = arguments.map(|(name, value): (&str, Value)| (name.to_owned(), value)).collect();
                self.act(step, Request::Call { tool: "shell".to_owned(), arguments }).await
            }
            Kind::Tool { tool, with } => {
                let arguments = self.given_all(names.fill_all(with, has_sql(tool))?);
                self.act(step, Request::Call { tool: tool.clone(), arguments }).await
            }
            Kind::Skill { skill, prompt, returns } => {
                let task = self.given(format!("/{skill} {}", names.text(prompt)?));
                self.consult(step, agents::assignment(&step.title(), task, returns), returns).await
            }
            Kind::Agent { prompt, agent, read_only, returns } => {
                // A value at its start must not pass for a command such as `/goal`.
                let task = format!("Your job: {}", self.given(names.text(prompt)?));
                let mut assignment = agents::assignment(&step.title(), task, returns);
                (assignment["agent"], assignment["read_only"]) = (json!(agent), json!(read_only));
                self.consult(step, assignment, returns).await
            }
            Kind::Human { message, fields } => self.human(self.given(names.text(message)?), fields, &names).await,
            Kind::Set { values } => {
                let values = self.given_all(names.fill_all(values, false)?);
                scope.vars.extend(values.iter().map(|(name, value)| (name.clone(), from_json(value))));
                Ok(Fields::new())
            }
            Kind::Assert { that, .. } if names.holds(&self.given(that.clone()))? => Ok(Fields::new()),
            Kind::Assert { message: Some(message), .. } => Err(names.text(message)?.into()),
            Kind::Assert { that, .. } => Err(t!("workflow-not-so", expression = that).into()),
            Kind::Wait { seconds } => {
                self.given(words::duration((seconds * 1_000.0) as i64));
                self.wait(*seconds).await;
                Ok(Fields::new())
            }
            Kind::Branch { condition, then, otherwise } => {
                let holds = names.holds(condition)?;
                self.given(format!("{condition} → {holds}"));
                self.steps(if holds { then } else { otherwise }, scope).await
            }
            Kind::Loop { over, item, until, steps } => {
                let outside = scope.fixed.clone();
                let outcome = self.repeat(names.value(over)?, item, until.as_deref(), steps, scope).await;
                scope.fixed = outside;
                outcome
            }
            Kind::Parallel { steps } => self.together(steps, scope).await,
            Kind::Group { steps } => self.steps(steps, scope).await,
            Kind::Workflow { workflow, with } => {
                let inside = At { file: workflow, callers: format!("{}{}/", self.callers, step.id), ..self.clone() };
                Ok(only("data", inside.workflow(self.given_all(names.fill_all(with, false)?)).await?))
            }
        }
    }

    async fn repeat(
        &self,
        over: Value,
        name: &str,
        until: Option<&str>,
        steps: &'a [Step],
        scope: &mut Scope,
    ) -> Outcome {
        let items = over.as_array().ok_or_else(|| wrong_type("array", &over))?;
        self.given(entry(&over));
        if items.len() > MOST_ROUNDS {
            return Err(t!("workflow-too-many-rounds", count = items.len(), limit = MOST_ROUNDS).into());
        }
        let (inside, mut results) = (Vec::from_iter(steps.iter().flat_map(Step::family)), Vec::new());
        for (index, item) in (1..).zip(items) {
            let length = items.len() as u32;
            let place = json!({"index": index, "first": index == 1, "last": index == length, "length": length});
            scope.fixed.extend([(name.to_owned(), from_json(item)), ("loop".to_owned(), from_json(&place))]);
            // A branch that this round does not take must not show the round before.
            inside.iter().for_each(|step| drop(scope.steps.remove(&step.id)));
            let rounds = [&self.rounds[..], &[index]].concat();
            At { rounds, ..self.with(format!("[{index}]")) }.steps(steps, scope).await?;
            let round = inside.iter().filter_map(|step| Some((step.id.clone(), json!(scope.steps.get(&step.id)?))));
            results.push(Fields::from_iter(round));
            if until.map(|until| scope.names().holds(until)).transpose()? == Some(true) {
                break;
            }
        }
        Ok(only("results", results))
    }

    /// Each lane has a scope of its own, so that the order in which they finish changes nothing.
    async fn together(&self, steps: &'a [Step], scope: &mut Scope) -> Outcome {
        let (before, mut lanes) = (scope.vars.clone(), vec![scope.clone(); steps.len()]);
        let outcomes = join_all(steps.iter().zip(&mut lanes).map(|(step, lane)| self.step(step, lane))).await;
        for lane in lanes {
            scope.steps.extend(lane.steps);
            scope.vars.extend(lane.vars.into_iter().filter(|(name, value)| before.get(name) != Some(value)));
        }
        let failure = outcomes.into_iter().filter_map(Result::err).reduce(|first, other| Failure {
            keys: [first.keys, other.keys].concat(),
            is_denial: first.is_denial || other.is_denial,
            is_fatal: first.is_fatal || other.is_fatal,
            ..first
        });
        failure.map_or(Ok(Fields::new()), Err)
    }

    async fn human(&self, message: String, fields: &Named<Input>, names: &Names) -> Outcome {
        let (mut form, mut values) = (fields.form(self.shared.program.name(), message), Fields::new());
        for (field, (name, input)) in form.fields.iter_mut().zip(&fields.0) {
            if let Some(default) = &input.default {
                field.default = entry(values.entry(name).or_insert(names.fill(default, false)?));
            }
        }
        values.extend(fields.read(&self.fill_in(form).await?)?);
        Ok(only("data", fields.complete(values)?))
    }

    async fn consult(&self, step: &Step, assignment: Value, returns: &Named<Type>) -> Outcome {
        let mut result = self.act(step, Request::Agent(assignment)).await?;
        let data = agents::returned(text_of(&result), returns).map_err(|cause| self.failure(cause))?;
        result.insert("data".to_owned(), data.into());
        Ok(result)
    }

    async fn take_over(&self, step: &Step, cause: &str) -> Outcome {
        let Shared { program, record, .. } = self.shared;
        let source = program.source(self.file, &step.id).map(|(_, source)| source).unwrap_or_default();
        let input = locked(record).account(self.number, &Vec::from_iter(step.family().iter().map(|it| it.id.as_str())));
        let task = agents::takeover_task(program.name(), &source, &input, cause);
        let failed = |why: &str| t!("workflow-takeover-failed", cause = cause, why = why);
        let reply = self.act(step, Request::Agent(json!({"name": step.title(), "task": task}))).await;
        let said = agents::takeover(text_of(&reply.map_err(|it| Failure { cause: failed(&it.cause), ..it })?));
        if let Some(mut fix) = said.fix.filter(|_| self.callers.is_empty()) {
            fix["id"] = step.id.as_str().into();
            locked(record).fixes.insert(step.id.clone(), fix);
        }
        if said.is_done { Ok(spelt_out(only("text", said.result))) } else { Err(self.failure(failed(&said.result))) }
    }

    /// What may have happened is done again only if the user says so.
    async fn act(&self, step: &Step, request: Request) -> Outcome {
        let only_looks = matches!(&request, Request::Call { tool, .. } if protocol::tool_facts(tool).files == protocol::FileUse::Looks);
        let mut at = self.clone();
        loop {
            let reply = self.shared.ask(&at.key, request.clone()).await;
            if let Reply::Done(result) | Reply::Failed(result) = &reply {
                locked(&self.shared.record).gathered += text_of(result).len();
            }
            match reply {
                Reply::Done(result) => return Ok(spelt_out(result)),
                Reply::Failed(mut result) => {
                    let said = shorten(text_of(&result).trim(), 2_000);
                    let cause = result.remove("error").map_or(said, |error| entry(&error));
                    return Err(Failure { result: spelt_out(result).into(), ..at.failure(cause) });
                }
                // Made again, it would repeat the part that was done.
                Reply::Partial(cause) => return Err(Failure { is_denial: true, ..cause.into() }),
                Reply::Denied(cause) => return Err(Failure { is_denial: true, ..at.failure(cause) }),
                Reply::Unknown if only_looks || at.with("?").is_wanted_again(step).await? => at = at.with("'"),
                Reply::Unknown => return Ok(spelt_out(only("text", ""))),
            }
        }
    }

    async fn is_wanted_again(&self, step: &Step) -> Result<bool, Failure> {
        let options = vec![("again".to_owned(), t!("workflow-again")), ("done".to_owned(), t!("workflow-was-done"))];
        let input = Input {
            kind: Type::Choice,
            label: Some(t!("workflow-what-now")),
            description: String::new(),
            default: None,
            options: Vec::new(),
        };
        let message = t!("workflow-unknown-outcome", step = step.title());
        let mut form = Named(vec![("next".to_owned(), input)]).form(self.shared.program.name(), message);
        form.fields[0].options = options;
        let entries = self.fill_in(form).await.map_err(|failure| Failure { is_fatal: true, ..failure })?;
        Ok(entries.get("next").is_some_and(|next| next.trim() == "again"))
    }

    async fn fill_in(&self, form: Form) -> Result<Entries, Failure> {
        match self.shared.ask(&self.key, Request::Ask(form)).await {
            Reply::Done(entries) => Ok(entries.iter().map(|(name, value)| (name.clone(), entry(value))).collect()),
            _ => Err(Failure { is_denial: true, ..self.failure(t!("workflow-declined")) }),
        }
    }

    async fn wait(&self, seconds: f64) {
        self.shared.ask(&self.key, Request::Wait { ms: (seconds * 1_000.0) as i64 }).await;
    }

    fn with(&self, suffix: impl AsRef<str>) -> At<'a> {
        At { key: self.key.clone() + suffix.as_ref(), ..self.clone() }
    }

    fn failure(&self, cause: String) -> Failure {
        Failure { keys: vec![self.key.clone()], ..cause.into() }
    }

    /// Notes the step's input, and gives it back.
    fn given(&self, input: String) -> String {
        locked(&self.shared.record).note_input(self.number, &input);
        input
    }

    fn given_all(&self, input: Fields) -> Fields {
        self.given(write_yaml(&input.clone().into()).trim_end().to_owned());
        input
    }
}

fn only(name: &str, value: impl Into<Value>) -> Fields {
    Fields::from_iter([(name.to_owned(), value.into())])
}

fn text_of(result: &Fields) -> &str {
    result.get("text").and_then(Value::as_str).unwrap_or_default()
}

/// With its text as lines too, and as data if that is JSON.
fn spelt_out(mut result: Fields) -> Fields {
    // Later steps would take a part for the whole.
    if result.remove("is_cut") == Some(true.into()) {
        return result;
    }
    let text = text_of(&result);
    let (lines, data) =
        (text.lines().filter(|line| !line.trim().is_empty()).collect(), serde_json::from_str(text).ok());
    result.insert("lines".to_owned(), lines);
    result.extend(data.map(|data| ("data".to_owned(), data)));
    result
}

fn shown(result: &Fields) -> String {
    match (result.get("data"), result.get("results").and_then(Value::as_array)) {
        (_, Some(rounds)) => t!("workflow-rounds", count = rounds.len()),
        (Some(data @ Value::Object(fields)), _) if !result.contains_key("text") && !fields.is_empty() => {
            write_yaml(data).trim_end().to_owned()
        }
        _ => text_of(result).to_owned(),
    }
}
