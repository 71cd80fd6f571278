use protocol::{Mode, WorkspaceEdit};

use crate::desk::{Desk, calls::*, text};

#[tokio::test]
async fn the_first_request_is_small() {
    let desk = Desk::new(Mode::Plan, &[]).await;
    desk.run([]).await;
    let size = desk.model.requests()[0].to_string().len();
    assert!(size < 14_000, "{size} bytes");
}

#[tokio::test]
async fn requests_only_grow_through_restarts_and_changes() {
    let mut desk = Desk::new(Mode::Auto, &[("a.txt", "a"), ("../second/b.txt", "b")]).await;
    desk.run([read("a.txt")]).await;
    desk.restart().await;
    desk.engine.set_mode(desk.task(), Mode::Ask).await.unwrap();
    let second = text(&desk.home.join("second"));
    desk.engine.edit_workspace(desk.workspace, WorkspaceEdit::AddFolder(second.clone())).await.unwrap();
    desk.run([read(&format!("{second}/b.txt"))]).await;

    let requests = desk.model.requests();
    assert_eq!(requests.len(), 4);
    for pair in requests.windows(2) {
        assert_eq!(pair[0]["tools"], pair[1]["tools"]);
        assert!(pair[1]["messages"].as_array().unwrap().starts_with(pair[0]["messages"].as_array().unwrap()));
    }
    assert!(requests[2].to_string().contains(&second));
}

#[tokio::test]
async fn guidance_is_told_once_and_again_when_it_changes() {
    let desk = Desk::new(Mode::Auto, &[("AGENTS.md", "Use British dates.")]).await;
    desk.run([]).await;
    desk.run([]).await;
    desk.put("AGENTS.md", "Use ISO dates.");
    desk.run([]).await;
    let last = desk.model.requests()[2].to_string();
    assert_eq!(["British dates", "ISO dates"].map(|words| last.matches(words).count()), [1, 1]);
}

#[tokio::test]
async fn guidance_is_not_read_through_a_link_to_a_secret() {
    for target in [".env", "../diary.txt"] {
        let desk = Desk::new(Mode::Auto, &[(target, "CANARY")]).await;
        std::os::unix::fs::symlink(target, desk.folder.join("AGENTS.md")).unwrap();
        desk.run([]).await;
        assert!(!desk.model_saw("CANARY"));
    }
}
