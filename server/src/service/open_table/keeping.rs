//! What a job can ask to keep, and what follows once that is committed.

use std::sync::Arc;

use kortbord_core::api::{Keys, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::state::Usage;
use kortbord_core::table::{Announcement, Outcome, Shown, Write};
use kortbord_core::view::News;

use super::{Kept, OpenTable};
use crate::clock::now;
use crate::keys::new_keys;
use crate::service::cache::CachedGame;
use crate::service::watchers::{GameUpdate, Notice, Subscription};
use crate::store::Changes;
use crate::store::records::TableRecord;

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
        let update = GameUpdate::new(after, news);
        if !writes.is_empty() {
            let kept = update.clone();
            self.commit(self.store.changes(self.id, writes, None)?, usage, move |table| {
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

    /// For an operation that makes the table.
    pub fn keep_new(&self, outcome: Outcome<()>) -> Result<TableWithKeys, Failure> {
        let keys = new_keys();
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

    pub fn replace_keys(&self, keys: Keys) -> Result<TableWithKeys, Failure> {
        let old = self.record()?;
        self.commit(Changes::replacing_keys(&old, &keys), None, move |it| it.shut_out(&old))?;
        self.with_keys(keys)
    }

    pub fn with_keys(&self, keys: Keys) -> Result<TableWithKeys, Failure> {
        Ok(TableWithKeys { id: self.id.to_string(), name: self.record()?.name, keys })
    }

    pub fn delete(&self) -> Result<(), Failure> {
        let record = self.record()?;
        self.commit(self.store.deleting(&record)?, None, move |it| it.shut_out(&record))
    }

    /// Opens a stream that starts with `game`, or else the newest.
    pub fn watch(&self, game: Option<Id>) -> Result<Subscription, Failure> {
        let first = self.notice_of(game, News::Nothing)?;
        self.shared.watchers.lock().add(self.id, first)
    }

    /// Starts the job's one commit, for the runner to finish. `usage` is the table's afterwards, if that is known.
    fn commit(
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
                Announcement::Game(id, news) => self.notice_of(Some(id), news)?,
                Announcement::Newest(news) => self.notice_of(None, news)?,
                Announcement::Deleted(id) => Some(Notice::GameDeleted(id)),
            };
            notice.into_iter().for_each(|notice| self.notify(notice));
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
    fn shut_out(&self, table: &TableRecord) -> Result<(), Failure> {
        let keys = self.shared.caches.keys.write();
        keys.remove(&table.play_key);
        keys.remove(&table.watch_key);
        self.notify(Notice::End);
        Ok(())
    }

    fn notify(&self, notice: Notice) {
        self.shared.watchers.lock().deliver(self.id, notice);
    }
}
