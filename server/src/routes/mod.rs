//! The routes: a file for each resource, and what they share.

mod body;
mod door;
mod events;
mod export;
mod files;
mod games;
mod health;
mod history;
mod json;
mod live;
mod scores;
mod tables;
mod visit;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{Error, HttpResponse};
use tokio::sync::Semaphore;
use utoipa_actix_web::service_config::ServiceConfig;

pub use door::Door;
pub use files::files;
pub use live::frame;

use crate::address::Address;
use crate::desk::Desk;
use crate::failure::{Failure, Fault};
use crate::wording;

/// What every route can reach.
pub struct Service {
    desk: Desk,
    address: Address,
    door: Door,
    /// Bounds the memory that whole-table work takes at once.
    long_tasks: Semaphore,
    /// Held while a large import is read and checked.
    large_imports: Semaphore,
}

impl Service {
    pub fn new(desk: Desk, address: Address, door: Door) -> Service {
        Service {
            desk,
            address,
            door,
            long_tasks: Semaphore::new(4),
            large_imports: Semaphore::new(1),
        }
    }

    /// Does work that grows with a game or a table on another thread, so that no entry waits for it.
    async fn aside<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let _turn = self.long_tasks.acquire().await;
        actix_web::web::block(work).await.unwrap_or(Err(Failure::Storage))
    }
}

type Reply = Result<HttpResponse, Failure>;

/// Every route of the API. The description is made from this same list. The busiest come first.
pub fn api(app: &mut ServiceConfig<'_>) {
    app.service(events::record_event)
        .service(games::get_game)
        .service(events::record_batch)
        .service(events::get_log)
        .service(scores::get_standings)
        .service(scores::get_sheet)
        .service(scores::get_sheet_csv)
        .service(games::check_pair)
        .service(games::start_game)
        .service(history::list_games)
        .service(live::watch_table)
        .service(tables::create_table)
        .service(tables::get_current_table)
        .service(tables::get_links)
        .service(history::get_all_time)
        .service(history::rename_player)
        .service(export::export_table)
        .service(export::import_table)
        .service(tables::rename_table)
        .service(tables::replace_keys)
        .service(games::delete_game)
        .service(tables::delete_table)
        .service(health::get_health);
}

/// Turns every error, actix's own too, into a problem in the request's language.
pub async fn finish(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let mut reply = next.call(request).await?;
    let headers = reply.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    if reply.status() < StatusCode::BAD_REQUEST {
        return Ok(reply.map_into_left_body());
    }
    let from_actix = match reply.status() {
        StatusCode::NOT_FOUND => Failure::NotFound,
        StatusCode::METHOD_NOT_ALLOWED => Failure::MethodNotAllowed,
        _ => Fault::Unreadable.into(),
    };
    let failure = reply.response().error().and_then(Error::as_error).unwrap_or(&from_actix);
    let language = visit::language(reply.request());
    let mut problem = HttpResponse::build(failure.status_and_code().0);
    for (name, value) in reply.headers() {
        problem.insert_header((name, value));
    }
    match failure {
        Failure::Unauthorized | Failure::OperatorKeyNeeded => {
            problem.insert_header((header::WWW_AUTHENTICATE, "Bearer"))
        }
        Failure::TooManyTables { retry_after } => {
            problem.insert_header((header::RETRY_AFTER, *retry_after))
        }
        Failure::TooManyStreams | Failure::Storage => {
            problem.insert_header((header::RETRY_AFTER, 5))
        }
        _ => &mut problem,
    };
    problem.insert_header((header::CONTENT_LANGUAGE, language.tag()));
    let problem =
        problem.content_type("application/problem+json").json(wording::problem(failure, language));
    Ok(reply.into_response(problem).map_into_right_body())
}
