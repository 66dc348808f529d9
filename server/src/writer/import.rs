//! Imports. They are written a part at a time, and nothing of them shows until the last.

use jiff::Timestamp;
use kortbord_core::api::{AddedGames, GameStart, Keep, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::{Digest, Id};
use kortbord_core::state::LoggedGame;
use kortbord_core::table::{Added, Adding, Entries, PackedExport};
use kortbord_core::text::Language;
use kortbord_core::view::News;

use super::Writer;
use crate::keys::{hash, random};
use crate::panics::contained;
use crate::store::records::TableRecord;
use crate::store::{Changes, Stored, slots};
use crate::watchers::GameUpdate;

/// A smaller import is one commit, and leaves nothing to sweep if it is refused.
const PART_BYTES: usize = 4 << 20;
/// Of the games that an import has changed, watchers are told of the latest.
const MOST_ANNOUNCED: usize = 20;

/// Stands as an idempotency key for a further time that a game is known by. No header holds a line break.
pub(super) fn alias(started_at: Timestamp) -> Digest {
    hash(format!("started at\n{started_at}"))
}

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

    /// It blocks. A game is there once it has its start and its summary, so those are all in the last
    /// commit, with all that changes in the table's own games. Until then each new log is marked for sweeping.
    pub async fn add_games(
        &self,
        export: PackedExport,
        keep: Option<Keep>,
        language: Language,
    ) -> Result<AddedGames, Failure> {
        let (table, record) = (self.table, self.record_of_table()?);
        let known = self.store.list_games(table, u32::MAX).collect::<Stored<_>>()?;
        let mut adding = Adding::new(known, self.usage()?, record.games_started, keep);
        let (mut logs, mut last) = (Changes::default(), Changes::default());
        // The games up to this number have their logs stored.
        let mut stored = record.games_started;
        let mut take = |logged: LoggedGame| -> Result<(), Failure> {
            let read_log = |number| Ok(self.store.log(table, number)?);
            if let Some(Entries { number, is_new_game, log }) =
                adding.take(self.unaliased(logged)?, &read_log)?
            {
                if is_new_game { &mut logs } else { &mut last }.put_entries(table, number, &log);
            }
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

        let games_started = adding.games_started;
        let Added { games, guests, usage, reply } =
            adding.finish(&record.guests, &imported.guests, language)?;
        if games.is_empty() {
            return Ok(reply);
        }
        last.append(logs);
        games.iter().for_each(|game| last.put_listed(game));
        last.put(slots::table(table), &TableRecord { guests, games_started, ..record });
        self.store.commit(last).await?;
        self.shared.caches.usages.insert(table, usage);
        let own =
            Vec::from_iter(games.iter().filter(|it| it.record.number <= record.games_started));
        own.iter().for_each(|it| drop(self.shared.caches.games.remove(&(table, it.summary.game))));
        for game in &own[own.len().saturating_sub(MOST_ANNOUNCED)..] {
            let is_described = reply.described.contains(&game.record.number);
            let news = if is_described { News::Described } else { News::Nothing };
            self.publish(GameUpdate::new(self.game(game.summary.game)?, news));
        }
        if !reply.added.is_empty() {
            self.show_newest(News::Nothing)?;
        }
        Ok(reply)
    }

    /// A file's game under the time that the table knows it by.
    fn unaliased(&self, mut logged: LoggedGame) -> Stored<LoggedGame> {
        let slot = slots::start(self.table, alias(logged.game.to_record().started_at()));
        let own = self.store.get(&slot)?.map(|it| self.store.listed_game(self.table, it.game));
        if let Some(own) = own.transpose()?.flatten() {
            logged.game.details.copies.started_at = Some(own.record.started_at());
        }
        Ok(logged)
    }

    /// The game that a client is about to start, if it has come in a file already.
    pub(super) fn brought_in(
        &self,
        started_at: Timestamp,
        start: &GameStart,
    ) -> Stored<Option<Id>> {
        for game in self.store.list_games(self.table, u32::MAX) {
            let game = game?;
            let setup = &game.record.setup;
            let is_like =
                setup.rules.kind() == start.kind && setup.players.len() == start.players.len();
            if game.record.created_at == started_at && is_like {
                return Ok(Some(game.summary.game));
            }
        }
        Ok(None)
    }
}
