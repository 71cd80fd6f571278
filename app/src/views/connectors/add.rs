//! Adding connectors, by form or by pasting. Nothing is saved or started until its exact command has been shown.

use leptos::{ev::SubmitEvent, prelude::*};
use protocol::{Import, NewConnector, Transport, t, text::visible};
use serde_json::{Map, Value, json};

use crate::{
    api,
    views::{
        cards::CommandText,
        widgets::{Icon, Notice, Request},
    },
};

/// With `given` it starts at the last look.
#[component]
pub fn AddConnector(given: Option<String>, open: RwSignal<bool>) -> impl IntoView {
    let (request, by_form, preview) =
        (Request::default(), RwSignal::new(false), RwSignal::new(None::<(String, Import)>));
    let [pasted, name, target, settings] = std::array::from_fn(|_| RwSignal::new(String::new()));
    let look = move |text: String| {
        request.send(api::import_connectors(text.clone(), false), move |found| preview.set(Some((text, found))))
    };
    if let Some(text) = given {
        pasted.set(text.clone());
        look(text);
    }
    let is_address = move || target.read().split_once("://").is_some_and(|(scheme, _)| !scheme.trim().contains(' '));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (joint, keys) = if untrack(is_address) { (':', ["url", "headers"]) } else { ('=', ["command", "env"]) };
        let pair = |line: &str| {
            let (name, value) = line.split_once(joint).unwrap_or((line, ""));
            // One that has no value is asked for afterwards, as a secret.
            let value = if value.trim().is_empty() { format!("${{{}}}", name.trim()) } else { value.trim().to_owned() };
            (name.trim().to_owned(), Value::from(value))
        };
        let pairs: Map<_, _> =
            settings.read_untracked().lines().filter(|line| !line.trim().is_empty()).map(pair).collect();
        let entry =
            json!({"mcpServers": {name.get_untracked(): {keys[0]: target.get_untracked().trim(), keys[1]: pairs}}});
        look(if by_form.get_untracked() { entry.to_string() } else { pasted.get_untracked() });
    };
    let server = |server: NewConnector| {
        let notes = server
            .notes()
            .into_iter()
            .map(|note| view! { <p class="fact"><Icon name="info" /><span>{note}</span></p> });
        view! {
            <div class="new-connector">
                <strong>{visible(&server.name)}</strong>
                <CommandText command=server.target.clone() />
                <Trust transport=server.transport />
                {notes.collect_view()}
            </div>
        }
    };
    let last_look = move |(text, Import { servers, rejected }): (String, Import)| {
        let count = servers.len();
        let save = move |_| request.send(api::import_connectors(text.clone(), true), move |_| open.set(false));
        view! {
            {servers.into_iter().map(server).collect_view()}
            {rejected.into_iter().map(|problem| view! { <Notice problem /> }).collect_view()}
            <div class="buttons end">
                <button type="button" class="button" on:click=move |_| preview.set(None)>{t!("connector-back")}</button>
                <button type="button" class="button primary" disabled=move || count == 0 || request.busy.get() on:click=save>{t!("connector-save", count = count)}</button>
            </div>
        }
    };
    let way = move |form: bool, label: String| {
        view! { <button type="button" class="button" aria-pressed=move || (by_form.get() == form).to_string() on:click=move |_| by_form.set(form)>{label}</button> }
    };
    let fields = move || {
        match by_form.get() {
        false => view! {
            <textarea class="field path" rows="9" required spellcheck="false" aria-label=t!("connector-paste") placeholder=t!("connector-paste-example") bind:value=pasted></textarea>
            <p class="hint">{t!("connector-paste-about")}</p>
        }
        .into_any(),
        true => view! {
            <label>{t!("connector-name")}<input class="field" required bind:value=name /></label>
            <label>{t!("connector-target")}<input class="field path" required spellcheck="false" autocapitalize="off" placeholder=t!("connector-target-example") bind:value=target /></label>
            <label>
                {move || if is_address() { t!("connector-headers") } else { t!("connector-variables") }}
                <textarea class="field path" rows="2" spellcheck="false" placeholder=move || if is_address() { "Authorization: Bearer …" } else { "API_KEY=…" } bind:value=settings></textarea>
            </label>
        }
        .into_any(),
    }
    };
    view! {
        <form class="form" class:gone=move || preview.read().is_some() on:submit=submit>
            <div class="buttons ways">{way(false, t!("connector-by-paste"))}{way(true, t!("connector-by-form"))}</div>
            {fields}
            <div class="buttons end"><button class="button primary" disabled=request.busy>{t!("continue")}</button></div>
        </form>
        {move || preview.get().map(last_look)}
        {request.notice()}
    }
}

/// What a person is agreeing to.
#[component]
pub fn Trust(transport: Transport) -> impl IntoView {
    match transport {
        Transport::Stdio => {
            view! { <p class="fact alarming"><Icon name="shield-off" /><span>{t!("connector-trust-local")}</span></p> }
                .into_any()
        }
        _ => view! { <p class="fact"><Icon name="cloud" /><span>{t!("connector-trust-remote")}</span></p> }.into_any(),
    }
}
