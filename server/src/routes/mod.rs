//! The routes: a file for each resource, and what they share.

mod admission;
mod body;
mod errors;
mod events;
mod export;
mod forms;
mod games;
mod health;
mod history;
mod live;
mod origins;
mod pieces;
mod query;
mod request;
mod scores;
mod screens;
mod season;
mod spool;
mod tables;

use std::path::Path;
use std::sync::Arc;

use actix_web::http::header::{CONTENT_DISPOSITION, ContentType};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};
pub use admission::Admission;
pub use errors::{HttpFailure, errors_as_problems, panics_as_problems};
pub use health::health_of;
use kortbord_core::failure::Failure;
pub use origins::cors;
use parking_lot::Mutex;
pub use screens::{NewScreen, Screen};
use spool::Spool;
pub use tables::{link, shown_table};
use tokio::sync::Semaphore;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::address::Address;
use crate::database::Database;
use crate::limits::MAX_GAMES_IN_EXPORTS;
use crate::screens::Screens;

/// What every route can reach.
pub struct Service {
    database: Database,
    address: Address,
    admission: Admission,
    screens: Mutex<Screens>,
    /// Bounds the threads that reads of long games take at once.
    long_tasks: Semaphore,
    /// Bounds the memory that exports take until they are sent. It counts games.
    exports: Arc<Semaphore>,
    spool: Spool,
    /// Held while a large import is in memory.
    large_imports: Arc<Semaphore>,
}

impl Service {
    pub fn new(
        database: Database,
        address: Address,
        admission: Admission,
        folder: &Path,
    ) -> Service {
        Service {
            database,
            address,
            admission,
            screens: Mutex::default(),
            long_tasks: Semaphore::new(4),
            exports: Arc::new(Semaphore::new(MAX_GAMES_IN_EXPORTS)),
            spool: Spool::new(folder),
            large_imports: Arc::new(Semaphore::new(1)),
        }
    }

    /// Does work that grows with a game, and needs no store, on another thread, so that no entry waits for it.
    async fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let _turn = self.long_tasks.acquire().await;
        actix_web::web::block(work).await.unwrap_or(Err(Failure::Panicked))
    }
}

pub type Reply = Result<HttpResponse, HttpFailure>;

/// For JSON that was made on another thread, since it may be long.
fn json_reply(json: Bytes) -> HttpResponse {
    HttpResponse::Ok().insert_header(ContentType::json()).body(json)
}

/// For a download called `kortbord-NAME.csv`.
fn csv_reply(name: &str) -> HttpResponseBuilder {
    let file = format!("attachment; filename=\"kortbord-{name}.csv\"");
    let mut reply = HttpResponse::Ok();
    reply.content_type("text/csv; charset=utf-8").insert_header((CONTENT_DISPOSITION, file));
    reply
}

pub fn is_api(path: &str) -> bool {
    path.starts_with("/v1/") || path == "/health" || path == "/openapi.json"
}

/// Every route of the API. The description is made from this same list. The busiest come first.
pub fn api(app: &mut ServiceConfig<'_>) {
    app.service(events::record_event)
        .service(games::get_game)
        .service(events::record_batch)
        .service(events::say)
        .service(events::get_log)
        .service(events::get_requests)
        .service(scores::get_standings)
        .service(scores::get_sheet)
        .service(scores::get_sheet_csv)
        .service(games::check_pair)
        .service(games::start_game)
        .service(history::list_games)
        .service(history::list_running_games)
        .service(live::watch_table)
        .service(tables::create_table)
        .service(tables::get_current_table)
        .service(tables::get_links)
        .service(season::get_all_time)
        .service(season::get_all_time_csv)
        .service(season::get_settlement)
        .service(season::get_player_record)
        .service(games::change_game)
        .service(history::set_guest)
        .service(history::rename_player)
        .service(export::export_table)
        .service(export::import_table)
        .service(export::add_games)
        .service(tables::rename_table)
        .service(tables::replace_keys)
        .service(games::delete_game)
        .service(tables::delete_table)
        .service(screens::create_screen)
        .service(screens::get_screen)
        .service(screens::pair_screen)
        .service(forms::list_kinds)
        .service(forms::list_lessons)
        .service(forms::compare_names)
        .service(health::get_health);
}
