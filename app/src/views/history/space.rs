//! How much room history takes, and word of its saving and its dropping.

use leptos::prelude::*;
use protocol::{HistoryLimits, HistorySpace, Saving, WorkspaceId, t, words};

use crate::{
    api::{self, ask},
    views::{
        link::use_link,
        widgets::{Confirm, Icon, Request, loaded},
    },
};

const BUDGETS_IN_GB: [u64; 7] = [1, 5, 10, 20, 50, 100, 500];
const DAYS: [u32; 4] = [7, 30, 90, 365];

/// A section of Settings.
#[component]
pub fn Space() -> impl IntoView {
    let (space, request, clearing) =
        (LocalResource::new(|| ask(api::history_usage())), Request::default(), RwSignal::new(false));
    let set = move |limits| request.send(api::set_history_limits(limits), move |()| space.refetch());
    let show = move |HistorySpace { used, budget, limits }| {
        let budget_option = |bytes: u64| view! { <option value=bytes selected={ limits.budget == Some(bytes) }>{words::size(bytes)}</option> };
        let days_option = |days: u32| view! { <option value=days selected={ limits.days == Some(days) }>{t!("space-days-count", count = days)}</option> };
        let budgets: std::collections::BTreeSet<u64> =
            BUDGETS_IN_GB.iter().map(|gb| gb * 1_000_000_000).chain(limits.budget).collect();
        let used_of = t!("space-used", used = words::size(used), budget = words::size(budget));
        view! {
            <div class="box form">
                <p><strong>{used_of.clone()}</strong><small class="block">{t!("space-about")}</small></p>
                <progress aria-label=used_of max=budget value=used></progress>
                <div class="fields">
                    <label>
                        {t!("space-budget")}
                        <select class="field" on:change=move |event| set(HistoryLimits { budget: event_target_value(&event).parse().ok(), ..limits })>
                            <option value="">{t!("space-budget-usual")}</option>
                            {budgets.into_iter().map(budget_option).collect_view()}
                        </select>
                    </label>
                    <label>
                        {t!("space-days")}
                        <select class="field" on:change=move |event| set(HistoryLimits { days: event_target_value(&event).parse().ok(), ..limits })>
                            {DAYS.map(days_option)}
                            <option value="" selected=limits.days.is_none()>{t!("space-days-none")}</option>
                        </select>
                    </label>
                </div>
                <div class="buttons"><button type="button" class="button alarming" on:click=move |_| clearing.set(true)>{t!("space-clear")}</button></div>
            </div>
        }
        .into_any()
    };
    view! {
        <section>
            <h2>{t!("space")}</h2>
            {loaded(space, show)}
            {request.notice()}
            <Confirm
                open=clearing
                title=t!("space-clear-title")
                text=t!("space-clear-about")
                button=t!("space-clear")
                on_confirm=move || request.send(api::clear_history(), move |()| space.refetch())
            />
        </section>
    }
}

#[component]
pub fn SavingLine(workspace: WorkspaceId) -> impl IntoView {
    let link = use_link();
    let saving = Memo::new(move |_| {
        link.overview.read().history.saving.iter().find(|saving| saving.workspace == workspace).copied()
    });
    move || {
        let Saving { done, total, .. } = saving.get()?;
        let text = t!("history-saving", done = words::size(done), total = words::size(total));
        Some(
            view! { <div class="saving"><small>{text.clone()}</small><progress aria-label=text max=total value=done></progress></div> },
        )
    }
}

#[component]
pub fn DroppedNotice() -> impl IntoView {
    let link = use_link();
    let dropped = Memo::new(move |_| link.overview.read().history.dropped);
    view! {
        <Show when=move || { dropped.get() > 0 }>
            <p class="banner">
                <Icon name="hard-drive" />
                <span>{move || t!("space-dropped", count = dropped.get())}</span>
                <a class="button" href="/settings">{t!("open-settings")}</a>
                <button type="button" class="button" on:click=move |_| link.act(api::dismiss_history_notice())>{t!("space-dismiss")}</button>
            </p>
        </Show>
    }
}
