//! OAuth: signing in through the browser, and keeping the tokens, which rmcp refreshes.

use std::{fs, net::Ipv4Addr, path::PathBuf, sync::Arc, time::Duration};

use axum::{Router, http::Uri, routing::get};
use protocol::{Problem, ProblemKind, t};
use rmcp::transport::auth::{
    AuthError, AuthorizationManager, AuthorizationMetadata, AuthorizationRequest, AuthorizationSession,
    CredentialRefreshGuard, CredentialStore, OAuthClientConfig, StoredCredentials,
};
use serde::{Deserialize, Serialize};
use tokio::{net::TcpListener, sync::Notify, task::JoinHandle};

use super::{Instance, Settings, connect::Failure};
use crate::{Result, causes, replace_file, storage};

const PATIENCE: Duration = Duration::from_secs(600);
const NAME: &str = "Deskhand";

/// The sign-in to one address. It is kept by address, so a server that takes another's name does not get it.
#[derive(Clone)]
pub struct Account {
    address: String,
    file: PathBuf,
    registration: Registration,
}

/// What refreshing needs, and rmcp does not keep.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Registration {
    /// Looking for it again may find nothing, if only the server's refusal named it.
    authority: AuthorizationMetadata,
    client_secret: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    credentials: StoredCredentials,
    registration: Registration,
}

/// A sign-in that waits for the user. It goes on if this is dropped.
pub struct SignIn {
    /// The page to open.
    pub address: String,
    pub finished: JoinHandle<Result<()>>,
}

impl Settings {
    pub fn account(&self, address: &str) -> Account {
        let file = self.folder.join("sign-ins").join(&folders::hash(address.as_bytes())[..32]).with_extension("json");
        Account {
            address: address.replacen("ws://", "http://", 1).replacen("wss://", "https://", 1),
            file,
            registration: Registration::default(),
        }
    }
}

impl Account {
    pub fn is_signed_in(&self) -> bool {
        self.file.exists()
    }

    pub fn sign_out(&self) -> Result<()> {
        if self.is_signed_in() { fs::remove_file(&self.file).map_err(storage(&self.file)) } else { Ok(()) }
    }

    pub(super) async fn restore(&self) -> std::result::Result<Option<AuthorizationManager>, Failure> {
        let Some(Saved { credentials, registration }) = self.saved() else { return Ok(None) };
        let mut manager = AuthorizationManager::new(&self.address).await?;
        manager.set_metadata(registration.authority.clone());
        manager.set_credential_store(Account { registration: registration.clone(), ..self.clone() });
        if !manager.initialize_from_store().await? {
            return Ok(None);
        }
        let mut client = OAuthClientConfig::new(credentials.client_id, &self.address);
        client.client_secret = registration.client_secret;
        manager.configure_client(client)?;
        Ok(Some(manager))
    }

    /// A damaged file is as good as none: signing in again replaces it.
    fn saved(&self) -> Option<Saved> {
        serde_json::from_slice(&fs::read(&self.file).ok()?).ok()
    }
}

impl Instance {
    /// Listens on this computer for the browser to come back, and then starts the server afresh.
    pub async fn sign_in(&self) -> Result<SignIn> {
        let shared = self.shared.clone();
        let name = shared.setup.name.clone();
        let failed = move |cause: String| Problem::new(ProblemKind::SignInFailed, &name).because(cause);
        let port = shared.setup.resolved.definition.oauth.as_ref().and_then(|client| client.callback_port).unwrap_or(0);
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|error| failed(error.to_string()))?;
        let origin = match listener.local_addr().map_err(|error| failed(error.to_string()))? {
            own if port == 0 => format!("http://{own}"),
            // It is how other clients have a fixed port registered.
            _ => format!("http://localhost:{port}"),
        };
        let session =
            self.authorization(&format!("{origin}/callback")).await.map_err(|error| failed(causes(&error)))?;
        let address = web_address(session.get_authorization_url()).ok_or_else(|| failed(session.auth_url.clone()))?;

        let state = parameter(&address, "state");
        let (session, (outcome, mut outcomes)) = (Arc::new(session), tokio::sync::mpsc::unbounded_channel());
        let callback = async move |uri: Uri| {
            let visited = format!("{origin}{uri}");
            // Any page could send the browser here, and must not be able to end the sign-in.
            if parameter(&visited, "state") != state {
                return t!("sign-in-page-stray");
            }
            let refusal = parameter(&visited, "error_description").or_else(|| parameter(&visited, "error"));
            let result = match refusal {
                Some(refusal) => Err(refusal),
                None => session.handle_callback_url(&visited).await.map(drop).map_err(|error| causes(&error)),
            };
            let page = result
                .as_ref()
                .map_or_else(|cause| t!("sign-in-page-failed", cause = cause), |()| t!("sign-in-page-done"));
            let _ = outcome.send(result);
            page
        };
        let done = Arc::new(Notify::new());
        let closing = done.clone().notified_owned();
        let serving =
            axum::serve(listener, Router::new().route("/callback", get(callback))).with_graceful_shutdown(closing);
        tokio::spawn(serving.into_future());
        let finished = tokio::spawn(async move {
            let outcome = tokio::time::timeout(PATIENCE, outcomes.recv()).await.ok().flatten();
            done.notify_one();
            outcome.unwrap_or_else(|| Err(t!("sign-in-too-late"))).map(|()| shared.interrupt(None)).map_err(failed)
        });
        Ok(SignIn { address, finished })
    }

    async fn authorization(&self, redirect: &str) -> std::result::Result<AuthorizationSession, AuthError> {
        let account = &self.setup().account;
        let client = self.setup().resolved.definition.oauth.clone().unwrap_or_default();
        let mut manager = AuthorizationManager::new(&account.address).await?;
        let metadata = manager.resolve_metadata_from_challenge(self.status().challenge.as_deref()).await?.metadata;
        let takes_documents =
            metadata.additional_fields.get("client_id_metadata_document_supported") == Some(&true.into());
        manager.set_metadata(metadata.clone());
        // Signing in for more must not give up what was granted before.
        let granted = account.saved().map(|saved| saved.credentials.granted_scopes.join(" "));
        let scopes = manager.select_scopes(granted.as_deref(), &[]);
        let (id, client_secret) = match client.client_id.or(client.client_metadata_url.filter(|_| takes_documents)) {
            Some(id) => (id, client.client_secret),
            None => {
                let scopes: Vec<&str> = scopes.iter().map(String::as_str).collect();
                let registered = manager.register_client(NAME, redirect, &scopes).await?;
                (registered.client_id, registered.client_secret)
            }
        };
        let mut request = AuthorizationRequest::new(redirect).with_scopes(scopes).with_preregistered_client(id);
        request.client_secret.clone_from(&client_secret);
        manager.set_credential_store(Account {
            registration: Registration { authority: metadata, client_secret },
            ..account.clone()
        });
        AuthorizationSession::new(manager, request).await.map_err(|(_, error)| error)
    }
}

#[async_trait::async_trait]
impl CredentialStore for Account {
    async fn load(&self) -> std::result::Result<Option<StoredCredentials>, AuthError> {
        Ok(self.saved().map(|saved| saved.credentials))
    }

    async fn save(&self, credentials: StoredCredentials) -> std::result::Result<(), AuthError> {
        let saved =
            serde_json::to_vec(&Saved { credentials, registration: self.registration.clone() }).map_err(unkept)?;
        replace_file(&self.file, &saved).map_err(unkept)
    }

    async fn clear(&self) -> std::result::Result<(), AuthError> {
        self.sign_out().map_err(unkept)
    }

    /// A refresh token often works only once, and several of Deskhand's processes may hold it.
    async fn acquire_refresh_guard(&self) -> std::result::Result<Option<CredentialRefreshGuard>, AuthError> {
        let file = fs::File::create(self.file.with_extension("lock")).map_err(unkept)?;
        let locking = tokio::task::spawn_blocking(move || file.lock().map(|()| file));
        Ok(Some(CredentialRefreshGuard::new(locking.await.map_err(unkept)?.map_err(unkept)?)))
    }
}

fn unkept(error: impl std::fmt::Display) -> AuthError {
    AuthError::CredentialStoreError(error.to_string())
}

/// A server chooses these addresses, and one that starts with `javascript:` or `file:` must never become a link.
pub(super) fn web_address(address: &str) -> Option<String> {
    reqwest::Url::parse(address).ok().filter(|url| ["http", "https"].contains(&url.scheme())).map(String::from)
}

fn parameter(address: &str, name: &str) -> Option<String> {
    Some(reqwest::Url::parse(address).ok()?.query_pairs().find(|(key, _)| key == name)?.1.into_owned())
}
