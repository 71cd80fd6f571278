//! Reading how a whole tree stands, on every core, without opening a file or following a link.

use std::{collections::HashSet, fs, io, path::Path};

use itertools::{EitherOrBoth::Both, Itertools};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Kind, Version,
    state::{find, inside, now, order},
};
use crate::{Error, Result, Stop, error::unless_stopped};

/// Files by which a tool says that it made a folder and can make it again.
pub(crate) const MARKERS: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];

/// How far into a folder a look goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Depth {
    Itself,
    /// Not into what can be rebuilt.
    Usual,
    All,
}

pub(crate) struct Scanner<'a> {
    private: &'a Path,
    /// How things were before, in path order.
    known: &'a [Version],
    /// Folders that stay rebuildable whatever became of their name or marker.
    rebuildable: HashSet<u64>,
    now: i64,
    stop: &'a Stop,
}

impl<'a> Scanner<'a> {
    pub fn new(private: &'a Path, known: &'a [Version], stop: &'a Stop) -> Scanner<'a> {
        Scanner { private, known, rebuildable: HashSet::new(), now: now(), stop }
    }

    /// For the look after a call. What a rebuildable folder held must not seem new because the call renamed it.
    pub fn after_call(mut self) -> Scanner<'a> {
        let rebuildable = self.known.iter().filter(|version| version.state.kind == Kind::Rebuildable);
        self.rebuildable = rebuildable.map(|version| version.state.identity).collect();
        self
    }

    /// What is inside a connected folder, in path order. One that is gone is empty.
    pub fn contents(&self, top: &Path) -> Result<Vec<Version>> {
        let entries = match list(top) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            entries => entries.map_err(Error::io(top.display()))?,
        };
        let mut found = Vec::with_capacity(self.known.len());
        self.nodes(entries, Depth::Usual)?.into_iter().for_each(|node| node.flatten(&mut found));
        Ok(found)
    }

    /// These paths and what is in them, in path order.
    pub fn trees<'p>(&self, paths: impl IntoIterator<Item = (&'p Path, Depth)>) -> Result<Vec<Version>> {
        let mut found = Vec::new();
        for (path, depth) in paths {
            // What lies behind a link is somewhere else.
            let is_real = |parent| dunce::canonicalize(parent).is_ok_and(|real| real == parent);
            let version = Version::at(path, self.now).map_err(Error::io(path.display()))?;
            if let Some(version) = version.filter(|_| path.parent().is_some_and(is_real)) {
                self.node(version, depth)?.flatten(&mut found);
            }
        }
        found.sort_by(order);
        found.dedup_by(|a, b| a.path == b.path);
        Ok(found)
    }

    fn nodes(&self, entries: Vec<fs::DirEntry>, depth: Depth) -> Result<Vec<Node>> {
        unless_stopped(self.stop)?;
        let has_folders = entries.iter().any(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        let visit = |entry: &fs::DirEntry| {
            let version = match entry.metadata().and_then(|metadata| Version::of(entry.path(), &metadata, self.now)) {
                Ok(version) => version,
                Err(error) if error.kind() == io::ErrorKind::NotFound => return None,
                // That it cannot be looked at now does not mean that it has gone.
                Err(_) => return find(self.known, &entry.path()).map(|known| Ok(self.unseen(known.clone()))),
            };
            (version.path.as_os_str() != self.private).then(|| self.node(version, depth))
        };
        entries.par_iter().with_min_len(if has_folders { 1 } else { 512 }).filter_map(visit).collect()
    }

    fn node(&self, mut version: Version, depth: Depth) -> Result<Node> {
        if version.state.kind == Kind::Folder && self.rebuildable.contains(&version.state.identity) {
            version.state.kind = Kind::Rebuildable;
        }
        if version.state.kind != Kind::Folder || depth == Depth::Itself {
            return Ok(Node { version, children: Vec::new() });
        }
        let Ok(entries) = list(&version.path) else {
            version.state.kind = Kind::Closed;
            return Ok(self.unseen(version));
        };
        let is_marked = version.path.ends_with("node_modules") || MARKERS.iter().any(|name| has(&entries, name));
        // A marker dropped into a folder of the user's must not take it out of history, or out of the sandbox's sight.
        let was_ordinary = || find(self.known, &version.path).is_some_and(|known| known.state.is_folder());
        if depth == Depth::Usual && is_marked && !was_ordinary() {
            version.state.kind = Kind::Rebuildable;
            return Ok(Node { version, children: Vec::new() });
        }
        Ok(Node { children: self.nodes(entries, depth)?, version })
    }

    fn unseen(&self, version: Version) -> Node {
        let known = inside(self.known, &version.path).iter();
        Node { children: known.map(|known| Node { version: known.clone(), children: Vec::new() }).collect(), version }
    }
}

/// Gives files that have not changed the hashes that they had. Both lists are in path order.
pub(crate) fn inherit(fresh: &mut [Version], known: &[Version]) {
    for pair in fresh.iter_mut().merge_join_by(known, |fresh, known| order(fresh, known)) {
        if let Both(fresh, known) = pair {
            fresh.state.inherit(&known.state);
        }
    }
}

struct Node {
    version: Version,
    children: Vec<Node>,
}

impl Node {
    fn flatten(self, into: &mut Vec<Version>) {
        into.push(self.version);
        self.children.into_iter().for_each(|child| child.flatten(into));
    }
}

fn list(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    Ok(entries)
}

fn has(sorted: &[fs::DirEntry], name: &str) -> bool {
    sorted.binary_search_by(|entry| entry.file_name().as_os_str().cmp(name.as_ref())).is_ok()
}
