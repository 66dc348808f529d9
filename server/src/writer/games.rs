//! The jobs on games: starting one, recording in it, changing its details, deleting it.

use std::sync::Arc;

use kortbord_core::api::{GameChange, GameStart, Line, Said};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::notation;
use kortbord_core::records::Idempotency;
use kortbord_core::state::{Accepted, Origin, Submission, TableGame, moment};
use kortbord_core::text::Language;
use kortbord_core::view::{self, News};

use super::Writer;
use super::import::alias;
use crate::cache::CachedGame;
use crate::clock::{local_time, now};
use crate::keys::random;
use crate::panics::contained;
use crate::store::records::StartRecord;
use crate::store::{Changes, slots};
use crate::watchers::{GameUpdate, Notice};

/// A request to record, and the conditions that came with it.
pub struct Recording<T = Submission> {
    pub request: T,
    pub idempotency: Option<Idempotency>,
    /// The game must be at one of these.
    pub if_seq: Option<Vec<u32>>,
    pub dry_run: bool,
}

fn check_seq(game: &TableGame, if_seq: Option<Vec<u32>>) -> Result<(), Failure> {
    if if_seq.is_some_and(|seqs| !seqs.contains(&game.refereed.seq())) {
        return Err(Failure::Stale(Box::new(game.refereed.clone())));
    }
    Ok(())
}

/// If it has not, the game must be where the request expects it.
fn has_landed(
    game: &CachedGame,
    idempotency: Option<Idempotency>,
    if_seq: Option<Vec<u32>>,
) -> Result<bool, Failure> {
    if idempotency.map_or(Ok(false), |sent| game.used_keys.has_landed(sent))? {
        return Ok(true);
    }
    check_seq(game, if_seq).map(|()| false)
}

impl Writer {
    pub async fn start_game(
        &self,
        start: GameStart,
        idempotency: Option<Idempotency>,
    ) -> Result<Arc<CachedGame>, Failure> {
        let (table, mut record) = (self.table, self.record_of_table()?);
        let started_at =
            start.started_at.as_deref().map(|it| moment("started_at", it)).transpose()?;
        if let Some(brought) =
            started_at.map(|at| self.brought_in(at, &start)).transpose()?.flatten()
        {
            return self.game(brought);
        }
        if let Some(sent) = idempotency
            && let Some(earlier) = self.store.get(&slots::start(table, sent.key))?
        {
            if earlier.request != sent.request {
                return Err(Failure::KeyReused);
            }
            let game = self.game(earlier.game)?;
            // Two phones have started the same game, and the files of this one know it by another time.
            if let Some(other) = started_at.filter(|&it| it != game.to_record().started_at()) {
                let mut changes = Changes::default();
                changes.put(slots::start(table, alias(other)), &earlier);
                self.store.commit(changes).await?;
            }
            return Ok(game);
        }
        record.games_started += 1;
        let origin =
            Origin { table, id: random(), number: record.games_started, created_at: now() };
        let (usage, mut changes) = (self.usage()?, Changes::default());
        changes.put(slots::table(table), &record);
        let (game, usage) = contained(|| {
            let (started_at, (new, details)) = (start.started_at.clone(), start.apart());
            let (game, usage) = TableGame::start(origin, &new, usage)?;
            let (game, usage) = game.known_by(started_at.as_deref())?.changed(
                &details,
                local_time().date(),
                usage,
            )?;
            changes.put_game_with(&game, &[]);
            Ok((CachedGame::new(game), usage))
        })?;
        if let Some(Idempotency { key, request }) = idempotency {
            changes.put(slots::start(table, key), &StartRecord { request, game: origin.id });
        }
        self.store.commit(changes).await?;
        self.shared.caches.usages.insert(table, usage);
        self.publish(GameUpdate::new(game.clone(), News::Nothing));
        Ok(game)
    }

    pub async fn record(&self, id: Id, recording: Recording) -> Result<Arc<GameUpdate>, Failure> {
        let Recording { request, idempotency, if_seq, dry_run } = recording;
        let before = self.game(id)?;
        if has_landed(&before, idempotency, if_seq)? {
            return Ok(GameUpdate::new(before, News::Replayed));
        }
        let usage = self.usage()?;
        let accepted = contained(|| before.record(&request, now(), usage))?;
        self.keep(&before, accepted, idempotency, dry_run).await
    }

    /// The line is read in the table's turn, since its meaning depends on how the game stands.
    pub async fn say(
        &self,
        id: Id,
        recording: Recording<Line>,
        language: Language,
    ) -> Result<(Arc<CachedGame>, Said), Failure> {
        let Recording { request: line, idempotency, if_seq, dry_run } = recording;
        let before = self.game(id)?;
        if has_landed(&before, idempotency, if_seq)? {
            let said = view::said(&before, &News::Replayed, (&[], &[]), language);
            return Ok((before, said));
        }
        let usage = self.usage()?;
        let forms = line.forms.unwrap_or_default();
        let understood = contained(|| notation::understand(&line.text, forms, &before, language))?;
        let accepted = contained(|| before.record(&understood.request, now(), usage))?;
        let entries = Vec::from_iter(accepted.entries.iter().map(|it| it.entry.clone()));
        let update =
            self.keep(&before, accepted, idempotency, dry_run || understood.dry_run).await?;
        let said = view::said(
            &update.game,
            &update.news,
            (understood.request.events(), &entries),
            language,
        );
        Ok((update.game.clone(), said))
    }

    async fn keep(
        &self,
        before: &Arc<CachedGame>,
        accepted: Accepted,
        idempotency: Option<Idempotency>,
        dry_run: bool,
    ) -> Result<Arc<GameUpdate>, Failure> {
        let Accepted { game, mut entries, calls, usage } = accepted;
        let update = GameUpdate::new(before.moved_to(game), News::Recorded(calls));
        if dry_run {
            return Ok(update);
        }

        let (after, mut changes) = (&update.game, Changes::default());
        if after.refereed.roster() != before.refereed.roster() {
            changes.put_game(after);
        }
        if let Some(last) = entries.last_mut() {
            last.idempotency = idempotency;
        }
        changes.put_entries(self.table, after.origin.number, &entries);
        if contained(|| Ok(after.summary() != before.summary()))? {
            changes.put_summary(after.origin, after.summary());
        }
        self.store.commit(changes).await?;
        after.used_keys.add(idempotency);
        self.shared.caches.usages.insert(self.table, usage);
        self.publish(update.clone());
        Ok(update)
    }

    pub async fn change_game(
        &self,
        id: Id,
        change: &GameChange,
    ) -> Result<Arc<CachedGame>, Failure> {
        let before = self.game(id)?;
        let (game, usage) = before.changed(change, local_time().date(), self.usage()?)?;
        if game.details == before.details {
            return Ok(before);
        }
        let (after, mut changes) = (before.moved_to(game), Changes::default());
        changes.put_details(self.table, after.origin.number, &after.details);
        self.store.commit(changes).await?;
        self.shared.caches.usages.insert(self.table, usage);
        self.publish(GameUpdate::new(after.clone(), News::Described));
        Ok(after)
    }

    pub async fn delete_game(&self, id: Id, if_seq: Option<Vec<u32>>) -> Result<(), Failure> {
        let (table, game) = (self.table, self.game(id)?);
        check_seq(&game, if_seq)?;
        let mut changes = Changes::default();
        changes.remove(slots::game(table, id));
        changes.remove(slots::summary(table, game.origin.number));
        changes.remove(slots::details(table, game.origin.number));
        changes.put_sweep(&slots::log_of(table, game.origin.number));
        self.store.commit(changes).await?;
        self.shared.caches.games.remove(&(table, id));
        self.shared.caches.usages.remove(&table);
        self.notify(Notice::GameDeleted(id));
        self.show_newest(News::Nothing)
    }

    pub fn game(&self, id: Id) -> Result<Arc<CachedGame>, Failure> {
        let cache = &self.shared.caches.games;
        if let Some(game) = cache.get(&(self.table, id)) {
            return Ok(game);
        }
        let game = self.load_game(id)?;
        cache.insert((self.table, id), game.clone());
        Ok(game)
    }

    pub(super) fn load_game(&self, id: Id) -> Result<Arc<CachedGame>, Failure> {
        let (game, used_keys) = self.store.load_game(self.table, id)?;
        // After amendments the scores are summed when first asked for, which is best done here.
        drop(contained(|| Ok(game.refereed.state().standings())));
        let game = CachedGame::new(game);
        game.used_keys.add(used_keys);
        Ok(game)
    }

    /// A notice of `game` if the table has it, else of its newest. One that the referee fails on must
    /// not fail the table.
    pub(super) fn notice_of(
        &self,
        game: Option<Id>,
        news: News,
    ) -> Result<Option<Notice>, Failure> {
        let Some(id) = self.store.game_or_newest(self.table, game)? else { return Ok(None) };
        match self.game(id) {
            Err(Failure::RefereePanicked) => Ok(None),
            game => Ok(Some(Notice::Game(GameUpdate::new(game?, news)))),
        }
    }

    pub(super) fn show_newest(&self, news: News) -> Result<(), Failure> {
        let notice = self.notice_of(None, news);
        notice.map(|notice| notice.into_iter().for_each(|notice| self.notify(notice)))
    }

    pub(super) fn publish(&self, update: Arc<GameUpdate>) {
        self.shared.caches.games.insert((self.table, update.game.origin.id), update.game.clone());
        self.notify(Notice::Game(update));
    }
}
