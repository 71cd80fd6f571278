//! Remembered rules: keeping them, and finding the one that speaks of an effect.

use std::{path::Path, sync::Arc};

use folders::{Pattern, Patterns, Roots, Stop, Walk};
use protocol::{
    Action, Class, CommandPart, Effect, Mode, Problem, ProblemKind, RULED_TOOLS, Rule, Run, SavedRule, USE_TOOL, VISIT,
    VISIT_PRIVATE, WEB_SEARCH, WorkspaceId,
};

use crate::{Engine, Result};

const LONGEST_PATTERN: usize = 1_000;
const READERS: [&str; 2] = ["fs_read", "fs_search"];

impl Engine {
    pub async fn rules(&self) -> Result<Vec<SavedRule>> {
        Ok(self.store.rules().await?)
    }

    /// With an id it replaces that rule.
    pub async fn save_rule(&self, id: Option<i64>, mut rule: Rule) -> Result<()> {
        rule.pattern = rule.pattern.trim().to_owned();
        let problem = || Problem::new(ProblemKind::BadPattern, protocol::text::shorten(&rule.pattern, 80));
        match rule.tool.as_str() {
            tool if !RULED_TOOLS.contains(&tool) => return Err(problem()),
            _ if rule.pattern.len() > LONGEST_PATTERN => {
                return Err(problem().because(protocol::t!("longer-than-bytes", most = LONGEST_PATTERN)));
            }
            "shell" => drop(prefix(&rule.pattern).ok_or_else(problem)?),
            WEB_SEARCH => rule.pattern.clear(),
            VISIT | VISIT_PRIVATE => rule.pattern = site_pattern(&rule.pattern).ok_or_else(problem)?,
            _ => drop(glob(&rule.pattern).map_err(|error| problem().because(error))?),
        }
        if self.store.save_rule(id, &rule).await? || id.is_none() {
            Ok(())
        } else {
            Err(ProblemKind::NoSuchRule.into())
        }
    }

    pub async fn delete_rule(&self, id: i64) -> Result<()> {
        Ok(self.store.delete_rule(id).await?)
    }

    /// The sensitive files, and those that the workspace's rules say may not be read.
    pub(crate) async fn secrets_in(&self, workspace: WorkspaceId) -> Result<Arc<Patterns>> {
        self.secret_patterns(&unreadable(&self.rules_for(workspace).await?)).await
    }

    pub(crate) async fn rules_for(&self, workspace: WorkspaceId) -> Result<Vec<SavedRule>> {
        let mut rules = self.store.rules().await?;
        rules.retain(|saved| saved.rule.workspace.is_none_or(|own| own == workspace));
        Ok(rules)
    }
}

/// The files that may not be read, a pattern to a line. Searches and commands must not see them either.
pub fn unreadable(rules: &[SavedRule]) -> String {
    let barring = rules.iter().map(|saved| &saved.rule).filter(|rule| !rule.allow && READERS.contains(&&*rule.tool));
    barring.map(|rule| format!("{}\n", rule.pattern)).collect()
}

/// For each effect, a rule that rejects it, or else one that allows it.
pub fn deciding(
    rules: &[SavedRule],
    tool: &str,
    effects: &[Effect],
    mode: Mode,
    roots: &Roots,
) -> Vec<Option<SavedRule>> {
    // Whoever rejects a connector's tool means a built-in one too.
    let names_it = |saved: &&SavedRule| {
        saved.rule.tool == USE_TOOL && !saved.rule.allow && glob(&saved.rule.pattern).is_ok_and(|it| it.matches(tool))
    };
    if let Some(saved) = rules.iter().find(names_it).filter(|_| protocol::BuiltIn::of_tool(tool).is_some()) {
        return vec![Some(saved.clone()); effects.len()];
    }
    let all = rules;
    let tool =
        if effects.iter().any(|effect| effect.action == Action::Use) { USE_TOOL } else { protocol::ruled_as(tool) };
    // Whoever rejects reading or writing a file means that, by whichever tool.
    let is_kin = |other: &str| match tool {
        "fs_read" | "fs_search" | "fs_copy" | "shell" => READERS.contains(&other),
        "fs_write" | "fs_edit" => ["fs_write", "fs_edit"].contains(&other),
        _ => false,
    };
    let applies = |SavedRule { rule, .. }: &&SavedRule| {
        rule.tool == tool || (!rule.allow && !rule.pattern.is_empty() && is_kin(&rule.tool))
    };
    let (rules, others): (Vec<&SavedRule>, Vec<_>) =
        rules.iter().filter(applies).partition(|saved| saved.rule.tool == "shell");
    let globs: Vec<(&SavedRule, Pattern)> =
        others.iter().filter_map(|&saved| Some((saved, glob(&saved.rule.pattern).ok()?))).collect();
    let decide = |effect: &Effect| match &effect.run {
        Some(run) => {
            let mut named = run.inputs.keys().map(|path| Effect::new(Action::Read, path.clone()));
            named.find_map(|read| for_files(&globs, &read, roots)).or_else(|| for_command(&rules, run, mode))
        }
        None if effect.action == Action::Use => {
            let fitting = globs.iter().filter(|(_, pattern)| pattern.matches(&effect.path));
            fitting.map(|(saved, _)| *saved).min_by_key(|saved| saved.rule.allow)
        }
        None if effect.action > Action::Use => for_site(all, effect),
        None => for_files(&globs, effect, roots),
    };
    effects.iter().map(|effect| decide(effect).cloned()).collect()
}

/// A rejection holds for a site's other ports and subdomains too, and an allowance only as it is written.
pub fn for_site<'a>(rules: &'a [SavedRule], effect: &Effect) -> Option<&'a SavedRule> {
    let (site, is_private) = (effect.path.as_str(), effect.cautions.contains(&protocol::Caution::Private));
    let host = site.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(site, |(host, _)| host);
    let fits = |SavedRule { rule: Rule { tool, pattern, allow, .. }, .. }: &&SavedRule| {
        let (name, is_wide) = pattern.strip_prefix("*.").map_or((pattern.as_str(), !allow), |name| (name, true));
        let is_named =
            name.is_empty() || site == name || (is_wide && (host == name || host.ends_with(&format!(".{name}"))));
        match (tool.as_str(), effect.action) {
            (WEB_SEARCH, Action::Search) => true,
            (VISIT, Action::Visit | Action::Send) => is_named && !(*allow && is_private),
            (VISIT_PRIVATE, Action::Visit | Action::Send) => {
                is_named && if *allow { is_private || !name.is_empty() } else { is_private }
            }
            _ => false,
        }
    };
    rules.iter().filter(fits).min_by_key(|saved| saved.rule.allow)
}

/// People paste whole addresses.
fn site_pattern(typed: &str) -> Option<String> {
    let (wide, name) = typed.strip_prefix("*.").map_or(("", typed), |name| ("*.", name));
    if ["", "*"].contains(&typed) {
        Some(String::new())
    } else {
        Some(wide.to_owned() + &outside::site_of(&outside::Visit::read(name).ok()?.url))
    }
}

fn for_command<'a>(rules: &[&'a SavedRule], run: &Run, mode: Mode) -> Option<&'a SavedRule> {
    let rules: Vec<(&SavedRule, Vec<String>)> =
        rules.iter().filter_map(|&saved| Some((saved, prefix(&saved.rule.pattern)?))).collect();
    let rejects = |(saved, prefix): &&(&SavedRule, Vec<String>)| {
        !saved.rule.allow && (prefix.is_empty() || run.parts.iter().any(|part| is_like(part, prefix)))
    };
    if let Some((saved, _)) = rules.iter().find(rejects) {
        return Some(saved);
    }
    // What the sandbox is opened for, every part can use.
    let runs_anyway = |part: &CommandPart| {
        part.class == Class::Safe
            && ((mode == Mode::Auto && !run.reach.network && run.reach.tier != protocol::Tier::None)
                || part.words.first().is_some_and(|it| it == "cd"))
    };
    let allowing = |part: &CommandPart| {
        rules.iter().find(|(saved, prefix)| saved.rule.allow && part.exact && part.words.starts_with(prefix))
    };
    let mut found = None;
    for part in &run.parts {
        match allowing(part) {
            Some((saved, _)) => found = found.or(Some(*saved)),
            None if runs_anyway(part) => {}
            None => return None,
        }
    }
    found
}

/// A rejection also catches the program by its full path, and options between the words: `git -C app push`.
fn is_like(part: &CommandPart, prefix: &[String]) -> bool {
    let Some((program, rest)) = part.words.split_first() else { return false };
    // `git stash push` is not `git push`: only options and their values may come before a subcommand.
    let is_subcommand = |word: &&String| word.chars().all(char::is_alphabetic);
    let is_option = |at: usize| {
        rest[at].starts_with('-') || (at > 0 && rest[at - 1].starts_with('-') && !rest[at - 1].contains('='))
    };
    let leads = |wanted: &String| {
        (0..rest.len()).find(|&at| rest[at] == *wanted || !is_option(at)).is_some_and(|at| rest[at] == *wanted)
    };
    let mut words = rest.iter();
    // Windows finds a program whatever the case, and with or without its ending.
    let name = |path: &String| match cfg!(windows) {
        true => Path::new(path).file_stem().map(|name| name.to_ascii_lowercase()),
        false => Path::new(path).file_name().map(ToOwned::to_owned),
    };
    name(program) == name(&prefix[0])
        && prefix.get(1).filter(is_subcommand).is_none_or(leads)
        && prefix[1..].iter().all(|wanted| words.any(|word| word == wanted))
}

fn for_files<'a>(rules: &[(&'a SavedRule, Pattern)], effect: &Effect, roots: &Roots) -> Option<&'a SavedRule> {
    let places: Vec<_> = [&effect.path]
        .into_iter()
        .chain(&effect.to)
        .filter(|_| !rules.is_empty())
        .map(|path| (path, roots.resolve_name(path).ok()))
        .collect();
    let fits = |pattern: &Pattern, path: &Path| {
        path.ancestors().any(|path| !path.as_os_str().is_empty() && pattern.accepts(path))
    };
    let fits_place = |pattern: &Pattern, place: &folders::Place| {
        fits(pattern, Path::new(&place.to_string())) || pattern.accepts(&place.shown())
    };
    // A schedule may put a subfolder first, which must not take a rejection off what is beside it.
    let from_each_top = |place: &folders::Place| -> Vec<std::path::PathBuf> {
        roots.tops().filter_map(|top| Some(place.shown().strip_prefix(top.shown()).ok()?.to_owned())).collect()
    };
    let bars = |pattern: &Pattern, place: &folders::Place| {
        fits_place(pattern, place) || from_each_top(place).iter().any(|path| fits(pattern, path))
    };
    let names = |pattern: &Pattern, (path, place): &(&String, Option<folders::Place>)| {
        place.as_ref().map_or_else(|| fits(pattern, Path::new(path)), |place| fits_place(pattern, place))
    };
    // Moving or deleting a folder does the same to all that is in it.
    let holds = |pattern: &Pattern| {
        let folder = places[0].1.as_ref().filter(|_| effect.is_folder && effect.action != protocol::Action::Read);
        folder
            .is_some_and(|folder| Walk::inside(folder, &Stop::new()).flatten().any(|entry| bars(pattern, &entry.place)))
    };
    let rejects = |(saved, pattern): &&(&SavedRule, Pattern)| {
        // `Taxes/` is about the folder itself too.
        let named = saved.rule.pattern.trim_end_matches(['/', '*']);
        let is_its_folder = || {
            let mut spellings = places[0].1.iter().flat_map(from_each_top).chain([effect.path.clone().into()]);
            effect.is_folder && !named.is_empty() && spellings.any(|path| path == Path::new(named))
        };
        let is_barred = |it: &(&String, Option<folders::Place>)| {
            it.1.as_ref().map_or_else(|| names(pattern, it), |place| bars(pattern, place))
        };
        !saved.rule.allow && (places.iter().any(is_barred) || holds(pattern) || is_its_folder())
    };
    let allows =
        |(saved, pattern): &&(&SavedRule, Pattern)| saved.rule.allow && places.iter().all(|it| names(pattern, it));
    rules.iter().find(rejects).or_else(|| rules.iter().find(allows)).map(|(saved, _)| *saved)
}

/// The words as a shell would split them. People add a `*` to mean "and anything after".
fn prefix(pattern: &str) -> Option<Vec<String>> {
    shlex::split(folders::slashed(pattern).trim_end_matches('*').trim_end_matches(':'))
}

fn glob(pattern: &str) -> folders::Result<Pattern> {
    let in_home =
        pattern.strip_prefix("~/").zip(dirs::home_dir()).map(|(rest, home)| home.join(rest).display().to_string());
    match in_home.as_deref().unwrap_or(pattern).trim_start_matches("./") {
        "" => Pattern::new("**"),
        folder if folder.ends_with('/') => Pattern::new(&format!("{folder}**")),
        pattern => Pattern::new(pattern),
    }
}
