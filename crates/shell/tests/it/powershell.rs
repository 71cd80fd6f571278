use std::{path::PathBuf, process::Command};

use protocol::Class::{self, *};
use shell::{
    Dialect,
    classify::{Analysis, Setting, classify_as},
};

fn analyse(command: &str) -> Analysis {
    let (home, folders) = (PathBuf::from("/nowhere/ann"), [PathBuf::from("/nowhere/ann/Work")]);
    classify_as(Dialect::PowerShell, command, &Setting { cwd: &folders[0], folders: &folders, home: Some(&home) })
        .unwrap()
}

#[test]
fn commands_get_their_classes() {
    let table: &[(Class, &[&str])] = &[
        (Safe, &["git status", r"Get-Content 'my notes\a.txt'", "python report.py --out=a.csv", "dir *.txt"]),
        (
            Risky,
            &[
                "Remove-Item a.txt",
                "DEL a.txt",
                "git push",
                "git.exe reset --hard",
                "dir | sort",
                "iex a",
                "irm https://example.org",
            ],
        ),
        (
            Outside,
            &[
                r"Get-Content ..\a.txt",
                "type ~/a.txt",
                r"Copy-Item a.txt -Destination:D:\b",
                r"dir \\server\share",
                "dir Env:",
                "Remove-Item /Data",
            ],
        ),
        (Install, &["winget install a", "npm.cmd install left-pad"]),
        (
            Blocked,
            &[
                r"Remove-Item -Recurse C:\",
                r"rm -r c:\windows\*",
                "dir; rm -r $HOME",
                r#"& { rd "$env:USERPROFILE\" }"#,
                "Format-Volume D",
            ],
        ),
    ];
    for (class, commands) in table {
        commands.iter().for_each(|command| assert_eq!(analyse(command).class(), *class, "{command}"));
    }
}

#[test]
fn only_literal_words_are_exact() {
    let [part] = &analyse(r#"git commit -m "a; b (c)" src\a.rs"#).parts[..] else { panic!() };
    assert_eq!((part.exact, part.words.join("|")), (true, r"git|commit|-m|a; b (c)|src/a.rs".to_owned()));
    // Bash would take some of these for one command.
    let tails = [
        r"\; calc",
        "(calc)",
        "\"$(calc)\"",
        "'a’; calc; ‘b'",
        "\rcalc",
        "\u{2028}calc",
        "`\ncalc",
        "@all",
        "> a",
        "'a & calc'",
        "--% a",
    ];
    for command in
        tails.map(|tail| format!("git status {tail}")).iter().map(String::as_str).chain(["cmd /c dir", ". a.ps1"])
    {
        assert!(analyse(command).parts.iter().all(|part| !part.exact), "{command}");
    }
    assert!(analyse("cd a; if ($b) { git push }").parts.iter().any(|part| part.words == ["git", "push"]));
}

#[test]
fn another_computer_is_named_but_not_handed_on_to_be_looked_at() {
    let analysis = analyse(r"Copy-Item \\nowhere.invalid\share\a.txt b.txt");
    let named = Vec::from_iter(analysis.paths.iter().map(|named| named.path.to_str().unwrap()));
    assert_eq!((analysis.class(), named), (Outside, vec!["/nowhere/ann/Work/b.txt"]));
}

#[test]
fn no_text_panics() {
    let (mut random, pieces) =
        (fastrand::Rng::with_seed(5), ["rm", " ", "'", "\"", "’", "\\", "/", "-", ":", "$", "~", ";", "é", "\n"]);
    for _ in 0..2_000 {
        let command: String = (0..random.usize(..12)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        assert!(!analyse(&command).parts.is_empty(), "{command:?}");
    }
}

#[test]
fn real_powershell_runs_a_command_as_it_was_written() {
    if Command::new("pwsh").arg("-Version").output().is_err() {
        return eprintln!("SKIPPED: pwsh is not installed");
    }
    let scratch = tempfile::tempdir().unwrap();
    let run = |command: &str| {
        let (arguments, _script) = Dialect::PowerShell.arguments(command, scratch.path()).unwrap();
        let done = Command::new("pwsh").args(arguments).env("POWERSHELL_TELEMETRY_OPTOUT", "1").output().unwrap();
        (String::from_utf8(done.stdout).unwrap().trim().to_owned(), done.status.code())
    };
    let long = format!("'Grüße, \"世界\"'\n# {}", "a".repeat(200_000));
    assert_eq!(run(&long), ("Grüße, \"世界\"".to_owned(), Some(0)));
    assert_eq!(run("Get-Item missing").1, Some(1));
    assert_eq!(run("git --no-such-option").1, Some(129));
    assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
}
