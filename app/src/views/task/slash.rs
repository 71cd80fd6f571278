//! The list of Skills that a `/` at the start of a message opens.

use leptos::{ev::KeyboardEvent, prelude::*};
use protocol::{WorkspaceId, t};

use crate::api::{self, ask};

const MOST_SHOWN: usize = 8;

#[derive(Clone, Copy)]
pub struct Slash {
    text: RwSignal<String>,
    /// Each name with its description.
    matches: Memo<Vec<(String, String)>>,
    position: RwSignal<usize>,
    dismissed: RwSignal<bool>,
}

impl Slash {
    pub fn new(workspace: WorkspaceId, text: RwSignal<String>) -> Slash {
        let typed = Memo::new(move |_| {
            text.read().strip_prefix('/').filter(|rest| !rest.contains(char::is_whitespace)).map(str::to_lowercase)
        });
        let is_wanted = Memo::new(move |_| typed.read().is_some());
        let skills = LocalResource::new(move || {
            let asking = is_wanted.get().then(|| ask(api::list_skills(Some(workspace))));
            // Without the list, a name typed in full still works.
            async move { asking?.await.ok() }
        });
        let (position, dismissed) = (RwSignal::new(0), RwSignal::new(false));
        Effect::watch(move || typed.track(), move |_, _, _| (position.set(0), dismissed.set(false)), false);
        let matches = Memo::new(move |_| {
            let Some((typed, skills)) = typed.get().zip(skills.get().flatten()).filter(|_| !dismissed.get()) else {
                return Vec::new();
            };
            let usable = skills.into_iter().filter(|skill| skill.is_usable() && skill.for_user);
            let mut found: Vec<_> =
                usable.map(|skill| (skill.name.to_lowercase().replace(' ', "-"), skill.description)).collect();
            found.retain(|(name, _)| name.contains(&typed));
            found.sort_by_key(|(name, _)| (!name.starts_with(&typed), name.clone()));
            found.truncate(MOST_SHOWN);
            found
        });
        Slash { text, matches, position, dismissed }
    }

    /// Whether the key was the list's.
    pub fn takes(self, event: &KeyboardEvent) -> bool {
        let count = self.matches.read_untracked().len();
        match event.key().as_str() {
            _ if count == 0 || event.shift_key() => return false,
            "ArrowDown" => self.position.update(|position| *position = (*position + 1) % count),
            "ArrowUp" => self.position.update(|position| *position = (*position + count - 1) % count),
            "Enter" | "Tab" => self.choose(self.position.get_untracked()),
            "Escape" => self.dismissed.set(true),
            _ => return false,
        }
        event.prevent_default();
        let option = untrack(|| self.active()).and_then(|id| document().get_element_by_id(&id));
        option.inspect(|option| option.scroll_into_view_with_bool(false));
        true
    }

    /// The id of the option that Enter would take.
    pub fn active(self) -> Option<String> {
        (!self.matches.read().is_empty()).then(|| format!("slash-{}", self.position.get()))
    }

    pub fn list(self) -> impl IntoView {
        let option = move |(position, (name, about)): (usize, (String, String))| {
            // On the press, so that the message box keeps the keyboard.
            let choose = move |event: leptos::ev::MouseEvent| {
                event.prevent_default();
                self.choose(position);
            };
            view! {
                <div class="menu-item" role="option" id=format!("slash-{position}") aria-selected=move || (self.position.get() == position).to_string() on:mousedown=choose>
                    <span>"/" {name}<small>{about}</small></span>
                </div>
            }
        };
        move || {
            let matches = Some(self.matches.get()).filter(|matches| !matches.is_empty())?;
            Some(
                view! { <div class="menu-list slash" role="listbox" aria-label=t!("skills")>{matches.into_iter().enumerate().map(option).collect_view()}</div> },
            )
        }
    }

    fn choose(self, position: usize) {
        let chosen = self.matches.read_untracked().get(position).map(|(name, _)| format!("/{name} "));
        chosen.inspect(|text| self.text.set(text.clone()));
    }
}
