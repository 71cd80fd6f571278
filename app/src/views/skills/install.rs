//! Choosing a source to audit: an address, a folder, a file, or a hub's search result.

use leptos::{ev::SubmitEvent, html, prelude::*};
use leptos_router::hooks::{use_navigate, use_query_map};
use protocol::{Lead, NamedFolder, Problem, ProblemKind, SkillSource, UPLOAD_LIMIT, t, text::visible};

use super::audit::AuditSteps;
use crate::{
    api,
    views::{
        browser,
        shell::Header,
        widgets::{Dialog, Icon, Request},
        workspaces::FolderBrowser,
    },
};

#[component]
pub fn InstallSkills() -> impl IntoView {
    let (query, navigate, request, audit) = (use_query_map(), use_navigate(), Request::default(), RwSignal::new(None));
    // The source is in the address, so Back returns to the search and a link can start an update.
    let source = Memo::new(move |_| query.read().get("source"));
    let start = move |source| request.send(api::audit_skills(source), move |found| audit.set(Some(found)));
    Effect::new(move || {
        audit.set(None);
        source.get().inspect(|source| start(SkillSource::Named(source.clone())));
    });
    let pick = Callback::new(move |named: String| match source.get_untracked() {
        Some(same) if same == named => start(SkillSource::Named(named)),
        _ => navigate(&format!("/skills/install?source={}", js_sys::encode_uri_component(&named)), Default::default()),
    });
    let (typed, browsing, picker) = (
        RwSignal::new(source.get_untracked().unwrap_or_default()),
        RwSignal::new(false),
        NodeRef::<html::Input>::new(),
    );
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        pick.run(typed.get_untracked());
    };
    let upload = move |_| {
        let Some(input) = picker.get_untracked() else { return };
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        let auditing = async move {
            let name = file.name();
            if file.size() > UPLOAD_LIMIT as f64 {
                return Ok(Err(Problem::new(ProblemKind::UploadTooLarge, name)));
            }
            match browser::read_base64(&file).await {
                Some(base64) => api::audit_skills(SkillSource::Upload { name, base64 }).await,
                None => Ok(Err(Problem::new(ProblemKind::SourceUnreadable, name))),
            }
        };
        request.send(auditing, move |found| audit.set(Some(found)));
    };
    let folder = move |NamedFolder { path, .. }| {
        browsing.set(false);
        pick.run(path);
    };
    let is_past = move || audit.read().is_some();
    view! {
        <main class="page">
            <Header title=t!("skills-add") />
            <div class="sheet">
                <h1>{t!("skills-add")}</h1>
                <p class="lead">{t!("skills-add-about")}</p>
                <fieldset class="sources" class:gone=is_past disabled=request.busy>
                    <form class="inline" on:submit=submit>
                        <input class="field" spellcheck="false" autocapitalize="off" aria-label=t!("source") placeholder=t!("source-example") bind:value=typed />
                        <button class="button primary" disabled=move || typed.read().trim().is_empty()>{t!("audit-start")}</button>
                    </form>
                    <div class="buttons">
                        <button type="button" class="button" on:click=move |_| browsing.set(true)><Icon name="folder" />{t!("source-folder")}</button>
                        <button type="button" class="button" on:click=move |_| _ = picker.get_untracked().inspect(|input| input.click())>
                            <Icon name="file-plus" />{t!("source-file")}
                        </button>
                        <input type="file" class="gone" accept=".skill,.zip,.md" aria-label=t!("source-file") node_ref=picker on:change=upload />
                    </div>
                    <Show when=move || request.busy.get()><p class="aside" role="status"><i class="spinner"></i>{t!("audit-fetching")}</p></Show>
                    {request.notice()}
                    <HubSearch pick />
                </fieldset>
                {move || audit.get().map(|found| view! { <AuditSteps audit=found pick on_cancel=move || audit.set(None) /> })}
                <Dialog open=browsing title=t!("source-folder")><FolderBrowser on_choose=folder /></Dialog>
            </div>
        </main>
    }
}

#[component]
fn HubSearch(pick: Callback<String>) -> impl IntoView {
    let (request, query, found) = (Request::default(), RwSignal::new(String::new()), RwSignal::new(None::<Vec<Lead>>));
    let address = browser::stored("skill-hub".into(), String::new());
    let is_own = RwSignal::new(!address.read_untracked().is_empty());
    let search = move |event: SubmitEvent| {
        event.prevent_default();
        let hub = if is_own.get_untracked() { address.get_untracked() } else { String::new() };
        found.set(None);
        request.send(api::search_hub(hub, query.get_untracked()), move |leads| found.set(Some(leads)));
    };
    let results = move |leads: Vec<Lead>| match leads.is_empty() {
        true => view! { <p class="hint">{t!("hub-no-match")}</p> }.into_any(),
        false => view! { <Leads leads pick /> }.into_any(),
    };
    view! {
        <h2>{t!("hub")}</h2>
        <form class="toolbar" on:submit=search>
            <input class="field" type="search" required aria-label=t!("hub-query") placeholder=t!("hub-query") bind:value=query />
            <select class="field scope" aria-label=t!("hub-which") on:change=move |event| is_own.set(event_target_value(&event) == "own")>
                <option>"ClawHub"</option>
                <option value="own" prop:selected=is_own>"SkillHub"</option>
            </select>
            <Show when=move || is_own.get()>
                <input class="field" required spellcheck="false" aria-label=t!("hub-address") placeholder=t!("hub-address") bind:value=address />
            </Show>
            <button class="button" disabled=request.busy><Icon name="search" />{t!("hub-search")}</button>
        </form>
        {request.notice()}
        {move || found.get().map(results)}
    }
}

#[component]
pub fn Leads(leads: Vec<Lead>, pick: Callback<String>) -> impl IntoView {
    let row = move |Lead { name, description, source }| {
        let about = source.as_ref().err().map_or(description, Problem::message);
        let label = t!("audit-named", name = &name);
        view! {
            <li>
                <span><strong>{visible(&name)}</strong><small class="about">{about}</small></span>
                {source.ok().map(|source| view! { <button type="button" class="button" aria-label=label on:click=move |_| pick.run(source.clone())>{t!("audit-start")}</button> })}
            </li>
        }
    };
    view! { <ul class="rows extensions">{leads.into_iter().map(row).collect_view()}</ul> }
}
