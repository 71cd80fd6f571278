//! Setting up providers, and finding the address and key for a model.

use std::time::Duration;

use models::{Client, Endpoint, Preset, presets};
use protocol::{KeyPlace, ModelChoice, ModelInfo, Problem, ProblemKind, Provider, ProviderForm};
use store::SavedProvider;

use crate::{Engine, Result, blocking, keys};

/// A local model can take minutes to read a long prompt before it sends a byte.
const REPLY_PATIENCE: Duration = Duration::from_secs(300);
const LIST_PATIENCE: Duration = Duration::from_secs(20);

/// A model that can be asked.
pub(crate) struct Connection {
    pub choice: ModelChoice,
    pub info: ModelInfo,
    pub client: Client,
}

impl Engine {
    /// Every known provider, saved or not.
    pub async fn providers(&self) -> Result<Vec<Provider>> {
        let saved = self.store.providers().await?;
        let describe = |preset: &Preset| {
            let saved = saved.iter().find(|saved| saved.id == preset.id);
            Provider {
                id: preset.id.to_owned(),
                name: preset.name.to_owned(),
                address: saved.map_or_else(|| preset.usual_address(), |saved| saved.address.clone()),
                needs_key: preset.needs_key(),
                key_variable: preset.key_from_environment().and(preset.key_variable).map(str::to_owned),
                key: saved.map(|saved| saved.key_place),
                default_model: preset.default_model.map(str::to_owned),
                models: saved.map(|saved| saved.models.clone()).unwrap_or_default(),
            }
        };
        Ok(presets().iter().map(describe).collect())
    }

    pub async fn ollama_is_running(&self) -> bool {
        let form = ProviderForm { provider: "ollama".into(), address: String::new(), key: String::new() };
        matches!(tokio::time::timeout(Duration::from_secs(1), self.test_provider(&form)).await, Ok(Ok(_)))
    }

    /// Asks for the provider's models with what the form says, and saves nothing.
    pub async fn test_provider(&self, form: &ProviderForm) -> Result<Vec<ModelInfo>> {
        let (endpoint, _) = self.endpoint(form, LIST_PATIENCE).await?;
        Client::new(endpoint)?.models().await
    }

    /// Saves the provider and makes `model` the one for new tasks. `models` is the list from its test.
    pub async fn save_provider(&self, form: &ProviderForm, models: Vec<ModelInfo>, model: &str) -> Result<()> {
        let (Endpoint { preset, address, key, .. }, place) = self.endpoint(form, LIST_PATIENCE).await?;
        let choice = self.choose_model(Some(preset.id), Some(model)).await?;
        let data = self.data.clone();
        let key_place = match place {
            Some(place) => place,
            None => blocking(move || keys::save(&data, preset, &key.unwrap_or_default())).await??,
        };
        self.store.save_provider(&SavedProvider { id: preset.id.to_owned(), address, key_place, models }).await?;
        self.set_default_model(&choice).await
    }

    pub async fn remove_provider(&self, id: &str) -> Result<()> {
        let (preset, data) = (preset(id)?, self.data.clone());
        let Some(saved) = self.store.provider(id).await? else { return Ok(()) };
        blocking(move || keys::forget(&data, preset, saved.key_place)).await??;
        self.store.delete_provider(id).await?;
        if self.store.default_model().await?.is_some_and(|choice| choice.provider == id) {
            let other = match self.store.providers().await?.first() {
                Some(other) => self.choose_model(Some(&other.id), None).await.ok(),
                None => None,
            };
            self.store.set_default_model(other.as_ref()).await?;
        }
        self.hub.overview_changed();
        Ok(())
    }

    pub async fn set_default_model(&self, choice: &ModelChoice) -> Result<()> {
        preset(&choice.provider)?;
        self.store.set_default_model(Some(choice)).await?;
        self.hub.overview_changed();
        Ok(())
    }

    /// Fills in what is not given from what is saved, and then from the environment.
    pub async fn choose_model(&self, provider: Option<&str>, model: Option<&str>) -> Result<ModelChoice> {
        let saved = self.store.default_model().await?;
        let has_key = |id: &&str| Preset::find(id).is_some_and(|preset| preset.key_from_environment().is_some());
        let provider = (provider.or(saved.as_ref().map(|saved| saved.provider.as_str())))
            .or_else(|| ["anthropic", "openai"].into_iter().find(has_key))
            .ok_or(ProblemKind::NoProvider)?;
        let preset = preset(provider)?;
        let known = (model.map(str::trim).filter(|model| !model.is_empty()))
            .or(saved.as_ref().filter(|saved| saved.provider == provider).map(|saved| saved.model.as_str()))
            .or(preset.default_model);
        let model = match known {
            Some(model) => model.to_owned(),
            None => {
                (self.store.provider(provider).await?.and_then(|saved| saved.models.into_iter().next()))
                    .ok_or_else(|| Problem::new(ProblemKind::NoModel, preset.name))?
                    .id
            }
        };
        Ok(ModelChoice { provider: provider.to_owned(), model })
    }

    pub(crate) async fn connect(&self, choice: &ModelChoice) -> Result<Connection> {
        let form = ProviderForm { provider: choice.provider.clone(), address: String::new(), key: String::new() };
        let (endpoint, _) = self.endpoint(&form, REPLY_PATIENCE).await?;
        let listed = self.store.provider(&choice.provider).await?.map(|saved| saved.models).unwrap_or_default();
        let info = (listed.into_iter().find(|info| info.id == choice.model))
            .unwrap_or_else(|| ModelInfo { id: choice.model.clone(), ..ModelInfo::default() });
        Ok(Connection { choice: choice.clone(), info, client: Client::new(endpoint)? })
    }

    /// Completes a form's blanks. Also says where the key was found, unless the form brought it.
    async fn endpoint(&self, form: &ProviderForm, patience: Duration) -> Result<(Endpoint, Option<KeyPlace>)> {
        let preset = preset(&form.provider)?;
        let saved = self.store.provider(preset.id).await?;
        let address = match (form.address.trim(), &saved) {
            ("", Some(saved)) => saved.address.clone(),
            ("", None) => preset.usual_address(),
            (typed, _) => typed.to_owned(),
        };
        let (key, place) = match form.key.trim() {
            "" => {
                let (data, place) = (self.data.clone(), saved.map_or(KeyPlace::Environment, |saved| saved.key_place));
                let key = blocking(move || keys::load(&data, preset, place)).await??;
                let place = if key.is_some() { place } else { KeyPlace::Nowhere };
                (key, Some(place))
            }
            typed => (Some(typed.to_owned()), None),
        };
        // At another address the same format may be spoken by a local server that takes no key.
        if key.is_none() && preset.needs_key() && Some(address.as_str()) == preset.address {
            let missing = Problem::new(ProblemKind::NoKey, preset.name);
            return Err(
                missing.because(protocol::t!("variable-not-set", name = preset.key_variable.unwrap_or_default()))
            );
        }
        Ok((Endpoint { preset, address, key, patience }, place))
    }
}

fn preset(id: &str) -> Result<&'static Preset> {
    Preset::find(id).ok_or_else(|| {
        let known: Vec<&str> = presets().iter().map(|preset| preset.id).collect();
        Problem::new(ProblemKind::UnknownProvider, id).because(known.join(", "))
    })
}
