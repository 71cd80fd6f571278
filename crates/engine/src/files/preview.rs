//! How one file is shown.

use documents::{Documents, File, Kind, View, Window};
use folders::{Place, Roots, Stop, picture};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use protocol::{Device, Grid, Preview, Problem, ProblemKind, Shape, Vantage};

use super::ordinary;
use crate::{Engine, Result, blocking, mentions::visible, texts::readable};

/// No more than this is read of a text, so that any size shows at once.
const MOST_BYTES: u64 = 200_000;
const MOST_LINES: usize = 5_000;
/// How many names are gone through for a file that an answer gave without its folder.
const MOST_SEARCHED: usize = 50_000;

impl Engine {
    /// The address in it is a path below the server's route for files.
    pub async fn preview_file(
        &self,
        device: &Device,
        from: impl Into<Vantage>,
        path: String,
        as_text: bool,
    ) -> Result<Preview> {
        let from = from.into();
        let (roots, documents) = (self.roots_of(from).await?, self.documents.clone());
        let mut preview = blocking(move || {
            let place = meant(&roots, &path)?;
            let failed = |error| Problem::new(ProblemKind::NotPreviewable, &path).because(error);
            let (start, size) =
                (place.read_start(MOST_BYTES).map_err(failed)?, place.metadata().map_err(failed)?.len());
            let (shape, has_text) = shape(&place, &start, size, as_text, &documents)
                .unwrap_or_else(|error| (Shape::Nothing { cause: error.to_string() }, as_text));
            let step =
                |step: &std::ffi::OsStr| format!("/{}", percent_encode(step.as_encoded_bytes(), NON_ALPHANUMERIC));
            let (address, can_open) = (place.below_top().iter().map(step).collect(), can_open(&place));
            Ok::<_, Problem>(Preview {
                path: place.to_string(),
                size,
                stamp: stamp(&place),
                address,
                shape,
                has_text,
                can_open,
            })
        })
        .await??;
        preview.address.insert_str(0, &self.link(device, from, preview.path.clone(), true)?);
        Ok(preview)
    }

    /// Empty while there is no such file.
    pub async fn file_stamp(&self, from: impl Into<Vantage>, path: String) -> Result<String> {
        let roots = self.roots_of(from).await?;
        blocking(move || ordinary(&roots, &path).map(|place| stamp(&place))).await?
    }

    pub async fn sheet_rows(&self, from: impl Into<Vantage>, path: String, sheet: u32, first_row: u32) -> Result<Grid> {
        let (roots, documents) = (self.roots_of(from).await?, self.documents.clone());
        blocking(move || {
            let file = File::at(&ordinary(&roots, &path)?);
            let grid = file.and_then(|file| {
                documents.run(Window { file, sheet, first_row }, &Stop::new()).map_err(documents::about(&path))
            });
            grid.map_err(|error| Problem::new(ProblemKind::NotReadable, error))
        })
        .await?
    }
}

/// Documents and media, which no system runs as a program.
pub fn can_open(place: &Place) -> bool {
    let name = place.name().to_string_lossy();
    let is_media =
        mime_guess::from_path(&*name).iter().any(|kind| ["image", "audio", "video"].contains(&kind.type_().as_str()));
    is_media || Kind::by_name(&name).is_some() || ["txt", "md", "msg"].contains(&&*documents::extension(&name))
}

/// The file at `path`, or else the one nearest the top whose path ends in it.
fn meant(roots: &Roots, path: &str) -> Result<Place> {
    let exact = ordinary(roots, path)?;
    let mut found = Vec::new();
    if exact.metadata().is_err() {
        visible(roots, usize::MAX, MOST_SEARCHED, |entry| {
            let shown = entry.place.to_string();
            let fits = shown.strip_suffix(path).is_some_and(|rest| rest.ends_with(['/', '\\', ' ']));
            found.extend((fits && entry.metadata.is_file() && !entry.place.is_sensitive()).then_some(entry));
        });
    }
    let nearest = found.into_iter().min_by_key(|entry| (!entry.below.ends_with(path), entry.depth()));
    Ok(nearest.map_or(exact, |entry| entry.place))
}

fn stamp(place: &Place) -> String {
    place.metadata().map(|it| format!("{} {:?}", it.len(), it.modified().ok())).unwrap_or_default()
}

/// With whether there is a choice between it and text.
fn shape(
    place: &Place,
    start: &[u8],
    size: u64,
    as_text: bool,
    documents: &Documents,
) -> folders::Result<(Shape, bool)> {
    let (name, stop) = (place.name().to_string_lossy(), Stop::new());
    let (named, ending) = (Kind::by_name(&name), documents::extension(&name));
    if picture::format_of(start).is_some() {
        return Ok((Shape::Image, false));
    }
    if documents::is_document(&name, start) {
        let has_pages = documents::is_pdf(start) || matches!(named, Some(Kind::Word | Kind::Deck));
        let shape = match named {
            _ if has_pages && !as_text => Shape::Pages { count: documents.page_count(File::at(place)?, &stop)? },
            Some(Kind::Workbook) => Shape::Sheets,
            _ => {
                let (text, is_cut) = beginning(&documents.read(File::at(place)?, View::Plain, &stop)?.markdown());
                Shape::Markdown { text, is_cut }
            }
        };
        return Ok((shape, has_pages));
    }
    let Some(decoded) = readable(start) else {
        let shape = match mime_guess::from_path(&*name).first_or_octet_stream().type_().as_str() {
            "audio" => Shape::Audio,
            "video" => Shape::Video,
            "image" => Shape::Image,
            _ => Shape::Nothing { cause: String::new() },
        };
        return Ok((shape, false));
    };
    let (text, is_cut) = beginning(&decoded.text);
    let is_cut = is_cut || size > MOST_BYTES;
    let look = match named {
        Some(Kind::Html) => Some(Shape::Html),
        // A first line that has no end in sight is no table.
        Some(Kind::Csv) if !is_cut || text.contains(['\n', '\r']) => Some(Shape::Sheets),
        _ if ending == "svg" => Some(Shape::Image),
        _ if ["md", "markdown"].contains(&&*ending) => Some(Shape::Markdown { text: text.clone(), is_cut }),
        _ => None,
    };
    let has_look = look.is_some();
    Ok((look.filter(|_| !as_text).unwrap_or(Shape::Code { text, is_cut }), has_look))
}

fn beginning(text: &str) -> (String, bool) {
    let start = &text[..text.floor_char_boundary(MOST_BYTES as usize)];
    let kept: String = start.split_inclusive('\n').take(MOST_LINES).collect();
    let is_cut = kept.len() < text.len();
    (kept, is_cut)
}
