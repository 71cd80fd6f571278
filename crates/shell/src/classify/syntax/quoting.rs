//! Reads the inside of a word, lifting out its quotations and expansions.

use super::{
    Piece,
    scanner::{Scanner, Stop},
};
use crate::classify::DEPTH_LIMIT;

#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Word,
    Quotes,
    Document,
    Parameter { quoted: bool },
    Arithmetic,
}

impl Context {
    fn is_quoted(self) -> bool {
        !matches!(self, Context::Word | Context::Parameter { quoted: false })
    }

    fn ends_at(self, c: char, brackets: usize) -> bool {
        match self {
            Context::Word => matches!(c, ' ' | '\t' | '\n' | ';' | '&' | '|' | '(' | ')' | '<' | '>'),
            Context::Quotes => c == '"',
            Context::Document => false,
            Context::Parameter { .. } => c == '}',
            Context::Arithmetic => matches!(c, ')' | ']') && brackets == 0,
        }
    }

    /// Whether a backslash takes away this character's meaning.
    fn escapes(self, c: char) -> bool {
        match self {
            Context::Quotes => matches!(c, '$' | '`' | '\\' | '"'),
            Context::Document => matches!(c, '$' | '`' | '\\'),
            _ => true,
        }
    }
}

/// How far to look for the end of `((` or of an extended glob, which keeps the scan linear.
const LOOKAHEAD: usize = 1024;

impl Scanner<'_> {
    /// Reads up to the character that ends the context, and returns the text with marks.
    pub fn text(&mut self, context: Context) -> Result<String, Stop> {
        let mut text = String::new();
        let mut brackets = 0;
        while let Some(c) = self.rest.chars().next() {
            if context == Context::Word && self.at_process_substitution() {
                self.rest = &self.rest[2..];
                let script = self.inner_script()?;
                text += &self.pieces.lift(Piece::Process(script));
                continue;
            }
            if context.ends_at(c, brackets) {
                break;
            }
            self.rest = &self.rest[c.len_utf8()..];
            let piece = match c {
                '\\' if self.eat("\n") => continue,
                '\\' => self.escape(context),
                '\'' if !context.is_quoted() => Piece::Literal(self.until('\'', false)?),
                '"' if context != Context::Document => self.double_quotes()?,
                '$' => self.dollar(context)?,
                '`' => self.backquotes()?,
                // The parser would take it for a comment.
                '#' if context == Context::Word && text.is_empty() => Piece::Literal(c.into()),
                '@' | '!' | '?' | '+' | '*' if context == Context::Word && self.eat_extended_glob() => {
                    text += "?*";
                    continue;
                }
                _ => {
                    match (context, c) {
                        (Context::Word, '[') | (Context::Arithmetic, '(' | '[') => brackets += 1,
                        (_, ')' | ']') => brackets = brackets.saturating_sub(1),
                        _ => {}
                    }
                    if brackets > DEPTH_LIMIT {
                        return Err(Stop::TooDeep);
                    }
                    text.push(c);
                    continue;
                }
            };
            text += &self.pieces.lift(piece);
        }
        Ok(text)
    }

    /// Whether this `((` closes with `))`. Otherwise it is two subshells.
    pub fn at_arithmetic(&self) -> bool {
        let inner = self.rest.strip_prefix('(').and_then(parenthesised);
        inner.is_some_and(|inner| self.rest[inner.len() + 1..].starts_with(')'))
    }

    /// Reads `((…))` and returns its mark.
    pub fn arithmetic(&mut self) -> Result<String, Stop> {
        self.eat("((");
        let text = self.enclosed(Context::Arithmetic, "))")?;
        Ok(self.pieces.lift(Piece::Arithmetic(text)))
    }

    fn enclosed(&mut self, context: Context, end: &str) -> Result<String, Stop> {
        let text = self.deeper(|scanner| scanner.text(context))?;
        if self.eat(end) { Ok(text) } else { Err(Stop::Unclosed) }
    }

    fn escape(&mut self, context: Context) -> Piece {
        let escaped = self.rest.chars().next().filter(|&c| context.escapes(c));
        self.rest = &self.rest[escaped.map_or(0, char::len_utf8)..];
        Piece::Literal(escaped.unwrap_or('\\').into())
    }

    fn double_quotes(&mut self) -> Result<Piece, Stop> {
        let text = self.text(Context::Quotes)?;
        if self.eat("\"") { Ok(Piece::Quoted(text)) } else { Err(Stop::Unclosed) }
    }

    fn dollar(&mut self, context: Context) -> Result<Piece, Stop> {
        while self.eat("\\\n") {}
        let quoted = context.is_quoted();
        Ok(if self.at_arithmetic() {
            Piece::Quoted(self.arithmetic()?)
        } else if self.eat("(") {
            Piece::Output(self.inner_script()?)
        } else if self.eat("[") {
            Piece::Arithmetic(self.enclosed(Context::Arithmetic, "]")?)
        } else if self.eat("{") {
            Piece::Parameter(self.enclosed(Context::Parameter { quoted }, "}")?)
        } else if !quoted && self.eat("'") {
            Piece::Literal(unescape(&self.until('\'', true)?))
        } else if !quoted && self.eat("\"") {
            self.double_quotes()?
        } else {
            let length = match self.rest.starts_with(|c: char| c.is_ascii_digit() || "@*#?-$!".contains(c)) {
                true => 1,
                false => self.rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count(),
            };
            let (name, rest) = self.rest.split_at(length);
            self.rest = rest;
            if name.is_empty() { Piece::Literal("$".into()) } else { Piece::Parameter(name.into()) }
        })
    }

    fn backquotes(&mut self) -> Result<Piece, Stop> {
        let written = self.until('`', true)?;
        let stretches: Vec<_> =
            written.split("\\\\").map(|text| text.replace("\\`", "`").replace("\\$", "$")).collect();
        let mut scanner = Scanner { rest: &stretches.join("\\"), pieces: self.pieces, depth: self.depth };
        scanner.deeper(Scanner::whole_script).map(Piece::Output)
    }

    /// Reads raw text up to and including a closing character.
    fn until(&mut self, end: char, has_escapes: bool) -> Result<String, Stop> {
        let mut characters = self.rest.char_indices();
        while let Some((position, c)) = characters.next() {
            if c == end {
                let text = self.rest[..position].to_owned();
                self.rest = characters.as_str();
                return Ok(text);
            } else if c == '\\' && has_escapes {
                characters.next();
            }
        }
        Err(Stop::Unclosed)
    }

    /// Skips the `(a|b)` of `!(a|b)`, unless it might hold a command.
    fn eat_extended_glob(&mut self) -> bool {
        let is_plain = |c: char| c.is_alphanumeric() || "()|*?._-".contains(c);
        let group = parenthesised(self.rest).filter(|group| group.len() > 2 && group.chars().all(is_plain));
        group.is_some_and(|group| self.eat(group))
    }
}

/// The start of the text, from its opening parenthesis to the one that matches it.
fn parenthesised(text: &str) -> Option<&str> {
    let mut depth = 1;
    let end = text.strip_prefix('(')?.bytes().take(LOOKAHEAD).position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    })?;
    Some(&text[..end + 2])
}

/// Decodes the backslash escapes of `$'…'` and `printf`.
pub fn unescape(mut text: &str) -> String {
    let mut decoded = String::new();
    while let Some((before, after)) = text.split_once('\\') {
        decoded += before;
        let (skip, radix, most) = match after.chars().next() {
            Some('x') => (1, 16, 2),
            Some('u') => (1, 16, 4),
            Some('U') => (1, 16, 8),
            _ => (0, 8, 3),
        };
        let end = skip + after[skip..].chars().take(most).take_while(|c| c.is_digit(radix)).count();
        let numbered = u32::from_str_radix(&after[skip..end], radix).ok().and_then(char::from_u32);
        let (c, length) = match (numbered, after.chars().next()) {
            (Some(c), _) => (c, end),
            (_, Some('n')) => ('\n', 1),
            (_, Some('t')) => ('\t', 1),
            (_, Some(c @ ('\\' | '\'' | '"'))) => (c, 1),
            _ => ('\\', 0),
        };
        decoded.push(c);
        text = &after[length..];
    }
    decoded + text
}
