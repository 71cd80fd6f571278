//! From a path or a glob to the places that it names.

use std::{collections::HashSet, path::Path};

use globset::{GlobBuilder, GlobMatcher};

use crate::{BATCH_LIMIT, Error, Place, Result, Roots, Stop, Walk, error::invalid, slashed};

/// A glob. Case is ignored, because `*.jpg` is meant to find a camera's `.JPG`.
pub struct Pattern {
    matcher: GlobMatcher,
    has_folders: bool,
}

impl Pattern {
    pub fn new(glob: &str) -> Result<Pattern> {
        let glob = &slashed(glob);
        let built = GlobBuilder::new(glob).case_insensitive(true).literal_separator(true).build();
        let matcher = built.map_err(|error| Error::Invalid(error.to_string()))?.compile_matcher();
        Ok(Pattern { matcher, has_folders: glob.contains('/') })
    }

    /// As a filter: a glob without a slash is about the name, at any depth.
    pub fn accepts(&self, below: &Path) -> bool {
        self.matcher.is_match(if self.has_folders { below } else { Path::new(below.file_name().unwrap_or_default()) })
    }

    /// Of a whole name that is no path.
    pub fn matches(&self, name: &str) -> bool {
        self.matcher.is_match(name)
    }

    /// How deep a match can lie, if the glob says.
    pub fn depth(&self) -> Option<usize> {
        let glob = self.matcher.glob().glob();
        (!glob.contains("**")).then(|| glob.split('/').count())
    }
}

pub enum Selection {
    One(Place),
    Matches(Vec<Place>),
}

/// What `path` names. A file really called `scan [2].pdf` wins over reading its name as a glob.
/// As in a shell, a glob passes over hidden files unless it spells out their dot.
pub fn select(roots: &Roots, path: &str, stop: &Stop) -> Result<Selection> {
    let (path, respelled) = (&slashed(path), roots.respell(path));
    let literal = roots.resolve_name(&respelled)?;
    let parts: Vec<&str> = path.trim_end_matches('/').split('/').collect();
    let folder = |count: usize| if count == 0 { ".".to_owned() } else { parts[..count].join("/") + "/" };
    // `Scan [1].pdf` or `Why?.txt` that is not there is a missing file, and must not find `Scan 1.pdf` instead.
    let is_glob =
        path.contains('*') || path.contains("??") || path.split_once('{').is_some_and(|(_, rest)| rest.contains(','));
    let is_wild = |&at: &usize| {
        is_glob
            && parts[at].contains(['*', '?', '[', '{'])
            && !roots.resolve(&folder(at + 1)).is_ok_and(|it| it.metadata().is_ok())
    };
    let first_wild = match literal.metadata() {
        Ok(metadata) if metadata.is_symlink() => return Ok(Selection::One(literal)),
        // By its true name, where the disk also finds it in another case or by a short one.
        Ok(_) => return roots.resolve(&respelled).map(Selection::One),
        Err(error) => (0..parts.len()).find(is_wild).ok_or(error)?,
    };

    let pattern = Pattern::new(&parts[first_wild..].join("/"))?;
    let wants_hidden = parts[first_wild..].iter().any(|part| part.starts_with('.'));
    let mut walk = Walk::inside(&roots.find(&folder(first_wild))?, stop);
    let mut matches = Vec::new();
    while let Some(entry) = walk.next().transpose()? {
        let passed_over = entry.is_hidden() && !wants_hidden;
        let matched = !passed_over && pattern.matcher.is_match(&entry.below);
        if passed_over || matched || pattern.depth().is_some_and(|depth| entry.depth() >= depth) {
            walk.skip_inside();
        }
        if matched {
            matches.push(entry.place);
            within_limit(matches.len())?;
        }
    }
    Ok(Selection::Matches(matches))
}

/// What deleting `paths` would remove, each thing once.
pub fn to_delete(roots: &Roots, paths: &[String], stop: &Stop) -> Result<Vec<Place>> {
    within_limit(paths.len())?;
    let mut places = Vec::new();
    for path in paths {
        match select(roots, path, stop)? {
            Selection::One(place) => places.push(place),
            Selection::Matches(matches) => places.extend(matches),
        }
        within_limit(places.len())?;
    }
    if places.is_empty() {
        invalid!("Nothing matches {}.", paths.join(", "));
    }
    places.iter().try_for_each(|place| expect_removable(roots, place))?;
    let all: HashSet<_> = places.iter().map(Place::real).collect();
    let mut seen = HashSet::new();
    places.retain(|place| seen.insert(place.real()) && !place.real().ancestors().skip(1).any(|up| all.contains(up)));
    Ok(places)
}

pub(crate) fn expect_removable(roots: &Roots, place: &Place) -> Result<()> {
    if place.holds_private() || roots.tops().any(|top| top.real().starts_with(place.real())) {
        invalid!("{place} is or holds a folder that Deskhand works from, so it stays. Name what is inside it instead.");
    }
    Ok(())
}

pub(crate) fn within_limit(count: usize) -> Result<()> {
    if count > BATCH_LIMIT {
        invalid!("That is more than {BATCH_LIMIT} items. Name whole folders, or work in several calls.");
    }
    Ok(())
}
