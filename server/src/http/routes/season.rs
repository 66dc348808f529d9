//! What a table's games add up to: the standings, and one player's record.

use actix_web::get;
use kortbord_core::api::{AllTime, Order, PlayerRecord};
use kortbord_core::table;
use kortbord_core::view::Separator;

use super::choosing::choosing_games;
use super::replies::{csv_download, json_from};
use crate::http::access::{AtTable, Watch};
use crate::http::problems::Reply;

choosing_games!(Ranking {
    /// Default: `wins`. Svarteper always goes by wins, and then by fewest losses.
    #[param(inline)]
    order: Option<Order>,
    /// Gives guests a place too.
    guests: Option<bool>,
});

/// Get a table's standings
///
/// Over all time, or over the chosen games. A game counts once it has a finished deal, unless it is left out.
#[utoipa::path(
    tag = "scores",
    params(Ranking),
    responses((status = 200, description = "The standings for each kind of game.", body = AllTime))
)]
#[get("/v1/tables/{table}/standings")]
pub async fn get_all_time(at: AtTable<Watch, Ranking>) -> Reply {
    let (selection, language) = (at.query.selection()?, at.caller.language());
    let ranking = (at.query.order.unwrap_or_default(), at.query.guests == Some(true));
    json_from(&at.caller, move |table| {
        Ok(table::standings(table, &selection, ranking, language)?.shown())
    })
    .await
}

choosing_games!(RankingAsCsv {
    /// Default: `wins`.
    #[param(inline)]
    order: Option<Order>,
    /// Gives guests a place too.
    guests: Option<bool>,
    /// `semicolon` suits Swedish and Norwegian Excel. Default: `comma`.
    #[serde(default)]
    #[param(inline, required = false)]
    separator: Separator,
});

/// Get a table's standings for a spreadsheet
///
/// A line for each player in each kind of game, written as the score sheet's CSV is.
#[utoipa::path(
    tag = "scores",
    params(RankingAsCsv),
    responses((status = 200, description = "The standings as CSV.", body = String, content_type = "text/csv"))
)]
#[get("/v1/tables/{table}/standings.csv")]
pub async fn get_all_time_csv(at: AtTable<Watch, RankingAsCsv>) -> Reply {
    let (selection, language) = (at.query.selection()?, at.caller.language());
    let ranking = (at.query.order.unwrap_or_default(), at.query.guests == Some(true));
    let separator = at.query.separator;
    let csv = at.caller.run(move |table| {
        Ok(table::standings(table, &selection, ranking, language)?.csv(separator))
    });
    Ok(csv_download("standings").body(csv.await?))
}

choosing_games!(Who {
    /// The player's name.
    #[param(example = "Anna")]
    player: String,
});

/// Get a player's record
///
/// Their wins, their total game by game, and how they have done against each of the others.
#[utoipa::path(
    tag = "scores",
    params(Who),
    responses((status = 200, description = "The record.", body = PlayerRecord))
)]
#[get("/v1/tables/{table}/players/record")]
pub async fn get_player_record(at: AtTable<Watch, Who>) -> Reply {
    let (selection, language, player) =
        (at.query.selection()?, at.caller.language(), at.query.player);
    json_from(&at.caller, move |table| table::player_record(table, &selection, &player, language))
        .await
}
