use std::fs;

use protocol::{End, Mode, ProblemKind, Status, WorkspaceEdit, WorkspaceId};
use scripted_model::{hold, say};

use crate::desk::{BY, Desk, calls::*, ending, text, until};

#[tokio::test]
async fn a_folder_that_cannot_be_connected_says_why() {
    let desk = Desk::new(Mode::Auto, &[("a.txt", "")]).await;
    let cases = [
        (text(&desk.home.join("gone")), ProblemKind::FolderMissing),
        (text(&desk.folder.join("a.txt")), ProblemKind::NotAFolder),
        (text(&desk.home.join("data/locks")), ProblemKind::FolderPrivate),
        ("folder".to_owned(), ProblemKind::NotAbsolute),
    ];
    for (path, kind) in cases {
        assert_eq!(desk.engine.create_workspace("", &[path]).await.unwrap_err().kind, kind);
    }
}

#[tokio::test]
async fn a_task_goes_on_in_a_folder_that_was_moved_and_found_again() {
    let desk = Desk::new(Mode::Auto, &[("a.txt", "still here")]).await;
    desk.run([]).await;
    let moved = desk.home.join("moved");
    fs::rename(&desk.folder, &moved).unwrap();
    let state = desk.engine.folder_states(desk.workspace).await.unwrap().remove(0);
    assert_eq!(state.problem.unwrap().kind, ProblemKind::FolderMissing);
    let repoint = WorkspaceEdit::Repoint { from: state.path, to: text(&moved) };
    desk.engine.edit_workspace(desk.workspace, repoint).await.unwrap();
    desk.run([read("a.txt")]).await;
    assert_eq!(desk.results(), ["still here"]);
}

#[tokio::test]
async fn deleting_a_workspace_stops_its_tasks_and_leaves_its_files() {
    let desk = Desk::new(Mode::Auto, &[("a.txt", "a")]).await;
    desk.play([hold("Working", "")]).await;
    desk.engine.delete_workspace(desk.workspace, BY).await.unwrap();
    let overview = desk.engine.overview().await.unwrap();
    assert_eq!((overview.workspaces.len(), overview.conversations), (1, vec![]));
    assert_eq!(desk.files(), ["a.txt=a"]);
}

#[tokio::test]
async fn chat_cannot_be_deleted_and_mends_its_scratch_folder() {
    let desk = Desk::new(Mode::Auto, &[]).await;
    assert_eq!(desk.engine.delete_workspace(WorkspaceId::CHAT, BY).await.unwrap_err().kind, ProblemKind::ChatIsPinned);
    let scratch = desk.home.join("data/chat");
    fs::write(&scratch, "a file in its place").unwrap();
    desk.model.script([write("note.txt", "hi"), say("Done.")]);
    let id = desk.engine.start(desk.new_task(WorkspaceId::CHAT, "Keep a note")).await.unwrap();
    assert_eq!(ending(&until(&desk.engine, id, |transcript| transcript.status == Status::Idle).await), End::Done);
    assert_eq!(fs::read_to_string(scratch.join("note.txt")).unwrap(), "hi");
}

#[tokio::test]
async fn bypass_is_never_remembered_for_new_tasks() {
    let desk = Desk::new(Mode::Auto, &[]).await;
    for mode in [Mode::Auto, Mode::Bypass] {
        desk.engine.remember_mode(desk.workspace, mode).await.unwrap();
    }
    assert_eq!(desk.engine.overview().await.unwrap().workspaces[1].mode, Mode::Auto);
}
