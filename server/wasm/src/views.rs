//! What is shown of one game.

use kortbord_core::api::{Game, PairCheck, Sheet, SheetRow, Standings};
use kortbord_core::failure::Failure;
use kortbord_core::notation;
use kortbord_core::state::TableGame;
use kortbord_core::view::{self, Separator};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, id, language, read, text, write};
use crate::held::games;

#[derive(Serialize, Tsify)]
pub struct ShownGame(Game);

#[derive(Serialize, Tsify)]
pub struct ShownSheet(Sheet);

#[derive(Serialize, Tsify)]
pub struct ShownRow(SheetRow);

#[derive(Serialize, Tsify)]
pub struct ShownStandings(Standings);

#[derive(Serialize, Tsify)]
pub struct ShownPair(PairCheck);

#[derive(Deserialize, Tsify)]
pub struct CsvSeparator(Separator);

fn find(game: &str) -> Result<TableGame, Failure> {
    Ok(games().get(id(game)?)?.game.clone())
}

#[wasm_bindgen]
pub fn game(id: &str) -> Reply<ShownGame> {
    Ok(write(&ShownGame(view::game(&find(id)?, language()))))
}

/// Everyone who has sat, in the order in which they first did.
#[wasm_bindgen]
pub fn names(id: &str) -> Result<Vec<String>, Refused> {
    Ok(find(id)?.refereed.roster().all().to_vec())
}

/// Lines that would work now.
#[wasm_bindgen]
pub fn examples(id: &str) -> Result<Vec<String>, Refused> {
    Ok(notation::examples(&find(id)?, language()))
}

/// Its rows have no payments: `sheetRow` gives those of one.
#[wasm_bindgen]
pub fn sheet(id: &str) -> Reply<ShownSheet> {
    Ok(write(&ShownSheet(Sheet::without_payments(&find(id)?, language()))))
}

#[wasm_bindgen(js_name = sheetRow)]
pub fn sheet_row(id: &str, index: usize) -> Reply<ShownRow> {
    Ok(write(&ShownRow(SheetRow::in_full(&find(id)?, index, language()).ok_or(Failure::NotFound)?)))
}

#[wasm_bindgen(js_name = sheetCsv)]
pub fn sheet_csv(id: &str, separator: Ts<CsvSeparator>) -> Result<String, Refused> {
    let sheet = view::sheet(&find(id)?, language());
    Ok(text(view::csv(&sheet, read(separator)?.0, language())))
}

#[wasm_bindgen(js_name = standingsAfter)]
pub fn standings_after(id: &str, deal: u32) -> Reply<ShownStandings> {
    Ok(write(&ShownStandings(view::standings(&find(id)?, Some(deal))?)))
}

#[wasm_bindgen(js_name = pairCheck)]
pub fn pair_check(id: &str, first: String, second: String) -> Reply<ShownPair> {
    Ok(write(&ShownPair(view::pair_check(&find(id)?, &[first, second], language())?)))
}
