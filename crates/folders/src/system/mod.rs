//! What is particular to an operating system.

#[cfg(windows)]
mod by_path;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod particular;

use std::{io, path::Path};

pub use particular::*;

use crate::Place;

pub struct Particulars {
    pub mode: u32,
    pub owner: Option<(u32, u32)>,
    pub identity: u64,
    /// When anything about the file last changed, in nanoseconds since 1970.
    pub changed: i64,
}

/// With `/` between its parts on every system, as globs, rules and the model have it.
pub fn slashed(path: impl AsRef<Path>) -> String {
    path.as_ref().to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Whether this real path finds a file only because the disk ignores case.
pub fn is_misspelled(path: &Path) -> bool {
    let differs = |real: &Path| {
        let [own, true_one] = [path, real].map(Path::to_string_lossy);
        own != true_one && own.to_lowercase() == true_one.to_lowercase()
    };
    // Linux does not tell the true spelling.
    !cfg!(target_os = "linux") && !path.is_symlink() && real(path).is_ok_and(|real| differs(&real))
}

/// Makes these files and folders last through a power cut.
pub fn sync_files(paths: &[&Path]) -> io::Result<()> {
    // Past a few dozen, one sync of each disk is far quicker than one of each file.
    #[cfg(target_os = "linux")]
    if paths.len() > 32 {
        use std::os::unix::fs::MetadataExt;
        let folders: std::collections::HashSet<&Path> = paths.iter().filter_map(|path| path.parent()).collect();
        let disks: std::collections::HashMap<u64, &Path> =
            folders.into_iter().filter_map(|folder| Some((folder.metadata().ok()?.dev(), folder))).collect();
        return disks.values().try_for_each(|folder| Ok(rustix::fs::syncfs(std::fs::File::open(folder)?)?));
    }
    paths.iter().try_for_each(|path| match sync_path(path) {
        // A file that its owner may not read cannot be opened to be synced.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
        result => result,
    })
}

fn look_then_rename(from: &Place, to: &Place) -> io::Result<()> {
    match to.dir().symlink_metadata(to.path()) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => from.dir().rename(from.path(), to.dir(), to.path()),
        found => found.and(Err(io::ErrorKind::AlreadyExists.into())),
    }
}
