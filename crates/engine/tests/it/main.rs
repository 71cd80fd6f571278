//! The real engine, database, disk and HTTP client against a scripted model.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod approvals;
mod briefing;
mod commands;
mod connectors;
mod desk;
mod plans;
mod round_trips;
mod rules;
mod skill_sources;
mod skills;
mod space;
mod tools;
mod turns;
mod undo;
mod workspaces;

/// This program is its own supervisor, as the product is, and the test harness owns `main`.
#[allow(unsafe_code)]
#[ctor::ctor]
fn supervise() {
    engine::supervise_if_asked();
}
