//! Changing files in three steps: say what would happen, save what would be lost, then do it.

mod effect;
mod moves;
mod put;

use std::collections::BTreeMap;

use cap_std::fs::Metadata;

use crate::{
    Change, ChangeKind, Entry, Error, History, Place, Result, Stop, Walk,
    error::{invalid, unless_stopped},
    history::modified,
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
    /// Each with the entries that it replaces or removes, as they were when saved.
    operations: Vec<(Operation, Vec<Entry>)>,
    /// To be written down before [`Batch::apply`].
    pub changes: Vec<Change>,
}

impl Batch {
    pub fn save(operations: Vec<Operation>, history: &History, stop: &Stop) -> Result<Batch> {
        let mut batch = Batch { operations: Vec::new(), changes: Vec::new() };
        let mut new_folders = std::collections::HashSet::new();
        for operation in operations {
            for folder in operation.new_folders()? {
                if new_folders.insert(folder.real()) {
                    batch.note(&folder, None, ChangeKind::CreateFolder);
                }
            }
            let saved = batch.save_losses(&operation, history, stop)?;
            batch.operations.push((operation, saved));
        }
        if batch.operations.iter().any(|(_, saved)| !saved.is_empty()) {
            history.sync()?;
        }
        Ok(batch)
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
            Operation::Delete(_) => remove(saved, stop),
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

    fn save_losses(&mut self, operation: &Operation, history: &History, stop: &Stop) -> Result<Vec<Entry>> {
        let mut saved = Vec::new();
        match operation {
            Operation::Move { from, to } => self.note(from, Some(to), ChangeKind::Move),
            Operation::Copy { to, .. } => self.note(to, None, ChangeKind::Copy),
            Operation::Write { place, content, replaces } => {
                let mut before = None;
                if let Some(expected) = replaces {
                    let metadata = place.metadata()?;
                    let state = history.save(place, &metadata, stop)?;
                    if !matches!(&state.content, crate::Content::File { hash, .. } if hash == expected) {
                        return Err(changed_meanwhile(place));
                    }
                    before = Some(state);
                    saved.push(Entry { place: place.clone(), below: Default::default(), metadata });
                }
                self.note(place, None, ChangeKind::Write { before, after: crate::hash(content) });
            }
            Operation::Delete(place) => {
                for entry in Walk::including(place, stop) {
                    let entry = entry?;
                    let before = history.save(&entry.place, &entry.metadata, stop)?;
                    self.note(&entry.place, None, ChangeKind::Delete { before });
                    saved.push(entry);
                }
            }
        }
        Ok(saved)
    }

    fn note(&mut self, place: &Place, destination: Option<&Place>, kind: ChangeKind) {
        self.changes.push(Change { path: place.real(), destination: destination.map(Place::real), kind });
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

fn expect_unchanged(entry: &Entry) -> Result<()> {
    if stamp(&entry.place.metadata()?) == stamp(&entry.metadata) {
        Ok(())
    } else {
        Err(changed_meanwhile(&entry.place))
    }
}

fn changed_meanwhile(place: &Place) -> Error {
    Error::Invalid(format!("{place} was changed by someone else just now, so it was left alone."))
}

fn stamp(metadata: &Metadata) -> (u64, u64, i64) {
    (system::identity(metadata), metadata.len(), modified(metadata))
}
