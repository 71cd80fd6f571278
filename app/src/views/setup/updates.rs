//! The version, and getting a newer one.

use leptos::prelude::*;
use protocol::{Problem, ProblemKind, t};

use super::models::Switch;
use crate::{
    api::{self, ask},
    views::{
        link::use_link,
        widgets::{Request, loaded},
    },
};

#[component]
pub fn Updates() -> impl IntoView {
    let show = |(version, has_feed): (String, bool)| {
        let rest = match has_feed {
            true => view! { <Controls /> }.into_any(),
            false => view! { <p class="hint">{Problem::from(ProblemKind::NoReleaseFeed).to_string()}</p> }.into_any(),
        };
        view! { <p>{t!("update-version", version = version)}</p>{rest} }.into_any()
    };
    let version = LocalResource::new(|| ask(api::read_version()));
    view! { <section class="form" aria-label=t!("updates")><h2>{t!("updates")}</h2>{loaded(version, show)}</section> }
}

#[component]
fn Controls() -> impl IntoView {
    let (link, request, said) = (use_link(), Request::default(), RwSignal::new(None));
    let newer = Memo::new(move |_| link.overview.read().newer.clone());
    let look = move |_| {
        request.send(api::look_for_update(), move |found| said.set(found.is_none().then(|| t!("update-none"))))
    };
    let install = move |_| {
        let installed = |version| t!("update-installed", version = version);
        request.send(api::install_update(), move |version| {
            said.set(Some(version.map_or_else(|| t!("update-none"), installed)))
        });
    };
    let status = move || match request.busy.get() && link.overview.read().holds_update {
        true => Some(t!("update-waiting")),
        false => said.get().or_else(|| newer.get().map(|version| t!("update-found", version = version))),
    };
    view! {
        <Switch label=t!("update-daily") field=|it| &mut it.looks_for_updates />
        <div class="buttons">
            <button type="button" class="button" class:gone=move || newer.read().is_some() disabled=request.busy on:click=look>{t!("update-check")}</button>
            <button type="button" class="button primary" class:gone=move || newer.read().is_none() disabled=request.busy on:click=install>{t!("update-install")}</button>
            <span class="hint" role="status">{status}</span>
        </div>
        {request.notice()}
    }
}
