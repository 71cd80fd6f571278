//! Brace expansion: `a{b,c}` and `{1..3}`.

use std::ops::Range;

use super::value::UNKNOWN;

/// Past this much text, or this many members of a sequence, a group counts as unknown.
const TEXT_LIMIT: usize = 16 * 1024;
const SEQUENCE_LIMIT: u64 = 32;

/// Quotations must already be lifted out of the word.
pub fn expand(word: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut pending = vec![word.to_owned()];
    let mut made = 0;
    while let Some(word) = pending.pop() {
        let Some((group, members)) = first_group(&word) else {
            words.push(word);
            continue;
        };
        let (before, after) = (&word[..group.start], &word[group.end..]);
        made += members.len() * (word.len() - group.len()) + group.len();
        if made > TEXT_LIMIT {
            words.push([before, UNKNOWN, after].concat());
        } else {
            pending.extend(members.iter().rev().map(|member| [before, member, after].concat()));
        }
    }
    words
}

/// The leftmost group that expands, and its members.
fn first_group(word: &str) -> Option<(Range<usize>, Vec<String>)> {
    // Each group is the positions of its opening brace, its commas and its closing brace.
    let mut open: Vec<Vec<usize>> = Vec::new();
    let mut closed = Vec::new();
    for (position, byte) in word.bytes().enumerate() {
        match (byte, open.last_mut()) {
            (b'{', _) => open.push(vec![position]),
            (b',', Some(group)) => group.push(position),
            (b'}', Some(group)) => {
                group.push(position);
                closed.extend(open.pop());
            }
            _ => {}
        }
    }
    closed.sort();
    closed.iter().find_map(|group| {
        let members: Vec<_> = group.windows(2).map(|pair| &word[pair[0] + 1..pair[1]]).collect();
        let members = match members[..] {
            [only] => sequence(only)?,
            _ => members.into_iter().map(str::to_owned).collect(),
        };
        Some((group[0]..group.last()? + 1, members))
    })
}

fn sequence(text: &str) -> Option<Vec<String>> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-'));
    let (first, last) = is_plain.then(|| text.split_once(".."))??;
    Some(match (first.parse::<i64>(), last.parse::<i64>()) {
        (Ok(start), Ok(end)) if start <= end && start.abs_diff(end) < SEQUENCE_LIMIT => {
            let width = if first.starts_with('0') && first.len() > 1 { first.len() } else { 0 };
            (start..=end).map(|number| format!("{number:0width$}")).collect()
        }
        _ => vec![UNKNOWN.to_owned()],
    })
}
