//! The `deskhand` program: its command line, and the web server behind the app.

pub mod cli;
pub mod web;
