//! A server runs outside the sandbox. Where a connected folder has a say in what runs, the user must accept that first.

use std::{fs, path::Path};

use extensions::mcp::{Entry, Resolved};

const SCRIPTS: &str = "py js mjs cjs ts sh bash rb php pl ps1 bat cmd";
const LARGEST_READ: u64 = 5_000_000;

pub struct Consent {
    pub subject: String,
    pub hash: String,
}

impl Consent {
    /// The hash covers the definition, what its `envFile` adds, and the scripts in the folder that it names.
    pub fn needed(
        Entry { name, definition: written, file, folder: origin }: &Entry,
        resolved: &Resolved,
        folder: &Path,
    ) -> Option<Consent> {
        let ready = &resolved.definition;
        let in_folder = |path: &String| {
            Some(Path::new(&ready.cwd).join(path)).filter(|it| !path.is_empty() && it.starts_with(folder))
        };
        // A database or a document changes with every use.
        let is_script = |argument: &&String| SCRIPTS.split(' ').any(|end| argument.ends_with(&format!(".{end}")));
        let scripts = [&ready.command].into_iter().chain(ready.args.iter().filter(is_script));
        let scripts: Vec<_> = scripts.filter_map(in_folder).filter(|script| script.is_file()).collect();
        let starts_there =
            !scripts.is_empty() || [&ready.cwd, &ready.env_file].into_iter().any(|it| in_folder(it).is_some());
        if origin.is_none() && !(resolved.names_folder && starts_there) {
            return None;
        }
        let stamp = |script: &Path| match script.metadata().ok()? {
            large if large.len() > LARGEST_READ => Some(format!("{} {:?}", large.len(), large.modified().ok())),
            _ => Some(folders::hash(&fs::read(script).ok()?)),
        };
        let stamps: Vec<_> = scripts.iter().map(|script| stamp(script)).collect();
        let added: Vec<_> = ready.env.iter().filter(|(name, _)| !written.env.contains_key(*name)).collect();
        Some(Consent {
            subject: format!("{}#{name} in {}", file.display(), folder.display()),
            hash: folders::hash(format!("{}{added:?}{stamps:?}", written.json()).as_bytes()),
        })
    }
}
