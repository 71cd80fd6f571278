//! Model providers, as the app sees them. No type here can carry a saved key back to the browser.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wire {
    Messages,
    Responses,
    Chat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelChoice {
    pub provider: String,
    pub model: String,
}

/// An entry of a provider's own list of models.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModelInfo {
    pub id: String,
    pub name: String,
    pub window: Option<u32>,
    pub max_output: Option<u32>,
    pub thinking: Option<Thinking>,
}

/// How an Anthropic model is asked to think.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thinking {
    Adaptive,
    Budget,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Provider {
    pub id: String,
    pub name: String,
    pub address: String,
    pub needs_key: bool,
    /// The variable in which the environment offers a key.
    pub key_variable: Option<String>,
    /// Set once the provider has been saved.
    pub key: Option<KeyPlace>,
    pub default_model: Option<String>,
    /// The list from its last test.
    pub models: Vec<ModelInfo>,
}

/// Where a saved provider's key is kept.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyPlace {
    Keychain,
    File,
    Environment,
    /// A local server that takes none.
    Nowhere,
}

/// What the user filled in to connect a provider.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ProviderForm {
    pub provider: String,
    pub address: String,
    /// Empty to use the key that is saved, or else the one in the environment.
    pub key: String,
}

impl std::fmt::Debug for ProviderForm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ProviderForm").field("provider", &self.provider).finish_non_exhaustive()
    }
}
