use std::{
    fs::{self, File},
    io,
    os::windows::fs::{MetadataExt as _, OpenOptionsExt as _},
    path::{Component, Path, PathBuf, Prefix},
    time::{Duration, Instant, UNIX_EPOCH},
};

pub use std::fs::OpenOptions;

use cap_std::fs::{Metadata, MetadataExt};

use super::Particulars;
pub use super::by_path::Dir;
use crate::{Place, State};

/// Each is a device in every folder, whatever ending follows.
const RESERVED: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];
/// A network drive that is not connected would take half a minute to say so.
const DRIVE_PATIENCE: Duration = Duration::from_millis(300);

/// Never with the `\\?\` that the system puts before it, or a long path would not start with that of its own folder. The
/// standard library adds that again wherever a path needs it.
pub fn real(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    let real = fs::canonicalize(path)?;
    let mut parts = real.components();
    let start = match parts.next() {
        Some(Component::Prefix(prefix)) => match prefix.kind() {
            Prefix::VerbatimDisk(letter) => format!("{}:", char::from(letter)),
            Prefix::VerbatimUNC(server, share) => format!(r"\\{}\{}", server.display(), share.display()),
            _ => return Ok(real),
        },
        _ => return Ok(real),
    };
    Ok(Path::new(&start).components().chain(parts).collect())
}

/// Windows would not refuse most of these, but quietly use a device, a hidden stream or another file.
pub fn flaw(path: &Path) -> Option<String> {
    let of_name = |name: &str| {
        let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
        let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
        if RESERVED.contains(&&*stem)
            || port.is_some_and(|it| it.chars().count() == 1 && it.chars().all(char::is_numeric))
        {
            Some(format!("Windows keeps the name {stem} for a device"))
        } else if name.ends_with(['.', ' ']) {
            Some("on Windows a name cannot end in a dot or a space".to_owned())
        } else {
            name.chars()
                .find(|c| r#"<>:"|"#.contains(*c) || c.is_control())
                .map(|c| format!("on Windows a name cannot hold {c:?}"))
        }
    };
    path.components().find_map(|part| match part {
        Component::Prefix(prefix)
            if !path.has_root() || !matches!(prefix.kind(), Prefix::Disk(_) | Prefix::UNC(..)) =>
        {
            Some(r"a whole path starts like C:\ on Windows".to_owned())
        }
        Component::Normal(name) => of_name(&name.to_string_lossy()),
        _ => None,
    })
}

pub fn is_elsewhere(path: &Path) -> bool {
    matches!(path.components().next(), Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::UNC(..)))
}

pub fn drives() -> Vec<PathBuf> {
    let ((sender, answers), deadline) = (std::sync::mpsc::channel(), Instant::now() + DRIVE_PATIENCE);
    for (letter, sender) in ('A'..='Z').zip(std::iter::repeat(sender)) {
        let drive = PathBuf::from(format!(r"{letter}:\"));
        std::thread::spawn(move || drive.is_dir().then(|| sender.send(drive)));
    }
    let next = || answers.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    itertools::sorted(std::iter::from_fn(next)).collect()
}

pub fn is_hidden(entry: &fs::DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
        || entry.metadata().is_ok_and(|metadata| winapi_util::file::is_hidden(metadata.file_attributes().into()))
}

pub fn is_locked(path: &Path) -> bool {
    const DELETE: u32 = 0x1_0000;
    const SHARING_VIOLATION: i32 = 32;
    open_entry(path, DELETE).is_err_and(|error| error.raw_os_error() == Some(SHARING_VIOLATION))
}

/// Opens a file, folder or link itself, without reading it or fetching it from the cloud.
fn open_entry(path: &Path, access: u32) -> io::Result<File> {
    const BACKUP_SEMANTICS: u32 = 0x0200_0000;
    const OPEN_REPARSE_POINT: u32 = 0x20_0000;
    const OPEN_NO_RECALL: u32 = 0x10_0000;
    File::options().access_mode(access).custom_flags(BACKUP_SEMANTICS | OPEN_REPARSE_POINT | OPEN_NO_RECALL).open(path)
}

/// It only tells whether the file at one path has been replaced.
pub fn identity(metadata: &Metadata) -> u64 {
    metadata.creation_time()
}

pub fn particulars(path: &Path, metadata: &fs::Metadata) -> Particulars {
    // In steps of 100 ns since 1601.
    let changed = (metadata.last_write_time() as i64 - 116_444_736_000_000_000).saturating_mul(100);
    let mode = if metadata.permissions().readonly() { 0o555 } else { 0o755 };
    // Files that were unpacked together share their time of creation, so that is only the last resort.
    let number = open_entry(path, 0).and_then(winapi_util::file::information).map(|it| it.file_index());
    Particulars { mode, owner: None, identity: number.unwrap_or(metadata.creation_time()), changed }
}

pub fn is_placeholder(metadata: &fs::Metadata) -> bool {
    const OFFLINE: u32 = 0x1000;
    const RECALL_ON_OPEN: u32 = 0x4_0000;
    const RECALL_ON_DATA_ACCESS: u32 = 0x40_0000;
    metadata.file_attributes() & (OFFLINE | RECALL_ON_OPEN | RECALL_ON_DATA_ACCESS) != 0
}

pub fn has_other_names(_: &Metadata) -> bool {
    false
}

pub fn same_disk(a: &Path, b: &Path) -> bool {
    a.components().next() == b.components().next()
}

/// A folder's read-only mark means nothing here.
pub fn is_writable(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_dir() || !metadata.permissions().readonly())
}

pub fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// Another system may have left a name that would lead to a different file here.
pub fn open_file(path: &Path) -> io::Result<File> {
    flaw(path).map_or_else(|| File::open(path), |flaw| Err(io::Error::other(flaw)))
}

pub fn open_folder(path: &Path) -> io::Result<Dir> {
    Dir::at(path)
}

pub use open_folder as open_top;

pub fn create_with_mode(_: &mut OpenOptions, _: Option<&Metadata>) {}

pub fn keep_owner(_: &File, _: &Metadata) {}

pub fn attributes(_: &File) -> Vec<(Vec<u8>, Vec<u8>)> {
    Vec::new()
}

pub fn set_attributes(_: &File, _: &[(Vec<u8>, Vec<u8>)]) {}

pub fn set_mode(place: &Place, mode: u32) -> io::Result<()> {
    let mut permissions = place.dir().symlink_metadata(place.path())?.permissions();
    permissions.set_readonly(mode & 0o200 == 0);
    place.dir().set_permissions(place.path(), permissions)
}

pub fn restore(place: &Place, state: &State) -> io::Result<()> {
    if state.is_file() {
        set_mode(place, 0o755)?;
        let modified = UNIX_EPOCH + Duration::from_nanos(state.modified.max(0) as u64);
        File::options().write(true).open(place.real())?.set_modified(modified)?;
        set_mode(place, state.mode)?;
    }
    Ok(())
}

pub fn make_link(target: &Path, at: &Place) -> io::Result<()> {
    let (at, folder) = (at.dir().join(at.path())?, at.parent().real());
    if folder.join(target).is_dir() { std::os::windows::fs::symlink_dir(target, at) } else { link(target, &at) }
}

pub fn link(target: &Path, at: &Path) -> io::Result<()> {
    std::os::windows::fs::symlink_file(target, at)
}

pub fn set_mode_at(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}

pub fn replace_link(folder: &Path, link: &Path) -> io::Result<()> {
    fs::remove_file(link).and_then(|()| fs::rename(folder, link))
}

pub fn rename_new(from: &Place, to: &Place) -> io::Result<()> {
    super::look_then_rename(from, to)
}

pub fn sync_folder(_: &Dir, _: &Path) -> io::Result<()> {
    Ok(())
}

pub fn sync_path(path: &Path) -> io::Result<()> {
    if path.is_dir() { Ok(()) } else { File::options().write(true).open(path)?.sync_all() }
}
