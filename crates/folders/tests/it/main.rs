// Links, modes and devices are made in the Unix way.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod boundary;
mod browse;
mod changes;
mod edits;
mod pictures;
mod transfers;

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
};

use folders::*;
use protocol::{Action, Caution, Effect};

/// A temporary folder that holds `in`, which is connected, and the data folder `data`.
///
/// Files are written as a list such as `a=1 b/c=2 empty/ link->a`, with paths that start in `in`.
struct Desk {
    top: PathBuf,
    roots: Roots,
    history: History,
    _folder: tempfile::TempDir,
}

impl Desk {
    fn with(files: &str) -> Desk {
        let folder = tempfile::tempdir().unwrap();
        let top = real(folder.path()).unwrap();
        ["in", "data"].iter().for_each(|name| fs::create_dir(top.join(name)).unwrap());
        let roots = Roots::open(&[top.join("in").display().to_string()], bounds(&top)).unwrap();
        let desk = Desk { history: History::new(&top.join("data")), top, roots, _folder: folder };
        desk.put(files);
        desk
    }

    fn connect(&mut self, folders: &[&Path]) {
        let folders: Vec<_> = folders.iter().map(|folder| self.top.join(folder).display().to_string()).collect();
        self.roots = Roots::open(&folders, bounds(&self.top)).unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.top.join("in").join(name)
    }

    fn put(&self, files: &str) {
        for file in files.split_whitespace() {
            let (name, rest) = file.split_once("->").or(file.split_once('=')).unwrap_or((file, ""));
            fs::create_dir_all(self.path(name.rsplit_once('/').unwrap_or_default().0)).unwrap();
            if file.contains("->") {
                symlink(rest, self.path(name)).unwrap();
            } else if file.contains('=') {
                fs::write(self.path(name), rest).unwrap();
            }
        }
    }

    fn files(&self) -> String {
        files(&self.top.join("in"), "").join(" ")
    }

    fn plan(&self, transfer: Transfer, items: &str, conflict: Conflict) -> Result<Transfers> {
        let items = items.split_whitespace().map(|item| item.split_once('>').unwrap());
        let items: Vec<_> = items.map(|(from, to)| (from.into(), to.into())).collect();
        plan_transfers(&self.roots, transfer, &items, conflict, &Stop::new())
    }

    fn write(&self, path: &str, content: &str) -> Result<Operation> {
        Operation::write(self.roots.resolve(path)?, content.into(), &Stop::new())
    }

    fn delete(&self, paths: &str) -> Result<Vec<Operation>> {
        let paths: Vec<_> = paths.split_whitespace().map(String::from).collect();
        Ok(to_delete(&self.roots, &paths, &Stop::new())?.into_iter().map(Operation::Delete).collect())
    }

    fn save(&self, operations: Vec<Operation>) -> Batch {
        Batch::save(operations, &self.history, None, &Stop::new()).unwrap().0
    }

    fn run(&self, operations: Vec<Operation>) -> Vec<Change> {
        let (batch, watch, _) = Batch::save(operations, &self.history, None, &Stop::new()).unwrap();
        batch.apply(&Stop::new()).into_iter().for_each(Result::unwrap);
        self.history.settle(&watch).unwrap()
    }
}

fn bounds(top: &Path) -> Bounds {
    Bounds {
        skills: Vec::new(),
        private: top.join("data"),
        output: None,
        secrets: Patterns::new(USUAL_SECRETS).unwrap().into(),
    }
}

fn files(folder: &Path, prefix: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap()) {
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        if let Ok(target) = path.read_link() {
            found.push(format!("{name}->{}", target.display()));
        } else if path.is_dir() {
            found.extend(files(&path, &format!("{name}/")));
        } else {
            found.push(format!("{name}={}", fs::read_to_string(path).unwrap()));
        }
    }
    found.extend((found.is_empty() && !prefix.is_empty()).then(|| prefix.to_owned()));
    found.sort();
    found
}

/// Which of its operations worked.
fn apply(batch: Batch) -> Vec<bool> {
    batch.apply(&Stop::new()).iter().map(Result::is_ok).collect()
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, words: &str) {
    let error = result.err().map(|error| error.to_string());
    assert!(error.as_ref().is_some_and(|error| error.contains(words)), "expected {words:?}, got {error:?}");
}
