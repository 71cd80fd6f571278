//! Tells paths from other words, records them, and says which are outside or vital.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use protocol::ReasonKind;

use super::{
    NamedPath,
    call::Call,
    lists, pattern,
    programs::Role,
    resolve::resolve,
    value::{SCRATCH, UNKNOWN, Value},
    walk::Walker,
};

/// No system opens a longer path.
const PATH_LIMIT: usize = 4096;

const HARMLESS_DEVICES: &str =
    "/dev/null /dev/zero /dev/full /dev/random /dev/urandom /dev/stdin /dev/stdout /dev/stderr /dev/tty /dev/fd/*
     /proc/self/fd/*";

const DISKS: &str =
    "/dev/sd* /dev/hd* /dev/vd* /dev/xvd* /dev/nvme* /dev/mmcblk* /dev/disk* /dev/rdisk* /dev/md* /dev/dm-*
     /dev/mapper/* /dev/root /dev/mem /dev/kmem";

const SYSTEM_FOLDERS: &str =
    "/ /bin /boot /dev /etc /home /lib /lib32 /lib64 /opt /proc /root /sbin /sys /usr /usr/bin /usr/lib /usr/lib64
     /usr/sbin /usr/share /var /var/lib /Applications /Library /System /Users /Volumes /private /private/etc
     /private/var";

/// With the system folders, these tell `/tmp/report` from `/api/users` on any machine.
const OTHER_ROOTS: &str = "/tmp /mnt /media /srv /run /snap /nix /~";

const PROGRAM_FOLDERS: &str =
    "/bin/* /sbin/* /usr/* /opt/* /nix/* /snap/* /Applications/* /Library/* /System/* /home/linuxbrew/*";

#[derive(Default)]
pub struct NamedPaths {
    list: Vec<NamedPath>,
    positions: HashMap<PathBuf, usize>,
}

impl NamedPaths {
    pub fn into_list(self) -> Vec<NamedPath> {
        self.list
    }

    fn add(&mut self, named: NamedPath) {
        let position = *self.positions.entry(named.path.clone()).or_insert(self.list.len());
        match self.list.get_mut(position) {
            Some(known) => (known.writes, known.removes) = (known.writes | named.writes, known.removes | named.removes),
            None => self.list.push(named),
        }
    }
}

impl Walker<'_> {
    /// Records a word as a path if its role makes it one, and returns where it leads.
    pub fn name_path(&mut self, call: &mut Call, word: &Value, role: Role) -> Option<PathBuf> {
        let text = match role {
            Role::MayRead | Role::MayWrite => self.guess_path(&word.text)?,
            _ => word.text.strip_prefix("file://").unwrap_or(&word.text),
        };
        if matches!(text, "" | "-") || is_address(text) || word.is_wholly_unknown() {
            return None;
        }
        // Removing a link leaves its target alone.
        let path = self.locate(text, role != Role::Remove || text.ends_with('/'))?;
        // What starts with an unknown folder is taken to be inside, where the sandbox will keep it.
        if !text.starts_with(UNKNOWN) || self.is_inside(&path) {
            self.record(call, &path, role);
        }
        Some(path)
    }

    /// Records the path of a program, unless it belongs to the system.
    pub fn name_program(&mut self, call: &mut Call, word: &Value) -> Option<PathBuf> {
        // A virtual environment's `bin` links to a toolchain, which the sandbox lets every command read.
        let path = self.locate(&word.text, !Path::new(&word.text).parent()?.ends_with("bin"))?;
        if self.is_inside(&path) || !pattern::any_matches(PROGRAM_FOLDERS, &path.to_string_lossy()) {
            self.record(call, &path, Role::Read);
        }
        Some(path)
    }

    pub fn locate(&mut self, text: &str, follows_last: bool) -> Option<PathBuf> {
        let length = self.scope.cwd.as_os_str().len() + text.len();
        let depth = text.matches('/').count();
        (length <= PATH_LIMIT && self.afford(length / 8 * (1 + depth / 8)))
            .then(|| resolve(&self.scope.cwd, Path::new(text), follows_last))
    }

    pub fn is_inside(&self, path: &Path) -> bool {
        self.setting.folders.iter().any(|folder| path.starts_with(folder))
    }

    pub fn record(&mut self, call: &mut Call, path: &Path, role: Role) {
        let text = path.to_string_lossy();
        call.downloaded |= self.files.get(path).is_some_and(|contents| contents.downloaded);
        if text.starts_with("/dev/tcp/") || text.starts_with("/dev/udp/") {
            self.network = true;
            return call.because(ReasonKind::Sends, text.replace(UNKNOWN, "*"));
        }
        if path.starts_with(SCRATCH) || pattern::any_matches(HARMLESS_DEVICES, &text) {
            return;
        }
        let path = if text.contains(UNKNOWN) { text.replace(UNKNOWN, "*").into() } else { path.to_owned() };
        let (writes, inside) = (role.writes(), self.is_inside(&path));
        if matches!(role, Role::Write | Role::Destination) && pattern::any_matches(DISKS, &text) {
            call.because(ReasonKind::ErasesDisk, path.display());
        } else if !inside {
            call.because(if writes { ReasonKind::WritesOutside } else { ReasonKind::ReadsOutside }, self.shown(&path));
        } else if writes && role != Role::MayWrite && is_git_machinery(&path) {
            call.because(ReasonKind::ChangesGit, self.shown(&path));
        }
        self.paths.add(NamedPath { path, writes, removes: role == Role::Remove, inside });
    }

    /// What would be lost with this path and everything under it, if that is the system or the home folder.
    pub fn wreckage(&self, word: &Value, mut path: &Path) -> Option<(ReasonKind, String)> {
        while word.globs && path.file_name().is_some_and(|name| name == "*" || name == "**") {
            path = path.parent()?;
        }
        let is_above_home = self.setting.home.is_some_and(|home| home.starts_with(path));
        let kind = if self.setting.home.unwrap_or(Path::new("/~")) == path {
            ReasonKind::WrecksHome
        } else if is_above_home || lists(SYSTEM_FOLDERS, path.to_str()?) {
            ReasonKind::WrecksSystem
        } else {
            return None;
        };
        Some((kind, path.display().to_string()))
    }

    fn shown(&self, path: &Path) -> String {
        match self.setting.home.and_then(|home| path.strip_prefix(home).ok()) {
            Some(rest) if rest.as_os_str().is_empty() => "~".into(),
            Some(rest) => format!("~/{}", rest.display()),
            None => path.display().to_string(),
        }
    }

    /// The path in a word that may be anything, such as `notes.txt`, `OUT=../site` or `@form.json`.
    fn guess_path<'w>(&self, word: &'w str) -> Option<&'w str> {
        let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
        let text = word.split_once('=').filter(|(key, _)| is_key(key)).map_or(word, |(_, value)| value);
        let text = ["@", "file://"].iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text);
        let exists = |path: &str| self.scope.cwd.join(path).symlink_metadata().is_ok();
        let first = text.split('/').find(|component| !component.is_empty()).unwrap_or_default();
        let is_path = if text.contains('\n') || text.len() > PATH_LIMIT {
            false
        } else if text.starts_with('/') {
            let root = format!("/{first}");
            let is_ours = |path: &Path| path.starts_with(&root);
            lists(SYSTEM_FOLDERS, &root)
                || lists(OTHER_ROOTS, &root)
                || is_ours(self.setting.cwd)
                || self.setting.home.is_some_and(is_ours)
                || exists(&root)
        } else {
            text.split('/').any(|component| matches!(component, "." | "..")) || has_extension(text) || exists(text)
        };
        is_path.then_some(text)
    }
}

pub fn is_address(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, _)| scheme.chars().all(|c| c.is_ascii_alphanumeric() || c == '+'))
}

/// Whether it has the form `host:path`.
pub fn is_remote(text: &str) -> bool {
    text.split_once(':').is_some_and(|(host, _)| !host.contains('/'))
}

/// Tells `notes.txt` and `.env` from `v1.2`, `main..HEAD` and `me@example.com`.
fn has_extension(text: &str) -> bool {
    let is_extension = |text: &str| text.starts_with(char::is_alphabetic) && text.chars().all(char::is_alphanumeric);
    !text.contains("..")
        && !text.contains([':', '@', '(', '{', '^', '|', '\\'])
        && text.rsplit_once('.').is_some_and(|(_, extension)| is_extension(extension))
}

fn is_git_machinery(path: &Path) -> bool {
    let mut rest = path.iter().skip_while(|name| !name.eq_ignore_ascii_case(".git"));
    rest.next().is_some() && rest.next().is_none_or(|name| name != "info")
}
