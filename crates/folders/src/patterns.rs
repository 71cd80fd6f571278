//! Files that need the user's leave: those that hold secrets, and those that other programs run.

use std::{path::Path, sync::LazyLock};

use globset::{GlobBuilder, GlobSet};

/// The sensitive files of a user who has not edited the list.
pub const USUAL_SECRETS: &str = include_str!("../secrets.txt");

/// What these say is run later by git, an editor or a shell, with no sandbox around it.
pub static HOOKS: LazyLock<Patterns> =
    LazyLock::new(|| Patterns::new(include_str!("../hooks.txt")).expect("the built-in patterns are valid"));

/// Globs for the end of a path, one to a line. `!` starts an exception, and `#` a comment.
/// Case is ignored, because some file systems ignore it.
#[derive(Default)]
pub struct Patterns {
    /// Their last components alone, which rule out nearly every path quickly.
    names: GlobSet,
    paths: GlobSet,
    exceptions: GlobSet,
}

impl Patterns {
    pub fn new(lines: &str) -> Result<Patterns, globset::Error> {
        let lines = crate::slashed(lines);
        let lines = || lines.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let wanted = || lines().filter(|line| !line.starts_with('!')).map(tail);
        Ok(Patterns {
            names: set(wanted().map(|tail| tail.rsplit('/').next().unwrap_or(tail).to_owned()))?,
            paths: set(wanted().map(|tail| format!("**/{tail}")))?,
            exceptions: set(lines().filter_map(|line| Some(format!("**/{}", tail(line.strip_prefix('!')?)))))?,
        })
    }

    /// Whether a pattern names this very path.
    pub fn name(&self, path: &Path) -> bool {
        path.file_name().is_some_and(|name| self.names.is_match(name))
            && self.paths.is_match(path)
            && !self.exceptions.is_match(path)
    }

    /// Whether one names it, or a folder that it is in.
    pub fn cover(&self, path: &Path) -> bool {
        path.ancestors().any(|path| self.name(path)) && !self.exceptions.is_match(path)
    }
}

/// People write a folder as `~/Taxes/` or `Taxes/**` too.
fn tail(line: &str) -> &str {
    let line = line.trim_start_matches("~/").trim_start_matches("./");
    line.trim_end_matches("/**").trim_end_matches("/*").trim_matches('/')
}

fn set(globs: impl Iterator<Item = String>) -> Result<GlobSet, globset::Error> {
    let build = |glob: String| GlobBuilder::new(&glob).case_insensitive(true).literal_separator(true).build();
    GlobSet::new(globs.map(build).collect::<Result<Vec<_>, _>>()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(patterns: &Patterns, covered: &[&str], others: &[&str]) {
        let found = covered.iter().chain(others).filter(|path| patterns.cover(&Path::new("/a").join(path)));
        assert_eq!(Vec::from_iter(found.copied()), covered);
    }

    #[test]
    fn secrets_are_told_from_their_look_alikes() {
        let secrets = [".env", ".ENV.local", ".ssh/config", "site.pem", ".config/chromium/Default/Cookies"];
        check(&Patterns::new(USUAL_SECRETS).unwrap(), &secrets, &[".env.example", "talk.key", "env", "chromium/a"]);
        let typed = Patterns::new("~/Taxes/\r\n  pay */**\n\n# *\n!Taxes/blank.pdf").unwrap();
        check(&typed, &["taxes/2026/a.pdf", "Pay slips/may.pdf"], &["Taxes/blank.pdf", "a.pdf"]);
    }

    #[test]
    fn hooks_are_told_from_the_rest_of_a_repository() {
        let hooks = [".git/hooks/pre-commit", ".GIT/Config", ".git/modules/a/config", ".vscode/tasks.json"];
        check(&HOOKS, &hooks, &[".git/HEAD", ".git/hooks/update.sample", "hooks/a.js", "config", ".gitignore"]);
    }
}
