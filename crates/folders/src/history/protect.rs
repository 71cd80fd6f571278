//! Deciding how each file is kept safe: by a copy, by a second name for as long as the call runs, or not at all.

use std::{fs, path::Path};

use protocol::{Exposed, t};

use super::{History, Kind, Version};
use crate::{Error, Result, Stop, system};

const USUAL_BUDGET: u64 = 20_000_000_000;
/// Copies are committed this often, so that a save which is cut off has not been for nothing.
const CHUNK_BYTES: u64 = 500_000_000;
const CHUNK_FILES: usize = 20_000;

/// Hears how the versions stand, the bytes done and the bytes in all.
type Report<'a> = dyn FnMut(&[Version], u64, u64) -> Result<()> + 'a;

/// What may happen to the files.
#[derive(Clone, Copy, PartialEq)]
pub enum Threat {
    /// They are deleted or replaced, which a second name survives. They are kept at any size.
    Removal,
    /// A command may do anything to any of them, or nothing. They are copied as far as the budget goes.
    Command,
}

/// The files that get no copy.
#[derive(Debug, Default)]
pub struct Protection {
    pub held: Vec<Version>,
    pub unsaved: Vec<(Version, Cause)>,
}

#[derive(Debug)]
pub enum Cause {
    NoRoom,
    InCloud,
    /// A folder that cannot be looked into.
    Closed,
    /// It is only held, and the command looks set to write into it.
    Rewritten,
    Failed(Error),
}

impl History {
    /// `used` is what history takes already, which would otherwise be free.
    pub fn budget(&self, chosen: Option<u64>, used: u64) -> u64 {
        chosen.unwrap_or_else(|| USUAL_BUDGET.min(self.free_space().saturating_add(used) / 4))
    }

    /// How these files would fare, without reading any.
    pub fn forecast(&self, versions: &[Version], threat: Threat, budget: Option<u64>) -> Protection {
        self.choose(versions, threat, budget).1
    }

    /// Copies what is to be copied, and gives those versions their hashes. `report` hears of each chunk.
    pub(super) fn copy(
        &self,
        versions: &mut [Version],
        threat: Threat,
        budget: Option<u64>,
        stop: &Stop,
        report: &mut Report,
    ) -> Result<Protection> {
        let (chosen, mut protection) = self.choose(versions, threat, budget);
        let (total, mut done) = (chosen.iter().map(|&at| versions[at].state.size).sum(), 0);
        let mut rest = &chosen[..];
        while !rest.is_empty() {
            report(versions, done, total)?;
            let (full_at, mut count) = (done + CHUNK_BYTES, 0);
            while count < rest.len().min(CHUNK_FILES) && done < full_at {
                done += versions[rest[count]].state.size;
                count += 1;
            }
            let chunk;
            (chunk, rest) = rest.split_at(count);

            let in_chunk = versions.iter_mut().enumerate().filter(|(at, _)| chunk.binary_search(at).is_ok());
            let mut files: Vec<&mut Version> = in_chunk.map(|(_, version)| version).collect();
            for (position, error) in self.save_all(&mut files, stop)? {
                let version = files[position].clone();
                match version.path.symlink_metadata() {
                    Err(_) => {}
                    Ok(_) if self.can_hold(&version.path) && !error.is_about(&version.path) => {
                        protection.held.push(version)
                    }
                    Ok(_) => protection.unsaved.push((version, Cause::Failed(error))),
                }
            }
        }
        Ok(protection)
    }

    /// Gives each held file a second name in `folder`. Those that cannot have one count as unsaved.
    pub(super) fn hold(&self, protection: &mut Protection, folder: &Path) {
        if protection.held.is_empty() {
            return;
        }
        let made = fs::create_dir_all(folder);
        for version in std::mem::take(&mut protection.held) {
            match fs::hard_link(&version.path, folder.join(version.state.identity.to_string())) {
                Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => {
                    let cause = if made.is_ok() { Cause::NoRoom } else { Cause::Failed(self.error()(error)) };
                    protection.unsaved.push((version, cause));
                }
                _ => protection.held.push(version),
            }
        }
        // If these fail, the links still protect against all but a power cut.
        folder.ancestors().take(3).for_each(|folder| drop(system::sync_path(folder)));
    }

    /// The positions of the files to copy, in order, and what becomes of the others that have no copy yet.
    fn choose(&self, versions: &[Version], threat: Threat, budget: Option<u64>) -> (Vec<usize>, Protection) {
        let (mut chosen, mut protection) = (Vec::new(), Protection::default());
        // Another user's folder is as closed to the command. One closed by its own mode, the command could open.
        let closed = versions.iter().filter(|it| it.state.kind == Kind::Closed && it.state.mode & 0o500 != 0o500);
        protection.unsaved.extend(closed.map(|folder| (folder.clone(), Cause::Closed)));
        let needs_copy = |at: &usize| versions[*at].state.is_file() && versions[*at].state.hash.is_none();
        let mut wanting: Vec<usize> = (0..versions.len()).filter(needs_copy).collect();
        if wanting.is_empty() {
            return (chosen, protection);
        }
        let saved =
            versions.iter().filter(|version| version.state.hash.is_some()).map(|version| version.state.size).sum();
        let budget = self.budget(budget, saved);
        let mut room = self.free_space() / 10 * 9;
        if threat == Threat::Command {
            // The rest of the budget is for what turns have replaced.
            room = room.min((budget / 4 * 3).saturating_sub(saved));
        }
        wanting.sort_by_key(|&at| versions[at].state.size);
        for at in wanting {
            let version @ Version { path, state } = &versions[at];
            let is_large = state.size > budget / 10 || state.size > room;
            if state.kind == Kind::Placeholder {
                protection.unsaved.push((version.clone(), Cause::InCloud));
            } else if is_large && self.can_hold(path) {
                protection.held.push(version.clone());
            } else if state.size > room {
                protection.unsaved.push((version.clone(), Cause::NoRoom));
            } else {
                room -= state.size;
                chosen.push(at);
            }
        }
        chosen.sort_unstable();
        (chosen, protection)
    }

    fn can_hold(&self, path: &Path) -> bool {
        system::same_disk(path, &self.private)
    }

    pub(super) fn free_space(&self) -> u64 {
        // If the system will not say, a copy is tried, and reports what is wrong.
        fs4::available_space(&*self.private).unwrap_or(u64::MAX)
    }
}

impl Protection {
    /// What undo could not bring back anywhere, or only `within` a path. `show` names a path for the user.
    pub fn unsaved_in(&self, within: Option<&Path>, show: &dyn Fn(&Path) -> String) -> Option<Exposed> {
        let is_within = |(version, _): &&(Version, Cause)| within.is_none_or(|path| version.path.starts_with(path));
        let cause = match &self.unsaved.iter().find(is_within)?.1 {
            Cause::NoRoom => t!("cause-no-room"),
            Cause::InCloud => t!("cause-in-cloud"),
            Cause::Closed => t!("cause-closed"),
            Cause::Rewritten => t!("cause-rewritten"),
            Cause::Failed(error) => error.to_string(),
        };
        Some(Exposed { cause, ..exposed(self.unsaved.iter().filter(is_within).map(|(version, _)| version), show) })
    }

    /// A second name is no protection for the files that are about to be written to.
    pub fn doubt(&mut self, is_written: impl Fn(&Path) -> bool) {
        let written = self.held.extract_if(.., |version| is_written(&version.path));
        self.unsaved.extend(written.map(|version| (version, Cause::Rewritten)));
    }

    pub fn only_held(&self, show: &dyn Fn(&Path) -> String) -> Option<Exposed> {
        (!self.held.is_empty()).then(|| exposed(self.held.iter(), show))
    }

    pub fn extend(&mut self, other: Protection) {
        self.held.extend(other.held);
        self.unsaved.extend(other.unsaved);
    }
}

fn exposed<'a>(versions: impl Iterator<Item = &'a Version>, show: &dyn Fn(&Path) -> String) -> Exposed {
    let mut versions: Vec<_> = versions.collect();
    versions.sort_by_key(|version| (std::cmp::Reverse(version.state.size), &version.path));
    Exposed {
        count: versions.len() as u32,
        bytes: versions.iter().map(|version| version.state.size).sum(),
        names: versions.iter().take(3).map(|version| show(&version.path)).collect(),
        cause: String::new(),
    }
}
