//! Files that hold secrets. Using one always asks, and searches pass over them.

use std::{path::Path, sync::LazyLock};

use globset::{GlobBuilder, GlobSet};

const SECRET: &[&str] = &[
    ".env",
    ".env.*",
    "*.pem",
    "*.p12",
    "*.pfx",
    "*.kdbx",
    "id_rsa",
    "id_dsa",
    "id_ecdsa",
    "id_ed25519",
    ".netrc",
    ".npmrc",
    ".pypirc",
    ".pgpass",
    ".git-credentials",
    ".ssh",
    ".ssh/**",
    ".gnupg",
    ".gnupg/**",
    ".aws",
    ".aws/**",
];
const HARMLESS: &[&str] = &[".env.example", ".env.sample", ".env.template"];

pub fn is_sensitive(path: &Path) -> bool {
    static SETS: LazyLock<[GlobSet; 2]> = LazyLock::new(|| [SECRET, HARMLESS].map(anywhere));
    // Case is ignored because some file systems do so.
    let path = path.as_os_str().to_ascii_lowercase();
    SETS[0].is_match(&path) && !SETS[1].is_match(&path)
}

fn anywhere(patterns: &[&str]) -> GlobSet {
    let globs =
        patterns.iter().map(|pattern| GlobBuilder::new(&format!("**/{pattern}")).literal_separator(true).build());
    globs.collect::<Result<Vec<_>, _>>().and_then(GlobSet::new).expect("the built-in patterns are valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_are_told_from_their_look_alikes() {
        let paths =
            ["/a/.env", "/a/.ENV.local", "/a/.ssh/config", "/a/site.pem", "/a/.env.example", "/a/talk.key", "/a/env"];
        assert_eq!(paths.map(|path| is_sensitive(Path::new(path))), [true, true, true, true, false, false, false]);
    }
}
