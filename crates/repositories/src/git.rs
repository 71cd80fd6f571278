//! Running git. A repository's own configuration can name programs, so it matters who wants it run.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use protocol::{Problem, ProblemKind, t, text::shorten};
use shell::{Confinement, Program, Shell};

use crate::Result;

pub(crate) const LARGEST_OUTPUT: u64 = 8_000_000;
const LOOK_PATIENCE: Duration = Duration::from_secs(30);
const PATIENCE: Duration = Duration::from_secs(600);

/// All that would start a program, but for filters, which have names of their own.
const INERT: [(&str, &str); 12] = [
    ("core.fsmonitor", "false"),
    ("core.hooksPath", "/dev/null"),
    ("core.askPass", ""),
    ("core.alternateRefsCommand", "true"),
    ("credential.helper", ""),
    ("commit.gpgSign", "false"),
    ("push.gpgSign", "false"),
    ("log.showSignature", "false"),
    ("submodule.recurse", "false"),
    ("fetch.recurseSubmodules", "false"),
    ("maintenance.auto", "false"),
    ("protocol.allow", "never"),
];

#[derive(Clone)]
pub struct Repository {
    pub(crate) shell: Arc<Shell>,
    pub top: PathBuf,
}

/// A token, and the address below which it is good.
#[derive(Clone)]
pub struct Credential {
    pub address: String,
    pub token: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Hand<'a> {
    /// It changes nothing, runs nothing that the repository names, and is in the sandbox.
    Look,
    /// Deskhand's own housekeeping, which runs nothing that the repository names either.
    Inert,
    /// The same, over the network.
    Signed(&'a Credential),
    /// The user has asked for just this, and it runs as in their terminal, hooks and all.
    User,
}

/// Where a linked worktree keeps its history, if that repository agrees that it is one of its worktrees.
pub fn shared_folder(top: &Path) -> Option<PathBuf> {
    Some(own_folder(top)?.parent()?.parent()?.to_owned())
}

/// In such a worktree's own git folder. It outlasts a switch to another branch.
const FIRST_BRANCH: &str = "deskhand-branch";

/// The branch that it was made for, or if that was not noted, the one that it is on.
pub fn linked_branch(top: &Path) -> Option<String> {
    let read = |name| std::fs::read_to_string(own_folder(top)?.join(name)).ok();
    read(FIRST_BRANCH).or_else(|| Some(read("HEAD")?.trim().strip_prefix("ref: refs/heads/")?.to_owned()))
}

pub(crate) fn note_branch(top: &Path, branch: &str) -> Result<()> {
    own_folder(top).map_or(Ok(()), |own| {
        std::fs::write(own.join(FIRST_BRANCH), branch).map_err(|error| Problem::storage(own.display(), &error))
    })
}

fn own_folder(top: &Path) -> Option<PathBuf> {
    let named = |file: PathBuf, from: &Path| {
        from.join(std::fs::read_to_string(file).ok()?.trim().trim_start_matches("gitdir: ")).canonicalize().ok()
    };
    let own = named(top.join(".git"), top)?;
    (named(own.join("gitdir"), &own)? == top.join(".git").canonicalize().ok()?).then_some(own)
}

impl Repository {
    /// Only the top of one counts.
    pub fn at(shell: Arc<Shell>, top: &Path) -> Result<Repository> {
        if !top.join(".git").exists() {
            return Err(Problem::new(ProblemKind::NoRepository, top.display()));
        }
        Ok(Repository { shell, top: top.to_owned() })
    }

    /// What it prints, without the last line's end.
    pub(crate) async fn git(&self, hand: Hand<'_>, arguments: &[&str]) -> Result<String> {
        self.git_with(hand, &[], arguments).await
    }

    pub(crate) async fn git_with(
        &self,
        hand: Hand<'_>,
        variables: &[(&str, &str)],
        arguments: &[&str],
    ) -> Result<String> {
        let mut settings: Vec<(String, String)> = Vec::new();
        if !matches!(hand, Hand::User) {
            settings.extend(INERT.map(|(name, value)| (name.to_owned(), value.to_owned())));
            let own = self.own_settings().await?;
            let mut deeper = Vec::new();
            // These look for changes inside submodules, by running git there.
            if ["add", "commit", "reset", "switch", "update-index"].contains(&arguments[0]) {
                for inner in self.submodules().await? {
                    deeper.extend(inner.own_settings().await?);
                }
            }
            let filters = own.iter().chain(&deeper).filter_map(|name| filter_of(name));
            let off = [("clean", ""), ("smudge", ""), ("process", ""), ("required", "false")];
            settings.extend(
                filters.flat_map(|name| off.map(|(part, value)| (format!("filter.{name}.{part}"), value.to_owned()))),
            );
            if let Hand::Signed(Credential { address, token }) = hand {
                // With these a repository could send the token elsewhere.
                let diverts = |name: &&String| {
                    ["http.", "url.", "protocol.", "credential."].iter().any(|start| name.starts_with(start))
                        && !name.ends_with("postbuffer")
                        // An address is first looked up as the name of a remote.
                        || name.starts_with("remote.") && name.contains("://")
                };
                if let Some(name) = own.iter().find(diverts) {
                    return Err(Problem::new(ProblemKind::GitFailed, arguments[0])
                        .because(t!("git-diverts", setting = name.as_str())));
                }
                let header =
                    format!("Authorization: Basic {}", BASE64_STANDARD.encode(format!("x-access-token:{token}")));
                let scheme = address.split(':').next().unwrap_or_default();
                let more = [
                    (format!("http.{address}/.extraHeader"), header),
                    (format!("protocol.{scheme}.allow"), "always".into()),
                    ("http.followRedirects".into(), "false".into()),
                ];
                settings.extend(more);
            }
        }
        self.run(hand, &settings, variables, arguments).await
    }

    /// Those that are checked out, at any depth.
    pub(crate) async fn submodules(&self) -> Result<Vec<Repository>> {
        let (inert, mut all) = (INERT.map(|(name, value)| (name.to_owned(), value.to_owned())), vec![self.clone()]);
        let mut at = 0;
        while let Some(outer) = all.get(at).cloned().filter(|it| it.top.join(".git").exists()) {
            let listed = outer.run(Hand::Inert, &inert, &[], &["ls-files", "--stage", "--abbrev=4", "-z"]).await?;
            if listed.len() as u64 >= LARGEST_OUTPUT {
                return Err(Problem::new(ProblemKind::GitFailed, "ls-files").because(t!("git-too-many")));
            }
            let links = listed.split('\0').filter_map(|entry| Some(entry.strip_prefix("160000 ")?.split_once('\t')?.1));
            let tops = links.map(|path| outer.top.join(path)).filter(|top| !top.is_symlink());
            all.extend(tops.filter_map(|top| Repository::at(self.shell.clone(), &top).ok()));
            at += 1;
        }
        Ok(all.split_off(1))
    }

    /// The first of these that goes through a filter of the repository's own. Without that it might not be encrypted.
    pub async fn first_filtered(&self, paths: &[&str]) -> Result<Option<String>> {
        let own = self.own_settings().await?;
        let filters: Vec<&str> = own.iter().filter_map(|name| filter_of(name)).collect();
        for some in paths.chunks(200).filter(|_| !filters.is_empty()) {
            let listed = self.git(Hand::Inert, &[&["check-attr", "-z", "filter", "--"], some].concat()).await?;
            let parts: Vec<&str> = listed.split('\0').collect();
            if let Some(found) = parts.chunks_exact(3).find(|it| filters.contains(&it[2])) {
                return Ok(Some(found[0].to_owned()));
            }
        }
        Ok(None)
    }

    /// The names of the settings that the repository itself makes.
    async fn own_settings(&self) -> Result<Vec<String>> {
        if !self.top.join(".git").exists() {
            return Ok(Vec::new());
        }
        let listed =
            self.run(Hand::Inert, &[], &[], &["config", "--list", "--name-only", "--show-scope", "-z"]).await?;
        let parts: Vec<&str> = listed.split('\0').collect();
        Ok(parts
            .chunks_exact(2)
            .filter(|pair| ["local", "worktree"].contains(&pair[0]))
            .map(|pair| pair[1].to_owned())
            .collect())
    }

    /// Settings go in the environment, since any user of the computer can read a command line.
    async fn run(
        &self,
        hand: Hand<'_>,
        settings: &[(String, String)],
        variables: &[(&str, &str)],
        arguments: &[&str],
    ) -> Result<String> {
        let failed = |cause: &dyn std::fmt::Display| Problem::new(ProblemKind::GitFailed, arguments[0]).because(cause);
        let mut all: Vec<(String, String)> =
            [("GIT_LITERAL_PATHSPECS", "1"), ("GIT_CONFIG_COUNT", &*settings.len().to_string())]
                .iter()
                .chain(variables)
                .map(|(name, value)| (name.to_string(), value.to_string()))
                .collect();
        for (at, (name, value)) in settings.iter().enumerate() {
            all.extend([
                (format!("GIT_CONFIG_KEY_{at}"), name.clone()),
                (format!("GIT_CONFIG_VALUE_{at}"), value.clone()),
            ]);
        }
        let (confinement, patience) = if let Hand::Look = hand {
            all.extend(
                [("GIT_OPTIONAL_LOCKS", "0"), ("GIT_NO_LAZY_FETCH", "1"), ("GIT_ALLOW_PROTOCOL", "")]
                    .map(|(name, value)| (name.into(), value.into())),
            );
            all.push(("GIT_WORK_TREE".into(), self.top.display().to_string()));
            let (scratch, readable) = (
                self.shell.spare_folder().map_err(|error| failed(&error))?,
                [self.top.clone()].into_iter().chain(shared_folder(&self.top)).collect(),
            );
            (Some(Confinement { scratch, readable, ..Confinement::default() }), LOOK_PATIENCE)
        } else {
            (None, PATIENCE)
        };
        let program = Program {
            name: "git".into(),
            arguments: arguments.iter().map(|it| it.to_string()).collect(),
            cwd: self.top.clone(),
            variables: all,
            offline: false,
        };
        match tokio::time::timeout(patience, self.shell.run(program, confinement.as_ref(), LARGEST_OUTPUT)).await {
            Ok(Ok(done)) if done.succeeded => {
                let output = String::from_utf8_lossy(&done.output);
                Ok(output.strip_suffix('\n').unwrap_or(&output).to_owned())
            }
            Ok(Ok(done)) => Err(failed(&shorten(
                format!("{}\n{}", done.errors, String::from_utf8_lossy(&done.output)).trim(),
                2_000,
            ))),
            Ok(Err(error)) if error.kind() == std::io::ErrorKind::NotFound => {
                Err(Problem::new(ProblemKind::NotInstalled, "git"))
            }
            Ok(Err(error)) => Err(failed(&error)),
            Err(_) => Err(failed(&t!("git-slow", seconds = patience.as_secs()))),
        }
    }
}

fn filter_of(setting: &str) -> Option<&str> {
    Some(setting.strip_prefix("filter.")?.rsplit_once('.')?.0)
}
