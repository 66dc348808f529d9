//! Those who watch a table, and what they are told.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use actix_web::web::Bytes;
use jiff::Timestamp;
use kortbord_core::api::{GameDeleted, Update};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::table::{Bookmark, Missed};
use kortbord_core::text::{Language, PerLanguage};
use kortbord_core::view::{self, News};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use super::cache::CachedGame;
use crate::clock::now;
use crate::json::json;
use crate::limits::{
    LONG_UPDATE_CALLS, MAX_BACKLOG_FOR_LONG_UPDATE, MAX_STREAMS, MAX_STREAMS_PER_TABLE,
    MAX_WATCHER_BACKLOG,
};

/// A game to show. The one who made the entry and every watcher share it.
#[derive(Debug)]
pub struct GameUpdate {
    pub game: Arc<CachedGame>,
    pub news: News,
    pub is_dry_run: bool,
    json: PerLanguage<Bytes>,
}

impl GameUpdate {
    pub fn new(game: Arc<CachedGame>, news: News) -> Arc<GameUpdate> {
        GameUpdate::of_request(game, news, false)
    }

    pub fn of_request(game: Arc<CachedGame>, news: News, is_dry_run: bool) -> Arc<GameUpdate> {
        Arc::new(GameUpdate { game, news, is_dry_run, json: PerLanguage::new() })
    }

    pub fn json(&self, language: Language) -> Bytes {
        let GameUpdate { game, news, .. } = self;
        let make = || {
            let update = view::update_with(game, game.last_deal(language), news, language);
            game.note_view(&update.game, language);
            json(&Update { dry_run: self.is_dry_run, ..update })
        };
        self.json.get_or_init(language, make).clone()
    }

    fn is_long(&self) -> bool {
        matches!(&self.news, News::Recorded(calls) if calls.len() > LONG_UPDATE_CALLS)
    }
}

#[derive(Clone, Debug)]
pub enum Notice {
    Game(Arc<GameUpdate>),
    GameDeleted(Id),
    /// The streams must be opened anew, if their keys still hold.
    End,
}

impl Notice {
    /// As a Server-Sent Event that was told `at`, unless it ends the stream.
    pub fn frame(&self, at: Timestamp, language: Language) -> Option<Bytes> {
        let (name, game, data) = match self {
            Notice::Game(it) => {
                ("game", Some((it.game.origin.id, it.game.refereed.seq())), it.json(language))
            }
            Notice::GameDeleted(id) => {
                ("game_deleted", None, json(&GameDeleted { id: id.to_string() }))
            }
            Notice::End => return None,
        };
        let head = format!("event: {name}\nid: {}\ndata: ", Bookmark { at, game });
        Some([head.as_bytes(), &data, b"\n\n"].concat().into())
    }
}

impl From<Missed> for Notice {
    fn from(missed: Missed) -> Notice {
        match missed {
            Missed::Game(game, news) => Notice::Game(GameUpdate::new(CachedGame::new(*game), news)),
            Missed::Deletion(id) => Notice::GameDeleted(id),
        }
    }
}

/// One open stream.
pub struct Subscription {
    /// What it starts with. Each notice comes with its time.
    pub opening: Vec<(Timestamp, Notice)>,
    pub notices: mpsc::Receiver<(Timestamp, Notice)>,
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
    notices: mpsc::Sender<(Timestamp, Notice)>,
    /// For a game's key: the games that it opens.
    among: Option<HashSet<Id>>,
}

impl Watcher {
    /// Never waits. False drops the watcher, who catches up by connecting again.
    fn tell(&self, at: Timestamp, notice: &Notice) -> bool {
        let backlog = self.notices.max_capacity() - self.notices.capacity();
        let is_hidden = |game| self.among.as_ref().is_some_and(|among| !among.contains(game));
        match notice {
            Notice::End => false,
            // The names may be those of other games.
            Notice::Game(it) if self.among.is_some() && matches!(it.news, News::Renamed { .. }) => {
                false
            }
            Notice::Game(update) if is_hidden(&update.game.origin.id) => true,
            Notice::GameDeleted(game) if is_hidden(game) => true,
            Notice::Game(update) if update.is_long() && backlog >= MAX_BACKLOG_FOR_LONG_UPDATE => {
                false
            }
            _ => self.notices.try_send((at, notice.clone())).is_ok(),
        }
    }
}

impl Watchers {
    pub fn new() -> Watchers {
        Watchers { by_table: HashMap::new(), places: Arc::new(Semaphore::new(MAX_STREAMS)) }
    }

    pub fn deliver(&mut self, table: Id, notice: Notice) {
        let Some(audience) = self.by_table.get_mut(&table) else { return };
        let at = now();
        audience.watchers.retain(|watcher| watcher.tell(at, &notice));
        // Those who were shut out must not keep the table's places by never hanging up.
        if matches!(notice, Notice::End) && audience.watchers.is_empty() {
            self.by_table.remove(&table);
        }
    }

    /// Those who may see the game `of` may see `game` too.
    pub fn add_sequel(&mut self, table: Id, game: Id, of: Id) {
        let watchers = self.by_table.get_mut(&table).into_iter().flat_map(|it| &mut it.watchers);
        for among in watchers.filter_map(|it| it.among.as_mut()).filter(|it| it.contains(&of)) {
            among.insert(game);
        }
    }

    pub fn add(
        &mut self,
        table: Id,
        opening: Vec<(Timestamp, Notice)>,
        among: Option<HashSet<Id>>,
    ) -> Result<Subscription, Failure> {
        let audience = self.by_table.entry(table).or_insert_with(|| Audience {
            watchers: Vec::new(),
            places: Arc::new(Semaphore::new(MAX_STREAMS_PER_TABLE)),
        });
        let take = |places: &Arc<Semaphore>| {
            places.clone().try_acquire_owned().map_err(|_| Failure::TooManyStreams)
        };
        let _places = [take(&self.places)?, take(&audience.places)?];
        let (sender, notices) = mpsc::channel(MAX_WATCHER_BACKLOG);
        audience.watchers.push(Watcher { notices: sender, among });
        Ok(Subscription { opening, notices, _places })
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
