//! What a form for a new game asks, and how a game is played, before there is a table.

use actix_web::{HttpRequest, HttpResponse, get, post};
use kortbord_core::api::{KindList, NameKeys, NameList};
use kortbord_core::{table, view};

use crate::http::access::Anyone;
use crate::http::body::Body;
use crate::http::headers::language;
use crate::http::lessons::{self, LessonList};
use crate::http::problems::Reply;

/// List the kinds of game
///
/// Each with its house rules, and all that a form needs to offer them.
#[utoipa::path(tag = "games", responses((status = 200, description = "The kinds.", body = KindList)))]
#[get("/v1/kinds")]
pub async fn list_kinds(_: Anyone, http: HttpRequest) -> Reply {
    Ok(HttpResponse::Ok().json(view::kinds(language(&http))))
}

/// Learn the games
///
/// Each by its default house rules, with a worked deal, for a table that has never played it.
#[utoipa::path(tag = "games", responses((status = 200, description = "The lessons.", body = LessonList)))]
#[get("/v1/lessons")]
pub async fn list_lessons(_: Anyone, http: HttpRequest) -> Reply {
    Ok(HttpResponse::Ok().json(lessons::all(language(&http))))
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
pub async fn compare_names(_: Anyone, body: Body) -> Reply {
    Ok(HttpResponse::Ok().json(table::name_keys(&body.json().await?)?))
}
