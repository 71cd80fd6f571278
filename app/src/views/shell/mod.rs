//! What surrounds every page: the sidebar, the header, and word of the connection.

mod commands;
mod dialogs;
mod header;
mod palette;
mod shelves;
mod sidebar;

pub use commands::{Command, Commands, use_commands};
pub use dialogs::shortcut_list;
pub use header::*;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use protocol::{Problem, ProblemKind, t};
pub use shelves::Shelves;

use super::{
    browser,
    devices::{Confirmation, Notices},
    history::{DroppedNotice, RevertDialog},
    link::{LinkState, use_link},
    widgets::{Icon, IconButton, Notice},
};
use crate::Brand;

/// Matches the width in the style sheets below which the sidebar is a drawer.
const NARROW: &str = "(max-width: 820px)";

#[derive(Clone, Copy)]
struct SidebarState {
    /// On a wide screen.
    hidden: RwSignal<bool>,
    /// On a narrow one.
    drawer: RwSignal<bool>,
}

impl SidebarState {
    fn show(self, shown: bool) {
        if browser::matches_media(NARROW) {
            self.drawer.set(shown)
        } else {
            self.hidden.set(!shown)
        }
        browser::focus_soon(if shown { ".sidebar-top button" } else { ".show-sidebar" }.to_owned());
    }
}

#[component]
pub fn Shell(children: Children) -> impl IntoView {
    let link = use_link();
    let sidebar =
        SidebarState { hidden: browser::stored("sidebar-hidden".into(), false), drawer: RwSignal::new(false) };
    provide_context(sidebar);
    provide_context(Commands::new());
    let path = use_location().pathname;
    Effect::watch(move || path.get(), move |_, _, _| sidebar.drawer.set(false), false);

    let banner = move || match link.state.get() {
        LinkState::Down(Problem { kind: ProblemKind::Offline, .. }) if browser::is_remote() => {
            Some(t!("unreachable-host"))
        }
        LinkState::Down(Problem { kind: ProblemKind::Offline, .. }) => Some(t!("offline")),
        LinkState::Down(problem) => Some(problem.to_string()),
        _ => None,
    };
    let toast = move |problem| {
        view! {
            <div class="toast">
                <Notice problem />
                <IconButton icon="x" label=t!("close") on_click=move |_| link.toast.set(None) />
            </div>
        }
    };
    view! {
        <div class="desk" class:sidebar-hidden=sidebar.hidden class:drawer-open=sidebar.drawer>
            <sidebar::Sidebar />
            <div class="scrim" on:click=move |_| sidebar.show(false)></div>
            <div class="content">
                <div role="status">
                    {move || banner().map(|text| view! { <p class="banner"><Icon name="unplug" /><span>{text}</span></p> })}
                    {move || link.overview.read().controlling.map(|id| view! {
                        <p class="banner"><Icon name="mouse-pointer-click" />{t!("desktop-banner")}<a class="link" href=super::task_address(id)>{t!("desktop-banner-task")}</a></p>
                    })}
                    <DroppedNotice />
                </div>
                <RevertDialog>{children()}</RevertDialog>
            </div>
            {move || link.toast.get().map(toast)}
            <dialogs::Dialogs />
            <Confirmation />
            <Notices />
        </div>
    }
}

/// Stands in for the whole app when it cannot be shown.
#[component]
pub fn Shut(problem: Problem) -> impl IntoView {
    let (title, text) = match problem.kind {
        ProblemKind::SignedOut | ProblemKind::CodeExpired => (t!("locked-title"), problem.to_string()),
        ProblemKind::Offline if browser::is_remote() => (t!("unreachable-title"), t!("unreachable-host")),
        ProblemKind::Offline => (problem.message(), t!("offline-next")),
        _ => (problem.message(), format!("{} {}", problem.next_step(), problem.detail)),
    };
    view! {
        <main class="shut">
            <Brand />
            <h1>{title}</h1>
            <p class="lead">{text}</p>
            <button type="button" class="button" on:click=|_| _ = window().location().reload()>{t!("try-again")}</button>
        </main>
    }
}

#[component]
pub fn NotFound() -> impl IntoView {
    let sees_all = use_link().overview.read_untracked().me.grant.workspaces.is_none();
    let kind = if sees_all { ProblemKind::Gone } else { ProblemKind::NotShared };
    view! {
        <main class="page">
            <Header title=t!("not-found-title") />
            <div class="sheet centred">
                <h1>{t!("not-found-title")}</h1>
                <p class="lead">{Problem::from(kind).to_string()}</p>
                <div class="buttons"><a class="button" href="/">{t!("go-home")}</a></div>
            </div>
        </main>
    }
}
