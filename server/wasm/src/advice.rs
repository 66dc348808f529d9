//! What to offer or ask the table before a request is made. `kort` asks the core the same.

use jiff::SignedDuration;
use kortbord_core::api::{Call, Game, NewGame};
use kortbord_core::season::{self, DealerLists};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, read, write};

#[derive(Deserialize, Tsify)]
pub struct AgainQuestion {
    last: Game,
    #[serde(default)]
    carry_star: bool,
    #[serde(default)]
    next_dealer: bool,
}

#[derive(Serialize, Tsify)]
pub struct Again {
    start: NewGame,
    /// The chips that `carry_star` would bring, if there are any.
    left_on_star: Option<i64>,
}

#[wasm_bindgen(js_name = sameAgain)]
pub fn same_again(question: Ts<AgainQuestion>) -> Reply<Again> {
    let AgainQuestion { last, carry_star, next_dealer } = read(question)?;
    let start = season::same_again(&last, carry_star, next_dealer);
    Ok(write(&Again { start, left_on_star: season::left_on_star(&last) }))
}

#[derive(Deserialize, Tsify)]
pub struct RepeatQuestion {
    game: Game,
    /// As a dry run leaves it.
    after: Game,
    /// Since someone else made the game's last entry.
    age_ms: i64,
}

/// Whether the dry run adds the deal that someone else has just entered.
#[wasm_bindgen(js_name = isJustEntered)]
pub fn is_just_entered(question: Ts<RepeatQuestion>) -> Result<bool, Refused> {
    let RepeatQuestion { game, after, age_ms } = read(question)?;
    let age = SignedDuration::from_millis(age_ms);
    Ok(season::repeats_last_deal(&game, &after) && season::is_just_entered(age))
}

/// The calls of a mend's two dry runs, and the deals that they leave.
#[derive(Deserialize, Tsify)]
pub struct DealersQuestion {
    rotated: Vec<Call>,
    kept: Vec<Call>,
    deals_done: u32,
}

/// Null if both ways give the same dealers.
#[derive(Serialize, Tsify)]
pub struct ShownDealers(Option<DealerLists>);

#[wasm_bindgen(js_name = dealerLists)]
pub fn dealer_lists(question: Ts<DealersQuestion>) -> Reply<ShownDealers> {
    let DealersQuestion { rotated, kept, deals_done } = read(question)?;
    Ok(write(&ShownDealers(season::dealer_lists(&rotated, &kept, deals_done))))
}
