//! Which models may be used, and for what.

use leptos::prelude::*;
use protocol::{Effort, ModelChoice, Preferences, Provider, t};

use crate::views::link::use_link;

#[component]
pub fn Models(providers: Signal<Vec<Provider>>) -> impl IntoView {
    let link = use_link();
    let preferences = Memo::new(move |_| link.overview.read().preferences.clone());
    let budgets = [100_000, 250_000, 500_000, 1_000_000, 2_500_000, 5_000_000, 10_000_000];
    view! {
        <section class="form" aria-label=t!("models")>
            <h2>{t!("models")}</h2>
            <Switch label=t!("command-offline") field=|it| &mut it.offline />
            <p class="hint">{t!("offline-about")}</p>
            <ModelSelect label=t!("helper-model") usual=t!("helper-same") providers field=|it| &mut it.helper />
            <p class="hint">{t!("helper-about")}</p>
            <Switch label=t!("titles-allowed") field=|it| &mut it.titles />
            <Switch label=t!("suggestions-allowed") field=|it| &mut it.suggestions />
            <div class="fields">
                <Count label=t!("goal-budget-setting") choices=budgets.into() chosen=Signal::derive(move || preferences.read().goal_budget) set=|it, count| it.goal_budget = count />
                <Count label=t!("subagents-at-once") choices=(1..=8).collect() chosen=Signal::derive(move || preferences.read().subagents_at_once.into()) set=|it, count| it.subagents_at_once = count as u32 />
            </div>
            <p class="hint">{t!("goals-and-subagents-about")}</p>
        </section>
    }
}

/// `usual` says what is used if none is chosen.
#[component]
pub fn ModelSelect(
    label: String,
    usual: String,
    providers: Signal<Vec<Provider>>,
    field: fn(&mut Preferences) -> &mut Option<ModelChoice>,
) -> impl IntoView {
    let link = use_link();
    let chosen = Memo::new(move |_| field(&mut link.overview.read().preferences.clone()).take());
    // No provider's id has a blank in it.
    let pick = move |value: String| {
        let choice = value
            .split_once(' ')
            .map(|(provider, model)| ModelChoice { effort: Effort::Fast, ..ModelChoice::new(provider, model) });
        link.prefer(|preferences| *field(preferences) = choice);
    };
    let group = move |provider: Provider| {
        let option = |info: &protocol::ModelInfo| {
            let (id, model) = (provider.id.clone(), info.id.clone());
            let is_chosen = move || chosen.read().as_ref().is_some_and(|it| it.provider == id && it.model == model);
            view! { <option value=format!("{} {}", provider.id, info.id) prop:selected=is_chosen>{info.name.clone()}</option> }
        };
        (!provider.models.is_empty()).then(|| view! { <optgroup label=provider.name.clone()>{provider.models.iter().map(option).collect_view()}</optgroup> })
    };
    view! {
        <label>
            {label}
            <select class="field" on:change:target=move |event| pick(event.target().value())>
                <option value="">{usual}</option>
                {move || providers.get().into_iter().map(group).collect_view()}
            </select>
        </label>
    }
}

#[component]
fn Count(label: String, choices: Vec<u64>, chosen: Signal<u64>, set: fn(&mut Preferences, u64)) -> impl IntoView {
    let link = use_link();
    let option = move |count: u64| view! { <option value=count prop:selected=move || chosen.get() == count>{protocol::words::tokens(count)}</option> };
    let pick = move |event| _ = event_target_value(&event).parse().map(|count| link.prefer(|it| set(it, count)));
    view! { <label>{label}<select class="field" on:change=pick>{choices.into_iter().map(option).collect_view()}</select></label> }
}

#[component]
pub fn Switch(label: String, field: fn(&mut Preferences) -> &mut bool) -> impl IntoView {
    let link = use_link();
    let is_on = move || *field(&mut link.overview.read().preferences.clone());
    let set = move |event| link.prefer(|preferences| *field(preferences) = event_target_checked(&event));
    view! { <label class="tick"><input type="checkbox" prop:checked=is_on on:change=set />{label}</label> }
}
