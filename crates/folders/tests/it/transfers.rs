use Conflict::*;
use Transfer::*;

use crate::*;

#[track_caller]
fn check(before: &str, transfer: Transfer, items: &str, conflict: Conflict, after: &str) {
    let desk = Desk::with(before);
    desk.run(desk.plan(transfer, items, conflict).unwrap().operations);
    assert_eq!(desk.files(), after);
}

#[track_caller]
fn moves(before: &str, items: &str, after: &str) {
    check(before, Move, items, Fail, after);
}

#[test]
fn moves_by_name() {
    moves("a=1", "a>x/y/b", "x/y/b=1");
    moves("a=1 d/b=2", "a>A d>e/", "A=1 e/d/b=2");
    moves("d/b=2", "d/b>.", "b=2 d/");
    moves("a=1", "a>a", "a=1");
    moves("a=1 link->a", "link>b", "a=1 b->a");
    moves("s2=1 s[2]=2", "s[2]>b", "b=2 s2=1");
}

#[test]
fn moves_by_glob() {
    moves(".h.jpg=0 a.JPG=1 b.png=2 d/c.jpg=3", "*.{jpg,png}>I/", ".h.jpg=0 I/a.JPG=1 I/b.png=2 d/c.jpg=3");
    moves(".git/x.jpg=0 a.jpg=1 d/c.jpg=3", "**/*.jpg>I/", ".git/x.jpg=0 I/a.jpg=1 I/c.jpg=3 d/");
    moves("[x]/a.jpg=1", "[x]/*.jpg>.", "[x]/ a.jpg=1");
    moves("I/ O/ a.jpg=1 b=2", "*.jpg>I/ *>O/", "I/a.jpg=1 O/b=2");
    moves("a.txt=1 b=2", "*.txt>. *>O/", "O/b=2 a.txt=1");
}

#[test]
fn swaps_chains_and_rings() {
    moves("a=1 b=2", "a>b b>a", "a=2 b=1");
    moves("a=1 d/x=2", "a>d d>a", "a/x=2 d=1");
    moves("a=1 b=2 c=3", "a>b b>c c>d", "b=1 c=2 d=3");
    moves("a=1 b=2 c=3", "b>c c>d a>b", "b=1 c=2 d=3");
    moves("a=1 b=2 c=3", "a>b b>c c>a", "a=3 b=1 c=2");
}

#[test]
fn conflicts_are_skipped_or_renamed() {
    check("a=1 b=2 c=3", Move, "a>b c>d", Skip, "a=1 b=2 d=3");
    check("a=1 b=2 c=3", Move, "a>b b>c", Skip, "a=1 b=2 c=3");
    check("a=1 b=2", Move, "a>c b>c", Skip, "b=2 c=1");
    check("a=1 b=2 c.txt=3", Move, "a>c.txt b>c.txt", Rename, "c (2).txt=1 c (3).txt=2 c.txt=3");
    check("a/x=1 v1.0/y=2", Move, "a>v1.0", Rename, "v1.0 (2)/x=1 v1.0/y=2");
    let notes = Desk::with("a=1 b=2").plan(Move, "a>b *.x>d/", Skip).unwrap().notes;
    assert_eq!(notes, ["Nothing matches *.x.", "Skipped a -> b, which already exists."]);
}

#[test]
fn a_batch_that_cannot_work_is_refused_whole() {
    let desk = Desk::with("a=1 b=2 d/x=3 lost->nowhere");
    let refuses = |items, words| assert_refused(desk.plan(Move, items, Fail), words);
    refuses("d>e a>b", "a -> b, which already exists");
    refuses("a>lost", "already exists");
    refuses("a>c b>c", "an earlier item too");
    refuses("a>c a>e", "listed twice");
    refuses("d>d/e/", "inside itself");
    refuses("d>e d/x>y", "Use two calls");
    refuses("a>c b>c/b", "Use two calls");
    refuses("a>b/", "is a file");
    refuses("*>c", "end \"to\" with a slash");
    refuses("missing>c", "no such file");
    refuses(".>../elsewhere", "works from");
}

#[test]
fn a_name_that_is_taken_after_all_is_not_overwritten() {
    let desk = Desk::with("a=1 b=2");
    let mut half_a_swap = desk.plan(Move, "a>b b>a", Fail).unwrap().operations;
    half_a_swap.pop();
    assert_eq!(apply(desk.save(half_a_swap)), [false]);
    for (transfer, items) in [(Move, "a>b b>c"), (Copy, "a>c b>c2")] {
        let desk = Desk::with("a=1 b=2");
        let batch = desk.save(desk.plan(transfer, items, Fail).unwrap().operations);
        desk.put("c=3 c2=4");
        assert_eq!((apply(batch), desk.files()), (vec![false; 2], "a=1 b=2 c2=4 c=3".into()));
    }
}

#[test]
fn a_ring_that_fails_is_taken_back() {
    let desk = Desk::with("a=1 b=2 c=3");
    let batch = desk.save(desk.plan(Move, "a>b b>c c>a", Fail).unwrap().operations);
    fs::remove_file(desk.path("b")).unwrap();
    assert_eq!((apply(batch), desk.files()), (vec![false; 3], "a=1 c=3".into()));
}

#[test]
fn copies() {
    check("d/e/ d/l->../../out d/x=1", Copy, "d>c", Fail, "c/e/ c/l->../../out c/x=1 d/e/ d/l->../../out d/x=1");
    check("a=1 link->a", Copy, "link>b a>c", Fail, "a=1 b=1 c=1 link->a");
    check("a.txt=1", Copy, "a.txt>.", Rename, "a (2).txt=1 a.txt=1");
    check("a=1 b=2", Copy, "a>b b>a", Skip, "a=1 b=2");
}

#[test]
fn a_move_to_another_device_keeps_content_links_mode_and_time() {
    use std::os::unix::fs::MetadataExt;
    let mut desk = Desk::with("a=1 d/e/ d/l->x d/x=2");
    let device = |path: &Path| path.metadata().unwrap().dev();
    let Some(other) = tempfile::tempdir_in("/dev/shm").ok().filter(|it| device(it.path()) != device(&desk.top)) else {
        return eprintln!("skipped: /dev/shm is not another device");
    };
    desk.connect(&["in".as_ref(), other.path()]);
    fs::write(other.path().join("b"), "3").unwrap();
    fs::set_permissions(desk.path("d/x"), fs::Permissions::from_mode(0o751)).unwrap();
    fs::File::open(desk.path("d/x")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();

    let items = "d>$/ a>$/b $/b>a".replace('$', other.path().to_str().unwrap());
    desk.run(desk.plan(Move, &items, Fail).unwrap().operations);
    assert_eq!([desk.files(), files(other.path(), "").join(" ")], ["a=3", "b=1 d/e/ d/l->x d/x=2"]);
    let moved = other.path().join("d/x").metadata().unwrap();
    assert_eq!((moved.mode() & 0o777, moved.mtime()), (0o751, 0));
}

#[test]
fn no_batch_of_moves_loses_content() {
    const NAMES: [&str; 6] = ["a", "b", "c", "d/a", "d/b", "e/c"];
    let contents = |desk: &Desk| {
        let mut all = Vec::from_iter(desk.files().split('=').skip(1).map(|rest| rest[..1].to_owned()));
        all.sort();
        all
    };
    let mut changed = 0;
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let desk = Desk::with("a=1 b=2 c=3 d/a=4 d/b=5 e/c=6");
        let (before, mut sources) = (desk.files(), [&NAMES[..], &["d", "*", "*/*"]].concat());
        random.shuffle(&mut sources);
        sources.truncate(random.usize(1..5));
        let targets = [&NAMES[..], &sources, &["new", "d/", "f/", "."]].concat();
        let items: String =
            sources.iter().map(|from| format!("{from}>{} ", random.choice(&targets).unwrap())).collect();
        if let Ok(Transfers { mut operations, .. }) = desk.plan(Move, &items, [Fail, Skip, Rename][seed as usize % 3]) {
            let planned = operations.len();
            // The user may untick any row.
            operations.retain(|_| random.u8(..8) > 0);
            let results = apply(desk.save(operations));
            assert!(results.len() < planned || !results.contains(&false), "seed {seed}: {items}");
        }
        assert_eq!(contents(&desk), ["1", "2", "3", "4", "5", "6"], "seed {seed}: {items}");
        assert!(!desk.files().contains(".deskhand"), "seed {seed}: {items}");
        changed += u32::from(desk.files() != before);
    }
    assert!(changed > 30, "only {changed} batches did anything");
}
