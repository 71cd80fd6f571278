use leptos::prelude::*;
use protocol::{ConversationId, ExportFormat, ExportScope, WorkspaceId, t};

use super::{Command, SidebarState, use_commands};
use crate::{
    api,
    views::{
        code::Code,
        dashboard_address, files_address, history_address,
        link::{Link, use_link},
        widgets::{Icon, IconButton, Menu, MenuItem},
        workspace_address, workspace_settings_address,
    },
};

/// The bar at the top of a page, which also names the tab. `children` go at its end.
#[component]
pub fn Header(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] workspace: Option<WorkspaceId>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (link, sidebar) = (use_link(), expect_context::<SidebarState>());
    let waiting = Memo::new(move |_| link.waiting());
    let count = move || if waiting.get() > 0 { format!("({}) ", waiting.get()) } else { String::new() };
    Effect::new(move || document().set_title(&format!("{}{} · {}", count(), title.get(), t!("app-name"))));
    let crumb = workspace.map(|id| {
        view! { <a class="crumb" href=workspace_address(id)>{move || link.workspace(id).map(|workspace| workspace.title())}</a> }
    });
    view! {
        <header class="header">
            <IconButton icon="menu" label=t!("sidebar-show") class:show-sidebar=true class:calling=move || { waiting.get() > 0 } on_click=move |_| sidebar.show(true) />
            {crumb}
            <span class="header-title" tabindex="-1">{title}</span>
            <Show when=move || link.overview.read().preferences.offline>
                <a class="pill offline" href="/settings" title=t!("offline-about")><Icon name="wifi-off" />{t!("offline-badge")}</a>
            </Show>
            {children.map(|children| children())}
        </header>
    }
}

/// Whether a task uses memory, or one that is about to begin.
#[derive(Clone, Copy)]
pub struct MemorySwitch {
    pub is_on: Signal<bool>,
    pub set: Callback<bool>,
}

#[component]
pub fn MemoryBadge(memory: MemorySwitch) -> impl IntoView {
    view! { <Show when=move || !memory.is_on.get()><small class="pill">{t!("memory-off")}</small></Show> }
}

#[component]
fn SwitchItem(
    icon: &'static str,
    title: String,
    about: String,
    is_on: bool,
    set: impl Fn(bool) + 'static,
) -> impl IntoView {
    view! {
        <button type="button" class="menu-item" role="menuitemcheckbox" aria-checked=is_on.to_string() on:click=move |_| set(!is_on)>
            <Icon name=icon />
            <span>{title}<small>{about}</small></span>
            {is_on.then(|| view! { <Icon name="check" /> })}
        </button>
    }
}

#[component]
pub fn MoreActions(
    workspace: WorkspaceId,
    #[prop(optional)] task: Option<ConversationId>,
    #[prop(optional)] memory: Option<MemorySwitch>,
) -> impl IntoView {
    let link = use_link();
    let remote = move |id| {
        let is_on = untrack(|| link.conversation(id)).is_some_and(|task| task.remote);
        view! { <SwitchItem icon="smartphone" title=t!("remote") about=t!("remote-about") is_on set=move |is_on| link.act(api::set_remote(id, is_on)) /> }
    };
    let code = use_context::<Code>().filter(|_| task.is_some_and(|id| !untrack(|| link.is_away(id))));
    let layout = move |code: Code| {
        view! { <SwitchItem icon="code" title=t!("code-layout") about=t!("code-layout-about") is_on=untrack(|| code.has_layout()) set=move |is_on| code.chosen.set(Some(is_on)) /> }
    };
    let remembering = move |MemorySwitch { is_on, set }| {
        view! { <SwitchItem icon="book-heart" title=t!("memory-use") about=t!("memory-use-about") is_on=is_on.get_untracked() set=move |is_on| set.run(is_on) /> }
    };
    let item = move |title: String, scope, format| {
        view! { <MenuItem icon="download" title on_click=move |_| export(link, scope, format) /> }
    };
    view! {
        <Menu class="below icon-face" label=t!("more-actions") face=|| view! { <Icon name="ellipsis" /> }>
            {task.map(|task| [Command::Rename, Command::Pin, Command::SaveAsWorkflow, Command::Outflow].map(|command| view! { <CommandItem command task /> }))}
            <hr />
            <a class="menu-item" role="menuitem" href=dashboard_address(workspace)><Icon name="layout-dashboard" /><span>{t!("dashboard")}</span></a>
            <a class="menu-item" role="menuitem" href=files_address(workspace)><Icon name="folder-open" /><span>{t!("files-tab")}</span></a>
            <a class="menu-item" role="menuitem" href=history_address(workspace)><Icon name="history" /><span>{t!("history")}</span></a>
            <hr />
            {task.map(|id| [
                item(t!("export-task-markdown"), ExportScope::Conversation(id), ExportFormat::Markdown),
                item(t!("export-task-json"), ExportScope::Conversation(id), ExportFormat::Json),
            ])}
            {item(t!("export-workspace-markdown"), ExportScope::Workspace(workspace), ExportFormat::Markdown)}
            {item(t!("export-workspace-json"), ExportScope::Workspace(workspace), ExportFormat::Json)}
            <hr />
            {memory.filter(|_| task.is_none_or(|id| untrack(|| link.may_change(id)))).map(remembering)}
            {code.map(layout)}
            {task.filter(|_| link.is_host()).map(remote)}
            {(workspace != WorkspaceId::CHAT && link.is_host()).then(|| view! {
                <a class="menu-item" role="menuitem" href=workspace_settings_address(workspace)>
                    <Icon name="folder-cog" />
                    <span>{t!("workspace-settings")}</span>
                </a>
            })}
            <hr />
            {task.map(|task| [Command::Debug, Command::Archive, Command::Delete].map(|command| view! { <CommandItem command task /> }))}
        </Menu>
    }
}

#[component]
pub fn CommandItem(command: Command, task: ConversationId) -> impl IntoView {
    let commands = use_commands();
    let (icon, title) = untrack(|| commands.face(command, Some(task)));
    untrack(|| commands.allows(command, Some(task)))
        .then(|| view! { <MenuItem icon title on_click=move |_| commands.run(command, Some(task)) /> })
}

fn export(link: Link, scope: ExportScope, format: ExportFormat) {
    let title = untrack(|| match scope {
        ExportScope::Workspace(id) => link.workspace(id).map(|workspace| workspace.title()),
        ExportScope::Conversation(id) => link.conversation(id).map(|conversation| conversation.title),
    });
    let title = title.unwrap_or_default();
    // The browser replaces what a file name may not hold.
    let name =
        format!("{}.{}", title.trim_end_matches(['.', '…']), if format == ExportFormat::Json { "json" } else { "md" });
    link.download(name, api::export(scope, format));
}
