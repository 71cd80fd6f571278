//! Works out the value of a word, walking the commands in its substitutions.

use super::{
    braces,
    syntax::{Piece, Segment},
    value::{SCRATCH, UNKNOWN, Value, has_wildcard},
    walk::Walker,
};

impl Walker<'_> {
    /// The words that one written word becomes.
    pub fn expand(&mut self, word: &str) -> Vec<Value> {
        let mut fields = Fields::default();
        for word in braces::expand(word) {
            self.expand_into(&word, Quoting::None, &mut fields);
            fields.end();
        }
        fields.finished
    }

    /// The value of a word that is not split, such as the right side of an assignment.
    pub fn expand_whole(&mut self, word: &str) -> Value {
        let mut fields = Fields::default();
        self.expand_into(word, Quoting::Whole, &mut fields);
        fields.end();
        Value::join(&fields.finished, " ")
    }

    fn expand_into(&mut self, mut word: &str, quoting: Quoting, fields: &mut Fields) {
        if quoting != Quoting::Double
            && let Some((before, folder, after)) = self.tilde(word)
        {
            fields.add(&Value::new([before, &folder].concat()));
            word = after;
        }
        for segment in self.pieces.segments(word) {
            match segment {
                Segment::Plain(text) => {
                    self.spend(text.len());
                    fields.add(&Value { globs: quoting == Quoting::None && has_wildcard(text), ..Value::new(text) });
                }
                Segment::Lifted(piece) => self.expand_piece(&piece, quoting, fields),
            }
        }
    }

    fn expand_piece(&mut self, piece: &Piece, quoting: Quoting, fields: &mut Fields) {
        let values = match piece {
            Piece::Literal(text) => {
                self.spend(text.len());
                return fields.add(&Value::new(text));
            }
            Piece::Quoted(text) if text.is_empty() => return fields.add(&Value::default()),
            Piece::Quoted(text) => return self.expand_into(text, Quoting::Double, fields),
            Piece::Parameter(text) => self.nested(|walker| walker.parameter(text)),
            Piece::Arithmetic(text) => {
                self.nested(|walker| walker.expand_whole(text));
                vec![Value::unknown()]
            }
            Piece::Output(script) => {
                let output = self.subshell(|walker| walker.script(script, &Value::default()));
                vec![output.with_text(output.text.trim_end_matches('\n'))]
            }
            Piece::Process(script) => {
                let output = self.subshell(|walker| walker.script(script, &Value::unknown()));
                let path = format!("/dev/fd/{UNKNOWN}{}", self.files.len());
                self.files.insert(path.clone().into(), output);
                vec![Value::new(path)]
            }
        };
        for (position, value) in values.iter().enumerate() {
            if position > 0 {
                fields.end();
            }
            match self.afford(value.text.len() + 1) {
                true if quoting == Quoting::None => fields.add_split(value),
                true => fields.add(value),
                false => fields.add(&value.with_text(UNKNOWN)),
            }
        }
    }

    /// The text before a `~`, the folder that it stands for, and the text after it.
    fn tilde<'w>(&self, word: &'w str) -> Option<(&'w str, String, &'w str)> {
        let (before, rest) = word.split_once('~')?;
        if !before.is_empty() && !before.strip_suffix('=').is_some_and(is_name) {
            return None;
        }
        let (user, after) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let variable = |name| self.variable(name).map(|values| Value::join(&values, " ").text);
        let folder = match user {
            // With no home folder on record, it is still somewhere outside.
            "" => variable("HOME").unwrap_or_else(|| "/~".into()),
            "+" => variable("PWD")?,
            "-" => variable("OLDPWD")?,
            "root" => "/root".into(),
            _ if is_name(user) => self.setting.home?.with_file_name(user).to_string_lossy().into_owned(),
            _ => return None,
        };
        Some((before, folder, after))
    }

    fn variable(&self, name: &str) -> Option<Vec<Value>> {
        if let Some(values) = self.scope.variables.get(name) {
            return Some(values.to_vec());
        }
        let text = match name {
            "HOME" => self.setting.home.map_or("/~".into(), |home| home.to_string_lossy()),
            "PWD" => self.scope.cwd.to_string_lossy(),
            "TMPDIR" => SCRATCH.into(),
            "*" => return self.variable("@"),
            _ => {
                let position = name.parse::<usize>().ok()?.checked_sub(1)?;
                return self.scope.variables.get("@")?.get(position).map(|value| vec![value.clone()]);
            }
        };
        Some(vec![Value::new(text)])
    }

    /// Expands what stands between `${` and `}`.
    fn parameter(&mut self, text: &str) -> Vec<Value> {
        let length = match text.starts_with(['@', '*']) {
            true => 1,
            false => text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()),
        };
        let (name, rest) = text.split_at(length);
        let values = if self.afford(0) { self.variable(name) } else { None };
        self.spend(values.iter().flatten().map(|value| value.text.len()).sum());
        if matches!(rest, "" | "[@]" | "[*]") {
            return values.unwrap_or_else(|| vec![Value::unknown()]);
        }
        let operator = OPERATORS.iter().copied().find(|operator| rest.starts_with(operator)).unwrap_or_default();
        let operand = self.expand_whole(&rest[operator.len()..]);
        let value = values.map(|values| Value::join(&values, " "));
        vec![match (operator.trim_start_matches(':'), value) {
            ("-" | "=", Some(value)) if value.text.is_empty() => operand,
            ("-" | "=" | "?", Some(value)) => value,
            // The variable may be set after all, so the default is likely but not certain.
            ("-" | "=", None) => {
                self.scope.exact = false;
                operand
            }
            (_, Some(value)) => value.with_text(edit(&value.text, operator, &operand.text).unwrap_or(UNKNOWN.into())),
            (_, None) => Value::unknown(),
        }]
    }
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

const OPERATORS: &[&str] = &[":-", ":=", ":?", "-", "=", "?", "%%", "%", "##", "#", "//", "/"];

/// Applies the common ways to trim a file name, such as `${file%.*}` and `${file##*/}`.
fn edit(text: &str, operator: &str, pattern: &str) -> Option<String> {
    let literal = if operator.starts_with('#') { pattern.strip_prefix('*') } else { pattern.strip_suffix('*') };
    let (literal, has_star) = (literal.unwrap_or(pattern), literal.is_some());
    if literal.is_empty() || literal.len() > 64 || literal.contains(['*', '?', '[', '\0']) {
        return None;
    }
    let trimmed = match (operator, has_star) {
        ("%" | "%%", false) => text.strip_suffix(literal),
        ("#" | "##", false) => text.strip_prefix(literal),
        ("%", true) => text.rsplit_once(literal).map(|(kept, _)| kept),
        ("%%", true) => text.split_once(literal).map(|(kept, _)| kept),
        ("#", true) => text.split_once(literal).map(|(_, kept)| kept),
        ("##", true) => text.rsplit_once(literal).map(|(_, kept)| kept),
        ("/" | "//", false) if !literal.starts_with(['#', '%']) && literal.matches('/').count() < 2 => {
            let (old, new) = literal.split_once('/').unwrap_or((literal, ""));
            return Some(text.replacen(old, new, if operator == "/" { 1 } else { usize::MAX }));
        }
        _ => return None,
    };
    Some(trimmed.unwrap_or(text).to_owned())
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    None,
    /// Not in quotes, yet neither split nor matched against files.
    Whole,
    Double,
}

#[derive(Default)]
struct Fields {
    finished: Vec<Value>,
    current: Option<Value>,
}

impl Fields {
    fn add(&mut self, value: &Value) {
        self.current.get_or_insert_default().append(value);
    }

    fn add_split(&mut self, value: &Value) {
        for (position, text) in value.text.split([' ', '\t', '\n']).enumerate() {
            if position > 0 {
                self.end();
            }
            if !text.is_empty() {
                self.add(&Value { globs: has_wildcard(text), ..value.with_text(text) });
            }
        }
    }

    fn end(&mut self) {
        self.finished.extend(self.current.take());
    }
}
