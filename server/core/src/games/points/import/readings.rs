//! Whether a sheet's numbers are each deal's points or running totals. Only its totals can prove it.

use super::cells::wrong_total;
use super::layout::Layout;
use super::paper::{Line, Paper};
use super::rows::{Role, Row, with_bare_totals};
use crate::api::SheetScores;
use crate::failure::Failure;
use crate::spreadsheet::Cell;

/// A total that is not what the rows come to.
struct Mismatch {
    cell: Cell,
    player: usize,
    due: i64,
}

/// One paper, or with no proof and no word from the table the two that it could be.
pub fn of(layout: &Layout, told: Option<SheetScores>) -> Result<Vec<Paper>, Failure> {
    let mut tried = Vec::new();
    for scores in [SheetScores::PerDeal, SheetScores::Totals] {
        if told.is_none_or(|told| told == scores) {
            let are_running = scores == SheetScores::Totals;
            let rows = with_bare_totals(&layout.rows, are_running)?;
            tried.push((are_running, read(&layout.paper, &rows, are_running)));
        }
    }
    let fitting = tried.iter().filter(|(_, (_, wrong))| wrong.is_empty());
    let mut papers = Vec::from_iter(fitting.map(|(_, (paper, _))| paper.clone()));
    // A last row that is only the one before it again proves nothing: two deals may end alike.
    if let [per_deal, totals] = &papers[..]
        && (per_deal.is_checked && !totals.is_checked || per_deal.has_points_of(totals))
    {
        papers.pop();
    }
    let nearest = tried.iter().min_by_key(|(_, (_, wrong))| wrong.len());
    match nearest.and_then(|(are_running, (_, wrong))| Some((are_running, wrong.first()?))) {
        Some((&are_running, Mismatch { cell, player, due })) => {
            let id = if are_running { "sheet-wrong-last" } else { "sheet-wrong-sum" };
            Err(wrong_total(id, cell, &layout.paper.players[*player], *due))
        }
        None => Ok(papers),
    }
}

fn read(blank: &Paper, rows: &[Row], are_running: bool) -> (Paper, Vec<Mismatch>) {
    let (mut paper, mut wrong) = (blank.clone(), Vec::new());
    let mut totals = vec![0; paper.players.len()];
    let on_top = rows.iter().take_while(|row| row.role == Role::Totals).count();
    for row in rows[on_top..].iter().chain(&rows[..on_top]) {
        let (mut numbers, first) = (row.numbers(), row.scores[0].1.unwrap_or(0));
        match &row.role {
            Role::Totals => {
                paper.is_checked = true;
                for (player, (cell, total)) in row.scores.iter().enumerate() {
                    let (cell, due) = (cell.clone(), totals[player]);
                    wrong.extend(total.filter(|&it| it != due).map(|_| Mismatch {
                        cell,
                        player,
                        due,
                    }));
                }
            }
            Role::Start if numbers.all(|it| it == Some(first)) && first >= 0 => {
                (paper.start, totals) = (first, vec![first; totals.len()]);
            }
            role => {
                let points = row.scores.iter().zip(&mut totals).map(|((cell, number), total)| {
                    let points = number.map(|it| if are_running { it - *total } else { it });
                    *total += points.unwrap_or(0);
                    (cell.clone(), points)
                });
                let reason = match role {
                    Role::Bonus(reason) => Some(reason.clone()),
                    Role::Start => Some(String::new()),
                    _ => None,
                };
                paper.lines.push(Line {
                    points: points.collect(),
                    dealer: row.dealer.clone(),
                    reason,
                });
            }
        }
    }
    // A deal takes two. In a sheet where one may stand alone, a blank is somebody's 0.
    if paper.deals().any(|deal| deal.sitting().len() < 2) {
        let points = paper.lines.iter_mut().flat_map(|line| &mut line.points);
        points.for_each(|(_, points)| _ = points.get_or_insert(0));
    }
    (paper, wrong)
}
