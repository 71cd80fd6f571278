//! Content, stored once under its hash: as a reflink where the file system can, and else compressed.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    num::NonZeroU64,
    path::{Path, PathBuf},
};

use super::{Hash, History, State, Version};
use crate::{Error, Result, Stop, system};

/// The folders in here each hold the objects of one large save.
pub(super) const BATCHES: &str = "objects/batches";

impl History {
    pub fn has(&self, hash: Hash) -> bool {
        self.places(hash).any(|place| place.exists())
    }

    /// Pours saved content into `sink`, and fails with `InvalidData` at the end if it is not what was saved.
    pub fn read(&self, hash: Hash, sink: &mut dyn Write) -> io::Result<()> {
        let place = self.places(hash).find(|place| place.exists()).ok_or(io::ErrorKind::NotFound)?;
        let file = File::open(&place)?;
        let mut content: Box<dyn Read> =
            if place.extension().is_some() { Box::new(zstd::Decoder::new(file)?) } else { Box::new(file) };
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
        Ok(self.entries()?.filter_map(|(hash, entry)| Some((hash, entry.metadata().ok()?.len()))).collect())
    }

    pub(super) fn entries(&self) -> Result<impl Iterator<Item = (Hash, fs::DirEntry)>> {
        let loose = match fs::read_dir(self.folder("objects")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            entries => Some(entries.map_err(self.error())?),
        };
        let entries = loose.into_iter().chain(self.batches().flat_map(fs::read_dir)).flatten().flatten();
        Ok(entries
            .filter_map(|entry| Some((Hash::parse(entry.file_name().to_str()?.trim_end_matches(".zst"))?, entry))))
    }

    /// Removes these objects, and what saves that were cut off left behind. Nothing may be saving or watched.
    pub fn collect(&self, unwanted: impl IntoIterator<Item = Hash>) -> Result<()> {
        let unwanted: std::collections::HashSet<Hash> = unwanted.into_iter().collect();
        let files =
            self.entries()?.filter(|(hash, _)| unwanted.contains(hash)).map(|(_, entry)| fs::remove_file(entry.path()));
        let folders = ["incoming", "held"].into_iter().map(|name| fs::remove_dir_all(self.folder(name)));
        let failure = files.chain(folders).filter_map(io::Result::err).find(|it| it.kind() != io::ErrorKind::NotFound);
        // Only the empty ones go.
        self.batches().chain([self.folder(BATCHES)]).for_each(|batch| drop(fs::remove_dir(batch)));
        failure.map_or(Ok(()), |error| Err(self.error()(error)))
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
    pub(super) fn keeps(&self, hash: Hash) -> bool {
        let read = self.read(hash, &mut io::sink());
        if read.as_ref().is_err_and(|error| error.kind() != io::ErrorKind::NotFound && error.raw_os_error().is_none()) {
            self.places(hash).for_each(|place| drop(fs::remove_file(place)));
        }
        read.is_ok()
    }

    /// Everywhere that it could be.
    fn places(&self, hash: Hash) -> impl Iterator<Item = PathBuf> {
        let batches = std::iter::once_with(|| self.batches()).flatten();
        self.names(hash).into_iter().chain(batches.map(move |batch| batch.join(format!("{hash}.zst"))))
    }

    fn batches(&self) -> impl Iterator<Item = PathBuf> + use<> {
        fs::read_dir(self.folder(BATCHES)).into_iter().flatten().flatten().map(|batch| batch.path())
    }

    /// Outside a batch: compressed, and plain.
    pub(super) fn names(&self, hash: Hash) -> [PathBuf; 2] {
        let objects = self.folder("objects");
        [objects.join(format!("{hash}.zst")), objects.join(hash.to_string())]
    }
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
