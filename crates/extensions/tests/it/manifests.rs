use extensions::skills::Manifest;

#[track_caller]
fn check(front: &str, description: &str) {
    let text = format!("---\n{front}\n---\n\nBody.\n");
    let utf16: Vec<u8> = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [text.clone().into_bytes(), format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(), utf16] {
        let manifest = Manifest::read(&bytes, Some("memo")).unwrap();
        assert_eq!([manifest.name, manifest.description, manifest.body], ["memo", description, "Body."]);
    }
}

#[test]
fn untidy_front_matter_loads() {
    check("name: memo\ndescription: Writes memos.", "Writes memos.");
    check("description: >-\n  Writes\n  memos.\nmetadata: {\"a\": [1]}", "Writes memos.");
    check("name: memo\ndescription: Use when: asked, 写备忘录", "Use when: asked, 写备忘录");
    check("name: memo\ndescription: Use when: asked\n  or told", "Use when: asked or told");
    check("name: \"memo\"\ndescription: \"Never closed\nlicense: MIT", "Never closed");
    check("hint: [a] [b]\ndescription: |\n  One: two\n  three\nname: memo", "One: two\nthree");
    check("# A comment\nName: memo\nDescription: 'It''s fine'\ntools:\n- a\n\t- b", "It's fine");
    check("name: memo\ndescription: 2026", "2026");
    check("description: Posts to #general daily", "Posts to #general daily");
}

#[test]
fn a_broken_one_says_why() {
    for (text, reason) in [
        (&b"# Memo"[..], "does not start with"),
        (b"---\nname: a\ndescription: b\n", "not closed"),
        (b"---\nname: a\ndescription:\n---\n", "no description"),
        (b"---\n---\n", "no description"),
        (b"\0\x01", "not text"),
        (&vec![b'-'; 1_000_001], "larger than"),
    ] {
        let said = Manifest::read(text, Some("a")).unwrap_err();
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn an_odd_name_is_warned_of_and_makes_a_safe_folder() {
    let manifest =
        Manifest::read(b"---\nname: ../My Skill\ndescription: d\ndisable-model-invocation: true\n---", None).unwrap();
    assert_eq!((manifest.warnings.len(), manifest.for_model, manifest.for_user), (1, false, true));
    assert_eq!([&manifest.name, "..", "会议 记录"].map(Manifest::slug), ["my-skill", "skill", "会议-记录"]);
}
