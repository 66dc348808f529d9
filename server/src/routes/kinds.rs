//! The kinds of game, for a client that has no table yet.

use actix_web::{HttpResponse, get, post};
use kortbord_core::api::{KindList, NewGame};
use kortbord_core::view;

use super::Reply;
use super::request::{ApiRequest, NoQuery};

/// List the kinds of game
///
/// Each with its house rules, and all that a form needs to offer them.
#[utoipa::path(tag = "games", responses((status = 200, description = "The kinds.", body = KindList)))]
#[get("/v1/kinds")]
pub async fn list_kinds(request: ApiRequest) -> Reply {
    let NoQuery {} = request.query()?;
    Ok(HttpResponse::Ok().json(view::kinds(request.language())))
}

/// Ask whether a game could start
///
/// The referee looks at the players and the house rules as it would at a table, and nothing is kept.
#[utoipa::path(
    tag = "games",
    request_body = NewGame,
    responses((status = 204, description = "It could."))
)]
#[post("/v1/setup-check")]
pub async fn check_setup(mut request: ApiRequest) -> Reply {
    let NoQuery {} = request.query()?;
    request.json::<NewGame>().await?.decide()?;
    Ok(HttpResponse::NoContent().finish())
}
