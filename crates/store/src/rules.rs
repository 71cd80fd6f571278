use protocol::{Rule, SavedRule, Time, WorkspaceId};
use sqlx::{Row, sqlite::SqliteRow};

use crate::{Result, Store};

impl Store {
    pub async fn rules(&self) -> Result<Vec<SavedRule>> {
        Ok(sqlx::query("SELECT * FROM rules ORDER BY id").try_map(saved_rule).fetch_all(&self.quick).await?)
    }

    /// Replaces the rule with this id, or adds one unless it is there already. False if nothing was written.
    pub async fn save_rule(&self, id: Option<i64>, rule: &Rule) -> Result<bool> {
        let sql = match id {
            Some(_) => "UPDATE rules SET workspace = ?1, tool = ?2, pattern = ?3, allow = ?4 WHERE id = ?5",
            None => {
                "INSERT INTO rules (workspace, tool, pattern, allow, id) SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS
                 (SELECT 1 FROM rules WHERE workspace IS ?1 AND tool = ?2 AND pattern = ?3 AND allow = ?4)"
            }
        };
        let query = sqlx::query(sql).bind(rule.workspace.map(|id| id.0)).bind(&rule.tool).bind(&rule.pattern);
        Ok(query.bind(rule.allow).bind(id).execute(&self.synced).await?.rows_affected() == 1)
    }

    pub async fn delete_rule(&self, id: i64) -> Result<()> {
        sqlx::query("DELETE FROM rules WHERE id = ?").bind(id).execute(&self.synced).await?;
        Ok(())
    }

    pub async fn note_rule_used(&self, id: i64, now: Time) -> Result<()> {
        sqlx::query("UPDATE rules SET last_used = ? WHERE id = ?").bind(now).bind(id).execute(&self.quick).await?;
        Ok(())
    }
}

fn saved_rule(row: SqliteRow) -> sqlx::Result<SavedRule> {
    let rule = Rule {
        workspace: row.try_get::<Option<i64>, _>("workspace")?.map(WorkspaceId),
        tool: row.try_get("tool")?,
        pattern: row.try_get("pattern")?,
        allow: row.try_get("allow")?,
    };
    Ok(SavedRule { id: row.try_get("id")?, rule, last_used: row.try_get("last_used")? })
}
