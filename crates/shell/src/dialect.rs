//! The language that commands are written in, and how its program is given one.

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use crate::environment::Environment;

/// No single argument may be longer than 128 KiB on Linux, so a command travels in pieces.
const PIECE: usize = 100_000;
const JOIN_PIECES: &str = r#"eval "set --; $1$2$3""#;

/// On the command's own first line, so that the line numbers in errors are right. Windows PowerShell reads a script as
/// UTF-8 only if it starts with the mark, and writes it only if it is told to.
const BEFORE: &str = "\u{feff}$ProgressPreference = 'SilentlyContinue'; \
                      $OutputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false); ";
/// A script would else end with 0 after a command that failed.
const AFTER: &str = "\n\nif (-not $?) { if ($LASTEXITCODE) { exit $LASTEXITCODE } else { exit 1 } }\n";

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Bash,
    PowerShell,
}

impl Dialect {
    pub const HERE: Dialect = if cfg!(windows) { Dialect::PowerShell } else { Dialect::Bash };

    pub(crate) fn program(self, environment: &Environment) -> Option<PathBuf> {
        match self {
            Dialect::Bash => environment.program("bash"),
            // The first is the current one, which has to be installed. The second comes with Windows.
            Dialect::PowerShell => environment.program("pwsh").or_else(|| environment.program("powershell")),
        }
    }

    /// What makes the program run `command`, and any file in `scratch` that must be kept until it has.
    pub fn arguments(self, command: &str, scratch: &Path) -> io::Result<(Vec<OsString>, Option<TempPath>)> {
        if self == Dialect::PowerShell {
            // A command line holds only 32,767 characters there, and no quoting of it is safe.
            let mut script = tempfile::Builder::new().suffix(".ps1").tempfile_in(scratch)?;
            write!(script, "{BEFORE}{command}{AFTER}")?;
            let flags = ["-NoLogo", "-NoProfile", "-NonInteractive", "-ExecutionPolicy", "Bypass", "-File"];
            let arguments = flags.into_iter().map(Into::into).chain([script.path().into()]).collect();
            return Ok((arguments, Some(script.into_temp_path())));
        }
        let mut arguments = ["--noprofile", "--norc", "-c", JOIN_PIECES, "bash"].map(Into::into).to_vec();
        let mut rest = command;
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(rest.floor_char_boundary(PIECE));
            arguments.push(piece.into());
        }
        Ok((arguments, None))
    }
}
