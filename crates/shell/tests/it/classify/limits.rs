//! These run on the test harness's threads, whose stacks are 2 MB.

use protocol::Class;
use shell::classify::{DEPTH_LIMIT, LENGTH_LIMIT, Refusal};

use super::{class, try_analyse};

const NESTINGS: &[(&str, &str)] = &[
    ("echo $(", ")"),
    ("echo \"a $(", ")\""),
    ("cat <(", ")"),
    ("( ", " )"),
    ("{ ", "; }"),
    ("if true; then ", "; fi"),
    ("while true; do ", "; done"),
    ("for a in b c; do ", "; done"),
    ("f() { ", "; }"),
    ("echo ${a:-", "}"),
    ("echo ${a[", "]}"),
    ("echo $((", "))"),
    ("nice ", ""),
    ("eval ", ""),
];

fn nest((open, close): (&str, &str), depth: usize) -> String {
    [&open.repeat(depth), "ls", &close.repeat(depth)].concat()
}

#[test]
fn a_long_command_is_refused() {
    assert_eq!(class(&"a".repeat(LENGTH_LIMIT)), Class::Safe);
    assert_eq!(try_analyse(&"a".repeat(LENGTH_LIMIT + 1)), Err(Refusal::TooLong));
}

#[test]
fn nesting_is_followed_up_to_the_limit_and_refused_past_it() {
    for &nesting in NESTINGS {
        assert_eq!(
            try_analyse(&nest(nesting, DEPTH_LIMIT)).map(|analysis| analysis.class()),
            Ok(Class::Safe),
            "{nesting:?}"
        );
        assert_eq!(try_analyse(&nest(nesting, DEPTH_LIMIT + 1)), Err(Refusal::TooDeep), "{nesting:?}");
    }
    for open in ["(", "((", "$(", "$((", "${", "$[", "{ ", "if ", "a[", "\"$(", "case a in a) ", "for a do "] {
        assert_eq!(try_analyse(&open.repeat(15_000)), Err(Refusal::TooDeep), "{open}");
    }
}

#[test]
fn long_chains_are_not_deep() {
    for link in ["ls && ", "ls | ", "ls\n", "! ", "coproc "] {
        assert_eq!(class(&format!("{}rm -r ~", link.repeat(3000))), Class::Blocked, "{link}");
    }
    assert_eq!(class(&format!("[[ {}a ]]", "! a && ".repeat(10_000))), Class::Safe);
}

#[test]
fn what_would_stall_or_crash_the_parser_is_merely_risky() {
    let unclosed = ["(", "${a:-", "\"a $(", "case a in a) "].map(|open| open.repeat(60));
    let cases = nest(("case a in a) ", "; esac"), 60);
    for command in unclosed.iter().map(String::as_str).chain([&*cases, "cat <<''"]) {
        assert_eq!(class(command), Class::Risky, "{command}");
    }
    assert_eq!(class("echo ~99999999999999999999 {1..99999999999999999999} 99999999999>a"), Class::Safe);
}

#[test]
fn work_that_multiplies_is_cut_short() {
    let calls: String = (0..40).map(|level| format!("f{}() {{ f{level}; f{level}; }}\n", level + 1)).collect();
    assert_eq!(class(&calls), Class::Risky);
    assert_eq!(class(&format!("a=b; {}", "a=$a$a; ".repeat(100))), Class::Risky);
    assert_eq!(class(&format!("echo {}", "{a,b}".repeat(100))), Class::Safe);
}
