use protocol::{Answer, Card, End, Mode, Outcome, PlanStep, StepStatus};
use scripted_model::{call, together};
use serde_json::json;

use crate::desk::{Desk, calls::*};

fn steps(titles: &[&str]) -> Vec<PlanStep> {
    titles.iter().map(|title| PlanStep { title: (*title).to_owned(), ..PlanStep::default() }).collect()
}

#[tokio::test]
async fn nothing_changes_before_a_plan_is_confirmed() {
    let desk = Desk::new(Mode::Plan, &[("a.txt", "a")]).await;
    desk.run([read("a.txt"), write("b.txt", "b"), remove("a.txt")]).await;
    assert_eq!(desk.outcomes().await, [Outcome::Done, Outcome::Refused, Outcome::Refused]);
    assert_eq!(desk.files(), ["a.txt=a"]);
}

#[tokio::test]
async fn once_confirmed_it_creates_unasked_and_asks_before_a_move() {
    let desk = Desk::new(Mode::Plan, &[("a.txt", "a")]).await;
    desk.play([together([plan(&[("Sort", "pending")]), write("b.txt", "b"), shift("a.txt", "old/")])]).await;
    desk.answer(Answer::Confirm { steps: steps(&["Sort"]) }).await;
    assert_eq!(desk.rows().await, ["Move a.txt"]);
    assert_eq!(desk.files(), ["a.txt=a", "b.txt=b"]);
}

#[tokio::test]
async fn the_model_gets_the_edited_plan() {
    let desk = Desk::new(Mode::Plan, &[]).await;
    desk.play([plan(&[("Sort", "pending"), ("Delete", "pending")])]).await;
    desk.answer(Answer::Confirm { steps: steps(&["Count", "Sort by year"]) }).await;
    assert_eq!(desk.settled().await.plan, steps(&["Count", "Sort by year"]));
    assert!(desk.results()[0].ends_with(":\n1. Count\n2. Sort by year"), "{:?}", desk.results());
}

#[tokio::test]
async fn a_status_update_needs_no_confirming_and_a_new_step_does() {
    let desk = Desk::new(Mode::Plan, &[]).await;
    let longer = plan(&[("Sort", "completed"), ("Delete", "pending")]);
    desk.play([plan(&[("Sort", "pending")]), plan(&[("Sort", "in_progress")]), longer, write("a.txt", "")]).await;
    desk.answer(Answer::Confirm { steps: steps(&["Sort"]) }).await;
    let transcript = desk.settled().await;
    assert_eq!(transcript.plan[0].status, StepStatus::InProgress);
    assert!(matches!(transcript.waiting, Some((_, Card::Plan { steps, .. })) if steps.len() == 2));

    desk.answer(Answer::Revise { steps: steps(&["Sort", "Delete"]), note: "Keep it all".into() }).await;
    assert_eq!(desk.outcomes().await[2..], [Outcome::Rejected, Outcome::Refused]);
    assert!(desk.results()[2].ends_with("Keep it all"));
}

#[tokio::test]
async fn a_cancelled_plan_ends_the_turn() {
    let desk = Desk::new(Mode::Plan, &[]).await;
    desk.play([together([plan(&[("Write", "pending")]), write("a.txt", "")])]).await;
    desk.reject("").await;
    assert_eq!(desk.finished().await, End::PlanCancelled);
    assert_eq!(desk.outcomes().await, [Outcome::Rejected, Outcome::Skipped]);
    assert_eq!(desk.model.requests().len(), 1);
}

#[tokio::test]
async fn a_confirmation_outlasts_its_turn_only_while_steps_remain() {
    let desk = Desk::new(Mode::Plan, &[]).await;
    desk.play([plan(&[("Write", "pending")])]).await;
    desk.answer(Answer::Confirm { steps: steps(&["Write"]) }).await;
    desk.finished().await;
    desk.run([plan(&[("Write", "completed")]), write("a.txt", "a")]).await;
    desk.run([write("b.txt", "b")]).await;
    assert_eq!(desk.files(), ["a.txt=a"]);
}

#[tokio::test]
async fn a_question_waits_for_its_answer_in_any_mode() {
    let desk = Desk::new(Mode::Bypass, &[]).await;
    desk.play([call("ask_user", json!({"question": "Which year?", "options": ["2025", " "]}))]).await;
    assert!(matches!(desk.card().await.1, Card::Question { options, .. } if options == ["2025"]));
    desk.answer(Answer::Reply { text: "2026".into() }).await;
    desk.finished().await;
    assert_eq!(desk.results(), ["The user answered: 2026"]);
}
