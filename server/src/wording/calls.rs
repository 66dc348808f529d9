//! The referee's calls, in words.

use kortbord_rules::svarteper::Draw;
use kortbord_rules::{Call, Card, Outcome, Payment, Player};

use super::Words;
use crate::api;
use crate::view::by_name;

impl Words<'_> {
    pub fn call(self, call: &Call) -> api::Call {
        let said = |code: &str, text: String| api::Call {
            code: code.to_owned(),
            text,
            ..Default::default()
        };
        let name = |player: Player| Some(self.name(player).to_owned());
        let about = |player, code, text| api::Call { player: name(player), ..said(code, text) };
        let simply =
            |player, code, id| about(player, code, say!(self, id, player = self.name(player)));
        let code_of = |card: Card| card.code();
        match *call {
            Call::Dealt { deal, dealer, pays } => {
                let text =
                    say!(self, "call-dealt", deal = deal, player = self.name(dealer), chips = pays);
                api::Call { deal: Some(deal), chips: Some(pays), ..about(dealer, "dealt", text) }
            }
            Call::DealtTwice(dealer) => simply(dealer, "dealt_twice", "call-dealt-twice"),
            Call::Stop { leader, card } => {
                api::Call { card: card.map(code_of), ..simply(leader, "stop", "call-stop") }
            }
            Call::Comet(Some(player)) => simply(player, "comet", "call-comet-by"),
            Call::Comet(None) => said("comet", say!(self, "call-comet")),
            Call::StakeClosed { player, card } => {
                let text = say!(self, "call-stake-closed", card = self.card(card));
                api::Call { card: Some(code_of(card)), ..about(player, "stake_closed", text) }
            }
            Call::Paid(ref payment) => {
                let ((from, to), text) = (payment.sides(), self.payment(payment));
                let (from, to, chips) =
                    (from.and_then(name), to.and_then(name), Some(payment.chips()));
                match *payment {
                    Payment::Stake { taker, card, .. } => api::Call {
                        card: Some(code_of(card)),
                        chips,
                        ..about(taker, "stake_taken", text)
                    },
                    Payment::Transfer(_) => {
                        api::Call { from, to, chips, ..said("transferred", text) }
                    }
                    _ => api::Call { from, to, chips, ..said("payment", text) },
                }
            }
            Call::StakeReturned { player, card, chips } => {
                let (card, named) = (Some(code_of(card)), self.card(card));
                let text = say!(
                    self,
                    "call-stake-returned",
                    player = self.name(player),
                    card = named,
                    chips = chips
                );
                api::Call { card, chips: Some(chips), ..about(player, "stake_returned", text) }
            }
            Call::PlayerOut(player) => simply(player, "player_out", "call-player-out"),
            Call::Drew(Draw { drawer, offerer }) => {
                let text =
                    say!(self, "call-drew", player = self.name(drawer), from = self.name(offerer));
                api::Call { from: name(offerer), ..about(drawer, "drew", text) }
            }
            Call::Paired { player, ref pair } => about(
                player,
                "paired",
                say!(self, "call-paired", player = self.name(player), pair = self.pair(pair)),
            ),
            Call::LatePair(player) => simply(player, "late_pair", "call-late-pair"),
            Call::MissedPair(player) => simply(player, "missed_pair", "call-missed-pair"),
            Call::Overruled => said("overruled", say!(self, "call-overruled")),
            Call::DealOver { deal, ref outcome } => {
                let player = match *outcome {
                    Outcome::Komet(ref tally) => tally.winner,
                    Outcome::Svarteper { loser } => loser,
                };
                let text =
                    say!(self, "call-deal-over", deal = deal, outcome = self.outcome(outcome));
                api::Call { deal: Some(deal), ..about(player, "deal_over", text) }
            }
            Call::Amended { deal, ref changes } => {
                let moved =
                    changes.iter().map(|&(player, by)| format!("{} {by:+}", self.name(player)));
                let moved = moved.collect::<Vec<_>>().join(", ");
                let text =
                    say!(self, "call-amended", deal = deal, count = changes.len(), changes = moved);
                api::Call {
                    deal: Some(deal),
                    changes: Some(by_name(changes, self.roster)),
                    ..said("amended", text)
                }
            }
            Call::Voided { dealer } => simply(dealer, "voided", "call-voided"),
            Call::Recounted => said("recounted", say!(self, "call-recounted")),
            Call::Seated(ref players) => api::Call {
                players: Some(self.roster.names(players)),
                ..said("seated", self.seating(players))
            },
            Call::Extended { laps } => api::Call {
                laps: Some(laps),
                ..said("extended", say!(self, "call-extended", laps = laps))
            },
            Call::Undone(ref request) => {
                said("undone", say!(self, "call-undone", what = self.request(request)))
            }
            Call::UnevenFinish { ref leaders } => {
                let text = say!(
                    self,
                    "call-uneven-finish",
                    count = leaders.len(),
                    players = self.names(leaders)
                );
                api::Call {
                    players: Some(self.roster.names(leaders)),
                    ..said("uneven_finish", text)
                }
            }
            Call::GameOver { ref winners } => api::Call {
                winners: Some(self.roster.names(winners)),
                ..said("game_over", self.game_over(winners))
            },
        }
    }

    pub fn renamed(self, from: &str, to: &str) -> api::Call {
        let text = say!(self, "call-renamed", from = from, to = to);
        let (from, to) = (Some(from.to_owned()), Some(to.to_owned()));
        api::Call { code: "renamed".to_owned(), text, from, to, ..Default::default() }
    }
}
