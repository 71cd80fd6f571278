//! Where Skills and connectors are being asked about, and whether each is switched on there.

use std::collections::HashMap;

use protocol::{Extension, Switch, WorkspaceId};

use crate::{Engine, Result};

#[derive(Clone)]
pub enum Within {
    Everywhere,
    Workspace(WorkspaceId),
    /// A terminal's folders, which may belong to no workspace yet.
    Folders(Vec<String>),
}

impl From<Option<WorkspaceId>> for Within {
    fn from(workspace: Option<WorkspaceId>) -> Within {
        workspace.map_or(Within::Everywhere, Within::Workspace)
    }
}

/// What the user has said about one kind of extension.
pub(crate) struct Choices {
    everywhere: HashMap<String, bool>,
    here: HashMap<String, bool>,
    consents: HashMap<String, String>,
}

impl Engine {
    /// Without a workspace it is for everywhere, and without `enabled` it goes back to the default.
    pub async fn set_switch(
        &self,
        kind: Extension,
        name: &str,
        workspace: Option<WorkspaceId>,
        enabled: Option<bool>,
    ) -> Result<()> {
        self.store.set_switch(kind, name, workspace, enabled).await?;
        self.extensions_changed().await
    }

    pub(crate) async fn extensions_changed(&self) -> Result<()> {
        self.hub.extensions_changed();
        self.stop_unwanted_connectors().await
    }

    pub(crate) async fn place_of(&self, within: &Within) -> Result<(Option<WorkspaceId>, Vec<String>)> {
        Ok(match within {
            Within::Everywhere => (None, Vec::new()),
            Within::Workspace(id) => (Some(*id), self.folders_of(&self.store.workspace(*id).await?)?),
            // A folder that cannot be connected has no workspace.
            Within::Folders(all) => (self.workspaces_with(all).await.unwrap_or_default().first().copied(), all.clone()),
        })
    }

    pub(crate) async fn choices(&self, kind: Extension, workspace: Option<WorkspaceId>) -> Result<Choices> {
        Ok(Choices {
            everywhere: self.store.switches(kind, None).await?,
            here: if workspace.is_some() { self.store.switches(kind, workspace).await? } else { HashMap::new() },
            consents: self.store.consents().await?,
        })
    }
}

impl Choices {
    pub fn switch(&self, name: &str, usual: bool) -> Switch {
        Switch { everywhere: self.everywhere.get(name).copied().unwrap_or(usual), here: self.here.get(name).copied() }
    }

    pub fn accepted_hash(&self, subject: &str) -> Option<&String> {
        self.consents.get(subject)
    }
}
