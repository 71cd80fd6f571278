//! From what a person types to the files that it means.

use std::{fs, path::Path, time::Duration};

use protocol::{Problem, ProblemKind};
use reqwest::{Client, StatusCode, Url, header::RETRY_AFTER};
use serde_json::Value;
use shell::Shell;

use super::{
    Bundle, CLAWHUB, MANIFEST,
    bundle::{MOST_BYTES, inside},
    forge::Repository,
};
use crate::{Result, causes, http};

const PATIENCE: Duration = Duration::from_secs(60);
const LONGEST_WAIT: u64 = 10;

/// Whether it is an address, rather than a path.
pub fn is_remote(source: &str) -> bool {
    source.contains("://") || ["git@", "clawhub:", "github.com/"].iter().any(|start| source.starts_with(start))
}

/// The files, and the name of the folder that they were in. `scratch` is for a clone, which is gone afterwards.
pub async fn fetch(source: &str, shell: &Shell, scratch: &Path) -> Result<(Bundle, Option<String>)> {
    if !is_remote(source) {
        let path = Path::new(source).to_owned();
        return off_thread(move || local(&path)).await;
    }
    let source = match source.strip_prefix("clawhub:") {
        Some(slug) => format!("{CLAWHUB}/api/v1/download?slug={}", slug.trim()),
        None if source.starts_with("github.com/") => format!("https://{source}"),
        None => source.to_owned(),
    };
    let is_file = |url: &Url| {
        let path = url.path().to_lowercase();
        let has_file_name = [".zip", ".skill", "/download"].iter().any(|end| path.ends_with(end));
        let is_raw = path.ends_with("/skill.md") && !path.contains("/blob/") && !path.contains("/src/");
        url.scheme().starts_with("http") && (has_file_name || is_raw)
    };
    match Url::parse(&source).ok().filter(is_file) {
        // A forge shows a page about the file, and has the file itself beside it.
        Some(url) => Ok((file(&url.as_str().replacen("/blob/", "/raw/", 1)).await?, None)),
        None => Repository::fetch(&source, shell, scratch).await,
    }
}

fn local(path: &Path) -> Result<(Bundle, Option<String>)> {
    let unreadable = |error| Problem::new(ProblemKind::SourceUnreadable, path.display()).because(error);
    let folder = if path.ends_with(MANIFEST) && path.is_file() { path.parent().unwrap_or(path) } else { path };
    let metadata = folder.metadata().map_err(unreadable)?;
    if metadata.is_dir() {
        let name = folders::real(folder).map_err(unreadable)?.file_name().map(|name| name.to_string_lossy().into());
        return Ok((Bundle::from_folder(folder)?, name));
    }
    match metadata.len() {
        _ if !metadata.is_file() => Err(Problem::new(ProblemKind::BadArchive, path.display())),
        ..=MOST_BYTES => Ok((Bundle::from_file(&fs::read(path).map_err(unreadable)?, &path.to_string_lossy())?, None)),
        _ => Err(Problem::new(ProblemKind::SourceTooLarge, path.display())),
    }
}

impl Bundle {
    /// A zip, a `.skill`, or a `SKILL.md` alone.
    pub fn from_file(bytes: &[u8], name: &str) -> Result<Bundle> {
        if !name.to_lowercase().ends_with(".md") {
            return Bundle::from_zip(bytes, name, |path| Some(path));
        }
        let mut bundle = Bundle::default();
        bundle.put(MANIFEST, bytes);
        Ok(bundle)
    }
}

async fn file(address: &str) -> Result<Bundle> {
    let client = client()?;
    let (bytes, name) = (download(&client, address).await?, address.to_owned());
    // A hub answers so for a Skill that it only lists.
    let pointer: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    match pointer["archiveUrl"].as_str() {
        Some(archive) => {
            let folder = inside(pointer["path"].as_str().unwrap_or_default()).unwrap_or_default();
            from_forge_archive(download(&client, archive).await?, name, folder).await
        }
        None => off_thread(move || Bundle::from_file(&bytes, &name)).await,
    }
}

/// Such an archive has one folder at its top, and `folder` lies in that.
pub(super) async fn from_forge_archive(bytes: Vec<u8>, name: String, folder: String) -> Result<Bundle> {
    let prefix = if folder.is_empty() { folder } else { folder + "/" };
    off_thread(move || Bundle::from_zip(&bytes, &name, |path| path.split_once('/')?.1.strip_prefix(&prefix))).await
}

pub(super) fn client() -> Result<Client> {
    http().read_timeout(PATIENCE).build().map_err(Problem::internal)
}

pub(super) async fn download(client: &Client, address: &str) -> Result<Vec<u8>> {
    let failed = |cause: String| Problem::new(ProblemKind::FetchFailed, address).because(cause);
    let broke = |error: reqwest::Error| failed(causes(&error.without_url()));
    let mut response = client.get(address).send().await.map_err(broke)?;
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        let wait = response.headers().get(RETRY_AFTER).and_then(|wait| wait.to_str().ok()?.parse().ok()).unwrap_or(1);
        if wait > LONGEST_WAIT {
            return Err(failed(protocol::t!("source-wait", seconds = wait)));
        }
        tokio::time::sleep(Duration::from_secs(wait)).await;
        response = client.get(address).send().await.map_err(broke)?;
    }
    if !response.status().is_success() {
        return Err(failed(response.status().to_string()));
    }
    let (mut bytes, stated) = (Vec::new(), response.content_length().unwrap_or(0));
    while let Some(piece) = response.chunk().await.map_err(broke)? {
        bytes.extend_from_slice(&piece);
        if stated.max(bytes.len() as u64) > MOST_BYTES {
            return Err(Problem::new(ProblemKind::SourceTooLarge, address));
        }
    }
    Ok(bytes)
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Problem::internal)?
}
