//! A running command, as Deskhand sees it: output to read, and a line whose cutting ends it.

use std::{io, time::Duration};

use tempfile::TempPath;
use tokio::{
    io::AsyncReadExt,
    process::{Child, ChildStdin, ChildStdout},
    time::timeout,
};

use crate::{starting::Waiting, supervisor::Launch};

/// How long Deskhand waits for a small program whose answer it can do without.
const PATIENCE: Duration = Duration::from_secs(5);
/// A process that could not be ended, such as one of root's, may keep the output open for ever.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// Dropping it ends the command and all that it started, and so does the death of this process.
pub struct Process {
    supervisor: Child,
    lifeline: Option<ChildStdin>,
    output: ChildStdout,
    decoder: encoding_rs::Decoder,
    /// The file that it runs, which goes with it.
    pub(crate) script: Option<TempPath>,
}

impl Process {
    pub(crate) async fn start(launch: &Launch) -> io::Result<Process> {
        Process::under(Waiting::start(false)?, launch).await
    }

    pub(crate) async fn under(waiting: Waiting, launch: &Launch) -> io::Result<Process> {
        let (supervisor, lifeline, output) = waiting.give(launch).await?;
        let decoder = encoding_rs::UTF_8.new_decoder();
        Ok(Process { supervisor, lifeline: Some(lifeline), output, decoder, script: None })
    }

    /// The next piece of standard output and error, or nothing at their end. Dropping the future loses nothing.
    pub async fn read(&mut self) -> Option<String> {
        let mut bytes = vec![0; 1 << 16];
        let read = tokio::select! {
            biased;
            read = self.output.read(&mut bytes) => read,
            _ = self.supervisor.wait() => timeout(LAST_WORDS, self.output.read(&mut bytes)).await.ok()?,
        };
        let bytes = &bytes[..read.ok().filter(|&length| length > 0)?];
        let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len())?);
        let _ = self.decoder.decode_to_string(bytes, &mut text, false);
        // A NUL would make saved output count as binary.
        Some(text.replace('\0', "\u{2400}"))
    }

    /// Ends the whole tree. What it has written can still be read.
    pub fn kill(&mut self) {
        self.lifeline = None;
    }

    /// Returns once nothing of the tree is left.
    pub async fn exit_code(mut self) -> i32 {
        self.supervisor.wait().await.ok().and_then(|status| status.code()).unwrap_or(-1)
    }

    /// What a quick program prints.
    pub(crate) async fn output(mut self) -> String {
        let mut all = String::new();
        let reading = async {
            while let Some(piece) = self.read().await.filter(|_| all.len() < 1 << 20) {
                all += &piece;
            }
        };
        let _ = timeout(PATIENCE, reading).await;
        all
    }
}
