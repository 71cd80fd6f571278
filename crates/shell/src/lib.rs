//! Shell commands: what one would do, and running it within limits. Knows nothing of conversations.
//!
//! The classifier decides when to ask, and the operating system enforces the limit.

pub mod classify;
mod dialect;
mod environment;
mod process;
mod program;
mod sandbox;
mod starting;
mod supervisor;
mod terminal;

use std::{
    io,
    path::{Path, PathBuf},
};

pub use dialect::Dialect;
use environment::Environment;
pub use environment::variables_without;
pub use process::Process;
pub use program::{Finished, Piped, Program};
use protocol::{Sandbox, Shortfall, Tier};
pub use sandbox::{Confinement, is_system};
pub use starting::own_program;
use starting::{Spare, Waiting};
use supervisor::Launch;
pub use supervisor::supervise_if_asked;
pub use terminal::{Screen, Terminal};

/// What was found out about this computer, once.
pub struct Shell {
    pub sandbox: Sandbox,
    environment: Environment,
    /// The program of this system's [`Dialect`].
    interpreter: Option<PathBuf>,
    bubblewrap: Option<PathBuf>,
    spare: Spare,
}

impl Shell {
    /// Asks the login shell for its PATH, and tries each sandbox. No command inherits a variable named in `withheld`.
    /// `own` is a folder for the few files that sandboxes need.
    pub async fn find(own: &Path, withheld: &[&str]) -> io::Result<Shell> {
        let environment = Environment::find(own, withheld).await?;
        let (interpreter, bubblewrap) = (Dialect::HERE.program(&environment), environment.program("bwrap"));
        let sandbox = Sandbox { tier: Tier::None, shortfall: None };
        let mut shell = Shell { sandbox, environment, interpreter, bubblewrap, spare: Spare::default() };
        shell.sandbox = shell.best_sandbox(own).await;
        Ok(shell)
    }

    pub fn home(&self) -> Option<&Path> {
        self.environment.home.as_deref()
    }

    pub fn own_programs(&self) -> &[PathBuf] {
        &self.environment.own_programs
    }

    /// Starts `command` with empty standard input. With [`Tier::None`] only the confinement's `scratch` counts.
    pub async fn start(&self, command: &str, cwd: &Path, tier: Tier, confinement: &Confinement) -> io::Result<Process> {
        let process = self.start_under(self.spare.take()?, command, cwd, tier, confinement).await?;
        self.spare.renew();
        Ok(process)
    }

    /// Leaves no process behind that was kept for the next command.
    pub async fn rest(&self) {
        self.spare.dismiss().await;
    }

    async fn start_under(
        &self,
        waiting: Waiting,
        command: &str,
        cwd: &Path,
        tier: Tier,
        confinement: &Confinement,
    ) -> io::Result<Process> {
        let program =
            self.interpreter.clone().ok_or_else(|| io::Error::other(self.sandbox.advice().unwrap_or_default()))?;
        let (arguments, script) = Dialect::HERE.arguments(command, &confinement.scratch)?;
        let (cwd, confinement) = match tier {
            Tier::Bubblewrap => (cwd.to_owned(), confinement),
            _ => (confinement.source(cwd), &confinement.moved_to_copies()),
        };
        let variables = match tier {
            Tier::None => self.environment.inherited(),
            _ => self.environment.confined(confinement),
        };
        let launch =
            Launch { program: program.into(), arguments, cwd: cwd.into(), variables, talks: false, landlock: None };
        let launch = sandbox::wrap(launch, tier, confinement, &self.environment, self.bubblewrap.as_deref())?;
        let mut process = Process::under(waiting, &launch).await?;
        process.script = script;
        Ok(process)
    }

    async fn best_sandbox(&self, own: &Path) -> Sandbox {
        let works = |tier| Sandbox { tier, shortfall: None };
        let none = |shortfall| Sandbox { tier: Tier::None, shortfall: Some(shortfall) };
        if self.interpreter.is_none() {
            none(if Dialect::HERE == Dialect::Bash { Shortfall::NoBash } else { Shortfall::NoPowerShell })
        } else if cfg!(target_os = "linux") {
            let shortfall = match self.try_out(Tier::Bubblewrap, own).await {
                Ok(()) => return works(Tier::Bubblewrap),
                Err(_) if self.bubblewrap.is_none() => Shortfall::NoBubblewrap,
                Err(said) => Shortfall::BubblewrapForbidden(said),
            };
            let tier = if self.try_out(Tier::Landlock, own).await.is_ok() { Tier::Landlock } else { Tier::None };
            Sandbox { tier, shortfall: Some(shortfall) }
        } else if cfg!(target_os = "macos") {
            self.try_out(Tier::Seatbelt, own)
                .await
                .map_or_else(|said| none(Shortfall::SeatbeltFailed(said)), |()| works(Tier::Seatbelt))
        } else {
            none(Shortfall::NoneForThisSystem)
        }
    }

    /// A sandbox counts only if a command runs in it, and cannot read a file that it was not given.
    async fn try_out(&self, tier: Tier, own: &Path) -> Result<(), String> {
        let scratch = own.join(environment::EMPTY_FOLDER);
        let command = format!("{{ : < ../{}; }} 2> /dev/null || echo held", environment::EMPTY_FILE);
        let confinement = Confinement { scratch: scratch.clone(), ..Confinement::default() };
        let starting = async { self.start_under(Waiting::start(false)?, &command, &scratch, tier, &confinement).await };
        match starting.await.map_err(|error| error.to_string())?.output().await {
            said if said.ends_with("held\n") => Ok(()),
            said => Err(said.trim().to_owned()),
        }
    }
}

pub fn is_root() -> bool {
    #[cfg(unix)]
    return rustix::process::geteuid().is_root();
    #[cfg(not(unix))]
    false
}
