//! Web Push. It passes through the browser maker's servers, so it says only that a task has news, and which by number.

use std::time::Duration;

use base64::{Engine as _, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use p256::ecdsa::{Signature, SigningKey, signature::Signer};
use protocol::{ConversationId, Device, News, NewsDesk, Problem, ProblemKind, Subscription};
use reqwest::{StatusCode, Url};
use serde_json::json;
use web_push_native::Auth;

use crate::{Engine, Result, now};

const KEY_FILE: &str = "keys/web-push";
/// Push services want someone to write to, and Apple's refuses `localhost`. This domain is reserved and reaches nobody.
const CONTACT: &str = "mailto:deskhand@example.com";
const LIFE_SECONDS: i64 = 3_600;

impl Engine {
    /// What a browser subscribes with.
    pub async fn push_key(&self) -> Result<String> {
        Ok(public(&self.signing_key().await?))
    }

    /// Without a subscription, it stops.
    pub async fn subscribe(&self, device: &Device, subscription: Option<Subscription>) -> Result<()> {
        if let Some(subscription) = &subscription {
            let (address, ..) = parts(subscription)?;
            // Another device must not aim this computer at its own or its network's services.
            let is_service =
                address.scheme() == "https" && address.domain().is_some_and(is_public_name) && address.port().is_none();
            if !is_service && !device.is_host {
                return Err(Problem::new(ProblemKind::PushRefused, address.origin().ascii_serialization()));
            }
        }
        Ok(self.store.set_subscription(device.id, subscription.as_ref()).await?)
    }

    /// Runs for ever.
    pub async fn push_news(&self) {
        let (mut changes, mut desk, mut seen) = (self.overview_changes(), NewsDesk::default(), None);
        loop {
            let round = async {
                let (subscriptions, changed) =
                    (self.store.subscriptions().await?, self.store.conversations_since(seen).await?);
                seen = Some(changed.revision);
                let all = desk.read(&changed.tasks);
                if all.is_empty() || self.preferences().await?.offline {
                    return Ok(());
                }
                for (task, news) in all {
                    for (device, subscription) in subscriptions.iter().filter(|(device, _)| device.sees(task.workspace))
                    {
                        let (engine, id, device, subscription) =
                            (self.clone(), task.id, device.id, subscription.clone());
                        tokio::spawn(async move {
                            engine.journal.unless_done(
                                "push",
                                Some(id),
                                engine.push(device, &subscription, id, news).await,
                            )
                        });
                    }
                }
                Ok(())
            };
            self.journal.unless_done("push", None, round.await);
            // It cannot fail, since the engine holds the sender.
            let _ = changes.changed().await;
        }
    }

    async fn push(&self, device: i64, subscription: &Subscription, task: ConversationId, news: News) -> Result<()> {
        let ((address, their_key, auth), key) = (parts(subscription)?, self.signing_key().await?);
        let service = address.origin().ascii_serialization();
        let refused = |cause: &dyn std::fmt::Display| Problem::new(ProblemKind::PushRefused, &service).because(cause);
        // Padded, so that not even its length says which news it is.
        let message = format!("{:<128}", json!({"task": task, "title": news.words()}).to_string());
        let body =
            web_push_native::encrypt(message.into_bytes(), &their_key, &auth).map_err(|error| refused(&error))?;

        let claims = json!({"aud": service, "exp": now() / 1000 + LIFE_SECONDS, "sub": CONTACT});
        let signed =
            [json!({"typ": "JWT", "alg": "ES256"}), claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = key.sign(signed.as_bytes());
        let vapid = format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), public(&key));

        let client =
            reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).timeout(Duration::from_secs(20));
        let request =
            client.build().map_err(Problem::internal)?.post(address).header("authorization", vapid).body(body);
        let request =
            request.header("ttl", LIFE_SECONDS).header("urgency", "high").header("content-encoding", "aes128gcm");
        // The rest of the address is as good as a key.
        match request.send().await.map_err(|error| refused(&protocol::causes(&error.without_url())))?.status() {
            StatusCode::NOT_FOUND | StatusCode::GONE => Ok(self.store.set_subscription(device, None).await?),
            status if status.is_success() => Ok(()),
            status => Err(refused(&status)),
        }
    }

    async fn signing_key(&self) -> Result<SigningKey> {
        let _only_maker = self.data.lock("web-push").await?;
        let saved = self.data.read(KEY_FILE)?.and_then(|text| BASE64.decode(text).ok());
        if let Some(key) = saved.and_then(|bytes| SigningKey::from_slice(&bytes).ok()) {
            return Ok(key);
        }
        let key = SigningKey::random(&mut p256::elliptic_curve::rand_core::OsRng);
        self.data.write(KEY_FILE, &BASE64.encode(key.to_bytes()))?;
        Ok(key)
    }
}

fn parts(Subscription { endpoint, p256dh, auth }: &Subscription) -> Result<(Url, p256::PublicKey, Auth)> {
    let bytes = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
    let read = || {
        let auth: [u8; 16] = bytes(auth)?.try_into().ok()?;
        Some((Url::parse(endpoint).ok()?, p256::PublicKey::from_sec1_bytes(&bytes(p256dh)?).ok()?, auth.into()))
    };
    read().ok_or_else(|| Problem::new(ProblemKind::PushRefused, protocol::text::shorten(endpoint, 40)))
}

fn public(key: &SigningKey) -> String {
    BASE64.encode(key.verifying_key().to_encoded_point(false))
}

fn is_public_name(name: &str) -> bool {
    name.trim_end_matches('.')
        .rsplit_once('.')
        .is_some_and(|(_, top)| !["local", "localhost", "internal", "lan"].contains(&top))
}
