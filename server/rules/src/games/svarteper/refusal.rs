//! Why something cannot be true in Svarteper.

use super::{Draw, Pairing};
use crate::{Card, GameRefusal, Player, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SvarteperRefusal {
    BadRemoved(String),
    DrawsNotTracked,
    AwaitsLoser,

    BadPicture(String),
    PictureOnTable(String),
    NotTwoCards,
    SameCardTwice(Card),
    NotAPair { cards: [Card; 2], pairing: Pairing },
    PicturesDiffer([String; 2]),
    TooFewForAPair { player: Player, holds: u8 },
    NoSuchPair,
    AlreadyTheirPair(Player),

    NotYourDraw(Draw),
    DrawNeedsBothSides,
    NobodyToDrawFrom,
    EmptyOfferer(Player),
    EmptyLoser(Player),
}

impl SvarteperRefusal {
    pub(crate) fn code(&self) -> &'static str {
        use SvarteperRefusal::*;
        match self {
            BadRemoved(_) => "bad_setup",
            DrawsNotTracked => "wrong_game",
            AwaitsLoser => "wrong_phase",
            BadPicture(_) | NoSuchPair => "unknown_card",
            PictureOnTable(_) | AlreadyTheirPair(_) => "card_on_table",
            NotTwoCards | SameCardTwice(_) | NotAPair { .. } | PicturesDiffer(_) => "not_a_pair",
            NotYourDraw(_) | DrawNeedsBothSides => "not_your_draw",
            TooFewForAPair { .. } | NobodyToDrawFrom => "not_enough_cards",
            EmptyOfferer(_) | EmptyLoser(_) => "not_enough_cards",
        }
    }
}

impl From<SvarteperRefusal> for Refusal {
    fn from(refusal: SvarteperRefusal) -> Refusal {
        Refusal::Game(GameRefusal::Svarteper(refusal))
    }
}
