//! What a form for a new game asks, and how a game is played, before there is a table.

use actix_web::{HttpResponse, get, post};
use kortbord_core::api::{KindList, NameKeys, NameList};
use kortbord_core::{table, view};

use super::Reply;
use super::query::NoQuery;
use super::request::ApiRequest;
use crate::lessons::{self, LessonList};

/// List the kinds of game
///
/// Each with its house rules, and all that a form needs to offer them.
#[utoipa::path(tag = "games", responses((status = 200, description = "The kinds.", body = KindList)))]
#[get("/v1/kinds")]
pub async fn list_kinds(request: ApiRequest) -> Reply {
    let NoQuery {} = request.query()?;
    Ok(HttpResponse::Ok().json(view::kinds(request.language())))
}

/// Learn the games
///
/// Each by its default house rules, with a worked deal, for a table that has never played it.
#[utoipa::path(tag = "games", responses((status = 200, description = "The lessons.", body = LessonList)))]
#[get("/v1/lessons")]
pub async fn list_lessons(request: ApiRequest) -> Reply {
    let NoQuery {} = request.query()?;
    Ok(HttpResponse::Ok().json(lessons::all(request.language())))
}

/// Ask which names are the same
///
/// For a form that lists players. Letter case, composition and the kind of apostrophe do not count.
#[utoipa::path(
    tag = "games",
    request_body = NameList,
    responses((status = 200, description = "A key for each name.", body = NameKeys))
)]
#[post("/v1/name-keys")]
pub async fn compare_names(mut request: ApiRequest) -> Reply {
    let NoQuery {} = request.query()?;
    Ok(HttpResponse::Ok().json(table::name_keys(&request.json().await?)?))
}
