use std::collections::HashMap;

use protocol::{Extension, WorkspaceId};

use crate::{Result, Store, name::name_of};

impl Store {
    /// What is set, by name, for exactly this workspace, or for everywhere.
    pub async fn switches(&self, kind: Extension, workspace: Option<WorkspaceId>) -> Result<HashMap<String, bool>> {
        let query = sqlx::query_as("SELECT name, enabled FROM switches WHERE kind = ? AND workspace IS ?");
        let rows = query.bind(name_of(kind)).bind(workspace.map(|id| id.0)).fetch_all(&self.quick).await?;
        Ok(rows.into_iter().collect())
    }

    /// Without `enabled` it goes back to the default.
    pub async fn set_switch(
        &self,
        kind: Extension,
        name: &str,
        workspace: Option<WorkspaceId>,
        enabled: Option<bool>,
    ) -> Result<()> {
        let sql = match enabled {
            Some(_) => "INSERT OR REPLACE INTO switches (kind, name, workspace, enabled) VALUES (?1, ?2, ?3, ?4)",
            None => "DELETE FROM switches WHERE kind = ?1 AND name = ?2 AND workspace IS ?3 AND ?4 IS NULL",
        };
        let query = sqlx::query(sql).bind(name_of(kind)).bind(name).bind(workspace.map(|id| id.0)).bind(enabled);
        query.execute(&self.synced).await?;
        Ok(())
    }

    pub async fn forget_switches(&self, kind: Extension, name: &str) -> Result<()> {
        let query = sqlx::query("DELETE FROM switches WHERE kind = ? AND name = ?").bind(name_of(kind)).bind(name);
        query.execute(&self.synced).await?;
        Ok(())
    }

    /// The accepted hash of each subject.
    pub async fn consents(&self) -> Result<HashMap<String, String>> {
        Ok(sqlx::query_as("SELECT subject, hash FROM consents").fetch_all(&self.quick).await?.into_iter().collect())
    }

    pub async fn consent(&self, subject: &str, hash: &str) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO consents (subject, hash) VALUES (?, ?)");
        query.bind(subject).bind(hash).execute(&self.synced).await?;
        Ok(())
    }

    pub async fn skill_sources(&self) -> Result<HashMap<String, String>> {
        Ok(sqlx::query_as("SELECT name, source FROM skill_sources").fetch_all(&self.quick).await?.into_iter().collect())
    }

    pub async fn set_skill_source(&self, name: &str, source: Option<&str>) -> Result<()> {
        let sql = match source {
            Some(_) => "INSERT OR REPLACE INTO skill_sources (name, source) VALUES (?1, ?2)",
            None => "DELETE FROM skill_sources WHERE name = ?1 AND ?2 IS NULL",
        };
        sqlx::query(sql).bind(name).bind(source).execute(&self.synced).await?;
        Ok(())
    }
}
