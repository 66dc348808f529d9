//! A table's games and players over time.

use actix_web::{HttpResponse, get, post};

use super::Reply;
use super::visit::{NoQuery, Page, Visit};
use crate::api::{Access, AllTime, GameList, Rename, Renamed};
use crate::store::Stored;
use crate::{desk, view};

/// List a table's games
#[utoipa::path(
    tag = "games",
    params(Page),
    responses((status = 200, description = "A page of games, newest first.", body = GameList))
)]
#[get("/v1/tables/{table}/games")]
pub async fn list_games(visit: Visit) -> Reply {
    let (table, page): (_, Page) = visit.table(Access::Watch)?;
    let (store, limit) = (visit.service.desk.store()?, page.limit()?);
    let list = move || {
        let mut listed = desk::list_games(&store, table, page.after.unwrap_or(u32::MAX));
        let page = listed.by_ref().take(limit as usize).map(|game| {
            game.and_then(|game| Ok(view::game_summary(&game, game.extent(&store)?.seq)))
        });
        let games: Vec<_> = page.collect::<Stored<_>>()?;
        let next = listed.next().and(games.last()).map(|last| last.number);
        Ok(GameList { games, next })
    };
    Ok(HttpResponse::Ok().json(visit.service.aside(list).await?))
}

/// Get a table's all-time standings
#[utoipa::path(
    tag = "scores",
    responses((status = 200, description = "The standings for each kind of game.", body = AllTime))
)]
#[get("/v1/tables/{table}/standings")]
pub async fn get_all_time(visit: Visit) -> Reply {
    let (table, NoQuery {}) = visit.table(Access::Watch)?;
    let store = visit.service.desk.store()?;
    let sum = move || Ok(view::all_time(desk::list_games(&store, table, u32::MAX))?);
    Ok(HttpResponse::Ok().json(visit.service.aside(sum).await?))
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
pub async fn rename_player(mut visit: Visit) -> Reply {
    let (table, NoQuery {}) = visit.table(Access::Play)?;
    let rename: Rename = visit.json().await?;
    let renamed = visit.service.desk.ask(move |clerk| clerk.rename_player(table, rename));
    Ok(HttpResponse::Ok().json(renamed.await?))
}
