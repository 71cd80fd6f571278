//! Every call across all tasks, with who decided it.

use serde::{Deserialize, Serialize};

use crate::{ConversationId, Decider, Outcome, Seq, Subject, Time, WorkspaceId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AuditEntry {
    pub at: Time,
    pub workspace: String,
    pub conversation: ConversationId,
    pub task: String,
    pub seq: Seq,
    pub tool: String,
    pub subject: Subject,
    pub outcome: Outcome,
    /// Nobody, for a call that never came before the gate.
    pub by: Option<Decider>,
}

/// What is left empty matches everything.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AuditFilter {
    /// Part of a path, a command or a tool's name.
    pub text: String,
    pub workspace: Option<WorkspaceId>,
    pub outcome: Option<Outcome>,
    /// The `kind` of a [`Decider`].
    pub decider: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AuditFormat {
    JsonLines,
    Csv,
}
