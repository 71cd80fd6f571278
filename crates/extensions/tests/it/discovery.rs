use extensions::skills::{Discovery, discover};
use serde_json::{Value, json};

use crate::{bundle, manifest};

fn found(market: Value, folders: &[&str]) -> Discovery {
    let mut all = bundle(&[("repo/.claude-plugin/marketplace.json", &market.to_string())]);
    for folder in folders {
        all.put(&format!("repo/{folder}/SKILL.md"), manifest(folder.rsplit('/').next().unwrap()).as_bytes());
    }
    discover(&all, None)
}

#[track_caller]
fn check(market: Value, folders: &[&str], expected: &[&str]) {
    let grouped = found(market, folders)
        .skills
        .into_iter()
        .map(|it| format!("{}:{}", it.plugin.unwrap_or_default(), it.manifest.name));
    assert_eq!(Vec::from_iter(grouped), expected);
}

#[test]
fn a_marketplace_groups_its_skills_in_either_form() {
    let plugins = json!([
        {"name": "listed", "source": "./", "skills": ["./skills/b"]},
        {"name": "one", "source": "./", "skills": "./c"},
        {"name": "own", "source": "office"},
    ]);
    let market = json!({"metadata": {"pluginRoot": "./plugins"}, "plugins": plugins});
    check(market, &["skills/a", "skills/b", "c", "plugins/office/skills/d"], &["listed:b", "one:c", "own:d", ":a"]);
    check(json!({"plugins": [{"name": "all", "source": "./"}]}), &["skills/a", "b"], &["all:a", ":b"]);
    check(json!({"name": "flat", "skills": [{"name": "b"}]}), &["x/a", "x/b"], &["flat:b", ":a"]);
    check(json!([1]), &["a"], &[":a"]);
}

#[test]
fn plugins_kept_elsewhere_become_sources_unless_they_would_run_or_read_something_here() {
    let sources = [
        json!({"source": "github", "repo": "a/b"}),
        json!({"source": "git-subdir", "url": "https://x.invalid/b.git", "path": "p", "ref": "v1"}),
        json!({"source": "command", "command": "make"}),
        json!({"source": "url", "url": "file:///home"}),
    ];
    let plugins = sources.map(|source| json!({"name": "p", "source": source}));
    let leads =
        found(json!({"plugins": plugins}), &[]).elsewhere.into_iter().map(|lead| lead.source.unwrap_or_default());
    assert_eq!(Vec::from_iter(leads), ["https://github.com/a/b", "https://x.invalid/b.git#v1:p", "", ""]);
}

#[test]
fn a_broken_skill_or_a_twin_is_named_and_spoils_no_other() {
    let good = manifest("a");
    let Discovery { skills, broken, .. } = discover(
        &bundle(&[("a/SKILL.md", &good), ("a/x", ""), ("a2/SKILL.md", "?"), (".claude/skills/a/SKILL.md", &good)]),
        None,
    );
    assert_eq!(Vec::from_iter(skills[0].bundle.names()), ["SKILL.md", "x"]);
    assert_eq!(Vec::from_iter(broken.iter().map(|(path, _)| path)), ["a2", ".claude/skills/a"]);
}
