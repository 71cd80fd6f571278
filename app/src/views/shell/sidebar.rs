use leptos::prelude::*;
use leptos_router::hooks::use_location;
use protocol::{Conversation, ConversationId, Shelf, Status, WorkspaceId, WorkspaceKind, t};

use super::{Command, CommandItem, SidebarState, dialogs::control_key, use_commands};
use crate::{
    Brand,
    views::{
        browser,
        devices::InstallButton,
        link::use_link,
        task_address,
        widgets::{Icon, IconButton, Menu},
        workspace_address,
    },
};

const TASKS_AT_FIRST: usize = 8;

#[component]
pub fn Sidebar() -> impl IntoView {
    let (link, sidebar, path) = (use_link(), expect_context::<SidebarState>(), use_location().pathname);
    let (commands, current) = (use_commands(), use_commands().workspace);
    let tasks = move |wanted: fn(&Conversation) -> bool| -> Vec<ConversationId> {
        link.overview.read().conversations.iter().filter(|task| wanted(task)).map(|task| task.id).collect()
    };
    let pinned = Memo::new(move |_| tasks(|task| task.pinned && task.shelf == Shelf::Active));
    let has_shelved = Memo::new(move |_| !tasks(|task| task.shelf != Shelf::Active).is_empty());
    let listed = move |kind| -> Vec<WorkspaceId> {
        let overview = link.overview.read();
        let folders = overview.workspaces.iter().filter(|workspace| workspace.kind == kind);
        folders
            .filter(|workspace| !workspace.archived || current.get() == Some(workspace.id))
            .map(|workspace| workspace.id)
            .collect()
    };
    view! {
        <nav class="sidebar" aria-label=t!("sidebar") on:keydown=move |event| {
            if event.key() == "Escape" && sidebar.drawer.get_untracked() {
                sidebar.show(false);
            }
        }>
            <button type="button" class="button skip" on:click=move |_| browser::focus_soon(".header-title".into())>{t!("sidebar-skip")}</button>
            <div class="sidebar-top">
                <Brand />
                <IconButton icon="panel-left" label=t!("sidebar-hide") on_click=move |_| sidebar.show(false) />
            </div>
            <div class="sidebar-list">
                <a class="nav" href=move || commands.new_task_address()>
                    <Icon name="square-pen" />
                    <span>{t!("new-task")}</span>
                </a>
                <button type="button" class="nav" on:click=move |_| commands.run(Command::Search, None)>
                    <Icon name="search" />
                    <span>{t!("search")}</span>
                    <small class="keys" aria-hidden="true">{control_key()} " K"</small>
                </button>
                <a class="nav" href="/needs-you" aria-current=move || (path.get() == "/needs-you").then_some("page")>
                    <Icon name="inbox" />
                    <span>{t!("needs-you")}</span>
                    {move || Some(link.waiting()).filter(|&count| count > 0).map(|count| view! {
                        <i class="pill caution" role="img" aria-label=t!("needs-you-count", count = count)>{count}</i>
                    })}
                </a>
                <a class="nav" href="/workflows" aria-current=move || path.get().starts_with("/workflows").then_some("page")>
                    <Icon name="workflow" />
                    <span>{t!("workflows")}</span>
                </a>
                <Show when=move || link.workspace(WorkspaceId::CHAT).is_some()><WorkspaceGroup id=WorkspaceId::CHAT current /></Show>
                <Show when=move || !pinned.read().is_empty()>
                    <div class="pinned" role="group" aria-label=t!("pinned")>
                        <div class="nav-heading" aria-hidden="true">{t!("pinned")}</div>
                        <For each=move || pinned.get() key=|id| *id let:id><TaskRow id /></For>
                    </div>
                </Show>
                <div class="nav-heading">
                    <span>{t!("sidebar-folders")}</span>
                    <a class="icon-button" class:gone=move || !link.overview.read().me.may_browse() href="/connect" aria-label=t!("connect-folder") title=t!("connect-folder")>
                        <Icon name="plus" />
                    </a>
                </div>
                <Show when=move || listed(WorkspaceKind::Folder).is_empty() && link.is_host()><p class="hint">{t!("sidebar-no-folders")}</p></Show>
                <For each=move || listed(WorkspaceKind::Folder) key=|id| *id let:id><WorkspaceGroup id current /></For>
                <div class="nav-heading" class:gone=move || !link.is_host() && link.overview.read().schedules.is_empty()>
                    <span>{t!("sidebar-scheduled")}</span>
                    <a class="icon-button" class:gone={ !link.is_host() } href="/schedule" aria-label=t!("schedule-new") title=t!("schedule-new")>
                        <Icon name="plus" />
                    </a>
                </div>
                <For each=move || listed(WorkspaceKind::Scheduled) key=|id| *id let:id><WorkspaceGroup id current /></For>
            </div>
            <Show when=move || has_shelved.get()>
                <a class="nav" href="/archive" aria-current=move || (path.get() == "/archive").then_some("page")>
                    <Icon name="archive" />
                    <span>{t!("shelves")}</span>
                </a>
            </Show>
            <InstallButton class="nav" />
            <a class="nav" class:gone={ !link.is_host() } href="/agents" aria-current=move || (path.get() == "/agents").then_some("page")>
                <Icon name="users" />
                <span>{t!("agents")}</span>
            </a>
            <a class="nav" class:gone={ !link.is_host() } href="/skills" aria-current=move || path.get().starts_with("/skills").then_some("page")>
                <Icon name="graduation-cap" />
                <span>{t!("skills")}</span>
            </a>
            <a class="nav" class:gone={ !link.is_host() } href="/connectors" aria-current=move || (path.get() == "/connectors").then_some("page")>
                <Icon name="plug" />
                <span>{t!("connectors")}</span>
            </a>
            <a class="nav" class:gone={ !link.is_host() } href=move || commands.memory_address() aria-current=move || (path.get() == "/memory").then_some("page")>
                <Icon name="book-heart" />
                <span>{t!("memory")}</span>
            </a>
            <div class="sidebar-end">
                <a class="nav" href="/settings" aria-current=move || (path.get() == "/settings").then_some("page")>
                    <Icon name="settings" />
                    <span>{t!("settings")}</span>
                    {move || link.overview.read().newer.clone().filter(|_| link.is_host()).map(|version| view! {
                        <i class="dot" role="img" aria-label=t!("update-found", version = &version) title=t!("update-found", version = &version)></i>
                    })}
                </a>
                <a class="icon-button" href="/help" aria-label=t!("help") title=t!("help")><Icon name="circle-help" /></a>
                {link.is_host().then(|| view! { <IconButton icon="power" label=t!("quit") on_click=move |_| commands.run(Command::Quit, None) /> })}
            </div>
        </nav>
    }
}

#[component]
fn WorkspaceGroup(id: WorkspaceId, current: Memo<Option<WorkspaceId>>) -> impl IntoView {
    let (link, path) = (use_link(), use_location().pathname);
    let tasks = Memo::new(move |_| -> Vec<Conversation> {
        let is_here = |task: &&Conversation| task.workspace == id && task.shelf == Shelf::Active && !task.pinned;
        link.overview.read().conversations.iter().filter(is_here).cloned().collect()
    });
    let is_open = Memo::new(move |_| current.get() == Some(id));
    let room = RwSignal::new(TASKS_AT_FIRST);
    let shown = move || -> Vec<ConversationId> {
        // However old, a task that wants attention or is on the screen keeps its row.
        let matters =
            |task: &Conversation| task.status != Status::Idle || task.unread || path.get() == task_address(task.id);
        let tasks = tasks.read();
        tasks
            .iter()
            .enumerate()
            .filter(|(position, task)| *position < room.get() || matters(task))
            .map(|(_, task)| task.id)
            .collect()
    };
    let pause = Memo::new(move |_| link.schedule(id).map(|schedule| schedule.pause));
    let icon = move || match (id, is_open.get()) {
        (WorkspaceId::CHAT, _) => "message-circle",
        _ if pause.get().is_some_and(|pause| pause.is_some()) => "circle-pause",
        _ if pause.get().is_some() => "calendar-clock",
        (_, true) => "folder-open",
        (_, false) => "folder",
    };
    view! {
        <a class="nav" href=workspace_address(id) aria-current=move || (path.get() == workspace_address(id)).then_some("page")>
            {move || view! { <Icon name=icon() /> }}
            <span>{move || link.workspace(id).map(|workspace| workspace.title())}</span>
            {move || (!is_open.get()).then(|| mark(&tasks.read(), true))}
        </a>
        <Show when=move || is_open.get()>
            <For each=shown key=|id| *id let:id><TaskRow id /></For>
            <Show when=move || { tasks.read().len() > shown().len() }>
                <button type="button" class="nav in-workspace" on:click=move |_| room.update(|room| *room += 30)>{t!("show-more")}</button>
            </Show>
        </Show>
    }
}

#[component]
fn TaskRow(id: ConversationId) -> impl IntoView {
    let (link, path) = (use_link(), use_location().pathname);
    let (commands, task) = (use_commands(), Memo::new(move |_| link.conversation(id)));
    let label =
        Signal::derive(move || t!("task-actions", title = task.get().map(|task| task.title).unwrap_or_default()));
    let content = move |task: Conversation| {
        let day = || view! { <small>{browser::day(task.updated)}</small> }.into_any();
        let end = mark(std::slice::from_ref(&task), false).unwrap_or_else(day);
        view! { <span class:unread=task.unread title=task.title.clone()>{task.title.clone()}</span> {end} }
    };
    view! {
        <div class="task-row">
            <a class="nav in-workspace" href=task_address(id) aria-current=move || (path.get() == task_address(id)).then_some("page")>
                {move || task.get().map(content)}
            </a>
            <Show when=move || commands.allows(Command::Rename, Some(id))><Menu class="below icon-face" label face=|| view! { <Icon name="ellipsis" /> }>
                {[Command::Rename, Command::Pin, Command::Archive, Command::Delete].map(|command| view! { <CommandItem command task=id /> })}
            </Menu></Show>
        </div>
    }
}

/// The most urgent thing about these tasks: one waits, one works, or some are unread.
fn mark(tasks: &[Conversation], counted: bool) -> Option<AnyView> {
    let any = |status| tasks.iter().any(|task| task.status == status);
    let unread = tasks.iter().filter(|task| task.unread).count();
    let (class, label) = match () {
        () if any(Status::Waiting) => ("dot caution", t!("status-waiting")),
        () if any(Status::Working) => ("spinner", t!("status-working")),
        () if unread > 0 => (if counted { "pill accent" } else { "dot" }, t!("status-unread", count = unread)),
        () => return None,
    };
    let count = (class == "pill accent").then_some(unread);
    Some(view! { <i class=class role="img" aria-label=label.clone() title=label>{count}</i> }.into_any())
}
