//! Replacing a passage in a file, forgiving the ways in which models misquote and changing nothing else.

use std::{collections::HashMap, ops::Range};

use regex::{Regex, RegexBuilder};
use similar::{Algorithm, DiffTag, TextDiff, capture_diff_slices};

use crate::{
    Error, Result,
    error::invalid,
    text::{self, LOOK_ALIKES, Splice, plain_character},
};

/// What a match may overlook, each on top of those before. Line ends never matter.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Leniency {
    Exact,
    TrailingSpace,
    Indentation,
    Typography,
}

/// The file's bytes with `old` replaced by `new`, and how many times it was.
pub fn edit(bytes: &[u8], old: &str, new: &str, all: bool) -> Result<(Vec<u8>, usize)> {
    let Some(decoded) = text::decode(bytes) else { invalid!("It is not a text file, so it cannot be edited.") };
    let [old, new] = [old, new].map(|text| text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
    if old.is_empty() {
        invalid!("\"old\" is empty. Quote the text to replace, or use fs_write for a whole file.");
    }
    let matches = find(&decoded.text, &old, all)?;
    let splices: Vec<Splice> = matches.iter().flat_map(|at| splices(&decoded.text, at.clone(), &old, &new)).collect();
    if splices.is_empty() {
        invalid!("The edit would change nothing.");
    }
    if !splices.is_sorted_by(|first, next| first.range.end <= next.range.start) {
        invalid!("The matches of \"old\" run into each other. Quote it exactly, with its indentation.");
    }
    Ok((text::splice(bytes, &decoded, &splices)?, matches.len()))
}

fn find(text: &str, old: &str, all: bool) -> Result<Vec<Range<usize>>> {
    use Leniency::*;
    // Blank text would match everywhere once spaces are overlooked.
    let levels: &[_] = if old.trim().is_empty() { &[Exact] } else { &[Exact, TrailingSpace, Indentation, Typography] };
    for &leniency in levels {
        let pattern = pattern(old, leniency)?;
        let mut matches: Vec<_> = pattern.find_iter(text).map(|found| found.range()).collect();
        if matches.len() == 1 && !all {
            matches.extend(overlapping(&pattern, text, matches[0].clone()));
        }
        match matches.len() {
            0 => continue,
            2.. if !all => {
                let line = |at: &Range<usize>| (text[..at.start].matches('\n').count() + 1).to_string();
                let lines = matches.iter().take(20).map(line).collect::<Vec<_>>().join(", ");
                invalid!("\"old\" occurs {} times, on lines {lines}. Quote more around it, or set all.", matches.len());
            }
            _ => return Ok(matches),
        }
    }
    invalid!("\"old\" is not in the file. {}", nearest(text, old));
}

/// Another match that starts inside `first`, as among repeated rows. One with the same end is the same place.
fn overlapping(pattern: &Regex, text: &str, first: Range<usize>) -> Option<Range<usize>> {
    let next = |at: &Range<usize>| {
        let step = text[at.start..].chars().next()?.len_utf8();
        pattern.find_at(text, at.start + step).map(|found| found.range())
    };
    std::iter::successors(next(&first), next).find(|other| other.end != first.end)
}

fn pattern(old: &str, leniency: Leniency) -> Result<Regex> {
    let last = old.matches('\n').count();
    let lines = old.split('\n').enumerate().map(|(number, line)| {
        let indented = line.starts_with([' ', '\t']);
        // A quotation may begin or end in the middle of a line, where its spaces are part of the text.
        let loose_start = leniency >= Leniency::Indentation && (number > 0 || indented) && !line.trim().is_empty();
        let loose_end = leniency >= Leniency::TrailingSpace && (number < last || line.ends_with([' ', '\t']));
        let line = if loose_start { line.trim_start_matches([' ', '\t']) } else { line };
        let line = if loose_end { line.trim_end_matches([' ', '\t']) } else { line };
        let middle: String = line.chars().map(|c| character(c, leniency)).collect();
        format!("{}{middle}{}", if loose_start { "^[ \t]*" } else { "" }, if loose_end { "[ \t]*$" } else { "" })
    });
    let source = lines.collect::<Vec<_>>().join("\r?\n");
    let built = RegexBuilder::new(&source).multi_line(true).crlf(true).size_limit(64 << 20).build();
    built.map_err(|_| Error::Invalid("\"old\" is too long. Quote only the part that changes.".into()))
}

fn character(c: char, leniency: Leniency) -> String {
    match LOOK_ALIKES.iter().find(|(plain, _)| leniency == Leniency::Typography && *plain == plain_character(c)) {
        Some((plain, fancy)) => format!("[\\x{:02x}{fancy}]", *plain as u32),
        None => regex::escape(c.encode_utf8(&mut [0; 4])),
    }
}

/// The smallest changes that turn the match at `at` into `new`. The match has as many lines as `old`.
fn splices(text: &str, at: Range<usize>, old: &str, new: &str) -> Vec<Splice> {
    let line_end = line_end_near(text, at.start);
    let old_lines: Vec<&str> = old.split_inclusive('\n').collect();
    let new_lines: Vec<&str> = new.split_inclusive('\n').collect();
    let mut found: Vec<&str> = text[at.clone()].split_inclusive('\n').collect();
    found.resize(found.len().max(old_lines.len()), "");
    let indents: HashMap<&str, &str> = (old_lines.iter().zip(&found))
        .filter(|(old, _)| !old.trim().is_empty())
        .map(|(old, found)| (indent(old), indent(found)))
        .collect();
    // A quotation that leaves out the indentation of its other lines means its first line whole too.
    let margin = indents.get("").filter(|margin| !margin.is_empty() && text[..at.start].ends_with(**margin));
    if let Some(margin) = margin.filter(|_| indent(found[0]).is_empty() && !old_lines[0].trim().is_empty()) {
        return splices(text, at.start - margin.len()..at.end, old, new);
    }
    // Lines that were quoted alike may be indented differently, so each follows the one that it replaces.
    let in_the_files_style = |lines: &[&str], mut replaced: Range<usize>| {
        let styled = lines.iter().map(|line| {
            let own = indent(line);
            let alike = replaced.next().filter(|&at| indent(old_lines[at]) == own && !old_lines[at].trim().is_empty());
            let files = alike.map(|at| indent(found[at])).or(indents.get(own).copied());
            format!("{}{}", files.filter(|_| !line.trim().is_empty()).unwrap_or(own), &line[own.len()..])
        });
        styled.collect::<String>()
    };

    let offset = |line: usize| at.start + found[..line].iter().map(|line| line.len()).sum::<usize>();
    let mut splices = Vec::new();
    for hunk in capture_diff_slices(Algorithm::Myers, &old_lines, &new_lines) {
        let (tag, old_range, new_range) = hunk.as_tag_tuple();
        if tag == DiffTag::Equal {
            continue;
        }
        let start = offset(old_range.start);
        let actual = &text[start..offset(old_range.end)];
        let quoted = in_the_files_style(&old_lines[old_range.clone()], old_range.clone());
        let wanted = in_the_files_style(&new_lines[new_range], old_range);
        splices.extend(narrow(start, actual, &quoted, &wanted, line_end));
    }
    splices
}

/// Leaves alone the characters that the model kept, even those that it quoted as a look-alike.
fn narrow(start: usize, actual: &str, quoted: &str, wanted: &str, line_end: &str) -> Vec<Splice> {
    // Where each character of the file's text starts, with CRLF as one.
    let mut edges: Vec<usize> = actual.char_indices().map(|(at, _)| at).collect();
    edges.retain(|&at| !(actual[at..].starts_with('\n') && actual[..at].ends_with('\r')));
    edges.push(actual.len());
    let as_found: Vec<char> = actual.replace("\r\n", "\n").chars().collect();
    let (quoted, wanted): (Vec<char>, Vec<char>) = (quoted.chars().collect(), wanted.chars().collect());
    let lines_up = quoted.iter().map(|&c| plain_character(c)).eq(as_found.iter().map(|&c| plain_character(c)));
    let before = if lines_up { &quoted } else { &as_found };

    let deadline = std::time::Instant::now() + std::time::Duration::from_millis(200);
    let hunks = similar::capture_diff_slices_deadline(Algorithm::Myers, before, &wanted, Some(deadline));
    let changed = hunks.iter().map(|hunk| hunk.as_tag_tuple()).filter(|(tag, ..)| *tag != DiffTag::Equal);
    let splice = |(_, old, new): (_, Range<usize>, Range<usize>)| Splice {
        range: start + edges[old.start]..start + edges[old.end],
        text: String::from_iter(&wanted[new]).replace('\n', line_end),
    };
    changed.map(splice).collect()
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn line_end_near(text: &str, at: usize) -> &'static str {
    let newline = text[at..].find('\n').map(|found| at + found).or_else(|| text.rfind('\n'));
    if newline.is_some_and(|newline| text[..newline].ends_with('\r')) { "\r\n" } else { "\n" }
}

/// Points at the likeliest place, but never edits it: rows that look alike may hold different amounts.
fn nearest(text: &str, old: &str) -> String {
    let wanted = old.lines().map(str::trim).max_by_key(|line| line.len()).unwrap_or_default();
    let wanted = protocol::text::shorten(wanted, 200);
    let likeness =
        |line: &str| TextDiff::from_chars(protocol::text::shorten(line.trim(), 200).as_str(), &wanted).ratio();
    let candidates =
        text.lines().enumerate().filter(|(_, line)| wanted.split_whitespace().any(|word| line.contains(word)));
    let best = candidates.take(2_000).map(|(number, line)| (likeness(line), number)).max_by(|a, b| a.0.total_cmp(&b.0));
    let Some((_, number)) = best.filter(|(likeness, _)| *likeness > 0.5) else { return "Read it again.".into() };
    let around = text.lines().skip(number.saturating_sub(2)).take(5).map(|line| protocol::text::shorten(line, 300));
    format!("The nearest text is around line {}:\n{}", number + 1, around.collect::<Vec<_>>().join("\n"))
}
