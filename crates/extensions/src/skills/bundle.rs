//! A tree of files held in memory. What is audited is one of these, and so is what is installed, so nothing can come
//! between the two, and nothing reaches the disk before the user has chosen it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{self, Cursor, Read, Write},
    path::Path,
    sync::Arc,
};

use protocol::{Diff, Problem, ProblemKind};
use walkdir::WalkDir;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{MANIFEST, Manifest};
use crate::{Result, storage};

pub const MOST_BYTES: u64 = 200_000_000;
pub const MOST_FILES: usize = 10_000;
/// Not worth reading, but code all the same, so their being there is reported.
const UNREAD: [&str; 2] = ["node_modules", "__pycache__"];
const LITTER: [&str; 5] = [".git", "node_modules", "__pycache__", "__MACOSX", ".DS_Store"];

#[derive(Clone, Default)]
pub struct Bundle {
    /// By relative paths with `/`, none of which leads out.
    pub(super) files: BTreeMap<String, File>,
    /// What is left out: symbolic links, which are never followed, and the like.
    pub(super) links: BTreeSet<String>,
}

#[derive(Clone, PartialEq)]
pub(super) struct File {
    pub bytes: Arc<[u8]>,
    pub executable: bool,
}

impl Bundle {
    pub fn from_folder(folder: &Path) -> Result<Bundle> {
        let unreadable = |path: &Path, error: &dyn std::fmt::Display| {
            Problem::new(ProblemKind::SourceUnreadable, path.display()).because(error)
        };
        let (mut bundle, mut files, mut bytes) = (Bundle::default(), Vec::new(), 0);
        let is_unread = |name: &std::ffi::OsStr| UNREAD.iter().any(|unread| name == *unread);
        let is_walked = |entry: &walkdir::DirEntry| {
            let mut below = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
            below.next_back().is_some_and(|name| is_unread(name) || !is_litter(&name.to_string_lossy()))
                && !below.next_back().is_some_and(is_unread)
        };
        for (seen, entry) in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_walked).enumerate() {
            let entry = entry.map_err(|error| unreadable(folder, &error))?;
            let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
            let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            let metadata = entry.metadata().map_err(|error| unreadable(entry.path(), &error))?;
            if metadata.is_file() {
                bytes += metadata.len();
                files.push((name, entry.into_path(), metadata));
            } else if !metadata.is_dir() || is_unread(entry.file_name()) {
                bundle.links.insert(name);
            }
            // Folders count a little too, or a tree of empty ones would be walked for ever.
            within_limits(files.len().max(seen / 10), bytes, &folder.display())?;
        }
        for (name, path, metadata) in files {
            let bytes = fs::read(&path).map_err(|error| unreadable(&path, &error))?.into();
            bundle.files.insert(respelt(name), File { bytes, executable: is_executable(&metadata) });
        }
        Ok(bundle)
    }

    /// `place` gives each entry its name in the bundle, or leaves it out. Only what is kept counts towards the limits.
    pub fn from_zip(bytes: &[u8], name: &str, place: impl Fn(&str) -> Option<&str>) -> Result<Bundle> {
        let damaged = |error: &dyn std::fmt::Display| Problem::new(ProblemKind::BadArchive, name).because(error);
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
        let (mut bundle, mut kept, mut size) = (Bundle::default(), Vec::new(), 0_u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(|error| damaged(&error))?;
            // Windows tools write backslashes.
            let written = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            let path =
                inside(&written).ok_or_else(|| Problem::new(ProblemKind::ArchiveEscapes, name).because(&written))?;
            let Some(path) = place(&path).filter(|path| !path.is_empty() && !path.split('/').any(is_litter)) else {
                continue;
            };
            if entry.is_symlink() {
                bundle.links.insert(path.to_owned());
            } else if !written.ends_with('/') {
                size = size.saturating_add(entry.size());
                kept.push((index, path.to_owned(), entry.size()));
            }
            within_limits(kept.len() + bundle.links.len(), size, &name)?;
        }
        for (index, path, size) in kept {
            let mut entry = archive.by_index(index).map_err(|error| damaged(&error))?;
            let mut content = Vec::new();
            entry.by_ref().take(size + 1).read_to_end(&mut content).map_err(|error| damaged(&error))?;
            if content.len() as u64 != size {
                return Err(damaged(&format!("{path} is not of the size that the archive states")));
            }
            let executable = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
            bundle.files.insert(respelt(path), File { bytes: content.into(), executable });
        }
        let clash =
            bundle.names().find(|name| name.match_indices('/').any(|(at, _)| bundle.files.contains_key(&name[..at])));
        clash.map_or(Ok(()), |name| Err(damaged(&format!("{name} is inside a file"))))?;
        Ok(bundle)
    }

    pub fn put(&mut self, name: &str, bytes: &[u8]) {
        let executable = self.files.get(name).is_some_and(|old| old.executable);
        self.files.insert(name.to_owned(), File { bytes: bytes.into(), executable });
    }

    pub fn without(mut self, unwanted: impl Fn(&str) -> bool) -> Bundle {
        self.files.retain(|name, _| !unwanted(name));
        self
    }

    pub(super) fn bytes(&self) -> u64 {
        self.files.values().map(|file| file.bytes.len() as u64).sum()
    }

    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(|file| &*file.bytes)
    }

    /// Nothing, if it is missing or is not text.
    pub fn text(&self, name: &str) -> Option<String> {
        Some(folders::text::decode(self.get(name)?)?.text.into_owned())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn manifest(&self, folder: Option<&str>) -> std::result::Result<Manifest, String> {
        Manifest::read(self.get(MANIFEST).ok_or_else(|| protocol::t!("skill-no-manifest"))?, folder)
    }

    /// What lies in one of its folders.
    pub(super) fn below(&self, folder: &str) -> Bundle {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let rest = |name: &String| name.strip_prefix(&prefix).map(str::to_owned);
        let files = self.files.range(prefix.clone()..).map_while(|(name, file)| Some((rest(name)?, file.clone())));
        Bundle { files: files.collect(), links: self.links.iter().filter_map(rest).collect() }
    }

    pub fn hash(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        for (name, file) in &self.files {
            hasher
                .update(format!("{name:?} {} {}\n", file.executable, file.bytes.len()).as_bytes())
                .update(&file.bytes);
        }
        hasher.update(format!("{:?}", self.links).as_bytes()).finalize().to_hex().to_string()
    }

    /// The files that differ from `old`, with their lines where they are text.
    pub fn changes_from(&self, old: &Bundle) -> Vec<(String, Option<Diff>)> {
        let names: BTreeSet<&str> = self.names().chain(old.names()).collect();
        let change = |name: &str| {
            let text = |bundle: &Bundle| bundle.get(name).map_or(Some(String::new()), |_| bundle.text(name));
            (name.to_owned(), text(old).zip(text(self)).map(|(old, new)| folders::diff(&old, &new)))
        };
        names.into_iter().filter(|name| old.get(name) != self.get(name)).map(change).collect()
    }

    /// A `.skill` file: a zip of one folder, without the Skill's own tests.
    pub fn pack(&self, folder: &str) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, file) in self.files.iter().filter(|(name, _)| !name.starts_with("evals/")) {
            let options = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated);
            let options = options.unix_permissions(if file.executable { 0o755 } else { 0o644 });
            zip.start_file(format!("{folder}/{name}"), options).map_err(Problem::internal)?;
            zip.write_all(&file.bytes).map_err(Problem::internal)?;
        }
        Ok(zip.finish().map_err(Problem::internal)?.into_inner())
    }

    /// `folder` must be new. Two names that this disk takes for one fail, rather than one replacing the other.
    pub(super) fn write_to(&self, folder: &Path) -> Result<()> {
        for (name, content) in &self.files {
            let path = folder.join(name);
            let write = || -> io::Result<()> {
                fs::create_dir_all(path.parent().unwrap_or(folder))?;
                let mut options = fs::File::options();
                #[cfg(unix)]
                std::os::unix::fs::OpenOptionsExt::mode(&mut options, if content.executable { 0o755 } else { 0o644 });
                let mut file = options.write(true).create_new(true).open(&path)?;
                file.write_all(&content.bytes).and_then(|()| file.sync_all())
            };
            write().map_err(storage(Path::new(name)))?;
        }
        Ok(())
    }
}

/// The path in its plain form, unless it could lead out of the folder on any system.
pub(super) fn inside(path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split('/').filter(|part| !["", "."].contains(part)).collect();
    let is_drive = |part: &&str| part.as_bytes().get(1) == Some(&b':');
    let escapes = path.starts_with('/') || path.contains('\0') || parts.contains(&"..") || parts.iter().any(is_drive);
    (!escapes).then(|| parts.join("/"))
}

pub(super) fn is_litter(name: &str) -> bool {
    LITTER.iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// Where case does not matter, nobody notices a `skill.md`.
fn respelt(path: String) -> String {
    match path.strip_suffix("skill.md") {
        Some(folder) if folder.is_empty() || (folder.ends_with('/') && !folder.ends_with("references/")) => {
            format!("{folder}{MANIFEST}")
        }
        _ => path,
    }
}

fn within_limits(files: usize, bytes: u64, name: &dyn std::fmt::Display) -> Result<()> {
    if files > MOST_FILES || bytes > MOST_BYTES { Err(Problem::new(ProblemKind::SourceTooLarge, name)) } else { Ok(()) }
}

#[cfg_attr(windows, expect(unused_variables, reason = "no file has that mark there"))]
fn is_executable(metadata: &fs::Metadata) -> bool {
    #[cfg(unix)]
    return std::os::unix::fs::PermissionsExt::mode(&metadata.permissions()) & 0o100 != 0;
    #[cfg(not(unix))]
    false
}
