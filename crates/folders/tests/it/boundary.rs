use crate::*;

/// `expected` is the path as it is shown, with `$` for the temporary folder, and then its cautions.
#[track_caller]
fn check(desk: &Desk, path: &str, expected: &str) {
    let top = desk.top.to_str().unwrap();
    let place = desk.roots.find(&path.replace('$', top)).unwrap();
    let cautions: String = place.cautions().iter().map(|caution| format!(" {caution:?}")).collect();
    assert_eq!(place.to_string().replace(top, "$") + &cautions, expected);
    assert_eq!(desk.roots.take_guarded().is_empty(), cautions.is_empty());
}

#[test]
fn a_path_is_inside_only_if_it_ends_up_inside() {
    let desk = Desk::with("a=1 sub/ ../in2/b=2 ../out/deep/ near->sub away->../out/deep lost->../out/new ../back->in");
    check(&desk, ".", ".");
    check(&desk, "sub/../a", "a");
    check(&desk, "../in/new/file", "new/file");
    check(&desk, "$/in/a", "a");
    check(&desk, "$/back/a", "a");
    check(&desk, "near/new", "sub/new");
    check(&desk, "..", "$ Outside");
    check(&desk, "../in2/b", "$/in2/b Outside");
    check(&desk, "$/in2/b", "$/in2/b Outside");
    check(&desk, "missing/../../x", "$/x Outside");
    check(&desk, "away/x", "$/out/deep/x Outside");
    check(&desk, "away/../x", "$/out/x Outside");
    check(&desk, "missing/../away/x", "$/out/deep/x Outside");
    check(&desk, "lost", "$/out/new Outside");
    check(&desk, "lost/below", "$/out/new/below Outside");
    assert_eq!(["away", "away/", "away/."].map(|path| desk.roots.resolve_name(path).unwrap().to_string()), ["away"; 3]);
}

#[test]
fn a_second_folder_is_inside_and_goes_by_its_full_path() {
    let mut desk = Desk::with("../in2/ other->../in2");
    desk.connect(&["in".as_ref(), "in2".as_ref()]);
    check(&desk, "other/b", "$/in2/b");
}

#[test]
fn secrets_ask_under_any_name() {
    let desk = Desk::with(".env=1 plain=2 notes->.env id_rsa->plain box/site.pem=3");
    check(&desk, "notes", ".env Sensitive");
    check(&desk, "id_rsa", "plain Sensitive");
    let copy = desk.plan(Transfer::Copy, "box>new", Conflict::Fail).unwrap().operations.remove(0);
    assert_eq!(copy.effect(&Stop::new()).unwrap().cautions, [Caution::Sensitive].into());
}

#[test]
fn a_name_that_only_looks_the_same_is_found_unless_there_are_two() {
    let desk = Desk::with("cafe\u{301}/it’s=1 a–b=2 a—b=3");
    check(&desk, "café/it's", "cafe\u{301}/it’s");
    check(&desk, "a-b", "a-b");
}

#[test]
fn what_is_no_path_is_refused() {
    let desk = Desk::with("a->b b->a");
    assert_refused(desk.roots.resolve(" "), "not a path");
    assert_refused(desk.roots.resolve("a\0"), "not a path");
    assert_refused(desk.roots.resolve("a/x"), "symbolic links");
}

#[test]
fn a_link_swapped_in_after_the_check_leads_nowhere() {
    for absolute in [false, true] {
        let desk = Desk::with("a=1 sub/b=2 ../out/b=private");
        let place = desk.roots.resolve("sub/b").unwrap();
        let mut operations = desk.delete("sub/b").unwrap();
        operations.extend([desk.write("sub/b", "x").unwrap(), desk.write("sub/new/c", "x").unwrap()]);
        operations.extend(desk.plan(Transfer::Copy, "a>sub/ sub/b>copy", Conflict::Fail).unwrap().operations);
        operations.extend(desk.plan(Transfer::Move, "a>sub/ sub/b>moved", Conflict::Fail).unwrap().operations);
        let batch = desk.save(operations);
        fs::rename(desk.path("sub"), desk.path("old")).unwrap();
        symlink(if absolute { desk.top.join("out") } else { "../out".into() }, desk.path("sub")).unwrap();

        assert_eq!(place.read().ok(), None);
        assert_eq!(apply(batch), [false; 7]);
        assert_eq!(files(&desk.top.join("out"), ""), ["b=private"]);
    }
}

#[test]
fn the_data_folder_is_out_of_reach_even_inside_a_connected_one() {
    let mut desk = Desk::with("../data/keys=1 ../data/chat/ peek->../data");
    desk.connect(&["".as_ref()]);
    for path in ["data", "data/keys", "data/new", "in/peek/keys", "in/../data/keys"] {
        assert_refused(desk.roots.resolve(path), "own data folder");
    }
    assert_refused(desk.delete("d*"), "Nothing matches");
    assert_refused(desk.delete("**/keys"), "Nothing matches");
    assert_refused(desk.plan(Transfer::Copy, "data/*>in/", Conflict::Fail), "own data folder");

    desk.connect(&["data/chat".as_ref()]);
    check(&desk, "note", "note");
    assert_refused(desk.roots.resolve("../keys"), "own data folder");
}
