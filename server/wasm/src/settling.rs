//! A table's recorded settlements, and its households.

use kortbord_core::api::{NewHouseholds, RecordedSettlement, SettlementList};
use kortbord_core::state::moment;
use kortbord_core::table::{self, Agreed};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Reply, language, number, read, write};
use crate::changes::{Changes, change};
use crate::held::HeldTable;
use crate::season::SeasonQuestion;

#[derive(Serialize, Tsify)]
pub struct Settled(Changes, RecordedSettlement);

#[derive(Serialize, Tsify)]
pub struct ShownSettlements(SettlementList);

/// Each household, with the one who pays first.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Members(Vec<Vec<String>>);

#[wasm_bindgen(js_name = recordSettlement)]
pub fn record(
    table: Ts<HeldTable>,
    question: Ts<SeasonQuestion>,
    tag: String,
    at: &str,
) -> Reply<Settled> {
    let asked = read(question)?;
    let agreed = Agreed { if_tag: Some(vec![tag]), idempotency: None, at: moment("at", at)? };
    let (changes, reply) = change(table, |table| {
        table::record_settlement(table, (&asked.selection()?, &asked.terms()), &agreed, language())
    })?;
    Ok(write(&Settled(changes, reply)))
}

#[wasm_bindgen]
pub fn settlements(table: Ts<HeldTable>, limit: u32, unpaid: bool) -> Reply<ShownSettlements> {
    let table = read(table)?.load()?;
    Ok(write(&ShownSettlements(table::settlements(&table, (None, limit), unpaid, language())?)))
}

#[wasm_bindgen]
pub fn tick(
    table: Ts<HeldTable>,
    settlement: &str,
    payment: u32,
    paid: bool,
    at: &str,
) -> Reply<Changes> {
    let (payment, tick) = ((number(settlement)?, payment), (paid, moment("at", at)?));
    Ok(write(&change(table, |table| table::tick_payment(table, payment, tick, language()))?.0))
}

#[wasm_bindgen]
pub fn reopen(table: Ts<HeldTable>, settlement: &str) -> Reply<Changes> {
    Ok(write(&change(table, |table| table::reopen_settlement(table, number(settlement)?))?.0))
}

#[wasm_bindgen]
pub fn households(table: Ts<HeldTable>) -> Reply<Members> {
    Ok(write(&Members(table::households(&read(table)?.load()?)?.households)))
}

#[wasm_bindgen(js_name = setHouseholds)]
pub fn set_households(table: Ts<HeldTable>, members: Ts<Members>) -> Reply<Changes> {
    let asked = NewHouseholds { households: read(members)?.0 };
    Ok(write(&change(table, |table| table::set_households(table, &asked))?.0))
}
