//! The score sheet a few rows at a time, since the longest takes hundreds of megabytes as text.

use std::iter::from_fn;

use super::csv::csv;
use super::sheet::{row, sheet_around};
use crate::api::{Sheet, SheetRow};
use crate::spreadsheet::Separator;
use crate::state::TableGame;
use crate::text::Language;

/// A row is at most about 30 KB.
const ROWS_PER_PIECE: usize = 128;

/// The sheet with no rows, and then its rows in runs, each with whether it is the last.
fn runs(
    game: TableGame,
    language: Language,
) -> (Sheet, impl Iterator<Item = (Vec<SheetRow>, bool)> + Send) {
    let state = game.refereed.state();
    let frame = sheet_around(&game, state.sheet_rows().last().as_ref(), language);
    let (mut rows, mut is_done) = (state.sheet_rows().peekable(), false);
    let runs = from_fn(move || {
        let run = rows.by_ref().take(ROWS_PER_PIECE).map(|it| row(&game, &it, language)).collect();
        (!std::mem::replace(&mut is_done, rows.peek().is_none())).then_some((run, is_done))
    });
    (frame, runs)
}

/// Together they are the JSON of [`sheet`](super::sheet()).
pub fn json_pieces(game: TableGame, language: Language) -> impl Iterator<Item = Vec<u8>> + Send {
    // Inside a string, its quotes would be escaped.
    const ROWS: &str = r#""rows":["#;
    let (frame, runs) = runs(game, language);
    let mut start = serde_json::to_string(&frame).expect("it is plain data");
    let end = start.split_off(start.find(ROWS).expect("a sheet has rows") + ROWS.len());
    runs.map(move |(rows, is_last)| {
        let rows = serde_json::to_string(&rows).expect("it is plain data");
        let after = if is_last { &end } else { "," };
        [&std::mem::take(&mut start), &rows[1..rows.len() - 1], after].concat().into_bytes()
    })
}

/// Together they are the [`csv()`] of the sheet.
pub fn csv_pieces(
    game: TableGame,
    separator: Separator,
    language: Language,
) -> impl Iterator<Item = Vec<u8>> + Send {
    let (mut frame, runs) = runs(game, language);
    let mut struck = std::mem::take(&mut frame.struck).into_iter().peekable();
    let heading = csv(&frame, separator, language).len();
    runs.enumerate().map(move |(number, (rows, is_last))| {
        let last_deal = rows.iter().rev().find_map(|row| row.deal);
        let is_due = |before: u32| is_last || Some(before) <= last_deal;
        frame.struck = from_fn(|| struck.next_if(|deal| is_due(deal.before))).collect();
        frame.rows = rows;
        csv(&frame, separator, language).split_off(if number == 0 { 0 } else { heading })
    })
}
