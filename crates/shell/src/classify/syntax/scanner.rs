//! Splits text into words and operators, as bash does.

use std::rc::Rc;

use super::{MARK, Piece, Pieces, Script, outline::Outline, quoting::Context};
use crate::classify::{DEPTH_LIMIT, Refusal};

/// Parses text that is already `depth` levels down.
pub fn parse(text: &str, pieces: &mut Pieces, depth: usize) -> Result<Script, Refusal> {
    let text = text.replace(MARK, "\u{fffd}");
    Scanner { rest: &text, pieces, depth }.whole_script().map_err(|_| Refusal::TooDeep)
}

pub struct Scanner<'a> {
    pub rest: &'a str,
    pub pieces: &'a mut Pieces,
    pub depth: usize,
}

pub enum Stop {
    TooDeep,
    Unclosed,
}

/// A here-document whose text starts on the next line.
struct Document {
    piece: usize,
    delimiter: String,
    expands: bool,
    strips_tabs: bool,
}

// Longer operators come before those that they start with.
const REDIRECTIONS: &[&str] = &["&>>", "&>", "<<<", "<<-", "<<", "<&", "<>", "<", ">>", ">&", ">|", ">"];
const SEPARATORS: &[&str] = &["&&", "||", "|&", "|", ";;&", ";;", ";&", ";", "&"];

impl Scanner<'_> {
    /// Reads to the end, keeping whatever comes before an unclosed quotation.
    pub fn whole_script(&mut self) -> Result<Script, Stop> {
        let mut outline = Outline::default();
        match self.commands(&mut outline, false) {
            Ok(()) => {}
            Err(Stop::Unclosed) => outline.mark_broken(),
            Err(Stop::TooDeep) => return Err(Stop::TooDeep),
        }
        Ok(outline.finish())
    }

    /// Reads up to and including the parenthesis that ends a substitution.
    pub fn inner_script(&mut self) -> Result<Script, Stop> {
        let mut outline = Outline::default();
        self.deeper(|scanner| scanner.commands(&mut outline, true))?;
        Ok(outline.finish())
    }

    pub fn deeper<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Stop>) -> Result<T, Stop> {
        let depth = self.depth;
        if depth >= DEPTH_LIMIT {
            return Err(Stop::TooDeep);
        }
        self.depth += 1;
        let result = read(self);
        self.depth = depth;
        result
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    pub fn at_process_substitution(&self) -> bool {
        self.rest.starts_with("<(") || self.rest.starts_with(">(")
    }

    fn commands(&mut self, outline: &mut Outline, in_substitution: bool) -> Result<(), Stop> {
        let base = self.depth;
        let mut documents = Vec::new();
        loop {
            self.depth = base + outline.depth();
            if self.depth > DEPTH_LIMIT {
                return Err(Stop::TooDeep);
            }
            self.skip_blanks();
            if self.rest.is_empty() {
                return if in_substitution || !documents.is_empty() { Err(Stop::Unclosed) } else { Ok(()) };
            } else if self.rest.starts_with('#') {
                self.rest = self.rest.trim_start_matches(|c| c != '\n');
            } else if self.eat("\n") {
                outline.separator("\n");
                for document in documents.drain(..) {
                    self.document_text(&document, outline)?;
                }
            } else if outline.allows_arithmetic() && self.at_arithmetic() {
                outline.arithmetic(&self.arithmetic()?);
            } else if self.eat("(") {
                outline.open_parenthesis();
            } else if self.eat(")") {
                match outline.close_parenthesis() {
                    true => {}
                    false if in_substitution => return Ok(()),
                    false => outline.mark_broken(),
                }
            } else if self.at_process_substitution() {
                self.word(outline)?;
            } else if let Some(operator) = self.operator(REDIRECTIONS) {
                documents.extend(self.redirection(operator, outline)?);
            } else if let Some(operator) = self.operator(SEPARATORS) {
                outline.separator(operator);
            } else {
                self.word(outline)?;
            }
        }
    }

    fn skip_blanks(&mut self) {
        while self.eat(" ") || self.eat("\t") || self.eat("\\\n") {}
    }

    fn operator(&mut self, operators: &[&'static str]) -> Option<&'static str> {
        let candidates = if self.rest.starts_with(['<', '>', '&', '|', ';']) { operators } else { &[] };
        candidates.iter().copied().find(|operator| self.eat(operator))
    }

    fn word(&mut self, outline: &mut Outline) -> Result<(), Stop> {
        let word = self.text(Context::Word)?;
        if word.len() < 5 && word.bytes().all(|byte| byte.is_ascii_digit()) && self.rest.starts_with(['<', '>']) {
            outline.descriptor(&word);
        } else if word == "[[" && outline.at_command() {
            self.condition(outline)?;
        } else {
            outline.word(&word);
        }
        Ok(())
    }

    /// Passes `[[ … ]]` on as `[ … ]` without its operators, since only its words can do anything.
    fn condition(&mut self, outline: &mut Outline) -> Result<(), Stop> {
        outline.word("[");
        loop {
            self.skip_blanks();
            if self.rest.is_empty() {
                return Err(Stop::Unclosed);
            } else if self.rest.starts_with(['(', ')', '&', '|', '<', '>', ';', '\n'])
                && !self.at_process_substitution()
            {
                self.rest = &self.rest[1..];
                continue;
            }
            let word = self.text(Context::Word)?;
            if word == "]]" {
                outline.word("]");
                return Ok(());
            }
            outline.word(&word);
        }
    }

    /// A here-document is passed on as a here-string, whose piece is filled in at the end of the line.
    fn redirection(&mut self, operator: &str, outline: &mut Outline) -> Result<Option<Document>, Stop> {
        if !matches!(operator, "<<" | "<<-") {
            outline.redirection(operator);
            return Ok(None);
        }
        self.skip_blanks();
        let start = self.rest;
        self.text(Context::Word)?;
        let written = &start[..start.len() - self.rest.len()];
        let delimiter = brush_parser::unquote_str(written);
        let piece = self.pieces.0.len();
        outline.redirection("<<<");
        outline.word(&self.pieces.lift(Piece::Literal(String::new())));
        Ok(Some(Document { piece, expands: delimiter == written, delimiter, strips_tabs: operator == "<<-" }))
    }

    fn document_text(&mut self, document: &Document, outline: &mut Outline) -> Result<(), Stop> {
        let mut text = String::new();
        loop {
            if self.rest.is_empty() {
                outline.mark_broken();
                break;
            }
            let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
            self.rest = rest;
            let line = if document.strips_tabs { line.trim_start_matches('\t') } else { line };
            if line == document.delimiter {
                break;
            }
            text.extend([line, "\n"]);
        }
        let mut scanner = Scanner { rest: &text, pieces: self.pieces, depth: self.depth };
        let piece = match document.expands.then(|| scanner.text(Context::Document)) {
            None => Piece::Literal(text),
            Some(Ok(marked)) => Piece::Quoted(marked),
            Some(Err(Stop::TooDeep)) => return Err(Stop::TooDeep),
            Some(Err(Stop::Unclosed)) => {
                outline.mark_broken();
                Piece::Literal(text)
            }
        };
        self.pieces.0[document.piece] = Rc::new(piece);
        Ok(())
    }
}
