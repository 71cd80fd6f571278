//! The Skills page, and the way from a source to an installed Skill.

mod audit;
mod detail;
mod files;
mod install;
mod review;

pub use install::InstallSkills;
use leptos::prelude::*;
use protocol::{Extension, Skill, SkillOrigin, SkillStanding, t, text::visible};

use super::{
    extensions::{ScopePicker, Switcher, use_changes, use_scope},
    shell::Header,
    widgets::{Dialog, FIRST_ROOM, Icon, ShowMore, latest},
};
use crate::api::{self, ask};

#[component]
pub fn Skills() -> impl IntoView {
    let (scope, changes, search, room) =
        (use_scope(), use_changes(), RwSignal::new(String::new()), RwSignal::new(FIRST_ROOM));
    let (skills, standing) = latest(LocalResource::new(move || {
        changes.track();
        ask(api::list_skills(scope.get()))
    }));
    let matching = Memo::new(move |_| -> Vec<String> {
        let search = search.read().to_lowercase();
        let matches = |skill: &&Skill| {
            let text = format!("{} {}", skill.name, skill.description).to_lowercase();
            search.split_whitespace().all(|word| text.contains(word))
        };
        skills.read().iter().flatten().filter(matches).map(|skill| skill.path.clone()).collect()
    });
    let find = move |path: &str| skills.read().iter().flatten().find(|skill| skill.path == path).cloned();
    let (open, opened) = (RwSignal::new(false), RwSignal::new(None::<Skill>));
    let row = move |path: String| {
        let first = untrack(|| find(&path))?;
        let skill = Memo::new(move |last| find(&path).unwrap_or_else(|| last.unwrap_or(&first).clone()));
        let show = move || {
            opened.set(Some(skill.get_untracked()));
            open.set(true);
        };
        Some(view! { <SkillRow skill on_open=show /> })
    };
    let title = Signal::derive(move || opened.read().as_ref().map(|skill| visible(&skill.name)).unwrap_or_default());
    view! {
        <main class="page">
            <Header title=t!("skills") />
            <div class="sheet">
                <h1>{t!("skills")}</h1>
                <p class="lead">{t!("skills-about")}</p>
                <div class="toolbar">
                    <input class="field" type="search" aria-label=t!("skills-search") placeholder=t!("skills-search") bind:value=search />
                    <ScopePicker page="/skills" />
                    <a class="button primary" href="/skills/install"><Icon name="plus" />{t!("skills-add")}</a>
                </div>
                {standing}
                <ul class="rows extensions">
                    <For each=move || matching.get().into_iter().take(room.get() as usize) key=String::clone children=row />
                </ul>
                <Show when=move || { matching.read().len() > room.get() as usize }><ShowMore room /></Show>
                <Show when=move || skills.read().is_some() && matching.read().is_empty()><p class="hint">{t!("skills-no-match")}</p></Show>
                <Dialog open title>{opened.get_untracked().map(|skill| view! { <detail::SkillDetail skill open /> })}</Dialog>
            </div>
        </main>
    }
}

#[component]
fn SkillRow(skill: Memo<Skill>, #[prop(into)] on_open: Callback<()>) -> impl IntoView {
    let name = Memo::new(move |_| skill.read().name.clone());
    let standing = Memo::new(move |_| skill.read().standing.clone());
    let origin = match skill.read_untracked().origin {
        SkillOrigin::BuiltIn => Some(t!("skill-built-in")),
        SkillOrigin::Folder => Some(t!("extension-from-folder")),
        SkillOrigin::Installed => None,
    };
    let control = move || {
        let switcher = || view! { <Switcher kind=Extension::Skill name=name.get() switch=Signal::derive(move || skill.read().switch) /> };
        match standing.get() {
            SkillStanding::Ready => switcher().into_any(),
            SkillStanding::Unaccepted => {
                view! {
                <small class="pill caution">{t!("extension-unaccepted")}</small>
                <button type="button" class="button" on:click=move |_| on_open.run(())>{t!("skill-look")}</button>
                {switcher()}
 }.into_any()
            }
            SkillStanding::Shadowed => view! { <small class="pill">{t!("extension-shadowed")}</small> }.into_any(),
            SkillStanding::Broken(_) => view! { <small class="pill danger">{t!("skill-broken")}</small> }.into_any(),
        }
    };
    let about = move || match standing.get() {
        SkillStanding::Broken(reason) => reason,
        _ => skill.read().description.clone(),
    };
    view! {
        <li>
            <button type="button" class="opener" on:click=move |_| on_open.run(())>
                <strong>{move || visible(&name.get())}</strong>
                {origin.map(|origin| view! { " " <small>{origin}</small> })}
                <small class="about">{about}</small>
            </button>
            {control}
        </li>
    }
}
