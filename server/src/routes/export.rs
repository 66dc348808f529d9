//! A whole table, out and in.

use actix_web::http::header::{self, ContentType};
use actix_web::{HttpResponse, get, post};
use serde::Deserialize;

use super::visit::{NoQuery, Visit};
use super::{Reply, body, json};
use crate::api::{Access, Export, TableWithKeys};
use crate::desk::{self, Import};
use crate::failure::{Failure, Limit};
use crate::limits::{MAX_BODY_BYTES, MAX_TABLE_BYTES};
use crate::view;

/// Export a table
///
/// Every game with its whole log, undone entries too, and no keys. Later releases will import it.
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table as one file.", body = Export)))]
#[get("/v1/tables/{table}/export")]
pub async fn export_table(visit: Visit) -> Reply {
    let (table, NoQuery {}) = visit.table(Access::Watch)?;
    let store = visit.service.desk.store()?;
    let file = visit.service.aside(move || Ok(view::json(&desk::export(&store, table)?))).await?;
    let name =
        format!("attachment; filename=\"kortbord-{}.json\"", jiff::Timestamp::now().strftime("%F"));
    let mut reply = HttpResponse::Ok();
    Ok(reply
        .insert_header(ContentType::json())
        .insert_header((header::CONTENT_DISPOSITION, name))
        .body(file))
}

/// Import a table
///
/// Makes a new table with new ids and keys, all or none. The referee checks every entry again.
#[utoipa::path(
    tag = "tables",
    request_body = Export,
    responses((status = 201, description = "The new table.", body = TableWithKeys))
)]
#[post("/v1/tables/import")]
pub async fn import_table(mut visit: Visit) -> Reply {
    let service = visit.service.clone();
    service.door.admit(&visit)?;
    let mut reader = body::Reader::new(&mut visit, MAX_TABLE_BYTES, Limit::Import)?;
    let mut _turn = None;
    if reader.read_past(MAX_BODY_BYTES).await? {
        _turn = Some(service.large_imports.acquire().await);
        reader.read_past(usize::MAX).await?;
    }
    let bytes = reader.bytes;
    let import = service.aside(move || read_import(&bytes)).await?;
    Ok(HttpResponse::Created().json(import.store(&service.desk).await?))
}

pub fn read_import(bytes: &[u8]) -> Result<Import, Failure> {
    #[derive(Deserialize)]
    struct Heading {
        format: Option<String>,
        version: Option<f64>,
    }

    let text = json::text(bytes)?;
    // Where even this much cannot be read, the strict reading says why.
    if let Ok(Heading { format, version }) = serde_json::from_str(&text) {
        Import::check_heading(format.as_deref(), version.map(|version| version as u64))?;
    }
    Import::check(json::read(&text)?)
}
