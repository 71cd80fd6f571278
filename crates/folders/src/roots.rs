//! The boundary: turns a path that the model wrote into a place inside or outside the connected folders.

use std::{
    fs, io,
    path::{Component, Path, PathBuf},
    sync::{Arc, Mutex},
};

use protocol::locked;
use protocol::{Problem, ProblemKind};
use unicode_normalization::UnicodeNormalization;

use crate::{
    Error, Patterns, Place, Rehearsal, Result,
    error::invalid,
    system::{self, Dir},
};

pub(crate) const MOST_LINKS: u32 = 40;

pub struct Roots {
    roots: Vec<Arc<Root>>,
    bounds: Arc<Bounds>,
    rehearsal: Option<Arc<Rehearsal>>,
    guarded: Mutex<Vec<Place>>,
}

/// What holds inside the connected folders and outside alike. Paths are real.
#[derive(Clone, Default)]
pub struct Bounds {
    /// Deskhand's data folder, which tools may not see.
    pub private: PathBuf,
    /// The part of it with this task's long output, which they may read.
    pub output: Option<PathBuf>,
    /// The folders of the Skills in use and of the task's attachments, which they may read too.
    pub skills: Vec<PathBuf>,
    pub secrets: Arc<Patterns>,
}

pub(crate) struct Root {
    /// The path that the model and the user see.
    pub shown: PathBuf,
    /// Where the files are, with no link on the way.
    pub real: PathBuf,
    pub dir: Dir,
    pub kind: RootKind,
    pub bounds: Arc<Bounds>,
    /// With one, the `dir` of a connected folder is that of its copy.
    pub rehearsal: Option<Arc<Rehearsal>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RootKind {
    /// Relative paths start here.
    First,
    Other,
    /// The top of the file system, standing in for a path in no connected folder.
    Outside,
    /// Saved output, or a Skill.
    ReadOnly,
}

impl Roots {
    pub fn open(folders: &[String], bounds: Bounds) -> std::result::Result<Roots, Problem> {
        Roots::open_in(None, folders, bounds)
    }

    /// With a rehearsal, every path in the folders leads to its copy.
    pub fn open_in(
        rehearsal: Option<Arc<Rehearsal>>,
        folders: &[String],
        bounds: Bounds,
    ) -> std::result::Result<Roots, Problem> {
        let bounds = Arc::new(bounds);
        let mut roots = Vec::new();
        for shown in folders.iter().map(PathBuf::from) {
            let problem = |error| folder_problem(&shown, &error);
            let real = crate::real(&shown).map_err(problem)?;
            let dir = match &rehearsal {
                None => system::open_top(&real),
                Some(it) if !it.covers(&real) => return Err(Problem::new(ProblemKind::NotRehearsed, shown.display())),
                Some(it) => (it.open_down_to(&real).map_err(io::Error::other))
                    .and_then(|()| system::open_folder(&it.in_copy(&real))),
            };
            let dir = dir.map_err(problem)?;
            let kind = if roots.is_empty() { RootKind::First } else { RootKind::Other };
            roots.push(Arc::new(Root { shown, real, dir, kind, bounds: bounds.clone(), rehearsal: rehearsal.clone() }));
        }
        if roots.is_empty() {
            return Err(ProblemKind::NoFolder.into());
        }
        Ok(Roots { roots, bounds, rehearsal, guarded: Mutex::default() })
    }

    /// The top of each connected folder.
    pub fn tops(&self) -> impl Iterator<Item = Place> {
        self.roots.iter().map(|root| Place::new(root.clone(), PathBuf::new()))
    }

    pub fn bounds(&self) -> &Bounds {
        &self.bounds
    }

    pub fn rehearsal(&self) -> Option<&Rehearsal> {
        self.rehearsal.as_deref()
    }

    /// Follows every link, also on a path that does not exist.
    pub fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        match self.rehearsal() {
            Some(rehearsal) => rehearsal.resolve(path, &mut { MOST_LINKS }),
            None => real_path(path, MOST_LINKS),
        }
    }

    /// Where what is at this path can be looked at.
    pub fn on_disk(&self, path: &Path) -> PathBuf {
        let in_copy = || Some(self.rehearsal()?.locate(&self.real_path(path.parent()?).ok()?.join(path.file_name()?)));
        self.rehearsal().and_then(|_| in_copy()).unwrap_or_else(|| path.to_owned())
    }

    /// Where `path` leads once every link is followed. It need not exist.
    pub fn resolve(&self, path: &str) -> Result<Place> {
        let given = self.absolute(path)?;
        self.place(path, &given, self.real_path(&given))
    }

    /// The same, but a link at the end is the thing meant. Moving and deleting work on links themselves.
    pub fn resolve_name(&self, path: &str) -> Result<Place> {
        let given = self.absolute(path)?;
        match (given.parent(), given.file_name()) {
            (Some(parent), Some(name)) => self.place(path, &given, self.real_path(parent).map(|p| p.join(name))),
            _ => self.resolve(path),
        }
    }

    /// Like [`Roots::resolve`], but if nothing is there, takes the one file whose name only looks the same.
    /// Models cannot tell composed accents, curly apostrophes or the narrow space in screenshot names apart.
    pub fn find(&self, path: &str) -> Result<Place> {
        self.resolve(&self.respell(path))
    }

    pub(crate) fn respell(&self, path: &str) -> String {
        let Ok(given) = self.absolute(path) else { return path.to_owned() };
        let exists = |path: &Path| self.on_disk(path).symlink_metadata().is_ok();
        if exists(&given) {
            return path.to_owned();
        }
        let mut found = PathBuf::new();
        for part in given.components() {
            let exact = found.join(part);
            let alike = || Some(found.join(look_alike(&self.on_disk(&found), part)?));
            found = if exists(&exact) { exact } else { alike().unwrap_or(exact) };
        }
        found.to_str().unwrap_or(path).to_owned()
    }

    /// Takes the places resolved so far that need the user's leave. Even an error can give away what is in them.
    pub fn take_guarded(&self) -> Vec<Place> {
        std::mem::take(&mut locked(&self.guarded))
    }

    fn absolute(&self, path: &str) -> Result<PathBuf> {
        if path.trim().is_empty() || path.contains('\0') {
            invalid!("{path:?} is not a path. Use \".\" for the connected folder.");
        }
        let in_home = Path::new(path).strip_prefix("~").ok().zip(dirs::home_dir()).map(|(rest, home)| home.join(rest));
        let shown = in_home.unwrap_or_else(|| self.roots[0].shown.join(path));
        let mapped = self.roots.iter().find_map(|root| Some(root.real.join(shown.strip_prefix(&root.shown).ok()?)));
        if let Some(flaw) = system::flaw(&shown) {
            invalid!("{path} cannot be used: {flaw}.");
        }
        // Even to look would sign the user in to that computer, before anyone was asked.
        let is_connected = mapped.is_some() || self.roots.iter().any(|root| shown.starts_with(&root.real));
        if system::is_elsewhere(&shown) && !is_connected && !shown.starts_with(&self.bounds.private) {
            invalid!("{path} is on another computer. Ask the user to connect that folder.");
        }
        // Collecting drops a trailing slash, which would make the system follow a link at the end.
        Ok(mapped.unwrap_or(shown).components().collect())
    }

    fn place(&self, path: &str, given: &Path, real: io::Result<PathBuf>) -> Result<Place> {
        let real = real.map_err(Error::io(path))?;
        let Bounds { private, output, skills, secrets } = &*self.bounds;
        let is_private = real.starts_with(private);
        // Chat's scratch folder is the one root that lies inside the data folder.
        let holds = |root: &&Arc<Root>| real.starts_with(&root.real) && root.real.starts_with(private) == is_private;
        let root = match self.roots.iter().find(holds) {
            Some(root) => root.clone(),
            None => {
                let (top, kind) = match output.iter().chain(skills).find(|top| real.starts_with(top)) {
                    Some(top) => (&**top, RootKind::ReadOnly),
                    None if is_private => {
                        invalid!("{path} is in Deskhand's own data folder, which tools may never use.")
                    }
                    None => (real.ancestors().last().unwrap_or(&real), RootKind::Outside),
                };
                let dir = system::open_top(top).map_err(Error::io(path))?;
                let (bounds, rehearsal) = (self.bounds.clone(), self.rehearsal.clone());
                Arc::new(Root { shown: top.to_owned(), real: top.to_owned(), dir, kind, bounds, rehearsal })
            }
        };
        let relative = real.strip_prefix(&root.real).unwrap_or(&real).to_owned();
        let mut place = Place::new(root, relative);
        place.sensitive |= secrets.cover(given);
        if !place.cautions().is_empty() {
            locked(&self.guarded).push(place.clone());
        }
        Ok(place)
    }
}

pub(crate) fn folder_problem(path: &Path, error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::NotFound => Problem::new(ProblemKind::FolderMissing, path.display()),
        io::ErrorKind::NotADirectory => Problem::new(ProblemKind::NotAFolder, path.display()),
        _ => Problem::new(ProblemKind::FolderUnreadable, path.display()).because(error),
    }
}

/// Follows every link, also on a path that does not exist yet or ends in a dangling one.
pub(crate) fn real_path(path: &Path, links_left: u32) -> io::Result<PathBuf> {
    let error = match crate::real(path) {
        Ok(real) => return Ok(real),
        Err(error) => error,
    };
    let Some(parent) = path.parent().filter(|_| links_left > 0) else { return Err(error) };
    let mut real = real_path(parent, links_left)?;
    let Some(name) = path.file_name() else {
        real.pop();
        return Ok(real);
    };
    match fs::read_link(real.join(name)) {
        Ok(target) => real_path(&real.join(target), links_left - 1),
        Err(_) => Ok(real.join(name)),
    }
}

fn look_alike(folder: &Path, part: Component) -> Option<std::ffi::OsString> {
    let plain = |name: &str| name.nfc().map(crate::text::plain_character).collect::<String>();
    let wanted = plain(part.as_os_str().to_str()?);
    let entries = fs::read_dir(folder).ok()?.flatten();
    let mut alike = entries.filter(|entry| entry.file_name().to_str().is_some_and(|name| plain(name) == wanted));
    alike.next().filter(|_| alike.next().is_none()).map(|entry| entry.file_name())
}
