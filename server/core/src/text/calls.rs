//! The referee's calls, in words.

use jiff::Timestamp;
use kortbord_rules::{Call, Change, Payment, Player, State};

use crate::api;
use crate::records::Details;
use crate::text::{CallWording, OutcomeWording, Words, called, day};

impl Words<'_> {
    /// The calls of the request that led to `after`.
    pub(crate) fn calls(self, calls: &[Call], after: &State) -> Vec<api::Call> {
        calls.iter().map(|call| self.call(call, after)).collect()
    }

    fn call(self, call: &Call, after: &State) -> api::Call {
        use Call::*;
        match *call {
            Game(ref call) => call.worded(self),
            Dealt { deal, dealer, pays } => {
                let player = self.name(dealer);
                let text = say!(self, "call-dealt", deal = deal, player = player, chips = pays);
                let call = self.call_about(dealer, "dealt", text);
                api::Call { deal: Some(deal), chips: Some(pays), ..call }
            }
            DealtTwice(dealer) => self.call_naming(dealer, "dealt_twice", "call-dealt-twice"),
            Paid(ref payment) => self.paid(payment),
            PlayerOut(player) => self.call_naming(player, "player_out", "call-player-out"),
            Overruled => called("overruled", say!(self, "call-overruled")),
            DealOver { deal, ref outcome } => {
                let (player, outcome) = (outcome.player(), outcome.phrase(self));
                let text = say!(self, "call-deal-over", deal = deal, outcome = outcome);
                let player = player.map(|player| self.owned_name(player));
                api::Call { deal: Some(deal), player, ..called("deal_over", text) }
            }
            Amended { deal, ref changes } => {
                self.corrected("amended", "call-amended", deal, changes)
            }
            Mended { ref mend, ref changes, ref dealers } => {
                let (code, id) = match mend.change {
                    Change::Strike => ("struck", "call-struck"),
                    Change::Insert { put_back: true, .. } => ("inserted", "call-put-back"),
                    Change::Insert { .. } => ("inserted", "call-inserted"),
                    Change::Restate { .. } => ("restated", "call-restated"),
                };
                let dealers = Some(self.roster.names(dealers)).filter(|it| !it.is_empty());
                api::Call { dealers, ..self.corrected(code, id, mend.deal.into(), changes) }
            }
            SameAsDeal(deal) => api::Call {
                deal: Some(deal),
                ..called("same_as_last_deal", say!(self, "call-same-as-deal", deal = deal))
            },
            RepeatedTransfer => called("repeated_transfer", say!(self, "call-repeated-transfer")),
            Joined { from, to } => self.renamed(self.name(from), self.name(to)),
            Unjoined { from, to } => {
                let (from, to) = (self.name(from), self.name(to));
                let call = called("unjoined", say!(self, "call-unjoined", from = from, to = to));
                api::Call { from: Some(from.to_owned()), to: Some(to.to_owned()), ..call }
            }
            Voided { dealer } => self.call_naming(dealer, "voided", "call-voided"),
            Recounted => called("recounted", say!(self, "call-recounted")),
            Seated(ref players) => api::Call {
                players: Some(self.roster.names(players)),
                ..called("seated", self.seating(players))
            },
            Extended { laps } => api::Call {
                laps: Some(laps),
                ..called("extended", say!(self, "call-extended", laps = laps))
            },
            Reopened { deals_left } => {
                called("reopened", say!(self, "call-reopened", count = deals_left.unwrap_or(0)))
            }
            Resized { from, to } => {
                called("resized", say!(self, "call-resized", from = from, to = to))
            }
            EndScoreDropped(score) => {
                called("end_score_dropped", say!(self, "call-end-score-dropped", score = score))
            }
            Undone(ref request) => {
                let what = self.request(request, after.deals_done() + 1);
                called("undone", say!(self, "call-undone", what = what))
            }
            Redone(ref request) => {
                let what = self.request(request, after.deals_done());
                called("redone", say!(self, "call-redone", what = what))
            }
            UnevenFinish { ref leaders } => {
                let (count, players) = (leaders.len(), self.names(leaders));
                let text = say!(self, "call-uneven-finish", count = count, players = players);
                let players = Some(self.roster.names(leaders));
                api::Call { players, ..called("uneven_finish", text) }
            }
            GameOver { ref winners } => api::Call {
                winners: Some(self.roster.names(winners)),
                ..called("game_over", self.game_over(winners))
            },
        }
    }

    /// The call for a deal that was put right, whose message `id` says how.
    fn corrected(self, code: &str, id: &str, deal: u32, changes: &[(Player, i64)]) -> api::Call {
        let (what, moved) = (say!(self, id, deal = deal), self.changes(changes));
        let text =
            say!(self, "call-corrected", what = what, count = changes.len(), changes = moved);
        api::Call { deal: Some(deal), changes: Some(self.by_name(changes)), ..called(code, text) }
    }

    fn paid(self, payment: &Payment) -> api::Call {
        let name = |side: Option<Player>| side.map(|player| self.owned_name(player));
        let ((from, to), chips) = (payment.sides(), Some(payment.chips()));
        let (from, to, text) = (name(from), name(to), self.payment(payment));
        match *payment {
            Payment::Stake { card, .. } => api::Call {
                player: to,
                card: Some(card.code()),
                chips,
                ..called("stake_taken", text)
            },
            Payment::Transfer(_) => api::Call { from, to, chips, ..called("transferred", text) },
            Payment::Dealing { .. } | Payment::CardsLeft { .. } => {
                api::Call { from, to, chips, ..called("payment", text) }
            }
        }
    }

    pub(crate) fn described(self, created_at: Timestamp, details: &Details) -> api::Call {
        let day = day::spoken(details.played_on(created_at), self.language);
        let id = if details.counts() { "call-described" } else { "call-described-left-out" };
        called("described", say!(self, id, day = day))
    }

    pub(crate) fn renamed(self, from: &str, to: &str) -> api::Call {
        let text = say!(self, "call-renamed", from = from, to = to);
        api::Call {
            from: Some(from.to_owned()),
            to: Some(to.to_owned()),
            ..called("renamed", text)
        }
    }
}
