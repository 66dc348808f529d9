//! Recording events, and reading the log.

use actix_web::{HttpResponse, get, post};
use kortbord_core::api::{Access, Batch, Event, Line, Log, RequestPage, Said, Update};
use kortbord_core::failure::Failure;
use kortbord_core::state::{Origin, Submission};
use kortbord_core::view;
use serde::Deserialize;
use utoipa::IntoParams;

use super::games::tagged;
use super::query::Page;
use super::request::ApiRequest;
use super::{Reply, json_reply};
use crate::database::in_place_if;
use crate::idempotency;
use crate::replies::json;
use crate::writer::{Recording, Writer};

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
pub async fn record_event(request: ApiRequest) -> Reply {
    let (game, trial) = request.game(Access::Play).await?;
    record(request, game.origin, Submission::read_single, trial).await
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
pub async fn record_batch(request: ApiRequest) -> Reply {
    let (game, trial) = request.game(Access::Play).await?;
    record(request, game.origin, Submission::read_batch, trial).await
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
pub async fn say(mut request: ApiRequest) -> Reply {
    let (game, Trial { dry_run }) = request.game(Access::Play).await?;
    let (Origin { table, id, .. }, language) = (game.origin, request.language());
    let line: Line = request.json().await?;
    let idempotency = idempotency::of(request.idempotency_key()?, &line);
    let recording = Recording { request: line, idempotency, if_seq: request.if_seq()?, dry_run };
    let say = async move |writer: &Writer| {
        writer.say(id, recording, language).await.map(|(game, said)| (game, json(&said)))
    };
    let (game, said) = request.write(table, say).await?;
    Ok(tagged(HttpResponse::Ok(), &game).body(said))
}

async fn record(
    mut sent: ApiRequest,
    game: Origin,
    read: fn(&[u8]) -> Result<Submission, Failure>,
    Trial { dry_run }: Trial,
) -> Reply {
    let (key, if_seq, language) = (sent.idempotency_key(), sent.if_seq(), sent.language());
    let recording = sent.read(move |body| {
        let request = read(body)?;
        let idempotency = idempotency::of(key?, &request.events());
        Ok(Recording { request, idempotency, if_seq: if_seq?, dry_run })
    });
    let recording = recording.await?;
    let writer = sent.writer(game.table).await?;
    let is_short = recording.request.is_short() && writer.has_usage() && writer.has_game(game.id);
    // A long reply is worded in the background too.
    let worded = async move |writer: &Writer| {
        writer.record(game.id, recording).await.inspect(|update| _ = update.json(language))
    };
    let update = in_place_if(is_short, writer, worded).await?;
    Ok(tagged(HttpResponse::Ok(), &update.game).body(update.json(language).clone()))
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
pub async fn get_log(request: ApiRequest) -> Reply {
    let (game, page): (_, Page) = request.game(Access::Watch).await?;
    let seqs = view::page_of_log(&game, page.after.unwrap_or(0), page.limit()?);
    let Origin { table, number, .. } = game.origin;
    let log = request.service.database.read(table, move |writer| {
        Ok(json(&view::log(&game, &writer.store.entries(table, number, seqs)?)))
    });
    Ok(json_reply(log.await?))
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
pub async fn get_requests(request: ApiRequest) -> Reply {
    let (game, page): (_, Page) = request.game(Access::Watch).await?;
    let seqs = view::page_of_log(&game, page.after.unwrap_or(0), page.limit()?);
    let Origin { table, number, .. } = game.origin;
    let requests = request.service.database.read(table, move |writer| {
        Ok(json(&view::requests(&game, seqs, |seqs| writer.store.entries(table, number, seqs))?))
    });
    Ok(json_reply(requests.await?))
}
