//! A server's prompts and resources, for a person to pick from.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use protocol::{Offering, Problem, ProblemKind, t};
use rmcp::{
    ServiceError,
    model::{GetPromptRequestParams, ReadResourceRequestParams},
};
use serde_json::{Map, Value, json};

use super::{Instance, connect::Connection, definition::mask};
use crate::Result;

const PATIENCE: Duration = Duration::from_secs(20);
const MOST_PAGES: usize = 20;

#[derive(Clone, Copy)]
pub enum Shelf {
    Prompts,
    Resources,
}

impl Instance {
    pub async fn offerings(&self, shelf: Shelf) -> Result<Vec<Offering>> {
        let offering = |entry: &Value| {
            let (id, about) = match shelf {
                Shelf::Prompts => (text(&entry["name"]), format!("{} {}", usage(entry), text(&entry["description"]))),
                Shelf::Resources => {
                    (text(&entry["uri"]), text(entry.get("title").unwrap_or(&entry["name"])).to_owned())
                }
            };
            Offering { connector: self.setup().name.clone(), id: id.to_owned(), about: about.trim().to_owned() }
        };
        let listed = self.list(shelf).await;
        // Its page shows the log. The composer has no room for a reason.
        if let Err(problem @ Problem { kind: ProblemKind::CallFailed, .. }) = &listed {
            self.shared.note(format!("{}\n", problem.detail).as_bytes());
        }
        Ok(listed?.iter().map(offering).collect())
    }

    /// Each word is `name=value`, or the value of the next argument. The last argument takes the words left over.
    pub async fn prompt(&self, name: &str, words: Vec<String>) -> Result<String> {
        let whole = format!("{}:{name}", self.setup().name);
        let entry = self.list(Shelf::Prompts).await?.into_iter().find(|entry| entry["name"] == name);
        let entry = entry.ok_or_else(|| Problem::new(ProblemKind::NoSuchTool, &whole))?;
        let (mut arguments, mut unnamed) = (Map::new(), Vec::new());
        for word in words {
            match word.split_once('=').filter(|(key, _)| list(&entry["arguments"]).iter().any(|it| it["name"] == *key))
            {
                Some((key, value)) => drop(arguments.insert(key.to_owned(), value.into())),
                None => unnamed.push(word),
            }
        }
        let open: Vec<&Value> =
            list(&entry["arguments"]).iter().filter(|it| !arguments.contains_key(text(&it["name"]))).collect();
        for (position, argument) in open.iter().enumerate() {
            let end = if position + 1 == open.len() { unnamed.len() } else { position + 1 };
            match unnamed.get(position..end).filter(|words| !words.is_empty()) {
                Some(words) => drop(arguments.insert(text(&argument["name"]).to_owned(), words.join(" ").into())),
                None if argument["required"] == true => {
                    return Err(Problem::new(ProblemKind::PromptArguments, format!("/{whole} {}", usage(&entry))));
                }
                None => {}
            }
        }
        let wanted = GetPromptRequestParams::new(name).with_arguments(arguments);
        let answer = json!(self.asked(self.connection()?.service.get_prompt(wanted)).await?);
        let contents = list(&answer["messages"]).iter().map(|message| &message["content"]);
        let texts: Vec<&str> = contents.map(|it| text(&it.get("resource").unwrap_or(it)["text"])).collect();
        Ok(mask(&texts.join("\n\n"), &self.setup().resolved.keys))
    }

    /// A name for it as a file, and its content.
    pub async fn resource(&self, uri: &str) -> Result<(String, Vec<u8>)> {
        let answer =
            json!(self.asked(self.connection()?.service.read_resource(ReadResourceRequestParams::new(uri))).await?);
        let bytes = |part: &Value| match part["text"].as_str() {
            Some(text) => Ok(mask(text, &self.setup().resolved.keys).into_bytes()),
            None => BASE64_STANDARD.decode(text(&part["blob"])),
        };
        let parts = list(&answer["contents"]).iter().map(bytes).collect::<std::result::Result<Vec<_>, _>>();
        let content =
            parts.map_err(|error| Problem::new(ProblemKind::AttachmentUnreadable, uri).because(error))?.join(&b'\n');
        let last = uri.rsplit(['/', ':']).find(|part| part.contains(char::is_alphanumeric)).unwrap_or("resource");
        let mut name: String =
            last.chars().take(60).map(|c| if c.is_alphanumeric() || "._-".contains(c) { c } else { '_' }).collect();
        if let Some(ending) =
            text(&answer["contents"][0]["mimeType"]).strip_prefix("image/").filter(|_| !name.contains('.'))
        {
            name = format!("{name}.{}", ending.replace(|c: char| !c.is_alphanumeric(), ""));
        }
        Ok((name, content))
    }

    async fn list(&self, shelf: Shelf) -> Result<Vec<Value>> {
        let connection = self.connection()?;
        let service = &connection.service;
        let offers = service.peer_info().map(|info| info.capabilities.clone()).unwrap_or_default();
        let all = match shelf {
            Shelf::Prompts if offers.prompts.is_some() => {
                json!(self.asked(service.list_all_prompts_with_max_pages(MOST_PAGES)).await?.items)
            }
            Shelf::Resources if offers.resources.is_some() => {
                json!(self.asked(service.list_all_resources_with_max_pages(MOST_PAGES)).await?.items)
            }
            _ => Value::Null,
        };
        Ok(list(&all).to_vec())
    }

    fn connection(&self) -> Result<std::sync::Arc<Connection>> {
        let (status, name) = (self.status(), &self.setup().name);
        status.ready(name)?;
        status.connection.ok_or_else(|| Problem::new(ProblemKind::ConnectorUnready, name))
    }

    async fn asked<T>(&self, asking: impl Future<Output = std::result::Result<T, ServiceError>>) -> Result<T> {
        let silent = || t!("connector-silent", seconds = PATIENCE.as_secs());
        let answer = tokio::time::timeout(PATIENCE, asking).await;
        let answer = answer.map_err(|_| Problem::new(ProblemKind::CallFailed, &self.setup().name).because(silent()))?;
        answer.map_err(|error| self.shared.call_failed(error))
    }
}

/// As `<city> [state]`.
fn usage(prompt: &Value) -> String {
    let one = |argument: &Value| match (text(&argument["name"]), argument["required"] == true) {
        (name, true) => format!("<{name}>"),
        (name, false) => format!("[{name}]"),
    };
    list(&prompt["arguments"]).iter().map(one).collect::<Vec<_>>().join(" ")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
