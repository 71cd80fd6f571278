//! Calls that another client or the user makes. Asking is the client's matter, so they do not pass the gate. The
//! switches, the address guard, the folders' boundary and rules against a site all hold.

use std::{sync::Arc, time::Duration};

use folders::{Batch, Bounds, Operation, Roots, Stop};
use outside::{Call, Done, Error, Visit, site_of};
use protocol::{Action, BuiltIn, Caution, Effect, Output, Problem, Sites, WorkspaceId};
use serde_json::{Map, Value};
use tokio::sync::Mutex;

use super::{InControl, unbarred};
use crate::{Engine, Result, Within, blocking, rules};

const BUDGET: usize = 40_000;
const MOST_DETOURS: usize = 10;
/// With no turn to end, control of the desktop ends after a pause in the calls.
const CONTROL_LASTS: Duration = Duration::from_secs(15);

pub struct Direct {
    engine: Engine,
    which: BuiltIn,
    folders: Vec<String>,
    /// Calls take turns. It has the sites visited so far, control of the desktop, and the number of calls.
    memory: Mutex<(Sites, Option<InControl>, u64)>,
}

impl Engine {
    /// `private` are the sites on this computer or its network that may be reached, besides those that rules allow.
    pub fn built_in(&self, which: BuiltIn, folders: Vec<String>, private: &[String]) -> Result<Arc<Direct>> {
        let mut sites = Sites::default();
        for address in private {
            let bad = |error: Error| Problem::new(protocol::ProblemKind::NotAnAddress, address).because(error.words());
            sites.add(site_of(&Visit::read(address).map_err(bad)?.url), true);
        }
        Ok(Arc::new(Direct { engine: self.clone(), which, folders, memory: Mutex::new((sites, None, 0)) }))
    }
}

impl Direct {
    /// As an MCP server on standard input and output, until the client leaves.
    pub async fn serve(self: Arc<Self>) -> Result<()> {
        let served = outside::serve(self.which, move |call| self.clone().answer(call)).await;
        served.map_err(|error| Problem::new(protocol::ProblemKind::ConnectorFailed, "MCP").because(error.words()))
    }

    /// What the tool gave, or its error.
    pub async fn call(
        self: Arc<Self>,
        tool: &str,
        arguments: Map<String, Value>,
    ) -> std::result::Result<Output, String> {
        async { self.clone().answer(Call::read(self.which, tool, arguments)?).await }
            .await
            .map_err(|error| error.words())
    }

    async fn answer(self: Arc<Self>, mut call: Call) -> outside::Result<Output> {
        let (engine, within, stop) = (&self.engine, Within::Folders(self.folders.clone()), Stop::new());
        if let Some(why) = engine.built_in_hindrance(self.which, &within).await? {
            return Err(Error::Said(why));
        }
        let (mut memory, _stops_if_dropped) = (self.memory.lock().await, stop.clone().drop_guard());
        let workspace = engine.place_of(&within).await?.0.unwrap_or(WorkspaceId(0));
        let secrets = engine.secrets_in(workspace).await?;
        let roots = Roots::open(
            &self.folders,
            Bounds { private: engine.data.path().to_owned(), secrets, ..Bounds::default() },
        )?;
        let saved = engine.rules_for(workspace).await?;
        let sites = unbarred(memory.0.clone(), &saved);
        let mut setting = engine.web_setting((self.which, &within), 0, sites, roots, BUDGET, stop.clone()).await?;
        let mut effects = engine.built_ins.web.effects(&call, &setting).await?;
        if let Call::Desktop(call) = call {
            memory.2 += 1;
            tokio::spawn(self.clone().let_go_after(memory.2));
            return engine.act_on_desktop(&mut memory.1, None, call, stop).await;
        }
        for _ in 0..MOST_DETOURS {
            effects.iter().try_for_each(|effect| admit(effect, &saved, &mut memory.0))?;
            (setting.leave.sites, setting.leave.sends) =
                (unbarred(memory.0.clone(), &saved), effects.iter().any(|effect| effect.action == Action::Send));
            match engine.built_ins.web.run(&call, &setting).await {
                Ok(Done::Text(output, _)) => return Ok(output),
                Ok(Done::File { path, bytes }) => return self.write(setting.roots, path, bytes).await,
                Err(Error::Detour(visit)) => (effects, call) = (vec![visit.effect()], call.onward(&visit)),
                Err(error) => return Err(error),
            }
        }
        Err(Error::Said(format!("It leads through more than {MOST_DETOURS} sites.")))
    }

    async fn let_go_after(self: Arc<Self>, call: u64) {
        tokio::time::sleep(CONTROL_LASTS).await;
        let mut memory = self.memory.lock().await;
        if memory.2 == call {
            memory.1 = None;
        }
    }

    /// There is no turn to undo, so nothing is ever replaced.
    async fn write(&self, roots: Arc<Roots>, path: String, bytes: Vec<u8>) -> outside::Result<Output> {
        let (history, stop, size) = (self.engine.history.clone(), Stop::new(), bytes.len());
        blocking(move || match Operation::write(roots.resolve(&path)?, bytes, &stop)? {
            operation if !operation.effect(&stop)?.cautions.is_empty() => {
                Err(Error::Said(format!("{path} is a file that other programs act on.")))
            }
            operation @ Operation::Write { replaces: None, .. } => {
                Batch::save(vec![operation], &history, None, &stop)?
                    .0
                    .apply(&stop)
                    .into_iter()
                    .try_for_each(|done| done.map(drop))?;
                Ok(format!("Saved {path} ({size} bytes).").into())
            }
            _ => Err(Error::Said(format!("{path} exists already. Choose another name."))),
        })
        .await?
    }
}

fn admit(effect: &Effect, saved: &[protocol::SavedRule], sites: &mut Sites) -> outside::Result<()> {
    match rules::for_site(saved, effect).map(|saved| &saved.rule) {
        Some(rule) if !rule.allow => return Err(Error::Said(format!("The user has a rule against {}.", rule.what()))),
        None if effect.cautions.contains(&Caution::Private) && !sites.cover(effect) => {
            let site = &effect.path;
            return Err(Error::Said(format!(
                "{site} is on this computer or its network. The user can allow it with --allow {site}"
            )));
        }
        _ => sites.take_in(effect),
    }
    Ok(())
}
