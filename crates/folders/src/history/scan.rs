//! Reading how a whole tree stands, on every core, without opening a file or following a link.

use std::{collections::HashSet, fs, io, path::Path};

use itertools::{EitherOrBoth::Both, Itertools};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Kind, Version,
    state::{find, inside, now, order},
};
use crate::{
    Error, Place, Result, Stop,
    error::unless_stopped,
    roots::{MOST_LINKS, real_path},
    system,
};

/// Files by which a tool says that it made a folder and can make it again.
pub(crate) const MARKERS: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];

/// All that a Python environment has at its top. One that was made in a folder of the user's has more.
const ENVIRONMENT: &str =
    "bin lib lib64 include share etc man Scripts Lib Include pyvenv.cfg CACHEDIR.TAG .gitignore .lock .DS_Store";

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
    is_after_call: bool,
    now: i64,
    stop: &'a Stop,
}

impl<'a> Scanner<'a> {
    pub fn new(private: &'a Path, known: &'a [Version], stop: &'a Stop) -> Scanner<'a> {
        Scanner { private, known, rebuildable: HashSet::new(), is_after_call: false, now: now(), stop }
    }

    /// For the look after a call. What a rebuildable folder held must not seem new because the call renamed it.
    pub fn after_call(mut self) -> Scanner<'a> {
        let rebuildable = self.known.iter().filter(|version| version.state.kind == Kind::Rebuildable);
        self.rebuildable = rebuildable.map(|version| version.state.identity).collect();
        self.is_after_call = true;
        self
    }

    /// A connected folder and what is inside, in path order. One that is gone is empty.
    pub fn contents(&self, top: &Path) -> Result<Vec<Version>> {
        let mut found = Vec::with_capacity(self.known.len());
        found.extend(Version::at(top, self.now).map_err(Error::io(top.display()))?);
        let entries = match list(top) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            entries => entries.map_err(Error::io(top.display()))?,
        };
        self.nodes(entries, Depth::Usual)?.into_iter().for_each(|node| node.flatten(&mut found));
        Ok(found)
    }

    /// These paths and what is in them, in path order.
    pub fn trees<'p>(&self, paths: impl IntoIterator<Item = (&'p Path, Depth)>) -> Result<Vec<Version>> {
        let mut found = Vec::new();
        for (path, depth) in paths {
            // What lies behind a link is somewhere else.
            let is_real = |parent| real_path(parent, MOST_LINKS).is_ok_and(|real| real == parent);
            let (_opened, version) = match Version::at(path, self.now) {
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                    (open_the_way_to(path), Version::at(path, self.now))
                }
                version => (Vec::new(), version),
            };
            let version = version.map_err(Error::io(path.display()))?;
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
        let _opened = self.open_if_closed(&version);
        // Without the right to enter it, its names can be listed but nothing else.
        let is_shut = version.state.mode & 0o100 == 0 && version.path.join(".").symlink_metadata().is_err();
        let Some(entries) = list(&version.path).ok().filter(|_| !is_shut) else {
            version.state.kind = Kind::Closed;
            return Ok(self.unseen(version));
        };
        let is_usual = |entry: &fs::DirEntry| ENVIRONMENT.split(' ').any(|name| entry.file_name() == name);
        let is_marked = match MARKERS.map(|name| has(&entries, name)) {
            [_, true] => entries.iter().all(is_usual),
            [is_cache, _] => is_cache || version.path.ends_with("node_modules"),
        };
        // A marker dropped into a folder of the user's must not take it out of history, or out of the sandbox's sight.
        let was_ordinary = || find(self.known, &version.path).is_some_and(|known| known.state.is_folder());
        if depth == Depth::Usual && is_marked && !was_ordinary() {
            version.state.kind = Kind::Rebuildable;
            return Ok(Node { version, children: Vec::new() });
        }
        Ok(Node { children: self.nodes(entries, depth)?, version })
    }

    /// A call may close a folder behind it, and what it did in there must be seen all the same.
    fn open_if_closed(&self, Version { path, state }: &Version) -> Option<Opened> {
        let was_open = || find(self.known, path).is_some_and(|known| known.state.kind == Kind::Folder);
        (self.is_after_call && state.mode & 0o500 != 0o500 && was_open()).then(|| Opened::new(path, state.mode))?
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

/// A folder that its owner may read and change until this is dropped, whatever its mode says.
pub(super) struct Opened(Place, u32);

impl Opened {
    pub fn new(path: &Path, mode: u32) -> Option<Opened> {
        let place = Place::exactly(path).ok()?;
        system::set_mode(&place, mode | 0o700).ok().map(|()| Opened(place, mode))
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        // It may have been removed meanwhile.
        let _ = system::set_mode(&self.0, self.1);
    }
}

/// For undoing what a call did in a folder that it then closed. The innermost comes first, to be closed first.
fn open_the_way_to(path: &Path) -> Vec<Opened> {
    let open = |folder: &Path| {
        let mode = Version::at(folder, 0).ok()??.state.mode;
        (mode & 0o100 == 0).then(|| Opened::new(folder, mode))?
    };
    let mut opened: Vec<Opened> = Vec::from_iter(path.ancestors().skip(1)).into_iter().rev().filter_map(open).collect();
    opened.reverse();
    opened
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
