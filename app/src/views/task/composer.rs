use leptos::{ev::KeyboardEvent, html, prelude::*};
use leptos_router::hooks::use_navigate;
use protocol::{
    Conversation, ConversationId, MESSAGE_LIMIT, Mode, Problem, ProblemKind, Status, WorkspaceId, t, words,
};

use super::{
    pickers::{ModePicker, ModelPicker},
    slash::Slash,
};
use crate::{
    api::{self, Answered},
    views::{
        browser,
        link::{Link, use_link},
        task_address,
        widgets::{Icon, Request},
    },
};

/// Where a message goes.
#[derive(Clone, Copy)]
pub enum Target {
    New { workspace: WorkspaceId, mode: RwSignal<Mode> },
    Task { task: Memo<Conversation>, status: Memo<Status> },
}

#[component]
pub fn Composer(target: Target) -> impl IntoView {
    let (link, request, navigate) = (use_link(), Request::default(), use_navigate());
    let key = match target {
        Target::New { workspace, .. } => format!("draft-new-{workspace}"),
        Target::Task { task, .. } => format!("draft-{}", task.read_untracked().id),
    };
    let text = browser::stored(key.clone(), String::new());
    let slash = match target {
        Target::New { workspace, .. } => Slash::new(workspace, text),
        Target::Task { task, .. } => Slash::new(task.read_untracked().workspace, text),
    };
    let status = move || if let Target::Task { status, .. } = target { status.get() } else { Status::Idle };
    // The mode last asked for, until the server has it, so that quick presses of Shift+Tab each count.
    let wanted = RwSignal::new(None);
    let mode = Signal::derive(move || match target {
        Target::New { mode, .. } => mode.get(),
        Target::Task { task, .. } => wanted.get().unwrap_or(task.read().mode),
    });
    let model = Memo::new(move |_| match target {
        Target::New { .. } => link.overview.read().model.clone(),
        Target::Task { task, .. } => Some(task.read().model.clone()),
    });
    let set_mode = move |chosen| match target {
        Target::New { workspace, mode } => {
            mode.set(chosen);
            link.act(api::remember_mode(workspace, chosen));
        }
        Target::Task { task, .. } => {
            let (id, is_sending) = (task.read_untracked().id, wanted.get_untracked().is_some());
            wanted.set(Some(chosen));
            if !is_sending {
                link.act(send_mode(link, id, wanted));
            }
        }
    };
    let set_model = move |chosen| match target {
        Target::New { .. } => link.act(api::set_default_model(chosen)),
        Target::Task { task, .. } => link.act(api::set_model(task.read_untracked().id, chosen)),
    };

    // The text stays in the box until the server has it, so no failure can lose it.
    let send = Callback::new(move |()| {
        let message = text.get_untracked();
        let refuse = |problem| request.problem.set(Some(problem));
        match (target, model.get_untracked()) {
            _ if message.trim().is_empty() => {}
            _ if message.len() > MESSAGE_LIMIT => {
                refuse(Problem::new(ProblemKind::MessageTooLong, words::size(message.len() as u64)))
            }
            _ if untrack(status) == Status::Working => refuse(ProblemKind::Busy.into()),
            (_, None) => refuse(ProblemKind::NoProvider.into()),
            (Target::New { workspace, mode }, Some(model)) => {
                let (key, navigate, mode) = (key.clone(), navigate.clone(), mode.get_untracked());
                let start = async move {
                    let started = api::start_task(workspace, mode, model, message).await;
                    if let Ok(Ok(id)) = started {
                        browser::forget(&key);
                        link.until(move |link| link.conversation(id).is_some()).await;
                    }
                    started
                };
                request.send(start, move |id| navigate(&task_address(id), Default::default()));
            }
            (Target::Task { task, .. }, _) => {
                // What was typed while it was on its way is the start of the next message.
                let clear =
                    move |sent: String| text.update(|text| *text = text.strip_prefix(&sent).unwrap_or(text).to_owned());
                let sent = message.clone();
                request.send(api::send_message(task.read_untracked().id, message), move |()| clear(sent));
            }
        }
    });
    // After Escape, Shift+Tab leaves the box as it does everywhere else.
    let escaped = StoredValue::new(false);
    let on_key = move |event: KeyboardEvent| {
        match (event.key().as_str(), event.shift_key()) {
            _ if browser::is_composing(&event) || slash.takes(&event) => {}
            ("Shift", _) => return,
            ("Enter", false) => {
                event.prevent_default();
                send.run(());
            }
            ("Tab", true) if !escaped.get_value() => {
                event.prevent_default();
                set_mode(mode.get_untracked().next());
            }
            _ => {}
        }
        escaped.set_value(event.key() == "Escape");
    };
    // "Still working" is out of date once it is not.
    Effect::watch(
        status,
        move |_, _, _| request.problem.update(|problem| _ = problem.take_if(|it| it.kind == ProblemKind::Busy)),
        false,
    );

    let field = NodeRef::<html::Textarea>::new();
    Effect::new(move || {
        // On a phone the keyboard would cover what the user came to read.
        field.get().filter(|_| !browser::matches_media("(pointer: coarse)")).inspect(|field| _ = field.focus());
    });
    Effect::new(move || {
        text.track();
        field.get().inspect(|field| fit_to_text(field));
    });
    let placeholder = move || match (target, status()) {
        (Target::New { workspace: WorkspaceId::CHAT, .. }, _) => t!("composer-chat"),
        (Target::New { .. }, _) => t!("composer-new"),
        (_, Status::Idle) => t!("composer-next"),
        (_, Status::Working) => t!("composer-working"),
        (_, Status::Waiting) => t!("composer-waiting"),
    };
    let is_empty = Memo::new(move |_| text.read().trim().is_empty());
    let stops = Memo::new(move |_| status() == Status::Working || (status() == Status::Waiting && is_empty.get()));
    let press = move |_| match target {
        Target::Task { task, .. } if stops.get_untracked() => link.act(api::stop_task(task.read_untracked().id)),
        _ => send.run(()),
    };
    let action = Signal::derive(move || if stops.get() { t!("stop") } else { t!("send") });
    view! {
        {request.notice()}
        <div class="composer">
            {slash.list()}
            <textarea rows="1" node_ref=field aria-label=t!("composer") aria-activedescendant=move || slash.active() placeholder=placeholder bind:value=text on:keydown=on_key></textarea>
            <div class="composer-bar">
                <ModePicker mode on_pick=set_mode />
                <span class="unseen" aria-live="polite">{move || t!("mode", name = words::mode(mode.get()).0)}</span>
                <ModelPicker model on_pick=set_model />
                <button
                    type="button"
                    class="send"
                    class:stop=stops
                    aria-label=action
                    title=action
                    disabled=move || !stops.get() && (is_empty.get() || request.busy.get())
                    on:click=press
                >
                    {move || view! { <Icon name=if stops.get() { "square" } else { "arrow-up" } /> }}
                </button>
            </div>
        </div>
    }
}

/// Sends one mode at a time, so that the server ends up with the last.
async fn send_mode(link: Link, id: ConversationId, wanted: RwSignal<Option<Mode>>) -> Answered<()> {
    let mut answered = Ok(Ok(()));
    while let Some(mode) = wanted.try_get_untracked().flatten() {
        answered = api::set_mode(id, mode).await;
        if matches!(answered, Ok(Ok(()))) {
            link.until(move |link| link.conversation(id).is_none_or(|task| task.mode == mode)).await;
        }
        wanted.try_update(|wanted| wanted.take_if(|wanted| *wanted == mode));
    }
    answered
}

fn fit_to_text(field: &web_sys::HtmlElement) {
    let _ = field.style().set_property("height", "auto");
    let _ = field.style().set_property("height", &format!("{}px", field.scroll_height()));
}
