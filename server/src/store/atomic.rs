//! Writing several records, all or none.
//!
//! sled's own batch costs two more syncs and locks out every reader, and each deal's end writes two
//! records. But after a crash sled keeps its writes up to some point, in order. So a few small records
//! are first noted down as one, and a note that is found on opening is carried out again.

use serde_json::value::RawValue;

use super::{Changes, RECORD_VERSION, StoreError, Stored};

const NOTE_KEY: &[u8] = b"n";
/// Well below the size at which sled moves a leaf to a file that it never syncs.
const LONGEST_NOTE: usize = 4096;

/// Readers may see a few small records arrive one by one, in the order given.
pub fn write(db: &sled::Db, changes: Changes) -> Stored<()> {
    if changes.len() == 1 {
        return one_by_one(db, changes);
    }
    if let Some(note) = note_of(&changes) {
        db.insert(NOTE_KEY, note)?;
        return carry_out(db, changes);
    }
    let mut batch = sled::Batch::default();
    for (key, value) in changes.0 {
        match value {
            Some(value) => batch.insert(key, value),
            None => batch.remove(key),
        }
    }
    Ok(db.apply_batch(batch)?)
}

/// Finishes a write that a crash or a full disk cut short.
pub fn finish_noted(db: &sled::Db) -> Stored<()> {
    let Some(note) = db.get(NOTE_KEY)? else { return Ok(()) };
    let mut changes = Changes::default();
    for (key, record) in super::decode::<Vec<(String, Box<RawValue>)>>(NOTE_KEY, &note)? {
        changes.put_at(hex::decode(key).map_err(|why| StoreError(why.to_string()))?, &record);
    }
    carry_out(db, changes)
}

fn carry_out(db: &sled::Db, changes: Changes) -> Stored<()> {
    one_by_one(db, changes)?;
    Ok(db.remove(NOTE_KEY).map(drop)?)
}

fn one_by_one(db: &sled::Db, changes: Changes) -> Stored<()> {
    for (key, value) in changes.0 {
        match value {
            Some(value) => db.insert(key, value)?,
            None => db.remove(key)?,
        };
    }
    Ok(())
}

/// A list of `[KEY, RECORD]`, unless the changes are too large for one or remove something.
fn note_of(changes: &Changes) -> Option<Vec<u8>> {
    let mut note = Vec::with_capacity(1024);
    note.extend([RECORD_VERSION, b'[']);
    for (index, (key, value)) in changes.0.iter().enumerate() {
        let start: &[u8] = if index == 0 { b"[\"" } else { b",[\"" };
        for part in [start, hex::encode(key).as_bytes(), b"\",", &value.as_ref()?[1..], b"]"] {
            note.extend_from_slice(part);
        }
        if note.len() > LONGEST_NOTE {
            return None;
        }
    }
    note.push(b']');
    Some(note)
}

#[cfg(test)]
mod tests {
    use super::super::Store;
    use super::*;

    fn changes(records: usize) -> Changes {
        let mut changes = Changes::default();
        (0..records).for_each(|n| changes.put_at(format!("c{n:04}").into(), &("Åse \"", n)));
        changes
    }

    fn contents(db: &sled::Db) -> Vec<(Vec<u8>, Option<Vec<u8>>)> {
        db.iter().map(Result::unwrap).map(|(key, it)| (key.to_vec(), Some(it.to_vec()))).collect()
    }

    #[test]
    fn a_write_that_was_cut_short_anywhere_is_finished_on_opening() {
        for written in 0..=3 {
            let folder = tempfile::tempdir().unwrap();
            let store = Store::open(folder.path()).unwrap();
            store.db.insert(NOTE_KEY, note_of(&changes(3)).unwrap()).unwrap();
            one_by_one(&store.db, changes(written)).unwrap();
            store.sync().unwrap();
            let copy = tempfile::tempdir().unwrap();
            for file in ["conf", "db"] {
                std::fs::copy(folder.path().join(file), copy.path().join(file)).unwrap();
            }
            assert_eq!(contents(&Store::open(copy.path()).unwrap().db), changes(3).0);
        }
    }

    #[test]
    fn a_note_keeps_the_shape_of_format_1() {
        let json = r#"[["6330303030",["Åse \"",0]],["6330303031",["Åse \"",1]]]"#;
        assert_eq!(note_of(&changes(2)).unwrap(), [&[1], json.as_bytes()].concat());
    }

    #[test]
    fn a_write_of_any_size_leaves_its_records_and_no_note() {
        let db = sled::Config::new().temporary(true).open().unwrap();
        for records in [0, 1, 2, 1000] {
            assert_eq!(note_of(&changes(records)).is_some(), records < 1000);
            write(&db, changes(records)).unwrap();
            assert_eq!(contents(&db), changes(records).0);
        }
    }
}
