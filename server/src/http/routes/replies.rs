//! What several routes' replies share.

use std::fmt::Display;

use actix_web::http::header::{CONTENT_DISPOSITION, ContentType, ETAG};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};
use kortbord_core::text::Language;
use serde::Serialize;

use crate::http::access::KeyHolder;
use crate::http::problems::Reply;
use crate::json::json;
use crate::service::{CachedGame, GameUpdate, Job};

/// Replies with what `job` finds. The job writes the JSON too, since it may be long.
pub async fn json_from<T: Serialize + 'static>(caller: &KeyHolder, mut job: impl Job<T>) -> Reply {
    Ok(json_reply(caller.run(move |table| Ok(json(&job(table)?))).await?))
}

fn json_reply(json: Bytes) -> HttpResponse {
    HttpResponse::Ok().insert_header(ContentType::json()).body(json)
}

/// For JSON with a tag.
pub fn tagged(mut reply: HttpResponseBuilder, tag: impl Display) -> HttpResponseBuilder {
    reply.insert_header(ContentType::json()).insert_header((ETAG, format!("\"{tag}\"")));
    reply
}

pub fn game_reply(
    reply: HttpResponseBuilder,
    game: &CachedGame,
    language: Language,
) -> HttpResponse {
    tagged(reply, game.tag(language)).body(game.json(language))
}

/// For JSON that holds the game after an entry. A dry run's game never was, and so has no tag.
pub fn entry_reply(json: Bytes, update: &GameUpdate, language: Language) -> HttpResponse {
    match update.is_dry_run {
        true => json_reply(json),
        false => tagged(HttpResponse::Ok(), update.game.tag(language)).body(json),
    }
}

/// For a file called `kortbord-NAME`.
pub fn download(content_type: &str, name: &str) -> HttpResponseBuilder {
    let file = format!("attachment; filename=\"kortbord-{name}\"");
    let mut reply = HttpResponse::Ok();
    reply.content_type(content_type).insert_header((CONTENT_DISPOSITION, file));
    reply
}

pub fn csv_download(name: &str) -> HttpResponseBuilder {
    download("text/csv; charset=utf-8", &format!("{name}.csv"))
}
