//! A tab's one WebSocket: the overview, and the conversation that the tab is showing.

use std::time::Duration;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use engine::{Engine, Follower};
use protocol::{ClientMessage, ConversationId, ProblemKind, ServerMessage, Update};
use tokio::time::{sleep, timeout};

const HELLO_PATIENCE: Duration = Duration::from_secs(10);
/// Words that come within about one screen frame travel together.
const FRAME: Duration = Duration::from_millis(20);

pub async fn upgrade(State(engine): State<Engine>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.max_message_size(4096).on_upgrade(async move |socket| Tab(socket).serve(engine).await.unwrap_or_default())
}

struct Tab(WebSocket);

impl Tab {
    /// Ends, with nothing, when the tab goes away. The tab reconnects by itself, so there is no error to report.
    async fn serve(mut self, engine: Engine) -> Option<()> {
        let token = match timeout(HELLO_PATIENCE, self.receive()).await.ok()?? {
            ClientMessage::Hello { token } => token,
            _ => String::new(),
        };
        match engine.identify(&token).await {
            Ok(_) => {}
            Err(problem) if problem.kind == ProblemKind::SignedOut => return self.send(ServerMessage::Refused).await,
            Err(problem) => return self.send(ServerMessage::Fault(problem)).await,
        }

        let mut changes = engine.overview_changes();
        changes.mark_changed();
        let (mut following, mut sent) = (None, None);
        loop {
            tokio::select! {
                biased;
                message = self.receive() => following = match message? {
                    ClientMessage::Follow { conversation, after } => Some((conversation, engine.follow(conversation, after))),
                    ClientMessage::Unfollow | ClientMessage::Hello { .. } => None,
                },
                Ok(()) = changes.changed() => {
                    let overview = engine.overview().await;
                    if sent.replace(overview.clone()).as_ref() != Some(&overview) {
                        self.send(overview.map_or_else(ServerMessage::Fault, ServerMessage::Overview)).await?;
                    }
                }
                Some((conversation, update)) = next_update(&mut following) => {
                    let is_draft = matches!(update, Update::Draft { .. });
                    self.send(ServerMessage::Update(conversation, update)).await?;
                    if is_draft {
                        sleep(FRAME).await;
                    }
                }
            }
        }
    }

    async fn receive(&mut self) -> Option<ClientMessage> {
        loop {
            if let Message::Text(text) = self.0.recv().await?.ok()? {
                return serde_json::from_str(&text).ok();
            }
        }
    }

    async fn send(&mut self, message: ServerMessage) -> Option<()> {
        self.0.send(serde_json::to_string(&message).ok()?.into()).await.ok()
    }
}

async fn next_update(following: &mut Option<(ConversationId, Follower)>) -> Option<(ConversationId, Update)> {
    let (conversation, follower) = following.as_mut()?;
    Some((*conversation, follower.next().await))
}
