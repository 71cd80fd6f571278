//! Starting supervisors. That takes longer than a short command does, so the next one is started ahead of time.

use std::{
    env, io,
    path::PathBuf,
    process::Stdio,
    sync::{Arc, Mutex},
    time::Duration,
};

use protocol::locked;
use tokio::{
    io::AsyncWriteExt,
    process::{Child, ChildStdin, ChildStdout, Command},
};

use crate::supervisor::{FLAG, Launch};

/// How long a supervisor is kept for a command that does not come.
const SPARE_LIFE: Duration = Duration::from_secs(60);

/// A supervisor that has no command yet. Dropping it ends it.
pub struct Waiting(Child);

/// The one that was started ahead of time.
#[derive(Default)]
pub struct Spare(Arc<Mutex<Option<Waiting>>>);

impl Waiting {
    /// For a launch that `talks`, or one that does not.
    pub fn start(talks: bool) -> io::Result<Waiting> {
        let mut command = Command::new(own_program()?);
        // Without this one, Windows cannot load some of its own libraries.
        command.env_clear().envs(env::var_os("SYSTEMROOT").map(|folder| ("SYSTEMROOT", folder)));
        // CREATE_NO_WINDOW gives it a hidden console, so that a command cannot type into Deskhand's or change it.
        #[cfg(windows)]
        command.creation_flags(0x0800_0000);
        command.arg(FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if talks { Stdio::piped() } else { Stdio::null() }).spawn().map(Waiting)
    }

    pub async fn give(mut self, launch: &Launch) -> io::Result<(Child, ChildStdin, ChildStdout)> {
        let (mut lifeline, output) = self.0.stdin.take().zip(self.0.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        lifeline.write_all((serde_json::to_string(launch)? + "\n").as_bytes()).await?;
        Ok((self.0, lifeline, output))
    }
}

impl Spare {
    /// Or a new one, if there is none or it has died.
    pub fn take(&self) -> io::Result<Waiting> {
        let alive = locked(&self.0).take_if(|spare| matches!(spare.0.try_wait(), Ok(None)));
        alive.map_or_else(|| Waiting::start(false), Ok)
    }

    pub fn renew(&self) {
        // If none can be started, the next command finds that out and says so.
        let Ok(next) = Waiting::start(false) else { return };
        let (id, slot) = (next.0.id(), Arc::downgrade(&self.0));
        *locked(&self.0) = Some(next);
        tokio::spawn(async move {
            tokio::time::sleep(SPARE_LIFE).await;
            slot.upgrade().and_then(|slot| locked(&slot).take_if(|spare| spare.0.id() == id))
        });
    }

    /// Returns once it has gone.
    pub async fn dismiss(&self) {
        let spare = locked(&self.0).take();
        if let Some(Waiting(mut child)) = spare {
            // It may have ended already.
            let _ = child.kill().await;
        }
    }
}

/// The binary that is running, to start it again as a helper.
pub fn own_program() -> io::Result<PathBuf> {
    // This one is still there after an upgrade has replaced the file.
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { env::current_exe() }
}
