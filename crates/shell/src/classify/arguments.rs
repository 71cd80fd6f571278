//! Sorts a program's words into options and operands.

use std::slice::Iter;

use super::{
    programs::{Language, Program, Role, Style},
    value::Value,
};

#[derive(Default)]
pub struct Arguments {
    pub options: Vec<GivenOption>,
    pub operands: Vec<Value>,
    /// A command that an option introduces.
    pub command: Vec<Value>,
    /// The position of the first operand among the words.
    pub first_operand: Option<usize>,
}

pub struct GivenOption {
    pub name: String,
    pub value: Option<Value>,
    pub role: Role,
}

impl Arguments {
    pub fn read(program: &Program, words: &[Value]) -> Arguments {
        let mut arguments = Arguments::default();
        let mut rest = words.iter();
        let mut options_ended = false;
        while let Some(word) = rest.next() {
            let text = word.text.as_str();
            let position = words.len() - rest.len() - 1;
            if !options_ended && text == "--" {
                options_ended = true;
                arguments.add_flag(text);
            } else if program.style == Style::Tar && position == 0 && !text.starts_with('-') {
                for letter in text.chars() {
                    arguments.add_option(program, format!("-{letter}"), None, &mut rest);
                }
            } else if !options_ended && text.len() > 1 && text.starts_with('-') {
                arguments.read_option(program, word, &mut rest);
                // As in `python -m pip install`, where the rest belongs to the module.
                if let Some(option) = arguments.options.pop_if(|option| option.role == Role::Command) {
                    arguments.command.extend(option.value.into_iter().chain(rest.by_ref().cloned()));
                }
            } else if let Some((key, value)) = text.split_once('=')
                && let Some(role) = program.option_role(&text[..=key.len()])
            {
                arguments.options.push(GivenOption { name: key.into(), value: Some(word.with_text(value)), role });
            } else if !text.is_empty() || program.language != Some(Language::Sed) {
                // The condition skips the empty suffix of BSD's `sed -i ''`.
                options_ended |= program.ends_options(arguments.operands.len());
                arguments.first_operand.get_or_insert(position);
                arguments.operands.push(word.clone());
            }
        }
        arguments
    }

    pub fn values(&self, role: Role) -> impl Iterator<Item = &Value> {
        self.options.iter().filter(move |option| option.role == role).flat_map(|option| &option.value)
    }

    fn read_option(&mut self, program: &Program, word: &Value, rest: &mut Iter<Value>) {
        let text = word.text.as_str();
        if text.starts_with("--") || program.style == Style::Words || program.option_role(text).is_some() {
            let (name, value) = text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
            return self.add_option(program, name.into(), value.map(|value| word.with_text(value)), rest);
        }
        // The whole word counts too, since it may be a long option with one dash.
        self.add_flag(text);
        for (position, letter) in text.char_indices().skip(1).take(16) {
            if !letter.is_ascii_alphanumeric() {
                // As in `-I../include`.
                let value = Some(word.with_text(text[position..].trim_start_matches('=')));
                let role = if letter == '.' && !text.contains('/') { Role::Text } else { program.other_values() };
                return self.options.push(GivenOption { name: text[..position].into(), value, role });
            }
            let (name, attached) = (format!("-{letter}"), &text[position + 1..]);
            if program.option_role(&name).is_some() {
                return self.add_option(program, name, (!attached.is_empty()).then(|| word.with_text(attached)), rest);
            }
            self.add_flag(&name);
        }
    }

    fn add_option(&mut self, program: &Program, name: String, attached: Option<Value>, rest: &mut Iter<Value>) {
        let role = program.option_role(&name);
        let value = attached.or_else(|| role.and_then(|_| rest.next().cloned()));
        self.options.push(GivenOption { name, value, role: role.unwrap_or(program.other_values()) });
    }

    fn add_flag(&mut self, name: &str) {
        self.options.push(GivenOption { name: name.into(), value: None, role: Role::Text });
    }
}
