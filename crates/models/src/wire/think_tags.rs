//! Some servers leave a model's thinking at the start of its text, between `<think>` tags.

use super::Collector;

const OPEN: &str = "<think>";
const CLOSE: &str = "</think>";

#[derive(Default)]
pub struct ThinkTags {
    place: Place,
    /// Text that may turn out to be the start of a tag.
    held: String,
}

#[derive(Default, PartialEq)]
enum Place {
    #[default]
    Start,
    Thinking,
    Answer,
}

impl ThinkTags {
    pub fn push(&mut self, piece: &str, reply: &mut Collector) {
        self.held.push_str(piece);
        if self.place == Place::Start {
            match self.held.trim_start().strip_prefix(OPEN) {
                Some(rest) => (self.place, self.held) = (Place::Thinking, rest.to_owned()),
                None if OPEN.starts_with(self.held.trim_start()) => return,
                None => self.place = Place::Answer,
            }
        }
        if self.place == Place::Thinking {
            let Some((thinking, answer)) = self.held.split_once(CLOSE) else {
                let partial = (1..CLOSE.len()).rev().find(|&length| self.held.ends_with(&CLOSE[..length]));
                let rest = self.held.split_off(self.held.len() - partial.unwrap_or(0));
                return reply.add_thinking(&std::mem::replace(&mut self.held, rest));
            };
            reply.add_thinking(thinking);
            (self.place, self.held) = (Place::Answer, answer.to_owned());
        }
        self.flush(reply);
    }

    pub fn flush(&mut self, reply: &mut Collector) {
        let held = std::mem::take(&mut self.held);
        if self.place == Place::Thinking { reply.add_thinking(&held) } else { reply.add_text(&held) }
    }
}
