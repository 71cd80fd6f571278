use protocol::{Diff, DiffLine};

use crate::*;

/// What History holds of these changes, written as the files of a [`Desk`] are.
fn saved(desk: &Desk, changes: &[Change]) -> String {
    let lines = changes.iter().filter_map(|change| change.before.as_ref()).map(|Version { path, state }| {
        let (name, mut content) = (path.strip_prefix(desk.top.join("in")).unwrap().display(), Vec::new());
        match &state.kind {
            Kind::File => {
                desk.history.read(state.hash.unwrap(), &mut content).unwrap();
                format!("{name}={}", str::from_utf8(&content).unwrap())
            }
            Kind::Link(target) => format!("{name}->{}", target.display()),
            _ => format!("{name}/"),
        }
    });
    lines.collect::<Vec<_>>().join(" ")
}

#[test]
fn what_is_deleted_can_be_read_back() {
    let check = |before, paths, after: &str, kept: &str| {
        let desk = Desk::with(before);
        let changes = desk.run(desk.delete(paths).unwrap());
        assert_eq!([desk.files(), saved(&desk, &changes)], [after, kept]);
    };
    check("a=1 b=1 c= e=2", "a b c a", "e=2", "a=1 b=1 c=");
    check("d/.h=1 d/e/x=2 d/l->../k k/y=3", "d/e/x d", "k/y=3", "d/ d/.h=1 d/e/ d/e/x=2 d/l->../k");
    check("k/y=3 l->k lost->nowhere", "l/ lost", "k/y=3", "l->k lost->nowhere");
    check(
        ".a.tmp=0 a.tmp=1 k/b.tmp=2 l->../out ../out/c.tmp=3",
        "**/*.tmp",
        ".a.tmp=0 k/ l->../out",
        "a.tmp=1 k/b.tmp=2",
    );
}

#[test]
fn a_connected_folder_cannot_be_deleted() {
    let desk = Desk::with("d/");
    for path in [".", "d/..", "..", "../i*"] {
        assert_refused(desk.delete(path), "works from");
    }
}

#[test]
fn a_write_goes_through_links_keeps_the_mode_and_saves_what_it_replaces() {
    let desk = Desk::with("a=old link->a");
    fs::set_permissions(desk.path("a"), fs::Permissions::from_mode(0o760)).unwrap();
    let changes = desk.run(vec![desk.write("link", "new").unwrap(), desk.write("x/y/b", "2").unwrap()]);
    assert_eq!([desk.files(), saved(&desk, &changes)], ["a=new link->a x/y/b=2", "a=old"]);
    assert_eq!(desk.path("a").metadata().unwrap().permissions().mode() & 0o777, 0o760);
    assert_eq!(
        Vec::from_iter(changes.into_iter().map(|it| it.after.unwrap().path)),
        ["a", "x", "x/y", "x/y/b"].map(|it| desk.path(it))
    );
}

#[test]
fn what_someone_else_changes_meanwhile_is_left_alone() {
    let desk = Desk::with("a=1 b=2 d/x=3");
    let early = desk.write("a", "mine").unwrap();
    let mut operations = vec![desk.write("a", "mine").unwrap(), desk.write("new", "mine").unwrap()];
    operations.extend(desk.delete("b d").unwrap());
    let batch = desk.save(operations);
    desk.put("a=theirs b=theirs d/y=theirs new=theirs");
    assert_refused(Batch::save(vec![early], &desk.history, None, &Stop::new()), "changed by someone else");
    assert_eq!((apply(batch), desk.files()), (vec![false; 4], "a=theirs b=theirs d/y=theirs new=theirs".into()));
}

#[test]
fn what_could_not_be_saved_is_named() {
    let desk = Desk::with("../data/history=in-the-way a=1");
    let (.., protection) = Batch::save(desk.delete("a").unwrap(), &desk.history, None, &Stop::new()).unwrap();
    assert_eq!(Vec::from_iter(protection.unsaved.into_iter().map(|(version, _)| version.path)), [desk.path("a")]);
}

#[test]
fn a_cloud_placeholder_is_neither_read_nor_counted_as_saved() {
    let desk = Desk::with("a=1 b=2");
    let mut survey = desk.history.survey(&desk.top.join("in"), &Stop::new()).unwrap();
    survey.versions[1].state.kind = Kind::Placeholder;
    let protection = desk.history.save(survey, None, &Stop::new(), &|_, _| ()).unwrap();
    assert!(matches!(&protection.unsaved[..], [(version, Cause::InCloud)] if version.path == desk.path("a")));
    assert_eq!(Vec::from_iter(desk.history.objects().unwrap().iter().map(|(hash, _)| hash.to_string())), [hash(b"2")]);
}

#[test]
fn a_missing_name_with_brackets_is_not_taken_for_a_glob() {
    let desk = Desk::with("Scan1.pdf=1 Whys.txt=2");
    for path in ["Scan[1].pdf", "Why?.txt", "{Scan1}.pdf"] {
        assert_refused(desk.delete(path), "no such file");
    }
    assert_eq!(desk.delete("Scan[1].* {a,Whys}.txt").unwrap().len(), 2);
}

#[test]
fn nothing_happens_after_a_stop() {
    let (desk, stop) = (Desk::with("a=1"), Stop::new());
    let mut operations = desk.plan(Transfer::Move, "a>b", Conflict::Fail).unwrap().operations;
    operations.push(desk.write("c", "2").unwrap());
    stop.cancel();
    desk.save(operations).apply(&stop).into_iter().for_each(|result| assert_refused(result, "Stopped"));
    assert_eq!(desk.files(), "a=1");
}

#[test]
fn the_effect_of_a_write_has_its_diff_and_cautions() {
    let desk = Desk::with("a=old d/");
    fs::hard_link(desk.path("a"), desk.path("twin")).unwrap();
    let effect = |path| desk.write(path, "new!")?.effect(&Stop::new());
    let lines = vec![DiffLine::Removed("old".into()), DiffLine::Added("new!".into())];
    let (diff, cautions) = (Some(Diff { lines, added: 1, removed: 1, omitted: 0 }), [Caution::HardLink].into());
    let expected =
        Effect { bytes: 4, diff, cautions, stamp: hash(b"old"), ..Effect::new(Action::Overwrite, "a".into()) };
    assert_eq!(effect("a").unwrap(), expected);
    fs::set_permissions(desk.path("a"), fs::Permissions::from_mode(0o444)).unwrap();
    assert_refused(effect("a"), "read-only");
    assert_refused(effect("d"), "is a folder");
}

#[test]
fn the_effect_of_a_move_counts_what_is_inside_and_changes_with_it() {
    let desk = Desk::with("d/a=12 d/e/b=345");
    let operation = desk.plan(Transfer::Move, "d>x/", Conflict::Fail).unwrap().operations.remove(0);
    let effect = || operation.effect(&Stop::new()).unwrap();
    let (to, new_folders, stamp) = (Some("x/d".into()), vec!["x".into()], effect().stamp);
    let before =
        Effect { to, is_folder: true, files: 2, bytes: 5, new_folders, stamp, ..Effect::new(Action::Move, "d".into()) };
    assert_eq!(effect(), before);
    desk.put("d/e/b=3456");
    assert_ne!(effect().stamp, before.stamp);
}
