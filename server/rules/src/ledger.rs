//! All that bears on the score, in order and as amended.

use std::sync::{Arc, OnceLock};

use rpds::VectorSync;

use crate::books::Books;
use crate::{FinishedDeal, OpenDeal, Outcome, Player, Row, Setup, Transfer};

/// How far back a transfer is looked for, so that its cost does not grow with the game.
const LINES_COMPARED: usize = 24;

/// One line of the score sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Deal(FinishedDeal),
    /// Shown on the sheet, but never kept in the ledger: a misdeal leaves no trace.
    OpenDeal(OpenDeal),
    Transfer(Transfer),
    Seating(Vec<Player>),
}

/// Cheap to clone, however long the game.
#[derive(Clone, Debug)]
pub(crate) struct Ledger {
    setup: Arc<Setup>,
    lines: VectorSync<Line>,
    /// Where each deal is in `lines`.
    deals: VectorSync<usize>,
    /// Worked out when first asked for, so a log with many amendments is summed only once.
    books: OnceLock<Arc<Books>>,
}

impl Ledger {
    pub fn new(setup: Arc<Setup>) -> Ledger {
        let (lines, deals) = (VectorSync::new_sync(), VectorSync::new_sync());
        Ledger { setup, lines, deals, books: OnceLock::new() }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn deals_done(&self) -> u32 {
        self.deals.len() as u32
    }

    /// How many lines there were when deal `number` had just ended. 0 is the start.
    pub fn len_after_deal(&self, number: u32) -> Option<usize> {
        match number.checked_sub(1) {
            Some(index) => self.deals.get(index as usize).map(|line| line + 1),
            None => Some(0),
        }
    }

    pub fn deal(&self, number: u32) -> Option<&FinishedDeal> {
        match self.lines.get(self.len_after_deal(number)?.checked_sub(1)?) {
            Some(Line::Deal(deal)) => Some(deal),
            _ => None,
        }
    }

    pub fn repeated_transfers(&self) -> impl Iterator<Item = bool> {
        let back_from = |end: usize| (0..end).rev().map(|at| (at, &self.lines[at]));
        let facts = |line: &Line| match line {
            Line::Transfer(it) => Some((it.from, it.to, it.chips)),
            _ => None,
        };
        back_from(self.len()).filter_map(move |(at, line)| {
            let transfer = facts(line)?;
            let earlier = back_from(at).take(LINES_COMPARED).map(|(_, line)| line);
            let mut since_deal = earlier.take_while(|line| !matches!(line, Line::Deal(_)));
            Some(since_deal.any(|line| facts(line) == Some(transfer)))
        })
    }

    pub fn push(&mut self, line: Line) {
        if let Some(books) = self.books.get_mut() {
            Arc::make_mut(books).post(&line);
        }
        if matches!(line, Line::Deal(_)) {
            self.deals.push_back_mut(self.lines.len());
        }
        self.lines.push_back_mut(line);
    }

    pub fn amend(&mut self, number: u32, outcome: Outcome, overruled: bool) {
        let Some(deal) = self.deal(number) else { return };
        let deal =
            FinishedDeal { dealing: deal.dealing.clone(), outcome, amended: true, overruled };
        self.lines.set_mut(self.deals[number as usize - 1], Line::Deal(deal));
        self.books.take();
    }

    pub fn books(&self) -> &Books {
        self.books.get_or_init(|| Arc::new(self.books_after(self.len())))
    }

    /// The last deal's row, if it has been worked out already.
    pub fn summed_last_deal(&self) -> Option<&Arc<Row>> {
        self.books.get()?.last_deal.as_ref()
    }

    /// The books as the first `lines` lines leave them.
    pub fn books_after(&self, lines: usize) -> Books {
        let mut books = Books::open(&self.setup);
        self.lines.iter().take(lines).for_each(|line| books.post(line));
        books
    }

    /// Every line with what it did to the score, and last the deal that is open.
    pub fn rows(&self, open: Option<&OpenDeal>) -> Vec<Row> {
        let mut books = Books::open(&self.setup);
        let open = open.cloned().map(Line::OpenDeal);
        self.lines.iter().chain(&open).map(|line| books.post_row(line)).collect()
    }
}
