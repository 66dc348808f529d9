//! The sheet that Kortbord itself writes, with both the running totals and each row's changes.

use kortbord_rules::name;

use super::cells::{score, wrong_total};
use super::paper::{Line, Paper};
use crate::failure::{Failure, Limit, Misreading};
use crate::limits::MAX_SHEET_LINES;
use crate::spreadsheet::{Cell, Grid};
use crate::text::{Language, Words};

/// The deal's number and its dealer come before the players.
const FIRST: usize = 2;

/// None if it is another sheet.
pub fn read(grid: &Grid) -> Option<Result<Paper, Failure>> {
    let languages = Language::ALL.map(Words::without_players);
    grid.iter().take(10).enumerate().find_map(|(at, heading)| {
        languages.iter().find_map(|&words| {
            let first = say!(words, "csv-change", player = &*heading.get(FIRST)?.text);
            let count =
                heading.iter().rposition(|it| name::same(&it.text, &first))?.checked_sub(FIRST)?;
            let is_own = name::same(&heading[0].text, &say!(words, "csv-deal"))
                && FIRST + 2 * count <= heading.len();
            if heading.iter().any(|it| name::same(&it.text, &say!(words, "csv-star")))
                && (heading.len() % 2 == 1)
            {
                return Some(Err(Misreading::new("sheet-of-chips").into()));
            }
            is_own.then(|| lines(&heading[FIRST..FIRST + count], &grid[at + 1..], words))
        })
    })
}

fn lines(players: &[Cell], rows: &[Vec<Cell>], words: Words<'_>) -> Result<Paper, Failure> {
    let (mut paper, count) = (Paper::of(players.iter())?, players.len());
    let (mut start, mut totals) = (None, vec![None; count]);
    for row in rows {
        let numbers = |from: usize| {
            let cells = row[from..].iter().zip(players);
            cells
                .map(|(cell, player)| Ok((cell.clone(), score(cell, player)?)))
                .collect::<Result<Vec<_>, Failure>>()
        };
        let (scores, changes) = (numbers(FIRST)?, numbers(FIRST + count)?);
        let why = row.get(FIRST + 2 * count + 1).map_or("", |it| &it.text);
        if scores.iter().all(|it| it.1.is_none()) || why == say!(words, "line-open") {
            continue;
        }
        for (player, ((cell, score), (_, change))) in scores.iter().zip(&changes).enumerate() {
            let before = std::mem::replace(&mut totals[player], *score);
            let Some(score) = *score else { continue };
            let change = change.unwrap_or(0);
            let due = before.unwrap_or(*start.get_or_insert(score - change)) + change;
            if score != due {
                return Err(wrong_total("sheet-wrong-sum", cell, &players[player], due));
            }
        }
        if changes.iter().all(|it| it.1.is_none()) {
            continue;
        }
        let reason =
            why.strip_suffix(").").and_then(|it| it.split_once(" (")).map_or("", |it| it.1);
        let reason = row[..FIRST].iter().all(|it| it.text.is_empty()).then(|| reason.to_owned());
        paper.lines.push(Line { points: changes, dealer: Some(row[1].text.to_string()), reason });
        if paper.lines.len() > MAX_SHEET_LINES {
            return Err(Failure::TooLarge(Limit::Sheet));
        }
    }
    Ok(Paper { start: start.unwrap_or(0), tells_who_left: true, ..paper })
}
