//! What is known about programs, as tables. To teach the classifier a program, add a row.

mod cloud;
mod databases;
mod documents;
mod files;
mod git;
mod interpreters;
mod network;
mod packages;
mod program;
mod system;
pub mod telltales;
mod wrappers;

use std::{collections::HashMap, sync::LazyLock};

use program::{HARMLESS, program};
pub use program::{Language, Program, Role, Style};

/// Any other program may read and write whatever looks like a path.
pub const UNLISTED: Program = program("");

const TABLES: &[&[Program]] = &[
    cloud::PROGRAMS,
    databases::PROGRAMS,
    documents::PROGRAMS,
    files::PROGRAMS,
    git::PROGRAMS,
    interpreters::PROGRAMS,
    network::PROGRAMS,
    packages::PROGRAMS,
    system::PROGRAMS,
    wrappers::PROGRAMS,
];

/// The rows for each program, and for each subcommand under "program subcommand", in the order of the tables.
static INDEX: LazyLock<HashMap<String, Vec<&Program>>> = LazyLock::new(|| {
    let mut index: HashMap<_, Vec<_>> = HashMap::new();
    for program in TABLES.iter().copied().flatten() {
        for name in program.names.split_ascii_whitespace() {
            if program.subcommands.is_empty() {
                index.entry(name.to_owned()).or_default().push(program);
            }
            for subcommand in program.subcommands.split_ascii_whitespace() {
                index.entry(format!("{name} {subcommand}")).or_default().push(program);
                index.entry(format!("{name} ")).or_default();
            }
        }
    }
    index
});

/// The rows for a program, also under a name such as `python3.12`, `mkfs.ext4` or `vercel@latest`.
pub fn named(name: &str) -> Option<&'static [&'static Program]> {
    let unversioned = name.split('@').next()?.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let family = format!("{}.*", name.split('.').next()?);
    [name, unversioned, &family]
        .into_iter()
        .filter(|name| !name.contains(' '))
        .find_map(|name| INDEX.get(name))
        .map(Vec::as_slice)
}

impl Program {
    /// The rows for a subcommand that has its own. They are filed under the program's first name.
    pub fn subcommand(&self, word: &str) -> Option<&'static [&'static Program]> {
        let name = self.names.split_ascii_whitespace().next().filter(|_| self.subcommands.is_empty())?;
        INDEX.get(&format!("{name} {word}")).map(Vec::as_slice)
    }

    pub fn has_subcommands(&self) -> bool {
        self.subcommand("").is_some()
    }
}
