//! Which MCP servers are configured and allowed, and keeping exactly those running.

mod consent;
mod lent;
mod manage;
mod offerings;

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex},
    time::Duration,
};

use consent::Consent;
use extensions::mcp::{Call, Entry, Instance, Question, Resolved, START_PATIENCE, Settings, Setup, Tool, Variables};
use protocol::{ConnectorState, ConversationId, Extension, Problem, ProblemKind, Switch, TOOL_JOINT, WorkspaceId};

use crate::{Engine, Result, Within, blocking, locked};

#[derive(Default)]
pub struct Pool {
    /// By [`Configured::key`], so that workspaces share a server unless it is started differently for them.
    running: Mutex<HashMap<String, Arc<Instance>>>,
    /// Calls that wait for the answer to a card.
    parked: Mutex<HashMap<ConversationId, (Call, Question)>>,
    /// Those that an editor has handed to this process.
    lent: Mutex<HashMap<WorkspaceId, Vec<Entry>>>,
}

pub(crate) struct Configured {
    pub entry: Entry,
    resolved: Resolved,
    switch: Switch,
    consent: Option<Consent>,
    /// Why it is not to be started.
    pub hindrance: Option<ConnectorState>,
}

impl Engine {
    /// Runs for ever: starts the user's servers, and follows changes to their files.
    pub async fn watch_connectors(&self) {
        let mut seen = String::new();
        loop {
            // A fault here is one of the database, which whoever uses it next will be told about.
            if let Ok((configured, rejected)) = self.configured(&Within::Everywhere).await {
                let all: Vec<_> =
                    configured.iter().map(|it| (it.key(), &it.entry.file, it.switch, &it.hindrance)).collect();
                if std::mem::replace(&mut seen, format!("{all:?}{rejected:?}")) != seen {
                    self.hub.extensions_changed();
                }
                let _ = (self.stop_unwanted_connectors().await, self.start_connectors(&configured).await);
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    /// The server of this name, once it has started or failed to.
    pub async fn connector(&self, within: &Within, name: &str) -> Result<Arc<Instance>> {
        let instance = self.start_connector(within, name).await?;
        instance.revive();
        instance.settled(START_PATIENCE).await;
        Ok(instance)
    }

    /// The server and tool that `SERVER__TOOL` means.
    pub async fn connector_tool(&self, within: &Within, name: &str) -> Result<(Arc<Instance>, Tool)> {
        let missing = || Problem::new(ProblemKind::NoSuchTool, name);
        let (configured, _) = self.configured(within).await?;
        // Either name may hold the joint itself.
        let splits = configured
            .iter()
            .filter_map(|it| Some((&it.entry.name, name.strip_prefix(&it.entry.name)?.strip_prefix(TOOL_JOINT)?)));
        let (server, tool) = splits.max_by_key(|(server, _)| server.len()).ok_or_else(missing)?;
        let instance = self.connector(within, server).await?;
        let tool = instance.status().ready(server)?.iter().find(|it| it.name == tool).cloned().ok_or_else(missing)?;
        Ok((instance, tool))
    }

    pub(crate) async fn configured(&self, within: &Within) -> Result<(Vec<Configured>, Vec<Problem>)> {
        let ((workspace, folders), settings) = (self.place_of(within).await?, self.mcp_settings());
        let first = folders.first().map_or_else(|| self.data.scratch(), Into::into);
        let (mut entries, rejected) = blocking(move || settings.read(&folders)).await?;
        entries.extend(workspace.and_then(|id| locked(&self.connectors.lent).get(&id).cloned()).unwrap_or_default());
        // An editor's come after the user's own, and before a folder's.
        entries.sort_by_key(|entry| entry.folder.is_some());
        if entries.is_empty() {
            return Ok((Vec::new(), rejected));
        }
        let (choices, variables) = (self.choices(Extension::Connector, workspace).await?, self.mcp_variables());
        let (mut taken, is_offline) = (HashSet::new(), self.preferences().await?.offline);
        let can_cut_network = is_offline && self.shell().await?.can_cut_network();
        let configure = |entry: Entry| {
            let folder = entry.folder.as_deref().unwrap_or(&first);
            let mut resolved = variables.resolve(&entry.definition, folder, entry.folder.is_some());
            resolved.offline = is_offline && !resolved.definition.command.is_empty();
            let switch = choices.switch(&entry.name, !entry.definition.disabled);
            let consent = Consent::needed(&entry, &resolved, folder);
            let mut it = Configured { entry, resolved, switch, consent, hindrance: None };
            it.hindrance = match () {
                // The user's own come first, so a folder cannot take over a name and the rules about it.
                () if !taken.insert(it.entry.name.clone()) => Some(ConnectorState::Shadowed),
                () if !switch.is_on() => Some(ConnectorState::Off),
                () if let Some(Consent { subject, hash }) = &it.consent
                    && choices.accepted_hash(subject) != Some(hash) =>
                {
                    Some(ConnectorState::Unaccepted(hash.clone()))
                }
                () if is_offline && !it.resolved.definition.is_local() => Some(ConnectorState::Offline),
                () if it.resolved.offline && !can_cut_network => Some(ConnectorState::Offline),
                () if !it.resolved.missing.is_empty() => {
                    Some(ConnectorState::NeedsSecrets(it.resolved.missing.clone()))
                }
                () => None,
            };
            it
        };
        Ok((entries.into_iter().map(configure).collect(), rejected))
    }

    /// Those that nothing hinders, whether or not they are ready yet.
    pub(crate) async fn start_connectors(&self, configured: &[Configured]) -> Result<Vec<Arc<Instance>>> {
        let mut instances = Vec::new();
        for it in configured.iter().filter(|it| it.hindrance.is_none()) {
            let (shell, hub, name, resolved) =
                (self.shell().await?, self.hub.clone(), it.entry.name.clone(), it.resolved.clone());
            let (account, on_change) =
                (self.mcp_settings().account(&resolved.definition.url), Box::new(move || hub.extensions_changed()));
            self.journal.keep_out(&resolved.keys);
            let start = || Arc::new(Instance::start(Setup { name, resolved, shell, account, on_change }));
            instances.push(locked(&self.connectors.running).entry(it.key()).or_insert_with(start).clone());
        }
        Ok(instances)
    }

    pub(crate) async fn stop_unwanted_connectors(&self) -> Result<()> {
        let mut unwanted: HashSet<String> = locked(&self.connectors.running).keys().cloned().collect();
        if unwanted.is_empty() {
            return Ok(());
        }
        let workspaces = self.store.workspaces().await?.into_iter().map(|workspace| Within::Workspace(workspace.id));
        for within in [Within::Everywhere].into_iter().chain(workspaces) {
            if !unwanted.is_empty() {
                let (configured, _) = self.configured(&within).await?;
                configured.iter().filter(|it| it.hindrance.is_none()).for_each(|it| _ = unwanted.remove(&it.key()));
            }
        }
        locked(&self.connectors.running).retain(|key, _| !unwanted.contains(key));
        Ok(())
    }

    async fn start_connector(&self, within: &Within, name: &str) -> Result<Arc<Instance>> {
        let it = self.configured_as(within, name).await?;
        let hindered = || {
            Problem::new(ProblemKind::ConnectorUnready, name)
                .because(it.hindrance.as_ref().map(ConnectorState::words).unwrap_or_default())
        };
        self.start_connectors(std::slice::from_ref(&it)).await?.pop().ok_or_else(hindered)
    }

    async fn configured_as(&self, within: &Within, name: &str) -> Result<Configured> {
        let found = self.configured(within).await?.0.into_iter().find(|it| it.entry.name == name);
        found.ok_or_else(|| Problem::new(ProblemKind::NoSuchConnector, name))
    }

    fn mcp_settings(&self) -> Settings {
        Settings::new(self.data.path())
    }

    /// A provider's key reaches a server only if the user puts it in `mcp/.env`.
    fn mcp_variables(&self) -> Variables {
        let all = shell::variables_without(&crate::commands::key_variables());
        self.mcp_settings()
            .variables(all.filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?))))
    }
}

impl Pool {
    pub fn park(&self, conversation: ConversationId, call: Call, question: Question) {
        locked(&self.parked).insert(conversation, (call, question));
    }

    pub fn has_parked(&self) -> bool {
        !locked(&self.parked).is_empty()
    }

    pub fn is_parked(&self, conversation: ConversationId) -> bool {
        locked(&self.parked).contains_key(&conversation)
    }

    /// Dropping what it gives cancels the call.
    pub fn unpark(&self, conversation: ConversationId) -> Option<(Call, Question)> {
        locked(&self.parked).remove(&conversation)
    }
}

impl Configured {
    fn key(&self) -> String {
        format!("{}\n{}\n{}", self.entry.name, self.resolved.definition.json(), self.resolved.offline)
    }
}
