//! Carrying the data folder to another computer, as one zip file without keys or sign-ins.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use extensions::mcp::Settings;
use protocol::{Problem, ProblemKind};
use store::Store;
use walkdir::WalkDir;
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{DataFolder, Engine, Result, blocking, data_folder::unless_missing, history::STORE_LOCK, now};

/// The lock that every process shares for as long as it has the database open.
pub const IN_USE: &str = "in-use";
/// The zip file's comment. Raise the number when an older version would restore it wrongly.
const MARK: &str = "Deskhand backup 1";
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
            let mut left_out: Vec<String> = rejected.iter().map(Problem::message).collect();
            let parts = PLAIN
                .map(|name| (data.path(), name))
                .into_iter()
                .chain(["mcp", DATABASE].map(|it| (staged.path(), it)));
            let size = pack(&file, parts, &mut left_out).map_err(|error| Problem::storage(file.display(), &error))?;
            Ok((size, left_out))
        })
        .await?
    }
}

/// Nothing is touched until all of the backup has been read and checked. It gives the folder with what it replaced.
pub async fn restore(data: DataFolder, file: PathBuf) -> Result<Option<PathBuf>> {
    let (alone, staged) = (data.try_lock(IN_USE)?.ok_or(ProblemKind::RestoreWhileRunning)?, staging(&data)?);
    let (source, target) = (file.clone(), staged.path().to_owned());
    blocking(move || unpack(&source, &target)).await??;
    let store = Store::open(&staged.path().join(DATABASE)).await?;
    if let Some(finding) = store.damage().await?.pop() {
        return Err(Problem::new(ProblemKind::NotABackup, file.display()).because(finding));
    }
    // These are kept by a task's number, which may now mean another task.
    let mut strays = vec!["rehearsals".to_owned(), "requests".to_owned()];
    let owners: Vec<_> = store.conversations().await?.into_iter().filter(|task| task.worktree.is_some()).collect();
    for entry in fs::read_dir(data.path().join("worktrees")).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        strays.extend(owners.iter().all(|task| task.id.to_string() != name).then(|| format!("worktrees/{name}")));
    }
    store.close().await;

    let replaced = data.path().join(format!("replaced-{}", now()));
    // With the database first out and last in, a crash between leaves none that names what is not there.
    let names = || PLAIN.into_iter().chain(REWRITTEN);
    let out =
        names().rev().chain(strays.iter().map(String::as_str)).map(|it| (data.path().join(it), replaced.join(it)));
    move_all(out.chain(names().map(|name| (staged.path().join(name), data.path().join(name)))).collect())?;
    drop(alone);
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

fn pack<'a>(
    file: &Path,
    parts: impl Iterator<Item = (&'a Path, &'a str)>,
    left_out: &mut Vec<String>,
) -> io::Result<u64> {
    let beside = std::path::absolute(file)?.parent().map(Path::to_owned).unwrap_or_default();
    let unfinished = tempfile::NamedTempFile::new_in(beside)?;
    let (own, mut zip) = (folders::real(unfinished.path())?, ZipWriter::new(unfinished));
    zip.set_comment(MARK)?;
    for (root, part) in parts.filter(|(root, part)| root.join(part).exists()) {
        for entry in WalkDir::new(root.join(part)).into_iter().filter_entry(|entry| entry.path() != own) {
            // Deskhand may be at work, and remove what has just been listed.
            let Some(entry) = unless_missing(entry.map_err(io::Error::from))? else { continue };
            let name =
                entry.path().strip_prefix(root).ok().and_then(Path::to_str).filter(|_| entry.file_type().is_file());
            let Some(name) = name else {
                left_out.extend((!entry.file_type().is_dir()).then(|| entry.path().display().to_string()));
                continue;
            };
            let method = if name.ends_with(".zst") { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            let Some(mut source) = unless_missing(File::open(entry.path()))? else { continue };
            let options = SimpleFileOptions::default().compression_method(method);
            #[cfg(unix)]
            let options = options.unix_permissions(std::os::unix::fs::MetadataExt::mode(&source.metadata()?));
            zip.start_file_from_path(name, options.large_file(true))?;
            io::copy(&mut source, &mut zip)?;
        }
    }
    let finished = zip.finish()?;
    finished.as_file().sync_all()?;
    Ok(finished.persist_noclobber(file)?.metadata()?.len())
}

fn unpack(file: &Path, folder: &Path) -> Result<()> {
    let refusal = || Problem::new(ProblemKind::NotABackup, file.display());
    let opened = File::open(file).map_err(|error| Problem::storage(file.display(), &error))?;
    let mut zip = ZipArchive::new(opened).map_err(|error| refusal().because(error))?;
    match zip.comment() {
        mark if mark == MARK.as_bytes() && zip.index_for_name(DATABASE).is_some() => {}
        mark if mark != MARK.as_bytes() && mark.starts_with(b"Deskhand backup ") => {
            return Err(ProblemKind::NewerData.into());
        }
        _ => return Err(refusal()),
    }
    zip.extract(folder).map_err(|error| match error {
        zip::result::ZipError::Io(error) if error.kind() == io::ErrorKind::StorageFull => {
            Problem::storage(folder.display(), &error)
        }
        error => refusal().because(error),
    })
}
