//! Reading a data folder of format 1, which is sled alone.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use serde_json::value::RawValue;
use sled::IVec;

use super::changes::Changes;
use super::draft::Scratch;
use super::error::damage;
use super::files::{SLED, SLED_DB};
use super::records::{decode, time_of_entry};
use super::tree::{Tree, sum};
use super::{StoreError, Stored};

/// Held the records of a write that was under way, as a list of `[KEY, RECORD]`.
const NOTE_KEY: &[u8] = b"n";
const PROBE_KEY: &[u8] = b"probe";

/// A copy inside `place`, of which every page can be read.
pub fn records(folder: &Path, place: &Path) -> Stored<Scratch> {
    let sled = folder.join(SLED);
    if sled.join("conf").exists() && !sled.join("db").metadata().is_ok_and(|db| db.len() > 0) {
        return damage("`sled/db` is empty or missing");
    }
    let scratch = Scratch::copy_of(&sled, place)?;
    if scratch.tree.settled()?.is_some() {
        return damage("`sled` lacks the files that go with it");
    }
    finish_noted(&scratch.tree)?;
    sum(scratch.tree.all()).map(|_| scratch)
}

/// Carries out the write that a crash cut short, and removes what is no record.
pub fn finish_noted(tree: &Tree) -> Stored<()> {
    let mut changes = Changes::default();
    let note = tree.get_raw(NOTE_KEY)?;
    let noted = note.map(|note| decode::<Vec<(String, Box<RawValue>)>>(NOTE_KEY, &note));
    for (key, record) in noted.transpose()?.unwrap_or_default() {
        let key = hex::decode(key).map_err(|why| StoreError::Unreadable(why.to_string()))?;
        changes.put_at(&key, &record);
    }
    changes.remove_raw(NOTE_KEY);
    changes.remove_raw(PROBE_KEY);
    tree.apply(&changes)
}

/// Whether sled's file holds entries that are later than any in `tree`. Nothing in format 1 proves
/// that it is whole, and sled drops all that follows a damaged place. After a deletion this cannot tell.
pub fn seems_short(folder: &Path, tree: &Tree) -> Stored<bool> {
    let time_in =
        |item: Stored<(IVec, IVec)>| item.map(|(_, value)| time_of_entry(value.get(1..)?));
    let latest =
        tree.all().map(time_in).try_fold(None, |latest, at| at.map(|at| at.max(latest)))?;
    let Ok(file) = File::open(folder.join(SLED_DB)) else { return Ok(false) };
    let mut has_later = false;
    for piece in BufReader::new(file).split(super::records::VERSION) {
        let piece = piece?;
        if piece.starts_with(br#"{"prefix":"#) {
            return Ok(false);
        }
        has_later |= time_of_entry(&piece) > latest;
    }
    Ok(has_later)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_noted_write_is_finished() {
        let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
        let mut changes = Changes::default();
        changes.put_raw(NOTE_KEY, "\x01[[\"6330\",[\"Åse\",0]],[\"6331\",1]]".as_bytes());
        changes.put_raw(b"c0", "\x01[\"Åse\",0]".as_bytes());
        changes.put_raw(PROBE_KEY, b"");
        scratch.tree.apply(&changes).unwrap();
        finish_noted(&scratch.tree).unwrap();
        let text = |(key, value): (IVec, IVec)| String::from_utf8([key, value].concat()).unwrap();
        let all = Vec::from_iter(scratch.tree.all().map(Result::unwrap).map(text));
        assert_eq!(all, ["c0\x01[\"Åse\",0]", "c1\x011"]);
    }
}
