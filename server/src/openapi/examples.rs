//! The description's examples. They come from a game that the referee really plays, so they cannot
//! go stale.

use std::ops::Range;

use jiff::Timestamp;
use kortbord_core::api;
use kortbord_core::failure::{Failure, Fault, Limit};
use kortbord_core::id::Id;
use kortbord_core::season::{self, ChipValue, Recent, Season, Selection};
use kortbord_core::state::{LoggedGame, Submission, TableGame, Usage};
use kortbord_core::table::{Adding, Table, name_keys};
use kortbord_core::text::Language::English;
use kortbord_core::view::{self, News, Separator};
use kortbord_core::{notation, text};
use kortbord_rules::Call;
use serde_json::{Value, json};

use crate::cache::CachedGame;
use crate::keys::watch_key;
use crate::lessons::{self, LessonList};
use crate::replies;
use crate::routes::{NewScreen, Screen, health_of, link, shown_table};
use crate::screens::Pairing;
use crate::watchers::{GameUpdate, Notice};

pub const TABLE: &str = "5f1c0a9e7b3d42c6e810";
pub const GAME: &str = "c47be2190d6a5f38b7a1";
pub const SCREEN_CODE: &str = "402917";
const SCREEN_SECRET: &str = "ffeeddccbbaa99887766554433221100";
const PLAY_KEY: &str = "00112233445566778899aabbccddeeff";
const NAME: &str = "The cabin";
const AT: &str = "2026-01-31T19:30:00Z";
const LINE: &str = "Cia took the ace";
const SOUND: &str = "the example game is sound";

pub struct Examples {
    table: Table,
    new: TableGame,
    dealt: (TableGame, Vec<Call>),
    tallied: (TableGame, Vec<Call>),
}

fn new_game() -> Value {
    json!({ "kind": "komet", "players": ["Anna", "Bo", "Cia"], "rules": { "laps": 2 } })
}

fn names() -> Value {
    json!({ "names": ["O'Brien", "Bo", "o’brien"] })
}

fn change() -> Value {
    json!({ "played_on": "2026-01-24", "note": "Copied from paper" })
}

/// As a file's text, which has no byte-order mark.
fn shown_csv(csv: &[u8]) -> Value {
    String::from_utf8_lossy(csv).trim_start_matches('\u{feff}').into()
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
    kortbord_core::json::read(&value.to_string()).expect(SOUND)
}

fn one(event: Value) -> Submission {
    Submission::read_single(event.to_string().as_bytes()).expect(SOUND)
}

/// By way of its bytes, as a route sends it. `json!` would compile each reply's writing twice.
fn sent(reply: impl serde::Serialize) -> Value {
    serde_json::from_slice(&replies::json(&reply)).expect(SOUND)
}

fn id(text: &str) -> Id {
    Id::parse(text).expect(SOUND)
}

fn at() -> Timestamp {
    AT.parse().expect(SOUND)
}

fn table_with(new: Value) -> Table {
    let mut table = Table::new(id(TABLE), Some(NAME.to_owned())).expect(SOUND);
    table.start_game(id(GAME), &read(new), at()).expect(SOUND);
    table
}

fn only_game(table: &Table) -> &LoggedGame {
    table.game(id(GAME)).expect(SOUND)
}

fn update((game, calls): &(TableGame, Vec<Call>)) -> Value {
    sent(view::update(game, &News::Recorded(calls.clone()), English))
}

impl Examples {
    pub fn play() -> Examples {
        let mut table = table_with(new_game());
        let new = only_game(&table).game.clone();
        let batch = Submission::read_batch(batch().to_string().as_bytes()).expect(SOUND);
        let [dealt, tallied] = [one(deal()), batch].map(|request| {
            let calls = table.record(id(GAME), &request, at()).expect(SOUND);
            (only_game(&table).game.clone(), calls)
        });
        Examples { table, new, dealt, tallied }
    }

    pub fn request(&self, operation: &str) -> Option<Value> {
        Some(match operation {
            "create_table" | "rename_table" => json!({ "name": NAME }),
            "start_game" => new_game(),
            "compare_names" => names(),
            "pair_screen" => json!({ "code": SCREEN_CODE }),
            "record_event" => deal(),
            "record_batch" => batch(),
            "say" => json!({ "text": LINE }),
            "rename_player" => json!({ "from": "Bo", "to": "Bosse" }),
            "import_table" | "add_games" => sent(self.table.export()),
            "change_game" => change(),
            "set_guest" => json!({ "player": "Cia", "guest": true }),
            _ => return None,
        })
    }

    /// Null for an operation that has none yet, which a test catches.
    pub fn reply(&self, operation: &str) -> Value {
        let LoggedGame { game, log } = only_game(&self.table);
        let (name, watch) = (self.table.name().map(str::to_owned), watch_key(PLAY_KEY));
        let link = |key| link("http://192.168.1.20:8080", key, None);
        let (listed, all) = (|| std::iter::once(Ok(game.listed())), Selection::default());
        let season = || {
            Season::of(&mut listed(), &all, api::Order::Wins, (&[], false), English).expect(SOUND)
        };
        match operation {
            "get_health" => sent(health_of(id("9a0b7c31d5e8f2046c1d"))),
            "create_table" | "import_table" | "replace_keys" => {
                let keys = api::Keys { play: PLAY_KEY.to_owned(), watch };
                sent(api::TableWithKeys { id: TABLE.to_owned(), name, keys })
            }
            "get_current_table" | "rename_table" => {
                sent(shown_table(id(TABLE), name, Some(PLAY_KEY)))
            }
            "get_links" => sent(api::Links {
                reachable: true,
                play: Some(link(PLAY_KEY)),
                watch: link(&watch),
            }),
            "create_screen" => {
                sent(NewScreen::new(SCREEN_CODE.to_owned(), SCREEN_SECRET.to_owned()))
            }
            "get_screen" => sent(Screen::new(Some(Pairing { table: id(TABLE), watch_key: watch }))),
            "get_requests" => {
                let read = |seqs: Range<u32>| {
                    Ok::<_, ()>(log.iter().filter(|it| seqs.contains(&it.seq)).cloned().collect())
                };
                sent(view::requests(game, view::page_of_log(game, 0, 100), read).expect(SOUND))
            }
            "export_table" => sent(self.table.export()),
            "rename_player" => {
                sent(api::Renamed { from: "Bo".to_owned(), to: "Bosse".to_owned(), games: 1 })
            }
            "set_guest" => sent(api::GuestList { guests: vec!["Cia".to_owned()] }),
            "get_all_time" => sent(season().shown()),
            "get_all_time_csv" => shown_csv(&season().csv(Separator::Comma)),
            "get_settlement" => {
                let (leftover, value) = (api::Leftover::Split, ChipValue::read("0.50").ok());
                sent(season::settle(&mut listed(), &all, leftover, value, English).expect(SOUND))
            }
            "get_player_record" => {
                sent(season::player_record(&mut listed(), &all, "Anna", &[], English).expect(SOUND))
            }
            "change_game" => {
                let changed = game.changed(&read(change()), Default::default(), Usage::EMPTY);
                sent(view::game(&changed.expect(SOUND).0, English))
            }
            "add_games" => {
                let mut adding = Adding::new(Vec::new(), Usage::EMPTY, 0, None);
                adding.take(only_game(&self.table).clone(), &|_| Ok(Vec::new())).expect(SOUND);
                sent(adding.finish(&[], &[], English).expect(SOUND).reply)
            }
            "list_running_games" => {
                let recent = Recent::new(vec![(game.listed(), None)], game.origin.created_at);
                sent(recent.shown(None, 0))
            }
            "list_games" => {
                let games = vec![view::game_summary(&game.listed(), game.refereed.seq())];
                sent(api::GameList { games, next: None })
            }
            "list_kinds" => {
                let mut list = view::kinds(English);
                list.kinds.truncate(1);
                sent(list)
            }
            "list_lessons" => {
                let mut first = lessons::all(English).lessons[0].clone();
                first.sections.truncate(1);
                sent(LessonList { lessons: vec![first] })
            }
            "compare_names" => sent(name_keys(&read(names())).expect(SOUND)),
            "start_game" => sent(view::game(&self.new, English)),
            "get_game" => sent(view::game(game, English)),
            "record_event" => update(&self.dealt),
            "record_batch" => update(&self.tallied),
            "say" => {
                let request = notation::understand(LINE, api::Forms::All, &self.new, English)
                    .expect(SOUND)
                    .request;
                let accepted = self.new.record(&request, at(), Usage::EMPTY).expect(SOUND);
                let entries = Vec::from_iter(accepted.entries.into_iter().map(|it| it.entry));
                let news = News::Recorded(accepted.calls);
                sent(view::said(&accepted.game, &news, (request.events(), &entries), English))
            }
            "get_log" => sent(view::log(game, log)),
            "get_standings" => sent(view::standings(game, None).expect(SOUND)),
            "get_sheet" => sent(view::sheet(game, English)),
            "get_sheet_csv" => {
                shown_csv(&view::csv(&view::sheet(game, English), Separator::Comma, English))
            }
            "watch_table" => {
                let (game, calls) = self.dealt.clone();
                let update = GameUpdate::new(CachedGame::new(game), News::Recorded(calls));
                let frame = Notice::Game(update).frame(English);
                String::from_utf8_lossy(&frame.unwrap_or_default()).into()
            }
            "check_pair" => {
                let table = table_with(json!({ "kind": "svarteper", "players": ["Ola", "Kari"] }));
                let cards = ["7S", "7H"].map(str::to_owned);
                sent(view::pair_check(&only_game(&table).game, &cards, English).expect(SOUND))
            }
            _ => Value::Null,
        }
    }

    pub fn problem(&self, name: &str) -> Value {
        let dealt = &self.dealt.0.refereed;
        let failure = match name {
            "BadRequest" => {
                Failure::in_field("limit", Fault::Range { least: 1, most: crate::limits::MAX_PAGE })
            }
            "Unauthorized" => Failure::Unauthorized,
            "WatchOnly" => Failure::WatchOnly,
            "ForeignOrigin" => Failure::ForeignOrigin("https://example.org".to_owned()),
            "NotFound" => Failure::NotFound,
            "RequestTimeout" => Failure::BodyStalled,
            "KeyReused" => Failure::KeyReused,
            "WouldJoin" => Failure::WouldJoin { from: "Sia".to_owned(), to: "Cia".to_owned() },
            "Stale" => Failure::Stale(Box::new(dealt.clone())),
            "TooLarge" => Failure::TooLarge(Limit::Body),
            "Refused" => {
                let out_of_turn = one(json!({ "type": "play", "player": "Cia", "card": "4H" }));
                dealt.record(out_of_turn.events()).expect_err(SOUND).into()
            }
            "TooManyRequests" => Failure::TooManyTables { retry_after: 12 },
            "InternalError" => Failure::RefereePanicked,
            _ => Failure::Storage,
        };
        sent(text::problem(&failure, English))
    }
}
