//! Remembered rules: keeping them, and finding the one that speaks of an effect.

use std::path::Path;

use folders::{Pattern, Roots, Stop, Walk};
use protocol::{
    Class, CommandPart, Effect, Mode, Problem, ProblemKind, RULED_TOOLS, Rule, Run, SavedRule, WorkspaceId,
};

use crate::{Engine, Result};

const LONGEST_PATTERN: usize = 1_000;

impl Engine {
    pub async fn rules(&self) -> Result<Vec<SavedRule>> {
        Ok(self.store.rules().await?)
    }

    /// With an id it replaces that rule.
    pub async fn save_rule(&self, id: Option<i64>, mut rule: Rule) -> Result<()> {
        rule.pattern = rule.pattern.trim().to_owned();
        let problem = || Problem::new(ProblemKind::BadPattern, protocol::text::shorten(&rule.pattern, 80));
        match rule.tool.as_str() {
            tool if !RULED_TOOLS.contains(&tool) || rule.pattern.len() > LONGEST_PATTERN => return Err(problem()),
            "shell" => drop(prefix(&rule.pattern).ok_or_else(problem)?),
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

    pub(crate) async fn rules_for(&self, workspace: WorkspaceId) -> Result<Vec<SavedRule>> {
        let mut rules = self.store.rules().await?;
        rules.retain(|saved| saved.rule.workspace.is_none_or(|own| own == workspace));
        Ok(rules)
    }
}

/// For each effect, a rule that rejects it, or else one that allows it.
pub fn deciding(
    rules: &[SavedRule],
    tool: &str,
    effects: &[Effect],
    mode: Mode,
    roots: &Roots,
) -> Vec<Option<SavedRule>> {
    let rules: Vec<&SavedRule> = rules.iter().filter(|saved| saved.rule.tool == tool).collect();
    let globs: Vec<(&SavedRule, Pattern)> = rules
        .iter()
        .filter(|_| tool != "shell")
        .filter_map(|&saved| Some((saved, glob(&saved.rule.pattern).ok()?)))
        .collect();
    let decide = |effect: &Effect| match &effect.run {
        Some(run) => for_command(&rules, run, mode),
        None => for_files(&globs, effect, roots),
    };
    effects.iter().map(|effect| decide(effect).cloned()).collect()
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
    let mut words = part.words.iter();
    words.next().is_some_and(|program| Path::new(program).file_name() == Path::new(&prefix[0]).file_name())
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
    let names = |pattern: &Pattern, (path, place): &(&String, Option<folders::Place>)| {
        place.as_ref().map_or_else(|| fits(pattern, Path::new(path)), |place| fits_place(pattern, place))
    };
    // Moving or deleting a folder does the same to all that is in it.
    let holds = |pattern: &Pattern| {
        let folder = places[0].1.as_ref().filter(|_| effect.is_folder && effect.action != protocol::Action::Read);
        folder.is_some_and(|folder| {
            Walk::inside(folder, &Stop::new()).flatten().any(|entry| fits_place(pattern, &entry.place))
        })
    };
    let rejects = |(saved, pattern): &&(&SavedRule, Pattern)| {
        !saved.rule.allow && (places.iter().any(|it| names(pattern, it)) || holds(pattern))
    };
    let allows =
        |(saved, pattern): &&(&SavedRule, Pattern)| saved.rule.allow && places.iter().all(|it| names(pattern, it));
    rules.iter().find(rejects).or_else(|| rules.iter().find(allows)).map(|(saved, _)| *saved)
}

/// The words as a shell would split them. People add a `*` to mean "and anything after".
fn prefix(pattern: &str) -> Option<Vec<String>> {
    shlex::split(pattern.trim_end_matches('*').trim_end_matches(':'))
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
