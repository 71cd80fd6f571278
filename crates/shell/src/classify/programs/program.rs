//! One row of the tables: how a program reads its words, and what it then does.

use protocol::ReasonKind;

use crate::classify::lists;

/// In a rule, exempts a use from the rules below it.
pub const HARMLESS: ReasonKind = ReasonKind::StaysInside;

/// Lists of names are separated by white space. Patterns are described in [`crate::classify::pattern`].
#[derive(Clone, Copy)]
pub struct Program {
    pub names: &'static str,
    /// If there are any, the row is about the words after one of them.
    pub subcommands: &'static str,
    /// Of several rows with one name, the first whose pattern holds is used.
    pub when: &'static str,
    /// The first rule whose pattern holds says what the program does. With none, it is harmless.
    pub rules: &'static [(&'static str, ReasonKind)],
    pub style: Style,
    pub language: Option<Language>,
    /// The pattern under which it ruins an operand that is the home folder or a system folder.
    pub wrecks: Option<&'static str>,
    /// The same, for what has its uses on the home folder.
    pub wrecks_system: Option<&'static str>,
    pub has_remote_paths: bool,
    pub fetches_command: bool,
    pub feeds_input: bool,
    pub writes_here: bool,
    pub discards_named: bool,
    operands: &'static [Role],
    last: Option<Role>,
    options: [&'static str; OPTION_ROLES.len()],
}

/// What an operand or the value of an option is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A pattern, a message or anything else that is not a path.
    Text,
    Read,
    Write,
    /// Written, but not replaced if it is a folder.
    Destination,
    /// Removed or moved away itself, even if it is a link.
    Remove,
    /// Changed in some other way than by writing to it.
    Change,
    /// Read if it looks like a path.
    MayRead,
    /// Written if it looks like a path.
    MayWrite,
    /// The folder to work in.
    Folder,
    /// The folder that the operands are in, though not the files that options name.
    OperandFolder,
    LinkTarget,
    /// A revision, a file, or both as in `HEAD:notes.txt`.
    Revision,
    /// An address on the network, or a file as in `file:///`.
    Address,
    /// Text, or a file as in `@file` and `field=@file`.
    Upload,
    /// The name of a task that the project defines.
    Task,
    /// A file of code in the program's language.
    Script,
    /// Code in the program's language.
    Code,
    /// Shell code.
    Shell,
    /// With all that follows, a command.
    Command,
    /// Joined with all that follows, shell code.
    Line,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `-rf` is two options.
    Letters,
    /// `-resize` is one option.
    Words,
    /// Letters, and the first word needs no dash.
    Tar,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Shell,
    /// Python, JavaScript and the like.
    General,
    /// Also Ruby and PHP, in which backquotes run a command too.
    Perl,
    Awk,
    Sed,
    Sql,
}

const OPTION_ROLES: [Role; 9] = [
    Role::Write,
    Role::Read,
    Role::Folder,
    Role::OperandFolder,
    Role::Upload,
    Role::Code,
    Role::Shell,
    Role::Command,
    Role::Text,
];

pub const fn program(names: &'static str) -> Program {
    Program {
        names,
        subcommands: "",
        when: "",
        rules: &[],
        style: Style::Letters,
        language: None,
        wrecks: None,
        wrecks_system: None,
        has_remote_paths: false,
        fetches_command: false,
        feeds_input: false,
        writes_here: false,
        discards_named: false,
        operands: &[Role::MayWrite],
        last: None,
        options: [""; OPTION_ROLES.len()],
    }
}

impl Role {
    pub fn writes(self) -> bool {
        matches!(self, Role::Write | Role::Destination | Role::Remove | Role::Change | Role::MayWrite)
    }
}

// Building a row.
impl Program {
    pub const fn named(self, names: &'static str) -> Program {
        Program { names, ..self }
    }

    pub const fn subcommands(self, subcommands: &'static str) -> Program {
        Program { subcommands, ..self }
    }

    pub const fn when(self, when: &'static str) -> Program {
        Program { when, ..self }
    }

    pub const fn rules(self, rules: &'static [(&'static str, ReasonKind)]) -> Program {
        Program { rules, ..self }
    }

    /// The role of each operand in turn. The final one goes for all that remain.
    pub const fn operands(self, operands: &'static [Role]) -> Program {
        Program { operands, ..self }
    }

    /// The role of the last of two or more operands.
    pub const fn last(self, role: Role) -> Program {
        Program { last: Some(role), ..self }
    }

    /// The options that take a value with this role. A name that ends in `=` has no dash, like `of=`.
    pub const fn options(mut self, role: Role, names: &'static str) -> Program {
        let mut position = 0;
        while OPTION_ROLES[position] as u8 != role as u8 {
            position += 1;
        }
        self.options[position] = names;
        self
    }

    pub const fn style(self, style: Style) -> Program {
        Program { style, ..self }
    }

    pub const fn language(self, language: Language) -> Program {
        Program { language: Some(language), ..self }
    }

    pub const fn wrecks(self, pattern: &'static str) -> Program {
        Program { wrecks: Some(pattern), ..self }
    }

    pub const fn wrecks_system(self, pattern: &'static str) -> Program {
        Program { wrecks_system: Some(pattern), ..self }
    }

    /// It understands `host:path`.
    pub const fn remote_paths(self) -> Program {
        Program { has_remote_paths: true, ..self }
    }

    /// It downloads its command, unless the project has that package.
    pub const fn fetches_command(self) -> Program {
        Program { fetches_command: true, ..self }
    }

    /// It adds the names in its input to its command.
    pub const fn feeds_input(self) -> Program {
        Program { feeds_input: true, ..self }
    }

    /// If its only operand is a file or folder that exists, the work in that is lost.
    pub const fn discards_named(self) -> Program {
        Program { discards_named: true, ..self }
    }

    /// It writes to the current folder without naming it.
    pub const fn writes_here(self) -> Program {
        Program { writes_here: true, ..self }
    }
}

// Reading a row.
impl Program {
    /// Returns nothing for an option that takes no value, or is not known.
    pub fn option_role(&self, name: &str) -> Option<Role> {
        OPTION_ROLES.into_iter().zip(self.options).find(|(_, names)| lists(names, name)).map(|(role, _)| role)
    }

    /// The role of the value in an `--option=value` that is not listed.
    pub fn other_values(&self) -> Role {
        match self.operands {
            [Role::Text | Role::Address] => Role::Text,
            _ if self.writes_where_it_runs() => Role::MayWrite,
            _ => Role::MayRead,
        }
    }

    pub fn operand_role(&self, position: usize, count: usize) -> Role {
        let listed = self.operands.get(position).or(self.operands.last());
        self.last.filter(|_| position > 0 && position + 1 == count).or(listed.copied()).unwrap_or(Role::Text)
    }

    /// Whether the options after this operand belong to what the program runs.
    pub fn ends_options(&self, position: usize) -> bool {
        match self.operand_role(position, 0) {
            Role::Command | Role::Line | Role::Script => true,
            Role::Code => self.language == Some(Language::Shell),
            _ => false,
        }
    }

    /// Whether it takes code from its input when it is given none.
    pub fn runs_its_input(&self) -> bool {
        self.operands.contains(&Role::Script) || self.language == Some(Language::Sql)
    }

    pub fn writes_where_it_runs(&self) -> bool {
        self.writes_here || self.operands.iter().any(|role| matches!(role, Role::MayWrite | Role::Task))
    }
}
