//! Follows which blocks are open, and hands each finished top-level command to the parser.

use std::mem;

use brush_parser::{
    Parser, ParserOptions,
    ast::{AndOr, AndOrList, CompoundList, CompoundListItem, Pipeline, SeparatorOperator},
};

use super::Script;

#[derive(Default)]
pub struct Outline {
    finished: Vec<CompoundListItem>,
    /// The command being read, with a space after each token.
    text: String,
    /// The operator that ties it to the last one.
    link: Option<Link>,
    blocks: Vec<Block>,
    position: Position,
    too_many_cases: bool,
    broken: bool,
}

#[derive(Clone, Copy)]
enum Link {
    Pipe,
    Condition,
}

#[derive(Clone, Copy, PartialEq)]
enum Block {
    Parentheses,
    Array,
    Braces,
    If,
    Loop,
    CaseHead,
    CasePattern,
    CaseBody,
}

/// What the next word is. Keywords count only where a command may start.
#[derive(Clone, Copy, Default, PartialEq)]
enum Position {
    #[default]
    Command,
    Argument,
    LoopVariable,
    FunctionName,
    FunctionBody,
}

/// The parser's time can double with each `case` inside another.
const CASE_LIMIT: usize = 4;

impl Outline {
    pub fn depth(&self) -> usize {
        self.blocks.len()
    }

    pub fn at_command(&self) -> bool {
        matches!(self.position, Position::Command | Position::FunctionBody)
            && !matches!(self.blocks.last(), Some(Block::Array | Block::CaseHead | Block::CasePattern))
    }

    pub fn allows_arithmetic(&self) -> bool {
        self.at_command() || self.position == Position::LoopVariable
    }

    pub fn mark_broken(&mut self) {
        self.broken = true;
    }

    pub fn word(&mut self, word: &str) {
        let at_command = self.at_command();
        let position = mem::replace(&mut self.position, Position::Argument);
        match (self.blocks.last(), position, word) {
            (Some(Block::CaseHead), _, "in") if !self.text.ends_with("case ") => self.turn_into(Block::CasePattern),
            (Some(Block::CasePattern), _, "esac") => self.close(Block::CasePattern),
            (_, Position::LoopVariable, _) => self.position = Position::Command,
            (_, Position::FunctionName, _) => self.position = Position::FunctionBody,
            // The parser lacks `select`, and recurses on `coproc`. Neither changes which commands run.
            (_, _, "select") if at_command => {
                self.keyword("for");
                return self.push("for");
            }
            (_, _, "coproc") if at_command => return self.position = position,
            _ if at_command => self.keyword(word),
            _ => {}
        }
        self.push(word);
    }

    /// The number before a redirection, which must touch it.
    pub fn descriptor(&mut self, number: &str) {
        self.text += number;
    }

    pub fn redirection(&mut self, operator: &str) {
        self.position = Position::Argument;
        self.push(operator);
    }

    pub fn arithmetic(&mut self, mark: &str) {
        let clauses = if self.position == Position::LoopVariable { "; ; " } else { "" };
        self.part_parentheses();
        self.push(&format!("(({mark}{clauses}))"));
        self.position = Position::Command;
    }

    pub fn open_parenthesis(&mut self) {
        if self.blocks.last() != Some(&Block::CasePattern) {
            self.blocks.push(if self.text.ends_with("= ") { Block::Array } else { Block::Parentheses });
        }
        self.part_parentheses();
        self.push("(");
        self.position = Position::Command;
    }

    /// Returns false if there is nothing here for it to close.
    pub fn close_parenthesis(&mut self) -> bool {
        self.position = Position::Command;
        match self.blocks.last() {
            Some(Block::CasePattern) => self.turn_into(Block::CaseBody),
            Some(Block::Array) => self.close(Block::Array),
            Some(Block::Parentheses) => {
                self.close(Block::Parentheses);
                if self.text.ends_with("( ") {
                    self.position = Position::FunctionBody;
                }
            }
            _ => return false,
        }
        self.push(")");
        true
    }

    pub fn separator(&mut self, operator: &str) {
        if operator == "\n" && (self.text.is_empty() || self.position == Position::FunctionBody) {
            return;
        }
        self.position = Position::Command;
        let ends_case = matches!(operator, ";;" | ";&" | ";;&");
        if !self.blocks.is_empty() {
            if ends_case && self.blocks.last() == Some(&Block::CaseBody) {
                self.turn_into(Block::CasePattern);
            }
            return self.push(operator);
        }
        self.broken |= ends_case;
        self.end_command();
        match (operator, self.finished.last_mut()) {
            ("|" | "|&", _) => self.link = Some(Link::Pipe),
            ("&&" | "||", _) => self.link = Some(Link::Condition),
            ("&", Some(item)) => item.1 = SeparatorOperator::Async,
            _ => {}
        }
    }

    pub fn finish(mut self) -> Script {
        if !self.text.is_empty() || self.link.is_some() {
            self.end_command();
        }
        Script { commands: CompoundList(self.finished), broken: self.broken }
    }

    fn keyword(&mut self, word: &str) {
        self.position = Position::Command;
        match word {
            "{" => self.blocks.push(Block::Braces),
            "if" => self.blocks.push(Block::If),
            "while" | "until" => self.blocks.push(Block::Loop),
            "for" => {
                self.blocks.push(Block::Loop);
                self.position = Position::LoopVariable;
            }
            "case" => {
                self.too_many_cases |=
                    self.blocks.iter().filter(|&&block| block == Block::CaseBody).count() >= CASE_LIMIT;
                self.blocks.push(Block::CaseHead);
            }
            "function" => self.position = Position::FunctionName,
            "}" => self.close(Block::Braces),
            "fi" => self.close(Block::If),
            "done" => self.close(Block::Loop),
            "esac" => self.close(Block::CaseBody),
            "then" | "else" | "elif" | "do" | "!" | "time" => {}
            "-p" if self.text.ends_with("time ") => {}
            _ => self.position = Position::Argument,
        }
    }

    fn close(&mut self, block: Block) {
        self.blocks.pop_if(|last| *last == block);
        self.position = Position::Command;
    }

    fn turn_into(&mut self, block: Block) {
        self.blocks.pop();
        self.blocks.push(block);
    }

    fn push(&mut self, token: &str) {
        self.text.extend([token, " "]);
    }

    /// A line break keeps the parser from trying `( (` as arithmetic.
    fn part_parentheses(&mut self) {
        if self.text.ends_with("( ") {
            self.push("\n");
        }
    }

    fn end_command(&mut self) {
        let (text, link) = (mem::take(&mut self.text), self.link.take());
        let parsed = if mem::take(&mut self.too_many_cases) { None } else { parse_command(&text) };
        let Some(pipeline) = parsed else { return self.mark_broken() };
        match (link, self.finished.last_mut()) {
            (Some(Link::Pipe), Some(CompoundListItem(list, _))) => match list.additional.last_mut() {
                Some(AndOr::And(last) | AndOr::Or(last)) => last.seq.extend(pipeline.seq),
                None => list.first.seq.extend(pipeline.seq),
            },
            // The walk takes every branch, so `&&` and `||` are the same to it.
            (Some(Link::Condition), Some(CompoundListItem(list, _))) => list.additional.push(AndOr::And(pipeline)),
            _ => {
                let list = AndOrList { first: pipeline, additional: Vec::new() };
                self.finished.push(CompoundListItem(list, SeparatorOperator::Sequence));
            }
        }
    }
}

/// Parses exactly one command. Anything more means that the outline and the parser disagree.
fn parse_command(text: &str) -> Option<Pipeline> {
    let options = ParserOptions { enable_extended_globbing: false, ..ParserOptions::default() };
    let program = Parser::new(text.as_bytes(), &options).parse_program().ok()?;
    let [CompoundList(items)] = <[_; 1]>::try_from(program.complete_commands).ok()?;
    let [CompoundListItem(list, _)] = <[_; 1]>::try_from(items).ok()?;
    list.additional.is_empty().then_some(list.first)
}
