//! An agent's file: Markdown with YAML front matter, in Deskhand's form or in Claude Code's.

mod claude;

use protocol::{Agent, Ceiling, LARGEST_AGENT, ModelChoice, t, text::shorten};
use serde_json::{Value, json};

use crate::front_matter::{Flaw, FrontMatter, as_text};

const LONGEST_NAME: usize = 60;
const LIMITS: [&str; 5] = ["permissions", "connectors", "tools", "disallowedTools", "permissionMode"];
const OWN_KEYS: [&str; 8] =
    ["name", "description", "permissions", "provider", "model", "effort", "skills", "connectors"];

/// `stem` names an agent whose file does not. A model without a provider is looked for in `models`.
/// An error is the reason in words.
pub fn read(bytes: &[u8], stem: &str, models: &[ModelChoice]) -> Result<Agent, String> {
    if bytes.len() > LARGEST_AGENT {
        return Err(t!("agent-too-long", most = LARGEST_AGENT / 1000));
    }
    let file = FrontMatter::read(bytes).map_err(|flaw| match flaw {
        Flaw::NotText => t!("agent-not-text"),
        Flaw::Missing | Flaw::Unclosed => t!("agent-no-front-matter"),
    })?;
    if file.body.is_empty() {
        return Err(t!("agent-no-instructions"));
    }
    let is_known = |key: &&String| OWN_KEYS.iter().chain(&claude::KEYS).any(|known| known.eq_ignore_ascii_case(key));
    let mut unknown: Vec<&str> = file.fields.keys().filter(|key| !is_known(key)).map(String::as_str).collect();
    unknown.sort();
    // A slip of the pen must not lift a limit.
    let limits = ["permis", "connector", "tool", "ceiling", "only"];
    let is_limit = |key: &&&str| limits.iter().any(|part| key.to_lowercase().contains(part));
    if let Some(key) = LIMITS.iter().find(|key| file.has_lost(key)) {
        return Err(t!("agent-unclear-limit", key = *key));
    }
    if let Some(key) = unknown.iter().find(is_limit) {
        return Err(t!("agent-misspelt", key = shorten(key, 40)));
    }
    let ceiling = match file.field("permissions").map(as_text) {
        None => Ceiling::Full,
        Some(written) => (Ceiling::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(&written)))
            .ok_or_else(|| t!("agent-bad-permissions", value = shorten(&written, 40)))?,
    };
    let mut agent = Agent {
        name: tidy_name(&file.words("name").unwrap_or_else(|| stem.to_owned())),
        description: file.description().unwrap_or_default(),
        instructions: file.body.clone(),
        skills: file.field("skills").map(list),
        connectors: file.field("connectors").map(list),
        ceiling,
        ..Agent::default()
    };
    if agent.name.is_empty() {
        return Err(t!("agent-no-name"));
    }
    claude::narrow(&mut agent, &file);
    if let Some(name) = file.words("model").filter(|name| name != "inherit") {
        let effort = file.field("effort").and_then(|it| serde_json::from_value(it.clone()).ok()).unwrap_or_default();
        let named = file.words("provider").map(|provider| ModelChoice::new(&provider, &name));
        agent.model = named.or_else(|| claude::model(&name, models)).map(|model| ModelChoice { effort, ..model });
        agent.left_out.extend(agent.model.is_none().then(|| t!("agent-left-model", model = shorten(&name, 60))));
    }
    agent
        .left_out
        .extend((!unknown.is_empty()).then(|| t!("agent-left-keys", keys = shorten(&unknown.join(", "), 200))));
    Ok(agent)
}

/// The text of its file.
pub fn write(agent: &Agent) -> String {
    // JSON is YAML too, and needs no rules for quoting.
    let mut fields =
        vec![("name", json!(tidy_name(&agent.name))), ("description", json!(one_line(&agent.description)))];
    fields.extend(agent.model.iter().flat_map(|ModelChoice { provider, model, effort }| {
        [("provider", json!(provider)), ("model", json!(model)), ("effort", json!(effort))]
    }));
    fields.extend(agent.skills.as_ref().map(|names| ("skills", json!(names))));
    fields.extend(agent.connectors.as_ref().map(|names| ("connectors", json!(names))));
    // JSON leaves some characters as they are that YAML does not allow.
    let escaped = |c: char| match c {
        '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    let line = |(key, value): &(&str, serde_json::Value)| {
        format!("{key}: {}\n", String::from_iter(value.to_string().chars().map(escaped)))
    };
    let front: String = fields.iter().map(line).collect();
    format!("---\n{front}permissions: {}\n---\n\n{}\n", agent.ceiling.id(), agent.instructions.trim())
}

pub fn tidy_name(name: &str) -> String {
    let name: String = protocol::text::visible(&one_line(name)).chars().take(LONGEST_NAME).collect();
    name.trim_end().to_owned()
}

fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// A YAML list, or names with commas between them. A comma in brackets belongs to its name.
fn list(value: &Value) -> Vec<String> {
    if let Value::Array(items) = value {
        return items.iter().map(as_text).filter(|name| !name.is_empty()).collect();
    }
    let mut depth = 0;
    let parts = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth <= 0
    };
    let trimmed = |name: &str| name.trim_matches(|c: char| c.is_whitespace() || "[]\"'".contains(c)).to_owned();
    as_text(value).split(parts).map(trimmed).filter(|name| !name.is_empty()).collect()
}
