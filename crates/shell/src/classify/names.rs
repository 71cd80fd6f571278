//! Judges a project's scripts and tasks by their names, since their text is not read.

use protocol::ReasonKind::{self, *};

use super::{call::Call, lists};

/// A name that starts or ends with one of these is about the thing, as in `test_deploy` and `release-notes`.
const ONLY_ABOUT: &str = "test tests spec check lint validate verify preview plan notes report summary stats docs";
/// After "drop" or "cleanup" these mean tidying a table, not destroying one.
const TIDIED: &str = "duplicates dupes blanks nulls outliers columns data";

const SCRIPT_WORDS: &[(&str, ReasonKind)] = &[
    ("deploy redeploy undeploy rollout rollback provision", Deploys),
    ("publish unpublish release ship push", Publishes),
    ("upload send", Sends),
    ("destroy teardown wipe purge nuke delete drop prune reset uninstall install migrate cleanup", AlarmingName),
];

/// A task called `clean` deletes, while a script called `clean_data.py` does not.
const TASK_WORDS: &[(&str, ReasonKind)] =
    &[("clean distclean mrproper clobber", Deletes), ("install", Installs), ("flush seed", AlarmingName)];

pub fn judge_script(call: &mut Call, file_name: &str) {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    if let Some(kind) = suggested(SCRIPT_WORDS, stem) {
        call.because(kind, file_name);
    }
}

pub fn judge_task(call: &mut Call, task: &str) {
    if task.contains(['=', '/', '.']) {
        return;
    }
    if let Some(kind) = suggested(TASK_WORDS, task).or_else(|| suggested(SCRIPT_WORDS, task)) {
        call.because(kind, format!("{} {task}", call.name));
    }
}

fn suggested(table: &[(&str, ReasonKind)], name: &str) -> Option<ReasonKind> {
    let words = words(name);
    let builds = lists("build assemble bundle compile", words.first()?) && words.last()? == "release";
    let tidies = lists("drop cleanup", words.first()?) && words.len() == 2 && lists(TIDIED, words.last()?);
    let joins_steps = words.iter().any(|word| word == "and");
    if !joins_steps
        && (builds || tidies || lists(ONLY_ABOUT, words.first()?) || lists("test spec notes", words.last()?))
    {
        return None;
    }
    table.iter().find(|(listed, _)| words.iter().any(|word| lists(listed, word))).map(|(_, kind)| *kind)
}

/// Splits `db:drop`, `send_mail` and `publishToMaven` alike.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lowercase = false;
    for c in name.chars() {
        if after_lowercase && c.is_uppercase() {
            spaced.push(' ');
        }
        after_lowercase = c.is_lowercase();
        spaced.push(if c.is_alphabetic() { c.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
