//! A workspace's repository as the user works with it. They act themselves, so none of it passes the gate.

mod github;
mod terminals;
mod worktrees;

use std::path::Path;

use folders::{Stop, text};
use protocol::{ConversationId, GitAction, GitDiff, GitFile, GitStatus, Problem, ProblemKind, Vantage, text::shorten};
use repositories::Repository;
use store::Purpose;
pub(crate) use terminals::Terminals;
pub(crate) use worktrees::{branch_ending_in, branch_name};

use crate::{Engine, Result, blocking, requests::Errand};

/// To list, or to publish at once.
pub const MOST_FILES: usize = 1_000;
const LARGEST_SHOWN: u64 = 2_000_000;
const DRAFTED_FROM: usize = 20_000;

impl Engine {
    /// Nothing, if the first folder is no repository.
    pub async fn git_status(&self, from: Vantage) -> Result<Option<GitStatus>> {
        match self.repository(from).await {
            Err(problem) if problem.kind == ProblemKind::NoRepository => Ok(None),
            repository => {
                let mut status = self.status_of(&repository?, from).await?;
                status.more_files = status.files.len() > MOST_FILES;
                status.files.truncate(MOST_FILES);
                Ok(Some(status))
            }
        }
    }

    /// It has no lines for a file that is sensitive or not text.
    pub async fn git_diff(&self, from: Vantage, path: String) -> Result<GitDiff> {
        let repository = self.repository(from).await?;
        let file = self.status_of(&repository, from).await?.files.into_iter().find(|file| file.path == path);
        let Some(file) = file.filter(|file| !file.is_sensitive) else { return Ok(GitDiff::default()) };
        if let Some(diff) = repository.diff(&file).await? {
            return Ok(diff);
        }
        let roots = self.real_roots(from).await?;
        blocking(move || {
            let bytes = crate::files::ordinary(&roots, &format!("./{path}"))
                .ok()
                .and_then(|place| place.read_start(LARGEST_SHOWN).ok())
                .unwrap_or_default();
            text::decode(&bytes).map(|decoded| Repository::diff_of_new(&decoded.text)).unwrap_or_default()
        })
        .await
    }

    pub async fn git_act(&self, from: Vantage, action: GitAction) -> Result<()> {
        let repository = self.repository(from).await?;
        // So that no command of a task's takes these changes for its own.
        let _locks = self.lock_for_revert(&self.folders_at(from).await?).await?;
        match action {
            GitAction::Stage { paths, is_on } => {
                let files = repository.status().await?.files;
                let chosen = files
                    .iter()
                    .filter(|file| paths.contains(&file.path) && if is_on { file.is_unstaged } else { file.is_staged });
                let names: Vec<&str> = chosen
                    .flat_map(|file| file.from.iter().filter(|_| !is_on).chain([&file.path]))
                    .map(String::as_str)
                    .collect();
                repository.stage(&names, is_on).await
            }
            GitAction::Commit { message } if message.trim().is_empty() => Err(ProblemKind::EmptyMessage.into()),
            GitAction::Commit { message } => repository.commit(message.trim()).await,
            GitAction::Branch { name } => repository.branch(name.trim(), None).await,
            GitAction::Push => self.push_branch(&repository, from.task).await,
            GitAction::PullRequest { title, body } => {
                self.publish(&repository, from.task, &title, &body).await.map(drop)
            }
        }?;
        self.hub.extensions_changed();
        Ok(())
    }

    /// From what is staged, less any sensitive file.
    pub async fn draft_commit(&self, id: ConversationId) -> Result<String> {
        let task = self.store.conversation(id).await?;
        let from = Vantage { workspace: task.workspace, task: Some(id) };
        let repository = self.repository(from).await?;
        let files = self.status_of(&repository, from).await?.files;
        let staged: Vec<&str> =
            files.iter().filter(|file| file.is_staged && !file.is_sensitive).map(|file| &*file.path).collect();
        if staged.is_empty() {
            return Err(ProblemKind::NothingStaged.into());
        }
        let diff = shorten(&repository.staged_diff(&staged).await?, DRAFTED_FROM);
        let question = format!(
            "The task: {}\n\nRecent commits:\n{}\n\n{diff}",
            task.title,
            repository.subjects(5).await.join("\n")
        );
        let errand = Errand { purpose: Purpose::Commit, task: Some((id, 0)), stop: &Stop::new() };
        let draft = self
            .ask_aside(&self.helper_for(&task.model).await?, include_str!("../../prompts/commit.md"), &question, errand)
            .await?;
        Ok(draft.unwrap_or_default().trim().trim_matches('`').trim().to_owned())
    }

    pub(crate) async fn repository(&self, from: Vantage) -> Result<Repository> {
        let first = self.folders_at(from).await?.into_iter().next().ok_or(ProblemKind::NoFolder)?;
        // Asking for the shell costs something, and most folders are no repository.
        if !Path::new(&first).join(".git").exists() {
            return Err(Problem::new(ProblemKind::NoRepository, first));
        }
        Repository::at(self.shell().await?, Path::new(&first))
    }

    pub(crate) async fn status_of(&self, repository: &Repository, from: Vantage) -> Result<GitStatus> {
        let (mut status, secrets) = (repository.status().await?, self.secrets_in(from.workspace).await?);
        for GitFile { path, from, is_sensitive, .. } in &mut status.files {
            *is_sensitive = from.iter().chain([&*path]).any(|path| secrets.cover(&repository.top.join(path)));
        }
        Ok(status)
    }

    /// The changed files that are never committed unasked.
    pub(crate) async fn sensitive_changes(&self, repository: &Repository, from: Vantage) -> Result<Vec<String>> {
        Ok(self
            .status_of(repository, from)
            .await?
            .files
            .into_iter()
            .filter(|file| file.is_sensitive)
            .map(|file| file.path)
            .collect())
    }

    /// Git sees the folder itself, and never a rehearsal's copy.
    async fn real_roots(&self, from: Vantage) -> Result<folders::Roots> {
        let secrets = self.secrets_in(from.workspace).await?;
        folders::Roots::open(
            &self.folders_at(from).await?,
            folders::Bounds { private: self.data.path().to_owned(), secrets, ..Default::default() },
        )
    }
}
