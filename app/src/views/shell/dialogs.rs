//! What commands open. There is one of each, around all the pages.

use std::time::Duration;

use leptos::{ev::SubmitEvent, prelude::*};
use protocol::{Conversation, Shelf, TaskEdit, t};

use super::{commands::use_commands, palette::Palette};
use crate::{
    api,
    views::{
        link::use_link,
        task::Outflow,
        widgets::{Confirm, Dialog, IconButton, Request},
    },
};

const TIME_TO_UNDO: Duration = Duration::from_secs(12);

#[component]
pub fn Dialogs() -> impl IntoView {
    let commands = use_commands();
    let subject = move || commands.subject.get_untracked();
    // The server may be gone before it has answered, and the banner then says that it is.
    let quit = || leptos::task::spawn_local(async { _ = api::quit().await });
    view! {
        <Dialog open=commands.searching title=t!("search")><Palette /></Dialog>
        <Dialog open=commands.shortcuts title=t!("shortcuts")><Shortcuts /></Dialog>
        <Dialog open=commands.renaming title=t!("task-rename")>{subject().map(|task| view! { <Rename task /> })}</Dialog>
        <Dialog open=commands.outflow title=t!("outflow")>{subject().map(|task| view! { <Outflow task=task.id /> })}</Dialog>
        <Confirm open=commands.quitting title=t!("quit-title") text=t!("quit-about") button=t!("quit") on_confirm=quit />
        <div role="status">{move || commands.shelved.get().map(|(task, shelf)| view! { <Shelved task shelf /> })}</div>
    }
}

/// Ctrl, or on Apple's keyboards its stand-in.
pub fn control_key() -> &'static str {
    if window().navigator().user_agent().is_ok_and(|agent| agent.contains("Mac")) { "⌘" } else { "Ctrl" }
}

#[component]
fn Shortcuts() -> impl IntoView {
    shortcut_list(vec![
        (t!("search-about"), "Ctrl K"),
        (t!("new-task"), "Ctrl Shift O"),
        (t!("dashboard"), "Ctrl O"),
        (t!("shortcut-send"), "Enter"),
        (t!("queue-steer"), "Ctrl Enter"),
        (t!("shortcut-line"), "Shift Enter"),
        (t!("shortcut-mode"), "Shift Tab"),
        (t!("shortcut-leave"), "Esc Shift Tab"),
        (t!("shortcut-mention"), "@"),
        (t!("shortcut-slash"), "/"),
        (t!("jump-to-question"), "Alt ↑"),
        (t!("jump-to-top"), "Alt Shift ↑"),
        (t!("jump-to-latest"), "Alt ↓"),
        (t!("shortcut-close"), "Esc"),
        (t!("shortcuts"), "Ctrl /"),
    ])
}

/// What each does, with its keys parted by blanks.
pub fn shortcut_list(all: Vec<(String, &str)>) -> AnyView {
    let row = |(what, keys): (String, &str)| {
        let keys = keys.split(' ').map(|key| view! { <kbd>{key.replace("Ctrl", control_key())}</kbd> });
        view! { <div><dt>{what}</dt><dd>{keys.collect_view()}</dd></div> }
    };
    view! { <dl class="pairs shortcuts">{all.into_iter().map(row).collect_view()}</dl> }.into_any()
}

#[component]
fn Rename(task: Conversation) -> impl IntoView {
    let (commands, request, title) = (use_commands(), Request::default(), RwSignal::new(task.title));
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        request.send(api::edit_task(task.id, TaskEdit::Rename(title.get_untracked())), move |()| {
            commands.renaming.set(false)
        });
    };
    // A frame later, when the field has its text.
    let field = NodeRef::<leptos::html::Input>::new();
    field.on_load(|field| request_animation_frame(move || _ = field.focus().map(|()| field.select())));
    view! {
        <form class="form" on:submit=save>
            <label>{t!("task-name")}<input class="field" autofocus node_ref=field bind:value=title /></label>
            {request.notice()}
            <div class="buttons end"><button class="button primary" disabled=request.busy>{t!("save")}</button></div>
        </form>
    }
}

#[component]
fn Shelved(task: Conversation, shelf: Shelf) -> impl IntoView {
    let (link, shelved) = (use_link(), use_commands().shelved);
    if let Ok(timer) = set_timeout_with_handle(move || _ = shelved.try_set(None), TIME_TO_UNDO) {
        on_cleanup(move || timer.clear());
    }
    // It is out of date once the task has been restored or erased elsewhere.
    let is_there = Memo::new(move |_| link.conversation(task.id).is_some_and(|task| task.shelf == shelf));
    Effect::watch(move || is_there.get(), move |is_there, _, _| _ = (!is_there).then(|| shelved.set(None)), false);
    let undo = move |_| {
        link.act(api::edit_task(task.id, TaskEdit::Shelve(task.shelf)));
        shelved.set(None);
    };
    view! {
        <div class="toast calm">
            <span>{if shelf == Shelf::Deleted { t!("task-trashed") } else { t!("task-archived") }}</span>
            <button type="button" class="button" on:click=undo>{t!("task-restore")}</button>
            <IconButton icon="x" label=t!("close") on_click=move |_| shelved.set(None) />
        </div>
    }
}
