//! The wire types: what the service reads and replies, and what `kort` sends and shows.

mod bin;
mod call;
mod entries;
mod export;
mod game;
mod games;
mod history;
mod kept_settlement;
mod kinds;
mod lesson;
mod line;
mod packed;
mod problem;
mod recap;
mod season;
mod settlement;
mod sheet;
mod spelling;
mod table;

pub use bin::*;
pub use call::*;
pub use entries::*;
pub use export::*;
pub use game::*;
pub use games::*;
pub use history::*;
pub use kept_settlement::*;
pub use kinds::*;
pub use kortbord_rules::{Dealers, Event, Kind, Rules, Variant};
pub use lesson::*;
pub use line::*;
pub use packed::*;
pub use problem::*;
pub use recap::*;
pub use season::*;
pub use settlement::*;
pub use sheet::*;
pub use spelling::*;
pub use table::*;

/// The most events that one batch may hold.
pub const MAX_BATCH: usize = 1000;
