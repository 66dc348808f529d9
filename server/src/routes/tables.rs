//! Tables, their keys and their links.

use actix_web::{HttpResponse, delete, get, patch, post};
use kortbord_core::api::{Access, Link, Links, Table, TableName, TableWithKeys};
use kortbord_core::id::Id;
use kortbord_core::table::table_name;

use super::Reply;
use super::request::{ApiRequest, NoFields, NoQuery};
use crate::keys::{random, watch_key};
use crate::qr;

/// Make a table
///
/// A table is a circle of people who play together. Keep its play key: it is shown only now.
#[utoipa::path(
    tag = "tables",
    request_body = TableName,
    responses((status = 201, description = "The new table.", body = TableWithKeys))
)]
#[post("/v1/tables")]
pub async fn create_table(mut request: ApiRequest) -> Reply {
    request.service.admission.admit(&request)?;
    let name = table_name(request.json::<TableName>().await?.name)?;
    let created = request.service.database.submit(|writer| writer.create_table(random(), name, 0));
    Ok(HttpResponse::Created().json(created.await?))
}

/// Find the table that a key opens
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table.", body = Table)))]
#[get("/v1/tables/current")]
pub async fn get_current_table(request: ApiRequest) -> Reply {
    let key = request.key()?;
    let NoQuery {} = request.query()?;
    let record = request.service.database.store()?.table(key.table)?;
    Ok(HttpResponse::Ok().json(shown_table(key.table, record.name, request.play_key()?)))
}

/// Rename a table
#[utoipa::path(
    tag = "tables",
    request_body = TableName,
    responses((status = 200, description = "The table.", body = Table))
)]
#[patch("/v1/tables/{table}")]
pub async fn rename_table(mut request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Play)?;
    let name = table_name(request.json::<TableName>().await?.name)?;
    let renamed = shown_table(table, name.clone(), request.play_key()?);
    request.service.database.submit(move |writer| writer.name_table(table, name)).await?;
    Ok(HttpResponse::Ok().json(renamed))
}

/// Delete a table
///
/// Its games and keys go with it, for good. Ask the user first.
#[utoipa::path(tag = "tables", responses((status = 204, description = "It is gone.")))]
#[delete("/v1/tables/{table}")]
pub async fn delete_table(request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Play)?;
    request.service.database.submit(move |writer| writer.delete_table(table)).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Replace a table's keys
///
/// Both old keys stop working at once, and the streams that they opened end.
#[utoipa::path(
    tag = "tables",
    responses((status = 200, description = "The table, with its new keys.", body = TableWithKeys))
)]
#[post("/v1/tables/{table}/keys")]
pub async fn replace_keys(mut request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Play)?;
    let (NoFields {}, key) = (request.json().await?, request.key_hash()?);
    let replaced = request.service.database.submit(move |writer| writer.replace_keys(table, key));
    Ok(HttpResponse::Ok().json(replaced.await?))
}

/// Get a table's links
///
/// They use an address that a phone can reach, where the server has one.
#[utoipa::path(tag = "tables", responses((status = 200, description = "The links.", body = Links)))]
#[get("/v1/tables/{table}/links")]
pub async fn get_links(request: ApiRequest) -> Reply {
    let (_, NoQuery {}) = request.table(Access::Watch)?;
    let asked = request.http.connection_info().clone();
    let (origin, reachable) =
        request.service.address.for_links(&format!("{}://{}", asked.scheme(), asked.host()));
    let (play, watch) = (request.play_key()?, request.watch_key()?);
    let (play, watch) = (play.map(|key| link(&origin, key)), link(&origin, &watch));
    Ok(HttpResponse::Ok().json(Links { reachable, play, watch }))
}

pub fn shown_table(id: Id, name: Option<String>, play_key: Option<&str>) -> Table {
    let access = if play_key.is_some() { Access::Play } else { Access::Watch };
    Table { id: id.to_string(), name, access, watch_key: play_key.map(watch_key) }
}

pub fn link(origin: &str, key: &str) -> Link {
    let url = format!("{origin}/#key={key}");
    Link { qr: qr::rows(&url), url }
}
