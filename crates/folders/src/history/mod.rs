//! What happened to files, with enough of their earlier states to take it back.
//!
//! Whatever changes files is watched in the same way. A [`Watch`] notes how things are and saves what could be lost.
//! Afterwards, or after a crash, [`History::settle`] reads the disk and gives the [`Change`]s. Those of many calls add
//! up to [`Net`] changes, from which a [`Plan`] works out how to get back.

mod compare;
mod incoming;
mod index;
mod net;
mod objects;
mod protect;
mod revert;
mod scan;
mod state;
mod watch;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

pub(crate) use incoming::SMALL;
pub use index::Survey;
pub use net::{Net, Recorded, net, repository};
pub(crate) use objects::reflink;
pub use protect::{Cause, Protection, Threat};
pub use revert::{Plan, Step};
pub(crate) use scan::{Depth, MARKERS};
pub(crate) use state::Raw;
pub use state::{Change, Hash, Kind, State, Version};
pub use watch::Watch;

use crate::Error;

/// Cheap to clone. Several processes may use one at a time, but only one may write a given folder's index, and none
/// may save while another collects.
#[derive(Clone)]
pub struct History {
    /// Deskhand's data folder, which is never looked into.
    private: Arc<Path>,
    indexes: Arc<Mutex<HashMap<PathBuf, index::Cached>>>,
}

impl History {
    pub fn new(data_folder: &Path) -> History {
        History { private: data_folder.into(), indexes: Arc::default() }
    }

    fn folder(&self, name: &str) -> PathBuf {
        self.private.join("history").join(name)
    }

    fn error(&self) -> impl FnOnce(std::io::Error) -> Error {
        move |source| Error::io(self.private.join("history").display())(source)
    }
}
