//! Skills: folders with a `SKILL.md`.

mod bundle;
mod check;
mod discover;
mod fetch;
mod forge;
mod hub;
mod library;
mod manifest;
mod review;

pub use bundle::Bundle;
pub use discover::{Discovery, Found, discover};
pub use fetch::{fetch, is_remote};
pub use hub::{CLAWHUB, search_hub};
pub use library::{Library, Shelved};
pub use manifest::{MANIFEST, Manifest};
pub use review::{read_review, review_request, reviewer_instructions};
