//! Changing a table. The commit comes first, and only then the cache and the watchers.

use std::sync::Arc;

use kortbord_core::api::{Keys, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::state::Usage;
use kortbord_core::table::{Announcement, Outcome, Shown, Write};
use kortbord_core::view::News;

use super::OpenTable;
use crate::clock::now;
use crate::keys::new_keys;
use crate::service::cache::CachedGame;
use crate::service::watchers::{GameUpdate, Notice, Subscription};
use crate::store::Changes;
use crate::store::records::TableRecord;

impl OpenTable<'_> {
    /// Gives the reply.
    pub fn keep<T>(&self, outcome: Outcome<T>) -> Result<T, Failure> {
        let Outcome { writes, usage, announcements, reply } = outcome;
        if !writes.is_empty() {
            let changed = Vec::from_iter(writes.iter().filter_map(Write::game));
            self.commit(self.store.changes(self.id, writes, None)?, usage)?;
            changed
                .into_iter()
                .for_each(|id| drop(self.shared.caches.games.remove(&(self.id, id))));
        }
        for announcement in announcements {
            let notice = match announcement {
                Announcement::Game(id, news) => self.notice_of(Some(id), news)?,
                Announcement::Newest(news) => self.notice_of(None, news)?,
                Announcement::Deleted(id) => Some(Notice::GameDeleted(id)),
            };
            notice.into_iter().for_each(|notice| self.notify(notice));
        }
        Ok(reply)
    }

    /// For an operation on one game. The game after it takes the old one's place in the cache, and its
    /// reply is worded once for the sender and all watchers.
    pub fn keep_game(&self, outcome: Outcome<Shown>) -> Result<Arc<GameUpdate>, Failure> {
        let Outcome { writes, usage, reply: Shown { game, news, .. }, .. } = outcome;
        let (id, is_changed) = (game.origin.id, writes.iter().any(|it| it.game().is_some()));
        let after = match self.cached_game(id) {
            Err(Failure::NotFound) => CachedGame::new(game),
            before => before?.moved_to(game),
        };
        let last_entry = writes.iter().find_map(|write| match write {
            Write::Entries { entries, .. } => entries.last().cloned(),
            _ => None,
        });
        if !writes.is_empty() {
            self.commit(self.store.changes(self.id, writes, None)?, usage)?;
        }
        let update = GameUpdate::new(after, news);
        if is_changed {
            update.game.note_keys(last_entry.as_slice());
            self.shared.caches.games.insert((self.id, id), update.game.clone());
            self.notify(Notice::Game(update.clone()));
        }
        Ok(update)
    }

    /// For an operation that makes the table.
    pub fn keep_new(&self, outcome: Outcome<()>) -> Result<TableWithKeys, Failure> {
        let keys = new_keys();
        let record = TableRecord::new(self.id, now(), &keys);
        let mut changes = self.store.changes(self.id, outcome.writes, Some(&record))?;
        changes.put_keys(&record);
        self.commit(changes, outcome.usage)?;
        self.with_keys(keys)
    }

    pub fn replace_keys(&self, keys: Keys) -> Result<TableWithKeys, Failure> {
        let old = self.record()?;
        self.commit(Changes::replacing_keys(&old, &keys), None)?;
        self.shut_out(&old);
        self.with_keys(keys)
    }

    pub fn with_keys(&self, keys: Keys) -> Result<TableWithKeys, Failure> {
        Ok(TableWithKeys { id: self.id.to_string(), name: self.record()?.name, keys })
    }

    pub fn delete(&self) -> Result<(), Failure> {
        let record = self.record()?;
        self.commit(self.store.deleting(&record)?, None)?;
        self.shut_out(&record);
        Ok(())
    }

    /// Opens a stream that starts with `game`, or else the newest.
    pub fn watch(&self, game: Option<Id>) -> Result<Subscription, Failure> {
        let first = self.notice_of(game, News::Nothing)?;
        self.shared.watchers.lock().add(self.id, first)
    }

    /// `usage` is the table's afterwards, if that is known.
    fn commit(&self, changes: Changes, usage: Option<Usage>) -> Result<(), Failure> {
        self.has_written.set(true);
        self.store.commit(changes)?;
        match usage {
            Some(usage) => self.shared.caches.usages.insert(self.id, usage),
            None => drop(self.shared.caches.usages.remove(&self.id)),
        }
        Ok(())
    }

    /// A notice of `game` if the table has it, else of its newest.
    fn notice_of(&self, game: Option<Id>, news: News) -> Result<Option<Notice>, Failure> {
        let Some(id) = self.store.game_or_newest(self.id, game)? else { return Ok(None) };
        match self.cached_game(id) {
            Err(Failure::RefereePanicked) => Ok(None),
            game => Ok(Some(Notice::Game(GameUpdate::new(game?, news)))),
        }
    }

    /// Forgets the keys that were just removed from the store, and ends their streams.
    fn shut_out(&self, table: &TableRecord) {
        let keys = self.shared.caches.keys.write();
        keys.remove(&table.play_key);
        keys.remove(&table.watch_key);
        self.notify(Notice::End);
    }

    fn notify(&self, notice: Notice) {
        self.shared.watchers.lock().deliver(self.id, notice);
    }
}
