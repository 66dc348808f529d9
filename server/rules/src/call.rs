//! What the referee says aloud.

use crate::{Entry, GameCall, Mend, Outcome, Payment, Player};

/// Something that the referee says, with its facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    /// One that only this kind of game has.
    Game(GameCall),
    Dealt {
        deal: u32,
        dealer: Player,
        pays: i64,
    },
    DealtTwice(Player),
    Paid(Payment),
    PlayerOut(Player),
    Overruled,
    DealOver {
        deal: u32,
        outcome: Outcome,
    },
    Amended {
        deal: u32,
        changes: Vec<(Player, i64)>,
    },
    Voided {
        dealer: Player,
    },
    Recounted,
    Seated(Vec<Player>),
    Extended {
        laps: u32,
    },
    Undone(Vec<Entry>),
    /// `leaders` led after the last full lap; there are none in the first.
    UnevenFinish {
        leaders: Vec<Player>,
    },
    GameOver {
        winners: Vec<Player>,
    },
    Redone(Vec<Entry>),
    /// `dealers` dealt the deals after it.
    Mended {
        mend: Box<Mend>,
        changes: Vec<(Player, i64)>,
        dealers: Vec<Player>,
    },
    /// The result is that of this deal, next to it: it may have been entered twice.
    SameAsDeal(u32),
    /// The same chips have gone the same way since the last deal. Another phone may have entered them.
    RepeatedTransfer,
    Joined {
        from: Player,
        to: Player,
    },
    Unjoined {
        from: Player,
        to: Player,
    },
    /// A correction has opened a game that was over. It may have no set length.
    Reopened {
        deals_left: Option<u32>,
    },
    /// A correction has changed how many deals the game will have.
    Resized {
        from: u32,
        to: u32,
    },
    EndScoreDropped(i64),
}
