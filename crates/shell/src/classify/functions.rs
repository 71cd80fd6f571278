//! Shell functions.

use brush_parser::ast::{Command, CompoundCommand, FunctionBody, SeparatorOperator};
use protocol::{Reason, ReasonKind};

use super::{value::Value, walk::Walker};

impl Walker<'_> {
    /// Returns nothing if the words do not call a function.
    pub fn call_function(&mut self, words: &[Value], input: &Value) -> Option<Value> {
        let (name, arguments) = words.split_first()?;
        if !self.functions.contains_key(&name.text) || !self.afford(0) {
            return None;
        }
        // While it is out of the table, a call to itself goes no further.
        let body = self.functions.remove(&name.text)?;
        if is_fork_bomb(&name.text, &body) {
            self.add_part(self.parts.len(), words, false, vec![Reason::new(ReasonKind::ForkBomb, name.shown())]);
        }
        let output = self.function_body(&body, arguments, input);
        self.functions.insert(name.text.clone(), body);
        Some(output)
    }

    pub fn function_body(&mut self, body: &FunctionBody, arguments: &[Value], input: &Value) -> Value {
        let outer = self.scope.variables.get("@").map_or(vec![Value::unknown()], |values| values.to_vec());
        self.assign("@", arguments.to_vec());
        let redirections = body.1.iter().flat_map(|list| &list.0).collect();
        let output = self.redirected(redirections, input, |walker, input| walker.compound(&body.0, input));
        self.assign("@", outer);
        output
    }
}

/// Whether a function starts itself twice at once, with no condition that could end it.
fn is_fork_bomb(name: &str, body: &FunctionBody) -> bool {
    let items = match &body.0 {
        CompoundCommand::BraceGroup(block) => &block.list.0,
        CompoundCommand::Subshell(block) => &block.list.0,
        _ => return false,
    };
    let is_itself = |command: &Command| match command {
        Command::Simple(simple) => simple.word_or_name.as_ref().is_some_and(|word| word.value == name),
        _ => false,
    };
    let opening = items.iter().take_while(|item| item.0.first.seq.iter().all(is_itself));
    let calls: usize = opening.clone().map(|item| item.0.first.seq.len()).sum();
    calls > 1
        && opening.into_iter().any(|item| item.0.first.seq.len() > 1 || matches!(item.1, SeparatorOperator::Async))
}
