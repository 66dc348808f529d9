//! Rows in columns that line up, whatever script the names are in.

use std::fmt::Display;

use kortbord_core::text::figure;
use tabled::Table;
use tabled::builder::Builder;
use tabled::settings::{Alignment, Padding, Style, object};

use super::terminal::{self, DIM, RED, Text};

pub const LEFT: Alignment = Alignment::left();
pub const RIGHT: Alignment = Alignment::right();

pub struct Columns {
    alignments: Vec<Alignment>,
    rows: Builder,
}

impl Columns {
    pub fn new<T: Display>(headings: impl IntoIterator<Item = (Alignment, T)>) -> Columns {
        let (alignments, headings): (_, Vec<T>) = headings.into_iter().unzip();
        let mut columns = Columns { alignments, rows: Builder::new() };
        columns.row(headings.iter().map(|heading| Text::new(DIM, heading)));
        columns
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Text>) {
        self.rows.push_record(cells.into_iter().map(Text::into_styled));
    }

    pub fn print(self) {
        terminal::print_styled_lines(&self.drawn());
    }

    /// Prints `other` to the right of these.
    pub fn print_beside(self, other: Columns) {
        let both = bare(Builder::from_iter([[self.drawn(), other.drawn()]]), 4);
        terminal::print_styled_lines(&both.to_string());
    }

    fn drawn(self) -> String {
        let mut table = bare(self.rows, 2);
        for (column, alignment) in self.alignments.into_iter().enumerate() {
            table.modify(object::Columns::one(column), alignment);
        }
        table.to_string()
    }
}

/// With no lines, and `gap` spaces after each cell.
fn bare(rows: Builder, gap: usize) -> Table {
    let mut table = rows.build();
    table.with(Style::empty()).with(Padding::new(0, gap, 0, 0));
    table
}

/// A score, in red below zero.
pub fn score(score: i64) -> Text {
    if score < 0 { Text::new(RED, figure(score)) } else { score.into() }
}
