//! A whole table, out and in.

use actix_web::http::header::{self, ContentType};
use actix_web::{HttpResponse, get, post};
use kortbord_core::api::{Access, Export, TableWithKeys};
use kortbord_core::failure::{Failure, Limit};
use kortbord_core::id::Id;
use kortbord_core::limits::{MAX_BODY_BYTES, MAX_TABLE_BYTES};
use kortbord_core::table::{self, Imported, LoggedGame};

use super::request::{ApiRequest, NoQuery};
use super::{Reply, body};
use crate::database::Database;
use crate::keys::random;
use crate::panics::contained;
use crate::replies::json;
use crate::store::Changes;

/// Export a table
///
/// Every game with its whole log, undone entries too, and no keys. Later releases will import it.
#[utoipa::path(tag = "tables", responses((status = 200, description = "The table as one file.", body = Export)))]
#[get("/v1/tables/{table}/export")]
pub async fn export_table(request: ApiRequest) -> Reply {
    let (table, NoQuery {}) = request.table(Access::Watch)?;
    let store = request.service.database.store()?;
    let file = request.service.in_background(move || Ok(json(&store.export(table)?))).await?;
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
pub async fn import_table(mut request: ApiRequest) -> Reply {
    let service = request.service.clone();
    service.admission.admit(&request)?;
    let mut reader =
        body::Reader::new(&request.http, &mut request.payload, MAX_TABLE_BYTES, Limit::Import)?;
    let mut _turn = None;
    if reader.read_past(MAX_BODY_BYTES).await? {
        _turn = Some(service.large_imports.acquire().await);
        reader.read_past(usize::MAX).await?;
    }
    let (bytes, table) = (reader.bytes, random());
    let checked = service.in_background(move || contained(|| check(&bytes, table))).await?;
    Ok(HttpResponse::Created().json(store(&service.database, table, checked).await?))
}

/// The table in a file, and its games as records.
fn check(file: &[u8], table: Id) -> Result<(Imported, Changes), Failure> {
    let mut records = Changes::default();
    let imported = table::import(table::read_export(file)?, table, random, |logged| {
        let LoggedGame { game, log } = logged;
        records.put_entries(game.origin, &log);
        records.put_game(&game);
        records.put_summary(game.origin, &game.summary());
    })?;
    Ok((imported, records))
}

/// Writes the records a part at a time, so that no other table waits.
async fn store(
    database: &Database,
    table: Id,
    (imported, records): (Imported, Changes),
) -> Result<TableWithKeys, Failure> {
    let _clean_up = CleanUp { database, table };
    let import = database.submit(move |writer| writer.begin_import(table)).await?;
    for part in records.into_parts() {
        database.submit(move |writer| writer.import_part(import, part)).await?;
    }
    database.submit(move |writer| writer.finish_import(import, imported)).await
}

/// Sweeps away an import that failed, or whose client left.
struct CleanUp<'a> {
    database: &'a Database,
    table: Id,
}

impl Drop for CleanUp<'_> {
    fn drop(&mut self) {
        let table = self.table;
        drop(self.database.submit(move |writer| writer.clean_up_import(table)));
    }
}
