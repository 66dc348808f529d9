//! The whole store as a text file that does not depend on sled: a line of JSON for each record.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::copies::Witnesses;
use super::draft::{Draft, Scratch};
use super::error::damage;
use super::files::sync_path;
use super::format::{self, Format};
use super::records::{decode, encode, time_of_entry};
use super::{Folder, StoreError, Tree, format_1, refusal};
use crate::clock::now;
use crate::log::log;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BackupLine {
    KortbordBackup {
        version: u32,
        written_at: Option<Timestamp>,
    },
    Record(#[serde(with = "hex")] Vec<u8>, Value),
    /// The hash is of the time and the records, not of the file, so it outlives a change of line endings.
    End {
        sha256: String,
    },
}

fn hash_from(written_at: Option<Timestamp>) -> Sha256 {
    Sha256::new_with_prefix(written_at.map(|at| format!("{at}\n")).unwrap_or_default())
}

fn add_to(hash: &mut Sha256, key: &[u8], record: &Value) {
    hash.update(format!("{}\n{record}\n", hex::encode(key)));
}

/// The records of a data folder at one moment, in a copy inside `place`. This writes nothing to the
/// folder, and a server may be running on it.
pub fn snapshot(folder: &Path, place: &Path) -> anyhow::Result<Scratch> {
    // A running server has seen to it that its journal is the newest.
    let of_running = || {
        let witnesses = Witnesses::read(folder);
        if witnesses.journal_is_sound() {
            return witnesses.records_of_journal(folder, place);
        }
        let found = witnesses.newest(folder, place)?;
        if found.is_short { damage("`journal` is not whole") } else { Ok(found.records) }
    };
    let records = match format::read(folder)? {
        Format::None => Scratch::new(place),
        Format::One if Folder::is_in_use(folder) => {
            bail!("An older kortbord is using {}; stop it first.", folder.display())
        }
        Format::One => format_1::records(folder, place),
        // The server may have put new files in place just then.
        Format::Journalled if Folder::is_in_use(folder) => of_running().or_else(|_| {
            std::thread::sleep(std::time::Duration::from_secs(1));
            of_running()
        }),
        Format::Journalled => Witnesses::read(folder).newest(folder, place).map(|found| {
            if found.is_short {
                log(format_args!("{}", found.as_of(folder)));
            }
            found.records
        }),
    };
    records.map_err(|error| match error {
        StoreError::Disk(why) => {
            anyhow!("Cannot copy {} to {} ({why}).", folder.display(), place.display())
        }
        error => refusal(folder, &error),
    })
}

/// Fails unless `path` is free, or a file that is empty or an earlier backup.
pub fn check_replaceable(path: &Path) -> anyhow::Result<()> {
    let Ok(found) = path.symlink_metadata() else { return Ok(()) };
    ensure!(found.is_file(), "it is a link, a folder or a device; name a plain file");
    let first = text_of(File::open(path)?).take(100).lines().next().and_then(Result::ok);
    let first = first.and_then(|line| serde_json::from_str(&line).ok());
    let is_backup = matches!(first, Some(BackupLine::KortbordBackup { .. }));
    ensure!(
        is_backup || found.len() == 0,
        "it is there already, and is no backup; name a new file"
    );
    Ok(())
}

fn text_of(file: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(file))
}

/// Gives a file inside `place` that is whole and on disk. Only its owner can read it.
pub fn write(tree: &Tree, place: &Path) -> anyhow::Result<NamedTempFile> {
    let mut file = BufWriter::new(NamedTempFile::new_in(place)?);
    let mut put = |line: BackupLine| writeln!(file, "{}", serde_json::to_string(&line)?);
    let written_at = Some(now());
    let mut hash = hash_from(written_at);
    put(BackupLine::KortbordBackup { version: VERSION, written_at })?;
    for item in tree.all() {
        let (key, value) = item?;
        let (record, key) = (decode(&key, &value)?, key.to_vec());
        add_to(&mut hash, &key, &record);
        put(BackupLine::Record(key, record))?;
    }
    put(BackupLine::End { sha256: hex::encode(hash.finalize()) })?;
    let file = file.into_inner().map_err(|error| error.into_error())?;
    file.as_file().sync_all()?;
    Ok(file)
}

pub fn put_in_place(file: NamedTempFile, path: &Path) -> anyhow::Result<()> {
    let path = std::path::absolute(path)?;
    file.persist(&path).map_err(|error| error.error)?;
    Ok(sync_path(path.parent().unwrap_or(&path))?)
}

/// When a backup is from.
#[derive(Clone, Copy)]
pub enum Dated {
    Written(Timestamp),
    /// Version 1 does not say, so this is its latest entry, if it has one.
    ByEntry(Option<Timestamp>),
}

/// Gives the file's records to `draft`, which must be dropped if this fails.
pub(super) fn read(file: impl Read, draft: &mut Draft) -> anyhow::Result<Dated> {
    let lines = (1..).zip(text_of(file).lines());
    let mut lines = lines
        .filter(|(_, line)| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
        .map(|(number, line)| {
            let line =
                line.with_context(|| format!("line {number} cannot be read as UTF-8 text"))?;
            anyhow::Ok((number, serde_json::from_str::<BackupLine>(&line).ok()))
        });
    let written_at = match lines.next().transpose()? {
        Some((_, Some(BackupLine::KortbordBackup { version, written_at }))) => {
            ensure!(version <= VERSION, "a newer Kortbord wrote it; upgrade to restore it");
            written_at
        }
        _ => bail!(
            "it is not a backup as `kortbord backup` wrote it; for a table's export, use `kort import`"
        ),
    };
    let (mut hash, mut latest) = (hash_from(written_at), None);
    let sha256 = loop {
        match lines.next().context("it is cut short; use another copy")?? {
            (_, Some(BackupLine::Record(key, record))) => {
                add_to(&mut hash, &key, &record);
                let mut value = Vec::new();
                encode(&record, &mut value);
                latest = latest.max(time_of_entry(&value[1..]));
                draft.put(&key, &value)?;
            }
            (_, Some(BackupLine::End { sha256 })) => break sha256,
            (number, _) => bail!("line {number} is damaged; use another copy"),
        }
    };
    let intact = sha256 == hex::encode(hash.finalize());
    ensure!(intact, "it has been changed since it was written; use another copy");
    ensure!(
        lines.next().is_none(),
        "there is more after its end; keep each backup in a file of its own"
    );
    Ok(written_at.map_or(Dated::ByEntry(latest), Dated::Written))
}
