//! A table's games and players over time.

use actix_web::{HttpResponse, get, post};
use kortbord_core::api::{Access, AllTime, GameList, Rename, Renamed};
use kortbord_core::view::{self, AllTimeSum};

use super::request::{ApiRequest, NoQuery, Page};
use super::{Reply, json_reply};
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

/// Get a table's all-time standings
#[utoipa::path(
    tag = "scores",
    responses((status = 200, description = "The standings for each kind of game.", body = AllTime))
)]
#[get("/v1/tables/{table}/standings")]
pub async fn get_all_time(request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Watch).await?;
    let sum = move |Writer { store, .. }: &Writer| {
        let mut sum = AllTimeSum::default();
        for game in store.list_games(table, u32::MAX) {
            sum.add(&game?);
        }
        Ok(json(&sum.finish()))
    };
    Ok(json_reply(request.service.database.read(table, sum).await?))
}

/// Rename a player in all of a table's games
///
/// Refused if some game has seen both names.
#[utoipa::path(
    tag = "tables",
    request_body = Rename,
    responses((status = 200, description = "What was renamed.", body = Renamed))
)]
#[post("/v1/tables/{table}/players/rename")]
pub async fn rename_player(mut request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Play).await?;
    let rename: Rename = request.json().await?;
    let renamed = request
        .service
        .database
        .write(table, async move |writer| writer.rename_player(rename).await);
    Ok(HttpResponse::Ok().json(renamed.await?))
}
