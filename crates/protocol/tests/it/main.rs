#![allow(clippy::unwrap_used)]

mod catalogue;
mod stored;
mod transcript;
mod words;
