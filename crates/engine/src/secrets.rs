//! The user's list of sensitive files.

use std::sync::{Arc, LazyLock, Mutex};

use folders::{Patterns, USUAL_SECRETS};
use protocol::{Problem, ProblemKind};

use crate::{Engine, Result, locked};

const SETTING: &str = "sensitive-files";
const LONGEST_LIST: usize = 50_000;

pub static USUAL: LazyLock<Arc<Patterns>> =
    LazyLock::new(|| Arc::new(Patterns::new(USUAL_SECRETS).expect("the built-in patterns are valid")));

/// The list that was last used, and its patterns.
#[derive(Default)]
pub struct Compiled(Mutex<Option<(String, Arc<Patterns>)>>);

impl Engine {
    /// A pattern to a line.
    pub async fn sensitive_files(&self) -> Result<String> {
        Ok(self.store.setting::<Option<String>>(SETTING).await?.flatten().unwrap_or_else(|| USUAL_SECRETS.to_owned()))
    }

    /// Without a list it goes back to the usual one.
    pub async fn set_sensitive_files(&self, list: Option<String>) -> Result<()> {
        list.as_deref().map(compile).transpose()?;
        Ok(self.store.set_setting(SETTING, &list).await?)
    }

    /// With these `more` lines.
    pub(crate) async fn secret_patterns(&self, more: &str) -> Result<Arc<Patterns>> {
        let list = format!("{}\n{more}", self.sensitive_files().await?);
        let mut compiled = locked(&self.secrets.0);
        let patterns = match compiled.take().filter(|(known, _)| *known == list) {
            Some((_, patterns)) => patterns,
            None if list.trim() == USUAL_SECRETS.trim() => USUAL.clone(),
            None => Arc::new(compile(&list)?),
        };
        *compiled = Some((list, patterns.clone()));
        Ok(patterns)
    }
}

fn compile(list: &str) -> Result<Patterns> {
    if list.len() > LONGEST_LIST {
        return Err(
            Problem::new(ProblemKind::BadPattern, "…").because(format!("the list is longer than {LONGEST_LIST} bytes"))
        );
    }
    Patterns::new(list).map_err(|error| {
        Problem::new(ProblemKind::BadPattern, error.glob().unwrap_or_default().trim_start_matches("**/"))
            .because(error.kind())
    })
}
