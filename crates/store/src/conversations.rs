use protocol::{Conversation, ConversationId, Delegation, Goal, Mode, ModelChoice, TaskEdit, Time, WorkspaceId};
use sqlx::{Row, SqliteExecutor, sqlite::SqliteRow, types::Json};

use crate::{
    Result, Store,
    name::{name_of, named},
};

/// A point in the history of the list of tasks.
#[derive(Clone, Copy)]
pub struct Revision(i64);

pub struct TaskChanges {
    pub revision: Revision,
    pub tasks: Vec<Conversation>,
    /// They are all that there are.
    pub is_whole: bool,
}

impl Store {
    /// The most recently active first, without those of sub-agents.
    pub async fn conversations(&self) -> Result<Vec<Conversation>> {
        self.with_conversations(<[_]>::to_vec).await
    }

    /// Lends the same list, to one who needs little of it.
    pub async fn with_conversations<T>(&self, read: impl FnOnce(&[Conversation]) -> T) -> Result<T> {
        let mut listed = self.listed.lock().await;
        let (latest, erased) = self.revisions().await?;
        let (known, mut tasks) = listed.take().filter(|(known, _)| *known >= erased).unwrap_or((-1, Vec::new()));
        if known != latest {
            protocol::merge_tasks(&mut tasks, self.changed_since(known).await?);
        }
        Ok(read(&listed.insert((latest, tasks)).1))
    }

    /// Those that have changed since `seen`, or all if one has been erased meanwhile.
    pub async fn conversations_since(&self, seen: Option<Revision>) -> Result<TaskChanges> {
        let (latest, erased) = self.revisions().await?;
        let (tasks, is_whole) = match seen.filter(|seen| seen.0 >= erased) {
            Some(Revision(seen)) => (self.changed_since(seen).await?, false),
            None => (self.conversations().await?, true),
        };
        Ok(TaskChanges { revision: Revision(latest), tasks, is_whole })
    }

    /// The latest, and that at which a task was last erased. Read it first, and a change that comes meanwhile is
    /// fetched again next time.
    async fn revisions(&self) -> Result<(i64, i64)> {
        Ok(sqlx::query_as("SELECT latest, erased FROM revision").fetch_one(&self.quick).await?)
    }

    async fn changed_since(&self, revision: i64) -> Result<Vec<Conversation>> {
        let query = sqlx::query("SELECT * FROM conversations WHERE revision > ? AND +parent IS NULL").bind(revision);
        Ok(query.try_map(conversation).fetch_all(&self.quick).await?)
    }

    /// The same, of one workspace.
    pub async fn conversations_in(&self, workspace: WorkspaceId) -> Result<Vec<Conversation>> {
        let query = sqlx::query(
            "SELECT * FROM conversations WHERE workspace = ? AND parent IS NULL ORDER BY updated DESC, id DESC",
        );
        Ok(query.bind(workspace.0).try_map(conversation).fetch_all(&self.quick).await?)
    }

    /// Of one task or of all, at every depth, oldest first.
    pub async fn subagents(&self, parent: Option<ConversationId>) -> Result<Vec<Conversation>> {
        let below = "WITH RECURSIVE below(id) AS (SELECT id FROM conversations WHERE parent = ?
            UNION ALL SELECT conversations.id FROM conversations JOIN below ON parent = below.id)
            SELECT * FROM conversations WHERE id IN below ORDER BY parent, id";
        let query = match parent {
            Some(parent) => sqlx::query(below).bind(parent.0),
            None => sqlx::query("SELECT * FROM conversations WHERE parent IS NOT NULL ORDER BY parent, id"),
        };
        Ok(query.try_map(conversation).fetch_all(&self.quick).await?)
    }

    pub async fn working_conversations(&self) -> Result<Vec<ConversationId>> {
        let query = sqlx::query_scalar("SELECT id FROM conversations WHERE status = 'working'");
        Ok(query.fetch_all(&self.quick).await?.into_iter().map(ConversationId).collect())
    }

    pub async fn conversation(&self, id: ConversationId) -> Result<Conversation> {
        let query = sqlx::query("SELECT * FROM conversations WHERE id = ?").bind(id.0);
        Ok(query.try_map(conversation).fetch_one(&self.quick).await?)
    }

    pub async fn create_conversation(
        &self,
        workspace: WorkspaceId,
        title: &str,
        mode: Mode,
        model: &ModelChoice,
        now: Time,
    ) -> Result<ConversationId> {
        insert_conversation(&self.quick, workspace, title, mode, model, now).await
    }

    pub async fn create_subagent(&self, name: &str, model: &ModelChoice, from: &Delegation) -> Result<ConversationId> {
        let parent = self.conversation(from.parent).await?;
        let mut transaction = self.quick.begin_with("BEGIN IMMEDIATE").await?;
        let id =
            insert_conversation(&mut *transaction, parent.workspace, name, parent.mode, model, parent.updated).await?;
        let query = sqlx::query("UPDATE conversations SET parent = ?, delegation = ?, remote = 0 WHERE id = ?");
        query.bind(parent.id.0).bind(Json(from)).bind(id.0).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(id)
    }

    /// A running turn and the user both change a goal, so each does it in a transaction. It gives the goal as it then is.
    pub async fn change_goal(
        &self,
        id: ConversationId,
        change: impl FnOnce(&mut Option<Goal>),
    ) -> Result<Option<Goal>> {
        let mut transaction = self.synced.begin_with("BEGIN IMMEDIATE").await?;
        let read = sqlx::query_scalar("SELECT goal FROM conversations WHERE id = ?").bind(id.0);
        let stored: Option<Json<Goal>> = read.fetch_one(&mut *transaction).await?;
        let mut goal = stored.map(|Json(goal)| goal);
        change(&mut goal);
        let write = sqlx::query("UPDATE conversations SET goal = ? WHERE id = ?");
        write.bind(goal.as_ref().map(Json)).bind(id.0).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(goal)
    }

    pub async fn delete_conversation(&self, id: ConversationId) -> Result<()> {
        sqlx::query("DELETE FROM conversations WHERE id = ?").bind(id.0).execute(&self.synced).await?;
        Ok(())
    }

    /// Empties the write-ahead log, in which deleted rows live on. It is left as it is if others are using it.
    pub async fn scrub(&self) -> Result<()> {
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.synced).await?;
        Ok(())
    }

    pub async fn edit_conversation(&self, id: ConversationId, edit: &TaskEdit, now: Time) -> Result<()> {
        let query = match edit {
            TaskEdit::Rename(title) => sqlx::query("UPDATE conversations SET title = ? WHERE id = ?").bind(title),
            TaskEdit::Pin(pinned) => sqlx::query("UPDATE conversations SET pinned = ? WHERE id = ?").bind(pinned),
            // What was said before the switch stays out of memory, whichever way it went.
            TaskEdit::Remember(remembers) => {
                let sql = "UPDATE conversations SET remembers = ?1,
                    dreamt = (SELECT ifnull(max(seq), 0) FROM events WHERE conversation = ?2) WHERE id = ?2";
                sqlx::query(sql).bind(remembers)
            }
            TaskEdit::Rehearse(is_on) => sqlx::query("UPDATE conversations SET rehearses = ? WHERE id = ?").bind(is_on),
            TaskEdit::Agent(agent) => sqlx::query("UPDATE conversations SET agent = ? WHERE id = ?").bind(agent),
            TaskEdit::Shelve(shelf) => {
                let query = sqlx::query("UPDATE conversations SET shelf = ?, shelved = ?, unread = 0 WHERE id = ?");
                query.bind(name_of(shelf)).bind(now)
            }
        };
        query.bind(id.0).execute(&self.synced).await?;
        Ok(())
    }

    pub async fn set_remote(&self, id: ConversationId, remote: bool) -> Result<()> {
        sqlx::query("UPDATE conversations SET remote = ? WHERE id = ?")
            .bind(remote)
            .bind(id.0)
            .execute(&self.synced)
            .await?;
        Ok(())
    }

    pub async fn set_worktree(&self, id: ConversationId, branch: &str) -> Result<()> {
        sqlx::query("UPDATE conversations SET worktree = ? WHERE id = ?")
            .bind(branch)
            .bind(id.0)
            .execute(&self.synced)
            .await?;
        Ok(())
    }

    /// What is said there is not this computer's to remember.
    pub async fn set_away(&self, id: ConversationId, away: &protocol::Away) -> Result<()> {
        let query = sqlx::query("UPDATE conversations SET away = ?, remembers = 0 WHERE id = ?");
        query.bind(Json(away)).bind(id.0).execute(&self.synced).await?;
        Ok(())
    }

    /// Leaves alone a task that has been renamed meanwhile.
    pub async fn replace_title(&self, id: ConversationId, old: &str, new: &str) -> Result<()> {
        let query = sqlx::query("UPDATE conversations SET title = ? WHERE id = ? AND title = ?");
        query.bind(new).bind(id.0).bind(old).execute(&self.quick).await?;
        Ok(())
    }

    pub async fn deleted_before(&self, time: Time) -> Result<Vec<ConversationId>> {
        let query = sqlx::query_scalar("SELECT id FROM conversations WHERE shelf = 'deleted' AND shelved < ?");
        Ok(query.bind(time).fetch_all(&self.quick).await?.into_iter().map(ConversationId).collect())
    }

    pub async fn set_mode(&self, id: ConversationId, mode: Mode) -> Result<()> {
        let query = sqlx::query("UPDATE conversations SET mode = ? WHERE id = ?").bind(name_of(mode)).bind(id.0);
        query.execute(&self.synced).await?;
        Ok(())
    }

    pub async fn set_model(&self, id: ConversationId, model: &ModelChoice) -> Result<()> {
        sqlx::query("UPDATE conversations SET provider = ?, model = ?, effort = ? WHERE id = ?")
            .bind(&model.provider)
            .bind(&model.model)
            .bind(name_of(model.effort))
            .bind(id.0)
            .execute(&self.quick)
            .await?;
        Ok(())
    }

    pub async fn mark_read(&self, id: ConversationId) -> Result<()> {
        sqlx::query("UPDATE conversations SET unread = 0 WHERE id = ? AND parent IS NULL")
            .bind(id.0)
            .execute(&self.quick)
            .await?;
        Ok(())
    }
}

pub(crate) async fn insert_conversation(
    executor: impl SqliteExecutor<'_>,
    workspace: WorkspaceId,
    title: &str,
    mode: Mode,
    model: &ModelChoice,
    now: Time,
) -> Result<ConversationId> {
    let sql = "INSERT INTO conversations (workspace, title, mode, provider, model, effort, updated, remote)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, EXISTS (SELECT 1 FROM workspaces WHERE id = ?1 AND remote))";
    let done = sqlx::query(sql)
        .bind(workspace.0)
        .bind(title)
        .bind(name_of(mode))
        .bind(&model.provider)
        .bind(&model.model)
        .bind(name_of(model.effort))
        .bind(now)
        .execute(executor)
        .await?;
    Ok(ConversationId(done.last_insert_rowid()))
}

fn conversation(row: SqliteRow) -> sqlx::Result<Conversation> {
    Ok(Conversation {
        id: ConversationId(row.try_get("id")?),
        workspace: WorkspaceId(row.try_get("workspace")?),
        title: row.try_get("title")?,
        mode: named(&row, "mode")?,
        model: ModelChoice {
            provider: row.try_get("provider")?,
            model: row.try_get("model")?,
            effort: named(&row, "effort")?,
        },
        pinned: row.try_get("pinned")?,
        shelf: named(&row, "shelf")?,
        remote: row.try_get("remote")?,
        news: row.try_get::<Option<&str>, _>("news")?.map(|_| named(&row, "news")).transpose()?,
        status: named(&row, "status")?,
        unread: row.try_get("unread")?,
        updated: row.try_get("updated")?,
        goal: row.try_get::<Option<Json<_>>, _>("goal")?.map(|json| json.0),
        delegation: row.try_get::<Option<Json<_>>, _>("delegation")?.map(|json| json.0),
        agent: row.try_get("agent")?,
        remembers: row.try_get("remembers")?,
        rehearses: row.try_get("rehearses")?,
        worktree: row.try_get("worktree")?,
        away: row.try_get::<Option<Json<_>>, _>("away")?.map(|json| json.0),
    })
}
