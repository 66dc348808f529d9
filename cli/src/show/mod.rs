//! The service's replies, laid out for a terminal.

mod bin;
mod cards;
mod columns;
mod game;
mod games;
mod lesson;
mod links;
mod lists;
mod log;
mod output;
mod season;
mod settlements;
mod sheet;
mod standings;
pub mod terminal;
mod time;

pub use bin::{bin, binned_tables};
pub use game::{
    calls, dealer_lists, details, due, new_game, next_commands, status, title, update,
    what_comes_next,
};
pub use lesson::lessons;
pub use links::links;
pub use lists::{games, players, tables, tables_as_json};
pub use log::log;
pub use output::Output;
pub use season::{all_time, player};
pub use settlements::{households, how_to_tick, recorded, settlement, settlements, still_unpaid};
pub use sheet::{sheet, sheet_with_reasons};
pub use standings::{past_standings, standings};
use time::local_time;
