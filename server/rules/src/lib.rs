//! The referee of Kortbord. It has no I/O, clock, randomness or wording.
//!
//! The table declares an [`Event`]. The referee *decides*: it refuses the event, or resolves it to
//! an [`Entry`]. An entry is then *applied*, which cannot fail, so a [`Game`] is the fold of its log.

mod announcing;
mod books;
mod call;
mod card;
mod deal;
mod entry;
mod event;
mod game;
mod games;
mod hands;
mod history;
mod house_rules;
mod ledger;
pub mod limits;
mod mend;
mod mending;
pub mod name;
mod payment;
mod race;
mod referee;
mod refusal;
mod retelling;
mod roster;
mod rotation;
mod ruleset;
mod setup;
mod state;
mod title;
mod transfer;

pub use books::{Record, Row, Standing, Standings};
pub use call::Call;
pub use card::{Card, Rank, Suit};
pub use deal::{Dealing, FinishedDeal, OpenDeal};
pub use game::{Game, Recorded, Refused};
pub use games::*;
pub use hands::{CardCount, Counts, Hands};
pub use house_rules::{Dependence, HouseRule, Takes};
pub use ledger::Line;
pub use mend::{Change, Dealers, Ending, Marks, Mend};
pub use payment::Payment;
pub use refusal::Refusal;
pub use roster::{Player, Roster};
pub use setup::Setup;
pub use state::{Phase, State};
pub use title::Title;
pub use transfer::Transfer;
