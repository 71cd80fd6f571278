//! Putting values into a command or a query, where each must stay one piece of data whatever it holds.

use protocol::t;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Bash,
    PowerShell,
    Sql,
}

impl Language {
    /// What commands are run by on this system.
    pub const SHELL: Language = if cfg!(windows) { Language::PowerShell } else { Language::Bash };
}

pub enum Piece<'a> {
    Text(&'a str),
    Expression(&'a str, Spot),
}

/// Where a value stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    /// By itself, so that a list can be several.
    Alone,
    InWord,
    InQuotes(char),
}

/// After any of these, bash has other rules for quotation marks.
const OTHER_RULES: [&str; 9] = ["<<", "`", "$(", "${", "$'", "$\"", "$[", "((", "[["];

pub fn pieces(text: &str, language: Language) -> Result<Vec<Piece<'_>>, String> {
    let is_tag = |after: &str| {
        ["if ", "for ", "set ", "raw"].iter().any(|tag| after.trim_start_matches(['-', ' ']).starts_with(tag))
    };
    if text.split("{%").skip(1).any(is_tag) {
        return Err(t!("workflow-no-tags"));
    }
    let (mut pieces, mut rest, mut open) = (Vec::new(), text, None);
    while let Some((before, after)) = rest.split_once("{{") {
        let (expression, after) = after.split_once("}}").ok_or_else(|| t!("workflow-unclosed"))?;
        let is_first = pieces.is_empty();
        open = match language {
            Language::Bash => open_in_bash(before, open, is_first)?,
            Language::PowerShell => open_in_powershell(before, open)?,
            Language::Sql => open_in_sql(before, open)?,
        };
        let is_alone = before.chars().last().map_or(is_first, char::is_whitespace)
            && after.chars().next().is_none_or(|next| next.is_whitespace() || ";&|)".contains(next));
        // There, a word ends with its first quoted part.
        if language == Language::PowerShell && open.is_none() && !is_alone {
            return Err(t!("workflow-unsafe-place", mark = before.rsplit(' ').next().unwrap_or_default()));
        }
        let bare = if is_alone || language == Language::Sql { Spot::Alone } else { Spot::InWord };
        pieces.extend([Piece::Text(before), Piece::Expression(expression, open.map_or(bare, Spot::InQuotes))]);
        rest = after;
    }
    pieces.push(Piece::Text(rest));
    Ok(pieces)
}

pub fn quoted(value: &Value, spot: Spot, language: Language) -> Result<String, String> {
    let text = match (value, spot, language) {
        (Value::Array(items), Spot::Alone, _) => {
            let items = items.iter().map(|item| quoted(item, Spot::InWord, language)).collect::<Result<Vec<_>, _>>()?;
            return Ok(items.join(if language == Language::Sql { ", " } else { " " }));
        }
        (Value::Array(_), ..) => return Err(t!("workflow-list-in-word")),
        (Value::String(text), ..) if text.contains('\0') => return Err(t!("workflow-nul")),
        (Value::String(text), ..) => text.clone(),
        // In brackets, since two minus signs start a comment.
        (Value::Number(_) | Value::Bool(_) | Value::Null, Spot::Alone | Spot::InWord, Language::Sql) => {
            return Ok(format!("({value})"));
        }
        _ => value.to_string(),
    };
    Ok(match (language, spot) {
        (Language::Sql, Spot::InQuotes(mark)) => text.replace(mark, &format!("{mark}{mark}")),
        (Language::Sql, _) => format!("'{}'", text.replace('\'', "''")),
        (Language::PowerShell, Spot::InQuotes('\'')) => doubled(&text),
        (Language::PowerShell, Spot::InQuotes(_)) => {
            text.chars().flat_map(|c| "`$\"“”„".contains(c).then_some('`').into_iter().chain([c])).collect()
        }
        (Language::PowerShell, _) => format!("'{}'", doubled(&text)),
        (Language::Bash, Spot::InQuotes('\'')) => text.replace('\'', r"'\''"),
        (Language::Bash, Spot::InQuotes(_)) => {
            text.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$").replace('`', r"\`")
        }
        (Language::Bash, _) => format!("'{}'", text.replace('\'', r"'\''")),
    })
}

/// The quotation mark that is open after `written`, which starts the command or follows a value.
fn open_in_bash(written: &str, mut open: Option<char>, is_first: bool) -> Result<Option<char>, String> {
    let refusal = |mark: &str| Err(t!("workflow-unsafe-place", mark = mark));
    let is_plain_variable =
        |rest: &str| rest.strip_prefix("${").is_some_and(|it| it.trim_start_matches(is_in_name).starts_with('}'));
    let (mut is_escaped, mut is_comment, mut previous) = (false, false, if is_first { ' ' } else { 'x' });
    for (at, c) in written.char_indices() {
        let rest = &written[at..];
        match (c, open) {
            _ if is_comment => is_comment = c != '\n',
            // Within a word, bash would join what is before and after it, such as `$` and `(`.
            ('\n', _) if is_escaped && !written[..at - 1].ends_with([' ', '\t']) => return refusal("\\"),
            _ if std::mem::take(&mut is_escaped) => {
                previous = if c == '\n' { ' ' } else { 'x' };
                continue;
            }
            (_, Some(mark)) if c == mark => open = None,
            (_, Some('\'')) => {}
            _ if is_plain_variable(rest) => {}
            _ if let Some(mark) = OTHER_RULES.iter().find(|mark| rest.starts_with(**mark)) => return refusal(mark),
            ('\\', _) => is_escaped = true,
            ('\'' | '"', None) => open = Some(c),
            ('#', None) => is_comment = " \t\n;&|()<>".contains(previous),
            _ => {}
        }
        previous = c;
    }
    match () {
        () if is_comment => refusal("#"),
        () if is_escaped => refusal("\\"),
        // The value would go on a variable's name.
        () if written.trim_end_matches(is_in_name).ends_with('$') && open != Some('\'') => refusal("$"),
        () => Ok(open),
    }
}

/// The same for PowerShell.
fn open_in_powershell(written: &str, mut open: Option<char>) -> Result<Option<char>, String> {
    let refusal = |mark: &str| Err(t!("workflow-unsafe-place", mark = mark));
    for (at, c) in written.char_indices() {
        let other = ["`", "$(", "${", "@'", "@\"", "#", "--%"].into_iter().find(|mark| written[at..].starts_with(mark));
        match (c, open, other) {
            ('‘' | '’' | '‚' | '‛' | '“' | '”' | '„', ..) => return refusal(&c.to_string()),
            (_, Some(mark), _) if c == mark => open = None,
            (_, Some('\''), _) | ('#' | '@' | '-', Some(_), _) => {}
            (.., Some(mark)) => return refusal(mark),
            ('\'' | '"', None, _) => open = Some(c),
            _ => {}
        }
    }
    let is_in_variable = written.trim_end_matches(|c: char| c.is_alphanumeric() || "_:?".contains(c)).ends_with('$');
    if is_in_variable && open != Some('\'') { refusal("$") } else { Ok(open) }
}

/// PowerShell takes the curly ones for quotation marks too.
fn doubled(text: &str) -> String {
    text.chars().flat_map(|c| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c)))).collect()
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn open_in_sql(written: &str, mut open: Option<char>) -> Result<Option<char>, String> {
    let mut rest = written;
    while let Some(c) = rest.chars().next() {
        let other =
            [("--", "\n"), ("/*", "*/"), ("[", "]"), ("`", "`")].into_iter().find(|(start, _)| rest.starts_with(start));
        rest = match (other, open) {
            (Some((start, end)), None) => {
                rest[start.len()..].split_once(end).ok_or_else(|| t!("workflow-unsafe-query", mark = start))?.1
            }
            _ => &rest[c.len_utf8()..],
        };
        open = if open == Some(c) { None } else { open.or(['\'', '"'].contains(&c).then_some(c)) };
    }
    Ok(open)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spliced(text: &str, value: &str) -> Result<String, String> {
        let piece = |piece| match piece {
            Piece::Text(text) => Ok(str::to_owned(text)),
            Piece::Expression(_, spot) => quoted(&value.into(), spot, Language::PowerShell),
        };
        pieces(text, Language::PowerShell)?.into_iter().map(piece).collect()
    }

    #[test]
    fn powershell_takes_any_value_for_one_argument() {
        let mut random = fastrand::Rng::with_seed(3);
        let marks =
            ["'", "\"", "’", "‚", "”", "„", " ", "\n", "$(echo no)", "`", "$HOME", "\\", ";", "#", "é", "@", "|"];
        let value = |_| (0..random.usize(..6)).map(|_| marks[random.usize(..marks.len())]).collect::<String>();
        let values: Vec<String> = (0..100).map(value).collect();
        let line = |value: &String| spliced("show {{ x }} \"a {{ x }}\" 'b {{ x }}'\n", value).unwrap();
        let script = "function show { $args | % { [Console]::Write(\"[$_]\") } }\n".to_owned()
            + &String::from_iter(values.iter().map(line));
        let mut pwsh = std::process::Command::new("pwsh");
        let Ok(done) = pwsh.args(["-NoProfile", "-Command", &script]).env("POWERSHELL_TELEMETRY_OPTOUT", "1").output()
        else {
            return eprintln!("SKIPPED: pwsh is not installed");
        };
        let expected: String = values.iter().map(|v| format!("[{v}][a {v}][b {v}]")).collect();
        assert_eq!(String::from_utf8(done.stdout).unwrap(), expected);
    }

    #[test]
    fn in_powershell_a_place_where_quoting_would_not_hold_is_refused() {
        for text in [
            "a `{{ x }}",
            "a \"$b{{ x }}\"",
            "a \"$(b {{ x }})\"",
            "@'\n{{ x }}\n'@",
            "a # {{ x }}",
            "a --% {{ x }}",
            "a ‘{{ x }}’",
            "a {{ x }}.txt",
        ] {
            assert!(spliced(text, "").is_err(), "{text}");
        }
    }
}
