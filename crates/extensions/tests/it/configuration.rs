use std::{fs, path::Path};

use extensions::mcp::{Definition, Settings, parse};
use serde_json::{Value, json};

fn only(text: &str) -> Definition {
    let mut parsed = parse(text, "it").unwrap();
    assert_eq!((parsed.servers.len(), parsed.rejected), (1, Vec::new()), "{text}");
    parsed.servers.remove(0).1
}

#[track_caller]
fn check(text: &str, expected: Value) {
    assert_eq!(json!(only(text)), expected);
    assert_eq!(json!(only(&json!({"mcpServers": {"a": expected}}).to_string())), expected, "as it is saved");
}

#[test]
fn every_clients_dialect_means_the_same() {
    let local = json!({"type": "stdio", "command": "uvx", "args": ["notes", "a b"], "env": {"N": "1"}});
    for text in [
        r#"{"theme": 1, "mcpServers": {"a": {"command": "uvx", "args": ["notes", "a b"], "env": {"N": 1}}}}"#,
        "\u{feff}{\r\n// Ours.\r\n\"mcp\": {\"servers\": {\"a\": {\"command\": \"uvx notes 'a b'\", \"env\": {\"N\": \"1\",},},}}}",
        "```json\n\"a\": {\"transportType\": \"STDIO\", \"command\": \"uvx\", \"args\": [\"notes\", \"a b\"], \"env\": {\"N\": 1}},\n```",
        r#"{"mcp": {"a": {"type": "local", "command": ["uvx", "notes", "a b"], "environment": {"N": "1"}}}}"#,
        r#"{"mcp": {"command": "uvx", "args": ["notes", "a b"], "env": {"N": "1"}}}"#,
    ] {
        check(text, local.clone());
    }
    let url = "https://a.invalid/mcp";
    check(
        &json!({"a": {"serverUrl": url, "timeout": 3600}}).to_string(),
        json!({"type": "auto", "url": url, "timeoutMs": 3_600_000}),
    );
    check(
        &json!({"a": {"httpUrl": url, "timeout": 5000}}).to_string(),
        json!({"type": "http", "url": url, "timeoutMs": 5000}),
    );
    check(
        r#""a": {"url": "wss://a.invalid", "enabled": false}"#,
        json!({"type": "ws", "url": "wss://a.invalid", "disabled": true}),
    );
    check(r#""a": {"command": "/My Tools/notes"}"#, json!({"type": "stdio", "command": "/My Tools/notes"}));
    check(
        r#""a": {"command": {"path": "a b", "args": []}, "disabledTools": ["c"]}"#,
        json!({"type": "stdio", "command": "a", "args": ["b"], "excludeTools": ["c"]}),
    );
}

#[test]
fn a_bad_entry_is_named_with_its_cause_and_approvals_are_never_imported() {
    let servers = json!({"good": {"command": "a", "trust": true}, "x": {}, "y": {"command": "a", "args": 3}, "z": {"url": "ftp://a"}, "w": 3});
    let parsed = parse(&json!({"servers": servers}).to_string(), "it").unwrap();
    assert_eq!(parsed.servers[0].2, ["trust"]);
    let causes = ["neither", "list", "https", "neither"];
    assert_eq!(
        Vec::from_iter(parsed.rejected.iter().zip(causes).map(|(it, cause)| (&*it.subject, it.detail.contains(cause)))),
        ["x", "y", "z", "w"].map(|name| (name, true))
    );
    for text in ["{", "[1]", "hello there", r#"{"command": "a"}"#, &"[".repeat(100_000)] {
        assert!(parse(text, "it").is_err(), "{text:.20}");
    }
}

#[test]
fn placeholders_are_filled_at_launch_and_the_missing_are_named() {
    let data = tempfile::tempdir().unwrap();
    let settings = Settings::new(data.path());
    fs::create_dir(data.path().join("mcp")).unwrap();
    fs::write(data.path().join("mcp/.env"), "\u{feff}# Keys\r\nodd line\r\nexport A = one two # note\r\nB=old\r\n")
        .unwrap();
    settings.set_secret("B", "pa$$'#word").unwrap();
    let args = ["${A}", "${env:B}", "$C", "x$C", "${D:-d}", "${input:e-1}", "${workspaceFolder}/f"];
    let definition = only(&json!({"a": {"command": "a", "args": args}}).to_string());
    let resolved =
        settings.variables([("C".into(), "c".into())].into_iter()).resolve(&definition, Path::new("/w"), true);
    assert_eq!(resolved.definition.args, ["one two", "pa$$'#word", "c", "x$C", "d", "${input:e-1}", "/w/f"]);
    assert_eq!(resolved.missing, ["e-1"]);
}

#[test]
fn secrets_are_masked_wherever_they_are_written() {
    let local = json!({"command": "a", "args": ["--api-key", "SECRET1", "--token=SECRET2", "postgres://me:SECRET3@db/x", "--header", "Authorization: Bearer SECRET4"], "env": {"MY_PASSWORD": "${P:-SECRET5}", "GITHUB_PAT": "SECRET8", "H": r#"{"Authorization":"Basic SECRET9"}"#, "REGION": "north", "KEY": "${KEY}"}});
    let remote = json!({"url": "https://a.invalid/s/SECRET-0123456789-0123456789/mcp?apikey=SECRET6&v=north", "headers": {"X-A": "SECRET7", "B": "Bearer ${KEY}"}});
    for entry in [local, remote] {
        let shown = only(&json!({"a": entry}).to_string()).masked().json();
        assert_eq!(["SECRET", "north", "${KEY}"].map(|word| shown.contains(word)), [false, true, true], "{shown}");
    }
}

#[test]
fn saving_and_deleting_leave_a_hand_written_file_as_it_was_otherwise() {
    let data = tempfile::tempdir().unwrap();
    let (settings, file) = (Settings::new(data.path()), data.path().join("mcp/mcp_settings.json"));
    settings.save("A/b", &only(r#""a": {"command": "first"}"#)).unwrap();
    settings.save("a b", &only(r#""a": {"command": "second"}"#)).unwrap();
    fs::write(&file, "{\n  // Mine.\n  \"mcpServers\": {\n    \"x\": {\"command\": \"old\"},\n    \"y\": {\"command\": \"y\"}\n  }\n}\n").unwrap();
    fs::write(data.path().join("mcp/mcp_settings.d/broken.json"), "{").unwrap();
    settings.save("x", &only(r#""a": {"command": "new"}"#)).unwrap();
    settings.delete("A/b").unwrap();

    assert_eq!(
        fs::read_to_string(file).unwrap(),
        "{\n  // Mine.\n  \"mcpServers\": {\n    \"y\": {\"command\": \"y\"}\n  }\n}\n"
    );
    let (entries, rejected) = settings.read(&[]);
    assert_eq!(Vec::from_iter(entries.iter().map(|it| &it.definition.command)), ["y", "second", "new"]);
    assert_eq!(rejected.len(), 1);
    assert!(fs::read_to_string(data.path().join("mcp/replaced/x.json")).unwrap().contains("old"));
}
