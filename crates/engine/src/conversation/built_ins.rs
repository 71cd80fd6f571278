//! A call to a built-in connector. It may lead to another site, or bring a file, and each of those passes the gate too.

use std::{ops::ControlFlow::Continue, sync::Arc};

use outside::{Call, Done, Error, Setting, Visit};
use protocol::{Action, BuiltIn, Caution, Effect, Outcome, Output, Sites, Subject, ToolCall};

use super::{
    briefing::untagged,
    calls::{Allowed, NOT_ITS_CONNECTOR, STOPPED},
    surroundings::Surroundings,
    turn::{Flow, Turn},
};
use crate::{
    Result,
    built_ins::{Held, unbarred},
    locked, rules,
    tools::{self, Intent},
};

const MOST_DETOURS: usize = 10;

impl Turn<'_> {
    /// Nothing, unless the call is to a built-in connector. An inner error is for the model.
    pub async fn intent_of(&self, call: &ToolCall, around: &Surroundings) -> Result<Option<outside::Result<Intent>>> {
        let (engine, Some((which, tool))) = (&self.log.engine, self.built_in_of(call).await?) else { return Ok(None) };
        if let Some(held) = locked(&engine.built_ins.held)
            .get(&self.log.id)
            .filter(|held| held.call == self.call_key() && self.log.state.step.open.front() == Some(call))
        {
            return Ok(Some(Ok(Intent::Write(held.clone()))));
        }
        let is_unattended = self.log.delegation.is_some() || around.schedule.is_some();
        let hindrance = match which {
            _ if !around.acting.has_connector(which.name()) => Some(NOT_ITS_CONNECTOR.to_owned()),
            BuiltIn::Desktop if is_unattended => {
                Some("Sub-agents and scheduled runs cannot use the desktop.".to_owned())
            }
            _ => engine.built_in_hindrance(which, &self.kit.within).await?,
        };
        if let Some(why) = hindrance {
            return Ok(Some(Err(Error::Said(why))));
        }
        let roots = self.in_folders(around, |roots| roots).await?;
        let sites = unbarred(self.sites(), &engine.rules_for(around.workspace).await?);
        let setting = engine
            .web_setting((which, &self.kit.within), self.log.id.0, sites, roots, self.budget(), self.stop.clone())
            .await?;
        if which == BuiltIn::Browser && engine.built_ins.web.browser.is_taken(self.log.id.0) {
            self.log.channel.await_browser(self.log.state.last);
        }
        Ok(Some(
            self.work_out(
                Call::read(which, tool, tools::arguments_of(call).unwrap_or_default()),
                call,
                setting,
                around,
            )
            .await,
        ))
    }

    pub async fn built_in_of<'c>(&self, call: &'c ToolCall) -> Result<Option<(BuiltIn, &'c str)>> {
        let Some((which, tool)) = BuiltIn::of_tool(&call.name) else { return Ok(None) };
        Ok((!self.log.engine.shadowed_built_ins(&self.kit.within).await?.contains(&which)).then_some((which, tool)))
    }

    /// Those that are approved for this task.
    pub fn sites(&self) -> Sites {
        let mut sites = self.log.state.sites.clone();
        self.log.delegation.iter().for_each(|delegation| sites.extend(&delegation.sites));
        sites
    }

    pub async fn use_built_in(
        &mut self,
        mut call: Call,
        mut setting: Setting,
        mut allowed: Allowed<'_>,
    ) -> Result<Flow> {
        if allowed.ticked.contains(&false) {
            return self
                .answer_call(Outcome::Rejected, "The user unticked a part of this. Nothing was done.".into())
                .await;
        }
        let (engine, id) = (self.log.engine.clone(), self.log.id);
        // Nothing is written until the call comes round again.
        allowed.locks = None;
        self.log
            .start_call(
                allowed.call,
                allowed.by.clone(),
                allowed.effects.iter().any(|effect| effect.action.is_one_off()),
            )
            .await?;
        if let Call::Desktop(call) = call {
            let done = engine.act_on_desktop(&mut self.control, Some(id), call, self.stop.clone()).await;
            return self.close_built_in(done.map(|output| (output, Vec::new())), &allowed).await;
        }
        for _ in 0..MOST_DETOURS {
            allowed.effects.iter().for_each(|effect| setting.leave.sites.take_in(effect));
            setting.leave.sends = allowed.effects.iter().any(|effect| effect.action == Action::Send);
            if let Some(to) =
                allowed.effects.iter().rfind(|effect| effect.action >= Action::Search).filter(|_| call.sends())
            {
                let bytes = allowed.call.arguments.len() + to.bytes as usize;
                engine.note_sent_to(&to.path, false, (id, self.log.state.last), &allowed.call.name, bytes).await?;
            }
            match self.stop.run_until_cancelled(engine.built_ins.web.run(&call, &setting)).await {
                None => {
                    return self
                        .answer_call(Outcome::Stopped, "The user stopped it. A part may have been done.".into())
                        .await
                        .map(|_| STOPPED);
                }
                Some(Ok(Done::Text(output, sources))) => {
                    return self.close_built_in(Ok((output, sources)), &allowed).await;
                }
                Some(Ok(Done::File { path, bytes })) => {
                    locked(&engine.built_ins.held)
                        .insert(id, Held { call: self.call_key(), path, bytes: Arc::new(bytes) });
                    return Ok(Continue(()));
                }
                Some(Err(Error::Detour(visit))) => {
                    let (effect, saved) = (detour(&visit), engine.rules_for(allowed.around.workspace).await?);
                    (allowed.rules, allowed.effects) = (vec![rules::for_site(&saved, &effect).cloned()], vec![effect]);
                    if let Some(flow) = self.ask_if_exposed(&allowed).await? {
                        return Ok(flow);
                    }
                    call = call.onward(&visit);
                }
                Some(Err(error)) => return self.close_built_in(Err(error), &allowed).await,
            }
        }
        self.answer_call(Outcome::Failed, format!("It leads through more than {MOST_DETOURS} sites.")).await
    }

    async fn work_out(
        &self,
        read: outside::Result<Call>,
        written: &ToolCall,
        mut setting: Setting,
        around: &Surroundings,
    ) -> outside::Result<Intent> {
        let (call, step) = (read?, &self.log.state.step);
        if let Some(row) = step.detour.as_ref().filter(|row| row.call == written.id) {
            let url = Visit::read(row.effect.detail.as_deref().unwrap_or_default())?.url;
            let visit = Visit { url, is_private: row.effect.cautions.contains(&Caution::Private) };
            return Ok(Intent::Call(call.onward(&visit), Box::new(setting), vec![detour(&visit)]));
        }
        // What a call does within a page is looked into only once the gate would let it be on that site.
        let (web, saved) = (&self.log.engine.built_ins.web, self.log.engine.rules_for(around.workspace).await?);
        let mut effects = web.effects(&call, &setting).await?;
        if let (Call::Browser(_), [site]) = (&call, &effects[..])
            && !setting.leave.sites.cover(site)
            && self.would_run(written, site, rules::for_site(&saved, site), around)
        {
            setting.leave.sites.take_in(site);
            effects = web.effects(&call, &setting).await?;
        }
        Ok(Intent::Call(call, Box::new(setting), effects))
    }

    async fn close_built_in(
        &mut self,
        done: outside::Result<(Output, Vec<String>)>,
        allowed: &Allowed<'_>,
    ) -> Result<Flow> {
        let (outcome, (output, sources)) = done
            .map_or_else(|error| (Outcome::Failed, (error.words().into(), Vec::new())), |done| (Outcome::Done, done));
        let output = Output { text: crate::texts::bounded(&untagged(output.text), self.budget()), ..output };
        let subject = (!sources.is_empty()).then(|| Subject { details: sources, ..tools::subject(allowed.call) });
        self.log.finish_call(outcome, output, subject, allowed.started.elapsed()).await.map(Continue)
    }

    /// Some providers give the calls of every reply the same ids.
    fn call_key(&self) -> (protocol::Seq, u32, usize) {
        (self.log.state.turn, self.log.state.replies_in_turn, self.log.state.step.open.len())
    }
}

fn detour(visit: &Visit) -> Effect {
    let mut effect = visit.effect();
    effect.cautions.insert(Caution::Detour);
    effect
}
