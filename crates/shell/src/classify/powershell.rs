//! What can be told of a PowerShell command without parsing it.
//!
//! It runs with no sandbox, so it asks unless a rule allows it. Only one program with literal words is exact, which an
//! allowing rule needs. All else is cut into rough parts, for the card, for rejecting rules, and to block the worst.

use std::path::{Path, PathBuf};

use protocol::{Class, Reason, ReasonKind, ReasonKind::*};

use super::{Analysis, NamedPath, Part, Setting, distinct, lists, paths::is_address, resolve::resolve, walk::Walker};

/// No more are looked at. The command counts as unread in any case.
const MOST_PARTS: usize = 200;
const MOST_WORDS: usize = 200;
/// PowerShell takes the curly ones for quotation marks too.
const CURLY: &str = "‘’‚‛“”„";

const REMOVERS: &str = "remove-item rm ri del erase rd rmdir";
const READERS: &str =
    "get-content gc cat type get-childitem gci dir ls get-item gi test-path select-string sls get-filehash
                       import-csv resolve-path write-output echo write-host";
/// For these, `/s` is an option. For all others it is a folder at the top of the drive.
const WITH_SWITCHES: &str =
    "robocopy xcopy findstr tree ipconfig tasklist taskkill attrib icacls reg schtasks msiexec cmd";
/// Lower case, with their aliases.
const KNOWN: &[(&str, ReasonKind)] = &[
    (REMOVERS, Deletes),
    ("clear-content clc clear-recyclebin", Deletes),
    ("format format-volume clear-disk initialize-disk remove-partition diskpart", ErasesDisk),
    ("invoke-webrequest iwr invoke-restmethod irm start-bitstransfer bitsadmin certutil", UsesNetwork),
    ("send-mailmessage", Sends),
    ("winget choco scoop msiexec install-module install-package install-script add-appxpackage", Installs),
    ("uninstall-module uninstall-package remove-appxpackage", Uninstalls),
    ("set-acl icacls takeown attrib", ChangesAccess),
    ("stop-process spps taskkill", EndsPrograms),
    ("schtasks register-scheduledtask start-job", Schedules),
    ("runas", RaisesPrivilege),
    ("cmdkey get-credential", UsesSecrets),
    ("get-clipboard set-clipboard", ControlsDesktop),
    (
        "reg sc setx netsh bcdedit set-itemproperty remove-itemproperty set-executionpolicy set-service stop-service
         set-mppreference stop-computer restart-computer",
        ChangesSystem,
    ),
    ("invoke-expression iex invoke-command icm invoke-item ii start-process saps start cmd wsl", UnknownCommand),
];

pub fn analyse(command: &str, setting: &Setting) -> Analysis {
    let literal = literal_words(command.trim());
    let exact = literal.is_some();
    let mut analysis = Analysis::default();
    for words in literal.map_or_else(|| rough_parts(command), |words| vec![words]) {
        // A rule is for a path with either slash.
        let words = Vec::from_iter(words.iter().map(|word| word.replace('\\', "/")));
        let reasons = judge(&words, setting, &mut analysis);
        analysis.parts.push(part(words, exact, reasons));
    }
    if !exact {
        analysis.parts.push(part(Vec::new(), false, vec![Reason::new(Unreadable, "")]));
    }
    Analysis { parts: distinct(analysis.parts), ..analysis }
}

fn part(words: Vec<String>, exact: bool, reasons: Vec<Reason>) -> Part {
    let class = reasons.iter().map(Reason::class).max().unwrap_or(Class::Safe);
    // What hands its words to another shell means more than they say.
    let exact = exact && reasons.iter().all(|reason| reason.kind != UnknownCommand);
    Part { words, exact, class, reasons: distinct(reasons) }
}

/// Nothing, unless it is one program's name and words that mean just what they say.
fn literal_words(command: &str) -> Option<Vec<String>> {
    let is_bare = |c: char| c.is_alphanumeric() || r"-_./\:=*~".contains(c);
    // A `.cmd` file reads its arguments again, by other rules.
    let is_quotable = |c: char| !c.is_control() && !CURLY.contains(c) && !"'\"$`%^&|<>!".contains(c);
    let (mut words, mut rest) = (Vec::new(), command);
    while let Some(first) = rest.chars().next() {
        let (word, after) = match first {
            '\'' | '"' if !words.is_empty() => {
                rest[1..].split_once(first).filter(|(word, _)| word.chars().all(is_quotable))?
            }
            _ => rest.split_at(rest.find(|c| !is_bare(c)).unwrap_or(rest.len())),
        };
        if !(after.is_empty() || after.starts_with(' ')) || words.len() == MOST_WORDS {
            return None;
        }
        words.push(word.to_owned());
        rest = after.trim_start_matches(' ');
    }
    Some(words).filter(|words| words.first().is_some_and(|name| name != "."))
}

/// Cuts at all that may start another command, and keeps what is quoted together.
fn rough_parts(command: &str) -> Vec<Vec<String>> {
    let (mut parts, mut words, mut word, mut open) = (Vec::new(), Vec::new(), String::new(), None);
    for c in command.chars().map(Some).chain([None]) {
        match c {
            Some(c) if open == Some(c) => open = None,
            Some(c) if open.is_some() => word.push(c),
            Some('\'' | '"') => open = c,
            Some(c) if !c.is_whitespace() && !";|&(){},<>".contains(c) => word.push(c),
            _ => {
                words.extend(
                    Some(std::mem::take(&mut word)).filter(|word| !word.is_empty() && words.len() < MOST_WORDS),
                );
                if c.is_none_or(|c| "\r\n;|&(){}".contains(c)) && !words.is_empty() {
                    parts.push(std::mem::take(&mut words));
                }
            }
        }
    }
    parts.truncate(MOST_PARTS);
    parts
}

fn judge(words: &[String], setting: &Setting, analysis: &mut Analysis) -> Vec<Reason> {
    let file = words[0].rsplit('/').next().unwrap_or_default().to_lowercase();
    let name = [".exe", ".com", ".cmd"].iter().find_map(|ending| file.strip_suffix(ending)).unwrap_or(&file);
    let mut reasons = match KNOWN.iter().find(|(names, _)| lists(names, name)) {
        Some((_, kind)) => vec![Reason::new(*kind, &words[0])],
        None => as_in_bash(name, &words[1..], setting),
    };
    analysis.network |= reasons.iter().any(|reason| matches!(reason.kind, UsesNetwork | Sends | Installs));

    let (removes, writes) = (lists(REMOVERS, name), !lists(READERS, name));
    let is_switch = |word: &&String| lists(WITH_SWITCHES, name) && word.rfind('/') == Some(0);
    let program = words[..1].iter().filter(|word| word.contains('/'));
    for path in
        program.chain(words[1..].iter().filter(|word| !is_switch(word))).filter_map(|word| locate(word, setting))
    {
        let (Ok(shown) | Err(shown)) = &path;
        let inside = path.as_ref().is_ok_and(|path| setting.folders.iter().any(|folder| path.starts_with(folder)));
        reasons.extend(wreckage(shown, setting).filter(|_| removes));
        reasons
            .extend((!inside).then(|| Reason::new(if writes { WritesOutside } else { ReadsOutside }, shown.display())));
        analysis.paths.extend(path.ok().map(|path| NamedPath { path, writes, removes, inside }));
    }
    reasons
}

/// Git, npm and their like do the same in either shell. Their paths are judged here, by this system's rules.
fn as_in_bash(name: &str, arguments: &[String], setting: &Setting) -> Vec<Reason> {
    let is_no_share = |word: &&str| !word.contains("//") || word.starts_with("http");
    let words = [name].into_iter().chain(arguments.iter().map(String::as_str).filter(is_no_share));
    let line: String = words.map(|word| format!("'{}' ", word.replace('\'', ""))).collect();
    let parts = Walker::new(setting).analyse(&line).into_iter().flat_map(|analysis| analysis.parts);
    parts.flat_map(|part| part.reasons).filter(|reason| reason.class() != Class::Outside).collect()
}

/// Where a word leads, if it may be a path. An error has one that nobody may look at: a provider such as `Env:`, or
/// another computer, where a look would sign the user in before they were asked.
fn locate(word: &str, setting: &Setting) -> Option<Result<PathBuf, PathBuf>> {
    // As in `-Path:a.txt` and `--out=a.txt`.
    let value = if word.starts_with('-') { word.split_once([':', '='])?.1 } else { word };
    if (is_address(value) && !value.starts_with("file")) || !value.contains(['.', '/', ':', '~', '$', '*']) {
        return None;
    }
    let (first, rest) = value.split_once('/').unwrap_or((value, ""));
    let path = match first.to_lowercase().as_str() {
        "~" | "$home" | "$env:userprofile" => resolve(setting.home?, Path::new(rest.trim_start_matches('/')), true),
        _ if first.starts_with('$') => return None,
        _ if value.starts_with("//") || (first.contains(':') && !Path::new(value).is_absolute()) => {
            return Some(Err(value.into()));
        }
        _ => resolve(setting.cwd, Path::new(value), true),
    };
    // Windows also finds a name in another case, or by its short form.
    let spelled =
        |above: &Path| Some(dunce::canonicalize(above).ok()?.iter().chain(path.strip_prefix(above).ok()?).collect());
    Some(Ok(path.ancestors().find_map(spelled).unwrap_or(path.clone())))
}

/// What would be lost with this path, if that is a drive, the system or the home folder.
fn wreckage(path: &Path, setting: &Setting) -> Option<Reason> {
    let plain = |path: &Path| {
        path.to_string_lossy().to_lowercase().replace('\\', "/").trim_end_matches(['/', '*', '.']).to_owned()
    };
    let (lost, home) = (plain(path), setting.home.map(plain).unwrap_or_default());
    let on_drive = lost.split_once(':').filter(|(drive, _)| drive.len() == 1).map(|(_, rest)| rest);
    let kind = match on_drive {
        _ if lost == home => WrecksHome,
        Some("" | "/windows" | "/windows/system32" | "/program files" | "/users") => WrecksSystem,
        _ if home.starts_with(&format!("{lost}/")) => WrecksSystem,
        _ => return None,
    };
    Some(Reason::new(kind, path.display()))
}
