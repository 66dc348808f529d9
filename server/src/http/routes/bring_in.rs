//! Games into a table that there is: an export's, or a spreadsheet's one.

use actix_web::{HttpMessage, HttpResponse, post};
use kortbord_core::api::{AddedGames, Export, Keep, SheetScores, SheetTerms, Wins};
use kortbord_core::failure::{Failure, Fault};
use kortbord_core::limits::MAX_SHEET_BYTES;
use kortbord_core::old_sheet;
use kortbord_core::table::{self, Outcome, Start};
use serde::Deserialize;
use utoipa::IntoParams;

use super::export::unless_refused;
use crate::clock::{local_time, now};
use crate::http::access::{AtTable, Play};
use crate::http::body::Body;
use crate::http::problems::{HttpFailure, Reply};
use crate::keys::random;

/// How their media types start. A workbook is among them, to be told what to do instead.
const SPREADSHEETS: [&str; 3] = ["text/csv", "text/tab-separated-values", "application/vnd."];

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Terms {
    /// For an export: which copy counts, of the games that would be `differing`. Where their entries differ, the file's
    /// copy is added as a game of its own, and one of the two is left out of standings and settlements.
    #[param(inline)]
    keep: Option<Keep>,
    /// For a spreadsheet: what its cells hold. It is needed unless the sheet's totals prove it.
    #[param(inline)]
    scores: Option<SheetScores>,
    /// For a spreadsheet: the rule of that name.
    #[param(max_length = 40)]
    title: Option<String>,
    /// For a spreadsheet: the rule of that name.
    #[param(inline)]
    wins: Option<Wins>,
    /// For a spreadsheet: the day that it was played. Default: its own first date, or else today.
    played_on: Option<String>,
    /// Reply as it would, and save nothing.
    dry_run: Option<bool>,
}

/// Bring games into a table
///
/// All or none, and the referee checks every entry again. Games that the table lacks are added under new
/// numbers. One that it has gains what an export's copy has more, and keeps its id and number. So sending
/// the same file twice adds nothing.
///
/// Sent as `text/csv` or `text/tab-separated-values`, a spreadsheet becomes a finished game of points. One
/// that could hold each deal's points or running totals is 422 `ambiguous`, until `scores` says which. One
/// that cannot be read is 422 `not_understood`, with the `row` and `column` at fault.
#[utoipa::path(
    tag = "tables",
    params(Terms),
    request_body(content(
        (Export = "application/json"),
        (String = "text/csv", example = "Deal,Anna,Bo\n1,12,-3\n2,0,5+5\nTotal,12,7\n"),
        (String = "text/tab-separated-values", example = "Anna\tBo\n12\t-3\n")
    )),
    responses((status = 200, description = "Which games were added.", body = AddedGames))
)]
#[post("/v1/tables/{table}/import")]
pub async fn add_games(at: Result<AtTable<Play, Terms>, HttpFailure>, body: Body) -> Reply {
    let (AtTable { caller, query, .. }, mut file) = unless_refused(at, body).await?;
    let Terms { keep, scores, title, wins, played_on, dry_run } = query;
    let (media_type, language) = (caller.http.content_type().to_lowercase(), caller.language());
    let is_sheet = SPREADSHEETS.iter().any(|start| media_type.starts_with(start))
        && !media_type.ends_with("+json");
    let of_sheet = [
        ("scores", scores.is_some()),
        ("title", title.is_some()),
        ("wins", wins.is_some()),
        ("played_on", played_on.is_some()),
    ];
    let of_other = if is_sheet { &[("keep", keep.is_some())][..] } else { &of_sheet };
    if let Some((name, _)) = of_other.iter().find(|(_, is_given)| *is_given) {
        file.discard().await;
        return Err(Failure::in_field(*name, Fault::ForOtherFile).into());
    }
    let finished = move |outcome: Outcome<AddedGames>| match dry_run {
        Some(true) => table::as_dry_run(outcome, language),
        _ => outcome,
    };
    let added = if is_sheet {
        // The start of one that is too long says why.
        let is_longer = file.read_past(MAX_SHEET_BYTES).await?;
        let (bytes, terms) =
            (std::mem::take(&mut file.bytes), SheetTerms { title, wins, scores, played_on });
        if is_longer {
            file.discard().await;
        }
        caller
            .run(move |table| {
                let start = Start {
                    id: random(),
                    at: now(),
                    today: local_time().date(),
                    idempotency: None,
                    is_kept: false,
                };
                table.keep(finished(old_sheet::add(table, (&bytes, &terms), start, language)?))
            })
            .await
    } else {
        let mut upload = caller.context().spool.read(file).await?;
        caller
            .run(move |table| {
                table.keep(finished(table::add_games(
                    table,
                    upload.take()?,
                    keep,
                    &mut random,
                    language,
                )?))
            })
            .await
    };
    Ok(HttpResponse::Ok().json(added?))
}
