//! Other devices: what each may do, and how they reach this computer.

use serde::{Deserialize, Serialize};

use crate::{Action, Answer, Card, Class, Effect, Problem, Time, WorkspaceId, t};

/// A browser that holds a token.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Device {
    pub id: i64,
    pub name: String,
    /// It is on this computer, and no limit applies to it.
    pub is_host: bool,
    pub grant: Grant,
    pub seen: Time,
    /// Until the host has confirmed it, the digits that both screens show.
    pub check: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grant {
    pub trust: Trust,
    /// Nothing stands for all, those connected later too.
    pub workspaces: Option<Vec<WorkspaceId>>,
}

/// A device's level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trust {
    ReadOnly,
    #[default]
    Safe,
    All,
}

impl Device {
    pub fn sees(&self, workspace: WorkspaceId) -> bool {
        self.grant.workspaces.as_ref().is_none_or(|all| all.contains(&workspace))
    }

    pub fn folder_words(&self, all: &[crate::Workspace]) -> String {
        let names: Vec<String> = all.iter().filter(|workspace| self.sees(workspace.id)).map(|it| it.title()).collect();
        match &self.grant.workspaces {
            None => t!("device-all-folders"),
            Some(_) if names.is_empty() => t!("device-no-folders"),
            Some(_) => names.join(", "),
        }
    }

    /// Whether it may look at any folder of this computer.
    pub fn may_browse(&self) -> bool {
        self.grant == Grant { trust: Trust::All, workspaces: None }
    }
}

impl Trust {
    pub const ALL: [Trust; 3] = [Trust::All, Trust::Safe, Trust::ReadOnly];

    /// Whether a device of this level may start or approve it.
    pub fn covers(self, effect: &Effect) -> bool {
        let is_safe = effect.run.as_ref().is_none_or(|run| run.class == Class::Safe && !run.reach.has_network());
        match self {
            Trust::All => true,
            Trust::Safe => effect.cautions.is_empty() && effect.can_be_undone() && is_safe,
            Trust::ReadOnly => effect.cautions.is_empty() && effect.action == Action::Read,
        }
    }

    pub fn may_answer(self, card: &Card, answer: &Answer) -> bool {
        match (card.asked(), answer) {
            (Card::Approval { rows }, Answer::Allow { rows: ticked }) => {
                ticked.iter().filter_map(|&at| rows.get(at as usize)).all(|row| self.covers(&row.effect))
            }
            (_, Answer::Fill { .. } | Answer::AllowForTurn) => self == Trust::All,
            (_, Answer::Confirm { .. } | Answer::Apply { .. } | Answer::Discard) => self >= Trust::Safe,
            _ => true,
        }
    }

    /// Its name and what it allows.
    pub fn words(self) -> (String, String) {
        match self {
            Trust::All => (t!("trust-all"), t!("trust-all-about")),
            Trust::Safe => (t!("trust-safe"), t!("trust-safe-about")),
            Trust::ReadOnly => (t!("trust-read-only"), t!("trust-read-only-about")),
        }
    }
}

/// How other devices get in. It is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Network {
    pub enabled: bool,
    /// Its name, which outlasts a change of address.
    pub interface: String,
    pub port: u16,
    pub security: Security,
}

impl Default for Network {
    fn default() -> Network {
        Network { enabled: false, interface: String::new(), port: 7342, security: Security::Authority }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Security {
    /// HTTPS from Deskhand's own certificate authority.
    Authority,
    /// HTTPS at `address`, from the user's PEM files.
    Own {
        address: String,
        certificate: String,
        key: String,
    },
    /// Plain HTTP on loopback, for a proxy that answers at `address`.
    Proxy {
        address: String,
    },
    Plain,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NetworkState {
    pub settings: Network,
    /// Where devices can reach it now, the one that will last first.
    pub addresses: Vec<String>,
    /// Where it listens.
    pub socket: String,
    /// The address of the page on trusting the authority, and the SHA-256 of that one's certificate.
    pub guide: Option<(String, String)>,
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interface {
    pub name: String,
    pub address: String,
}

/// A code that lets one device ask to be paired.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: String,
    pub expires: Time,
}

/// What a device has while it waits for the host.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub token: String,
    pub check: String,
}

/// As a browser's `PushSubscription` gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
}

/// What a notification says of a task.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    NeedsYou,
    Finished,
    Failed,
}

impl News {
    pub fn words(self) -> String {
        match self {
            News::NeedsYou => t!("news-needs-you"),
            News::Finished => t!("news-finished"),
            News::Failed => t!("news-failed"),
        }
    }
}

/// Finds the news between one list of tasks and the next.
#[derive(Default)]
pub struct NewsDesk(Option<std::collections::HashMap<crate::ConversationId, (Time, Option<News>)>>);

impl NewsDesk {
    /// The first list has none. Later ones need hold only the tasks that have changed.
    pub fn read<'a>(&mut self, tasks: &'a [crate::Conversation]) -> Vec<(&'a crate::Conversation, News)> {
        let (is_first, known) = (self.0.is_none(), self.0.get_or_insert_default());
        let is_new = |task: &&crate::Conversation| {
            known.insert(task.id, (task.updated, task.news)) != Some((task.updated, task.news)) && !is_first
        };
        tasks.iter().filter(is_new).filter_map(|task| Some((task, task.news?))).collect()
    }
}
