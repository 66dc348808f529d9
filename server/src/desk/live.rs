//! Those who watch a table, and what they are told.

use std::collections::HashMap;
use std::sync::Arc;

use actix_web::web::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use super::{Clerk, KeptGame, Outcome};
use crate::failure::Failure;
use crate::keys::{Hash, Id};
use crate::language::PerLanguage;
use crate::limits::{MAX_STREAMS, MAX_STREAMS_PER_TABLE, MAX_WATCHER_BACKLOG};
use crate::store::slots;

/// A game to show. The one who made the entry and every watcher share it.
#[derive(Debug)]
pub struct Change {
    pub game: Arc<KeptGame>,
    pub outcome: Outcome,
    /// Its reply, worked out when first asked for.
    pub json: PerLanguage<Bytes>,
}

impl Change {
    pub fn new(game: Arc<KeptGame>, outcome: Outcome) -> Arc<Change> {
        Arc::new(Change { game, outcome, json: PerLanguage::new() })
    }
}

#[derive(Clone, Debug)]
pub enum Notice {
    Game(Arc<Change>),
    GameDeleted(Id),
    /// The keys that the streams were opened with no longer hold.
    End,
}

/// One open stream.
pub struct Watch {
    pub notices: mpsc::Receiver<Notice>,
    /// Held until the connection is gone, also by a watcher who fell behind.
    _place: OwnedSemaphorePermit,
}

pub struct Watchers {
    by_table: HashMap<Id, Vec<Watcher>>,
    places: Arc<Semaphore>,
}

struct Watcher {
    notices: mpsc::Sender<Notice>,
    /// The notices of this turn that came before the watcher did.
    skip: usize,
}

impl Watchers {
    pub fn new() -> Watchers {
        Watchers { by_table: HashMap::new(), places: Arc::new(Semaphore::new(MAX_STREAMS)) }
    }

    /// Never waits: a watcher with a full backlog is dropped, and catches up by connecting again.
    pub fn deliver(&mut self, table: Id, notice: Notice) {
        let Some(watchers) = self.by_table.get_mut(&table) else { return };
        watchers.retain_mut(|watcher| {
            if watcher.skip > 0 {
                watcher.skip -= 1;
                return true;
            }
            !matches!(notice, Notice::End) && watcher.notices.try_send(notice.clone()).is_ok()
        });
    }

    pub fn forget_those_who_left(&mut self) {
        self.by_table.retain(|_, watchers| {
            watchers.retain(|watcher| !watcher.notices.is_closed());
            !watchers.is_empty()
        });
    }

    pub fn send_all_away(&mut self) {
        self.by_table.clear();
    }
}

impl Clerk {
    /// Opens a stream that starts with the newest game. The key is looked at again here, in case
    /// it was replaced while the job waited.
    pub fn watch(&mut self, key: Hash) -> Result<Watch, Failure> {
        let table = self.store()?.get(&slots::key(key))?.ok_or(Failure::Unauthorized)?.table;
        let (sender, notices) = mpsc::channel(MAX_WATCHER_BACKLOG);
        if let Some(newest) = self.newest(table)? {
            drop(sender.try_send(Notice::Game(Change::new(newest, Outcome::Shown))));
        }
        let skip = self.notices_waiting_for(table);
        let place = self.watchers.places.clone().try_acquire_owned();
        let watchers = self.watchers.by_table.entry(table).or_default();
        watchers.retain(|watcher| !watcher.notices.is_closed());
        match place {
            Ok(_place) if watchers.len() < MAX_STREAMS_PER_TABLE => {
                watchers.push(Watcher { notices: sender, skip });
                Ok(Watch { notices, _place })
            }
            _ => Err(Failure::TooManyStreams),
        }
    }

    pub fn end_streams(&mut self) -> Result<(), Failure> {
        self.watchers.send_all_away();
        Ok(())
    }
}
