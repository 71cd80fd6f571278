//! A step as server-sent events, in each wire format.

use serde_json::{Value, json};

use crate::{Call, Step};

/// The stream up to the end of the step's text, and the rest of it. `number` makes ids unique.
pub fn render(path: &str, step: &Step, number: usize) -> (String, String) {
    if let Some(raw) = &step.raw {
        return (raw.clone(), String::new());
    }
    let (first, mut rest, last) = match path {
        "/v1/messages" => messages(step, number),
        "/v1/responses" => responses(step, number),
        _ => chat(step, number),
    };
    if !step.broken {
        rest.extend(last);
    }
    let lines = |events: Vec<Value>| events.iter().map(|event| format!("data: {event}\n\n")).collect();
    (lines(first), lines(rest))
}

/// The events before a hold, those after it, and those that close the stream.
type Events = (Vec<Value>, Vec<Value>, Vec<Value>);

fn messages(step: &Step, number: usize) -> Events {
    let start =
        |index: usize, block: Value| json!({"type": "content_block_start", "index": index, "content_block": block});
    let delta = |index: usize, delta: Value| json!({"type": "content_block_delta", "index": index, "delta": delta});
    let text = |text| pieces(text).map(|piece| delta(1, json!({"type": "text_delta", "text": piece})));

    let usage = json!({"input_tokens": 60, "cache_read_input_tokens": 40});
    let mut first = vec![json!({"type": "message_start", "message": {"usage": usage}})];
    if !step.thinking.is_empty() {
        first.push(start(0, json!({"type": "thinking", "thinking": ""})));
        first
            .extend(pieces(&step.thinking).map(|piece| delta(0, json!({"type": "thinking_delta", "thinking": piece}))));
        first.push(delta(0, json!({"type": "signature_delta", "signature": format!("signature-{number}")})));
    }
    first.push(start(1, json!({"type": "text", "text": ""})));
    first.extend(text(&step.text));

    let mut rest: Vec<Value> = text(held(step)).collect();
    for (index, call) in (2..).zip(&step.calls) {
        let id = format!("toolu_{number}_{index}");
        rest.push(start(index, json!({"type": "tool_use", "id": id, "name": call.name, "input": {}})));
        let input = |piece| delta(index, json!({"type": "input_json_delta", "partial_json": piece}));
        rest.extend(pieces(&arguments(call)).map(input));
    }
    let stop = json!({"stop_reason": if step.calls.is_empty() { "end_turn" } else { "tool_use" }});
    let end = json!({"type": "message_delta", "delta": stop, "usage": {"output_tokens": 10}});
    (first, rest, vec![end, json!({"type": "message_stop"})])
}

fn responses(step: &Step, number: usize) -> Events {
    let done = |item: Value| json!({"type": "response.output_item.done", "item": item});
    let deltas = |kind: &'static str, text| pieces(text).map(move |piece| json!({"type": kind, "delta": piece}));

    let mut first: Vec<Value> = deltas("response.reasoning_summary_text.delta", &step.thinking).collect();
    if !step.thinking.is_empty() {
        let (id, signature) = (format!("rs_{number}"), format!("signature-{number}"));
        first.push(done(json!({"type": "reasoning", "id": id, "summary": [], "encrypted_content": signature})));
    }
    first.extend(deltas("response.output_text.delta", &step.text));

    let mut rest: Vec<Value> = deltas("response.output_text.delta", held(step)).collect();
    let text = format!("{}{}", step.text, held(step));
    if !text.is_empty() {
        let content = json!([{"type": "output_text", "text": text}]);
        rest.push(done(
            json!({"type": "message", "id": format!("msg_{number}"), "role": "assistant", "content": content}),
        ));
    }
    rest.extend(step.calls.iter().enumerate().map(|(index, call)| {
        let id = format!("call_{number}_{index}");
        done(json!({"type": "function_call", "call_id": id, "name": call.name, "arguments": arguments(call)}))
    }));
    let usage = json!({"input_tokens": 100, "input_tokens_details": {"cached_tokens": 40}, "output_tokens": 10});
    (first, rest, vec![json!({"type": "response.completed", "response": {"usage": usage}})])
}

fn chat(step: &Step, number: usize) -> Events {
    let chunk = |delta: Value| json!({"choices": [{"delta": delta}]});
    let deltas = |field: &'static str, text| pieces(text).map(move |piece| chunk(json!({field: piece})));

    let first = deltas("reasoning_content", &step.thinking).chain(deltas("content", &step.text)).collect();
    let mut rest: Vec<Value> = deltas("content", held(step)).collect();
    for (index, call) in step.calls.iter().enumerate() {
        let id = format!("call_{number}_{index}");
        rest.push(chunk(json!({"tool_calls": [{"index": index, "id": id, "function": {"name": call.name}}]})));
        let fragment = |piece| chunk(json!({"tool_calls": [{"index": index, "function": {"arguments": piece}}]}));
        rest.extend(pieces(&arguments(call)).map(fragment));
    }
    let reason = if step.calls.is_empty() { "stop" } else { "tool_calls" };
    let usage = json!({"prompt_tokens": 100, "prompt_tokens_details": {"cached_tokens": 40}, "completion_tokens": 10});
    (first, rest, vec![json!({"choices": [{"delta": {}, "finish_reason": reason}], "usage": usage})])
}

fn held(step: &Step) -> &str {
    step.held.as_deref().unwrap_or_default()
}

fn arguments(call: &Call) -> String {
    call.arguments.as_str().map_or_else(|| call.arguments.to_string(), str::to_owned)
}

fn pieces(text: &str) -> std::vec::IntoIter<String> {
    let characters: Vec<char> = text.chars().collect();
    characters.chunks(12).map(String::from_iter).collect::<Vec<_>>().into_iter()
}
