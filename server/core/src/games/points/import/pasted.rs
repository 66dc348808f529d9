//! Telling a whole sheet from a file of entries, in which each line of numbers is a deal.

use kortbord_rules::points::is_telling;

use super::cells::{ANY_DAY, number};
use super::{layout, own};
use crate::notation::{Form, statements};
use crate::spreadsheet::{self, Cell};

/// If all columns rise through so many rows, they are likelier running totals than points.
const LEAST_RUNNING: usize = 3;

/// Whether recording `text` a line at a time would count totals as a deal, or stop at a heading.
pub fn is_pasted(text: &str) -> bool {
    has_totals(text) || has_heading(text)
}

fn has_totals(text: &str) -> bool {
    let numbers = |line: &str| {
        let words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        words.map(number).collect::<Option<Vec<_>>>().filter(|row| row.len() > 1)
    };
    let rows = Vec::from_iter(text.split(['\n', '\r']).filter_map(numbers));
    let Some((last, earlier @ [first, _, ..])) = rows.split_last() else { return false };
    let sums = (0..last.len()).map(|at| earlier.iter().filter_map(|row| row.get(at)).sum::<i64>());
    let rises = |two: &[Vec<i64>]| two[0].iter().zip(&two[1]).all(|(one, next)| one <= next);
    let is_running = text.contains('\t')
        && rows.len() >= LEAST_RUNNING
        && first != last
        && rows.windows(2).all(rises);
    (is_running || sums.eq(last.iter().copied())) && is_telling(last.iter().copied())
}

fn has_heading(text: &str) -> bool {
    let Ok(grid) = spreadsheet::read(text.as_bytes()) else { return false };
    // As in "new points Anna, Bo" and "Anna 12, Bo 3".
    let is_entry = |name: &Cell| {
        let is_command =
            statements(&name.text).iter().any(|it| !matches!(it.form(), Ok(Form::Words(_))));
        is_command || name.text.contains(|c: char| c.is_ascii_digit())
    };
    let layout = layout::find(&grid, &[], ANY_DAY);
    own::read(&grid).is_some() || layout.is_ok_and(|it| !it.paper.players.iter().any(is_entry))
}
