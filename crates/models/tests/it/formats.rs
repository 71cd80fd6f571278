use crate::*;

#[tokio::test]
async fn thinking_text_parallel_calls_and_usage_arrive() {
    for provider in PROVIDERS {
        let (thinking, text) = ("Let me think about 日本.", "Here is a longer answer 🙂");
        let both = together([call("look", json!({"path": "a long name.txt"})), call("look", json!({}))]);
        let mut talk = Talk::new(provider, [Step { thinking: thinking.into(), text: text.into(), ..both }]).await;
        let reply = talk.step().await;
        assert_eq!(calls(&reply), [r#"look {"path":"a long name.txt"}"#, "look {}"]);
        let usage = Usage { input: 100, cached: 40, output: 10 };
        assert_eq!((&*reply.thinking, &*reply.text, reply.usage, reply.stop), (thinking, text, usage, Stop::Finished));
    }
}

/// The request that follows a thought and a call whose result is an image.
async fn second_request(provider: &str, model: &str) -> Value {
    let mut talk = Talk::new(provider, [Step { thinking: "Hm".into(), ..call("look", json!({})) }, say("Ok")]).await;
    talk.prompt = prompt(provider, model);
    talk.prompt.push_note("Note".into());
    let reply = talk.ask().await.unwrap();
    talk.prompt.push_reply(&reply.text, &reply.calls, Some(&reply.raw));
    let images = vec![Image { media_type: "image/png".into(), base64: "AA==".into() }];
    talk.prompt.push_result(&reply.calls[0].id, &Output { text: "a.png".into(), images, ..Output::default() }, false);
    talk.step().await;
    talk.server.requests().remove(1)
}

#[tokio::test]
async fn a_messages_request() {
    let mark = json!({"type": "ephemeral"});
    let expected = json!({
        "model": "claude-sonnet-5-5", "max_tokens": 32000, "stream": true,
        "thinking": {"type": "adaptive", "display": "summarized"},
        "tools": [{"name": "look", "description": "Looks.", "input_schema": {"type": "object"}}],
        "system": [{"type": "text", "text": "Be brief.", "cache_control": mark}],
        "messages": [
            {"role": "user", "content": [{"type": "text", "text": "Note"}, {"type": "text", "text": "Hi"}]},
            {"role": "assistant", "content": [
                {"type": "thinking", "thinking": "Hm", "signature": "signature-1"},
                {"type": "tool_use", "id": "toolu_1_2", "name": "look", "input": {}},
            ]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_1_2", "cache_control": mark, "content": [
                {"type": "text", "text": "a.png"},
                {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AA=="}},
            ]}]},
        ],
    });
    assert_eq!(second_request("anthropic", "claude-sonnet-5-5").await, expected);
}

#[tokio::test]
async fn a_responses_request() {
    let expected = json!({
        "model": "gpt-6.2-sol", "stream": true, "store": false, "prompt_cache_key": "task-1",
        "instructions": "Be brief.", "include": ["reasoning.encrypted_content"], "reasoning": {"summary": "auto"},
        "tools": [{"type": "function", "name": "look", "description": "Looks.", "parameters": {"type": "object"}, "strict": false}],
        "input": [
            {"role": "user", "content": "Note\n\nHi"},
            {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "signature-1"},
            {"type": "function_call", "call_id": "call_1_0", "name": "look", "arguments": "{}"},
            {"type": "function_call_output", "call_id": "call_1_0", "output": [
                {"type": "input_text", "text": "a.png"},
                {"type": "input_image", "image_url": "data:image/png;base64,AA=="},
            ]},
        ],
    });
    assert_eq!(second_request("openai", "gpt-6.2-sol").await, expected);
}

#[tokio::test]
async fn a_chat_request() {
    let expected = json!({
        "model": "gpt-6.2-sol", "stream": true, "stream_options": {"include_usage": true}, "reasoning_effort": "none",
        "tools": [{"type": "function", "function": {"name": "look", "description": "Looks.", "parameters": {"type": "object"}}}],
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": "Note\n\nHi"},
            {"role": "assistant", "content": "", "reasoning_content": "Hm", "tool_calls": [
                {"id": "call_1_0", "type": "function", "function": {"name": "look", "arguments": "{}"}},
            ]},
            {"role": "tool", "tool_call_id": "call_1_0", "content": "a.png"},
            {"role": "user", "content": [
                {"type": "text", "text": "The images from the results above."},
                {"type": "image_url", "image_url": {"url": "data:image/png;base64,AA=="}},
            ]},
        ],
    });
    assert_eq!(second_request("openai-chat", "gpt-6.2-sol").await, expected);
}

#[tokio::test]
async fn each_request_extends_the_last_even_after_broken_arguments() {
    for provider in PROVIDERS {
        let steps = [call("look", json!({"n": 1})), call("look", json!("{broken")), say("Done"), say("Welcome")];
        let mut talk = Talk::new(provider, steps).await;
        talk.step().await;
        assert_eq!(calls(&talk.step().await), ["look {broken"]);
        talk.step().await;
        talk.prompt.push_text("Thanks");
        talk.step().await;
        // The cache mark moves on, and is no part of what is cached.
        let unmarked = |body: &Value| body.to_string().replace(r#","cache_control":{"type":"ephemeral"}"#, "");
        let bodies: Vec<_> = talk.server.requests().iter().map(unmarked).collect();
        let extends = bodies.windows(2).map(|two| two[1].starts_with(&format!("{},", &two[0][..two[0].len() - 2])));
        assert_eq!(extends.collect::<Vec<_>>(), [true; 3], "{bodies:#?}");
    }
}

#[tokio::test]
async fn a_reply_from_another_format_goes_back_without_its_signature() {
    for (from, to) in [("anthropic", "openai"), ("openai", "custom"), ("openai", "anthropic")] {
        let step = Step { thinking: "Hm".into(), text: "Said".into(), ..call("look", json!({})) };
        let reply = Talk::new(from, [step]).await.step().await;
        let mut talk = Talk::new(to, [say("Ok")]).await;
        talk.prompt.push_reply(&reply.text, &reply.calls, Some(&reply.raw));
        talk.prompt.push_result(&reply.calls[0].id, &Output::default(), true);
        talk.step().await;
        let body = talk.server.requests()[0].to_string();
        assert_eq!(["Said", "(no output)", "signature"].map(|word| body.contains(word)), [true, true, false]);
    }
}
