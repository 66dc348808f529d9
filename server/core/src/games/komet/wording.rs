//! What the referee says in Komet.

use kortbord_rules::komet::{self, COMET, Deal, KometCall, KometRefusal, Tally};
use kortbord_rules::{Card, Entry, Event, Player};

use crate::api::Call;
use crate::text::{
    CallWording, MoveWording, OutcomeWording, PlayWording, Reason, RefusalWording, Words, called,
    counted,
};

impl PlayWording for Deal {
    fn prompt(&self, words: Words<'_>) -> String {
        match (self.due(), self.leader(), self.out()) {
            (Some(card), ..) => say!(words, "next-due", card = words.card(card)),
            (_, Some(leader), _) => say!(words, "next-lead", player = words.name(leader)),
            (.., Some(_)) => say!(words, "next-comet-holder"),
            _ if self.stakes_closed() => say!(words, "next-tally"),
            _ => say!(words, "next-highlights"),
        }
    }
}

impl OutcomeWording for Tally {
    fn player(&self) -> Option<Player> {
        Some(self.winner)
    }

    fn phrase(&self, words: Words<'_>) -> String {
        say!(words, "did-go-out", player = words.name(self.winner))
    }

    /// "Bo went out, Anna 3, Cia 4 with the comet, Cia took the ace of diamonds"
    fn in_full(&self, words: Words<'_>) -> String {
        let hands = self.cards_left.iter().map(|(player, cards)| {
            let id = if self.comet_holder == Some(player) { "did-keep-comet" } else { "did-keep" };
            say!(words, id, player = words.name(player), cards = cards)
        });
        let stakes = self.takers.iter().map(|(card, player)| {
            say!(words, "did-claim", player = words.name(player), card = words.card(card))
        });
        let comet = self.comet_holder.is_none().then(|| say!(words, "did-comet"));
        let all = [self.phrase(words)].into_iter().chain(hands).chain(stakes).chain(comet);
        Vec::from_iter(all).join(", ")
    }
}

impl MoveWording for komet::Move {
    fn phrase(&self, words: Words<'_>) -> String {
        let laid = |id, player, card| {
            say!(words, id, player = words.name(player), card = words.card(card))
        };
        match *self {
            Self::Play { player, card } => laid("did-play", player, card),
            Self::Stop { .. } => say!(words, "did-stop"),
            Self::Claim { player, card, before_comet: false } => laid("did-claim", player, card),
            Self::Claim { player, card, .. } => laid("did-claim-before-comet", player, card),
            Self::Withdraw { card: COMET } => say!(words, "did-withdraw-comet"),
            Self::Withdraw { card } => say!(words, "did-withdraw", card = words.card(card)),
            Self::CometPlayed => say!(words, "did-comet"),
            Self::CometHeld { player } => {
                say!(words, "did-hold-comet", player = words.name(player))
            }
            Self::Reassign { card, player } => laid("did-reassign", player, card),
            Self::Replace { card, really } => {
                say!(words, "did-replace", card = words.card(card), really = words.card(really))
            }
        }
    }

    fn short_phrase(&self, words: Words<'_>) -> String {
        let Self::Claim { player, card: Card::Of(rank, _), before_comet } = *self else {
            return self.phrase(words);
        };
        let card = say!(words, "star-rank", rank = rank.letter());
        let id = if before_comet { "did-claim-before-comet" } else { "did-claim" };
        say!(words, id, player = words.name(player), card = card)
    }

    /// A sentence on the cards that `moves` would give to another player.
    fn suggestion(&self, moves: &[Entry], words: Words<'_>) -> Option<String> {
        let (cards, players): (Vec<Card>, Vec<Player>) = moves
            .iter()
            .filter_map(|entry| match *entry {
                Entry::Komet(komet::Move::Reassign { card, player }) => Some((card, player)),
                _ => None,
            })
            .unzip();
        let (player, count) = (words.name(*players.first()?), cards.len());
        let cards = cards.into_iter().map(|card| words.card(card)).collect::<Vec<_>>().join(", ");
        Some(say!(words, "suggest-reassign", player = player, count = count, cards = cards))
    }
}

impl CallWording for KometCall {
    fn worded(&self, words: Words<'_>) -> Call {
        match *self {
            KometCall::Stop { leader, card } => Call {
                card: card.map(|card| card.code()),
                ..words.call_naming(leader, "stop", "call-stop")
            },
            KometCall::Comet { player, closes_stakes } => {
                let mut call = match player {
                    Some(player) => words.call_naming(player, "comet", "call-comet-by"),
                    None => called("comet", say!(words, "call-comet")),
                };
                if closes_stakes {
                    call.text = format!("{} {}", call.text, say!(words, "call-stakes-closed"));
                }
                call
            }
            KometCall::Reassigned { ref cards, from, to } => {
                let named = words.list(cards.iter().map(|&card| words.card(card)).collect());
                let (player, other) = (words.name(to), words.name(from));
                let text =
                    say!(words, "call-reassigned", player = player, from = other, cards = named);
                let (from, card) = (Some(other.to_owned()), cards.first().map(|card| card.code()));
                Call { from, card, ..words.call_about(to, "reassigned", text) }
            }
            KometCall::Withdrawn(card) => {
                let id = if card == COMET { "call-withdrawn-comet" } else { "call-withdrawn" };
                let text = say!(words, id, card = words.card(card));
                Call { card: Some(card.code()), ..called("withdrawn", text) }
            }
            KometCall::Replaced { card, really, sequence: [first, last] } => {
                let (wrong, right) = (words.card(card), words.card(really));
                let mut text = say!(words, "call-replaced", card = wrong, really = right);
                if first != last {
                    let (first, last) = (words.card(first), words.card(last));
                    let sequence = say!(words, "call-sequence", first = first, last = last);
                    text = format!("{text} {sequence}");
                }
                Call { card: Some(really.code()), ..called("replaced", text) }
            }
            KometCall::MovedDown { player, card } => {
                let (name, named) = (words.name(player), words.card(card));
                let text = say!(words, "call-moved-down", player = name, card = named);
                Call { card: Some(card.code()), ..words.call_about(player, "withdrawn", text) }
            }
            KometCall::StakeClosed { player, card } => {
                let text = say!(words, "call-stake-closed", card = words.card(card));
                Call { card: Some(card.code()), ..words.call_about(player, "stake_closed", text) }
            }
            KometCall::StakeReturned { player, card, chips } => {
                let (name, named) = (words.name(player), words.card(card));
                let text =
                    say!(words, "call-stake-returned", player = name, card = named, chips = chips);
                let call = words.call_about(player, "stake_returned", text);
                Call { card: Some(card.code()), chips: Some(chips), ..call }
            }
        }
    }
}

impl RefusalWording for KometRefusal {
    fn reason(&self, words: Words<'_>) -> Reason {
        use KometRefusal::*;
        let about = |id, player, card| {
            let text = say!(words, id, player = words.name(player), card = words.card(card));
            Reason { player: Some(player), card: Some(card), ..text.into() }
        };
        match *self {
            BadStakeRule(ref text) => words.reason_quoting("no-stake-rule", text),
            AwaitsCometHolder => words.reason("no-awaits-comet-holder"),
            NobodyIsOut => words.reason("no-nobody-is-out"),
            ToldByHighlights => words.reason("no-told-by-highlights"),

            NotYourLead { leader } => words.reason_naming("no-not-your-lead", leader),
            MustFollow { due } => words.reason_showing("no-must-follow", due),
            CardNeeded { leader } => words.reason_naming("no-card-needed", leader),
            StillDue(card) => words.reason_showing("no-still-due", card),
            NothingPlayed { leader } => words.reason_naming("no-nothing-played", leader),

            WinnerHasCards(player) => words.reason_naming("no-winner-has-cards", player),
            TooManyCards { player, most } => {
                words.reason_counting("no-too-many-cards", player, most)
            }
            MoreThanTheDeck { counted, most } => {
                say!(words, "no-more-than-the-deck", count = counted, most = most).into()
            }
            OtherWinner(player) => words.reason_naming("no-other-winner", player),
            OtherCount { player, holds } => words.reason_counting("no-other-count", player, holds),

            WinnerHoldsComet(player) => words.reason_naming("no-winner-holds-comet", player),
            CometWasPlayed => words.reason("no-comet-was-played"),
            CometHolderNeeded => words.reason("no-comet-holder-needed"),

            NotAStarCard(card) => words.reason_showing("no-not-a-star-card", card),
            StakeNamedTwice(card) => words.reason_showing("no-stake-named-twice", card),
            StakeTaken { card, by } => about("no-stake-taken", by, card),
            TakerLeftOut { card, by } => about("no-taker-left-out", by, card),
            StakesClosed(card) => words.reason_showing("no-stakes-closed", card),
            TooManyStakes { player, played } => {
                words.reason_counting("no-too-many-stakes", player, played)
            }
            NoCardToClaim(player) => words.reason_naming("no-card-to-claim", player),

            NotPlayed(card) => words.reason_showing("no-not-played", card),
            NotAHighlight(card) => words.reason_showing("no-not-a-highlight", card),
            AlreadyTheirs { player, card } => about("no-already-theirs", player, card),
            FirstLead { leader, card } => about("no-first-lead", leader, card),
            WouldBeOut(player) => words.reason_naming("no-would-be-out", player),

            IsAHighlight(card) => words.reason_showing("no-is-a-highlight", card),
            SameCard(card) => words.reason_showing("no-same-card", card),
            OutOfSuit(card) => words.reason_showing("no-out-of-suit", card),
            WouldBeTwice(card) => words.reason_showing("no-would-be-twice", card),
            WouldBeDue { due, card } => {
                let text =
                    say!(words, "no-would-be-due", due = words.card(due), card = words.card(card));
                Reason { card: Some(due), ..text.into() }
            }
            WouldLead { leader, card } => about("no-would-lead", leader, card),
            WouldCloseStake(card) => words.reason_showing("no-would-close-stake", card),
        }
    }
}

pub(super) fn brief(event: &Event, words: Words<'_>) -> String {
    let holds = |player: &String| say!(words, "entry-comet-held", player = player);
    let with_card = |id, player: &String, card: &str| {
        say!(words, id, player = player, card = words.card_name(card))
    };
    match event {
        Event::Play { player, card: Some(card) } => with_card("entry-play", player, card),
        Event::Play { player, card: None } => {
            say!(words, "entry-play", player = player, card = say!(words, "entry-due-card"))
        }
        Event::Reassign { player, card } => with_card("entry-reassign", player, card),
        Event::Claim { player, card, .. } => with_card("entry-claim", player, card),
        Event::Withdraw { card } => say!(words, "entry-withdraw", card = words.card_name(card)),
        Event::Replace { card, really } => {
            let (card, really) = (words.card_name(card), words.card_name(really));
            say!(words, "entry-replace", card = card, really = really)
        }
        Event::Stop { .. } => say!(words, "entry-stop"),
        Event::CometPlayed {} => say!(words, "entry-comet-played"),
        Event::CometHeld { player } => holds(player),
        Event::Tally { winner, cards_left, comet_holder, stakes, .. } => {
            let mut more = Vec::from_iter(comet_holder.iter().map(holds));
            for (card, player) in stakes.iter().flatten() {
                more.push(format!("{}: {player}", words.card_name(card)));
            }
            counted(say!(words, "entry-tally", winner = winner), cards_left, more)
        }
        Event::Transfer { from, to, chips, .. } => {
            say!(words, "entry-transfer", from = from, to = to, chips = *chips)
        }
        _ => String::new(),
    }
}
