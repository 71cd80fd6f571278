//! The real engine, database, disk and HTTP client against a scripted model.

#![allow(clippy::unwrap_used)]

mod approvals;
mod briefing;
mod desk;
mod plans;
mod tools;
mod turns;
mod workspaces;
