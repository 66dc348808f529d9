//! The cells of a CSV or TSV file, or of text that was pasted from a spreadsheet.

use std::collections::BTreeSet;
use std::rc::Rc;

use csv::{ReaderBuilder, StringRecord};

use super::unguarded;
use crate::failure::{Failure, Limit, Misreading};
use crate::limits::{MAX_SHEET_BYTES, MAX_SHEET_CELLS};
use crate::text_file;

/// The last is taken where two do as well.
const SEPARATORS: [u8; 3] = *b",;\t";
/// How a zip file begins, as .xlsx, .ods and .numbers are, an old .xls, and what else a spreadsheet saves.
const WORKBOOKS: [&[u8]; 6] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"<?xml", b"<!DOCTYPE", b"<html"];

#[derive(Clone, Debug)]
pub struct Cell {
    /// From 1, as the spreadsheet shows them.
    pub row: u32,
    pub column: u32,
    pub text: Rc<str>,
}

/// Rows of one length. No row or column is empty.
pub type Grid = Vec<Vec<Cell>>;

impl Cell {
    pub fn fails(&self, why: impl Into<Failure>) -> Failure {
        Failure::InSheet { row: self.row, column: self.column, failure: Box::new(why.into()) }
    }

    /// With the message `id`, which may quote the cell as `word`.
    pub fn misread(&self, id: &'static str) -> Failure {
        self.fails(Misreading::at(id, &self.text))
    }
}

/// Whether it starts as a number does, whether or not it is one.
pub fn is_figure(text: &str) -> bool {
    text.trim_start_matches(|c| "+-−–—=(.,' ".contains(c)).starts_with(|c: char| c.is_ascii_digit())
}

pub fn read(file: &[u8]) -> Result<Grid, Failure> {
    if WORKBOOKS.iter().any(|start| file.starts_with(start)) {
        return Err(Misreading::new("sheet-workbook").into());
    }
    if file.len() > MAX_SHEET_BYTES {
        return Err(Failure::TooLarge(Limit::Sheet));
    }
    let text = text_file::decode(file)?.replace("\r\n", "\n").replace('\r', "\n");
    // A spreadsheet writes rows of one length. What is typed by hand goes by its figures alone.
    let fit = |separator: &u8| {
        let is_alone = |cell: &&str| is_figure(cell) && !cell.contains([';', '\t', '"']);
        let (mut lengths, mut figures) = (BTreeSet::new(), 0);
        for (_, row) in rows(&text, *separator) {
            lengths.insert(row.len());
            figures += row.iter().filter(is_alone).count();
        }
        (lengths.len() == 1 && !lengths.contains(&1), figures)
    };
    let separator = SEPARATORS.into_iter().max_by_key(fit).unwrap_or(b',');
    let is_filled = |cell: &str| !kortbord_rules::name::key(cell).is_empty();
    let filled =
        Vec::from_iter(rows(&text, separator).filter(|(_, row)| row.iter().any(is_filled)));
    let mut columns = BTreeSet::new();
    for (_, row) in &filled {
        columns.extend((0..row.len()).filter(|&at| is_filled(&row[at])));
    }
    if filled.len().saturating_mul(columns.len()) > MAX_SHEET_CELLS {
        return Err(Failure::TooLarge(Limit::Sheet));
    }
    let cells = |(row, record): &(u32, StringRecord)| {
        let cell = |&at: &usize| {
            let text = record.get(at).filter(|it| is_filled(it)).unwrap_or_default();
            let text = Vec::from_iter(text.split_whitespace()).join(" ");
            Cell { row: *row, column: at as u32 + 1, text: unguarded(&text).into() }
        };
        columns.iter().map(cell).collect()
    };
    Ok(filled.iter().map(cells).collect())
}

/// Each with its number. The reader passes over empty lines, and a spreadsheet counts them.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = (u32, StringRecord)> {
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator);
    reader.from_reader(text.as_bytes()).into_records().flatten().scan(0, |row, record| {
        let rest = &text.as_bytes()[record.position().map_or(0, |it| it.byte() as usize)..];
        *row += 1 + rest.iter().take_while(|&&byte| byte == b'\n').count() as u32;
        Some((*row, record))
    })
}
