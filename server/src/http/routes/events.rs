//! Recording events, and reading the log.

use actix_web::{get, post};
use kortbord_core::api::{Batch, Event, Line, Log, RequestPage, Said, Update};
use kortbord_core::failure::Failure;
use kortbord_core::state::Submission;
use kortbord_core::table::{self, Conditions, TableState};
use kortbord_core::view;
use serde::Deserialize;
use utoipa::IntoParams;

use super::replies::{entry_reply, json_from};
use crate::clock::now;
use crate::http::access::{AtGame, Play, Watch};
use crate::http::body::Body;
use crate::http::headers::{idempotency, idempotency_key};
use crate::http::problems::Reply;
use crate::http::query::Page;
use crate::http::tags::IfGame;
use crate::json::json;
use crate::service::Length;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Trial {
    /// Reply as if the request were recorded, and record nothing.
    #[serde(default)]
    #[param(required = false)]
    dry_run: bool,
}

/// Record an event
///
/// The reply comes once the entry is on disk. A refusal changes nothing.
#[utoipa::path(
    tag = "entries",
    params(Trial),
    request_body = Event,
    responses((status = 200, description = "The game after it, and the referee's calls.", body = Update))
)]
#[post("/v1/games/{game}/events")]
pub async fn record_event(at: AtGame<Play, Trial>, body: Body) -> Reply {
    record(at, body, Submission::read_single).await
}

/// Record several events, all or none
///
/// One `undo` takes back the whole batch. A refusal has the `index` of the event that failed.
#[utoipa::path(
    tag = "entries",
    params(Trial),
    request_body = Batch,
    responses((status = 200, description = "The game after them, and the referee's calls.", body = Update))
)]
#[post("/v1/games/{game}/events/batch")]
pub async fn record_batch(at: AtGame<Play, Trial>, body: Body) -> Reply {
    record(at, body, Submission::read_batch).await
}

/// Record a line of text
///
/// It takes a sentence in Swedish, Norwegian or English, such as "Cia tog esset", and all that `kort record`
/// takes as an entry. It opens a deal if it must, and one `undo` takes the line back. It never guesses: a line
/// that cannot be read whole is `not_understood`, and one with two readings is `ambiguous`. Send dictated
/// text with `"forms": "sentences"`.
#[utoipa::path(
    tag = "entries",
    params(Trial),
    request_body = Line,
    responses((status = 200, description = "The game after it, the referee's calls, and what was understood.", body = Said))
)]
#[post("/v1/games/{game}/say")]
pub async fn say(at: AtGame<Play, Trial>, body: Body) -> Reply {
    let (id, http, language) = (at.game.origin.id, &at.caller.http, at.caller.language());
    let line: Line = body.json().await?;
    let idempotency = idempotency(idempotency_key(http)?, &line);
    let (seen, dry_run) = (IfGame::of(http)?, at.query.dry_run);
    let said = at.caller.run(move |table| {
        let conditions = Conditions { idempotency, if_seq: seen.seqs(table, id)?, dry_run };
        let outcome = table::say(table, id, (&line, language), &conditions, now())?;
        let said = outcome.reply.said(language);
        let update = table.keep_game(outcome)?;
        update.game.note_view(&said.game, language);
        Ok((json(&said), update))
    });
    let (said, update) = said.await?;
    Ok(entry_reply(said, &update, language))
}

async fn record(
    at: AtGame<Play, Trial>,
    body: Body,
    read: fn(&[u8]) -> Result<Submission, Failure>,
) -> Reply {
    let (id, http, language) = (at.game.origin.id, &at.caller.http, at.caller.language());
    let submission = body.read(read).await?;
    let (key, seen, dry_run) = (idempotency_key(http)?, IfGame::of(http)?, at.query.dry_run);
    let length = if submission.is_brief() { Length::BriefAt(id) } else { Length::Any };
    let update = at.caller.run_of(length, move |table| {
        let idempotency = idempotency(key, &submission.events());
        let conditions = Conditions { idempotency, if_seq: seen.seqs(table, id)?, dry_run };
        let update = table.keep_game(table::record(table, id, &submission, &conditions, now())?)?;
        Ok((update.json(language), update))
    });
    let (json, update) = update.await?;
    Ok(entry_reply(json, &update, language))
}

/// Read a game's log
///
/// Nothing is erased: an undo is an entry too, and what it took back is marked.
#[utoipa::path(
    tag = "entries",
    params(Page),
    responses((status = 200, description = "A page of the log, oldest first.", body = Log))
)]
#[get("/v1/games/{game}/events")]
pub async fn get_log(at: AtGame<Watch, Page>) -> Reply {
    let AtGame { caller, game, query: page, .. } = at;
    let seqs = view::page_of_log(&game, page.after.unwrap_or(0), page.limit()?);
    json_from(&caller, move |table| {
        Ok(view::log(&game, &table.entries(game.origin.number, seqs.clone())?))
    })
    .await
}

/// Read a game's start and its requests
///
/// For a client that keeps a copy of the game. Unlike the log, it shows which entries came together,
/// and so what each `undo` takes back. `after` and `limit` count entries, as in the log.
#[utoipa::path(
    tag = "entries",
    params(Page),
    responses((status = 200, description = "A page of requests, oldest first.", body = RequestPage))
)]
#[get("/v1/games/{game}/requests")]
pub async fn get_requests(at: AtGame<Watch, Page>) -> Reply {
    let AtGame { caller, game, query: page, .. } = at;
    let seqs = view::page_of_log(&game, page.after.unwrap_or(0), page.limit()?);
    json_from(&caller, move |table| {
        view::requests(&game, seqs.clone(), |seqs| table.entries(game.origin.number, seqs))
    })
    .await
}
