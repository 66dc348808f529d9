//! The live stream.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::web::Bytes;
use actix_web::{HttpResponse, get};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use super::Reply;
use super::visit::{NoQuery, Visit};
use crate::api::{Access, GameDeleted};
use crate::desk::{Notice, Watch};
use crate::language::Language;
use crate::view;

/// Lets a phone tell a quiet table from a dead connection, and keeps proxies from closing it.
const HEARTBEAT: Duration = Duration::from_secs(10);
const COMMENT: Bytes = Bytes::from_static(b": kortbord\n\n");

/// Follow a table live
///
/// Server-Sent Events. A `game` event holds an `Update`: the newest game at once, and then each
/// change to any of the table's games. A `game_deleted` event holds a `GameDeleted`. A comment comes
/// every 10 seconds. When the stream ends, connect again to catch up.
#[utoipa::path(
    tag = "games",
    responses((status = 200, description = "The stream.", body = String, content_type = "text/event-stream"))
)]
#[get("/v1/tables/{table}/live")]
pub async fn watch_table(visit: Visit) -> Reply {
    let (_, NoQuery {}) = visit.table(Access::Watch)?;
    let (key, language) = (visit.key_hash()?, visit.language());
    let watch = visit.service.desk.ask(move |clerk| clerk.watch(key)).await?;
    // With no game to start from, a comment shows that the stream is open.
    let opening = watch.notices.is_empty().then_some(COMMENT);
    let frames = stream::unfold(watch, move |mut watch: Watch| async move {
        let frame = match timeout(HEARTBEAT, watch.notices.recv()).await {
            Ok(notice) => frame(&notice?, language)?,
            Err(_) => COMMENT,
        };
        Some((frame, watch))
    });
    let mut reply = HttpResponse::Ok();
    // The second keeps nginx from holding events back.
    reply.content_type("text/event-stream").insert_header(("x-accel-buffering", "no"));
    Ok(reply.streaming(stream::iter(opening).chain(frames).map(Ok::<_, Infallible>)))
}

pub fn frame(notice: &Notice, language: Language) -> Option<Bytes> {
    let (name, data) = match notice {
        Notice::Game(change) => ("game", view::update_json(change, language).clone()),
        Notice::GameDeleted(id) => {
            ("game_deleted", view::json(&GameDeleted { id: id.to_string() }))
        }
        Notice::End => return None,
    };
    Some([b"event: ", name.as_bytes(), b"\ndata: ", &data, b"\n\n"].concat().into())
}
