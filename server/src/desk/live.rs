//! Those who watch a table, and what they are told.

use std::collections::HashMap;
use std::sync::Arc;

use actix_web::web::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use super::{Clerk, KeptGame, Outcome};
use crate::failure::Failure;
use crate::keys::{Hash, Id};
use crate::language::PerLanguage;
use crate::limits::{
    LONG_UPDATE_CALLS, MAX_BACKLOG_FOR_LONG_UPDATE, MAX_STREAMS, MAX_STREAMS_PER_TABLE,
    MAX_WATCHER_BACKLOG,
};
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

    fn is_long(&self) -> bool {
        matches!(&self.outcome, Outcome::Recorded(calls) if calls.len() > LONG_UPDATE_CALLS)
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
    /// At the server and at the table. Held until the connection is gone, also after falling behind.
    _places: [OwnedSemaphorePermit; 2],
}

pub struct Watchers {
    by_table: HashMap<Id, Audience>,
    places: Arc<Semaphore>,
}

/// Those who watch one table.
struct Audience {
    watchers: Vec<Watcher>,
    places: Arc<Semaphore>,
}

struct Watcher {
    notices: mpsc::Sender<Notice>,
    /// The notices of this turn that came before the watcher did.
    skip: usize,
}

impl Watcher {
    /// Never waits. False drops the watcher, who catches up by connecting again.
    fn tell(&mut self, notice: &Notice) -> bool {
        if self.skip > 0 {
            self.skip -= 1;
            return true;
        }
        let backlog = self.notices.max_capacity() - self.notices.capacity();
        match notice {
            Notice::End => false,
            Notice::Game(change) if change.is_long() && backlog >= MAX_BACKLOG_FOR_LONG_UPDATE => {
                false
            }
            _ => self.notices.try_send(notice.clone()).is_ok(),
        }
    }
}

impl Watchers {
    pub fn new() -> Watchers {
        Watchers { by_table: HashMap::new(), places: Arc::new(Semaphore::new(MAX_STREAMS)) }
    }

    pub fn deliver(&mut self, table: Id, notice: Notice) {
        let Some(audience) = self.by_table.get_mut(&table) else { return };
        audience.watchers.retain_mut(|watcher| watcher.tell(&notice));
        // Those who were shut out must not keep the table's places by never hanging up.
        if matches!(notice, Notice::End) && audience.watchers.is_empty() {
            self.by_table.remove(&table);
        }
    }

    fn add(&mut self, table: Id, watcher: Watcher) -> Option<[OwnedSemaphorePermit; 2]> {
        let audience = self.by_table.entry(table).or_insert_with(|| Audience {
            watchers: Vec::new(),
            places: Arc::new(Semaphore::new(MAX_STREAMS_PER_TABLE)),
        });
        let take = |places: &Arc<Semaphore>| places.clone().try_acquire_owned().ok();
        let places = [take(&self.places)?, take(&audience.places)?];
        audience.watchers.push(watcher);
        Some(places)
    }

    pub fn forget_those_who_left(&mut self) {
        self.by_table.retain(|_, audience| {
            audience.watchers.retain(|watcher| !watcher.notices.is_closed());
            audience.places.available_permits() < MAX_STREAMS_PER_TABLE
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
        let watcher = Watcher { notices: sender, skip: self.notices_waiting_for(table) };
        let _places = self.watchers.add(table, watcher).ok_or(Failure::TooManyStreams)?;
        Ok(Watch { notices, _places })
    }

    pub fn end_streams(&mut self) -> Result<(), Failure> {
        self.watchers.send_all_away();
        Ok(())
    }
}
