//! The referee's refusals, in words.

use kortbord_rules::limits::{LAPS, MAX_NAME_LENGTH, MAX_NAMES, MAX_REASON_LENGTH, PLAYERS};
use kortbord_rules::{Entry, Refusal};

use crate::text::{HasMove, Reason, RefusalWording, Words, echo};

impl Words<'_> {
    /// A sentence on the `moves` of which any one would make an overrule needless.
    pub(super) fn suggested(self, moves: &[Entry]) -> Option<String> {
        moves.first()?.worded_move()?.suggestion(moves, self)
    }

    pub(crate) fn refusal(self, refusal: &Refusal) -> Reason {
        use Refusal::*;
        match *refusal {
            Game(ref refusal) => refusal.reason(self),

            OutOfRange { field, least, most } => {
                let label = match field.trim_start_matches("rules.") {
                    "chips" => say!(self, "label-chips"),
                    rule => say!(self, &format!("rule-{rule}")),
                };
                let text = say!(self, "no-out-of-range", label = label, least = least, most = most);
                Reason::in_field(field, text)
            }
            BadReason => {
                Reason::in_field("reason", say!(self, "no-bad-reason", most = MAX_REASON_LENGTH))
            }
            MustStandAlone => Reason::in_field("events", say!(self, "no-undo-in-batch")),

            PlayerCount(count) => {
                let (least, most) = PLAYERS.into_inner();
                say!(self, "no-player-count", count = count, least = least, most = most).into()
            }
            BadTitle(ref text) => {
                Reason::in_field("rules.title", self.reason_quoting("no-bad-name", text))
            }
            BadName(ref text) => self.reason_quoting("no-bad-name", text),
            NameTwice(ref text) | NameTaken(ref text) => self.reason_quoting("no-name-twice", text),
            TooManyNames => say!(self, "no-too-many-names", most = MAX_NAMES).into(),
            TooManyLaps => say!(self, "no-too-many-laps", most = *LAPS.end()).into(),
            ForeignRule { rule, ref has } => {
                say!(self, "no-foreign-rule", rule = rule, rules = has.join(", ")).into()
            }
            DeckTooSmall { cards, players } => {
                say!(self, "no-deck-too-small", cards = cards, count = players).into()
            }

            WrongGame(kind) => self.reason(&format!("no-this-is-{}", kind.code())),
            GameOver => self.reason("no-game-over"),
            NoDealOpen => self.reason("no-deal-not-open"),
            DealOpen => self.reason("no-deal-open"),
            HandsUnknown => self.reason("no-hands-unknown"),

            UnknownPlayer { ref name, ref seated } => {
                let text = echo(name, MAX_NAME_LENGTH);
                say!(self, "no-unknown-player", text = text, players = self.names(seated)).into()
            }
            NotACard(ref text) => self.reason_quoting("no-not-a-card", text),
            NotInDeck(card) => self.reason_showing("no-not-in-deck", card),
            CardOnTable(card) => self.reason_showing("no-card-on-table", card),

            CountMissing(ref players) => Reason {
                player: players.first().copied(),
                ..say!(self, "no-count-missing", players = self.names(players)).into()
            },
            CountedTwice(player) => self.reason_naming("no-counted-twice", player),
            EmptyHandCounted(player) => self.reason_naming("no-empty-hand", player),
            WrongTotal { counted, cards } => {
                say!(self, "no-wrong-total", count = counted, cards = cards).into()
            }
            TransferToSelf(player) => self.reason_naming("no-transfer-to-self", player),

            NothingToUndo => self.reason("no-nothing-to-undo"),
            NothingToRedo => self.reason("no-nothing-to-redo"),
            NoPlaceBefore { deal, done } => {
                say!(self, "no-no-place-before", deal = deal, last = done + 1).into()
            }
            NotAResult => Reason::in_field("result", say!(self, "no-not-a-result")),
            ResultNeeded { deal } => say!(self, "no-result-needed", deal = deal).into(),
            TooManyMends => self.reason("no-too-many-mends"),
            SatTogether(ref two) => say!(self, "no-sat-together", players = self.names(two)).into(),
            NotJoined => self.reason("no-not-joined"),
            JoinedSince([from, to]) => {
                say!(self, "no-joined-since", from = self.name(from), to = self.name(to)).into()
            }
            NotStruck { deal } => say!(self, "no-not-struck", deal = deal).into(),
            StruckWithBoth(player) => self.reason_naming("no-struck-with-both", player),
            UnknownDeal { deal, done } => {
                say!(self, "no-unknown-deal", deal = deal, count = done).into()
            }
        }
    }
}
