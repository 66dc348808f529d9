//! Tables, their keys and their links.

use actix_web::http::header::LOCATION;
use actix_web::{HttpRequest, HttpResponse, get, patch, post};
use kortbord_core::api::{Access, Link, Links, Table, TableName, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::table::{self, Outcome, TableState};

use crate::http::access::{Admitted, AtTable, KeyHolder, Play, Watch};
use crate::http::body::{Body, NoFields};
use crate::http::context::Context;
use crate::http::headers::{bearer, key_secret};
use crate::http::problems::{HttpFailure, Reply};
use crate::http::query::AboutGame;
use crate::keys::{Hash, game_key, hash, new_keys, new_table, next_keys, watch_key};
use crate::qr;
use crate::service::{Length, OpenTable};

/// Make a table
///
/// A table is a circle of people who play together. Keep its play key: it is shown only now. To be
/// safe against a lost reply, send a random `Idempotency-Key`, such as a UUID, and keep it secret.
#[utoipa::path(
    tag = "tables",
    request_body = TableName,
    responses((status = 201, description = "The new table.", body = TableWithKeys))
)]
#[post("/v1/tables")]
pub async fn create_table(_: Admitted, http: HttpRequest, body: Body) -> Reply {
    let TableName { name } = body.json().await?;
    let request = hash(name.as_deref().unwrap_or_default());
    make_table(&http, request, move |_| table::create(name.as_deref())).await
}

/// `request` stands for what was asked, should the same `Idempotency-Key` come again.
pub(super) async fn make_table(
    http: &HttpRequest,
    request: Hash,
    mut make: impl FnMut(Id) -> Result<Outcome<()>, Failure> + Send + 'static,
) -> Reply {
    let (id, keys) = new_table(key_secret(http).as_deref(), request);
    let job = move |table: &OpenTable| table.keep_new(keys.clone(), || make(id));
    let made = Context::of(http).service.run(id, None, Length::Any, job).await?;
    Ok(HttpResponse::Created().insert_header((LOCATION, format!("/v1/tables/{id}"))).json(made))
}

/// Get a table
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table.", body = Table)))]
#[get("/v1/tables/{table}")]
pub async fn get_table(at: AtTable<Watch>) -> Reply {
    opened_by(at.caller).await
}

/// Find the table that a key opens
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table.", body = Table)))]
#[get("/v1/tables/current")]
pub async fn get_current_table(caller: KeyHolder) -> Reply {
    opened_by(caller).await
}

async fn opened_by(caller: KeyHolder) -> Reply {
    let name = caller.run(|table| table.info()).await?.name;
    let mut table = shown_table(caller.table(), name, caller.play_key());
    if let Some(game) = caller.first_game() {
        (table.game, table.watch_key) = (Some(game.to_string()), None);
    }
    Ok(HttpResponse::Ok().json(table))
}

/// Rename a table
#[utoipa::path(
    tag = "tables",
    request_body = TableName,
    responses((status = 200, description = "The table.", body = Table))
)]
#[patch("/v1/tables/{table}")]
pub async fn rename_table(at: AtTable<Play>, body: Body) -> Reply {
    let TableName { name } = body.json().await?;
    let name = at.caller.run(move |table| table.keep(table::rename_table(table, name.as_deref())?));
    Ok(HttpResponse::Ok().json(shown_table(at.caller.table(), name.await?, at.caller.play_key())))
}

/// Replace a table's keys
///
/// Both old keys stop working at once, with all games' keys, and their streams end. Send a random
/// `Idempotency-Key` of 32 characters or more, such as a UUID, and keep it secret. If the reply is
/// lost, the same request with the old key then gives the same new keys.
#[utoipa::path(
    tag = "tables",
    responses((status = 200, description = "The table, with its new keys.", body = TableWithKeys))
)]
#[post("/v1/tables/{table}/keys")]
pub async fn replace_keys(
    at: Result<AtTable<Play>, HttpFailure>,
    http: HttpRequest,
    body: Body,
) -> Reply {
    let keys = match key_secret(&http) {
        Some(secret) => next_keys(bearer(&http)?, &secret),
        None => new_keys(),
    };
    let replaced: Result<_, HttpFailure> = async {
        let (at, NoFields {}, keys) = (at?, body.json().await?, keys.clone());
        Ok(at.caller.run(move |table| table.replace_keys(keys.clone())).await?)
    }
    .await;
    let table = match replaced {
        // If the same request has landed before, its new key opens the table.
        Err(refusal) if refusal.is_unauthorized() => {
            let at = AtTable::<Play>::with_key(http, &keys.play).await?;
            at.caller.run(move |table| table.with_keys(keys.clone())).await?
        }
        replaced => replaced?,
    };
    Ok(HttpResponse::Ok().json(table))
}

/// Get a table's links
///
/// They use an address that a phone can reach, where the server has one. With `game`, they have keys that
/// open only that game, and those that are started from it with `again_from`.
#[utoipa::path(
    tag = "tables",
    params(AboutGame),
    responses((status = 200, description = "The links.", body = Links))
)]
#[get("/v1/tables/{table}/links")]
pub async fn get_links(at: AtTable<Watch, AboutGame>) -> Reply {
    let (caller, game) = (&at.caller, at.query.id()?);
    let narrowed = |key: &str| game.map_or(key.to_owned(), |game| game_key(key, game));
    let (play, watch) = (caller.play_key().map(narrowed), narrowed(&caller.watch_key()?));
    if let Some(game) = game {
        let keys = play.iter().map(|key| (hash(key), true)).chain([(hash(&watch), false)]);
        let keys = Vec::from_iter(keys);
        let admitted = caller.run(move |table| {
            table.listed(game)?.ok_or(Failure::NotFound)?;
            table.admit_to_game(game, &keys)
        });
        admitted.await?;
    }
    let asked = caller.http.connection_info().clone();
    let (origin, reachable) =
        caller.context().address.for_links(&format!("{}://{}", asked.scheme(), asked.host()));
    let (play, watch) = (play.map(|key| link(&origin, &key, game)), link(&origin, &watch, game));
    Ok(HttpResponse::Ok().json(Links { reachable, play, watch }))
}

pub fn shown_table(id: Id, name: Option<String>, play_key: Option<&str>) -> Table {
    let access = if play_key.is_some() { Access::Play } else { Access::Watch };
    Table { id: id.to_string(), name, access, game: None, watch_key: play_key.map(watch_key) }
}

pub fn link(origin: &str, key: &str, game: Option<Id>) -> Link {
    let game = game.map(|game| format!("&game={game}")).unwrap_or_default();
    let url = format!("{origin}/#key={key}{game}");
    Link { qr: qr::rows(&url), url }
}
