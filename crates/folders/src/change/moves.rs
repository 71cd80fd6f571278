//! Running a batch of moves in an order that lets chains and swaps work without overwriting anything.

use std::{collections::HashMap, io::ErrorKind};

use super::{put, remove};
use crate::{
    Entry, Error, Place, Result, Stop, Walk,
    error::{invalid, unless_stopped},
    system,
    transfer::differs_only_in_case,
};

/// Sources are distinct and so are destinations, so the moves form separate chains and rings.
pub fn run(moves: Vec<(Place, Place)>, stop: &Stop) -> Vec<Result<()>> {
    let by_source: HashMap<_, _> = moves.iter().enumerate().map(|(index, (from, _))| (from.real(), index)).collect();
    let in_the_way = |index: usize| {
        let (from, to) = &moves[index];
        by_source.get(&to.real()).copied().or(differs_only_in_case(from, to).then_some(index))
    };
    let mut results: Vec<Option<Result<()>>> = moves.iter().map(|_| None).collect();
    for first in 0..moves.len() {
        if results[first].is_some() {
            continue;
        }
        let mut chain = vec![first];
        let mut next = in_the_way(first);
        while let Some(index) = next.filter(|&index| index != first && results[index].is_none()) {
            chain.push(index);
            next = in_the_way(index);
        }
        if next == Some(first) {
            let ring: Vec<_> = chain.iter().map(|&index| moves[index].clone()).collect();
            let result = unless_stopped(stop).and_then(|()| rotate(&ring));
            let reason = result.as_ref().err().map(Error::to_string);
            for &index in &chain[1..] {
                results[index] = Some(reason.clone().map_or(Ok(()), |reason| Err(Error::Invalid(reason))));
            }
            results[first] = Some(result);
        } else {
            for &index in chain.iter().rev() {
                results[index] =
                    Some(unless_stopped(stop).and_then(|()| move_one(&moves[index].0, &moves[index].1, stop)));
            }
        }
    }
    results.into_iter().flatten().collect()
}

/// Sets one file aside to open the ring. It happens whole or is taken back, so it cannot be stopped halfway.
fn rotate(ring: &[(Place, Place)]) -> Result<()> {
    let (first, destination) = &ring[0];
    let aside = first.aside();
    let others = ring[1..].iter().rev().map(|(from, to)| (from, to));
    let steps: Vec<_> = [(first, &aside)].into_iter().chain(others).chain([(&aside, destination)]).collect();
    let never = Stop::new();
    for (done, (from, to)) in steps.iter().enumerate() {
        if let Err(error) = move_one(from, to, &never) {
            if let Err(second) = steps[..done].iter().rev().try_for_each(|(from, to)| move_one(to, from, &never)) {
                invalid!("{error} Putting things back failed too ({second}), and {first} is now at {aside}.");
            }
            return Err(error);
        }
    }
    Ok(())
}

pub fn move_one(from: &Place, to: &Place, stop: &Stop) -> Result<()> {
    from.expect_unlocked()?;
    put::make_parents(to)?;
    match system::rename_new(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => move_across_disks(from, to, stop),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(Error::io(to)(error)),
        result => result.map_err(Error::io(from)),
    }
}

/// The original goes only once its copy has been read back and found the same.
fn move_across_disks(from: &Place, to: &Place, stop: &Stop) -> Result<()> {
    let originals: Vec<Entry> = Walk::including(from, stop).collect::<Result<_>>()?;
    put::copy(from, to, stop)?;
    system::sync_folder(to.dir(), to.parent().path()).map_err(Error::io(to))?;
    for original in originals.iter().filter(|entry| entry.metadata.is_file()) {
        let copy = if original.depth() == 0 { to.clone() } else { to.child(&original.below) };
        if original.place.hash(stop)? != copy.hash(stop)? {
            invalid!("{copy} differs from {}, so the original was kept as well.", original.place);
        }
    }
    remove(&originals, &Stop::new())
}
