use ProblemKind::*;
use scripted_model::HttpError;

use crate::*;

fn wait_for(retry_after: u32) -> Step {
    Step { error: Some(HttpError { status: 429, message: "Slow down".into(), retry_after }), ..Step::default() }
}

/// The first problem, and whether it would be retried. It hangs up rather than wait for that.
async fn first_problem(client: &Client) -> (Problem, bool) {
    let (sender, mut retried) = tokio::sync::mpsc::unbounded_channel();
    let mut report = |progress: Progress| {
        if let Progress::Retrying { problem, .. } = progress {
            sender.send(problem).unwrap();
        }
    };
    let prompt = prompt(client.preset().id, "m");
    tokio::select! {
        result = client.respond("m", &prompt, &mut report) => (result.unwrap_err(), false),
        problem = retried.recv() => (problem.unwrap(), true),
    }
}

#[tokio::test]
async fn retries_wait_as_asked_and_count_down() {
    let mut talk = Talk::new("anthropic", [wait_for(1), fail(529, "Overloaded"), say("Ok")]).await;
    let start = std::time::Instant::now();
    assert_eq!(talk.step().await.text, "Ok");
    assert!(start.elapsed() >= Duration::from_secs(1));
    assert_eq!(talk.retries, [(RateLimited, Duration::from_secs(1), 1, 6), (ProviderDown, Duration::ZERO, 2, 6)]);
    let requests = talk.server.requests();
    assert_eq!(requests, vec![requests[0].clone(); 3]);
}

#[tokio::test]
async fn refusals_name_their_subject_and_only_passing_ones_are_retried() {
    let check = async |step: Step, kind, subject, requests| {
        let expected = Problem::new(kind, subject).because(&step.error.as_ref().unwrap().message);
        let mut talk = Talk::new("openai", vec![step; 9]).await;
        assert_eq!((talk.ask().await, talk.server.requests().len()), (Err(expected), requests));
    };
    check(fail(400, "Your credit balance is too low"), NoCredit, "OpenAI", 1).await;
    check(fail(429, "insufficient_quota"), NoCredit, "OpenAI", 1).await;
    check(fail(404, "No such model"), UnknownModel, "m", 1).await;
    check(fail(400, "The prompt is too long"), ContextFull, "m", 1).await;
    check(fail(503, "Down"), ProviderDown, "OpenAI", 7).await;
    check(wait_for(3_600), RateLimited, "OpenAI", 1).await;
}

#[tokio::test]
async fn a_broken_stream_is_thrown_away_and_asked_for_again() {
    let check = async |provider| {
        let half = Step { broken: true, text: "Half".into(), ..call("look", json!({})) };
        let mut talk = Talk::new(provider, [half, say("Whole")]).await;
        let reply = talk.step().await;
        let kinds: Vec<_> = talk.retries.iter().map(|retry| retry.0).collect();
        assert_eq!((&*reply.text, reply.calls, kinds), ("Whole", vec![], vec![BrokenStream]));
    };
    futures::future::join_all(PROVIDERS.map(check)).await;
}

#[tokio::test]
async fn a_silent_stream_times_out_and_is_tried_once_more() {
    let mut talk = Talk::new("anthropic", [hold("A", "b"), hold("A", "b")]).await;
    talk.client = client("anthropic", &talk.server.url, KEY, Duration::from_millis(200)).unwrap();
    assert_eq!((talk.ask().await.unwrap_err().kind, talk.retries.len()), (SilentStream, 1));
}

#[tokio::test]
async fn an_error_may_come_inside_a_stream() {
    let check = async |provider, events: &[Value], expected| {
        let (problem, retried) = first_problem(&Talk::new(provider, [stream(events)]).await.client).await;
        assert_eq!((problem.kind, retried), expected, "{events:?}");
    };
    check("anthropic", &[json!({"type": "error", "error": {"type": "overloaded_error"}})], (ProviderDown, true)).await;
    let quota = json!({"error": {"code": "insufficient_quota"}});
    check("openai", &[json!({"type": "response.failed", "response": quota})], (NoCredit, false)).await;
    check("openai", &[json!({"type": "error", "code": "rate_limit_exceeded"})], (RateLimited, true)).await;
    check("openai", &[json!({"type": "error", "code": "invalid_prompt"})], (RequestRefused, false)).await;
    let end = json!({"choices": [{"finish_reason": "stop"}]});
    check("openrouter", &[end, json!({"error": {"code": 502}})], (ProviderDown, true)).await;
    check("custom", &[json!("{not json")], (BrokenStream, true)).await;
}

#[tokio::test]
async fn a_wrong_key_is_not_quoted_back() {
    for provider in PROVIDERS {
        let client = client(provider, &ScriptedModel::start().await.url, "wrong-key-123", PATIENT).unwrap();
        let expected = Problem::new(WrongKey, client.preset().name).because("Incorrect API key provided: …");
        assert_eq!(client.models().await, Err(expected.clone()));
        assert_eq!(first_problem(&client).await, (expected, false));
    }
    let unsendable = client("openai", "http://127.0.0.1", "two\nlines", PATIENT);
    assert_eq!(unsendable.err(), Some(Problem::new(WrongKey, "OpenAI")));
}

#[tokio::test]
async fn shortening_a_long_error_leaves_no_part_of_the_key() {
    let padding = "x".repeat(580);
    let mut talk = Talk::new("openai", [fail(400, &format!("{padding}{KEY}{padding}"))]).await;
    assert_eq!(talk.ask().await.unwrap_err().detail, format!("{padding}…{}…", &padding[..19]));
}

#[tokio::test]
async fn an_address_may_be_closed_wrong_or_no_address() {
    let closed = format!("http://{}", std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    let (problem, retried) = first_problem(&client("custom", &closed, KEY, PATIENT).unwrap()).await;
    assert_eq!((problem.kind, problem.subject, retried), (Unreachable, closed, true));

    let wrong = format!("{}/nothing", ScriptedModel::start().await.url);
    let problem = client("custom", &format!("{wrong}?key={KEY}"), KEY, PATIENT).unwrap().models().await;
    assert_eq!(problem, Err(Problem::new(BadAddress, wrong).because("HTTP 404")));

    for typed in ["", "localhost:8080", "https://{resource}.example"] {
        assert_eq!(client("custom", typed, KEY, PATIENT).err(), Some(Problem::new(BadAddress, typed)));
    }
}
