//! The real binary, run as a person or a script would run it.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod access;
mod command_line;
mod computer;
mod disks;
mod serving;
