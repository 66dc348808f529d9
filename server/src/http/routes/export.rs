//! A whole table, out and in.

use std::sync::Arc;

use actix_web::{HttpRequest, get, post};
use kortbord_core::api::{Export, TableWithKeys};
use kortbord_core::failure::{Failure, Limit};
use kortbord_core::limits::MAX_TABLE_BYTES;
use kortbord_core::state::Usage;
use kortbord_core::table::{self, ExportFile, TableState};

use super::replies::download;
use super::tables::make_table;
use crate::clock::now;
use crate::http::access::{Admitted, AtTable, Watch};
use crate::http::body::{Body, Reader};
use crate::http::context::Context;
use crate::http::pieces;
use crate::http::problems::{HttpFailure, Reply};
use crate::keys::random;
use crate::limits::{EXPORT_AS_GAMES, EXPORTED_GAME_BYTES};

/// Export a table
///
/// Every game with its whole log, undone entries too, the settlements and the households, and no keys or bin, as they were at one moment. Later releases will import it.
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table as one file.", body = Export)))]
#[get("/v1/tables/{table}/export")]
pub async fn export_table(at: AtTable<Watch>) -> Reply {
    let games = at.caller.run(|table| {
        let papers = Usage::EMPTY.with_papers(&table.papers()?).weight;
        Ok(table.usage()?.games + (papers / EXPORTED_GAME_BYTES) as u32)
    });
    let games = games.await?;
    let room = at.caller.context().exports.clone().acquire_many_owned(EXPORT_AS_GAMES + games);
    let room = Arc::new(room.await);
    let reply = download("application/json", &format!("{}.json", now().strftime("%F")));
    pieces::reply(reply, at.caller, move |table| {
        let (mut file, room) = (ExportFile::of(table)?, room.clone());
        Ok(Box::new(move |table| {
            let _until_sent = &room;
            file.next_piece(table)
        }))
    })
    .await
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
pub async fn import_table(
    admitted: Result<Admitted, HttpFailure>,
    http: HttpRequest,
    body: Body,
) -> Reply {
    let (Admitted, file) = unless_refused(admitted, body).await?;
    let mut upload = Context::of(&http).spool.read(file).await?;
    // actix drops this function if the client leaves, and nobody would get the keys.
    let waiting = Arc::new(());
    let client = Arc::downgrade(&waiting);
    let made = make_table(&http, upload.digest, move |id| {
        let outcome = table::import(upload.take()?, id, &mut random)?;
        if client.strong_count() == 0 { Err(Failure::BodyStalled) } else { Ok(outcome) }
    });
    made.await
}

/// A file that is refused is first [let come to its end](Reader::discard).
pub(super) async fn unless_refused<T>(
    caller: Result<T, HttpFailure>,
    body: Body,
) -> Result<(T, Reader), HttpFailure> {
    match (caller, body.reader(MAX_TABLE_BYTES, Limit::Import)) {
        (Err(refusal), Ok(file)) => {
            file.discard().await;
            Err(refusal)
        }
        (caller, file) => Ok((caller?, file?)),
    }
}
