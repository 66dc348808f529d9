//! This computer's clock, which may show another day than the server's.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use kortbord_core::api::GameChange;
use kortbord_core::text::{self as sentences, day};

use crate::failure::{Failure, Outcome};
use crate::wording;

pub fn now() -> DateTime {
    TimeZone::system().to_datetime(Timestamp::now())
}

/// Such as `2026-07-12T21:30+02:00`.
pub fn now_with_offset() -> String {
    Timestamp::now().to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%dT%H:%M%:z").to_string()
}

/// With its date written out, so that "yesterday" is ours.
pub fn dated(change: GameChange) -> Outcome<GameChange> {
    let read = |typed: String| day::read("played_on", &typed, now().date());
    match change.played_on.clone().map(read).transpose() {
        Ok(day) => Ok(GameChange { played_on: day.map(|day| day.to_string()), ..change }),
        Err(why) => {
            let problem = sentences::problem(&why, wording::language());
            let json = serde_json::json!(problem).to_string();
            Err(Failure::of_problem(problem, json))
        }
    }
}
