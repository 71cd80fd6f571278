//! A task's private copy, and the proposal that its changes make. `conversation/rehearsing.rs` is their place in a turn.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    path::Path,
    sync::Arc,
};

use folders::{History, Net, Plan, Rehearsal, Stop, Version, repository};
use protocol::{
    ChangeKind, ConversationId, Device, FolderCount, Obstacle, Page, Problem, ProblemKind, Proposal, ProposedChange,
    Status, t, text::visible,
};

use crate::{
    Engine, Result, blocking,
    history::{file_change, listed, outermost, shown, summarise},
};

const FOLDERS_OUTLINED: usize = 40;

impl Engine {
    /// What applying would do now, without the changes that are left out.
    pub async fn proposal(&self, id: ConversationId, left_out: BTreeSet<i64>, room: u32) -> Result<Proposal> {
        Ok(self.propose(id, left_out, room).await?.0)
    }

    /// The same without what the device may not read.
    pub async fn proposal_for(
        &self,
        device: &Device,
        id: ConversationId,
        left_out: BTreeSet<i64>,
        room: u32,
    ) -> Result<Proposal> {
        let (workspace, mut proposal) =
            (self.store.conversation(id).await?.workspace, self.proposal(id, left_out, room).await?);
        proposal.rows = self.withheld(device, workspace, proposal.rows, |row| &mut row.change).await?;
        Ok(proposal)
    }

    pub(crate) async fn propose(
        &self,
        id: ConversationId,
        left_out: BTreeSet<i64>,
        room: u32,
    ) -> Result<(Proposal, Plan)> {
        let workspace = self.store.conversation(id).await?.workspace;
        let rehearsal = self.rehearsal(id).await?.ok_or(ProblemKind::NothingToReview)?;
        let (history, folders) = (self.history.clone(), self.folders_of_task(id).await?);
        crate::history::expect_present(&folders)?;
        let secrets = self.secrets_in(workspace).await?;
        blocking(move || {
            let mut nets = rehearsal.changes(&history, &Stop::new()).map_err(rehearsal_problem)?;
            nets.iter_mut().for_each(|net| net.ids = vec![identify(net)]);
            let is_guarded = |path: &Path| folders::is_hook(path) || secrets.cover(path);
            Ok(Weighing { history: &history, folders: &folders, nets: &nets }.propose(&left_out, room, &is_guarded))
        })
        .await?
    }

    pub(crate) async fn rehearsal(&self, id: ConversationId) -> Result<Option<Arc<Rehearsal>>> {
        let home = self.data.rehearsal(id);
        Ok(blocking(move || Rehearsal::at(&home)).await?.map_err(rehearsal_problem)?.map(Arc::new))
    }

    /// It is begun if there is none.
    pub(crate) async fn rehearsal_of(&self, id: ConversationId, folders: &[String]) -> Result<Arc<Rehearsal>> {
        if let Some(rehearsal) = self.rehearsal(id).await? {
            return Ok(rehearsal);
        }
        // Sub-agents may come to this together.
        let _only_beginner = self.data.lock("rehearsals").await?;
        let (home, data, folders) = (self.data.rehearsal(id), self.data.clone(), folders.to_vec());
        blocking(move || {
            // It says best what is wrong with a folder.
            folders::Roots::open(&folders, Default::default())?;
            let begin = || Rehearsal::begin(&home, data.path(), outermost(&folders));
            Rehearsal::at(&home).transpose().unwrap_or_else(begin).map(Arc::new).map_err(rehearsal_problem)
        })
        .await?
    }

    /// If that cannot be told it counts as true, so that the review can say why.
    pub(crate) async fn has_rehearsed(&self, id: ConversationId) -> bool {
        match self.proposal(id, BTreeSet::new(), 1).await {
            Ok(proposal) => !proposal.rows.rows.is_empty(),
            Err(problem) => problem.kind != ProblemKind::NothingToReview,
        }
    }

    pub(crate) async fn discard_rehearsal(&self, id: ConversationId) -> Result<()> {
        let home = self.data.rehearsal(id);
        if home.exists() {
            self.jobs.stop(|job| job.conversation == id).await;
        }
        blocking(move || Rehearsal::discard(&home)).await?.map_err(rehearsal_problem)
    }

    /// Before the switch is set. Nothing that was rehearsed is lost by that.
    pub(crate) async fn expect_switchable(&self, id: ConversationId, rehearses: bool) -> Result<()> {
        let task = self.store.conversation(id).await?;
        match (task.rehearses, rehearses) {
            (was, is) if was == is => Ok(()),
            _ if task.status == Status::Working => Err(ProblemKind::Busy.into()),
            (true, _) if self.has_rehearsed(id).await => Err(ProblemKind::ReviewFirst.into()),
            _ => self.discard_rehearsal(id).await,
        }
    }
}

pub fn rehearsal_problem(error: folders::Error) -> Problem {
    match error.disk_full() {
        Some(path) => Problem::new(ProblemKind::DiskFull, path),
        None => Problem::from(ProblemKind::RehearsalFailed).because(error),
    }
}

/// A number that outlasts other changes to the copy. All that is in a repository goes by one, and is ticked as one.
fn identify(net: &Net) -> i64 {
    let names = match repository(&net.latest().path) {
        Some(git) => format!("{git:?}"),
        None => format!("{:?}", [&net.before, &net.after].map(|side| side.as_ref().map(|it| &it.path))),
    };
    i64::from_str_radix(&folders::hash(names.as_bytes())[..13], 16).unwrap_or_default()
}

struct Weighing<'a> {
    history: &'a History,
    folders: &'a [String],
    nets: &'a [Net],
}

impl Weighing<'_> {
    fn propose(&self, left_out: &BTreeSet<i64>, room: u32, is_guarded: &dyn Fn(&Path) -> bool) -> (Proposal, Plan) {
        let mut seen = HashSet::new();
        let mut rows: Vec<&Net> = listed(self.nets).filter(|net| seen.insert(net.ids[0])).collect();
        let chosen = self.chosen(&seen, left_out);
        // What an interrupted try has done already needs no row, and ticking must not shuffle them.
        let whole = obstacles(&self.history.plan_ahead(&Vec::from_iter(self.nets), false));
        rows.retain(|net| whole.contains_key(&net.ids[0]));
        rows.sort_by_key(|net| (whole[&net.ids[0]].is_none(), net.kind()));

        let conflicts = if left_out.is_empty() { whole } else { obstacles(&self.history.plan_ahead(&chosen, false)) };
        let plan = self.history.plan_ahead(&chosen, true);
        let clear = || plan.steps.iter().filter(|step| step.obstacle.is_none()).map(|step| &step.net);
        let destinations: HashMap<i64, Option<&Version>> =
            clear().map(|net| (net.ids[0], net.before.as_ref())).collect();
        let row = |net: &&Net| {
            let (id, mut change) = (net.ids[0], file_change(net, None, self.folders));
            if let Some(git) = repository(&net.latest().path).filter(|git| *git != net.latest().path) {
                (change.path, change.kind, change.is_folder) = (shown(self.folders, git), ChangeKind::Changed, true);
                (change.from, change.before, change.after) = Default::default();
            }
            let conflict = conflicts.get(&id).copied().flatten();
            let beside = conflict.and_then(|_| Some(shown(self.folders, &(*destinations.get(&id)?)?.path)));
            ProposedChange { change, conflict, beside }
        };
        let rows: Vec<ProposedChange> = rows.iter().map(row).collect();
        let mut counts = BTreeMap::new();
        for row in rows.iter().filter(|row| destinations.contains_key(&row.change.id)) {
            *counts.entry(if row.conflict.is_some() { ChangeKind::Created } else { row.change.kind }).or_default() += 1;
        }

        let described = |net: &Net| {
            let content =
                |it: &Version| (it.path.clone(), it.state.kind.clone(), it.state.size, it.state.mode, it.state.hash);
            format!("{:?}", [&net.before, &net.after].map(|side| side.as_ref().map(content)))
        };
        let hooks = summarise(&Vec::from_iter(chosen.iter().copied().cloned()), self.folders).hooks;
        let replaced = chosen.iter().filter_map(|net| net.before.as_ref());
        let in_use = replaced.filter(|it| Rehearsal::is_in_use(&it.path)).take(5);
        let in_use = in_use.map(|it| t!("review-in-use", name = visible(&shown(self.folders, &it.path))));
        let is_repository = |net: &&Net| repository(&net.latest().path).is_some_and(Path::exists);
        let commits = chosen.iter().any(is_repository).then(|| t!("review-repository"));
        let proposal = Proposal {
            stamp: folders::hash(clear().map(described).collect::<String>().as_bytes()),
            counts: counts.into_iter().collect(),
            conflicts: rows.iter().filter(|row| row.conflict.is_some()).count() as u32,
            outline: self.outline(clear()),
            warnings: protocol::Receipt { hooks, ..Default::default() }
                .warnings()
                .into_iter()
                .chain(in_use)
                .chain(commits)
                .collect(),
            is_guarded: clear().flat_map(Net::sides).any(|side| is_guarded(&side.path)),
            rows: Page::of(rows, room),
        };
        (proposal, plan)
    }

    /// A folder with no row of its own is made only if something goes into it.
    fn chosen(&self, rows: &HashSet<i64>, left_out: &BTreeSet<i64>) -> Vec<&Net> {
        let ticked = || self.nets.iter().filter(|net| !left_out.contains(&net.ids[0]));
        let arriving = ticked().filter(|net| rows.contains(&net.ids[0])).filter_map(|net| net.after.as_ref());
        let filled: HashSet<&Path> = arriving.flat_map(|after| after.path.ancestors()).collect();
        let is_needed = |net: &&Net| net.before.is_some() || filled.contains(&*net.latest().path);
        ticked().filter(is_needed).collect()
    }

    /// `steps` have their sides the other way round.
    fn outline<'a>(&self, steps: impl Iterator<Item = &'a Net>) -> Vec<FolderCount> {
        // For each folder, how many files it gains, and whether it is there afterwards if that changes.
        let mut folders: BTreeMap<&Path, (i64, Option<bool>)> = BTreeMap::new();
        for net in steps.filter(|net| net.kind() != ChangeKind::Changed && repository(&net.latest().path).is_none()) {
            for (side, comes) in [(&net.before, true), (&net.after, false)] {
                match side {
                    Some(Version { path, state }) if state.is_folder() => {
                        folders.entry(path).or_default().1 = Some(comes)
                    }
                    Some(Version { path, .. }) => {
                        folders.entry(path.parent().unwrap_or(path)).or_default().0 += if comes { 1 } else { -1 }
                    }
                    None => {}
                }
            }
        }
        let count = |(path, (gain, stays)): (&Path, (i64, Option<bool>))| {
            let files = |entries: std::fs::ReadDir| {
                entries.flatten().filter(|it| it.file_type().is_ok_and(|it| !it.is_dir())).count()
            };
            let before = path.read_dir().ok().map(|entries| files(entries) as u32);
            let after = (stays != Some(false)).then(|| (i64::from(before.unwrap_or(0)) + gain).max(0) as u32);
            let is_top = self.folders.first().is_some_and(|first| Path::new(first) == path);
            let name = path.file_name().filter(|_| is_top).map(|name| name.to_string_lossy().into_owned());
            FolderCount { path: name.unwrap_or_else(|| shown(self.folders, path) + "/"), before, after }
        };
        folders.into_iter().take(FOLDERS_OUTLINED).map(count).collect()
    }
}

/// For each change that is still to be made, what stands in its way.
fn obstacles(plan: &Plan) -> HashMap<i64, Option<Obstacle>> {
    let mut all = HashMap::new();
    for step in &plan.steps {
        let known: &mut Option<Obstacle> = all.entry(step.net.ids[0]).or_default();
        *known = known.or(step.obstacle);
    }
    all
}
