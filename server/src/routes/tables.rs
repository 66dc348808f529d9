//! Tables, their keys and their links.

use actix_web::{HttpResponse, delete, get, patch, post};
use kortbord_core::api::{Access, Link, Links, Table, TableName, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::state::Usage;
use kortbord_core::table::{Imported, table_name};

use super::Reply;
use super::query::{AboutGame, NoQuery};
use super::request::{ApiRequest, NoFields};
use crate::keys::{hash, new_keys, next_keys, random, watch_key};
use crate::limits::SHORTEST_KEY_SECRET;
use crate::qr;
use crate::store::Changes;
use crate::writer::Writer;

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
    let empty = Imported { name, guests: Vec::new(), usage: Usage::EMPTY };
    let create = async |writer: &Writer| writer.create_table(empty, Changes::default()).await;
    Ok(HttpResponse::Created().json(request.service.database.write_short(random(), create).await?))
}

/// Find the table that a key opens
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table.", body = Table)))]
#[get("/v1/tables/current")]
pub async fn get_current_table(request: ApiRequest) -> Reply {
    let key = request.key().await?;
    let NoQuery {} = request.query()?;
    let record = request.service.database.store().await?.table(key.table)?;
    Ok(HttpResponse::Ok().json(shown_table(key.table, record.name, request.play_key().await?)))
}

/// Rename a table
#[utoipa::path(
    tag = "tables",
    request_body = TableName,
    responses((status = 200, description = "The table.", body = Table))
)]
#[patch("/v1/tables/{table}")]
pub async fn rename_table(mut request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Play).await?;
    let name = table_name(request.json::<TableName>().await?.name)?;
    let renamed = shown_table(table, name.clone(), request.play_key().await?);
    request.write(table, async move |writer| writer.name_table(name).await).await?;
    Ok(HttpResponse::Ok().json(renamed))
}

/// Delete a table
///
/// Its games and keys go with it, for good. Ask the user first.
#[utoipa::path(tag = "tables", responses((status = 204, description = "It is gone.")))]
#[delete("/v1/tables/{table}")]
pub async fn delete_table(request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Play).await?;
    request.write(table, async |writer| writer.delete_table().await).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Replace a table's keys
///
/// Both old keys stop working at once, and the streams that they opened end. Send a random
/// `Idempotency-Key` of 32 characters or more, such as a UUID, and keep it secret. If the reply is
/// lost, the same request with the old key then gives the same new keys.
#[utoipa::path(
    tag = "tables",
    responses((status = 200, description = "The table, with its new keys.", body = TableWithKeys))
)]
#[post("/v1/tables/{table}/keys")]
pub async fn replace_keys(mut request: ApiRequest) -> Reply {
    let secret = request.http.headers().get("idempotency-key");
    let keys = match secret.filter(|secret| secret.len() >= SHORTEST_KEY_SECRET) {
        Some(secret) => next_keys(request.bearer()?, secret.as_bytes()),
        None => new_keys(),
    };
    // The old key first: if it goes between the two looks, the new one is there by the second.
    let (table, NoQuery {}) = match request.table(Access::Play).await {
        Err(Failure::Unauthorized) => {
            request.table_of(request.service.database.key(hash(&keys.play)).await?, Access::Play)?
        }
        found => found?,
    };
    let (NoFields {}, key) = (request.json().await?, request.key_hash()?);
    let replaced = request
        .service
        .database
        .write_short(table, async move |writer| writer.replace_keys(key, keys).await);
    Ok(HttpResponse::Ok().json(replaced.await?))
}

/// Get a table's links
///
/// They use an address that a phone can reach, where the server has one. With `game`, they open that game.
#[utoipa::path(
    tag = "tables",
    params(AboutGame),
    responses((status = 200, description = "The links.", body = Links))
)]
#[get("/v1/tables/{table}/links")]
pub async fn get_links(request: ApiRequest) -> Reply {
    let (table, about): (_, AboutGame) = request.table(Access::Watch).await?;
    let game = about.id()?;
    if let Some(game) = game {
        request.service.database.game(table, game).await?;
    }
    let asked = request.http.connection_info().clone();
    let (origin, reachable) =
        request.service.address.for_links(&format!("{}://{}", asked.scheme(), asked.host()));
    let (play, watch) = (request.play_key().await?, request.watch_key().await?);
    let (play, watch) = (play.map(|key| link(&origin, key, game)), link(&origin, &watch, game));
    Ok(HttpResponse::Ok().json(Links { reachable, play, watch }))
}

pub fn shown_table(id: Id, name: Option<String>, play_key: Option<&str>) -> Table {
    let access = if play_key.is_some() { Access::Play } else { Access::Watch };
    Table { id: id.to_string(), name, access, watch_key: play_key.map(watch_key) }
}

pub fn link(origin: &str, key: &str, game: Option<Id>) -> Link {
    let game = game.map(|game| format!("&game={game}")).unwrap_or_default();
    let url = format!("{origin}/#key={key}{game}");
    Link { qr: qr::rows(&url), url }
}
