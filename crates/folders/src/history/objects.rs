//! Content, stored once under its hash: as a reflink where the file system can, and else compressed.
//!
//! An object gets its name only once it is on the disk, so one that exists is whole even after a power cut.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Read, Seek, Write},
    num::NonZeroU64,
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use super::{Hash, History, State, Version};
use crate::{Error, Result, Stop, error::unless_stopped, system};

/// Up to this size a file is read whole, so that nothing is written if its content is here already.
const SMALL: u64 = 1 << 20;
const LEVEL: i32 = 1;

impl History {
    pub fn has(&self, hash: Hash) -> bool {
        self.names(hash).iter().any(|name| name.exists())
    }

    /// Pours saved content into `sink`, and fails with `InvalidData` at the end if it is not what was saved.
    pub fn read(&self, hash: Hash, sink: &mut dyn Write) -> io::Result<()> {
        let [compressed, plain] = self.names(hash);
        let mut content: Box<dyn Read> = match File::open(compressed) {
            Ok(file) => Box::new(zstd::Decoder::new(file)?),
            Err(_) => Box::new(File::open(plain)?),
        };
        if pour(&mut content, sink, &Stop::new())? == hash { Ok(()) } else { Err(io::ErrorKind::InvalidData.into()) }
    }

    pub(super) fn is_sound(&self, hash: Hash) -> bool {
        self.read(hash, &mut io::sink()).is_ok()
    }

    /// Reads everything back. Gives how many objects there are, and which are damaged.
    pub fn verify(&self) -> Result<(usize, Vec<Hash>)> {
        use rayon::prelude::*;
        let hashes: Vec<Hash> = self.objects()?.into_iter().map(|(hash, _)| hash).collect();
        Ok((hashes.len(), hashes.into_par_iter().filter(|&hash| !self.is_sound(hash)).collect()))
    }

    /// Every object, with the room that it takes.
    pub fn objects(&self) -> Result<Vec<(Hash, u64)>> {
        let entries = match fs::read_dir(self.folder("objects")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(self.error())?,
        };
        let object = |entry: fs::DirEntry| {
            Some((Hash::parse(entry.file_name().to_str()?.trim_end_matches(".zst"))?, entry.metadata().ok()?.len()))
        };
        Ok(entries.flatten().filter_map(object).collect())
    }

    /// Removes these objects, and what saves that were cut off left behind. Nothing may be saving or watched.
    pub fn collect(&self, unwanted: impl IntoIterator<Item = Hash>) -> Result<()> {
        let files = unwanted.into_iter().flat_map(|hash| self.names(hash)).map(fs::remove_file);
        let folders = ["incoming", "held"].into_iter().map(|name| fs::remove_dir_all(self.folder(name)));
        let failure = files.chain(folders).filter_map(io::Result::err).find(|it| it.kind() != io::ErrorKind::NotFound);
        failure.map_or(Ok(()), |error| Err(self.error()(error)))
    }

    /// Saves these files and gives each its hash. It returns, with their positions, the errors of those that failed.
    pub(super) fn save_all(&self, files: &mut [&mut Version], stop: &Stop) -> Result<Vec<(usize, Error)>> {
        if files.is_empty() {
            return Ok(Vec::new());
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from).min(4);
        let bytes: u64 = files.iter().map(|file| file.state.size).sum();
        let workers = if files.len() < 16 && bytes < 8 * SMALL { 1 } else { cores.min(files.len()) };
        let (queue, failures) = (Mutex::new(files.iter_mut().enumerate()), Mutex::new(Vec::new()));
        let incoming = Incoming::new(self);
        let work = || {
            let mut compressor = None;
            let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
            while let Some((position, file)) = next().filter(|_| !stop.is_cancelled()) {
                if let Err(error) = incoming.save(file, &mut compressor, stop) {
                    failures.lock().unwrap_or_else(PoisonError::into_inner).push((position, error));
                }
            }
        };
        // Threads of its own, because a scan must not have to queue behind a long save.
        std::thread::scope(|scope| {
            (1..workers).for_each(|_| drop(scope.spawn(work)));
            work();
        });
        if let Err(error) = incoming.commit() {
            files.iter_mut().for_each(|file| file.state.hash = None);
            let again = || self.error()(io::Error::new(error.kind(), error.to_string()));
            return Ok((0..files.len()).map(|position| (position, again())).collect());
        }
        unless_stopped(stop)?;
        Ok(failures.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// Makes a file that is already in the data folder an object, without copying it.
    pub(super) fn adopt(&self, file: &Path) -> io::Result<Hash> {
        // Through another name it could still be written to, so then a copy is better if there is room.
        if crate::is_hard_linked(file)
            && let Some(mut version) = Version::at(file, 0)?
            && self.save_all(&mut [&mut version], &Stop::new()).is_ok()
            && let Some(hash) = version.state.hash
        {
            return Ok(hash);
        }
        let hash = pour(&mut File::open(file)?, &mut io::sink(), &Stop::new())?;
        if !self.keeps(hash) {
            fs::create_dir_all(self.folder("objects"))?;
            fs::hard_link(file, &self.names(hash)[1])?;
            system::sync_path(&self.folder("objects"))?;
        }
        Ok(hash)
    }

    /// An adopted file, if the disk has no room for a second of it. Then it goes back itself.
    pub(super) fn too_large_to_copy(&self, state: &State) -> Option<PathBuf> {
        let [_, plain] = self.names(state.hash?);
        let is_the_file = Version::at(&plain, 0).ok()??.state.identity == state.identity;
        (is_the_file && state.size > self.free_space() / 10 * 9).then_some(plain)
    }

    /// Once such a file is in its place again it may be edited, and is no longer a saved copy.
    pub(super) fn hand_back(&self, Version { path, state }: &Version) {
        let identity = |path: &Path| Some(Version::at(path, 0).ok()??.state.identity);
        if let Some([_, plain]) =
            state.hash.map(|hash| self.names(hash)).filter(|_| identity(path) == Some(state.identity))
            && identity(&plain) == Some(state.identity)
        {
            // If it stays, its hash gives away any later edit.
            let _ = fs::remove_file(plain);
        }
    }

    /// Whether a sound copy is here. A damaged one is removed, so that the file in hand takes its place.
    fn keeps(&self, hash: Hash) -> bool {
        let is_damaged = self.has(hash) && !self.is_sound(hash);
        self.names(hash).iter().filter(|_| is_damaged).for_each(|name| drop(fs::remove_file(name)));
        self.has(hash)
    }

    fn names(&self, hash: Hash) -> [PathBuf; 2] {
        let objects = self.folder("objects");
        [objects.join(format!("{hash}.zst")), objects.join(hash.to_string())]
    }
}

/// Objects that have been written but not yet synced.
struct Incoming<'a> {
    history: &'a History,
    prefix: u64,
    count: AtomicUsize,
    /// Each temporary file with the name that it will get.
    written: Mutex<HashMap<Hash, (PathBuf, PathBuf)>>,
    may_reflink: AtomicBool,
}

type Compressor = Option<zstd::bulk::Compressor<'static>>;

impl<'a> Incoming<'a> {
    fn new(history: &'a History) -> Self {
        let (count, written) = Default::default();
        Incoming { history, prefix: fastrand::u64(..), count, written, may_reflink: true.into() }
    }

    fn save(&self, Version { path, state }: &mut Version, compressor: &mut Compressor, stop: &Stop) -> Result<()> {
        let mut file = system::open_file(path).map_err(Error::io(path.display()))?;
        let hash = if state.size <= SMALL {
            let mut content = Vec::with_capacity(state.size as usize + 1);
            (&file).take(SMALL + 1).read_to_end(&mut content).map_err(Error::io(path.display()))?;
            expect_size(content.len() as u64, state.size, path)?;
            let hash = Hash(blake3::hash(&content));
            if !self.history.keeps(hash) {
                self.write(|object| {
                    let compressor = match compressor {
                        Some(compressor) => compressor,
                        None => compressor.insert(zstd::bulk::Compressor::new(LEVEL)?),
                    };
                    object.write_all(&compressor.compress(&content)?).map(|()| (hash, true))
                })?;
            }
            hash
        } else {
            // A file that was only renamed is here already, and hashing costs far less than storing.
            match pour(&mut file, &mut io::sink(), stop).map_err(Error::io(path.display()))? {
                hash if self.history.keeps(hash) => hash,
                _ => self.write(|object| self.copy(&mut file, state.size, object, stop))?,
            }
        };
        (state.hash, state.attributes) = (Some(hash), system::attributes(&file));
        Ok(())
    }

    fn copy(&self, file: &mut File, size: u64, object: &mut File, stop: &Stop) -> io::Result<(Hash, bool)> {
        if self.may_reflink.load(Relaxed) && reflink(file, size, object) {
            // The clone is hashed, not the original, so the name fits even if the original changes meanwhile.
            return Ok((pour(object, &mut io::sink(), stop)?, false));
        }
        self.may_reflink.store(false, Relaxed);
        file.rewind()?;
        let mut encoder = zstd::Encoder::new(object, LEVEL)?;
        let hash = pour(file, &mut encoder, stop)?;
        encoder.finish()?;
        Ok((hash, true))
    }

    /// `fill` gives the hash of what it wrote, and whether it compressed it.
    fn write(&self, fill: impl FnOnce(&mut File) -> io::Result<(Hash, bool)>) -> Result<Hash> {
        let folder = self.history.folder("incoming");
        let temporary = folder.join(format!("{:x}-{}", self.prefix, self.count.fetch_add(1, Relaxed)));
        let create = || File::options().read(true).write(true).create_new(true).open(&temporary);
        let filled =
            create().or_else(|_| fs::create_dir_all(&folder).and_then(|()| create())).and_then(|mut it| fill(&mut it));
        let mut written = self.written.lock().unwrap_or_else(PoisonError::into_inner);
        match filled {
            Ok((hash, compressed)) if !written.contains_key(&hash) => {
                let [zipped, plain] = self.history.names(hash);
                written.insert(hash, (temporary, if compressed { zipped } else { plain }));
                Ok(hash)
            }
            other => {
                // What cannot be removed now is collected later.
                let _ = fs::remove_file(&temporary);
                other.map(|(hash, _)| hash).map_err(self.history.error())
            }
        }
    }

    fn commit(self) -> io::Result<()> {
        let written = self.written.into_inner().unwrap_or_else(PoisonError::into_inner);
        if written.is_empty() {
            return Ok(());
        }
        let objects = self.history.folder("objects");
        fs::create_dir_all(&objects)?;
        system::sync_files(&written.values().map(|(temporary, _)| temporary.as_path()).collect::<Vec<_>>())?;
        written.values().try_for_each(|(temporary, name)| fs::rename(temporary, name))?;
        system::sync_path(&objects)
    }
}

fn expect_size(read: u64, expected: u64, path: &Path) -> Result<()> {
    if read == expected { Ok(()) } else { Err(Error::Invalid(format!("{} is being written to", path.display()))) }
}

/// Makes `to` share the file's blocks. False where the file system cannot, which is most of them.
pub(crate) fn reflink(from: &File, size: u64, to: &File) -> bool {
    NonZeroU64::new(size)
        .is_some_and(|size| reflink_copy::ReflinkBlockBuilder::new(from, to, size).reflink_block().is_ok())
}

pub(crate) fn pour(source: &mut dyn Read, sink: &mut dyn Write, stop: &Stop) -> io::Result<Hash> {
    let (mut hasher, mut buffer) = (blake3::Hasher::new(), vec![0; 1 << 17]);
    while !stop.is_cancelled() {
        let length = source.read(&mut buffer)?;
        if length == 0 {
            return Ok(Hash(hasher.finalize()));
        }
        hasher.update(&buffer[..length]);
        sink.write_all(&buffer[..length])?;
    }
    Err(io::Error::other(Error::Stopped))
}
