//! What a job can ask to keep, and what follows once that is committed.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::Timestamp;
use kortbord_core::api::{Keys, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::records::ListedGame;
use kortbord_core::state::Usage;
use kortbord_core::table::{
    self, Announcement, Bookmark, Outcome, Shown, TableState, Write, goes_at,
};
use kortbord_core::view::News;

use super::{Kept, OpenTable};
use crate::clock::now;
use crate::keys::hash;
use crate::panics::catch_panic;
use crate::service::cache::CachedGame;
use crate::service::watchers::{GameUpdate, Notice, Subscription};
use crate::store::records::TableRecord;
use crate::store::{Changes, slots};

impl OpenTable {
    /// Gives the reply.
    pub fn keep<T>(&self, outcome: Outcome<T>) -> Result<T, Failure> {
        let Outcome { writes, usage, announcements, reply } = outcome;
        if writes.is_empty() {
            return self.announce(announcements).map(|()| reply);
        }
        let changed = Vec::from_iter(writes.iter().filter_map(Write::game));
        self.commit(self.store.changes(self.id, writes, None)?, usage, |table| {
            for id in changed {
                table.shared.caches.games.remove(&(table.id, id));
            }
            table.announce(announcements)
        })?;
        Ok(reply)
    }

    /// For an operation on one game. The game after it takes the old one's place in the cache, and its
    /// reply is worded once for the sender and all watchers.
    pub fn keep_game(&self, outcome: Outcome<Shown>) -> Result<Arc<GameUpdate>, Failure> {
        let Outcome { writes, usage, reply: Shown { game, news, is_dry_run, .. }, .. } = outcome;
        let (id, is_changed) = (game.origin.id, writes.iter().any(|it| it.game().is_some()));
        let after = match self.cached_game(id) {
            Err(Failure::NotFound) => CachedGame::new(game),
            before => before?.moved_to(game),
        };
        let last_entry = writes.iter().find_map(|write| match write {
            Write::Entries { entries, .. } => entries.last().cloned(),
            _ => None,
        });
        let follows = writes.iter().find_map(|write| match *write {
            Write::Sequel { of, .. } => Some(of),
            _ => None,
        });
        let update = GameUpdate::of_request(after, news, is_dry_run);
        if !writes.is_empty() {
            let kept = update.clone();
            self.commit(self.store.changes(self.id, writes, None)?, usage, move |table| {
                follows.inspect(|&of| table.shared.watchers.lock().add_sequel(table.id, id, of));
                if is_changed {
                    kept.game.note_keys(last_entry.as_slice());
                    table.shared.caches.games.insert((table.id, id), kept.game.clone());
                    table.notify(Notice::Game(kept));
                }
                Ok(())
            })?;
        }
        Ok(update)
    }

    /// Makes the table, unless the same request has: then it is there, and has these keys.
    pub fn keep_new(
        &self,
        keys: Keys,
        make: impl FnOnce() -> Result<Outcome<()>, Failure>,
    ) -> Result<TableWithKeys, Failure> {
        if let Some(made) = self.store.get(&slots::table(self.id))? {
            let is_same = made.play_key == hash(&keys.play) && made.deleted_at.is_none();
            return if is_same { self.with_keys(keys) } else { Err(Failure::KeyReused) };
        }
        let outcome = make()?;
        let name = outcome.writes.iter().find_map(|write| match write {
            Write::Info(info) => info.name.clone(),
            _ => None,
        });
        let record = TableRecord::new(self.id, now(), &keys);
        let mut changes = self.store.changes(self.id, outcome.writes, Some(&record))?;
        changes.put_keys(&record);
        self.commit(changes, outcome.usage, |_| Ok(()))?;
        Ok(TableWithKeys { id: self.id.to_string(), name, keys })
    }

    /// Removes the table for good if it has lain its time in the bin, and else what has in its own.
    pub fn empty_bin(&self, now: Timestamp) -> Result<(), Failure> {
        match self.record()?.deleted_at {
            Some(at) if goes_at(at) <= now => self.delete_for_good(),
            _ => self.keep(table::empty_bin(self, now)?),
        }
    }

    /// Opens a stream that starts with what has happened since `seen`, and then `game` or else the
    /// newest. `among` are the only games that it may tell of, if it is not all.
    pub fn watch(
        &self,
        (game, seen): (Option<Id>, Option<Bookmark>),
        among: Option<HashSet<Id>>,
    ) -> Result<Subscription, Failure> {
        let now = now();
        // A game that the referee fails on must not keep the table's watchers out.
        let missed =
            seen.and_then(|it| catch_panic(|| table::missed(self, (it, now), among.as_ref())));
        let missed = missed.transpose()?.into_iter().flatten().map(|(at, it)| (at, it.into()));
        let first = self.notice_of(game, among.as_ref(), News::Nothing)?.map(|it| (now, it));
        self.shared.watchers.lock().add(self.id, missed.chain(first).collect(), among)
    }

    /// Starts the job's one commit, for the runner to finish. `usage` is the table's afterwards, if that is known.
    pub(super) fn commit(
        &self,
        changes: Changes,
        usage: Option<Usage>,
        then: impl FnOnce(&OpenTable) -> Result<(), Failure> + Send + 'static,
    ) -> Result<(), Failure> {
        let publish = move |table: &OpenTable| {
            match usage {
                Some(usage) => table.shared.caches.usages.insert(table.id, usage),
                None => drop(table.shared.caches.usages.remove(&table.id)),
            }
            then(table)
        };
        let kept = Kept { syncing: self.store.append(changes)?, publish: Box::new(publish) };
        let earlier = self.kept.replace(Some(kept));
        assert!(earlier.is_none(), "a job keeps one outcome");
        Ok(())
    }

    fn announce(&self, announcements: Vec<Announcement>) -> Result<(), Failure> {
        for announcement in announcements {
            let notice = match announcement {
                Announcement::Game(id, news) => self.notice_of(Some(id), None, news)?,
                Announcement::Newest(news) => self.notice_of(None, None, news)?,
                Announcement::Deleted(id) => Some(Notice::GameDeleted(id)),
                Announcement::StartOver => Some(Notice::End),
            };
            notice.into_iter().for_each(|notice| self.notify(notice));
        }
        Ok(())
    }

    /// A notice of `game` if the table has it, else of its newest `among` these.
    fn notice_of(
        &self,
        game: Option<Id>,
        among: Option<&HashSet<Id>>,
        news: News,
    ) -> Result<Option<Notice>, Failure> {
        let named = game.map(|id| self.listed(id)).transpose()?.flatten().map(Ok);
        let is_hidden = |it: &ListedGame| among.is_some_and(|ids| !ids.contains(&it.summary.game));
        let mut games = named.into_iter().chain(self.games());
        let found = games.find(|it| !it.as_ref().is_ok_and(is_hidden)).transpose()?;
        let Some(id) = found.map(|it| it.summary.game) else { return Ok(None) };
        match self.cached_game(id) {
            Err(Failure::RefereePanicked) => Ok(None),
            game => Ok(Some(Notice::Game(GameUpdate::new(game?, news)))),
        }
    }

    pub(super) fn notify(&self, notice: Notice) {
        self.shared.watchers.lock().deliver(self.id, notice);
    }
}
