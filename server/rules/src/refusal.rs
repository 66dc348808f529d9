//! Why the referee says no.

use crate::{Card, GameRefusal, Kind, Player, dispatch};

/// A reason to refuse, with the facts that a sentence about it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// One that only this kind of game has.
    Game(GameRefusal),

    OutOfRange {
        field: &'static str,
        least: u32,
        most: u32,
    },
    BadReason,
    MustStandAlone,
    /// A mend's `result` closes no deal, or amends one.
    NotAResult,
    TooManyMends,

    PlayerCount(usize),
    BadName(String),
    BadTitle(String),
    NameTwice(String),
    NameTaken(String),
    TooManyNames,
    TooManyLaps,
    ForeignRule {
        rule: &'static str,
        has: Vec<&'static str>,
    },
    DeckTooSmall {
        cards: u32,
        players: usize,
    },
    SatTogether([Player; 2]),
    /// No join of these names stands.
    NotJoined,
    /// This later join has the same name in it, and must be taken back first.
    JoinedSince([Player; 2]),

    /// The event is not one of this kind of game.
    WrongGame(Kind),
    GameOver,
    NoDealOpen,
    DealOpen,
    HandsUnknown,

    UnknownPlayer {
        name: String,
        seated: Vec<Player>,
    },
    NotACard(String),
    NotInDeck(Card),
    CardOnTable(Card),

    CountMissing(Vec<Player>),
    CountedTwice(Player),
    EmptyHandCounted(Player),
    WrongTotal {
        counted: u32,
        cards: u32,
    },
    TransferToSelf(Player),

    NothingToUndo,
    NothingToRedo,
    UnknownDeal {
        deal: u32,
        done: u32,
    },
    NoPlaceBefore {
        deal: u32,
        done: u32,
    },
    /// No such deal is crossed out before this one.
    NotStruck {
        deal: u32,
    },
    /// Two who sat in the deal that is crossed out have since been joined into this player.
    StruckWithBoth(Player),
    ResultNeeded {
        deal: u32,
    },
}

impl Refusal {
    /// The stable code that programs match on.
    pub fn code(&self) -> &'static str {
        use Refusal::*;
        match self {
            Game(refusal) => dispatch!(refusal, GameRefusal(own) => own.code()),
            OutOfRange { .. } | BadReason | MustStandAlone | NotAResult => "bad_request",
            TooManyMends => "too_large",
            PlayerCount(_) | BadName(_) | BadTitle(_) | NameTwice(_) | NameTaken(_) => "bad_setup",
            TooManyNames | TooManyLaps | ForeignRule { .. } => "bad_setup",
            DeckTooSmall { .. } | SatTogether(_) | NotJoined | JoinedSince(_) => "bad_setup",
            StruckWithBoth(_) => "bad_setup",
            WrongGame(_) => "wrong_game",
            GameOver | NoDealOpen | DealOpen | HandsUnknown => "wrong_phase",
            UnknownPlayer { .. } => "unknown_player",
            NotACard(_) | NotInDeck(_) => "unknown_card",
            CardOnTable(_) => "card_on_table",
            CountMissing(_) | CountedTwice(_) | EmptyHandCounted(_) => "impossible_count",
            WrongTotal { .. } | TransferToSelf(_) => "impossible_count",
            NothingToUndo => "nothing_to_undo",
            NothingToRedo => "nothing_to_redo",
            UnknownDeal { .. } | NoPlaceBefore { .. } | NotStruck { .. } => "unknown_deal",
            ResultNeeded { .. } => "result_needed",
        }
    }
}
