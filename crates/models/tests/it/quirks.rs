//! The ways in which real servers stray from their formats.

use crate::*;

fn delta(delta: Value) -> Value {
    json!({"choices": [{"delta": delta}]})
}

fn finish(reason: &str) -> Value {
    json!({"choices": [{"finish_reason": reason}]})
}

fn fragment(index: Option<u32>, id: &str, name: &str, arguments: &str) -> Value {
    delta(json!({"tool_calls": [{"index": index, "id": id, "function": {"name": name, "arguments": arguments}}]}))
}

/// Decodes the events, and has the server check the reply when it is sent back.
async fn decode(provider: &str, events: &[Value]) -> Response {
    let mut talk = Talk::new(provider, [stream(events), say("Ok")]).await;
    let reply = talk.step().await;
    talk.prompt.push_text("Go on");
    talk.step().await;
    reply
}

#[tokio::test]
async fn chat_calls_are_put_together_however_they_are_split() {
    let check = async |fragments: &[(Option<u32>, &str, &str, &str)], reason, expected: &[&str]| {
        let events = fragments.iter().map(|&(index, id, name, arguments)| fragment(index, id, name, arguments));
        assert_eq!(calls(&decode("custom", &Vec::from_iter(events.chain([finish(reason)]))).await), expected);
    };
    let (first, second, both) = (Some(0), Some(1), &["a {}", "b {}"]);
    check(
        &[(first, "x", "a", "{"), (second, "y", "b", "{"), (first, "", "", "}"), (second, "", "", "}")],
        "stop",
        both,
    )
    .await;
    check(&[(first, "x", "a", "{"), (first, "x", "a", "}")], "tool_calls", &["a {}"]).await;
    check(&[(None, "x", "a", "{"), (None, "", "", "}"), (None, "y", "b", "{}")], "stop", both).await;
    check(&[(None, "", "a", "{}"), (None, "", "b", "{}")], "stop", both).await;
    check(&[(first, "x", "a", "{}"), (first, "y", "b", "{}")], "stop", both).await;
    check(&[(first, "0", "a", ""), (second, "0", "b", "")], "stop", both).await;
    check(&[(first, "x", "fs.read", "{}")], "stop", &["fs_read {}"]).await;
    check(&[(first, "x", "a", "{}"), (second, "y", "b", "{")], "length", &["a {}", "b { cut"]).await;
    check(&[(first, "x", "a", "")], "length", &["a {} cut"]).await;
}

#[tokio::test]
async fn an_id_from_an_earlier_reply_is_replaced() {
    let step = stream(&[fragment(Some(0), "0", "a", "{}"), json!("[DONE]")]);
    let mut talk = Talk::new("custom", [step.clone(), step]).await;
    assert_ne!(talk.step().await.calls[0].id, talk.step().await.calls[0].id);
}

#[tokio::test]
async fn chat_thinking_is_found_wherever_it_is_put() {
    let check = async |deltas: &[Value], expected: (&str, &str)| {
        let events: Vec<_> = deltas.iter().cloned().map(delta).chain([json!("[DONE]")]).collect();
        let reply = decode("custom", &events).await;
        assert_eq!((&*reply.thinking, &*reply.text), expected);
    };
    let pieces = |text: &str| Vec::from_iter(text.split('|').map(|piece| json!({"content": piece})));
    check(&[json!({"reasoning": "a", "content": "b"})], ("a", "b")).await;
    check(&[json!({"reasoning": "a", "reasoning_content": "a", "content": null})], ("a", "")).await;
    check(&[json!({"content": [{"thinking": [{"text": "a"}]}, {"text": "b"}]})], ("a", "b")).await;
    check(&pieces("\n<th|ink>1 <| 2é</th|ink>|b"), ("1 < 2é", "b")).await;
    check(&pieces("<think>never closed <"), ("never closed <", "")).await;
    check(&pieces("<|table> or |<think>"), ("", "<table> or <think>")).await;
}

#[tokio::test]
async fn chat_usage_may_follow_the_end_or_sit_in_the_choice() {
    let usage = json!({"prompt_tokens": 9, "completion_tokens": 2});
    let early = json!({"choices": [{"finish_reason": "stop"}], "usage": {"prompt_tokens": 1}});
    for last in [json!({"choices": [], "usage": usage}), json!({"choices": [{"usage": usage}]})] {
        assert_eq!(decode("custom", &[early.clone(), last]).await.usage, Usage { input: 9, cached: 0, output: 2 });
    }
}

#[tokio::test]
async fn chat_providers_get_back_what_they_insist_on() {
    let extra = json!({"google": {"thought_signature": "s"}});
    let gemini = delta(json!({"tool_calls": [{"id": "x", "function": {"name": "a"}, "extra_content": extra}]}));
    assert_eq!(decode("google", &[gemini, finish("stop")]).await.raw.items[0]["tool_calls"][0]["extra_content"], extra);

    let details =
        |text, signature| json!([{"type": "reasoning.text", "index": 0, "text": text, "signature": signature}]);
    let piece = |text, signature| delta(json!({"content": "-", "reasoning_details": details(text, signature)}));
    let reply = decode("openrouter", &[piece("a", ""), piece("b", "s"), finish("stop")]).await;
    assert_eq!(
        reply.raw.items,
        [json!({"role": "assistant", "content": "--", "reasoning_details": details("ab", "s")})]
    );

    let reply = decode("deepseek", &[delta(json!({"content": "a"})), finish("stop")]).await;
    assert_eq!(reply.raw.items, [json!({"role": "assistant", "content": "a", "reasoning_content": ""})]);

    let reply = decode("mistral", &[fragment(None, "call_long_id", "a", "{}"), finish("stop")]).await;
    assert_eq!(reply.raw.items[0]["tool_calls"][0]["id"].as_str().map(str::len), Some(9));
}

#[tokio::test]
async fn messages_blocks_that_are_not_understood_go_back_and_do_not_run() {
    let blocks = [
        json!({"type": "redacted_thinking", "data": "opaque"}),
        json!({"type": "server_tool_use", "id": "s", "name": "search", "input": {}}),
        json!({"type": "tool_use", "id": "t", "name": "a", "input": {"whole": 1}}),
        json!({"type": "thinking", "thinking": "cut off"}),
    ];
    let start = |(index, block)| json!({"type": "content_block_start", "index": index, "content_block": block});
    let mut events: Vec<_> = blocks.iter().enumerate().map(start).collect();
    let usage =
        json!({"input_tokens": 1, "cache_read_input_tokens": 2, "cache_creation_input_tokens": 4, "output_tokens": 1});
    events.insert(0, json!({"type": "message_start", "message": {"usage": usage}}));
    events.extend([
        json!({"type": "ping"}),
        json!({"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage": {"input_tokens": null, "output_tokens": 8}}),
        json!({"type": "message_stop"}),
    ]);
    let reply = decode("anthropic", &events).await;
    assert_eq!(calls(&reply), [r#"a {"whole":1}"#]);
    assert_eq!((reply.stop, reply.usage), (Stop::OutputLimit, Usage { input: 7, cached: 2, output: 8 }));
    assert_eq!(reply.raw.items, [json!({"role": "assistant", "content": blocks[..3]})]);
}

#[tokio::test]
async fn responses_may_hold_things_back_until_the_last_event() {
    let done = |item: &Value| json!({"type": "response.output_item.done", "item": item});
    let thought = json!({"type": "reasoning", "id": "r", "encrypted_content": "late"});
    let message = json!({"type": "message", "id": "m", "role": "assistant", "content": [{"text": "a"}]});
    let last = json!({"type": "response.completed", "response": {"output": [thought, message]}});
    for events in [vec![done(&json!({"type": "reasoning", "id": "r"})), done(&message), last.clone()], vec![last]] {
        let reply = decode("azure", &events).await;
        assert_eq!((&*reply.text, reply.raw.items), ("a", vec![thought.clone(), message.clone()]));
    }
}

#[tokio::test]
async fn an_incomplete_response_cuts_off_its_last_call() {
    let item = json!({"type": "function_call", "call_id": "c", "name": "a", "arguments": "", "status": "incomplete"});
    let reasons = [
        (Some("max_output_tokens"), Stop::OutputLimit),
        (Some("content_filter"), Stop::Declined),
        (None, Stop::OutputLimit),
    ];
    for (reason, stop) in reasons {
        let response = json!({"output": [item], "incomplete_details": {"reason": reason}});
        let reply = decode("openai", &[json!({"type": "response.incomplete", "response": response})]).await;
        assert_eq!((calls(&reply), reply.stop), (vec!["a {} cut".into()], stop));
    }
}
