//! Git, through the user's own `git`, and GitHub. Nothing here knows of conversations, or decides what is allowed.

mod changing;
mod git;
mod github;
mod reading;

pub use git::{Credential, Repository, linked_branch, shared_folder};
pub use github::GitHub;

pub type Result<T> = std::result::Result<T, protocol::Problem>;
