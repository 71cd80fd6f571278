//! What a shell command may reach when it runs, and the sandbox that holds it to that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Class, ConversationId, Reason, Seq, Time, t, text::visible};

/// What a card shows of a command besides its text. It is stored in the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub class: Class,
    pub reasons: Vec<Reason>,
    /// What rules are matched against.
    pub parts: Vec<CommandPart>,
    pub reach: Reach,
    /// Each existing file that it names, with a stamp that differs once the file does.
    pub inputs: BTreeMap<String, String>,
    /// How many files are too large to copy, and could not be brought back if it wrote over them.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub held: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CommandPart {
    pub words: Vec<String>,
    /// False if something is known only when it runs.
    pub exact: bool,
    pub class: Class,
}

/// How far the sandbox is opened for one command.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reach {
    pub tier: Tier,
    pub read_only: bool,
    pub network: bool,
    /// Toolchains in the home folder may be changed.
    pub installs: bool,
    /// Paths outside the connected folders.
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    /// Sensitive files that it can see.
    pub secrets: Vec<String>,
    /// Files that other programs run, which it may change.
    pub hooks: Vec<String>,
}

impl Reach {
    pub fn has_network(&self) -> bool {
        self.network || self.tier == Tier::None
    }

    /// The first says what holds the command, and the others how it is widened.
    pub fn words(&self) -> Vec<String> {
        if self.tier == Tier::None {
            return vec![t!("reach-unconfined")];
        }
        let list = |paths: &[String]| visible(&paths.join(", "));
        [
            (true, if self.read_only { t!("reach-read-only") } else { t!("reach-folders") }),
            (true, if self.network { t!("reach-network") } else { t!("reach-no-network") }),
            (self.installs, t!("reach-installs")),
            (!self.reads.is_empty(), t!("reach-reads", paths = list(&self.reads))),
            (!self.writes.is_empty(), t!("reach-writes", paths = list(&self.writes))),
            (!self.secrets.is_empty(), t!("reach-secrets", paths = list(&self.secrets))),
            (!self.hooks.is_empty(), t!("reach-writes", paths = list(&self.hooks))),
        ]
        .into_iter()
        .filter_map(|(applies, words)| applies.then_some(words))
        .collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Bubblewrap,
    Seatbelt,
    /// It cannot hide or lock a file inside a folder that it allows.
    Landlock,
    #[default]
    None,
}

/// The best sandbox that worked when it was tried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sandbox {
    pub tier: Tier,
    /// Why the best one for this system did not.
    pub shortfall: Option<Shortfall>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shortfall {
    NoBubblewrap,
    /// With what it printed.
    BubblewrapForbidden(String),
    SeatbeltFailed(String),
    NoneForThisSystem,
    NoBash,
    NoPowerShell,
}

impl Sandbox {
    pub fn name(&self) -> String {
        match self.tier {
            Tier::Bubblewrap | Tier::Seatbelt => t!("sandbox-full"),
            Tier::Landlock => t!("sandbox-reduced"),
            Tier::None => t!("sandbox-none"),
        }
    }

    pub fn about(&self) -> String {
        match self.tier {
            Tier::Bubblewrap => t!("sandbox-full-about", name = "bubblewrap"),
            Tier::Seatbelt => t!("sandbox-full-about", name = "Seatbelt"),
            Tier::Landlock => t!("sandbox-reduced-about"),
            Tier::None => t!("sandbox-none-about"),
        }
    }

    /// How to get a better one.
    pub fn advice(&self) -> Option<String> {
        Some(match self.shortfall.as_ref()? {
            Shortfall::NoBubblewrap => t!("sandbox-install"),
            Shortfall::BubblewrapForbidden(said) => t!("sandbox-forbidden", said = said.as_str()),
            Shortfall::SeatbeltFailed(said) => t!("sandbox-seatbelt-failed", said = said.as_str()),
            Shortfall::NoneForThisSystem => t!("sandbox-use-wsl"),
            Shortfall::NoBash => t!("sandbox-no-shell", name = "bash"),
            Shortfall::NoPowerShell => t!("sandbox-no-shell", name = "PowerShell"),
        })
    }
}

/// A command that goes on in the background.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub conversation: ConversationId,
    /// The event that started it.
    pub id: Seq,
    pub command: String,
    pub started: Time,
    pub state: JobState,
    pub has_network: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobState {
    Running,
    Exited(i32),
    Stopped,
}
