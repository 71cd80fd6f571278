//! What a person does with connectors: look at them, add, accept, sign in, restart and delete.

use extensions::mcp::{self, Parsed, Resolved, SignIn};
use protocol::{
    Connector, ConnectorState, Connectors, Extension, Import, NewConnector, Problem, ProblemKind, t, text::shorten,
};

use super::Configured;
use crate::{Engine, Finding, Result, Within, blocking, locked};

impl Engine {
    /// With `start`, those that may run are started, and otherwise nothing is.
    pub async fn connectors(&self, within: &Within, start: bool) -> Result<Connectors> {
        let (configured, rejected) = self.configured(within).await?;
        if start {
            self.start_connectors(&configured).await?;
        }
        Ok(Connectors { connectors: configured.iter().map(|it| self.describe(it)).collect(), rejected })
    }

    /// What a pasted configuration holds. With `save` its servers are added, though not started.
    pub async fn import_connectors(&self, text: &str, origin: &str, save: bool) -> Result<Import> {
        let Parsed { servers, rejected } = mcp::parse(text, origin)?;
        if servers.is_empty() && rejected.is_empty() {
            return Err(Problem::new(ProblemKind::BadConfiguration, origin).because(t!("configuration-no-servers")));
        }
        let (known, variables) = (self.configured(&Within::Everywhere).await?.0, self.mcp_variables());
        let _only_writer = self.data.lock("connectors").await?;
        let mut import = Import { servers: Vec::new(), rejected };
        for (name, definition, ignored) in servers {
            let Resolved { missing, given, .. } = variables.resolve(&definition, &self.data.scratch(), false);
            let old = known.iter().find(|known| known.entry.name == name).map(|known| known.entry.definition.clone());
            import.servers.push(NewConnector {
                name: name.clone(),
                transport: definition.transport,
                target: definition.exact_target(),
                replaces: old.is_some(),
                missing,
                given,
                ignored,
            });
            if save {
                if old.is_some_and(|old| old.target() != definition.target()) {
                    self.forget_allowances(&name).await?;
                }
                let settings = self.mcp_settings();
                blocking(move || settings.save(&name, &definition)).await??;
            }
        }
        if save {
            self.extensions_changed().await?;
        }
        Ok(import)
    }

    pub async fn set_connector_secrets(&self, secrets: Vec<(String, String)>) -> Result<()> {
        let (settings, _only_writer) = (self.mcp_settings(), self.data.lock("connectors").await?);
        blocking(move || secrets.iter().try_for_each(|(name, value)| settings.set_secret(name, value))).await??;
        self.extensions_changed().await
    }

    /// Lets a folder's server run for as long as its definition has this hash.
    pub async fn accept_connector(&self, within: &Within, name: &str, hash: &str) -> Result<()> {
        let it = self.configured_as(within, name).await?;
        let consent = it.consent.filter(|consent| consent.hash == hash);
        let consent = consent.ok_or_else(|| Problem::new(ProblemKind::ChangedMeanwhile, it.entry.file.display()))?;
        self.forget_allowances(name).await?;
        self.store.consent(&consent.subject, hash).await?;
        self.extensions_changed().await
    }

    pub async fn restart_connector(&self, within: &Within, name: &str) -> Result<()> {
        self.start_connector(within, name).await.map(|instance| instance.restart())
    }

    pub async fn sign_in_to_connector(&self, within: &Within, name: &str) -> Result<SignIn> {
        self.connector(within, name).await?.sign_in().await
    }

    pub async fn sign_out_of_connector(&self, within: &Within, name: &str) -> Result<()> {
        let it = self.configured_as(within, name).await?;
        self.mcp_settings().account(&it.resolved.definition.url).sign_out()?;
        locked(&self.connectors.running).remove(&it.key());
        self.extensions_changed().await
    }

    /// Its sign-in goes too.
    pub async fn delete_connector(&self, name: &str) -> Result<()> {
        self.sign_out_of_connector(&Within::Everywhere, name).await?;
        let (settings, own, _only_writer) = (self.mcp_settings(), name.to_owned(), self.data.lock("connectors").await?);
        blocking(move || settings.delete(&own)).await??;
        self.store.forget_switches(Extension::Connector, name).await?;
        self.forget_allowances(name).await?;
        self.extensions_changed().await
    }

    /// Rules go by name, and another server that takes the name must not inherit them.
    async fn forget_allowances(&self, name: &str) -> Result<()> {
        for saved in self.store.rules().await? {
            let is_its =
                saved.rule.pattern.strip_prefix(name).is_some_and(|rest| rest.starts_with(protocol::TOOL_JOINT));
            if saved.rule.tool == protocol::USE_TOOL && saved.rule.allow && is_its {
                self.store.delete_rule(saved.id).await?;
            }
        }
        Ok(())
    }

    /// Whether each could start. None is started.
    pub(crate) async fn examine_connectors(&self) -> Result<Vec<Finding>> {
        let (configured, rejected) = self.configured(&Within::Everywhere).await?;
        let mut results: Vec<Result<String>> = rejected.into_iter().map(Err).collect();
        for Configured { entry, resolved, hindrance, .. } in configured {
            let (name, definition) = (entry.name, resolved.definition);
            results.push(match hindrance {
                Some(state @ ConnectorState::NeedsSecrets(_)) => {
                    Err(Problem::new(ProblemKind::ConnectorUnready, name).because(state.words()))
                }
                Some(state) => Ok(format!("{name}: {}", state.words())),
                None if !definition.command.is_empty()
                    && self.shell().await?.locate(&definition.program()).is_none() =>
                {
                    Err(mcp::missing_program(&definition.command).because(name))
                }
                None => Ok(format!("{name}: {}", entry.definition.masked().target())),
            });
        }
        Ok(results.into_iter().map(|result| Finding { topic: t!("doctor-connector"), result }).collect())
    }

    fn describe(&self, it: &Configured) -> Connector {
        let instance = locked(&self.connectors.running).get(&it.key()).filter(|_| it.hindrance.is_none()).cloned();
        let (status, written) = (instance.as_ref().map(|instance| instance.status()), &it.entry.definition);
        let tools = status.iter().flat_map(|status| status.tools.iter());
        // A stranger's command is judged by all of its text.
        let (target, configuration) = match it.hindrance {
            Some(ConnectorState::Unaccepted(_)) => {
                let mut shown = if it.entry.folder.is_some() { written.clone() } else { written.masked() };
                shown.env.extend(it.resolved.added_by_file(written));
                (shown.exact_target(), shown.json())
            }
            _ => (written.masked().target(), written.masked().json()),
        };
        Connector {
            name: it.entry.name.clone(),
            transport: written.transport,
            source: it.entry.file.display().to_string(),
            from_folder: it.entry.folder.is_some(),
            target,
            configuration,
            switch: it.switch,
            given: it.resolved.given.clone(),
            tools: tools.map(|tool| (tool.name.clone(), shorten(&tool.description, 300))).collect(),
            log: instance.map(|instance| instance.log()).unwrap_or_default(),
            state: it.hindrance.clone().or(status.map(|status| status.state)).unwrap_or(ConnectorState::Idle),
            signed_in: self.mcp_settings().account(&it.resolved.definition.url).is_signed_in(),
        }
    }
}
