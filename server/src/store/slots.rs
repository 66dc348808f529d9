//! Where each record is kept. All that belongs to a table lies under the table's id, so one table's
//! key can never lead to another's game.
//!
//! Keys are binary and short: sled rewrites an index node full of them for every few entries, and
//! holds a key of up to 22 bytes without allocating.

use std::marker::PhantomData;
use std::ops::Range;

use kortbord_core::id::{Digest, Id, Token};
use kortbord_core::records::{Details, EntryRecord, GameRecord, StartRecord, SummaryRecord};
use kortbord_core::table::StartKey;
use serde::Serialize;

use super::changes::Changes;
use super::records::*;
use crate::keys::{Hash, hash};

/// Starts the key of everything that lies under a table.
const CONTENTS: u8 = b'c';

/// The place of one record.
pub struct Slot<T> {
    pub(super) key: Vec<u8>,
    record: PhantomData<T>,
}

/// A run of records.
pub struct Span<T> {
    pub(super) keys: Range<Vec<u8>>,
    record: PhantomData<T>,
}

impl Changes {
    pub fn put<T: Serialize>(&mut self, slot: Slot<T>, record: &T) {
        self.put_at(&slot.key, record);
    }

    pub fn remove<T>(&mut self, slot: Slot<T>) {
        self.remove_raw(&slot.key);
    }

    pub(super) fn put_at(&mut self, key: &[u8], record: &(impl Serialize + ?Sized)) {
        self.put_with(key, |bytes| encode(record, bytes));
    }
}

/// The table whose own record this is, or that it lies under.
pub(super) fn table_of(key: &[u8]) -> Option<Id> {
    let rest = key.strip_prefix(&[CONTENTS]).or_else(|| key.strip_prefix(b"t"))?;
    Some(Token(*rest.first_chunk()?))
}

/// Of the game that an entry belongs to.
pub(super) fn game_number_in(entry_key: &[u8]) -> Option<u32> {
    Some(u32::from_be_bytes(*entry_key.last_chunk::<8>()?.first_chunk()?))
}

fn slot<T>(parts: &[&[u8]]) -> Slot<T> {
    Slot { key: parts.concat(), record: PhantomData }
}

fn between<T>(first: Slot<T>, end: Slot<T>) -> Span<T> {
    Span { keys: first.key..end.key, record: PhantomData }
}

fn starting_with<T>(letter: u8) -> Span<T> {
    between(slot(&[&[letter]]), slot(&[&[letter + 1]]))
}

fn under<T>(table: Id, letter: u8) -> Span<T> {
    let at = |letter| slot(&[&[CONTENTS], table.as_ref(), &[letter]]);
    between(at(letter), at(letter + 1))
}

pub fn server() -> Slot<ServerRecord> {
    slot(&[b"i"])
}

pub fn key(hash: Hash) -> Slot<KeyRecord> {
    slot(&[b"k", hash.as_ref()])
}

pub fn table(table: Id) -> Slot<TableRecord> {
    slot(&[b"t", table.as_ref()])
}

pub fn tables() -> Span<TableRecord> {
    starting_with(b't')
}

pub fn game(table: Id, game: Id) -> Slot<GameRecord> {
    slot(&[&[CONTENTS], table.as_ref(), b"g", game.as_ref()])
}

pub fn details(table: Id, number: u32) -> Slot<Details> {
    slot(&[&[CONTENTS], table.as_ref(), b"d", &number.to_be_bytes()])
}

pub fn all_details(table: Id) -> Span<Details> {
    under(table, b'd')
}

pub fn game_key(table: Id, hash: Hash) -> Slot<GameKeyRecord> {
    slot(&[&[CONTENTS], table.as_ref(), b"l", hash.as_ref()])
}

pub fn game_keys(table: Id) -> Span<GameKeyRecord> {
    under(table, b'l')
}

pub fn sequel(table: Id, game: Id) -> Slot<SequelRecord> {
    slot(&[&[CONTENTS], table.as_ref(), b"a", game.as_ref()])
}

pub fn sequels(table: Id) -> Span<SequelRecord> {
    under(table, b'a')
}

/// This and the next three start the keys of [pieces](super::papers).
pub(super) fn settlements_of(table: Id) -> Vec<u8> {
    [&[CONTENTS], table.as_ref(), b"p"].concat()
}

pub(super) fn settlement_of(table: Id, number: u32) -> Vec<u8> {
    [&settlements_of(table)[..], &number.to_be_bytes()].concat()
}

pub(super) fn households_of(table: Id) -> Vec<u8> {
    [&[CONTENTS], table.as_ref(), b"h"].concat()
}

pub(super) fn joins_of(table: Id) -> Vec<u8> {
    [&[CONTENTS], table.as_ref(), b"j"].concat()
}

pub fn start(table: Id, key: StartKey) -> Slot<StartRecord> {
    let key: Digest = match key {
        StartKey::Idempotency(key) => key,
        // No header holds a line break.
        StartKey::StartedAt(at) => hash(format!("started at\n{at}")),
    };
    slot(&[&[CONTENTS], table.as_ref(), b"o", key.as_ref()])
}

pub fn summary(table: Id, number: u32) -> Slot<SummaryRecord> {
    slot(&[&[CONTENTS], table.as_ref(), b"s", &number.to_be_bytes()])
}

/// Of the games before number `end`, oldest first.
pub fn summaries(table: Id, end: u32) -> Span<SummaryRecord> {
    between(summary(table, 0), summary(table, end))
}

pub fn entry(table: Id, number: u32, seq: u32) -> Slot<EntryRecord> {
    slot(&[&[CONTENTS], table.as_ref(), b"e", &number.to_be_bytes(), &seq.to_be_bytes()])
}

pub fn entries(table: Id, number: u32, seqs: Range<u32>) -> Span<EntryRecord> {
    between(entry(table, number, seqs.start), entry(table, number, seqs.end))
}

pub(super) fn sweep(prefix: &[u8]) -> Slot<SweepRecord> {
    slot(&[b"x", prefix])
}

pub(super) fn sweeps() -> Span<SweepRecord> {
    starting_with(b'x')
}

pub(super) fn contents_of(table: Id) -> Vec<u8> {
    [&[CONTENTS], table.as_ref()].concat()
}

pub(super) fn log_of(table: Id, number: u32) -> Vec<u8> {
    [&[CONTENTS], table.as_ref(), b"e", &number.to_be_bytes()].concat()
}

pub(super) fn games_of(table: Id) -> Vec<u8> {
    [&[CONTENTS], table.as_ref(), b"g"].concat()
}

pub(super) fn logs_of(table: Id) -> Vec<u8> {
    [&[CONTENTS], table.as_ref(), b"e"].concat()
}

pub(super) fn starts_of(table: Id) -> Vec<u8> {
    [&[CONTENTS], table.as_ref(), b"o"].concat()
}
