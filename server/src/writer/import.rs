//! Imports. They are written a part at a time, and nothing of them shows until the last.

use kortbord_core::api::{AddedGames, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::language::Language;
use kortbord_core::table::{Adding, LoggedGame, PackedExport};
use kortbord_core::view::News;

use super::Writer;
use crate::keys::random;
use crate::panics::contained;
use crate::store::records::TableRecord;
use crate::store::{Changes, Stored, slots};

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
        self.create_table(imported, part).await
    }

    /// Adds the games that the table lacks. It blocks. A game is there once it has its start and its
    /// summary, so those are all in the last commit. Until then each log is marked for sweeping.
    pub async fn add_games(
        &self,
        export: PackedExport,
        language: Language,
    ) -> Result<AddedGames, Failure> {
        let (table, record) = (self.table, self.record_of_table()?);
        let known = self.store.list_games(table, u32::MAX).map(|game| game.map(|it| it.record));
        let mut adding =
            Adding::new(known.collect::<Stored<_>>()?, self.usage()?, record.games_started);
        let (mut logs, mut last) = (Changes::default(), Changes::default());
        // The games up to this number have their logs stored.
        let mut stored = record.games_started;
        let mut take = |logged: LoggedGame| -> Result<(), Failure> {
            let read_log = |number| Ok(self.store.log(table, number)?);
            let Some(LoggedGame { game, log }) = adding.take(logged, &read_log)? else {
                return Ok(());
            };
            logs.put_entries(game.origin, &log);
            last.put_game_with(&game, &[]);
            if logs.bytes() > PART_BYTES {
                for number in stored + 1..=adding.games_started {
                    logs.put_sweep(&slots::log_of(table, number));
                    last.remove(slots::sweep(&slots::log_of(table, number)));
                }
                // So that no later game gets the number of a log that is being swept.
                stored = adding.games_started;
                logs.put(
                    slots::table(table),
                    &TableRecord { games_started: stored, ..record.clone() },
                );
                pollster::block_on(self.store.commit(std::mem::take(&mut logs)))?;
            }
            Ok(())
        };
        let mut taken = Ok(());
        let keep =
            |logged| taken = std::mem::replace(&mut taken, Ok(())).and_then(|()| take(logged));
        let imported = contained(|| export.import(table, random, keep))?;
        taken?;

        let (guests, games_started) =
            (adding.guests(&record.guests, imported.guests)?, adding.games_started);
        if games_started > record.games_started {
            last.append(logs);
            last.put(slots::table(table), &TableRecord { guests, games_started, ..record });
            self.store.commit(last).await?;
            self.shared.caches.usages.insert(table, adding.usage);
            self.show_newest(News::Nothing)?;
        }
        Ok(adding.reply(language))
    }
}
