//! Going through a great many files: a folder at a time, by their names alone.
//!
//! A [`Walk`](crate::Walk) asks the disk about each entry, which costs more than reading a small file does.

use std::{
    ffi::{OsStr, OsString},
    io::Read,
    path::PathBuf,
};

use crate::{Place, Result, Stop, error::unless_stopped, history::MARKERS, system::Dir, walk::MACHINERY};

/// A larger file is not read by a glance.
const LARGEST_GLANCED: u64 = 2_000_000;

/// Folders that are yet to be listed, each with its path from where the walk began.
type Pending = Vec<(Place, PathBuf)>;

pub struct Shelf {
    pub folder: Place,
    /// Its path from where the walk began.
    pub below: PathBuf,
    /// Its ordinary files, in name order.
    pub files: Vec<OsString>,
}

/// Gives each folder before those in it. It follows no link, and stays out of machine-made and sensitive folders.
pub struct Shelves<'a> {
    pending: Pending,
    with_hidden: bool,
    stop: &'a Stop,
}

impl<'a> Shelves<'a> {
    pub fn all(start: &Place, stop: &'a Stop) -> Shelves<'a> {
        Shelves { pending: vec![(start.clone(), PathBuf::new())], with_hidden: true, stop }
    }

    /// What a file manager would show.
    pub fn visible(start: &Place, stop: &'a Stop) -> Shelves<'a> {
        Shelves { with_hidden: false, ..Shelves::all(start, stop) }
    }

    fn advance(&mut self) -> Result<Option<Shelf>> {
        while let Some((folder, below)) = self.pending.pop() {
            unless_stopped(self.stop)?;
            if let Some((shelf, inside)) = Shelf::list(folder, below, self.with_hidden)? {
                self.pending.extend(inside.into_iter().rev());
                return Ok(Some(shelf));
            }
        }
        Ok(None)
    }
}

impl Iterator for Shelves<'_> {
    type Item = Result<Shelf>;

    fn next(&mut self) -> Option<Result<Shelf>> {
        self.advance().transpose()
    }
}

impl Shelf {
    /// Gives the folders in it too. Nothing, if it turns out to be machine-made.
    pub(crate) fn list(folder: Place, below: PathBuf, with_hidden: bool) -> Result<Option<(Shelf, Pending)>> {
        let listed = |dir: &Dir, path: &_| {
            dir.read_dir(path)?.map(|entry| entry.and_then(|it| Ok((it.file_name(), it.file_type()?)))).collect()
        };
        let mut entries: Vec<(OsString, cap_std::fs::FileType)> = folder.look(listed)?;
        if !below.as_os_str().is_empty() && entries.iter().any(|(name, _)| MARKERS.iter().any(|marker| name == marker))
        {
            return Ok(None);
        }
        entries.retain(|(name, _)| with_hidden || !name.as_encoded_bytes().starts_with(b"."));
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let (mut files, mut inside) = (Vec::with_capacity(entries.len()), Vec::new());
        for (name, mut kind) in entries {
            // A rehearsal's stand-in is a link to its original, and some file systems do not say.
            if (folder.rehearsal().is_some() || !(kind.is_file() || kind.is_dir() || kind.is_symlink()))
                && let Ok(Some(real)) = folder.child(&name).existing()
            {
                kind = real.file_type();
            }
            if kind.is_file() {
                files.push(name);
            } else if kind.is_dir() && !MACHINERY.iter().any(|it| name == *it) {
                let child = Some(folder.child(&name)).filter(|child| !child.is_private() && !child.is_sensitive());
                inside.extend(child.map(|child| (child, below.join(name))));
            }
        }
        Ok(Some((Shelf { folder, below, files }, inside)))
    }

    pub fn place(&self, name: &OsStr) -> Place {
        self.folder.child(name)
    }

    /// Gives a way to read its small files cheaply. Where that says false, the file must be read through its place.
    pub fn glance(&self) -> impl FnMut(&OsStr, &mut Vec<u8>) -> bool {
        // Elsewhere a file may be only in the cloud, and reading it would download it.
        let is_plain = cfg!(target_os = "linux") && self.folder.rehearsal().is_none() && !self.folder.is_sensitive();
        let (dir, mut path) =
            (is_plain.then(|| self.folder.look(|dir, path| dir.open_dir(path)).ok()).flatten(), self.folder.real());
        move |name, bytes| {
            path.push(name);
            let is_secret = self.folder.bounds().secrets.name(&path);
            path.pop();
            bytes.clear();
            let file = dir.as_ref().filter(|_| !is_secret).and_then(|dir| dir.open(name).ok());
            file.is_some_and(|file| {
                file.into_std()
                    .take(LARGEST_GLANCED)
                    .read_to_end(bytes)
                    .is_ok_and(|length| (length as u64) < LARGEST_GLANCED)
            })
        }
    }
}
