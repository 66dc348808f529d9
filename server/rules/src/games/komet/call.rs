//! What the referee says only in Komet.

use crate::{Call, Card, GameCall, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KometCall {
    /// `card` is the stop card, where the referee knows it without being told.
    Stop {
        leader: Player,
        card: Option<Card>,
    },
    /// `player` is unknown for a comet that is only said to have fallen.
    Comet {
        player: Option<Player>,
        closes_stakes: bool,
    },
    StakeClosed {
        player: Player,
        card: Card,
    },
    /// A stake that `player` had been paid in this deal turned out not to be theirs.
    StakeReturned {
        player: Player,
        card: Card,
        chips: i64,
    },
    Reassigned {
        cards: Vec<Card>,
        from: Player,
        to: Player,
    },
    Withdrawn(Card),
    /// `sequence` is the first and the last of the cards that changed with it.
    Replaced {
        card: Card,
        really: Card,
        sequence: [Card; 2],
    },
    /// `player` never played `card`, so each who came after in the sequence played a card lower.
    MovedDown {
        player: Player,
        card: Card,
    },
}

impl KometCall {
    /// `call`, if it is one of these.
    pub fn of(call: &Call) -> Option<&KometCall> {
        if let Call::Game(GameCall::Komet(call)) = call { Some(call) } else { None }
    }
}

impl From<KometCall> for Call {
    fn from(call: KometCall) -> Call {
        Call::Game(GameCall::Komet(call))
    }
}
