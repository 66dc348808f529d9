//! A table's games and players over time.

use actix_web::{HttpResponse, get, post};
use kortbord_core::api::{
    GameList, GameOrder, GuestChange, GuestList, PlayerList, Rename, Renamed, RunningGames,
    Summaries,
};
use kortbord_core::id::Id;
use kortbord_core::table;
use serde::Deserialize;
use utoipa::IntoParams;

use super::replies::json_from;
use crate::clock::now;
use crate::http::access::{AtTable, OrOfGame, Play, Watch};
use crate::http::body::Body;
use crate::http::problems::Reply;
use crate::http::query::page_limit;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct GamePage {
    /// How many to give. Default: 100.
    #[param(minimum = 1, maximum = 1000)]
    limit: Option<u32>,
    /// The last reply's `next`. By `played_on`, it is refused once that game is deleted for good.
    after: Option<u32>,
    /// Default: `number`.
    #[param(inline)]
    order: Option<GameOrder>,
}

/// List a table's games
#[utoipa::path(
    tag = "games",
    params(GamePage),
    responses((status = 200, description = "A page of games, newest first.", body = GameList))
)]
#[get("/v1/tables/{table}/games")]
pub async fn list_games(at: AtTable<Watch, GamePage>) -> Reply {
    let (after, limit) = (at.query.after, page_limit(at.query.limit)?);
    let order = at.query.order.unwrap_or_default();
    json_from(&at.caller, move |table| table::game_list(table, order, after, limit)).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct OwnGame {
    /// The id of the game that you have been on, to learn which is yours now.
    game: Option<String>,
    /// Only a game with a higher number than this can have followed it.
    after: Option<u32>,
}

/// List the games that are being played
///
/// Those that are not finished, have been played in within 12 hours, and whose players have not gone
/// on to a newer game. It looks among the newest 200. A game's key must name one of its games, and is told
/// of those only.
#[utoipa::path(
    tag = "games",
    params(OwnGame),
    responses((status = 200, description = "The games, newest first, and which to show.", body = RunningGames))
)]
#[get("/v1/tables/{table}/games/running")]
pub async fn list_running_games(at: AtTable<OrOfGame<Watch>, OwnGame>) -> Reply {
    let (own, after) = (at.query.game.as_deref().and_then(Id::parse), at.query.after.unwrap_or(0));
    let first = at.caller.first_game();
    json_from(&at.caller, move |table| {
        table::running_games(table, (own, after), table.reach(first, own)?.as_ref(), now())
    })
    .await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Have {
    /// The tags of the parts that you have, with commas between.
    have: Option<String>,
}

/// Get the summaries that Kortbord's page keeps
///
/// With them a phone works out the table's figures while the server is away. Other programs want the
/// list of games.
#[utoipa::path(
    tag = "games",
    params(Have),
    responses((status = 200, description = "Every part, and the data of the new ones.", body = Summaries))
)]
#[get("/v1/tables/{table}/summaries")]
pub async fn get_summaries(at: AtTable<Watch, Have>) -> Reply {
    let have = at.query.have.unwrap_or_default();
    json_from(&at.caller, move |table| table::summaries(table, &Vec::from_iter(have.split(','))))
        .await
}

/// List a table's players
#[utoipa::path(tag = "tables", responses((status = 200, description = "The players.", body = PlayerList)))]
#[get("/v1/tables/{table}/players")]
pub async fn list_players(at: AtTable<Watch>) -> Reply {
    json_from(&at.caller, |table| table::player_list(table)).await
}

/// Hide a player as a guest, or show them again
#[utoipa::path(
    tag = "tables",
    request_body = GuestChange,
    responses((status = 200, description = "The table's guests.", body = GuestList))
)]
#[post("/v1/tables/{table}/players/guest")]
pub async fn set_guest(at: AtTable<Play>, body: Body) -> Reply {
    let change: GuestChange = body.json().await?;
    let guests = at.caller.run(move |table| table.keep(table::set_guest(table, &change)?));
    Ok(HttpResponse::Ok().json(guests.await?))
}

/// Rename a player in all of a table's games
///
/// Another player's name makes the two one player, which needs `"join": true`, and can be taken back
/// for 30 days.
#[utoipa::path(
    tag = "tables",
    request_body = Rename,
    responses((status = 200, description = "What was renamed.", body = Renamed))
)]
#[post("/v1/tables/{table}/players/rename")]
pub async fn rename_player(at: AtTable<Play>, body: Body) -> Reply {
    let rename: Rename = body.json().await?;
    let renamed =
        at.caller.run(move |table| table.keep(table::rename_player(table, &rename, now())?));
    Ok(HttpResponse::Ok().json(renamed.await?))
}
