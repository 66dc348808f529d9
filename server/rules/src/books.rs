//! The scores: what the lines of the ledger add up to.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::komet::Star;
use crate::ruleset::DealScore;
use crate::{FinishedDeal, GameRules, OpenDeal, Payment, Player, Seating, Setup, SheetLine};

/// A line of the ledger, and what it did to the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub line: SheetLine,
    pub payments: Vec<Payment>,
    /// For each player in the line.
    pub changes: Vec<(Player, i64)>,
    /// After the line, in the order in which the players first sat down.
    pub scores: Vec<(Player, i64)>,
    pub star: Option<Star>,
}

/// How a player's finished deals went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub deals: u32,
    pub won: u32,
    /// Left with the card that nobody wants, such as the comet.
    pub caught: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: Player,
    /// Equal scores share a place: 1, 1, 3.
    pub rank: u32,
    pub score: i64,
    pub seated: bool,
    pub record: Record,
}

/// The score at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// Best first.
    pub places: Vec<Standing>,
    pub star: Option<Star>,
}

impl Standings {
    /// Those who can win, best first: they are seated and have played a deal.
    pub fn in_play(&self) -> impl DoubleEndedIterator<Item = &Standing> {
        self.places.iter().filter(|place| place.seated && place.record.deals > 0)
    }

    /// The best of those in play.
    pub fn leaders(&self) -> Vec<Player> {
        let best = self.in_play().next().map(|place| place.rank);
        self.in_play().filter(|place| Some(place.rank) == best).map(|place| place.player).collect()
    }

    /// The leaders, but nobody while several are in play and all of them are level.
    pub fn ahead(&self) -> Vec<Player> {
        let leaders = self.leaders();
        let all_level = leaders.len() > 1 && leaders.len() == self.in_play().count();
        if all_level { Vec::new() } else { leaders }
    }

    /// The scores that have moved, and by how much. Whoever is missing from either has `start`.
    pub(crate) fn changes_since(&self, earlier: &Standings, start: i64) -> Vec<(Player, i64)> {
        let gone = earlier.places.iter().filter(|then| self.score_of(then.player).is_none());
        let change = |&Standing { player, .. }| {
            let [now, then] = [self, earlier].map(|it| it.score_of(player).unwrap_or(start));
            (now != then).then_some((player, now - then))
        };
        self.places.iter().chain(gone).filter_map(change).collect()
    }

    pub fn score_of(&self, player: Player) -> Option<i64> {
        self.places.iter().find(|place| place.player == player).map(|place| place.score)
    }
}

#[derive(Clone, Debug)]
struct Account {
    player: Player,
    score: i64,
    seated: bool,
    /// Has played a deal or had a part in another line, and so stays on the sheet after leaving.
    took_part: bool,
    record: Record,
}

#[derive(Clone, Debug)]
pub(crate) struct Books {
    rules: GameRules,
    accounts: Vec<Account>,
    star: Option<Star>,
    pub last_deal: Option<Arc<Row>>,
}

impl Books {
    pub fn open(setup: &Setup) -> Books {
        let star = setup.rules.ruleset().opening_star();
        let mut books = Books { rules: setup.rules, accounts: Vec::new(), star, last_deal: None };
        books.seat(&setup.players);
        books
    }

    pub fn post(&mut self, line: &SheetLine) {
        let row = self.post_row(line);
        if matches!(line, SheetLine::Deal(_)) {
            self.last_deal = Some(Arc::new(row));
        }
    }

    pub fn post_row(&mut self, line: &SheetLine) -> Row {
        let players: Vec<Player> = match line {
            SheetLine::Deal(deal) => deal.dealing.players(),
            SheetLine::OpenDeal(deal) => deal.dealing.players(),
            SheetLine::Transfer(transfer) => vec![transfer.from, transfer.to],
            SheetLine::Adjustment(it) => vec![it.player],
            SheetLine::Seating(seating) => return self.post_seating(seating),
        };
        let before: Vec<i64> = players.iter().map(|&player| self.account(player).score).collect();
        let payments = match line {
            SheetLine::Deal(deal) => self.post_deal(deal),
            SheetLine::OpenDeal(deal) => self.post_open_deal(deal),
            SheetLine::Transfer(transfer) => self.pay(vec![Payment::Transfer(transfer.clone())]),
            SheetLine::Adjustment(it) => {
                self.account(it.player).score += it.points;
                Vec::new()
            }
            SheetLine::Seating(_) => Vec::new(),
        };
        let changes = players.into_iter().zip(before).map(|(player, before)| {
            let account = self.account(player);
            account.took_part = true;
            (player, account.score - before)
        });
        let changes = changes.collect();
        Row { payments, ..self.row(line.clone(), changes) }
    }

    /// Its row has only the starts that count.
    fn post_seating(&mut self, Seating { players, starts }: &Seating) -> Row {
        self.seat(players);
        let (mut starts, usual) = (starts.clone(), self.rules.starting_score());
        starts.retain(|start| !self.account(start.0).took_part);
        // Whoever leaves without having played takes their start along.
        let left =
            self.accounts.iter().filter(|it| !it.seated && !it.took_part && it.score != usual);
        let left = Vec::from_iter(left.map(|it| (it.player, usual)));
        let changes = starts.iter().chain(&left).map(|&(player, start)| {
            (player, start - std::mem::replace(&mut self.account(player).score, start))
        });
        let changes = changes.collect();
        self.row(SheetLine::Seating(Seating { players: players.clone(), starts }), changes)
    }

    fn row(&self, line: SheetLine, changes: Vec<(Player, i64)>) -> Row {
        let scores = self.on_the_sheet().map(|account| (account.player, account.score)).collect();
        Row { line, payments: Vec::new(), changes, scores, star: self.star }
    }

    /// Posts the chips that have moved so far in an open deal.
    pub fn post_open_deal(&mut self, deal: &OpenDeal) -> Vec<Payment> {
        let payments = deal.play.playing().paid_so_far(deal.dealing.dealer, &mut self.star);
        self.pay(payments)
    }

    pub fn star(&self) -> Option<Star> {
        self.star
    }

    pub fn standings(&self) -> Standings {
        let merit = |score: i64| self.rules.merit(score);
        let place = |&Account { player, score, seated, record, .. }| {
            let better = self.on_the_sheet().filter(|other| merit(other.score) > merit(score));
            Standing { player, rank: 1 + better.count() as u32, score, seated, record }
        };
        let mut places: Vec<Standing> = self.on_the_sheet().map(place).collect();
        places.sort_by_key(|place| Reverse(merit(place.score)));
        Standings { places, star: self.star }
    }

    fn post_deal(&mut self, deal: &FinishedDeal) -> Vec<Payment> {
        let DealScore { payments, points, won, caught } =
            self.rules.ruleset().score(deal, &mut self.star);
        deal.dealing.hands.players().for_each(|player| self.account(player).record.deals += 1);
        won.into_iter().for_each(|player| self.account(player).record.won += 1);
        caught.into_iter().for_each(|player| self.account(player).record.caught += 1);
        points.into_iter().for_each(|(player, points)| self.account(player).score += points);
        self.pay(payments)
    }

    fn pay(&mut self, payments: Vec<Payment>) -> Vec<Payment> {
        for payment in &payments {
            let (from, to) = payment.sides();
            from.into_iter().for_each(|from| self.account(from).score -= payment.chips());
            to.into_iter().for_each(|to| self.account(to).score += payment.chips());
        }
        payments
    }

    fn seat(&mut self, seated: &[Player]) {
        self.accounts.iter_mut().for_each(|account| account.seated = false);
        seated.iter().for_each(|&player| self.account(player).seated = true);
    }

    /// The player's account, opened with the starting score if it is new.
    fn account(&mut self, player: Player) -> &mut Account {
        let known = self.accounts.iter().position(|account| account.player == player);
        let at = known.unwrap_or_else(|| {
            let (score, record) = (self.rules.starting_score(), Record::default());
            self.accounts.push(Account { player, score, seated: false, took_part: false, record });
            self.accounts.len() - 1
        });
        &mut self.accounts[at]
    }

    fn on_the_sheet(&self) -> impl Iterator<Item = &Account> {
        self.accounts.iter().filter(|account| account.seated || account.took_part)
    }
}
