//! Workspaces and their conversations, as lists show them.

use serde::{Deserialize, Serialize};

use crate::{HistoryNews, Job, ModelChoice, Preferences, Queued, Time};

macro_rules! id {
    ($name:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id!(WorkspaceId);
id!(ConversationId);

impl WorkspaceId {
    /// The pinned workspace, which the first migration creates.
    pub const CHAT: WorkspaceId = WorkspaceId(1);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Workspace {
    pub id: WorkspaceId,
    pub kind: WorkspaceKind,
    pub name: String,
    /// Absolute paths. Relative ones start in the first.
    pub folders: Vec<String>,
    /// The mode in which a new task starts.
    pub mode: Mode,
    pub archived: bool,
    /// Whether its new tasks have Remote Control on.
    pub remote: bool,
    #[serde(default)]
    pub staff: crate::Staff,
}

impl Workspace {
    pub fn title(&self) -> String {
        match self.kind {
            WorkspaceKind::Chat => crate::t!("chat"),
            WorkspaceKind::Folder | WorkspaceKind::Scheduled => self.name.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkspaceKind {
    Folder,
    Chat,
    Scheduled,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum WorkspaceEdit {
    Rename(String),
    Archive(bool),
    AddFolder(String),
    RemoveFolder(String),
    Repoint { from: String, to: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conversation {
    pub id: ConversationId,
    pub workspace: WorkspaceId,
    pub title: String,
    pub mode: Mode,
    pub model: ModelChoice,
    pub status: Status,
    pub unread: bool,
    pub updated: Time,
    pub pinned: bool,
    pub shelf: Shelf,
    /// Remote Control: whether other devices may send to it and answer it.
    pub remote: bool,
    /// Of its latest change of status.
    pub news: Option<crate::News>,
    pub goal: Option<crate::Goal>,
    /// Only a sub-agent's has one.
    pub delegation: Option<crate::Delegation>,
    /// The agent that was chosen for it. Without one it has its workspace's.
    pub agent: Option<String>,
    /// Whether it is given memory, and adds to it.
    pub remembers: bool,
    /// Whether it works on a private copy of its folders.
    pub rehearses: bool,
    /// The branch of its own worktree, if it works in one.
    pub worktree: Option<String>,
    /// If it runs somewhere else.
    pub away: Option<crate::Away>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Active,
    Archived,
    /// It can be restored for [`DAYS_IN_TRASH`], and is then erased.
    Deleted,
}

pub const DAYS_IN_TRASH: i64 = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TaskEdit {
    Rename(String),
    Pin(bool),
    Remember(bool),
    Rehearse(bool),
    Agent(Option<String>),
    Shelve(Shelf),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Idle,
    Working,
    Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Ask,
    AcceptEdits,
    Plan,
    Auto,
    Bypass,
}

impl Mode {
    pub const ALL: [Mode; 5] = [Mode::Ask, Mode::AcceptEdits, Mode::Plan, Mode::Auto, Mode::Bypass];

    /// What Shift+Tab goes to. It never leads into Bypass.
    pub fn next(self) -> Mode {
        match self {
            Mode::Ask => Mode::AcceptEdits,
            Mode::AcceptEdits => Mode::Plan,
            Mode::Plan => Mode::Auto,
            Mode::Auto | Mode::Bypass => Mode::Ask,
        }
    }

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Mode::Ask => "ask",
            Mode::AcceptEdits => "accept-edits",
            Mode::Plan => "plan",
            Mode::Auto => "auto",
            Mode::Bypass => "bypass",
        }
    }
}

/// All that the frame of the app shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub workspaces: Vec<Workspace>,
    /// The most recently active first.
    pub conversations: Vec<Conversation>,
    /// Their sub-agents.
    pub subagents: Vec<Conversation>,
    pub schedules: Vec<crate::ScheduleState>,
    /// The model for new tasks. There is none until the first run has been completed.
    pub model: Option<ModelChoice>,
    /// The background commands of this process.
    pub jobs: Vec<Job>,
    /// The task that is in control of the desktop.
    pub controlling: Option<ConversationId>,
    /// The tasks elsewhere that cannot be reached just now.
    pub unlinked: Vec<(ConversationId, crate::Problem)>,
    pub history: HistoryNews,
    /// Rises whenever a Skill or a connector may have changed.
    pub extensions: u32,
    /// In the order in which they will be sent.
    pub queue: Vec<Queued>,
    pub preferences: Preferences,
    /// Of what the server words itself.
    #[serde(default)]
    pub language: crate::Language,
    /// A version that the release feed offers. Only the host can install it.
    #[serde(default)]
    pub newer: Option<String>,
    /// It is ready to be installed, and waits for tasks that are working.
    #[serde(default)]
    pub holds_update: bool,
    /// The device that it is for.
    pub me: crate::Device,
    /// Those that are paired or wait to be, and how they get in. Only the host is told.
    pub devices: Vec<crate::Device>,
    pub network: crate::NetworkState,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum ExportScope {
    Workspace(WorkspaceId),
    Conversation(ConversationId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExportFormat {
    Json,
    Markdown,
}

/// How a connected folder stands right now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FolderState {
    pub path: String,
    pub problem: Option<crate::Problem>,
    /// What lies directly in it.
    pub files: u32,
    pub folders: u32,
}

/// One screen of the folder browser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub here: NamedFolder,
    pub parent: Option<String>,
    pub folders: Vec<NamedFolder>,
    pub files: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedFolder {
    pub name: String,
    pub path: String,
}

/// A folder on which the folder browser opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shortcut {
    pub kind: ShortcutKind,
    pub folder: NamedFolder,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ShortcutKind {
    Desktop,
    Documents,
    Downloads,
    Pictures,
    Cloud,
    Home,
    Drive,
}
