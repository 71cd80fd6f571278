//! A path that has passed the boundary.

use std::{
    collections::BTreeSet,
    ffi::OsStr,
    fmt, fs,
    hash::{BuildHasher, RandomState},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use cap_std::fs::Metadata;
use protocol::{Action, Caution, Effect, words};

use crate::{
    Error, Rehearsal, Result, Stop,
    error::{invalid, unless_stopped},
    roots::{Root, RootKind},
    system::{self, Dir},
};

/// The largest file that is taken into memory to be read or edited.
const READ_LIMIT: u64 = 100_000_000;

pub(crate) const TEMPORARY_PREFIX: &str = ".deskhand-unfinished-";

/// It displays as the model and the user should see it: relative in the first folder, and else absolute.
#[derive(Clone)]
pub struct Place {
    root: Arc<Root>,
    relative: PathBuf,
    pub(crate) sensitive: bool,
}

impl Place {
    pub(crate) fn new(root: Arc<Root>, relative: PathBuf) -> Place {
        let sensitive = root.bounds.secrets.cover(&root.real.join(&relative));
        Place { root, relative, sensitive }
    }

    /// For history, which works on real paths and never for the model. It fails if a folder above has become a link.
    pub(crate) fn exactly(path: &Path) -> Result<Place> {
        let (Some(parent), Some(name)) = (path.parent(), path.file_name()) else {
            invalid!("{} is no file.", path.display())
        };
        let dir = system::open_folder(parent).map_err(Error::io(parent.display()))?;
        let root = Root {
            shown: parent.to_owned(),
            real: parent.to_owned(),
            dir,
            kind: RootKind::Other,
            bounds: Arc::default(),
            rehearsal: None,
        };
        Ok(Place::new(Arc::new(root), name.into()))
    }

    /// Whether its content is only in the cloud, so that reading it would download it.
    pub fn is_placeholder(&self) -> bool {
        self.on_disk().symlink_metadata().is_ok_and(|metadata| system::is_placeholder(&metadata))
    }

    /// Whether a program has locked it, or the owner file lies beside it that Office or LibreOffice keeps meanwhile.
    pub(crate) fn is_in_use(&self) -> bool {
        let name = self.name().to_string_lossy();
        // Word's mark takes the place of the first letters of a long name.
        let stem = Path::new(&*name).file_stem().unwrap_or_default().to_string_lossy().chars().count();
        let words: String = name.chars().skip(stem.saturating_sub(6).min(2)).collect();
        let owners = [format!("~${name}"), format!("~${words}"), format!(".~lock.{name}#")];
        self.is_locked() || owners.iter().any(|owner| self.parent().child(owner).metadata().is_ok())
    }

    /// The system's own error would only say that access is denied.
    pub(crate) fn expect_unlocked(&self) -> Result<()> {
        if self.is_locked() {
            invalid!("{self} is open in another program, which has locked it. Close it there, and try again.");
        }
        Ok(())
    }

    fn is_locked(&self) -> bool {
        self.rehearsal().is_none() && system::is_locked(&self.real())
    }

    pub(crate) fn is_read_only(&self) -> bool {
        self.root.kind == RootKind::ReadOnly
    }

    /// The rehearsal in whose copy it is.
    pub fn rehearsal(&self) -> Option<&Rehearsal> {
        self.root.rehearsal.as_deref().filter(|_| matches!(self.root.kind, RootKind::First | RootKind::Other))
    }

    /// Whether it is in a folder that is being rehearsed, but was reached from outside and so is the real thing.
    pub(crate) fn is_past_the_copy(&self) -> bool {
        self.rehearsal().is_none() && self.root.rehearsal.as_ref().is_some_and(|it| it.covers(&self.real()))
    }

    /// Where another program can read it.
    pub fn on_disk(&self) -> PathBuf {
        self.rehearsal().map_or_else(|| self.real(), |rehearsal| rehearsal.locate(&self.real()))
    }

    /// Its absolute path with no link on the way. In a rehearsal, that is not where its content is.
    pub fn real(&self) -> PathBuf {
        self.root.real.components().chain(self.relative.components()).collect()
    }

    /// Its absolute path as the model and the user know it.
    pub fn shown(&self) -> PathBuf {
        self.root.shown.components().chain(self.relative.components()).collect()
    }

    /// The connected folder that it is in.
    pub fn top(&self) -> Place {
        Place::new(self.root.clone(), PathBuf::new())
    }

    /// Its path from there.
    pub fn below_top(&self) -> &Path {
        &self.relative
    }

    pub fn name(&self) -> &OsStr {
        self.relative.file_name().or(self.root.shown.file_name()).unwrap_or_default()
    }

    pub fn is_sensitive(&self) -> bool {
        self.sensitive
    }

    pub fn cautions(&self) -> BTreeSet<Caution> {
        let outside = (self.root.kind == RootKind::Outside).then_some(Caution::Outside);
        outside.into_iter().chain(self.sensitive.then_some(Caution::Sensitive)).collect()
    }

    /// The bare effect of doing `action` here.
    pub fn effect(&self, action: Action) -> Effect {
        let is_folder = self.metadata().is_ok_and(|metadata| metadata.is_dir());
        Effect { is_folder, cautions: self.cautions(), ..Effect::new(action, self.to_string()) }
    }

    /// Of the link itself, if it is one.
    pub fn metadata(&self) -> Result<Metadata> {
        self.look(|dir, path| dir.symlink_metadata(path))
    }

    /// The same, but nothing being there is no error.
    pub fn existing(&self) -> Result<Option<Metadata>> {
        match self.metadata() {
            Err(Error::Io { source, .. }) if source.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    pub fn link_target(&self) -> Result<PathBuf> {
        self.look(|dir, path| dir.read_link_contents(path))
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        self.read_up_to(READ_LIMIT)
    }

    /// All of it, or an error if that is more than `limit` bytes.
    pub fn read_up_to(&self, limit: u64) -> Result<Vec<u8>> {
        let (mut file, size) = self.open()?;
        if size > limit {
            invalid!("{self} is {}, and tools read files of up to {}.", words::size(size), words::size(limit));
        }
        let mut content = Vec::new();
        file.read_to_end(&mut content).map_err(Error::io(self))?;
        Ok(content)
    }

    /// Up to `limit` bytes from the start.
    pub fn read_start(&self, limit: u64) -> Result<Vec<u8>> {
        let mut start = Vec::new();
        self.open()?.0.take(limit).read_to_end(&mut start).map_err(Error::io(self))?;
        Ok(start)
    }

    /// The hash of a file of any size.
    pub fn hash(&self, stop: &Stop) -> Result<String> {
        self.stream_to(&mut io::sink(), self, stop)
    }

    /// Pours the file into `sink`, which errors call `sink_name`, and gives the hash of what went in.
    pub(crate) fn stream_to(
        &self,
        sink: &mut dyn io::Write,
        sink_name: &dyn fmt::Display,
        stop: &Stop,
    ) -> Result<String> {
        let (mut file, _) = self.open()?;
        let (mut hasher, mut buffer) = (blake3::Hasher::new(), vec![0; 1 << 17]);
        loop {
            unless_stopped(stop)?;
            let length = file.read(&mut buffer).map_err(Error::io(self))?;
            if length == 0 {
                return Ok(hasher.finalize().to_hex().to_string());
            }
            hasher.update(&buffer[..length]);
            sink.write_all(&buffer[..length]).map_err(Error::io(sink_name))?;
        }
    }

    /// The file and its size.
    pub fn open(&self) -> Result<(fs::File, u64)> {
        let metadata = self.metadata()?;
        if metadata.is_dir() {
            invalid!("{self} is a folder. Use fs_list to see what is in it.");
        }
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            invalid!("{self} is not an ordinary file.");
        }
        Ok((self.look(|dir, path| dir.open(path))?.into_std(), metadata.len()))
    }

    /// Every read goes through this, since a rehearsal's stand-in is read at its original.
    pub(crate) fn look<T>(&self, read: impl FnOnce(&Dir, &Path) -> io::Result<T>) -> Result<T> {
        let original = self.rehearsal().and_then(|rehearsal| rehearsal.original(&self.real()));
        match original.as_ref().and_then(|path| path.parent().zip(path.file_name())) {
            Some((folder, name)) => system::open_folder(folder).and_then(|dir| read(&dir, name.as_ref())),
            None => read(self.dir(), self.path()),
        }
        .map_err(Error::io(self))
    }

    pub(crate) fn child(&self, name: impl AsRef<Path>) -> Place {
        Place::new(self.root.clone(), self.relative.join(name))
    }

    /// The top of a root is its own parent.
    pub(crate) fn parent(&self) -> Place {
        Place::new(self.root.clone(), self.relative.parent().unwrap_or(&self.relative).to_owned())
    }

    /// A free name in the same folder, for work in progress.
    pub(crate) fn temporary_sibling(&self) -> Place {
        self.parent().child(Place::temporary_name(&self.real()).file_name().unwrap_or_default())
    }

    /// Where it waits while another file takes its name.
    pub(crate) fn aside(&self) -> Place {
        self.temporary_sibling().temporary_sibling()
    }

    /// The same for as long as this process lives, so that a watch can know of it beforehand, and unguessable.
    pub(crate) fn temporary_name(path: &Path) -> PathBuf {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        path.with_file_name(format!("{TEMPORARY_PREFIX}{:016x}", HASHER.hash_one(path)))
    }

    /// The folders that must be made before something can be put here, outermost first.
    pub(crate) fn missing_parents(&self) -> Result<Vec<Place>> {
        let mut missing = Vec::new();
        let mut parent = self.parent();
        while !parent.is_top() && parent.existing()?.is_none() {
            missing.insert(0, parent.clone());
            parent = parent.parent();
        }
        Ok(missing)
    }

    pub(crate) fn bounds(&self) -> &crate::Bounds {
        &self.root.bounds
    }

    pub(crate) fn is_top(&self) -> bool {
        self.relative.as_os_str().is_empty()
    }

    pub(crate) fn is_private(&self) -> bool {
        self.real() == self.root.bounds.private
    }

    pub(crate) fn holds_private(&self) -> bool {
        self.root.bounds.private.starts_with(self.real())
    }

    /// The handle that confines every use of [`Place::path`].
    pub(crate) fn dir(&self) -> &Dir {
        &self.root.dir
    }

    pub(crate) fn path(&self) -> &Path {
        if self.is_top() { Path::new(".") } else { &self.relative }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.root.kind {
            RootKind::First => system::slashed(self.path()).fmt(f),
            _ => system::slashed(self.shown()).fmt(f),
        }
    }
}
