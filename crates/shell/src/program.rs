//! Programs that Deskhand talks to, such as MCP servers. They run unconfined, but never outlive it.

use std::{io, path::PathBuf};

use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout};

use crate::{Shell, process::start_supervisor, supervisor::Launch};

pub struct Program {
    /// A path, or a name on the PATH.
    pub name: String,
    pub arguments: Vec<String>,
    pub cwd: PathBuf,
    /// Besides the user's own, which hold no provider key.
    pub variables: Vec<(String, String)>,
}

/// Closing `input` ends the program and all that it started.
pub struct Piped {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
    /// It exits as the program did.
    pub supervisor: Child,
}

impl Shell {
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

    pub async fn launch(&self, program: Program) -> io::Result<Piped> {
        let own = program.variables.iter().map(|(name, value)| (name.into(), value.into()));
        let launch = Launch {
            program: self.locate(&program).ok_or(io::ErrorKind::NotFound)?.into(),
            arguments: program.arguments.iter().map(Into::into).collect(),
            variables: self.environment.inherited().into_iter().chain(own).collect(),
            cwd: program.cwd.into(),
            talks: true,
            landlock: None,
        };
        let (mut supervisor, input, output) = start_supervisor(&launch).await?;
        let errors = supervisor.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Piped { input, output, errors, supervisor })
    }
}
