//! Shell commands: what they would do, and running them within limits.

pub mod classify;
