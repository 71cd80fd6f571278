//! The zip file of a backup.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io,
    path::Path,
    time::SystemTime,
};

use protocol::{Problem, ProblemKind};
use walkdir::{DirEntry, WalkDir};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::DATABASE;
use crate::{Result, data_folder::unless_missing};

/// The zip file's comment. Raise the number when an older version would restore it wrongly.
const MARK: &str = "Deskhand backup 1";
/// When each file was changed. Undo compares these to the nanosecond, and zip's own times are good to two seconds.
const TIMES: &str = "times.json";

type Times = BTreeMap<String, SystemTime>;

/// Each part is a folder with a path in it. It gives the size, and the paths that were left out.
pub fn pack(file: &Path, parts: &[(&Path, &str)], is_secret: impl Fn(&Path) -> bool) -> io::Result<(u64, Vec<String>)> {
    let beside = std::path::absolute(file)?.parent().map(Path::to_owned).unwrap_or_default();
    let unfinished = tempfile::NamedTempFile::new_in(beside)?;
    let (own, mut zip) = (folders::real(unfinished.path())?, ZipWriter::new(unfinished));
    let (mut times, mut left_out) = (Times::new(), Vec::new());
    zip.set_comment(MARK)?;
    let mut add_entry = |root: &Path, entry: &DirEntry| {
        let inside = entry.path().strip_prefix(root).ok().filter(|it| it.to_str().is_some() && !is_secret(it));
        match (inside.map(folders::slashed), entry.file_type()) {
            (Some(name), kind) if kind.is_dir() => zip.add_directory(name, SimpleFileOptions::default())?,
            (Some(name), kind) if kind.is_file() => {
                times.insert(name.clone(), add(&mut zip, &name, File::open(entry.path())?)?);
            }
            _ => return Ok(false),
        }
        Ok::<_, io::Error>(true)
    };
    for (root, part) in parts {
        for entry in WalkDir::new(root.join(part)).into_iter().filter_entry(|entry| entry.path() != own) {
            let (path, added) = match entry {
                Ok(entry) => (entry.path().to_owned(), add_entry(root, &entry)),
                Err(error) => (error.path().unwrap_or(root).to_owned(), Err(error.into())),
            };
            // Deskhand may be at work, and remove what has just been listed.
            match unless_missing(added) {
                Ok(None | Some(true)) => {}
                // The database names all that is in history, and undo would fail without it.
                Err(error) if error.kind() != io::ErrorKind::PermissionDenied || part.starts_with("history") => {
                    return Err(io::Error::new(error.kind(), format!("{}: {error}", path.display())));
                }
                _ => left_out.push(path.display().to_string()),
            }
        }
    }
    // An earlier one cannot be written as JSON.
    times.retain(|_, time| *time >= SystemTime::UNIX_EPOCH);
    zip.start_file(TIMES, SimpleFileOptions::default())?;
    io::Write::write_all(&mut zip, &serde_json::to_vec(&times)?)?;
    let finished = zip.finish()?;
    finished.as_file().sync_all()?;
    Ok((finished.persist_noclobber(file)?.metadata()?.len(), left_out))
}

/// Gives when the file was changed.
fn add(zip: &mut ZipWriter<tempfile::NamedTempFile>, name: &str, mut source: File) -> io::Result<SystemTime> {
    let method = if name.ends_with(".zst") { CompressionMethod::Stored } else { CompressionMethod::Deflated };
    let (metadata, options) = (source.metadata()?, SimpleFileOptions::default().compression_method(method));
    #[cfg(unix)]
    let options = options.unix_permissions(std::os::unix::fs::MetadataExt::mode(&metadata));
    zip.start_file(name, options.large_file(true))?;
    io::copy(&mut source, zip)?;
    metadata.modified()
}

pub fn unpack(file: &Path, folder: &Path) -> Result<()> {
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
    })?;

    // Earlier versions kept none.
    let Ok(times) = fs::read(folder.join(TIMES)) else { return Ok(()) };
    let times: Times = serde_json::from_slice(&times).map_err(|error| refusal().because(error))?;
    // By what is in the folder, so that no name in the list can lead out of it.
    for entry in WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        if let Some(&time) = entry.path().strip_prefix(folder).ok().and_then(|it| times.get(&folders::slashed(it))) {
            date(entry.path(), time).map_err(|error| Problem::storage(entry.path().display(), &error))?;
        }
    }
    Ok(())
}

/// Even one that is read-only.
fn date(file: &Path, time: SystemTime) -> io::Result<()> {
    let mut options = File::options();
    // FILE_WRITE_ATTRIBUTES.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::access_mode(&mut options, 0x100);
    options.read(true).open(file)?.set_modified(time)
}
