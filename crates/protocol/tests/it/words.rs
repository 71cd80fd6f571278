use protocol::{text::*, *};

use crate::transcript::{finished, fold, reply, started};

#[test]
fn sizes() {
    let check = |bytes, expected: &str| assert_eq!(words::size(bytes), expected);
    check(0, "0 bytes");
    check(1, "1 byte");
    check(999, "999 bytes");
    check(1_000, "1.0 kB");
    check(9_949, "9.9 kB");
    check(9_950, "10 kB");
    check(999_499, "999 kB");
    check(999_500, "1.0 MB");
    check(999_500_000, "1.0 GB");
    check(2_000_000_000_000, "2000 GB");
}

#[test]
fn durations() {
    let check = |ms, expected: &str| assert_eq!(words::duration(ms), expected);
    check(0, "0 ms");
    check(999, "999 ms");
    check(1_000, "1.0 s");
    check(9_949, "9.9 s");
    check(9_950, "10 s");
    check(59_999, "59 s");
    check(60_000, "1 min 0 s");
    check(3_599_999, "59 min 59 s");
    check(3_660_000, "1 h 1 min");
}

#[test]
fn steps_claim_only_what_ran() {
    let check = |calls: &[&str], events: &[Body], expected: &str| {
        assert_eq!(words::calls(&fold([&[reply(calls)], events].concat()).calls), expected);
    };
    let (done, two) = (|call| finished(call, Outcome::Done), ["1 fs_rm a", "2 fs_rm b"]);
    check(&[], &[], "");
    check(&two, &[], "Delete 2 files");
    check(&two, &[started("1")], "Deleting 2 files");
    check(&two, &[done("1"), done("2")], "Deleted 2 files");
    check(&two, &[finished("1", Outcome::Failed), done("2")], "Deleted b");
    check(&["1 fs_rm a"], &[finished("1", Outcome::Rejected)], "Delete a");
    check(&["1 fs_edit a", "2 fs_edit a"], &[done("1"), done("2")], "Edited a");
    check(&["1 fs_list ."], &[done("1")], "Looked through the folder");
    check(&["1 fs_list .", "2 fs_list a"], &[done("1"), done("2")], "Looked through 2 folders");
    check(&["1 fs_search tax"], &[started("1")], "Searching for “tax”");
    check(&["1 fs_write a\nb"], &[], "Write a\\nb");
    check(&["1 juggle -"], &[done("1")], "Used juggle");
}

#[test]
fn summaries() {
    let check = |effects: &[Effect], expected: &str, risk| {
        let it = words::summary(effects);
        assert_eq!(
            (format!("{} {} [{}]", it.title, it.facts.join(" · "), it.button), it.risk),
            (expected.into(), risk)
        );
    };
    let file = |action| Effect { bytes: 600, ..Effect::new(action, "a".into()) };
    let moved = Effect { new_folders: vec!["Images".into()], ..file(Action::Move) };
    let expected = "Move 2 files? Can be undone · 1.2 kB · 1 new folder · nothing is overwritten [Allow 2 moves]";
    check(&[moved.clone(), moved], expected, Risk::Medium);
    let folder = Effect { is_folder: true, files: 4, ..file(Action::Delete) };
    let expected = "Delete 1 file and 1 folder? Can be undone · 5 files in all, 1.2 kB [Allow 2 deletions]";
    check(&[file(Action::Delete), folder], expected, Risk::High);
    let expected = "Allow these 2 actions? Can be undone · 1.2 kB · 1 to change · 1 to create [Allow 2 actions]";
    check(&[file(Action::Create), file(Action::Overwrite)], expected, Risk::Medium);
    let read = |caution| [Effect { cautions: [caution].into(), ..file(Action::Read) }];
    check(&read(Caution::Outside), "Read 1 file? reaches outside your connected folders [Allow reading]", Risk::Medium);
    check(&read(Caution::Sensitive), "Read 1 file? may hold passwords or keys [Allow reading]", Risk::High);
}

#[test]
fn characters_that_hide_or_reorder_are_spelled_out() {
    let check = |text, expected: &str| assert_eq!(visible(text), expected);
    check("Café\t日本 👩\u{200d}💻", "Café\t日本 👩\u{200d}💻");
    check("a\r\nb", r"a\r\nb");
    check("\u{1b}[2J\u{9b}", r"\u{1b}[2J\u{9b}");
    check("a\u{202e}fdp.exe", r"a\u{202e}fdp.exe");
    check("\u{200b}\u{2066}\u{feff}\u{61c}", r"\u{200b}\u{2066}\u{feff}\u{61c}");
}

#[test]
fn shortening_counts_characters() {
    assert_eq!(["日本語", "日本語だ", "ab cd"].map(|text| shorten(text, 3)), ["日本語", "日本語…", "ab…"]);
}
