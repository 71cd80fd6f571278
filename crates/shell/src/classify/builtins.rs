//! The commands that change the shell's own state, and those whose output can be foreseen.

use std::rc::Rc;

use super::{
    arguments::Arguments,
    call::Call,
    expand::is_name,
    lists, pattern,
    programs::Role,
    syntax::unescape,
    value::{SCRATCH, UNKNOWN, Value},
    walk::Walker,
};

/// Variables that hold a command for another program to run.
const COMMAND_VARIABLES: &str =
    "EDITOR VISUAL PAGER BROWSER *_EDITOR *PAGER *_ASKPASS GIT_SSH GIT_EXTERNAL_DIFF PROMPT_COMMAND";

/// Variables that change which code a program name leads to, or where it connects.
const STEERING_VARIABLES: &str =
    "*PATH LD_* DYLD_* BASH_ENV ENV SHELL SHELLOPTS PS4 HOME XDG_* *_COMMAND GIT_CONFIG* GIT_DIR GIT_WORK_TREE
     GIT_TEMPLATE_DIR NODE_OPTIONS PYTHONSTARTUP PYTHONHOME PERL5* RUBYOPT RUBYLIB JAVA_* _JAVA_* RUSTC* RUSTFLAGS
     CARGO_HOME CARGO_*_RUNNER CC CXX MAKEFLAGS GOFLAGS TAR_OPTIONS LESSOPEN RSYNC_RSH npm_config_* NPM_CONFIG_* PIP_*
     UV_* *_PROXY *_proxy DOCKER_HOST KUBECONFIG";

/// A subshell copies the variables, so only this many are remembered. The rest count as unknown.
const VARIABLE_LIMIT: usize = 256;

/// No variable can have this name.
const FOLDER_STACK: &str = "(folders)";

pub fn declares(name: &str) -> bool {
    lists("export declare typeset local readonly", name)
}

impl Walker<'_> {
    /// Returns false if the name is not one of these commands.
    pub fn builtin(&mut self, call: &mut Call, name: &str, words: &[Value], input: &Value) -> bool {
        let mut operands = words.iter().filter(|word| !word.text.starts_with('-') || word.text == "-");
        let mut output = Value::default();
        match name {
            "cd" | "pushd" | "popd" => self.change_folder(call, name, operands.next()),
            "pwd" => output = Value::new(self.scope.cwd.to_string_lossy() + "\n"),
            "echo" => {
                let is_option = |word: &&Value| lists("-n -e -E -ne -en", &word.text);
                let line = Value::join(words.iter().skip_while(is_option), " ");
                output = line.with_text(unescape(&line.text) + "\n");
            }
            "printf" => match words {
                [option, name, ..] if option.text == "-v" => self.assign(&name.text, vec![Value::unknown()]),
                [format, values @ ..] => output = formatted(format, values),
                [] => {}
            },
            "read" | "mapfile" | "readarray" | "getopts" | "unset" => {
                let names: Vec<_> = operands.filter(|word| is_name(&word.text)).collect();
                let line = input.text.trim_end();
                let is_known = name == "read" && names.len() == 1 && !line.is_empty() && !line.contains('\n');
                for name in names {
                    self.assign(&name.text, vec![input.with_text(if is_known { line } else { UNKNOWN })]);
                }
            }
            // It only looks the name up.
            "command" if words.first().is_some_and(|option| lists("-v -V", &option.text)) => output = Value::unknown(),
            "set" | "shift" => self.assign("@", vec![Value::unknown()]),
            // Plain assignments are made by the walk. These are the ones in quotes.
            _ if declares(name) => {
                for word in operands {
                    if let Some((name, value)) = word.text.split_once('=') {
                        self.assign(name, vec![word.with_text(value)]);
                    }
                }
            }
            _ => return false,
        }
        call.output = Some(output);
        true
    }

    pub fn assign(&mut self, name: &str, values: Vec<Value>) {
        let joined = Value::join(&values, " ");
        self.note_variable(name, &joined);
        self.spend(joined.text.len() + self.scope.variables.len());
        if self.scope.variables.len() < VARIABLE_LIMIT || self.scope.variables.contains_key(name) {
            Rc::make_mut(&mut self.scope.variables).insert(name.to_owned(), values.into());
        }
    }

    /// Notes what a variable does to the commands that see it.
    pub fn note_variable(&mut self, name: &str, value: &Value) {
        let holds_command = pattern::any_matches(COMMAND_VARIABLES, name);
        if holds_command {
            self.subshell(|walker| walker.shell_text(&value.text, &Value::default()));
        }
        self.scope.exact &= !holds_command && !pattern::any_matches(STEERING_VARIABLES, name);
    }

    pub fn enter(&mut self, call: &mut Call, folder: &Value) {
        let path = match folder.is_wholly_unknown() {
            true => self.locate(UNKNOWN, false),
            false => self.name_path(call, &folder.one_match(), Role::Read),
        };
        if let Some(path) = path {
            self.scope.cwd = path.into();
        }
    }

    pub fn predict_output(&mut self, call: &mut Call, arguments: &Arguments, input: &Value) {
        let (name, operands) = (call.name.as_str(), &arguments.operands[..]);
        let is_one_name = !input.text.trim_end().contains('\n') && input.text.contains(UNKNOWN);
        let text = match (name, operands) {
            ("tee", _) | ("cat", []) if !input.text.is_empty() => input.text.clone(),
            ("sort" | "uniq" | "head" | "tail", []) if is_one_name => input.text.clone(),
            ("mktemp", []) => format!("{SCRATCH}/{UNKNOWN}"),
            ("basename", [path]) => path.file_name().to_owned(),
            ("dirname", [path]) if path.is_exact() => match path.text.trim_end_matches('/').rsplit_once('/') {
                Some((folder, _)) => if folder.is_empty() { "/" } else { folder }.to_owned(),
                None => ".".to_owned(),
            },
            ("realpath", [path]) if path.is_exact() => self.scope.cwd.join(&path.text).to_string_lossy().into_owned(),
            _ => return,
        };
        if self.afford(text.len()) {
            call.output = Some(Value::new(text));
        }
    }

    fn change_folder(&mut self, call: &mut Call, name: &str, operand: Option<&Value>) {
        let here = Value::new(self.scope.cwd.to_string_lossy());
        let mut stack = self.scope.variables.get(FOLDER_STACK).map(|stack| stack.to_vec()).unwrap_or_default();
        let target = match (name, operand) {
            ("cd", None) => Some(self.expand_whole("~")),
            ("cd", Some(dash)) if dash.text == "-" => {
                self.scope.variables.get("OLDPWD").and_then(|old| old.first().cloned())
            }
            ("popd", _) | (_, None) => stack.pop(),
            (_, Some(folder)) => Some(folder.clone()),
        };
        if name == "pushd" && self.afford(stack.len() * 8) {
            stack.push(here.clone());
        }
        if let Some(target) = target {
            self.enter(call, &target);
            self.assign("OLDPWD", vec![here]);
        }
        if name != "cd" {
            self.assign(FOLDER_STACK, stack);
        }
    }
}

/// What `printf` prints, if its format is a simple one.
fn formatted(format: &Value, values: &[Value]) -> Value {
    let text = unescape(&format.text);
    let placeholder = text.split_once("%s").filter(|_| text.matches('%').count() == 1 && text.len() < 64);
    let printed = match placeholder {
        Some((before, after)) => values.iter().flat_map(|value| [before, &value.text, after]).collect(),
        None if text.contains('%') => UNKNOWN.to_owned(),
        None => text,
    };
    Value::join(values.iter().chain([format]), "").with_text(printed)
}
