//! A task: its transcript, the card that waits, the composer and the panel.

mod attach;
mod calls;
mod choices;
mod completion;
mod composer;
mod debug;
mod editor;
mod entries;
mod extraction;
mod goal;
mod jobs;
mod live_page;
mod new;
mod outflow;
mod panel;
mod pickers;
mod prose;
mod queue;
mod rehearsal;
mod resizer;
mod scroll;
mod subagents;
mod suggestions;
mod transcript;
mod usage;
mod versions;
mod workbench;

use composer::{Composer, Target};
use leptos::prelude::*;
pub use new::page as new_page;
pub use outflow::Outflow;
use panel::Tab;
pub use panel::step_status;
pub use pickers::{ModePicker, ModelPicker};
pub use prose::{InManual, Prose};
use protocol::{Conversation, ConversationId, Shelf, Status, TaskEdit, t};
pub use usage::tokens;

use super::{
    browser,
    cards::WaitingCard,
    code::{Code, Quoted},
    files::Previews,
    history::{SavingLine, TaskChanges},
    link::use_link,
    safety::SandboxBadge,
    shell::{Header, MemoryBadge, MemorySwitch, MoreActions, use_commands},
    while_present,
    widgets::{IconButton, Notice},
};
use crate::api;

/// Matches the width in the style sheets below which the panel covers the task.
const NO_ROOM_FOR_PANEL: &str = "(max-width: 1120px)";

pub fn page(id: ConversationId) -> AnyView {
    let link = use_link();
    while_present(move || link.conversation(id), |task| view! { <Task task /> }.into_any())
}

#[component]
fn Task(task: Memo<Conversation>) -> impl IntoView {
    let link = use_link();
    let Conversation { id, workspace, delegation, away, .. } = task.get_untracked();
    let parent = delegation.map(|delegation| delegation.task());
    let feed = link.follow(id);
    let status = Memo::new(move |_| feed.transcript.read().status);
    let (follow, debugging) = (scroll::Follow::new(), use_commands().debugging);
    provide_context(follow);
    let barred = Memo::new(move |_| link.barred_from(id));
    let (is_away, is_removed) =
        (away.is_some(), Memo::new(move |_| task.read().away.as_ref().is_some_and(|away| away.is_removed)));
    mark_read_while_seen(task);

    let (hidden, sheet) = (browser::stored("panel-hidden".into(), false), RwSignal::new(false));
    // A chat in which nothing has been done has nothing for the panel to show.
    let asked_for = RwSignal::new(workspace != protocol::WorkspaceId::CHAT);
    let beside = Memo::new(move |_| !hidden.get() && (asked_for.get() || !feed.transcript.read().calls.is_empty()));
    let show_panel = move |shown: bool| {
        if browser::matches_media(NO_ROOM_FOR_PANEL) {
            sheet.set(true);
            browser::focus_soon(".panel-top .icon-button".into());
        } else {
            hidden.set(!shown);
            asked_for.set(true);
        }
    };
    let toggle = move |_| show_panel(!beside.get_untracked());
    // The terminal is still there after a reload.
    let at_terminal = browser::stored(format!("at-terminal-{id}"), false);
    let tab = RwSignal::new(if at_terminal.get_untracked() { Tab::Terminal } else { Tab::Task });
    Effect::watch(move || tab.get(), move |tab, _, _| at_terminal.set(*tab == Tab::Terminal), false);
    let open_panel = move |wanted| {
        Callback::new(move |()| {
            tab.set(wanted);
            // Opening it again would take the keyboard from the tree.
            if !sheet.get_untracked() {
                show_panel(true);
            }
        })
    };
    let changes = TaskChanges::new(feed, open_panel(Tab::Task));
    provide_context(changes);
    let has_files = !is_away && workspace != protocol::WorkspaceId::CHAT;
    provide_context(Code::new(workspace, Some(id), Signal::derive(move || has_files.then(|| changes.version.get()))));
    let quoted = Quoted(RwSignal::new(String::new()));
    provide_context(quoted);
    // On a phone the panel covers the message that it goes into.
    Effect::watch(move || quoted.0.track(), move |_, _, _| sheet.set(false), false);
    provide_context(Previews { workspace, task: Some(id), shown: RwSignal::new(None), reveal: open_panel(Tab::Files) });
    let announcement = Memo::new(move |before| match (feed.loaded.get(), status.get()) {
        (true, Status::Waiting) => (true, t!("announce-waiting")),
        (true, Status::Idle) if matches!(before, Some((true, _))) => (false, t!("announce-finished")),
        (loaded, status) => (loaded && status == Status::Working, String::new()),
    });
    let memory = MemorySwitch {
        is_on: Signal::derive(move || task.read().remembers),
        set: Callback::new(move |is_on| link.act(api::edit_task(id, TaskEdit::Remember(is_on)))),
    };
    let dock = match parent {
        Some(parent) => view! { <subagents::WayBack parent /> }.into_any(),
        None => view! {
            <WaitingCard feed />
            <Shelved task />
            <rehearsal::Undecided task feed />
            <queue::Queue task=id status />
            {is_away.then(|| view! { <super::places::Whereabouts task /> })}
            <Show when=move || barred.read().is_none() && !is_removed.get() fallback=move || view! { <p class="hint barred">{move || barred.get().filter(|_| status.get() != Status::Waiting)}</p> }>
                <Composer target=Target::Task { task, status, feed, follow } />
            </Show>
        }
        .into_any(),
    };
    view! {
        <div class="task" class:panel-beside=beside class:panel-sheet=sheet>
            // The keyboard must not work unseen behind a panel that covers the task.
            <main class="page" on:focusin=move |_| _ = sheet.try_set(false)>
                <Header title=Signal::derive(move || task.read().title.clone()) workspace>
                    {(!is_away).then(|| view! {
                        <MemoryBadge memory />
                        <SandboxBadge mode=Signal::derive(move || rehearsal::mode_in_force(task.read().mode, task.read().rehearses)) />
                    })}
                    {parent.is_none().then(|| view! { <MoreActions workspace task=id memory /> })}
                    <IconButton icon="panel-right" label=t!("panel-toggle") class:show-panel=true on_click=toggle />
                </Header>
                <h1 class="unseen">{move || task.read().title.clone()}</h1>
                <goal::PinnedGoal task />
                <transcript::Transcript feed workspace />
                <div class="dock">
                    {move || feed.fault.get().map(|problem| view! { <Notice problem /> })}
                    <SavingLine workspace />
                    {dock}
                </div>
                <Show when=move || debugging.get()><debug::Drawer feed /></Show>
                <p class="unseen" role="status">{move || announcement.get().1}</p>
            </main>
            <panel::Panel feed tab on_close=move || {
                sheet.set(false);
                browser::focus_soon(".show-panel".into());
            } />
        </div>
    }
}

#[component]
fn Shelved(task: Memo<Conversation>) -> impl IntoView {
    let link = use_link();
    let restore = move |_| link.act(api::edit_task(task.read_untracked().id, TaskEdit::Shelve(Shelf::Active)));
    move || {
        let words = match task.read().shelf {
            Shelf::Active => return None,
            Shelf::Archived => t!("task-is-archived"),
            Shelf::Deleted => t!("task-is-trashed", days = protocol::DAYS_IN_TRASH),
        };
        Some(
            view! { <p class="step-line"><span>{words}</span><button type="button" class="button" on:click=restore>{t!("task-restore")}</button></p> },
        )
    }
}

fn mark_read_while_seen(task: Memo<Conversation>) {
    let (link, seen) = (use_link(), RwSignal::new(!document().hidden()));
    let listener = window_event_listener_untyped("visibilitychange", move |_| seen.set(!document().hidden()));
    on_cleanup(move || listener.remove());
    Effect::new(move || {
        if seen.get() && task.read().unread && task.read().delegation.is_none() {
            link.act(api::mark_read(task.read().id));
        }
    });
}
