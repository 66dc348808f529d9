//! Where each record is kept. All that belongs to a table lies under `at/TABLE/`, so a key can
//! never lead to another table's game.

use std::marker::PhantomData;
use std::ops::Range;

use super::records::*;
use crate::keys::{Hash, Id};

/// The place of one record.
pub struct Slot<T> {
    pub(super) key: String,
    record: PhantomData<T>,
}

/// A run of records.
pub struct Shelf<T> {
    pub(super) keys: Range<String>,
    record: PhantomData<T>,
}

fn slot<T>(key: String) -> Slot<T> {
    Slot { key, record: PhantomData }
}

fn between<T>(first: Slot<T>, end: Slot<T>) -> Shelf<T> {
    Shelf { keys: first.key..end.key, record: PhantomData }
}

fn under<T>(prefix: &str) -> Shelf<T> {
    between(slot(prefix.to_owned()), slot(format!("{prefix}~")))
}

pub fn server() -> Slot<ServerRecord> {
    slot("server".to_owned())
}

pub fn key(hash: Hash) -> Slot<KeyRecord> {
    slot(format!("key/{hash}"))
}

pub fn table(table: Id) -> Slot<TableRecord> {
    slot(format!("table/{table}"))
}

pub fn tables() -> Shelf<TableRecord> {
    under("table/")
}

pub fn game(table: Id, game: Id) -> Slot<GameRecord> {
    slot(format!("at/{table}/game/{game}"))
}

pub fn start(table: Id, key: Hash) -> Slot<StartRecord> {
    slot(format!("at/{table}/start/{key}"))
}

pub fn summary(table: Id, number: u32) -> Slot<SummaryRecord> {
    slot(format!("at/{table}/summary/{number:010}"))
}

/// Of the games before number `end`, oldest first.
pub fn summaries(table: Id, end: u32) -> Shelf<SummaryRecord> {
    between(summary(table, 0), summary(table, end))
}

pub fn entry(table: Id, game: Id, seq: u32) -> Slot<EntryRecord> {
    slot(format!("at/{table}/log/{game}/{seq:010}"))
}

pub fn entries(table: Id, game: Id, seqs: Range<u32>) -> Shelf<EntryRecord> {
    between(entry(table, game, seqs.start), entry(table, game, seqs.end))
}

pub fn sweep(record: &SweepRecord) -> Slot<SweepRecord> {
    slot(format!("sweep/{}", record.prefix))
}

pub fn sweeps() -> Shelf<SweepRecord> {
    under("sweep/")
}

pub fn contents_of(table: Id) -> SweepRecord {
    SweepRecord { prefix: format!("at/{table}/") }
}

pub fn log_of(table: Id, game: Id) -> SweepRecord {
    SweepRecord { prefix: format!("at/{table}/log/{game}/") }
}
