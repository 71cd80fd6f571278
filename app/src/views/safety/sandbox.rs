use leptos::prelude::*;
use protocol::{Mode, Sandbox, Tier, t};

use crate::{
    api::{self, ask},
    views::widgets::{Dialog, Icon, loaded},
};

/// In a page's header. In Bypass it says that instead.
#[component]
pub fn SandboxBadge(#[prop(into)] mode: Signal<Mode>) -> impl IntoView {
    let (sandbox, open) = (LocalResource::new(|| ask(api::find_sandbox())), RwSignal::new(false));
    let found = move || sandbox.get().and_then(Result::ok);
    let badge = move || {
        let (icon, class, name) = match found() {
            _ if mode.get() == Mode::Bypass => ("shield-off", "danger", t!("sandbox-bypassed")),
            Some(found @ Sandbox { tier: Tier::Bubblewrap | Tier::Seatbelt, .. }) => {
                ("shield-check", "accent", found.name())
            }
            found => ("shield-alert", "caution", found?.name()),
        };
        let label = name.clone();
        Some(view! {
            <button type="button" class="badge" aria-label=label on:click=move |_| open.set(true)>
                <span class=format!("pill {class}")><Icon name=icon /><span>{name}</span></span>
            </button>
        })
    };
    view! {
        {badge}
        <Dialog open title=t!("sandbox")>
            {move || if mode.get() == Mode::Bypass { view! { <p>{t!("bypass-warning")}</p> }.into_any() } else { loaded(sandbox, about).into_any() }}
        </Dialog>
    }
}

#[component]
pub fn SandboxSection() -> impl IntoView {
    let sandbox = LocalResource::new(|| ask(api::find_sandbox()));
    view! {
        <section>
            <h2>{t!("sandbox")}</h2>
            {loaded(sandbox, about)}
        </section>
    }
}

fn about(sandbox: Sandbox) -> AnyView {
    view! { <p><strong>{sandbox.name()} ". "</strong>{sandbox.about()}</p>{sandbox.advice().map(|advice| view! { <p class="hint">{advice}</p> })} }.into_any()
}
