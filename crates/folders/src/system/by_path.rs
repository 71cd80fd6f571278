//! The methods of `cap_std::fs::Dir` that are used here, for Windows, by joining paths.
//!
//! That library asks a handle for its path there, and mangles the answer on a network share. So on Windows a link that is
//! swapped in just after a path was checked is followed. Whatever could do that has no sandbox to leave.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

use cap_std::fs::{File, FileType, Metadata, Permissions};

pub struct Dir(PathBuf);

pub struct DirEntry(fs::DirEntry);

impl Dir {
    pub fn at(path: &Path) -> io::Result<Dir> {
        if path.metadata()?.is_dir() { Ok(Dir(path.to_owned())) } else { Err(io::ErrorKind::NotADirectory.into()) }
    }

    /// Another system may have left a name that would lead to a different file here.
    pub fn join(&self, path: impl AsRef<Path>) -> io::Result<PathBuf> {
        let whole: PathBuf = self.0.join(path).components().collect();
        super::flaw(&whole).map_or(Ok(whole), |flaw| Err(io::Error::other(flaw)))
    }

    pub fn open_dir(&self, path: &Path) -> io::Result<Dir> {
        Dir::at(&self.join(path)?)
    }

    pub fn open(&self, path: impl AsRef<Path>) -> io::Result<File> {
        fs::File::open(self.join(path)?).map(File::from_std)
    }

    pub fn open_with(&self, path: &Path, options: &fs::OpenOptions) -> io::Result<File> {
        options.open(self.join(path)?).map(File::from_std)
    }

    pub fn symlink_metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.join(path)?.symlink_metadata().map(Metadata::from_just_metadata)
    }

    pub fn read_link_contents(&self, path: &Path) -> io::Result<PathBuf> {
        self.join(path)?.read_link()
    }

    pub fn read_dir(&self, path: &Path) -> io::Result<impl Iterator<Item = io::Result<DirEntry>>> {
        Ok(self.join(path)?.read_dir()?.map(|entry| entry.map(DirEntry)))
    }

    pub fn create_dir(&self, path: &Path) -> io::Result<()> {
        fs::create_dir(self.join(path)?)
    }

    pub fn create_dir_all(&self, path: &Path) -> io::Result<()> {
        // A folder that has gone must not come back empty.
        self.0.metadata().and_then(|_| fs::create_dir_all(self.join(path)?))
    }

    pub fn rename(&self, from: &Path, other: &Dir, to: &Path) -> io::Result<()> {
        fs::rename(self.join(from)?, other.join(to)?)
    }

    pub fn remove_file(&self, path: &Path) -> io::Result<()> {
        let path = self.join(path)?;
        // A link to a folder counts as a folder here.
        let is_folder_link = std::os::windows::fs::FileTypeExt::is_symlink_dir(&path.symlink_metadata()?.file_type());
        if is_folder_link { fs::remove_dir(path) } else { fs::remove_file(path) }
    }

    pub fn remove_dir(&self, path: &Path) -> io::Result<()> {
        // Explorer marks a folder that has an icon of its own as read-only, which would keep it from going.
        let mut permissions = self.symlink_metadata(path)?.permissions();
        if permissions.readonly() {
            permissions.set_readonly(false);
            self.set_permissions(path, permissions)?;
        }
        fs::remove_dir(self.join(path)?)
    }

    pub fn remove_dir_all(&self, path: &Path) -> io::Result<()> {
        fs::remove_dir_all(self.join(path)?)
    }

    pub fn set_permissions(&self, path: &Path, wanted: Permissions) -> io::Result<()> {
        let path = self.join(path)?;
        let mut permissions = path.metadata()?.permissions();
        permissions.set_readonly(wanted.readonly());
        fs::set_permissions(path, permissions)
    }
}

impl DirEntry {
    pub fn file_name(&self) -> OsString {
        self.0.file_name()
    }

    pub fn file_type(&self) -> io::Result<FileType> {
        Ok(Metadata::from_just_metadata(self.0.metadata()?).file_type())
    }
}
