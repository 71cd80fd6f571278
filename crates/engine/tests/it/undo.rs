use std::fs;

use protocol::{ChangeKind, Comparison, DiffLine, Entry, Mode, Obstacle, ProblemKind, Revert, Scope, WorkspaceEdit};
use scripted_model::together;

use crate::desk::{BY, Desk, calls::*, text};

const NOTHING: [(String, Obstacle); 0] = [];

#[tokio::test]
async fn a_receipt_is_read_from_the_disk() {
    let files = [("a", "1"), ("b", "2"), ("same", "3"), ("old/x", "4"), ("old/y/z", "5"), ("node_modules/p", "6")];
    let desk = Desk::new(Mode::Bypass, &files).await;
    let script = "mv a renamed; echo more >> b; rm -r old node_modules; touch new; mkdir empty .vscode; touch .vscode/tasks.json";
    desk.run([write("passing", ""), shell(script), remove("passing"), shell("cp -p same s && mv s same")]).await;
    let expected = [
        "deleted: node_modules/",
        "deleted: old/ with 2 files",
        "changed: b",
        "new: .vscode/tasks.json",
        "new: empty/",
        "new: new",
        "moved: a → renamed",
        "1 of these was not saved, and cannot be brought back.",
        "Git or an editor may run what is in .vscode/tasks.json. Look at it if you did not expect it.",
    ];
    assert_eq!(desk.receipt().await, expected);
    assert_eq!(desk.undo().await, [("node_modules".to_owned(), Obstacle::Rebuildable)]);

    desk.run([write("passing", ""), remove("passing")]).await;
    assert_eq!(desk.receipt().await, [""; 0]);
}

#[tokio::test]
async fn one_file_or_everything_since_a_message_can_be_undone_and_the_model_is_told() {
    let desk = Desk::new(Mode::Auto, &[("a", "1"), ("b", "1")]).await;
    for content in ["2", "3", "4"] {
        desk.run([together([write("a", content), write("b", content)])]).await;
    }
    let asked = |entry: &Entry| if let Entry::User { seq, .. } = entry { Some(*seq) } else { None };
    let turns: Vec<_> = desk.settled().await.entries.iter().filter_map(asked).collect();
    let last = Scope::Turn(desk.task(), turns[2]);
    let row = desk.engine.changes(last, 9).await.unwrap().rows.remove(1);
    let Comparison::Text(diff) = desk.engine.compare(row.before, row.after).await.unwrap() else { panic!() };
    assert_eq!(diff.lines, [DiffLine::Removed("3".into()), DiffLine::Added("4".into())]);

    assert_eq!(desk.revert(Revert::Undo { scope: last, only: Some(row.id) }).await, NOTHING);
    assert_eq!(desk.files(), ["a=4", "b=3"]);
    assert_eq!(desk.revert(Revert::Undo { scope: Scope::Since(desk.task(), turns[1]), only: None }).await, NOTHING);
    assert_eq!(desk.files(), ["a=2", "b=2"]);
    desk.redo().await;
    assert_eq!(desk.files(), ["a=4", "b=3"]);

    desk.run([]).await;
    desk.run([]).await;
    assert_eq!(desk.model.requests().pop().unwrap().to_string().matches("It has:\\nchanged b<").count(), 1);
}

#[tokio::test]
async fn a_later_edit_is_never_overwritten_and_both_can_be_kept() {
    let desk =
        Desk::new(Mode::Auto, &[("edited.md", "1"), ("taken.md", "1"), ("moved.md", "1"), ("plain.md", "1")]).await;
    desk.run([
        write("edited.md", "2"),
        remove("taken.md"),
        shift("moved.md", "New/"),
        write("New/made.md", "2"),
        write("plain.md", "2"),
    ])
    .await;
    for name in ["edited.md", "taken.md", "moved.md", "New/made.md"] {
        desk.put(name, "the user's");
    }
    let (undo, _) = desk.engine.latest_undo(&[desk.workspace]).await.unwrap();
    let obstacles = desk.engine.preview(undo).await.unwrap().obstacles;
    let shown =
        Vec::from_iter(obstacles.iter().map(|(step, obstacle)| (step.path.as_str(), *obstacle, step.can_keep_both)));
    let expected = [
        ("New/", Obstacle::InUse, false),
        ("New/made.md", Obstacle::Edited, false),
        ("New/moved.md", Obstacle::Taken, true),
        ("edited.md", Obstacle::Edited, true),
        ("taken.md", Obstacle::Taken, true),
    ];
    assert_eq!(shown, expected);

    desk.engine.revert(undo, obstacles[2..4].iter().map(|(step, _)| step.id).collect()).await.unwrap();
    let expected = [
        "New/made.md=the user's",
        "edited (earlier).md=1",
        "edited.md=the user's",
        "moved (earlier).md=1",
        "moved.md=the user's",
        "plain.md=1",
        "taken.md=the user's",
    ];
    assert_eq!(desk.files(), expected);
}

#[tokio::test]
async fn an_edit_between_two_turns_survives_undoing_both() {
    let desk = Desk::new(Mode::Bypass, &[("a", "1")]).await;
    desk.run([shell("printf 2 > a")]).await;
    desk.put("a", "the user's");
    desk.run([shell("printf 3 > a")]).await;
    let left = desk.revert(Revert::Undo { scope: Scope::Since(desk.task(), 0), only: None }).await;
    assert_eq!((left, desk.files()), (vec![("a".to_owned(), Obstacle::Edited)], vec!["a=the user's".to_owned()]));
}

#[tokio::test]
async fn undo_never_writes_through_a_link_that_took_a_folders_place() {
    let desk = Desk::new(Mode::Auto, &[("d/a", "1"), ("../elsewhere/b", "2")]).await;
    desk.run([remove("d/a"), write("d/b", "2")]).await;
    fs::remove_dir_all(desk.folder.join("d")).unwrap();
    std::os::unix::fs::symlink("../elsewhere", desk.folder.join("d")).unwrap();
    assert_eq!(desk.undo().await, [("d/a".to_owned(), Obstacle::Taken)]);
    assert_eq!(
        Vec::from_iter(fs::read_dir(desk.home.join("elsewhere")).unwrap().map(|it| it.unwrap().file_name())),
        ["b"]
    );
}

#[tokio::test]
async fn commits_stand_and_a_repository_that_was_removed_comes_back() {
    let desk = Desk::new(Mode::Bypass, &[("a", "1")]).await;
    let commit = "git add -A && git -c user.name=A -c user.email=a@example.com commit -qm";
    let log = || {
        String::from_utf8(
            std::process::Command::new("git")
                .args(["log", "--format=%s"])
                .current_dir(&desk.folder)
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    };
    desk.run([shell(&format!("git init -q && {commit} one"))]).await;
    assert_eq!(desk.receipt().await, ["new: .git/"]);
    desk.run([shell(&format!("echo 2 > a && {commit} two"))]).await;
    assert_eq!(desk.receipt().await, ["changed: a"]);
    desk.undo().await;
    assert_eq!((log(), fs::read_to_string(desk.folder.join("a")).unwrap()), ("two\none\n".into(), "1".into()));

    desk.run([shell(&format!("rm -rf {}/.git && git init -q && {commit} anew", text(&desk.folder)))]).await;
    assert_eq!(desk.undo().await, NOTHING);
    assert_eq!(log(), "two\none\n");
    assert!(desk.undo().await.contains(&(".git/".to_owned(), Obstacle::Repository)));
    assert_eq!(log(), "two\none\n");
}

#[tokio::test]
async fn an_earlier_version_is_found_by_name_and_restored_after_its_task_is_gone() {
    let desk = Desk::new(Mode::Auto, &[("Re\u{301}sume\u{301}.txt", "first"), ("b", "1")]).await;
    desk.run([write("Re\u{301}sume\u{301}.txt", "second"), remove("b"), write("Re\u{301}sume\u{301}.txt", "third")])
        .await;
    desk.engine.delete_conversation(desk.task(), BY).await.unwrap();
    let found = desk.engine.past_changes(desk.workspace, "RÉSU", 9).await.unwrap().rows;
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| (it.change.kind, it.task.as_deref(), it.conversation))),
        [(ChangeKind::Changed, Some("Do the job."), None); 2]
    );
    assert_eq!(desk.revert(Revert::Restore(found[1].change.id)).await, NOTHING);
    assert_eq!(desk.files(), ["Re\u{301}sume\u{301}.txt=first"]);

    desk.put("Re\u{301}sume\u{301}.txt", "the user's");
    assert_eq!(desk.revert(Revert::Restore(found[0].change.id)).await[0].1, Obstacle::Edited);

    desk.engine.delete_workspace(desk.workspace, BY).await.unwrap();
    let again = desk.engine.create_workspace("", &[text(&desk.folder)]).await.unwrap();
    let deleted = desk.engine.past_changes(again, "b", 9).await.unwrap().rows.remove(0);
    desk.revert(Revert::Restore(deleted.change.id)).await;
    assert_eq!(desk.files()[1], "b=1");
}

#[tokio::test]
async fn history_follows_a_folder_that_was_moved() {
    let mut desk = Desk::new(Mode::Auto, &[("a", "1")]).await;
    desk.run([remove("a")]).await;
    let (from, moved) = (text(&desk.folder), desk.home.join("moved"));
    fs::rename(std::mem::replace(&mut desk.folder, moved.clone()), &moved).unwrap();
    desk.engine.edit_workspace(desk.workspace, WorkspaceEdit::Repoint { from, to: text(&moved) }).await.unwrap();
    desk.undo().await;
    assert_eq!(desk.files(), ["a=1"]);
    assert_eq!(desk.engine.latest_undo(&[desk.workspace]).await.unwrap_err().kind, ProblemKind::NothingToUndo);
}

#[tokio::test]
async fn a_damaged_copy_is_reported_and_never_restored() {
    let desk = Desk::new(Mode::Auto, &[("a", "precious"), ("b", "2")]).await;
    desk.run([write("a", "new"), remove("b")]).await;
    let objects = desk.home.join("data/history/objects");
    let object = |content: &[u8]| objects.join(folders::hash(content) + ".zst");
    fs::copy(object(b"2"), object(b"precious")).unwrap();
    assert_eq!(desk.undo().await, [("a".to_owned(), Obstacle::Damaged)]);
    assert_eq!(desk.files(), ["a=new", "b=2"]);
    let findings = desk.engine.examine().await.unwrap();
    assert!(
        findings.iter().any(|finding| finding.result.as_ref().is_err_and(|it| it.kind == ProblemKind::HistoryDamaged))
    );
}

#[tokio::test]
async fn what_was_left_alone_can_be_tried_again_and_does_not_bar_earlier_turns() {
    let desk = Desk::new(Mode::Auto, &[("a", "old")]).await;
    for step in [write("first", "1"), write("second", "2"), remove("a")] {
        desk.run([step]).await;
    }
    desk.put("a", "mine");
    assert_eq!(desk.undo().await, [("a".to_owned(), Obstacle::Taken)]);
    desk.undo().await;
    assert_eq!(desk.files(), ["a=mine", "first=1"]);
    std::fs::remove_file(desk.folder.join("a")).unwrap();
    desk.undo().await;
    assert_eq!(desk.files(), ["a=old", "first=1"]);
}

#[tokio::test]
async fn a_deleted_folder_is_found_by_its_name_and_restored_whole() {
    let desk = Desk::new(Mode::Auto, &[("Taxes/a", "1"), ("Taxes/2026/b", "2"), ("other", "3")]).await;
    desk.run([remove("Taxes"), remove("other")]).await;
    let found = desk.engine.past_changes(desk.workspace, "taxes", 10).await.unwrap().rows;
    assert_eq!(desk.revert(protocol::Revert::Restore(found[0].change.id)).await, []);
    assert_eq!(desk.files(), ["Taxes/2026/b=2", "Taxes/a=1"]);
}

#[tokio::test]
async fn work_beside_a_python_environment_and_the_top_folders_own_mode_come_back() {
    let desk = Desk::new(Mode::Bypass, &[("tool/pyvenv.cfg", ""), ("tool/thesis.py", "mine")]).await;
    let mode = || std::fs::metadata(&desk.folder).unwrap().permissions();
    let before = (desk.files(), mode());
    desk.run([shell("rm -r tool; chmod 777 .")]).await;
    assert_eq!((desk.undo().await, (desk.files(), mode())), (vec![], before));
}

#[tokio::test]
async fn a_change_inside_a_repository_asks_because_undo_leaves_that_alone() {
    let desk = Desk::new(Mode::Auto, &[(".git/HEAD", ""), (".git/objects/pack/a", "")]).await;
    desk.play([remove(".git/objects/pack")]).await;
    let (_, protocol::Card::Approval { rows }) = desk.card().await else { panic!() };
    assert!(!rows[0].effect.can_be_undone());
}
