//! Querying, charting, writing and editing tables.

use documents::{ChartKind, Data, EditSheet, Query, Reading, Records, SheetChanges, SheetSpec, Sources, WriteWorkbook};
use folders::{Error, Result};
use protocol::{Output, Shown};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{all_of, chosen, editing, ending, saving};
use crate::texts::bounded;
use crate::tools::{Context, Prepared, TABLE_PREFIX, Tool, extract, look_at, looking};

/// Runs SQLite over spreadsheets, Excel workbooks and CSV files, for exact sums, counts, joins and comparisons of data.
/// Call it with no query first: it describes each table, its columns and what is odd about it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sql {
    /// Paths or globs. Each sheet becomes a table.
    files: Vec<String>,
    /// One SELECT. Up to 200 rows come back; sheet_write saves any number.
    query: Option<String>,
    #[serde(default)]
    reading: Reading,
}

impl Tool for Sql {
    const NAME: &str = "sql";
    const IS_INDEXED: bool = true;

    fn prepare(self, context: &Context) -> Result<Prepared> {
        let (places, extracted) = named(&self.files, context)?;
        let first = places.first().cloned().or_else(|| context.roots.tops().next().filter(|_| !extracted.is_empty()));
        let first = first.ok_or_else(|| Error::Invalid("Name at least one file.".into()))?;
        let (documents, budget, count) = (context.documents.clone(), context.budget, places.len());
        let wants_rows = self.query.clone().filter(|_| context.is_step);
        let (mut effect, look) = look_at(first, move |_, stop| {
            let sources = || {
                Ok::<_, Error>(Sources {
                    files: all_of(&places)?,
                    reading: self.reading.clone(),
                    extracted: extracted.clone(),
                })
            };
            let text = bounded(&documents.run(Query { sources: sources()?, sql: self.query }, stop)?, budget);
            let rows = wants_rows.map(|sql| documents.run(Records { sources: sources()?, sql }, stop)).transpose()?;
            Ok(Output {
                data: rows.map(|rows| serde_json::json!({"rows": rows})),
                shown: places.iter().map(|place| Shown::new(place, text.len() / count)).collect(),
                ..text.into()
            })
        });
        effect.files = count as u32;
        Ok(looking(vec![(effect, look)]))
    }
}

/// Draws a chart or graph (bar, line, area, pie, scatter) as a picture, which the user sees in the chat and doc_write
/// can use. The data's first column gives the categories, or the x values, and each other column a series.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    /// Ends in .svg or .png.
    path: String,
    kind: ChartKind,
    title: String,
    x_title: Option<String>,
    y_title: Option<String>,
    data: Data,
    /// What the query reads.
    #[serde(default)]
    files: Vec<String>,
    #[serde(default)]
    reading: Reading,
}

impl Tool for Chart {
    const NAME: &str = "chart";
    const IS_INDEXED: bool = true;

    fn prepare(self, context: &Context) -> Result<Prepared> {
        let Chart { path, kind, title, x_title, y_title, data, files, reading } = self;
        let (as_png, sources) = (ending(&path, &["svg", "png"])? == "png", sources(&files, reading, context)?);
        let job = documents::Chart { kind, title, x_title, y_title, data, sources, as_png };
        saving(&path, context.documents.run(job, &context.stop)?, context)
    }
}

/// Writes a new Excel workbook or CSV file, from rows or from a SQL query: typed cells, formats, formulas with their
/// results, totals, several sheets and native charts.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SheetWrite {
    /// Ends in .xlsx, .csv or .tsv.
    path: String,
    sheets: Vec<SheetSpec>,
    /// What the queries read.
    #[serde(default)]
    files: Vec<String>,
    #[serde(default)]
    reading: Reading,
}

impl Tool for SheetWrite {
    const NAME: &str = "sheet_write";
    const IS_INDEXED: bool = true;

    fn prepare(self, context: &Context) -> Result<Prepared> {
        let separator = match &*ending(&self.path, &["xlsx", "csv", "tsv"])? {
            "csv" => Some(b','),
            "tsv" => Some(b'\t'),
            _ => None,
        };
        let job =
            WriteWorkbook { sheets: self.sheets, sources: sources(&self.files, self.reading, context)?, separator };
        saving(&self.path, context.documents.run(job, &context.stop)?, context)
    }
}

/// Edits an existing Excel workbook (.xlsx, .xlsm) in place: sets cells and appends rows. Its charts, formulas, styles
/// and macros survive.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SheetEdit {
    path: String,
    /// One for each sheet.
    changes: Vec<SheetChanges>,
}

impl Tool for SheetEdit {
    const NAME: &str = "sheet_edit";
    const IS_INDEXED: bool = true;

    fn prepare(self, context: &Context) -> Result<Prepared> {
        editing(&self.path, |file| EditSheet { file, changes: self.changes }, context)
    }
}

fn sources(files: &[String], reading: Reading, context: &Context) -> Result<Sources> {
    let (places, extracted) = named(files, context)?;
    Ok(Sources { files: all_of(&places)?, reading, extracted })
}

fn named(files: &[String], context: &Context) -> Result<(Vec<folders::Place>, Vec<protocol::Extraction>)> {
    let (tables, paths): (Vec<String>, Vec<String>) =
        files.iter().cloned().partition(|it| it.starts_with(TABLE_PREFIX));
    Ok((chosen(&paths, context)?, tables.iter().map(|name| extract::table(name, context)).collect::<Result<_>>()?))
}
