//! Seeded, so that a failure repeats.

use fastrand::Rng;

use super::{cases, class, try_analyse};

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    " ", " ", "\n", ";", ";;", "&", "&&", "|", "||", "(", ")", "((", "))", "{ ", " }", "{", "}", ",", "..", "[[ ",
    " ]]", "[", "]", "'", "\"", "`", "\\", "$", "$(", "${", "$((", "$'", "<", ">", "<<", "<<END\n", "\nEND\n", "<<<",
    "<(", ">&", "#", "=", "=(", "*", "~", "/", "-", "--", "%", "!", "if ", "then ", "fi", "for ", " in ", "do ",
    "done", "case ", "esac", "function ", "time ", "sh -c ", "eval ", "xargs ", "cd ", "a", "2", "é", "\u{1}", "\0",
    "\r", "💥",
];

const ROUNDS: usize = 3000;

/// A command from the table, a damaged one, or a jumble of fragments.
fn generate(random: &mut Rng, cases: &[(&str, String)]) -> String {
    let mut command = if random.u8(..5) == 0 { String::new() } else { random.choice(cases).unwrap().1.clone() };
    for _ in 0..random.usize(..if command.is_empty() { 20 } else { 4 }) {
        let start = command.floor_char_boundary(random.usize(..=command.len()));
        let end = command.floor_char_boundary(start + random.usize(..3));
        command.replace_range(start..end, random.choice(FRAGMENTS).unwrap());
    }
    command
}

#[test]
fn nothing_makes_it_panic() {
    let (mut random, cases) = (Rng::with_seed(1), cases());
    for _ in 0..ROUNDS {
        let command = generate(&mut random, &cases) + &generate(&mut random, &cases);
        let paths = try_analyse(&command).unwrap_or_default().paths;
        assert!(paths.iter().all(|named| named.path.is_absolute()), "{command:?}");
    }
}

#[test]
fn appending_never_lowers_the_class() {
    let (mut random, cases) = (Rng::with_seed(2), cases());
    for _ in 0..ROUNDS {
        let first = generate(&mut random, &cases);
        let analysis = try_analyse(&first).unwrap();
        // What follows an unfinished command may complete it, and so become part of it.
        let is_unfinished = analysis.reasons().iter().any(|reason| reason.kind == protocol::ReasonKind::Unreadable);
        if is_unfinished || first.ends_with('\\') {
            continue;
        }
        let separator = random.choice(["\n", "; ", " && ", " || ", " | "]).unwrap();
        let both = [first, separator.into(), generate(&mut random, &cases)].concat();
        assert!(class(&both) >= analysis.class(), "{both:?}");
    }
}
