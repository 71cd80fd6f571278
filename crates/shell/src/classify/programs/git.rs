//! Version control and forges.

use protocol::ReasonKind::*;

use super::{HARMLESS, Program, Role::*, program};

const fn git(subcommands: &'static str) -> Program {
    program("git").subcommands(subcommands)
}

const GREP: Program = git("grep").options(Text, "-e -A -B -C -m").options(Read, "-f");

pub const PROGRAMS: &[Program] = &[
    program("git")
        .options(Folder, "-C")
        .options(Write, "--git-dir --work-tree")
        .options(Text, "-c --config-env --namespace")
        .rules(&[
            ("-c|--config-env=alias.*|filter.*|include*|*hookspath=*|*command=*|*fsmonitor=*", ChangesGit),
            ("-c|--config-env=*helper=*|*external=*|*textconv=*", ChangesGit),
            ("-c|--config-env=*pager*=*|*editor=* !-c=core.pager=cat|core.editor=true", ChangesGit),
            ("filter-branch|filter-repo|prune|replace|update-ref", RewritesHistory),
            ("reflog expire|delete|drop", RewritesHistory),
            ("gc --prune", RewritesHistory),
            ("checkout-index|read-tree -f|--force|--reset", DiscardsWork),
            ("merge|cherry-pick|revert|am --abort|--skip", DiscardsWork),
            ("worktree remove|prune", Deletes),
            ("submodule deinit", Deletes),
            ("submodule foreach", StartsPrograms),
            ("submodule add|update", UsesNetwork),
            ("bisect run", StartsPrograms),
            ("remote add|remove|rm|rename|set-url", ChangesGit),
            ("remote update|prune|show", UsesNetwork),
            ("fetch|pull|ls-remote|svn|p4|daemon", UsesNetwork),
            ("archive --remote", UsesNetwork),
            ("send-email|send-pack|imap-send", Sends),
            ("lfs|subtree push", Publishes),
            ("lfs|subtree pull|fetch|add", UsesNetwork),
            ("lfs prune|migrate", RewritesHistory),
            ("lfs install|uninstall", ChangesGit),
            ("credential*", UsesSecrets),
            ("maintenance start|register", Schedules),
        ]),
    git("status log show diff blame shortlog whatchanged describe rev-parse rev-list ls-files ls-tree cat-file
         for-each-ref show-ref merge-base check-ignore diff-tree range-diff count-objects")
    .operands(&[Revision])
    .options(Text, "-S -G -L -n --grep --author --since --until --format --pretty --date")
    .options(Write, "--output"),
    GREP.when("-e|-f").operands(&[MayRead]),
    GREP.operands(&[Text, MayRead]),
    git("add").operands(&[Read]).writes_here(),
    git("commit notes")
        .operands(&[MayRead])
        .writes_here()
        .options(Text, "-m --message --author --date --trailer -C")
        .options(Read, "-F --file"),
    git("mv").operands(&[Remove]).last(Destination).writes_here(),
    git("rm").rules(&[("--cached|-n|--dry-run", HARMLESS), ("", Deletes)]),
    git("clean").options(Text, "-e --exclude").rules(&[("-n|--dry-run", HARMLESS), ("", Deletes)]),
    git("reset").rules(&[("--hard|--merge", DiscardsWork), ("*~*|*^ $", RewritesHistory)]),
    git("restore").options(Text, "-s --source").rules(&[("--staged|-S !--worktree|-W", HARMLESS), ("", DiscardsWork)]),
    git("checkout").options(Text, "-b -B --orphan").discards_named().rules(&[
        ("-f|--force|--ours|--theirs|-p|--patch|-B", DiscardsWork),
        ("-b|--orphan", HARMLESS),
        ("-- *", DiscardsWork),
        ("* *", DiscardsWork),
        // These are versions, and what else has a dot is more likely a file than a branch.
        ("*.0|*.1|*.2|*.3|*.4|*.5|*.6|*.7|*.8|*.9|*.x", HARMLESS),
        ("*.*|*/", DiscardsWork),
    ]),
    git("switch").operands(&[Text]).writes_here().rules(&[("-f|--force|--discard-changes|-C", DiscardsWork)]),
    git("branch").operands(&[Text]).rules(&[
        ("-d|-D|--delete|-f|--force|-M|-C", RewritesHistory),
        ("-m|--move|-u|--set-upstream-to|--unset-upstream", ChangesGit),
    ]),
    git("tag")
        .operands(&[Text])
        .options(Text, "-m")
        .options(Read, "-F")
        .rules(&[("-d|--delete|-f|--force", RewritesHistory)]),
    git("stash").options(Text, "-m --message").rules(&[("drop|clear", RewritesHistory)]),
    git("rebase").options(Shell, "-x --exec").rules(&[("--continue", HARMLESS), ("", RewritesHistory)]),
    git("push").operands(&[MayRead]).remote_paths().rules(&[("-n|--dry-run", UsesNetwork), ("", Publishes)]),
    git("clone")
        .operands(&[MayRead, Write])
        .remote_paths()
        .writes_here()
        .options(Text, "-b --branch --depth -o --origin -c --filter -j")
        .rules(&[(".|./*|../*|/*", HARMLESS), ("", UsesNetwork)]),
    git("config").operands(&[Text]).options(Write, "-f --file").rules(&[
        ("--get*|-l|--list", HARMLESS),
        ("get|list", HARMLESS),
        ("* $ !--unset*|--remove-section|-e|--edit", HARMLESS),
        ("", ChangesGit),
    ]),
    program("svn")
        .options(Text, "-m")
        .rules(&[("checkout|co|export", UsesNetwork), ("revert|rm|remove|delete|del", DiscardsWork)]),
    program("hg jj fossil bzr dvc").options(Text, "-m --message").rules(&[
        (".. push", Publishes),
        (".. clone|pull|fetch|checkout|co|sync", UsesNetwork),
        ("revert|purge|strip|abandon|restore|rm|remove|delete|del", DiscardsWork),
        ("update|up -C|--clean", DiscardsWork),
    ]),
    program("svn").subcommands("commit ci import").options(Text, "-m --message").rules(&[("", Publishes)]),
    program("svn").subcommands("update up").rules(&[("", UsesNetwork)]),
    program("gh glab hub tea")
        .options(Text, "-t --title -b --body -m --message -R --repo -q --jq --notes --search -X --method -H -f")
        .options(Read, "--body-file --notes-file --input")
        .options(Upload, "-F")
        .rules(&[
            ("help|version|completion", HARMLESS),
            ("extension install|upgrade", Installs),
            ("auth token", UsesSecrets),
            ("search|status", UsesNetwork),
            ("* list|ls|view|status|diff|checks|clone|checkout|download|watch", UsesNetwork),
            ("* create|comment|review|upload", Publishes),
            ("", ChangesRemote),
        ]),
    program("gh")
        .subcommands("api")
        .operands(&[Text])
        .options(Text, "-X --method -H -f -q --jq")
        .options(Upload, "-F --field")
        .options(Read, "--input")
        .rules(&[("-X|--method|-f|-F|--field|--raw-field|--input", ChangesRemote), ("", UsesNetwork)]),
    program("pre-commit husky lefthook").rules(&[("install|uninstall|init", ChangesGit), ("autoupdate", UsesNetwork)]),
    program("bfg git-filter-repo").rules(&[("", RewritesHistory)]),
];
