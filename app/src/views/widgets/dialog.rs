use leptos::{html, prelude::*};
use protocol::t;

use super::IconButton;

/// A modal `<dialog>`, which brings its own focus trap and Escape key.
#[component]
pub fn Dialog(open: RwSignal<bool>, #[prop(into)] title: Signal<String>, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), open.get()) {
        (Some(dialog), true) => _ = dialog.show_modal(),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let content = move || {
        view! {
            <header>
                <h2>{title}</h2>
                <IconButton icon="x" label=t!("close") on_click=move |_| open.set(false) />
            </header>
            {children()}
        }
    };
    view! {
        <dialog class="dialog" node_ref=element aria-label=title on:close=move |_: web_sys::Event| _ = open.try_set(false)>
            {move || open.get().then(|| untrack(&content))}
        </dialog>
    }
}

/// Asks before something that is hard to take back.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    #[prop(into)] text: Signal<String>,
    /// Names the action.
    #[prop(into)]
    button: Signal<String>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let confirm = move |_| {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Dialog open title>
            <p>{text}</p>
            <div class="buttons end">
                <button type="button" class="button" on:click=move |_| open.set(false)>{t!("cancel")}</button>
                <button type="button" class="button danger" on:click=confirm>{button}</button>
            </div>
        </Dialog>
    }
}
