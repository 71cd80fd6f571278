//! A file as an extraction sees it: text in parts that a model has room for, and scans as pictures.

use base64::{Engine as _, prelude::BASE64_STANDARD};
use documents::{Documents, File, Part, Text, View, evidence::Evidence};
use folders::{Error, Result, Stop, picture};
use protocol::{ExtractedCell, Image, Passage, words};

use crate::texts::readable;

const LONGEST_TEXT: usize = 2_000_000;
const MOST_SCANS: usize = 60;
const SCANS_AT_A_TIME: usize = 4;
/// Parts share this much of their room, so that no sentence is only ever seen cut in two.
const OVERLAP: usize = 20;
const TOKENS_PER_PICTURE: u64 = 1_500;

pub struct Material {
    file: File,
    text: Text,
    pub evidence: Evidence,
    is_photo: bool,
}

/// What one request is about.
pub enum Piece {
    /// With how many of its first bytes the one before had too.
    Text(String, usize),
    /// Their numbers, from 1.
    Scans(Vec<u32>),
}

impl Material {
    pub fn of(file: File, documents: &Documents, stop: &Stop) -> Result<Material> {
        let plain =
            |text: String, scan| Text { parts: vec![Part { text, scan, place: String::new() }], ..Text::default() };
        // A page is quoted as it reads, and not as it is marked up.
        let is_page = documents::Kind::by_name(&file.name) == Some(documents::Kind::Html);
        let (is_photo, is_document) =
            (documents::is_photo(&file.bytes), is_page || documents::is_document(&file.name, &file.bytes));
        let text = match is_document {
            _ if is_photo => plain(String::new(), Some(1)),
            true => documents.read(file.clone(), View::Plain, stop)?,
            false => plain(
                readable(&file.bytes).ok_or_else(|| invalid("It is neither text nor a document."))?.text.into_owned(),
                None,
            ),
        };
        let (size, scans) = (
            text.parts.iter().map(|part| part.text.len()).sum::<usize>(),
            text.parts.iter().flat_map(|it| it.scan).count(),
        );
        if size > LONGEST_TEXT || scans > MOST_SCANS {
            let most = words::size(LONGEST_TEXT as u64);
            return Err(invalid(&format!(
                "It has over {most} of text or {MOST_SCANS} scanned pages, the limit for one file."
            )));
        }
        if scans == 0 && text.parts.iter().all(|part| part.text.trim().is_empty()) {
            return Err(invalid("It is empty."));
        }
        Ok(Material { evidence: Evidence::of(&text, !is_document), file, text, is_photo })
    }

    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// `room` is in bytes. A model that cannot see gets a scan's text layer, if it has one.
    pub fn pieces(&self, room: usize, can_see: bool) -> Result<Vec<Piece>> {
        let (scans, written): (Vec<&Part>, Vec<&Part>) =
            self.text.parts.iter().partition(|part| part.scan.is_some() && (can_see || part.text.is_empty()));
        if !can_see && !scans.is_empty() && written.is_empty() {
            return Err(invalid("It is a scan or a photo, and this model cannot see images."));
        }
        let heading = |part: &Part| if part.place.is_empty() { String::new() } else { format!("[{}]\n", part.place) };
        let all: String =
            written.iter().filter(|it| !it.text.trim().is_empty()).map(|it| heading(it) + &it.text + "\n\n").collect();
        let (mut pieces, mut rest, mut repeated) = (Vec::new(), all.trim(), 0);
        while rest.len() > room {
            let end = protocol::text::break_before(rest, room);
            pieces.push(Piece::Text(rest[..end].to_owned(), repeated));
            let shared = rest.floor_char_boundary(end - room / OVERLAP);
            let next = rest[shared..end].find('\n').map_or(shared, |line| shared + line);
            (rest, repeated) = (&rest[next..], end - next);
        }
        pieces.extend((!rest.is_empty()).then(|| Piece::Text(rest.to_owned(), repeated)));
        let pages: Vec<u32> = scans.iter().filter(|_| can_see).filter_map(|part| part.scan).collect();
        pieces.extend(pages.chunks(SCANS_AT_A_TIME).map(|pages| Piece::Scans(pages.to_vec())));
        Ok(pieces)
    }

    /// Whether a model that cannot see would miss some of it.
    pub fn has_bare_scans(&self) -> bool {
        self.text.parts.iter().any(|part| part.scan.is_some() && part.text.is_empty())
    }

    pub fn tokens(&self) -> u64 {
        let of = |part: &Part| if part.scan.is_some() { TOKENS_PER_PICTURE } else { part.text.len() as u64 / 4 };
        self.text.parts.iter().map(of).sum()
    }

    pub fn picture(&self, page: u32, documents: &Documents, stop: &Stop) -> Result<Image> {
        let drawn = if self.is_photo { None } else { Some(documents.draw(self.file.clone(), page, stop)?) };
        let picture = picture::prepare(drawn.as_ref().unwrap_or(&self.file.bytes));
        let picture = picture.ok_or_else(|| invalid("This kind of picture cannot be read. Export it as JPEG."))??;
        Ok(Image { media_type: picture.media_type.to_owned(), base64: BASE64_STANDARD.encode(picture.bytes) })
    }

    pub fn passage(&self, cell: &ExtractedCell, documents: &Documents) -> Passage {
        let page = cell.place.strip_prefix("Page ").and_then(|number| number.parse().ok());
        let page = page.or(self.text.parts.iter().find_map(|part| part.scan));
        // The text is worth showing without it.
        let picture = page.and_then(|page| self.picture(page, documents, &Stop::new()).ok());
        Passage { picture, ..self.evidence.passage(cell) }
    }
}

fn invalid(why: &str) -> Error {
    Error::Invalid(why.to_owned())
}
