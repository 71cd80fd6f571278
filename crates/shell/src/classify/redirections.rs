//! Redirections, which count towards the class of their command.

use std::path::PathBuf;

use brush_parser::ast::{IoFileRedirectKind, IoFileRedirectTarget, IoRedirect};
use protocol::ReasonKind;

use super::{call::Call, programs::Role, value::Value, walk::Walker};

enum Redirected {
    Input(Value),
    Output(PathBuf),
}

impl Walker<'_> {
    pub fn redirected(
        &mut self,
        redirections: Vec<&IoRedirect>,
        input: &Value,
        walk: impl FnOnce(&mut Self, &Value) -> Value,
    ) -> Value {
        let mut call = Call::default();
        let (mut new_input, mut output_file) = (None, None);
        for redirection in redirections {
            match self.redirection(redirection, &mut call) {
                Some(Redirected::Input(value)) => new_input = Some(value),
                Some(Redirected::Output(path)) => output_file = Some(path),
                None => {}
            }
        }
        let first_part = self.parts.len();
        let output = walk(self, new_input.as_ref().unwrap_or(input));
        self.add_reasons(first_part, call.reasons);
        match output_file {
            Some(path) => {
                self.files.entry(path).or_default().append(&output);
                Value::default()
            }
            None => output,
        }
    }

    fn redirection(&mut self, redirection: &IoRedirect, call: &mut Call) -> Option<Redirected> {
        use IoFileRedirectKind::{DuplicateInput, Read};
        let (descriptor, word, role) = match redirection {
            IoRedirect::HereString(_, word) => return Some(Redirected::Input(self.expand_whole(&word.value))),
            IoRedirect::OutputAndError(word, _) => (None, word, Role::Write),
            IoRedirect::File(_, _, IoFileRedirectTarget::Duplicate(word))
                if word.value.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') =>
            {
                return None;
            }
            IoRedirect::File(
                number,
                kind,
                IoFileRedirectTarget::Filename(word) | IoFileRedirectTarget::Duplicate(word),
            ) => (*number, word, if matches!(kind, Read | DuplicateInput) { Role::Read } else { Role::Write }),
            // The scanner leaves none of these, unless the text is not valid.
            IoRedirect::File(..) | IoRedirect::HereDocument(..) => {
                call.because(ReasonKind::Unreadable, "");
                return None;
            }
        };
        let targets = self.expand(&word.value);
        let path = targets.iter().filter_map(|target| self.name_path(call, target, role)).last()?;
        match (role, descriptor) {
            (Role::Read, None | Some(0)) => {
                let contents = self.files.get(&path).cloned().unwrap_or_default();
                self.afford(contents.text.len()).then_some(Redirected::Input(contents))
            }
            (Role::Write, None | Some(1)) => Some(Redirected::Output(path)),
            _ => None,
        }
    }
}

/// Whether the command prints nothing, and is only there to make `>` empty a file.
pub fn empties_a_file(words: &[Value], redirections: &[&IoRedirect]) -> bool {
    let overwrites = |redirection: &&IoRedirect| {
        matches!(redirection, IoRedirect::File(None, IoFileRedirectKind::Write, IoFileRedirectTarget::Filename(file))
            if file.value != "/dev/null")
    };
    let words: Vec<_> = words.iter().map(|word| word.text.as_str()).collect();
    matches!(words[..], [] | [":" | "true"] | ["cat", "/dev/null"]) && redirections.iter().any(overwrites)
}
