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
const GIT_IGNORE: &str = "git-ignore";
/// Those that hold no secret and name no program.
const GIT_SETTINGS: &str = r"^(user\.(name|email)|init\.defaultbranch|core\.(autocrlf|eol)|pull\.(rebase|ff))$";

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
    /// Those of them that are the user's own folders of scripts, which may hold anything.
    pub own_programs: Vec<PathBuf>,
    /// The folders of the PATH.
    path: Vec<PathBuf>,
    variables: Vec<(OsString, OsString)>,
}

impl Environment {
    pub async fn find(own: &Path, withheld: &[&str]) -> io::Result<Environment> {
        let mut environment = Environment {
            home: env::home_dir().and_then(|home| dunce::canonicalize(home).ok()),
            own: own.to_owned(),
            toolchains: Vec::new(),
            own_programs: Vec::new(),
            path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
            variables: variables_without(withheld).filter(|(name, _)| !is_path(name)).collect(),
        };
        // What only this process has, such as an activated environment, comes first. The rest is in the user's order.
        let login = environment.login_path().await;
        environment.path.retain(|folder| !login.contains(folder));
        environment.path.extend(login);
        // A relative one would find a program in the connected folder by the name of a trusted one.
        environment.path.retain(|folder| folder.is_absolute());
        environment.toolchains = environment.find_toolchains();
        let is_own = |folder: &&PathBuf| {
            let below = environment.home.as_ref().and_then(|home| folder.strip_prefix(home).ok());
            below.is_some_and(|below| {
                !below.to_string_lossy().starts_with('.')
                    && !TOOLCHAINS.split_whitespace().any(|usual| below.starts_with(usual))
            })
        };
        environment.own_programs =
            environment.toolchains.iter().filter(is_own).filter(|it| environment.path.contains(it)).cloned().collect();

        fs::create_dir_all(own.join(EMPTY_FOLDER))?;
        fs::File::options().create(true).append(true).open(own.join(EMPTY_FILE))?;
        let (identity, ignored) = tokio::join!(environment.git_identity(), environment.git_ignore());
        let identity = format!("{identity}[core]\nexcludesFile = {:?}\n", own.join(GIT_IGNORE));
        for (name, content) in [(GIT_IDENTITY, identity), (GIT_IGNORE, ignored)] {
            if fs::read_to_string(own.join(name)).ok().as_ref() != Some(&content) {
                fs::write(own.join(name), content)?;
            }
        }
        Ok(environment)
    }

    pub fn program(&self, name: &str) -> Option<PathBuf> {
        // On Windows, `npx` is a script.
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat", ""] } else { &[""] };
        let mut places =
            self.path.iter().flat_map(|folder| endings.iter().map(move |end| folder.join(format!("{name}{end}"))));
        places.find(|program| program.is_file())
    }

    /// The user's own settings, but no provider key.
    pub fn inherited(&self) -> Vec<(OsString, OsString)> {
        self.variables.iter().cloned().chain(self.common()).collect()
    }

    /// The same for a terminal, where there is someone to answer.
    pub fn interactive(&self) -> Vec<(OsString, OsString)> {
        let own =
            [("TERM", "xterm-256color"), ("COLORTERM", "truecolor")].map(|(name, value)| (name.into(), value.into()));
        self.variables.iter().cloned().chain(self.common().filter(|(name, _)| name == "PATH")).chain(own).collect()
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
            ("GIT_CONFIG_GLOBAL", self.own.join(GIT_IDENTITY)),
        ];
        let places = places.into_iter().map(|(name, path)| (name.into(), path.into()));
        self.variables.iter().filter(is_kept).cloned().chain(places).chain(self.common()).collect()
    }

    /// They stand in for the user's git configuration, which may hold tokens.
    pub fn git_files(&self) -> [PathBuf; 2] {
        [GIT_IDENTITY, GIT_IGNORE].map(|name| self.own.join(name))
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
        // On Windows the variable is Git Bash's, whose paths no other program understands.
        let Some(shell) = env::var_os("SHELL").filter(|_| cfg!(unix)) else { return Vec::new() };
        // The marks set it apart from whatever the user's start-up files print.
        let said = self.ask(shell, &["-ilc", &format!("echo {MARK}; printenv PATH; echo {MARK}")]).await;
        said.rsplit(MARK).nth(1).map(|path| env::split_paths(path.trim()).collect()).unwrap_or_default()
    }

    async fn git_identity(&self) -> String {
        let Some(git) = self.program("git") else { return String::new() };
        let said = self.ask(git.into(), &["config", "--global", "--includes", "--get-regexp", GIT_SETTINGS]).await;
        let entries = said
            .lines()
            .filter_map(|line| line.split_once(' '))
            .filter_map(|(key, value)| Some((key.split_once('.')?, value)));
        let quoted = |value: &str| value.replace('\\', r"\\").replace('"', "\\\"");
        entries.map(|((section, name), value)| format!("[{section}]\n{name} = \"{}\"\n", quoted(value))).collect()
    }

    /// What the user keeps out of every repository.
    async fn git_ignore(&self) -> String {
        let Some(git) = self.program("git") else { return String::new() };
        let named = self.ask(git.into(), &["config", "--global", "--includes", "--path", "core.excludesFile"]).await;
        let usual = self.home.iter().map(|home| home.join(".config/git/ignore"));
        [PathBuf::from(named.trim())]
            .into_iter()
            .chain(usual)
            .find_map(|file| fs::read_to_string(file).ok())
            .unwrap_or_default()
    }

    /// What a program of the user's prints, or nothing if it cannot be run.
    async fn ask(&self, program: OsString, arguments: &[&str]) -> String {
        let cwd = self.home.as_ref().map_or_else(env::temp_dir, Clone::clone).into();
        let arguments = arguments.iter().map(Into::into).collect();
        match Process::start(&Launch {
            program,
            arguments,
            cwd,
            variables: self.inherited(),
            talks: false,
            landlock: None,
        })
        .await
        {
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
        let mut found: Vec<PathBuf> = all.filter_map(|folder| dunce::canonicalize(folder).ok()).collect();
        found.retain(|folder| folder.is_dir() && !opens_too_much(folder) && !crate::sandbox::is_system(folder));
        found.sort();
        found.dedup_by(|inner, outer| inner.starts_with(outer));
        found
    }
}

/// Windows spells it `Path`.
fn is_path(name: &OsString) -> bool {
    name == "PATH" || (cfg!(windows) && name.eq_ignore_ascii_case("PATH"))
}

/// Those of this process but the named ones, whose values may be exported under a second name too.
pub fn variables_without(withheld: &[&str]) -> impl Iterator<Item = (OsString, OsString)> + use<> {
    let names: Vec<OsString> = withheld.iter().map(Into::into).collect();
    let values: Vec<OsString> = withheld.iter().filter_map(env::var_os).filter(|value| value.len() >= 8).collect();
    env::vars_os().filter(move |(name, value)| !names.contains(name) && !values.contains(value))
}
