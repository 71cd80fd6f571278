//! The user's own shell on a pseudo-terminal. Its screen is kept here, so that a page can come back to it.

use std::{
    io::{self, Read, Write},
    num::NonZeroU16,
    path::Path,
    sync::{Arc, Mutex, mpsc},
    thread::Builder,
};

use portable_pty::{ChildKiller, CommandBuilder, MasterPty, PtySize, native_pty_system};
use protocol::locked;
use tokio::sync::{broadcast, watch};

use crate::Shell;

const SCROLLBACK: usize = 2_000;
/// Rows or columns.
const LARGEST: u16 = 500;

/// Dropping it hangs up, and so does the death of this process.
pub struct Terminal {
    pty: Mutex<(Box<dyn MasterPty + Send>, Box<dyn ChildKiller + Send + Sync>)>,
    keys: mpsc::Sender<Vec<u8>>,
    shared: Arc<Shared>,
    ended: watch::Receiver<bool>,
}

struct Shared {
    parser: Mutex<vt100::Parser>,
    output: broadcast::Sender<Vec<u8>>,
}

/// One viewer's feed.
pub struct Screen {
    shared: Arc<Shared>,
    /// Nothing, until the viewer has been given the whole screen.
    output: Option<broadcast::Receiver<Vec<u8>>>,
    ended: watch::Receiver<bool>,
}

impl Shell {
    pub fn terminal(&self, cwd: &Path) -> io::Result<Terminal> {
        let (pair, mut command) = (
            native_pty_system().openpty(PtySize::default()).map_err(io::Error::other)?,
            // Windows' own choice would be `cmd`.
            self.interpreter
                .as_ref()
                .filter(|_| cfg!(windows))
                .map_or_else(CommandBuilder::new_default_prog, CommandBuilder::new),
        );
        command.env_clear();
        self.environment.interactive().into_iter().for_each(|(name, value)| command.env(name, value));
        command.cwd(cwd);
        let mut child = pair.slave.spawn_command(command).map_err(io::Error::other)?;
        let (mut reader, mut writer) = (
            pair.master.try_clone_reader().map_err(io::Error::other)?,
            pair.master.take_writer().map_err(io::Error::other)?,
        );
        let parser = vt100::Parser::new(length(PtySize::default().rows), length(PtySize::default().cols), SCROLLBACK);
        let shared = Arc::new(Shared { parser: Mutex::new(parser), output: broadcast::Sender::new(256) });
        let ((keys, typed), (has_ended, ended), killer, drawn) =
            (mpsc::channel::<Vec<u8>>(), watch::channel(false), child.clone_killer(), shared.clone());
        Builder::new().spawn(move || typed.into_iter().try_for_each(|keys| writer.write_all(&keys)))?;
        Builder::new().spawn(move || {
            let mut bytes = vec![0; 1 << 15];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                // Under the lock, so that a new viewer gets each byte once.
                let mut parser = locked(&drawn.parser);
                parser.process(&bytes[..count]);
                let _ = drawn.output.send(bytes[..count].to_vec());
            }
        })?;
        Builder::new().spawn(move || (child.wait().is_ok(), has_ended.send(true)))?;
        Ok(Terminal { pty: Mutex::new((pair.master, killer)), keys, shared, ended })
    }
}

impl Terminal {
    pub fn has_ended(&self) -> bool {
        *self.ended.borrow()
    }

    pub fn type_in(&self, keys: &str) {
        // A shell that has ended takes none.
        let _ = self.keys.send(keys.into());
    }

    pub fn resize(&self, rows: u16, columns: u16) {
        let (rows, columns) = (length(rows), length(columns));
        locked(&self.shared.parser).set_size(rows, columns);
        let _ = locked(&self.pty).0.resize(PtySize { rows: rows.get(), cols: columns.get(), ..PtySize::default() });
    }

    pub fn screen(&self) -> Screen {
        Screen { shared: self.shared.clone(), output: None, ended: self.ended.clone() }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Once it has ended, its number may be another's.
        if !self.has_ended() {
            let _ = locked(&self.pty).1.kill();
        }
    }
}

impl Screen {
    /// Bytes to draw, or nothing once the shell has ended. A viewer that falls behind gets the whole screen again.
    pub async fn next(&mut self) -> Option<Vec<u8>> {
        if let Some(output) = &mut self.output {
            tokio::select! {
                biased;
                piece = output.recv() => if let Ok(piece) = piece { return Some(piece) },
                _ = self.ended.wait_for(|ended| *ended) => return None,
            }
        }
        let parser = locked(&self.shared.parser);
        self.output = Some(self.shared.output.subscribe());
        Some(redrawn(parser.screen().clone()).into_bytes())
    }
}

fn redrawn(mut screen: vt100::Screen) -> String {
    let (mut all, (rows, columns)) = (String::new(), screen.size());
    if screen.alternate_screen() {
        // What lies under a full-screen program comes back when that ends.
        let mut under = vt100::Parser::new(rows, columns, 0);
        *under.screen_mut() = screen.clone();
        under.process(b"\x1b[?1049l");
        all = redrawn(under.screen().clone()) + "\x1b[?1049h";
    } else {
        all += "\x1bc";
        for back in (1..=screen.scrollback_len()).rev() {
            screen.set_scrollback(back);
            all.extend(screen.rows(0, columns.get()).take(1).chain(["\r\n".to_owned()]));
        }
        // These lines go off the top before the screen is drawn over them.
        all += &"\n".repeat(if screen.scrollback_len() > 0 { usize::from(rows.get()) - 1 } else { 0 });
        screen.set_scrollback(0);
    }
    all + &screen.state_formatted()
}

fn length(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells.clamp(2, LARGEST)).unwrap_or(NonZeroU16::MIN)
}
