//! The live stream.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::web::Bytes;
use actix_web::{HttpResponse, get};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use crate::http::access::{AtTable, OrOfGame, Watch};
use crate::http::problems::Reply;
use crate::http::query::AboutGame;

/// Lets a phone tell a quiet table from a dead connection, and keeps proxies from closing it.
const HEARTBEAT: Duration = Duration::from_secs(10);
const COMMENT: Bytes = Bytes::from_static(b": kortbord\n\n");

/// Follow a table live
///
/// Server-Sent Events. A `game` event holds an `Update`: at once the game that is named, or else the
/// newest, and then each change to any of the table's games. A `game_deleted` event holds a
/// `GameDeleted`. A comment comes every 10 seconds. When the stream ends, connect again to catch up.
/// A game's key must name one of its games, and is told of those only.
#[utoipa::path(
    tag = "games",
    params(AboutGame),
    responses((status = 200, description = "The stream.", body = String, content_type = "text/event-stream"))
)]
#[get("/v1/tables/{table}/live")]
pub async fn watch_table(at: AtTable<OrOfGame<Watch>, AboutGame>) -> Reply {
    let (game, language) = (at.query.id()?, at.caller.language());
    let first = at.caller.first_game();
    let watch = at.caller.run(move |table| table.watch(game, table.reach(first, game)?)).await?;
    // With no game to start from, a comment shows that the stream is open.
    let opening = watch.notices.is_empty().then_some(COMMENT);
    let frames = stream::unfold(watch, move |mut watch| async move {
        let frame = match timeout(HEARTBEAT, watch.notices.recv()).await {
            Ok(notice) => notice?.frame(language)?,
            Err(_) => COMMENT,
        };
        Some((frame, watch))
    });
    let mut reply = HttpResponse::Ok();
    // The second keeps nginx from holding events back.
    reply.content_type("text/event-stream").insert_header(("x-accel-buffering", "no"));
    Ok(reply.streaming(stream::iter(opening).chain(frames).map(Ok::<_, Infallible>)))
}
