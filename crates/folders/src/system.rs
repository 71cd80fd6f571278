//! What is particular to an operating system.

pub use imp::*;

#[cfg(unix)]
mod imp {
    use std::{io, path::Path};

    use cap_std::fs::{Metadata, MetadataExt, OpenOptions, OpenOptionsExt};
    use rustix::{
        fs::{Access, RenameFlags},
        io::Errno,
    };

    use crate::Place;

    /// Tells one file from another, whatever their names.
    pub fn identity(metadata: &Metadata) -> u64 {
        metadata.ino()
    }

    pub fn has_other_names(metadata: &Metadata) -> bool {
        metadata.nlink() > 1
    }

    pub fn mode(metadata: &Metadata) -> u32 {
        metadata.mode() & 0o7777
    }

    pub fn is_writable(path: &Path) -> bool {
        rustix::fs::access(path, Access::WRITE_OK).is_ok()
    }

    /// Keeps a new file from being more readable than the one it will replace, even for a moment.
    pub fn create_like(options: &mut OpenOptions, like: &Metadata) {
        options.mode(like.mode() & 0o777);
    }

    /// Only some users may give a file away, and for the others it rightly stays their own.
    pub fn keep_owner(file: &std::fs::File, like: &Metadata) {
        let _ = std::os::unix::fs::fchown(file, Some(like.uid()), Some(like.gid()));
    }

    pub fn make_link(target: &Path, at: &Place) -> io::Result<()> {
        at.dir().symlink_contents(target, at.path())
    }

    /// Fails rather than replace anything.
    pub fn rename_new(from: &Place, to: &Place) -> io::Result<()> {
        let parent = |place: &Place| place.dir().open_dir(place.parent().path());
        match rustix::fs::renameat_with(parent(from)?, from.name(), parent(to)?, to.name(), RenameFlags::NOREPLACE) {
            // Some network and FUSE file systems do not know the flag.
            Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) => super::look_then_rename(from, to),
            result => Ok(result?),
        }
    }

    /// Makes a folder's list of names last through a power cut.
    pub fn sync_folder(dir: &cap_std::fs::Dir, path: &Path) -> io::Result<()> {
        match dir.open(path)?.sync_all() {
            Err(error) if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => Ok(()),
            result => result,
        }
    }
}

#[cfg(windows)]
mod imp {
    use std::{io, path::Path};

    use cap_std::fs::{Metadata, MetadataExt, OpenOptions};

    use crate::Place;

    pub fn identity(metadata: &Metadata) -> u64 {
        metadata.creation_time()
    }

    pub fn has_other_names(_: &Metadata) -> bool {
        false
    }

    pub fn mode(metadata: &Metadata) -> u32 {
        if metadata.permissions().readonly() { 0o444 } else { 0o644 }
    }

    /// A folder's read-only mark means nothing here.
    pub fn is_writable(path: &Path) -> bool {
        path.metadata().is_ok_and(|metadata| metadata.is_dir() || !metadata.permissions().readonly())
    }

    pub fn create_like(_: &mut OpenOptions, _: &Metadata) {}

    pub fn keep_owner(_: &std::fs::File, _: &Metadata) {}

    pub fn make_link(target: &Path, at: &Place) -> io::Result<()> {
        at.dir().symlink_file(target, at.path())
    }

    pub fn rename_new(from: &Place, to: &Place) -> io::Result<()> {
        super::look_then_rename(from, to)
    }

    pub fn sync_folder(_: &cap_std::fs::Dir, _: &Path) -> io::Result<()> {
        Ok(())
    }
}

fn look_then_rename(from: &crate::Place, to: &crate::Place) -> std::io::Result<()> {
    if to.metadata().is_ok() {
        return Err(std::io::ErrorKind::AlreadyExists.into());
    }
    from.dir().rename(from.path(), to.dir(), to.path())
}
