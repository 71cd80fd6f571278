//! Turns text into brush-parser's tree, in linear time and bounded depth.
//!
//! brush-parser cannot be handed raw text. It recurses without limit, takes exponential time on unclosed `(` or `${`
//! and on nested `case`, and reads the subshells of `( (rm x) )` as arithmetic. So the scanner first lifts every
//! quotation, expansion and here-document out into a [`Piece`], leaving a mark in its place, and the parser sees one
//! command of plain words at a time. A command that does not parse therefore hides none of its neighbours.

mod outline;
mod quoting;
mod scanner;

use std::rc::Rc;

use brush_parser::ast::CompoundList;

pub use quoting::unescape;
pub use scanner::parse;

pub struct Script {
    pub commands: CompoundList,
    /// Whether something was left out because it does not parse.
    pub broken: bool,
}

/// What a mark stands for. Apart from a literal, its text may hold further marks.
pub enum Piece {
    Literal(String),
    /// Text in double quotes, or a here-document that is expanded.
    Quoted(String),
    /// What follows `$`, without braces.
    Parameter(String),
    Arithmetic(String),
    /// `$(…)` or backquotes.
    Output(Script),
    /// `<(…)` or `>(…)`.
    Process(Script),
}

/// Every piece of a command, numbered by its marks.
#[derive(Default)]
pub struct Pieces(Vec<Rc<Piece>>);

pub enum Segment<'a> {
    Plain(&'a str),
    Lifted(Rc<Piece>),
}

/// Stands on both sides of a piece's number.
const MARK: char = '\u{1}';

impl Pieces {
    pub fn segments<'a>(&self, text: &'a str) -> Vec<Segment<'a>> {
        let segment = |(position, text): (usize, &'a str)| match position % 2 {
            0 => (!text.is_empty()).then_some(Segment::Plain(text)),
            _ => self.0.get(text.parse::<usize>().ok()?).cloned().map(Segment::Lifted),
        };
        text.split(MARK).enumerate().filter_map(segment).collect()
    }

    /// Stores a piece and returns its mark.
    fn lift(&mut self, piece: Piece) -> String {
        self.0.push(Rc::new(piece));
        format!("{MARK}{}{MARK}", self.0.len() - 1)
    }
}
