//! Changing files in three steps: say what would happen, save what would be lost, then do it.

mod effect;
pub(crate) mod moves;
pub(crate) mod put;

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
    path::PathBuf,
};

use cap_std::fs::Metadata;
pub use effect::is_hook;

use crate::{
    Entry, Error, History, Place, Protection, Result, Stop, Walk, Watch,
    error::{invalid, unless_stopped},
    history::{Depth, SMALL},
    system,
};

pub enum Operation {
    /// `replaces` is the hash of the content that the new one was worked out from, if there is a file.
    Write {
        place: Place,
        content: Vec<u8>,
        replaces: Option<String>,
    },
    Move {
        from: Place,
        to: Place,
    },
    Copy {
        from: Place,
        to: Place,
    },
    Delete(Place),
}

/// Operations whose losses have been saved. It is the only way to carry one out.
pub struct Batch {
    /// Each with the entries that it replaces or removes, as they were before they were saved.
    operations: Vec<(Operation, Vec<Entry>)>,
}

impl Batch {
    /// The watch is to be written down before [`Batch::apply`], and the user asked about what is unsaved.
    pub fn save(
        operations: Vec<Operation>,
        history: &History,
        budget: Option<u64>,
        stop: &Stop,
    ) -> Result<(Batch, Watch, Protection)> {
        let (mut batch, mut watch) = (Batch { operations: Vec::new() }, Watch::new(budget));
        let mut new_folders = HashSet::new();
        for operation in operations {
            let depth = if matches!(operation, Operation::Move { .. }) { Depth::Usual } else { Depth::All };
            for place in operation.places() {
                // A copy has nothing to lose, and only needs real folders where it is to change.
                if let Some(rehearsal) = place.rehearsal() {
                    rehearsal.open_down_to(&place.parent().real())?;
                    rehearsal.open_all(&place.real(), stop)?;
                    continue;
                }
                new_folders.extend(operation.new_folders()?.iter().map(Place::real));
                watch.add(place.real(), depth);
                watch.add(place.temporary_sibling().real(), depth);
            }
            if let Operation::Move { from, to } = &operation
                && from.rehearsal().is_none()
            {
                watch.add(from.aside().real(), depth);
                watch.add_move(from.real(), to.real());
            }
            let doomed = operation.doomed().into_iter().flat_map(|place| Walk::including(place, stop));
            let doomed = doomed.collect::<Result<_>>()?;
            batch.operations.push((operation, doomed));
        }
        new_folders.into_iter().for_each(|folder| watch.add(folder, Depth::Itself));

        let doomed: HashSet<PathBuf> =
            batch.operations.iter().flat_map(|(_, doomed)| doomed).map(|it| it.place.real()).collect();
        let protection = history.start(&mut watch, |path| doomed.contains(path), stop)?;
        for (operation, _) in &batch.operations {
            if let Operation::Write { place, replaces: Some(expected), .. } = operation {
                let saved = watch.earlier(&place.real()).and_then(|version| version.state.hash);
                if saved.map_or_else(|| place.hash(stop), |hash| Ok(hash.to_string()))? != *expected {
                    return Err(changed_meanwhile(place));
                }
            }
        }
        Ok((batch, watch, protection))
    }

    /// Its content, if all that it does is to write one small file.
    pub fn sole_content(&self) -> Option<&[u8]> {
        match &self.operations[..] {
            [(Operation::Write { content, .. }, _)] if content.len() as u64 <= SMALL => Some(content),
            _ => None,
        }
    }

    /// Carries out as much as it can, and gives each operation's result in order.
    pub fn apply(self, stop: &Stop) -> Vec<Result<()>> {
        let moves = self.operations.iter().filter_map(|(operation, _)| match operation {
            Operation::Move { from, to } => Some((from.clone(), to.clone())),
            _ => None,
        });
        let mut moved = moves::run(moves.collect(), stop).into_iter();
        let apply = |(operation, saved): &(Operation, Vec<Entry>)| match operation {
            Operation::Move { .. } => moved.next().unwrap_or(Err(Error::Stopped)),
            _ if stop.is_cancelled() => Err(Error::Stopped),
            Operation::Write { place, content, .. } => put::write(place, content, saved.first()),
            Operation::Copy { from, to } => put::copy(from, to, stop),
            Operation::Delete(place) => remove(saved, stop).map_err(|error| partly_deleted(place, saved, error)),
        };
        let results = self.operations.iter().map(apply).collect();

        let touched = self.operations.iter().flat_map(|(operation, _)| operation.places());
        let folders: BTreeMap<_, _> = touched.map(Place::parent).map(|folder| (folder.real(), folder)).collect();
        for folder in folders.values() {
            // The change has happened and must be reported as such, even where it cannot be synced.
            let _ = system::sync_folder(folder.dir(), folder.path());
        }
        results
    }
}

impl Operation {
    /// Writes `content` over whatever file is at `place` now.
    pub fn write(place: Place, content: Vec<u8>, stop: &Stop) -> Result<Operation> {
        let replaces = match place.existing()? {
            Some(metadata) if metadata.is_dir() => invalid!("{place} is a folder. Give the path of a file."),
            Some(_) => Some(place.hash(stop)?),
            None => None,
        };
        Ok(Operation::Write { place, content, replaces })
    }

    /// The file or folder whose content it would lose.
    pub fn doomed(&self) -> Option<&Place> {
        match self {
            Operation::Write { place, replaces: Some(_), .. } | Operation::Delete(place) => Some(place),
            _ => None,
        }
    }

    /// The places that it changes.
    fn places(&self) -> Vec<&Place> {
        match self {
            Operation::Write { place, .. } | Operation::Delete(place) | Operation::Copy { to: place, .. } => {
                vec![place]
            }
            Operation::Move { from, to } => vec![from, to],
        }
    }

    fn new_folders(&self) -> Result<Vec<Place>> {
        match self {
            Operation::Write { place: to, .. } | Operation::Move { to, .. } | Operation::Copy { to, .. } => {
                to.missing_parents()
            }
            Operation::Delete(_) => Ok(Vec::new()),
        }
    }
}

/// Removes exactly these entries, given in walking order. What appeared or changed since they were seen stays.
fn remove(entries: &[Entry], stop: &Stop) -> Result<()> {
    entries.iter().rev().try_for_each(|entry| {
        unless_stopped(stop)?;
        let Entry { place, metadata, .. } = entry;
        if metadata.is_dir() {
            return place.dir().remove_dir(place.path()).map_err(Error::io(place));
        }
        expect_unchanged(entry)?;
        place.dir().remove_file(place.path()).map_err(Error::io(place))
    })
}

fn partly_deleted(place: &Place, entries: &[Entry], error: Error) -> Error {
    match entries.iter().filter(|entry| matches!(entry.place.existing(), Ok(None))).count() {
        0 => error,
        gone => Error::Invalid(format!("{error} {gone} of the {} things in {place} were deleted.", entries.len() - 1)),
    }
}

fn expect_unchanged(entry: &Entry) -> Result<()> {
    entry.place.expect_unlocked()?;
    if stamp(&entry.place.metadata()?) == stamp(&entry.metadata) {
        Ok(())
    } else {
        Err(changed_meanwhile(&entry.place))
    }
}

pub(crate) fn changed_meanwhile(path: impl fmt::Display) -> Error {
    Error::Invalid(format!("{path} was changed by someone else just now, so it was left alone."))
}

fn stamp(metadata: &Metadata) -> (u64, u64, Option<cap_std::time::SystemTime>) {
    (system::identity(metadata), metadata.len(), metadata.modified().ok())
}
