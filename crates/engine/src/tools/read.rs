use base64::{Engine as _, prelude::BASE64_STANDARD};
use documents::Documents;
use folders::{Error, Place, Result, Stop, picture};
use protocol::{Image, Output, Seen, Shown, words};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Context, Prepared, Tool, look_at, looking, read_document};

const MOST_LINES: usize = 2_000;
const MOST_PATHS: usize = 50;
const MOST_SCANS: usize = 5;

/// Reads text, PDF, Office and OpenDocument files, email and zip listings, and shows you images and scans. Long text
/// comes in pages that say how to go on.
#[derive(Deserialize, JsonSchema)]
pub struct FsRead {
    #[serde(alias = "file_path")]
    path: Option<String>,
    /// Up to 50 files, which share one page.
    #[serde(default)]
    paths: Vec<String>,
    /// The first line, from 1.
    offset: Option<usize>,
    /// How many lines.
    limit: Option<usize>,
    /// The first character in that line.
    column: Option<usize>,
    /// Pages or slides (`3-5`), or cells (`Costs!A1:D20`).
    range: Option<String>,
    /// `text` gives a photo's metadata alone, and CSV or HTML as Markdown. `details` adds formulas and tracked changes.
    view: Option<Wanted>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wanted {
    Text,
    Details,
}

#[derive(Clone, Copy)]
pub struct Page {
    line: usize,
    column: usize,
    lines: usize,
    bytes: usize,
}

/// What a call asks of each of its files.
#[derive(Clone)]
pub struct Request {
    pub page: Page,
    pub range: Option<String>,
    pub view: Option<Wanted>,
    /// How many scanned pages may come as images.
    pub scans: usize,
    pub documents: Documents,
    is_titled: bool,
    /// A workflow would take one page, or a remark, for the file itself.
    is_whole: bool,
}

impl Tool for FsRead {
    const NAME: &str = "fs_read";

    fn prepare(self, context: &Context) -> Result<Prepared> {
        let paths: Vec<String> = self.path.into_iter().filter(|path| !path.is_empty()).chain(self.paths).collect();
        if !(1..=MOST_PATHS).contains(&paths.len()) {
            return Err(Error::Invalid(format!("Give \"path\", or up to {MOST_PATHS} \"paths\".")));
        }
        let page = Page {
            line: self.offset.unwrap_or(1).max(1),
            column: self.column.unwrap_or(1).max(1),
            lines: self.limit.filter(|&limit| limit > 0).unwrap_or(MOST_LINES).min(MOST_LINES),
            bytes: context.budget / paths.len(),
        };
        let request = Request {
            page,
            range: self.range.filter(|range| !range.trim().is_empty()),
            view: self.view,
            scans: (MOST_SCANS / paths.len()).max(1),
            documents: context.documents.clone(),
            is_titled: paths.len() > 1,
            is_whole: context.is_step && (self.offset, self.limit, self.column) == (None, None, None),
        };
        let row = |path: &String| {
            let request = request.clone();
            Ok(look_at(context.roots.find(path)?, move |place, stop| read(&place, &request, stop)))
        };
        Ok(looking(paths.iter().map(row).collect::<Result<_>>()?))
    }
}

impl Request {
    pub fn part_of(&self, text: &str, place: &Place) -> Result<String> {
        match self.is_whole {
            true if text.len() > self.page.bytes => {
                let limit = words::size(self.page.bytes as u64);
                Err(Error::Invalid(format!("{place} has more than the {limit} of text that this step may read.")))
            }
            true => Ok(text.to_owned()),
            false => Ok(excerpt(text, self.page)),
        }
    }
}

fn read(place: &Place, request: &Request, stop: &Stop) -> Result<Output> {
    let start = place.read_start(1024)?;
    if picture::format_of(&start).is_some() && request.view.is_none() {
        return shown_image(place, &place.read()?, format!("{place} is an image"));
    }
    let is_document =
        documents::is_document(&place.to_string(), &start) || request.view.is_some() || request.range.is_some();
    let mut output = if is_document { read_document::read(place, request, stop)? } else { plain(place, request)? };
    output.shown.push(Shown::new(place, output.text.len()));
    if request.is_titled {
        output.text.insert_str(0, &format!("==> {place} <==\n"));
    }
    Ok(output)
}

/// `what` starts the sentence that goes with it.
pub fn shown_image(place: &Place, bytes: &[u8], what: String) -> Result<Output> {
    let picture = picture::prepare(bytes).unwrap_or_else(|| Err(Error::Invalid("It is not an image.".into())));
    let picture = picture.map_err(documents::about(&place.to_string()))?;
    let image = Image { media_type: picture.media_type.to_owned(), base64: BASE64_STANDARD.encode(picture.bytes) };
    let (text, shown) =
        (format!("{what} of {} by {} pixels.", picture.width, picture.height), Shown::new(place, image.base64.len()));
    Ok(Output { text, images: vec![image], shown: vec![shown], ..Output::default() })
}

fn plain(place: &Place, request: &Request) -> Result<Output> {
    let bytes = place.read()?;
    let Some(decoded) = crate::texts::readable(&bytes) else {
        let size = words::size(bytes.len() as u64);
        return Err(Error::Invalid(format!(
            "{place} ({size}) is neither text nor an image that you can be shown. You can still move or copy it. Do not \
             guess what it says."
        )));
    };
    let seen = vec![Seen { path: place.to_string(), hash: folders::hash(&bytes) }];
    let guess = match decoded.encoding.name() {
        name if name.starts_with("UTF") => String::new(),
        name => {
            format!("\n[Read as {name}, which is a guess. A letter or currency sign that looks wrong may be misread.]")
        }
    };
    let remark = if request.is_whole { "" } else { &guess };
    Ok(Output { text: request.part_of(&decoded.text, place)? + remark, seen, ..Output::default() })
}

/// Old Mac programs end lines with a carriage return alone.
pub fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

pub fn excerpt(text: &str, Page { line: first, column, lines, bytes }: Page) -> String {
    let total = lines_of(text).count();
    let mut rest = lines_of(text).skip(first - 1);
    let Some(line) = rest.next() else {
        return if total == 0 {
            "(The file is empty.)".to_owned()
        } else {
            format!("(The file has only {total} lines.)")
        };
    };
    let line = line.char_indices().nth(column - 1).map_or("", |(start, _)| &line[start..]);
    if line.len() > bytes {
        let shown = &line[..line.ceil_char_boundary(bytes)];
        let next = column + shown.chars().count();
        return format!("{shown}\n[Line {first} of {total} goes on. Continue with offset={first}, column={next}.]");
    }

    let (mut shown, mut last) = (line.to_owned(), first);
    for line in rest.take(lines - 1) {
        if shown.len() + line.len() >= bytes {
            break;
        }
        shown.extend(["\n", line]);
        last += 1;
    }
    if last < total {
        shown += &format!("\n[Lines {first} to {last} of {total}. Continue with offset={}.]", last + 1);
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, [line, column, lines, bytes]: [usize; 4], expected: &str) {
        assert_eq!(excerpt(text, Page { line, column, lines, bytes }), expected);
    }

    #[test]
    fn a_page_says_how_to_go_on() {
        check("a\r\nb\r\n", [1, 1, 9, 99], "a\nb");
        check("a\r\rb\r", [1, 1, 9, 99], "a\n\nb");
        check("a\nb\nc", [2, 1, 1, 99], "b\n[Lines 2 to 2 of 3. Continue with offset=3.]");
        check("aaa\nbbb\nccc", [1, 1, 9, 8], "aaa\nbbb\n[Lines 1 to 2 of 3. Continue with offset=3.]");
        check("ééééé\nb", [1, 1, 9, 5], "ééé\n[Line 1 of 2 goes on. Continue with offset=1, column=4.]");
        check("ééééé\nb", [1, 4, 9, 9], "éé\nb");
        check("a", [5, 1, 9, 99], "(The file has only 1 lines.)");
        check("", [1, 1, 9, 99], "(The file is empty.)");
    }
}
