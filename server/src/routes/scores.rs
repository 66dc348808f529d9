//! A game's standings and its score sheet.

use actix_web::http::header::{self, ContentType};
use actix_web::{HttpResponse, get};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Reply;
use super::visit::{NoQuery, Visit};
use crate::api::{Access, Sheet, Standings};
use crate::view::{self, Separator};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Moment {
    /// The moment when this deal ended, as amended. 0 is the start. Left out: now.
    after_deal: Option<u32>,
}

/// Get the standings
///
/// Now, in the middle of a deal too, or after any finished deal.
#[utoipa::path(
    tag = "scores",
    params(Moment),
    responses((status = 200, description = "The standings.", body = Standings))
)]
#[get("/v1/games/{game}/standings")]
pub async fn get_standings(visit: Visit) -> Reply {
    let (kept, Moment { after_deal }) = visit.game(Access::Watch).await?;
    let state = kept.game.state();
    let standings =
        after_deal.map_or_else(|| Ok(state.standings()), |deal| state.standings_after(deal))?;
    Ok(HttpResponse::Ok().json(view::standings(&standings, kept.game.roster())))
}

/// Get the score sheet
///
/// Deal by deal, with why each chip moved.
#[utoipa::path(tag = "scores", responses((status = 200, description = "The sheet.", body = Sheet)))]
#[get("/v1/games/{game}/sheet")]
pub async fn get_sheet(visit: Visit) -> Reply {
    let (kept, NoQuery {}) = visit.game(Access::Watch).await?;
    let language = visit.language();
    let sheet = visit.service.aside(move || Ok(view::json(&view::sheet(&kept, language))));
    Ok(HttpResponse::Ok().insert_header(ContentType::json()).body(sheet.await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Dialect {
    /// `semicolon` suits Swedish and Norwegian Excel. Default: `comma`.
    #[serde(default)]
    #[param(inline, required = false)]
    separator: Separator,
}

/// Get the score sheet for a spreadsheet
///
/// UTF-8 with a byte-order mark. Text that could be taken for a formula gets a `'` before it.
#[utoipa::path(
    tag = "scores",
    params(Dialect),
    responses((status = 200, description = "The sheet as CSV.", body = String, content_type = "text/csv"))
)]
#[get("/v1/games/{game}/sheet.csv")]
pub async fn get_sheet_csv(visit: Visit) -> Reply {
    let (kept, Dialect { separator }) = visit.game(Access::Watch).await?;
    let language = visit.language();
    let file = format!(
        "attachment; filename=\"kortbord-{}-{}.csv\"",
        kept.created_at.strftime("%F"),
        kept.number
    );
    let csv = visit
        .service
        .aside(move || Ok(view::csv(&view::sheet(&kept, language), separator, language)));
    let mut reply = HttpResponse::Ok();
    reply
        .content_type("text/csv; charset=utf-8")
        .insert_header((header::CONTENT_DISPOSITION, file));
    Ok(reply.body(csv.await?))
}
