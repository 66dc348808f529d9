//! A table's games and players over time.

use actix_web::{HttpResponse, get, post};
use kortbord_core::api::{Access, GameList, GuestChange, GuestList, Rename, Renamed};
use kortbord_core::{season, view};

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

/// List the games that are being played
///
/// Those that are not finished, have been played in within 12 hours, and whose players have not gone
/// on to a newer game. It looks among the newest 200.
#[utoipa::path(
    tag = "games",
    responses((status = 200, description = "The games, newest first, on one page.", body = GameList))
)]
#[get("/v1/tables/{table}/games/running")]
pub async fn list_running_games(request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Watch).await?;
    let list = move |Writer { store, .. }: &Writer| {
        let recent = store.list_games(table, u32::MAX).take(MAX_RUNNING_GAMES).map(|game| {
            let game = game?;
            Ok((store.last_entry(&game)?, game))
        });
        let recent: Vec<_> = recent.collect::<Stored<_>>()?;
        let played = recent.iter().map(|(last, game)| {
            (game, last.as_ref().map_or(game.record.created_at, |last| last.at))
        });
        let running = recent.iter().zip(season::running(&Vec::from_iter(played), now()));
        let games = running.filter(|(_, is_running)| *is_running).map(|((last, game), _)| {
            view::game_summary(game, last.as_ref().map_or(0, |last| last.seq))
        });
        Ok(json(&GameList { games: games.collect(), next: None }))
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
    Ok(HttpResponse::Ok().json(request.service.database.write(table, set).await?))
}

/// Rename a player in all of a table's games
///
/// A name that the table knows already makes the two one player.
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
