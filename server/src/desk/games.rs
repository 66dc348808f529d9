//! The clerk's jobs on games: starting one, recording in it, deleting it.

use std::sync::Arc;

use kortbord_rules::{Event, Game};

use super::{Change, Clerk, KeptGame, Notice};
use crate::api::NewGame;
use crate::failure::Failure;
use crate::keys::Id;
use crate::store::records::{Once, StartRecord, now};
use crate::store::{Changes, slots};

/// A request to record events.
pub struct Entries {
    pub events: Vec<Event>,
    pub once: Option<Once>,
    /// The game must be at one of these.
    pub if_seq: Option<Vec<u32>>,
    pub dry_run: bool,
}

/// Why a game is being shown.
#[derive(Debug)]
pub enum Outcome {
    Shown,
    Recorded(Vec<kortbord_rules::Call>),
    /// The request had landed before.
    Replayed,
    Renamed {
        from: String,
        to: String,
    },
}

impl Clerk {
    pub fn start_game(
        &mut self,
        table: Id,
        new: NewGame,
        once: Option<Once>,
    ) -> Result<Arc<KeptGame>, Failure> {
        let mut record = self.table(table)?;
        if let Some(once) = once
            && let Some(earlier) = self.store()?.get(&slots::start(table, once.key))?
        {
            let same = earlier.request == once.request;
            return if same { self.game(table, earlier.game) } else { Err(Failure::KeyReused) };
        }
        let game = Game::start(new.kind, &new.players, &new.rules.unwrap_or_default())?;
        record.games_started += 1;
        let kept = Arc::new(KeptGame::new(table, Id::random(), record.games_started, now(), game));
        let load = self.load(table)?.with_game(&kept)?;

        let mut changes = Changes::default();
        changes.put(slots::table(table), &record);
        kept.put_record(&mut changes);
        kept.put_summary(&mut changes);
        if let Some(Once { key, request }) = once {
            changes.put(slots::start(table, key), &StartRecord { request, game: kept.id });
        }
        self.write(changes)?;
        self.loads.insert(table, load);
        self.changed(Change::new(kept.clone(), Outcome::Shown));
        Ok(kept)
    }

    pub fn record(&mut self, table: Id, id: Id, request: Entries) -> Result<Arc<Change>, Failure> {
        self.writable_store()?;
        let mut load = self.load(table)?;
        let kept = self.game(table, id)?;
        if let Some(once) = request.once
            && let Some(earlier) = kept.request_of(once.key)
        {
            let replay = (earlier == once.request).then(|| Change::new(kept, Outcome::Replayed));
            return replay.ok_or(Failure::KeyReused);
        }
        if request.if_seq.is_some_and(|seqs| !seqs.contains(&kept.game.seq())) {
            return Err(Failure::Stale(Box::new(kept.game.clone())));
        }
        let recorded = kept.game.record(&request.events)?;
        let mut changes = Changes::default();
        // New names go first, so that no reader meets an entry about someone who has none.
        if recorded.game.roster() != kept.game.roster() {
            kept.with(recorded.game.clone()).put_record(&mut changes);
        }
        let next =
            Arc::new(kept.after(&recorded, (now(), request.once), load.weight, &mut changes)?);
        let change = Change::new(next.clone(), Outcome::Recorded(recorded.calls));
        if request.dry_run {
            return Ok(change);
        }

        if next.summary() != kept.summary() {
            next.put_summary(&mut changes);
        }
        self.write(changes)?;
        next.use_key(request.once);
        load.weight += next.weight - kept.weight;
        self.loads.insert(table, load);
        self.changed(change.clone());
        Ok(change)
    }

    pub fn delete_game(&mut self, table: Id, id: Id) -> Result<(), Failure> {
        let record = self.store()?.get(&slots::game(table, id))?.ok_or(Failure::NotFound)?;
        let mut changes = Changes::default();
        changes.remove(slots::game(table, id));
        changes.remove(slots::summary(table, record.number));
        self.write_and_sweep(changes, slots::log_of(table, record.number))?;
        self.remember(table, id, None);
        self.loads.remove(&table);
        self.publish(table, Notice::GameDeleted(id));
        self.show_newest(table, Outcome::Shown)
    }

    pub(super) fn newest(&mut self, table: Id) -> Result<Option<Arc<KeptGame>>, Failure> {
        let newest =
            self.store()?.scan(&slots::summaries(table, u32::MAX)).next_back().transpose()?;
        newest.map(|summary| self.game(table, summary.game)).transpose()
    }

    pub(super) fn show_newest(&mut self, table: Id, outcome: Outcome) -> Result<(), Failure> {
        if let Some(newest) = self.newest(table)? {
            self.publish(table, Notice::Game(Change::new(newest, outcome)));
        }
        Ok(())
    }

    fn changed(&mut self, change: Arc<Change>) {
        let (table, id) = (change.game.table, change.game.id);
        self.remember(table, id, Some(change.game.clone()));
        self.publish(table, Notice::Game(change));
    }
}
