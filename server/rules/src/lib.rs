//! The referee of Kortbord. It has no I/O, clock, randomness or wording.
//!
//! The table declares an [`Event`]. The referee *decides*: it refuses the event, or resolves it to
//! an [`Entry`]. An entry is then *applied*, which cannot fail, so a [`Game`] is the fold of its log.

mod books;
mod call;
mod card;
mod deal;
mod entry;
mod event;
mod game;
mod hands;
mod house_rules;
pub mod komet;
mod ledger;
pub mod limits;
pub mod name;
mod referee;
mod refusal;
mod roster;
mod rotation;
mod setup;
mod state;
pub mod svarteper;

pub use books::{Payment, Record, Row, Standing, Standings};
pub use call::Call;
pub use card::{Card, Rank, Suit};
pub use deal::{Dealing, FinishedDeal, OpenDeal, Outcome, Play};
pub use entry::Entry;
pub use event::{CardCount, Counts, Event};
pub use game::{Game, Recorded, Refused};
pub use hands::Hands;
pub use house_rules::{AfterOut, FirstOffer, Kind, Pairing, Rules, Stake, Variant};
pub use ledger::Line;
pub use refusal::Refusal;
pub use roster::{Player, Roster};
pub use setup::{GameRules, Setup};
pub use state::{Phase, State};
