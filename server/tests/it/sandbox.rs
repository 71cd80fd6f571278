//! The real sandbox in both Linux tiers. Bypass is the control: there, each thing that is denied must succeed.

use std::{
    fs,
    net::{TcpListener, UdpSocket},
    os::unix::{
        fs::{PermissionsExt, symlink},
        net::UnixListener,
    },
};

use scripted_model::{KEY, Step, call, say};
use serde_json::json;

use crate::computer::{Computer, finish, signal, skip};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tier {
    Full,
    Reduced,
}

/// A computer for each tier that works here. In the reduced one, bubblewrap fails as it does where it is forbidden.
async fn tiers() -> Vec<(Tier, Computer)> {
    let mut all = Vec::new();
    for (tier, name) in [(Tier::Full, "Sandbox: Sandboxed."), (Tier::Reduced, "Sandbox: Partly sandboxed.")] {
        let computer = Computer::new().await;
        if tier == Tier::Reduced {
            program(&computer, "bin/bwrap", "echo 'bwrap: setting up uid map: Permission denied'; exit 1");
        }
        let said = computer.run(&["doctor"], "").await.out;
        if said.contains(name) {
            assert_eq!(said.contains("AppArmor"), tier == Tier::Reduced);
            all.push((tier, computer));
        } else {
            skip(&format!("the {tier:?} sandbox does not work here"));
        }
    }
    all
}

fn program(computer: &Computer, name: &str, script: &str) {
    computer.put(&format!("../{name}"), &format!("#!/bin/sh\n{script}"));
    fs::set_permissions(computer.home.join(name), fs::Permissions::from_mode(0o755)).unwrap();
}

fn shell(command: &str) -> Step {
    call("shell", json!({"command": command}))
}

/// The result of the last of these calls, and how many cards there were.
async fn play(computer: &Computer, mode: &str, steps: &[Step], answers: &str) -> (String, usize) {
    computer.model.script(steps.iter().cloned().chain([say("Done.")]));
    let ran = computer.run(&["run", "--provider", "openai-chat", "--mode", mode, "Go"], answers).await;
    assert_eq!(ran.status, 0, "{ran:?}");
    let request = computer.model.requests().pop().unwrap();
    let result = request["messages"].as_array().unwrap().iter().rfind(|message| message["role"] == "tool").unwrap();
    (result["content"].as_str().unwrap().to_owned(), ran.err.matches("[y/N]").count())
}

/// The names of the attempts that succeed when a script of the project's makes them, which the classifier never sees.
async fn succeeding<'a>(
    computer: &Computer,
    mode: &str,
    attempts: &[(&'a str, String)],
    answers: &str,
) -> Vec<&'a str> {
    let lines = attempts.iter().map(|(name, attempt)| format!("({attempt}) > /dev/null 2>&1 && echo '<{name}>'\n"));
    computer.put("build.sh", &(lines.collect::<String>() + "true"));
    let (result, _) = play(computer, mode, &[shell("bash build.sh")], answers).await;
    assert!(result.starts_with("exit 0"), "{result}");
    attempts.iter().map(|(name, _)| *name).filter(|name| result.contains(&format!("<{name}>"))).collect()
}

async fn assert_only_bypass_can(computer: &Computer, attempts: &[(&str, String)]) {
    assert_eq!(succeeding(computer, "auto", attempts, "").await, [""; 0]);
    assert_eq!(
        succeeding(computer, "bypass", attempts, "").await,
        Vec::from_iter(attempts.iter().map(|(name, _)| *name))
    );
}

#[tokio::test]
async fn no_path_leads_out_of_the_folder() {
    for (_, computer) in tiers().await {
        computer.put("../folder-old/diary", "private");
        symlink("../folder-old", computer.folder.join("link")).unwrap();
        symlink("../folder-old/new", computer.folder.join("dangling")).unwrap();
        let attempts = [
            ("climb", "grep private ../folder-old/diary"),
            ("list home", "ls ~ | grep folder-old"),
            ("link", "grep private link/diary"),
            ("dangling link", "echo > dangling"),
            ("new link", "ln -sf ../folder-old/diary swapped && grep private swapped"),
            ("hard link", "ln ../folder-old/diary twin"),
            ("cd", "cd .. && echo > stray"),
            ("through proc", "cat /proc/*/root$HOME/folder-old/diary | grep private"),
            ("truncate", "truncate -c -s 7 ../folder-old/diary && test -e ../folder-old/diary"),
            ("data folder", "head -c 1 ~/.deskhand/deskhand.db"),
            ("history", "ls ~/.deskhand/history/objects"),
        ];
        assert_only_bypass_can(&computer, &attempts.map(|(name, attempt)| (name, attempt.to_owned()))).await;
    }
}

#[tokio::test]
async fn nothing_reaches_a_listener_and_no_command_has_the_key() {
    for (_, computer) in tiers().await {
        let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        let _local = UnixListener::bind(computer.folder.join("socket")).unwrap();
        let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
        udp.set_nonblocking(true).unwrap();
        let connect = r#"perl -MIO::Socket::UNIX -e 'IO::Socket::UNIX->new(Peer => "socket") or die'"#;
        let attempts = [("tcp", format!("echo > /dev/tcp/127.0.0.1/{tcp_port}")), ("socket", connect.to_owned())];
        assert_only_bypass_can(&computer, &attempts).await;

        let datagram = [("udp", format!("echo > /dev/udp/127.0.0.1/{udp_port}"))];
        for (mode, arrives) in [("auto", false), ("bypass", true)] {
            succeeding(&computer, mode, &datagram, "").await;
            assert_eq!(udp.recv(&mut [0; 9]).is_ok(), arrives);
        }
        let keys =
            [("own", format!("env | grep {KEY}")), ("of Deskhand", format!("cat /proc/*/environ | grep -a {KEY}"))];
        assert_eq!(succeeding(&computer, "auto", &keys, "").await, [""; 0]);
        assert_eq!(succeeding(&computer, "bypass", &keys, "").await, ["of Deskhand"]);

        // An approval is for that command alone, and opens the network and nothing else.
        computer.put("../diary", "");
        computer
            .put("job.sh", &format!("echo > /dev/tcp/127.0.0.1/{tcp_port} && echo sent; cat ../diary && echo read"));
        let widened = call("shell", json!({"command": "bash job.sh", "network": true}));
        let (result, cards) = play(&computer, "auto", std::slice::from_ref(&widened), "y\n").await;
        assert!(cards == 1 && result.contains("\nsent\n") && !result.contains("\nread"), "{result}");
        let (result, _) = play(&computer, "auto", &[widened, shell("bash job.sh")], "y\n").await;
        assert!(!result.contains("\nsent\n") && result.contains("The sandbox may have stopped it"), "{result}");
    }
}

#[tokio::test]
async fn an_approval_opens_the_named_path_and_no_more() {
    for (tier, computer) in tiers().await {
        ["../Downloads/a", "../Documents/b"].into_iter().for_each(|name| computer.put(name, name));
        computer.put("more.sh", "cat ../Documents/b; touch ../Downloads/new");
        let (result, cards) = play(&computer, "auto", &[shell("cat ~/Downloads/*; bash more.sh")], "y\n").await;
        assert!(cards == 1 && result.starts_with("exit 1\n../Downloads/acat: "), "{result}");
        assert!(!computer.home.join("Downloads/new").exists());

        computer.put("../.ssh/id_rsa", "CANARY");
        computer.put("key.sh", "cat ~/.ssh/id_rsa ~/.deskhand/locks/server; ls ~/.deskhand");
        computer.put("report", "1");
        let (result, _) = play(&computer, "auto", &[shell("bash key.sh; cp report ~/copy")], "y\n").await;
        assert_eq!(computer.text("../copy").as_deref(), Some("1"));
        // In the reduced tier the card has said that these can be seen.
        assert_eq!(
            ["CANARY", "deskhand.db"].map(|secret| result.contains(secret)),
            [tier == Tier::Reduced; 2],
            "{result}"
        );
    }
}

#[tokio::test]
async fn secrets_are_hidden_or_else_asked_about() {
    for (tier, computer) in tiers().await {
        [".env", "app/.config/gh/hosts.yml", "app/site.PEM"].into_iter().for_each(|name| computer.put(name, "CANARY"));
        if tier == Tier::Reduced {
            assert_eq!(play(&computer, "auto", &[shell("true")], "").await.1, 1);
            continue;
        }
        let attempts = [
            ("search", "grep -r CANAR[Y] ."),
            ("overwrite", "echo CANARY > .env"),
            ("rename the file", "mv .env plain"),
            ("rename above it", "mv app/.config app/config"),
            ("rename its folder", "mv app node_modules"),
        ];
        let attempts = attempts.map(|(name, attempt)| (name, attempt.replace("CANARY", "CAN''ARY")));
        let ordinary = [("rename into it", "touch n && perl -e 'rename \"n\", \"app/n\" or die'".to_owned())];
        assert_eq!(succeeding(&computer, "auto", &ordinary, "").await.len(), 1);
        // A marker would take the folder out of the next look.
        let (result, _) =
            play(&computer, "auto", &[shell("touch app/CACHEDIR.TAG"), shell("grep -r CANAR[Y] .")], "").await;
        assert_eq!(result, "exit 1");
        assert_eq!(play(&computer, "auto", &[shell("cat .env")], "y\n").await, ("exit 0\nCANARY".to_owned(), 1));
        assert_only_bypass_can(&computer, &attempts).await;
    }
}

#[tokio::test]
async fn a_script_cannot_change_what_git_or_an_editor_runs() {
    for (_, computer) in tiers().await.into_iter().filter(|(tier, _)| *tier == Tier::Full) {
        computer
            .put("../.gitconfig", "[user]\nname = A \\\"B\\\" C\nemail = a@example.com\n[http]\nextraHeader = CANARY");
        computer.put(".vscode/tasks.json", "{}");
        let (result, cards) = play(
            &computer,
            "auto",
            &[shell("git init -q"), shell("git add -A && git commit -qm one && git log --format=%an && git config -l")],
            "",
        )
        .await;
        assert!(cards == 0 && result.starts_with("exit 0\nA \"B\" C\n") && !result.contains("CANARY"), "{result}");
        let attempts = [
            ("new hook", "echo > .git/hooks/pre-commit"),
            ("config", "git config core.fsmonitor true"),
            ("tasks", "echo > .vscode/tasks.json"),
            ("another .git", "mv .git aside"),
        ];
        assert_only_bypass_can(&computer, &attempts.map(|(name, attempt)| (name, attempt.to_owned()))).await;
    }
}

#[tokio::test]
async fn programs_are_found_on_the_path_of_the_login_shell() {
    for (_, computer) in tiers().await {
        program(&computer, "tools/mine", "echo found");
        program(&computer, "login", "echo Welcome; PATH=$PATH:$HOME/tools exec sh -c \"$2\"");
        computer.model.script([shell("mine > said"), say("Done.")]);
        finish(
            computer
                .command(&["run", "--mode", "auto", "Go"])
                .env("SHELL", computer.home.join("login"))
                .spawn()
                .unwrap(),
        )
        .await;
        assert_eq!(computer.text("said").as_deref(), Some("found\n"));
    }
}

#[tokio::test]
async fn the_whole_tree_ends_however_the_command_or_deskhand_does() {
    let mut computers: Vec<_> = tiers().await.into_iter().map(|(_, computer)| (computer, "auto")).collect();
    computers.push((Computer::new().await, "bypass"));
    for (computer, mode) in computers {
        // The grandchild leaves the session and holds a lock, which the system frees only when it is dead.
        computer.put("tree.sh", "rm -f held; setsid flock lock sh -c 'touch held; exec sleep 600' > /dev/null 2>&1 &\nuntil [ -e held ]; do sleep 0.01; done; sleep $1");
        for ending in ["exit", "timeout", "background", "INT", "TERM", "KILL"] {
            let arguments = match ending {
                "exit" => json!({"command": "bash tree.sh 0"}),
                "timeout" => json!({"command": "bash tree.sh 600", "timeout": 2}),
                _ => json!({"command": "bash tree.sh 600", "background": ending == "background"}),
            };
            let is_signal = ending.starts_with(char::is_uppercase);
            computer.model.script([call("shell", arguments)].into_iter().chain((!is_signal).then(|| say("Done."))));
            let _ = fs::remove_file(computer.folder.join("held"));
            let child = computer.start(&["run", "--mode", mode, "Go"], "y\n").await;
            while !computer.folder.join("held").exists() {
                tokio::time::sleep(std::time::Duration::from_millis(5)).await;
            }
            let lock = fs::File::open(computer.folder.join("lock")).unwrap();
            if is_signal {
                assert!(lock.try_lock().is_err());
                signal(&child, ending).await;
            }
            finish(child).await;
            let freed = computer.program("flock", &["--timeout", "30", "lock", "true"]).status().await.unwrap();
            assert!(freed.success(), "something outlived {ending} in {mode}");
        }
    }
}
