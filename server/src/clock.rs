//! The server's clock.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};

/// Now, as exactly as it is stored.
pub fn now() -> Timestamp {
    Timestamp::from_millisecond(Timestamp::now().as_millisecond()).unwrap_or_default()
}

/// Now, where the server stands. It is only for a client that does not say what its own clock shows.
pub fn local_time() -> DateTime {
    TimeZone::system().to_datetime(Timestamp::now())
}

/// Of [`local_time`], from UTC.
pub fn offset() -> Offset {
    TimeZone::system().to_offset(Timestamp::now())
}
