use std::{
    fs,
    io::{Cursor, Write},
};

use extensions::skills::{Bundle, Library};
use protocol::ProblemKind::{self, *};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{bundle, manifest};

fn zipped(names: impl IntoIterator<Item = impl ToString>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        zip.start_file(name.to_string(), SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(b"twelve bytes").unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn opened(bytes: &[u8]) -> Result<Vec<String>, ProblemKind> {
    Bundle::from_file(bytes, "a.skill")
        .map(|it| it.names().map(str::to_owned).collect())
        .map_err(|problem| problem.kind)
}

/// With another size in its directory than its one file has.
fn claiming(size: u32) -> Vec<u8> {
    let mut bytes = zipped(["a"]);
    let entry = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    bytes
}

#[test]
fn no_name_leads_out() {
    for name in ["../a", "s/../../a", "/etc/a", "..\\a", "C:\\a", "s/C:a"] {
        assert_eq!(opened(&zipped(["s/SKILL.md", name])), Err(ArchiveEscapes), "{name}");
    }
    let untidy = zipped(["./s\\SKILL.md", "__MACOSX/s/._SKILL.md", "s/.git/config", "s/a..b"]);
    assert_eq!(opened(&untidy).unwrap(), ["s/SKILL.md", "s/a..b"]);
}

#[test]
fn a_link_is_reported_and_never_made() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("out", "/tmp", SimpleFileOptions::DEFAULT).unwrap();
    let inspection = Bundle::from_file(zip.finish().unwrap().get_ref(), "a.zip").unwrap().inspect();
    assert_eq!((inspection.files.len(), inspection.findings[0].kind), (0, protocol::Hazard::Link));
}

#[test]
fn limits_hold_whatever_the_archive_claims() {
    assert_eq!(opened(&zipped(0..10_000)).unwrap().len(), 10_000);
    assert_eq!(opened(&zipped(0..10_001)), Err(SourceTooLarge));
    assert_eq!(opened(&claiming(200_000_001)), Err(SourceTooLarge));
    assert_eq!(opened(&claiming(3)), Err(BadArchive));
    assert_eq!(opened(&zipped(["a", "a/b"])), Err(BadArchive));
    assert_eq!(opened(&zipped(["a"])[..40]), Err(BadArchive));

    let folder = tempfile::tempdir().unwrap();
    fs::File::create(folder.path().join("video")).unwrap().set_len(200_000_001).unwrap();
    assert_eq!(Bundle::from_folder(folder.path()).err().unwrap().kind, SourceTooLarge);
}

#[test]
fn a_failed_install_leaves_the_old_one_and_nothing_else() {
    let data = tempfile::tempdir().unwrap();
    let (library, old) = (Library::new(data.path()), bundle(&[("SKILL.md", &manifest("memo"))]));
    library.install(&[("memo".into(), old.clone())]).unwrap();
    let impossible = bundle(&[("SKILL.md", "new"), ("a", "a file"), ("a/b", "and a folder")]);
    library.install(&[("first".into(), old.clone()), ("memo".into(), impossible)]).unwrap_err();
    assert_eq!(Bundle::from_folder(&data.path().join("skills/memo")).unwrap().hash(), old.hash());
    assert_eq!(["skills", "tmp"].map(|name| fs::read_dir(data.path().join(name)).unwrap().count()), [1, 0]);
}

#[test]
fn a_package_holds_one_folder_without_its_tests() {
    let packed = bundle(&[("SKILL.md", "a"), ("scripts/b.sh", "b"), ("evals/c.json", "c")]).pack("memo").unwrap();
    assert_eq!(opened(&packed).unwrap(), ["memo/SKILL.md", "memo/scripts/b.sh"]);
}

#[test]
fn what_an_update_replaces_is_kept_and_the_same_again_changes_nothing() {
    let data = tempfile::tempdir().unwrap();
    let install = |body: &str| {
        Library::new(data.path()).install(&[("memo".into(), bundle(&[("SKILL.md", &(manifest("memo") + body))]))])
    };
    install("1").unwrap();
    fs::create_dir(data.path().join("skills/memo/.git")).unwrap();
    install("1").unwrap();
    assert!(data.path().join("skills/memo/.git").exists());
    install("2").unwrap();
    assert_eq!(
        ["skills", "replaced-skills"].map(|top| data.path().join(top).join("memo/.git").exists()),
        [false, true]
    );
}
