use protocol::{Answer, Card, DiffLine, End, Mode, Outcome, ProblemKind};
use scripted_model::{say, together};

use crate::desk::{BY, Desk, calls::*, open, text};

const FILES: &[(&str, &str)] = &[("a.jpg", "a"), ("b.jpg", "b"), ("c.txt", "c")];

#[tokio::test]
async fn the_calls_of_one_step_share_one_card() {
    let desk = Desk::new(Mode::Ask, FILES).await;
    desk.play([together([shift("*.jpg", "Images/"), remove("c.txt")])]).await;
    assert_eq!(desk.rows().await, ["Move a.jpg", "Move b.jpg", "Delete c.txt"]);
    assert_eq!(desk.files(), ["a.jpg=a", "b.jpg=b", "c.txt=c"]);
    desk.allow().await;
    assert_eq!(desk.finished().await, End::Done);
    assert_eq!(desk.files(), ["Images/a.jpg=a", "Images/b.jpg=b"]);
}

#[tokio::test]
async fn the_model_learns_exactly_which_rows_ran() {
    let desk = Desk::new(Mode::Ask, FILES).await;
    desk.play([together([shift("*.jpg", "Images/"), remove("c.txt")])]).await;
    desk.answer(Answer::Allow { rows: [1].into() }).await;
    assert_eq!(desk.outcomes().await, [Outcome::Partial, Outcome::Rejected]);
    assert_eq!(desk.files(), ["Images/b.jpg=b", "a.jpg=a", "c.txt=c"]);
    let moves = "Not done, because the user unticked them (1):\nmove a.jpg -> Images/a.jpg\n\
                 Done (1):\nmove b.jpg -> Images/b.jpg";
    assert_eq!(desk.results(), [moves, "The user rejected this. Nothing was done."]);
}

#[tokio::test]
async fn unticking_half_of_a_swap_overwrites_nothing() {
    let desk = Desk::new(Mode::Ask, FILES).await;
    let items = serde_json::json!({"items": [{"from": "a.jpg", "to": "b.jpg"}, {"from": "b.jpg", "to": "a.jpg"}]});
    desk.play([scripted_model::call("fs_move", items)]).await;
    desk.answer(Answer::Allow { rows: [0].into() }).await;
    assert_eq!(desk.outcomes().await, [Outcome::Failed]);
    assert_eq!(desk.files(), ["a.jpg=a", "b.jpg=b", "c.txt=c"]);
}

#[tokio::test]
async fn a_rejection_reaches_the_model_with_its_reason() {
    let desk = Desk::new(Mode::Ask, FILES).await;
    desk.play([remove("c.txt")]).await;
    desk.reject("I still need it").await;
    assert_eq!(desk.finished().await, End::Done);
    assert_eq!(desk.results(), ["The user rejected this. Nothing was done. Their reason: I still need it"]);
    assert_eq!(desk.files().len(), 3);
}

#[tokio::test]
async fn an_edit_shows_its_diff_and_two_edits_of_one_file_need_one_answer() {
    let desk = Desk::new(Mode::Ask, &[("n.txt", "one\ntwo\n")]).await;
    desk.play([together([edit("n.txt", "one", "1"), edit("n.txt", "two", "2")])]).await;
    let (_, Card::Approval { rows }) = desk.card().await else { panic!() };
    let lines = [DiffLine::Removed("one".into()), DiffLine::Added("1".into()), DiffLine::Same("two".into())];
    assert_eq!(rows[0].effect.diff.as_ref().unwrap().lines, lines);
    desk.allow().await;
    assert_eq!(desk.finished().await, End::Done);
    assert_eq!(desk.files(), ["n.txt=1\n2\n"]);
}

#[tokio::test]
async fn what_changed_or_appeared_after_the_card_is_asked_about_again() {
    let desk = Desk::new(Mode::Ask, FILES).await;
    desk.play([remove("*.jpg")]).await;
    assert_eq!(desk.rows().await, ["Delete a.jpg", "Delete b.jpg"]);
    desk.put("b.jpg", "retouched");
    desk.put("new.jpg", "new");
    desk.allow().await;
    assert_eq!(desk.rows().await, ["Delete b.jpg", "Delete new.jpg"]);
    desk.answer(Answer::Allow { rows: [1].into() }).await;
    desk.finished().await;
    assert_eq!(desk.files(), ["b.jpg=retouched", "c.txt=c"]);
}

#[tokio::test]
async fn an_approval_is_not_used_a_second_time() {
    let desk = Desk::new(Mode::Ask, &[]).await;
    desk.play([write("a.txt", "x"), remove("a.txt"), write("a.txt", "x")]).await;
    desk.allow().await;
    desk.allow().await;
    assert_eq!(desk.rows().await, ["Create a.txt"]);
}

#[tokio::test]
async fn a_card_outlives_the_process() {
    let mut desk = Desk::new(Mode::Ask, FILES).await;
    desk.play([remove("c.txt")]).await;
    let before = desk.card().await;
    desk.restart().await;
    assert_eq!(desk.card().await, before);
    desk.allow().await;
    assert_eq!(desk.finished().await, End::Done);
    assert_eq!(desk.files(), ["a.jpg=a", "b.jpg=b"]);
}

#[tokio::test]
async fn of_answers_from_two_processes_one_counts() {
    let desk = Desk::new(Mode::Ask, &[("log.txt", "x")]).await;
    desk.play([edit("log.txt", "x", "xx")]).await;
    let ((card, _), other) = (desk.card().await, open(&desk.home).await);
    let allow = || Answer::Allow { rows: [0].into() };
    let answers = tokio::join!(
        desk.engine.answer(desk.task(), card, allow(), BY),
        desk.engine.answer(desk.task(), card, allow(), BY),
        other.answer(desk.task(), card, allow(), BY),
    );
    assert_eq!([answers.0, answers.1, answers.2].iter().flatten().count(), 1);
    tokio::select! {
        end = desk.finished() => assert_eq!(end, End::Done),
        () = desk.engine.watch_other_processes() => unreachable!(),
    }
    assert_eq!(desk.files(), ["log.txt=xx"]);
}

#[tokio::test]
async fn an_answer_that_does_not_fit_leaves_the_card_waiting() {
    let desk = Desk::new(Mode::Ask, FILES).await;
    desk.play([remove("c.txt")]).await;
    let (card, _) = desk.card().await;
    for answer in
        [Answer::Allow { rows: [1].into() }, Answer::Allow { rows: [].into() }, Answer::Reply { text: "y".into() }]
    {
        assert_eq!(desk.engine.answer(desk.task(), card, answer, BY).await.unwrap_err().kind, ProblemKind::BadAnswer);
    }
    assert_eq!(desk.card().await.0, card);
}

#[tokio::test]
async fn a_new_message_rejects_the_card() {
    let desk = Desk::new(Mode::Ask, FILES).await;
    desk.model.script([remove("c.txt"), say("All right.")]);
    desk.send("Tidy up").await;
    desk.card().await;
    desk.send("Never mind").await;
    assert_eq!(desk.outcomes().await, [Outcome::Rejected]);
    assert_eq!(desk.files().len(), 3);
}

#[tokio::test]
async fn a_change_of_mode_applies_from_the_next_call() {
    let desk = Desk::new(Mode::Ask, &[]).await;
    desk.play([write("a.txt", "a"), write("b.txt", "b")]).await;
    desk.card().await;
    desk.engine.set_mode(desk.task(), Mode::AcceptEdits).await.unwrap();
    desk.allow().await;
    assert_eq!(desk.finished().await, End::Done);
    assert_eq!(desk.files(), ["a.txt=a", "b.txt=b"]);
    assert!(desk.model_saw("Mode: Accept edits"));
}

#[tokio::test]
async fn what_lies_outside_asks_by_any_route_and_gives_nothing_away() {
    let desk = Desk::new(Mode::Auto, &[]).await;
    let diary = desk.home.join("folder-old/diary.txt");
    desk.put("../folder-old/diary.txt", "CANARY\n");
    std::os::unix::fs::symlink(&diary, desk.folder.join("link")).unwrap();
    let search = scripted_model::call("fs_search", serde_json::json!({"pattern": "CAN", "path": ".."}));
    let routes =
        [read("../folder-old/diary.txt"), read(&text(&diary)), read("link"), edit("link", "CANARI", ""), search];
    desk.play(routes.clone().into_iter().chain([read("link")])).await;
    for _ in routes {
        desk.reject("").await;
    }
    assert_eq!(desk.rows().await, [format!("Read {}", text(&diary))]);
    assert!(!desk.model_saw("CANARY"));
    desk.allow().await;
    desk.finished().await;
    assert!(desk.model_saw("CANARY"));
}

#[tokio::test]
async fn the_data_folder_is_closed_even_in_bypass() {
    let desk = Desk::new(Mode::Bypass, &[]).await;
    desk.run([read("../data/deskhand.db"), write("../data/new.txt", ""), remove("../data"), write("../free.txt", "")])
        .await;
    assert_eq!(desk.outcomes().await, [Outcome::Failed, Outcome::Failed, Outcome::Failed, Outcome::Done]);
}

#[tokio::test]
async fn a_deletion_does_not_follow_a_copy_that_failed() {
    let desk = Desk::new(Mode::Auto, FILES).await;
    let copy = scripted_model::call("fs_copy", serde_json::json!({"items": [{"from": "a.jpg", "to": "b.jpg"}]}));
    desk.run([together([copy, remove("a.jpg"), write("d.txt", "d")])]).await;
    assert_eq!(desk.outcomes().await, [Outcome::Failed, Outcome::Skipped, Outcome::Done]);
    assert_eq!(desk.files(), ["a.jpg=a", "b.jpg=b", "c.txt=c", "d.txt=d"]);
}

#[tokio::test]
async fn writing_what_git_or_an_editor_runs_asks_in_any_spelling() {
    let desk = Desk::new(Mode::Auto, &[("prepared/hooks/pre-commit", "")]).await;
    let paths = [".git/hooks/pre-commit", ".GIT/Config", "sub/.vscode/tasks.json", "sub/.git", "sub/CACHEDIR.TAG"];
    desk.play(paths.map(|path| write(path, "x")).into_iter().chain([shift("prepared", "x/.git")])).await;
    for _ in 0..=paths.len() {
        let (_, Card::Approval { rows }) = desk.card().await else { panic!() };
        assert_eq!(rows[0].effect.cautions, [protocol::Caution::Hook].into());
        desk.reject("").await;
    }
    assert_eq!(desk.finished().await, End::Done);
}
