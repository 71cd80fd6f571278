//! The variables and programs that commands get.

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

use crate::{Confinement, Process, supervisor::Launch};

/// What a hidden file and a hidden folder look like.
pub const EMPTY_FILE: &str = "empty-file";
pub const EMPTY_FOLDER: &str = "empty-folder";
const GIT_IDENTITY: &str = "git-identity";

/// All that a sandboxed command inherits, besides `LC_*`.
const KEPT: &str = "USER LOGNAME LANG LANGUAGE TZ CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN JAVA_HOME GOROOT GOPATH \
                    PYENV_ROOT NVM_DIR CONDA_PREFIX VIRTUAL_ENV SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS";
const KEPT_WITH_NETWORK: &str = "HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy";

/// Where toolchains live in a home folder. These are the parts that hold no sign-in.
const TOOLCHAINS: &str = ".cargo/bin .cargo/registry .cargo/git .rustup .nvm .fnm .volta .bun/bin .bun/install .deno/bin \
                          .npm-global .pyenv .rbenv .rvm .asdf .sdkman .nix-profile .opam .ghcup .dotnet .m2/repository \
                          .gradle/caches .gradle/wrapper go/bin go/pkg miniconda3 anaconda3 miniforge3 .local/bin \
                          .local/lib .local/pipx .local/share/pipx .local/share/uv/python .local/share/uv/tools \
                          .local/share/pnpm .local/share/mise .local/share/fnm .local/share/fonts .fonts";

pub struct Environment {
    /// A real path.
    pub home: Option<PathBuf>,
    pub own: PathBuf,
    /// Real paths outside the system's folders.
    pub toolchains: Vec<PathBuf>,
    /// The folders of the PATH.
    path: Vec<PathBuf>,
    variables: Vec<(OsString, OsString)>,
}

impl Environment {
    pub async fn find(own: &Path, withheld: &[&str]) -> io::Result<Environment> {
        // A key may be exported under a second name too.
        let keys: Vec<OsString> = withheld.iter().filter_map(env::var_os).filter(|key| key.len() >= 8).collect();
        let is_key =
            |(name, value): &(OsString, OsString)| withheld.iter().any(|key| name == key) || keys.contains(value);
        let mut environment = Environment {
            home: env::home_dir().and_then(|home| fs::canonicalize(home).ok()),
            own: own.to_owned(),
            toolchains: Vec::new(),
            path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
            variables: env::vars_os().filter(|variable| !is_key(variable) && variable.0 != "PATH").collect(),
        };
        for folder in environment.login_path().await {
            if !environment.path.contains(&folder) {
                environment.path.push(folder);
            }
        }
        // A relative one would find a program in the connected folder by the name of a trusted one.
        environment.path.retain(|folder| folder.is_absolute());
        environment.toolchains = environment.find_toolchains();

        fs::create_dir_all(own.join(EMPTY_FOLDER))?;
        fs::File::options().create(true).append(true).open(own.join(EMPTY_FILE))?;
        let identity = environment.git_identity().await;
        if fs::read_to_string(own.join(GIT_IDENTITY)).ok().as_ref() != Some(&identity) {
            fs::write(own.join(GIT_IDENTITY), identity)?;
        }
        Ok(environment)
    }

    pub fn program(&self, name: &str) -> Option<PathBuf> {
        let name = format!("{name}{}", env::consts::EXE_SUFFIX);
        self.path.iter().map(|folder| folder.join(&name)).find(|program| program.is_file())
    }

    /// The user's own settings, but no provider key.
    pub fn inherited(&self) -> Vec<(OsString, OsString)> {
        self.variables.iter().cloned().chain(self.common()).collect()
    }

    pub fn confined(&self, Confinement { scratch, network, .. }: &Confinement) -> Vec<(OsString, OsString)> {
        let lists = |list: &str, name: &OsString| list.split_whitespace().any(|kept| name == kept);
        let is_kept = |(name, _): &&(OsString, OsString)| {
            lists(KEPT, name)
                || name.as_encoded_bytes().starts_with(b"LC_")
                || (*network && lists(KEPT_WITH_NETWORK, name))
        };
        // Home cannot be written to, so what programs keep there goes to the scratch folder.
        let places = [
            ("HOME", self.home.clone().unwrap_or_else(|| scratch.clone())),
            ("TMPDIR", scratch.clone()),
            ("XDG_CACHE_HOME", scratch.join(".cache")),
            ("XDG_CONFIG_HOME", scratch.join(".config")),
            ("XDG_STATE_HOME", scratch.join(".state")),
            ("npm_config_cache", scratch.join(".cache/npm")),
            ("GIT_CONFIG_GLOBAL", self.git_identity_file()),
        ];
        let places = places.into_iter().map(|(name, path)| (name.into(), path.into()));
        self.variables.iter().filter(is_kept).cloned().chain(places).chain(self.common()).collect()
    }

    /// Stands in for the user's git configuration, which may hold tokens.
    pub fn git_identity_file(&self) -> PathBuf {
        self.own.join(GIT_IDENTITY)
    }

    /// Nobody can answer a prompt or turn a page.
    fn common(&self) -> impl Iterator<Item = (OsString, OsString)> {
        let quiet = [
            ("TERM", "dumb"),
            ("NO_COLOR", "1"),
            ("PAGER", "cat"),
            ("GIT_TERMINAL_PROMPT", "0"),
            ("PYTHONUNBUFFERED", "1"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
        ];
        let path = ("PATH".into(), env::join_paths(&self.path).unwrap_or_default());
        quiet.into_iter().map(|(name, value)| (name.into(), value.into())).chain([path])
    }

    /// A program started from an icon has only the system's PATH.
    async fn login_path(&self) -> Vec<PathBuf> {
        const MARK: &str = "DESKHAND-PATH";
        let Some(shell) = env::var_os("SHELL") else { return Vec::new() };
        // The marks set it apart from whatever the user's start-up files print.
        let said = self.ask(shell, &["-ilc", &format!("echo {MARK}; printenv PATH; echo {MARK}")]).await;
        said.rsplit(MARK).nth(1).map(|path| env::split_paths(path.trim()).collect()).unwrap_or_default()
    }

    async fn git_identity(&self) -> String {
        let Some(git) = self.program("git") else { return String::new() };
        let said =
            self.ask(git.into(), &["config", "--global", "--includes", "--get-regexp", r"^user\.(name|email)$"]).await;
        let entries = said.lines().filter_map(|line| line.strip_prefix("user.")?.split_once(' '));
        let quoted = |value: &str| value.replace('\\', r"\\").replace('"', "\\\"");
        entries.map(|(name, value)| format!("[user]\n{name} = \"{}\"\n", quoted(value))).collect()
    }

    /// What a program of the user's prints, or nothing if it cannot be run.
    async fn ask(&self, program: OsString, arguments: &[&str]) -> String {
        let cwd = self.home.as_ref().map_or_else(env::temp_dir, Clone::clone).into();
        let arguments = arguments.iter().map(Into::into).collect();
        match Process::start(&Launch { program, arguments, cwd, variables: self.inherited(), landlock: None }).await {
            Ok(process) => process.output().await,
            Err(_) => String::new(),
        }
    }

    fn find_toolchains(&self) -> Vec<PathBuf> {
        let usual = self.home.iter().flat_map(|home| TOOLCHAINS.split_whitespace().map(|name| home.join(name)));
        let named = |name: &str, part: &str| Some(PathBuf::from(env::var_os(name)?).join(part));
        let moved = [
            ("RUSTUP_HOME", ""),
            ("CARGO_HOME", "registry"),
            ("JAVA_HOME", ""),
            ("GOROOT", ""),
            ("PYENV_ROOT", ""),
            ("CONDA_PREFIX", ""),
            ("VIRTUAL_ENV", ""),
        ];
        let all = usual
            .chain(moved.into_iter().filter_map(|(name, part)| named(name, part)))
            .chain(self.path.iter().cloned());
        // Some people have their whole home folder on the PATH.
        let opens_too_much =
            |folder: &PathBuf| self.home.iter().chain([&self.own]).any(|private| private.starts_with(folder));
        let mut found: Vec<PathBuf> = all.filter_map(|folder| fs::canonicalize(folder).ok()).collect();
        found.retain(|folder| folder.is_dir() && !opens_too_much(folder) && !crate::sandbox::is_system(folder));
        found.sort();
        found.dedup_by(|inner, outer| inner.starts_with(outer));
        found
    }
}
