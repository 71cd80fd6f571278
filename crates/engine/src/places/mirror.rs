//! Keeping the copy of a log up to date.

use std::time::Duration;

use protocol::{
    Away, Body, Card, Conversation, ConversationId, Draft, End, Event, Problem, ProblemKind, Record, Source, Spending,
    Status, Tidings, WorkRequest,
};
use store::{Append, Purpose, Request};

use crate::{Engine, Result, locked, now};

const LONGEST_PAUSE: Duration = Duration::from_secs(10);
/// Words that come within this travel together.
const FRAME: Duration = Duration::from_millis(40);
const CATCH_UP_PATIENCE: Duration = Duration::from_secs(5);

impl Engine {
    /// Takes up the tasks elsewhere that were open when Deskhand last ran.
    pub async fn mirror_open_tasks(&self) -> Result<()> {
        for task in self.store.conversations().await?.into_iter().filter(is_open) {
            if task.away.is_some_and(|away| away.folder.is_some()) {
                self.mirror(task.id);
            } else {
                // Its worker was still being set up.
                let engine = self.clone();
                tokio::spawn(async move { engine.abandon(task.id).await });
            }
        }
        Ok(())
    }

    /// Copies a task's log until it is at rest. It does nothing for a task that runs here.
    pub fn mirror(&self, id: ConversationId) {
        if locked(&self.places.mirrored).insert(id, true).is_some() {
            return;
        }
        let engine = self.clone();
        tokio::spawn(async move {
            // Held so that the draft is there for a tab that opens later.
            let _channel = engine.hub.channel(id);
            let (mut pause, mut draft) = (Duration::from_millis(200), None);
            loop {
                let was_asked = locked(&engine.places.mirrored).insert(id, false) == Some(true);
                let trouble = match engine.copy_once(id, draft.take().filter(|_| !was_asked)).await {
                    Ok(latest) => {
                        (pause, draft) = (Duration::from_millis(200), latest);
                        None
                    }
                    Err(problem) => engine.worth_retrying(id, problem).await,
                };
                engine.note_link(id, trouble.as_ref());
                {
                    let mut mirrored = locked(&engine.places.mirrored);
                    if draft.is_none() && trouble.is_none() && mirrored.get(&id) != Some(&true) {
                        mirrored.remove(&id);
                        return;
                    }
                }
                tokio::time::sleep(if draft.is_some() { FRAME } else { pause }).await;
                pause = LONGEST_PAUSE.min(pause * 2);
            }
        });
    }

    /// Gives the copy a moment to show what has just been done there.
    pub(super) async fn catch_up(&self, id: ConversationId, is_enough: fn(&Conversation) -> bool) {
        self.mirror(id);
        let waiting = async {
            while self.store.conversation(id).await.is_ok_and(|task| !is_enough(&task)) {
                tokio::time::sleep(FRAME).await;
            }
        };
        let _ = tokio::time::timeout(CATCH_UP_PATIENCE, waiting).await;
    }

    pub(super) async fn change_away(&self, id: ConversationId, change: impl FnOnce(&mut Away)) -> Result<Away> {
        let _only_writer = self.data.lock("away").await?;
        let mut away = self.store.conversation(id).await?.away.ok_or(ProblemKind::Gone)?;
        change(&mut away);
        self.store.set_away(id, &away).await?;
        Ok(away)
    }

    /// Stops following a task for good, and ends the copy's open turn with this.
    pub(super) async fn give_up(&self, id: ConversationId, problem: Problem) -> Result<()> {
        self.drop_link(&self.change_away(id, |away| away.is_removed = true).await?);
        self.note_link(id, None);
        let (status, last) = (self.store.conversation(id).await?.status, self.store.last_seq(id).await?);
        let waiting = self.latest_card(id).await?.filter(|_| status == Status::Waiting);
        let rejection = waiting.map(|(card, _)| Body::CardAnswered {
            card,
            answer: protocol::Answer::Reject { reason: String::new() },
            by: Source::Terminal,
        });
        let end = (status != Status::Idle).then_some(Body::TurnEnded { end: End::Failed { problem } });
        let record = |(seq, body): (u32, Body)| Record {
            event: Event { seq, parent: Some(seq - 1), at: now(), body },
            payload: None,
        };
        self.copy_in(id, (last + 1..).zip(rejection.into_iter().chain(end)).map(record).collect()).await?;
        self.hub.overview_changed();
        Ok(())
    }

    /// Gives the problem back, if the task has news to come and that could still be had.
    async fn worth_retrying(&self, id: ConversationId, problem: Problem) -> Option<Problem> {
        let task = self.store.conversation(id).await.ok()?;
        if matches!(problem.kind, ProblemKind::Gone | ProblemKind::Unpaired) {
            return self.give_up(id, problem).await.err();
        }
        is_open(&task).then_some(problem)
    }

    /// With the draft that it has, it waits for news. It gives the draft as it now is, or nothing once the task is at rest.
    async fn copy_once(&self, id: ConversationId, known: Option<Draft>) -> Result<Option<Draft>> {
        let Ok(here) = self.store.conversation(id).await else { return Ok(None) };
        let Some(away) = here.away.as_ref().filter(|away| !away.is_removed && away.folder.is_some()) else {
            return Ok(None);
        };
        // Two processes would each add the same events.
        let Some(_only_copier) = self.data.try_lock(&format!("mirror-{id}"))? else { return Ok(None) };
        let task = if let Some(task) = away.task { task } else { self.begin_there(id).await? };
        let (after, link) = (self.store.last_seq(id).await?, self.link_to(away).await?);
        let Tidings { records, more, draft, title, mode, model, spending } =
            link.ask(WorkRequest::Poll { task, after, draft: known }).await.inspect_err(|_| self.drop_link(away))?;
        if self.store.conversation(id).await?.away.is_none_or(|away| away.is_removed) {
            return Ok(None);
        }
        let (has_ended, last) = (
            records.iter().any(|(event, _)| matches!(event.body, Body::TurnEnded { .. })),
            after + records.len() as u32,
        );
        if !records.iter().map(|(event, _)| event.seq).eq(after + 1..=last) {
            return Err(Problem::new(ProblemKind::OtherVersion, &away.place.name));
        }
        if !records.is_empty() {
            self.copy_spending(&here, &away.place.name, spending).await?;
        }
        self.copy_in(
            id,
            records.into_iter().map(|(event, payload)| Record { event: localised(event), payload }).collect(),
        )
        .await?;
        if (mode, &model) != (here.mode, &here.model) {
            self.store.set_mode(id, mode).await?;
            self.store.set_model(id, &model).await?;
            self.hub.overview_changed();
        }
        if has_ended
            && let Some(Body::UserMessage { text, .. }) =
                self.store.events(id, 0, 1).await?.pop().map(|event| event.body)
        {
            self.store.replace_title(id, &crate::tasks::stand_in_title(&text.into()), &title).await?;
            self.hub.overview_changed();
        }
        if draft != Draft::default() {
            self.hub.channel(id).show_draft(last, draft.clone());
        }
        if more || self.store.conversation(id).await?.status != Status::Idle {
            return Ok(Some(draft));
        }
        if has_ended || !away.is_settled {
            self.settle_there(&here, away, task).await?;
        }
        self.drop_link(away);
        Ok(None)
    }

    /// Brings home what a turn has left there, since a deadline may end a worker at any time.
    async fn settle_there(&self, here: &Conversation, away: &Away, task: ConversationId) -> Result<()> {
        let late: Vec<String> = self.link_to(away).await?.ask(WorkRequest::TakeBack { task }).await?;
        for text in late {
            self.store.enqueue(here.id, &text.into(), Source::Terminal, false).await?;
        }
        let fetched = self.fetch_work(away, here.workspace).await;
        self.change_away(here.id, |away| away.is_settled = fetched.is_ok()).await?;
        self.hub.overview_changed();
        self.advance_there(here.id, away).await.and(fetched)
    }

    /// The ledger has one row for all that a task has spent elsewhere.
    async fn copy_spending(&self, task: &Conversation, place: &str, spending: Spending) -> Result<()> {
        let request = Request {
            conversation: Some(task.id),
            seq: 0,
            at: now(),
            purpose: Purpose::Elsewhere,
            recipient: place.to_owned(),
            name: task.model.model.clone(),
            is_local: false,
            bytes: 0,
            usage: spending.usage,
            cost: (spending.cost > 0 || spending.unpriced == 0).then_some(spending.cost),
        };
        let row = self.store.row_for_elsewhere(task.id).await?;
        Ok(self.store.put_request(row, &request).await.map(drop)?)
    }

    async fn copy_in(&self, id: ConversationId, records: Vec<Record>) -> Result<()> {
        self.store.append(Append { conversation: id, records: &records, sync: false }).await?;
        let is_listed = records.iter().any(|record| record.event.body.status().is_some());
        if !records.is_empty() {
            self.hub.channel(id).logged(records);
        }
        if is_listed {
            self.hub.overview_changed();
        }
        Ok(())
    }

    fn note_link(&self, id: ConversationId, problem: Option<&Problem>) {
        let mut unlinked = locked(&self.places.unlinked);
        let before =
            if let Some(problem) = problem { unlinked.insert(id, problem.clone()) } else { unlinked.remove(&id) };
        if before.as_ref() != problem {
            self.hub.overview_changed();
        }
    }
}

/// Whether it runs elsewhere, and something there has yet to arrive here.
fn is_open(task: &Conversation) -> bool {
    task.away.as_ref().is_some_and(|away| !away.is_removed && (!away.is_settled || task.status != Status::Idle))
}

/// Its numbers for sub-agents and tables would mean others here, so they are made to mean none.
fn localised(mut event: Event) -> Event {
    let none = |number: i64| -number.saturating_abs();
    match &mut event.body {
        Body::Delegated { subagents } => subagents.iter_mut().for_each(|one| one.id.0 = none(one.id.0)),
        Body::CardRaised { card: Card::Relayed { from, .. } } => from.0 = none(from.0),
        Body::Extracting { extraction } => *extraction = none(*extraction),
        _ => {}
    }
    event
}
