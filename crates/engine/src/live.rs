//! Telling readers that something happened. Writers only leave a mark, so no reader can slow a turn.

use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
};

use protocol::{ConversationId, Draft, Event, Problem, Record, Retry, Seq, Update};
use store::Store;
use tokio::sync::watch;

use crate::{Engine, locked};

const PAGE: u32 = 500;
/// About enough events to fill a screen.
const GLIMPSE: u32 = 48;
/// How many events are kept for readers who keep up, and so need not ask the database.
const RECENT: usize = 8;
/// How much of a running command's output a tab keeps.
const LIVE_OUTPUT: usize = 32_000;

#[derive(Default)]
pub struct Hub {
    overview: watch::Sender<()>,
    pub extensions: AtomicU32,
    pub is_quitting: AtomicBool,
    quit: folders::Stop,
    channels: Mutex<HashMap<ConversationId, Weak<Channel>>>,
}

/// What is happening in one conversation beyond its log.
#[derive(Default)]
pub struct Channel {
    live: watch::Sender<Live>,
    /// A message in the queue has been marked to steer since the turn last looked.
    pub steered: AtomicBool,
    /// The stop that is coming is for a run's time limit.
    pub expired: AtomicBool,
    /// The body of the running turn's latest request.
    pub request: Mutex<Option<String>>,
}

#[derive(Default)]
struct Live {
    /// Rises whenever the log may have grown.
    logged: u64,
    /// The last of the events that were written since `logged` was `recent_since`.
    recent: VecDeque<Event>,
    recent_since: u64,
    /// Rises whenever `draft` or `fault` starts afresh.
    generation: u64,
    /// With the last event before it.
    draft: Option<(Seq, Draft)>,
    fault: Option<Problem>,
}

/// Reads one conversation from some event on, and then as it happens.
pub struct Follower {
    store: Store,
    conversation: ConversationId,
    after: Seq,
    _keeps_channel: Arc<Channel>,
    live: watch::Receiver<Live>,
    /// The value of `logged` when the log was last read to its end.
    caught_up: Option<u64>,
    /// The generation, and the lengths of text, thinking and output, that the reader has.
    sent: Option<(u64, [usize; 3])>,
}

impl Engine {
    pub fn follow(&self, conversation: ConversationId, after: Seq) -> Follower {
        let channel = self.hub.channel(conversation);
        let (store, live) = (self.store.clone(), channel.live.subscribe());
        Follower { store, conversation, after, _keeps_channel: channel, live, caught_up: None, sent: None }
    }

    /// The end of the branch in use. Nothing, if the whole log comes in one page anyway.
    pub async fn glimpse(&self, conversation: ConversationId) -> crate::Result<Option<Vec<Event>>> {
        let last = self.store.last_seq(conversation).await?;
        if last <= PAGE {
            return Ok(None);
        }
        let mut events = self.store.events(conversation, last - GLIMPSE, GLIMPSE).await?;
        Ok(Some(events.split_off(events.iter().rposition(Event::forks).unwrap_or(0))))
    }

    /// Asks the process that serves the app to end.
    pub fn quit(&self) {
        self.hub.quit.cancel();
    }

    pub async fn until_quit(&self) {
        self.hub.quit.cancelled().await;
    }

    /// Is marked as changed whenever [`Engine::overview`] may differ.
    pub fn overview_changes(&self) -> watch::Receiver<()> {
        self.hub.overview.subscribe()
    }
}

impl Hub {
    pub fn overview_changed(&self) {
        self.overview.send_replace(());
    }

    pub fn extensions_changed(&self) {
        self.extensions.fetch_add(1, Ordering::Relaxed);
        self.overview_changed();
    }

    /// For when another process wrote something, and there is no telling what.
    pub fn anything_changed(&self) {
        self.overview_changed();
        for channel in locked(&self.channels).values().filter_map(Weak::upgrade) {
            channel.live.send_modify(Live::may_have_grown);
        }
    }

    pub fn channel(&self, conversation: ConversationId) -> Arc<Channel> {
        let mut channels = locked(&self.channels);
        channels.get(&conversation).and_then(Weak::upgrade).unwrap_or_else(|| {
            channels.retain(|_, channel| channel.strong_count() > 0);
            let channel = Arc::default();
            channels.insert(conversation, Arc::downgrade(&channel));
            channel
        })
    }
}

impl Live {
    fn may_have_grown(&mut self) {
        self.logged += 1;
        (self.recent, self.recent_since) = (VecDeque::new(), self.logged);
    }

    /// All that follows `after`, for one who had read to the end when `logged` was `caught_up`. Nothing, if that is unsure.
    fn since(&self, caught_up: u64, after: Seq) -> Option<Vec<Event>> {
        let is_whole = caught_up >= self.recent_since && self.recent.front()?.seq <= after + 1;
        is_whole.then(|| self.recent.iter().filter(|event| event.seq > after).cloned().collect())
    }
}

impl Channel {
    pub fn logged(&self, records: Vec<Record>) {
        self.live.send_modify(|live| {
            (live.logged, live.draft, live.fault) = (live.logged + 1, None, None);
            // Another process may have written some in between.
            if live.recent.back().map(|last| last.seq + 1) != records.first().map(|first| first.event.seq) {
                live.recent.clear();
            }
            live.recent.extend(records.into_iter().map(|record| record.event));
            live.recent.drain(..live.recent.len().saturating_sub(RECENT));
        });
    }

    pub fn fault(&self, problem: Problem) {
        self.live.send_modify(|live| (live.generation, live.fault) = (live.generation + 1, Some(problem)));
    }

    pub fn start_draft(&self, after: Seq, retry: Option<Retry>) {
        let draft = Draft { retry, ..Draft::default() };
        self.live.send_modify(|live| (live.generation, live.draft) = (live.generation + 1, Some((after, draft))));
    }

    /// Tells tabs that the wait is for a summary.
    pub fn start_compacting(&self, after: Seq) {
        let draft = Draft { compacting: true, ..Draft::default() };
        self.live.send_modify(|live| (live.generation, live.draft) = (live.generation + 1, Some((after, draft))));
    }

    pub fn await_browser(&self, after: Seq) {
        let draft = Draft { awaits_browser: true, ..Draft::default() };
        self.live.send_modify(|live| (live.generation, live.draft) = (live.generation + 1, Some((after, draft))));
    }

    pub fn show_copying(&self, after: Seq, done: u64, total: u64) {
        let draft = Draft { copied: Some((done, total)), ..Draft::default() };
        self.live.send_modify(|live| (live.generation, live.draft) = (live.generation + 1, Some((after, draft))));
    }

    /// The whole of one, as a worker elsewhere has it.
    pub fn show_draft(&self, after: Seq, draft: Draft) {
        self.live.send_modify(|live| {
            let grows = |(seq, old): &(Seq, Draft)| {
                *seq == after
                    && old.retry == draft.retry
                    && [(&draft.text, &old.text), (&draft.thinking, &old.thinking), (&draft.output, &old.output)]
                        .iter()
                        .all(|(new, old)| new.starts_with(*old))
            };
            live.generation += u64::from(!live.draft.as_ref().is_some_and(grows));
            live.draft = Some((after, draft));
        });
    }

    pub fn extend_draft(&self, text: &str, thinking: &str) {
        let piece = Draft { text: text.to_owned(), thinking: thinking.to_owned(), ..Draft::default() };
        self.live.send_modify(|live| live.draft.iter_mut().for_each(|(_, draft)| draft.extend(&piece)));
    }

    pub fn extend_output(&self, text: &str) {
        self.live.send_modify(|live| {
            let Some((_, Draft { output, .. })) = &mut live.draft else { return };
            output.push_str(text);
            if output.len() > LIVE_OUTPUT {
                output.drain(..output.ceil_char_boundary(output.len() - LIVE_OUTPUT / 2));
                live.generation += 1;
            }
        });
    }

    pub fn draft(&self) -> Draft {
        self.live.borrow().draft.as_ref().map(|(_, draft)| draft.clone()).unwrap_or_default()
    }
}

impl Follower {
    /// The first update is always a page of events, even an empty one. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Update {
        loop {
            let logged = self.live.borrow_and_update().logged;
            if self.caught_up != Some(logged) {
                let recent = self.caught_up.and_then(|caught_up| self.live.borrow().since(caught_up, self.after));
                let page = match recent {
                    Some(events) => Ok(events),
                    None => self.store.events(self.conversation, self.after, PAGE).await,
                };
                let more = page.as_ref().is_ok_and(|events| events.len() == PAGE as usize);
                let was_behind = std::mem::replace(&mut self.caught_up, (!more).then_some(logged)).is_none();
                match page {
                    Err(error) => return Update::Fault(error.into()),
                    Ok(events) if was_behind || !events.is_empty() => {
                        self.after = events.last().map_or(self.after, |event| event.seq);
                        return Update::Events { events, more };
                    }
                    Ok(_) => {}
                }
            }
            if let Some(update) = self.unsent() {
                return update;
            }
            // It cannot fail, since this follower keeps the sender alive.
            let _ = self.live.changed().await;
        }
    }

    fn unsent(&mut self) -> Option<Update> {
        let live = self.live.borrow();
        let earlier = self.sent.filter(|(generation, ..)| *generation == live.generation);
        if let Some(problem) = &live.fault {
            self.sent = Some((live.generation, [0; 3]));
            return earlier.is_none().then(|| Update::Fault(problem.clone()));
        }
        let (_, draft) = live.draft.as_ref().filter(|(after, _)| *after == self.after)?;
        let (parts, (_, sent)) = ([&draft.text, &draft.thinking, &draft.output], earlier.unwrap_or_default());
        self.sent = Some((live.generation, parts.map(String::len)));
        let [text, thinking, output] = std::array::from_fn(|part| parts[part][sent[part]..].to_owned());
        let piece = Draft {
            text,
            thinking,
            output,
            retry: draft.retry.clone(),
            compacting: draft.compacting,
            awaits_browser: draft.awaits_browser,
            copied: draft.copied,
        };
        (earlier != self.sent).then_some(Update::Draft { restart: earlier.is_none(), piece })
    }
}
