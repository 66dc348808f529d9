//! Rows in columns that line up, whatever script the names are in.

use std::fmt::Display;

use crate::terminal::{self, DIM, RED, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

pub struct Columns {
    aligns: Vec<Align>,
    rows: Vec<Vec<Text>>,
}

impl Columns {
    pub fn new<T: Display>(headings: impl IntoIterator<Item = (Align, T)>) -> Columns {
        let heading = |(align, text): (Align, T)| (align, Text::new(DIM, text));
        let (aligns, headings) = headings.into_iter().map(heading).unzip();
        Columns { aligns, rows: vec![headings] }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Text>) {
        self.rows.push(cells.into_iter().collect());
    }

    /// The heading and the rows, all of one width.
    pub fn lines(&self) -> Vec<Text> {
        let widest = |column: usize| {
            self.rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width).max()
        };
        let widths: Vec<usize> =
            (0..self.aligns.len()).map(|column| widest(column).unwrap_or(0)).collect();
        let line = |row: &Vec<Text>| {
            let mut line = Text::default();
            for (column, (&width, align)) in widths.iter().zip(&self.aligns).enumerate() {
                let cell = row.get(column).cloned().unwrap_or_default();
                let gap = if line.width == 0 || width == 0 { "" } else { "  " };
                let padding = " ".repeat(width - cell.width);
                line = match align {
                    Align::Left => line + gap + cell + padding,
                    Align::Right => line + gap + padding + cell,
                };
            }
            line
        };
        self.rows.iter().map(line).collect()
    }

    pub fn print(&self) {
        terminal::print_all(self.lines());
    }

    /// Prints `other` to the right of these.
    pub fn print_beside(&self, other: &Columns) {
        let (left, right) = (self.lines(), other.lines());
        let blank = Text::from(" ".repeat(left[0].width));
        terminal::print_all((0..left.len().max(right.len())).map(|row| {
            left.get(row).unwrap_or(&blank).clone()
                + "      "
                + right.get(row).cloned().unwrap_or_default()
        }));
    }
}

/// A score, in red below zero.
pub fn score(score: i64) -> Text {
    if score < 0 { Text::new(RED, score) } else { score.into() }
}
