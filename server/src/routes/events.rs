//! Recording events, and reading the log.

use actix_web::{HttpResponse, get, post};
use kortbord_rules::Refusal;
use serde::Deserialize;
use utoipa::IntoParams;

use super::Reply;
use super::games::tagged;
use super::visit::{Page, Visit};
use crate::api::{Access, Batch, Event, Log, Update};
use crate::desk::{Entries, KeptGame, read_log};
use crate::failure::Failure;
use crate::limits::check_batch_length;
use crate::view;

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
pub async fn record_event(mut visit: Visit) -> Reply {
    let (kept, trial) = visit.game(Access::Play).await?;
    let event: Event = visit.json().await?;
    record(&visit, &kept, vec![event], trial).await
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
pub async fn record_batch(mut visit: Visit) -> Reply {
    let (kept, trial) = visit.game(Access::Play).await?;
    let Batch { events } = visit.json().await?;
    check_batch_length(&events)?;
    let in_batch = |index, failure| Failure::InBatch { index, failure: Box::new(failure) };
    if let Some(index) = events.iter().position(|event| matches!(event, Event::Undo {})) {
        return Err(in_batch(index, Refusal::UndoInBatch.into()));
    }
    record(&visit, &kept, events, trial).await.map_err(|failure| match &failure {
        Failure::Refused(refused) => in_batch(refused.index, failure),
        _ => failure,
    })
}

async fn record(
    visit: &Visit,
    kept: &KeptGame,
    events: Vec<Event>,
    Trial { dry_run }: Trial,
) -> Reply {
    let entries = Entries { once: visit.once(&events)?, if_seq: visit.if_seq()?, events, dry_run };
    let (table, id) = (kept.table, kept.id);
    let change = visit.service.desk.ask(move |clerk| clerk.record(table, id, entries)).await?;
    Ok(tagged(HttpResponse::Ok(), &change.game)
        .body(view::update_json(&change, visit.language()).clone()))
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
pub async fn get_log(visit: Visit) -> Reply {
    let (kept, page): (_, Page) = visit.game(Access::Watch).await?;
    let (store, limit) = (visit.service.desk.store()?, page.limit()?);
    let log = visit.service.aside(move || {
        let events = read_log(&store, &kept, page.after.unwrap_or(0), limit)?;
        let next = events.last().map(|last| last.seq).filter(|&last| last < kept.game.seq());
        Ok(Log { events, next })
    });
    Ok(HttpResponse::Ok().json(log.await?))
}
