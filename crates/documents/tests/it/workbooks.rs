use documents::{EditSheet, File, Job, Read, View, Window, WriteWorkbook};
use rust_xlsxwriter::{Chart, ChartType, Format, Formula};
use serde_json::{Value, json};

use crate::{converted, error, file, from, markdown, output_of, parts, sources, workbook, zipped};

const PYTHON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../end2end/.venv/bin/python");
const SALES: &str = "Day,Item,Code,Count,Price\n2026-01-15,=1+1,007,2,1.5\n2026-01-16,@Pens,012,4,2.25\n";

fn write(sheets: Value, separator: Option<u8>) -> WriteWorkbook {
    WriteWorkbook { sheets: from(sheets), sources: sources(&[file("sales.csv", SALES)]), separator }
}

fn report() -> File {
    let sales = json!({
        "name": "Sales",
        "data": {"query": "SELECT day, item, code, count, price FROM sales"},
        "columns": [{"header": "value", "formula": "=D{row}*E{row}", "format": "0.00", "total": true}],
        "charts": [{"kind": "bar", "title": "Value", "categories": "item", "values": ["value"]}],
    });
    let summary =
        json!({"name": "Summary", "data": {"rows": [["Half"]]}, "cells": [{"cell": "A2", "formula": "=Sales!F4/2"}]});
    file("report.xlsx", write(json!([sales, summary]), None).run().unwrap().bytes)
}

fn tracker() -> File {
    let book = workbook("tracker.xlsm", |book| {
        let (sheet, money) = (book.add_worksheet(), Format::new().set_num_format("#,##0.00").set_bold());
        sheet.write_row(0, 0, ["Item", "Cost", "With tax"])?.write_column(1, 0, ["Rent", "Power"])?;
        for (row, cost, taxed) in [(1, 100, "120"), (2, 50, "60")] {
            let formula = Formula::new(format!("B{}*1.2", row + 1)).set_result(taxed);
            sheet.write_with_format(row, 1, cost, &money)?.write(row, 2, formula)?;
        }
        let mut chart = Chart::new(ChartType::Line);
        chart.add_series().set_values("Sheet1!$B$2:$B$9");
        sheet.insert_chart(1, 5, &chart)?;
        book.add_worksheet().write(0, 0, "Untouched").map(drop)
    });
    file(&book.name, zipped(&[parts(&book.bytes), vec![("xl/vbaProject.bin".into(), b"macros".to_vec())]].concat()))
}

fn edited() -> File {
    let changes = from(json!([{"cells": [{"cell": "B2", "value": 200}], "append": [["=Water()", 1000]]}]));
    file("tracker.xlsx", EditSheet { file: tracker(), changes }.run().unwrap().bytes)
}

fn cells(file: File) -> String {
    Read { file, view: View::Cells, cells: None }.run().unwrap().parts.remove(0).text
}

#[test]
fn an_edit_changes_its_cells_and_what_depends_on_them_and_nothing_else() {
    let (before, after) = (cells(tracker()), cells(edited()));
    let new: Vec<&str> = after.lines().filter(|line| !before.lines().any(|old| old == *line)).collect();
    let expected = ["B2: 200", "C2: 240 {=B2*1.2}", "A4: =Water()", "B4: 1000", "C4: 1200 {=B4*1.2}"];
    assert_eq!(new, expected.map(|cell| format!("Sheet1!{cell}")));

    let (before, after) = (parts(&tracker().bytes), parts(&edited().bytes));
    let changed: Vec<&str> = before.iter().filter(|part| !after.contains(part)).map(|(name, _)| &**name).collect();
    assert_eq!((changed, after.len()), (vec!["xl/worksheets/sheet1.xml"], before.len()));
    assert_eq!(Window { file: edited(), sheet: 0, first_row: 3 }.run().unwrap().rows[0][1].text, "1,000.00");
}

#[test]
fn a_newer_function_is_stored_as_excel_needs_it() {
    let changes =
        from(json!([{"cells": [{"cell": "D1", "formula": r#"=CONCAT("IFS(",SUMIFS(B2:B3,A2:A3,"Rent"))"#}]}]));
    let found = cells(file("a.xlsx", EditSheet { file: tracker(), changes }.run().unwrap().bytes));
    assert!(found.contains(r#"D1: IFS(100 {=_xlfn.CONCAT("IFS(",SUMIFS(B2:B3,A2:A3,"Rent"))}"#), "{found}");
}

#[test]
fn an_edit_that_would_spoil_the_file_is_refused() {
    for (changes, cause) in [
        (json!({"sheet": "Nope", "cells": [{"cell": "A1"}]}), "Its sheets are: Sheet1, Sheet2"),
        (json!({"cells": [{"cell": "A1", "formula": "=SUM(B2"}]}), "unclosed bracket"),
        (json!({"cells": [{"cell": "1A"}]}), "1A"),
        (json!({"append": [["a"]], "after_row": 1}), "A2 is not empty"),
    ] {
        let message = error(EditSheet { file: tracker(), changes: vec![from(changes)] });
        assert!(message.contains(cause), "{cause} in {message}");
    }
    assert!(error(EditSheet { file: report(), changes: from(json!([{"append": [["a"]]}])) }).contains("holds totals"));
}

#[test]
fn text_from_data_is_no_formula_in_a_csv_file() {
    let job = write(json!([{"data": {"query": "SELECT item, code, -count AS count FROM sales"}}]), Some(b','));
    assert_eq!(
        String::from_utf8(job.run().unwrap().bytes).unwrap(),
        "\u{feff}item,code,count\n'=1+1,007,-2\n'@Pens,012,-4\n"
    );
}

#[test]
fn openpyxl_finds_typed_cells_results_and_charts() {
    let folder = tempfile::tempdir().unwrap();
    [report(), edited()].iter().for_each(|file| std::fs::write(folder.path().join(&file.name), &file.bytes).unwrap());
    let script = "import openpyxl\n\
                  for name in 'report.xlsx', 'tracker.xlsx':\n \
                    sheet, results = (openpyxl.load_workbook(name, data_only=only).active for only in (False, True))\n \
                    print(len(sheet._charts), *(f'{cell.data_type}:{results[cell.coordinate].value}' for cell in sheet[2]))";
    let Some(found) = output_of(folder.path(), PYTHON, &["-c", script]) else { return };
    assert_eq!(found, "1 d:2026-01-15 00:00:00 s:=1+1 s:007 n:2 n:1.5 f:3\n1 s:Rent n:200 f:240\n");
}

#[test]
fn libreoffice_finds_the_same_cells() {
    for book in [report(), edited()] {
        let Some(mut saved) = converted(&book, &["ods"]) else { return };
        assert_eq!(markdown(saved.remove(0)), markdown(book));
    }
    assert!(markdown(report()).ends_with("| 1 | Half |\n| 2 | 6 |"));
}

#[test]
fn a_sum_of_times_follows_an_edit() {
    let book = workbook("hours.xlsx", |book| {
        let (sheet, hours) = (book.add_worksheet(), rust_xlsxwriter::Format::new().set_num_format("[h]:mm"));
        sheet.write_with_format(0, 0, 0.5, &hours)?.write_with_format(1, 0, 0.25, &hours)?;
        sheet.write_with_format(2, 0, rust_xlsxwriter::Formula::new("SUM(A1:A2)").set_result("0.75"), &hours).map(drop)
    });
    let changes = from(json!([{"cells": [{"cell": "A2", "value": 0.75}]}]));
    let found = cells(file("a.xlsx", EditSheet { file: book, changes }.run().unwrap().bytes));
    assert!(found.contains("A3: 30:00:00"), "{found}");
}

#[test]
fn whole_columns_are_summed_but_not_spread_over_millions_of_cells() {
    let formulas = [("H1", "=SUM(B:B)"), ("H2", "=VLOOKUP(\"Rent\",A:G,2,0)"), ("H3", "=J:Z"), ("H4", "=H3+1")];
    let changes = from(json!([{"cells": formulas.map(|(cell, formula)| json!({"cell": cell, "formula": formula}))}]));
    let found = cells(file("a.xlsx", EditSheet { file: tracker(), changes }.run().unwrap().bytes));
    let result = |cell: &str| {
        found
            .split_once(&format!("!{cell}: "))
            .and_then(|(_, rest)| rest.split([' ', '\n']).next()?.parse::<f64>().ok())
    };
    assert_eq!(
        (result("H1") > Some(100.0), result("H2"), result("H3"), result("H4")),
        (true, Some(100.0), None, None),
        "{found}"
    );
}

#[test]
fn a_new_workbook_takes_no_broken_formula() {
    let sheets = json!([{"data": {"rows": [["a"], [1]]}, "cells": [{"cell": "C1", "formula": "=SUM(A2:A5"}]}]);
    assert!(error(write(sheets, None)).contains("C1 has an unclosed bracket"));
}
