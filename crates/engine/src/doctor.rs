//! Finds out what works on this computer by trying it.

use protocol::{KeyPlace, Problem, ProblemKind, ProviderForm, WorkspaceKind, t, words};

use crate::{Engine, Result};

/// Below this, saving a file before it is changed is likely to fail.
const LOW_SPACE: u64 = 200_000_000;

pub struct Finding {
    pub topic: String,
    /// What was found, or what is wrong and how to mend it.
    pub result: Result<String>,
}

impl Engine {
    pub async fn examine(&self) -> Result<Vec<Finding>> {
        let mut findings = vec![
            Finding { topic: t!("doctor-data"), result: self.examine_data().await },
            Finding { topic: t!("doctor-disk"), result: self.examine_disk() },
            Finding { topic: t!("doctor-history"), result: self.examine_history().await },
            Finding { topic: t!("doctor-sandbox"), result: self.examine_sandbox().await },
            Finding { topic: t!("doctor-model"), result: self.examine_model().await },
            self.examine_browser().await?,
        ];
        findings.extend(self.examine_connectors().await?);
        for workspace in self.store.workspaces().await? {
            if workspace.kind != WorkspaceKind::Chat && !workspace.archived {
                findings.extend(self.folder_states(workspace.id).await?.into_iter().map(|folder| Finding {
                    topic: t!("doctor-folder"),
                    result: folder.problem.map_or(Ok(folder.path), Err),
                }));
            }
        }
        Ok(findings)
    }

    async fn examine_data(&self) -> Result<String> {
        let path = self.data.path().display();
        match self.store.damage().await?.first() {
            Some(damage) => Err(Problem::new(ProblemKind::DamagedData, self.data.database().display()).because(damage)),
            None => Ok(path.to_string()),
        }
    }

    fn examine_disk(&self) -> Result<String> {
        let path = self.data.path();
        let free = fs4::available_space(path).map_err(|error| Problem::storage(path.display(), &error))?;
        let found = t!("doctor-free", size = words::size(free));
        if free < LOW_SPACE {
            Err(Problem::new(ProblemKind::DiskFull, path.display()).because(found))
        } else {
            Ok(found)
        }
    }

    async fn examine_sandbox(&self) -> Result<String> {
        let sandbox = self.sandbox().await?;
        let about = [sandbox.name() + ".", sandbox.about()].into_iter().chain(sandbox.advice());
        Ok(about.collect::<Vec<_>>().join(" "))
    }

    async fn examine_model(&self) -> Result<String> {
        let choice = self.choose_model(None, None).await?;
        let form = ProviderForm { provider: choice.provider.clone(), ..ProviderForm::default() };
        let listed = self.test_provider(&form).await?.iter().any(|info| info.id == choice.model);
        let key = self.store.provider(&choice.provider).await?.map_or(KeyPlace::Environment, |saved| saved.key_place);
        let (listed, key) = (if listed { "yes" } else { "no" }, words::key_place(key));
        Ok(t!("doctor-model-found", provider = choice.provider, model = choice.model, listed = listed, key = key))
    }
}
