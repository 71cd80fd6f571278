//! The two transports that rmcp lacks: HTTP with server-sent events, and WebSocket.

use std::{
    io,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use futures::{Sink, SinkExt, StreamExt, future::ready, sink, stream::BoxStream};
use reqwest::{
    Client, RequestBuilder, Response, StatusCode,
    header::{self, HeaderMap},
};
use rmcp::{
    model::{ClientJsonRpcMessage, ServerJsonRpcMessage},
    transport::{auth::AuthClient, sink_stream::SinkStreamTransport},
};
use sse_stream::SseByteStream;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        handshake::client::generate_key,
        protocol::{Role, WebSocketConfig},
    },
};

use super::{
    connect::{Failure, LONGEST_MESSAGE},
    instance::Shared,
};
use crate::causes;

type Outgoing = Pin<Box<dyn Sink<ClientJsonRpcMessage, Error = io::Error> + Send>>;
pub type Streams = SinkStreamTransport<Outgoing, BoxStream<'static, ServerJsonRpcMessage>>;

/// Makes requests with a server's headers, and a fresh token if the user has signed in.
#[derive(Clone)]
pub struct Caller {
    pub client: Client,
    pub headers: HeaderMap,
    pub account: Option<AuthClient<Client>>,
}

impl Caller {
    async fn send(&self, request: RequestBuilder) -> Result<Response, Failure> {
        let mut request = request.headers(self.headers.clone());
        if let Some(account) = &self.account {
            request = request.bearer_auth(account.get_access_token().await.map_err(Failure::from)?);
        }
        let response = request.send().await.map_err(|error| Failure::Other(causes(&error.without_url())))?;
        let challenge = response.headers().get(header::WWW_AUTHENTICATE).and_then(|value| value.to_str().ok());
        match response.status() {
            StatusCode::UNAUTHORIZED => Err(Failure::SignIn(challenge.map(str::to_owned))),
            status if status.is_success() || status.is_informational() => Ok(response),
            status => Err(Failure::Other(format!("HTTP {status}"))),
        }
    }
}

/// The first event says where to post messages, and the replies come as further events.
pub async fn sse(caller: Caller, address: &str, shared: Arc<Shared>) -> Result<Streams, Failure> {
    let response = caller.send(caller.client.get(address).header(header::ACCEPT, "text/event-stream")).await?;
    let own = response.url().clone();
    // The bytes since the last event. The parser would gather any number of them.
    let unparsed = Arc::new(AtomicUsize::new(0));
    let counted = unparsed.clone();
    let fits = move |length| {
        let fits = counted.fetch_add(length, Ordering::Relaxed) + length <= LONGEST_MESSAGE;
        shared.overflowed.store(!fits, Ordering::Relaxed);
        fits
    };
    let bytes = response.bytes_stream().take_while(move |piece| ready(piece.as_ref().is_ok_and(|it| fits(it.len()))));
    let events = SseByteStream::new(bytes).take_while(move |event| {
        unparsed.store(0, Ordering::Relaxed);
        ready(event.is_ok())
    });
    let mut events = events.filter_map(|event| ready(event.ok().and_then(|it| Some((it.event, it.data?))))).boxed();
    let endpoint = match events.next().await {
        Some((Some(name), path)) if name == "endpoint" => own.join(path.trim()).ok(),
        _ => None,
    };
    // The headers may hold a key, which is for this server alone.
    let endpoint = (endpoint.filter(|endpoint| endpoint.origin() == own.origin()))
        .ok_or_else(|| Failure::Other("it named no address of its own for messages".into()))?;
    let outgoing = sink::unfold((caller, endpoint), |(caller, endpoint), message: ClientJsonRpcMessage| async move {
        let posted = caller.send(caller.client.post(endpoint.clone()).json(&message)).await;
        posted.map(|_| (caller, endpoint)).map_err(|failure| io::Error::other(format!("{failure:?}")))
    });
    let incoming = events.filter_map(|(_, data)| ready(serde_json::from_str(&data).ok()));
    Ok(Streams::new(Box::pin(outgoing), incoming.boxed()))
}

/// The HTTP client opens it, so that proxies and certificates work as they do everywhere else.
pub async fn websocket(caller: Caller, address: &str, shared: Arc<Shared>) -> Result<Streams, Failure> {
    let request = (caller.client.get(address.replacen("ws", "http", 1)))
        .header(header::CONNECTION, "Upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, generate_key())
        .header(header::SEC_WEBSOCKET_PROTOCOL, "mcp");
    let upgraded = caller.send(request).await?.upgrade().await;
    let upgraded = upgraded.map_err(|error| Failure::Other(causes(&error.without_url())))?;
    let limits =
        WebSocketConfig::default().max_message_size(Some(LONGEST_MESSAGE)).max_frame_size(Some(LONGEST_MESSAGE));
    let (outgoing, incoming) = WebSocketStream::from_raw_socket(upgraded, Role::Client, Some(limits)).await.split();
    let outgoing = outgoing.sink_map_err(io::Error::other).with(|message: ClientJsonRpcMessage| {
        ready(serde_json::to_string(&message).map(Message::text).map_err(io::Error::other))
    });
    let incoming = incoming.take_while(move |message| {
        shared.overflowed.store(matches!(message, Err(Error::Capacity(_))), Ordering::Relaxed);
        ready(message.is_ok())
    });
    let incoming = incoming.filter_map(|it| ready(it.ok().and_then(|it| serde_json::from_slice(&it.into_data()).ok())));
    Ok(Streams::new(Box::pin(outgoing), incoming.boxed()))
}
