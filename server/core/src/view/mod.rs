//! From what the referee and the records hold to the wire types.

mod csv;
mod game;
mod game_views;
pub(crate) mod highlights;
mod house_rules;
mod kinds;
mod lead;
mod log;
mod recap;
mod sheet;
mod sheet_pieces;
mod standings;
mod summary;

pub use game::{
    LastDeal, News, calls, calls_again, game, game_with, last_deal, pair_check, update, update_with,
};
pub(crate) use game_views::{GameView, RowView};
pub use house_rules::{RulesForm, RulesInForce, Wishes, rules_form, rules_in_force};
pub use kinds::kinds;
pub use log::{log, page_of_log, requests};
pub(crate) use sheet::finished_deal;
pub use sheet::sheet;
pub use sheet_pieces::{csv_pieces, json_pieces};
pub use standings::standings;
pub use summary::game_summary;

pub use self::csv::csv;
pub use crate::spreadsheet::Separator;
