//! Everything HTTP: the routes and who may call them, problems, the page's files and the description.

mod access;
mod admission;
mod body;
mod context;
mod headers;
mod lessons;
mod openapi;
mod origins;
mod page;
mod pieces;
mod problems;
mod query;
mod rate_limit;
mod routes;
mod screens;
mod spool;
mod tags;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::guard::fn_guard;
use actix_web::middleware::from_fn;
use actix_web::{App, Error, web};
pub use context::Context;
pub use page::write_site;
use utoipa_actix_web::service_config::ServiceConfig;

/// One for each of actix's threads.
pub fn app(
    context: web::Data<Context>,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody>,
        Error = Error,
        InitError = (),
    >,
> {
    // The page's many small files are spared the headers for other origins.
    let api = web::scope("")
        .guard(fn_guard(|request| is_api(request.head().uri.path())))
        .wrap(from_fn(problems::panics_as_problems))
        .wrap(origins::cors())
        .configure(|app| routes::api(&mut ServiceConfig::new(app)))
        .configure(page::api_description);
    App::new()
        .app_data(context)
        .wrap(from_fn(problems::errors_as_problems))
        .service(api)
        .configure(page::configure)
}

fn is_api(path: &str) -> bool {
    path.starts_with("/v1/") || path == "/health" || path == "/openapi.json"
}
