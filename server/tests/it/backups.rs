//! Backups, and data that is damaged or was written by another version.

use std::{
    fs,
    time::{Duration, SystemTime},
};

use scripted_model::{call, say};
use serde_json::json;

use crate::computer::Computer;

const SECRETS: [&str; 4] = ["key-of-provider", "inline-key-1234", "in-the-env-file", "default-key-5678"];

fn put(computer: &Computer, name: &str, content: &str) {
    computer.put(&format!("../.deskhand/{name}"), content);
}

/// It has overwritten `a.txt`, and made `backup.zip` in its home.
async fn backed_up() -> (Computer, String) {
    let computer = Computer::new().await;
    computer.put("a.txt", "old");
    computer.model.script([call("fs_write", json!({"path": "a.txt", "content": "new"})), say("Rewritten.")]);
    computer.run(&["run", "--mode", "auto", "Rewrite it"], "").await;
    let env = json!({"API_KEY": SECRETS[1], "TOKEN": format!("${{MINE:-{}}}", SECRETS[3]), "COLOUR": "red"});
    put(
        &computer,
        "mcp/mcp_settings.json",
        &json!({"mcpServers": {"crm": {"command": "crm", "env": env, "disabled": true}}}).to_string(),
    );
    put(&computer, "mcp/.env", &format!("MINE={}", SECRETS[2]));
    put(&computer, "keys/anthropic", SECRETS[0]);
    put(&computer, "memory/MEMORY.md", "- Likes tea");
    let served = computer.serve().await;
    let token = served.sign_in().await;
    let ran = computer.run(&["backup", "../backup.zip"], "").await;
    assert_eq!(ran.status, 0, "{ran:?}");
    assert!(computer.run(&["restore", "../backup.zip"], "").await.err.contains("Deskhand is running"));
    assert!(computer.run(&["backup", "../backup.zip"], "").await.err.contains("already there"));
    let mut server = served.child;
    server.kill().await.unwrap();
    (computer, token)
}

#[tokio::test]
async fn a_backup_carries_tasks_history_and_settings_but_no_secret() {
    let (computer, token) = backed_up().await;
    let (before, data) = (computer.run(&["export"], "").await.out, computer.home.join(".deskhand"));
    fs::remove_dir_all(&data).unwrap();
    let ran = computer.run(&["restore", "../backup.zip"], "").await;
    assert_eq!((ran.status, &*ran.err), (0, ""));

    assert!(before.contains("Rewritten.") && computer.run(&["export"], "").await.out == before);
    assert_eq!(computer.run(&["undo"], "").await.status, 0);
    assert_eq!(computer.text("a.txt").unwrap(), "old");
    assert_eq!(fs::read_to_string(data.join("memory/MEMORY.md")).unwrap(), "- Likes tea");
    let connector = fs::read_to_string(data.join("mcp/mcp_settings.d/crm.json")).unwrap();
    assert!(["_OF_CRM}", "\"${MINE}\"", "\"red\""].iter().all(|kept| connector.contains(kept)), "{connector}");
    for entry in walkdir::WalkDir::new(&data).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        let text = String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into_owned();
        assert!(SECRETS.iter().all(|secret| !text.contains(secret)), "{entry:?}");
    }
    let served = computer.serve().await;
    let asked = served.request("POST", "/api/list_workflows").bearer_auth(token).json(&json!({})).send().await.unwrap();
    assert_eq!(asked.status(), 401);
}

#[tokio::test]
async fn a_damaged_database_is_left_alone_and_a_restore_sets_it_aside() {
    let (computer, _) = backed_up().await;
    let (data, zip) = (computer.home.join(".deskhand"), fs::read(computer.home.join("backup.zip")).unwrap());
    ["deskhand.db-wal", "deskhand.db-shm"].iter().for_each(|name| drop(fs::remove_file(data.join(name))));
    let garbage = "not a database ".repeat(500);
    put(&computer, "deskhand.db", &garbage);
    let ran = computer.run(&["export"], "").await;
    assert!(ran.status == 1 && ran.err.contains("is damaged") && ran.err.contains("deskhand restore"), "{ran:?}");

    let mut flipped = zip.clone();
    flipped[zip.len() / 2] ^= 1;
    for broken in [&zip[..zip.len() / 2], &flipped, b"words"] {
        fs::write(computer.home.join("broken.zip"), broken).unwrap();
        let ran = computer.run(&["restore", "../broken.zip"], "").await;
        assert!(ran.status == 1 && ran.err.contains("not a whole Deskhand backup"), "{ran:?}");
    }
    assert_eq!(fs::read_to_string(data.join("deskhand.db")).unwrap(), garbage);

    let ran = computer.run(&["restore", "../backup.zip"], "").await;
    let replaced = ran.err.trim_end().trim_end_matches('.').rsplit(' ').next().unwrap();
    assert_eq!(fs::read_to_string(format!("{replaced}/deskhand.db")).unwrap(), garbage);
    assert!(computer.run(&["export"], "").await.out.contains("Rewritten."));
    assert!(data.join("keys/anthropic").exists());
}

/// Runs SQL on its database, with a client that is not ours.
fn sql(computer: &Computer, script: &str) -> String {
    let program = "import sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
for statement in sys.argv[2].split(';'): print(*(cell for row in db.execute(statement) for cell in row))";
    let database = computer.home.join(".deskhand/deskhand.db");
    let ran = std::process::Command::new("python3").args(["-c", program]).arg(database).arg(script).output().unwrap();
    assert!(ran.status.success(), "{ran:?}");
    String::from_utf8(ran.stdout).unwrap().trim().to_owned()
}

#[tokio::test]
async fn another_computer_gets_each_kind_of_file_with_its_time_and_nothing_that_holds_only_here() {
    let ((old, _), new) = (backed_up().await, Computer::new().await);
    let carried = [
        "agents/clerk.md",
        "attachments/1/scan.txt",
        "chat/notes/draft.txt",
        "history/held/1/2",
        "memory/MEMORY.md",
        "output/1/3.txt",
        "scheduled/2/report.txt",
        "skills/memo/SKILL.md",
        "workflows/stamp/1.yaml",
    ];
    let served = old.serve().await;
    let token = served.sign_in().await;
    let schedule = json!({
        "prompt": "Go", "model": {"provider": "anthropic", "model": "scripted"}, "mode": "plan", "when": "0 9 1 1 *",
        "zone": "UTC", "catches_up": true, "is_monitor": false, "limits": {"steps": 50, "minutes": 30, "cost": 2_000_000},
    });
    let form = json!({"form": {"name": "Report", "folders": [], "schedule": schedule}});
    assert!(served.call(&token, "save_schedule", form).await["Ok"].is_number());
    let account = json!({"address": "https://github.example", "login": "me", "key": "keychain"});
    sql(&old, &format!("INSERT INTO settings (name, value) VALUES ('github', '{account}'), ('network', '{{}}')"));
    carried.iter().for_each(|name| put(&old, name, name));
    put(&old, "skills/memo/.env", SECRETS[2]);
    fs::create_dir(old.home.join(".deskhand/chat/empty")).unwrap();
    let backup = new.home.join("backup.zip").display().to_string();
    let ran = old.run(&["backup", &backup], "").await;
    assert!(ran.status == 0 && ran.err.trim_end().ends_with("skills/memo/.env"), "{ran:?}");

    let ran = new.run(&["restore", &backup], "").await;
    assert_eq!(ran.status, 0, "{ran:?}");
    let file = |computer: &Computer, name: &str| {
        let path = computer.home.join(".deskhand").join(name);
        Some((fs::read(&path).ok()?, path.metadata().unwrap().modified().unwrap()))
    };
    carried.iter().for_each(|name| assert_eq!(file(&new, name), Some(file(&old, name).unwrap()), "{name}"));
    assert!(new.home.join(".deskhand/chat/empty").is_dir() && file(&new, "skills/memo/.env").is_none());
    let counts =
        "SELECT count(*) FROM schedules WHERE pause IS NULL; SELECT count(*) FROM settings WHERE name = 'network'";
    assert_eq!((&*sql(&old, counts), &*sql(&new, counts)), ("1\n1", "0\n0"));
    assert!(new.run(&["export", "--folder", old.folder.to_str().unwrap()], "").await.out.contains("Rewritten."));

    // Neither has a keychain. The old one may still hold the token in one that is locked, and must say so.
    assert_eq!(served.call(&token, "disconnect_github", json!({})).await["Err"]["kind"], "keychain_locked");
    let served = new.serve().await;
    assert_eq!(served.call(&served.sign_in().await, "disconnect_github", json!({})).await, json!({"Ok": null}));
}

#[tokio::test]
async fn a_restored_task_gets_its_own_worktree_and_no_other() {
    let (computer, _) = backed_up().await;
    let git = async |words: &str| {
        let words = Vec::from_iter("-c user.name=A -c user.email=a@example.com".split(' ').chain(words.split(' ')));
        assert!(computer.program("git", &words).status().await.unwrap().success());
    };
    git("init -q").await;
    git("commit -qm Start --allow-empty").await;
    let mut served = computer.serve().await;
    let workspace: i64 = sql(&computer, "SELECT workspace FROM conversations").parse().unwrap();
    let model = json!({"provider": "anthropic", "model": "scripted"});
    let task = json!({"workspace": workspace, "mode": "auto", "model": model, "text": "Go", "in_worktree": true});
    assert_eq!(served.call(&served.sign_in().await, "start_task", task).await, json!({"Ok": 2}));
    served.child.kill().await.unwrap();
    git("-C ../.deskhand/worktrees/2 switch -qc elsewhere").await;

    let keeps_it = async |backup: &str| {
        for command in ["backup", "restore"] {
            assert_eq!(computer.run(&[command, backup], "").await.status, 0);
        }
        computer.home.join(".deskhand/worktrees/2").exists()
    };
    assert!(keeps_it("../own.zip").await);
    sql(&computer, "UPDATE conversations SET worktree = 'of-another-computer' WHERE id = 2");
    assert!(!keeps_it("../other.zip").await);
}

#[tokio::test]
async fn one_damaged_page_is_found_at_the_start_and_nothing_is_written() {
    for (ballast, occasion) in [(0, "any start"), (3_000_000, "a day later"), (3_000_000, "after doctor")] {
        let (computer, _) = backed_up().await;
        let page = "SELECT (rootpage - 1) * (SELECT * FROM pragma_page_size) FROM sqlite_schema WHERE name = 'changes'";
        let at: usize =
            sql(&computer, &format!("CREATE TABLE ballast AS SELECT zeroblob({ballast}); {page}")).parse().unwrap();
        // This leaves a write-ahead log, and for the large one the note that it was found sound.
        computer.model.script([say("Hello.")]);
        assert_eq!(computer.run(&["run", "Hello"], "").await.status, 0);
        let database = computer.home.join(".deskhand/deskhand.db");
        let mut damaged = fs::read(&database).unwrap();
        damaged[at..at + 100].fill(0xff);
        fs::write(&database, &damaged).unwrap();
        match occasion {
            "a day later" => {
                let yesterday = SystemTime::now() - Duration::from_secs(25 * 60 * 60);
                fs::File::open(database.with_extension("checked")).unwrap().set_modified(yesterday).unwrap();
            }
            "after doctor" => {
                assert!(computer.run(&["doctor"], "").await.out.contains("deskhand restore"));
                // It was open before the damage was known.
                damaged = fs::read(&database).unwrap();
            }
            _ => {}
        }
        let ran = computer.run(&["--port", "0", "--no-open"], "").await;
        assert!(ran.status == 1 && ran.err.contains("is damaged") && ran.err.contains("deskhand restore"), "{ran:?}");
        assert!(fs::read(&database).unwrap() == damaged);
    }
}
