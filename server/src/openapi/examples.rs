//! The description's examples. They come from a game that the referee really plays, so they cannot
//! go stale.

use std::sync::Arc;

use kortbord_rules::{Entry, Game, Kind, Rules};
use serde_json::{Value, json};

use crate::api::{self, Event, NewGame};
use crate::desk::{Change, EXPORT_FORMAT, EXPORT_VERSION, KeptGame, ListedGame, Notice, Outcome};
use crate::failure::{Failure, Fault, Limit};
use crate::keys::{Id, watch_key};
use crate::language::Language::English;
use crate::store::records::SummaryRecord;
use crate::view::{self, Separator};
use crate::wording;

const TABLE: &str = "5f1c0a9e7b3d42c6e810";
const GAME: &str = "c47be2190d6a5f38b7a1";
const PLAY_KEY: &str = "00112233445566778899aabbccddeeff";
const NAME: &str = "The cabin";
const AT: &str = "2026-01-31T19:30:00Z";
const SOUND: &str = "the example game is sound";

pub struct Examples {
    new: Arc<KeptGame>,
    dealt: Arc<Change>,
    tallied: Arc<Change>,
}

fn new_game() -> Value {
    json!({ "kind": "komet", "players": ["Anna", "Bo", "Cia"], "rules": { "laps": 2 } })
}

fn deal() -> Value {
    json!({ "type": "deal" })
}

fn batch() -> Value {
    json!({ "events": [
        { "type": "claim", "player": "Cia", "card": "AD" },
        { "type": "tally", "winner": "Bo", "cards_left": { "Anna": 3, "Cia": 4 }, "comet_holder": "Cia" },
    ] })
}

fn read<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).expect(SOUND)
}

fn id(text: &str) -> Id {
    Id::parse(text).expect(SOUND)
}

fn keep(game: Game) -> Arc<KeptGame> {
    Arc::new(KeptGame::new(id(TABLE), id(GAME), 1, AT.parse().expect(SOUND), game))
}

fn record(kept: &KeptGame, events: &[Event]) -> Arc<Change> {
    let recorded = kept.game.record(events).expect(SOUND);
    Change::new(keep(recorded.game), Outcome::Recorded(recorded.calls))
}

fn parsed(json: &[u8]) -> Value {
    serde_json::from_slice(json).expect(SOUND)
}

impl Examples {
    pub fn play() -> Examples {
        let NewGame { kind, players, rules } = read(new_game());
        let new = keep(Game::start(kind, &players, &rules.unwrap_or_default()).expect(SOUND));
        let dealt = record(&new, &[read(deal())]);
        let tallied = record(&dealt.game, &read::<api::Batch>(batch()).events);
        Examples { new, dealt, tallied }
    }

    pub fn table_id(&self) -> String {
        self.new.table.to_string()
    }

    pub fn game_id(&self) -> String {
        self.new.id.to_string()
    }

    pub fn request(&self, operation: &str) -> Option<Value> {
        Some(match operation {
            "create_table" | "rename_table" => json!({ "name": NAME }),
            "start_game" => new_game(),
            "record_event" => deal(),
            "record_batch" => batch(),
            "rename_player" => json!({ "from": "Bo", "to": "Bosse" }),
            "import_table" => self.export(),
            _ => return None,
        })
    }

    /// Null for an operation that has none yet, which a test catches.
    pub fn reply(&self, operation: &str) -> Value {
        let (kept, name) = (&self.tallied.game, Some(NAME.to_owned()));
        let (game, watch) = (&kept.game, watch_key(PLAY_KEY));
        let listed = ListedGame {
            table: kept.table,
            summary: SummaryRecord::of(kept.id, game),
            record: kept.record(),
        };
        let link = |key| view::link("http://192.168.1.20:8080", key);
        match operation {
            "get_health" => json!(view::health(id("9a0b7c31d5e8f2046c1d"))),
            "create_table" | "import_table" | "replace_keys" => {
                let keys = api::Keys { play: PLAY_KEY.to_owned(), watch };
                json!(api::TableWithKeys { id: self.table_id(), name, keys })
            }
            "get_current_table" | "rename_table" => {
                json!(view::table(kept.table, name, Some(PLAY_KEY)))
            }
            "get_links" => json!(api::Links {
                reachable: true,
                play: Some(link(PLAY_KEY)),
                watch: link(&watch)
            }),
            "export_table" => self.export(),
            "rename_player" => {
                json!(api::Renamed { from: "Bo".to_owned(), to: "Bosse".to_owned(), games: 1 })
            }
            "get_all_time" => json!(view::all_time([Ok(listed)].into_iter()).expect(SOUND)),
            "list_games" => json!(api::GameList {
                games: vec![view::game_summary(&listed, game.seq())],
                next: None
            }),
            "start_game" => parsed(view::game_json(&self.new, English)),
            "get_game" => parsed(view::game_json(kept, English)),
            "record_event" => parsed(view::update_json(&self.dealt, English)),
            "record_batch" => parsed(view::update_json(&self.tallied, English)),
            "get_log" => {
                let entry =
                    |(seq, event)| api::LogEntry { seq, at: AT.to_owned(), event, undone: false };
                json!(api::Log {
                    events: (1..).zip(self.requests().concat()).map(entry).collect(),
                    next: None
                })
            }
            "get_standings" => json!(view::standings(&game.state().standings(), game.roster())),
            "get_sheet" => json!(view::sheet(kept, English)),
            "get_sheet_csv" => {
                let csv = view::csv(&view::sheet(kept, English), Separator::Comma, English);
                String::from_utf8_lossy(&csv).trim_start_matches('\u{feff}').into()
            }
            "watch_table" => {
                let frame = crate::routes::frame(&Notice::Game(self.dealt.clone()), English);
                String::from_utf8_lossy(&frame.unwrap_or_default()).into()
            }
            "check_pair" => {
                let players = ["Ola", "Kari"].map(str::to_owned);
                let svarteper =
                    keep(Game::start(Kind::Svarteper, &players, &Rules::default()).expect(SOUND));
                json!(
                    view::pair_check(&svarteper, ["7S", "7H"].map(str::to_owned), English)
                        .expect(SOUND)
                )
            }
            _ => Value::Null,
        }
    }

    pub fn problem(&self, status: &str) -> Value {
        let dealt = &self.dealt.game.game;
        let failure = match status {
            "400" => {
                Failure::in_field("limit", Fault::Range { least: 1, most: crate::limits::MAX_PAGE })
            }
            "401" => Failure::Unauthorized,
            "403" => Failure::WatchOnly,
            "404" => Failure::NotFound,
            "408" => Failure::BodyStalled,
            "409" => Failure::KeyReused,
            "412" => Failure::Stale(Box::new(dealt.clone())),
            "413" => Failure::TooLarge(Limit::Body),
            "422" => {
                let out_of_turn = read(json!({ "type": "play", "player": "Cia", "card": "4H" }));
                dealt.record(&[out_of_turn]).expect_err(SOUND).into()
            }
            "429" => Failure::TooManyTables { retry_after: 12 },
            _ => Failure::Storage,
        };
        json!(wording::problem(&failure, English))
    }

    fn requests(&self) -> [Vec<Event>; 2] {
        [&self.dealt, &self.tallied].map(|change| {
            let game = &change.game.game;
            let declared = |entry: &Entry| entry.declared(game.roster());
            game.last_request().unwrap_or_default().iter().map(declared).collect()
        })
    }

    fn export(&self) -> Value {
        let requests =
            self.requests().map(|events| api::ExportedRequest { at: AT.to_owned(), events });
        let games = vec![self.new.record().exported(requests.into())];
        json!(api::Export {
            format: EXPORT_FORMAT.to_owned(),
            version: EXPORT_VERSION,
            name: Some(NAME.to_owned()),
            games
        })
    }
}
