//! Staging, committing, branches, worktrees, and moving commits to and from other places.

use std::{path::Path, sync::Arc};

use protocol::{ChangeKind, Problem, ProblemKind, t};
use shell::Shell;

use crate::{
    Credential, Repository, Result,
    git::{
        Hand::{self, Inert, Signed, User},
        note_branch,
    },
};

/// Where no identity has been set, as in a new container.
const NOBODY: [(&str, &str); 4] = [
    ("GIT_AUTHOR_NAME", "Deskhand"),
    ("GIT_AUTHOR_EMAIL", "deskhand@localhost"),
    ("GIT_COMMITTER_NAME", "Deskhand"),
    ("GIT_COMMITTER_EMAIL", "deskhand@localhost"),
];
const SAVED: &str = "refs/deskhand/saved";

impl Repository {
    /// `into` must not exist. `address` holds no token, so none is written to the disk.
    pub async fn clone(shell: Arc<Shell>, address: &str, into: &Path, credential: &Credential) -> Result<Repository> {
        let parent = into.parent().unwrap_or(into);
        let empty = tempfile::tempdir().map_err(|error| Problem::storage(parent.display(), &error))?;
        let outside = Repository { shell: shell.clone(), top: empty.path().to_owned() };
        outside.git(Signed(credential), &["clone", "--quiet", "--", address, &into.to_string_lossy()]).await?;
        Repository::at(shell, into)
    }

    pub async fn set_author(&self, (name, email): &(String, String)) -> Result<()> {
        self.git(Inert, &["config", "--", "user.name", name]).await?;
        self.git(Inert, &["config", "--", "user.email", email]).await.map(drop)
    }

    pub async fn stage(&self, paths: &[&str], is_on: bool) -> Result<()> {
        let command: &[&str] = if is_on { &["add", "--all", "--"] } else { &["reset", "--quiet", "--"] };
        for some in paths.chunks(200) {
            self.git(User, &[command, some].concat()).await?;
        }
        Ok(())
    }

    pub async fn commit(&self, message: &str) -> Result<()> {
        self.git(User, &["commit", "--quiet", "--message", message]).await.map(drop)
    }

    /// For the agent, so it runs no hook. It commits these files as they are now, and nothing else.
    pub async fn commit_only(&self, paths: &[&str], message: &str) -> Result<()> {
        if self.git(Inert, &["rev-parse", "--quiet", "--verify", "MERGE_HEAD"]).await.is_ok() {
            return Err(Problem::new(ProblemKind::GitFailed, "commit").because(t!("git-not-publishable")));
        }
        // A file that is no longer to be tracked may still be there, so it is told from the status.
        let files = self.status().await?.files;
        let kept = files.iter().filter(|file| file.kind != ChangeKind::Deleted).map(|file| &*file.path);
        let (kept, (_folder, index)) = (Vec::from_iter(kept.filter(|path| paths.contains(path))), scratch_file()?);
        let apart = [&[("GIT_INDEX_FILE", index.as_str())][..], self.identity().await].concat();
        self.git_with(Inert, &apart, &["read-tree", "HEAD"]).await?;
        let gone = Vec::from_iter(paths.iter().copied().filter(|path| !kept.contains(path)));
        self.git_with(Inert, &apart, &[&["update-index", "--force-remove", "--"], &gone[..]].concat()).await?;
        self.git_with(Inert, &apart, &[&["update-index", "--add", "--remove", "--"], &kept[..]].concat()).await?;
        self.git_with(Inert, &apart, &["commit", "--quiet", "--message", message]).await?;
        self.git(Inert, &[&["reset", "--quiet", "--"], paths].concat()).await.map(drop)
    }

    /// `from` is a branch of `origin`. Without one it starts here.
    pub async fn branch(&self, name: &str, from: Option<&str>) -> Result<()> {
        let start = from.map_or_else(|| "HEAD".to_owned(), |from| format!("refs/remotes/origin/{from}"));
        self.git(Inert, &["switch", "--quiet", "--no-track", &format!("--create={name}"), &start]).await.map(drop)
    }

    /// With `signed` it goes to that address, and otherwise to `origin` with the user's own sign-ins. It never forces.
    pub async fn push(&self, branch: &str, signed: Option<(&str, &Credential)>) -> Result<()> {
        let (own, tracking) = (format!("refs/heads/{branch}"), format!("refs/remotes/origin/{branch}"));
        let (hand, to): (Hand, _) =
            signed.map_or((User, "origin"), |(address, credential)| (Signed(credential), address));
        self.git(hand, &["push", "--quiet", "--no-follow-tags", "--", to, &format!("{own}:{own}")]).await?;
        self.git(Inert, &["update-ref", &tracking, &own]).await?;
        self.git(Inert, &["config", &format!("branch.{branch}.remote"), "origin"]).await?;
        self.git(Inert, &["config", &format!("branch.{branch}.merge"), &own]).await.map(drop)
    }

    pub async fn add_worktree(&self, path: &Path, branch: &str) -> Result<()> {
        let name = path.to_string_lossy();
        self.git(Inert, &["worktree", "add", "--quiet", "--no-checkout", "-b", branch, "--", &name, "HEAD"]).await?;
        note_branch(path, branch)?;
        // Only from inside can it be seen which settings hold on the new branch.
        Repository::at(self.shell.clone(), path)?.git(Inert, &["reset", "--quiet", "--hard"]).await.map(drop)
    }

    /// Whether a commit could hold all of the work: not a repository inside it, nor a file that needs a filter.
    pub async fn fits_a_commit(&self) -> Result<bool> {
        let files = self.status().await?.files;
        let paths = Vec::from_iter(files.iter().map(|file| &*file.path));
        let has_inner = paths.iter().any(|path| path.ends_with('/')) || !self.submodules().await?.is_empty();
        Ok(!has_inner && self.first_filtered(&paths).await?.is_none())
    }

    /// Of a worktree. What is not committed is first kept, as a commit on `branch`.
    pub async fn remove_worktree(&self, branch: &str, left_out: &[&str]) -> Result<()> {
        let saved = self.snapshot(left_out).await?;
        // If the task has gone to another branch, its own must not lose commits.
        let name =
            if self.git(Inert, &["merge-base", "--is-ancestor", &format!("refs/heads/{branch}"), &saved]).await.is_ok()
            {
                branch.to_owned()
            } else {
                format!("{branch}-kept")
            };
        self.git(Inert, &["update-ref", &format!("refs/heads/{name}"), &saved]).await?;
        self.git(Inert, &["worktree", "remove", "--force", "."]).await.map(drop)
    }

    /// All that `origin` lacks, committed or not. Nothing, if it lacks nothing.
    pub async fn bundle(&self, left_out: &[&str]) -> Result<Option<Vec<u8>>> {
        self.git(Inert, &["update-ref", SAVED, &self.snapshot(left_out).await?]).await?;
        let wanted = [SAVED, "--branches", "--not", "--remotes=origin"];
        if self.git(Inert, &[&["rev-list", "-n", "1"], &wanted[..]].concat()).await?.is_empty() {
            return Ok(None);
        }
        let (_folder, file) = scratch_file()?;
        self.git(Inert, &[&["bundle", "create", "--quiet", &file], &wanted[..]].concat()).await?;
        std::fs::read(&file).map(Some).map_err(|error| Problem::storage(&file, &error))
    }

    /// It becomes the remote branch `worker/BRANCH`, so that none of the user's own is touched.
    pub async fn take_bundle(&self, bundle: &[u8], branch: &str, address: &str, credential: &Credential) -> Result<()> {
        let (_folder, file) = scratch_file()?;
        std::fs::write(&file, bundle).map_err(|error| Problem::storage(&file, &error))?;
        // It builds on commits that may have been pushed since this copy last fetched.
        if self.git(Inert, &["bundle", "verify", "--quiet", &file]).await.is_err() {
            self.git(
                Signed(credential),
                &["fetch", "--quiet", "--no-tags", "--", address, "+refs/heads/*:refs/remotes/origin/*"],
            )
            .await?;
        }
        for line in self.git(Inert, &["bundle", "unbundle", &file]).await?.lines() {
            let name = match line.split_once(' ') {
                Some((commit, SAVED)) => (commit, branch.to_owned()),
                Some((commit, other))
                    if let Some(other) = other.strip_prefix("refs/heads/").filter(|other| *other != branch) =>
                {
                    (commit, format!("{branch}-{other}"))
                }
                _ => continue,
            };
            self.git(Inert, &["update-ref", &format!("refs/remotes/worker/{}", name.1), name.0]).await?;
        }
        Ok(())
    }

    /// A commit of the files as they are, made without touching the index or a branch.
    async fn snapshot(&self, left_out: &[&str]) -> Result<String> {
        let (_folder, index) = scratch_file()?;
        let apart = [("GIT_INDEX_FILE", index.as_str())];
        self.git_with(Inert, &apart, &["read-tree", "HEAD"]).await?;
        self.git_with(Inert, &apart, &["add", "--all"]).await?;
        if !left_out.is_empty() {
            self.git_with(Inert, &apart, &[&["reset", "--quiet", "HEAD", "--"], left_out].concat()).await?;
        }
        let tree = self.git_with(Inert, &apart, &["write-tree"]).await?;
        if tree == self.git(Inert, &["rev-parse", "HEAD^{tree}"]).await? {
            return self.git(Inert, &["rev-parse", "HEAD"]).await;
        }
        self.git_with(Inert, self.identity().await, &["commit-tree", "-p", "HEAD", "-m", &t!("git-unfinished"), &tree])
            .await
    }

    async fn identity(&self) -> &'static [(&'static str, &'static str)] {
        if self.author().await.is_some() { &[] } else { &NOBODY }
    }
}

fn scratch_file() -> Result<(tempfile::TempDir, String)> {
    let folder = tempfile::tempdir()
        .map_err(|error| Problem::new(ProblemKind::Storage, std::env::temp_dir().display()).because(error))?;
    let file = folder.path().join("file").display().to_string();
    Ok((folder, file))
}
