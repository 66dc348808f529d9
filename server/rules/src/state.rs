//! A game at one moment, and how an entry moves it on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ledger::Ledger;
use crate::rotation::Rotation;
use crate::{
    Call, Dealing, Entry, FinishedDeal, GameRules, Hands, Line, OpenDeal, Outcome, Payment, Player,
    Refusal, Row, Setup, Standings, game_move,
};

/// Where a game is. In `settling` the cards have ended the deal, and the referee waits to hear who
/// was left with the comet or with Svarteper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    BetweenDeals,
    Playing,
    Settling,
    Finished,
}

/// What the entries that stand add up to.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) rules: GameRules,
    pub(crate) rotation: Rotation,
    pub(crate) ledger: Ledger,
    open: Option<OpenDeal>,
    /// The ledger's length when the last full lap ended.
    lap_ended_at: Option<usize>,
    ended_by_itself: bool,
}

impl State {
    pub(crate) fn new(setup: &Arc<Setup>) -> State {
        State {
            rules: setup.rules,
            rotation: Rotation::new(&setup.players, setup.dealer, setup.laps),
            ledger: Ledger::new(setup.clone()),
            open: None,
            lap_ended_at: None,
            ended_by_itself: false,
        }
    }

    /// Never refuses, so that a stricter check in a later release cannot lock an old game.
    pub(crate) fn apply(&mut self, entry: &Entry, remarks: &mut Vec<Call>) {
        let laps_done = self.rotation.laps_done;
        match entry {
            Entry::Deal { dealer, hands } => {
                if self.rotation.has_dealt(*dealer) {
                    remarks.push(Call::DealtTwice(*dealer));
                }
                self.open = Some(self.dealt(*dealer, hands.clone()));
                // After a misdeal the same player deals again.
                self.rotation.due = *dealer;
                self.ended_by_itself = false;
            }
            game_move!() | Entry::Recount(_) => {
                let Some(open) = &mut self.open else { return };
                open.overruled |= entry.overrules();
                if let Some(outcome) = open.play.playing_mut().apply(entry, remarks) {
                    self.close(outcome, false);
                    self.ended_by_itself = true;
                }
            }
            Entry::Result { outcome, amends: None, overrule } => {
                self.close(outcome.clone(), *overrule)
            }
            Entry::Result { outcome, amends: Some(deal), overrule } => {
                self.ledger.amend(u32::from(*deal), outcome.clone(), *overrule);
            }
            Entry::Transfer(transfer) => self.ledger.push(Line::Transfer(transfer.clone())),
            Entry::Seating { players, dealer } => {
                self.ledger.push(Line::Seating(players.clone()));
                self.rotation.reseat(players, *dealer);
                self.ended_by_itself = false;
            }
            Entry::Extend { laps } => self.rotation.extend(*laps),
            Entry::Void => self.open = None,
            Entry::Finish => self.rotation.finish(),
            // The game goes back to an earlier state instead.
            Entry::Undo => {}
        }
        if self.rotation.laps_done > laps_done {
            self.lap_ended_at = Some(self.ledger.len());
        }
    }

    fn dealt(&self, dealer: Player, hands: Hands) -> OpenDeal {
        OpenDeal::new(&self.rules, Dealing { number: self.deals_done() + 1, dealer, hands })
    }

    fn close(&mut self, outcome: Outcome, overrule: bool) {
        let Some(OpenDeal { dealing, overruled, .. }) = self.open.take() else { return };
        self.rotation.deal_done(dealing.dealer);
        let overruled = overruled || overrule;
        self.ledger.push(Line::Deal(FinishedDeal { dealing, outcome, amended: false, overruled }));
    }

    pub fn rules(&self) -> &GameRules {
        &self.rules
    }

    pub fn phase(&self) -> Phase {
        match &self.open {
            Some(deal) if deal.play.playing().settling() => Phase::Settling,
            Some(_) => Phase::Playing,
            None if self.rotation.finished() => Phase::Finished,
            None => Phase::BetweenDeals,
        }
    }

    /// Clockwise.
    pub fn seated(&self) -> &[Player] {
        &self.rotation.seated
    }

    /// Of the open deal, else of the next. Nobody in a finished game.
    pub fn dealer(&self) -> Option<Player> {
        (self.phase() != Phase::Finished).then_some(self.rotation.due)
    }

    pub fn deals_done(&self) -> u32 {
        self.ledger.deals_done()
    }

    /// The deals that the game will have if nobody comes or goes.
    pub fn deals_total(&self) -> Option<u32> {
        let left = self.dealer().map_or(Some(0), |dealer| self.rotation.deals_left(dealer))?;
        Some(self.deals_done() + left)
    }

    pub fn laps_done(&self) -> u32 {
        self.rotation.laps_done
    }

    /// The game's length, with any extensions.
    pub fn laps(&self) -> Option<u32> {
        self.rotation.laps
    }

    pub fn open_deal(&self) -> Option<&OpenDeal> {
        self.open.as_ref()
    }

    /// Between deals: the deal that a plain `deal` would open.
    pub fn next_deal(&self) -> Option<OpenDeal> {
        let dealer = self.dealer().filter(|_| self.open.is_none())?;
        Some(self.dealt(dealer, Hands::dealt(self.seated(), dealer, self.rules.deck_size())))
    }

    /// Whether the cards ended the last deal, and no other has been prepared since.
    pub fn ended_by_itself(&self) -> bool {
        self.ended_by_itself
    }

    /// As amended.
    pub fn finished_deal(&self, number: u32) -> Option<&FinishedDeal> {
        self.ledger.deal(number)
    }

    /// For each transfer, newest first: whether the same chips had already gone the same way since
    /// the deal before it, whatever the reason given. Another phone may have entered them.
    pub fn repeated_transfers(&self) -> impl Iterator<Item = bool> {
        self.ledger.repeated_transfers()
    }

    pub fn last_deal(&self) -> Option<&Row> {
        self.ledger.books().last_deal.as_deref()
    }

    /// Now, in the middle of a deal too.
    pub fn standings(&self) -> Standings {
        match &self.open {
            Some(deal) => self.standings_in(deal),
            None => self.ledger.books().standings(),
        }
    }

    /// As they are, or would be, with `deal` open.
    pub fn standings_in(&self, deal: &OpenDeal) -> Standings {
        let mut books = self.ledger.books().clone();
        books.post_open_deal(deal);
        books.standings()
    }

    /// At the moment when `deal` ended, as amended. 0 is the start.
    pub fn standings_after(&self, deal: u32) -> Result<Standings, Refusal> {
        let unknown = Refusal::UnknownDeal { deal, done: self.deals_done() };
        Ok(self.ledger.books_after(self.ledger.len_after_deal(deal).ok_or(unknown)?).standings())
    }

    /// Nobody until the game is finished.
    pub fn winners(&self) -> Vec<Player> {
        if self.phase() == Phase::Finished { self.standings().leaders() } else { Vec::new() }
    }

    /// The score sheet, oldest first.
    pub fn sheet(&self) -> Vec<Row> {
        self.ledger.rows(self.open_deal())
    }

    pub(crate) fn open_payments(&self) -> Vec<Payment> {
        let post = |deal| self.ledger.books().clone().post_open_deal(deal);
        self.open.as_ref().map(post).unwrap_or_default()
    }

    /// In the middle of a lap: who led after the last full one, if there was any.
    pub(crate) fn lap_leaders(&self) -> Option<Vec<Player>> {
        let leaders = |lines| self.ledger.books_after(lines).standings().leaders();
        self.rotation.in_mid_lap().then(|| self.lap_ended_at.map(leaders).unwrap_or_default())
    }
}
