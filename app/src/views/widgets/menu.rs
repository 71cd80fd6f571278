use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    html,
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::Icon;

/// A button that opens a list of [`MenuItem`]s. Choosing one, Escape, Tab or a click elsewhere closes it.
#[component]
pub fn Menu(
    /// Where it opens, and how its button looks.
    class: &'static str,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] face: ViewFnOnce,
    /// A menu may hold only items, so a list with a field in it is a dialog.
    #[prop(default = "menu")]
    role: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let (button, list) = (NodeRef::<html::Button>::new(), NodeRef::<html::Div>::new());
    let close = move || {
        open.try_set(false);
        button.try_get_untracked().flatten().inspect(|button| _ = button.focus());
    };
    let step = move |by: i32| {
        let Some(items) = list.get_untracked().and_then(|list| list.query_selector_all("input, button, a").ok()) else {
            return;
        };
        let (count, focused) = (items.length() as i32, document().active_element().map(web_sys::Node::from));
        let now = (0..count).find(|&index| items.get(index as u32) == focused);
        let next = now.map_or(0, |now| (now + by).rem_euclid(count));
        items.get(next as u32).inspect(|item| _ = item.unchecked_ref::<HtmlElement>().focus());
    };
    Effect::new(move || {
        if list.get().is_some() {
            step(0);
        }
    });
    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        key @ ("ArrowDown" | "ArrowUp") => {
            event.prevent_default();
            step(if key == "ArrowDown" { 1 } else { -1 });
        }
        "Escape" | "Tab" => close(),
        _ => {}
    };
    // A dialog gives the keyboard back to whatever had it before, and an item that opens one is gone by then.
    let before_click = move |event: MouseEvent| {
        if is_on_item(&event) {
            button.get_untracked().inspect(|button| _ = button.focus());
        }
    };
    let on_click = move |event: MouseEvent| {
        if is_on_item(&event) {
            close();
        }
    };
    let popup = move || {
        view! {
            <div class="menu-backdrop" on:click=move |_| close()></div>
            <div class="menu-list" role=role aria-label=label node_ref=list on:keydown=on_key on:click:capture=before_click on:click=on_click>
                {children()}
            </div>
        }
    };
    view! {
        <div class=format!("menu {class}")>
            <button
                type="button"
                node_ref=button
                aria-label=label
                aria-haspopup=role
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open)
            >
                {face.run()}
            </button>
            {move || open.get().then(|| untrack(&popup))}
        </div>
    }
}

#[component]
pub fn MenuItem(
    title: String,
    #[prop(optional)] about: Option<String>,
    #[prop(optional)] icon: Option<&'static str>,
    /// Given for one of several choices.
    #[prop(optional)]
    chosen: Option<bool>,
    on_click: impl FnMut(MouseEvent) + 'static,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="menu-item"
            role=if chosen.is_some() { "menuitemradio" } else { "menuitem" }
            aria-checked=chosen.map(|chosen| chosen.to_string())
            on:click=on_click
        >
            {icon.map(|name| view! { <Icon name /> })}
            <span>{title} {about.map(|about| view! { <small>{about}</small> })}</span>
            {(chosen == Some(true)).then(|| view! { <Icon name="check" /> })}
        </button>
    }
}

fn is_on_item(event: &MouseEvent) -> bool {
    matches!(event_target::<Element>(event).closest("button, a"), Ok(Some(_)))
}
