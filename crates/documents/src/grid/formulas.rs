//! The results of formulas, for programs that show a workbook without calculating it.

use ironcalc_base::{
    Model,
    cell::CellValue,
    expressions::{lexer::util::get_tokens, token::TokenType},
};

use super::{At, Book, Value, days, serial};

/// How many cells a formula may go through beyond those that the book has. Ten whole columns would take a minute.
const MOST_EMPTY_CELLS: u64 = 1_100_000;
/// These pass over empty cells cheaply, and people often give them whole columns.
const SKIMMING: &str = "SUM SUMIF SUMIFS COUNT COUNTA COUNTBLANK COUNTIF COUNTIFS AVERAGE AVERAGEIF AVERAGEIFS MIN MINIFS MAX \
                        MAXIFS SUBTOTAL INDEX MATCH VLOOKUP HLOOKUP XLOOKUP ROWS COLUMNS";
const SKIMMED_FOR_ONE: u64 = 32;

/// Each formula's cell goes with the position of its sheet.
#[derive(Default)]
pub struct Computed {
    pub results: Vec<(usize, At, Value)>,
    /// Those that use something which the library lacks, such as a table's columns or another workbook.
    pub unknown: Vec<(usize, At)>,
}

pub fn compute(book: &Book) -> Computed {
    let (model, mut computed) = (calculated(book).ok(), Computed::default());
    for (index, sheet) in book.sheets.iter().enumerate() {
        for (at @ (row, column), formula) in &sheet.formulas {
            // The library counts days from 1900 alone.
            let is_dated = || ["DATE", "YEAR", "MONTH", "DAY", "NOW", "TEXT"].iter().any(|name| formula.contains(name));
            let model = model.as_ref().filter(|_| !(book.is_1904 && is_dated()));
            let value =
                model.and_then(|it| it.get_cell_value_by_index(index as u32, *row as i32 + 1, *column as i32 + 1).ok());
            let value = match value {
                Some(CellValue::Number(number)) => Value::Number(number),
                Some(CellValue::Boolean(is)) => Value::Bool(is),
                Some(CellValue::String(text)) if ERRORS.contains(&&*text) => Value::Error(text),
                Some(CellValue::String(text)) if !NOT_UNDERSTOOD.contains(&&*text) => Value::Text(text),
                _ => {
                    computed.unknown.push((index, *at));
                    continue;
                }
            };
            computed.results.push((index, *at, value));
        }
    }
    computed
}

const ERRORS: [&str; 5] = ["#DIV/0!", "#N/A", "#NUM!", "#REF!", "#VALUE!"];
const NOT_UNDERSTOOD: [&str; 7] = ["#CALC!", "#CIRC!", "#ERROR!", "#N/IMPL!", "#NAME?", "#NULL!", "#SPILL!"];

fn calculated(book: &Book) -> Result<Model<'static>, String> {
    let mut model = Model::new_empty("book", "en", "UTC", "en")?;
    for (index, sheet) in book.sheets.iter().enumerate() {
        if index == 0 { model.rename_sheet_by_index(0, &sheet.name)? } else { model.add_sheet(&sheet.name)? }
    }
    for (name, formula) in &book.names {
        // Formulas that use one which is not understood come out as unknown.
        let _ = model.new_defined_name(name, None, formula);
    }
    let cells: usize = book.sheets.iter().flat_map(|sheet| &sheet.rows).map(|row| row.cells.len()).sum();
    let most = cells as u64 + MOST_EMPTY_CELLS;
    for (index, sheet) in (0..).zip(&book.sheets) {
        for ((row, column), value) in sheet.cells() {
            let (row, column) = (row as i32 + 1, column as i32 + 1);
            match value {
                Value::Empty => {}
                Value::Number(number) => model.update_cell_with_number(index, row, column, *number)?,
                Value::Bool(is) => model.update_cell_with_bool(index, row, column, *is)?,
                Value::Date(date) if let Some(days) = serial(date, book.is_1904) => {
                    model.update_cell_with_number(index, row, column, days)?
                }
                Value::Text(time) if let Some(days) = days(time) => {
                    model.update_cell_with_number(index, row, column, days)?
                }
                Value::Error(error) => model.update_cell_with_formula(index, row, column, format!("={error}"))?,
                Value::Text(text) | Value::Date(text) => model.update_cell_with_text(index, row, column, text)?,
            }
        }
        for ((row, column), formula) in &sheet.formulas {
            // Whatever uses its result comes out as unknown too.
            let formula = if reach(formula) > most { "#NAME?" } else { formula };
            model.update_cell_with_formula(index, *row as i32 + 1, *column as i32 + 1, format!("={formula}"))?;
        }
    }
    model.evaluate();
    Ok(model)
}

/// What its largest range costs, in cells. The library goes through them one by one, empty or not.
fn reach(formula: &str) -> u64 {
    let tokens = if formula.contains(':') { get_tokens(formula) } else { Vec::new() };
    let (mut calls, mut largest) = (Vec::new(), 0);
    for (at, marked) in tokens.iter().enumerate() {
        let [before, after] = [at.wrapping_sub(1), at + 1].map(|at| tokens.get(at).map(|it| &it.token));
        match &marked.token {
            TokenType::LeftParenthesis => calls.push(before),
            TokenType::RightParenthesis => _ = calls.pop(),
            TokenType::Range { left, right, .. } => {
                let [rows, columns] =
                    [(left.row, right.row), (left.column, right.column)].map(|(a, b)| u64::from(a.abs_diff(b)) + 1);
                let skims = |name: &str| {
                    SKIMMING.split(' ').any(|it| it.eq_ignore_ascii_case(name.trim_start_matches("_xlfn.")))
                };
                let is_skimmed = matches!(calls.last(), Some(Some(TokenType::Ident(name))) if skims(name))
                    && matches!(before, Some(TokenType::LeftParenthesis | TokenType::Comma))
                    && matches!(after, Some(TokenType::RightParenthesis | TokenType::Comma));
                largest = largest.max(match is_skimmed {
                    true if rows == 1 << 20 || columns == 1 << 14 => 0,
                    true => rows * columns / SKIMMED_FOR_ONE,
                    false => rows * columns,
                });
            }
            _ => {}
        }
    }
    largest
}
