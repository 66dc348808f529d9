//! What is stored besides the games, whose records are the core's. These shapes are kept for good: a
//! change needs a new record version.

use jiff::Timestamp;
use kortbord_core::id::{Digest, Id};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{StoreError, Stored};
use crate::keys::Hash;

/// Starts every stored value, before its JSON.
pub(super) const VERSION: u8 = 1;

pub(super) fn encode(record: &(impl Serialize + ?Sized), bytes: &mut Vec<u8>) {
    bytes.push(VERSION);
    serde_json::to_writer(bytes, record).expect("records are plain data");
}

pub(super) fn decode<T: DeserializeOwned>(key: &[u8], value: &[u8]) -> Stored<T> {
    let unreadable = |why: &dyn std::fmt::Display| {
        StoreError::Unreadable(format!("cannot read the record {}: {why}", hex::encode(key)))
    };
    match value {
        [VERSION, json @ ..] => serde_json::from_slice(json).map_err(|why| unreadable(&why)),
        _ => Err(unreadable(&"it is of another format version")),
    }
}

/// In milliseconds, if `json` begins as an entry does.
pub(super) fn time_of_entry(json: &[u8]) -> Option<u64> {
    let rest = json.strip_prefix(br#"{"seq":"#)?;
    let rest = &rest[memchr::memmem::find(rest, br#","at":"#)? + 6..];
    str::from_utf8(rest.split(|&byte| byte == b',').next()?).ok()?.parse().ok()
}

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<String>,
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
