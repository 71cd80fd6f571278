use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use protocol::{ConversationId, ExportFormat, ExportScope, WorkspaceId, t};

use super::SidebarState;
use crate::{
    api,
    views::{
        history_address,
        link::{Link, use_link},
        widgets::{Confirm, Icon, IconButton, Menu, MenuItem},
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
    Effect::new(move || document().set_title(&format!("{} · {}", title.get(), t!("app-name"))));
    let crumb = workspace.map(|id| {
        view! { <a class="crumb" href=workspace_address(id)>{move || link.workspace(id).map(|workspace| workspace.title())}</a> }
    });
    view! {
        <header class="header">
            <IconButton icon="menu" label=t!("sidebar-show") class:show-sidebar=true on_click=move |_| sidebar.show(true) />
            {crumb}
            <span class="header-title">{title}</span>
            {children.map(|children| children())}
        </header>
    }
}

#[component]
pub fn MoreActions(workspace: WorkspaceId, #[prop(optional)] task: Option<ConversationId>) -> impl IntoView {
    let link = use_link();
    let (deleting, navigate) = (RwSignal::new(false), use_navigate());
    let delete = move || {
        task.inspect(|&id| link.act(api::delete_task(id)));
        navigate(&workspace_address(workspace), Default::default());
    };
    let item = move |title: String, scope, format| {
        view! { <MenuItem icon="download" title on_click=move |_| export(link, scope, format) /> }
    };
    view! {
        <Menu class="below icon-face" label=t!("more-actions") face=|| view! { <Icon name="ellipsis" /> }>
            <a class="menu-item" role="menuitem" href=history_address(workspace)><Icon name="history" /><span>{t!("history")}</span></a>
            {task.map(|id| [
                item(t!("export-task-markdown"), ExportScope::Conversation(id), ExportFormat::Markdown),
                item(t!("export-task-json"), ExportScope::Conversation(id), ExportFormat::Json),
            ])}
            {item(t!("export-workspace-markdown"), ExportScope::Workspace(workspace), ExportFormat::Markdown)}
            {item(t!("export-workspace-json"), ExportScope::Workspace(workspace), ExportFormat::Json)}
            {(workspace != WorkspaceId::CHAT).then(|| view! {
                <a class="menu-item" role="menuitem" href=workspace_settings_address(workspace)>
                    <Icon name="folder-cog" />
                    <span>{t!("workspace-settings")}</span>
                </a>
            })}
            {task.map(|_| view! { <MenuItem icon="trash-2" title=t!("task-delete") on_click=move |_| deleting.set(true) /> })}
        </Menu>
        <Confirm open=deleting title=t!("task-delete-title") text=t!("task-delete-about") button=t!("task-delete") on_confirm=delete />
    }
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
