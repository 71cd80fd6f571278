//! What the model sees of a branch.

use models::Prompt;
use protocol::{Body, ConversationId, Outcome, Output, Payload, Problem, Record, Topic};

use super::{state::State, stepping::STEP_CALL};
use crate::{Result, providers::Connection};

pub fn build(id: ConversationId, connection: &Connection, state: &State, branch: &[Record]) -> Result<Prompt> {
    let instructions = &state.instructed.as_ref().ok_or_else(|| Problem::internal("no instructions"))?.instructions;
    let Connection { client, info, effort, .. } = connection;
    let mut prompt = Prompt::with_effort(client.preset(), info, instructions, &format!("deskhand-{id}"), *effort);
    in_view(branch).into_iter().for_each(|record| feed(&mut prompt, state, record));
    Ok(prompt)
}

/// The latest compaction, what the model had yet to answer at that point, and all since.
///
/// No earlier call or result is among them, so none can be parted from the other.
pub fn in_view(branch: &[Record]) -> Vec<&Record> {
    let Some(at) = branch.iter().rposition(|record| matches!(record.event.body, Body::Compacted { .. })) else {
        return branch.iter().collect();
    };
    let is_kept = |record: &&Record| match &record.event.body {
        Body::Note { topic, .. } => matches!(topic, Topic::Invoked | Topic::Undo | Topic::Branch | Topic::Reviewed),
        body => body.said().is_some(),
    };
    let unanswered = branch[answered(&branch[..at])..at].iter().filter(is_kept);
    [&branch[at]].into_iter().chain(unanswered).chain(&branch[at + 1..]).collect()
}

/// How many of the records a reply has followed.
pub fn answered(branch: &[Record]) -> usize {
    branch.iter().rposition(|record| matches!(record.event.body, Body::Reply(_))).unwrap_or(0)
}

pub fn feed(prompt: &mut Prompt, state: &State, Record { event, payload }: &Record) {
    let is_current = state.instructed.as_ref().is_some_and(|instructed| event.seq > instructed.seq);
    let blinded = |output: &Output| {
        let is_blind = !output.images.is_empty() && state.notes.contains_key(&Topic::NoVision);
        is_blind.then(|| Output::from(format!("{}\n(You cannot see images.)", output.text)))
    };
    match (&event.body, payload) {
        _ if state.withdrawn.contains(&event.seq) => {
            prompt.push_note(
                "<deskhand>A message of the user's was too long for you, and is left out.</deskhand>".to_owned(),
            );
        }
        (body, _) if let Some((text, _)) = body.said() => {
            if let Some(Payload::Output(attached)) = payload {
                prompt.push_attached(blinded(attached).as_ref().unwrap_or(attached));
            }
            prompt.push_text(text);
        }
        (Body::Compacted { .. }, Some(Payload::Output(recap))) => prompt.push_recap(&recap.text),
        (Body::Note { topic: Topic::NoVision, .. }, _) if !is_current => {}
        (Body::Note { text, .. }, _) => prompt.push_note(format!("<deskhand>{text}</deskhand>")),
        (Body::Reply(reply), Some(Payload::Reply { calls, raw })) => {
            // A signature holds only for the model and the instructions under which it was made.
            prompt.push_reply(&reply.text, calls, raw.as_ref().filter(|_| is_current));
        }
        // A workflow's results were not cut to fit any model.
        (Body::CallFinished { call, outcome, .. }, Some(Payload::Output(output))) if call.starts_with(STEP_CALL) => {
            prompt.push_result(call, &crate::texts::bounded(&output.text, 2_000).into(), *outcome != Outcome::Done);
        }
        (Body::CallFinished { call, outcome, .. }, Some(Payload::Output(output))) => {
            let is_error = !matches!(outcome, Outcome::Done | Outcome::Partial);
            prompt.push_result(call, blinded(output).as_ref().unwrap_or(output), is_error);
        }
        _ => {}
    }
}
