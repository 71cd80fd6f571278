//! Programs that Deskhand talks to, such as MCP servers. They run unconfined, but never outlive it.

use protocol::Tier;
use std::{ffi::OsString, io, path::PathBuf};

use tokio::io::AsyncReadExt;
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout};

use crate::{Confinement, Shell, sandbox, starting::Waiting, supervisor::Launch};

pub struct Program {
    /// A path, or a name on the PATH.
    pub name: String,
    pub arguments: Vec<String>,
    pub cwd: PathBuf,
    /// Besides the user's own, which hold no provider key.
    pub variables: Vec<(String, String)>,
    /// It gets no network, and is otherwise as free as any. See [`Shell::can_cut_network`].
    pub offline: bool,
}

/// Closing `input` ends the program and all that it started.
pub struct Piped {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
    /// It exits as the program did.
    pub supervisor: Child,
}

pub struct Finished {
    pub succeeded: bool,
    pub output: Vec<u8>,
    pub errors: String,
}

impl Shell {
    /// Runs a program to its end, in the sandbox if `confinement` is given and there is one. If it prints more than
    /// `limit` bytes it is ended, and counts as having succeeded with those.
    pub async fn run(&self, program: Program, confinement: Option<&Confinement>, limit: u64) -> io::Result<Finished> {
        let Piped { input, output, errors, mut supervisor } =
            match confinement.filter(|_| self.sandbox.tier != Tier::None) {
                None => self.launch(program).await?,
                Some(confinement) => {
                    let own = program.variables.iter().map(|(name, value)| (name.into(), value.into()));
                    let launch = Launch {
                        program: self.locate(&program).ok_or(io::ErrorKind::NotFound)?.into(),
                        arguments: program.arguments.iter().map(Into::into).collect(),
                        variables: self.environment.confined(confinement).into_iter().chain(own).collect(),
                        cwd: program.cwd.into(),
                        talks: true,
                        landlock: None,
                    };
                    piped(&sandbox::wrap(
                        launch,
                        self.sandbox.tier,
                        confinement,
                        &self.environment,
                        self.bubblewrap.as_deref(),
                    )?)
                    .await?
                }
            };
        let errors = tokio::spawn(async move {
            let (mut errors, mut start) = (errors, Vec::new());
            let _ = (
                (&mut errors).take(1 << 16).read_to_end(&mut start).await,
                tokio::io::copy(&mut errors, &mut tokio::io::sink()).await,
            );
            String::from_utf8_lossy(&start).trim().to_owned()
        });
        let mut printed = Vec::new();
        if output.take(limit).read_to_end(&mut printed).await? as u64 == limit {
            return Ok(Finished { succeeded: true, output: printed, errors: String::new() });
        }
        let succeeded = supervisor.wait().await?.success();
        drop(input);
        Ok(Finished { succeeded, output: printed, errors: errors.await? })
    }

    /// An empty folder, for a confinement that needs no `TMPDIR` of its own.
    pub fn spare_folder(&self) -> io::Result<PathBuf> {
        let folder = self.environment.own.join("spare");
        std::fs::create_dir_all(&folder).map(|()| folder)
    }

    /// Looks on the login shell's PATH too.
    pub fn program(&self, name: &str) -> Option<PathBuf> {
        self.environment.program(name)
    }

    /// Where it is, if it is installed.
    pub fn locate(&self, Program { name, cwd, variables, .. }: &Program) -> Option<PathBuf> {
        if name.contains(std::path::is_separator) {
            return Some(cwd.join(name)).filter(|path| path.is_file());
        }
        let own_path = variables.iter().filter(|(variable, _)| variable == "PATH");
        let mut own =
            own_path.flat_map(|(_, path)| std::env::split_paths(path)).map(|folder| cwd.join(folder).join(name));
        own.find(|path| path.is_file()).or_else(|| self.program(name))
    }

    /// Whether a program can be started `offline`.
    pub fn can_cut_network(&self) -> bool {
        matches!(self.sandbox.tier, Tier::Bubblewrap | Tier::Seatbelt)
    }

    pub async fn launch(&self, program: Program) -> io::Result<Piped> {
        let own = program.variables.iter().map(|(name, value)| (name.into(), value.into()));
        let no_network: Vec<OsString> = match (program.offline, self.sandbox.tier, &self.bubblewrap) {
            (false, ..) => Vec::new(),
            (_, Tier::Bubblewrap, Some(bubblewrap)) => {
                let flags = ["--dev-bind", "/", "/", "--unshare-net", "--die-with-parent", "--"];
                [bubblewrap.into()].into_iter().chain(flags.map(Into::into)).collect()
            }
            (_, Tier::Seatbelt, _) => {
                ["/usr/bin/sandbox-exec", "-p", "(version 1)(allow default)(deny network*)"].map(Into::into).into()
            }
            _ => return Err(io::Error::other("this computer cannot keep it off the network")),
        };
        let located = self.locate(&program).ok_or(io::ErrorKind::NotFound)?.into();
        let mut words = no_network.into_iter().chain([located]).chain(program.arguments.iter().map(Into::into));
        let launch = Launch {
            program: words.next().unwrap_or_default(),
            arguments: words.collect(),
            variables: self.environment.inherited().into_iter().chain(own).collect(),
            cwd: program.cwd.into(),
            talks: true,
            landlock: None,
        };
        piped(&launch).await
    }
}

async fn piped(launch: &Launch) -> io::Result<Piped> {
    let (mut supervisor, input, output) = Waiting::start(true)?.give(launch).await?;
    let errors = supervisor.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
    Ok(Piped { input, output, errors, supervisor })
}
