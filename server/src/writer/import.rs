//! The writer's jobs in an import, which is written a part at a time and gets its keys last.

use kortbord_core::api::TableWithKeys;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::table::Imported;

use super::Writer;
use crate::store::{Changes, slots};

/// An import that has begun.
#[derive(Clone, Copy)]
pub struct OpenImport {
    table: Id,
    generation: u64,
}

impl Writer {
    /// Marks the table's records for sweeping, which a restart carries out unless the import is finished.
    pub fn begin_import(&mut self, table: Id) -> Result<OpenImport, Failure> {
        let (sweep, mut mark) = (slots::contents_of(table), Changes::default());
        mark.put(slots::sweep(&sweep), &sweep);
        self.disk.write(mark).map(|()| OpenImport { table, generation: self.disk.generation })
    }

    pub fn import_part(&mut self, import: OpenImport, part: Changes) -> Result<(), Failure> {
        self.check_open(import)?;
        self.disk.write(part)
    }

    pub fn finish_import(
        &mut self,
        import: OpenImport,
        imported: Imported,
    ) -> Result<TableWithKeys, Failure> {
        self.check_open(import)?;
        self.create_table(import.table, imported.name, imported.usage.games)
    }

    /// Sweeps away what was written, unless it became a table.
    pub fn clean_up_import(&mut self, table: Id) -> Result<(), Failure> {
        let Err(Failure::NotFound) = self.table(table) else { return Ok(()) };
        self.sweeper.start(&mut self.disk, Changes::default(), slots::contents_of(table))
    }

    /// A recovery since it began has swept its first part away.
    fn check_open(&self, import: OpenImport) -> Result<(), Failure> {
        if import.generation == self.disk.generation { Ok(()) } else { Err(Failure::Storage) }
    }
}
