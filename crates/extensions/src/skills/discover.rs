//! Finding the Skills in what was fetched, and the plugins that a marketplace puts them in.

use std::collections::HashSet;

use protocol::{Lead, Problem, ProblemKind};
use serde_json::Value;

use super::{
    Bundle, MANIFEST, Manifest,
    bundle::{MOST_BYTES, MOST_FILES, inside},
};

const MARKETPLACE: &str = ".claude-plugin/marketplace.json";

#[derive(Default)]
pub struct Discovery {
    /// Each plugin's together. No two have one name.
    pub skills: Vec<Found>,
    /// Each path with the reason.
    pub broken: Vec<(String, String)>,
    pub elsewhere: Vec<Lead>,
}

pub struct Found {
    pub manifest: Manifest,
    pub plugin: Option<String>,
    pub bundle: Bundle,
}

/// A plugin, with the folders under which its Skills lie or else their names.
struct Plugin {
    name: String,
    folders: Vec<String>,
    names: Vec<String>,
}

/// `top` is the name of the folder that the bundle was, if that is known.
pub fn discover(bundle: &Bundle, top: Option<&str>) -> Discovery {
    let mut discovery = Discovery::default();
    let plugins = discovery.read_marketplace(bundle);
    let holder = |name| if name == MANIFEST { Some("") } else { str::strip_suffix(name, MANIFEST)?.strip_suffix('/') };
    let mut folders: Vec<&str> = bundle.names().filter_map(holder).collect();
    // Repositories often keep copies for several clients in hidden folders.
    folders.sort_by_key(|folder| (folder.starts_with('.'), *folder));
    let (mut taken, mut files, mut bytes) = (HashSet::new(), 0, 0);
    for folder in folders {
        let own = bundle.below(folder);
        // A Skill inside another counts twice, since it is checked and may be installed twice.
        (files, bytes) = (files + own.files.len(), bytes + own.bytes());
        if files > 2 * MOST_FILES || bytes > 2 * MOST_BYTES {
            discovery.broken.push((folder.to_owned(), Problem::new(ProblemKind::SourceTooLarge, folder).message()));
            break;
        }
        let path = if folder.is_empty() { "." } else { folder }.to_owned();
        match own.manifest(folder.rsplit('/').next().filter(|name| !name.is_empty()).or(top)) {
            Err(reason) => discovery.broken.push((path, reason)),
            Ok(manifest) if !taken.insert(Manifest::slug(&manifest.name)) => {
                discovery.broken.push((path, protocol::t!("skill-twin", name = manifest.name)));
            }
            Ok(manifest) => {
                let holds = |top: &String| format!("{folder}/").starts_with(&format!("{top}/"));
                let plugin =
                    plugins.iter().find(|it| it.folders.iter().any(holds) || it.names.contains(&manifest.name));
                discovery.skills.push(Found { manifest, plugin: plugin.map(|it| it.name.clone()), bundle: own });
            }
        }
    }
    if discovery.skills.is_empty() {
        discovery
            .broken
            .extend(bundle.links.iter().take(10).map(|link| (link.clone(), protocol::Hazard::Link.words())));
    }
    discovery.skills.sort_by_key(|found| (found.plugin.is_none(), found.plugin.clone()));
    discovery
}

impl Discovery {
    fn read_marketplace(&mut self, bundle: &Bundle) -> Vec<Plugin> {
        let Some(path) = bundle.names().filter(|name| name.ends_with(MARKETPLACE)).min_by_key(|name| name.len()) else {
            return Vec::new();
        };
        let root = &path[..path.len() - MARKETPLACE.len()];
        let text = bundle.text(path).unwrap_or_default();
        let market: Value = jsonc_parser::parse_to_serde_value(&text, &Default::default()).unwrap_or_else(|error| {
            self.broken.push((path.to_owned(), error.to_string()));
            Value::Null
        });
        // In the flat form, the marketplace is itself the one plugin.
        let entries = market["plugins"].as_array().map_or(std::slice::from_ref(&market), Vec::as_slice);
        let mut plugins = Vec::new();
        for entry in entries.iter().filter(|entry| entry.is_object()) {
            let (name, description) = (words(&entry["name"]).to_owned(), words(&entry["description"]).to_owned());
            if entry["source"].is_object() {
                self.elsewhere.push(Lead { source: remote(&entry["source"]), name, description });
                continue;
            }
            let source = words(&entry["source"]);
            let base = if source.starts_with('.') { "" } else { words(&market["metadata"]["pluginRoot"]) };
            let under = |path: &str| inside(&format!("./{root}/{base}/{source}/{path}"));
            let listed = entry["skills"].as_array().map_or(std::slice::from_ref(&entry["skills"]), Vec::as_slice);
            let mut folders: Vec<String> = listed.iter().filter_map(Value::as_str).filter_map(under).collect();
            // A plugin at the top that lists its Skills has only those, since others share the folder.
            match under("").filter(|own| Some(own) != inside(root).as_ref()) {
                Some(own) => folders.push(own),
                None if entry["skills"].is_null() => folders.extend(under("skills")),
                None => {}
            }
            let names = listed.iter().filter_map(|skill| skill["name"].as_str()).map(str::to_owned).collect();
            plugins.push(Plugin { name, folders, names });
        }
        plugins
    }
}

/// As a source that [`super::fetch`] takes.
fn remote(source: &Value) -> Result<String, Problem> {
    let refused = || Problem::new(ProblemKind::PluginRefused, words(&source["source"]));
    let address = match words(&source["source"]) {
        "github" => words(&source["repo"]),
        "url" | "git-subdir" | "archive" => words(&source["url"]),
        _ => return Err(refused()),
    };
    let address = match address.split_once(':') {
        None => format!("https://github.com/{address}"),
        Some(("http" | "https" | "ssh", _)) => address.to_owned(),
        Some((host, _)) if host.starts_with("git@") => address.to_owned(),
        // A stranger's list must not point at files on this computer.
        Some(_) => return Err(refused()),
    };
    Ok(match (words(&source["ref"]), words(&source["path"])) {
        ("", "") => address,
        (reference, path) => format!("{address}#{reference}:{path}"),
    })
}

fn words(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
