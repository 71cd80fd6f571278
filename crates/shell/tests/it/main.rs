#![allow(clippy::unwrap_used)]

mod classify;
mod powershell;
