use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::*;

#[track_caller]
fn check(before: &str, old: &str, new: &str, after: &str) {
    assert_eq!(String::from_utf8(edit(before.as_bytes(), old, new, false).unwrap().0).unwrap(), after);
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding.name() {
        "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}

/// Each encoding with a first line by which it can be told, and letters that it has.
const SAMPLES: [(&Encoding, &str, &str); 7] = [
    (UTF_8, "", "é日🙂"),
    (UTF_8, "\u{feff}", "é日🙂"),
    (UTF_16LE, "\u{feff}", "é日🙂"),
    (UTF_16BE, "\u{feff}", "é日🙂"),
    (WINDOWS_1252, "Le café de la gare était fermé, déjà très tôt en été.\n", "éè"),
    (SHIFT_JIS, "これは日本語の文章です。請求書を表にまとめてください。\n", "表ソの"),
    (GBK, "这是一份中文文件，请把发票整理到表格里。\n", "发票的"),
];

#[test]
fn line_ends_stay_as_they_are() {
    check("a\r\nb\r\nc\r\n", "a\nb", "a\nx\ny", "a\r\nx\r\ny\r\nc\r\n");
    check("a\r\nb\r\nc", "\nb", "", "a\r\nc");
    check("a\nb\r\nc\nd\r\n", "a\nb\nc\nd", "A\nB\nC\nD", "A\nB\r\nC\nD\r\n");
    check("a\nb\n", "a\r\nb", "a\r\nx", "a\nx\n");
    check("a\r\nb", "b", "b\nc", "a\r\nb\r\nc");
}

#[test]
fn misquotes_are_forgiven_and_not_written_back() {
    check("“It’s 5\u{a0}kg” – Al\n", "\"It's 5 kg\" - Al", "\"It's 6 kg\" - Al", "“It’s 6\u{a0}kg” – Al\n");
    check("it’s it's", "it's", "its", "it’s its");
    check("a  \nb\n", "a\nb", "a\nc", "a  \nc\n");
    check("\ta\n\t\tb\n", "  a\n    b", "  a\n    c\n    d", "\ta\n\t\tc\n\t\td\n");
}

#[test]
fn a_quotation_without_its_indentation_leaves_the_files_own() {
    check("  a\n  b\n", "a\nb", "x\nb", "  x\n  b\n");
    check("  a\n  b\n", "a\nb", "x\na\nb\ny", "  x\n  a\n  b\n  y\n");
    check("- a\n  b\n", "a\nb", "x\ny", "- x\n  y\n");
    check("a\n  b\nc\n", "a\nb\nc", "a\nx\nc", "a\n  x\nc\n");
}

#[test]
fn what_is_unclear_or_impossible_is_refused() {
    let refuses = |bytes: &[u8], old, new, words| assert_refused(edit(bytes, old, new, false), words);
    refuses(b"a\nb\na\n", "a", "x", "2 times, on lines 1, 3");
    refuses(b"0\n0\n0\n", "0\n0", "0\n1", "2 times, on lines 1, 2");
    refuses(b"a\nRent,1200\n", "Rent,1200 EUR", "x", "around line 2");
    refuses(b"Rent,1200\n", "Rent,1300", "x", "not in the file");
    refuses(b"a", "", "x", "is empty");
    refuses(b"a", "a", "a", "change nothing");
    refuses(b"a\0b", "a", "x", "not a text file");
    refuses(&encode(SAMPLES[4].1, WINDOWS_1252), "gare", "駅", "has no '駅'");
    assert_refused(edit(b"a\n b a\n b ", "a\nb\u{a0}", "", true), "run into each other");
}

#[test]
fn all_replaces_and_counts_every_match() {
    assert_eq!(edit(b"$1 (a.) $1", "$1", "$2", true).unwrap(), (b"$2 (a.) $2".to_vec(), 2));
}

#[test]
fn bytes_that_would_not_survive_decoding_are_kept() {
    let check = |start: &[u8]| {
        assert_eq!(edit(&[start, b" old"].concat(), "old", "new", false).unwrap().0, [start, b" new"].concat());
    };
    check(b"\xef\xbb\xbfdamaged \xff\xe2\x82");
    // Shift-JIS has two codes for this sign, and an encoder writes the other.
    check(&[&encode(SAMPLES[5].1, SHIFT_JIS)[..], b"\x87\x90"].concat());
}

#[test]
fn an_edit_changes_only_the_meant_bytes_in_every_encoding() {
    for seed in 0..700 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (encoding, first_line, letters) = SAMPLES[seed as usize % SAMPLES.len()];
        let alphabet: Vec<char> = letters.chars().chain("ab  \t\n\n".chars()).collect();
        let line_end = if random.bool() { "\r\n" } else { "\n" };
        let mut some = || String::from_iter((0..random.usize(..10)).map(|_| random.choice(&alphabet).unwrap()));
        let (start, end, old, new) = (some(), some(), format!("{}#{}", some(), some()), some());
        let file =
            |middle: &str| encode(&format!("{first_line}\n{start}{middle}{end}").replace('\n', line_end), encoding);
        assert_eq!(edit(&file(&old), &old, &new, false).unwrap(), (file(&new), 1), "seed {seed}: {old:?} to {new:?}");
    }
}
