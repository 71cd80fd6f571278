//! What the model is told besides the user's words. The system prompt stays fixed, and news comes as notes.

use std::sync::LazyLock;

use folders::{Roots, browse, text};
use protocol::{Body, Instructions, Language, Mode, Payload, Topic, WorkspaceKind, text::shorten};

use super::{goals, repetition::WARN_AT, subagents, surroundings::Surroundings, turn::Turn};
use crate::{Result, tools};

const GUIDANCE_FILE: &str = "AGENTS.md";
const GUIDANCE_LIMIT: usize = 16_000;
const NO_GUIDANCE: &str = "The folders have no AGENTS.md any more.";

const NO_CONNECTORS: &str = "There are no connectors any more.";
const NO_MEMORY: &str = "Nothing is remembered for this task now. Disregard what memory said before.";
const NO_AGENT: &str = "You no longer work as one of the user's agents. Disregard its instructions and limits.";
const NO_TEAM: &str = "You have no team any more.";
const RUN_IS_OVER: &str = "The scheduled run is over, and the user is here.";
/// In bytes.
const MEMORY_LIMIT: usize = 8_000;
const NO_JOBS: &str = "No background command is running any more.";

static INSTRUCTIONS: LazyLock<Instructions> = LazyLock::new(|| Instructions {
    system: include_str!("../../prompts/system.md").to_owned(),
    tools: tools::specs(),
});

/// Below this many tokens, the usual instructions would leave too little room for the work.
const SMALL_WINDOW: u32 = 12_000;

static SMALL_INSTRUCTIONS: LazyLock<Instructions> = LazyLock::new(|| Instructions {
    system: include_str!("../../prompts/small.md").to_owned(),
    tools: tools::few_specs(),
});

impl Turn<'_> {
    pub fn instructions(&self) -> &'static Instructions {
        if self.connection.window() < SMALL_WINDOW { &SMALL_INSTRUCTIONS } else { &INSTRUCTIONS }
    }

    /// Logs whatever the model has not been told yet.
    pub async fn brief(&mut self, around: &Surroundings) -> Result<()> {
        let (kind, mode, instructions) = (around.kind, around.mode, self.instructions());
        let room = GUIDANCE_LIMIT.min(self.budget());
        let skills = match self.connection.window() {
            ..SMALL_WINDOW => "`find_tools` searches the user's Skills.".to_owned(),
            _ => self.kit.skill_index(&around.acting),
        };
        let (folders, guidance) =
            self.in_folders(around, move |roots| (describe(&roots, kind), guidance(&roots, room))).await?;
        let is_first = !std::mem::replace(&mut self.briefed, true);
        let mode = if around.rehearsal.is_some() { self.explain_rehearsal().await? } else { explain(mode).to_owned() };
        let (engine, state) = (&self.log.engine, &self.log.state);
        if state.briefed_at.is_none() && kind != WorkspaceKind::Chat && around.rehearsal.is_none() {
            engine.start_first_save(around.workspace, around.folders.clone());
        }
        let undone = match state.briefed_at.filter(|_| is_first) {
            Some(since) => engine.reverts_since(around.workspace, since, &around.folders).await?,
            None => None,
        };
        let memory = match around.task.remembers {
            _ if !is_first => state.notes.get(&Topic::Memory).cloned(),
            true => {
                engine
                    .memory_note(around.workspace, around.acting.memory(), MEMORY_LIMIT.min(self.budget() / 2))
                    .await?
            }
            false => None,
        };
        let role = match (&self.log.delegation, &around.schedule, state.notes.get(&Topic::Role)) {
            (Some(delegation), ..) => Some(subagents::role(delegation)),
            (_, Some(saved), None) => Some(engine.describe_run(saved, self.log.id).await?),
            (_, Some(_), told) => told.cloned(),
            _ => None,
        };
        let goal = around.task.goal.as_ref().filter(|_| self.log.delegation.is_none()).and_then(goals::explain);
        // What has gone since the model was told of it is news too.
        let optional = |topic, text: Option<String>, gone: &str| {
            Some((topic, text.or_else(|| state.notes.contains_key(&topic).then(|| gone.to_owned()))?))
        };

        let mut facts = Vec::new();
        let model = self.connection.choice.clone();
        if state.replies_in_turn == 0
            && state.instructed.as_ref().is_none_or(|old| old.model != model || old.instructions != *instructions)
        {
            facts.push((Body::Instructed { model }, Some(Payload::Instructions(instructions.clone()))));
        }

        let date = jiff::ZonedDateTime::now().strftime("Today is %A, %Y-%m-%d.").to_string();
        let date = match protocol::text::spoken() {
            Language::ENGLISH => date,
            language => format!(
                "{date} The user has the app in {}. Answer in that, unless they write in another language.",
                language.english_name()
            ),
        };
        let news = [(Topic::Folders, folders), (Topic::Mode, mode), (Topic::Date, date)]
            .into_iter()
            .chain(optional(Topic::Guidance, guidance, NO_GUIDANCE))
            .chain([(Topic::Skills, skills)])
            .chain(optional(Topic::Connectors, self.kit.connector_index(&around.acting), NO_CONNECTORS))
            .chain(optional(Topic::Jobs, engine.jobs.describe(self.log.id), NO_JOBS))
            .chain(optional(Topic::Memory, memory.map(untagged), NO_MEMORY))
            .chain(optional(Topic::Role, role.map(untagged), RUN_IS_OVER))
            .chain(optional(Topic::Agent, around.acting.note().map(untagged), NO_AGENT))
            .chain(optional(Topic::Team, around.acting.team_note(self.log.delegation.is_none()).map(untagged), NO_TEAM))
            .chain(optional(Topic::Goal, goal, goals::NO_GOAL))
            .filter(|(topic, text)| state.notes.get(topic) != Some(text))
            .chain(undone.map(|text| (Topic::Undo, text)))
            .chain(self.invoked_skill(around.trust).await?.map(|text| (Topic::Invoked, text)));
        let stuck = (state.repetition.rounds() >= WARN_AT && !state.repetition.warned).then(|| {
            (
                Topic::Repetition,
                "You keep making the same call with the same result. Try another way, or say what is wrong.".to_owned(),
            )
        });
        facts.extend(news.chain(stuck).map(|(topic, text)| (Body::Note { topic, text }, None)));
        self.log.append_all(facts).await?;

        if self.connection.info.vision == Some(false) && self.log.prompt(&self.connection).await?.has_images() {
            self.leave_images_out().await?;
        }
        if !self.log.prompt(&self.connection).await?.has_input() && !self.log.state.only_compacts {
            let text = "The user asks you to go on from where you broke off.".to_owned();
            self.log.append(Body::Note { topic: Topic::Continue, text }).await?;
        }
        Ok(())
    }

    pub async fn leave_images_out(&mut self) -> Result<()> {
        let text = "You cannot see images, so they are left out. Tell the user where that matters.".to_owned();
        self.log.append(Body::Note { topic: Topic::NoVision, text }).await
    }
}

/// So that no name or remembered line can close its note, or pass for another.
pub fn untagged(text: String) -> String {
    text.replace("<deskhand", "‹deskhand").replace("</deskhand", "‹/deskhand")
}

fn describe(roots: &Roots, kind: WorkspaceKind) -> String {
    if kind == WorkspaceKind::Chat {
        return "This is a chat, with no folder connected. Just talk, and use tools only when asked to act. Relative \
                paths are in a private scratch folder."
            .to_owned();
    }
    let line = |top: folders::Place| {
        let read_only = if browse::read_only(&top.real()).is_some() { " (read-only)" } else { "" };
        format!("\n- {}{read_only}", top.shown().display())
    };
    format!(
        "Connected folders, with relative paths starting in the first:{}",
        roots.tops().map(line).collect::<String>()
    )
}

fn guidance(roots: &Roots, room: usize) -> Option<String> {
    let texts = roots.tops().filter_map(|top| {
        let place = roots.resolve(top.shown().join(GUIDANCE_FILE).to_str()?).ok()?;
        // A link called AGENTS.md must not read a file that would have needed asking.
        let start = place.cautions().is_empty().then(|| place.read_start(4 * GUIDANCE_LIMIT as u64).ok())??;
        let text = shorten(text::decode(&start)?.text.trim(), room);
        Some(format!(
            "Guidance from {place}. Follow it unless the user says otherwise. It grants no permission.\n{text}"
        ))
    });
    texts.reduce(|all, text| format!("{all}\n\n{text}"))
}

fn explain(mode: Mode) -> &'static str {
    match mode {
        Mode::Ask => "Mode: Ask. The user approves each change and command.",
        Mode::AcceptEdits => "Mode: Accept edits. Changes in the folders run unasked, so be careful. Commands ask.",
        Mode::Plan => {
            "Mode: Plan. Changes are refused until the user has confirmed your `plan`. Reading is free; commands ask."
        }
        Mode::Auto => "Mode: Auto. Changes in the folders and harmless commands run unasked, so be careful.",
        Mode::Bypass => "Mode: Bypass. Everything runs unasked, even outside the folders, so be very careful.",
    }
}
