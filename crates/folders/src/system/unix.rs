use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    io,
    os::unix::{
        ffi::{OsStrExt, OsStringExt},
        fs::MetadataExt as _,
    },
    path::{Path, PathBuf},
};

pub use cap_std::fs::{Dir, OpenOptions};
use cap_std::fs::{Metadata, MetadataExt, OpenOptionsExt, Permissions, PermissionsExt};
use rustix::{
    fs::{Access, AtFlags, Mode, OFlags, RenameFlags, Timespec, Timestamps, UTIME_OMIT},
    io::Errno,
};
use xattr::FileExt;

use super::Particulars;
use crate::{Kind, Place, State};

/// An absolute path with no link in it, in the form that [`Roots`](crate::Roots) compares.
pub fn real(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    fs::canonicalize(path)
}

/// Why no file can have this path. Here any can.
pub fn flaw(_: &Path) -> Option<String> {
    None
}

/// No path names another computer.
pub fn is_elsewhere(_: &Path) -> bool {
    false
}

pub fn drives() -> Vec<PathBuf> {
    Vec::new()
}

pub fn is_hidden(entry: &fs::DirEntry) -> bool {
    entry.file_name().as_bytes().starts_with(b".")
}

/// Whether another program keeps it from being replaced, moved or deleted. Here none can.
pub fn is_locked(_: &Path) -> bool {
    false
}

/// Tells one file from another, whatever their names.
pub fn identity(metadata: &Metadata) -> u64 {
    metadata.ino()
}

pub fn particulars(_: &Path, metadata: &fs::Metadata) -> Particulars {
    // Linux gives a deleted file's number to the next new one. Elsewhere a file's birth time can be set.
    let born = metadata.created().ok().filter(|_| cfg!(target_os = "linux"));
    let born = born.and_then(|born| born.duration_since(std::time::UNIX_EPOCH).ok()).unwrap_or_default();
    Particulars {
        mode: metadata.mode() & 0o7777,
        owner: Some((metadata.uid(), metadata.gid())),
        identity: metadata.ino() ^ (born.as_nanos() as u64).rotate_left(32),
        changed: metadata.ctime().saturating_mul(1_000_000_000).saturating_add(metadata.ctime_nsec()),
    }
}

#[cfg(target_os = "macos")]
pub fn is_placeholder(metadata: &fs::Metadata) -> bool {
    const SF_DATALESS: u32 = 0x4000_0000;
    std::os::macos::fs::MetadataExt::st_flags(metadata) & SF_DATALESS != 0
}

/// Linux has no mark for one.
#[cfg(not(target_os = "macos"))]
pub fn is_placeholder(_: &fs::Metadata) -> bool {
    false
}

pub fn has_other_names(metadata: &Metadata) -> bool {
    metadata.nlink() > 1
}

pub fn same_disk(a: &Path, b: &Path) -> bool {
    matches!((a.symlink_metadata(), b.symlink_metadata()), (Ok(a), Ok(b)) if a.dev() == b.dev())
}

pub fn is_writable(path: &Path) -> bool {
    rustix::fs::access(path, Access::WRITE_OK).is_ok()
}

pub fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    OsString::from_vec(bytes).into()
}

/// Opens a real path, and fails if any part of it has become a link. A pipe in its place cannot make it wait.
pub fn open_file(path: &Path) -> io::Result<File> {
    open_exactly(path, OFlags::RDONLY | OFlags::NONBLOCK)
}

/// A connected folder, or the top of the disk.
pub fn open_top(path: &Path) -> io::Result<Dir> {
    Dir::open_ambient_dir(path, cap_std::ambient_authority())
}

pub fn open_folder(path: &Path) -> io::Result<Dir> {
    #[cfg(target_os = "linux")]
    let flags = OFlags::PATH;
    #[cfg(not(target_os = "linux"))]
    let flags = OFlags::RDONLY;
    open_exactly(path, flags | OFlags::DIRECTORY).map(Dir::from_std_file)
}

#[cfg(target_os = "linux")]
fn open_exactly(path: &Path, flags: OFlags) -> io::Result<File> {
    use rustix::fs::{CWD, ResolveFlags, openat2};
    Ok(openat2(CWD, path, flags | OFlags::CLOEXEC, Mode::empty(), ResolveFlags::NO_SYMLINKS)?.into())
}

#[cfg(not(target_os = "linux"))]
fn open_exactly(path: &Path, flags: OFlags) -> io::Result<File> {
    const NOFOLLOW_ANY: OFlags = OFlags::from_bits_retain(0x2000_0000);
    Ok(rustix::fs::open(path, flags | OFlags::CLOEXEC | NOFOLLOW_ANY, Mode::empty())?.into())
}

/// Keeps a new file from being more readable than it should be, even for a moment.
pub fn create_with_mode(options: &mut OpenOptions, like: Option<&Metadata>) {
    options.mode(like.map_or(0o600, |like| like.mode() & 0o777));
}

/// Only some users may give a file away, and for the others it rightly stays their own.
pub fn keep_owner(file: &File, like: &Metadata) {
    let _ = std::os::unix::fs::fchown(file, Some(like.uid()), Some(like.gid()));
}

/// Many file systems have none.
pub fn attributes(file: &File) -> Vec<(Vec<u8>, Vec<u8>)> {
    let names = file.list_xattr().into_iter().flatten();
    let mut attributes: Vec<_> =
        names.filter_map(|name| Some((name.as_bytes().to_vec(), file.get_xattr(&name).ok()??))).collect();
    attributes.sort();
    attributes
}

/// Some need privileges, and a file without them is better than none.
pub fn set_attributes(file: &File, wanted: &[(Vec<u8>, Vec<u8>)]) {
    for (name, _) in attributes(file).iter().filter(|attribute| !wanted.contains(attribute)) {
        let _ = file.remove_xattr(OsStr::from_bytes(name));
    }
    for (name, value) in wanted {
        let _ = file.set_xattr(OsStr::from_bytes(name), value);
    }
}

pub fn set_mode(place: &Place, mode: u32) -> io::Result<()> {
    match place.dir().set_permissions(place.path(), Permissions::from_mode(mode)) {
        // Memory cards and some shares have no modes, and refuse to set them.
        Err(error) if matches!(Errno::from_io_error(&error), Some(Errno::PERM | Errno::NOTSUP)) => Ok(()),
        result => result,
    }
}

/// Gives a file, link or folder its owner, mode and time back.
pub fn restore(place: &Place, state: &State) -> io::Result<()> {
    if let Some((user, group)) = state.owner {
        let (user, group) = (rustix::fs::Uid::from_raw(user), rustix::fs::Gid::from_raw(group));
        let give = |user| rustix::fs::chownat(place.dir(), place.path(), user, Some(group), AtFlags::SYMLINK_NOFOLLOW);
        // Only root may give a file away, and others only to a group of theirs.
        let _ = give(Some(user)).or_else(|_| give(None));
    }
    if !matches!(state.kind, Kind::Link(_)) {
        set_mode(place, state.mode)?;
    }
    let (tv_sec, nanoseconds) = (state.modified.div_euclid(1_000_000_000), state.modified.rem_euclid(1_000_000_000));
    let times = Timestamps {
        last_access: Timespec { tv_sec: 0, tv_nsec: UTIME_OMIT },
        last_modification: Timespec { tv_sec, tv_nsec: nanoseconds as _ },
    };
    match rustix::fs::utimensat(place.dir(), place.path(), &times, AtFlags::SYMLINK_NOFOLLOW) {
        // Only its owner may, and anyone who may write to its folder could move it.
        Err(Errno::PERM) => Ok(()),
        result => Ok(result?),
    }
}

pub fn make_link(target: &Path, at: &Place) -> io::Result<()> {
    at.dir().symlink_contents(target, at.path())
}

pub fn link(target: &Path, at: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, at)
}

pub fn set_mode_at(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

/// Puts a folder in a link's place in one step.
pub fn replace_link(folder: &Path, link: &Path) -> io::Result<()> {
    use rustix::fs::CWD;
    rustix::fs::renameat_with(CWD, folder, CWD, link, RenameFlags::EXCHANGE)?;
    fs::remove_file(folder)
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
pub fn sync_folder(dir: &Dir, path: &Path) -> io::Result<()> {
    sync(dir.open(path)?.into_std())
}

pub fn sync_path(path: &Path) -> io::Result<()> {
    sync(File::open(path)?)
}

fn sync(file: File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => Ok(()),
        result => result,
    }
}
