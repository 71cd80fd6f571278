use leptos::prelude::*;
use protocol::{Diff, DiffLine, t, text::visible};

use crate::highlight::Span;

/// `highlighted` has the runs of each line, where there are any.
#[component]
pub fn DiffView(diff: Diff, #[prop(optional)] highlighted: Vec<Vec<Span>>) -> impl IntoView {
    let mut highlighted = highlighted.into_iter();
    let line = |line| {
        let runs = highlighted.next();
        let text = |text: String| {
            let runs = runs.unwrap_or_else(|| vec![Span::plain(&visible(&text))]);
            runs.into_iter().map(|Span { kind, text }| view! { <span class=kind>{text}</span> }).collect_view()
        };
        match line {
            DiffLine::Same(line) => view! { <span>{text(line)}</span> }.into_any(),
            DiffLine::Added(line) => view! { <ins>{text(line)}</ins> }.into_any(),
            DiffLine::Removed(line) => view! { <del>{text(line)}</del> }.into_any(),
            DiffLine::Gap => view! { <span class="gap">"⋯"</span> }.into_any(),
        }
    };
    let omitted =
        (diff.omitted > 0).then(|| view! { <span class="gap">{t!("diff-omitted", count = diff.omitted)}</span> });
    view! { <pre class="diff" tabindex="0">{diff.lines.into_iter().map(line).collect_view()}{omitted}</pre> }
}
