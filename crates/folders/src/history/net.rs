//! Adding up the changes of many calls, following each file through its moves.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use protocol::ChangeKind;

use super::{
    Change, Version,
    compare::{is_new_repository, is_same_kind},
};
use crate::HOOKS;

/// A change as it was stored. Those of one call share a `step`.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub id: i64,
    pub step: i64,
    pub change: Change,
}

/// One file from before its first change to after its last.
#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub before: Option<Version>,
    pub after: Option<Version>,
    /// The changes that it sums up.
    pub ids: Vec<i64>,
    /// Someone else changed it before a later call did.
    pub edited: bool,
}

impl Net {
    pub fn kind(&self) -> ChangeKind {
        match (&self.before, &self.after) {
            (None, _) => ChangeKind::Created,
            (_, None) => ChangeKind::Deleted,
            (Some(before), Some(after)) if before.path == after.path => ChangeKind::Changed,
            _ => ChangeKind::Moved,
        }
    }

    /// As it ended up, or as it was if it has gone.
    pub fn latest(&self) -> &Version {
        self.after.as_ref().or(self.before.as_ref()).expect("a net change has at least one side")
    }

    pub fn sides(&self) -> impl Iterator<Item = &Version> {
        self.before.iter().chain(&self.after)
    }

    /// Whether only its name, mode or time changed, so that the file itself can go back.
    pub fn keeps_content(&self) -> bool {
        matches!((&self.before, &self.after), (Some(before), Some(after)) if before.state.same_content(&after.state))
    }

    /// Takes up a later change that starts where this one ended. False if someone else edited it in between.
    fn follow(&mut self, found: &Version) -> bool {
        let (keeps_content, is_moved) = (self.keeps_content(), self.kind() == ChangeKind::Moved);
        let unedited = self.latest().state.matches(&found.state);
        match &mut self.before {
            // A move reads nothing, so the file's first copy may come from a later call.
            Some(before) if keeps_content && unedited && before.state.hash.is_none() => {
                (before.state.hash, before.state.attributes) = (found.state.hash, found.state.attributes.clone());
            }
            Some(before)
                if keeps_content && is_moved && !unedited && before.state.is_file() && found.state.is_file() =>
            {
                before.state = found.state.clone();
                return true;
            }
            _ => {}
        }
        unedited
    }
}

/// `recorded` is in the order in which it happened. The result is in path order.
pub fn net(recorded: Vec<Recorded>) -> Vec<Net> {
    let mut nets = join_replacements(follow_files(recorded));
    nets.retain(|net| match (&net.before, &net.after) {
        (Some(before), Some(after)) => {
            before.path != after.path || !before.state.equals(&after.state) || is_new_repository(before, after)
        }
        (before, after) => before.is_some() || after.is_some(),
    });
    leave_commits_standing(&mut nets);
    nets.sort_by(|a, b| a.latest().path.cmp(&b.latest().path));
    nets
}

/// The `.git` folder that `path` is or is in.
pub fn repository(path: &Path) -> Option<&Path> {
    path.ancestors().filter(|folder| folder.ends_with(".git")).last()
}

fn follow_files(recorded: Vec<Recorded>) -> Vec<Net> {
    let mut nets: Vec<Net> = Vec::new();
    // Where each file is between calls, and where the call in hand has put files so far.
    let (mut places, mut arrivals) = (HashMap::<PathBuf, usize>::new(), Vec::<usize>::new());
    let mut current = None;
    for Recorded { id, step, change: Change { before, mut after } } in recorded {
        if current.replace(step) != Some(step) {
            for at in arrivals.drain(..) {
                if let Some(displaced) = places.insert(nets[at].latest().path.clone(), at) {
                    nets[displaced].edited = true;
                }
            }
        }
        let earlier = before.as_ref().and_then(|before| Some((places.remove(&before.path)?, before)));
        let continued = earlier.and_then(|(at, found)| {
            nets[at].edited = !nets[at].follow(found);
            // A move reads nothing, and must not make the file's content unknown again.
            let (known, unread) = (&nets[at].latest().state, after.as_mut().filter(|it| it.state.hash.is_none()));
            if let Some(Version { state, .. }) =
                unread.filter(|it| it.state.same_content(&found.state) && known.same_content(&found.state))
            {
                (state.hash, state.attributes) = (known.hash, known.attributes.clone());
            }
            (!nets[at].edited).then_some(at)
        });
        let at = continued.unwrap_or_else(|| {
            nets.push(Net { before, after: None, ids: Vec::new(), edited: false });
            nets.len() - 1
        });
        arrivals.extend(after.is_some().then_some(at));
        nets[at].after = after;
        nets[at].ids.push(id);
    }
    for at in arrivals {
        if let Some(&displaced) = places.get(&nets[at].latest().path) {
            nets[displaced].edited = true;
        }
    }
    nets
}

/// A file that was deleted and later made again has changed.
fn join_replacements(mut nets: Vec<Net>) -> Vec<Net> {
    let deleted = nets.iter().enumerate().filter(|(_, net)| net.after.is_none());
    let mut deleted: HashMap<PathBuf, usize> =
        deleted.filter_map(|(at, net)| Some((net.before.as_ref()?.path.clone(), at))).collect();
    for at in 0..nets.len() {
        let Net { before: None, after: Some(after), edited: false, .. } = &nets[at] else { continue };
        let Some(&old) = deleted.get(&after.path).filter(|&&old| is_same_kind(nets[old].latest(), after)) else {
            continue;
        };
        deleted.remove(&after.path);
        (nets[at].before, nets[at].ids) = (nets[old].before.take(), [&nets[old].ids[..], &nets[at].ids].concat());
    }
    nets
}

/// What git does inside a repository stays, unless the repository as a whole was made, moved or destroyed.
fn leave_commits_standing(nets: &mut Vec<Net>) {
    let mut whole = HashSet::new();
    for net in nets.iter() {
        let is_replaced =
            matches!((&net.before, &net.after), (Some(before), Some(after)) if is_new_repository(before, after));
        let is_vital = |path: &Path| [".git", ".git/HEAD", ".git/objects"].iter().any(|end| path.ends_with(end));
        if is_replaced || net.kind() != ChangeKind::Changed {
            let vital = net.sides().filter(|side| is_vital(&side.path));
            whole.extend(vital.filter_map(|side| repository(&side.path)).map(Path::to_owned));
        }
    }
    let counts = |Version { path, state }: &Version| match repository(path) {
        Some(git) => whole.contains(git) || HOOKS.cover(path) || (git == path && !state.is_folder()),
        None => true,
    };
    nets.retain(|net| net.sides().any(counts));
}
