//! The tools that are not in every request: finding them, and calling a connector's.

use std::{path::Path, sync::Arc};

use extensions::mcp::{self, Instance};
use folders::{Error, Result, Survey};
use protocol::{Action, Effect, TOOL_JOINT, ToolCall, ToolSpec, USE_TOOL, text::shorten};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Context, Job, Prepared, Tool, Work, arguments};

/// Searches the tools of the user's connectors, further tools and all Skills, and gives schemas for use_tool.
#[derive(Deserialize, JsonSchema)]
pub struct FindTools {
    /// Keywords, or a connector's name.
    #[serde(default)]
    query: String,
}

impl Tool for FindTools {
    const NAME: &str = "find_tools";

    fn prepare(self, _: &Context) -> Result<Prepared> {
        Ok(Prepared::Find(self.query))
    }
}

/// Calls a tool that find_tools or a Skill has described.
#[derive(Deserialize, JsonSchema)]
pub struct UseTool {
    name: String,
    // Some providers refuse, or always send empty, an object whose properties are not listed. One is taken all the same.
    /// A JSON object, as text.
    #[serde(default)]
    #[schemars(with = "String")]
    arguments: Value,
}

impl Tool for UseTool {
    const NAME: &str = USE_TOOL;

    fn prepare(self, _: &Context) -> Result<Prepared> {
        Err(Error::Invalid("Name the tool that you want called.".into()))
    }
}

/// The call that a `use_tool` stands for, so that the gate, the rules and the transcript all see its own name.
pub fn unwrapped(call: &ToolCall) -> ToolCall {
    let inner = (call.name == USE_TOOL).then(|| serde_json::from_str::<UseTool>(&call.arguments).ok()).flatten();
    let Some(UseTool { name, arguments }) = inner else { return call.clone() };
    let arguments = match arguments {
        Value::Null => "{}".to_owned(),
        Value::String(json) => json,
        other => other.to_string(),
    };
    ToolCall { name, arguments, ..call.clone() }
}

/// A call to a connector that is ready to be made.
pub struct Usage {
    pub instance: Arc<Instance>,
    pub tool: mcp::Tool,
    pub arguments: Map<String, Value>,
    /// How the folders stood just now, if the server runs where it could change them.
    pub surveys: Vec<Survey>,
}

pub fn prepare_usage(call: &ToolCall, instance: Arc<Instance>, tool: mcp::Tool, context: &Context) -> Result<Prepared> {
    let spec = spec_of(&instance, &tool);
    let given = if call.arguments.trim().is_empty() { "{}" } else { &call.arguments };
    let arguments: Map<String, Value> = arguments::parse_foreign(&spec, given)?;
    let surveys = if instance.setup().resolved.definition.is_local() { context.survey()? } else { Vec::new() };
    let detail = Some(in_words(&arguments)).filter(|words| !words.is_empty());
    let stamp = folders::hash(format!("{arguments:?}{}", instance.setup().resolved.definition.json()).as_bytes());
    let mut effect = Effect { files: 0, stamp, detail, ..Effect::new(Action::Use, spec.name) };
    let first: Vec<String> = context.roots.tops().take(1).map(|top| top.real().display().to_string()).collect();
    effect.expose(context.forecast(&surveys).unsaved_in(None, &|path: &Path| crate::history::shown(&first, path)));
    Ok(Prepared::Job(Job {
        effects: vec![effect],
        work: Work::Use(Box::new(Usage { instance, tool, arguments, surveys })),
    }))
}

/// A line for each. Further lines of a value are indented, so that none can pass for another argument.
fn in_words(arguments: &Map<String, Value>) -> String {
    let line = |(name, value): (&String, &Value)| {
        format!("{name}: {}", value.as_str().map_or_else(|| format!("{value:#}"), str::to_owned)).replace('\n', "\n  ")
    };
    arguments.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn spec_of(instance: &Instance, tool: &mcp::Tool) -> ToolSpec {
    let name = format!("{}{TOOL_JOINT}{}", instance.setup().name, tool.name);
    ToolSpec { name, description: tool.description.clone(), schema: tool.schema.clone() }
}

pub fn described(ToolSpec { name, description, schema }: &ToolSpec) -> String {
    format!("use_tool {name}: {}\nArguments: {schema}", shorten(description.trim(), 2_000))
}

/// The positions of the names and descriptions that match, the best first. Rare words count most, and names double.
pub fn rank(query: &str, items: &[(&str, &str)]) -> Vec<usize> {
    let (query, mut terms) = (query.trim().to_lowercase(), Vec::new());
    for word in query.split(|c: char| !c.is_alphanumeric()) {
        let letters: Vec<char> = word.chars().collect();
        match word.is_ascii() {
            // Enough of a word to find its other forms.
            true if word.len() > 4 => terms.push(word[..(word.len() - 2).max(4)].to_owned()),
            true => terms.extend((word.len() > 1).then(|| word.to_owned())),
            // Chinese and Japanese have no blanks between words.
            false => terms.extend(letters.windows(letters.len().min(2)).map(String::from_iter)),
        }
    }
    let items: Vec<(String, String)> =
        items.iter().map(|(name, about)| (name.to_lowercase(), about.to_lowercase())).collect();
    let mut scores: Vec<f64> = items.iter().map(|(name, _)| if *name == query { 1e6 } else { 0.0 }).collect();
    for term in terms {
        // Short words are parts of too many longer ones.
        let has = |text: &str| match term.len() {
            ..3 => text.split(|c: char| !c.is_alphanumeric()).any(|word| word == term),
            _ => text.contains(&term),
        };
        let hits: Vec<u8> = items.iter().map(|(name, about)| 2 * u8::from(has(name)) + u8::from(has(about))).collect();
        let weight = (1.0 + items.len() as f64 / (1 + hits.iter().filter(|hit| **hit > 0).count()) as f64).ln();
        scores.iter_mut().zip(hits).for_each(|(score, hit)| *score += weight * f64::from(hit));
    }
    let mut found: Vec<usize> = (0..items.len()).filter(|&at| scores[at] > 0.0).collect();
    found.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    found
}
