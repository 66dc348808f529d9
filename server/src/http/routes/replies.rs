//! The headers that several routes' replies share.

use std::fmt::Display;

use actix_web::http::header::{CONTENT_DISPOSITION, ContentType, ETAG};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};

/// For JSON that a job has written, since it may be long.
pub fn json_reply(json: Bytes) -> HttpResponse {
    HttpResponse::Ok().insert_header(ContentType::json()).body(json)
}

/// For JSON with a tag, such as a game's `seq`.
pub fn tagged(mut reply: HttpResponseBuilder, tag: impl Display) -> HttpResponseBuilder {
    reply.insert_header(ContentType::json()).insert_header((ETAG, format!("\"{tag}\"")));
    reply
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
