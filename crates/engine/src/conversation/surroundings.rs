//! What a turn finds around it before each request and each call.

use std::sync::Arc;

use folders::{Bounds, Patterns, Rehearsal};
use protocol::{Conversation, Mode, Preferences, SavedRule, Source, Trust, Workspace, WorkspaceId, WorkspaceKind};
use store::SavedSchedule;

use super::turn::Turn;
use crate::{Result, agents::Acting, locked};

/// What the user may change while a turn runs, as it is right now.
pub struct Surroundings {
    /// For a sub-agent, the task at the top. Its `agent` is the one in force, wherever that was chosen.
    pub task: Conversation,
    /// If the turn is a scheduled run, or works for one.
    pub schedule: Option<SavedSchedule>,
    pub mode: Mode,
    pub workspace: WorkspaceId,
    pub kind: WorkspaceKind,
    pub folders: Vec<String>,
    /// The same without a scratch folder.
    pub connected: Vec<String>,
    pub bounds: Bounds,
    /// The copy that stands in for the folders.
    pub rehearsal: Option<Arc<Rehearsal>>,
    pub history_budget: Option<u64>,
    pub preferences: Preferences,
    pub rules: Arc<[SavedRule]>,
    pub trust: Trust,
    pub acting: Acting,
}

impl Surroundings {
    /// What a call has acted on before it reaches the gate. If that changes, it must start again.
    pub fn footing(&self) -> (&[String], bool, protocol::Ceiling) {
        (&self.folders, self.rehearsal.is_some(), self.acting.ceiling())
    }
}

/// The part of them that is in the database. Reading it again for each step would take longer than the step.
pub struct Choices {
    /// It holds for as long as these two do.
    version: i64,
    voices: Vec<Source>,
    task: Conversation,
    workspace: Workspace,
    schedule: Option<SavedSchedule>,
    secrets: Arc<Patterns>,
    history_budget: Option<u64>,
    preferences: Preferences,
    rules: Arc<[SavedRule]>,
    trust: Trust,
}

impl Turn<'_> {
    pub async fn surroundings(&self) -> Result<Surroundings> {
        self.surroundings_at(None).await
    }

    /// The same, for one who may have learnt the version of the choices just now.
    pub async fn surroundings_at(&self, version: Option<i64>) -> Result<Surroundings> {
        let (engine, delegation) = (&self.log.engine, self.log.delegation.as_ref());
        let choices = self.choices(version).await?;
        let (mut task, workspace) = (choices.task.clone(), &choices.workspace);
        task.agent = workspace.staff.lead_for(task.agent.as_deref());
        let acting = engine.acting(task.agent.as_deref(), &workspace.staff, delegation).await?;
        let most =
            if delegation.is_some_and(|it| it.read_only || acting.reviews()) { Trust::ReadOnly } else { Trust::All };
        let output = Some(engine.data.output(self.log.id));
        let folders = engine.with_worktree(engine.folders_of(workspace)?, &task);
        let skills = self.kit.skills.iter().map(|skill| skill.path.clone()).chain([engine.data.attachments(task.id)]);
        Ok(Surroundings {
            // So that no plan waits to be confirmed.
            mode: if task.rehearses { Mode::Auto } else { task.mode },
            rehearsal: if task.rehearses { Some(engine.rehearsal_of(task.id, &folders).await?) } else { None },
            workspace: workspace.id,
            kind: workspace.kind,
            folders,
            bounds: Bounds {
                private: engine.data.path().to_owned(),
                output,
                skills: skills.collect(),
                secrets: choices.secrets.clone(),
            },
            history_budget: choices.history_budget,
            preferences: choices.preferences.clone(),
            rules: choices.rules.clone(),
            trust: choices.trust.min(most),
            acting,
            connected: workspace.folders.clone(),
            task,
            schedule: choices.schedule.clone(),
        })
    }

    async fn choices(&self, version: Option<i64>) -> Result<Arc<Choices>> {
        let (engine, delegation) = (&self.log.engine, self.log.delegation.as_ref());
        let voices = [&self.log.state.voices[..], delegation.map_or(&[], |it| &it.voices)].concat();
        // It is read first, so that a change which comes meanwhile is fetched again next time.
        let version = if let Some(version) = version { version } else { engine.store.choices_version().await? };
        let known = locked(&self.choices).clone();
        if let Some(known) = known.filter(|known| known.version == version && known.voices == voices) {
            return Ok(known);
        }

        let task = engine.store.conversation(self.log.task()).await?;
        let workspace = engine.store.workspace(task.workspace).await?;
        let schedule =
            if voices.contains(&Source::Schedule) { Some(engine.store.schedule(workspace.id).await?) } else { None };
        let with_author = Vec::from_iter(voices.iter().copied().chain(schedule.as_ref().map(|saved| saved.author)));
        let rules = engine.rules_for(workspace.id).await?;
        let choices = Arc::new(Choices {
            secrets: engine.secret_patterns(&crate::rules::unreadable(&rules)).await?,
            history_budget: engine.history_limits().await?.budget,
            preferences: engine.preferences().await?,
            rules: rules.into(),
            trust: engine.trust_of(&with_author, workspace.id).await?,
            version,
            voices,
            task,
            workspace,
            schedule,
        });
        *locked(&self.choices) = Some(choices.clone());
        Ok(choices)
    }
}
