//! Says what a shell command would do, without running any of it.
//!
//! The answer decides when to ask. It is no barrier: a program that the tables do not know is `safe`, because the
//! sandbox holds it. Nothing is read from the disk but symbolic links and whether a name exists.
//!
//! `syntax` parses, `walk` follows the tree as bash would, `expand` works out each word, and `call` judges each simple
//! command by the tables in `programs`. `powershell` does far less for that language.

mod arguments;
mod braces;
mod builtins;
mod call;
mod code;
mod expand;
mod find;
mod functions;
mod names;
mod paths;
mod pattern;
mod powershell;
mod programs;
mod redirections;
mod resolve;
mod syntax;
mod value;
mod walk;

use std::{
    cmp::Reverse,
    collections::HashSet,
    hash::Hash,
    path::{Path, PathBuf},
};

use protocol::{Class, Reason, ReasonKind};

use crate::Dialect;

/// The longest command, in bytes.
pub const LENGTH_LIMIT: usize = 256 * 1024;

/// The deepest nesting of blocks, substitutions and wrappers.
pub const DEPTH_LIMIT: usize = 64;

/// In this system's dialect.
pub fn classify(command: &str, setting: &Setting) -> Result<Analysis, Refusal> {
    classify_as(Dialect::HERE, command, setting)
}

pub fn classify_as(dialect: Dialect, command: &str, setting: &Setting) -> Result<Analysis, Refusal> {
    match dialect {
        _ if command.len() > LENGTH_LIMIT => Err(Refusal::TooLong),
        Dialect::Bash => walk::Walker::new(setting).analyse(command),
        Dialect::PowerShell => Ok(powershell::analyse(command, setting)),
    }
}

/// Where a command would run. Every path is real and absolute.
#[derive(Clone, Copy, Debug)]
pub struct Setting<'a> {
    pub cwd: &'a Path,
    pub folders: &'a [PathBuf],
    pub home: Option<&'a Path>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The command is longer than 256 KB. Write long text to a file first.")]
    TooLong,
    #[error("The command is nested more than 64 levels deep. Split it into simpler commands.")]
    TooDeep,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// The distinct simple commands, in the order in which they would start.
    pub parts: Vec<Part>,
    /// Whether the command evidently needs the network.
    pub network: bool,
    /// Each path once, in the order in which they are named.
    pub paths: Vec<NamedPath>,
}

impl Analysis {
    /// The class of the strictest part.
    pub fn class(&self) -> Class {
        self.parts.iter().map(|part| part.class).max().unwrap_or(Class::Safe)
    }

    /// The distinct reasons, strictest first. There is always at least one.
    pub fn reasons(&self) -> Vec<Reason> {
        let mut reasons = distinct(self.parts.iter().flat_map(|part| part.reasons.iter().cloned()));
        reasons.sort_by_key(|reason| Reverse(reason.class()));
        if reasons.is_empty() {
            reasons.push(Reason::new(ReasonKind::StaysInside, ""));
        }
        reasons
    }
}

/// One simple command.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    /// From the program's name on, unquoted and expanded. A glob stays as written, and `…` stands for what is unknown.
    /// Text that does not parse and a redirection with no command have no words.
    pub words: Vec<String>,
    /// False if a word is not known beforehand, or if a variable such as `PATH` changes what the words mean.
    pub exact: bool,
    pub class: Class,
    /// Empty for a safe part.
    pub reasons: Vec<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedPath {
    /// Absolute, with links followed. A glob stays as written, and `*` stands for what is unknown.
    pub path: PathBuf,
    /// Whether it may be created, changed or removed.
    pub writes: bool,
    /// Whether it may be deleted or moved away, with all that is in it.
    pub removes: bool,
    /// Whether it is in a connected folder.
    pub inside: bool,
}

fn distinct<T: Clone + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.into_iter().filter(|item| seen.insert(item.clone())).collect()
}

/// Whether a list of names, separated by white space, holds this one.
fn lists(list: &str, name: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == name)
}
