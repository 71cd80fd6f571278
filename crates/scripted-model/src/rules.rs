//! What real providers answer 400 to.

use std::collections::HashSet;

use serde_json::Value;

pub fn check(path: &str, body: &Value) -> Result<(), String> {
    if path.ends_with("responses") && body["store"] != false {
        return Err("store is not false".into());
    }
    let messages = body["messages"].as_array().or(body["input"].as_array()).ok_or("no messages")?;
    if messages.last().is_none_or(|last| last["role"] == "assistant" || last["type"] == "function_call") {
        return Err("there is nothing to answer".into());
    }

    let mut calls = Calls::default();
    for message in messages {
        match (&message["content"], message["type"].as_str(), message["role"].as_str()) {
            (_, Some("function_call"), _) => calls.open(&message["call_id"], &message["arguments"])?,
            (_, Some("function_call_output"), _) => calls.close(&message["call_id"])?,
            (_, _, Some("tool")) => calls.close(&message["tool_call_id"])?,
            (Value::Array(blocks), ..) if path.ends_with("messages") => anthropic_blocks(blocks, &mut calls)?,
            _ => calls.expect_none_open()?,
        }
        for call in message["tool_calls"].as_array().into_iter().flatten() {
            calls.open(&call["id"], &call["function"]["arguments"])?;
        }
    }
    calls.expect_none_open()
}

fn anthropic_blocks(blocks: &[Value], calls: &mut Calls) -> Result<(), String> {
    if blocks.last().is_none_or(|last| last["type"] == "thinking") {
        return Err("a message is empty or ends in thinking".into());
    }
    for block in blocks {
        match block["type"].as_str() {
            Some("tool_use") => calls.open(&block["id"], &block["input"].to_string().into())?,
            Some("tool_result") => calls.close(&block["tool_use_id"])?,
            Some("text") if block["text"] == "" => return Err("an empty text block".into()),
            _ => calls.expect_none_open()?,
        }
    }
    Ok(())
}

#[derive(Default)]
struct Calls {
    seen: HashSet<String>,
    open: HashSet<String>,
}

impl Calls {
    fn open(&mut self, id: &Value, arguments: &Value) -> Result<(), String> {
        let arguments: Option<Value> = arguments.as_str().and_then(|text| serde_json::from_str(text).ok());
        if !arguments.is_some_and(|arguments| arguments.is_object()) {
            return Err(format!("the arguments of {id} are not an object"));
        }
        self.open.insert(id.to_string());
        if self.seen.insert(id.to_string()) { Ok(()) } else { Err(format!("{id} is used twice")) }
    }

    fn close(&mut self, id: &Value) -> Result<(), String> {
        if self.open.remove(&id.to_string()) { Ok(()) } else { Err(format!("the result for {id} has no call")) }
    }

    fn expect_none_open(&self) -> Result<(), String> {
        self.open.iter().next().map_or(Ok(()), |id| Err(format!("no result follows {id}")))
    }
}
