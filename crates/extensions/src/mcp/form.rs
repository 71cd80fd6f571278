//! From a server's request for input to the form that a card shows.

use protocol::{Field, FieldKind, Form};
use serde_json::Value;

/// Nothing, if it wants something other than a web page opened.
pub fn read(connector: &str, request: &Value) -> Option<Form> {
    let address = match request["url"].as_str() {
        Some(address) => Some(super::sign_in::web_address(address)?),
        None => None,
    };
    let schema = &request["requestedSchema"];
    let is_required =
        |name: &String| schema["required"].as_array().is_some_and(|names| names.iter().any(|it| it == name));
    let fields = schema["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, about)| field(name, about, is_required(name)));
    Some(Form {
        connector: connector.to_owned(),
        message: text(&request["message"]),
        address,
        fields: fields.collect(),
    })
}

fn field(name: &str, about: &Value, required: bool) -> Field {
    let options = options(about.get("items").unwrap_or(about));
    let kind = match about["type"].as_str() {
        Some("array") => FieldKind::Choices,
        _ if !options.is_empty() => FieldKind::Choice,
        Some("boolean") => FieldKind::Tick,
        Some("integer") => FieldKind::Integer,
        Some("number") => FieldKind::Number,
        _ => FieldKind::Text,
    };
    let limit = |keys: [&str; 3]| keys.iter().find_map(|key| about[key].as_f64());
    Field {
        name: name.to_owned(),
        title: about["title"].as_str().unwrap_or(name).to_owned(),
        about: text(&about["description"]),
        default: if kind == FieldKind::Tick { (about["default"] == true).to_string() } else { text(&about["default"]) },
        least: limit(["minimum", "minLength", "minItems"]),
        most: limit(["maximum", "maxLength", "maxItems"]),
        kind,
        required,
        options,
    }
}

fn options(about: &Value) -> Vec<(String, String)> {
    let titled = about["oneOf"].as_array().or(about["anyOf"].as_array()).into_iter().flatten();
    let plain = about["enum"].as_array().into_iter().flatten().enumerate();
    let plain = plain.map(|(at, value)| (value, about["enumNames"].get(at).unwrap_or(value)));
    let all = titled.map(|option| (&option["const"], option.get("title").unwrap_or(&option["const"]))).chain(plain);
    all.map(|(value, label)| (text(value), text(label))).collect()
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join("\n"),
        other => other.to_string(),
    }
}
