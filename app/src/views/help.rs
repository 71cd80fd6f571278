//! The manual, which is the project's docs as the server embeds them.

use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_params_map};
use protocol::{Language, Problem, ProblemKind, t, text};
use wasm_bindgen::JsCast;

use super::{
    shell::Header,
    task::{InManual, Prose},
    widgets::{Icon, loaded},
};

const CONTENTS: &str = "contents";

#[component]
pub fn Help() -> impl IntoView {
    let (params, hash, origin) = (use_params_map(), use_location().hash, window().location().origin());
    let origin = origin.unwrap_or_default();
    provide_context(InManual(origin.clone()));
    let topic = Memo::new(move |_| params.read().get("id").unwrap_or_else(|| CONTENTS.into()));
    let page = LocalResource::new(move || fetch(topic.get()));
    Effect::new(move || {
        let hash = hash.get();
        page.read().is_some().then(|| request_animation_frame(move || scroll_to(hash.trim_start_matches('#'))));
    });
    let show = move |markdown: String| {
        let heading = markdown.strip_prefix("# ").and_then(|rest| rest.split_once('\n'));
        let (title, body) = heading.map_or((t!("help"), &*markdown), |(title, body)| (title.to_owned(), body));
        // Prose puts each heading a level lower, as for a reply.
        let body = body.replace("\n##", "\n#");
        view! { <h1>{title}</h1><Prose text=with_addresses(&body, &origin, &topic.get()) /> }.into_any()
    };
    view! {
        <main class="page">
            <Header title=t!("help") />
            <div class="sheet manual" tabindex="0">
                <a class="link" class:gone=move || topic.get() == CONTENTS href="/help"><Icon name="arrow-left" />{t!("help-contents")}</a>
                {(text::spoken() != Language::ENGLISH).then(|| view! { <p class="hint">{t!("help-in-english")}</p> })}
                <article lang="en">{loaded(page, show)}</article>
            </div>
        </main>
    }
}

async fn fetch(topic: String) -> Result<String, Problem> {
    let address = format!("/manual/{}.md", js_sys::encode_uri_component(&topic));
    let response = gloo_net::http::Request::get(&address).send().await.map_err(|_| ProblemKind::Offline)?;
    if response.ok() {
        Ok(response.text().await.map_err(|_| ProblemKind::Offline)?)
    } else {
        Err(ProblemKind::Gone.into())
    }
}

/// Links to other pages of the docs lead to their topics here.
fn with_addresses(markdown: &str, origin: &str, topic: &str) -> String {
    let mut pieces = markdown.split("](");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let (file, rest) = piece.split_at(piece.find(['#', ')']).unwrap_or(0));
        match file
            .strip_suffix(".md")
            .filter(|name| !name.contains('/'))
            .or(rest.starts_with('#').then_some(topic).filter(|_| file.is_empty()))
        {
            Some(topic) => format!("{text}]({origin}/help/{topic}{rest}"),
            None => format!("{text}]({piece}"),
        }
    })
}

/// To the heading that has this anchor on GitHub, or else to the top.
fn scroll_to(anchor: &str) {
    let Ok(all) = document().query_selector_all(".manual :is(h2, h3, h4)") else { return };
    let slug = |text: String| text.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
    let heading = (0..all.length())
        .filter_map(|at| all.item(at))
        .find(|heading| heading.text_content().is_some_and(|text| slug(text).replace(' ', "-") == anchor));
    match (heading, document().query_selector(".manual")) {
        (Some(heading), _) => heading.unchecked_into::<web_sys::Element>().scroll_into_view(),
        (None, sheet) => sheet.into_iter().flatten().for_each(|sheet| sheet.set_scroll_top(0)),
    }
}
