//! A whole table, out and in.

use std::convert::Infallible;
use std::sync::Arc;

use actix_web::body::SizedStream;
use actix_web::http::header::{self, ContentType};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, get, post};
use futures_util::stream;
use kortbord_core::api::{Access, AddedGames, Export, TableWithKeys};
use kortbord_core::failure::{Failure, Limit};
use kortbord_core::limits::{MAX_BODY_BYTES, MAX_TABLE_BYTES};
use kortbord_core::table::PackedExport;
use tokio::sync::OwnedSemaphorePermit;

use super::query::NoQuery;
use super::request::ApiRequest;
use super::{Reply, body};
use crate::keys::random;
use crate::panics::contained;
use crate::writer::Writer;

/// Export a table
///
/// Every game with its whole log, undone entries too, and no keys, as they were at one moment. Later releases will import it.
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table as one file.", body = Export)))]
#[get("/v1/tables/{table}/export")]
pub async fn export_table(request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Watch).await?;
    let _turn = request.service.exports.acquire().await;
    let file =
        request.service.database.read(table, move |writer| writer.store.export(table)).await?;
    // actix would make a copy of all that it is given at once.
    let length = file.iter().map(|piece| piece.len() as u64).sum();
    let pieces = file.into_iter().map(|piece| Ok::<_, Infallible>(Bytes::from(piece)));
    let name =
        format!("attachment; filename=\"kortbord-{}.json\"", jiff::Timestamp::now().strftime("%F"));
    let mut reply = HttpResponse::Ok();
    Ok(reply
        .insert_header(ContentType::json())
        .insert_header((header::CONTENT_DISPOSITION, name))
        .body(SizedStream::new(length, stream::iter(pieces))))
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

/// Bring games into a table
///
/// Adds an export's games under new numbers, all or none, and leaves out those that the table has. So
/// sending the same file twice adds nothing. The referee checks every entry again.
#[utoipa::path(
    tag = "tables",
    request_body = Export,
    responses((status = 200, description = "Which games were added.", body = AddedGames))
)]
#[post("/v1/tables/{table}/import")]
pub async fn add_games(mut request: ApiRequest) -> Reply {
    let (admitted, language) = (request.table(Access::Play).await, request.language());
    let ((table, NoQuery {}), file, turn) = read_file(&mut request, admitted).await?;
    let add = async move |writer: &Writer| {
        let _turn = turn;
        writer.add_games(contained(move || PackedExport::read(file))?, language).await
    };
    Ok(HttpResponse::Ok().json(request.service.database.write(table, add).await?))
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
    let (mut reader, mut turn) = (reader?, None);
    if reader.read_past(MAX_BODY_BYTES).await? {
        turn = request.service.large_imports.clone().acquire_owned().await.ok();
        reader.make_room();
        reader.read_past(usize::MAX).await?;
    }
    Ok((admitted, reader.bytes, turn))
}
