//! The model's review of one Skill.

use leptos::{prelude::*, task::spawn_local};
use protocol::{Candidate, Problem, Review, Risk, t};

use crate::{
    api::{self, ask},
    views::widgets::{Icon, Notice},
};

#[derive(Clone, Copy)]
pub struct Reviewing {
    audit: StoredValue<String>,
    name: StoredValue<String>,
    static_risk: Risk,
    stage: RwSignal<Stage>,
}

#[derive(Clone)]
enum Stage {
    Unasked,
    Running,
    Done(Review),
    Failed(Problem),
}

impl Reviewing {
    pub fn new(audit: StoredValue<String>, skill: &Candidate) -> Reviewing {
        let (name, stage) = (StoredValue::new(skill.name.clone()), RwSignal::new(Stage::Unasked));
        Reviewing { audit, name, static_risk: skill.inspection.risk(), stage }
    }

    /// Does nothing once the page has gone, or if it has been asked for already.
    pub async fn run(self) {
        if let Some(Stage::Unasked | Stage::Failed(_)) = self.stage.try_get_untracked() {
            self.stage.set(Stage::Running);
            let answer = ask(api::review_skill(self.audit.get_value(), self.name())).await;
            self.stage.try_set(answer.map_or_else(Stage::Failed, Stage::Done));
        }
    }

    pub fn name(self) -> String {
        self.name.get_value()
    }

    pub fn risk(self) -> Risk {
        if let Stage::Done(review) = &*self.stage.read() { review.risk } else { self.static_risk }
    }

    pub fn is_running(self) -> bool {
        matches!(*self.stage.read(), Stage::Running)
    }

    pub fn is_done(self) -> bool {
        matches!(*self.stage.read(), Stage::Done(_))
    }
}

#[component]
pub fn ReviewPart(reviewing: Reviewing) -> impl IntoView {
    let run = move |_| spawn_local(reviewing.run());
    move || {
        match reviewing.stage.get() {
        Stage::Unasked => view! { <button type="button" class="link" on:click=run><Icon name="brain" />{t!("review-ask")}</button> }.into_any(),
        Stage::Running => view! { <p class="aside"><i class="spinner"></i>{t!("review-running")}</p> }.into_any(),
        Stage::Failed(problem) => {
            view! { <Notice problem><button type="button" class="button" on:click=run>{t!("try-again")}</button></Notice> }.into_any()
        }
        Stage::Done(review) => opinion(&review),
    }
    }
}

fn opinion(review: &Review) -> AnyView {
    let mark = |(name, score, most): (String, u8, u8)| {
        view! { <li><span>{name.clone()}</span><small>{score} "/" {most}</small><progress aria-label=name value=score max=most></progress></li> }
    };
    let remarks = |(title, remarks): (String, &[String])| {
        view! { <strong>{title}</strong><ul>{remarks.iter().map(|remark| view! { <li>{remark.clone()}</li> }).collect_view()}</ul> }
    };
    view! {
        <div class="review">
            <p><strong>{review.verdict()}</strong> " " {review.partial.then(|| view! { <small>{t!("review-partial")}</small> })}</p>
            <ul class="marks">{review.marks().map(mark).collect_view()}</ul>
            {review.remarks().map(remarks).collect_view()}
        </div>
    }
    .into_any()
}
