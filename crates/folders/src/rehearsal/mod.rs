//! A private copy of the connected folders, which costs nothing until it is changed.
//!
//! What has not been touched is a stand-in: a link that leads nowhere and names its original. Tools read through it.
//! Before a change, the folders on the way become real ones that are full of stand-ins, so moving and deleting work on
//! the copy as they would anywhere. A command knows nothing of this, and gets a whole copy first.

mod changes;
mod ledger;
mod whole;

use std::{
    ffi::OsString,
    fs, io,
    path::{Component, Path, PathBuf},
};

use ledger::{Ledger, Met};
use serde::{Deserialize, Serialize};
pub use whole::Remainder;

use crate::{Error, Kind, Result, Stop, Version, error::unless_stopped, history::Raw, system};

const ABOUT: &str = "about";
/// Its time is when the copy became whole.
const WHOLE: &str = "whole";
const DISCARDED: &str = "discarded";

pub struct Rehearsal {
    home: PathBuf,
    about: About,
}

/// It is stored.
#[derive(Serialize, Deserialize)]
struct About {
    /// How the target of a stand-in starts. It is random, so that no link of the user's can pass for one.
    mark: String,
    /// Deskhand's data folder, which is not copied.
    private: Raw,
    /// Real paths, none inside another.
    tops: Vec<Raw>,
}

impl Rehearsal {
    /// The one in `home`, if there is one.
    pub fn at(home: &Path) -> Result<Option<Rehearsal>> {
        let about = match fs::read(home.join(ABOUT)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes.and_then(|bytes| postcard::from_bytes(&bytes).map_err(io::Error::other)),
        };
        Ok(Some(Rehearsal { home: home.to_owned(), about: about.map_err(Error::io(home.display()))? }))
    }

    pub fn begin(home: &Path, private: &Path, tops: Vec<PathBuf>) -> Result<Rehearsal> {
        let mark = format!("/dev/null/{:032x}", fastrand::u128(..));
        let about = About { mark, private: Raw(private.to_owned()), tops: tops.into_iter().map(Raw).collect() };
        let rehearsal = Rehearsal { home: home.to_owned(), about };
        let make = || {
            // A crash may have left half of one.
            remove(home);
            fs::create_dir_all(home)?;
            for top in rehearsal.tops() {
                system::link(&rehearsal.stand_in_for(top), &rehearsal.in_copy(top))?;
                rehearsal.open_up(&rehearsal.in_copy(top))?;
            }
            fs::write(home.join("work"), postcard::to_stdvec(&rehearsal.about).map_err(io::Error::other)?)?;
            system::sync_path(&home.join("work"))?;
            fs::rename(home.join("work"), home.join(ABOUT))
        };
        make().map_err(Error::io(home.display()))?;
        Ok(rehearsal)
    }

    /// It is gone at once, even if removing it is cut off.
    pub fn discard(home: &Path) -> Result<()> {
        let aside = home.with_extension(format!("{:x}.{DISCARDED}", fastrand::u32(..)));
        match fs::rename(home, &aside) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(Error::io(home.display())(error)),
            _ => remove(&aside),
        }
        Ok(())
    }

    /// Finishes the removals that were cut off among the rehearsals in this folder.
    pub fn sweep(folder: &Path) {
        let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        all.filter(|path| path.extension().is_some_and(|it| it == DISCARDED)).for_each(|path| remove(&path));
    }

    /// Whether Office has the real file at this path open, and so may save over what is applied.
    pub fn is_in_use(path: &Path) -> bool {
        crate::Place::exactly(path).is_ok_and(|place| place.is_in_use())
    }

    pub fn tops(&self) -> impl Iterator<Item = &Path> {
        self.about.tops.iter().map(|Raw(top)| top.as_path())
    }

    pub fn covers(&self, path: &Path) -> bool {
        self.tops().any(|top| path.starts_with(top))
    }

    /// Where the copy has this real path. One that is not rehearsed stays as it is.
    pub fn in_copy(&self, path: &Path) -> PathBuf {
        let mapped = self.tops().enumerate().find_map(|(number, top)| {
            Some(
                self.home
                    .join(number.to_string())
                    .components()
                    .chain(path.strip_prefix(top).ok()?.components())
                    .collect(),
            )
        });
        mapped.unwrap_or_else(|| path.to_owned())
    }

    /// Whether it has no more stand-ins to follow. A command could forge one, so none is followed from then on.
    pub fn is_whole(&self) -> bool {
        self.home.join(WHOLE).exists()
    }

    /// What is to be read for this path, if it is a stand-in or lies in one.
    pub(crate) fn original(&self, path: &Path) -> Option<PathBuf> {
        let top = self.tops().find(|top| path.starts_with(top)).filter(|_| !self.is_whole())?;
        let (mut at, mut rest) = (self.in_copy(top), path.strip_prefix(top).ok()?.components());
        loop {
            at.push(rest.next()?);
            if let Some(origin) = self.origin(&at) {
                return Some(origin.components().chain(rest).collect());
            }
        }
    }

    /// Where what the rehearsal has at this path can be looked at.
    pub(crate) fn locate(&self, path: &Path) -> PathBuf {
        self.original(path).unwrap_or_else(|| self.in_copy(path))
    }

    /// Follows every link as the rehearsal has it, also on a path that does not exist.
    pub(crate) fn resolve(&self, path: &Path, links_left: &mut u32) -> io::Result<PathBuf> {
        let mut found = PathBuf::new();
        for part in path.components() {
            if part == Component::ParentDir {
                found.pop();
                continue;
            }
            found.push(part);
            match self.locate(&found).read_link() {
                Ok(target) if self.named_by(&target).is_none() => {
                    *links_left = links_left.checked_sub(1).ok_or_else(|| io::Error::other("too many links"))?;
                    found.pop();
                    found = self.resolve(&found.join(target), links_left)?;
                }
                _ if self.covers(&found) => {}
                // Where case does not count, another spelling must not lead past the copy.
                _ => found = crate::real(&found).unwrap_or(found),
            }
        }
        Ok(found)
    }

    /// Makes real folders of this one and those above it.
    pub(crate) fn open_down_to(&self, folder: &Path) -> Result<()> {
        let way: Vec<&Path> = folder.ancestors().take_while(|it| self.covers(it)).collect();
        way.into_iter().rev().try_for_each(|it| self.open_up(&self.in_copy(it)).map_err(Error::io(it.display())))
    }

    /// Makes real folders of all that are in this one. It gives the stand-ins that are left.
    pub(crate) fn open_all(&self, path: &Path, stop: &Stop) -> Result<Vec<PathBuf>> {
        let (mut pending, mut left) = (vec![self.in_copy(path)], Vec::new());
        while let Some(at) = pending.pop() {
            unless_stopped(stop)?;
            match self.open_up(&at) {
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
                opened => opened.map_err(Error::io(path.display()))?,
            }
            let is_gone = |it: &PathBuf| it.symlink_metadata().is_err_and(|it| it.kind() == io::ErrorKind::NotFound);
            if self.origin(&at).as_ref().is_some_and(is_gone) && !self.is_whole() {
                // The user has removed its original, and it would only be in the way.
                remove(&at);
            } else if self.origin(&at).is_some() {
                left.push(at);
            } else if at.symlink_metadata().is_ok_and(|it| it.is_dir()) {
                pending.extend(fs::read_dir(&at).map_err(Error::io(path.display()))?.flatten().map(|it| it.path()));
            }
        }
        Ok(left)
    }

    /// If a folder's stand-in is at this place in the copy, it gives way to a folder of stand-ins.
    fn open_up(&self, at: &Path) -> io::Result<()> {
        let folder = || Version::at(&self.origin(at)?, 0).ok()?.filter(|it| it.state.is_folder() && !self.is_whole());
        if folder().is_none() {
            return Ok(());
        }
        let mut ledger = Ledger::lock(&self.home)?;
        // Another may have been first.
        let Some(folder) = folder() else { return Ok(()) };
        let (work, mut met) = (self.empty_workplace()?, Vec::new());
        for entry in fs::read_dir(&folder.path)? {
            let entry = entry?;
            let counts = |it: &Version| it.state.kind != Kind::Special && it.path != self.about.private.0;
            let Some(original) = Version::at(&entry.path(), 0)?.filter(counts) else { continue };
            let name = work.join(entry.file_name());
            let copy = match &original.state.kind {
                Kind::Link(target) => system::link(target, &name).and_then(|()| Version::at(&name, 0))?,
                _ => system::link(&self.stand_in_for(&original.path), &name).map(|()| None)?,
            };
            met.push(Met { original, copy: copy.map(|it| it.state) });
        }
        system::set_mode_at(&work, folder.state.mode | 0o700)?;
        met.push(Met { original: folder, copy: Version::at(&work, 0)?.map(|it| it.state) });
        ledger.add(&met)?;
        system::replace_link(&work, at)
    }

    /// For whoever holds the ledger.
    fn empty_workplace(&self) -> io::Result<PathBuf> {
        let work = self.home.join("work");
        remove(&work);
        fs::create_dir(&work).map(|()| work)
    }

    fn stand_in_for(&self, original: &Path) -> PathBuf {
        OsString::from_iter([self.about.mark.as_ref(), original.as_os_str()]).into()
    }

    /// Of the stand-in at this place in the copy.
    fn origin(&self, at: &Path) -> Option<PathBuf> {
        self.named_by(&at.read_link().ok()?)
    }

    fn named_by(&self, target: &Path) -> Option<PathBuf> {
        let rest = target.as_os_str().as_encoded_bytes().strip_prefix(self.about.mark.as_bytes())?;
        Some(system::path_from_bytes(rest.to_vec()))
    }
}

/// As much of it as can be. A command may have closed folders behind it.
fn remove(path: &Path) {
    if !path.symlink_metadata().is_ok_and(|it| it.is_dir()) {
        let _ = fs::remove_file(path);
    } else if fs::remove_dir_all(path).is_err() {
        let _ = system::set_mode_at(path, 0o700);
        fs::read_dir(path).into_iter().flatten().flatten().for_each(|entry| remove(&entry.path()));
        let _ = fs::remove_dir(path);
    }
}
