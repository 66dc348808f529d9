//! An import, which is written a part at a time and gets its keys last.

use kortbord_core::api::TableWithKeys;
use kortbord_core::failure::Failure;
use kortbord_core::table::{LoggedGame, PackedExport};

use super::Writer;
use crate::keys::random;
use crate::panics::contained;
use crate::store::{Changes, slots};

/// A smaller import is one commit, and leaves nothing to sweep if it is refused.
const PART_BYTES: usize = 4 << 20;

impl Writer {
    /// It blocks. Each part marks the table for sweeping, which is carried out if the job ends
    /// without a table. `is_wanted` tells whether anyone still waits for the keys.
    pub async fn import(
        &self,
        export: PackedExport,
        is_wanted: impl Fn() -> bool,
    ) -> Result<TableWithKeys, Failure> {
        let (mut part, mut stored) = (Changes::default(), Ok(()));
        let keep = |LoggedGame { game, log }| {
            part.put_game_with(&game, &log);
            if part.bytes() > PART_BYTES {
                let mut full = std::mem::take(&mut part);
                full.put_sweep(&slots::contents_of(self.table));
                stored = stored.clone().and_then(|()| pollster::block_on(self.store.commit(full)));
            }
        };
        let imported = contained(|| export.import(self.table, random, keep))?;
        stored?;
        if !is_wanted() {
            return Err(Failure::BodyStalled);
        }
        part.remove(slots::sweep(&slots::contents_of(self.table)));
        self.create_table(imported.name, imported.usage, part).await
    }
}
