//! What a table's games add up to. All of it is worked out from their summaries, one game at a time.

mod money;
mod order;
mod payments;
mod people;
mod player;
mod ranking;
mod running;
mod selection;
mod settlement;
mod standings;
mod star;
mod titles;

pub use money::ChipValue;
pub use player::player_record;
pub(crate) use ranking::{HasRanking, Ranking, Total};
pub use running::{Heading, Recent, sequel};
pub use selection::{Games, Selection, TypedSelection};
pub use settlement::settle;
pub use standings::Season;
