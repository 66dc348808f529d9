//! Why something cannot be true in Komet.

use crate::{Card, GameRefusal, Player, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KometRefusal {
    BadStakeRule(String),

    AwaitsCometHolder,
    NobodyIsOut,
    ToldByHighlights,

    NotYourLead {
        leader: Player,
    },
    MustFollow {
        due: Card,
    },
    CardNeeded {
        leader: Player,
    },
    StillDue(Card),
    NothingPlayed {
        leader: Player,
    },

    WinnerHasCards(Player),
    TooManyCards {
        player: Player,
        most: u8,
    },
    MoreThanTheDeck {
        counted: u32,
        most: u32,
    },
    OtherWinner(Player),
    OtherCount {
        player: Player,
        holds: u8,
    },

    WinnerHoldsComet(Player),
    CometWasPlayed,
    CometHolderNeeded,

    NotAStarCard(Card),
    StakeNamedTwice(Card),
    StakeTaken {
        card: Card,
        by: Player,
    },
    /// A restated deal would keep a stake that was taken by someone who is no longer in it.
    TakerLeftOut {
        card: Card,
        by: Player,
    },
    StakesClosed(Card),
    TooManyStakes {
        player: Player,
        played: u8,
    },
    NoCardToClaim(Player),

    NotPlayed(Card),
    /// The card is not on the table by a claim, or as a comet that was called.
    NotAHighlight(Card),
    AlreadyTheirs {
        player: Player,
        card: Card,
    },
    /// The card is the deal's first, or tied to it by leads.
    FirstLead {
        leader: Player,
        card: Card,
    },
    WouldBeOut(Player),

    /// The card came by a claim, or as a comet that was called, so it is in no sequence.
    IsAHighlight(Card),
    SameCard(Card),
    /// The sequence would begin below the 2, or go on past the ace.
    OutOfSuit(Card),
    WouldBeTwice(Card),
    WouldBeDue {
        due: Card,
        card: Card,
    },
    WouldLead {
        leader: Player,
        card: Card,
    },
    WouldCloseStake(Card),
}

impl KometRefusal {
    pub(crate) fn code(&self) -> &'static str {
        use KometRefusal::*;
        match self {
            BadStakeRule(_) => "bad_setup",
            AwaitsCometHolder | NobodyIsOut | ToldByHighlights => "wrong_phase",
            NotPlayed(_) | NotAHighlight(_) | IsAHighlight(_) => "unknown_card",
            NotYourLead { .. } | FirstLead { .. } | WouldLead { .. } => "not_your_lead",
            MustFollow { .. } | OutOfSuit(_) | WouldBeDue { .. } => "must_follow",
            SameCard(_) | WouldBeTwice(_) => "card_on_table",
            CardNeeded { .. } => "card_needed",
            StillDue(_) | NothingPlayed { .. } => "not_a_stop",
            WinnerHasCards(_) | TooManyCards { .. } | MoreThanTheDeck { .. } => "impossible_count",
            OtherWinner(_) | OtherCount { .. } => "impossible_count",
            AlreadyTheirs { .. } | WouldBeOut(_) => "impossible_count",
            WinnerHoldsComet(_) | CometWasPlayed | CometHolderNeeded => "impossible_comet",
            NotAStarCard(_) | StakeNamedTwice(_) | StakeTaken { .. } => "impossible_stake",
            TakerLeftOut { .. } | StakesClosed(_) | WouldCloseStake(_) => "impossible_stake",
            TooManyStakes { .. } | NoCardToClaim(_) => "impossible_stake",
        }
    }
}

impl From<KometRefusal> for Refusal {
    fn from(refusal: KometRefusal) -> Refusal {
        Refusal::Game(GameRefusal::Komet(refusal))
    }
}
