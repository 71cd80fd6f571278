use std::fs;

use protocol::{Card, Entry, HistoryLimits, Mode, Obstacle};

use crate::desk::{Desk, calls::*};

/// Bytes that do not compress.
fn noise(seed: u64, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

async fn with_budget(mode: Mode, budget: u64) -> Desk {
    let desk = Desk::new(mode, &[]).await;
    desk.engine.set_history_limits(HistoryLimits { budget: Some(budget), days: None }).await.unwrap();
    desk
}

/// Waits for a turn's tidying, which comes after its end.
async fn tidied(desk: &Desk) {
    desk.engine.shut_down().await;
    desk.engine.set_history_limits(desk.engine.history_limits().await.unwrap()).await.unwrap();
}

#[tokio::test]
async fn a_file_too_large_to_copy_survives_all_but_a_rewrite_in_place() {
    let desk = with_budget(Mode::Bypass, 1_000_000).await;
    let names = ["deleted", "moved", "replaced", "rewritten"];
    (0..).zip(names).for_each(|(seed, name)| desk.put(name, noise(seed, 200_000)));
    desk.run([shell("mv moved there")]).await;
    assert_eq!(desk.engine.history_space().await.unwrap().used, 0);
    desk.run([shell("rm deleted; mv there replaced; echo >> rewritten")]).await;
    assert_eq!(desk.receipt().await.last().unwrap(), "1 of these was not saved, and cannot be brought back.");
    let told = desk
        .settled()
        .await
        .entries
        .iter()
        .filter(|entry| matches!(entry, Entry::Held(held) if held.count == 4))
        .count();
    assert_eq!(told, 1);

    assert_eq!(desk.undo().await, [("rewritten".to_owned(), Obstacle::Unsaved)]);
    desk.undo().await;
    assert!((0..3).all(|seed| fs::read(desk.folder.join(names[seed])).unwrap() == noise(seed as u64, 200_000)));
}

#[tokio::test]
async fn what_cannot_be_saved_is_named_and_asked_about_before_anything_starts() {
    for step in [remove("a"), shell("mv a b")] {
        let desk = Desk::new(
            Mode::Auto,
            &[("a", "1"), ("../data/history/objects", "in the way"), ("../data/history/held", "")],
        )
        .await;
        if !desk.has_full_sandbox().await {
            return;
        }
        desk.play([step]).await;
        let (_, Card::Approval { rows }) = desk.card().await else { panic!() };
        assert_eq!(rows[0].effect.unsaved.as_ref().unwrap().names, ["a"]);
        assert_eq!(protocol::words::summary([&rows[0].effect]).undoable, Some(false));
        assert_eq!(desk.files(), ["a=1"]);
        desk.allow().await;
        desk.finished().await;
        assert!(!desk.folder.join("a").exists());
    }
}

#[tokio::test]
async fn over_budget_old_edits_go_before_the_only_copies_of_deleted_files() {
    let desk = with_budget(Mode::Auto, 1_000_000).await;
    desk.run([]).await;
    for (seed, step) in (0..).zip([remove("f0"), write("f1", ""), write("f2", ""), write("f3", "")]) {
        desk.put(&format!("f{seed}"), noise(seed, 300_000));
        desk.run([step]).await;
        tidied(&desk).await;
    }
    let kept = desk.engine.past_changes(desk.workspace, "", 9).await.unwrap().rows;
    assert_eq!(Vec::from_iter(kept.iter().map(|it| &it.change.path)), ["f3", "f2", "f0"]);
    assert_eq!(desk.engine.overview().await.unwrap().history.dropped, 1);
    assert!((900_000..1_000_000).contains(&desk.engine.history_space().await.unwrap().used));
    for _ in kept {
        assert_eq!(desk.undo().await, []);
    }
    assert!(fs::read(desk.folder.join("f0")).unwrap() == noise(0, 300_000));
}

#[tokio::test]
async fn retention_and_clear_forget_changes_and_touch_no_file() {
    let desk = Desk::new(Mode::Bypass, &[("a", "1"), ("b", "2")]).await;
    desk.run([shell("rm a")]).await;
    tidied(&desk).await;
    let both = desk.engine.history_space().await.unwrap().used;
    desk.run([shell("true")]).await;
    tidied(&desk).await;
    desk.engine.set_history_limits(HistoryLimits { budget: None, days: Some(0) }).await.unwrap();
    assert_eq!(desk.engine.past_changes(desk.workspace, "", 9).await.unwrap().rows, []);
    assert_eq!(desk.engine.history_space().await.unwrap().used, both / 2);

    desk.engine.set_history_limits(HistoryLimits::default()).await.unwrap();
    desk.engine.clear_history().await.unwrap();
    assert_eq!((desk.engine.history_space().await.unwrap().used, desk.files()), (0, vec!["b=2".to_owned()]));
    desk.run([shell("rm b")]).await;
    desk.undo().await;
    assert_eq!(desk.files(), ["b=2"]);
}

#[tokio::test]
async fn a_command_that_may_write_over_a_file_with_no_copy_asks() {
    let desk = with_budget(Mode::Auto, 1_000_000).await;
    if !desk.has_full_sandbox().await {
        return;
    }
    desk.put("film", noise(1, 200_000));
    desk.run([shell("wc -c film")]).await;
    desk.play([shell("echo > film")]).await;
    let (_, Card::Approval { rows }) = desk.card().await else { panic!() };
    assert_eq!(rows[0].effect.unsaved.as_ref().unwrap().names, ["film"]);
}

#[tokio::test]
async fn a_deletion_larger_than_the_budget_crowds_nothing_out_and_outlasts_the_next_turn() {
    let desk = with_budget(Mode::Auto, 1_000_000).await;
    desk.put("thesis", "mine");
    desk.put("film", noise(1, 1_200_000));
    for step in [remove("thesis"), remove("film"), write("note", "a"), remove("note")] {
        desk.run([step]).await;
        tidied(&desk).await;
    }
    for _ in 0..4 {
        assert_eq!(desk.undo().await, []);
    }
    assert_eq!(["thesis", "film"].map(|name| fs::metadata(desk.folder.join(name)).unwrap().len()), [4, 1_200_000]);
}

#[tokio::test]
async fn a_copy_that_is_damaged_or_missing_is_made_again_from_the_file() {
    let desk = Desk::new(Mode::Bypass, &[("a", "mine")]).await;
    let objects = desk.home.join("data/history/objects");
    desk.run([shell("sleep 0.1"), shell("true")]).await;
    fs::read_dir(&objects).unwrap().for_each(|object| fs::write(object.unwrap().path(), "junk").unwrap());
    desk.run([remove("a")]).await;
    assert_eq!((desk.undo().await, desk.files()), (vec![], vec!["a=mine".to_owned()]));

    desk.run([shell("sleep 0.1"), shell("true")]).await;
    fs::remove_dir_all(objects).unwrap();
    desk.run([shell("rm a")]).await;
    assert_eq!((desk.undo().await, desk.files()), (vec![], vec!["a=mine".to_owned()]));
}

#[tokio::test]
async fn a_large_save_is_undone_counted_and_cleared_like_a_small_one() {
    let desk = Desk::new(Mode::Bypass, &[]).await;
    (0..1_200).for_each(|number| desk.put(&format!("many/{number}"), (number % 1_100).to_string()));
    let before = desk.files();
    desk.run([shell("rm -r many")]).await;
    assert_eq!((desk.undo().await, desk.files()), (vec![], before));
    assert_eq!(folders::History::new(&desk.home.join("data")).verify().unwrap(), (1_100, vec![]));
    desk.engine.clear_history().await.unwrap();
    assert_eq!(fs::read_dir(desk.home.join("data/history/objects")).unwrap().count(), 0);
}
