//! The audit trail, which is every finished call in every log.

use protocol::{AuditEntry, AuditFilter, AuditFormat, Page, Problem, words};
use serde_json::json;

use crate::{Engine, Result};

const COLUMNS: [&str; 9] =
    ["time", "workspace", "task", "tool", "subject", "count", "outcome", "decided_by", "details"];

impl Engine {
    /// The latest first.
    pub async fn audit(&self, filter: &AuditFilter, room: u32) -> Result<Page<AuditEntry>> {
        Ok(Page::of(self.store.audit(filter, room.saturating_add(1)).await?, room))
    }

    /// The oldest first.
    pub async fn export_audit(&self, filter: &AuditFilter, format: AuditFormat) -> Result<String> {
        let entries = self.store.audit(filter, u32::MAX).await?.into_iter().rev();
        match format {
            AuditFormat::JsonLines => Ok(entries.map(|entry| json_line(&entry)).collect()),
            AuditFormat::Csv => csv(entries).map_err(Problem::internal),
        }
    }
}

fn json_line(entry @ AuditEntry { workspace, task, tool, subject, outcome, by, .. }: &AuditEntry) -> String {
    let values = [
        json!(time(entry)),
        json!(workspace),
        json!(task),
        json!(tool),
        json!(subject.name),
        json!(subject.count),
        json!(outcome),
        json!(by),
        json!(subject.details),
    ];
    format!("{}\n", COLUMNS.into_iter().zip(values).collect::<serde_json::Value>())
}

fn csv(entries: impl Iterator<Item = AuditEntry>) -> csv::Result<String> {
    // Without the mark, Excel reads UTF-8 as a legacy encoding.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(COLUMNS)?;
    for entry in entries {
        let (time, AuditEntry { workspace, task, tool, subject, outcome, by, .. }) = (time(&entry), entry);
        let (count, by) = (subject.count.to_string(), by.map(|by| by.words()).unwrap_or_default());
        writer.write_record(
            [time, workspace, task, tool, subject.name, count, words::outcome(outcome), by, subject.details.join("\n")]
                .map(as_text),
        )?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
}

/// Keeps a spreadsheet from running a cell as a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']) {
        format!("'{cell}")
    } else {
        cell
    }
}

fn time(entry: &AuditEntry) -> String {
    jiff::Timestamp::from_millisecond(entry.at).unwrap_or_default().to_string()
}
