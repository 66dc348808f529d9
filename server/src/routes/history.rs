//! A table's games and players over time.

use actix_web::{HttpResponse, get, post};
use kortbord_core::api::{Access, GameList, GuestChange, GuestList, Rename, Renamed, RunningGames};
use kortbord_core::id::Id;
use kortbord_core::season::Recent;
use kortbord_core::view;
use serde::Deserialize;
use utoipa::IntoParams;

use super::query::{NoQuery, Page};
use super::request::ApiRequest;
use super::{Reply, json_reply};
use crate::clock::now;
use crate::limits::MAX_RUNNING_GAMES;
use crate::replies::json;
use crate::store::Stored;
use crate::writer::Writer;

/// List a table's games
#[utoipa::path(
    tag = "games",
    params(Page),
    responses((status = 200, description = "A page of games, newest first.", body = GameList))
)]
#[get("/v1/tables/{table}/games")]
pub async fn list_games(request: ApiRequest) -> Reply {
    let (table, page): (_, Page) = request.table(Access::Watch).await?;
    let (after, limit) = (page.after.unwrap_or(u32::MAX), page.limit()?);
    let list = move |Writer { store, .. }: &Writer| {
        let mut listed = store.list_games(table, after);
        let page = listed.by_ref().take(limit as usize).map(|game| {
            let game = game?;
            Ok(view::game_summary(&game, store.last_entry(&game)?.map_or(0, |last| last.seq)))
        });
        let games: Vec<_> = page.collect::<Stored<_>>()?;
        let next = listed.next().and(games.last()).map(|last| last.number);
        Ok(json(&GameList { games, next }))
    };
    Ok(json_reply(request.service.database.read(table, list).await?))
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
/// on to a newer game. It looks among the newest 200.
#[utoipa::path(
    tag = "games",
    params(OwnGame),
    responses((status = 200, description = "The games, newest first, and which to show.", body = RunningGames))
)]
#[get("/v1/tables/{table}/games/running")]
pub async fn list_running_games(request: ApiRequest) -> Reply {
    let (table, OwnGame { game, after }) = request.table(Access::Watch).await?;
    let own = game.as_deref().and_then(Id::parse);
    let list = move |Writer { store, .. }: &Writer| {
        let newest = store.list_games(table, u32::MAX).take(MAX_RUNNING_GAMES);
        let mut games: Vec<_> = newest.collect::<Stored<_>>()?;
        if let Some(own) = own.filter(|&own| games.iter().all(|it| it.summary.game != own)) {
            games.extend(store.listed_game(table, own)?);
        }
        let games = games.into_iter().map(|game| store.last_entry(&game).map(|last| (game, last)));
        let recent = Recent::new(games.collect::<Stored<_>>()?, now());
        Ok(json(&recent.shown(own, after.unwrap_or(0))))
    };
    Ok(json_reply(request.service.database.read(table, list).await?))
}

/// Hide a player as a guest, or show them again
#[utoipa::path(
    tag = "tables",
    request_body = GuestChange,
    responses((status = 200, description = "The table's guests.", body = GuestList))
)]
#[post("/v1/tables/{table}/players/guest")]
pub async fn set_guest(mut request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Play).await?;
    let change: GuestChange = request.json().await?;
    let set = async move |writer: &Writer| writer.set_guest(change).await;
    Ok(HttpResponse::Ok().json(request.write(table, set).await?))
}

/// Rename a player in all of a table's games
///
/// Another player's name makes the two one player, which needs `"join": true`.
#[utoipa::path(
    tag = "tables",
    request_body = Rename,
    responses((status = 200, description = "What was renamed.", body = Renamed))
)]
#[post("/v1/tables/{table}/players/rename")]
pub async fn rename_player(mut request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Play).await?;
    let rename: Rename = request.json().await?;
    let renamed = request.write(table, async move |writer| writer.rename_player(rename).await);
    Ok(HttpResponse::Ok().json(renamed.await?))
}
