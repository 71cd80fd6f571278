//! The patterns in which the tables describe a program's arguments.
//!
//! A pattern is a list of terms, all of which must hold. A term is a list of choices, joined by `|`, in which `*`
//! matches any text.
//!
//! | Term | Holds if |
//! |---|---|
//! | `push` | the next operand is this |
//! | `..` | always; it lets the next term skip operands |
//! | `$` | no operand is left |
//! | `-f` | the option is given anywhere, also as part of `-rf` |
//! | `-X=POST` | the option is given with this value, in any case |
//! | `!-n` | the option is not given |

use super::arguments::Arguments;

pub fn holds(pattern: &str, arguments: &Arguments) -> bool {
    let mut operands = arguments.operands.iter();
    let mut skips = false;
    pattern.split_ascii_whitespace().all(|term| match term {
        ".." => {
            skips = true;
            true
        }
        "$" => operands.next().is_none(),
        _ if term.starts_with("!-") => !has_option(&term[1..], arguments),
        _ if term.starts_with('-') => has_option(term, arguments),
        _ => {
            let reach = if std::mem::take(&mut skips) { usize::MAX } else { 1 };
            operands.by_ref().take(reach).any(|operand| term.split('|').any(|choice| matches(choice, &operand.text)))
        }
    })
}

/// Whether any in a list of wildcards, separated by white space, matches.
pub fn any_matches(wildcards: &str, text: &str) -> bool {
    wildcards.split_ascii_whitespace().any(|wildcard| matches(wildcard, text))
}

/// In `-X=POST|PUT` the choices after `=` are values.
fn has_option(term: &str, arguments: &Arguments) -> bool {
    let (names, values) = term.split_once('=').map_or((term, None), |(names, values)| (names, Some(values)));
    let named = arguments.options.iter().filter(|option| names.split('|').any(|name| matches(name, &option.name)));
    named.into_iter().any(|option| match (values, &option.value) {
        (None, _) => true,
        (Some(values), Some(value)) => {
            let value = value.text.to_lowercase();
            values.split('|').any(|choice| matches(&choice.to_lowercase(), &value))
        }
        (Some(_), None) => false,
    })
}

fn matches(wildcard: &str, text: &str) -> bool {
    let Some((start, rest)) = wildcard.split_once('*') else { return wildcard == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    between.and_then(|text| middle.split('*').try_fold(text, |text, part| Some(text.split_once(part)?.1))).is_some()
}
