//! What has happened and what comes next, in words: entries, payments, the sheet and the prompt.

use kortbord_rules::komet::{self, Transfer};
use kortbord_rules::{Entry, Line, Outcome, Payment, Play, Player, State, svarteper};

use super::Words;

impl Words<'_> {
    pub fn prompt(self, state: &State) -> String {
        let Some(dealer) = state.dealer() else { return self.game_over(&state.winners()) };
        let Some(deal) = state.open_deal() else {
            let (deal, total) = (state.deals_done() + 1, state.deals_total().unwrap_or(0));
            return say!(self, "next-deal", deal = deal, total = total, player = self.name(dealer));
        };
        match &deal.play {
            Play::Komet(play) => match (play.due(), play.leader(), play.out()) {
                (Some(card), ..) => say!(self, "next-due", card = self.card(card)),
                (_, Some(leader), _) => say!(self, "next-lead", player = self.name(leader)),
                (.., Some(_)) => say!(self, "next-comet-holder"),
                _ if play.comet_played() => say!(self, "next-tally"),
                _ => say!(self, "next-highlights"),
            },
            Play::Svarteper(play) => match play.due_draw() {
                Some(svarteper::Draw { drawer, offerer }) => {
                    say!(self, "next-draw", player = self.name(drawer), from = self.name(offerer))
                }
                None => say!(self, "next-pairs", pairs = play.pairs_left()),
            },
        }
    }

    pub(super) fn game_over(self, winners: &[Player]) -> String {
        say!(self, "game-over", count = winners.len(), players = self.names(winners))
    }

    pub fn payment(self, payment: &Payment) -> String {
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
    pub fn line(self, line: &Line) -> String {
        match line {
            Line::Deal(deal) => self.outcome(&deal.outcome) + ".",
            Line::OpenDeal(_) => say!(self, "line-open"),
            Line::Transfer(transfer) => self.payment(&Payment::Transfer(transfer.clone())),
            Line::Seating(players) => self.seating(players),
        }
    }

    pub(super) fn seating(self, players: &[Player]) -> String {
        say!(self, "line-seating", players = self.names(players))
    }

    pub(super) fn outcome(self, outcome: &Outcome) -> String {
        match *outcome {
            Outcome::Komet(ref tally) => say!(self, "did-go-out", player = self.name(tally.winner)),
            Outcome::Svarteper { loser } => say!(self, "did-lose", player = self.name(loser)),
        }
    }

    /// A short phrase for one event or one batch.
    pub fn request(self, entries: &[Entry]) -> String {
        match entries {
            [] => String::new(),
            [only] => self.entry(only),
            [Entry::Deal { .. }, last] => say!(self, "did-with-deal", what = self.entry(last)),
            [earlier @ .., last] => {
                say!(self, "did-with-more", what = self.entry(last), count = earlier.len())
            }
        }
    }

    fn entry(self, entry: &Entry) -> String {
        let name = |player| self.name(player);
        match *entry {
            Entry::Deal { dealer, .. } => say!(self, "did-deal", player = name(dealer)),
            Entry::Komet(komet::Move::Play { player, card }) => {
                say!(self, "did-play", player = name(player), card = self.card(card))
            }
            Entry::Komet(komet::Move::Stop { .. }) => say!(self, "did-stop"),
            Entry::Komet(komet::Move::Claim { player, card }) => {
                say!(self, "did-claim", player = name(player), card = self.card(card))
            }
            Entry::Komet(komet::Move::CometPlayed) => say!(self, "did-comet"),
            Entry::Komet(komet::Move::CometHeld { player }) => {
                say!(self, "did-hold-comet", player = name(player))
            }
            Entry::Svarteper(svarteper::Move::Pair { player, ref pair }) => {
                say!(self, "did-pair", player = name(player), pair = self.pair(pair))
            }
            Entry::Svarteper(svarteper::Move::Draw { drawer, offerer, .. }) => {
                say!(self, "did-draw", player = name(drawer), from = name(offerer))
            }
            Entry::Result { amends: Some(deal), .. } => say!(self, "did-amend", deal = deal),
            Entry::Result { ref outcome, .. } => self.outcome(outcome),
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
