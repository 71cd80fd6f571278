//! Reading a `SKILL.md`, as leniently as published ones need.

use std::collections::HashMap;

use protocol::{t, text::shorten};
use serde_json::Value;

pub const MANIFEST: &str = "SKILL.md";
pub const LARGEST_MANIFEST: usize = 1_000_000;
const LONGEST_NAME: usize = 64;
const LONGEST_DESCRIPTION: usize = 1_024;

#[derive(Clone, Debug, PartialEq)]
pub struct Manifest {
    pub name: String,
    pub description: String,
    pub body: String,
    /// What `allowed-tools` names. That grants nothing; it only brings their schemas along.
    pub tools: Vec<String>,
    pub for_user: bool,
    pub for_model: bool,
    pub warnings: Vec<String>,
}

impl Manifest {
    /// `folder` is the name of the folder that holds it, where it has one. An error is the reason in words.
    pub fn read(bytes: &[u8], folder: Option<&str>) -> Result<Manifest, String> {
        if bytes.len() > LARGEST_MANIFEST {
            return Err(t!("skill-too-long"));
        }
        let text = folders::text::decode(bytes)
            .ok_or_else(|| t!("skill-not-text"))?
            .text
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let mut lines = text.trim_start().split_inclusive('\n');
        lines.next().filter(|line| line.trim() == "---").ok_or_else(|| t!("skill-no-front-matter"))?;
        let lines: Vec<&str> = lines.collect();
        let end =
            lines.iter().position(|line| line.trim_end() == "---").ok_or_else(|| t!("skill-open-front-matter"))?;
        let (front, body) = (lines[..end].concat(), lines[end + 1..].concat());

        let mut warnings = Vec::new();
        let fields: HashMap<String, Value> = serde_saphyr::from_str(&front).unwrap_or_else(|_| {
            warnings.push(t!("skill-loose-yaml"));
            key_by_key(&front)
        });
        let field = |key: &str| fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value);
        let words = |key| field(key).map(as_text).filter(|text| !text.is_empty());
        let is = |key, wanted: &str| words(key).is_some_and(|text| text.eq_ignore_ascii_case(wanted));

        let description = words("description").ok_or_else(|| t!("skill-no-description"))?;
        // To YAML, "Posts to #general" ends in a comment.
        let line = front.lines().find_map(|line| line.strip_prefix("description:")).map(str::trim);
        let is_cut = |line: &&str| {
            line.strip_prefix(&description).is_some_and(|rest| rest.starts_with(" #") && !rest.starts_with(" # "))
        };
        let description = line.filter(is_cut).map_or(description.clone(), str::to_owned);
        let written = words("name");
        let name = written.as_deref().or(folder).ok_or_else(|| t!("skill-no-name"))?;
        let name = shorten(&name.split_whitespace().collect::<Vec<_>>().join(" "), 2 * LONGEST_NAME);
        warnings.extend(match (&written, folder) {
            (None, _) => Some(t!("skill-no-name")),
            _ if !is_proper(&name) => Some(t!("skill-odd-name")),
            (_, Some(folder)) if folder != name => Some(t!("skill-other-folder", folder = folder)),
            _ => None,
        });
        warnings.extend((description.chars().count() > LONGEST_DESCRIPTION).then(|| t!("skill-long-description")));
        let tools = words("allowed-tools").unwrap_or_default();
        Ok(Manifest {
            name,
            description,
            body: body.trim().to_owned(),
            tools: tools.split([' ', ',']).filter(|tool| !tool.is_empty()).map(str::to_owned).collect(),
            for_user: !is("user-invocable", "false"),
            for_model: !is("disable-model-invocation", "true"),
            warnings,
        })
    }

    /// Its name in a form that is safe for a folder, and has no blank to end a `/name` early.
    pub fn slug(name: &str) -> String {
        let name = name.replace('+', "p").replace('#', "-sharp");
        let words = name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        let slug: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(LONGEST_NAME).collect();
        if slug.is_empty() { "skill".to_owned() } else { slug }
    }
}

fn is_proper(name: &str) -> bool {
    name.is_ascii() && !name.contains('_') && Manifest::slug(name) == name
}

/// One bad key must not spoil the others. Where even a key alone is no YAML, its value is the text after the colon.
fn key_by_key(front: &str) -> HashMap<String, Value> {
    let mut blocks: Vec<String> = Vec::new();
    for line in front.split_inclusive('\n').filter(|line| !line.starts_with('#')) {
        match blocks.last_mut() {
            Some(block) if line.starts_with([' ', '\t', '-', '\n']) || !line.contains(':') => block.push_str(line),
            _ => blocks.push(line.to_owned()),
        }
    }
    let read = |block: &String| {
        let (key, rest) = block.split_once(':')?;
        let parsed =
            serde_saphyr::from_str::<HashMap<String, Value>>(block).ok().and_then(|it| it.into_values().next());
        let value = parsed.filter(|value| !value.is_object()).unwrap_or_else(|| {
            let text = rest.split_whitespace().collect::<Vec<_>>().join(" ");
            let quote = text.chars().next().filter(|first| ['"', '\''].contains(first));
            quote.map_or(&*text, |quote| text.trim_matches(quote)).into()
        });
        Some((key.trim().to_owned(), value))
    };
    blocks.iter().filter_map(read).collect()
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(", "),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
