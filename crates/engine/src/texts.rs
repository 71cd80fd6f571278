//! Files and lists as text, for tools, previews and history alike.

use documents::{Documents, File, Read, Text, View};
use folders::{Stop, text};
use protocol::text::break_before;

/// The text that a person would read in these bytes. A PDF can be all printable, and is still not its own text.
pub fn readable(bytes: &[u8]) -> Option<text::Decoded<'_>> {
    text::decode(bytes).filter(|_| !bytes.starts_with(b"%PDF-"))
}

/// The lines in which a change to these bytes shows: a text's own, a document's words, or a workbook's cells.
pub fn comparable(bytes: &[u8], documents: &Documents) -> Option<String> {
    if !documents::is_document("", bytes) {
        return Some(readable(bytes)?.text.into_owned());
    }
    let read = Read { file: File { name: String::new(), bytes: bytes.to_vec() }, view: View::Cells, cells: None };
    let text = Text { notes: Vec::new(), ..documents.run(read, &Stop::new()).ok()? };
    Some(text.markdown().lines().filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect())
}

/// At most about `budget` bytes of `text`, ending on a whole line where one fits.
pub fn bounded(text: &str, budget: usize) -> String {
    if text.len() <= budget {
        return text.to_owned();
    }
    let (kept, rest) = text.split_at(break_before(text, budget));
    format!(
        "{kept}\n[{} more lines are left out. List or read the files to see how things stand.]",
        rest.trim().lines().count()
    )
}
