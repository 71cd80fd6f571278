//! Judges one simple command by the tables, and follows what it runs in turn.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use protocol::{Class, Reason, ReasonKind};

use super::{
    arguments::Arguments,
    expand::is_name,
    names, paths, pattern,
    programs::{self, Language, Program, Role},
    value::{UNKNOWN, Value},
    walk::Walker,
};

/// What has been found out about one command.
#[derive(Default)]
pub struct Call {
    /// The program, without its folder.
    pub name: String,
    pub reasons: Vec<Reason>,
    /// Whether it handles anything from the network.
    pub downloaded: bool,
    /// What it prints, where that is known.
    pub output: Option<Value>,
    /// Whether it only passes the work on, so that the parts which it runs stand for it.
    pub wraps: bool,
    written: Vec<PathBuf>,
}

impl Call {
    pub fn because(&mut self, kind: ReasonKind, subject: impl fmt::Display) {
        if kind.class() != Class::Safe {
            self.reasons.push(Reason::new(kind, subject));
        }
    }
}

impl Walker<'_> {
    /// Adds the parts for a command and returns its output.
    pub fn run(&mut self, environment: &[(String, Value)], words: &[Value], input: &Value) -> Value {
        let Some((program, arguments)) = words.split_first() else { return Value::default() };
        let mut call = Call { name: program.with_text(program.file_name()).shown(), ..Call::default() };
        call.downloaded = input.downloaded;
        let (position, was_exact) = (self.parts.len(), self.scope.exact);
        for (name, value) in environment {
            self.note_variable(name, value);
            if !name.ends_with("PATH") {
                self.name_path(&mut call, value, Role::MayWrite);
            }
        }
        let exact = self.scope.exact && !program.globs;
        self.judge(&mut call, program, arguments, input);
        if !environment.is_empty() && call.name != "eval" {
            self.scope.exact = was_exact;
        }

        self.network |= call.reasons.iter().any(|reason| needs_network(reason.kind));
        let is_plain_wrapper = call.wraps && call.reasons.is_empty() && !program.text.contains('/');
        if !is_plain_wrapper || self.parts.len() == position {
            self.add_part(position, words, exact, call.reasons);
        }
        let mut output = call.output.unwrap_or_else(Value::unknown);
        output.downloaded |= call.downloaded;
        if output.downloaded || call.name == "tee" {
            for path in call.written {
                if *path != *self.scope.cwd && self.afford(output.text.len()) {
                    self.files.entry(path).or_default().append(&output);
                }
            }
        }
        output
    }

    /// Runs the words that a wrapper was given, which may start with assignments.
    pub fn run_inner(&mut self, words: &[Value], input: &Value) -> Value {
        let assignment = |word: &Value| {
            let (name, value) = word.text.split_once('=').filter(|(name, _)| is_name(name))?;
            Some((name.to_owned(), word.with_text(value)))
        };
        let words = if words.first().is_some_and(|word| word.text == "-") { &words[1..] } else { words };
        let environment: Vec<_> = words.iter().map_while(assignment).collect();
        if !self.afford(words.iter().map(|word| word.text.len() + 1).sum()) {
            return Value::unknown();
        }
        self.nested(|walker| walker.run(&environment, &words[environment.len()..], input))
    }

    fn judge(&mut self, call: &mut Call, program: &Value, words: &[Value], input: &Value) {
        if program.is_wholly_unknown() && program.downloaded {
            call.because(ReasonKind::RunsDownload, call.name.clone());
        } else if program.file_name().contains(UNKNOWN) || program.globs {
            call.because(ReasonKind::UnknownCommand, "");
        }
        if program.text.contains('/')
            && let Some(path) = self.name_program(call, program)
        {
            self.run_file(call, &path, None, words);
        }
        if matches!(words, [only] if matches!(only.text.as_str(), "--help" | "--version")) {
            return;
        }
        let name = call.name.to_lowercase();
        if self.builtin(call, &name, words, input) {
            return;
        }
        if matches!(name.as_str(), "find" | "gfind") {
            return self.find(call, words);
        }
        let variants = programs::named(&name);
        if variants.is_none() && !self.functions.contains_key(&program.text) {
            names::judge_script(call, program.file_name());
        }
        let cwd = self.scope.cwd.clone();
        self.program(call, variants.unwrap_or(&[&programs::UNLISTED]), words, input);
        // Only these run in the shell itself, where a `cd` lasts.
        if !matches!(name.as_str(), "eval" | "command" | "builtin") {
            self.scope.cwd = cwd;
        }
    }

    fn program(&mut self, call: &mut Call, variants: &[&'static Program], words: &[Value], input: &Value) {
        let mut readings = variants.iter().map(|program| (*program, Arguments::read(program, words)));
        let Some((program, arguments)) = readings.find(|(program, arguments)| pattern::holds(program.when, arguments))
        else {
            return;
        };
        if let (Some(position), Some(subcommand)) = (arguments.first_operand, arguments.operands.first()) {
            if let Some(variants) = program.subcommand(&subcommand.text) {
                let before = Arguments::read(program, &words[..position]);
                apply_rules(call, program.rules.iter().filter(|(rule, _)| rule.starts_with('-')), &before);
                self.options(call, program, &before, input);
                call.name = format!("{} {}", call.name, subcommand.text);
                return self.program(call, variants, &words[position + 1..], input);
            } else if program.has_subcommands() && subcommand.text.contains(UNKNOWN) {
                call.because(ReasonKind::UnknownCommand, "");
            }
        }
        apply_rules(call, program.rules.iter(), &arguments);
        if let (true, [only], []) = (program.discards_named, &arguments.operands[..], &call.reasons[..])
            && self.scope.cwd.join(&only.text).exists()
        {
            call.because(ReasonKind::DiscardsWork, call.name.clone());
        }
        self.options(call, program, &arguments, input);
        self.operands(call, program, &arguments, input);
        self.predict_output(call, &arguments, input);
        if call.reasons.iter().any(|reason| reason.kind == ReasonKind::UsesNetwork) {
            self.note_downloads(call, &arguments);
        }
        let cwd = self.scope.cwd.clone();
        if call.downloaded && program.writes_here {
            // An archive from the network unpacks to names that are not known.
            call.written.push(cwd.join(UNKNOWN));
        }
        if program.writes_where_it_runs() && !self.is_inside(&cwd) {
            self.record(call, &cwd, Role::MayWrite);
        }
    }

    fn options(&mut self, call: &mut Call, program: &Program, arguments: &Arguments, input: &Value) {
        for folder in arguments.values(Role::Folder) {
            self.enter(call, folder);
        }
        for option in
            arguments.options.iter().filter(|option| !matches!(option.role, Role::Folder | Role::OperandFolder))
        {
            if let Some(value) = &option.value {
                self.word(call, program, value, option.role, input);
            }
        }
        for folder in arguments.values(Role::OperandFolder) {
            self.enter(call, folder);
        }
    }

    fn operands(&mut self, call: &mut Call, program: &Program, arguments: &Arguments, input: &Value) {
        let operands = &arguments.operands;
        let mut has_code = arguments.values(Role::Code).next().is_some();
        let wrecks = |rule: Option<&str>| rule.is_some_and(|rule| pattern::holds(rule, arguments));
        let (wrecks_anything, wrecks_system) = (wrecks(program.wrecks), wrecks(program.wrecks_system));
        for (position, operand) in operands.iter().enumerate() {
            let rest = &operands[position..];
            match program.operand_role(position, operands.len()) {
                Role::Command => return self.wrapped(call, program, arguments, rest, input),
                Role::Line => {
                    call.wraps = true;
                    return self.code(call, Language::Shell, &Value::join(rest, " "), input);
                }
                Role::Code if program.language == Some(Language::Shell) => {
                    call.wraps = true;
                    return self.child_shell(call, operand, rest.get(2..).unwrap_or_default(), input);
                }
                Role::Script if has_code => _ = self.word(call, program, operand, Role::MayWrite, input),
                Role::Script if matches!(operand.text.as_str(), "-" | "/dev/stdin") => {}
                Role::Script if program.language == Some(Language::Shell) && pattern::holds("-s", arguments) => {}
                Role::Script => {
                    has_code = true;
                    self.script_file(call, operand, program.language, &rest[1..]);
                }
                Role::LinkTarget => self.link_target(call, operand, operands),
                role => {
                    let path = self.word(call, program, operand, role, input);
                    if matches!(role, Role::Write | Role::Remove | Role::Change)
                        && let Some((kind, subject)) = path.and_then(|path| self.wreckage(operand, &path))
                        && (wrecks_anything || wrecks_system && kind == ReasonKind::WrecksSystem)
                    {
                        call.because(kind, subject);
                    }
                }
            }
        }
        if !arguments.command.is_empty() {
            self.wrapped(call, program, arguments, &arguments.command, input);
        } else if let Some(language) = program.language.filter(|_| !has_code && program.runs_its_input()) {
            call.wraps = language == Language::Shell;
            let scope = self.scope.clone();
            self.code(call, language, input, &Value::default());
            self.scope = scope;
        }
    }

    /// Handles an operand or an option's value, and returns its path if it is one.
    fn word(&mut self, call: &mut Call, program: &Program, word: &Value, role: Role, input: &Value) -> Option<PathBuf> {
        match role {
            Role::Text => {}
            Role::Address if !word.text.starts_with("file://") => {}
            Role::Code => self.code(call, program.language?, word, input),
            Role::Shell => self.child_shell(call, word, &[Value::unknown()], input),
            Role::Task => {
                names::judge_task(call, &word.shown());
                self.name_path(call, word, Role::MayWrite);
            }
            Role::Revision => {
                let file = word.text.split_once(':').map_or(&*word.text, |(_, file)| file);
                self.name_path(call, &word.with_text(file), Role::MayRead);
            }
            Role::Upload => {
                let (_, file) = word.text.split_once('@').filter(|(key, _)| key.is_empty() || key.ends_with('='))?;
                self.name_path(call, &word.with_text(file.split(';').next()?), Role::Read);
            }
            _ if program.has_remote_paths && paths::is_remote(&word.text) => {}
            _ => {
                let path = self.name_path(call, word, role)?;
                if role == Role::Write {
                    call.written.push(path.clone());
                }
                return Some(path);
            }
        }
        None
    }

    fn wrapped(&mut self, call: &mut Call, program: &Program, arguments: &Arguments, words: &[Value], input: &Value) {
        call.wraps = true;
        if program.fetches_command && !self.is_local_package(&words[0]) {
            call.because(ReasonKind::RunsDownload, format!("{} {}", call.name, words[0].shown()));
        }
        call.output = Some(match program.feeds_input {
            true => self.run_for_each(words, arguments, input),
            false => self.run_inner(words, input),
        });
    }

    fn is_local_package(&self, name: &Value) -> bool {
        let mut folders = self.scope.cwd.ancestors().take_while(|folder| self.is_inside(folder));
        !name.text.contains('/')
            && folders.any(|folder| folder.join("node_modules/.bin").join(&name.text).symlink_metadata().is_ok())
    }

    /// The target of a symbolic link is relative to the folder that the link is in.
    fn link_target(&mut self, call: &mut Call, target: &Value, operands: &[Value]) {
        let folder = match operands {
            [_, .., link] => {
                let is_folder = operands.len() > 2 || self.scope.cwd.join(&link.text).is_dir();
                if is_folder { &link.text } else { link.text.rsplit_once('/').map_or(".", |(folder, _)| folder) }
            }
            _ => ".",
        };
        self.name_path(call, &target.with_text(Path::new(folder).join(&target.text).to_string_lossy()), Role::Read);
    }

    /// A download with no name of its own is saved under the last part of its address.
    fn note_downloads(&mut self, call: &mut Call, arguments: &Arguments) {
        call.downloaded = true;
        for address in arguments.operands.iter().filter(|operand| operand.text.contains(['/', ':'])) {
            let name = address.file_name().split(['?', '#']).next().unwrap_or_default();
            call.written.extend(self.locate(name.trim_end_matches(".git"), true));
        }
    }
}

fn apply_rules(
    call: &mut Call,
    mut rules: impl Iterator<Item = &'static (&'static str, ReasonKind)>,
    arguments: &Arguments,
) {
    let Some((rule, kind)) = rules.find(|(rule, _)| pattern::holds(rule, arguments)) else { return };
    let subject = match arguments.operands.first() {
        Some(verb) if rule.starts_with(char::is_alphabetic) => format!("{} {}", call.name, verb.shown()),
        _ => call.name.clone(),
    };
    call.because(*kind, subject);
}

fn needs_network(kind: ReasonKind) -> bool {
    use ReasonKind::*;
    matches!(kind, UsesNetwork | Sends | Publishes | Deploys | ChangesRemote | UsesDatabase | Installs | RunsDownload)
}
