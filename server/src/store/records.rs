//! What is stored besides the games, whose records are the core's. These shapes are kept for good: a
//! change needs a new record version.

use jiff::Timestamp;
use kortbord_core::id::{Digest, Id};
use serde::{Deserialize, Serialize};

use crate::keys::Hash;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ServerRecord {
    pub id: Id,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableRecord {
    pub id: Id,
    pub name: Option<String>,
    pub created_at: Timestamp,
    pub play_key: Hash,
    pub watch_key: Hash,
    /// Deleted games count too, so that no number is given twice.
    pub games_started: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct KeyRecord {
    pub table: Id,
    pub may_write: bool,
}

/// The game that an idempotency key started.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StartRecord {
    pub request: Digest,
    pub game: Id,
}

/// Records to remove, a few at a time: those of something deleted, or of an unfinished import.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SweepRecord {
    #[serde(with = "hex")]
    pub prefix: Vec<u8>,
}

/// Now, as exactly as it is stored.
pub fn now() -> Timestamp {
    Timestamp::from_millisecond(Timestamp::now().as_millisecond()).unwrap_or_default()
}
