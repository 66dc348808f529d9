//! Where a sheet has its names and its scores. The players may go across the top or down the side.

use jiff::civil::Date;
use kortbord_rules::name;

use super::cells::{self, Label, is_blank, is_date, is_fraction, is_name, label, number};
use super::paper::Paper;
use super::rows::{self, Row};
use crate::failure::{Failure, Misreading};
use crate::limits::MAX_NOTE_LENGTH;
use crate::spreadsheet::{Cell, Grid, is_figure};

/// A first column that counts this far is hardly somebody's scores.
const LONGEST_CHANCE_COUNT: usize = 4;

pub struct Layout {
    /// With no lines yet.
    pub paper: Paper,
    pub rows: Vec<Row>,
}

/// A grid with a player in each column, and the row that names them.
struct View<'a> {
    grid: &'a Grid,
    heading: usize,
}

/// `known` are the keys of the table's names.
pub fn find(grid: &Grid, known: &[String], today: Date) -> Result<Layout, Failure> {
    let column = |at: usize| grid.iter().map(|row| row[at].clone()).collect();
    let turned: Grid = (0..grid.first().map_or(0, Vec::len)).map(column).collect();
    let view = match (View::of(grid), View::of(&turned)) {
        (Some(across), Some(down)) => {
            let corner = label(&grid[across.heading][down.heading].text);
            let is_down = match [&across, &down].map(|it| it.known_names(known)) {
                [across, down] if across == down => corner == Some(Label::Player),
                [across, down] => down > across,
            };
            if is_down { down } else { across }
        }
        (across, down) => across.or(down).ok_or_else(|| Misreading::new("sheet-no-names"))?,
    };
    view.layout(known, today)
}

impl View<'_> {
    /// Of the rows that could be the heading, the one with the most figures under its names.
    fn of(grid: &Grid) -> Option<View<'_>> {
        let (mut best, mut figures) = (None, vec![0; grid.first()?.len()]);
        for (at, row) in grid.iter().enumerate().rev() {
            let names = Vec::from_iter((0..row.len()).filter(|&at| is_name(&row[at])));
            let is_dashed = names.iter().all(|&at| is_blank(&row[at]));
            if names.len() > 1
                && !is_dashed
                && row.iter().filter(|it| is_figure(&it.text)).count() < 2
            {
                let count = names.iter().map(|&at| figures[at]).sum::<usize>();
                if count > 0 && best.is_none_or(|(most, _)| count >= most) {
                    best = Some((count, at));
                }
                if row.iter().all(|it| number(&it.text).is_none()) {
                    figures.fill(0);
                }
            }
            (0..row.len()).for_each(|at| figures[at] += usize::from(is_figure(&row[at].text)));
        }
        let heading = best?.1;
        let has_figures = |&at: &usize| grid[heading..].iter().any(|row| is_figure(&row[at].text));
        let players = (0..figures.len()).filter(|&at| is_name(&grid[heading][at]));
        players.filter(has_figures).nth(1).map(|_| View { grid, heading })
    }

    fn known_names(&self, known: &[String]) -> usize {
        let mut keys = Vec::from_iter(self.grid[self.heading].iter().map(|it| name::key(&it.text)));
        keys.sort();
        keys.dedup();
        keys.iter().filter(|key| known.contains(key)).count()
    }

    /// The filled cells under a heading.
    fn column(&self, at: usize) -> impl Iterator<Item = &Cell> + Clone {
        self.grid[self.heading + 1..].iter().map(move |row| &row[at]).filter(|it| !is_blank(it))
    }

    fn layout(&self, known: &[String], today: Date) -> Result<Layout, Failure> {
        let heading = &self.grid[self.heading];
        let (players, unread) = self.players(known, today)?;
        let dealers = heading.iter().position(|it| label(&it.text) == Some(Label::Dealer));
        let rows = rows::read(self.grid, self.heading, &players, dealers)?;
        let mut paper = Paper { unread, ..Paper::of(players.iter().map(|&at| &heading[at]))? };

        // The title is above everything else, whichever way the players go.
        let scores = rows.iter().flat_map(|row| &row.scores).map(|it| it.0.row);
        let top = scores.chain(paper.players.iter().map(|it| it.row)).min();
        let filled = self.grid.iter().flatten().filter(|it| !it.text.is_empty());
        let mut above = Vec::from_iter(filled.filter(|it| Some(it.row) < top));
        above.retain(|it| label(&it.text).is_none() && &*it.text != "sep=");
        let beside = (0..heading.len()).filter(|at| !players.contains(at));
        let mut dates = above.iter().copied().chain(beside.flat_map(|at| self.column(at).next()));
        let first = dates.find(|it| is_figure(&it.text) && is_date(&it.text, today));
        paper.played_on = first.and_then(|it| cells::date(&it.text, today).ok());
        let title =
            Vec::from_iter(above.iter().filter(|it| is_name(it)).map(|it| &*it.text)).join(" ");
        paper.note =
            title.chars().filter(|&c| !name::is_control(c)).take(MAX_NOTE_LENGTH).collect();
        Ok(Layout { paper, rows })
    }

    /// The columns of scores, and the headings of those that have a name and no figure.
    fn players(&self, known: &[String], today: Date) -> Result<(Vec<usize>, Vec<Cell>), Failure> {
        let (mut players, mut unread) = (Vec::new(), Vec::new());
        let heading = &self.grid[self.heading];
        for (at, head) in heading.iter().enumerate() {
            let figures = self.column(at).filter(|it| is_figure(&it.text));
            let numbers = Vec::from_iter(figures.clone().filter_map(|it| number(&it.text)));
            let is_first = players.is_empty();
            let has_label = self.column(at).any(|it| label(&it.text).is_some());
            let counts = numbers.iter().zip(1..).all(|(&number, place)| number == place);
            // A later column's name counts too, since the table knows it once the sheet is in.
            let is_known = || {
                known.contains(&name::key(&head.text))
                    || heading[at + 1..].iter().any(|it| name::same(&it.text, &head.text))
            };
            match figures.clone().next() {
                _ if label(&head.text).is_some() => {}
                None => {
                    unread.extend((is_name(head) && !is_first && !has_label).then(|| head.clone()))
                }
                _ if figures
                    .clone()
                    .all(|it| is_date(&it.text, today) && !is_fraction(&it.text))
                    && (is_first || !is_name(head)) => {}
                _ if is_first && has_label && counts && !is_known() => {}
                Some(_) if is_name(head) => players.push(at),
                // Deal numbers, or Plump's number of cards.
                _ if is_first && numbers.windows(2).all(|it| (it[0] - it[1]).abs() <= 1) => {}
                Some(_) if numbers.is_empty() => {}
                Some(_) => return Err(head.misread("sheet-no-name")),
            }
            let is_doubtful = players == [at] && counts && numbers.len() > LONGEST_CHANCE_COUNT;
            let has_rival =
                || (0..at).any(|it| self.column(it).any(|it| number(&it.text) == Some(1)));
            if is_doubtful && !has_rival() && !is_known() {
                return Err(head.misread("sheet-deals-or-player"));
            }
        }
        if players.len() < 2 {
            return Err(Misreading::new("sheet-no-names").into());
        }
        Ok((players, unread))
    }
}
