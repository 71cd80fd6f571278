use protocol::{Reason, ReasonKind};

use super::{analyse, cases, class};

#[test]
fn every_command_in_the_table_has_its_class() {
    let wrong: Vec<_> = cases()
        .into_iter()
        .filter(|(expected, command)| class(command).id() != *expected)
        .map(|(expected, command)| format!("{command}\n    is not {expected}: {:?}", analyse(&command).reasons()))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn reasons_are_distinct_and_the_strictest_comes_first() {
    let check = |command: &str, expected: &[&str]| {
        assert_eq!(analyse(command).reasons().iter().map(Reason::words).collect::<Vec<_>>(), expected);
    };
    check("", &["It stays inside your connected folders."]);
    check("ls | wc -l", &["It stays inside your connected folders."]);
    check(
        "rm a; rm b; ls ~/Downloads",
        &["It reads ~/Downloads, outside your connected folders.", "It deletes files (rm)."],
    );
    check("git -C app push", &["It publishes work where others can get it (git push)."]);
    check("npm ci", &["It downloads and installs software (npm ci)."]);
}

#[test]
fn every_kind_of_reason_has_a_sentence() {
    for &kind in ReasonKind::ALL {
        let words = Reason::new(kind, "it").words();
        assert!(words.ends_with('.') && !words.contains('{'), "{words}");
    }
}

#[test]
fn what_leaves_the_folders_is_beyond_undo() {
    let beyond_undo = |command: &&str| analyse(command).reasons().iter().any(|reason| reason.kind.is_beyond_undo());
    let commands = ["rm a", "git push", "cat ../a", "mail sam < a", "git checkout .", "crontab jobs", "touch ../a"];
    assert_eq!(
        commands.into_iter().filter(beyond_undo).collect::<Vec<_>>(),
        ["git push", "mail sam < a", "crontab jobs", "touch ../a"]
    );
}

#[test]
fn only_what_evidently_needs_the_network_gets_it() {
    for command in ["curl example.com", "git fetch", "ssh host", "sudo apt install jq", "aws s3 ls", "scp a host:"] {
        assert!(analyse(command).network, "{command}");
    }
    for command in ["npm run dev", "git commit", "rm a", "echo curl", "rsync -a a b", "pip uninstall a", "sudo ls"] {
        assert!(!analyse(command).network, "{command}");
    }
}
