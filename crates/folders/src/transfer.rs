//! Checks a whole batch of moves or copies before any of it happens.

use std::{
    collections::HashSet,
    ffi::OsString,
    path::{Path, PathBuf},
};

use crate::{
    Operation, Place, Result, Roots, Stop,
    error::invalid,
    select::{Selection, expect_removable, select, within_limit},
    system,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Transfer {
    Move,
    Copy,
}

/// What to do when a destination is taken. Overwriting is never a choice.
#[derive(Clone, Copy, PartialEq)]
pub enum Conflict {
    Fail,
    Skip,
    Rename,
}

pub struct Transfers {
    pub operations: Vec<Operation>,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

struct Pair {
    from: Place,
    to: Place,
}

/// Turns `(from, to)` items into operations that cannot collide.
pub fn plan_transfers(
    roots: &Roots,
    transfer: Transfer,
    items: &[(String, String)],
    conflict: Conflict,
    stop: &Stop,
) -> Result<Transfers> {
    within_limit(items.len())?;
    let (mut pairs, mut notes) = (Vec::new(), Vec::new());
    let mut sources = HashSet::new();
    for (from, to) in items {
        let (expanded, by_glob) = expand(roots, transfer, from, to, stop)?;
        if expanded.is_empty() {
            notes.push(format!("Nothing matches {from}."));
        }
        for pair in expanded {
            if transfer == Transfer::Move {
                expect_removable(roots, &pair.from)?;
                match sources.insert(pair.from.real()) {
                    true => {}
                    // A last `*` sweeps up what the items before it left.
                    false if by_glob => continue,
                    false => invalid!("Nothing was changed: {} is listed twice.", pair.from),
                }
                if pair.from.real() == pair.to.real() {
                    notes.push(format!("{} is already in place.", pair.from));
                    continue;
                }
            }
            pairs.push((pair, by_glob));
        }
        within_limit(pairs.len())?;
    }

    // A glob such as `*` also matches the folders that the batch sorts things into.
    let receiving = folders_above(pairs.iter().map(|(pair, _)| pair.to.real()));
    pairs.retain(|(pair, by_glob)| !(*by_glob && receiving.contains(&pair.from.real())));
    let pairs = settle_conflicts(pairs.into_iter().map(|(pair, _)| pair).collect(), transfer, conflict, &mut notes)?;
    expect_no_nesting(&pairs, transfer)?;

    let operations = pairs.into_iter().map(|Pair { from, to }| match transfer {
        Transfer::Move => Operation::Move { from, to },
        Transfer::Copy => Operation::Copy { from, to },
    });
    Ok(Transfers { operations: operations.collect(), notes })
}

fn expand(roots: &Roots, transfer: Transfer, from: &str, to: &str, stop: &Stop) -> Result<(Vec<Pair>, bool)> {
    let into_folder = to.ends_with(['/', std::path::MAIN_SEPARATOR]) || to == ".";
    let (sources, by_glob) = match select(roots, from, stop)? {
        Selection::One(place) => (vec![place], false),
        Selection::Matches(matches) if into_folder => (matches, true),
        Selection::Matches(_) => invalid!("{from} does not exist. If it is a glob, end \"to\" with a slash."),
    };
    let target = if into_folder { roots.find(to)? } else { roots.resolve_name(to)? };
    let pairs = sources.into_iter().map(|source| {
        let to = if into_folder { target.child(source.name()) } else { target.clone() };
        // Copying a link by name means what it points to, wherever that is.
        let follows = transfer == Transfer::Copy && !by_glob;
        Ok(Pair { from: if follows { roots.find(from)? } else { source }, to })
    });
    Ok((pairs.collect::<Result<_>>()?, by_glob))
}

fn settle_conflicts(
    mut pairs: Vec<Pair>,
    transfer: Transfer,
    conflict: Conflict,
    notes: &mut Vec<String>,
) -> Result<Vec<Pair>> {
    // A skipped move keeps its name taken, which can block another in turn.
    loop {
        let moving = pairs.iter().filter(|_| transfer == Transfer::Move);
        let vacated: HashSet<PathBuf> = moving.map(|pair| pair.from.real()).collect();
        let wanted: HashSet<PathBuf> = pairs.iter().map(|pair| pair.to.real()).collect();
        let (mut claimed, mut clashes, mut kept) = (HashSet::new(), Vec::new(), Vec::new());
        for mut pair in pairs {
            let renames_itself = transfer == Transfer::Move && differs_only_in_case(&pair.from, &pair.to);
            let occupied = pair.to.existing()?.is_some() && !vacated.contains(&pair.to.real()) && !renames_itself;
            if occupied || claimed.contains(&pair.to.real()) {
                if conflict != Conflict::Rename {
                    let why = if occupied { "already exists" } else { "is the destination of an earlier item too" };
                    clashes.push(format!("{} -> {}, which {why}", pair.from, pair.to));
                    continue;
                }
                pair.to = free_name(&pair, |name| wanted.contains(name) || claimed.contains(name))?;
            }
            claimed.insert(pair.to.real());
            kept.push(pair);
        }
        match conflict {
            _ if clashes.is_empty() => return Ok(kept),
            Conflict::Fail => invalid!(
                "Nothing was changed, because nothing is ever overwritten. Choose other names, end \"to\" with a slash \
                 to put something inside a folder, or set on_conflict to \"skip\" or \"rename\".\n{}",
                clashes.join("\n")
            ),
            _ => notes.extend(clashes.iter().map(|clash| format!("Skipped {clash}."))),
        }
        pairs = kept;
    }
}

/// `report (2).pdf`, `report (3).pdf` and so on, as file managers do it.
fn free_name(pair: &Pair, reserved: impl Fn(&PathBuf) -> bool) -> Result<Place> {
    let name = Path::new(pair.to.name());
    let extension = name.extension().filter(|_| !pair.from.metadata().is_ok_and(|metadata| metadata.is_dir()));
    let stem = extension.and(name.file_stem()).unwrap_or(name.as_os_str());
    let mut number = 1;
    loop {
        number += 1;
        let mut numbered = OsString::from(stem);
        numbered.push(format!(" ({number})"));
        extension.into_iter().for_each(|extension| numbered.extend([".".as_ref(), extension]));
        let place = pair.to.parent().child(numbered);
        if !reserved(&place.real()) && place.existing()?.is_none() {
            return Ok(place);
        }
    }
}

/// The order of such items would decide where things end up, and a card cannot show an order.
fn expect_no_nesting(pairs: &[Pair], transfer: Transfer) -> Result<()> {
    let moved = pairs.iter().filter(|_| transfer == Transfer::Move).map(|pair| &pair.from);
    let changing: Vec<&Place> = moved.chain(pairs.iter().map(|pair| &pair.to)).collect();
    let above = folders_above(changing.iter().map(|place| place.real()));
    if let Some(pair) =
        pairs.iter().find(|pair| pair.to.real().parent().is_some_and(|up| up.starts_with(pair.from.real())))
    {
        invalid!("Nothing was changed: {} cannot go inside itself.", pair.from);
    }
    if let Some(outer) = changing.iter().find(|place| above.contains(&place.real())) {
        invalid!("Nothing was changed: one item names {outer} and another names a path inside it. Use two calls.");
    }
    Ok(())
}

fn folders_above(paths: impl Iterator<Item = PathBuf>) -> HashSet<PathBuf> {
    let mut folders = HashSet::new();
    for mut path in paths {
        while path.pop() && folders.insert(path.clone()) {}
    }
    folders
}

/// On a file system that ignores case, the new name of such a file seems to be taken.
pub(crate) fn differs_only_in_case(from: &Place, to: &Place) -> bool {
    let folded = |place: &Place| place.real().to_string_lossy().to_lowercase();
    folded(from) == folded(to)
        && matches!((from.metadata(), to.metadata()), (Ok(a), Ok(b)) if system::identity(&a) == system::identity(&b))
}
