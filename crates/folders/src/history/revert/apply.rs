//! Carrying out a plan. Each file is finished under a temporary name, and nothing unplanned is ever replaced.

use std::{
    collections::{BTreeSet, HashSet},
    path::{Path, PathBuf},
};

use super::{Plan, Step};
use crate::{
    Error, Place, Result, Stop,
    change::{changed_meanwhile, moves::move_one, put},
    history::{Cause, Depth, Kind, Net, Version, Watch, scan::Opened},
    system,
};

impl Plan {
    /// Saves what the plan will remove, so that it can be redone. It fails if any of that cannot be saved.
    pub fn watch(&self, budget: Option<u64>) -> Result<Watch> {
        let mut watch = Watch::new(budget);
        let asides = self.asides();
        for net in self.clear() {
            for Version { path, .. } in net.sides() {
                watch.add(path.clone(), Depth::Itself);
            }
            if let Some(before) = &net.before {
                watch.add(Place::temporary_name(&before.path), Depth::Itself);
            }
            if let (Some(before), Some(after)) = (&net.before, &net.after) {
                watch.add(asides(after), Depth::Itself);
                watch.add_move(after.path.clone(), before.path.clone());
            }
        }
        self.missing_folders().into_iter().for_each(|folder| watch.add(folder, Depth::Itself));
        // So that the watch knows which folders are not to be looked into.
        let rebuildable =
            self.clear().filter_map(|net| net.after.as_ref()).filter(|it| it.state.kind == Kind::Rebuildable);
        let as_now = |Version { path, .. }: &Version| {
            let state = super::State { kind: Kind::Rebuildable, ..self.seen.get(path)?.clone()? };
            Some(Version { path: path.clone(), state })
        };
        watch.before = rebuildable.filter_map(as_now).collect();

        let doomed = self.clear().filter(|net| !net.keeps_content()).filter_map(|net| net.after.as_ref());
        let doomed: HashSet<&Path> = doomed.map(|after| &*after.path).collect();
        let protection = self.history.start(&mut watch, |path| doomed.contains(path), &Stop::new())?;
        // Without its hash, a file that only gets its time back would seem to have been rewritten.
        for after in self.clear().filter(|net| net.keeps_content()).filter_map(|net| net.after.as_ref()) {
            if let Ok(at) = watch.before.binary_search_by(|version| version.path.cmp(&after.path)) {
                let state = &mut watch.before[at].state;
                (state.hash, state.attributes) = (after.state.hash, after.state.attributes.clone());
            }
        }
        match protection.unsaved.into_iter().next() {
            None => Ok(watch),
            Some((version, cause)) => {
                self.history.release(&watch);
                Err(match cause {
                    Cause::Failed(error) => error,
                    _ => Error::io(version.path.display())(std::io::ErrorKind::StorageFull.into()),
                })
            }
        }
    }

    /// Does as much as it can, and gives what failed.
    pub fn apply(&self) -> Vec<Error> {
        let mut failures = Vec::new();
        let mut attempt = |result: Result<()>| result.map_err(|error| failures.push(error)).is_ok();
        let (folders, files): (Vec<&Net>, Vec<&Net>) = self.clear().partition(|net| net.latest().state.is_folder());
        let asides = self.asides();

        // A folder's own mode may forbid emptying or filling it.
        for after in
            folders.iter().filter_map(|net| net.after.as_ref()).filter(|after| after.state.mode & 0o700 != 0o700)
        {
            attempt(
                Place::exactly(&after.path)
                    .and_then(|place| system::set_mode(&place, after.state.mode | 0o700).map_err(Error::io(&place))),
            );
        }
        let own: BTreeSet<&Path> = folders.iter().map(|net| &*net.latest().path).collect();
        let parents: BTreeSet<&Path> =
            self.clear().flat_map(Net::sides).filter_map(|side| side.path.parent()).collect();
        let modes =
            parents.difference(&own).filter_map(|&parent| Some((parent, Version::at(parent, 0).ok()??.state.mode)));
        let _opened: Vec<_> =
            modes.filter(|(_, mode)| mode & 0o300 != 0o300).map(|(parent, mode)| Opened::new(parent, mode)).collect();
        // Each with where its file is now, if it is to be moved, or else the file that it replaces.
        let mut arriving: Vec<(&Net, &Version, Option<PathBuf>)> = Vec::new();
        for &net in &files {
            let source = match (&net.before, &net.after) {
                (_, None) => None,
                (Some(before), Some(after)) if before.path == after.path => Some(after.path.clone()),
                (Some(before), Some(after)) if net.keeps_content() => {
                    // Most can go straight back. The others wait aside until their place is free.
                    let is_free = self.is_vacant(&before.path) && !system::is_misspelled(&before.path);
                    let to = if is_free { before.path.clone() } else { asides(after) };
                    if !attempt(self.expect_as_planned(&after.path).and_then(|()| self.shift(&after.path, &to))) {
                        continue;
                    }
                    Some(to)
                }
                (before, Some(after)) => {
                    // An edited file that moved goes only once its earlier version is safe in history.
                    if !attempt(self.remove(&after.path)) && before.is_some() {
                        continue;
                    }
                    None
                }
            };
            arriving.extend(net.before.as_ref().map(|before| (net, before, source)));
        }
        for net in folders.iter().rev().filter(|net| net.before.is_none()) {
            let remove = |place: Place| place.dir().remove_dir(place.path()).map_err(Error::io(&place));
            attempt(Place::exactly(&net.latest().path).and_then(remove));
        }

        let restored = || folders.iter().filter_map(|net| Some((net, net.before.as_ref()?)));
        for (_, before) in restored() {
            attempt(self.make_folders(&before.path));
        }
        let mut written = Vec::new();
        for (net, before, source) in arriving {
            match source {
                Some(source) if net.keeps_content() => {
                    let arrived = if source == before.path { Ok(()) } else { self.shift(&source, &before.path) };
                    attempt(arrived.and_then(|()| restore_particulars(before)));
                }
                replaced => match self.write_temporary(before) {
                    Ok(temporary) => written.push((temporary, before, replaced.is_some())),
                    Err(error) => drop(attempt(Err(error))),
                },
            }
        }
        let files = written.iter().filter(|(_, before, _)| before.state.is_file());
        let synced = system::sync_files(&files.map(|(temporary, ..)| &**temporary).collect::<Vec<_>>());
        if attempt(synced.map_err(Error::io("."))) {
            for (temporary, before, replaces) in &written {
                if attempt(self.put_in_place(temporary, &before.path, *replaces)) {
                    self.history.hand_back(before);
                }
            }
        }
        for (net, before) in restored().rev() {
            // The time of a folder that stayed tells of other changes too.
            let only_mode = |place: Place| system::set_mode(&place, before.state.mode).map_err(Error::io(&place));
            attempt(if net.after.is_some() {
                Place::exactly(&before.path).and_then(only_mode)
            } else {
                restore_particulars(before)
            });
        }

        // The changes have happened and must be reported as such, even where they cannot be synced.
        let _ = system::sync_files(&parents.into_iter().filter(|parent| parent.exists()).collect::<Vec<_>>());
        failures
    }

    fn clear(&self) -> impl Iterator<Item = &Net> {
        self.steps.iter().filter(|step| step.obstacle.is_none()).map(|step| &step.net)
    }

    /// Where a moved file may wait: the nearest folder above it that is not about to be removed.
    fn asides(&self) -> impl Fn(&Version) -> PathBuf {
        let new: HashSet<&Path> =
            self.clear().filter(|net| net.before.is_none()).map(|net| &*net.latest().path).collect();
        move |Version { path, .. }| {
            let folder = path.ancestors().skip(1).find(|folder| !new.contains(folder)).unwrap_or(path);
            folder.join(Place::temporary_name(&path.join("aside")).file_name().unwrap_or_default())
        }
    }

    /// Whether the plan found nothing at this path, and only folders above it.
    fn is_vacant(&self, path: &Path) -> bool {
        let seen = |path| self.seen.get(path).and_then(Option::as_ref);
        seen(path).is_none() && path.ancestors().skip(1).all(|folder| seen(folder).is_none_or(|it| it.is_folder()))
    }

    fn missing_folders(&self) -> BTreeSet<PathBuf> {
        let above =
            self.clear().filter_map(|net| net.before.as_ref()).flat_map(|before| before.path.ancestors().skip(1));
        above
            .filter(|folder| matches!(self.seen.get(*folder), Some(None)))
            .filter(|folder| folder.parent().is_some())
            .map(Path::to_owned)
            .collect()
    }

    fn expect_as_planned(&self, path: &Path) -> Result<()> {
        let now = Version::at(path, 0).map_err(Error::io(path.display()))?;
        match (self.seen.get(path), now) {
            (Some(Some(planned)), Some(now)) if planned.is_untouched(&now.state) => Ok(()),
            _ => Err(changed_meanwhile(path.display())),
        }
    }

    fn remove(&self, path: &Path) -> Result<()> {
        self.expect_as_planned(path)?;
        let place = Place::exactly(path)?;
        place.expect_unlocked()?;
        place.dir().remove_file(place.path()).map_err(Error::io(&place))
    }

    fn write_temporary(&self, Version { path, state }: &Version) -> Result<PathBuf> {
        self.make_folders(path.parent().unwrap_or(path))?;
        let temporary = Place::exactly(&Place::temporary_name(path))?;
        let write = || {
            if let Kind::Link(target) = &state.kind {
                system::make_link(target, &temporary)?;
            } else if let Some(object) = self.history.too_large_to_copy(state) {
                std::fs::hard_link(object, temporary.real())?;
            } else {
                let mut file = put::create_private(&temporary)?;
                self.history.read(state.hash.ok_or(std::io::ErrorKind::NotFound)?, &mut file)?;
                system::set_attributes(&file, &state.attributes);
            }
            system::restore(&temporary, state)
        };
        // What is left of a failed one is swept up when the watch is settled.
        write().map(|()| temporary.real()).map_err(Error::io(path.display()))
    }

    fn put_in_place(&self, temporary: &Path, path: &Path, replaces: bool) -> Result<()> {
        let (from, to) = (Place::exactly(temporary)?, Place::exactly(path)?);
        let renamed = if replaces {
            self.expect_as_planned(path).and_then(|()| to.expect_unlocked())?;
            from.dir().rename(from.path(), to.dir(), to.path())
        } else {
            system::rename_new(&from, &to)
        };
        renamed.map_err(Error::io(&to))
    }

    fn shift(&self, from: &Path, to: &Path) -> Result<()> {
        self.make_folders(to.parent().unwrap_or(to))?;
        move_one(&Place::exactly(from)?, &Place::exactly(to)?, &Stop::new())
    }

    /// Makes a folder and those above it, one by one, so that no link is followed.
    fn make_folders(&self, path: &Path) -> Result<()> {
        let Some(parent) = path.parent().filter(|_| !path.symlink_metadata().is_ok_and(|it| it.is_dir())) else {
            return Ok(());
        };
        let was_there = self.seen.get(path).and_then(Option::as_ref).is_some_and(|it| it.is_folder());
        let takes_it = |step: &Step| step.net.after.as_ref().is_some_and(|after| path.starts_with(&after.path));
        // Its drive may have been pulled.
        if was_there && !self.steps.iter().any(takes_it) {
            return Err(changed_meanwhile(path.display()));
        }
        self.make_folders(parent)?;
        let place = Place::exactly(path)?;
        place.dir().create_dir(place.path()).map_err(Error::io(&place))
    }
}

fn restore_particulars(Version { path, state }: &Version) -> Result<()> {
    let place = Place::exactly(path)?;
    if state.hash.is_some()
        && let Ok(file) = system::open_file(path)
    {
        system::set_attributes(&file, &state.attributes);
    }
    system::restore(&place, state).map_err(Error::io(&place))
}
