//! A game at one moment, and how an entry moves it on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::hearing::Hearing;
use crate::komet::Star;
use crate::ledger::{Fact, Ledger};
use crate::retelling::{self, Retold};
use crate::rotation::Rotation;
use crate::{
    Call, Dealing, Entry, FinishedDeal, GameRules, Hands, Marks, OpenDeal, Outcome, Payment,
    Player, Refusal, Row, Seating, Setup, SheetLine, Standings, game_move,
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
    /// The open deal's dealer was not the one due.
    dealer_named: bool,
    /// If a mend left the last deal with other players than those seated: the rotation among them.
    /// A seating goes on from it, so that it comes to the same whether it or the mend is entered first.
    as_last_dealt: Option<Box<Rotation>>,
    ended_by_itself: bool,
    /// Those whom a mend or a join has taken off the sheet. Taking it back would return them.
    gone: Vec<Player>,
}

impl State {
    pub(crate) fn new(setup: &Arc<Setup>) -> State {
        State {
            rules: setup.rules,
            rotation: Rotation::new(setup),
            ledger: Ledger::new(setup.clone()),
            open: None,
            dealer_named: false,
            as_last_dealt: None,
            ended_by_itself: false,
            gone: Vec::new(),
        }
    }

    /// Never refuses, so that a stricter check in a later release cannot lock an old game.
    pub(crate) fn apply(&mut self, entry: &Entry, remarks: &mut Vec<Call>) {
        match entry {
            Entry::Deal { dealer, hands } => {
                if self.rotation.has_dealt(*dealer) {
                    remarks.push(Call::DealtTwice(*dealer));
                }
                self.open = Some(self.dealt(*dealer, hands.clone()));
                self.dealer_named = self.rotation.due != *dealer;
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
                } else if open.play.playing().is_blank() && !matches!(entry, Entry::Recount(_)) {
                    self.drop_plain_deal();
                }
            }
            Entry::Result { outcome, amends: None, overrule } => {
                self.close(outcome.clone(), *overrule)
            }
            Entry::Result { outcome, amends: Some(deal), overrule } => {
                self.ledger.amend(u32::from(*deal), outcome.clone(), *overrule);
            }
            Entry::Transfer(transfer) => self.ledger.push(SheetLine::Transfer(transfer.clone())),
            Entry::Adjust(it) => self.ledger.push(SheetLine::Adjustment(it.clone())),
            Entry::Rules(_) => {
                self.rules = self.rules.ruleset().changed(entry).unwrap_or(self.rules);
                self.ledger.change_rules(self.rules);
            }
            Entry::Seating { players, dealer, starts } => {
                let seating = Seating { players: players.clone(), starts: starts.clone() };
                self.ledger.push(SheetLine::Seating(seating));
                let due = self.dealer_among(players);
                if let Some(rotation) = self.as_last_dealt.take() {
                    self.rotation = *rotation;
                }
                self.rotation.reseat(players, *dealer, self.ledger.len());
                if due != *dealer {
                    self.ledger.push(Fact::DealerNamed(*dealer));
                }
                self.ended_by_itself = false;
            }
            Entry::Extend { laps } => {
                if self.ledger.has_reached_end_score() {
                    self.ledger.push(Fact::PlayedOn);
                    self.rotation.finish();
                }
                self.ledger.push(Fact::Extension(*laps));
                self.rotation.extend(*laps);
                self.as_last_dealt = None;
            }
            Entry::Void => {
                if let Some(open) = self.open.take().filter(|_| self.dealer_named) {
                    self.ledger.push(Fact::DealerNamed(open.dealing.dealer));
                    self.as_last_dealt.iter_mut().for_each(|it| it.due = open.dealing.dealer);
                }
            }
            Entry::Finish => {
                self.ledger.push(Fact::Finish);
                self.rotation.finish();
                self.as_last_dealt = None;
            }
            Entry::Mend(mend) => {
                let Some(retold) = retelling::mended(&self.ledger, mend) else { return };
                self.ended_by_itself = false;
                self.adopt(retold);
            }
            Entry::Join { from, to } => self.join(*from, *to),
            // The game goes to another of its states instead.
            Entry::Undo | Entry::Redo | Entry::Unjoin { .. } => {}
        }
    }

    /// A deal that only came along with its first move goes when its moves do.
    fn drop_plain_deal(&mut self) {
        let Some(open) = self.open.take() else { return };
        let is_plain = !self.dealer_named && self.next_deal().as_ref() == Some(&open);
        self.open = Some(open).filter(|_| !is_plain);
    }

    fn adopt(&mut self, Retold { ledger, rotation, as_last_dealt, .. }: Retold) {
        self.gone = self.recognised(Hearing::New);
        self.gone.retain(|player| !rotation.known.contains(player));
        (self.ledger, self.rotation) = (ledger, rotation);
        self.as_last_dealt = as_last_dealt.map(Box::new);
    }

    /// Whom a name can mean, before it is taken for a newcomer's. In a log that was accepted once,
    /// another spelling of one who had gone is another player.
    pub(crate) fn recognised(&self, hearing: Hearing) -> Vec<Player> {
        let known = &self.rotation.known;
        let gone = self.gone.iter().filter(|it| hearing == Hearing::New && !known.contains(it));
        known.iter().chain(gone).copied().collect()
    }

    /// Who deals after a change to `seated`, when the table names nobody.
    pub(crate) fn dealer_among(&self, seated: &[Player]) -> Player {
        self.as_last_dealt.as_deref().unwrap_or(&self.rotation).dealer_among(seated)
    }

    /// An undo that passes over a join can bring the two back to one table. They are then two.
    fn join(&mut self, from: Player, to: Player) {
        if self.sat_together(from, to) {
            return;
        }
        let recast = |player| if player == from { to } else { player };
        self.adopt(retelling::joined(&self.ledger, &recast));
        if let Some(open) = &mut self.open {
            open.dealing = open.dealing.recast(&recast);
            open.play.playing_mut().recast(&recast);
            self.dealer_named = self.rotation.due != open.dealing.dealer;
            self.rotation.due = open.dealing.dealer;
        }
    }

    /// Now, or in a deal that stands.
    pub(crate) fn sat_together(&self, one: Player, other: Player) -> bool {
        let has_both = |players: &[Player]| players.contains(&one) && players.contains(&other);
        let mut deals = (1..).map_while(|number| self.ledger.deal(number));
        has_both(self.seated()) || deals.any(|deal| has_both(&deal.dealing.players()))
    }

    fn dealt(&self, dealer: Player, hands: Hands) -> OpenDeal {
        OpenDeal::new(&self.rules, Dealing { number: self.deals_done() + 1, dealer, hands })
    }

    fn close(&mut self, outcome: Outcome, overrule: bool) {
        let Some(OpenDeal { dealing, overruled, .. }) = self.open.take() else { return };
        self.rotation.deal_done(dealing.dealer, self.ledger.len() + 1);
        self.as_last_dealt = None;
        let overruled = overruled || overrule;
        self.ledger.push(SheetLine::Deal(FinishedDeal {
            dealing,
            outcome,
            amended: false,
            overruled,
        }));
    }

    /// As they have been put right.
    pub fn rules(&self) -> &GameRules {
        &self.rules
    }

    pub fn phase(&self) -> Phase {
        match &self.open {
            Some(deal) if deal.play.playing().settling() => Phase::Settling,
            Some(_) => Phase::Playing,
            None if self.rotation.finished() || self.ledger.has_reached_end_score() => {
                Phase::Finished
            }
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

    /// The score that ends the game, unless it has none or the table has played on past it.
    pub fn end_score(&self) -> Option<i64> {
        self.ledger.end_score()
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

    /// Whether the last deal ended as the one before it did.
    pub fn last_deals_are_alike(&self) -> bool {
        let outcome = |deal| self.finished_deal(deal).map(|it| &it.outcome);
        let last = self.deals_done();
        last > 1 && outcome(last) == outcome(last - 1)
    }

    /// As amended.
    pub fn finished_deal(&self, number: u32) -> Option<&FinishedDeal> {
        self.ledger.deal(number)
    }

    pub fn marks(&self, deal: u32) -> Marks {
        self.ledger.marked_deal(deal).map(|(_, marks)| marks).unwrap_or_default()
    }

    /// The deals that were crossed out, each with the number of the deal that it stands before.
    pub fn struck(&self) -> Vec<(u32, &FinishedDeal)> {
        self.ledger.struck()
    }

    /// For each of those, the row that it would have if it alone were put back.
    pub fn struck_rows(&self) -> impl Iterator<Item = Row> {
        self.ledger.struck_rows()
    }

    /// As the last finished deal left it.
    pub fn star_before_dealing(&self) -> Option<Star> {
        self.ledger.books().star()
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

    /// What the open deal has done to the scores so far, for those that it has moved.
    /// `now` is what [`standings`](Self::standings) gives.
    pub fn moved_in_open_deal(&self, now: &Standings) -> Option<Vec<(Player, i64)>> {
        self.open.as_ref()?;
        Some(now.changes_since(&self.ledger.books().standings(), self.rules.starting_score()))
    }

    /// At the moment when `deal` ended, as amended. 0 is the start.
    pub fn standings_after(&self, deal: u32) -> Result<Standings, Refusal> {
        let unknown = Refusal::UnknownDeal { deal, done: self.deals_done() };
        Ok(self.ledger.books_after(self.ledger.len_after_deal(deal).ok_or(unknown)?).standings())
    }

    /// The same for every deal from the first, in one pass.
    pub fn standings_by_deal(&self) -> impl Iterator<Item = Standings> {
        self.ledger.standings_by_deal()
    }

    /// Nobody until the game is finished, nor then if nobody who is seated has played a deal.
    pub fn winners(&self) -> Vec<Player> {
        if self.phase() == Phase::Finished { self.standings().leaders() } else { Vec::new() }
    }

    /// The score sheet, oldest first.
    pub fn sheet(&self) -> Vec<Row> {
        self.sheet_rows().collect()
    }

    /// The same, worked out a row at a time.
    pub fn sheet_rows(&self) -> impl Iterator<Item = Row> + Send + use<> {
        self.ledger.clone().rows(self.open.clone())
    }

    pub(crate) fn open_payments(&self) -> Vec<Payment> {
        let post = |deal| self.ledger.books().clone().post_open_deal(deal);
        self.open.as_ref().map(post).unwrap_or_default()
    }

    /// In the middle of a lap: who led after the last full one, if there was any.
    pub(crate) fn lap_leaders(&self) -> Option<Vec<Player>> {
        let leaders = |lines| self.ledger.books_after(lines).standings().leaders();
        self.rotation
            .in_mid_lap()
            .then(|| self.rotation.lap_ended_at.map(leaders).unwrap_or_default())
    }
}
