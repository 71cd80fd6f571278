//! Errors for the model to read: each names the path and, where there is one, the way out.

use std::io::{self, ErrorKind};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{path}: {}", explain(.source))]
    Io { path: String, source: io::Error },
    #[error("{0}")]
    Invalid(String),
    #[error("Stopped by the user.")]
    Stopped,
}

impl Error {
    pub(crate) fn io(path: impl ToString) -> impl FnOnce(io::Error) -> Error {
        move |source| Error::Io { path: path.to_string(), source }
    }

    /// The path, if the disk under it is full.
    pub fn disk_full(&self) -> Option<&str> {
        self.path_if(|kind| matches!(kind, ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
    }

    /// The path, if it may not be changed.
    pub fn read_only(&self) -> Option<&str> {
        self.path_if(|kind| matches!(kind, ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied))
    }

    pub(crate) fn is_about(&self, file: &std::path::Path) -> bool {
        matches!(self, Error::Io { path, .. } if *path == file.display().to_string())
    }

    fn path_if(&self, matches: impl Fn(ErrorKind) -> bool) -> Option<&str> {
        match self {
            Error::Io { path, source } if matches(source.kind()) => Some(path),
            _ => None,
        }
    }
}

fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "no such file or folder. List its folder to see what is there.".into(),
        ErrorKind::AlreadyExists => "it already exists, and was not overwritten.".into(),
        ErrorKind::NotADirectory => "part of this path is a file, not a folder.".into(),
        ErrorKind::InvalidFilename => {
            "the name is too long, or holds a character that this disk does not allow.".into()
        }
        _ => error.to_string(),
    }
}

/// Returns an [`Error::Invalid`] with a formatted message.
macro_rules! invalid {
    ($($message:tt)*) => {
        return Err($crate::Error::Invalid(format!($($message)*)))
    };
}
pub(crate) use invalid;

pub(crate) fn unless_stopped(stop: &crate::Stop) -> Result<()> {
    if stop.is_cancelled() { Err(Error::Stopped) } else { Ok(()) }
}
