//! Workspaces and their folders. Nothing here changes a user's file.

use std::path::Path;

use folders::browse;
use protocol::{
    FolderState, Listing, Mode, ProblemKind, Shortcut, Source, Vastness, Workspace, WorkspaceEdit, WorkspaceId,
    WorkspaceKind, text::shorten,
};

use crate::{Engine, Result, blocking, data_folder::mend_scratch};

const LONGEST_NAME: usize = 100;

impl Engine {
    /// Without a name, it is called after its first folder.
    pub async fn create_workspace(&self, name: &str, folders: &[String]) -> Result<WorkspaceId> {
        let folders = self.connectable(folders).await?;
        let first = folders.first().ok_or(ProblemKind::NoFolder)?;
        let name = valid_name(name).or_else(|_| valid_name(&browse::named(Path::new(first)).name))?;
        let id = self.store.create_workspace(&name, &folders, Mode::Plan).await?;
        self.store.adopt_changesets(id, first).await?;
        self.hub.overview_changed();
        Ok(id)
    }

    /// The workspace with just these folders, in this order. It is made if there is none.
    pub async fn workspace_for(&self, folders: &[String]) -> Result<WorkspaceId> {
        let folders = self.connectable(folders).await?;
        let _only_creator = self.data.lock("workspaces").await?;
        let workspaces = self.store.workspaces().await?;
        let mut open =
            workspaces.iter().filter(|workspace| workspace.kind == WorkspaceKind::Folder && !workspace.archived);
        match open.find(|workspace| workspace.folders == folders) {
            Some(workspace) => Ok(workspace.id),
            None => self.create_workspace("", &folders).await,
        }
    }

    /// Every workspace to which all of these folders are connected.
    pub async fn workspaces_with(&self, folders: &[String]) -> Result<Vec<WorkspaceId>> {
        let folders = self.connectable(folders).await?;
        let mut workspaces = self.store.workspaces().await?;
        workspaces.retain(|workspace| folders.iter().all(|folder| workspace.folders.contains(folder)));
        Ok(workspaces.iter().map(|workspace| workspace.id).collect())
    }

    /// A running turn sees a change of folders from its next call.
    pub async fn edit_workspace(&self, id: WorkspaceId, edit: WorkspaceEdit) -> Result<()> {
        let _only_editor = self.data.lock("workspaces").await?;
        let mut workspace = self.folder_workspace(id).await?;
        let had_none = workspace.folders.is_empty();
        match edit {
            WorkspaceEdit::Rename(name) => workspace.name = valid_name(&name)?,
            WorkspaceEdit::Archive(archived) => workspace.archived = archived,
            WorkspaceEdit::AddFolder(path) => workspace.folders.extend(self.connectable(&[path]).await?),
            WorkspaceEdit::RemoveFolder(path) => workspace.folders.retain(|folder| *folder != path),
            WorkspaceEdit::Repoint { from, to } => {
                let position = workspace.folders.iter().position(|folder| *folder == from).ok_or(ProblemKind::Gone)?;
                let to = self.connectable(&[to]).await?;
                // If the old folder is still there, this is another one, and what happened there stays there.
                if !Path::new(&from).exists() {
                    let [from, to] = [&from, &to[0]].map(|folder| format!("{folder}{}", std::path::MAIN_SEPARATOR));
                    self.store.repoint_changes(id, from.as_bytes(), to.as_bytes()).await?;
                }
                workspace.folders.splice(position..=position, to);
            }
        }
        workspace.folders = distinct(workspace.folders);
        if workspace.folders.is_empty() && !had_none {
            return Err(ProblemKind::NoFolder.into());
        }
        self.store.update_workspace(&workspace).await?;
        self.hub.overview_changed();
        Ok(())
    }

    /// Stops its tasks, and forgets them and its memory. The folders stay as they are.
    pub async fn delete_workspace(&self, id: WorkspaceId, by: Source) -> Result<()> {
        self.folder_workspace(id).await?;
        self.store.pause_schedule(id, Some(protocol::Pause::Asked)).await?;
        for conversation in self.store.conversations_in(id).await? {
            self.delete_conversation(conversation.id, by).await?;
        }
        self.terminals.close_of(id);
        self.erase_memory(id).await?;
        self.store.delete_workspace(id).await?;
        self.hub.overview_changed();
        Ok(())
    }

    pub async fn folder_states(&self, id: WorkspaceId) -> Result<Vec<FolderState>> {
        let folders = self.folders_of(&self.store.workspace(id).await?)?;
        blocking(move || folders.iter().map(|folder| browse::state(folder)).collect()).await
    }

    pub async fn folder_shortcuts(&self) -> Result<Vec<Shortcut>> {
        blocking(browse::shortcuts).await
    }

    pub async fn list_folder(&self, path: String) -> Result<Listing> {
        blocking(move || browse::list(&path)).await?
    }

    /// The files directly in a folder of this computer.
    pub async fn list_files(&self, path: String) -> Result<Vec<protocol::NamedFolder>> {
        blocking(move || browse::files(&path)).await?
    }

    /// How much a home folder or a drive holds, to be said before it is connected.
    pub async fn vastness(&self, path: String) -> Result<Option<Vastness>> {
        blocking(move || browse::vastness(&path)).await?
    }

    pub(crate) async fn folders_in(&self, workspace: WorkspaceId) -> Result<Vec<String>> {
        self.folders_of(&self.store.workspace(workspace).await?)
    }

    /// The folders in which its tools work.
    pub(crate) fn folders_of(&self, workspace: &Workspace) -> Result<Vec<String>> {
        let scratch = match workspace.kind {
            WorkspaceKind::Chat => self.data.scratch(),
            WorkspaceKind::Scheduled if workspace.folders.is_empty() => self.data.scratch_of(workspace.id),
            _ => return Ok(workspace.folders.clone()),
        };
        mend_scratch(&scratch).map(|()| vec![scratch.display().to_string()])
    }

    async fn folder_workspace(&self, id: WorkspaceId) -> Result<Workspace> {
        let workspace = self.store.workspace(id).await?;
        if workspace.kind == WorkspaceKind::Chat { Err(ProblemKind::ChatIsPinned.into()) } else { Ok(workspace) }
    }

    pub(crate) async fn connectable(&self, typed: &[String]) -> Result<Vec<String>> {
        let (typed, data) = (typed.to_vec(), self.data.clone());
        let real =
            blocking(move || typed.iter().map(|path| browse::connectable(path, data.path())).collect::<Result<_>>());
        Ok(distinct(real.await??))
    }
}

pub fn valid_name(name: &str) -> Result<String> {
    match name.trim() {
        "" => Err(ProblemKind::EmptyName.into()),
        name => Ok(shorten(name, LONGEST_NAME)),
    }
}

fn distinct(mut folders: Vec<String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    folders.retain(|folder| seen.insert(folder.clone()));
    folders
}
