use leptos::{ev::SubmitEvent, html, prelude::*};
use leptos_router::hooks::use_location;
use protocol::{Rule, SavedRule, t};

use super::{RuleForm, rule_form::in_words};
use crate::{
    api::{self, ask},
    views::{
        browser,
        link::use_link,
        widgets::{Dialog, Icon, IconButton, Request, loaded},
    },
};

pub fn rule_address(id: i64) -> String {
    format!("/settings#rule-{id}")
}

/// A section of Settings.
#[component]
pub fn Rules() -> impl IntoView {
    let (link, request, hash) = (use_link(), Request::default(), use_location().hash);
    let saved = LocalResource::new(|| ask(api::list_rules()));
    let (open, id, edited) = (RwSignal::new(false), RwSignal::new(None), RwSignal::new(Vec::new()));
    let edit = move |known: Option<i64>, rule: Rule| {
        id.set(known);
        edited.set(vec![rule]);
        request.problem.set(None);
        open.set(true);
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        request.send(api::save_rule(id.get_untracked(), edited.get_untracked().remove(0)), move |()| {
            open.set(false);
            saved.refetch();
        });
    };
    let row = move |SavedRule { id, rule, last_used }| {
        let (words, element) = (in_words(link, &rule), NodeRef::<html::Li>::new());
        let is_meant = move || hash.read().trim_start_matches('#') == format!("rule-{id}");
        Effect::new(move || {
            element.get().filter(|_| is_meant()).inspect(|row| row.scroll_into_view_with_bool(false));
        });
        let used =
            last_used.map_or_else(|| t!("rule-never-used"), |at| t!("rule-last-used", when = browser::moment(at)));
        view! {
            <li node_ref=element class:meant=is_meant>
                <Icon name=if rule.allow { "circle-check" } else { "circle-x" } />
                <span>{words.clone()}<small>{used}</small></span>
                <IconButton icon="pencil" label=t!("rule-edit-named", rule = &words) on_click=move |_| edit(Some(id), rule.clone()) />
                <IconButton icon="trash-2" label=t!("rule-delete-named", rule = &words) on_click=move |_| request.send(api::delete_rule(id), move |()| saved.refetch()) />
            </li>
        }
    };
    let rows = move |rules: Vec<SavedRule>| match rules.is_empty() {
        true => view! { <p class="hint">{t!("rules-none")}</p> }.into_any(),
        false => view! { <ul class="rows">{rules.into_iter().map(row).collect_view()}</ul> }.into_any(),
    };
    // Saved as it opens, this one allows nothing new.
    let add =
        move |_| edit(None, Rule { workspace: None, tool: "fs_read".into(), pattern: String::new(), allow: true });
    let title = Signal::derive(move || if id.read().is_some() { t!("rule-edit-title") } else { t!("rule-add") });
    view! {
        <section aria-label=t!("rules")>
            <h2>{t!("rules")}</h2>
            <p class="hint">{t!("rules-about")}</p>
            {loaded(saved, rows)}
            <Show when=move || !open.get()>{request.notice()}</Show>
            <div class="buttons"><button type="button" class="button" on:click=add><Icon name="plus" />{t!("rule-add")}</button></div>
            <Dialog open title>
                <form class="form" on:submit=save>
                    <RuleForm rules=edited any_tool=true on_answer=move |allow| edited.update(|rules| rules[0].allow = allow) />
                    {request.notice()}
                    <div class="buttons end"><button class="button primary" disabled=request.busy>{t!("rule-save")}</button></div>
                </form>
            </Dialog>
        </section>
    }
}
