//! The live stream.

use std::convert::Infallible;
use std::mem::take;
use std::time::Duration;

use actix_web::web::Bytes;
use actix_web::{HttpResponse, get};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use crate::http::access::{AtTable, OrOfGame, Watch};
use crate::http::headers::last_event;
use crate::http::problems::Reply;
use crate::http::query::AboutGame;

/// Lets a phone tell a quiet table from a dead connection, and keeps proxies from closing it.
const HEARTBEAT: Duration = Duration::from_secs(10);
const COMMENT: Bytes = Bytes::from_static(b": kortbord\n\n");

/// Follow a table live
///
/// Server-Sent Events. A `game` event holds an `Update`: at once the game that is named, or else the
/// newest, and then each change to any of the table's games. A `game_deleted` event holds a
/// `GameDeleted`. A comment comes every 10 seconds. When the stream ends, connect again with the last
/// event's `id` as `Last-Event-ID`, and the entries that you missed come first. A game's key must name
/// one of its games, and is told of those only.
#[utoipa::path(
    tag = "games",
    params(AboutGame),
    responses((status = 200, description = "The stream.", body = String, content_type = "text/event-stream"))
)]
#[get("/v1/tables/{table}/live")]
pub async fn watch_table(at: AtTable<OrOfGame<Watch>, AboutGame>) -> Reply {
    let (game, language) = (at.query.id()?, at.caller.language());
    let (first, seen) = (at.caller.first_game(), last_event(&at.caller.http));
    let watch = at.caller.run(move |table| table.watch((game, seen), table.reach(first, game)?));
    let mut watch = watch.await?;
    // With no game to start from, a comment shows that the stream is open.
    let comment = watch.opening.is_empty().then_some(COMMENT);
    let opening = take(&mut watch.opening).into_iter();
    let opening = opening.filter_map(move |(at, notice)| notice.frame(at, language)).chain(comment);
    let frames = stream::unfold(watch, move |mut watch| async move {
        let frame = match timeout(HEARTBEAT, watch.notices.recv()).await {
            Ok(told) => told.and_then(|(at, notice)| notice.frame(at, language))?,
            Err(_) => COMMENT,
        };
        Some((frame, watch))
    });
    let mut reply = HttpResponse::Ok();
    // The second keeps nginx from holding events back.
    reply.content_type("text/event-stream").insert_header(("x-accel-buffering", "no"));
    Ok(reply.streaming(stream::iter(opening).chain(frames).map(Ok::<_, Infallible>)))
}
