//! The log.

use protocol::{Body, ConversationId, End, Event, Payload, Queued, Record, Seq, Status};
use sqlx::{
    Connection, Row, Sqlite,
    query::Query,
    sqlite::{SqliteArguments, SqliteRow},
    types::Json,
};

use crate::{Error, Result, Store, name::name_of};

/// The format of the events that this build writes, and the newest that it reads.
const VERSION: u32 = 1;

macro_rules! insert {
    () => {
        "INSERT INTO events (conversation, seq, parent, at, version, body, payload) VALUES (?, ?, ?, ?, ?, ?, ?)"
    };
}

/// Events that are stored together or not at all.
pub struct Append<'a> {
    pub conversation: ConversationId,
    pub records: &'a [Record],
    /// Whether to wait for the disk.
    pub sync: bool,
}

impl Store {
    pub async fn append(&self, append: Append<'_>) -> Result<()> {
        self.append_taking(append, None).await.map(drop)
    }

    /// Stores an event that changes no status, without waiting for the disk, and gives [`Store::choices_version`].
    /// That spares a second trip to the connection's thread, which takes longer than either statement.
    pub async fn append_step(&self, conversation: ConversationId, record: &Record) -> Result<i64> {
        let query = bound(concat!(insert!(), "; PRAGMA data_version"), conversation, record);
        Ok(query.fetch_one(&mut *self.stepper(false).await?).await?.try_get(0)?)
    }

    /// Takes a message out of the queue as well. If it has been changed or removed, nothing is stored, and it says false.
    pub async fn append_taking(&self, append: Append<'_>, queued: Option<&Queued>) -> Result<bool> {
        let Append { conversation, records, sync } = append;
        let Some(last) = records.last() else { return Ok(true) };
        let mut stepper = self.stepper(sync).await?;
        let status =
            records.iter().rev().find_map(|record| Some((record.event.body.status()?, record.event.body.news())));
        if records.len() == 1 && status.is_none() && queued.is_none() {
            return Ok(bound(insert!(), conversation, last).execute(&mut *stepper).await.map(|_| true)?);
        }
        let mut transaction = stepper.begin_with("BEGIN IMMEDIATE").await?;
        if let Some(Queued { id, message, .. }) = queued {
            let query = sqlx::query("DELETE FROM queue WHERE id = ? AND message ->> 'text' = ? ->> 'text'");
            if query.bind(id).bind(Json(message)).execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
        }
        for record in records {
            bound(insert!(), conversation, record).execute(&mut *transaction).await?;
        }
        if let Some((status, news)) = status {
            // Working in a task brings it back from the archive or the trash.
            let sql = "UPDATE conversations SET status = ?1, unread = ?2, updated = ?3, news = ?5,
                shelf = iif(?1 = 'working', 'active', shelf) WHERE id = ?4";
            sqlx::query(sql)
                .bind(name_of(status))
                .bind(
                    status == Status::Idle
                        && !matches!(last.event.body, Body::TurnEnded { end: End::Quiet | End::PutOff }),
                )
                .bind(last.event.at)
                .bind(conversation.0)
                .bind(news.map(name_of))
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(true)
    }

    /// Up to `limit` events after `after`, without their payloads.
    pub async fn events(&self, conversation: ConversationId, after: Seq, limit: u32) -> Result<Vec<Event>> {
        let sql = "SELECT seq, parent, at, version, body FROM events
                   WHERE conversation = ? AND seq > ? ORDER BY seq LIMIT ?";
        let rows = sqlx::query(sql).bind(conversation.0).bind(after).bind(limit).fetch_all(&self.quick).await?;
        rows.iter().map(event).collect()
    }

    /// The latest event that has one of these `type`s.
    pub async fn latest_event(&self, conversation: ConversationId, kinds: &[&str]) -> Result<Option<Event>> {
        let sql = "SELECT seq, parent, at, version, body FROM events
            WHERE conversation = ? AND body ->> 'type' IN (SELECT value FROM json_each(?)) ORDER BY seq DESC LIMIT 1";
        let row = sqlx::query(sql).bind(conversation.0).bind(Json(kinds)).fetch_optional(&self.quick).await?;
        row.as_ref().map(event).transpose()
    }

    /// When each of a workspace's messages since then was sent.
    pub async fn message_times(
        &self,
        workspace: protocol::WorkspaceId,
        since: protocol::Time,
    ) -> Result<Vec<protocol::Time>> {
        let sql = "SELECT at FROM events WHERE at >= ?2 AND body ->> 'type' = 'user_message'
                   AND conversation IN (SELECT id FROM conversations WHERE workspace = ?1 AND parent IS NULL AND updated >= ?2)";
        Ok(sqlx::query_scalar(sql).bind(workspace.0).bind(since).fetch_all(&self.quick).await?)
    }

    pub async fn last_seq(&self, conversation: ConversationId) -> Result<Seq> {
        let query = sqlx::query_scalar("SELECT ifnull(max(seq), 0) FROM events WHERE conversation = ?");
        Ok(query.bind(conversation.0).fetch_one(&self.quick).await?)
    }

    /// The whole log.
    pub async fn records(&self, conversation: ConversationId) -> Result<Vec<Record>> {
        let query = sqlx::query("SELECT * FROM events WHERE conversation = ? ORDER BY seq").bind(conversation.0);
        let rows = query.fetch_all(&self.quick).await?;
        rows.into_iter().map(|row| Ok(Record { event: event(&row)?, payload: payload(&row)? })).collect()
    }

    pub async fn payload(&self, conversation: ConversationId, seq: Seq) -> Result<Option<Payload>> {
        let query = sqlx::query("SELECT version, payload FROM events WHERE conversation = ? AND seq = ?");
        payload(&query.bind(conversation.0).bind(seq).fetch_one(&self.quick).await?)
    }
}

fn bound(sql: &'static str, conversation: ConversationId, record: &Record) -> Query<'static, Sqlite, SqliteArguments> {
    let Event { seq, parent, at, body } = &record.event;
    let query = sqlx::query(sql).bind(conversation.0).bind(seq).bind(parent).bind(at).bind(VERSION);
    query.bind(Json(body)).bind(record.payload.as_ref().map(Json))
}

fn expect_known_version(row: &SqliteRow) -> Result<()> {
    let version = row.try_get("version")?;
    if version > VERSION { Err(Error::NewerEvent(version)) } else { Ok(()) }
}

pub(crate) fn event(row: &SqliteRow) -> Result<Event> {
    expect_known_version(row)?;
    Ok(Event {
        seq: row.try_get("seq")?,
        parent: row.try_get("parent")?,
        at: row.try_get("at")?,
        body: row.try_get::<Json<_>, _>("body")?.0,
    })
}

fn payload(row: &SqliteRow) -> Result<Option<Payload>> {
    expect_known_version(row)?;
    Ok(row.try_get::<Option<Json<Payload>>, _>("payload")?.map(|json| json.0))
}
