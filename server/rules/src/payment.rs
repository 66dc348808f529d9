//! Chips that move, in a game that is played for them.

use crate::{Card, Player, Transfer};

/// One movement of chips.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Payment {
    /// From the dealer to the star.
    Dealing {
        dealer: Player,
        chips: i64,
    },
    /// From the star.
    Stake {
        taker: Player,
        card: Card,
        chips: i64,
    },
    CardsLeft {
        from: Player,
        to: Player,
        cards: u8,
        doubled: bool,
        chips: i64,
    },
    Transfer(Transfer),
}

impl Payment {
    /// Who pays and who is paid. `None` is the star.
    pub fn sides(&self) -> (Option<Player>, Option<Player>) {
        match *self {
            Payment::Dealing { dealer, .. } => (Some(dealer), None),
            Payment::Stake { taker, .. } => (None, Some(taker)),
            Payment::CardsLeft { from, to, .. } | Payment::Transfer(Transfer { from, to, .. }) => {
                (Some(from), Some(to))
            }
        }
    }

    pub fn chips(&self) -> i64 {
        match *self {
            Payment::Dealing { chips, .. }
            | Payment::Stake { chips, .. }
            | Payment::CardsLeft { chips, .. } => chips,
            Payment::Transfer(Transfer { chips, .. }) => chips.into(),
        }
    }

    /// Whether it is called as it happens, and not with the deal's end.
    pub(crate) fn is_taken_in_play(&self) -> bool {
        matches!(self, Payment::Stake { .. })
    }
}
