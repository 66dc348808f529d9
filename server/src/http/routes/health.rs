//! Whether the service is well.

use actix_web::{HttpResponse, get, web};
use kortbord_core::api::Health;
use kortbord_core::id::Id;

use crate::http::context::Context;
use crate::http::problems::Reply;

/// Ask whether entries can be stored
///
/// Fails from the first write that the disk refuses until the disk has room again.
#[utoipa::path(tag = "service", responses((status = 200, description = "All is well.", body = Health)))]
#[get("/health")]
pub async fn get_health(context: web::Data<Context>) -> Reply {
    context.service.check_health().await?;
    Ok(HttpResponse::Ok().json(health_of(context.service.id)))
}

pub fn health_of(id: Id) -> Health {
    let version = env!("CARGO_PKG_VERSION").to_owned();
    Health { status: "ok".to_owned(), version, id: id.to_string() }
}
