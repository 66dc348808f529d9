//! CSV that opens as it should in a spreadsheet, and runs nothing there.

use serde::Deserialize;
use utoipa::ToSchema;

const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    #[default]
    Comma,
    Semicolon,
}

/// Every line must be as long as the first.
pub fn write(lines: &mut dyn Iterator<Item = Vec<String>>, separator: Separator) -> Vec<u8> {
    let (own, other) = match separator {
        Separator::Comma => (b',', b';'),
        Separator::Semicolon => (b';', b','),
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(own)
        // This only has cells that hold it quoted. A spreadsheet may split at both separators.
        .comment(Some(other))
        .terminator(csv::Terminator::CRLF)
        // Without the byte-order mark, Excel garbles å and ø.
        .from_writer("\u{feff}".as_bytes().to_vec());
    for line in lines {
        writer.write_record(line).expect("every line is as long as the heading");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// Text that no spreadsheet takes for a formula, even one that splits at the other separator.
pub fn text(cell: &str) -> String {
    let (mut safe, mut cell_may_start) = (String::new(), true);
    for c in cell.chars() {
        if cell_may_start && FORMULA_SIGNS.contains(c) {
            safe.push('\'');
        }
        cell_may_start =
            matches!(c, ',' | ';') || (cell_may_start && (c == '"' || c.is_whitespace()));
        safe.push(c);
    }
    safe
}

/// A cell without what [`text`] put in it.
pub fn unguarded(cell: &str) -> String {
    FORMULA_SIGNS
        .chars()
        .fold(cell.to_owned(), |cell, sign| cell.replace(&format!("'{sign}"), &sign.to_string()))
}
