//! This computer's clock, which may show another day than the server's.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use kortbord_core::api::GameChange;
use kortbord_core::text::day;

use crate::error::{Error, Result};

pub fn now() -> DateTime {
    TimeZone::system().to_datetime(Timestamp::now())
}

/// Such as `2026-07-12T21:30+02:00`.
pub fn now_with_offset() -> String {
    Timestamp::now().to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%dT%H:%M%:z").to_string()
}

/// With its date written out, so that "yesterday" is ours.
pub fn dated(change: GameChange) -> Result<GameChange> {
    let read = |typed: String| day::read("played_on", &typed, now().date());
    let day = change.played_on.map(read).transpose().map_err(Error::foreseen)?;
    Ok(GameChange { played_on: day.map(|day| day.to_string()), ..change })
}
