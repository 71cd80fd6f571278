//! Other devices: the list of them, what each is shown, and Remote Control.

mod network;
mod pairing;
mod past;
mod permits;
mod push;

pub use network::{Switchboard, interfaces};
pub use pairing::qr_code;
pub use permits::Need;
use protocol::{
    Body, Card, ConversationId, Device, Grant, Problem, ProblemKind, Seq, Source, Status, Trust, WorkspaceId,
    text::{shorten, visible},
};

use crate::{Engine, Result, now};

/// How finely "last seen" is kept, in milliseconds.
const SEEN_STEP: i64 = 60_000;

impl Engine {
    /// Those that are paired, and one that may be waiting for that.
    pub async fn devices(&self) -> Result<Vec<Device>> {
        let mut devices = self.store.paired_devices().await?;
        devices.retain(|device| !pairing::has_lapsed(device));
        Ok(devices)
    }

    /// It holds from the device's next request and the next call of a turn. One that waits is confirmed by it.
    pub async fn update_device(&self, id: i64, name: &str, grant: &Grant) -> Result<()> {
        if self.devices().await?.iter().all(|device| device.id != id) {
            return Err(Problem::new(ProblemKind::NoSuchDevice, id));
        }
        self.store.update_device(id, &device_name(name)?, grant).await?;
        self.hub.overview_changed();
        Ok(())
    }

    /// Its connections close, its turns may change nothing more, and what it has left running or queued ends.
    pub async fn revoke_device(&self, id: i64) -> Result<()> {
        if !self.store.delete_device(id).await? {
            return Err(Problem::new(ProblemKind::NoSuchDevice, id));
        }
        for (queued, _) in self.store.queue(None).await?.iter().filter(|(_, by)| *by == Source::Device { id }) {
            self.store.remove_queued(queued.id).await?;
        }
        self.hub.overview_changed();
        self.stop_orphaned_jobs().await
    }

    pub async fn note_seen(&self, device: &Device) -> Result<()> {
        if !device.is_host && now() - device.seen > SEEN_STEP {
            self.store.note_seen(device.id, now()).await?;
            self.hub.overview_changed();
        }
        Ok(())
    }

    /// Every card that waits in the device's folders, the oldest first.
    pub async fn waiting_cards(&self, device: &Device) -> Result<Vec<(ConversationId, Seq, Card)>> {
        let mut cards = Vec::new();
        for task in self.store.conversations().await?.iter().rev() {
            if task.status == Status::Waiting && device.sees(task.workspace) {
                cards.extend(self.latest_card(task.id).await?.map(|(seq, card)| (task.id, seq, card)));
            }
        }
        Ok(cards)
    }

    pub async fn set_remote(&self, task: ConversationId, remote: bool) -> Result<()> {
        self.store.set_remote(task, remote).await?;
        self.hub.overview_changed();
        Ok(())
    }

    /// For the workspace's new tasks.
    pub async fn set_workspace_remote(&self, workspace: WorkspaceId, remote: bool) -> Result<()> {
        self.store.set_workspace_remote(workspace, remote).await?;
        self.hub.overview_changed();
        Ok(())
    }

    pub async fn allow_remote_everywhere(&self) -> Result<()> {
        self.store.allow_remote_everywhere().await?;
        self.hub.overview_changed();
        Ok(())
    }

    /// The lowest level, as it is now, among those who have a part in a turn. A revoked device has the lowest there is.
    pub(crate) async fn trust_of(&self, voices: &[Source], workspace: WorkspaceId) -> Result<Trust> {
        let mut lowest = Trust::All;
        for voice in voices {
            let Source::Device { id } = voice else { continue };
            let device = self.store.device_with_id(*id).await?.filter(|device| device.sees(workspace));
            lowest = lowest.min(device.map_or(Trust::ReadOnly, |device| device.grant.trust));
        }
        Ok(lowest)
    }

    pub(crate) async fn all_see(&self, voices: &[Source], workspace: WorkspaceId) -> Result<bool> {
        for voice in voices {
            let Source::Device { id } = voice else { continue };
            if !self.store.device_with_id(*id).await?.is_some_and(|device| device.sees(workspace)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Stops the background commands that a revoked device had a part in. Another process may have revoked it.
    pub(crate) async fn stop_orphaned_jobs(&self) -> Result<()> {
        for (job, voices) in self.jobs.with_voices() {
            for voice in voices {
                if matches!(voice, Source::Device { id } if self.store.device_with_id(id).await?.is_none()) {
                    self.stop_job(job.conversation, job.id).await;
                }
            }
        }
        Ok(())
    }

    pub(crate) async fn is_paired(&self, source: Source) -> Result<bool> {
        let Source::Device { id } = source else { return Ok(false) };
        Ok(self.store.device_with_id(id).await?.is_some_and(|device| !device.is_host))
    }

    pub(crate) async fn latest_card(&self, task: ConversationId) -> Result<Option<(Seq, Card)>> {
        let event = self.store.latest_event(task, &["card_raised"]).await?;
        Ok(event
            .and_then(|event| if let Body::CardRaised { card } = event.body { Some((event.seq, card)) } else { None }))
    }
}

fn device_name(typed: &str) -> Result<String> {
    match typed.trim() {
        "" => Err(ProblemKind::EmptyName.into()),
        name => Ok(shorten(&visible(&shorten(name, 40)), 60)),
    }
}
