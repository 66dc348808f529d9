//! Recording events, and reading the log.

use actix_web::{HttpResponse, get, post};
use kortbord_core::api::{Access, Batch, Event, Log, RequestPage, Update};
use kortbord_core::table::{Origin, Request};
use kortbord_core::view;
use serde::Deserialize;
use utoipa::IntoParams;

use super::Reply;
use super::games::tagged;
use super::request::{ApiRequest, Page};
use crate::writer::Recording;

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
pub async fn record_event(mut request: ApiRequest) -> Reply {
    let (game, trial) = request.game(Access::Play).await?;
    let event = Request::read_single(&request.body().await?)?;
    record(&request, game.origin, event, trial).await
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
pub async fn record_batch(mut request: ApiRequest) -> Reply {
    let (game, trial) = request.game(Access::Play).await?;
    let batch = Request::read_batch(&request.body().await?)?;
    record(&request, game.origin, batch, trial).await
}

async fn record(sent: &ApiRequest, game: Origin, request: Request, trial: Trial) -> Reply {
    let (idempotency, if_seq) = (sent.idempotency(&request.events())?, sent.if_seq()?);
    let recording = Recording { request, idempotency, if_seq, dry_run: trial.dry_run };
    let database = &sent.service.database;
    let update =
        database.submit(move |writer| writer.record(game.table, game.id, recording)).await?;
    Ok(tagged(HttpResponse::Ok(), &update.game).body(update.json(sent.language()).clone()))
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
    let (store, limit) = (request.service.database.store()?, page.limit()?);
    let log = request.service.in_background(move || {
        let seqs = view::page_of_log(&game, page.after.unwrap_or(0), limit);
        Ok(view::log(&game, &store.entries(game.origin.table, game.origin.number, seqs)?))
    });
    Ok(HttpResponse::Ok().json(log.await?))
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
    let (store, limit) = (request.service.database.store()?, page.limit()?);
    let requests = request.service.in_background(move || {
        let seqs = view::page_of_log(&game, page.after.unwrap_or(0), limit);
        let Origin { table, number, .. } = game.origin;
        Ok(view::requests(&game, seqs, |seqs| store.entries(table, number, seqs))?)
    });
    Ok(HttpResponse::Ok().json(requests.await?))
}
