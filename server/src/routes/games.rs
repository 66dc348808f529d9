//! Starting, reading, changing and deleting a game.

use actix_web::http::header::{self, ContentType};
use actix_web::{HttpResponse, HttpResponseBuilder, delete, get, patch, post};
use kortbord_core::api::{Access, Game, GameChange, GameStart, PairCheck};
use kortbord_core::state::{Origin, TableGame};
use kortbord_core::view;
use serde::Deserialize;
use utoipa::IntoParams;

use super::Reply;
use super::query::NoQuery;
use super::request::ApiRequest;
use crate::database::in_place_if;
use crate::idempotency;
use crate::writer::Writer;

/// A JSON reply about `game`, which its `seq` tags.
pub fn tagged(mut reply: HttpResponseBuilder, game: &TableGame) -> HttpResponseBuilder {
    reply.insert_header(ContentType::json());
    reply.insert_header((header::ETAG, format!("\"{}\"", game.refereed.seq())));
    reply
}

/// Start a game
#[utoipa::path(
    tag = "games",
    request_body = GameStart,
    responses((status = 201, description = "The new game, or the one that the `Idempotency-Key` started.", body = Game))
)]
#[post("/v1/tables/{table}/games")]
pub async fn start_game(mut request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Play).await?;
    let new: GameStart = request.json().await?;
    let (key, is_timed) = (request.idempotency_key()?, new.started_at.is_some());
    // Two phones that ask for the same game get the same one, whatever their clocks say.
    let idempotency = idempotency::of(key, &GameStart { started_at: None, ..new.clone() });
    let start = async move |writer: &Writer| writer.start_game(new, idempotency).await;
    let writer = request.writer(table).await?;
    let is_short =
        !is_timed && writer.has_usage() && !key.is_some_and(|key| writer.has_started(key));
    let game = in_place_if(is_short, writer, start).await?;
    let mut reply = tagged(HttpResponse::Created(), &game);
    reply.insert_header((header::LOCATION, format!("/v1/games/{}", game.origin.id)));
    Ok(reply.body(game.json(request.language()).clone()))
}

/// Get a game as it stands
#[utoipa::path(tag = "games", responses((status = 200, description = "The game.", body = Game)))]
#[get("/v1/games/{game}")]
pub async fn get_game(request: ApiRequest) -> Reply {
    let (game, NoQuery {}) = request.game(Access::Watch).await?;
    Ok(tagged(HttpResponse::Ok(), &game).body(game.json(request.language()).clone()))
}

/// Change a game's date or note, or leave it out
///
/// It is no entry: `seq` stays as it is, and `undo` does not take it back.
#[utoipa::path(
    tag = "games",
    request_body = GameChange,
    responses((status = 200, description = "The game.", body = Game))
)]
#[patch("/v1/games/{game}")]
pub async fn change_game(mut request: ApiRequest) -> Reply {
    let (game, NoQuery {}) = request.game(Access::Play).await?;
    let Origin { table, id, .. } = game.origin;
    let change: GameChange = request.json().await?;
    let change = async move |writer: &Writer| writer.change_game(id, &change).await;
    let game = request.write(table, change).await?;
    Ok(tagged(HttpResponse::Ok(), &game).body(game.json(request.language()).clone()))
}

/// Delete a game
///
/// For good: no `undo` brings it back. Ask the user first.
#[utoipa::path(tag = "games", responses((status = 204, description = "It is gone.")))]
#[delete("/v1/games/{game}")]
pub async fn delete_game(request: ApiRequest) -> Reply {
    let (game, NoQuery {}) = request.game(Access::Play).await?;
    let Origin { table, id, .. } = game.origin;
    let if_seq = request.if_seq()?;
    request.write(table, async move |writer| writer.delete_game(id, if_seq).await).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TwoCards {
    /// A card, or a picture's name.
    #[param(example = "7S")]
    first: String,
    /// The other one.
    #[param(example = "7H")]
    second: String,
}

/// Ask whether two cards are a pair
///
/// For Svarteper, under the game's rules. It does not matter where the cards are.
#[utoipa::path(
    tag = "games",
    params(TwoCards),
    responses((status = 200, description = "The answer.", body = PairCheck))
)]
#[get("/v1/games/{game}/pair-check")]
pub async fn check_pair(request: ApiRequest) -> Reply {
    let (game, TwoCards { first, second }) = request.game(Access::Watch).await?;
    Ok(HttpResponse::Ok().json(view::pair_check(&game, &[first, second], request.language())?))
}
