//! What is stored besides the games, whose records are the core's. These shapes are kept for good: a
//! change needs a new record version.

use jiff::Timestamp;
use kortbord_core::api::Keys;
use kortbord_core::id::Id;
use kortbord_core::records::TableInfo;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{StoreError, Stored};
use crate::keys::{Hash, hash};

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

/// If `json` begins as an entry does.
pub(super) fn time_of_entry(json: &[u8]) -> Option<Timestamp> {
    let rest = json.strip_prefix(br#"{"seq":"#)?;
    let rest = &rest[memchr::memmem::find(rest, br#","at":"#)? + 6..];
    let milliseconds = str::from_utf8(rest.split(|&byte| byte == b',').next()?).ok()?;
    Timestamp::from_millisecond(milliseconds.parse().ok()?).ok()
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
    /// It lies in the bin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deleted_at: Option<Timestamp>,
}

impl TableRecord {
    /// Of a table with no name and no games.
    pub fn new(id: Id, created_at: Timestamp, keys: &Keys) -> TableRecord {
        let (play_key, watch_key) = (hash(&keys.play), hash(&keys.watch));
        let TableInfo { name, guests, games_started } = TableInfo::default();
        TableRecord {
            id,
            name,
            created_at,
            play_key,
            watch_key,
            games_started,
            guests,
            deleted_at: None,
        }
    }

    /// For the operator to read.
    pub fn label(&self) -> String {
        let TableRecord { id, name, .. } = self;
        name.as_ref().map_or(id.to_string(), |name| format!("{id} ({name})"))
    }

    pub fn info(self) -> TableInfo {
        TableInfo { name: self.name, guests: self.guests, games_started: self.games_started }
    }

    pub fn with_info(self, TableInfo { name, guests, games_started }: TableInfo) -> TableRecord {
        TableRecord { name, guests, games_started, ..self }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct KeyRecord {
    pub table: Id,
    pub may_write: bool,
    /// It opens only this game, and those that follow from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Id>,
}

/// A game's key, listed under its table so that it can be ended with the table's keys.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct GameKeyRecord {
    pub hash: Hash,
    pub key: KeyRecord,
}

/// `game` is "Same again" of the other. It outlives both, since a key may reach a later game through it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SequelRecord {
    pub game: Id,
    pub of: Id,
}

/// Records that are still to be removed. Only earlier releases wrote these.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SweepRecord {
    #[serde(with = "hex")]
    pub prefix: Vec<u8>,
}
