//! A tab's one WebSocket: the overview, and the conversation that the tab is showing.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use engine::{Engine, Follower, Need, Outlook, Overlook};
use protocol::{ClientMessage, ConversationId, Device, Overview, ProblemKind, ServerMessage, Update};
use tokio::time::{sleep, timeout};

use super::{assets::BUILD, guard::Door};

const HELLO_PATIENCE: Duration = Duration::from_secs(10);
/// Words that come within about one screen frame travel together.
const FRAME: Duration = Duration::from_millis(20);
/// A browser that has messages to read puts off painting.
const TIME_TO_PAINT: Duration = Duration::from_millis(200);

pub async fn upgrade(
    State(engine): State<Engine>,
    Extension(door): Extension<Arc<Door>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let serve = async move |socket| _ = door.closed.run_until_cancelled(Tab(socket).serve(engine, &door)).await;
    upgrade.max_message_size(4096).on_upgrade(serve)
}

struct Tab(WebSocket);

impl Tab {
    /// Ends, with nothing, when the tab goes away. The tab reconnects by itself, so there is no error to report.
    async fn serve(mut self, engine: Engine, door: &Door) -> Option<()> {
        let (token, is_page) = match timeout(HELLO_PATIENCE, self.receive()).await.ok()?? {
            ClientMessage::Hello { build: Some(build), .. } if build != BUILD => {
                return self.send(ServerMessage::Outdated).await;
            }
            ClientMessage::Hello { token, build } => (token, build.is_some()),
            _ => (String::new(), false),
        };
        let mut changes = engine.overview_changes();
        let mut device = self.identify(&engine, door, &token).await?;
        changes.mark_changed();
        let (mut following, mut overlook) = (None, Overlook::default());
        loop {
            tokio::select! {
                biased;
                // First, so that a revoked device is told nothing more.
                Ok(()) = changes.changed() => {
                    device = self.identify(&engine, door, &token).await?;
                    let Some(news) = news(&mut overlook, &engine, &device, is_page).await.transpose() else { continue };
                    if let Ok(ServerMessage::Overview(whole)) = &news {
                        following.take_if(|(id, _): &mut (_, Follower)| lacks(whole, *id));
                    }
                    self.send(news.unwrap_or_else(ServerMessage::Fault)).await?;
                }
                message = self.receive() => match message? {
                    ClientMessage::Follow { conversation, after, glimpse } => {
                        let permit = engine.permit(&device, vec![Need::Task(conversation)]).await;
                        following = permit.ok().map(|()| (conversation, engine.follow(conversation, after)));
                        // One that runs elsewhere may have gone on there.
                        following.is_some().then(|| engine.mirror(conversation));
                        // If it cannot be read, the pages that follow say why.
                        if glimpse && following.is_some() && let Ok(Some(events)) = engine.glimpse(conversation).await {
                            self.send(ServerMessage::Glimpse(conversation, events)).await?;
                            sleep(TIME_TO_PAINT).await;
                        }
                    }
                    ClientMessage::Unfollow | ClientMessage::Hello { .. } => following = None,
                    ClientMessage::Ping => {
                        device = self.identify(&engine, door, &token).await?;
                        self.send(ServerMessage::Pong).await?;
                    }
                },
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

    /// Nothing, once the tab has been told why not.
    async fn identify(&mut self, engine: &Engine, door: &Door, token: &str) -> Option<Device> {
        let refusal = match door.identify(engine, token).await {
            Ok(device) => {
                // It is only for the list of devices, and is tried again with the next ping.
                let _ = engine.note_seen(&device).await;
                return Some(device);
            }
            Err(problem) if problem.kind == ProblemKind::SignedOut => ServerMessage::Refused,
            Err(problem) => ServerMessage::Fault(problem),
        };
        self.send(refusal).await.and(None)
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

fn lacks(overview: &Overview, id: ConversationId) -> bool {
    overview.conversations.iter().chain(&overview.subagents).all(|task| task.id != id)
}

/// Only a page can take changes. Any other client is sent the whole each time.
async fn news(
    overlook: &mut Overlook,
    engine: &Engine,
    device: &Device,
    is_page: bool,
) -> engine::Result<Option<ServerMessage>> {
    Ok(match overlook.next(engine, device).await? {
        None => None,
        Some(Outlook::Whole(overview)) => Some(ServerMessage::Overview(overview)),
        Some(Outlook::Changes(changes)) if is_page => Some(ServerMessage::Changes(changes)),
        Some(Outlook::Changes(_)) => Some(ServerMessage::Overview(engine.overview_for(device.clone()).await?)),
    })
}
