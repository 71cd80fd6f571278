use leptos::prelude::*;
use protocol::t;

use crate::{
    api::{self, ask},
    views::widgets::{Dialog, Icon, Request, loaded},
};

/// A section of Settings.
#[component]
pub fn SensitiveFiles() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <section>
            <h2>{t!("sensitive")}</h2>
            <p class="hint">{t!("sensitive-about")}</p>
            <div class="buttons"><button type="button" class="button" on:click=move |_| open.set(true)><Icon name="pencil" />{t!("sensitive-edit")}</button></div>
            <Dialog open title=t!("sensitive")><List open /></Dialog>
        </section>
    }
}

#[component]
fn List(open: RwSignal<bool>) -> impl IntoView {
    let (saved, request) = (LocalResource::new(|| ask(api::sensitive_files())), Request::default());
    loaded(saved, move |list: String| {
        let list = RwSignal::new(list);
        let save =
            move |_| request.send(api::set_sensitive_files(Some(list.get_untracked())), move |()| open.set(false));
        let reset = move |_| request.send(api::set_sensitive_files(None), move |()| open.set(false));
        view! {
            <p class="hint">{t!("sensitive-format")}</p>
            <textarea class="field path" rows="14" spellcheck="false" aria-label=t!("sensitive") bind:value=list></textarea>
            {request.notice()}
            <div class="buttons end">
                <button type="button" class="button" on:click=reset>{t!("sensitive-reset")}</button>
                <button type="button" class="button primary" disabled=request.busy on:click=save>{t!("sensitive-save")}</button>
            </div>
        }
        .into_any()
    })
}
