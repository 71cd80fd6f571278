//! Talks to model providers in their three wire formats. Knows nothing of conversations or tools' meaning.

mod catalogue;
mod client;
mod failure;
mod preset;
mod prompt;
mod wire;

pub use client::{Client, Endpoint, Progress};
pub use preset::{Preset, presets};
pub use prompt::Prompt;
use protocol::{RawReply, ToolCall, Usage};

/// A whole reply.
#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    pub text: String,
    pub thinking: String,
    pub calls: Vec<ToolCall>,
    pub usage: Usage,
    pub stop: Stop,
    pub raw: RawReply,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stop {
    #[default]
    Finished,
    OutputLimit,
    /// The model or a filter declined to go on.
    Declined,
}
