//! Deleting, and taking a deletion or a join back.

use actix_web::{HttpResponse, delete, get, post};
use kortbord_core::api::{Bin, Game, Renamed, Table};
use kortbord_core::table::{self, TableState};
use serde::Deserialize;
use utoipa::IntoParams;

use super::replies::{game_reply, json_from};
use super::tables::shown_table;
use crate::clock::now;
use crate::http::access::{AtKeptGame, AtKeptTable, AtTable, Play, Watch};
use crate::http::body::{Body, NoFields};
use crate::http::problems::Reply;
use crate::http::tags::IfGame;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Forever {
    /// Deletes it for good, whether or not it lies in the bin. Ask the user first.
    forever: Option<bool>,
}

/// Delete a game
///
/// It lies in the table's bin for 30 days, and is gone from every other route.
#[utoipa::path(tag = "games", params(Forever), responses((status = 204, description = "It is gone.")))]
#[delete("/v1/games/{game}")]
pub async fn delete_game(at: AtKeptGame<Forever>) -> Reply {
    let (id, seen, forever) = (at.game, IfGame::of(&at.caller.http)?, at.query.forever);
    let deleted = at.caller.run(move |table| {
        let if_seq = seen.seqs(table, id)?;
        table.keep(match forever {
            Some(true) => table::delete_game_for_good(table, id, if_seq.as_deref())?,
            _ => table::delete_game(table, id, if_seq.as_deref(), now())?,
        })
    });
    deleted.await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Bring a game back from the bin
///
/// It has its number and its links again. Asking twice does no harm.
#[utoipa::path(tag = "games", responses((status = 200, description = "The game.", body = Game)))]
#[post("/v1/games/{game}/restore")]
pub async fn restore_game(at: AtKeptGame, body: Body) -> Reply {
    let (AtKeptGame { caller, game: id, .. }, NoFields {}) = (at, body.json().await?);
    let seen = IfGame::of(&caller.http)?;
    let restored = caller.run(move |table| {
        seen.check(table, id)?;
        table.keep(table::restore_game(table, id)?)
    });
    restored.await?;
    let game = caller.context().service.game(caller.table(), id).await?;
    Ok(game_reply(HttpResponse::Ok(), &game, caller.language()))
}

/// Delete a table
///
/// It lies in the bin for 30 days, and no key opens it meanwhile. Keep the play key to bring it back.
#[utoipa::path(tag = "tables", params(Forever), responses((status = 204, description = "It is gone.")))]
#[delete("/v1/tables/{table}")]
pub async fn delete_table(at: AtKeptTable<Forever>) -> Reply {
    match at.0.query.forever {
        Some(true) => at.run(|table| table.delete_for_good()).await?,
        _ => at.0.caller.run(|table| table.set_deleted(Some(now()))).await?,
    }
    Ok(HttpResponse::NoContent().finish())
}

/// Bring a table back from the bin
///
/// Send its play key. All of its links work again. Asking twice does no harm.
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table.", body = Table)))]
#[post("/v1/tables/{table}/restore")]
pub async fn restore_table(at: AtKeptTable, body: Body) -> Reply {
    let (NoFields {}, caller) = (body.json().await?, &at.0.caller);
    let info =
        at.run(|table| table.info().and_then(|it| table.set_deleted(None).map(|()| it))).await?;
    Ok(HttpResponse::Ok().json(shown_table(caller.table(), info.name, caller.play_key())))
}

/// List what can be taken back
#[utoipa::path(tag = "tables", responses((status = 200, description = "The bin.", body = Bin)))]
#[get("/v1/tables/{table}/bin")]
pub async fn get_bin(at: AtTable<Watch>) -> Reply {
    json_from(&at.caller, |table| table::bin(table)).await
}

/// Take back a rename that made two players one
///
/// Each has their own games again. Games that have started since stay with the name that was kept.
/// The table's streams end, since any game may have changed.
#[utoipa::path(tag = "tables", responses((status = 200, description = "What was renamed.", body = Renamed)))]
#[delete("/v1/tables/{table}/joins/{join}")]
pub async fn take_back_join(at: AtTable<Play>) -> Reply {
    let id = at.caller.number_in_path("join")?;
    let renamed = at.caller.run(move |table| table.keep(table::take_back_join(table, id, now())?));
    Ok(HttpResponse::Ok().json(renamed.await?))
}
