//! What a command needs of the sandbox that its class does not tell.

use std::path::Path;

use shell::classify::Analysis;

const COPIERS: &str = "cp rsync ditto tar gtar bsdtar zip 7z 7za 7zz rar";
/// These read or rewrite whatever files the repository tracks.
const GIT_IN_TREE: &str = "add commit stash checkout switch restore reset merge pull rebase cherry-pick revert";
const SERVERS: &str = "dev serve server start preview runserver http.server http-server live-server vite uvicorn gunicorn \
                       flask streamlit jupyter -S";

#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// It would copy a hidden file as an empty one, and nobody would notice until they needed the copy.
    pub copies: bool,
    /// The same for a hidden file that git tracks.
    pub uses_tracked: bool,
    /// It writes to git's settings on the side.
    pub sets_upstream: bool,
    /// Without the network, nobody could reach it.
    pub serves: bool,
}

impl Habits {
    pub fn of(analysis: &Analysis) -> Habits {
        let mut habits = Habits::default();
        for words in analysis.parts.iter().map(|part| &part.words) {
            // `./server.py` is a server too.
            let is_in = |list: &str, word: &String| {
                list.split_whitespace()
                    .any(|listed| word == listed || Path::new(word).file_stem() == Some(listed.as_ref()))
            };
            let (has, runs) = (
                |list| words.iter().any(|word| is_in(list, word)),
                |list| words.first().is_some_and(|word| is_in(list, word)),
            );
            habits.copies |= runs(COPIERS);
            habits.uses_tracked |= runs("git") && has(GIT_IN_TREE);
            habits.sets_upstream |= runs("git") && has("push") && has("-u --set-upstream");
            habits.serves |= has(SERVERS);
        }
        habits
    }
}

/// The index holds the path of each tracked file, though it may leave out a start that it shares with the one before.
pub fn is_tracked(path: &Path) -> bool {
    let index =
        path.ancestors().skip(1).find_map(|folder| Some((folder, std::fs::read(folder.join(".git/index")).ok()?)));
    index.is_some_and(|(top, index)| {
        let is_abridged = index.get(7) == Some(&4);
        let name = if is_abridged { path.file_name() } else { path.strip_prefix(top).ok().map(Path::as_os_str) };
        let name = name.unwrap_or_default().as_encoded_bytes();
        let ends = |rest: u8| rest == 0 || rest == b'/';
        index
            .windows(name.len() + 2)
            .any(|it| &it[1..=name.len()] == name && ends(it[name.len() + 1]) && (is_abridged || it[0] != b'/'))
    })
}
