//! Changes to and from their rows in the database.

use std::collections::BTreeMap;

use folders::{Change, Net, Recorded, Version, net, path_from_bytes, repository};
use protocol::{Problem, ProblemKind, Scope, Seq};
use store::{ChangeRow, NewChange, Side};

use crate::{Engine, Result, blocking};

/// Changes in the order in which they happened, by the undo that took them back.
pub type ByUndo = BTreeMap<Option<i64>, Vec<Recorded>>;

impl Engine {
    pub(super) async fn changesets_in(&self, scope: Scope) -> Result<Vec<i64>> {
        let (conversation, first, last) = match scope {
            Scope::Turn(conversation, turn) => (conversation, turn, turn),
            Scope::Since(conversation, turn) => (conversation, turn, Seq::MAX),
        };
        Ok(self.store.turn_changesets(conversation, first, last).await?)
    }

    pub(super) async fn recorded(&self, changesets: &[i64]) -> Result<ByUndo> {
        let mut by_undo = ByUndo::new();
        for (undone_by, recorded) in self.store.changes(changesets, |row| (row.undone_by, from_row(row))).await? {
            by_undo.entry(undone_by).or_default().push(recorded?);
        }
        Ok(by_undo)
    }

    /// What is left of these changesets, added up, and the ids of all the changes that went into it.
    pub(super) async fn standing_changes(&self, changesets: &[i64]) -> Result<(Vec<Net>, Vec<i64>)> {
        let recorded = self.recorded(changesets).await?.remove(&None).unwrap_or_default();
        let ids = recorded.iter().map(|recorded| recorded.id).collect();
        Ok((blocking(move || net(recorded)).await?, ids))
    }
}

pub fn to_row(Change { before, after }: &Change) -> NewChange {
    let side = |Version { path, state }: &Version| Side {
        path: path.as_os_str().as_encoded_bytes().to_vec(),
        state: serde_json::to_string(state).expect("a state has no map"),
    };
    let is_listed = |side: &&Version| (!side.state.is_folder() || after.is_none()) && repository(&side.path).is_none();
    let names = before.iter().chain(after).filter(is_listed).filter_map(|side| side.path.file_name());
    let names = names
        .map(|name| searchable(&name.to_string_lossy()))
        .reduce(|a, b| if a == b { a } else { format!("{a}/{b}") });
    NewChange { old: before.as_ref().map(side), new: after.as_ref().map(side), names }
}

pub fn from_row(ChangeRow { id, step, old, new, .. }: ChangeRow) -> Result<Recorded> {
    let version = |Side { path, state }| match serde_json::from_str(&state) {
        Ok(state) => Ok(Version { path: path_from_bytes(path), state }),
        Err(error) => Err(Problem::from(ProblemKind::NewerData).because(error)),
    };
    let change = Change { before: old.map(version).transpose()?, after: new.map(version).transpose()? };
    Ok(Recorded { id, step, change })
}

pub fn searchable(name: &str) -> String {
    folders::text::composed(name).to_lowercase()
}
