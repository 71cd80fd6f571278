//! Claude Code's fields. It limits an agent tool by tool, so where nothing here matches, the agent gets less.

use protocol::{Agent, Ceiling, ModelChoice, t, text::shorten};

use super::list;
use crate::front_matter::FrontMatter;

pub const KEYS: [&str; 5] = ["tools", "disallowedTools", "permissionMode", "mcpServers", "hooks"];
const WRITING: [&str; 4] = ["Write", "Edit", "MultiEdit", "NotebookEdit"];
/// Every agent has their like.
const READING: [&str; 8] = ["Read", "Grep", "Glob", "LS", "NotebookRead", "TodoWrite", "Skill", "AskUserQuestion"];
const WEB: [(&str, &str); 2] = [("WebSearch", "search"), ("WebFetch", "fetch")];

/// Lowers what the agent may do to what these fields allow, and notes what could not be carried over.
pub fn narrow(agent: &mut Agent, file: &FrontMatter) {
    let allowed = file.field("tools").map(tools).filter(|tools| !tools.iter().any(|tool| tool == "*"));
    let denied = file.field("disallowedTools").map(tools).unwrap_or_default();
    // To forbid a part, as in `Bash(rm *)`, forbids the whole. To allow a part allows nothing.
    let is_denied = |name: &str| denied.iter().any(|tool| tool == "*" || tool.split('(').next() == Some(name));
    let has = |name: &str| !is_denied(name) && allowed.as_ref().is_none_or(|all| all.iter().any(|tool| tool == name));

    let mode = file.words("permissionMode").filter(|mode| mode != "default");
    let hooks = file.words("hooks");
    let is_guarded = hooks.as_ref().is_some_and(|hooks| hooks.contains("PreToolUse"));
    let writes = WRITING.iter().any(|tool| has(tool)) && !is_denied("Write") && !is_denied("Edit");
    agent.ceiling = agent.ceiling.min(match () {
        () if !writes || is_guarded || mode.as_deref() == Some("plan") => Ceiling::Read,
        () if !has("Bash") => Ceiling::Edit,
        () => Ceiling::Full,
    });

    let denies_server =
        |server: &str| denied.iter().any(|tool| tool.starts_with(&format!("mcp__{server}")) || tool == "mcp__*");
    if allowed.is_some() || WEB.iter().any(|(tool, _)| is_denied(tool)) || denies_server("") {
        let web = WEB.iter().filter(|(tool, _)| has(tool)).map(|(_, connector)| *connector);
        let servers = allowed.iter().flatten().filter_map(|tool| whole_server(tool));
        let servers = servers.filter(|server| agent.ceiling > Ceiling::Read && !denies_server(server));
        let is_own = |name: &&str| agent.connectors.as_ref().is_none_or(|own| own.iter().any(|it| it == name));
        agent.connectors = Some(web.chain(servers).filter(is_own).map(str::to_owned).collect());
        agent.left_out.extend(allowed.is_none().then(|| t!("agent-left-connectors")));
    }

    let has_connector = |name: &str| agent.connectors.iter().flatten().any(|it| it == name);
    let is_kept = |tool: &str| match WEB.iter().find(|(name, _)| *name == tool) {
        Some((_, connector)) => has_connector(connector),
        None if tool == "Bash" => agent.ceiling == Ceiling::Full,
        None if WRITING.contains(&tool) => agent.ceiling >= Ceiling::Edit,
        None => READING.contains(&tool) || whole_server(tool).is_some_and(has_connector),
    };
    let lost: Vec<&str> =
        allowed.iter().flatten().map(String::as_str).filter(|tool| !is_kept(tool) && !is_denied(tool)).collect();
    let notes = [
        (!lost.is_empty()).then(|| t!("agent-left-tools", tools = shorten(&lost.join(", "), 300))),
        (!has("Read")).then(|| t!("agent-left-reading")),
        mode.filter(|mode| mode != "plan").map(|mode| t!("agent-left-mode", mode = shorten(&mode, 40))),
        hooks.map(|_| if is_guarded { t!("agent-left-guard") } else { t!("agent-left-hooks") }),
        file.words("mcpServers").map(|_| t!("agent-left-servers")),
    ];
    agent.left_out.extend(notes.into_iter().flatten());
}

/// By its id, or by a family's name such as "sonnet".
pub fn model(name: &str, models: &[ModelChoice]) -> Option<ModelChoice> {
    let is_family = ["sonnet", "opus", "haiku"].contains(&name);
    let of_family = || models.iter().find(|it| is_family && it.model.contains(name));
    models.iter().find(|it| it.model == name).or_else(of_family).cloned()
}

/// Some files have only blanks between them.
fn tools(value: &serde_json::Value) -> Vec<String> {
    let apart = |entry: String| match entry.split_once('(') {
        None if entry.eq_ignore_ascii_case("all tools") => vec!["*".to_owned()],
        Some(("Bash", "*)")) => vec!["Bash".to_owned()],
        Some((before, _)) => {
            let mut names: Vec<String> = before.split_whitespace().map(str::to_owned).collect();
            let scoped = names.pop().unwrap_or_default() + &entry[before.len()..];
            names.into_iter().chain([scoped]).collect::<Vec<_>>()
        }
        None => entry.split_whitespace().map(str::to_owned).collect(),
    };
    list(value).into_iter().flat_map(apart).collect()
}

/// `mcp__github` and `mcp__github__*` name all of a server's tools.
fn whole_server(tool: &str) -> Option<&str> {
    let server = tool.strip_prefix("mcp__")?;
    Some(server.strip_suffix("__*").unwrap_or(server))
        .filter(|server| !server.contains("__") && !["", "*"].contains(server))
}
