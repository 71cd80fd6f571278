//! Keeping the computer from dozing off in the middle of a job.

use std::{collections::HashMap, sync::mpsc, time::Duration};

use protocol::{Conversation, Level, Status};
use serde_json::json;

use crate::{Engine, now};

/// A sleeping computer cannot hear a phone's answer, but a card may wait for days.
const WAIT_FOR_A_PHONE: i64 = 60 * 60 * 1000;

impl Engine {
    /// Runs for ever. The screen may still turn off, and a closed lid still means sleep.
    pub async fn keep_awake(&self) {
        let (mut changes, (orders, inbox), journal) =
            (self.overview_changes(), mpsc::channel::<bool>(), self.journal.clone());
        // On a thread of its own, since Windows ties the request to the thread that makes it.
        std::thread::spawn(move || {
            let mut _hold = None;
            for is_wanted in inbox {
                let mut builder = keepawake::Builder::default();
                let hold = is_wanted
                    .then(|| builder.idle(true).app_name("Deskhand").reason(protocol::t!("awake-reason")).create());
                let problem = hold.as_ref().and_then(|hold| hold.as_ref().err()).map(ToString::to_string);
                journal.note(Level::Debug, "awake", None, json!({"wanted": is_wanted, "refused": problem}));
                _hold = hold;
            }
        });
        let (mut was_wanted, mut seen, mut busy) = (false, None, HashMap::new());
        loop {
            let is_reachable = self.network().await.is_ok_and(|network| network.enabled);
            let wants = |task: &Conversation| match task.status {
                Status::Waiting => is_reachable && task.remote && now() - task.updated < WAIT_FOR_A_PHONE,
                status => status == Status::Working,
            };
            if let Ok(changed) = self.store.conversations_since(seen).await {
                seen = Some(changed.revision);
                busy.retain(|_, _| !changed.is_whole);
                busy.extend(changed.tasks.into_iter().map(|task| (task.id, task)));
                busy.retain(|_, task| matches!(task.status, Status::Working | Status::Waiting));
                busy.shrink_to_fit();
            }
            let is_wanted = busy.values().any(wants);
            if std::mem::replace(&mut was_wanted, is_wanted) != is_wanted {
                // The thread ends only when this does.
                let _ = orders.send(is_wanted);
            }
            let _ = tokio::time::timeout(Duration::from_secs(60), changes.changed()).await;
        }
    }
}
