//! The composer's two menus.

use leptos::prelude::*;
use protocol::{Effort, Mode, ModelChoice, Provider, t, words};

use crate::{
    api::{self, ask},
    views::{
        link::use_link,
        widgets::{Confirm, Icon, Menu, MenuItem, loaded},
    },
};

/// Some providers list hundreds, and the filter finds the rest.
const MODELS_SHOWN: usize = 60;

#[component]
pub fn ModePicker(
    mode: Signal<Mode>,
    /// The task runs elsewhere, where there is no Bypass.
    #[prop(optional, into)]
    is_away: Signal<bool>,
    on_pick: impl Fn(Mode) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (link, warning) = (use_link(), RwSignal::new(false));
    let icon = |mode| match mode {
        Mode::Ask => "hand",
        Mode::AcceptEdits => "pencil",
        Mode::Plan => "list-checks",
        Mode::Auto => "zap",
        Mode::Bypass => "shield-off",
    };
    let item = move |choice: Mode| {
        let (title, about) = words::mode(choice);
        let pick = move |_| if choice == Mode::Bypass { warning.set(true) } else { on_pick(choice) };
        view! { <MenuItem title about icon=icon(choice) chosen={ mode.get() == choice } on_click=pick /> }
    };
    let face = move || {
        view! {
            <span class="picked" class:alarming=move || mode.get() == Mode::Bypass>
                {move || view! { <Icon name=icon(mode.get()) /> <span>{words::mode(mode.get()).0}</span> }}
            </span>
            <Icon name="chevron-down" />
        }
    };
    view! {
        <Menu class="above text-face" label=Signal::derive(move || t!("mode", name = words::mode(mode.get()).0)) face>
            {Mode::ALL.into_iter().filter(|&mode| mode != Mode::Bypass || (link.is_host() && !is_away.get_untracked())).map(item).collect_view()}
        </Menu>
        <Confirm
            open=warning
            title=t!("bypass-title")
            text=t!("bypass-warning")
            button=t!("bypass-confirm")
            on_confirm=move || on_pick(Mode::Bypass)
        />
    }
}

#[component]
pub fn ModelPicker(
    model: Memo<Option<ModelChoice>>,
    on_pick: impl Fn(ModelChoice) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let name = move || model.get().map_or_else(|| t!("model-none"), |choice| choice.model);
    let effort = move || model.get().map(|choice| format!("· {}", words::effort(choice.effort)));
    let face = move || view! { <span class="picked model"><Icon name="sparkles" /><span>{name}</span><span class="effort">{effort}</span></span> <Icon name="chevron-down" /> };
    view! {
        <Menu class="above end text-face" role="dialog" label=Signal::derive(move || t!("model-picker", name = name())) face>
            <Models model on_pick=Callback::new(on_pick) />
        </Menu>
    }
}

#[component]
fn Models(model: Memo<Option<ModelChoice>>, on_pick: Callback<ModelChoice>) -> impl IntoView {
    let providers = LocalResource::new(|| ask(api::list_providers()));
    let filter = RwSignal::new(String::new());
    let group = move |provider: &Provider| {
        let item = |title: String, id: &str| {
            let effort = model.read().as_ref().map(|choice| choice.effort).unwrap_or_default();
            let choice = ModelChoice { provider: provider.id.clone(), model: id.to_owned(), effort };
            let chosen = model.read().as_ref() == Some(&choice);
            view! { <MenuItem title chosen on_click=move |_| on_pick.run(choice.clone()) /> }
        };
        let typed = filter.read().trim().to_owned();
        let fits = |text: &String| text.to_lowercase().contains(&typed.to_lowercase());
        let listed = provider.models.iter().filter(|info| fits(&info.id) || fits(&info.name)).take(MODELS_SHOWN);
        let mut items: Vec<_> = listed.map(|info| item(info.name.clone(), &info.id)).collect();
        if items.is_empty() && !typed.is_empty() {
            items.push(item(t!("model-use-typed", id = typed.as_str()), &typed));
        }
        view! {
            <div role="group" aria-label=provider.name.clone()>
                <p class="menu-heading" aria-hidden="true">{provider.name.clone()}</p>
                {items}
            </div>
        }
    };
    let groups = move |providers: Vec<Provider>| {
        let in_use =
            move |provider: &&Provider| model.read().as_ref().is_some_and(|choice| choice.provider == provider.id);
        (move || {
            providers.iter().filter(|provider| provider.key.is_some() || in_use(provider)).map(group).collect_view()
        })
        .into_any()
    };
    let level = move |effort| {
        let pressed = move || model.get().is_some_and(|choice| choice.effort == effort).to_string();
        let pick = move |_| _ = model.get_untracked().map(|choice| on_pick.run(ModelChoice { effort, ..choice }));
        view! { <button type="button" aria-pressed=pressed on:click=pick>{words::effort(effort)}</button> }
    };
    view! {
        <input class="field" type="search" aria-label=t!("model-filter") placeholder=t!("model-filter") bind:value=filter />
        <div role="menu" aria-label=t!("providers")>
            <div class="menu-scroll">{loaded(providers, groups)}</div>
            <a class="menu-item" class:gone={ !use_link().is_host() } role="menuitem" href="/settings"><Icon name="plus" /><span>{t!("model-manage")}</span></a>
        </div>
        <p class="menu-heading" aria-hidden="true">{t!("effort")}</p>
        <div class="tabs levels" role="group" aria-label=t!("effort")>{Effort::ALL.map(level)}</div>
    }
}
