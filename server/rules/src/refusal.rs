//! Why the referee says no.

use crate::svarteper::Draw;
use crate::{Card, Kind, Pairing, Player};

/// A reason to refuse, with the facts that a sentence about it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfRange {
        field: &'static str,
        least: u32,
        most: u32,
    },
    BadReason,
    UndoInBatch,

    PlayerCount(usize),
    BadName(String),
    NameTwice(String),
    NameTaken(String),
    TooManyNames,
    TooManyLaps,
    ForeignRule {
        rule: &'static str,
        has: Vec<&'static str>,
    },
    BadStakeRule(String),
    BadRemoved(String),
    DeckTooSmall {
        cards: u32,
        players: usize,
    },

    /// The event is not one of this kind of game.
    WrongGame(Kind),
    DrawsNotTracked,

    GameOver,
    NoDealOpen,
    DealOpen,
    AwaitsCometHolder,
    AwaitsLoser,
    NobodyIsOut,
    ToldByHighlights,
    HandsUnknown,

    UnknownPlayer {
        name: String,
        seated: Vec<Player>,
    },
    NotACard(String),
    NotInDeck(Card),
    BadPicture(String),
    CardOnTable(Card),
    PictureOnTable(String),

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

    NotTwoCards,
    SameCardTwice(Card),
    NotAPair {
        cards: [Card; 2],
        pairing: Pairing,
    },
    PicturesDiffer([String; 2]),
    NotYourDraw(Draw),
    DrawNeedsBothSides,
    TooFewForAPair {
        player: Player,
        holds: u8,
    },
    NobodyToDrawFrom,
    EmptyOfferer(Player),
    EmptyLoser(Player),

    CountMissing(Vec<Player>),
    CountedTwice(Player),
    EmptyHandCounted(Player),
    WrongTotal {
        counted: u32,
        cards: u32,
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
    TransferToSelf(Player),

    WinnerHoldsComet(Player),
    CometWasPlayed,
    CometHolderNeeded,

    NotAStarCard(Card),
    StakeNamedTwice(Card),
    StakeTaken {
        card: Card,
        by: Player,
    },
    StakesClosed(Card),
    TooManyStakes {
        player: Player,
        played: u8,
    },
    NoCardToClaim(Player),

    NothingToUndo,
    UnknownDeal {
        deal: u32,
        done: u32,
    },
}

impl Refusal {
    /// The stable code that programs match on.
    pub fn code(&self) -> &'static str {
        use Refusal::*;
        match self {
            OutOfRange { .. } | BadReason | UndoInBatch => "bad_request",
            PlayerCount(_) | BadName(_) | NameTwice(_) | NameTaken(_) => "bad_setup",
            TooManyNames | TooManyLaps | ForeignRule { .. } => "bad_setup",
            BadStakeRule(_) | BadRemoved(_) | DeckTooSmall { .. } => "bad_setup",
            WrongGame(_) | DrawsNotTracked => "wrong_game",
            GameOver | NoDealOpen | DealOpen | AwaitsCometHolder | AwaitsLoser => "wrong_phase",
            NobodyIsOut | ToldByHighlights | HandsUnknown => "wrong_phase",
            UnknownPlayer { .. } => "unknown_player",
            NotACard(_) | NotInDeck(_) | BadPicture(_) => "unknown_card",
            CardOnTable(_) | PictureOnTable(_) => "card_on_table",
            NotYourLead { .. } => "not_your_lead",
            MustFollow { .. } => "must_follow",
            CardNeeded { .. } => "card_needed",
            StillDue(_) | NothingPlayed { .. } => "not_a_stop",
            NotTwoCards | SameCardTwice(_) | NotAPair { .. } | PicturesDiffer(_) => "not_a_pair",
            NotYourDraw(_) | DrawNeedsBothSides => "not_your_draw",
            TooFewForAPair { .. } | NobodyToDrawFrom => "not_enough_cards",
            EmptyOfferer(_) | EmptyLoser(_) => "not_enough_cards",
            CountMissing(_) | CountedTwice(_) | EmptyHandCounted(_) => "impossible_count",
            WrongTotal { .. } | WinnerHasCards(_) | TooManyCards { .. } => "impossible_count",
            MoreThanTheDeck { .. } | OtherWinner(_) | OtherCount { .. } => "impossible_count",
            TransferToSelf(_) => "impossible_count",
            WinnerHoldsComet(_) | CometWasPlayed | CometHolderNeeded => "impossible_comet",
            NotAStarCard(_) | StakeNamedTwice(_) | StakeTaken { .. } => "impossible_stake",
            StakesClosed(_) | TooManyStakes { .. } | NoCardToClaim(_) => "impossible_stake",
            NothingToUndo => "nothing_to_undo",
            UnknownDeal { .. } => "unknown_deal",
        }
    }
}
