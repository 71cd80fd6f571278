//! Picks a folder on the computer that Deskhand runs on. A browser's own picker never reveals a path.

use leptos::{ev::SubmitEvent, prelude::*};
use protocol::{Listing, NamedFolder, Shortcut, ShortcutKind, Vastness, t, words};

use crate::{
    api::{self, ask},
    views::{
        browser,
        widgets::{FIRST_ROOM, Icon, IconButton, Request, ShowMore, loaded},
    },
};

#[component]
pub fn FolderBrowser(
    #[prop(into)] on_choose: Callback<NamedFolder>,
    /// Lists files too, any of which can be chosen.
    #[prop(optional)]
    with_files: bool,
) -> impl IntoView {
    let shortcuts = LocalResource::new(|| ask(api::folder_shortcuts()));
    let (request, typed, listing) = (Request::default(), RwSignal::new(String::new()), RwSignal::new(None::<Listing>));
    let open = move |path: String| {
        request.send(api::list_folder(path), move |found| {
            typed.set(found.here.path.clone());
            listing.set(Some(found));
            browser::focus_soon(".folder-browser .primary".into());
        });
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        open(typed.get_untracked());
    };
    let back = move |_| {
        typed.set(String::new());
        listing.set(None);
    };

    let place = move |Shortcut { kind, folder }| {
        let (icon, name) = match kind {
            ShortcutKind::Desktop => ("monitor", t!("place-desktop")),
            ShortcutKind::Documents => ("file-text", t!("place-documents")),
            ShortcutKind::Downloads => ("download", t!("place-downloads")),
            ShortcutKind::Pictures => ("image", t!("place-pictures")),
            ShortcutKind::Cloud => ("cloud", folder.name),
            ShortcutKind::Drive => ("hard-drive", folder.name),
            ShortcutKind::Home => ("house", t!("place-home")),
        };
        view! { <button type="button" class="tile" on:click=move |_| open(folder.path.clone())><Icon name=icon /><span>{name}</span></button> }
    };
    let places = move |shortcuts: Vec<Shortcut>| {
        view! { <div class="tiles">{shortcuts.into_iter().map(place).collect_view()}</div> }.into_any()
    };
    let subfolder = move |NamedFolder { name, path }| {
        view! { <li><button type="button" class="nav" on:click=move |_| open(path.clone())><Icon name="folder" /><span>{name}</span></button></li> }
    };
    let inside = move |Listing { here, folders, files, .. }| {
        let holds = words::files_and_folders(files, folders.len() as u32);
        let choose = t!("browser-choose", name = &here.name);
        let path = here.path.clone();
        view! {
            <ul class="folder-list">
                {(folders.is_empty() && !(with_files && files > 0)).then(|| view! { <li class="hint">{t!("browser-no-folders")}</li> })}
                {folders.into_iter().map(subfolder).collect_view()}
                {with_files.then(|| view! { <Files path=path.clone() on_choose /> })}
            </ul>
            <VastWarning path />
            <div class="buttons">
                <span class="hint spacer">{holds}</span>
                <button type="button" class="button primary" on:click=move |_| on_choose.run(here.clone())>{choose}</button>
            </div>
        }
    };
    let ways_out = move |parent: Option<String>| {
        view! {
            <IconButton icon="layout-grid" label=t!("browser-places") on_click=back />
            {parent.map(|parent| view! { <IconButton icon="arrow-up" label=t!("browser-up") on_click=move |_| open(parent.clone()) /> })}
        }
    };
    view! {
        <div class="folder-browser">
            <form on:submit=submit>
                {move || listing.read().as_ref().map(|listing| ways_out(listing.parent.clone()))}
                <input class="field" aria-label=t!("browser-path") placeholder=t!("browser-paste") spellcheck="false" bind:value=typed />
                <button class="button" disabled=move || typed.read().trim().is_empty()>{t!("browser-go")}</button>
            </form>
            {request.notice()}
            {move || match listing.get() {
                Some(listing) => inside(listing).into_any(),
                None => loaded(shortcuts, places).into_any(),
            }}
        </div>
    }
}

#[component]
fn Files(path: String, on_choose: Callback<NamedFolder>) -> impl IntoView {
    let (files, room) = (LocalResource::new(move || ask(api::list_files(path.clone()))), RwSignal::new(FIRST_ROOM));
    let row = move |file: NamedFolder| {
        let name = file.name.clone();
        view! { <li><button type="button" class="nav" on:click=move |_| on_choose.run(file.clone())><Icon name="file" /><span>{name}</span></button></li> }
    };
    // The folder has just been listed, so whatever is wrong with it has been said.
    move || {
        let files = files.get()?.ok()?;
        let more = (files.len() > room.get() as usize).then(|| view! { <li><ShowMore room /></li> });
        Some(view! { {files.into_iter().take(room.get() as usize).map(row).collect_view()}{more} })
    }
}

/// Speaks up only for a home folder or a whole drive.
#[component]
pub fn VastWarning(path: String) -> impl IntoView {
    let vastness = LocalResource::new(move || ask(api::measure_folder(path.clone())));
    move || {
        let Vastness { is_home, bytes, at_least } = vastness.get()?.ok()??;
        let [home, more] = [is_home, at_least].map(|is| if is { "yes" } else { "no" });
        let text = t!("vast", home = home, more = more, size = words::size(bytes));
        Some(view! { <p class="warning" role="status"><Icon name="triangle-alert" /><span>{text}</span></p> })
    }
}
