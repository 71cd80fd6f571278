//! MCP servers, on rmcp.

mod call;
mod connect;
mod definition;
mod dialects;
mod form;
mod instance;
mod offerings;
mod settings;
mod sign_in;
mod streams;
mod variables;

pub use call::{Call, News, Question};
pub use definition::Definition;
pub use dialects::{Parsed, parse};
pub use instance::{Instance, START_PATIENCE, Setup, Status, Tool};
pub use offerings::Shelf;
use protocol::{Problem, ProblemKind};
pub use settings::{Entry, Settings, read_text};
pub use sign_in::{Account, SignIn};
pub use variables::{Resolved, Variables};

/// Says what to install, for the programs that most servers are started with.
pub fn missing_program(command: &str) -> Problem {
    let kind = match command {
        "npx" | "npm" | "node" => ProblemKind::NoNode,
        "uvx" | "uv" => ProblemKind::NoUv,
        _ => ProblemKind::NoProgram,
    };
    Problem::new(kind, command)
}
