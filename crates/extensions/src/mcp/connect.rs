//! Opening one connection, whichever transport and era the server has.

use std::{
    io,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::{FutureExt, TryFutureExt, future::BoxFuture};
use protocol::locked;
use protocol::{Problem, ProblemKind, Transport as Kind};
use reqwest::{header::HeaderMap, redirect::Policy};
use rmcp::{
    RoleClient,
    model::{ClientJsonRpcMessage, ClientRequest, ErrorCode, GetMeta, ProtocolVersion, ServerJsonRpcMessage},
    service::{ClientInitializeError, ClientLifecycleMode, ClientServiceExt, RunningService, ServiceError},
    transport::{
        DynamicTransportError, StreamableHttpClientTransport, Transport,
        async_rw::AsyncRwTransport,
        auth::{AuthClient, AuthError},
        streamable_http_client::{StreamableHttpClientTransportConfig, StreamableHttpError},
    },
};
use shell::Piped;
use tokio::{
    io::AsyncReadExt,
    process::{ChildStdin, ChildStdout},
};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    call::Handler,
    instance::Shared,
    streams::{self, Caller},
};
use crate::{causes, http};

/// After this, rmcp takes a server for an older one.
const PROBE_PATIENCE: Duration = Duration::from_secs(10);
pub(super) const LONGEST_MESSAGE: usize = 64_000_000;
pub const CURRENT: ProtocolVersion = ProtocolVersion::V_2026_07_28;

/// Dropping it closes the connection, and ends the server if it was started here.
pub struct Connection {
    pub service: RunningService<RoleClient, Handler>,
    pub closed: CancellationToken,
}

#[derive(Debug)]
pub enum Failure {
    /// With the server's challenge, if it gave one.
    SignIn(Option<String>),
    Known(Problem),
    Other(String),
}

impl From<AuthError> for Failure {
    fn from(error: AuthError) -> Failure {
        match error {
            AuthError::AuthorizationRequired | AuthError::TokenRefreshRejected(_) => Failure::SignIn(None),
            other => Failure::Other(causes(&other)),
        }
    }
}

impl From<ServiceError> for Failure {
    fn from(error: ServiceError) -> Failure {
        match error.auth_challenge() {
            Some(challenge) => Failure::SignIn(Some(challenge.to_owned())),
            None if error.is_authorization_required() => Failure::SignIn(None),
            None => Failure::Other(match &error {
                ServiceError::TransportSend(error) => explain(error),
                ServiceError::TransportClosed => protocol::t!("connector-ended"),
                ServiceError::McpError(error) => error.message.to_string(),
                other => other.to_string(),
            }),
        }
    }
}

impl From<ClientInitializeError> for Failure {
    fn from(error: ClientInitializeError) -> Failure {
        match (error.auth_challenge().map(str::to_owned), error.is_authorization_required(), error) {
            (challenge @ Some(_), ..) | (challenge, true, _) => Failure::SignIn(challenge),
            (.., ClientInitializeError::LegacyFallbackFailed { fallback, .. }) => Failure::from(*fallback),
            (.., ClientInitializeError::TransportError { error, .. }) => Failure::Other(explain(&error)),
            (.., other) => Failure::Other(other.to_string()),
        }
    }
}

fn explain(error: &DynamicTransportError) -> String {
    match error.error.downcast_ref::<StreamableHttpError<reqwest::Error>>() {
        Some(StreamableHttpError::Client(inner)) => causes(inner),
        _ => causes(&*error.error),
    }
}

pub async fn connect(shared: &Arc<Shared>) -> Result<Connection, Failure> {
    match shared.setup.resolved.definition.transport {
        Kind::Auto => match negotiate(shared, Kind::Http).await {
            Err(Failure::Other(first)) => negotiate(shared, Kind::Sse).await.map_err(|second| match second {
                Failure::Other(_) => Failure::Other(first),
                telling => telling,
            }),
            settled => settled,
        },
        kind => negotiate(shared, kind).await,
    }
}

/// Probes for the current era. rmcp falls back by itself when the probe is refused, but not in these cases.
async fn negotiate(shared: &Arc<Shared>, kind: Kind) -> Result<Connection, Failure> {
    let mut mode = match kind {
        Kind::Sse => ClientLifecycleMode::Initialize,
        _ => ClientLifecycleMode::Auto { preferred_versions: vec![CURRENT], legacy_version: None },
    };
    loop {
        let started = Instant::now();
        let error = match open(shared, kind, mode.clone()).await? {
            Ok(connection) => return Ok(connection),
            Err(error) => error,
        };
        mode = match (&mode, &error) {
            (ClientLifecycleMode::Initialize | ClientLifecycleMode::Discover { .. }, _) => return Err(error.into()),
            _ if error.auth_challenge().is_some() || error.is_authorization_required() => return Err(error.into()),
            // It was slow to start, and then read the probe after all.
            (_, ClientInitializeError::JsonRpcError(refusal))
                if refusal.code == ErrorCode::UNSUPPORTED_PROTOCOL_VERSION =>
            {
                ClientLifecycleMode::Discover { preferred_versions: vec![CURRENT] }
            }
            // Over HTTP an older server refuses the probe at once, so silence only meant that it was waking up.
            _ if kind == Kind::Http && started.elapsed() >= PROBE_PATIENCE => {
                ClientLifecycleMode::Discover { preferred_versions: vec![CURRENT] }
            }
            (_, ClientInitializeError::LegacyFallbackFailed { .. }) if kind != Kind::Stdio => return Err(error.into()),
            // The probe got nonsense for an answer, or made it quit.
            _ => ClientLifecycleMode::Initialize,
        };
    }
}

async fn open(
    shared: &Arc<Shared>,
    kind: Kind,
    mode: ClientLifecycleMode,
) -> Result<Result<Connection, ClientInitializeError>, Failure> {
    let address = &*shared.setup.resolved.definition.url;
    Ok(match kind {
        Kind::Stdio => {
            let (input, output) = launch(shared).await?;
            serve(shared, AsyncRwTransport::new(output, input).with_max_line_length(LONGEST_MESSAGE), mode).await
        }
        Kind::Sse => {
            serve(shared, streams::sse(caller(shared, kind).await?, address, shared.clone()).await?, mode).await
        }
        Kind::Ws => {
            serve(shared, streams::websocket(caller(shared, kind).await?, address, shared.clone()).await?, mode).await
        }
        Kind::Http | Kind::Auto => {
            let Caller { client, headers, account } = caller(shared, kind).await?;
            let headers = headers.iter().map(|(name, value)| (name.clone(), value.clone())).collect();
            let settings = StreamableHttpClientTransportConfig::with_uri(address).custom_headers(headers);
            let settings = settings.max_json_response_size(LONGEST_MESSAGE).max_sse_event_size(LONGEST_MESSAGE);
            match account {
                Some(account) => {
                    serve(shared, StreamableHttpClientTransport::with_client(account, settings), mode).await
                }
                None => serve(shared, StreamableHttpClientTransport::with_client(client, settings), mode).await,
            }
        }
    })
}

fn serve(
    shared: &Arc<Shared>,
    transport: impl Transport<RoleClient> + 'static,
    mode: ClientLifecycleMode,
) -> BoxFuture<'static, Result<Connection, ClientInitializeError>> {
    let closed = CancellationToken::new();
    let transport = Watched { transport, shared: shared.clone(), _closes: closed.clone().drop_guard() };
    Handler(shared.clone())
        .serve_with_lifecycle(transport, mode)
        .map_ok(|service| Connection { service, closed })
        .boxed()
}

async fn launch(shared: &Arc<Shared>) -> Result<(ChildStdin, ChildStdout), Failure> {
    let definition = &shared.setup.resolved.definition;
    if !Path::new(&definition.cwd).is_dir() {
        return Err(Failure::Known(Problem::new(ProblemKind::FolderMissing, &definition.cwd)));
    }

    let Piped { input, output, mut errors, .. } = shared
        .setup
        .shell
        .launch(shell::Program { offline: shared.setup.resolved.offline, ..definition.program() })
        .await
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Failure::Known(super::missing_program(&definition.command)),
            _ => Failure::Other(error.to_string()),
        })?;
    let shared = shared.clone();
    tokio::spawn(async move {
        let mut piece = [0; 4096];
        while let Ok(length @ 1..) = errors.read(&mut piece).await {
            shared.note(&piece[..length]);
        }
    });
    Ok((input, output))
}

async fn caller(shared: &Shared, kind: Kind) -> Result<Caller, Failure> {
    let mut headers = HeaderMap::new();
    for (name, value) in &shared.setup.resolved.definition.headers {
        let pair = reqwest::header::HeaderName::try_from(name).ok().zip(value.trim().parse().ok());
        let (name, value) = pair.ok_or_else(|| Failure::Other(format!("the header {name} cannot be sent as it is")))?;
        headers.insert(name, value);
    }
    // Headers would follow a redirect to anywhere.
    let at_home = Policy::custom(|next| match next.previous() {
        [first, rest @ ..] if first.origin() == next.url().origin() && rest.len() < 5 => next.follow(),
        _ => next.stop(),
    });
    // Servers close idle connections within seconds, and a call sent on one of those could not be safely repeated.
    let client =
        if kind == Kind::Ws { http().http1_only() } else { http() }.redirect(at_home).pool_max_idle_per_host(0).build();
    let client = client.map_err(|error| Failure::Other(causes(&error)))?;
    let account = shared.setup.account.restore().await?.map(|manager| AuthClient::new(client.clone(), manager));
    Ok(Caller { client, headers, account })
}

/// rmcp drops a transport when the other end has gone, and tells of that in no other way that leaves it usable.
struct Watched<T> {
    transport: T,
    shared: Arc<Shared>,
    _closes: DropGuard,
}

impl<T: Transport<RoleClient>> Transport<RoleClient> for Watched<T> {
    type Error = T::Error;

    fn send(&mut self, message: ClientJsonRpcMessage) -> impl Future<Output = Result<(), T::Error>> + Send + 'static {
        if let ClientJsonRpcMessage::Request(sent) = &message
            && let ClientRequest::CallToolRequest(_) = &sent.request
        {
            *locked(&self.shared.progress) = sent.request.get_meta().get_progress_token();
        }
        self.transport.send(message)
    }

    /// A server that has restarted refuses its old session with an error that answers no request.
    async fn receive(&mut self) -> Option<ServerJsonRpcMessage> {
        let is_remote = self.shared.setup.resolved.definition.transport != Kind::Stdio;
        let is_refusal = |message: &_| matches!(message, ServerJsonRpcMessage::Error(error) if error.id.is_none());
        self.transport.receive().await.filter(|message| !(is_remote && is_refusal(message)))
    }

    fn close(&mut self) -> impl Future<Output = Result<(), T::Error>> + Send {
        self.transport.close()
    }
}
