//! Starting, reading and deleting a game.

use actix_web::http::header::{self, ContentType};
use actix_web::{HttpResponse, HttpResponseBuilder, delete, get, post};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Reply;
use super::visit::{NoQuery, Visit};
use crate::api::{Access, Game, NewGame, PairCheck};
use crate::desk::KeptGame;
use crate::view;

/// A JSON reply about `kept`, which its `seq` tags.
pub fn tagged(mut reply: HttpResponseBuilder, kept: &KeptGame) -> HttpResponseBuilder {
    reply.insert_header(ContentType::json());
    reply.insert_header((header::ETAG, format!("\"{}\"", kept.game.seq())));
    reply
}

/// Start a game
#[utoipa::path(
    tag = "games",
    request_body = NewGame,
    responses((status = 201, description = "The new game, or the one that the `Idempotency-Key` started.", body = Game))
)]
#[post("/v1/tables/{table}/games")]
pub async fn start_game(mut visit: Visit) -> Reply {
    let (table, NoQuery {}) = visit.table(Access::Play)?;
    let new: NewGame = visit.json().await?;
    let once = visit.once(&new)?;
    let kept = visit.service.desk.ask(move |clerk| clerk.start_game(table, new, once)).await?;
    let mut reply = tagged(HttpResponse::Created(), &kept);
    reply.insert_header((header::LOCATION, format!("/v1/games/{}", kept.id)));
    Ok(reply.body(view::game_json(&kept, visit.language()).clone()))
}

/// Get a game as it stands
#[utoipa::path(tag = "games", responses((status = 200, description = "The game.", body = Game)))]
#[get("/v1/games/{game}")]
pub async fn get_game(visit: Visit) -> Reply {
    let (kept, NoQuery {}) = visit.game(Access::Watch).await?;
    Ok(tagged(HttpResponse::Ok(), &kept).body(view::game_json(&kept, visit.language()).clone()))
}

/// Delete a game
///
/// For good: no `undo` brings it back. Ask the user first.
#[utoipa::path(tag = "games", responses((status = 204, description = "It is gone.")))]
#[delete("/v1/games/{game}")]
pub async fn delete_game(visit: Visit) -> Reply {
    let (kept, NoQuery {}) = visit.game(Access::Play).await?;
    visit.service.desk.ask(move |clerk| clerk.delete_game(kept.table, kept.id)).await?;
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
pub async fn check_pair(visit: Visit) -> Reply {
    let (kept, TwoCards { first, second }) = visit.game(Access::Watch).await?;
    Ok(HttpResponse::Ok().json(view::pair_check(&kept, [first, second], visit.language())?))
}
