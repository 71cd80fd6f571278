//! Package managers and build tools.

use protocol::ReasonKind::*;

use super::{HARMLESS, Language, Program, Role::*, Style, program};

const NODE: Program = program("npm pnpm yarn bun")
    .operands(&[Task, MayWrite])
    .options(Folder, "--prefix -C --dir --cwd")
    .options(Text, "--workspace --filter -F --registry --loglevel")
    .rules(&[
        ("install|i|in|ci|add|update|up|upgrade|install-test|it|rebuild|dedupe|link|self-update", Installs),
        ("global add|upgrade", Installs),
        ("workspace * add|install", Installs),
        ("audit fix", Installs),
        ("create|dlx", RunsDownload),
        ("init *", RunsDownload),
        ("uninstall|remove|rm|un|r|unlink|prune", Uninstalls),
        ("publish", Publishes),
        ("npm publish", Publishes),
        ("unpublish|deprecate|dist-tag|owner|access|token|login|adduser|logout", ChangesRemote),
        ("audit|outdated|view|info|show|search|whoami|ping", UsesNetwork),
        ("config set|delete", ChangesSystem),
        ("cache|store clean|prune", Deletes),
    ]);

pub const PROGRAMS: &[Program] = &[
    // JavaScript.
    program("yarn").when("$ !-v").rules(&[("", Installs)]),
    program("bun").when("-e|--eval").language(Language::General).options(Code, "-e --eval"),
    program("npm").when("-w").options(Text, "-w").operands(&[Task]).rules(NODE.rules),
    program("pnpm yarn").when("exec").operands(&[Text, Command]),
    NODE,
    program("npm")
        .subcommands("run run-script workspace workspaces")
        .operands(&[Task])
        .rules(&[("* add|install", Installs)]),
    program("npm").subcommands("exec x").operands(&[Command]).options(Shell, "-c").fetches_command(),
    program("npx").when("--no-install|--no|--offline").operands(&[Command]),
    program("npx pnpx bunx").operands(&[Command]).options(Text, "-p --package").options(Shell, "-c").fetches_command(),
    program("corepack").rules(&[("*", Installs)]),
    program("playwright cypress puppeteer").rules(&[(".. install|install-deps", Installs)]),
    program("lerna changeset vsce ovsx").rules(&[("publish", Publishes), ("bootstrap|add", Installs)]),
    program("semantic-release release-it np goreleaser").rules(&[("", Publishes)]),
    // Python.
    program("pipx").when("run").rules(&[("", RunsDownload)]),
    program("pip pipx conda mamba micromamba poetry pipenv pdm hatch rye pixi uv")
        .options(Read, "-r --requirement -c --constraint")
        .options(Folder, "--directory")
        .options(Text, "-n --name")
        .rules(&[
            ("install|add|sync|update|upgrade*|download|wheel|inject|create|reinstall*", Installs),
            ("pip|tool|python|env|self install|sync|upgrade|update|create|run|add", Installs),
            ("uninstall*|remove", Uninstalls),
            ("pip|tool|python|env uninstall|remove", Uninstalls),
            ("publish", Publishes),
            ("lock|search|index", UsesNetwork),
            ("pip compile", UsesNetwork),
            ("list --outdated|-o", UsesNetwork),
            ("config set|unset", ChangesSystem),
            ("clean", Deletes),
            ("cache purge|clean|clear|prune|remove", Deletes),
        ]),
    program("pip")
        .subcommands("run")
        .operands(&[Command])
        .options(Text, "-n --name -p --python --with --extra --group --package --project")
        .options(Read, "--env-file --with-requirements")
        .rules(&[("--with*", Installs)]),
    program("uvx").operands(&[Command]).options(Text, "--from --with -p --python").rules(&[("", RunsDownload)]),
    program("easy_install ensurepip pip-sync").rules(&[("", Installs)]),
    program("twine flit maturin").rules(&[("upload|publish", Publishes), ("install|develop", Installs)]),
    program("pytest py.test").options(Text, "-k -m"),
    program("spacy nltk.downloader").rules(&[("download|all|punkt|stopwords", Installs)]),
    // Other languages.
    program("cargo").options(Text, "-p --package --features -F --bin --test --example -j").rules(&[
        ("install|binstall|add|update|fetch|vendor", Installs),
        ("+* install|add|update", Installs),
        ("uninstall", Uninstalls),
        ("publish|release", Publishes),
        ("+* publish", Publishes),
        ("yank|owner|login", ChangesRemote),
        ("search|info|audit|outdated", UsesNetwork),
        ("clean", Deletes),
    ]),
    program("go").style(Style::Words).options(Text, "-run -bench").rules(&[
        ("get|install", Installs),
        ("mod download|tidy|vendor", Installs),
        ("run *@*", RunsDownload),
        ("env -w", ChangesSystem),
        ("clean", Deletes),
    ]),
    program("bundle").when("$ !-v").rules(&[("", Installs)]),
    program(
        "gem bundle bundler composer luarocks cabal stack opam nuget pod carthage vcpkg conan
         tlmgr ansible-galaxy",
    )
    .rules(&[
        ("install|i|add|update|upgrade|require|restore|create-project|bootstrap", Installs),
        ("global|collection|role require|install", Installs),
        ("uninstall|remove|cleanup", Uninstalls),
        ("push|upload|publish|yank|trunk", Publishes),
    ]),
    program("gem").subcommands("exec").operands(&[Command]),
    program("dotnet swift dart flutter mix").operands(&[Task, MayWrite]).rules(&[
        ("restore|deps.get|deps.update", Installs),
        ("add .. package", Installs),
        ("tool|workload|package|pub install|update|resolve|get|add|upgrade", Installs),
        ("nuget|pub push|publish", Publishes),
        ("ef database", UsesDatabase),
    ]),
    program("cpan cpanm").rules(&[("", Installs)]),
    program("rustup nvm fnm volta pyenv rbenv rvm asdf mise sdk ghcup ollama").rules(&[
        (".. install|update|upgrade|add|pull", Installs),
        (".. uninstall|remove|rm", Uninstalls),
        ("default|global *", ChangesSystem),
    ]),
    program("code codium cursor").rules(&[("--install-extension", Installs), ("", ControlsDesktop)]),
    // Build tools, whose tasks are judged by name.
    program(
        "make gmake ninja just task rake rails invoke nox tox turbo nx gulp grunt gradle gradlew mvn mvnw
         ant sbt bazel",
    )
    .operands(&[Task])
    .options(Folder, "-C --directory")
    .options(Read, "-f --file")
    .options(Text, "-D --tests"),
    program("cmake").style(Style::Words).rules(&[("--install", Installs), ("-E rm|remove|remove_directory", Deletes)]),
    // The system's own.
    program("apt apt-get aptitude dnf yum microdnf zypper apk brew port snap flatpak pkg choco winget scoop mas")
        .operands(&[MayRead])
        .options(Text, "-o -t")
        .rules(&[
            ("list|show|info|policy|deps|leaves|doctor|config|help|version", HARMLESS),
            ("services list", HARMLESS),
            ("services|link|unlink", ChangesSystem),
            ("search|outdated", UsesNetwork),
            ("remove|uninstall|purge|autoremove|erase|del|rm|clean|autoclean|cleanup", Uninstalls),
            ("*", Installs),
        ]),
    program("pacman yay paru").rules(&[("-Q", HARMLESS), ("-R", Uninstalls), ("", Installs)]),
    program("dpkg rpm").operands(&[MayRead]).rules(&[
        ("-q|--query", HARMLESS),
        ("-i|--install|-U|--upgrade|--configure", Installs),
        ("-r|--remove|-P|--purge|-e|--erase", Uninstalls),
    ]),
    program("add-apt-repository apt-key gdebi emerge installer softwareupdate nix nix-env nix-shell nixos-rebuild")
        .operands(&[MayRead])
        .rules(&[("", Installs)]),
];
