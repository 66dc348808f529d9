//! Importing a table. The file is not trusted: the referee hears every request in it again.

use jiff::Timestamp;
use kortbord_rules::Game;

use super::history::{EXPORT_FORMAT, EXPORT_VERSION};
use super::tables::{Load, table_name};
use super::{Desk, KeptGame};
use crate::api::{Export, ExportedGame, TableWithKeys};
use crate::failure::{Failure, Fault};
use crate::keys::Id;
use crate::limits::check_batch_length;
use crate::store::{Changes, slots};

/// A table that has passed the referee, as records.
pub struct Import {
    table: Id,
    name: Option<String>,
    load: Load,
    records: Changes,
}

impl Import {
    /// Refuses a file of another kind or a later version, whatever else it holds.
    pub fn check_heading(format: Option<&str>, version: Option<u64>) -> Result<(), Failure> {
        match (format, version) {
            (Some(EXPORT_FORMAT), Some(version)) if version == u64::from(EXPORT_VERSION) => Ok(()),
            (Some(EXPORT_FORMAT), Some(version @ 1..)) => {
                Err(Failure::in_field("version", Fault::NewerExport(version)))
            }
            _ => Err(Failure::in_field("format", Fault::NotAnExport)),
        }
    }

    pub fn check(export: Export) -> Result<Import, Failure> {
        let name = table_name(export.name)?;
        let mut import =
            Import { table: Id::random(), name, load: Load::EMPTY, records: Changes::default() };
        for (game, exported) in (1..).zip(export.games) {
            let mut entry = 0;
            import.add(exported, &mut entry).map_err(|failure| {
                let entry = entry
                    + if let Failure::Refused(refused) = &failure { refused.index } else { 0 };
                Failure::InImport { game, entry, failure: Box::new(failure) }
            })?;
        }
        Ok(import)
    }

    /// `entry` follows the work, to say where it failed.
    fn add(&mut self, exported: ExportedGame, entry: &mut usize) -> Result<(), Failure> {
        let game = Game::start(exported.kind, &exported.players, &exported.rules)?;
        let created_at = moment("created_at", &exported.created_at)?;
        let mut kept =
            KeptGame::new(self.table, Id::random(), self.load.games + 1, created_at, game);
        self.load = self.load.with_game(&kept)?;
        for request in exported.requests {
            *entry = kept.game.seq() as usize + 1;
            check_batch_length(&request.events)?;
            let recorded = kept.game.record_silently(&request.events)?;
            let stamp = (moment("at", &request.at)?, None);
            let next = kept.after(&recorded, stamp, self.load.weight, &mut self.records)?;
            self.load.weight += next.weight - kept.weight;
            kept = next;
        }
        kept.put_record(&mut self.records);
        kept.put_summary(&mut self.records);
        Ok(())
    }

    /// Writes the records a part at a time, so that no other table waits, and the keys last.
    pub async fn store(self, desk: &Desk) -> Result<TableWithKeys, Failure> {
        let Import { table, name, load, records } = self;
        let _unfinished = Unfinished { desk, table };
        let sweep = slots::contents_of(table);
        let mut mark = Changes::default();
        mark.put(slots::sweep(&sweep), &sweep);
        let opening = desk.ask(|clerk| clerk.write(mark).map(|()| clerk.opening())).await?;
        for part in records.into_parts() {
            desk.ask(move |clerk| clerk.still_in(opening)?.write(part)).await?;
        }
        desk.ask(move |clerk| clerk.still_in(opening)?.create_table(table, name, load.games)).await
    }
}

/// Sweeps away an import that failed or whose client left. After a crash, its mark does that.
struct Unfinished<'a> {
    desk: &'a Desk,
    table: Id,
}

impl Drop for Unfinished<'_> {
    fn drop(&mut self) {
        let table = self.table;
        drop(self.desk.ask(move |clerk| match clerk.table(table) {
            Err(Failure::NotFound) => {
                clerk.write_and_sweep(Changes::default(), slots::contents_of(table))
            }
            _ => Ok(()),
        }));
    }
}

fn moment(field: &str, text: &str) -> Result<Timestamp, Failure> {
    let wrong = |why: String| Failure::in_field(field, Fault::Shape(why));
    match text.parse::<Timestamp>() {
        Ok(moment) if moment >= Timestamp::UNIX_EPOCH => Ok(moment),
        Ok(_) => Err(wrong("expected a time in 1970 or later".to_owned())),
        Err(_) => Err(wrong("expected a time such as 2026-01-31T19:30:00Z".to_owned())),
    }
}
