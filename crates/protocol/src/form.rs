//! What a connector asks the user in the middle of a call. These types are stored in the log.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::t;

/// What was entered, by field name. A tick is "true", and several choices have a line each.
pub type Entries = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub connector: String,
    pub message: String,
    /// A page on which the user is to do something, instead of filling in fields.
    pub address: Option<String>,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub title: String,
    pub about: String,
    pub kind: FieldKind,
    pub required: bool,
    pub default: String,
    /// Each value with its label.
    pub options: Vec<(String, String)>,
    /// Limits on a number, a text's length or the count of choices.
    pub least: Option<f64>,
    pub most: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FieldKind {
    Text,
    Number,
    Integer,
    Tick,
    Choice,
    Choices,
}

impl Form {
    pub fn defaults(&self) -> Entries {
        self.fields.iter().map(|field| (field.name.clone(), field.default.clone())).collect()
    }

    /// What was answered, for the transcript.
    pub fn words(&self, entries: &Entries) -> String {
        let line = |field: &Field| {
            let entry = entries.get(&field.name).filter(|entry| !entry.trim().is_empty())?;
            let label = |value| match field.options.iter().find(|(option, _)| option == value) {
                _ if field.kind == FieldKind::Tick => t!("form-ticked", ticked = value),
                Some((_, label)) => label.clone(),
                None => str::to_owned(value),
            };
            Some(format!("{}: {}", field.title, entry.lines().map(label).collect::<Vec<_>>().join(", ")))
        };
        self.fields
            .iter()
            .filter_map(line)
            .reduce(|all, line| format!("{all}\n{line}"))
            .unwrap_or_else(|| t!("form-agreed"))
    }

    /// The entries as the connector wants them, or what is wrong with one.
    pub fn content(&self, entries: &Entries) -> Result<Map<String, Value>, String> {
        let mut content = Map::new();
        for field in &self.fields {
            match entries.get(&field.name).map_or("", |text| text.trim()) {
                "" if field.required => return Err(t!("form-required", field = &field.title)),
                "" => {}
                text => drop(content.insert(field.name.clone(), field.value(text)?)),
            }
        }
        Ok(content)
    }
}

impl Field {
    fn value(&self, text: &str) -> Result<Value, String> {
        let is_option = |text: &str| self.options.iter().any(|(value, _)| value == text);
        let (value, size): (Option<Value>, _) = match self.kind {
            FieldKind::Text => (Some(text.into()), Some(text.chars().count() as f64)),
            FieldKind::Number => (text.parse().ok().map(Value::Number), text.parse().ok()),
            FieldKind::Integer => (text.parse::<i64>().ok().map(Into::into), text.parse().ok()),
            FieldKind::Tick => (text.parse::<bool>().ok().map(Into::into), None),
            FieldKind::Choice => (is_option(text).then(|| text.into()), None),
            FieldKind::Choices => {
                (text.lines().all(is_option).then(|| text.lines().collect()), Some(text.lines().count() as f64))
            }
        };
        let kind = format!("{:?}", self.kind).to_lowercase();
        match (value, self.least.zip(size), self.most.zip(size)) {
            (None, ..) => Err(t!("form-wrong", field = &self.title, kind = kind)),
            (_, Some((least, size)), _) if size < least => {
                Err(t!("form-too-little", field = &self.title, kind = kind, limit = least))
            }
            (_, _, Some((most, size))) if size > most => {
                Err(t!("form-too-much", field = &self.title, kind = kind, limit = most))
            }
            (Some(value), ..) => Ok(value),
        }
    }
}
