//! Ctrl-C, and the system's request to end. They are caught from the moment of `listen`.

use engine::Result;
use protocol::Problem;

#[cfg(unix)]
pub struct Interrupts([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Interrupts {
    pub fn listen() -> Result<Interrupts> {
        use tokio::signal::unix::{SignalKind, signal};
        let listen = |kind| signal(kind).map_err(Problem::internal);
        Ok(Interrupts([listen(SignalKind::interrupt())?, listen(SignalKind::terminate())?]))
    }

    pub async fn next(&mut self) {
        let [interrupt, terminate] = &mut self.0;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[cfg(windows)]
pub struct Interrupts(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Interrupts {
    pub fn listen() -> Result<Interrupts> {
        tokio::signal::windows::ctrl_c().map(Interrupts).map_err(Problem::internal)
    }

    pub async fn next(&mut self) {
        self.0.recv().await;
    }
}
