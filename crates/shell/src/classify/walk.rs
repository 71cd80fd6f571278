//! Follows the tree as bash would, but takes every branch and runs nothing.

use std::{
    collections::HashMap,
    mem,
    path::{Path, PathBuf},
    rc::Rc,
};

use brush_parser::ast::{
    AndOr, AssignmentName, AssignmentValue, Command, CommandPrefixOrSuffixItem as Item, CompoundCommand, CompoundList,
    ForClauseCommand, FunctionBody, Pipeline, SeparatorOperator, SimpleCommand,
};
use protocol::{Class, Reason, ReasonKind};

use super::{
    Analysis, DEPTH_LIMIT, LENGTH_LIMIT, Part, Refusal, Setting,
    call::Call,
    distinct,
    paths::NamedPaths,
    programs::Role,
    redirections::empties_a_file,
    syntax::{self, Pieces, Script},
    value::{UNKNOWN, Value},
};

/// Loops, functions and variables multiply the work, so it is counted, in bytes of text.
const BUDGET: usize = 16 * LENGTH_LIMIT;
const COMMAND_COST: usize = 32;

/// How often a command inside loops is walked with different values.
const REPEAT_LIMIT: usize = 128;

pub struct Walker<'a> {
    pub setting: &'a Setting<'a>,
    pub pieces: Pieces,
    pub scope: Scope,
    /// The contents of the files that the command itself writes or downloads.
    pub files: HashMap<PathBuf, Value>,
    pub parts: Vec<Part>,
    pub paths: NamedPaths,
    pub network: bool,
    pub functions: HashMap<String, Rc<FunctionBody>>,
    repeats: usize,
    spent: usize,
    over_budget: bool,
    depth: usize,
    too_deep: bool,
}

/// What a subshell cannot change for its parent.
#[derive(Clone)]
pub struct Scope {
    pub cwd: Rc<Path>,
    pub variables: Rc<HashMap<String, Rc<[Value]>>>,
    /// False once something has changed what later words mean.
    pub exact: bool,
}

impl<'a> Walker<'a> {
    pub fn new(setting: &'a Setting<'a>) -> Walker<'a> {
        Walker {
            setting,
            pieces: Pieces::default(),
            scope: Scope { cwd: setting.cwd.into(), variables: Rc::default(), exact: true },
            files: HashMap::new(),
            parts: Vec::new(),
            paths: NamedPaths::default(),
            network: false,
            functions: HashMap::new(),
            repeats: 1,
            spent: 0,
            over_budget: false,
            depth: 0,
            too_deep: false,
        }
    }

    pub fn analyse(mut self, command: &str) -> Result<Analysis, Refusal> {
        self.shell_text(command, &Value::default());
        if self.too_deep {
            return Err(Refusal::TooDeep);
        }
        if self.over_budget {
            self.add_unreadable_part();
        }
        for part in &mut self.parts {
            part.reasons = distinct(mem::take(&mut part.reasons));
            part.class = part.reasons.iter().map(Reason::class).max().unwrap_or(Class::Safe);
        }
        Ok(Analysis { parts: distinct(self.parts), network: self.network, paths: self.paths.into_list() })
    }

    /// Walks shell code. Like the methods below, it takes standard input and returns standard output.
    pub fn shell_text(&mut self, text: &str, input: &Value) -> Value {
        if !self.afford(text.len()) {
            return Value::unknown();
        }
        let script = syntax::parse(text, &mut self.pieces, self.depth);
        self.too_deep |= script.is_err();
        script.map(|script| self.script(&script, input)).unwrap_or_default()
    }

    pub fn script(&mut self, script: &Script, input: &Value) -> Value {
        let output = self.list(&script.commands, input);
        if script.broken {
            self.add_unreadable_part();
        }
        output
    }

    pub fn nested<T: Default>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> T {
        self.too_deep |= self.depth >= DEPTH_LIMIT;
        if self.too_deep {
            return T::default();
        }
        self.depth += 1;
        let result = walk(self);
        self.depth -= 1;
        result
    }

    pub fn subshell(&mut self, walk: impl FnOnce(&mut Self) -> Value) -> Value {
        self.nested(|walker| walker.apart(true, walk))
    }

    pub fn spend(&mut self, cost: usize) {
        self.spent = self.spent.saturating_add(cost);
    }

    /// Pays for work that can be left out. Leaving any out makes the command unreadable.
    pub fn afford(&mut self, cost: usize) -> bool {
        self.spend(cost);
        self.over_budget |= self.spent > BUDGET;
        !self.over_budget
    }

    fn apart(&mut self, forks: bool, walk: impl FnOnce(&mut Self) -> Value) -> Value {
        let scope = forks.then(|| self.scope.clone());
        let output = walk(self);
        if let Some(scope) = scope {
            self.scope = scope;
        }
        output
    }

    fn add_unreadable_part(&mut self) {
        self.add_part(self.parts.len(), &[], false, vec![Reason::new(ReasonKind::Unreadable, "")]);
    }

    pub fn add_part(&mut self, position: usize, words: &[Value], exact: bool, reasons: Vec<Reason>) {
        let exact = exact && words.iter().all(Value::is_exact);
        let words = words.iter().map(Value::shown).collect();
        self.parts.insert(position, Part { words, exact, class: Class::Safe, reasons });
    }

    fn list(&mut self, list: &CompoundList, input: &Value) -> Value {
        let mut output = Value::default();
        for item in &list.0 {
            self.apart(matches!(item.1, SeparatorOperator::Async), |walker| {
                output.append(&walker.pipeline(&item.0.first, input));
                for AndOr::And(pipeline) | AndOr::Or(pipeline) in &item.0.additional {
                    output.append(&walker.pipeline(pipeline, input));
                }
                Value::default()
            });
        }
        output
    }

    fn pipeline(&mut self, pipeline: &Pipeline, input: &Value) -> Value {
        let mut stream = None;
        for command in &pipeline.seq {
            let input = stream.as_ref().unwrap_or(input);
            stream = Some(self.apart(pipeline.seq.len() > 1, |walker| walker.command(command, input)));
        }
        stream.unwrap_or_default()
    }

    fn command(&mut self, command: &Command, input: &Value) -> Value {
        self.spend(COMMAND_COST);
        match command {
            Command::Simple(simple) => self.simple(simple, input),
            Command::Compound(compound, redirections) => {
                let redirections = redirections.iter().flat_map(|list| &list.0).collect();
                self.redirected(redirections, input, |walker, input| walker.compound(compound, input))
            }
            Command::Function(function) => {
                // It may be called in ways that the walk does not see, such as by a trap.
                self.apart(true, |walker| walker.function_body(&function.body, &[Value::unknown()], input));
                self.functions.insert(function.fname.value.clone(), Rc::new(function.body.clone()));
                Value::default()
            }
            // The scanner turns every `[[` that it recognises into `[`.
            Command::ExtendedTest(..) => {
                self.add_unreadable_part();
                Value::default()
            }
        }
    }

    pub fn compound(&mut self, compound: &CompoundCommand, input: &Value) -> Value {
        let mut lists = Vec::new();
        match compound {
            CompoundCommand::Subshell(block) => return self.subshell(|walker| walker.list(&block.list, input)),
            CompoundCommand::ForClause(block) => return self.nested(|walker| walker.for_loop(block, input)),
            CompoundCommand::Coprocess(block) => return self.subshell(|walker| walker.command(&block.body, input)),
            CompoundCommand::Arithmetic(block) => return self.expand_whole(&block.expr.value).with_text(""),
            CompoundCommand::BraceGroup(block) => lists.push(&block.list),
            CompoundCommand::WhileClause(block) | CompoundCommand::UntilClause(block) => {
                lists.extend([&block.0, &block.1.list]);
            }
            CompoundCommand::IfClause(block) => {
                lists.extend([&block.condition, &block.then]);
                lists
                    .extend(block.elses.iter().flatten().flat_map(|other| other.condition.iter().chain([&other.body])));
            }
            CompoundCommand::ArithmeticForClause(block) => {
                // The scanner puts all three clauses in the place of the first.
                self.expand_whole(block.initializer.as_ref().map_or("", |clauses| &clauses.value));
                lists.push(&block.body.list);
            }
            CompoundCommand::CaseClause(block) => {
                for word in [&block.value].into_iter().chain(block.cases.iter().flat_map(|case| &case.patterns)) {
                    self.expand_whole(&word.value);
                }
                lists.extend(block.cases.iter().flat_map(|case| &case.cmd));
            }
        }
        let outputs: Vec<_> = self.nested(|walker| lists.iter().map(|list| walker.list(list, input)).collect());
        Value::join(&outputs, "")
    }

    fn for_loop(&mut self, block: &ForClauseCommand, input: &Value) -> Value {
        let mut values: Vec<_> = block.values.iter().flatten().flat_map(|word| self.expand(&word.value)).collect();
        let repeats = self.repeats;
        let unrolls = !values.is_empty() && repeats * values.len() <= REPEAT_LIMIT;
        // The shell itself lists the folder of a glob. Other values are paths only if the body treats them so.
        let mut call = Call::default();
        for value in values.iter().filter(|value| value.globs || !unrolls) {
            self.name_path(&mut call, value, Role::MayRead);
        }
        self.add_reasons(self.parts.len(), call.reasons);
        if !unrolls {
            values = vec![Value::join(&values, "").with_text(UNKNOWN)];
        }
        self.repeats *= values.len();
        let mut output = Value::default();
        for (round, value) in values.iter().enumerate() {
            if round == 0 || self.afford(0) {
                self.assign(&block.variable_name, vec![value.one_match()]);
                output.append(&self.list(&block.body.list, input));
            }
        }
        self.repeats = repeats;
        output
    }

    fn simple(&mut self, command: &SimpleCommand, input: &Value) -> Value {
        let prefix = command.prefix.as_ref().map_or(&[][..], |prefix| &prefix.0);
        let suffix = command.suffix.as_ref().map_or(&[][..], |suffix| &suffix.0);
        let mut words = command.word_or_name.as_ref().map(|name| self.expand(&name.value)).unwrap_or_default();
        let declares = words.first().is_some_and(|name| super::builtins::declares(&name.text));
        let mut environment = Vec::new();
        let mut redirections = Vec::new();
        for (position, item) in prefix.iter().chain(suffix).enumerate() {
            match item {
                Item::IoRedirect(redirection) => redirections.push(redirection),
                Item::AssignmentWord(assignment, _) if position < prefix.len() || declares => {
                    let (name, is_element) = match &assignment.name {
                        AssignmentName::VariableName(name) => (name, false),
                        AssignmentName::ArrayElementName(name, index) => {
                            self.expand_whole(index);
                            (name, true)
                        }
                    };
                    let mut values = self.assigned(&assignment.value);
                    if is_element || assignment.append {
                        values = vec![Value::join(&values, "").with_text(UNKNOWN)];
                    }
                    if words.is_empty() || declares {
                        self.assign(name, values);
                    } else {
                        environment.push((name.clone(), Value::join(&values, " ")));
                    }
                }
                Item::Word(word) | Item::AssignmentWord(_, word) => words.extend(self.expand(&word.value)),
                Item::ProcessSubstitution(_, block) => {
                    words.push(self.subshell(|walker| walker.list(&block.list, input)))
                }
            }
        }
        let empties = empties_a_file(&words, &redirections);
        let first_part = self.parts.len();
        let output = self.redirected(redirections, input, |walker, input| {
            let output = walker.run(&environment, &words, input);
            walker.call_function(&words, input).unwrap_or(output)
        });
        if empties {
            self.add_reasons(first_part, vec![Reason::new(ReasonKind::DiscardsWork, ">")]);
        }
        output
    }

    fn assigned(&mut self, value: &AssignmentValue) -> Vec<Value> {
        match value {
            AssignmentValue::Scalar(word) => vec![self.expand_whole(&word.value)],
            AssignmentValue::Array(elements) => {
                let words = elements.iter().flat_map(|(key, word)| key.iter().chain([word]));
                words.flat_map(|word| self.expand(&word.value)).map(|value| value.one_match()).collect()
            }
        }
    }

    /// Adds reasons to a part, or to a new one with no words if there is none at that position.
    pub fn add_reasons(&mut self, position: usize, reasons: Vec<Reason>) {
        match self.parts.get_mut(position) {
            Some(part) => part.reasons.extend(reasons),
            None if reasons.is_empty() => {}
            None => self.add_part(position, &[], false, reasons),
        }
    }
}
