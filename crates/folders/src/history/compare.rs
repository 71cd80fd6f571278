//! From two looks at the same paths to the changes between them, with moves told apart.

use std::{collections::HashMap, hash::Hash, path::Path};

use itertools::{EitherOrBoth::*, Itertools};

use super::{Change, Kind, Version, state::order};

/// Both lists are in path order. `moves` are those that were meant, which a move to another disk leaves no trace of.
pub(super) fn compare<'a>(before: &'a [Version], after: &'a [Version], moves: &[(&Path, &Path)]) -> Vec<Change> {
    let (mut gone, mut came) = (Vec::new(), Vec::new());
    // What a folder held while it was closed is unknown, so none of it may be taken for new.
    let closed: Vec<&Path> = before.iter().filter(|it| it.state.kind == Kind::Closed).map(|it| &*it.path).collect();
    let counts = |version: &&Version| version.state.kind != Kind::Special;
    for pair in before.iter().filter(counts).merge_join_by(after.iter().filter(counts), |a, b| order(a, b)) {
        match pair {
            Both(before, after) if is_unchanged(before, after) => {}
            Right(after) if closed.iter().any(|folder| after.path.starts_with(folder)) => {}
            pair => {
                let (before, after) = pair.left_and_right();
                gone.extend(before);
                came.extend(after);
            }
        }
    }

    let mut pairs = Pairs { gone, came, changes: Vec::new() };
    let identity = |version: &Version| (!version.state.is_folder()).then_some(version.state.identity);
    pairs.join(identity, identity, |before, after| before.state.same_content(&after.state));

    let moves: HashMap<_, _> = moves.iter().copied().collect();
    let destination = |version: &Version| {
        let (from, to) = version.path.ancestors().find_map(|from| Some((from, moves.get(from)?)))?;
        Some(to.components().chain(version.path.strip_prefix(from).ok()?.components()).collect())
    };
    // Such a disk may keep times more coarsely, and the copy has been read back.
    let is_copy = |before: &Version, after: &Version| {
        before.state.is_file() && after.state.is_file() && before.state.size == after.state.size
    };
    pairs.join(destination, |version| Some(version.path.clone()), is_copy);

    let path = |version: &'a Version| Some(version.path.as_os_str());
    pairs.join(path, path, |before, after| is_same_kind(before, after) && !is_new_repository(before, after));

    let content = |version: &Version| version.state.hash.filter(|_| version.state.size > 0);
    pairs.join(content, content, |_, _| true);

    let Pairs { gone, came, mut changes } = pairs;
    changes.extend(gone.into_iter().map(|before| Change { before: Some(before.clone()), after: None }));
    changes.extend(came.into_iter().map(|after| Change { before: None, after: Some(after.clone()) }));
    changes
}

fn is_unchanged(before: &Version, after: &Version) -> bool {
    let (old, new) = (&before.state, &after.state);
    // Two files that were swapped unread may have the same size and time.
    let is_certain = !old.is_file() || old.identity == new.identity || (old.hash.is_some() && new.hash.is_some());
    old.equals(new) && is_certain && !is_new_repository(before, after)
}

/// Whether one can be said to have changed into the other.
pub(super) fn is_same_kind(before: &Version, after: &Version) -> bool {
    let kind = |version: &Version| (version.state.is_folder(), version.state.kind == Kind::Rebuildable);
    kind(before) == kind(after)
}

/// A repository that was removed and begun again is not one in which commits were made.
pub(super) fn is_new_repository(before: &Version, after: &Version) -> bool {
    before.state.is_folder() && before.state.identity != after.state.identity && before.path.ends_with(".git")
}

struct Pairs<'a> {
    gone: Vec<&'a Version>,
    came: Vec<&'a Version>,
    changes: Vec<Change>,
}

impl<'a> Pairs<'a> {
    /// Makes one change of a version that went and one that came, where their keys agree and they fit.
    fn join<K: Eq + Hash>(
        &mut self,
        key_before: impl Fn(&'a Version) -> Option<K>,
        key_after: impl Fn(&'a Version) -> Option<K>,
        fit: impl Fn(&Version, &Version) -> bool,
    ) {
        let keyed = self.gone.iter().enumerate().rev().filter_map(|(at, before)| Some((key_before(before)?, at)));
        let (mut waiting, mut taken) = (keyed.into_group_map(), vec![false; self.gone.len()]);
        self.came.retain(|after| {
            let Some(candidates) = key_after(after).and_then(|key| waiting.get_mut(&key)) else { return true };
            let Some(at) = candidates.pop_if(|at| fit(self.gone[*at], after)) else { return true };
            taken[at] = true;
            self.changes.push(Change { before: Some(self.gone[at].clone()), after: Some((*after).clone()) });
            false
        });
        let mut taken = taken.into_iter();
        self.gone.retain(|_| taken.next() == Some(false));
    }
}
