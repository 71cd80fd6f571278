//! The tools that run commands.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    time::Duration,
};

use folders::{Error, Result, Survey};
use protocol::{Action, Caution, Class, CommandPart, Effect, Reach, ReasonKind, Run, Seq, Tier};
use schemars::JsonSchema;
use serde::Deserialize;
use shell::{
    Confinement,
    classify::{Analysis, NamedPath, Setting, classify},
};

use super::{Context, Job, Prepared, Tool, Work};
use crate::{
    commands::{Habits, reach::Needs},
    gate::Leash,
};

const USUAL_TIMEOUT: f64 = 120.0;
const LONGEST_TIMEOUT: f64 = 3_600.0;
/// As many as the log keeps of the paths that a call changed.
const MOST_INPUTS: usize = 200;

#[cfg_attr(
    unix,
    doc = "Runs a bash command in the first folder, with no input. Prefer the fs_ tools where they do the job. A sandbox \
           keeps it to the connected folders and $TMPDIR, with no network and with secret files empty. The user is asked \
           for what its words evidently need beyond that; ask for more with the last four fields."
)]
#[cfg_attr(
    windows,
    doc = "Runs a PowerShell command on Windows, in the first folder, with no input. It may be version 5.1, which has no \
           `&&`. Prefer the fs_ tools where they do the job: there is no sandbox, so the user is asked each time."
)]
#[derive(Deserialize, JsonSchema)]
pub struct Shell {
    command: String,
    /// Seconds. Default: 120.
    timeout: Option<f64>,
    /// Leave it running, as for a server.
    #[serde(default, alias = "run_in_background")]
    background: bool,
    #[serde(default)]
    network: bool,
    /// Paths that it must read.
    #[serde(default)]
    read: Vec<String>,
    #[serde(default)]
    write: Vec<String>,
    /// No sandbox, for sudo or the user's sign-ins.
    #[serde(default)]
    unconfined: bool,
    // Other products take these, and ignoring one would run the command in the wrong folder.
    #[serde(alias = "cwd", alias = "working_directory")]
    #[schemars(skip)]
    workdir: Option<String>,
}

/// A command that is ready to be run.
pub struct Command {
    pub text: String,
    pub cwd: PathBuf,
    pub timeout: Duration,
    pub background: bool,
    pub reach: Reach,
    pub confinement: Confinement,
    /// How the folders stood just now. They are to be saved first, unless it cannot change them.
    pub surveys: Vec<Survey>,
}

impl Tool for Shell {
    const NAME: &str = "shell";

    fn prepare(self, context: &Context) -> Result<Prepared> {
        let invalid = |message: &str| Err(Error::Invalid(message.to_owned()));
        let Some((shell, scratch)) = &context.shell else { return invalid("Commands cannot be run here.") };
        if self.command.trim().is_empty() || self.command.contains('\0') {
            return invalid("The command is empty, or holds a NUL character.");
        }
        if self.workdir.as_ref().is_some_and(|folder| !["", "."].contains(&folder.as_str())) {
            return invalid("Commands start in the first folder. Begin with `cd` to work in another.");
        }
        let rehearsal = context.roots.rehearsal();
        if rehearsal.is_some() && (self.unconfined || shell.sandbox.tier == Tier::None) {
            return invalid("A rehearsal runs no command without a sandbox, since that could change the real folders.");
        }
        let (bounds, home) = (context.roots.bounds(), shell.home());
        let connected: Vec<PathBuf> = context.roots.tops().map(|top| top.real()).collect();
        let own: Vec<PathBuf> =
            connected.iter().chain([scratch]).chain(&bounds.output).chain(&bounds.skills).cloned().collect();
        let setting = Setting { cwd: &connected[0], folders: &own, home };
        let mut analysis = classify(&self.command, &setting).map_err(|refusal| Error::Invalid(refusal.to_string()))?;
        for (paths, writes) in [(&self.read, false), (&self.write, true)] {
            for path in paths {
                let path = context.roots.resolve(path)?.real();
                let inside = own.iter().any(|folder| path.starts_with(folder));
                analysis.paths.push(NamedPath { path, writes, removes: false, inside });
            }
        }
        let is_private = |path: &Path| {
            path.starts_with(&bounds.private)
                && !own.iter().any(|own| own.starts_with(&bounds.private) && path.starts_with(own))
        };
        if analysis.class() != Class::Blocked && analysis.paths.iter().any(|named| is_private(&named.path)) {
            return invalid("The command names Deskhand's own data folder, which tools may never use.");
        }

        if rehearsal.is_some() {
            self.expect_rehearsable(&analysis.paths, shell.sandbox.tier, &connected, home)?;
        }

        let mut surveys = match rehearsal {
            Some(it) => context.outermost().iter().map(|top| it.survey(top, &context.history, &context.stop)).collect(),
            None => context.survey(),
        }?;
        // Each costs a mount, and there may be hundreds.
        let is_meant = |skill: &&PathBuf| {
            skill.file_name().is_some_and(|name| self.command.contains(&*name.to_string_lossy()))
                || analysis.paths.iter().any(|named| named.path.starts_with(skill))
        };
        let is_apart = |skill: &&PathBuf| {
            skill.starts_with(&bounds.private) || !connected.iter().any(|top| skill.starts_with(top))
        };
        let skills: Vec<PathBuf> =
            bounds.skills.iter().filter(is_meant).filter(is_apart).filter(|it| it.exists()).cloned().collect();
        let has = |kind| analysis.parts.iter().flat_map(|part| &part.reasons).any(|reason| reason.kind == kind);
        let habits = Habits::of(&analysis);
        let network = analysis.network || (self.background && habits.serves);
        let needs = Needs {
            tier: if self.unconfined || context.leash == Leash::Off { Tier::None } else { shell.sandbox.tier },
            read_only: context.leash == Leash::ReadOnly,
            network: network || self.network,
            installs: has(ReasonKind::Installs),
            changes_git: has(ReasonKind::ChangesGit) || habits.sets_upstream,
            habits,
            programs: shell.own_programs(),
            deletes: has(ReasonKind::Deletes),
            named: &analysis.paths,
            surveys: &surveys,
            skills: &skills,
            bounds,
            roots: &context.roots,
            scratch,
        };
        let show = |path: &Path| match (path.strip_prefix(&connected[0]), home.map(|home| path.strip_prefix(home))) {
            (Ok(inside), _) if path != connected[0] => folders::slashed(inside),
            (_, Some(Ok(in_home))) => {
                Path::new("~").components().chain(in_home.components()).collect::<PathBuf>().display().to_string()
            }
            _ => path.display().to_string(),
        };
        let named = needs.expanded();
        let (reach, mut confinement) = needs.work_out(&named, &show);

        // A worktree has its history elsewhere, where undo does not reach. So git may only read it.
        confinement
            .readable
            .extend(context.task.worktree.as_ref().and_then(|_| repositories::shared_folder(&connected[0])));

        let mut effect = self.effect(&analysis, &named, reach.clone(), &context.roots, &connected[0]);
        if let Some(rehearsal) = rehearsal {
            let holds_a_top = |path: &PathBuf| rehearsal.tops().any(|top| top.starts_with(path) && top != path);
            if reach.tier != Tier::Bubblewrap && confinement.writable.iter().any(holds_a_top) {
                return invalid("On this computer a rehearsal cannot write to a folder that holds a connected one.");
            }
            confinement.copies = rehearsal.tops().map(|top| (top.to_owned(), rehearsal.in_copy(top))).collect();
            // Otherwise a script could move a real file into the copy, where Discard would lose it.
            if !reach.writes.is_empty() {
                confinement.writable.retain(|path| !rehearsal.covers(path) || path.starts_with(scratch));
                confinement.readable.extend(rehearsal.tops().map(Path::to_owned));
                confinement.locked.extend(rehearsal.tops().map(Path::to_owned));
            }
            // A connected folder may hold the data folder, of which the copy has nothing.
            confinement.copies.push((bounds.private.clone(), bounds.private.clone()));
            // The copy has nothing to save.
            surveys.clear();
        } else if !reach.read_only && !self.background {
            let mut protection = context.forecast(&surveys);
            protection.doubt(|path| named.iter().any(|named| named.writes && !named.removes && named.path == path));
            effect.run.iter_mut().for_each(|run| run.held = protection.held.len() as u32);
            effect.expose(protection.unsaved_in(None, &show));
        }
        let seconds = self.timeout.filter(|seconds| *seconds > 0.0).unwrap_or(USUAL_TIMEOUT).min(LONGEST_TIMEOUT);
        let (text, background, cwd) = (self.command, self.background, connected[0].clone());
        let command =
            Command { text, cwd, timeout: Duration::from_secs_f64(seconds), background, reach, confinement, surveys };
        Ok(Prepared::Job(Job { effects: vec![effect], work: Work::Run(Box::new(command)) }))
    }
}

impl Shell {
    fn expect_rehearsable(&self, named: &[NamedPath], tier: Tier, tops: &[PathBuf], home: Option<&Path>) -> Result<()> {
        let invalid = |message: &str| Err(Error::Invalid(message.to_owned()));
        if named.iter().any(|it| it.removes && !it.inside) && named.iter().any(|it| it.writes && it.inside) {
            return invalid("A rehearsal cannot move a real file into its copy, where Discard would lose it. Copy it.");
        }
        let is_spelled_out = |top: &PathBuf| {
            let below = home.and_then(|home| top.strip_prefix(home).ok()).map(Path::display);
            let from_home = below.iter().flat_map(|below| ["~", "$HOME", "${HOME}"].map(|it| format!("{it}/{below}")));
            from_home.chain([top.display().to_string()]).any(|spelling| self.command.contains(&spelling))
        };
        // It would read the real files, and Landlock would let it change their modes and times.
        if tier != Tier::Bubblewrap && tops.iter().any(is_spelled_out) {
            return invalid(
                "On this computer that path leads to the real folder. Give paths relative to the first one.",
            );
        }
        Ok(())
    }

    fn effect(
        &self,
        analysis: &Analysis,
        named: &[NamedPath],
        reach: Reach,
        roots: &folders::Roots,
        cwd: &Path,
    ) -> Effect {
        let reasons = analysis.reasons();
        let lasts = reasons.iter().any(|reason| reason.kind.is_beyond_undo()) || !reach.writes.is_empty();
        let cautions = [
            (Caution::Outside, analysis.paths.iter().any(|named| !named.inside)),
            (Caution::Sensitive, !reach.secrets.is_empty()),
            (Caution::Hook, !reach.hooks.is_empty()),
            (
                Caution::HardLink,
                !reach.read_only
                    && named.iter().any(|it| it.writes && !it.removes && folders::is_hard_linked(&it.path)),
            ),
            (Caution::Background, self.background && !reach.read_only),
            (Caution::Lasting, lasts || self.unconfined),
            (Caution::Widened, self.unconfined || (self.network && !analysis.network)),
            (Caution::NoSandbox, reach.tier == Tier::None && !self.unconfined),
        ];
        let cautions: BTreeSet<Caution> =
            cautions.into_iter().filter_map(|(caution, applies)| applies.then_some(caution)).collect();
        let stamp = folders::hash(format!("{:?}", (&self.command, cwd, self.background, &reach)).as_bytes());

        let input = |named: &NamedPath| {
            let file = roots.on_disk(&named.path).metadata().ok().filter(|it| it.is_file() && named.inside)?;
            Some((
                named.path.display().to_string(),
                format!("{} {:?}", file.len(), file.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?),
            ))
        };
        let inputs: BTreeMap<String, String> = named.iter().filter_map(input).take(MOST_INPUTS).collect();
        let parts = analysis.parts.iter().map(|part| CommandPart {
            words: part.words.clone(),
            exact: part.exact,
            class: part.class,
        });
        let run = Run { class: analysis.class(), reasons, parts: parts.collect(), reach, inputs, held: 0 };
        Effect { files: 0, cautions, stamp, run: Some(Box::new(run)), ..Effect::new(Action::Run, self.command.clone()) }
    }
}

/// Lists background commands, or reads or stops one.
#[derive(Deserialize, JsonSchema)]
pub struct ShellJobs {
    id: Option<Seq>,
    #[serde(default)]
    stop: bool,
}

impl Tool for ShellJobs {
    const NAME: &str = "shell_jobs";

    fn prepare(self, _: &Context) -> Result<Prepared> {
        Ok(Prepared::Jobs { id: self.id, stop: self.stop })
    }
}
