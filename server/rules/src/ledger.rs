//! All that bears on the score, in order and as amended.

use std::sync::{Arc, OnceLock};

use rpds::VectorSync;

use crate::books::Books;
use crate::totals::Totals;
use crate::{
    Adjustment, FinishedDeal, GameRules, Marks, OpenDeal, Outcome, Player, Row, Seating, Setup,
    Standings, Transfer,
};

/// How far back a repeated line is looked for, so that its cost does not grow with the game.
const LINES_COMPARED: usize = 24;

/// One line of the score sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetLine {
    Deal(FinishedDeal),
    /// Shown on the sheet, but never kept in the ledger: a misdeal leaves no trace.
    OpenDeal(OpenDeal),
    Transfer(Transfer),
    Adjustment(Adjustment),
    Seating(Seating),
}

/// A line, or something else that it takes to tell the evening again.
#[derive(Clone, Debug)]
pub(crate) enum Fact {
    Line(SheetLine, Marks),
    /// The table gave the next deal to someone who was not due.
    DealerNamed(Player),
    Extension(u32),
    Finish,
    /// The end score was reached, and the table goes on to the end of an extension.
    PlayedOn,
    /// The table has chosen another end score, which applies even so.
    NewEndScore,
    Struck(FinishedDeal, Marks),
}

impl From<SheetLine> for Fact {
    fn from(line: SheetLine) -> Fact {
        Fact::Line(line, Marks::default())
    }
}

impl Fact {
    fn line(&self) -> Option<&SheetLine> {
        if let Fact::Line(line, _) = self { Some(line) } else { None }
    }
}

/// Cheap to clone, however long the game.
#[derive(Clone, Debug)]
pub(crate) struct Ledger {
    /// With the rules as they have been put right.
    setup: Arc<Setup>,
    facts: VectorSync<Fact>,
    /// Where each deal is in `facts`.
    deals: VectorSync<usize>,
    /// Worked out when first asked for, so a log with many amendments is summed only once.
    books: OnceLock<Arc<Books>>,
    totals: Option<Totals>,
    is_played_on: bool,
}

impl Ledger {
    pub fn new(setup: Arc<Setup>) -> Ledger {
        let (facts, deals) = (VectorSync::new_sync(), VectorSync::new_sync());
        Ledger {
            totals: Totals::of(&setup.rules),
            is_played_on: false,
            setup,
            facts,
            deals,
            books: OnceLock::new(),
        }
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn len(&self) -> usize {
        self.facts.len()
    }

    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter()
    }

    pub fn deals_done(&self) -> u32 {
        self.deals.len() as u32
    }

    /// How many facts there were when deal `number` had just ended. 0 is the start.
    pub fn len_after_deal(&self, number: u32) -> Option<usize> {
        match number.checked_sub(1) {
            Some(index) => self.deals.get(index as usize).map(|line| line + 1),
            None => Some(0),
        }
    }

    pub fn deal(&self, number: u32) -> Option<&FinishedDeal> {
        self.marked_deal(number).map(|(deal, _)| deal)
    }

    pub fn marked_deal(&self, number: u32) -> Option<(&FinishedDeal, Marks)> {
        match self.facts.get(self.len_after_deal(number)?.checked_sub(1)?) {
            Some(Fact::Line(SheetLine::Deal(deal), marks)) => Some((deal, *marks)),
            _ => None,
        }
    }

    /// Each struck deal, with the number of the deal that it stands before.
    pub fn struck(&self) -> Vec<(u32, &FinishedDeal)> {
        let (mut next, mut struck) = (1, Vec::new());
        for fact in self.facts() {
            match fact {
                Fact::Line(SheetLine::Deal(_), _) => next += 1,
                Fact::Struck(deal, _) => struck.push((next, deal)),
                _ => {}
            }
        }
        struck
    }

    pub fn struck_rows(&self) -> impl Iterator<Item = Row> {
        let mut books = Books::open(&self.setup);
        self.facts().filter_map(move |fact| {
            fact.line().into_iter().for_each(|line| books.post(line));
            let Fact::Struck(deal, _) = fact else { return None };
            Some(books.clone().post_row(&SheetLine::Deal(deal.clone())))
        })
    }

    /// The lines since the last deal, the latest first.
    pub fn recent(&self) -> impl Iterator<Item = &SheetLine> {
        let recent = self.facts.iter().rev().take(LINES_COMPARED).filter_map(Fact::line);
        recent.take_while(|line| !matches!(line, SheetLine::Deal(_)))
    }

    /// Whether the same chips have gone the same way since the last deal, whatever the reason given.
    pub fn has_recent(&self, transfer: &Transfer) -> bool {
        let sides = |it: &Transfer| (it.from, it.to, it.chips);
        self.recent()
            .any(|line| matches!(line, SheetLine::Transfer(it) if sides(it) == sides(transfer)))
    }

    pub fn push(&mut self, fact: impl Into<Fact>) {
        let fact = fact.into();
        if let Some((books, line)) = self.books.get_mut().zip(fact.line()) {
            Arc::make_mut(books).post(line);
        }
        if let Some((totals, line)) = self.totals.as_mut().zip(fact.line()) {
            totals.count(&self.setup.rules, line, 1);
        }
        match &fact {
            Fact::Line(SheetLine::Deal(_), _) => self.deals.push_back_mut(self.facts.len()),
            Fact::PlayedOn => self.is_played_on = true,
            Fact::NewEndScore => self.is_played_on = false,
            _ => {}
        }
        self.facts.push_back_mut(fact);
    }

    pub fn amend(&mut self, number: u32, outcome: Outcome, overruled: bool) {
        let Some((before, marks)) = self.marked_deal(number) else { return };
        let deal =
            FinishedDeal { dealing: before.dealing.clone(), outcome, amended: true, overruled };
        let [before, deal] = [before.clone(), deal].map(SheetLine::Deal);
        if let Some(totals) = &mut self.totals {
            totals.count(&self.setup.rules, &before, -1);
            totals.count(&self.setup.rules, &deal, 1);
        }
        self.facts.set_mut(self.deals[number as usize - 1], Fact::Line(deal, marks));
        self.books.take();
    }

    /// They hold for all of the game, and must have the same starting score.
    pub fn change_rules(&mut self, rules: GameRules) {
        if rules.ruleset().end_score() != self.setup.rules.ruleset().end_score() {
            self.push(Fact::NewEndScore);
        }
        Arc::make_mut(&mut self.setup).rules = rules;
        self.books.take();
    }

    pub fn totals(&self) -> Option<&Totals> {
        self.totals.as_ref()
    }

    /// Unless the game has none, or the table has played on past it.
    pub fn end_score(&self) -> Option<i64> {
        self.setup.rules.ruleset().end_score().filter(|_| !self.is_played_on)
    }

    pub fn has_reached_end_score(&self) -> bool {
        let mut scores = self.totals.iter().flat_map(Totals::scores);
        !self.is_played_on && scores.any(|score| self.setup.rules.ruleset().is_at_end(score))
    }

    pub fn books(&self) -> &Books {
        self.books.get_or_init(|| Arc::new(self.books_after(self.len())))
    }

    /// The last deal's row, if it has been worked out already.
    pub fn summed_last_deal(&self) -> Option<&Arc<Row>> {
        self.books.get()?.last_deal.as_ref()
    }

    /// The books as the first `facts` leave them.
    pub fn books_after(&self, facts: usize) -> Books {
        let mut books = Books::open(&self.setup);
        self.facts().take(facts).filter_map(Fact::line).for_each(|line| books.post(line));
        books
    }

    pub fn standings_by_deal(&self) -> impl Iterator<Item = Standings> {
        let mut books = Books::open(&self.setup);
        self.facts().filter_map(Fact::line).filter_map(move |line| {
            books.post_row(line);
            matches!(line, SheetLine::Deal(_)).then(|| books.standings())
        })
    }

    /// Every line with what it did to the score, and last the deal that is open.
    pub fn rows(self, open: Option<OpenDeal>) -> impl Iterator<Item = Row> + Send {
        let (mut books, open) = (Books::open(&self.setup), open.map(SheetLine::OpenDeal));
        (0..=self.len()).filter_map(move |at| {
            let line = self.facts.get(at).map_or(open.as_ref(), Fact::line);
            line.map(|line| books.post_row(line))
        })
    }
}
