//! What this turn's jobs have done. Readers and watchers get it only after the sync.

use std::collections::HashMap;
use std::sync::Arc;

use kortbord_core::id::Id;

use crate::cache::{CachedGame, Caches};
use crate::watchers::{Notice, Watchers};

#[derive(Default)]
pub struct Unsynced {
    /// By table and game. `None` is a game that was deleted.
    pub games: HashMap<(Id, Id), Option<Arc<CachedGame>>>,
    notices: Vec<(Id, Notice)>,
}

impl Unsynced {
    pub fn notify(&mut self, table: Id, notice: Notice) {
        self.notices.push((table, notice));
    }

    pub fn notices_for(&self, table: Id) -> usize {
        self.notices.iter().filter(|(to, _)| *to == table).count()
    }

    pub fn publish(&mut self, caches: &Caches, watchers: &mut Watchers) {
        for (key, game) in self.games.drain() {
            match game {
                Some(game) => caches.games.insert(key, game),
                None => drop(caches.games.remove(&key)),
            }
        }
        self.notices.drain(..).for_each(|(table, notice)| watchers.deliver(table, notice));
    }
}
