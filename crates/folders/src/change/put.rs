//! Making files. Each is finished under a temporary name and then renamed, so nobody sees half of one.

use std::{fs, io::Write};

use cap_std::fs::Metadata;

use super::expect_unchanged;
use crate::{
    Entry, Error, Place, Result, Stop, Walk,
    error::invalid,
    history::reflink,
    system::{self, OpenOptions},
};

/// Replaces the file that was saved as `old`, or else creates one.
pub fn write(place: &Place, content: &[u8], old: Option<&Entry>) -> Result<()> {
    through_temporary(place, |temporary| {
        let mut file = create(temporary, old.map(|old| &old.metadata)).map_err(Error::io(place))?;
        if let Some(old) = old {
            system::keep_owner(&file, &old.metadata);
            system::set_attributes(&file, &system::attributes(&place.open()?.0));
        }
        file.write_all(content).and_then(|()| file.sync_all()).map_err(Error::io(place))?;
        let renamed = match old {
            Some(old) => {
                expect_unchanged(old)?;
                place.dir().rename(temporary.path(), place.dir(), place.path())
            }
            None => system::rename_new(temporary, place),
        };
        renamed.map_err(Error::io(place))
    })
}

/// Copies a file or a whole folder, with permissions and file times. Links inside stay links.
pub fn copy(from: &Place, to: &Place, stop: &Stop) -> Result<()> {
    through_temporary(to, |temporary| {
        let mut folders = Vec::new();
        for entry in Walk::including(from, stop) {
            let entry = entry?;
            let copy = if entry.depth() == 0 { temporary.clone() } else { temporary.child(&entry.below) };
            if entry.metadata.is_dir() {
                copy.dir().create_dir(copy.path()).map_err(Error::io(to))?;
                folders.push((copy, entry.metadata));
            } else if entry.metadata.is_symlink() {
                system::make_link(&entry.place.link_target()?, &copy).map_err(Error::io(to))?;
            } else {
                copy_file(&entry, &copy, to, stop)?;
            }
        }
        // Last, since a folder's own permissions may forbid filling it.
        for (folder, like) in folders.iter().rev() {
            system::sync_folder(folder.dir(), folder.path()).map_err(Error::io(to))?;
            keep_permissions(folder, like);
        }
        system::rename_new(temporary, to).map_err(Error::io(to))
    })
}

pub fn make_parents(place: &Place) -> Result<()> {
    let parent = place.parent();
    if parent.is_top() { Ok(()) } else { parent.dir().create_dir_all(parent.path()).map_err(Error::io(&parent)) }
}

fn copy_file(entry: &Entry, copy: &Place, shown_as: &Place, stop: &Stop) -> Result<()> {
    let mut file = create(copy, Some(&entry.metadata)).map_err(Error::io(shown_as))?;
    let (original, size) = entry.place.open()?;
    system::set_attributes(&file, &system::attributes(&original));
    if !reflink(&original, size, &file) {
        entry.place.stream_to(&mut file, shown_as, stop)?;
    }
    if file.metadata().map_err(Error::io(shown_as))?.len() != entry.metadata.len() {
        invalid!("{} could not be copied whole. It may be changing, or not yet downloaded.", entry.place);
    }
    let dated = entry.metadata.modified().and_then(|time| file.set_modified(time.into_std()));
    dated.and_then(|()| file.sync_all()).map_err(Error::io(shown_as))
}

pub fn create_private(place: &Place) -> std::io::Result<fs::File> {
    let mut options = OpenOptions::new();
    system::create_with_mode(options.write(true).create_new(true), None);
    Ok(place.dir().open_with(place.path(), &options)?.into_std())
}

fn create(place: &Place, like: Option<&Metadata>) -> std::io::Result<fs::File> {
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    if like.is_some() {
        system::create_with_mode(&mut options, like);
    }
    let file = place.dir().open_with(place.path(), &options)?;
    like.inspect(|like| keep_permissions(place, like));
    Ok(file.into_std())
}

/// Memory cards and some shares have no permissions, and refuse to set them.
fn keep_permissions(place: &Place, like: &Metadata) {
    let _ = place.dir().set_permissions(place.path(), like.permissions());
}

fn through_temporary(place: &Place, work: impl FnOnce(&Place) -> Result<()>) -> Result<()> {
    make_parents(place)?;
    let temporary = place.temporary_sibling();

    work(&temporary).inspect_err(|_| {
        // The first error is the one to report, and there may be nothing to remove.
        let _ =
            temporary.dir().remove_file(temporary.path()).or_else(|_| temporary.dir().remove_dir_all(temporary.path()));
    })
}
