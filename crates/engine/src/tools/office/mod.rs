//! The tools for documents. Each has the `documents` crate make the new bytes, and then writes them like any file.

mod files;
mod pages;
mod tables;
mod text;

use documents::{File, LARGEST_FILE, Made};
pub use files::{ImageConvert, Unzip, Zip};
use folders::{Error, Operation, Place, Result, Selection};
pub use pages::{PdfFill, PdfPages, Render};
use protocol::words;
pub use tables::{Chart, SheetEdit, SheetWrite, Sql};
pub use text::{DocEdit, DocWrite, SlidesWrite};

use super::{
    Context, Job, Prepared, Work,
    change::{changing, writing},
};
use crate::files::is_owner_file;

/// A larger document is shown on its card without its text, which would take long to read back.
const LARGEST_SHOWN: usize = 2_000_000;

fn input(path: &str, context: &Context) -> Result<File> {
    File::at(&unguarded(context.roots.find(path)?, context)?)
}

/// These tools read before the gate has ruled, so they take only what may be read unasked.
fn unguarded(place: Place, context: &Context) -> Result<Place> {
    if place.cautions().is_empty() {
        return Ok(place);
    }
    // This error tells nothing of the file, and so needs no card.
    context.roots.take_guarded();
    Err(Error::Invalid(format!(
        "{place} is sensitive or outside the connected folders, and this tool cannot ask for it. fs_read and fs_copy can."
    )))
}

/// What these paths and globs name. Leaving out one that may not be read would falsify a sum, so that fails.
fn chosen(paths: &[String], context: &Context) -> Result<Vec<Place>> {
    let mut places: Vec<Place> = Vec::new();
    for path in paths {
        unguarded(context.roots.find(path)?, context)?;
        match folders::select(&context.roots, path, &context.stop)? {
            Selection::One(_) => places.push(context.roots.find(path)?),
            Selection::Matches(found) if found.is_empty() => {
                return Err(Error::Invalid(format!("Nothing matches {path}.")));
            }
            Selection::Matches(found) => {
                for place in found.into_iter().filter(|place| !is_owner_file(place)) {
                    // Where it is a link, what counts is where it leads.
                    places.push(unguarded(context.roots.find(&place.to_string())?, context)?);
                }
            }
        }
    }
    let mut seen = std::collections::HashSet::new();
    places.retain(|place| seen.insert(place.real()));
    Ok(places)
}

fn all_of(places: &[Place]) -> Result<Vec<File>> {
    expect_room(places)?;
    places.iter().map(File::at).collect()
}

/// It refuses before reading, if they are too much for one job.
fn expect_room(places: &[Place]) -> Result<()> {
    let size: u64 = places.iter().filter_map(|place| Some(place.metadata().ok()?.len())).sum();
    if size > LARGEST_FILE {
        return Err(Error::Invalid(format!(
            "That is {}, and one call takes up to {}.",
            words::size(size),
            words::size(LARGEST_FILE)
        )));
    }
    Ok(())
}

/// The ending of `path`, which must be one of these.
pub(super) fn ending(path: &str, allowed: &[&str]) -> Result<String> {
    let ending = documents::extension(path);
    if allowed.contains(&&*ending) {
        Ok(ending)
    } else {
        Err(Error::Invalid(format!("{path} must end in .{}.", allowed.join(" or ."))))
    }
}

pub(super) fn saving(path: &str, Made { bytes, notes }: Made, context: &Context) -> Result<Prepared> {
    shown(vec![writing(path, bytes, context)?], notes, context)
}

/// Changes the file at `path` into what `job` makes of it.
fn editing<J: documents::Job<Answer = Made>>(
    path: &str,
    job: impl FnOnce(File) -> J,
    context: &Context,
) -> Result<Prepared> {
    let place = unguarded(context.roots.find(path)?, context)?;
    let file = File::at(&place)?;
    let replaces = Some(folders::hash(&file.bytes));
    let Made { bytes, notes } = context.documents.run(job(file), &context.stop).map_err(documents::about(path))?;
    shown(vec![Operation::Write { place, content: bytes, replaces }], notes, context)
}

/// The change, with a single document's difference for its card.
fn shown(operations: Vec<Operation>, notes: Vec<String>, context: &Context) -> Result<Prepared> {
    let mut prepared = changing(operations, notes, context)?;
    if let Prepared::Job(Job { effects, .. }) = &mut prepared {
        effects.iter_mut().for_each(|effect| effect.diff = None);
    }
    if let Prepared::Job(Job { effects, work: Work::Change { operations, .. } }) = &mut prepared
        && let ([effect], [Operation::Write { place, content, replaces }]) = (&mut effects[..], &operations[..])
    {
        let is_picture = documents::is_photo(content) || documents::extension(&effect.path) == "svg";
        let text = |bytes: &[u8]| {
            (!is_picture && bytes.len() <= LARGEST_SHOWN)
                .then(|| crate::texts::comparable(bytes, &context.documents))?
        };
        let old = if replaces.is_some() { place.read().ok().and_then(|old| text(&old)) } else { Some(String::new()) };
        effect.diff = old.and_then(|old| Some(folders::diff(&old, &text(content)?)));
    }
    Ok(prepared)
}
