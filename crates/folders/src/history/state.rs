//! How one path was at one time. These types are stored.

use std::{
    fmt, fs, io,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::system;

/// One file, link or folder that appeared, went, moved or changed. The changes of one call count as simultaneous.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub before: Option<Version>,
    pub after: Option<Version>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    /// Absolute, with no link on the way.
    #[serde(with = "as_bytes")]
    pub path: PathBuf,
    pub state: State,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub kind: Kind,
    pub mode: u32,
    /// The user and the group, where the system has them.
    pub owner: Option<(u32, u32)>,
    pub size: u64,
    /// Nanoseconds since 1970.
    pub modified: i64,
    /// Stays the same when the file is renamed.
    pub identity: u64,
    /// When anything about it last changed. Zero if that was so recent that a second change might not show.
    pub changed: i64,
    /// Of a file's content, if that was read.
    pub hash: Option<Hash>,
    /// Extended attributes, by name.
    pub attributes: Vec<(Vec<u8>, Vec<u8>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    File,
    /// A file whose content is only in the cloud. Reading it would download it.
    Placeholder,
    Link(#[serde(with = "as_bytes")] PathBuf),
    Folder,
    /// A folder that could not be listed.
    Closed,
    /// A folder that a tool can make again, which is treated as one thing.
    Rebuildable,
    /// A socket, pipe or device, which has nothing to keep.
    Special,
}

impl Version {
    /// Nothing, if nothing is there. `now` must be from before the look.
    pub(crate) fn at(path: &Path, now: i64) -> io::Result<Option<Version>> {
        match path.symlink_metadata().and_then(|metadata| Version::of(path.to_owned(), &metadata, now)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            // Otherwise a file that was renamed to another case would seem to be under both names.
            Ok(_) if system::is_misspelled(path) => Ok(None),
            other => other.map(Some),
        }
    }

    pub(crate) fn of(path: PathBuf, metadata: &fs::Metadata, now: i64) -> io::Result<Version> {
        let kind = match metadata.file_type() {
            kind if kind.is_dir() => Kind::Folder,
            _ if system::is_placeholder(metadata) => Kind::Placeholder,
            kind if kind.is_file() => Kind::File,
            kind if kind.is_symlink() => Kind::Link(path.read_link()?),
            _ => Kind::Special,
        };
        let system::Particulars { mode, owner, identity, changed } = system::particulars(&path, metadata);
        // A file system that keeps only round times may tick as rarely as every two seconds.
        let tick = if changed % 10_000_000 == 0 { 2_000_000_000 } else { 20_000_000 };
        let state = State {
            size: if metadata.is_dir() { 0 } else { metadata.len() },
            modified: metadata.modified().map_or(0, nanoseconds),
            changed: if changed < now - tick { changed } else { 0 },
            hash: None,
            attributes: Vec::new(),
            kind,
            mode,
            owner,
            identity,
        };
        Ok(Version { path, state })
    }
}

impl State {
    pub fn is_file(&self) -> bool {
        matches!(self.kind, Kind::File | Kind::Placeholder)
    }

    /// One whose contents are changes of their own.
    pub fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder | Kind::Closed)
    }

    /// By hash where both have one, and else by size and time.
    pub fn same_content(&self, other: &State) -> bool {
        match (self.hash, other.hash) {
            _ if self.is_folder() || other.is_folder() => self.is_folder() == other.is_folder(),
            _ if !self.is_file() || !other.is_file() => self.kind == other.kind,
            (Some(own), Some(other)) => own == other,
            _ => (self.size, self.modified) == (other.size, other.modified),
        }
    }

    /// Whether nobody would say that it had been edited. A new time alone is no edit.
    pub fn matches(&self, other: &State) -> bool {
        self.same_content(other) && (self.mode == other.mode || self.kind == Kind::Rebuildable)
    }

    /// Whether there is nothing at all to take back between the two.
    pub(crate) fn equals(&self, other: &State) -> bool {
        let read_both = self.hash.is_some() && other.hash.is_some();
        self.matches(other)
            && (!self.is_file() || self.modified == other.modified)
            && (!read_both || self.attributes == other.attributes)
    }

    /// Whether it is the same file, not written to since. A rename or a new link to it makes no difference.
    pub(crate) fn is_untouched(&self, now: &State) -> bool {
        (self.identity, self.size, self.modified) == (now.identity, now.size, now.modified)
    }

    /// Takes over what was read from the file earlier, if it cannot have changed since.
    pub(crate) fn inherit(&mut self, known: &State) {
        if known.is_untouched(self) && known.changed != 0 && known.changed == self.changed {
            (self.hash, self.attributes) = (known.hash, known.attributes.clone());
        }
    }
}

/// BLAKE3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hash(pub(crate) blake3::Hash);

impl Hash {
    pub fn parse(hex: &str) -> Option<Hash> {
        blake3::Hash::from_hex(hex).ok().map(Hash)
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Hash {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() { to.collect_str(self) } else { self.0.as_bytes().serialize(to) }
    }
}

impl<'de> Deserialize<'de> for Hash {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Hash, D::Error> {
        if from.is_human_readable() {
            Hash::parse(&String::deserialize(from)?).ok_or_else(|| serde::de::Error::custom("not a hash"))
        } else {
            <[u8; 32]>::deserialize(from).map(|bytes| Hash(bytes.into()))
        }
    }
}

/// A path that can be stored.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Raw(#[serde(with = "as_bytes")] pub PathBuf);

/// A name need not be UTF-8.
pub(crate) mod as_bytes {
    use super::*;

    pub fn serialize<S: Serializer>(path: &Path, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(path.as_os_str().as_encoded_bytes())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<PathBuf, D::Error> {
        serde_bytes::deserialize(from).map(system::path_from_bytes)
    }
}

pub(crate) fn now() -> i64 {
    nanoseconds(SystemTime::now())
}

pub(crate) fn nanoseconds(time: SystemTime) -> i64 {
    let count = |span: std::time::Duration| i64::try_from(span.as_nanos()).unwrap_or(i64::MAX);
    time.duration_since(UNIX_EPOCH).map_or_else(|before| -count(before.duration()), count)
}

/// The version of `path` in a list that is in path order.
pub(crate) fn find<'a>(versions: &'a [Version], path: &Path) -> Option<&'a Version> {
    versions.binary_search_by(|version| version.path.as_path().cmp(path)).ok().map(|at| &versions[at])
}

/// What such a list has inside `folder`.
pub(crate) fn inside<'a>(versions: &'a [Version], folder: &Path) -> &'a [Version] {
    let after = &versions[versions.partition_point(|version| version.path.as_path() <= folder)..];
    &after[..after.partition_point(|version| version.path.starts_with(folder))]
}

/// Path order, with a quick way out for the usual case of the same path.
pub(crate) fn order(a: &Version, b: &Version) -> std::cmp::Ordering {
    if a.path.as_os_str() == b.path.as_os_str() { std::cmp::Ordering::Equal } else { a.path.cmp(&b.path) }
}
