//! The changed lines that a card shows.

use std::time::Duration;

use protocol::{Diff, DiffLine, text::shorten};
use similar::{ChangeTag, TextDiff};

const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 2_000;

pub fn diff(old: &str, new: &str) -> Diff {
    let mut diff = Diff::default();
    let compared = TextDiff::configure().timeout(Duration::from_millis(500)).diff_lines(old, new);
    for group in compared.grouped_ops(2) {
        if (1..MOST_LINES).contains(&diff.lines.len()) {
            diff.lines.push(DiffLine::Gap);
        }
        for change in group.iter().flat_map(|hunk| compared.iter_changes(hunk)) {
            let line: fn(String) -> DiffLine = match change.tag() {
                ChangeTag::Equal => DiffLine::Same,
                ChangeTag::Insert => DiffLine::Added,
                ChangeTag::Delete => DiffLine::Removed,
            };
            diff.added += u32::from(change.tag() == ChangeTag::Insert);
            diff.removed += u32::from(change.tag() == ChangeTag::Delete);
            if diff.lines.len() < MOST_LINES {
                diff.lines.push(line(shorten(change.value().trim_end_matches(['\r', '\n']), LONGEST_LINE)));
            } else {
                diff.omitted += u32::from(change.tag() != ChangeTag::Equal);
            }
        }
    }
    diff
}
