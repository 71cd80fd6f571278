//! What is known beforehand about a word, a variable or a stream.

/// Stands for any text that is only known once the command runs. No real word can hold it.
pub const UNKNOWN: &str = "\0";

/// Stands for the run's private scratch folder.
pub const SCRATCH: &str = "/$TMPDIR";

#[derive(Clone, Debug, Default)]
pub struct Value {
    pub text: String,
    /// Whether it has a wildcard that is not in quotes.
    pub globs: bool,
    /// Whether some of it comes from the network.
    pub downloaded: bool,
}

pub fn has_wildcard(text: &str) -> bool {
    text.contains(['*', '?']) || text.contains('[') && text.contains(']')
}

impl Value {
    pub fn new(text: impl Into<String>) -> Value {
        Value { text: text.into(), ..Value::default() }
    }

    pub fn unknown() -> Value {
        Value::new(UNKNOWN)
    }

    pub fn join<'a>(values: impl IntoIterator<Item = &'a Value>, separator: &str) -> Value {
        let mut joined = Value::default();
        for (position, value) in values.into_iter().enumerate() {
            if position > 0 {
                joined.text += separator;
            }
            joined.append(value);
        }
        joined
    }

    /// Other text from the same source.
    pub fn with_text(&self, text: impl Into<String>) -> Value {
        Value { text: text.into(), ..*self }
    }

    pub fn append(&mut self, other: &Value) {
        self.text += &other.text;
        self.globs |= other.globs;
        self.downloaded |= other.downloaded;
    }

    /// Any one of the files that it matches.
    pub fn one_match(&self) -> Value {
        let text = if self.globs { self.text.replace(['*', '?', '[', ']'], UNKNOWN) } else { self.text.clone() };
        Value { text, globs: false, downloaded: self.downloaded }
    }

    pub fn is_exact(&self) -> bool {
        !self.text.contains(UNKNOWN) && !self.text.contains(SCRATCH)
    }

    pub fn is_wholly_unknown(&self) -> bool {
        self.text.contains(UNKNOWN) && self.text.chars().all(|c| c.is_whitespace() || UNKNOWN.contains(c))
    }

    /// The last component, if it is a path.
    pub fn file_name(&self) -> &str {
        self.text.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
    }

    pub fn shown(&self) -> String {
        self.text.replace(UNKNOWN, "…").replace(SCRATCH, "$TMPDIR")
    }
}
