//! A whole table, out and in.

use std::sync::Arc;

use actix_web::http::header::{self, ContentType};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, get, post};
use futures_util::{StreamExt, stream};
use kortbord_core::api::{Access, AddedGames, Export, Keep, TableWithKeys};
use kortbord_core::failure::{Failure, Limit};
use kortbord_core::limits::{MAX_BODY_BYTES, MAX_TABLE_BYTES};
use kortbord_core::table::{ExportCursor, PackedExport};
use serde::Deserialize;
use tokio::sync::OwnedSemaphorePermit;
use utoipa::IntoParams;

use super::query::NoQuery;
use super::request::ApiRequest;
use super::{HttpFailure, Reply, body};
use crate::keys::random;
use crate::limits::EXPORT_AS_GAMES;
use crate::panics::contained;
use crate::writer::Writer;

/// Export a table
///
/// Every game with its whole log, undone entries too, and no keys, as they were at one moment. Later releases will import it.
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table as one file.", body = Export)))]
#[get("/v1/tables/{table}/export")]
pub async fn export_table(request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Watch).await?;
    let (key, service) = (request.key_hash()?, request.service);
    let games = service.database.read(table, |writer| writer.usage()).await?.games;
    let room = service.exports.clone().acquire_many_owned(EXPORT_AS_GAMES + games).await;
    let (file, (first, rest)) = service
        .database
        .read(table, move |writer| {
            let file = writer.store.export(table)?;
            let first = writer.export_piece(key, &file, ExportCursor::default())?;
            Ok((Arc::new(file), first))
        })
        .await?;
    let name =
        format!("attachment; filename=\"kortbord-{}.json\"", jiff::Timestamp::now().strftime("%F"));
    let mut reply = HttpResponse::Ok();
    reply.insert_header(ContentType::json()).insert_header((header::CONTENT_DISPOSITION, name));
    if rest.is_none() {
        return Ok(reply.body(first));
    }
    // Each piece is read once the one before has been taken, so a slow client holds little.
    let rest = stream::try_unfold((rest, room), move |(cursor, room)| {
        let (service, file) = (service.clone(), file.clone());
        async move {
            let Some(cursor) = cursor else { return Ok(None) };
            let read = service.database.read(table, move |it| it.export_piece(key, &file, cursor));
            read.await.map(|(piece, rest)| Some((piece, (rest, room)))).map_err(HttpFailure::from)
        }
    });
    let pieces = stream::iter([Ok(first)]).chain(rest);
    Ok(reply.streaming(pieces.map(|it| it.map(Bytes::from).map_err(actix_web::Error::from))))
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
pub async fn import_table(mut request: ApiRequest) -> Reply {
    let service = request.service.clone();
    let admitted = service.admission.admit(&request);
    let (_, file, turn) = read_file(&mut request, admitted).await?;
    // actix drops this function if the client leaves.
    let waiting = Arc::new(());
    let client = Arc::downgrade(&waiting);
    let import = async move |writer: &Writer| {
        let _turn = turn;
        let export = contained(move || PackedExport::read(file))?;
        writer.import(export, || client.strong_count() > 0).await
    };
    Ok(HttpResponse::Created().json(service.database.write(random(), import).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Choice {
    /// Which copy counts, of the games that would be `differing`. Where their entries differ, the file's
    /// copy is added as a game of its own, and one of the two is left out of standings and settlements.
    #[param(inline)]
    keep: Option<Keep>,
}

/// Bring games into a table
///
/// All or none, and the referee checks every entry again. Games that the table lacks are added under new
/// numbers. One that it has gains what the file's copy has more, and keeps its id and number. So sending
/// the same file twice adds nothing.
#[utoipa::path(
    tag = "tables",
    params(Choice),
    request_body = Export,
    responses((status = 200, description = "Which games were added.", body = AddedGames))
)]
#[post("/v1/tables/{table}/import")]
pub async fn add_games(mut request: ApiRequest) -> Reply {
    let (admitted, language) = (request.table(Access::Play).await, request.language());
    let ((table, Choice { keep }), file, turn) = read_file(&mut request, admitted).await?;
    let add = async move |writer: &Writer| {
        let _turn = turn;
        writer.add_games(contained(move || PackedExport::read(file))?, keep, language).await
    };
    Ok(HttpResponse::Ok().json(request.write(table, add).await?))
}

/// The body, if the request was `admitted`. A large one waits for its turn, which must be held until
/// it is stored.
async fn read_file<T>(
    request: &mut ApiRequest,
    admitted: Result<T, Failure>,
) -> Result<(T, Vec<u8>, Option<OwnedSemaphorePermit>), Failure> {
    let reader =
        body::Reader::new(&request.http, &mut request.payload, MAX_TABLE_BYTES, Limit::Import);
    let admitted = match admitted {
        Ok(admitted) => admitted,
        Err(refusal) => {
            if let Ok(reader) = reader {
                reader.discard().await;
            }
            return Err(refusal);
        }
    };
    let mut reader = reader?;
    if !reader.read_past(MAX_BODY_BYTES).await? {
        return Ok((admitted, reader.bytes, None));
    }
    let spooled = request.service.spool.take(reader).await?;
    let turn = request.service.large_imports.clone().acquire_owned().await.ok();
    Ok((admitted, spooled.read().await?, turn))
}
