//! What is in a Skill, whether installed or only audited: the check's findings, and its files.

use leptos::prelude::*;
use protocol::{Inspection, Risk, SkillFinding, t, text::visible};

use crate::views::widgets::{Icon, RiskPill};

pub const MANIFEST: &str = "SKILL.md";
/// More would freeze the page.
const MOST_SHOWN: usize = 200_000;

#[component]
pub fn Findings(inspection: Inspection, warnings: Vec<String>) -> impl IntoView {
    let finding = |found: &SkillFinding| {
        view! {
            <li>
                <p><RiskPill risk=found.risk /> " " {found.kind.words()} " " <code class="place">{found.place()}</code></p>
                {(!found.excerpt.is_empty()).then(|| view! { <code class="command">{found.excerpt.clone()}</code> })}
            </li>
        }
    };
    let warning = |warning| view! { <p class="fact"><Icon name="info" /><span>{warning}</span></p> };
    view! {
        {inspection.findings.is_empty().then(|| view! { <p class="fact"><Icon name="shield-check" /><span>{t!("audit-no-findings")}</span></p> })}
        {(inspection.risk() == Risk::High).then(|| view! { <p class="fact alarming"><Icon name="triangle-alert" /><span>{t!("audit-high-risk")}</span></p> })}
        <ul class="findings">{inspection.findings.iter().map(finding).collect_view()}</ul>
        {(inspection.omitted > 0).then(|| warning(t!("audit-more-findings", count = inspection.omitted)))}
        {warnings.into_iter().map(warning).collect_view()}
    }
}

#[component]
pub fn FilePicker(files: Vec<String>, file: RwSignal<String>) -> impl IntoView {
    let has_choice = files.len() > 1;
    let option = move |name: String| view! { <option value=name.clone() selected={ name == file.get_untracked() }>{visible(&name)}</option> };
    has_choice.then(|| view! {
        <select class="field path" aria-label=t!("skill-file") on:change=move |event| file.set(event_target_value(&event))>
            {files.into_iter().map(option).collect_view()}
        </select>
    })
}

/// As the model would read it, so nothing is rendered away.
pub fn file_text(text: Option<String>) -> AnyView {
    let Some(text) = text else { return view! { <p class="hint">{t!("skill-file-not-text")}</p> }.into_any() };
    let lines: Vec<String> = protocol::text::shorten(&text, MOST_SHOWN).lines().map(visible).collect();
    view! { <pre class="source" tabindex="0">{lines.join("\n")}</pre> }.into_any()
}
