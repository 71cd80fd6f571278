//! What a schema cannot say: that every name is known where it is used, and every value has the type that is wanted.

use std::collections::{BTreeMap, BTreeSet};

use protocol::{TOOL_JOINT, t};
use serde_json::{Map, Value};

use crate::{
    Catalogue, Misfit, WITHHELD_TOOLS, below,
    expressions::{has_sql, sole, sql_in},
    model::{Input, Kind, Named, Policy, Step, Type, Workflow},
    schema::{self, SOME_TEXT, listed, wrong_type},
    splicing::{Language, Piece, pieces},
    uses::{Uses, uses},
};

const MOST_STEPS: usize = 1_000;
const DEEPEST: usize = 8;
const ROOTS: [&str; 5] = ["inputs", "steps", "vars", "run", "loop"];

/// `others` are the workflows that it calls, as far as they could be read.
pub fn check(workflow: &Workflow, others: &BTreeMap<String, Workflow>, catalogue: &Catalogue) -> Vec<Misfit> {
    if workflow.steps.iter().map(|step| step.family().len()).sum::<usize>() > MOST_STEPS {
        return vec![("/steps".to_owned(), t!("workflow-too-many-steps", limit = MOST_STEPS))];
    }
    let inputs = &workflow.inputs;
    let mut check =
        Check { inputs, others, catalogue, ids: BTreeSet::new(), known: Known::default(), misfits: Vec::new() };
    check.fields(inputs, "/inputs", false);
    check.steps(&workflow.steps, "/steps", 0);
    for (name, output) in &workflow.outputs.0 {
        let pointer = below(&below("/outputs", name), "value");
        let sample = check.value(&output.value, &pointer, false);
        check.conforms(sample, &pointer, |sample| output.kind.conform(sample));
    }
    check.misfits
}

/// What can be named at one point.
#[derive(Clone, Default)]
struct Known<'a> {
    steps: BTreeMap<&'a str, &'a Step>,
    vars: BTreeSet<&'a str>,
    items: Vec<&'a str>,
}

struct Check<'a> {
    inputs: &'a Named<Input>,
    others: &'a BTreeMap<String, Workflow>,
    catalogue: &'a Catalogue,
    ids: BTreeSet<&'a str>,
    known: Known<'a>,
    misfits: Vec<Misfit>,
}

impl<'a> Check<'a> {
    fn steps(&mut self, steps: &'a [Step], pointer: &str, depth: usize) {
        steps.iter().enumerate().for_each(|(at, step)| self.step(step, &below(pointer, at), depth));
    }

    /// None of these ways sees what another does, and what comes after sees all.
    fn apart(&mut self, ways: impl IntoIterator<Item = Vec<(&'a Step, String)>>, depth: usize) {
        let (before, mut after) = (self.known.clone(), self.known.clone());
        for way in ways {
            self.known = before.clone();
            way.iter().for_each(|(step, pointer)| self.step(step, pointer, depth));
            after.steps.append(&mut self.known.steps);
            after.vars.append(&mut self.known.vars);
        }
        self.known = after;
    }

    fn step(&mut self, step: &'a Step, pointer: &str, depth: usize) {
        let at = |field: &str| below(pointer, field);
        let placed = |steps: &'a [Step], field: &str| {
            steps.iter().enumerate().map(|(index, step)| (step, below(&at(field), index))).collect::<Vec<_>>()
        };
        if depth > DEEPEST {
            return self.note(pointer, t!("workflow-too-deep", limit = DEEPEST));
        }
        if !self.ids.insert(&step.id) {
            self.note(&at("id"), t!("workflow-same-id", name = &step.id));
        }
        let may_ask = |step: &&Step| matches!(step.kind, Kind::Human { .. } | Kind::Workflow { .. });
        if step.on_error == Policy::Agent && step.family().iter().any(may_ask) {
            self.note(&at("on_error"), t!("workflow-no-takeover"));
        }
        match &step.kind {
            Kind::Command { run, .. } => self.spliced(run, &at("run"), Language::SHELL),
            Kind::Tool { tool, with } => self.tool(tool, with, pointer),
            Kind::Skill { skill, prompt, .. } => {
                self.among(skill, self.catalogue.skills.as_deref(), &at("skill"), "skill");
                self.names(prompt, &at("prompt"), false);
            }
            Kind::Agent { prompt, agent, .. } => {
                agent.iter().for_each(|it| self.among(it, self.catalogue.agents.as_deref(), &at("agent"), "agent"));
                self.names(prompt, &at("prompt"), false);
            }
            Kind::Human { message, fields } => {
                self.names(message, &at("message"), false);
                self.fields(fields, &at("fields"), true);
            }
            Kind::Set { values } => {
                self.mapping(values, &at("values"), false);
                self.known.vars.extend(values.keys().map(String::as_str));
            }
            Kind::Assert { that, message } => {
                self.expression(that, &at("that"));
                message.iter().for_each(|message| self.names(message, &at("message"), false));
            }
            Kind::Wait { .. } => {}
            Kind::Branch { condition, then, otherwise } => {
                self.expression(condition, &at("if"));
                self.apart([placed(then, "then"), placed(otherwise, "else")], depth + 1);
            }
            Kind::Loop { over, item, until, steps } => {
                let sample = self.expression(over, &at("over"));
                if !sample.is_null() && !sample.is_array() {
                    self.note(&at("over"), wrong_type("array", &sample));
                }
                if ROOTS.contains(&item.as_str()) {
                    self.note(&at("as"), t!("workflow-taken-name", name = item));
                }
                self.known.items.push(item);
                self.steps(steps, &at("steps"), depth + 1);
                until.iter().for_each(|until| drop(self.expression(until, &at("until"))));
                self.known.items.pop();
            }
            Kind::Parallel { steps } => self.apart(placed(steps, "steps").into_iter().map(|it| vec![it]), depth + 1),
            Kind::Group { steps } => self.steps(steps, &at("steps"), depth + 1),
            Kind::Workflow { workflow, with } => self.call(workflow, with, &at("with")),
        }
        self.known.steps.insert(&step.id, step);
    }

    fn tool(&mut self, tool: &str, with: &Map<String, Value>, pointer: &str) {
        let (named, given) = (below(pointer, "tool"), below(pointer, "with"));
        let (arguments, tools) = (self.mapping(with, &given, has_sql(tool)), &self.catalogue.tools);
        match (tools.iter().find(|spec| spec.name == tool), tool.split_once(TOOL_JOINT)) {
            _ if WITHHELD_TOOLS.contains(&tool) => self.note(&named, t!("workflow-withheld-tool", name = tool)),
            (Some(spec), _) => self.misfits.extend(schema::of_arguments(&arguments.into(), &spec.schema, &given)),
            (None, Some((server, _))) => self.among(server, self.catalogue.connectors.as_deref(), &named, "connector"),
            (None, None) => {
                let known = tools.iter().map(|spec| spec.name.clone()).filter(|name| !name.contains(TOOL_JOINT));
                self.among(tool, Some(&Vec::from_iter(known)), &named, "tool");
            }
        }
    }

    fn call(&mut self, name: &str, with: &Map<String, Value>, pointer: &str) {
        let given = self.mapping(with, pointer, false);
        let Some(Workflow { inputs, .. }) = self.others.get(name) else { return };
        for (name, input) in inputs.0.iter().filter(|(name, _)| !given.contains_key(name)) {
            if input.default.is_none() && input.kind != Type::Boolean {
                self.note(&below(pointer, name), t!("workflow-missing", name = name));
            }
        }
        for (name, sample) in given {
            let pointer = below(pointer, &name);
            match inputs.get(&name) {
                Some(input) => self.conforms(sample, &pointer, |sample| input.conform(sample)),
                None => self.note(&pointer, t!("workflow-unknown-input", name = &name, known = listed(inputs.names()))),
            }
        }
    }

    /// Only a human step's defaults can have expressions, since nothing is known before a run's inputs.
    fn fields(&mut self, fields: &Named<Input>, pointer: &str, have_expressions: bool) {
        for (name, input) in &fields.0 {
            let at = |field| below(&below(pointer, name), field);
            if input.kind == Type::Choice && input.options.is_empty() {
                self.note(&at("options"), t!("workflow-missing", name = "options"));
            } else if let Some(number @ Value::Number(_)) =
                input.default.as_ref().filter(|_| input.kind.json() == "string")
            {
                // YAML has already made 1.1 of 1.10.
                self.note(&at("default"), wrong_type("string", number));
            } else if let Some(default) = &input.default {
                let sample =
                    if have_expressions { self.value(default, &at("default"), false) } else { default.clone() };
                self.conforms(sample, &at("default"), |sample| input.conform(sample));
            }
        }
    }

    /// Text that is known only in a run may turn out to be a number, or a list in JSON.
    fn conforms(&mut self, sample: Value, pointer: &str, conform: impl Fn(Value) -> Result<Value, String>) {
        if !sample.is_null()
            && sample != SOME_TEXT
            && let Err(cause) = conform(sample)
        {
            self.note(pointer, cause);
        }
    }

    /// This and the next two give what stands for the value until a run works it out.
    fn mapping(&mut self, fields: &Map<String, Value>, pointer: &str, has_sql: bool) -> Map<String, Value> {
        let field = |(name, value): (&String, &Value)| match sql_in(name, value).filter(|_| has_sql) {
            Some(query) => {
                self.spliced(query, &below(pointer, name), Language::Sql);
                (name.clone(), SOME_TEXT.into())
            }
            None => (name.clone(), self.value(value, &below(pointer, name), has_sql)),
        };
        fields.iter().map(field).collect()
    }

    fn value(&mut self, value: &Value, pointer: &str, has_sql: bool) -> Value {
        match value {
            Value::String(text) if sole(text).is_some() => self.expression(text, pointer),
            Value::String(text) if text.contains('{') => {
                self.names(text, pointer, false);
                SOME_TEXT.into()
            }
            Value::Array(items) => {
                items.iter().enumerate().map(|(at, item)| self.value(item, &below(pointer, at), has_sql)).collect()
            }
            Value::Object(fields) => self.mapping(fields, pointer, has_sql).into(),
            other => other.clone(),
        }
    }

    fn expression(&mut self, text: &str, pointer: &str) -> Value {
        let expression = sole(text).unwrap_or(text.trim());
        self.names(expression, pointer, true);
        self.type_of(expression).map(Type::sample).unwrap_or_default()
    }

    fn type_of(&self, variable: &str) -> Option<Type> {
        match variable.split('.').collect::<Vec<_>>()[..] {
            ["inputs", name] => self.inputs.get(name).map(|input| input.kind),
            ["steps", _, "text" | "error"] => Some(Type::Text),
            ["steps", _, "lines" | "files" | "folders" | "rows" | "results"] => Some(Type::List),
            ["steps", _, "ok"] => Some(Type::Boolean),
            ["steps", _, "exit"] => Some(Type::Integer),
            _ => None,
        }
    }

    fn spliced(&mut self, text: &str, pointer: &str, language: Language) {
        match pieces(text, language) {
            Ok(pieces) => pieces.iter().for_each(|piece| {
                if let Piece::Expression(expression, _) = piece {
                    self.names(expression, pointer, true);
                }
            }),
            Err(cause) => self.note(pointer, cause),
        }
    }

    fn names(&mut self, source: &str, pointer: &str, is_expression: bool) {
        let misuse = |Uses { variables, compared }| {
            // MiniJinja would put all text after all numbers.
            let text = compared.iter().find(|name| self.type_of(name).is_some_and(|kind| kind.json() == "string"));
            variables
                .iter()
                .find_map(|name| self.unknown(name))
                .or(text.map(|it| t!("workflow-text-as-number", name = it)))
        };
        if let Some(cause) = uses(source, is_expression).map_or_else(Some, misuse) {
            self.note(pointer, cause);
        }
    }

    fn unknown(&self, variable: &str) -> Option<String> {
        let (parts, Known { steps, vars, items }) = (Vec::from_iter(variable.split('.')), &self.known);
        let roots = ROOTS.into_iter().filter(|root| *root != "loop" || !items.is_empty());
        let known_after = |before: &[&str]| match before {
            [] => Some(roots.clone().chain(items.iter().copied()).collect::<Vec<_>>()),
            ["inputs"] => Some(self.inputs.names().collect()),
            ["steps"] => Some(steps.keys().copied().collect()),
            ["vars"] => Some(vars.iter().copied().collect()),
            ["run"] => Some(vec!["date", "time", "arrived"]),
            ["loop"] => Some(vec!["index", "first", "last", "length"]),
            ["steps", id] if steps.get(id)?.on_error == Policy::Agent => {
                Some(vec!["ok", "error", "text", "lines", "data"])
            }
            ["steps", id] => Some([&["ok", "error"], results(&steps.get(id)?.kind)].concat()),
            ["steps", id, "data"] => match &steps.get(id)?.kind {
                Kind::Skill { returns, .. } | Kind::Agent { returns, .. } => Some(returns.names().collect()),
                Kind::Human { fields, .. } => Some(fields.names().collect()),
                Kind::Workflow { workflow, .. } => Some(self.others.get(workflow)?.outputs.names().collect()),
                _ => None,
            },
            _ => None,
        };
        (0..parts.len()).find_map(|at| {
            let known = known_after(&parts[..at]).filter(|known| !known.contains(&parts[at]))?;
            Some(t!("workflow-unknown-variable", name = parts[..=at].join("."), known = listed(known)))
        })
    }

    fn among(&mut self, name: &str, known: Option<&[String]>, pointer: &str, kind: &str) {
        if let Some(known) = known.filter(|known| known.iter().all(|it| it != name)) {
            let known = listed(known.iter().map(String::as_str));
            self.note(pointer, t!("workflow-unknown-thing", kind = kind, name = name, known = known));
        }
    }

    fn note(&mut self, pointer: &str, cause: String) {
        self.misfits.push((pointer.to_owned(), cause));
    }
}

/// What such a step gives, besides `ok` and `error`.
fn results(kind: &Kind) -> &'static [&'static str] {
    match kind {
        Kind::Command { .. } => &["text", "lines", "data", "exit"],
        Kind::Tool { tool, .. } if tool == "fs_list" => &["text", "lines", "files", "folders"],
        Kind::Tool { tool, .. } if tool == "sql" => &["text", "lines", "rows"],
        Kind::Tool { .. } | Kind::Skill { .. } | Kind::Agent { .. } => &["text", "lines", "data"],
        Kind::Human { .. } | Kind::Workflow { .. } => &["data"],
        Kind::Loop { .. } => &["results"],
        _ => &[],
    }
}
