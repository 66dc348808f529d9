//! A game in memory, and the records that keep it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use actix_web::web::Bytes;
use jiff::Timestamp;
use kortbord_rules::{Entry, Game, Recorded};
use parking_lot::Mutex;
use quick_cache::sync::DefaultLifecycle;
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use crate::failure::{Failure, Limit};
use crate::keys::{Digest, Id};
use crate::language::PerLanguage;
use crate::limits::{MAX_ENTRIES, MAX_TABLE_BYTES, entry_weight, game_weight};
use crate::store::records::{EntryRecord, GameRecord, Once, SummaryRecord};
use crate::store::{Changes, Store, slots};

/// An entry takes about 250 bytes in memory, and a game with none about as much as 24 of them.
const CACHED_ENTRIES: u64 = 200_000;
const EMPTY_GAME_AS_ENTRIES: u64 = 24;

pub type Cache = quick_cache::sync::Cache<(Id, Id), Arc<KeptGame>, ByEntries>;

#[derive(Clone)]
pub struct ByEntries;

impl Weighter<(Id, Id), Arc<KeptGame>> for ByEntries {
    fn weight(&self, _: &(Id, Id), kept: &Arc<KeptGame>) -> u64 {
        EMPTY_GAME_AS_ENTRIES + u64::from(kept.game.seq())
    }
}

pub fn cache() -> Cache {
    // One shard, since the longest game must fit in one.
    let mut options = OptionsBuilder::new();
    options.shards(1).estimated_items_capacity(2000).weight_capacity(CACHED_ENTRIES);
    let options = options.build().expect("both capacities are set");
    Cache::with_options(
        options,
        ByEntries,
        DefaultHashBuilder::default(),
        DefaultLifecycle::default(),
    )
}

/// A game at one `seq`.
#[derive(Debug)]
pub struct KeptGame {
    pub table: Id,
    pub id: Id,
    pub number: u32,
    pub created_at: Timestamp,
    pub game: Game,
    /// Its reply, worked out when first asked for.
    pub json: PerLanguage<Bytes>,
    /// Its `last_deal`, which is half of the reply. Later states share it until a deal ends.
    pub last_deal_json: Arc<PerLanguage<Bytes>>,
    pub(super) weight: usize,
    summary: OnceLock<SummaryRecord>,
    /// The request that each idempotency key came with. Shared with the game's later states.
    used_keys: Arc<Mutex<HashMap<Digest, Digest>>>,
}

impl KeptGame {
    pub fn new(table: Id, id: Id, number: u32, created_at: Timestamp, game: Game) -> KeptGame {
        let weight = game_weight(game.setup().players.len());
        let (json, last_deal_json, summary, used_keys) = Default::default();
        KeptGame {
            table,
            id,
            number,
            created_at,
            game,
            json,
            last_deal_json,
            weight,
            summary,
            used_keys,
        }
    }

    pub(super) fn load(store: &Store, table: Id, id: Id) -> Result<KeptGame, Failure> {
        let record = store.get(&slots::game(table, id))?.ok_or(Failure::NotFound)?;
        let game = Game::restore(record.setup, record.roster);
        let mut kept = KeptGame::new(table, id, record.number, record.created_at, game);
        let mut request = Vec::new();
        for record in store.scan(&slots::entries(table, record.number, 0..u32::MAX)) {
            let record = record?;
            request.push(record.entry);
            if !record.more {
                kept.game.replay(&request);
                kept.weight = record.weight;
                kept.use_key(record.once);
                request.clear();
            }
        }
        Ok(kept)
    }

    /// The same game in another state.
    pub(super) fn with(&self, game: Game) -> KeptGame {
        let last_deal_json = match game.has_last_deal_of(&self.game) {
            true => self.last_deal_json.clone(),
            false => Arc::default(),
        };
        let used_keys = self.used_keys.clone();
        let (json, summary) = Default::default();
        KeptGame { game, json, last_deal_json, summary, used_keys, ..*self }
    }

    pub(super) fn request_of(&self, key: Digest) -> Option<Digest> {
        self.used_keys.lock().get(&key).copied()
    }

    pub(super) fn use_key(&self, once: Option<Once>) {
        self.used_keys.lock().extend(once.map(|once| (once.key, once.request)));
    }

    pub fn record(&self) -> GameRecord {
        let (setup, roster) = (self.game.setup().clone(), self.game.roster().clone());
        GameRecord { number: self.number, created_at: self.created_at, setup, roster }
    }

    pub(super) fn put_record(&self, changes: &mut Changes) {
        changes.put(slots::game(self.table, self.id), &self.record());
    }

    pub(super) fn summary(&self) -> &SummaryRecord {
        self.summary.get_or_init(|| SummaryRecord::of(self.id, &self.game))
    }

    pub(super) fn put_summary(&self, changes: &mut Changes) {
        changes.put(slots::summary(self.table, self.number), self.summary());
    }

    /// The game after a request, whose entries go in `changes`, if the game and a table that weighs
    /// `table_weight` have room for it.
    pub(super) fn after(
        &self,
        recorded: &Recorded,
        (at, once): (Timestamp, Option<Once>),
        table_weight: usize,
        changes: &mut Changes,
    ) -> Result<KeptGame, Failure> {
        let mut next = self.with(recorded.game.clone());
        for (seq, entry) in (self.game.seq() + 1..).zip(&recorded.entries) {
            next.weight += entry_weight(entry);
            let more = seq < next.game.seq();
            let (entry, once) = (entry.clone(), once.filter(|_| !more));
            let record = EntryRecord { seq, at, entry, more, once, weight: next.weight };
            changes.put(slots::entry(self.table, self.number, seq), &record);
        }
        // A full game can still be ended: these weigh nothing, and cannot be repeated.
        if recorded.entries.iter().all(|entry| matches!(entry, Entry::Void | Entry::Finish)) {
            return Ok(next);
        }
        if next.game.seq() > MAX_ENTRIES {
            return Err(Failure::TooLarge(Limit::Entries));
        }
        if table_weight + next.weight - self.weight > MAX_TABLE_BYTES {
            return Err(Failure::TooLarge(Limit::Table));
        }
        Ok(next)
    }
}
