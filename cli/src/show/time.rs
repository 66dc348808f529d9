//! Times, as a terminal shows them.

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// A time from the service, as the local clock showed it.
pub fn local_time(at: &str, format: &str) -> String {
    match at.parse::<Timestamp>() {
        Ok(time) => time.to_zoned_datetime(TimeZone::system()).strftime(format).to_string(),
        Err(_) => at.to_owned(),
    }
}
