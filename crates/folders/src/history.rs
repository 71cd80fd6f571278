//! The earlier states of files. Content is stored once, under its hash.

use std::{
    fs,
    io::{self, Read},
    num::NonZeroU64,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use cap_std::{
    ambient_authority,
    fs::{Dir, Metadata},
};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::{Error, Place, Result, Stop, system};

/// One thing that a call is about to do to one path.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub path: PathBuf,
    /// Where a move ends.
    pub destination: Option<PathBuf>,
    pub kind: ChangeKind,
}

/// A stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ChangeKind {
    CreateFolder,
    /// `after` is the hash of the new content.
    Write {
        before: Option<FileState>,
        after: String,
    },
    Move,
    /// The path is the new copy.
    Copy,
    Delete {
        before: FileState,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileState {
    pub content: Content,
    pub mode: u32,
    /// Nanoseconds since 1970.
    pub modified: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Content {
    File {
        hash: String,
        size: u64,
    },
    Folder,
    Link {
        target: Vec<u8>,
    },
    /// A pipe, socket or device, which has no content to keep.
    Special,
}

#[derive(Clone)]
pub struct History {
    objects: PathBuf,
}

impl History {
    pub fn new(folder: &Path) -> History {
        History { objects: folder.join("objects") }
    }

    /// The saved content with this hash.
    pub fn open(&self, hash: &str) -> io::Result<Box<dyn Read>> {
        let cloned = self.objects.join(hash);
        if cloned.exists() {
            return Ok(Box::new(fs::File::open(cloned)?));
        }
        Ok(Box::new(zstd::Decoder::new(fs::File::open(cloned.with_extension("zst"))?)?))
    }

    /// Saves one file, link or folder entry. It is safe from a power cut only after [`History::sync`].
    pub(crate) fn save(&self, place: &Place, metadata: &Metadata, stop: &Stop) -> Result<FileState> {
        let content = if metadata.is_file() {
            Content::File { hash: self.store(place, stop)?, size: metadata.len() }
        } else if metadata.is_symlink() {
            Content::Link { target: place.link_target()?.into_os_string().into_encoded_bytes() }
        } else if metadata.is_dir() {
            Content::Folder
        } else {
            Content::Special
        };
        Ok(FileState { content, mode: system::mode(metadata), modified: modified(metadata) })
    }

    pub(crate) fn sync(&self) -> Result<()> {
        match Dir::open_ambient_dir(&self.objects, ambient_authority()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            dir => dir.and_then(|dir| system::sync_folder(&dir, Path::new("."))).map_err(self.error()),
        }
    }

    fn store(&self, place: &Place, stop: &Stop) -> Result<String> {
        fs::create_dir_all(&self.objects).map_err(self.error())?;
        let object = NamedTempFile::new_in(&self.objects).map_err(self.error())?;
        let (hash, extension) = if reflink(place, object.as_file())? {
            // The clone is hashed, not the original, so the name fits even if the original changes meanwhile.
            let mut hasher = blake3::Hasher::new();
            hasher.update_reader(object.as_file()).map_err(self.error())?;
            (hasher.finalize().to_hex().to_string(), "")
        } else {
            let mut encoder = zstd::Encoder::new(object.as_file(), 1).map_err(self.error())?;
            let hash = place.stream_to(&mut encoder, &self.objects.display(), stop)?;
            encoder.finish().map_err(self.error())?;
            (hash, "zst")
        };
        let name = self.objects.join(&hash);
        if !name.exists() && !name.with_extension("zst").exists() {
            object.as_file().sync_all().map_err(self.error())?;
            object.persist(name.with_extension(extension)).map_err(|failed| self.error()(failed.error))?;
        }
        Ok(hash)
    }

    fn error(&self) -> impl FnOnce(io::Error) -> Error {
        Error::io(self.objects.display())
    }
}

/// Makes `to` share the file's blocks. False where the file system cannot, which is most of them.
pub(crate) fn reflink(from: &Place, to: &fs::File) -> Result<bool> {
    let (from, size) = from.open()?;
    let clone = |size| reflink_copy::ReflinkBlockBuilder::new(&from, to, size).reflink_block();
    Ok(NonZeroU64::new(size).is_some_and(|size| clone(size).is_ok()))
}

pub(crate) fn modified(metadata: &Metadata) -> i64 {
    let nanoseconds = |span: std::time::Duration| i64::try_from(span.as_nanos()).unwrap_or(i64::MAX);
    match metadata.modified().map(|time| time.into_std().duration_since(UNIX_EPOCH)) {
        Ok(Ok(since)) => nanoseconds(since),
        Ok(Err(before)) => -nanoseconds(before.duration()),
        Err(_) => 0,
    }
}
