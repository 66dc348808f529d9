//! The description's examples. They come from a game that the referee really plays, so they cannot
//! go stale.

use jiff::Timestamp;
use kortbord_core::api;
use kortbord_core::failure::{Failure, Fault, Limit};
use kortbord_core::id::Id;
use kortbord_core::season::{Selection, Terms};
use kortbord_core::state::{Submission, TableGame};
use kortbord_core::table::{
    self, Agreed, Conditions, ExportFile, MemoryTable, Outcome, Shown, Start, TableState,
};
use kortbord_core::text::Language::English;
use kortbord_core::view::{self, Separator};
use serde_json::{Value, json};

use crate::http::lessons::{self, LessonList};
use crate::http::problems::with_status;
use crate::http::routes::{NewScreen, Screen, health_of, link, shown_table};
use crate::http::screens::Pairing;
use crate::keys::watch_key;
use crate::service::{CachedGame, GameUpdate, Notice};

pub const TABLE: &str = "5f1c0a9e7b3d42c6e810";
pub const GAME: &str = "c47be2190d6a5f38b7a1";
pub const SCREEN_CODE: &str = "402917";
const SCREEN_SECRET: &str = "ffeeddccbbaa99887766554433221100";
const PLAY_KEY: &str = "00112233445566778899aabbccddeeff";
const NAME: &str = "The cabin";
const AT: &str = "2026-01-31T19:30:00Z";
const SOUND: &str = "the example game is sound";

/// One table at three moments.
pub struct Examples {
    started: MemoryTable,
    dealt: MemoryTable,
    tallied: MemoryTable,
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

fn rename() -> Value {
    json!({ "from": "Bo", "to": "Bosse" })
}

fn guest() -> Value {
    json!({ "player": "Cia", "guest": true })
}

fn households() -> Value {
    json!({ "households": [["Anna", "Cia"]] })
}

fn terms() -> Terms {
    Terms { chip_value: Some("0.50".to_owned()), ..Terms::default() }
}

fn line() -> Value {
    json!({ "text": "Cia took the ace" })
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
    serde_json::from_slice(&crate::json::json(&reply)).expect(SOUND)
}

fn id(text: &str) -> Id {
    Id::parse(text).expect(SOUND)
}

fn at() -> Timestamp {
    AT.parse().expect(SOUND)
}

fn table_with(new: Value) -> MemoryTable {
    let mut table = MemoryTable::new(id(TABLE));
    table.keep(table::create(Some(NAME)).expect(SOUND));
    let (at, today) = (at(), Default::default());
    let start = Start { id: id(GAME), at, today, idempotency: None, is_kept: false };
    table.keep(table::start_game(&table, &read(new), start).expect(SOUND));
    table
}

fn only_game(table: &MemoryTable) -> TableGame {
    table.game(id(GAME)).expect(SOUND)
}

fn recorded(table: &MemoryTable, submission: Submission) -> Outcome<Shown> {
    table::record(table, id(GAME), &submission, &Conditions::default(), at()).expect(SOUND)
}

fn deal_at(table: &MemoryTable) -> Outcome<Shown> {
    recorded(table, one(deal()))
}

fn batch_at(table: &MemoryTable) -> Outcome<Shown> {
    recorded(table, Submission::read_batch(batch().to_string().as_bytes()).expect(SOUND))
}

fn settling(table: &MemoryTable) -> Outcome<api::RecordedSettlement> {
    let (asked, agreed) =
        ((&Selection::default(), &terms()), Agreed { at: at(), ..Agreed::default() });
    table::record_settlement(table, asked, &agreed, English).expect(SOUND)
}

fn after<T>(table: &MemoryTable, operation: fn(&MemoryTable) -> Outcome<T>) -> MemoryTable {
    let mut after = table.clone();
    after.keep(operation(table));
    after
}

fn update(Shown { game, news, .. }: Shown) -> Value {
    sent(view::update(&game, &news, English))
}

fn export(table: &MemoryTable) -> Value {
    serde_json::from_slice(&ExportFile::whole(table).expect(SOUND)).expect(SOUND)
}

impl Examples {
    pub fn play() -> Examples {
        let started = table_with(new_game());
        let dealt = after(&started, deal_at);
        let tallied = after(&dealt, batch_at);
        Examples { started, dealt, tallied }
    }

    pub fn request(&self, operation: &str) -> Option<Value> {
        Some(match operation {
            "create_table" | "rename_table" => json!({ "name": NAME }),
            "start_game" => new_game(),
            "compare_names" => names(),
            "pair_screen" => json!({ "code": SCREEN_CODE }),
            "record_event" => deal(),
            "record_batch" => batch(),
            "say" => line(),
            "rename_player" => rename(),
            "import_table" | "add_games" => export(&self.tallied),
            "change_game" => change(),
            "set_guest" => guest(),
            "tick_payment" => json!({ "paid": true }),
            "set_households" => households(),
            _ => return None,
        })
    }

    /// Null for an operation that has none yet, which a test catches.
    pub fn reply(&self, operation: &str) -> Value {
        let (table, game, all) = (&self.tallied, &only_game(&self.tallied), &Selection::default());
        let entries = |seqs| table.entries(game.origin.number, seqs);
        let (name, watch) = (table.info.name.clone(), watch_key(PLAY_KEY));
        let link = |key| link("http://192.168.1.20:8080", key, None);
        let season =
            || table::standings(table, all, (api::Order::Wins, false), English).expect(SOUND);
        match operation {
            "get_health" => sent(health_of(id("9a0b7c31d5e8f2046c1d"))),
            "create_table" | "import_table" | "replace_keys" => {
                let keys = api::Keys { play: PLAY_KEY.to_owned(), watch };
                sent(api::TableWithKeys { id: TABLE.to_owned(), name, keys })
            }
            "get_table" | "get_current_table" | "rename_table" | "restore_table" => {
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
                sent(view::requests(game, view::page_of_log(game, 0, 100), entries).expect(SOUND))
            }
            "export_table" => export(table),
            "rename_player" => {
                sent(table::rename_player(table, &read(rename()), at()).expect(SOUND).reply)
            }
            "set_guest" => sent(table::set_guest(table, &read(guest())).expect(SOUND).reply),
            "list_players" => sent(table::player_list(table).expect(SOUND)),
            "get_all_time" => sent(season().shown()),
            "get_all_time_csv" => shown_csv(&season().csv(Separator::Comma)),
            "get_settlement" => {
                sent(table::settlement(table, all, &terms(), English).expect(SOUND))
            }
            "record_settlement" => sent(settling(table).reply),
            "list_settlements" => sent(
                table::settlements(&after(table, settling), (None, 100), false, English)
                    .expect(SOUND),
            ),
            "tick_payment" => {
                let ticked =
                    table::tick_payment(&after(table, settling), (1, 0), (true, at()), English);
                sent(ticked.expect(SOUND).reply)
            }
            "get_households" | "set_households" => {
                sent(table::set_households(table, &read(households())).expect(SOUND).reply)
            }
            "get_summaries" => sent(table::summaries(table, &[]).expect(SOUND)),
            "get_bin" => {
                let binned =
                    after(table, |it| table::delete_game(it, id(GAME), None, at()).expect(SOUND));
                sent(table::bin(&binned).expect(SOUND))
            }
            "take_back_join" => sent(api::Renamed {
                from: "Cia".to_owned(),
                to: "Sia".to_owned(),
                games: 1,
                join: None,
            }),
            "get_player_record" => {
                sent(table::player_record(table, all, "Anna", English).expect(SOUND))
            }
            "change_game" => {
                let changed =
                    table::change_game(table, id(GAME), &read(change()), Default::default());
                sent(view::game(&changed.expect(SOUND).reply.game, English))
            }
            "add_games" => {
                let (empty, file) = (MemoryTable::new(id(TABLE)), read(export(table)));
                let added = table::add_games(&empty, file, None, &mut || id(GAME), English);
                sent(added.expect(SOUND).reply)
            }
            "list_running_games" => {
                sent(table::running_games(table, (None, 0), None, at()).expect(SOUND))
            }
            "list_games" => {
                sent(table::game_list(table, api::GameOrder::Number, None, 100).expect(SOUND))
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
            "compare_names" => sent(table::name_keys(&read(names())).expect(SOUND)),
            "start_game" => sent(view::game(&only_game(&self.started), English)),
            "get_game" | "restore_game" => sent(view::game(game, English)),
            "record_event" => update(deal_at(&self.started).reply),
            "record_batch" => update(batch_at(&self.dealt).reply),
            "say" => {
                let (line, always) = (&read(line()), &Conditions::default());
                let said = table::say(&self.started, id(GAME), (line, English), always, at());
                sent(said.expect(SOUND).reply.said(English))
            }
            "get_log" => sent(view::log(game, &entries(table::WHOLE_LOG).expect(SOUND))),
            "get_standings" => sent(view::standings(game, None).expect(SOUND)),
            "get_sheet" => sent(view::sheet(game, English)),
            "get_sheet_csv" => {
                shown_csv(&view::csv(&view::sheet(game, English), Separator::Comma, English))
            }
            "watch_table" => {
                let Shown { game, news, .. } = deal_at(&self.started).reply;
                let update = GameUpdate::new(CachedGame::new(game), news);
                let frame = Notice::Game(update).frame(at(), English);
                String::from_utf8_lossy(&frame.unwrap_or_default()).into()
            }
            "check_pair" => {
                let table = table_with(json!({ "kind": "svarteper", "players": ["Ola", "Kari"] }));
                let cards = ["7S", "7H"].map(str::to_owned);
                sent(view::pair_check(&only_game(&table), &cards, English).expect(SOUND))
            }
            _ => Value::Null,
        }
    }

    pub fn problem(&self, name: &str) -> Value {
        let dealt = only_game(&self.dealt).refereed;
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
            "NothingToSettle" => {
                let (settled, asked) =
                    (after(&self.tallied, settling), (&Selection::default(), &terms()));
                table::record_settlement(&settled, asked, &Agreed::default(), English)
                    .expect_err(SOUND)
            }
            "Stale" => Failure::Stale(Box::new(dealt)),
            "TooLarge" => Failure::TooLarge(Limit::Body),
            "Refused" => {
                let out_of_turn = one(json!({ "type": "play", "player": "Cia", "card": "4H" }));
                dealt.record(out_of_turn.events()).expect_err(SOUND).into()
            }
            "TooManyRequests" => Failure::TooManyRequests { retry_after: 12 },
            "InternalError" => Failure::RefereePanicked,
            _ => Failure::Storage,
        };
        sent(with_status(&failure, English))
    }
}
