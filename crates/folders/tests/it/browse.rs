use folders::browse;
use protocol::{FolderState, Listing, NamedFolder, Problem, ProblemKind::*};

use crate::*;

#[test]
fn a_pasted_path_is_cleaned_up_or_refused_with_a_reason() {
    let desk = Desk::with("file=1 link->../data ../data2/ Al's'/");
    let top = desk.top.to_str().unwrap();
    let check = |typed: &str, expected: std::result::Result<&str, _>| {
        let found = browse::connectable(&typed.replace('$', top), &desk.top.join("data"));
        assert_eq!(found.map_err(|problem| problem.kind), expected.map(|path| path.replace('$', top)));
    };
    check(" \"$/in/\"\n", Ok("$/in"));
    check("$/in/Al's'", Ok("$/in/Al's'"));
    check("$/in/../data2", Ok("$/data2"));
    check("in", Err(NotAbsolute));
    check("", Err(NotAbsolute));
    check("$/missing", Err(FolderMissing));
    check("$/in/file", Err(NotAFolder));
    check("$/data", Err(FolderPrivate));
    check("$/in/link", Err(FolderPrivate));
}

#[test]
fn a_folder_is_shown_as_a_file_manager_would() {
    let desk = Desk::with(".git/ .hidden=1 B/x=2 a/ file=3");
    let path = |name: &str| desk.top.join(name).display().to_string();
    let named = |name: &str| NamedFolder { name: name.rsplit('/').next().unwrap().into(), path: path(name) };
    let (parent, folders) = (Some(desk.top.display().to_string()), vec![named("in/a"), named("in/B")]);
    assert_eq!(browse::list(&path("in")), Ok(Listing { here: named("in"), parent, folders, files: 1 }));
    assert_eq!(browse::state(&path("in")), FolderState { path: path("in"), problem: None, files: 1, folders: 2 });
    let problem = Some(Problem::new(FolderMissing, path("gone")));
    assert_eq!(Roots::open(&[path("gone")], bounds(&desk.top)).err(), problem);
    assert_eq!(browse::state(&path("gone")), FolderState { path: path("gone"), problem, files: 0, folders: 0 });
}
