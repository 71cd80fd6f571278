//! From what a command names to how far the sandbox must open for it. What the card says is what is enforced.

use std::{
    collections::{BTreeSet, VecDeque},
    path::{Path, PathBuf},
};

use folders::{Bounds, HOOKS, Kind, Roots, Survey};
use protocol::{Reach, Tier};
use shell::{Confinement, classify::NamedPath, is_system};

use super::{Habits, habits::is_tracked};

/// Each costs a mount, and bubblewrap takes only so many arguments.
const MOST_MOUNTS: usize = 2_000;
/// How much of an outside folder is searched for secrets before the card says that it may hold some.
const MOST_SEARCHED: usize = 20_000;
const MOST_MATCHES: usize = 2_000;
const MOST_NAMED: usize = 6;

pub struct Needs<'a> {
    pub tier: Tier,
    pub read_only: bool,
    pub network: bool,
    pub installs: bool,
    pub changes_git: bool,
    pub deletes: bool,
    pub habits: Habits,
    /// Folders of the user's own on the PATH, which every command may read.
    pub programs: &'a [PathBuf],
    /// With their globs as written.
    pub named: &'a [NamedPath],
    pub surveys: &'a [Survey],
    /// The folders of the Skills whose scripts it may run.
    pub skills: &'a [PathBuf],
    pub bounds: &'a Bounds,
    pub roots: &'a Roots,
    pub scratch: &'a Path,
}

enum Guard {
    Hide,
    Lock,
    Block,
}

impl Needs<'_> {
    /// `named` with each glob in a connected folder replaced by what it matches now.
    pub fn expanded(&self) -> Vec<NamedPath> {
        let options = glob::MatchOptions {
            // As bash has it. PowerShell minds neither a dot nor case.
            require_literal_leading_dot: cfg!(unix),
            require_literal_separator: true,
            case_sensitive: cfg!(unix),
        };
        let expand = |named: &NamedPath| {
            let (folder, pattern) = split_glob(&named.path);
            let pattern = format!(
                "{}/{}",
                glob::Pattern::escape(folder.to_str()?),
                pattern.to_str().filter(|it| !it.is_empty())?
            );
            // The shell has no `**`, which here would walk a whole tree.
            let pattern = glob::Pattern::new(&pattern.replace("**", "*")).ok()?;
            // Given to the walk, the option would also pass over the hidden files that `.e*` spells out.
            let all = glob::glob(pattern.as_str()).ok()?.flatten();
            let matches = all.filter(|path| pattern.matches_path_with(path, options)).take(MOST_MATCHES);
            Some(matches.map(|path| NamedPath { path, ..named.clone() }).collect::<Vec<_>>())
                .filter(|all| !all.is_empty())
        };
        self.named
            .iter()
            .flat_map(|named| expand(named).filter(|_| named.inside).unwrap_or_else(|| vec![named.clone()]))
            .collect()
    }

    /// `show` names a path for the card.
    pub fn work_out(&self, named: &[NamedPath], show: &dyn Fn(&Path) -> String) -> (Reach, Confinement) {
        let tops: Vec<PathBuf> = self.surveys.iter().map(|survey| survey.top.clone()).collect();
        let (reads, writes) = self.outside();
        let (mut hidden, mut locked, mut channels) = self.inside();
        let mut secrets: BTreeSet<PathBuf> =
            tops.iter().filter(|top| self.bounds.secrets.cover(top)).cloned().collect();
        for opened in reads.iter().chain(&writes).chain(self.skills).chain(self.programs) {
            let hooks = writes.contains(opened).then_some(&mut locked);
            if !self.search(opened, &mut hidden, hooks, &mut channels) {
                secrets.insert(opened.clone());
            }
        }

        // What a command names it may use, once the card has said so.
        let takes = |named: &NamedPath, path: &Path| {
            named.removes && path.starts_with(&named.path) && !tops.contains(&named.path)
        };
        let copies =
            |named: &NamedPath, path: &Path| self.habits.copies && !named.writes && path.starts_with(&named.path);
        let is_used = |path: &PathBuf| {
            named.iter().any(|it| it.path.starts_with(path) || takes(it, path) || copies(it, path))
                || (self.habits.uses_tracked && is_tracked(path))
        };
        secrets.extend(hidden.extract_if(.., is_used));
        let is_new_secret = |it: &&NamedPath| {
            self.bounds.secrets.cover(&it.path)
                && !is_system(&it.path)
                && !secrets.iter().any(|known| it.path.starts_with(known))
        };
        secrets.extend(named.iter().filter(is_new_secret).map(|it| it.path.clone()).collect::<Vec<_>>());

        // Moving a repository needs no leave to change its hooks. Deleting it, or moving `.git` itself, does.
        let unlocks = |it: &NamedPath, path: &Path| {
            (it.writes && it.path.starts_with(path)) || (takes(it, path) && (self.deletes || it.path.ends_with(".git")))
        };
        let is_git = |path: &Path| self.changes_git && folders::repository(path).is_some();
        let mut hooks: BTreeSet<PathBuf> =
            locked.extract_if(.., |path| is_git(path) || named.iter().any(|it| unlocks(it, path))).collect();
        let is_new_hook = |it: &&NamedPath| {
            it.writes && HOOKS.cover(&it.path) && !hooks.iter().any(|known| it.path.starts_with(known))
        };
        hooks.extend(named.iter().filter(is_new_hook).map(|it| it.path.clone()).collect::<Vec<_>>());

        let private = &self.bounds.private;
        if tops.iter().chain(&reads).chain(&writes).any(|opened| private.starts_with(opened)) {
            hidden.insert(private.clone());
        }
        let is_open = |folder: &&Path| tops.iter().chain(&writes).any(|top| folder.starts_with(top) && *folder != top);
        let holders = hidden
            .iter()
            .flat_map(|path| path.ancestors().skip(1))
            // In a worktree or a submodule `.git` is a file, which its lock already keeps in place.
            .chain(locked.iter().filter_map(|path| folders::repository(path).filter(|git| *git != path.as_path())));
        let pinned: BTreeSet<PathBuf> = holders.filter(is_open).map(Path::to_owned).collect();

        let can_hide =
            self.tier != Tier::Landlock && hidden.len() + locked.len() + pinned.len() + channels.len() <= MOST_MOUNTS;
        let list = |paths: &mut dyn Iterator<Item = &PathBuf>| {
            let mut names: Vec<String> = paths.take(MOST_NAMED + 1).map(|path| show(path)).collect();
            names.iter_mut().skip(MOST_NAMED).for_each(|name| *name = "…".to_owned());
            names
        };
        let reach = Reach {
            tier: self.tier,
            read_only: self.read_only,
            network: self.network,
            installs: self.installs,
            reads: reads.iter().map(|path| show(path)).collect(),
            writes: writes.iter().map(|path| show(path)).collect(),
            secrets: list(&mut secrets.iter().chain(hidden.iter().filter(|_| !can_hide && self.tier != Tier::None))),
            hooks: list(&mut hooks.iter().chain(locked.iter().filter(|_| !can_hide && self.tier == Tier::Bubblewrap))),
        };

        let (read_only, writable): (Vec<_>, Vec<_>) = tops.into_iter().partition(|_| self.read_only);
        let if_possible = |paths: BTreeSet<PathBuf>| paths.into_iter().filter(|_| can_hide).collect::<Vec<_>>();
        let is_hidden = |path: &PathBuf| hidden.iter().any(|folder| path.starts_with(folder));
        locked.retain(|path| !is_hidden(path) && !self.read_only);
        let confinement = Confinement {
            scratch: self.scratch.to_owned(),
            writable: writable.into_iter().chain(writes).collect(),
            readable: read_only
                .into_iter()
                .chain(reads)
                .chain(self.skills.iter().cloned())
                .chain(self.bounds.output.clone().filter(|it| it.exists()))
                .collect(),
            // Deskhand's own files are hidden even when there is too much else.
            hidden: if can_hide {
                hidden.into_iter().chain(channels).collect()
            } else {
                hidden.take(private).into_iter().collect()
            },
            locked: if_possible(locked),
            pinned: if_possible(pinned),
            network: self.network,
            installs: self.installs,
            copies: Vec::new(),
        };
        (reach, confinement)
    }

    /// The least that must be opened outside the folders, for reading and for writing.
    fn outside(&self) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let (mut reads, mut writes) = (BTreeSet::new(), BTreeSet::new());
        // A sandbox has processes and devices of its own.
        for named in
            self.named.iter().filter(|it| !it.inside && !it.path.starts_with("/proc") && !it.path.starts_with("/dev"))
        {
            let (path, pattern) = split_glob(&named.path);
            if !named.writes {
                reads.extend(path.exists().then_some(path));
            } else {
                // Making or removing a name changes the folder that holds it.
                let in_its_folder = named.removes && pattern.as_os_str().is_empty();
                writes.extend(
                    path.ancestors()
                        .skip(in_its_folder.into())
                        .find(|it| it.exists() && !it.is_symlink())
                        .map(Path::to_owned),
                );
            }
        }
        let outermost = |paths: BTreeSet<PathBuf>| {
            let mut paths = Vec::from_iter(paths);
            paths.dedup_by(|inner, outer| inner.starts_with(outer));
            paths
        };
        reads.retain(|path| !writes.iter().any(|writable| path.starts_with(writable)));
        (outermost(reads), outermost(writes))
    }

    /// In the connected folders: the secrets, the hooks, and the sockets and pipes, which lead to other programs.
    fn inside(&self) -> (BTreeSet<PathBuf>, BTreeSet<PathBuf>, BTreeSet<PathBuf>) {
        let (mut hidden, mut locked, mut channels) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        let secrets = &self.bounds.secrets;
        for survey @ Survey { top, .. } in self.surveys {
            let found = survey.sift(|folders::Version { path, state }| match () {
                () if secrets.name(path) => Some(Guard::Hide),
                () if HOOKS.name(path) || (state.is_file() && path.file_name() == Some(".git".as_ref())) => {
                    Some(Guard::Lock)
                }
                () => (state.kind == Kind::Special).then_some(Guard::Block),
            });
            for (path, guard) in found {
                let set = match guard {
                    Guard::Hide => &mut hidden,
                    Guard::Lock => &mut locked,
                    Guard::Block => &mut channels,
                };
                // A mount would follow a link anyway, so it is what a link leads to that counts.
                let is_inside =
                    |real: &PathBuf| real.starts_with(top) && real != top && self.roots.on_disk(real).exists();
                set.extend(self.roots.real_path(path).ok().filter(is_inside));
            }
        }
        let all = hidden.clone();
        let is_inside_hidden = |path: &PathBuf| path.ancestors().skip(1).any(|folder| all.contains(folder));
        [&mut hidden, &mut channels].into_iter().for_each(|set| set.retain(|path| !is_inside_hidden(path)));
        (hidden, locked, channels)
    }

    /// Looks for secrets, hooks and sockets in an outside folder, nearest first. False if it is too large to be sure.
    fn search(
        &self,
        opened: &Path,
        hidden: &mut BTreeSet<PathBuf>,
        mut hooks: Option<&mut BTreeSet<PathBuf>>,
        channels: &mut BTreeSet<PathBuf>,
    ) -> bool {
        let is_passed_over = |folder: &Path| {
            is_system(folder)
                || ["/proc", "/sys", "/dev", "/run"].iter().any(|it| folder.starts_with(it))
                || *folder == self.bounds.private
                || self.surveys.iter().any(|survey| folder.starts_with(&survey.top))
        };
        let (mut folders, mut seen) = (VecDeque::from([opened.to_owned()]), 0);
        while let Some(folder) = folders.pop_front() {
            for entry in folder.read_dir().into_iter().filter(|_| !is_passed_over(&folder)).flatten().flatten() {
                seen += 1;
                match entry.file_type() {
                    _ if seen > MOST_SEARCHED => return false,
                    Ok(kind) if kind.is_symlink() => {}
                    _ if self.bounds.secrets.name(&entry.path()) => drop(hidden.insert(entry.path())),
                    _ if let Some(hooks) = hooks.as_mut().filter(|_| HOOKS.name(&entry.path())) => {
                        hooks.extend([entry.path()]);
                    }
                    Ok(kind) if kind.is_dir() => folders.push_back(entry.path()),
                    Ok(kind) if !kind.is_file() => drop(channels.insert(entry.path())),
                    _ => {}
                }
            }
        }
        true
    }
}

/// The part of a path before its first wildcard, and the rest. A name that exists is no glob, whatever it holds.
fn split_glob(path: &Path) -> (PathBuf, PathBuf) {
    let mut folder = PathBuf::new();
    let mut parts = path.components().peekable();
    let is_wild =
        |part: &std::path::Component| part.as_os_str().as_encoded_bytes().iter().any(|byte| b"*?[".contains(byte));
    while let Some(part) = parts.next_if(|part| !is_wild(part) || folder.join(part).symlink_metadata().is_ok()) {
        folder.push(part);
    }
    (folder, parts.collect())
}
