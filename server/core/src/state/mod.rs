//! A game as a table holds it: the referee's game with its number, its details and its weight.

mod details;
mod export;
mod game;
mod submission;
mod usage;

pub use details::moment;
pub(crate) use export::declared_requests;
pub use export::export_game;
pub(crate) use game::whole_requests;
pub use game::{Accepted, LoggedGame, Origin, TableGame};
pub use submission::Submission;
pub(crate) use submission::resums;
pub use usage::Usage;
pub(crate) use usage::{households_weight, settlement_weight};
