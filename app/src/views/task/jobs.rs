//! A task's background commands, in its panel.

use std::time::Duration;

use leptos::prelude::*;
use protocol::{ConversationId, Job, JobState, Seq, t, words};

use crate::{
    api::{self, ask},
    views::{
        link::use_link,
        widgets::{Fold, loaded},
    },
};

#[component]
pub fn Jobs(task: ConversationId) -> impl IntoView {
    let link = use_link();
    let jobs = Memo::new(move |_| -> Vec<Job> {
        link.overview.read().jobs.iter().filter(|job| job.conversation == task).cloned().collect()
    });
    let row = move |Job { id, command, .. }| {
        let state =
            Memo::new(move |_| jobs.read().iter().find(|job| job.id == id).map_or(JobState::Stopped, |job| job.state));
        let (line, label) = (words::first_line(&command), t!("job-stop", command = words::first_line(&command)));
        let standing = move || match state.get() {
            JobState::Running => t!("job-running"),
            JobState::Exited(code) => t!("job-exited", code = code),
            JobState::Stopped => t!("job-stopped"),
        };
        view! {
            <div class="job">
                <Fold class="call" summary=move || view! { <span><code>{line}</code></span><small class="standing">{standing}</small> }>
                    <Output task id state />
                </Fold>
                <Show when=move || state.get() == JobState::Running>
                    <button type="button" class="link" aria-label=label.clone() on:click=move |_| link.act(api::stop_job(task, id))>{t!("stop")}</button>
                </Show>
            </div>
        }
    };
    view! {
        <Show when=move || !jobs.read().is_empty()>
            <section aria-label=t!("jobs")>
                <header><h3>{t!("jobs")}</h3></header>
                <For each=move || jobs.get() key=|job| job.id children=row />
            </section>
        </Show>
    }
}

#[component]
fn Output(task: ConversationId, id: Seq, state: Memo<JobState>) -> impl IntoView {
    let output = LocalResource::new(move || {
        state.track();
        ask(api::job_output(task, id))
    });
    let refresh = move || {
        if state.try_get_untracked() == Some(JobState::Running) {
            output.refetch();
        }
    };
    if let Ok(handle) = set_interval_with_handle(refresh, Duration::from_secs(1)) {
        on_cleanup(move || handle.clear());
    }
    let show = |text: String| view! { <LiveOutput text /> }.into_any();
    view! { <div class="detail">{loaded(output, show)}</div> }
}

/// Output that is still coming. Its box keeps to the end by itself, being laid out from the bottom.
#[component]
pub fn LiveOutput(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let shown = move || {
        Some(text.read().trim_end().to_owned())
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| t!("command-no-output"))
    };
    view! { <div class="live-output" role="group" tabindex="0" aria-label=t!("command-output")><pre>{shown}</pre></div> }
}
