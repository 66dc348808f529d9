//! The referee's refusals, in words.

use kortbord_rules::limits::{LAPS, MAX_NAME_LENGTH, MAX_NAMES, MAX_REASON_LENGTH, PLAYERS};
use kortbord_rules::{Card, Kind, Pairing, Player, Refusal};

use super::{Words, echo};

/// The player and the card that a refusal is about.
pub fn subjects(refusal: &Refusal) -> (Option<Player>, Option<Card>) {
    use Refusal::*;
    match *refusal {
        NotInDeck(card) | CardOnTable(card) | MustFollow { due: card } | StillDue(card) => {
            (None, Some(card))
        }
        SameCardTwice(card) | NotAStarCard(card) | StakeNamedTwice(card) | StakesClosed(card) => {
            (None, Some(card))
        }
        StakeTaken { card, by } => (Some(by), Some(card)),
        NotYourLead { leader } | CardNeeded { leader } | NothingPlayed { leader } => {
            (Some(leader), None)
        }
        EmptyOfferer(it) | EmptyLoser(it) | CountedTwice(it) | EmptyHandCounted(it) => {
            (Some(it), None)
        }
        WinnerHasCards(it) | OtherWinner(it) | TransferToSelf(it) => (Some(it), None),
        WinnerHoldsComet(it) | NoCardToClaim(it) => (Some(it), None),
        TooFewForAPair { player, .. } | TooManyCards { player, .. } => (Some(player), None),
        OtherCount { player, .. } | TooManyStakes { player, .. } => (Some(player), None),
        NotYourDraw(due) => (Some(due.drawer), None),
        CountMissing(ref players) => (players.first().copied(), None),
        _ => (None, None),
    }
}

impl Words<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        use Refusal::*;
        let (player, card) = subjects(refusal);
        let player = player.map(|player| self.name(player)).unwrap_or_default();
        let card = card.map(|card| self.card(card)).unwrap_or_default();
        let plain = |id| say!(self, id, player = player, card = &card);
        let counted = |id, count: u8| say!(self, id, player = player, count = count);
        let quoting = |id, text: &str| {
            say!(self, id, text = echo(text, MAX_NAME_LENGTH + 1), most = MAX_NAME_LENGTH)
        };
        match *refusal {
            OutOfRange { field, least, most } => {
                say!(self, "bad-range", field = field, least = least, most = most)
            }
            BadReason => say!(self, "bad-text", field = "reason", most = MAX_REASON_LENGTH),
            UndoInBatch => plain("no-undo-in-batch"),

            PlayerCount(count) => {
                say!(
                    self,
                    "no-player-count",
                    count = count,
                    least = *PLAYERS.start(),
                    most = *PLAYERS.end()
                )
            }
            BadName(ref text) => quoting("no-bad-name", text),
            NameTwice(ref text) => quoting("no-name-twice", text),
            NameTaken(ref text) => quoting("no-name-taken", text),
            TooManyNames => say!(self, "no-too-many-names", most = MAX_NAMES),
            TooManyLaps => say!(self, "no-too-many-laps", most = *LAPS.end()),
            ForeignRule { rule, ref has } => {
                say!(self, "no-foreign-rule", rule = rule, rules = has.join(", "))
            }
            BadStakeRule(ref text) => quoting("no-stake-rule", text),
            BadRemoved(ref text) => quoting("no-removed", text),
            DeckTooSmall { cards, players } => {
                say!(self, "no-deck-too-small", cards = cards, count = players)
            }

            WrongGame(Kind::Komet) => plain("no-this-is-komet"),
            WrongGame(Kind::Svarteper) => plain("no-this-is-svarteper"),
            DrawsNotTracked => plain("no-draws-not-tracked"),

            GameOver => plain("no-game-over"),
            NoDealOpen => plain("no-deal-not-open"),
            DealOpen => plain("no-deal-open"),
            AwaitsCometHolder => plain("no-awaits-comet-holder"),
            AwaitsLoser => plain("no-awaits-loser"),
            NobodyIsOut => plain("no-nobody-is-out"),
            ToldByHighlights => plain("no-told-by-highlights"),
            HandsUnknown => plain("no-hands-unknown"),

            UnknownPlayer { ref name, ref seated } => {
                say!(
                    self,
                    "no-unknown-player",
                    text = echo(name, MAX_NAME_LENGTH),
                    players = self.names(seated)
                )
            }
            NotACard(ref text) => quoting("no-not-a-card", text),
            NotInDeck(_) => plain("no-not-in-deck"),
            BadPicture(ref text) => quoting("no-bad-picture", text),
            CardOnTable(_) => plain("no-card-on-table"),
            PictureOnTable(ref text) => quoting("no-picture-on-table", text),

            NotYourLead { .. } => plain("no-not-your-lead"),
            MustFollow { .. } => plain("no-must-follow"),
            CardNeeded { .. } => plain("no-card-needed"),
            StillDue(_) => plain("no-still-due"),
            NothingPlayed { .. } => plain("no-nothing-played"),

            NotTwoCards => plain("no-not-two-cards"),
            SameCardTwice(_) => plain("no-same-card-twice"),
            NotAPair { cards: [first, second], pairing } => {
                let id =
                    if pairing == Pairing::Rank { "no-pair-by-rank" } else { "no-pair-by-colour" };
                say!(self, id, first = self.card(first), second = self.card(second))
            }
            PicturesDiffer([ref first, ref second]) => {
                say!(self, "no-pictures-differ", first = first, second = second)
            }
            NotYourDraw(due) => {
                say!(self, "no-not-your-draw", player = player, from = self.name(due.offerer))
            }
            DrawNeedsBothSides => plain("no-draw-needs-both-sides"),
            TooFewForAPair { holds, .. } => counted("no-too-few-for-a-pair", holds),
            NobodyToDrawFrom => plain("no-nobody-to-draw-from"),
            EmptyOfferer(_) => plain("no-empty-offerer"),
            EmptyLoser(_) => plain("no-empty-loser"),

            CountMissing(ref players) => {
                say!(self, "no-count-missing", players = self.names(players))
            }
            CountedTwice(_) => plain("no-counted-twice"),
            EmptyHandCounted(_) => plain("no-empty-hand"),
            WrongTotal { counted, cards } => {
                say!(self, "no-wrong-total", count = counted, cards = cards)
            }
            WinnerHasCards(_) => plain("no-winner-has-cards"),
            TooManyCards { most, .. } => counted("no-too-many-cards", most),
            MoreThanTheDeck { counted, most } => {
                say!(self, "no-more-than-the-deck", count = counted, most = most)
            }
            OtherWinner(_) => plain("no-other-winner"),
            OtherCount { holds, .. } => counted("no-other-count", holds),
            TransferToSelf(_) => plain("no-transfer-to-self"),

            WinnerHoldsComet(_) => plain("no-winner-holds-comet"),
            CometWasPlayed => plain("no-comet-was-played"),
            CometHolderNeeded => plain("no-comet-holder-needed"),

            NotAStarCard(_) => plain("no-not-a-star-card"),
            StakeNamedTwice(_) => plain("no-stake-named-twice"),
            StakeTaken { .. } => plain("no-stake-taken"),
            StakesClosed(_) => plain("no-stakes-closed"),
            TooManyStakes { played, .. } => counted("no-too-many-stakes", played),
            NoCardToClaim(_) => plain("no-card-to-claim"),

            NothingToUndo => plain("no-nothing-to-undo"),
            UnknownDeal { deal, done } => say!(self, "no-unknown-deal", deal = deal, count = done),
        }
    }
}
