//! The list of entries, and after it the reply that is arriving.

use leptos::prelude::*;
use protocol::{Entry, Progress, Retry, Status, WorkspaceId, t};

use super::{
    entries::{EntryRow, Thought},
    prose::Prose,
    scroll::Follow,
};
use crate::views::{
    browser,
    link::Feed,
    widgets::{Icon, IconButton},
};

/// How many entries are drawn at first, and added by each "Show earlier".
const PAGE: usize = 100;

#[component]
pub fn Transcript(feed: Feed, workspace: WorkspaceId) -> impl IntoView {
    let follow = Follow::new();
    let count = Memo::new(move |_| feed.transcript.read().entries.len());
    // Whoever has just sent a message wants to see what comes of it.
    let asked = Memo::new(move |_| {
        feed.transcript.read().entries.iter().rposition(|entry| matches!(entry, Entry::User { .. }))
    });
    Effect::watch(move || asked.get(), move |_, _, _| follow.jump(), false);

    let entries = move || {
        let first = RwSignal::new(count.get_untracked().saturating_sub(PAGE));
        view! {
            <Show when=move || { first.get() > 0 }>
                <button type="button" class="button earlier" on:click=move |_| first.update(|first| *first = first.saturating_sub(PAGE))>
                    {t!("show-earlier")}
                </button>
            </Show>
            <For each=move || first.get()..count.get() key=|position| *position let:position>
                <EntryRow feed workspace position />
            </For>
            <Arriving feed />
        }
    };
    view! {
        <div class="transcript-frame">
            <div
                class="transcript"
                role="region"
                aria-label=t!("transcript")
                tabindex="0"
                node_ref=follow.viewport
                on:scroll=move |_| follow.scrolled()
                on:click=move |event| follow.clicked(&event_target(&event))
            >
                <div class="entries" node_ref=follow.content>
                    <Show when=move || feed.loaded.get() fallback=|| view! { <p class="loading">{t!("loading")}</p> }>{entries()}</Show>
                </div>
            </div>
            <Show when=move || !follow.following.get()>
                <IconButton icon="arrow-down" label=t!("jump-to-latest") class:jump=true on_click=move |_| follow.jump() />
            </Show>
        </div>
    }
}

/// Only this part changes with each word.
#[component]
fn Arriving(feed: Feed) -> impl IntoView {
    let text = Memo::new(move |_| feed.draft.read().text.clone());
    let thinking = Memo::new(move |_| feed.draft.read().thinking.clone());
    let retry = Memo::new(move |_| feed.draft.read().retry.clone());
    let has_text = Memo::new(move |_| !text.read().trim().is_empty());
    let has_thinking = Memo::new(move |_| !thinking.read().trim().is_empty());
    let quietly_working = move || {
        let transcript = feed.transcript.read();
        let running = transcript
            .calls
            .iter()
            .rev()
            .take_while(|state| state.result.is_none())
            .any(|state| state.progress == Progress::Running);
        transcript.status == Status::Working
            && !running
            && !has_text.get()
            && !has_thinking.get()
            && retry.read().is_none()
    };
    view! {
        <Show when=move || has_thinking.get()><Thought title=t!("thinking") text=thinking /></Show>
        <Show when=move || has_text.get()><div class="reply arriving"><Prose text streaming=true /></div></Show>
        {move || retry.get().map(|retry| view! { <Countdown retry /> })}
        <Show when=quietly_working><p class="step-line"><i class="spinner"></i>{t!("working")}</p></Show>
    }
}

#[component]
fn Countdown(retry: Retry) -> impl IntoView {
    let Retry { problem, at, attempt, of } = retry;
    let now = browser::clock();
    let when = move || match (at - now.get() + 999) / 1000 {
        ..=0 => t!("retrying-now", attempt = attempt, of = of),
        seconds => t!("retrying", seconds = seconds, attempt = attempt, of = of),
    };
    view! { <p class="step-line retry"><Icon name="refresh-cw" /><span>{problem.message()} " " {when}</span></p> }
}
