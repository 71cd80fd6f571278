//! Saving files as objects. Each gets its name only once it is on the disk, so one that exists is whole.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use super::{
    Hash, History, Version,
    objects::{BATCHES, pour, reflink},
};
use crate::{Error, Result, Stop, error::unless_stopped, system};
use protocol::locked;

/// Up to this size a file is read whole, so that nothing is written if its content is here already.
pub(crate) const SMALL: u64 = 1 << 20;
const LEVEL: i32 = 1;
/// From this many files on, each thread fills a folder of its own, and one rename names all that is in it.
const MANY: usize = 1_000;

impl History {
    /// Saves all of these files, whatever the budget, or fails.
    pub(crate) fn keep(&self, mut files: Vec<&mut Version>, stop: &Stop) -> Result<()> {
        self.save_all(&mut files, stop)?.into_iter().next().map_or(Ok(()), |(_, error)| Err(error))
    }

    /// Saves what is about to be written, so that its syncs need not wait for the file's own. If this fails, settling
    /// the call saves it from the file.
    pub fn save_ahead(&self, content: &[u8]) {
        let incoming = Incoming::new(self, false);
        let _ = incoming.save_small(content, &mut Worker::default()).map(|_| incoming.commit());
    }

    /// Saves these files and gives each its hash. It returns, with their positions, the errors of those that failed.
    pub(super) fn save_all(&self, files: &mut [&mut Version], stop: &Stop) -> Result<Vec<(usize, Error)>> {
        if files.is_empty() {
            return Ok(Vec::new());
        }
        let cores = || std::thread::available_parallelism().map_or(1, usize::from).min(4);
        let bytes: u64 = files.iter().map(|file| file.state.size).sum();
        let workers = if files.len() < 16 && bytes < 8 * SMALL { 1 } else { cores().min(files.len()) };
        let incoming = Incoming::new(self, files.len() >= MANY);
        let (queue, failures) = (Mutex::new(files.iter_mut().enumerate()), Mutex::new(Vec::new()));

        let work = || {
            let mut worker = Worker::default();
            let next = || locked(&queue).next();
            while let Some((position, file)) = next().filter(|_| !stop.is_cancelled()) {
                if let Err(error) = incoming.save(file, &mut worker, stop) {
                    locked(&failures).push((position, error));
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
}

/// Objects that have been written but not yet synced.
struct Incoming<'a> {
    history: &'a History,
    prefix: u64,
    count: AtomicUsize,
    /// Each temporary file with the name that it will get.
    written: Mutex<HashMap<Hash, (PathBuf, PathBuf)>>,
    may_reflink: AtomicBool,
    /// For a large save: what was here when it began, which spares looking for each.
    known: Option<HashSet<Hash>>,
    batches: Mutex<Batches>,
}

#[derive(Default)]
struct Batches {
    folders: Vec<PathBuf>,
    files: HashMap<Hash, PathBuf>,
}

#[derive(Default)]
struct Worker {
    compressor: Option<zstd::bulk::Compressor<'static>>,
    batch: Option<PathBuf>,
}

impl<'a> Incoming<'a> {
    fn new(history: &'a History, is_large: bool) -> Self {
        let (count, written, batches) = Default::default();
        let known = is_large.then(|| history.entries().ok()).flatten().map(|all| all.map(|(hash, _)| hash).collect());
        Incoming { history, prefix: fastrand::u64(..), count, written, may_reflink: true.into(), known, batches }
    }

    fn save(&self, Version { path, state }: &mut Version, worker: &mut Worker, stop: &Stop) -> Result<()> {
        let mut file = system::open_file(path).map_err(Error::io(path.display()))?;
        let hash = if state.size <= SMALL {
            let mut content = Vec::with_capacity(state.size as usize + 1);
            (&file).take(SMALL + 1).read_to_end(&mut content).map_err(Error::io(path.display()))?;
            expect_size(content.len() as u64, state.size, path)?;
            self.save_small(&content, worker)?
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

    fn save_small(&self, content: &[u8], worker: &mut Worker) -> Result<Hash> {
        let hash = Hash(blake3::hash(content));
        if !(self.known.as_ref().is_none_or(|known| known.contains(&hash)) && self.history.keeps(hash)) {
            let compressed = worker.compress(content).map_err(self.history.error())?;
            match self.known {
                Some(_) => self.add_to_batch(hash, &compressed, worker).map_err(self.history.error())?,
                None => _ = self.write(|object| object.write_all(&compressed).map(|()| (hash, true)))?,
            }
        }
        Ok(hash)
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

    fn add_to_batch(&self, hash: Hash, compressed: &[u8], worker: &mut Worker) -> io::Result<()> {
        let batches = || locked(&self.batches);
        if batches().files.contains_key(&hash) {
            return Ok(());
        }
        let folder = match &worker.batch {
            Some(folder) => folder,
            None => {
                let folder = self.temporary();
                fs::create_dir_all(&folder)?;
                batches().folders.push(folder.clone());
                worker.batch.insert(folder)
            }
        };
        let file = folder.join(format!("{hash}.zst"));
        fs::write(&file, compressed).inspect_err(|_| drop(fs::remove_file(&file)))?;
        // Another thread may have written the same content meanwhile.
        let twin = batches().files.insert(hash, file);
        twin.map_or(Ok(()), fs::remove_file)
    }

    fn temporary(&self) -> PathBuf {
        self.history.folder("incoming").join(format!("{:x}-{}", self.prefix, self.count.fetch_add(1, Relaxed)))
    }

    /// `fill` gives the hash of what it wrote, and whether it compressed it.
    fn write(&self, fill: impl FnOnce(&mut File) -> io::Result<(Hash, bool)>) -> Result<Hash> {
        let (folder, temporary) = (self.history.folder("incoming"), self.temporary());
        let create = || File::options().read(true).write(true).create_new(true).open(&temporary);
        let filled =
            create().or_else(|_| fs::create_dir_all(&folder).and_then(|()| create())).and_then(|mut it| fill(&mut it));
        let mut written = locked(&self.written);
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
        let Batches { folders, files } = self.batches.into_inner().unwrap_or_else(PoisonError::into_inner);
        if written.is_empty() && files.is_empty() {
            return Ok(());
        }
        let objects = self.history.folder("objects");
        fs::create_dir_all(&objects)?;
        let all = written.values().map(|(temporary, _)| temporary).chain(files.values()).chain(&folders);
        system::sync_files(&all.map(PathBuf::as_path).collect::<Vec<_>>())?;
        for folder in folders {
            let batches = self.history.folder(BATCHES);
            fs::create_dir_all(&batches)?;
            fs::rename(&folder, batches.join(folder.file_name().unwrap_or_default()))?;
            system::sync_path(&batches)?;
        }
        written.values().try_for_each(|(temporary, name)| fs::rename(temporary, name))?;
        system::sync_path(&objects)
    }
}

impl Worker {
    fn compress(&mut self, content: &[u8]) -> io::Result<Vec<u8>> {
        match &mut self.compressor {
            Some(compressor) => compressor,
            None => self.compressor.insert(zstd::bulk::Compressor::new(LEVEL)?),
        }
        .compress(content)
    }
}

fn expect_size(read: u64, expected: u64, path: &Path) -> Result<()> {
    if read == expected { Ok(()) } else { Err(Error::Invalid(format!("{} is being written to", path.display()))) }
}
