use leptos::prelude::*;
use protocol::{
    AuditEntry, AuditFilter, AuditFormat, Decider, Outcome, Page, Workspace, WorkspaceId, t, text::visible, words,
};

use super::rule_address;
use crate::{
    api::{self, ask},
    views::{
        browser,
        link::use_link,
        shell::Header,
        task_address,
        widgets::{FIRST_ROOM, Icon, ShowMore, loaded},
    },
};

#[component]
pub fn Audit() -> impl IntoView {
    let (link, filter, room) = (use_link(), RwSignal::new(AuditFilter::default()), RwSignal::new(FIRST_ROOM));
    let latest = Memo::new(move |_| link.overview.read().conversations.first().map(|task| task.updated));
    let page = LocalResource::new(move || {
        latest.track();
        ask(api::read_audit(filter.get(), room.get()))
    });
    let export =
        move |format, name: &str| link.download(name.to_owned(), api::export_audit(filter.get_untracked(), format));
    view! {
        <main class="page">
            <Header title=t!("audit") />
            <div class="sheet wide">
                <h1>{t!("audit")}</h1>
                <p class="lead">{t!("audit-about")}</p>
                <Filters filter />
                <div class="buttons">
                    <button type="button" class="button" on:click=move |_| export(AuditFormat::Csv, "audit.csv")><Icon name="download" />{t!("audit-export-csv")}</button>
                    <button type="button" class="button" on:click=move |_| export(AuditFormat::JsonLines, "audit.jsonl")><Icon name="download" />{t!("audit-export-json")}</button>
                </div>
                {loaded(page, move |page| table(page, room))}
            </div>
        </main>
    }
}

/// A section of Settings.
#[component]
pub fn AuditSection() -> impl IntoView {
    view! {
        <section>
            <h2>{t!("audit")}</h2>
            <p class="hint">{t!("audit-about")}</p>
            <div class="buttons"><a class="button" href="/audit"><Icon name="scroll-text" />{t!("audit-open")}</a></div>
        </section>
    }
}

#[component]
fn Filters(filter: RwSignal<AuditFilter>) -> impl IntoView {
    let workspaces = use_link().overview.read_untracked().workspaces.clone();
    let workspace = |workspace: Workspace| view! { <option value=workspace.id.0>{workspace.title()}</option> };
    let outcome =
        |(position, outcome): (usize, Outcome)| view! { <option value=position>{words::outcome(outcome)}</option> };
    let deciders = [
        ("person", t!("audit-by-person")),
        ("rule", t!("audit-by-rule")),
        ("mode", t!("audit-by-mode")),
        ("classifier", t!("audit-by-classifier")),
    ];
    let set = move |change: fn(&mut AuditFilter, String)| {
        move |event| filter.update(|filter| change(filter, event_target_value(&event)))
    };
    view! {
        <div class="fields audit-filters">
            <input class="field" type="search" aria-label=t!("audit-search") placeholder=t!("audit-search") on:input=set(|filter, text| filter.text = text) />
            <select class="field" aria-label=t!("audit-workspace") on:change=set(|filter, id| filter.workspace = id.parse().ok().map(WorkspaceId))>
                <option value="">{t!("rule-all-workspaces")}</option>
                {workspaces.into_iter().map(workspace).collect_view()}
            </select>
            <select class="field" aria-label=t!("audit-outcome") on:change=set(|filter, at| filter.outcome = at.parse().ok().and_then(|at: usize| Outcome::ALL.get(at).copied()))>
                <option value="">{t!("audit-any-outcome")}</option>
                {Outcome::ALL.into_iter().enumerate().map(outcome).collect_view()}
            </select>
            <select class="field" aria-label=t!("audit-decider") on:change=set(|filter, kind| filter.decider = Some(kind).filter(|kind| !kind.is_empty()))>
                <option value="">{t!("audit-any-decider")}</option>
                {deciders.map(|(kind, label)| view! { <option value=kind>{label}</option> })}
            </select>
        </div>
    }
}

fn table(Page { rows, more }: Page<AuditEntry>, room: RwSignal<u32>) -> AnyView {
    if rows.is_empty() {
        return view! { <p class="hint">{t!("audit-none")}</p> }.into_any();
    }
    let row = |AuditEntry { at, workspace, conversation, task, tool, subject, outcome, by, .. }| {
        let others = (subject.count > 1).then(|| format!(" ({})", t!("files", count = subject.count)));
        let details = (!subject.details.is_empty())
            .then(|| subject.details.iter().flat_map(|it| it.lines()).map(visible).collect::<Vec<_>>().join("\n"));
        let name = if subject.name == tool {
            String::new()
        } else {
            subject.name.lines().map(visible).collect::<Vec<_>>().join("\n")
        };
        let by = by.map(|by| match by {
            Decider::Rule { id, .. } => view! { <a href=rule_address(id)>{by.words()}</a> }.into_any(),
            by => by.words().into_any(),
        });
        view! {
            <tr>
                <td><time>{browser::exact_moment(at)}</time></td>
                <td>
                    <code class="what"><strong>{tool}</strong> " " {name} {others}</code>
                    {details.map(|details| view! { <small class="what">{details}</small> })}
                    <small class="block"><a href=task_address(conversation)>{workspace} " / " {task}</a></small>
                </td>
                <td><small class="pill" class:danger={ outcome == Outcome::Failed } class:plain={ outcome == Outcome::Done }>{words::outcome(outcome)}</small></td>
                <td>{by}</td>
            </tr>
        }
    };
    view! {
        <table class="audit">
            <thead><tr>{[t!("audit-when"), t!("audit-what"), t!("audit-outcome"), t!("audit-decider")].map(|title| view! { <th scope="col">{title}</th> })}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
        {more.then(|| view! { <ShowMore room /> })}
    }
    .into_any()
}
