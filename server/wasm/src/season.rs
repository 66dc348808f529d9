//! Questions about what a table's games add up to.

use jiff::tz::Offset;
use kortbord_core::api::{AllTime, Leftover, Order, PlayerRecord, Settlement};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::records::utc_day;
use kortbord_core::season::{self, Heading, Lineup, Season, Selection, Terms, TypedSelection};
use kortbord_core::state::moment;
use kortbord_core::table::{self, MemoryTable};
use kortbord_core::view::Separator;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, language, read, text, write};
use crate::held::HeldTable;

/// The query of any of the server's routes for these, and the table that it is about.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct SeasonQuestion {
    /// Oldest first.
    games: Vec<Id>,
    guests: Vec<String>,
    choice: TypedSelection,
    order: Order,
    separator: Separator,
    chip_value: Option<String>,
    leftover: Leftover,
    player: String,
}

#[derive(Serialize, Tsify)]
pub struct ShownSeason(AllTime);

#[derive(Serialize, Tsify)]
pub struct ShownSettlement(Settlement);

#[derive(Serialize, Tsify)]
pub struct ShownRecord(PlayerRecord);

fn answer<T>(
    question: Ts<SeasonQuestion>,
    work: impl FnOnce(&MemoryTable, &Selection, &SeasonQuestion) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let asked = read(question)?;
    let selection = Selection::read(&asked.choice, (Default::default(), Offset::UTC))?;
    let (games, guests) = (asked.games.clone(), asked.guests.clone());
    work(&HeldTable { games, guests, ..HeldTable::default() }.load()?, &selection, &asked)
}

fn season_of(
    table: &MemoryTable,
    selection: &Selection,
    asked: &SeasonQuestion,
) -> Result<Season, Failure> {
    table::standings(table, selection, (asked.order, false), language())
}

#[wasm_bindgen]
pub fn standings(question: Ts<SeasonQuestion>) -> Reply<ShownSeason> {
    Ok(write(&ShownSeason(answer(question, season_of)?.shown())))
}

#[wasm_bindgen(js_name = standingsCsv)]
pub fn standings_csv(question: Ts<SeasonQuestion>) -> Result<String, Refused> {
    let csv = answer(question, |table, selection, asked| {
        Ok(season_of(table, selection, asked)?.csv(asked.separator))
    });
    Ok(text(csv?))
}

#[wasm_bindgen]
pub fn settlement(question: Ts<SeasonQuestion>) -> Reply<ShownSettlement> {
    let settled = answer(question, |table, selection, asked| {
        let terms = Terms { leftover: asked.leftover, chip_value: asked.chip_value.clone() };
        table::settlement(table, selection, &terms, language())
    });
    Ok(write(&ShownSettlement(settled?)))
}

#[wasm_bindgen(js_name = playerRecord)]
pub fn player_record(question: Ts<SeasonQuestion>) -> Reply<ShownRecord> {
    let record = answer(question, |table, selection, asked| {
        table::player_record(table, selection, &asked.player, language())
    });
    Ok(write(&ShownRecord(record?)))
}

/// A game as far as it tells who went on to it.
#[derive(Deserialize, Tsify)]
pub struct Listed {
    number: u32,
    created_at: String,
    #[serde(default)]
    played_on: Option<String>,
    players: Vec<String>,
}

#[derive(Deserialize, Tsify)]
pub struct Following {
    game: Listed,
    after: u32,
    others: Vec<Listed>,
}

/// The place among `others` of the game that the people of `game` have gone on to.
#[wasm_bindgen]
pub fn sequel(question: Ts<Following>) -> Result<Option<usize>, Refused> {
    let Following { game, after, others } = read(question)?;
    let heading = |it: &Listed| {
        let created_at = moment("created_at", &it.created_at)?;
        let played_on = it.played_on.as_ref().and_then(|day| day.parse().ok());
        Ok(Heading::new(
            it.number,
            created_at,
            played_on.unwrap_or(utc_day(created_at)),
            &it.players,
        ))
    };
    let others = others.iter().map(heading).collect::<Result<Vec<_>, Failure>>()?;
    Ok(season::sequel(&heading(&game)?, after, &others))
}

#[derive(Deserialize, Tsify)]
pub struct Lineups {
    /// At the game that is shown.
    seated: Vec<String>,
    /// Oldest first.
    games: Vec<Lineup>,
    guests: Vec<String>,
}

/// Who has sat at the table, latest first, without guests. It needs no game to be held.
#[wasm_bindgen]
pub fn regulars(question: Ts<Lineups>) -> Result<Vec<String>, Refused> {
    let Lineups { seated, games, guests } = read(question)?;
    Ok(season::regulars(seated, games, &guests))
}
