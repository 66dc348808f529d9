//! What each row of a sheet is: a deal, a bonus, the start, or totals to check.

use kortbord_rules::points::is_telling;

use super::cells::{Label, is_blank, is_name, label, number, score};
use crate::failure::{Failure, Limit};
use crate::limits::MAX_SHEET_LINES;
use crate::spreadsheet::{Cell, Grid, is_figure};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Deal,
    /// With its reason.
    Bonus(String),
    Start,
    /// Of the rows above it or, if it comes first, of all.
    Totals,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub role: Role,
    /// For each player.
    pub scores: Vec<(Cell, Option<i64>)>,
    pub dealer: Option<String>,
    /// A number or a date stands before it.
    is_numbered: bool,
    /// The number, if it is no date.
    ordinal: Option<i64>,
}

impl Row {
    pub fn numbers(&self) -> impl Iterator<Item = Option<i64>> + Clone {
        self.scores.iter().map(|it| it.1)
    }
}

/// `players` and `dealers` are columns.
pub fn read(
    grid: &Grid,
    heading: usize,
    players: &[usize],
    dealers: Option<usize>,
) -> Result<Vec<Row>, Failure> {
    let mut rows = Vec::new();
    let last = grid.iter().rposition(|row| players.iter().any(|&at| is_figure(&row[at].text)));
    for (at, cells) in grid.iter().enumerate().filter(|it| it.0 != heading) {
        let own = players.iter().map(|&column| &cells[column]);
        let filled = Vec::from_iter(own.clone().filter(|it| !is_blank(it)));
        let before = Vec::from_iter(cells[..players[0]].iter().filter(|it| !it.text.is_empty()));
        let after = cells[players[players.len() - 1]..]
            .iter()
            .find(|it| label(&it.text) == Some(Label::Total));
        let labelled = before.iter().copied().chain(after).chain(filled.first().copied());
        let labelled = labelled
            .filter_map(|cell| Some((label(&cell.text)?, cell)))
            .find(|it| it.0 != Label::Deal);
        let is_numbered = before.iter().any(|it| it.text.contains(|c: char| c.is_ascii_digit()));
        let has_figures = filled.iter().any(|it| is_figure(&it.text));
        let role = match labelled {
            _ if filled.is_empty() || !has_figures && !is_numbered && filled.len() == 1 => continue,
            _ if at < heading && filled.iter().filter_map(|it| number(&it.text)).count() < 2 => {
                continue;
            }
            Some((Label::Total, _)) if has_figures => Role::Totals,
            _ if at < heading => return Err(filled[0].misread("sheet-above-names")),
            Some((Label::Aside, _)) if !is_numbered => continue,
            _ if !has_figures && !is_numbered && Some(at) > last => continue,
            _ if filled.len() > 1 && filled.iter().all(|it| is_name(it)) && !is_numbered => {
                return Err(filled[0].misread("sheet-second-heading"));
            }
            Some((Label::Bonus, cell)) => Role::Bonus(cell.text.to_string()),
            Some((Label::Start, _)) if rows.is_empty() => Role::Start,
            _ => Role::Deal,
        };
        let scores = own
            .zip(players)
            .map(|(cell, &at)| Ok((cell.clone(), score(cell, &grid[heading][at])?)));
        let dealer = dealers.map(|at| cells[at].text.to_string());
        rows.push(Row {
            role,
            scores: scores.collect::<Result<_, Failure>>()?,
            dealer,
            is_numbered,
            ordinal: before.iter().find_map(|it| {
                it.text
                    .trim_matches(|c: char| !c.is_ascii_digit())
                    .parse::<u32>()
                    .ok()
                    .map(i64::from)
            }),
        });
    }
    if rows.iter().filter(|row| row.role != Role::Totals).count() > MAX_SHEET_LINES {
        return Err(Failure::TooLarge(Limit::Sheet));
    }
    match rows.iter().rposition(|row| row.role == Role::Totals) {
        // Only the result was written down.
        Some(0) if rows.len() == 1 => rows[0].role = Role::Deal,
        Some(last @ 1..) => {
            if let Some(row) =
                rows[last..].iter().find(|it| it.role == Role::Deal && !it.is_numbered)
            {
                return Err(row.scores[0].0.misread("sheet-after-totals"));
            }
        }
        _ => {}
    }
    Ok(rows)
}

/// The rows as each deal's points or as running totals, with the last one as totals if it is so
/// without a word.
pub fn with_bare_totals(rows: &[Row], are_running: bool) -> Result<Vec<Row>, Failure> {
    let mut rows = rows.to_vec();
    let Some((last, earlier @ [.., previous])) = rows.split_last() else { return Ok(rows) };
    if last.role != Role::Deal || earlier.iter().any(|it| it.role == Role::Totals) {
        return Ok(rows);
    }
    let sum = |player: usize| earlier.iter().filter_map(|row| row.scores[player].1).sum::<i64>();
    let totals = last.numbers().map(|it| it.unwrap_or(0)).enumerate();
    let right = Vec::from_iter(totals.filter(|it| it.1 == sum(it.0)).map(|it| it.1));
    let is_sum = earlier.len() > 1 && right.len() == last.scores.len();
    let is_telling = is_telling(right.iter().copied());
    let is_totals = if last.is_numbered {
        // The formula may have been dragged over the deals' numbers too.
        let is_out_of_turn = |own: i64| previous.ordinal.is_none_or(|it| own.abs_diff(it) != 1);
        is_sum && is_telling && last.ordinal.is_some_and(is_out_of_turn)
    } else if earlier.iter().any(|it| it.is_numbered)
        && earlier.iter().all(|it| it.is_numbered || it.role != Role::Deal)
    {
        true
    } else if are_running {
        last.numbers().eq(previous.numbers())
    } else {
        let is_faint = is_sum && !is_telling && right.iter().any(|&it| it != 0);
        // Totals with a slip in them.
        let is_near =
            !is_sum && is_telling && earlier.len() > 2 && 2 * right.len() >= last.scores.len();
        if is_faint || is_near {
            return Err(last.scores[0].0.misread("sheet-deal-or-totals"));
        }
        is_sum && is_telling
    };
    if is_totals && let Some(last) = rows.last_mut() {
        last.role = Role::Totals;
    }
    Ok(rows)
}
