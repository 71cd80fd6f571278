//! Everything that touches a user's files: the path boundary, reading, changing, and saving what a change replaces.
//!
//! A tool's I/O goes through a [`Place`], which only [`Roots`] can make and which holds a directory handle, so a link
//! swapped in after the check cannot lead out of the folder. All of it blocks. Nothing here knows of conversations.

pub mod browse;
mod change;
mod diff;
mod edit;
mod error;
mod history;
pub mod identifiers;
mod names;
mod own;
mod patterns;
pub mod picture;
mod place;
mod rehearsal;
mod roots;
mod select;
mod shelves;
mod sieve;
mod system;
pub mod text;
mod transfer;
mod walk;

pub use change::{Batch, Operation, is_hook};
pub use diff::diff;
pub use edit::edit;
pub use error::{Error, Result};
pub use history::{
    Cause, Change, Hash, History, Kind, Net, Plan, Protection, Recorded, State, Step, Survey, Threat, Version, Watch,
    net, repository,
};
pub use names::Names;
pub use own::replace_file;
pub use patterns::{HOOKS, Patterns, USUAL_SECRETS};
pub use place::Place;
pub use rehearsal::{Rehearsal, Remainder};
pub use roots::{Bounds, Roots};
pub use select::{Pattern, Selection, select, to_delete};
pub use shelves::{Shelf, Shelves};
pub use sieve::{Sieve, Sifted};
pub use system::{path_from_bytes, real, slashed};
pub use transfer::{Conflict, Transfer, Transfers, plan_transfers};
pub use walk::{Entry, Walk};

/// Asks long work to end early.
pub type Stop = tokio_util::sync::CancellationToken;

/// The most rows that one call may change.
pub const BATCH_LIMIT: usize = 10_000;

/// Whether it is a file with other names, which writing into it would change too.
pub fn is_hard_linked(path: &std::path::Path) -> bool {
    let metadata = path.metadata().map(cap_std::fs::Metadata::from_just_metadata);
    metadata.is_ok_and(|metadata| metadata.is_file() && system::has_other_names(&metadata))
}

pub fn hash(content: &[u8]) -> String {
    blake3::hash(content).to_hex().to_string()
}
