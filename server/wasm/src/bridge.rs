//! What crosses between the page and the core: values, refusals and the language.

use std::cell::Cell;
use std::str::FromStr;

use kortbord_core::api::Problem;
use kortbord_core::failure::{Failure, Fault};
use kortbord_core::id::Id;
use kortbord_core::text;
use kortbord_core::text::Language;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The page has the API's types from its description, where most go by their names in Rust.
#[wasm_bindgen(typescript_custom_section)]
const NAMES: &str = r#"import type {
    AddedGames, AllTime, Bin, Call, Dealers, Event, ExportedGame, ExportedRequest, Game, GameList, Kind, NewGame,
    NewGame as GameStart, PairCheck, PlayerRecord, Problem, RecordedSettlement, Renamed, Rules,
    operations, Settlement, SettlementList, Sheet, SheetRow, StandingList as Standings, Update,
} from "./api.d.ts";
type Id = string;"#;

thread_local!(static LANGUAGE: Cell<Language> = Cell::default());

/// Sets the language of every later reply. It is the first call after a `restart`, so it takes no
/// `&str`: the bindings would write that to the old instance's memory.
#[wasm_bindgen]
pub fn speak(#[wasm_bindgen(unchecked_param_type = "string")] tag: JsValue) {
    LANGUAGE.set(tag.as_string().and_then(|tag| Language::from_tag(&tag)).unwrap_or_default());
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// For after a panic. The next question goes to a new instance, which knows no game.
#[wasm_bindgen]
pub fn restart() {
    wasm_bindgen::handler::schedule_reinit();
}

pub type Reply<T> = Result<Ts<T>, Refused>;

pub struct Refused(Failure);

impl<T: Into<Failure>> From<T> for Refused {
    fn from(failure: T) -> Refused {
        Refused(failure.into())
    }
}

/// What a question throws when it is refused.
#[derive(Serialize, Tsify)]
struct Thrown {
    problem: Problem,
}

impl From<Refused> for JsValue {
    fn from(Refused(failure): Refused) -> JsValue {
        write(&Thrown { problem: text::problem(&failure, language()) }).into()
    }
}

pub fn read<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, Failure> {
    T::from_js(value).map_err(|why| Fault::Shape(why.to_string()).into())
}

pub fn id(text: &str) -> Result<Id, Failure> {
    Id::parse(text).ok_or(Failure::NotFound)
}

/// The id of a settlement or a join.
pub fn number<T: FromStr>(id: &str) -> Result<T, Failure> {
    id.parse().map_err(|_| Failure::NotFound)
}

pub fn write<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).expect("replies are plain data")
}

/// The text of a file that the core has written.
pub fn text(file: Vec<u8>) -> String {
    String::from_utf8(file).expect("the core writes UTF-8")
}
