use leptos::prelude::*;
use protocol::{Diff, DiffLine, t, text::visible};

#[component]
pub fn DiffView(diff: Diff) -> impl IntoView {
    let line = |line| match line {
        DiffLine::Same(text) => view! { <span>{visible(&text)}</span> }.into_any(),
        DiffLine::Added(text) => view! { <ins>{visible(&text)}</ins> }.into_any(),
        DiffLine::Removed(text) => view! { <del>{visible(&text)}</del> }.into_any(),
        DiffLine::Gap => view! { <span class="gap">"⋯"</span> }.into_any(),
    };
    let omitted =
        (diff.omitted > 0).then(|| view! { <span class="gap">{t!("diff-omitted", count = diff.omitted)}</span> });
    view! { <pre class="diff" tabindex="0">{diff.lines.into_iter().map(line).collect_view()}{omitted}</pre> }
}
