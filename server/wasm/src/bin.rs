//! The bin of a table that the phone keeps.

use kortbord_core::api::Bin;
use kortbord_core::state::moment;
use kortbord_core::table;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, id, number, read, write};
use crate::changes::{Changes, change};
use crate::held::HeldTable;

#[derive(Serialize, Tsify)]
pub struct ShownBin(Bin);

#[wasm_bindgen]
pub fn bin(table: Ts<HeldTable>) -> Reply<ShownBin> {
    Ok(write(&ShownBin(table::bin(&read(table)?.load()?)?)))
}

#[wasm_bindgen(js_name = deleteGame)]
pub fn delete_game(table: Ts<HeldTable>, game: &str, at: &str) -> Reply<Changes> {
    let (game, at) = (id(game)?, moment("at", at)?);
    Ok(write(&change(table, |table| table::delete_game(table, game, None, at))?.0))
}

#[wasm_bindgen(js_name = restoreGame)]
pub fn restore_game(table: Ts<HeldTable>, game: &str) -> Reply<Changes> {
    Ok(write(&change(table, |table| table::restore_game(table, id(game)?))?.0))
}

#[wasm_bindgen(js_name = takeBackJoin)]
pub fn take_back_join(table: Ts<HeldTable>, join: &str, at: &str) -> Reply<Changes> {
    let (join, at) = (number(join)?, moment("at", at)?);
    Ok(write(&change(table, |table| table::take_back_join(table, join, at))?.0))
}

/// Lets the joins go that have had their time. For a game or a table, [`goes_at`] needs no log.
#[wasm_bindgen(js_name = emptyBin)]
pub fn empty_bin(table: Ts<HeldTable>, now: &str) -> Reply<Changes> {
    Ok(write(&change(table, |table| table::empty_bin(table, moment("now", now)?))?.0))
}

#[wasm_bindgen(js_name = goesAt)]
pub fn goes_at(deleted_at: &str) -> Result<String, Refused> {
    Ok(table::goes_at(moment("deleted_at", deleted_at)?).to_string())
}
