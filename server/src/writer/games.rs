//! The writer's jobs on games: starting one, recording in it, deleting it.

use std::sync::Arc;

use kortbord_core::api::NewGame;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::records::Idempotency;
use kortbord_core::table::{Accepted, Origin, Request, TableGame};
use kortbord_core::view::News;

use super::Writer;
use crate::cache::CachedGame;
use crate::keys::random;
use crate::panics::contained;
use crate::store::records::{StartRecord, now};
use crate::store::{Changes, slots};
use crate::watchers::{GameUpdate, Notice};

/// A request to record, and the conditions that came with it.
pub struct Recording {
    pub request: Request,
    pub idempotency: Option<Idempotency>,
    /// The game must be at one of these.
    pub if_seq: Option<Vec<u32>>,
    pub dry_run: bool,
}

impl Writer {
    pub fn start_game(
        &mut self,
        table: Id,
        new: &NewGame,
        idempotency: Option<Idempotency>,
    ) -> Result<Arc<CachedGame>, Failure> {
        let store = self.disk.for_writing()?;
        let mut record = store.table(table)?;
        if let Some(sent) = idempotency
            && let Some(earlier) = store.get(&slots::start(table, sent.key))?
        {
            let same = earlier.request == sent.request;
            return if same { self.game(table, earlier.game) } else { Err(Failure::KeyReused) };
        }
        record.games_started += 1;
        let origin =
            Origin { table, id: random(), number: record.games_started, created_at: now() };
        let (usage, mut changes) = (self.usage(table)?, Changes::default());
        changes.put(slots::table(table), &record);
        let (game, usage) = contained(|| {
            let (game, usage) = TableGame::start(origin, new, usage)?;
            changes.put_game(&game);
            changes.put_summary(origin, &game.summary());
            Ok((CachedGame::new(game), usage))
        })?;
        if let Some(Idempotency { key, request }) = idempotency {
            changes.put(slots::start(table, key), &StartRecord { request, game: origin.id });
        }
        self.disk.write(changes)?;
        self.usages.insert(table, usage);
        self.changed(GameUpdate::new(game.clone(), News::Nothing));
        Ok(game)
    }

    pub fn record(
        &mut self,
        table: Id,
        id: Id,
        recording: Recording,
    ) -> Result<Arc<GameUpdate>, Failure> {
        let Recording { request, idempotency, if_seq, dry_run } = recording;
        self.disk.for_writing()?;
        let (usage, before) = (self.usage(table)?, self.game(table, id)?);
        if let Some(sent) = idempotency
            && before.used_keys.has_landed(sent)?
        {
            return Ok(GameUpdate::new(before, News::Replayed));
        }
        if if_seq.is_some_and(|seqs| !seqs.contains(&before.refereed.seq())) {
            return Err(Failure::Stale(Box::new(before.refereed.clone())));
        }
        let Accepted { game, mut entries, calls, usage } =
            contained(|| before.record(&request, now(), usage))?;
        let update = GameUpdate::new(before.moved_to(game), News::Recorded(calls));
        if dry_run {
            return Ok(update);
        }

        let (after, mut changes) = (&update.game, Changes::default());
        // New names go first, so that no reader meets an entry about someone who has none.
        if after.refereed.roster() != before.refereed.roster() {
            changes.put_game(after);
        }
        if let Some(last) = entries.last_mut() {
            last.idempotency = idempotency;
        }
        changes.put_entries(after.origin, &entries);
        if contained(|| Ok(after.summary() != before.summary()))? {
            changes.put_summary(after.origin, after.summary());
        }
        self.disk.write(changes)?;
        after.used_keys.add(idempotency);
        self.usages.insert(table, usage);
        self.changed(update.clone());
        Ok(update)
    }

    pub fn delete_game(&mut self, table: Id, id: Id) -> Result<(), Failure> {
        let record = self.disk.for_reading()?.get(&slots::game(table, id))?;
        let number = record.ok_or(Failure::NotFound)?.number;
        let mut changes = Changes::default();
        changes.remove(slots::game(table, id));
        changes.remove(slots::summary(table, number));
        self.sweeper.start(&mut self.disk, changes, slots::log_of(table, number))?;
        self.unsynced.games.insert((table, id), None);
        self.usages.remove(&table);
        self.unsynced.notify(table, Notice::GameDeleted(id));
        self.show_newest(table, News::Nothing)
    }

    /// The game as the jobs so far have left it.
    pub fn game(&mut self, table: Id, id: Id) -> Result<Arc<CachedGame>, Failure> {
        if let Some(changed) = self.unsynced.games.get(&(table, id)) {
            return changed.clone().ok_or(Failure::NotFound);
        }
        if let Some(game) = self.caches.games.get(&(table, id)) {
            return Ok(game);
        }
        let (game, used_keys) = self.disk.for_reading()?.load_game(table, id)?;
        let game = CachedGame::new(game);
        game.used_keys.add(used_keys);
        self.caches.games.insert((table, id), game.clone());
        Ok(game)
    }

    /// A notice of the table's newest game. One that the referee fails on must not fail the table.
    pub(super) fn newest(&mut self, table: Id, news: News) -> Result<Option<Notice>, Failure> {
        let newest = self.disk.for_reading()?.scan(&slots::summaries(table, u32::MAX)).next_back();
        let Some(summary) = newest.transpose()? else { return Ok(None) };
        match self.game(table, summary.game) {
            Err(Failure::RefereePanicked) => Ok(None),
            game => Ok(Some(Notice::Game(GameUpdate::new(game?, news)))),
        }
    }

    pub(super) fn show_newest(&mut self, table: Id, news: News) -> Result<(), Failure> {
        if let Some(notice) = self.newest(table, news)? {
            self.unsynced.notify(table, notice);
        }
        Ok(())
    }

    fn changed(&mut self, update: Arc<GameUpdate>) {
        let Origin { table, id, .. } = update.game.origin;
        self.unsynced.games.insert((table, id), Some(update.game.clone()));
        self.unsynced.notify(table, Notice::Game(update));
    }
}
