//! Writing to a terminal or a pipe. A model's or a file's text must not be able to drive the terminal.

use std::io::{self, ErrorKind, IsTerminal, Write};

use engine::Result;
use protocol::Problem;

pub fn result(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    let shown = if out.is_terminal() { &inert(text) } else { text };
    match out.write_all(shown.as_bytes()).and_then(|()| out.flush()) {
        // Whoever was reading, such as `head`, has had enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Problem::storage("stdout", &error)),
        _ => Ok(()),
    }
}

pub fn progress(line: &str) {
    progress_piece(&format!("{line}\n"));
}

pub fn progress_piece(text: &str) {
    // There is nowhere left to report that standard error is closed.
    let _ = io::stderr().write_all(inert(text).as_bytes());
}

fn inert(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "")
}
