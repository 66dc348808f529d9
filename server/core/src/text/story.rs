//! What has happened and what comes next, in words: entries, payments, the sheet and the prompt.

use kortbord_rules::{
    Change, Entry, Game, Payment, Player, Seating, SheetLine, State, Transfer, game_move,
};

use crate::text::{HasMove, MoveWording, OutcomeWording, PlayWording, Words, figure};

impl Words<'_> {
    pub(crate) fn prompt(self, state: &State) -> String {
        let Some(dealer) = state.dealer() else { return self.game_over(&state.winners()) };
        let Some(deal) = state.open_deal() else {
            let (deal, total) = (state.deals_done() + 1, state.deals_total().unwrap_or(0));
            return say!(self, "next-deal", deal = deal, total = total, player = self.name(dealer));
        };
        deal.play.prompt(self)
    }

    pub(super) fn game_over(self, winners: &[Player]) -> String {
        if winners.is_empty() {
            return say!(self, "game-over-unplayed");
        }
        say!(self, "game-over", count = winners.len(), players = self.names(winners))
    }

    pub(crate) fn payment(self, payment: &Payment) -> String {
        let chips = payment.chips();
        match *payment {
            Payment::Dealing { dealer, .. } => {
                say!(self, "pay-dealing", player = self.name(dealer), chips = chips)
            }
            Payment::Stake { taker, card, .. } => {
                let (player, card) = (self.name(taker), self.card(card));
                say!(self, "pay-stake", player = player, card = card, chips = chips)
            }
            Payment::CardsLeft { from, to, cards, doubled, .. } => {
                let id = if doubled { "pay-doubled" } else { "pay-cards" };
                let (from, to) = (self.name(from), self.name(to));
                say!(self, id, from = from, to = to, cards = cards, chips = chips)
            }
            Payment::Transfer(Transfer { from, to, ref reason, .. }) => {
                let id = if reason.is_some() { "pay-transfer-for" } else { "pay-transfer" };
                let (from, to) = (self.name(from), self.name(to));
                let reason = reason.as_deref().unwrap_or_default();
                say!(self, id, from = from, to = to, chips = chips, reason = reason)
            }
        }
    }

    /// A line of the sheet, as a sentence.
    pub(crate) fn line(self, line: &SheetLine) -> String {
        match line {
            SheetLine::Deal(deal) => deal.outcome.phrase(self) + ".",
            SheetLine::OpenDeal(_) => say!(self, "line-open"),
            SheetLine::Transfer(transfer) => self.payment(&Payment::Transfer(transfer.clone())),
            SheetLine::Adjustment(it) => it.phrase(self) + ".",
            SheetLine::Seating(Seating { players, starts }) => {
                let starts = starts.iter().map(|&(player, score)| self.start(player, score));
                Vec::from_iter([self.seating(players)].into_iter().chain(starts)).join(" ")
            }
        }
    }

    pub(super) fn seating(self, players: &[Player]) -> String {
        say!(self, "line-seating", players = self.names(players))
    }

    pub(crate) fn start(self, latecomer: Player, score: i64) -> String {
        say!(self, "line-start", player = self.name(latecomer), score = figure(score))
    }

    /// A short phrase for what an undo would take back.
    pub(crate) fn last_request(self, game: &Game) -> Option<String> {
        game.last_request().map(|request| self.request(request, game.state().deals_done()))
    }

    /// A short phrase for what a redo would bring back.
    pub(crate) fn undone_request(self, game: &Game) -> Option<String> {
        game.redoable().map(|request| self.request(request, game.state().deals_done() + 1))
    }

    /// A short phrase for one event or one batch. `deal` is the deal that it ended, if it did.
    /// A deal that was only opened for the rest is not named: that would sound like losing it all.
    pub(super) fn request(self, entries: &[Entry], deal: u32) -> String {
        let opens = matches!(entries, [Entry::Deal { .. }, _, ..]);
        let short = |entry: &Entry| match entry.worded_move() {
            Some(worded) => worded.short_phrase(self),
            None => self.entry(entry),
        };
        match &entries[opens.into()..] {
            [] => String::new(),
            [Entry::Result { amends: None, .. }] => say!(self, "did-result", deal = deal),
            [only] => short(only),
            [before @ .., last] => {
                say!(self, "did-with-more", what = short(last), count = before.len())
            }
        }
    }

    pub(super) fn entry(self, entry: &Entry) -> String {
        let name = |player| self.name(player);
        match *entry {
            Entry::Deal { dealer, .. } => say!(self, "did-deal", player = name(dealer)),
            game_move!() | Entry::Adjust(_) | Entry::Rules(_) => {
                entry.worded_move().map(|it| it.phrase(self)).unwrap_or_default()
            }
            Entry::Result { amends: Some(deal), .. } => say!(self, "did-amend", deal = deal),
            Entry::Result { ref outcome, .. } => outcome.phrase(self),
            Entry::Transfer(Transfer { from, to, chips, .. }) => {
                say!(self, "did-transfer", from = name(from), to = name(to), chips = chips)
            }
            Entry::Recount(_) => say!(self, "did-recount"),
            Entry::Seating { .. } => say!(self, "did-seating"),
            Entry::Extend { laps } => say!(self, "did-extend", laps = laps),
            Entry::Void => say!(self, "did-void"),
            Entry::Finish => say!(self, "did-finish"),
            Entry::Undo => say!(self, "did-undo"),
            Entry::Redo => say!(self, "did-redo"),
            Entry::Mend(ref mend) => {
                let id = match mend.change {
                    Change::Strike => "did-strike",
                    Change::Insert { put_back: true, .. } => "did-put-back",
                    Change::Insert { .. } => "did-insert",
                    Change::Restate { .. } => "did-restate",
                };
                say!(self, id, deal = mend.deal)
            }
            Entry::Join { from, to } => say!(self, "did-join", from = name(from), to = name(to)),
            Entry::Unjoin { from, to } => {
                say!(self, "did-unjoin", from = name(from), to = name(to))
            }
        }
    }
}
