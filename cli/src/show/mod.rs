//! The service's replies, laid out for a terminal.

mod cards;
mod columns;
mod game;
mod games;
mod history;
mod lesson;
mod log;
mod season;
mod sheet;

pub use game::{
    calls, details, due, left_on_star, new_game, standings, status, title, update, what_comes_next,
};
pub use history::{games, tables};
pub use lesson::lessons;
pub use log::log;
pub use season::{all_time, player, settlement};
pub use sheet::sheet;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// A time from the service, as the local clock showed it.
fn local_time(at: &str, format: &str) -> String {
    match at.parse::<Timestamp>() {
        Ok(time) => time.to_zoned_datetime(TimeZone::system()).strftime(format).to_string(),
        Err(_) => at.to_owned(),
    }
}
