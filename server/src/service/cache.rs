//! What is kept in memory of the store: games, keys that were found, and how full tables are.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::Arc;

use actix_web::web::Bytes;
use kortbord_core::api::Game;
use kortbord_core::id::{Digest, Id, Token};
use kortbord_core::records::EntryRecord;
use kortbord_core::state::{TableGame, Usage};
use kortbord_core::text::{Language, PerLanguage};
use kortbord_core::view::{self, LastDeal};
use parking_lot::{Mutex, RwLock};
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use crate::json::json;
use crate::keys::{Hash, hash};
use crate::store::records::KeyRecord;

const CACHED_USAGES: usize = 10_000;
const CACHED_KEYS: usize = 20_000;
/// An entry takes about 250 bytes in memory, and a game with none about as much as 24 of them.
const CACHED_ENTRIES: u64 = 200_000;
const EMPTY_GAME_AS_ENTRIES: u64 = 24;
/// A line that a mend wrote anew counts as an entry, but the longest game must still fit.
const MOST_FOR_MENDS: u64 = CACHED_ENTRIES / 2;

pub struct Caches {
    /// By table and game. It is filled only under the table's lock, so no reader can put an older state in it.
    pub games: Cache<(Id, Id), Arc<CachedGame>, ByEntries>,
    /// Locked for writing to forget keys, and for reading while one is looked up in the store, so
    /// that a replaced key cannot slip back in.
    pub keys: RwLock<Cache<Hash, KeyRecord>>,
    /// By table.
    pub usages: Cache<Id, Usage>,
}

impl Caches {
    pub fn new() -> Caches {
        // One shard, since the longest game must fit in one.
        let mut options = OptionsBuilder::new();
        options.shards(1).estimated_items_capacity(2000).weight_capacity(CACHED_ENTRIES);
        let options = options.build().expect("both capacities are set");
        let (hasher, lifecycle) = (DefaultHashBuilder::default(), DefaultLifecycle::default());
        let games = Cache::with_options(options, ByEntries, hasher, lifecycle);
        Caches {
            games,
            keys: RwLock::new(Cache::new(CACHED_KEYS)),
            usages: Cache::new(CACHED_USAGES),
        }
    }

    pub fn clear(&self) {
        self.games.clear();
        self.usages.clear();
        self.keys.write().clear();
    }
}

#[derive(Clone)]
pub struct ByEntries;

impl Weighter<(Id, Id), Arc<CachedGame>> for ByEntries {
    fn weight(&self, _: &(Id, Id), game: &Arc<CachedGame>) -> u64 {
        let mended = game.refereed.lines_mended() as u64;
        EMPTY_GAME_AS_ENTRIES + u64::from(game.refereed.seq()) + mended.min(MOST_FOR_MENDS)
    }
}

/// A game at one `seq`, with what has been worked out from it.
#[derive(Debug)]
pub struct CachedGame {
    game: TableGame,
    json: PerLanguage<Bytes>,
    json_hash: PerLanguage<Token<8>>,
    /// Shared with the game's later states, until it changes.
    last_deal: Arc<PerLanguage<LastDeal>>,
    /// The request that each idempotency key came with. It is shared with the game's later states.
    used_keys: Arc<Mutex<HashMap<Digest, Digest>>>,
}

impl Deref for CachedGame {
    type Target = TableGame;

    fn deref(&self) -> &TableGame {
        &self.game
    }
}

impl CachedGame {
    pub fn new(game: TableGame) -> Arc<CachedGame> {
        let (json, json_hash, last_deal, used_keys) = Default::default();
        Arc::new(CachedGame { game, json, json_hash, last_deal, used_keys })
    }

    /// The same game in another state.
    pub fn moved_to(&self, game: TableGame) -> Arc<CachedGame> {
        let is_same_deal = game.refereed.has_last_deal_of(&self.refereed);
        let last_deal = if is_same_deal { self.last_deal.clone() } else { Arc::default() };
        let ((json, json_hash), used_keys) = (Default::default(), self.used_keys.clone());
        Arc::new(CachedGame { game, json, json_hash, last_deal, used_keys })
    }

    pub fn last_deal(&self, language: Language) -> LastDeal {
        self.last_deal.get_or_init(language, || view::last_deal(self, language)).clone()
    }

    pub fn json(&self, language: Language) -> Bytes {
        let make = || json(&view::game_with(self, self.last_deal(language), language));
        self.json.get_or_init(language, make).clone()
    }

    /// Spares [`json`](CachedGame::json) the work, when the game has been worded for another reply.
    pub fn note_view(&self, view: &Game, language: Language) {
        self.json.get_or_init(language, || json(view));
    }

    /// Its `seq`, and a hash of all that its reply says.
    pub fn tag(&self, language: Language) -> String {
        let hash = self.json_hash.get_or_init(language, || hash(self.json(language)));
        format!("{}.{hash}", self.refereed.seq())
    }

    /// Of entries that have been stored.
    pub fn note_keys(&self, entries: &[EntryRecord]) {
        let used = entries.iter().filter_map(|entry| entry.idempotency);
        self.used_keys.lock().extend(used.map(|used| (used.key, used.request)));
    }

    pub fn request_with(&self, key: Digest) -> Option<Digest> {
        self.used_keys.lock().get(&key).copied()
    }
}
