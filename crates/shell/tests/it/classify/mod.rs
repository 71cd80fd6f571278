//! Every command in these tests is only a string to classify.

mod classes;
mod limits;
mod parts;
mod paths;
mod properties;

use std::path::{Path, PathBuf};

use protocol::Class;
use shell::classify::{Analysis, Refusal, Setting, classify};

const FOLDER: &str = "/home/user/project";

fn try_analyse(command: &str) -> Result<Analysis, Refusal> {
    let folders = [PathBuf::from(FOLDER)];
    classify(command, &Setting { cwd: &folders[0], folders: &folders, home: Some(Path::new("/home/user")) })
}

fn analyse(command: &str) -> Analysis {
    try_analyse(command).unwrap()
}

fn class(command: &str) -> Class {
    analyse(command).class()
}

/// The expected class and the command of each row of the table.
fn cases() -> Vec<(&'static str, String)> {
    let rows = include_str!("../fixtures/commands.tsv").lines().filter(|row| !row.is_empty() && !row.starts_with('#'));
    rows.map(|row| row.split_once('\t').unwrap()).map(|(class, command)| (class, command.replace('⏎', "\n"))).collect()
}
