//! Questions about what a table's games add up to.

use jiff::tz::Offset;
use kortbord_core::api::{AllTime, Leftover, Order, PlayerRecord, Settlement};
use kortbord_core::failure::Failure;
use kortbord_core::records::utc_day;
use kortbord_core::season::{self, Heading, Lineup, Season, Selection, Terms, TypedSelection};
use kortbord_core::state::moment;
use kortbord_core::table;
use kortbord_core::view::Separator;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, language, read, text, write};
use crate::held::HeldTable;

/// The query of any of the server's routes for these.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct SeasonQuestion {
    choice: TypedSelection,
    order: Order,
    separator: Separator,
    chip_value: Option<String>,
    leftover: Leftover,
    player: String,
}

impl SeasonQuestion {
    pub fn selection(&self) -> Result<Selection, Failure> {
        Selection::read(&self.choice, (Default::default(), Offset::UTC))
    }

    pub fn terms(&self) -> Terms {
        Terms { leftover: self.leftover, chip_value: self.chip_value.clone() }
    }
}

#[derive(Serialize, Tsify)]
pub struct ShownSeason(AllTime);

#[derive(Serialize, Tsify)]
pub struct ShownSettlement(Settlement);

#[derive(Serialize, Tsify)]
pub struct ShownRecord(PlayerRecord);

fn season_of(table: Ts<HeldTable>, asked: &SeasonQuestion) -> Result<Season, Failure> {
    table::standings(&read(table)?.load()?, &asked.selection()?, (asked.order, false), language())
}

#[wasm_bindgen]
pub fn standings(table: Ts<HeldTable>, question: Ts<SeasonQuestion>) -> Reply<ShownSeason> {
    Ok(write(&ShownSeason(season_of(table, &read(question)?)?.shown())))
}

#[wasm_bindgen(js_name = standingsCsv)]
pub fn csv(table: Ts<HeldTable>, question: Ts<SeasonQuestion>) -> Result<String, Refused> {
    let asked = read(question)?;
    Ok(text(season_of(table, &asked)?.csv(asked.separator)))
}

#[wasm_bindgen]
pub fn settlement(table: Ts<HeldTable>, question: Ts<SeasonQuestion>) -> Reply<ShownSettlement> {
    let (table, asked) = (read(table)?.load()?, read(question)?);
    let owed = table::settlement(&table, &asked.selection()?, &asked.terms(), language())?;
    Ok(write(&ShownSettlement(owed)))
}

#[wasm_bindgen(js_name = playerRecord)]
pub fn player_record(table: Ts<HeldTable>, question: Ts<SeasonQuestion>) -> Reply<ShownRecord> {
    let (table, asked) = (read(table)?.load()?, read(question)?);
    let record = table::player_record(&table, &asked.selection()?, &asked.player, language())?;
    Ok(write(&ShownRecord(record)))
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
