use std::{borrow::Cow, collections::VecDeque, sync::LazyLock};

use documents::{Documents, File, Kind, Part, View};
use folders::{Error, Place, Result, Shelves, Sieve, Stop, text};
use protocol::{Output, text::shorten};
use regex::Regex;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Context, Prepared, Tool, look_at, looking, read::lines_of};
use crate::texts::readable;

const MOST_MATCHES: usize = 100;
const LONGEST_MATCH: usize = 500;

/// Searches inside text files and documents, and gives up to 100 lines as `path:line: text`.
#[derive(Deserialize, JsonSchema)]
pub struct FsSearch {
    /// A regular expression. It ignores case unless it has a capital letter.
    pattern: String,
    /// A folder or file. Default: all connected folders.
    path: Option<String>,
    /// Only files that match, such as `*.csv`.
    glob: Option<String>,
    /// How many matches to skip.
    #[serde(default)]
    offset: usize,
}

struct Search {
    sieve: Sieve,
    offset: usize,
    budget: usize,
    documents: Documents,
}

/// A file's lines, as `fs_read` numbers them.
struct Content {
    text: String,
    /// The lines with which its pages, slides or sheets start.
    headings: Vec<String>,
    has_scans: bool,
    is_document: bool,
}

impl Tool for FsSearch {
    const NAME: &str = "fs_search";

    fn prepare(self, context: &Context) -> Result<Prepared> {
        let places = match self.path.as_deref().filter(|path| !path.is_empty()) {
            Some(path) => vec![context.roots.find(path)?],
            None => context.roots.tops().collect(),
        };
        let budget = context.budget / places.len();
        let rows = places.into_iter().map(|place| {
            let glob = self.glob.as_deref().filter(|glob| !glob.is_empty());
            let sieve = Sieve::new(&self.pattern, glob, documents::is_document)?;
            let search = Search { sieve, offset: self.offset, budget, documents: context.documents.clone() };
            Ok(look_at(place, move |place, stop| search.run(&place, stop)))
        });
        Ok(looking(rows.collect::<Result<_>>()?))
    }
}

impl Search {
    fn run(&self, start: &Place, stop: &Stop) -> Result<Output> {
        let (mut text, mut found, mut shown) = (String::new(), 0, Vec::new());
        let (mut searched, mut not_text, mut scanned, mut unreadable) = (0, 0, Vec::new(), Vec::new());
        // What the search was pointed at directly has passed the gate, and is always searched.
        let (kind, mut shelves) = (start.metadata()?, Shelves::all(start, stop));
        let (mut candidates, is_chosen) =
            (VecDeque::from_iter(kind.is_file().then(|| start.clone())), kind.is_file() || self.sieve.files.is_some());
        loop {
            let Some(place) = candidates.pop_front() else {
                let batch = if kind.is_dir() { self.sieve.next_batch(&mut shelves)? } else { None };
                let Some(batch) = batch else { break };
                searched += batch.misses;
                candidates.extend(batch.candidates);
                unreadable.extend(batch.unreadable);
                continue;
            };
            if kind.is_dir() && place.is_placeholder() {
                unreadable.push(Error::Invalid(format!("{place}, which is only in the cloud.")));
                continue;
            }
            if stop.is_cancelled() {
                return Err(Error::Stopped);
            }
            let Content { text: content, headings, has_scans, is_document } =
                match self.content(&place, is_chosen, stop) {
                    Ok(Some(content)) => content,
                    Ok(None) => {
                        not_text += 1;
                        continue;
                    }
                    Err(Error::Stopped) => return Err(Error::Stopped),
                    Err(error) => {
                        unreadable.push(error);
                        continue;
                    }
                };
            searched += 1;
            scanned.extend(has_scans.then(|| place.to_string()));
            let (mut position, mut headings) = (String::new(), headings.into_iter().peekable());
            for (number, line) in (1..).zip(lines_of(&text::composed(&content))) {
                if let Some(heading) = headings.next_if(|heading| heading == line) {
                    position = heading + " ";
                    continue;
                }
                let bare =
                    if is_document && !self.sieve.regex.is_match(line) { without_marks(line) } else { line.into() };
                let Some(hit) = self.sieve.regex.find(&bare) else { continue };
                if found >= self.offset {
                    if found - self.offset == MOST_MATCHES || text.len() > self.budget {
                        return Ok(Output {
                            shown,
                            ..format!("{text}[There are more. Continue with offset={found}.]").into()
                        });
                    }
                    let line = around(&bare, hit.start());
                    text += &format!("{place}:{number}: {position}{line}\n");
                    shown.push(protocol::Shown::new(&place, line.len()));
                }
                found += 1;
            }
        }

        text += &format!("[{found} matching lines in {searched} text files under {:?}.", start.to_string());
        if not_text > 0 {
            text += &format!(" {not_text} other files are not plain text, and were not searched.");
        }
        if !scanned.is_empty() {
            text += &format!(
                " Scanned pages, which only fs_read can show you, are in: {}.",
                shorten(&scanned.join(", "), 1_000)
            );
        }
        if let Some(first) = unreadable.first() {
            text += &format!(" {} could not be read, such as {first}", unreadable.len());
        }
        Ok(Output { shown, ..(text + "]").into() })
    }

    /// Nothing, if it has no text. Photos and archives are large and say little, so they must have been chosen.
    fn content(&self, place: &Place, is_chosen: bool, stop: &Stop) -> Result<Option<Content>> {
        let (name, start) = (place.to_string(), place.read_start(4096)?);
        if !documents::is_document(&name, &start) {
            // Most files that are not text show it at once, and need not be read whole.
            let bytes = if readable(&start).is_some() { place.read()? } else { start };
            return Ok(readable(&bytes).map(|it| Content {
                text: it.text.into_owned(),
                headings: Vec::new(),
                has_scans: false,
                is_document: false,
            }));
        }
        let is_archive = start.starts_with(b"PK") && Kind::by_name(&name).is_none_or(|kind| kind == Kind::Zip);
        if (is_archive || documents::is_photo(&start)) && !is_chosen {
            return Ok(None);
        }
        let read = self.documents.read(File::at(place)?, View::Plain, stop)?;
        let headings = read.parts.iter().filter_map(Part::heading).collect();
        Ok(Some(Content {
            text: read.markdown(),
            headings,
            has_scans: read.parts.iter().any(|part| part.scan.is_some()),
            is_document: true,
        }))
    }
}

/// A line of a document as it is printed, since a phrase may run through a bold word or a comment's anchor.
fn without_marks(line: &str) -> Cow<'_, str> {
    static MARK: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"\\([[:punct:]])|\*+|~~| \(comment \d+\)").ok());
    MARK.as_ref().map_or(line.into(), |mark| mark.replace_all(line, "$1"))
}

/// The part of a long line that holds the match.
fn around(line: &str, at: usize) -> String {
    let start =
        if line.len() > LONGEST_MATCH { line.floor_char_boundary(at.saturating_sub(LONGEST_MATCH / 4)) } else { 0 };
    format!("{}{}", if start > 0 { "…" } else { "" }, shorten(&line[start..], LONGEST_MATCH))
}
