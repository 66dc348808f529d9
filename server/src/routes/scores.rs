//! A game's standings and its score sheet.

use actix_web::http::header::ContentType;
use actix_web::{HttpResponse, get};
use kortbord_core::api::{Access, Sheet, Standings};
use kortbord_core::state::TableGame;
use kortbord_core::view::{self, Separator};
use serde::Deserialize;
use utoipa::IntoParams;

use super::query::NoQuery;
use super::request::ApiRequest;
use super::{Reply, csv_reply, pieces};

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
pub async fn get_standings(request: ApiRequest) -> Reply {
    let (game, Moment { after_deal }) = request.game(Access::Watch).await?;
    let standings = move || Ok(view::standings(&game, after_deal)?);
    // An earlier moment is summed from the start.
    let standings = if after_deal.is_some() {
        request.service.in_background(standings).await
    } else {
        standings()
    };
    Ok(HttpResponse::Ok().json(standings?))
}

/// Get the score sheet
///
/// Deal by deal, with why each chip moved.
#[utoipa::path(tag = "scores", responses((status = 200, description = "The sheet.", body = Sheet)))]
#[get("/v1/games/{game}/sheet")]
pub async fn get_sheet(request: ApiRequest) -> Reply {
    let (game, NoQuery {}) = request.game(Access::Watch).await?;
    let language = request.language();
    let mut reply = HttpResponse::Ok();
    reply.insert_header(ContentType::json());
    let pieces = move || view::json_pieces(TableGame::clone(&game), language);
    pieces::reply(reply, request.service, pieces).await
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
pub async fn get_sheet_csv(request: ApiRequest) -> Reply {
    let (game, Dialect { separator }) = request.game(Access::Watch).await?;
    let language = request.language();
    let reply = csv_reply(&format!("{}-{}", game.played_on(), game.origin.number));
    let pieces = move || view::csv_pieces(TableGame::clone(&game), separator, language);
    pieces::reply(reply, request.service, pieces).await
}
