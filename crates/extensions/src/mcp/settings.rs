//! The files in which servers and their secrets are defined.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use jsonc_parser::cst::CstRootNode;
use protocol::{Problem, ProblemKind, t};
use serde_json::json;

use super::{
    Definition, Variables,
    dialects::{HOLDERS, LARGEST, parse},
    variables::{assignment, read_env},
};
use crate::{Result, replace_file, skills::Manifest, storage};

const IN_FOLDERS: [&str; 3] = [".mcp.json", ".cursor/mcp.json", ".vscode/mcp.json"];

/// The `mcp` folder of a data folder.
#[derive(Clone)]
pub struct Settings {
    pub(super) folder: PathBuf,
}

#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub definition: Definition,
    pub file: PathBuf,
    /// The connected folder that it came with, if it did.
    pub folder: Option<PathBuf>,
}

impl Settings {
    pub fn new(data: &Path) -> Settings {
        Settings { folder: data.join("mcp") }
    }

    /// The user's own servers and then those of these folders, with all that could not be read.
    pub fn read(&self, folders: &[String]) -> (Vec<Entry>, Vec<Problem>) {
        let own = self.files().into_iter().map(|file| (file, None));
        let theirs = folders.iter().map(Path::new).flat_map(|top| IN_FOLDERS.map(|name| (top.join(name), Some(top))));
        let (mut entries, mut rejected) = (Vec::<Entry>::new(), Vec::new());
        for (file, folder) in own.chain(theirs) {
            let shown = file.display().to_string();
            let parsed = read_text(&file).and_then(|text| parse(&text.unwrap_or_default(), &shown));
            let Ok(parsed) = parsed.map_err(|problem| rejected.push(problem)) else { continue };
            rejected.extend(
                parsed.rejected.into_iter().map(|it| Problem { detail: format!("{} ({shown})", it.detail), ..it }),
            );
            for (name, definition, _) in parsed.servers {
                // Among the user's own files, a later one overrides an earlier one.
                entries.retain(|entry| entry.name != name || folder.is_some());
                entries.push(Entry { name, definition, file: file.clone(), folder: folder.map(Path::to_owned) });
            }
        }
        (entries, rejected)
    }

    /// Gives it a file of its own, and takes any other of its name away.
    pub fn save(&self, name: &str, definition: &Definition) -> Result<()> {
        let (folder, slug) = (self.folder.join("mcp_settings.d"), Manifest::slug(name));
        // It may hold the only copy of a key.
        if let Some(old) = self.read(&[]).0.iter().find(|old| old.name == name && old.definition != *definition) {
            write(&self.folder.join(format!("replaced/{slug}.json")), name, &old.definition)?;
        }
        let names = [format!("{slug}.json")].into_iter().chain((2..).map(|number| format!("{slug}-{number}.json")));
        let is_usable = |path: &PathBuf| !path.exists() || names_in(path) == [name];
        let path = names.map(|name| folder.join(name)).find(is_usable).unwrap_or(folder);
        write(&path, name, definition)?;
        self.files().iter().filter(|file| **file != path).try_for_each(|file| self.take_out(name, file))
    }

    pub fn delete(&self, name: &str) -> Result<()> {
        self.files().iter().try_for_each(|file| self.take_out(name, file))
    }

    /// What `.env` says, over these variables of the process.
    pub fn variables(&self, process: impl Iterator<Item = (String, String)>) -> Variables {
        let saved = read_env(&self.folder.join(".env"));
        let secret = saved.keys().cloned().collect();
        Variables { values: process.chain(saved).collect(), secret, home: std::env::home_dir().unwrap_or_default() }
    }

    pub fn set_secret(&self, name: &str, value: &str) -> Result<()> {
        let value = value.trim();
        if value.is_empty() || value.contains(['\n', '\r', '\0']) || name.contains(['\n', '=', '#']) {
            return Err(Problem::new(ProblemKind::BadSecret, name));
        }
        let path = self.folder.join(".env");
        let text = read_text(&path)?.unwrap_or_default();
        let others = text.lines().filter(|line| assignment(line).is_none_or(|(other, _)| other != name));
        let others: String = others.flat_map(|line| [line, "\n"]).collect();
        replace_file(&path, format!("{others}{name}='{value}'\n").as_bytes())
    }

    fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder.join("mcp_settings.d")).into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")));
        files.sort();
        [self.folder.join("mcp_settings.json")].into_iter().chain(files).collect()
    }

    /// The rest of the file stays as it was written, comments included.
    fn take_out(&self, name: &str, file: &Path) -> Result<()> {
        if !names_in(file).iter().any(|known| known == name) {
            return Ok(());
        }
        let text = read_text(file)?.unwrap_or_default();
        let by_hand =
            || Problem::new(ProblemKind::BadConfiguration, file.display()).because(t!("configuration-by-hand"));
        let root = CstRootNode::parse(&text, &Default::default()).map_err(|_| by_hand())?;
        let holders =
            std::iter::successors(root.object_value(), |top| HOLDERS.iter().find_map(|key| top.object_value(key)));
        holders.filter_map(|holder| holder.get(name)).last().ok_or_else(by_hand)?.remove();
        match root.to_string() {
            rest if rest.split_whitespace().collect::<String>() == r#"{"mcpServers":{}}"# => {
                fs::remove_file(file).map_err(storage(file))
            }
            rest => replace_file(&folders::real(file).map_err(storage(file))?, rest.as_bytes()),
        }
    }
}

fn write(path: &Path, name: &str, definition: &Definition) -> Result<()> {
    replace_file(path, format!("{:#}\n", json!({"mcpServers": {name: definition}})).as_bytes())
}

/// Those of its entries, good or bad.
fn names_in(file: &Path) -> Vec<String> {
    let parsed = read_text(file).and_then(|text| parse(&text.unwrap_or_default(), "")).unwrap_or_default();
    parsed.servers.into_iter().map(|(name, ..)| name).chain(parsed.rejected.into_iter().map(|it| it.subject)).collect()
}

/// Nothing, if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>> {
    let bad =
        |cause: &dyn std::fmt::Display| Problem::new(ProblemKind::BadConfiguration, path.display()).because(cause);
    match path.metadata() {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Ok(metadata) if metadata.len() > LARGEST as u64 => return Err(bad(&t!("configuration-too-long"))),
        // Opening a pipe would wait for ever.
        Ok(metadata) if !metadata.is_file() => return Err(bad(&t!("configuration-not-text"))),
        _ => {}
    }
    let bytes = fs::read(path).map_err(|error| bad(&error))?;
    Ok(Some(folders::text::decode(&bytes).ok_or_else(|| bad(&t!("configuration-not-text")))?.text.into_owned()))
}
