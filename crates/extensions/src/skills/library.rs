//! Where Skills are kept: in the binary, in the data folder, and in connected folders.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use include_dir::{Dir, include_dir};
use protocol::{SkillOrigin, t};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::{Bundle, MANIFEST, Manifest, bundle::is_litter, manifest::LARGEST_MANIFEST};
use crate::{Result, storage};

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../skills");
const IN_FOLDERS: [&str; 2] = [".agents/skills", ".claude/skills"];
const DEEPEST: usize = 4;

/// The Skills of one data folder.
#[derive(Clone)]
pub struct Library {
    data: PathBuf,
}

/// A Skill where it is kept.
#[derive(Clone)]
pub struct Shelved {
    pub origin: SkillOrigin,
    pub path: PathBuf,
    /// Or why it cannot be used.
    pub manifest: std::result::Result<Manifest, String>,
}

impl Library {
    pub fn new(data: &Path) -> Library {
        Library { data: data.to_owned() }
    }

    /// Those of these connected folders, then the installed ones, then those built in.
    pub fn list(&self, folders: &[String]) -> Vec<Shelved> {
        let shelves = folders.iter().flat_map(|folder| IN_FOLDERS.map(|shelf| Path::new(folder).join(shelf)));
        let mut all: Vec<Shelved> = shelves.flat_map(|shelf| on_shelf(&shelf, SkillOrigin::Folder)).collect();
        all.extend(on_shelf(&self.data.join("skills"), SkillOrigin::Installed));
        all.extend(BUILT_IN.dirs().map(|folder| {
            let bytes = folder.get_file(folder.path().join(MANIFEST)).map_or(&[][..], |file| file.contents());
            let path = self.data.join("built-in-skills").join(folder.path());
            Shelved { origin: SkillOrigin::BuiltIn, path, manifest: Manifest::read(bytes, folder.path().to_str()) }
        }));
        all
    }

    /// Puts a built-in Skill's files at its path, where tools can read them.
    pub fn unfold(&self, skill: &Shelved) -> Result<()> {
        let is_there = |bundle: &Bundle| Bundle::from_folder(&skill.path).is_ok_and(|it| it.hash() == bundle.hash());
        match (skill.origin == SkillOrigin::BuiltIn).then(|| skill.bundle()).transpose()? {
            Some(bundle) if !is_there(&bundle) => self.replace(&skill.path, Some(self.stage(&bundle)?), ".built-in"),
            _ => Ok(()),
        }
    }

    /// Each takes the place of the installed Skill of its name. None is put in place until all have been written.
    pub fn install(&self, skills: &[(String, Bundle)]) -> Result<()> {
        let shelf = self.data.join("skills");
        let (installed, staged) =
            (on_shelf(&shelf, SkillOrigin::Installed), skills.iter().map(|(_, bundle)| self.stage(bundle)));
        for ((name, bundle), staged) in skills.iter().zip(staged.collect::<Result<Vec<_>>>()?) {
            let (old, slug) = (installed.iter().find(|old| old.is_called(name)), Manifest::slug(name));
            // A folder of that name may hold some other Skill.
            let names = [slug.clone()].into_iter().chain((2..).map(|number| format!("{slug}-{number}")));
            let free = || names.map(|name| shelf.join(name)).find(|path| path.symlink_metadata().is_err());
            if !old.is_some_and(|old| old.bundle().is_ok_and(|old| old.files == bundle.files)) {
                self.replace(
                    &old.map(|old| old.path.clone()).or_else(free).unwrap_or(shelf.join(&slug)),
                    Some(staged),
                    &slug,
                )?;
            }
        }
        Ok(())
    }

    /// Of a link, only the link goes.
    pub fn remove(&self, skill: &Shelved) -> Result<()> {
        self.replace(&skill.path, None, &Manifest::slug(&skill.name()))
    }

    fn stage(&self, bundle: &Bundle) -> Result<TempDir> {
        let scratch = self.data.join("tmp");
        let staged =
            fs::create_dir_all(&scratch).and_then(|()| tempfile::tempdir_in(&scratch)).map_err(storage(&scratch))?;
        bundle.write_to(staged.path()).map(|()| staged)
    }

    /// The old folder may hold the user's own work, so the latest under each name is kept.
    fn replace(&self, path: &Path, new: Option<TempDir>, keep_as: &str) -> Result<()> {
        let kept = self.data.join("replaced-skills").join(keep_as);
        let swap = || {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let had_one = path.symlink_metadata().is_ok();
            if had_one {
                fs::create_dir_all(self.data.join("replaced-skills"))?;
                kept.symlink_metadata().map_or(Ok(()), |_| fs::remove_dir_all(&kept))?;
                fs::rename(path, &kept)?;
            }
            let placed = new.map_or(Ok(()), |new| fs::rename(new.path(), path));
            placed.inspect_err(|_| drop(had_one.then(|| fs::rename(&kept, path))))
        };
        swap().map_err(storage(path))
    }
}

impl Shelved {
    /// A broken one goes by its folder's.
    pub fn name(&self) -> String {
        let folder = || self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.manifest.as_ref().map_or_else(|_| folder(), |manifest| manifest.name.clone())
    }

    pub fn is_called(&self, name: &str) -> bool {
        Manifest::slug(&self.name()) == Manifest::slug(name)
    }

    /// The names of its files on the disk, none of which is read.
    pub fn files(&self) -> impl Iterator<Item = String> {
        let walk = WalkDir::new(&self.path).sort_by_file_name().into_iter();
        let entries = walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())).flatten();
        let name = |entry: walkdir::DirEntry| entry.path().strip_prefix(&self.path).ok().map(folders::slashed);
        entries.filter(|entry| entry.file_type().is_file()).filter_map(name)
    }

    pub fn bundle(&self) -> Result<Bundle> {
        let built_in = self.path.file_name().and_then(|name| BUILT_IN.get_dir(name));
        let Some(top) = built_in.filter(|_| self.origin == SkillOrigin::BuiltIn) else {
            return Bundle::from_folder(&self.path);
        };
        let (mut bundle, mut folders) = (Bundle::default(), vec![top]);
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                let name = file.path().strip_prefix(top.path()).unwrap_or(file.path());
                bundle.put(&name.to_string_lossy(), file.contents());
            }
        }
        Ok(bundle)
    }
}

fn on_shelf(shelf: &Path, origin: SkillOrigin) -> Vec<Shelved> {
    let mut walk =
        WalkDir::new(shelf).min_depth(1).max_depth(DEEPEST).follow_links(true).sort_by_file_name().into_iter();
    let mut found = Vec::new();
    while let Some(entry) = walk.next() {
        let Some(entry) = entry.ok().filter(|entry| entry.file_type().is_dir()) else { continue };
        let names = [MANIFEST, "skill.md"].map(|name| entry.path().join(name));
        let file = names.iter().find(|file| file.symlink_metadata().is_ok()).unwrap_or(&names[0]);
        if is_litter(&entry.file_name().to_string_lossy()) {
            walk.skip_current_dir();
        } else if let Ok(metadata) = file.symlink_metadata() {
            walk.skip_current_dir();
            // A stranger's link could lead to a secret, and accepting would not pin what it leads to.
            let is_file = if origin == SkillOrigin::Folder { metadata.is_file() } else { file.is_file() };
            let read = || {
                let mut bytes = Vec::new();
                fs::File::open(file)?.take(LARGEST_MANIFEST as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
            };
            let bytes = if is_file { read().map_err(|error| error.to_string()) } else { Err(t!("skill-no-manifest")) };
            let manifest = bytes.and_then(|bytes| Manifest::read(&bytes, entry.file_name().to_str()));
            found.push(Shelved { origin, path: entry.into_path(), manifest });
        }
    }
    found
}
