//! All that the frame of the app shows, as each device may see it, and what has changed of it.

use std::sync::atomic::Ordering;

use protocol::{Conversation, ConversationId, Device, Overview};
use store::{Revision, TaskChanges};

use crate::{Engine, Result};

/// Gives one reader the overview again and again, at a cost that does not grow with the number of tasks.
#[derive(Default)]
pub struct Overlook {
    /// With what it was told last, but for the tasks.
    seen: Option<(Revision, Overview)>,
}

pub enum Outlook {
    Whole(Overview),
    /// Of the tasks, it has only those that have changed.
    Changes(Overview),
}

impl Overlook {
    /// Nothing, if nothing has changed. After an error, the next is whole.
    pub async fn next(&mut self, engine: &Engine, me: &Device) -> Result<Option<Outlook>> {
        // Another device, or the same with other folders, may see other tasks.
        let (revision, before) =
            self.seen.take().filter(|(_, before)| (before.me.id, &before.me.grant) == (me.id, &me.grant)).unzip();
        let TaskChanges { revision, mut tasks, is_whole } = engine.store.conversations_since(revision).await?;
        tasks.retain(|task| me.sees(task.workspace));
        let rest = engine.all_but_tasks_for(me.clone()).await?;
        let is_same = !is_whole && tasks.is_empty() && before.as_ref() == Some(&rest);
        let told = (!is_same).then(|| Overview { conversations: tasks, ..rest.clone() });
        self.seen = Some((revision, rest));
        Ok(told.map(if is_whole { Outlook::Whole } else { Outlook::Changes }))
    }
}

impl Engine {
    pub async fn overview(&self) -> Result<Overview> {
        Ok(Overview { conversations: self.store.conversations().await?, ..self.all_but_tasks().await? })
    }

    /// All that this device may know.
    pub async fn overview_for(&self, me: Device) -> Result<Overview> {
        let seen = |tasks: &[Conversation]| tasks.iter().filter(|task| me.sees(task.workspace)).cloned().collect();
        Ok(Overview { conversations: self.store.with_conversations(seen).await?, ..self.all_but_tasks_for(me).await? })
    }

    async fn all_but_tasks(&self) -> Result<Overview> {
        Ok(Overview {
            workspaces: self.store.workspaces().await?,
            subagents: self.store.subagents(None).await?,
            schedules: self.store.schedule_states().await?,
            model: self.store.default_model().await?,
            jobs: self.jobs.all(),
            controlling: self.controlling(),
            queue: self.store.queue(None).await?.into_iter().map(|(queued, _)| queued).collect(),
            preferences: self.preferences().await?,
            language: protocol::text::spoken(),
            newer: self.newer_release(),
            holds_update: self.holds_update(),
            unlinked: self.places.unlinked(),
            history: self.history_news().await?,
            extensions: self.hub.extensions.load(Ordering::Relaxed),
            ..Overview::default()
        })
    }

    async fn all_but_tasks_for(&self, me: Device) -> Result<Overview> {
        let mut overview = self.all_but_tasks().await?;
        if me.is_host {
            return Ok(Overview { me, devices: self.devices().await?, network: self.network_state(), ..overview });
        }
        overview.workspaces.retain(|workspace| me.sees(workspace.id));
        overview.subagents.retain(|one| me.sees(one.workspace));
        overview.schedules.retain(|schedule| me.sees(schedule.workspace));
        overview.history.saving.retain(|saving| me.sees(saving.workspace));
        let Overview { unlinked, jobs, queue, .. } = &mut overview;
        let named = unlinked.iter().map(|(id, _)| *id).chain(jobs.iter().map(|job| job.conversation));
        let mut shown: Vec<ConversationId> = Vec::new();
        for id in Vec::from_iter(named.chain(queue.iter().map(|queued| queued.conversation))) {
            // One that has just been erased is not shown either.
            let task = self.store.conversation(id).await.ok();
            shown.extend(task.filter(|task| task.delegation.is_none() && me.sees(task.workspace)).map(|task| task.id));
        }
        unlinked.retain(|(id, _)| shown.contains(id));
        jobs.retain(|job| shown.contains(&job.conversation));
        queue.retain(|queued| shown.contains(&queued.conversation));
        // Only the host can act on these.
        (overview.history.dropped, overview.preferences.suggestions) = Default::default();
        Ok(Overview { me, ..overview })
    }
}
