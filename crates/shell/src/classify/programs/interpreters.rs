//! Programs that run code from a file, from an option or from their input.

use protocol::ReasonKind::*;

use super::{Language, Program, Role::*, Style, program};

const fn interpreter(names: &'static str, language: Language) -> Program {
    program(names).language(language).operands(&[Script, MayWrite])
}

const SHELL: Program = interpreter("sh bash zsh dash ksh ash fish csh tcsh", Language::Shell)
    .options(Text, "-o -O")
    .options(Read, "--rcfile --init-file");

const PYTHON: Program = interpreter("python pypy ipython", Language::General)
    .options(Code, "-c")
    .options(Command, "-m")
    .options(Text, "-W -X");

pub const PROGRAMS: &[Program] = &[
    SHELL.when("-c").operands(&[Code, Text]),
    // It only checks the syntax.
    program("sh bash zsh").when("-n * $").operands(&[Read]),
    SHELL,
    interpreter("source .", Language::Shell),
    PYTHON.when("manage.py|*/manage.py|setup.py").operands(&[Read, Task]),
    PYTHON,
    interpreter("node nodejs tsx ts-node zx", Language::General)
        .options(Code, "-e --eval -p --print")
        .options(Text, "-r --require --import"),
    program("deno").when("eval").language(Language::General).operands(&[Text, Code]),
    program("deno").language(Language::General).operands(&[Text, Script, MayWrite]).rules(&[
        ("install|add|upgrade|cache", Installs),
        ("run npm:*|jsr:*", RunsDownload),
        ("publish|deploy", Publishes),
    ]),
    interpreter("perl", Language::Perl).options(Code, "-e -E").options(Text, "-M -F").rules(&[("-M=CPAN", Installs)]),
    interpreter("ruby", Language::Perl).options(Code, "-e").options(Text, "-r"),
    program("php").when("artisan").operands(&[Read, Task]),
    interpreter("php", Language::Perl).options(Code, "-r").options(Text, "-d -S"),
    interpreter("rscript r lua luajit julia octave groovy elixir tclsh", Language::General).options(Code, "-e --eval"),
    interpreter("pwsh powershell", Language::General).style(Style::Words).options(Code, "-c -Command -command"),
    program("expect").rules(&[("", StartsPrograms)]),
    program("vi vim nvim ex").rules(&[(".. *!*", StartsPrograms)]),
];
