//! Sorts what went wrong into something the user can act on, and decides whether to try again.

use std::{error::Error, time::Duration};

use protocol::ProblemKind;
use reqwest::header::HeaderMap;
use serde_json::Value;

use crate::wire::{list, text};

#[derive(Debug, PartialEq)]
pub struct Failure {
    pub kind: ProblemKind,
    pub detail: String,
    /// How many times a request that fails like this is sent again.
    pub retries: u32,
    /// How long the provider asked us to wait.
    pub wait: Option<Duration>,
}

const NO_CREDIT: &[&str] = &[
    "insufficient_quota",
    "credit balance is too low",
    "enforced_spend_limit_reached",
    "insufficient balance",
    "insufficient credits",
];
const WRONG_KEY: &[&str] =
    &["authentication_error", "invalid_api_key", "incorrect api key", "invalid api key", "api key not valid"];
const CONTEXT_FULL: &[&str] = &[
    "prompt is too long",
    "prompt too long",
    "context_length_exceeded",
    "exceeds the context window",
    "maximum context length",
    "exceeds the maximum number of tokens",
    "exceeds the available context size",
    "greater than the context length",
    "reduce the length of the messages",
    "maximum prompt length",
    "range of input length",
    "exceeded model token limit",
    "prompt exceeds max length",
    "context window exceeds limit",
];
const NO_VISION: &[&str] = &[
    "image input",
    "does not support image",
    "unknown variant `image_url`",
    "not multimodal",
    "output of tool call should be",
];
const UNKNOWN_MODEL: &[&str] =
    &["model_not_found", "invalid_model", "invalid model", "model not exist", "unknown model", "not a valid model"];

impl Failure {
    fn new(kind: ProblemKind, detail: &str) -> Failure {
        let retries = match kind {
            ProblemKind::RateLimited | ProblemKind::ProviderDown | ProblemKind::BrokenStream => 6,
            // These are more often a wrong address or a hung server, which the user should hear of soon.
            ProblemKind::Unreachable => 3,
            ProblemKind::SilentStream => 1,
            _ => 0,
        };
        Failure { kind, detail: detail.trim().to_owned(), retries, wait: None }
    }

    pub fn broken(detail: &str) -> Failure {
        Failure::new(ProblemKind::BrokenStream, detail)
    }

    /// The address answered, but not as a model server does.
    pub fn not_a_model_server(detail: &str) -> Failure {
        Failure::new(ProblemKind::BadAddress, detail)
    }

    /// No answer, or one that broke off.
    pub fn transport(error: &(dyn Error + 'static)) -> Failure {
        let causes: Vec<_> = std::iter::successors(Some(error), |&error| error.source()).collect();
        let kind = match causes.iter().find_map(|cause| cause.downcast_ref::<reqwest::Error>()) {
            Some(error) if error.is_connect() => ProblemKind::Unreachable,
            Some(error) if error.is_timeout() => ProblemKind::SilentStream,
            _ => ProblemKind::BrokenStream,
        };
        Failure::new(kind, &causes.last().map(ToString::to_string).unwrap_or_default())
    }

    /// An error inside a stream that began with HTTP 200.
    pub fn in_stream(event: &Value) -> Failure {
        // Responses may put the error's fields in the event itself.
        let error = event.get("error").unwrap_or(event);
        let given = [&error["status_code"], &error["code"]].into_iter().find_map(|code| code.as_u64()?.try_into().ok());
        let status = match (text(&error["code"]), text(&error["type"])) {
            // The model garbled a call, and may well get it right next time.
            ("tool_use_failed", _) => 500,
            (code, kind) if code.contains("rate_limit") || kind.contains("rate_limit") => 429,
            (_, "invalid_request_error") | ("invalid_prompt", _) => 400,
            _ => given.filter(|status| (400..600).contains(status)).unwrap_or(500),
        };
        Failure::http(status, &HeaderMap::new(), &event.to_string())
    }

    pub fn http(status: u16, headers: &HeaderMap, body: &str) -> Failure {
        let parsed: Value = serde_json::from_str(body).unwrap_or_default();
        // Gemini wraps its error in a list.
        let parsed = list(&parsed).first().unwrap_or(&parsed);
        let error = if parsed["error"].is_null() { parsed } else { &parsed["error"] };
        let message = [&error["message"], error, &error["detail"]].into_iter().find_map(Value::as_str);
        let words = if error.is_null() { body.to_owned() } else { error.to_string() }.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));

        let kind = match status {
            _ if status == 402 || says(NO_CREDIT) => ProblemKind::NoCredit,
            429 => ProblemKind::RateLimited,
            _ if status == 401 || says(WRONG_KEY) => ProblemKind::WrongKey,
            _ if status == 413 || says(CONTEXT_FULL) => ProblemKind::ContextFull,
            _ if says(NO_VISION) => ProblemKind::NoVision,
            _ if says(UNKNOWN_MODEL) => ProblemKind::UnknownModel,
            404 if message.is_some_and(|message| message.to_lowercase().contains("model")) => ProblemKind::UnknownModel,
            300..400 | 404 | 405 => ProblemKind::BadAddress,
            // llama.cpp reports a missing option as its own fault.
            _ if says(&["--jinja"]) => ProblemKind::RequestRefused,
            408 | 409 | 500.. => ProblemKind::ProviderDown,
            _ => ProblemKind::RequestRefused,
        };
        let mut failure = Failure::new(kind, message.unwrap_or(&format!("HTTP {status}")));

        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        match header("x-should-retry") {
            Some("false") => failure.retries = 0,
            Some("true") => failure.retries = failure.retries.max(2),
            _ => {}
        }
        let in_body = list(&error["details"]).iter().find_map(|detail| text(&detail["retryDelay"]).strip_suffix('s'));
        let seconds = header("retry-after").or(in_body).and_then(|seconds| seconds.parse().ok());
        failure.wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        failure
    }
}

#[cfg(test)]
mod tests {
    use ProblemKind::*;
    use serde_json::json;

    use super::*;

    #[track_caller]
    fn check(status: u16, body: Value, kind: ProblemKind, retried: bool) {
        let failure = Failure::http(status, &HeaderMap::new(), &body.to_string());
        assert_eq!((failure.kind, failure.retries > 0), (kind, retried));
    }

    #[test]
    fn errors_are_sorted_by_what_the_user_can_do() {
        let error = |message: &str| json!({"error": {"message": message}});
        check(401, json!({"detail": "Unauthorized"}), WrongKey, false);
        check(400, json!({"code": "bad", "error": "Incorrect API key provided."}), WrongKey, false);
        check(400, json!([error("API key not valid.")]), WrongKey, false);
        check(400, error("Your credit balance is too low"), NoCredit, false);
        check(429, json!({"error": {"code": "insufficient_quota"}}), NoCredit, false);
        check(429, error("Slow down, or reduce the length of the messages"), RateLimited, true);
        check(400, error("Prompt is too long: 9 > 8"), ContextFull, false);
        check(404, error("model: nope"), UnknownModel, false);
        check(404, json!("Not Found"), BadAddress, false);
        check(500, error("needs the --jinja flag"), RequestRefused, false);
        check(500, error("image input is not supported"), NoVision, false);
        check(529, error("Overloaded"), ProviderDown, true);
        check(400, error("Something else"), RequestRefused, false);
    }

    #[test]
    fn the_provider_may_say_when_and_whether_to_retry() {
        let headers =
            |name: &'static str, value: &str| [(name.parse().unwrap(), value.parse().unwrap())].into_iter().collect();
        assert_eq!(Failure::http(429, &headers("retry-after", "7"), "").wait, Some(Duration::from_secs(7)));
        assert_eq!(Failure::http(429, &headers("retry-after", "-1"), "").wait, None);
        assert_eq!(Failure::http(500, &headers("x-should-retry", "false"), "").retries, 0);
        let gemini = json!([{"error": {"details": [{}, {"retryDelay": "1.5s"}]}}]).to_string();
        assert_eq!(Failure::http(429, &HeaderMap::new(), &gemini).wait, Some(Duration::from_millis(1500)));
    }
}
