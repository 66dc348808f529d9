//! What has happened and what comes next, in words: entries, payments, the sheet and the prompt.

use kortbord_rules::{Entry, Game, Line, Payment, Player, State, Transfer, game_move};

use crate::games;
use crate::words::Words;

impl Words<'_> {
    pub(crate) fn prompt(self, state: &State) -> String {
        let Some(dealer) = state.dealer() else { return self.game_over(&state.winners()) };
        let Some(deal) = state.open_deal() else {
            let (deal, total) = (state.deals_done() + 1, state.deals_total().unwrap_or(0));
            return say!(self, "next-deal", deal = deal, total = total, player = self.name(dealer));
        };
        games::prompt(&deal.play, self)
    }

    pub(super) fn game_over(self, winners: &[Player]) -> String {
        say!(self, "game-over", count = winners.len(), players = self.names(winners))
    }

    pub(crate) fn payment(self, payment: &Payment) -> String {
        let chips = payment.chips();
        match *payment {
            Payment::Dealing { dealer, .. } => {
                say!(self, "pay-dealing", player = self.name(dealer), chips = chips)
            }
            Payment::Stake { taker, card, .. } => {
                say!(
                    self,
                    "pay-stake",
                    player = self.name(taker),
                    card = self.card(card),
                    chips = chips
                )
            }
            Payment::CardsLeft { from, to, cards, doubled, .. } => {
                let id = if doubled { "pay-doubled" } else { "pay-cards" };
                say!(
                    self,
                    id,
                    from = self.name(from),
                    to = self.name(to),
                    cards = cards,
                    chips = chips
                )
            }
            Payment::Transfer(Transfer { from, to, ref reason, .. }) => {
                let id = if reason.is_some() { "pay-transfer-for" } else { "pay-transfer" };
                let reason = reason.as_deref().unwrap_or_default();
                say!(
                    self,
                    id,
                    from = self.name(from),
                    to = self.name(to),
                    chips = chips,
                    reason = reason
                )
            }
        }
    }

    /// A line of the sheet, as a sentence.
    pub(crate) fn line(self, line: &Line) -> String {
        match line {
            Line::Deal(deal) => games::outcome(&deal.outcome, self).1 + ".",
            Line::OpenDeal(_) => say!(self, "line-open"),
            Line::Transfer(transfer) => self.payment(&Payment::Transfer(transfer.clone())),
            Line::Seating(players) => self.seating(players),
        }
    }

    pub(super) fn seating(self, players: &[Player]) -> String {
        say!(self, "line-seating", players = self.names(players))
    }

    /// A short phrase for what an undo would take back.
    pub(crate) fn last_request(self, game: &Game) -> Option<String> {
        let (entries, state) = (game.last_request()?, game.state());
        let unfinished = state.open_deal().is_some() || entries.last() == Some(&Entry::Void);
        Some(self.request(entries, state.deals_done() + u32::from(unfinished)))
    }

    /// A short phrase for one event or one batch. `deal` is the deal that it opened, if it did.
    pub(super) fn request(self, entries: &[Entry], deal: u32) -> String {
        match entries {
            [] => String::new(),
            [only] => self.entry(only),
            [Entry::Deal { .. }, last] => {
                say!(self, "did-with-deal", deal = deal, what = self.entry(last))
            }
            [.., last] => {
                say!(self, "did-with-more", what = self.entry(last), count = entries.len())
            }
        }
    }

    fn entry(self, entry: &Entry) -> String {
        let name = |player| self.name(player);
        match *entry {
            Entry::Deal { dealer, .. } => say!(self, "did-deal", player = name(dealer)),
            game_move!() => games::move_in(entry).map(|it| it.phrase(self)).unwrap_or_default(),
            Entry::Result { amends: Some(deal), .. } => say!(self, "did-amend", deal = deal),
            Entry::Result { ref outcome, .. } => games::outcome(outcome, self).1,
            Entry::Transfer(Transfer { from, to, chips, .. }) => {
                say!(self, "did-transfer", from = name(from), to = name(to), chips = chips)
            }
            Entry::Recount(_) => say!(self, "did-recount"),
            Entry::Seating { .. } => say!(self, "did-seating"),
            Entry::Extend { laps } => say!(self, "did-extend", laps = laps),
            Entry::Void => say!(self, "did-void"),
            Entry::Finish => say!(self, "did-finish"),
            Entry::Undo => say!(self, "did-undo"),
        }
    }
}
