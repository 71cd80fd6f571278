//! The built-in tools. A tool only says what a call would do; the gate decides, and then it runs.
//!
//! A tool's argument type gives its schema, and its doc comments are what the model reads.

mod arguments;
mod built_in;
mod cards;
mod change;
mod delegate;
mod extract;
mod goal;
mod indexed;
mod list;
mod memory;
mod office;
mod pull_request;
mod read;
mod read_document;
mod schedule;
mod search;
mod shell;
mod skills;
mod task;

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{Arc, LazyLock},
};

use extensions::{
    mcp,
    skills::{Bundle, Library},
};
use folders::{Error, History, Operation, Place, Protection, Result, Roots, Stop, Survey, Threat};
use protocol::{
    Action, Conversation, Effect, GoalStatus, Output, PlanStep, ScheduleForm, Seq, Subject, ToolCall, ToolSpec,
    text::shorten,
};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use self::{
    built_in::{Intent, arguments_of},
    delegate::Assignment,
    extract::{Request, TABLE_PREFIX},
    indexed::{Usage, described, rank, spec_of, unwrapped},
    memory::MemorySave,
    pull_request::{Publication, PullRequest},
    shell::Command,
};
use crate::{Engine, gate::Leash};

pub struct Context {
    pub roots: Roots,
    pub stop: Stop,
    /// How many bytes the result may have.
    pub budget: usize,
    /// The hash that each file had when the model last saw it.
    pub seen: HashMap<String, String>,
    pub history: History,
    pub history_budget: Option<u64>,
    pub leash: Leash,
    /// For a command, with its `TMPDIR`.
    pub shell: Option<(Arc<::shell::Shell>, PathBuf)>,
    pub library: Library,
    pub documents: documents::Documents,
    /// For a call to a connector: its server and tool, or why they cannot be had.
    pub connector: Option<crate::Result<(Arc<mcp::Instance>, mcp::Tool)>>,
    /// For a call to a built-in one.
    pub built_in: Option<outside::Result<Intent>>,
    pub engine: Engine,
    /// For a pull request outside a rehearsal.
    pub publication: Option<crate::Result<Publication>>,
    /// For a sub-agent, the task at the top.
    pub task: Conversation,
    pub is_subagent: bool,
    /// A workflow makes the call, and wants its result whole and as data.
    pub is_step: bool,
    /// It is one of the user's agents, and so has a memory of its own.
    pub is_agent: bool,
    /// The workspace's folders, which a scratch folder is not among.
    pub connected: Vec<String>,
    /// For a fact that is to be saved: all that the user has said in the task.
    pub said: String,
}

impl Context {
    /// How the real connected folders stand just now.
    fn survey(&self) -> Result<Vec<Survey>> {
        self.outermost().iter().map(|top| self.history.survey(top, &self.stop)).collect()
    }

    fn outermost(&self) -> Vec<PathBuf> {
        crate::history::outermost(&Vec::from_iter(self.roots.tops().map(|top| top.real().display().to_string())))
    }

    /// How well they would be protected from a call that could change anything.
    fn forecast(&self, surveys: &[Survey]) -> Protection {
        let mut protection = Protection::default();
        for survey in surveys {
            protection.extend(self.history.forecast(&survey.versions, Threat::Command, self.history_budget));
        }
        protection
    }
}

pub enum Prepared {
    Job(Job),
    Plan(Vec<PlanStep>),
    Question { question: String, options: Vec<String> },
    Jobs { id: Option<Seq>, stop: bool },
    Skill(String),
    Find(String),
    Task { id: i64, page: usize },
    Goal { status: GoalStatus, evidence: String },
    Delegate(Vec<Assignment>),
    Recall { file: String, query: String },
}

/// Each effect goes with the piece of work at the same position, so that a user can untick one.
pub struct Job {
    pub effects: Vec<Effect>,
    pub work: Work,
}

pub enum Work {
    Look(Vec<Look>),
    Change { operations: Vec<Operation>, notes: Vec<String> },
    Run(Box<Command>),
    Use(Box<Usage>),
    BuiltIn(outside::Call, Box<outside::Setting>),
    Install(Bundle),
    Publish(PullRequest, Box<Publication>),
    Schedule(Box<ScheduleForm>),
    Remember(MemorySave),
    Extract(Request),
}

pub type Look = Box<dyn FnOnce(&Stop) -> Result<Output> + Send>;

trait Tool: DeserializeOwned + JsonSchema {
    const NAME: &str;
    /// It is reached through `use_tool`, and is not in every request.
    const IS_INDEXED: bool = false;
    const FOR_SUBAGENTS: bool = true;

    /// Changes nothing, and may be called more than once.
    fn prepare(self, context: &Context) -> Result<Prepared>;
}

struct Registered {
    spec: ToolSpec,
    is_indexed: bool,
    prepare: fn(&ToolSpec, &str, &Context) -> Result<Prepared>,
}

/// In name order, which prompt caches rely on staying the same.
static TOOLS: LazyLock<Vec<Registered>> = LazyLock::new(|| {
    fn register<T: Tool>() -> Registered {
        Registered {
            spec: arguments::spec::<T>(T::NAME),
            is_indexed: T::IS_INDEXED,
            prepare: |spec, arguments, context| {
                if context.is_subagent && !T::FOR_SUBAGENTS {
                    return Err(Error::Invalid(
                        "A sub-agent cannot do this. Say in your report what is needed.".into(),
                    ));
                }
                arguments::parse::<T>(spec, arguments)?.prepare(context)
            },
        }
    }
    let mut tools = vec![
        register::<cards::AskUser>(),
        register::<office::Chart>(),
        register::<delegate::Delegate>(),
        register::<office::DocEdit>(),
        register::<office::DocWrite>(),
        register::<extract::Extract>(),
        register::<extract::ExtractSave>(),
        register::<indexed::FindTools>(),
        register::<change::FsCopy>(),
        register::<change::FsEdit>(),
        register::<list::FsList>(),
        register::<change::FsMove>(),
        register::<read::FsRead>(),
        register::<change::FsRm>(),
        register::<search::FsSearch>(),
        register::<change::FsWrite>(),
        register::<goal::Goal>(),
        register::<office::ImageConvert>(),
        register::<memory::MemoryRead>(),
        register::<MemorySave>(),
        register::<office::PdfFill>(),
        register::<office::PdfPages>(),
        register::<cards::Plan>(),
        register::<PullRequest>(),
        register::<office::Render>(),
        register::<schedule::Schedule>(),
        register::<office::SheetEdit>(),
        register::<office::SheetWrite>(),
        register::<shell::Shell>(),
        register::<shell::ShellJobs>(),
        register::<skills::Skill>(),
        register::<skills::SkillDraft>(),
        register::<office::SlidesWrite>(),
        register::<office::Sql>(),
        register::<task::TaskRead>(),
        register::<office::Unzip>(),
        register::<indexed::UseTool>(),
        register::<office::Zip>(),
    ];
    tools.sort_by(|one, other| one.spec.name.cmp(&other.spec.name));
    tools
});

pub fn specs() -> Vec<ToolSpec> {
    TOOLS.iter().filter(|tool| !tool.is_indexed).map(|tool| tool.spec.clone()).collect()
}

/// For a small window: the everyday tools, each with one sentence and no word on its arguments.
pub fn few_specs() -> Vec<ToolSpec> {
    const EVERYDAY: &[&str] =
        &["find_tools", "fs_edit", "fs_list", "fs_move", "fs_read", "fs_write", "plan", "use_tool"];
    let brief = |mut spec: ToolSpec| {
        spec.description.truncate(spec.description.find(". ").map_or(spec.description.len(), |end| end + 1));
        arguments::undescribe(&mut spec.schema);
        spec
    };
    specs().into_iter().filter(|spec| EVERYDAY.contains(&spec.name.as_str())).map(brief).collect()
}

pub fn all() -> impl Iterator<Item = &'static ToolSpec> {
    TOOLS.iter().map(|tool| &tool.spec).chain(&*built_in::SPECS)
}

pub fn indexed() -> impl Iterator<Item = &'static ToolSpec> {
    TOOLS.iter().filter(|tool| tool.is_indexed).map(|tool| &tool.spec).chain(&*built_in::SPECS)
}

pub fn changes_files(name: &str) -> bool {
    protocol::tool_facts(name).files == protocol::FileUse::Changes
}

/// Works out what a call would do. An error is for the model, and says what to try.
pub fn prepare(call: &ToolCall, context: &Context) -> Result<Prepared> {
    if call.cut_off {
        return Err(Error::Invalid("Not run: your reply was cut off in this call. Send less at a time.".into()));
    }
    if let Some(intent) = context.built_in.clone() {
        return built_in::prepare(intent.map_err(|error| Error::Invalid(error.words()))?, context);
    }
    if let Some(connector) = context.connector.clone() {
        let (instance, tool) = connector.map_err(|problem| Error::Invalid(problem.to_string()))?;
        return indexed::prepare_usage(call, instance, tool, context);
    }
    let Some(tool) = TOOLS.iter().find(|tool| tool.spec.name == call.name) else {
        let names: Vec<&str> = TOOLS.iter().map(|tool| tool.spec.name.as_str()).collect();
        return Err(Error::Invalid(format!("There is no tool {}. There are: {}.", call.name, names.join(", "))));
    };

    (tool.prepare)(&tool.spec, &call.arguments, context).or_else(|error| {
        // "Not found" and "the nearest text is" tell of a file too, so they need the leave that reading it would.
        let Some(guarded) = context.roots.take_guarded().pop() else { return Err(error) };
        Ok(looking(vec![look_at(guarded, |_, _| Err(error))]))
    })
}

/// A call's arguments in the shapes that its tool took them for.
pub fn as_understood(call: &ToolCall) -> Value {
    let known = all().find(|spec| spec.name == call.name).and_then(|spec| arguments::parse(spec, &call.arguments).ok());
    known.or_else(|| serde_json::from_str(&call.arguments).ok()).unwrap_or_else(|| serde_json::json!({}))
}

/// What a call seems to be about, from its arguments alone.
pub fn subject(call: &ToolCall) -> Subject {
    let arguments: Value = serde_json::from_str(&call.arguments).unwrap_or_default();
    if call.name.contains(protocol::TOOL_JOINT) {
        let named =
            ["path", "url", "query", "ref", "key", "window"].into_iter().find_map(|field| arguments[field].as_str());
        let name = named.filter(|_| protocol::BuiltIn::of_tool(&call.name).is_some()).unwrap_or(&call.name);
        return Subject { name: shorten(name, 4_000), count: 1, details: vec![shorten(&arguments.to_string(), 4_000)] };
    }
    let named = [
        "command",
        "pattern",
        "paths",
        "items",
        "path",
        "file_path",
        "files",
        "question",
        "name",
        "query",
        "facts",
        "tasks",
    ];
    let named = named.map(|field| &arguments[field]);
    let (first, count) = match named.into_iter().find(|value| !value.is_null()) {
        Some(Value::Array(items)) => (items.first(), items.len()),
        other => (other, 1),
    };
    let name = first
        .and_then(|first| {
            first.as_str().or(first["from"].as_str()).or(first["path"].as_str()).or(first["name"].as_str())
        })
        .unwrap_or_default();
    // The audit trail shows a command from this.
    let paths = arguments["paths"].as_array().into_iter().flatten().filter(|_| count > 1).filter_map(Value::as_str);
    let details = paths.take(Subject::MOST_DETAILS).map(|path| shorten(path, 400)).collect();
    Subject { name: shorten(name, 4_000), count: count as u32, details }
}

fn look_at(place: Place, look: impl FnOnce(Place, &Stop) -> Result<Output> + Send + 'static) -> (Effect, Look) {
    (place.effect(Action::Read), Box::new(move |stop| look(place, stop)))
}

fn looking(rows: Vec<(Effect, Look)>) -> Prepared {
    let (effects, looks) = rows.into_iter().unzip();
    Prepared::Job(Job { effects, work: Work::Look(looks) })
}

#[cfg(test)]
mod tests {
    /// Without one, a tool would be outside the user's rules about files.
    #[test]
    fn every_tool_has_its_row_of_facts_and_every_row_its_tool() {
        let rows = Vec::from_iter(protocol::TOOL_FACTS.iter().map(|facts| facts.name));
        let own = super::TOOLS.iter().map(|tool| tool.spec.name.as_str());
        assert_eq!(Vec::from_iter(own.filter(|name| !rows.contains(name))), [""; 0]);
        assert_eq!(Vec::from_iter(rows.into_iter().filter(|row| super::all().all(|tool| tool.name != *row))), [""; 0]);
    }
}
