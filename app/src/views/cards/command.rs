use leptos::prelude::*;
use protocol::{Class, Run, Tier, text::command_lines};

use crate::views::widgets::Icon;

/// All of its text, with whatever could hide part of it spelt out.
#[component]
pub fn CommandText(command: String) -> impl IntoView {
    view! { <code class="command">{command_lines(&command).join("\n")}</code> }
}

/// Why it asks, and how far it may reach.
#[component]
pub fn CommandFacts(run: Run) -> impl IntoView {
    let reasons = run.reasons.iter().filter(|reason| reason.class() > Class::Safe).take(4).map(|reason| reason.words());
    let reasons = reasons.reduce(|all, reason| format!("{all} {reason}"));
    view! {
        {reasons.map(|reasons| view! { <p class="fact"><Icon name="info" /><span>{reasons}</span></p> })}
        <p class="fact" class:alarming={ run.reach.tier == Tier::None }>
            <Icon name=if run.reach.tier == Tier::None { "shield-off" } else { "shield-check" } />
            <span>{run.reach.words().join(" · ")}</span>
        </p>
    }
}
