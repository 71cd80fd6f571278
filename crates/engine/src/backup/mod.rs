//! Carrying the data folder to another computer, as one zip file without keys or sign-ins.

mod archive;

use std::{
    fs,
    path::{Path, PathBuf},
};

use extensions::mcp::Settings;
use protocol::{Conversation, Problem, ProblemKind};
use store::Store;

use crate::{DataFolder, Engine, Result, blocking, history::STORE_LOCK, keys, now, secrets};

/// The lock that every process shares for as long as it has the database open.
pub const IN_USE: &str = "in-use";
const DATABASE: &str = "deskhand.db";
/// What is copied as it is. Anything else is a secret, a cache, or of use only on this computer.
const PLAIN: [&str; 10] = [
    "agents",
    "attachments",
    "chat",
    "history/held",
    "history/objects",
    "memory",
    "output",
    "scheduled",
    "skills",
    "workflows",
];
/// What a restore replaces besides. The database is last, since it names the rest.
const REWRITTEN: [&str; 6] =
    ["mcp/mcp_settings.json", "mcp/mcp_settings.d", "history/index", "deskhand.db-wal", "deskhand.db-shm", DATABASE];

impl Engine {
    /// Deskhand may be running. It gives the size, and what could not be carried.
    pub async fn back_up(&self, file: PathBuf) -> Result<(u64, Vec<String>)> {
        if file.symlink_metadata().is_ok() {
            return Err(Problem::new(ProblemKind::BackupExists, file.display()));
        }
        // So that no content which the database names is collected meanwhile.
        let _history = self.data.share(STORE_LOCK).await?;
        let (data, staged) = (self.data.clone(), staging(&self.data)?);
        self.store.copy_for_elsewhere(&staged.path().join(DATABASE)).await?;
        blocking(move || {
            let (connectors, rejected) = Settings::new(data.path()).read(&[]);
            for entry in connectors {
                Settings::new(staged.path()).save(&entry.name, &entry.definition.without_secrets(&entry.name))?;
            }
            let plain = PLAIN.map(|name| (data.path(), name));
            let parts = [&plain[..], &["mcp", DATABASE].map(|name| (staged.path(), name))].concat();
            // The user's own list may name papers that are well worth keeping. A connector's file has had its secrets
            // taken out, whatever it is called.
            let is_secret = |path: &Path| !path.starts_with("mcp") && secrets::USUAL.cover(path);
            let (size, left_out) =
                archive::pack(&file, &parts, is_secret).map_err(|error| Problem::storage(file.display(), &error))?;
            Ok((size, rejected.iter().map(Problem::message).chain(left_out).collect()))
        })
        .await?
    }
}

/// Nothing is touched until all of the backup has been read and checked. It gives the folder with what it replaced.
pub async fn restore(data: DataFolder, file: PathBuf) -> Result<Option<PathBuf>> {
    let (alone, staged) = (data.try_lock(IN_USE)?.ok_or(ProblemKind::RestoreWhileRunning)?, staging(&data)?);
    let (source, target) = (file.clone(), staged.path().to_owned());
    blocking(move || archive::unpack(&source, &target)).await??;
    let store = Store::open(&staged.path().join(DATABASE)).await.map_err(|error| match Problem::from(error) {
        Problem { kind: ProblemKind::DamagedData, detail, .. } => {
            Problem::new(ProblemKind::NotABackup, file.display()).because(detail)
        }
        problem => problem,
    })?;
    // These are kept by a task's number, which may now mean another task.
    let mut strays = vec!["rehearsals".to_owned(), "requests".to_owned()];
    let tasks = store.conversations().await?;
    for entry in fs::read_dir(data.path().join("worktrees")).into_iter().flatten().flatten() {
        let (name, branch) = (entry.file_name().display().to_string(), repositories::linked_branch(&entry.path()));
        let owns = |task: &Conversation| task.id.to_string() == name && branch.is_some() && task.worktree == branch;
        strays.extend((!tasks.iter().any(owns)).then(|| format!("worktrees/{name}")));
    }
    store.close().await;

    let replaced = data.path().join(format!("replaced-{}", now()));
    // With the database first out and last in, a crash between leaves none that names what is not there.
    let names = || PLAIN.into_iter().chain(REWRITTEN);
    let out =
        names().rev().chain(strays.iter().map(String::as_str)).map(|it| (data.path().join(it), replaced.join(it)));
    move_all(out.chain(names().map(|name| (staged.path().join(name), data.path().join(name)))).collect())?;
    drop(alone);
    let restored = data.clone();
    blocking(move || keys::note_restore(&restored)).await??;
    // Whatever was at work in the backup is not here.
    Engine::open(data).await?.recover_turns().await?;
    Ok(replaced.exists().then_some(replaced))
}

/// If one fails, those before it are moved back.
fn move_all(mut moves: Vec<(PathBuf, PathBuf)>) -> Result<()> {
    moves.retain(|(from, _)| from.symlink_metadata().is_ok());
    for (at, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::create_dir_all(to.parent().unwrap_or(to)).and_then(|()| fs::rename(from, to)) {
            for (from, to) in moves[..at].iter().rev() {
                fs::rename(to, from).map_err(|error| Problem::storage(to.display(), &error))?;
            }
            return Err(Problem::storage(from.display(), &error));
        }
    }
    Ok(())
}

/// On the data folder's disk, and cleared with its other leftovers.
fn staging(data: &DataFolder) -> Result<tempfile::TempDir> {
    let folder = data.path().join("tmp");
    let made = fs::create_dir_all(&folder).and_then(|()| tempfile::tempdir_in(&folder));
    made.map_err(|error| Problem::storage(folder.display(), &error))
}
