//! Whether the service is well.

use actix_web::{HttpResponse, get};

use super::Reply;
use super::visit::Visit;
use crate::api::Health;
use crate::failure::Failure;

/// Ask whether entries can be stored
///
/// Fails from the first write that the disk refuses until the disk has room again.
#[utoipa::path(tag = "service", responses((status = 200, description = "All is well.", body = Health)))]
#[get("/health")]
pub async fn get_health(visit: Visit) -> Reply {
    health(visit).await
}

/// Also the answer to `HEAD`, which many uptime monitors send.
pub async fn health(visit: Visit) -> Reply {
    let desk = &visit.service.desk;
    if !desk.is_healthy() {
        return Err(Failure::Storage);
    }
    Ok(HttpResponse::Ok().json(crate::view::health(desk.id)))
}
