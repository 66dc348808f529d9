//! Whether the service is well.

use actix_web::{HttpResponse, get};
use kortbord_core::api::Health;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;

use super::Reply;
use super::request::ApiRequest;

/// Ask whether entries can be stored
///
/// Fails from the first write that the disk refuses until the disk has room again.
#[utoipa::path(tag = "service", responses((status = 200, description = "All is well.", body = Health)))]
#[get("/health")]
pub async fn get_health(request: ApiRequest) -> Reply {
    let database = &request.service.database;
    if !database.is_healthy().await {
        return Err(Failure::Storage.into());
    }
    Ok(HttpResponse::Ok().json(health_of(database.id)))
}

pub fn health_of(id: Id) -> Health {
    let version = env!("CARGO_PKG_VERSION").to_owned();
    Health { status: "ok".to_owned(), version, id: id.to_string() }
}
