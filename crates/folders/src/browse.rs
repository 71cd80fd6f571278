//! Choosing folders to connect. Only the user comes here, so no boundary applies.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use protocol::{FolderState, Listing, NamedFolder, Problem, ProblemKind, Shortcut, ShortcutKind, Vastness};

use crate::{roots::folder_problem, system};

const COUNTING_TIME: Duration = Duration::from_secs(1);
const CLOUD_FOLDERS: &[&str] = &["OneDrive", "Dropbox", "Google Drive", "iCloudDrive", "Nextcloud", "Box"];

/// The real path of a folder that may be connected. `private` is the data folder.
pub fn connectable(typed: &str, private: &Path) -> Result<String, Problem> {
    let real = locate(typed)?;
    if real.starts_with(private) {
        return Err(Problem::new(ProblemKind::FolderPrivate, real.display()));
    }
    real.to_str().map(str::to_owned).ok_or_else(|| Problem::new(ProblemKind::FolderNameUnreadable, real.display()))
}

pub fn list(typed: &str) -> Result<Listing, Problem> {
    let real = locate(typed)?;
    let (mut folders, files) = contents(&real)?;
    folders.sort_by_cached_key(|folder| folder.to_string_lossy().to_lowercase());
    Ok(Listing {
        here: named(&real),
        parent: real.parent().map(|parent| parent.display().to_string()),
        folders: folders.iter().map(|folder| named(folder)).collect(),
        files: files.len() as u32,
    })
}

pub fn files(typed: &str) -> Result<Vec<NamedFolder>, Problem> {
    let mut files: Vec<NamedFolder> = contents(&locate(typed)?)?.1.iter().map(|file| named(file)).collect();
    files.sort_by_cached_key(|file| file.name.to_lowercase());
    Ok(files)
}

pub fn state(path: &str) -> FolderState {
    let (problem, folders, files) = match contents(Path::new(path)) {
        Err(problem) => (Some(problem), 0, 0),
        Ok((folders, files)) => (read_only(Path::new(path)), folders.len() as u32, files.len() as u32),
    };
    FolderState { path: path.to_owned(), problem, files, folders }
}

/// How much a home folder or a whole drive holds. Nothing, for any other folder.
pub fn vastness(typed: &str) -> Result<Option<Vastness>, Problem> {
    let real = locate(typed)?;
    let home = dirs::home_dir().and_then(|home| crate::real(home).ok());
    let is_home = home.as_ref() == Some(&real);
    if !is_home && real.parent().is_none_or(|parent| !system::same_disk(parent, &real)) {
        let used = fs4::statvfs(&real).map_or(0, |disk| disk.total_space().saturating_sub(disk.free_space()));
        return Ok(Some(Vastness { is_home, bytes: used, at_least: false }));
    }
    if !home.is_some_and(|home| home.starts_with(&real)) {
        return Ok(None);
    }
    let (mut folders, mut bytes, started) = (vec![real], 0, Instant::now());
    while let Some(folder) = folders.pop_if(|_| started.elapsed() < COUNTING_TIME) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            match entry.metadata() {
                Ok(metadata) if metadata.is_dir() => folders.push(entry.path()),
                metadata => bytes += metadata.map_or(0, |metadata| metadata.len()),
            }
        }
    }
    Ok(Some(Vastness { is_home: true, bytes, at_least: !folders.is_empty() }))
}

pub fn read_only(folder: &Path) -> Option<Problem> {
    (!system::is_writable(folder)).then(|| Problem::new(ProblemKind::FolderReadOnly, folder.display()))
}

/// The usual folders that exist on this computer.
pub fn shortcuts() -> Vec<Shortcut> {
    let Some(home) = dirs::home_dir() else { return Vec::new() };
    let usual = [
        (ShortcutKind::Desktop, dirs::desktop_dir(), "Desktop"),
        (ShortcutKind::Documents, dirs::document_dir(), "Documents"),
        (ShortcutKind::Downloads, dirs::download_dir(), "Downloads"),
        (ShortcutKind::Pictures, dirs::picture_dir(), "Pictures"),
    ];
    let inside = |folder: &Path| contents(folder).map(|(folders, _)| folders).unwrap_or_default();
    let mut cloud = inside(&home);
    // A work account's folder is called "OneDrive - Company".
    cloud.retain(|folder| {
        let name = named(folder).name;
        CLOUD_FOLDERS.contains(&name.split([' ']).next().unwrap_or_default()) || CLOUD_FOLDERS.contains(&name.as_str())
    });
    cloud.sort();
    cloud.extend(inside(&home.join("Library/CloudStorage")));
    cloud.push(home.join("Library/Mobile Documents/com~apple~CloudDocs"));

    (usual.into_iter().map(|(kind, known, name)| (kind, known.unwrap_or_else(|| home.join(name)))))
        .chain(cloud.into_iter().map(|folder| (ShortcutKind::Cloud, folder)))
        .chain([(ShortcutKind::Home, home.clone())])
        .filter(|(_, folder)| folder.is_dir())
        .chain(system::drives().into_iter().map(|drive| (ShortcutKind::Drive, drive)))
        .map(|(kind, folder)| Shortcut { kind, folder: named(&folder) })
        .collect()
}

pub fn named(folder: &Path) -> NamedFolder {
    let name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy();
    let name = if name == "com~apple~CloudDocs" { "iCloud Drive".into() } else { name.into_owned() };
    NamedFolder { name, path: folder.display().to_string() }
}

/// Takes a path as people paste it: padded, in the quotes of "Copy as path", or starting with `~`.
pub fn locate(typed: &str) -> Result<PathBuf, Problem> {
    let cleaned = if Path::new(typed).is_dir() { typed } else { typed.trim().trim_matches(['"', '\'']) };
    // People name a drive by its letter alone.
    let cleaned = &if cfg!(windows) && cleaned.ends_with(':') { format!("{cleaned}/") } else { cleaned.to_owned() };
    let path = match (Path::new(cleaned).strip_prefix("~"), dirs::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(cleaned),
    };
    if !path.is_absolute() {
        return Err(Problem::new(ProblemKind::NotAbsolute, cleaned));
    }
    fs::read_dir(&path).and_then(|_| crate::real(&path)).map_err(|error| folder_problem(&path, &error))
}

/// The folders and the files that a file manager would show.
fn contents(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), Problem> {
    let entries = fs::read_dir(folder).map_err(|error| folder_problem(folder, &error))?.flatten();
    let visible = entries.filter(|entry| !system::is_hidden(entry));
    Ok(visible.map(|entry| entry.path()).partition(|path| path.is_dir()))
}
