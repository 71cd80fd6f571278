//! The full sandbox on macOS. Of two rules that match, the later counts.

use std::{ffi::OsString, fmt::Write, path::Path};

use super::{Confinement, SYSTEM};
use crate::environment::Environment;

const BASE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem pseudo-tty)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write* (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
"#;
const NETWORK: &str = r#"(allow system-socket)
(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
(allow network-bind network-inbound (local ip))
(allow mach-lookup (global-name "com.apple.trustd.agent") (global-name "com.apple.SystemConfiguration.configd"))
"#;

pub fn arguments(confinement: &Confinement, environment: &Environment) -> Vec<OsString> {
    let (read, write) = ("allow file-read*", "allow file-read* file-write*");
    let openings = confinement.openings(environment);
    let mut rules: Vec<(&Path, &str, &str)> = SYSTEM.iter().map(|path| (Path::new(path), read, "subpath")).collect();
    rules.extend(openings.iter().map(|(path, writable)| (&**path, if *writable { write } else { read }, "subpath")));
    rules.extend(confinement.locked.iter().map(|path| (&**path, "deny file-write*", "subpath")));
    rules.extend(confinement.hidden.iter().map(|path| (&**path, "deny file-read* file-write*", "subpath")));
    rules.extend(confinement.pinned.iter().map(|path| (&**path, "deny file-write-unlink", "literal")));
    rules.sort_by_key(|(path, ..)| *path);

    // Paths are parameters, so that no name can end its string and add a rule.
    let (mut arguments, mut profile) = (Vec::new(), [BASE, if confinement.network { NETWORK } else { "" }].concat());
    for (number, (path, rule, filter)) in rules.into_iter().enumerate() {
        let _ = writeln!(profile, "({rule} ({filter} (param \"P{number}\")))");
        arguments.extend(["-D".into(), [format!("P{number}=").as_ref(), path.as_os_str()].into_iter().collect()]);
    }
    arguments.extend(["-p".into(), profile.into()]);
    arguments
}
