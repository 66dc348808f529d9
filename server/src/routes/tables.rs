//! Tables, their keys and their links.

use actix_web::{HttpResponse, delete, get, patch, post};

use super::Reply;
use super::visit::{NoQuery, Visit};
use crate::api::{Access, Links, Table, TableName, TableWithKeys};
use crate::desk::table_name;
use crate::failure::Failure;
use crate::keys::{Id, watch_key};
use crate::store::slots;
use crate::view;

/// Make a table
///
/// A table is a circle of people who play together. Keep its play key: it is shown only now.
#[utoipa::path(
    tag = "tables",
    request_body = TableName,
    responses((status = 201, description = "The new table.", body = TableWithKeys))
)]
#[post("/v1/tables")]
pub async fn create_table(mut visit: Visit) -> Reply {
    visit.service.door.admit(&visit)?;
    let name = table_name(visit.json::<TableName>().await?.name)?;
    let created = visit.service.desk.ask(|clerk| clerk.create_table(Id::random(), name, 0));
    Ok(HttpResponse::Created().json(created.await?))
}

/// Find the table that a key opens
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table.", body = Table)))]
#[get("/v1/tables/current")]
pub async fn get_current_table(visit: Visit) -> Reply {
    let key = visit.key()?;
    let NoQuery {} = visit.query()?;
    let record =
        visit.service.desk.store()?.get(&slots::table(key.table))?.ok_or(Failure::NotFound)?;
    Ok(HttpResponse::Ok().json(view::table(key.table, record.name, play_key(&visit)?)))
}

/// Rename a table
#[utoipa::path(
    tag = "tables",
    request_body = TableName,
    responses((status = 200, description = "The table.", body = Table))
)]
#[patch("/v1/tables/{table}")]
pub async fn rename_table(mut visit: Visit) -> Reply {
    let (table, NoQuery {}) = visit.table(Access::Play)?;
    let name = table_name(visit.json::<TableName>().await?.name)?;
    let renamed = view::table(table, name.clone(), play_key(&visit)?);
    visit.service.desk.ask(move |clerk| clerk.name_table(table, name)).await?;
    Ok(HttpResponse::Ok().json(renamed))
}

/// Delete a table
///
/// Its games and keys go with it, for good. Ask the user first.
#[utoipa::path(tag = "tables", responses((status = 204, description = "It is gone.")))]
#[delete("/v1/tables/{table}")]
pub async fn delete_table(visit: Visit) -> Reply {
    let (table, NoQuery {}) = visit.table(Access::Play)?;
    visit.service.desk.ask(move |clerk| clerk.delete_table(table)).await?;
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
pub async fn replace_keys(mut visit: Visit) -> Reply {
    #[derive(serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct NoFields {}

    let (table, NoQuery {}) = visit.table(Access::Play)?;
    let (NoFields {}, key) = (visit.json().await?, visit.key_hash()?);
    let replaced = visit.service.desk.ask(move |clerk| clerk.replace_keys(table, key));
    Ok(HttpResponse::Ok().json(replaced.await?))
}

/// Get a table's links
///
/// They use an address that a phone can reach, where the server has one.
#[utoipa::path(tag = "tables", responses((status = 200, description = "The links.", body = Links)))]
#[get("/v1/tables/{table}/links")]
pub async fn get_links(visit: Visit) -> Reply {
    let (_, NoQuery {}) = visit.table(Access::Watch)?;
    let asked = visit.request.connection_info().clone();
    let (origin, reachable) =
        visit.service.address.for_links(&format!("{}://{}", asked.scheme(), asked.host()));
    let play = play_key(&visit)?;
    let watch = play.map_or(visit.bearer()?.to_owned(), watch_key);
    let (play, watch) = (play.map(|key| view::link(&origin, key)), view::link(&origin, &watch));
    Ok(HttpResponse::Ok().json(Links { reachable, play, watch }))
}

/// The request's key, if it is a play key.
fn play_key(visit: &Visit) -> Result<Option<&str>, Failure> {
    visit.key()?.may_write.then(|| visit.bearer()).transpose()
}
