//! Searching ClawHub, or a SkillHub, which answers in the same way.

use protocol::{Lead, Problem, ProblemKind, t};
use reqwest::Url;
use serde::Deserialize;
use serde_json::Value;

use super::fetch::{client, download};
use crate::Result;

pub const CLAWHUB: &str = "https://clawhub.ai";

#[derive(Deserialize)]
struct Answer {
    results: Vec<Hit>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Hit {
    slug: String,
    display_name: Option<String>,
    summary: Option<String>,
    owner_handle: Option<String>,
}

/// Each lead's source is the latest version, so that auditing it again finds updates.
pub async fn search_hub(hub: &str, query: &str) -> Result<Vec<Lead>> {
    let failed = |cause: &dyn std::fmt::Display| Problem::new(ProblemKind::FetchFailed, hub).because(cause);
    let hub = if hub.contains("://") { hub.to_owned() } else { format!("https://{hub}") };
    let (client, site) = (client()?, hub.trim_end_matches('/'));
    let about = download(&client, &format!("{site}/.well-known/clawhub.json")).await.unwrap_or_default();
    let about: Value = serde_json::from_slice(&about).unwrap_or_default();
    // ClawHub names its site, and a SkillHub the path of the API itself.
    let base = Url::parse(site).and_then(|url| url.join(about["apiBase"].as_str().unwrap_or(site)));
    let base = base.map_err(|error| failed(&error))?.as_str().trim_end_matches('/').to_owned();
    let api = if base.ends_with("/v1") { base } else { base + "/api/v1" };
    let address = |path, pairs: &[(&str, &str)]| {
        Url::parse_with_params(&format!("{api}/{path}"), pairs).map(String::from).map_err(|error| failed(&error))
    };

    let answer = download(&client, &address("search", &[("q", query), ("limit", "20")])?).await?;
    let Answer { results } = serde_json::from_slice(&answer).map_err(|_| failed(&t!("source-no-hub")))?;
    let lead = |Hit { slug, display_name, summary, owner_handle }| {
        let owner = owner_handle.as_deref().map(|owner| ("ownerHandle", owner));
        let source = address("download", &[("slug", &*slug)].into_iter().chain(owner).collect::<Vec<_>>());
        Lead { name: display_name.unwrap_or(slug), description: summary.unwrap_or_default(), source }
    };
    Ok(results.into_iter().map(lead).collect())
}
