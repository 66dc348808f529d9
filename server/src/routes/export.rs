//! A whole table, out and in.

use std::convert::Infallible;
use std::sync::Arc;

use actix_web::body::SizedStream;
use actix_web::http::header::{self, ContentType};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, get, post};
use futures_util::stream;
use kortbord_core::api::{Access, Export, TableWithKeys};
use kortbord_core::failure::Limit;
use kortbord_core::limits::{MAX_BODY_BYTES, MAX_TABLE_BYTES};
use kortbord_core::table::PackedExport;

use super::request::{ApiRequest, NoQuery};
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
    let reader =
        body::Reader::new(&request.http, &mut request.payload, MAX_TABLE_BYTES, Limit::Import);
    if let Err(refusal) = admitted {
        if let Ok(reader) = reader {
            reader.discard().await;
        }
        return Err(refusal.into());
    }
    let (mut reader, mut turn) = (reader?, None);
    if reader.read_past(MAX_BODY_BYTES).await? {
        turn = Some(service.large_imports.clone().acquire_owned().await);
        reader.make_room();
        reader.read_past(usize::MAX).await?;
    }
    // actix drops this function if the client leaves.
    let (file, waiting) = (reader.bytes, Arc::new(()));
    let client = Arc::downgrade(&waiting);
    let import = async move |writer: &Writer| {
        let _turn = turn;
        let export = contained(move || PackedExport::read(file))?;
        writer.import(export, || client.strong_count() > 0).await
    };
    Ok(HttpResponse::Created().json(service.database.write(random(), import).await?))
}
