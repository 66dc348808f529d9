//! An export as the server reads it. Parsed events take many times the room of their JSON, so each
//! is checked, kept as JSON, and parsed again when its turn comes.

use std::borrow::Cow;
use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::Imported;
use super::import::{import_games, read_text};
use crate::api::{Event, ExportedGame, ExportedRequest, Kind, MAX_BATCH, Rules};
use crate::failure::Failure;
use crate::id::Id;
use crate::json;
use crate::state::LoggedGame;

/// It takes what an [`Export`](crate::api::Export) takes, and refuses the rest in the same words.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct Export")]
pub struct PackedExport {
    #[serde(rename = "format")]
    _format: String,
    #[serde(rename = "version")]
    _version: u32,
    name: Option<String>,
    #[serde(default)]
    guests: Vec<String>,
    games: Vec<PackedGame>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct ExportedGame")]
struct PackedGame {
    created_at: String,
    started_at: Option<String>,
    played_on: Option<String>,
    note: Option<String>,
    counts: Option<bool>,
    kind: Kind,
    players: Vec<String>,
    rules: Rules,
    requests: Vec<PackedRequest>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct ExportedRequest")]
struct PackedRequest {
    at: Box<str>,
    #[serde(deserialize_with = "pack")]
    events: Box<[u8]>,
}

fn pack<'de, D: Deserializer<'de>>(events: D) -> Result<Box<[u8]>, D::Error> {
    struct Packer;

    impl<'de> Visitor<'de> for Packer {
        type Value = Box<[u8]>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a sequence")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut events: A) -> Result<Box<[u8]>, A::Error> {
            let mut kept = Vec::new();
            while let Some(event) = events.next_element::<Event>()? {
                // One too many is enough to be refused.
                if kept.len() <= MAX_BATCH {
                    kept.push(event);
                }
            }
            Ok(serde_json::to_vec(&kept).expect("it is plain data")[..].into())
        }
    }

    events.deserialize_seq(Packer)
}

impl PackedExport {
    /// As [`read_export`](super::read_export).
    pub fn read(file: Vec<u8>) -> Result<PackedExport, Failure> {
        let rewritten = match json::edited::mended(&file)? {
            Cow::Borrowed(text) => return read_text(text),
            Cow::Owned(text) => text,
        };
        drop(file);
        read_text(&rewritten)
    }

    /// As [`import`](super::import()).
    pub fn import(
        self,
        table: Id,
        new_id: impl FnMut() -> Id,
        keep: impl FnMut(LoggedGame),
    ) -> Result<Imported, Failure> {
        let unpack = |PackedRequest { at, events }| {
            let events = serde_json::from_slice(&events).expect("events read as they are written");
            ExportedRequest { at: at.into(), events }
        };
        let games = self.games.into_iter().map(|game| {
            let PackedGame {
                created_at,
                started_at,
                played_on,
                note,
                counts,
                kind,
                players,
                rules,
                requests,
            } = game;
            let start = ExportedGame {
                created_at,
                started_at,
                played_on,
                note,
                counts,
                kind,
                players,
                rules,
                requests: Vec::new(),
            };
            (start, requests.into_iter().map(unpack))
        });
        import_games((self.name, self.guests), games, table, new_id, keep)
    }
}
