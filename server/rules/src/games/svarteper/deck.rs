//! The four variants: which cards there are, and which of them pair.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Pairing, SvarteperRefusal};
use crate::{Card, Rank, Refusal, name};

/// This shape is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deck {
    Norwegian { removed: Card, pairing: Pairing },
    Joker { pairing: Pairing },
    OldMaid { removed: Card, pairing: Pairing },
    Pictures { pairs: u32 },
}

/// Two cards laid down together. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pair {
    Cards([Card; 2]),
    /// With its name, if the table gave one.
    Picture(Option<Box<str>>),
}

impl Pair {
    /// Both cards as text, unless it is a picture with no name.
    pub fn names(&self) -> Option<[String; 2]> {
        match self {
            Pair::Cards(cards) => Some(cards.map(|card| card.code())),
            Pair::Picture(name) => name.as_ref().map(|name| [name.to_string(), name.to_string()]),
        }
    }
}

fn is_laid(card: Card, laid: &[Pair]) -> bool {
    laid.iter().any(|pair| matches!(pair, Pair::Cards(cards) if cards.contains(&card)))
}

/// Cards of one kind pair with each other. The joker is alone in its kind.
fn kind_of(card: Card, pairing: Pairing) -> Option<(Rank, bool)> {
    let Card::Of(rank, suit) = card else { return None };
    Some((rank, pairing == Pairing::RankAndColour && suit.is_red()))
}

impl Deck {
    pub fn pairs(self) -> u32 {
        match self {
            Deck::Norwegian { .. } | Deck::OldMaid { .. } => 25,
            Deck::Joker { .. } => 26,
            Deck::Pictures { pairs } => pairs,
        }
    }

    pub(super) fn size(self) -> u32 {
        2 * self.pairs() + 1
    }

    /// The cards that may turn out to be the odd one, once `laid` are down.
    pub fn odd_cards(self, laid: &[Pair]) -> Vec<Card> {
        let Some(pairing) = self.pairing() else { return Vec::new() };
        let odd_kind = kind_of(self.removed().unwrap_or(Card::Joker), pairing);
        self.cards()
            .filter(|&card| kind_of(card, pairing) == odd_kind && !is_laid(card, laid))
            .collect()
    }

    /// A hand with more cards than this must hide a pair.
    pub(super) fn kinds_out(self, laid: &[Pair]) -> usize {
        if self.pairing() != Some(Pairing::Rank) {
            return (self.pairs() as usize).saturating_sub(laid.len()) + 1;
        }
        let in_hands = self.cards().filter(|&card| !is_laid(card, laid));
        in_hands.map(|card| kind_of(card, Pairing::Rank)).collect::<HashSet<_>>().len()
    }

    /// Reads two cards or picture names as a pair of this deck that is not among `laid`.
    pub fn read_pair(self, texts: &[String], laid: &[Pair]) -> Result<Pair, Refusal> {
        match (self.pairing(), texts) {
            (None, []) => Ok(Pair::Picture(None)),
            (None, [first, second]) => read_pictures([first, second], laid),
            (Some(pairing), [first, second]) => {
                let cards = [self.read_card(first)?, self.read_card(second)?];
                if let Some(&card) = cards.iter().find(|&&card| is_laid(card, laid)) {
                    Err(Refusal::CardOnTable(card))
                } else if cards[0] == cards[1] {
                    Err(SvarteperRefusal::SameCardTwice(cards[0]).into())
                } else if kind_of(cards[0], pairing) != kind_of(cards[1], pairing) {
                    Err(SvarteperRefusal::NotAPair { cards, pairing }.into())
                } else {
                    Ok(Pair::Cards(cards))
                }
            }
            _ => Err(SvarteperRefusal::NotTwoCards.into()),
        }
    }

    fn read_card(self, text: &str) -> Result<Card, Refusal> {
        let card = Card::read(text)?;
        self.cards().find(|&own| own == card).ok_or(Refusal::NotInDeck(card))
    }

    /// Pictures pair by name instead.
    pub(super) fn pairing(self) -> Option<Pairing> {
        match self {
            Deck::Norwegian { pairing, .. }
            | Deck::Joker { pairing }
            | Deck::OldMaid { pairing, .. } => Some(pairing),
            Deck::Pictures { .. } => None,
        }
    }

    pub(super) fn removed(self) -> Option<Card> {
        match self {
            Deck::Norwegian { removed, .. } | Deck::OldMaid { removed, .. } => Some(removed),
            Deck::Joker { .. } | Deck::Pictures { .. } => None,
        }
    }

    fn cards(self) -> impl Iterator<Item = Card> {
        let joker = matches!(self, Deck::Joker { .. }).then_some(Card::Joker);
        Card::deck().filter(move |&card| Some(card) != self.removed()).chain(joker)
    }
}

fn read_pictures(texts: [&String; 2], laid: &[Pair]) -> Result<Pair, Refusal> {
    let read = |text: &String| {
        name::fitting(text).ok_or_else(|| SvarteperRefusal::BadPicture(text.clone()))
    };
    let names = [read(texts[0])?, read(texts[1])?];
    let on_table = |new: &&String| {
        laid.iter()
            .any(|pair| matches!(pair, Pair::Picture(Some(old)) if name::spelled_alike(old, new)))
    };
    if let Some(picture) = names.iter().find(on_table) {
        return Err(SvarteperRefusal::PictureOnTable(picture.clone()).into());
    }
    if !name::same(&names[0], &names[1]) {
        return Err(SvarteperRefusal::PicturesDiffer(names).into());
    }
    Ok(Pair::Picture(Some(names[0].as_str().into())))
}
