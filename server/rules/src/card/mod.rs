//! Playing cards.

mod spelling;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

    pub fn is_red(self) -> bool {
        matches!(self, Suit::Hearts | Suit::Diamonds)
    }

    pub fn letter(self) -> &'static str {
        ["S", "H", "D", "C"][self as usize]
    }
}

/// From 2 up to the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rank(u8);

impl Rank {
    pub const NINE: Rank = Rank(9);
    pub const TEN: Rank = Rank(10);
    pub const JACK: Rank = Rank(11);
    pub const QUEEN: Rank = Rank(12);
    pub const KING: Rank = Rank(13);
    pub const ACE: Rank = Rank(14);

    pub fn all() -> impl Iterator<Item = Rank> {
        (2..=Rank::ACE.0).map(Rank)
    }

    pub fn letter(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][usize::from(self.0 - 2)]
    }
}

/// Written as rank then suit: `2H`, `10D`, `JS`, or `JOKER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Card {
    Of(Rank, Suit),
    Joker,
}

impl Card {
    /// The 52 cards.
    pub fn deck() -> impl Iterator<Item = Card> {
        Suit::ALL.into_iter().flat_map(|suit| Rank::all().map(move |rank| Card::Of(rank, suit)))
    }

    /// The next higher card of the same suit.
    pub fn above(self) -> Option<Card> {
        match self {
            Card::Of(rank, suit) if rank != Rank::ACE => Some(Card::Of(Rank(rank.0 + 1), suit)),
            _ => None,
        }
    }

    /// Reads a card as people spell it, in any of the three languages.
    pub fn read(text: &str) -> Result<Card, Refusal> {
        spelling::card(text).ok_or_else(|| Refusal::NotACard(text.to_owned()))
    }

    /// As [`Card::read`], where a rank alone is taken to be of `suit`.
    pub(crate) fn read_in(suit: Suit, text: &str) -> Result<Card, Refusal> {
        spelling::rank_alone(text).map_or_else(|| Card::read(text), |rank| Ok(Card::Of(rank, suit)))
    }

    /// As `to_string`, at a fraction of the cost. A reply can hold fifty cards.
    pub fn code(self) -> String {
        match self {
            Card::Of(rank, suit) => String::with_capacity(3) + rank.letter() + suit.letter(),
            Card::Joker => "JOKER".to_owned(),
        }
    }

    /// Reads only what `Display` writes. Replaying a log does this for every card.
    fn from_code(code: &str) -> Option<Card> {
        if code == "JOKER" {
            return Some(Card::Joker);
        }
        let suit = Suit::ALL.into_iter().find(|suit| code.ends_with(suit.letter()))?;
        let rank = Rank::all().find(|rank| rank.letter() == &code[..code.len() - 1])?;
        Some(Card::Of(rank, suit))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Card, D::Error> {
        let code = String::deserialize(deserializer)?;
        Card::from_code(&code).ok_or_else(|| serde::de::Error::custom(format!("no card {code}")))
    }
}
