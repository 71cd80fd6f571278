//! A rehearsal's place among the turns: the whole copy before a command, the review after a turn, and applying it.

use std::collections::BTreeSet;

use protocol::{Answer, Body, Card, ConversationId, End, Occasion, Outcome, Problem, ProblemKind, Status, Tier, Topic};
use store::{ChangesetKind, NewChangeset, Settlement};

use super::{
    actor::Command,
    calls::STOPPED,
    log::{Fact, Log},
    surroundings::Surroundings,
    turn::{Flow, Halt, Turn},
};
use crate::{Engine, Result, blocking, history::storage_problem, now, texts::bounded};

impl Engine {
    /// Puts up the review for a rehearsal whose last turn did not end with one.
    pub async fn ask_for_review(&self, id: ConversationId) -> Result<()> {
        self.command(id, Command::Review).await
    }

    /// Whether a review comes right after this event.
    pub async fn is_reviewed_after(&self, id: ConversationId, seq: protocol::Seq) -> Result<bool> {
        let next = self.store.events(id, seq, 1).await?.pop().map(|event| event.body);
        Ok(matches!(next, Some(Body::CardRaised { card: Card::Review { .. } })))
    }
}

impl Turn<'_> {
    /// What the model is told in place of the mode.
    pub async fn explain_rehearsal(&self) -> Result<String> {
        let commands = match self.log.engine.sandbox().await?.tier {
            Tier::Bubblewrap => {
                "Prefer the other tools to commands, the first of which has to copy every file. One that may write outside the folders can only read them."
            }
            Tier::None => "Commands cannot be run.",
            _ => "Commands find the copy under another path, so give them relative paths only.",
        };
        Ok(format!(
            "Mode: Rehearsal. You work on a private copy of the folders, under their usual paths. Do the whole job, with \
             no plan to confirm. The user then sees the result and applies or discards it, so report it as proposed and \
             not as done. Whatever reaches past the copy is real, and asks. {commands}"
        ))
    }

    /// Nothing, if the command may go on.
    pub async fn copy_for_command(&mut self, around: &Surroundings) -> Result<Option<Flow>> {
        let engine = self.log.engine.clone();
        let Some(rehearsal) = around.rehearsal.clone().filter(|it| !it.is_whole()) else { return Ok(None) };
        if engine.sandbox().await?.tier == Tier::None {
            return Ok(None);
        }
        // No sub-agent may move a stand-in meanwhile, or make the copy a second time.
        let Some(_locks) = self.stop.run_until_cancelled(engine.lock_folders(&around.folders)).await.transpose()?
        else {
            return Ok(Some(STOPPED));
        };
        if rehearsal.is_whole() {
            return Ok(None);
        }
        let (measured, stop, channel) = (rehearsal.clone(), self.stop.clone(), self.log.channel.clone());
        let mut made = blocking(move || measured.remainder(&stop)).await?.map(Some);
        if let Ok(Some(remainder)) = made {
            self.log.append(Body::Copying { files: remainder.count() as u32, bytes: remainder.bytes }).await?;
            let (stop, after) = (self.stop.clone(), self.log.state.last);
            let copy = move || {
                let shown = std::cell::Cell::new(None);
                // A hundredth is all that a bar can show.
                let report = |done: u64| {
                    let share = Some(done * 100 / remainder.bytes.max(1));
                    if shown.replace(share) != share {
                        channel.show_copying(after, done, remainder.bytes);
                    }
                };
                rehearsal.make_whole(&remainder, &stop, &report)
            };
            made = blocking(copy).await?.map(|()| None);
        }
        match made {
            Ok(_) => Ok(None),
            Err(folders::Error::Stopped) => Ok(Some(STOPPED)),
            Err(error) => self.answer_call(Outcome::Failed, format!("Not run. {error}")).await.map(Some),
        }
    }
}

impl Log {
    /// The card that follows a turn's end, if there is anything to review.
    pub async fn review_after(&self, end: &End) -> Result<Option<Fact>> {
        let occasion = match (end, &self.state.verdict) {
            (End::Done | End::Quiet, None) => Occasion::Ready,
            (End::Interrupted, Some(Answer::Apply { .. })) => Occasion::Unfinished,
            _ => return Ok(None),
        };
        let (engine, id) = (&self.engine, self.id);
        if !engine.data.rehearsal(id).exists() {
            return Ok(None);
        }
        if !engine.has_rehearsed(id).await {
            // The next turn then starts from the folders as they are by then.
            if engine.jobs.running(id) == 0 {
                engine.discard_rehearsal(id).await?;
            }
            return Ok(None);
        }
        let goes_on = occasion == Occasion::Ready && !engine.store.queue(Some(id)).await?.is_empty();
        Ok((!goes_on).then_some((Body::CardRaised { card: Card::Review { occasion } }, None)))
    }

    pub async fn open_review(&mut self) -> Result<()> {
        match self.state.status {
            Status::Idle if self.engine.has_rehearsed(self.id).await => self.raise_review(Occasion::Ready).await,
            Status::Idle => Err(ProblemKind::NothingToReview.into()),
            _ => Err(ProblemKind::Busy.into()),
        }
    }

    /// The whole of the turn that the answer to a review starts. No model has a part in it.
    pub async fn follow_verdict(&mut self, verdict: Answer) -> Result<Halt> {
        let text = match verdict {
            Answer::Apply { stamp, left_out } => match self.apply(&stamp, left_out).await? {
                Some(text) => text,
                None => return self.raise_review(Occasion::Changed).await.map(|()| Halt::Waiting),
            },
            Answer::Discard => "The user discarded the rehearsal. None of its changes were made.".to_owned(),
            _ => return Ok(Halt::End(End::PutOff)),
        };
        self.engine.discard_rehearsal(self.id).await?;
        self.append(Body::Note { topic: Topic::Reviewed, text }).await?;
        Ok(Halt::End(End::Done))
    }

    /// It gives what the model is to know. Nothing, with nothing done, if that is no longer what the user was shown.
    async fn apply(&self, stamp: &str, left_out: BTreeSet<i64>) -> Result<Option<String>> {
        let engine = &self.engine;
        let workspace = engine.store.conversation(self.id).await?.workspace;
        let (folders, budget) = (engine.folders_of_task(self.id).await?, engine.history_limits().await?.budget);
        engine.jobs.stop(|job| job.conversation == self.id).await;
        let locks = engine.lock_for_revert(&folders).await?;
        let (proposal, plan) = engine.propose(self.id, left_out.clone(), u32::MAX).await?;
        if proposal.stamp != stamp {
            return Ok(None);
        }
        let (watch, plan) = blocking(move || (plan.watch(budget), plan)).await?;
        let turn = Some((self.id, self.state.turn));
        let set = NewChangeset { workspace, folder: folders[0].clone(), kind: ChangesetKind::Turn, turn, at: now() };
        let changeset = engine.store.changeset_for(&set).await?;
        let watching = engine.begin_watching(watch.map_err(storage_problem)?, changeset, &locks, true).await?;
        let failures = blocking(move || plan.apply()).await?;
        engine.settle(watching, Settlement::Own).await?;
        if let Some(error) = failures.first() {
            return Err(Problem::from(ProblemKind::ApplyUnfinished).because(error));
        }

        let exceptions = proposal.rows.rows.iter().filter_map(|row| match row.conflict_words() {
            _ if left_out.contains(&row.change.id) => Some(format!("\n{}: the user unticked it.", row.change.path)),
            conflict => Some(format!("\n{}: {}", row.change.path, conflict?)),
        });
        let exceptions = bounded(&exceptions.collect::<String>(), 2_000);
        let but = if exceptions.is_empty() { "." } else { ", except:" };
        Ok(Some(format!("The user applied the rehearsal to the real folders{but}{exceptions}")))
    }

    async fn raise_review(&mut self, occasion: Occasion) -> Result<()> {
        self.append(Body::CardRaised { card: Card::Review { occasion } }).await
    }
}
