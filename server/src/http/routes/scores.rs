//! A game's standings and its score sheet.

use actix_web::http::header::ContentType;
use actix_web::{HttpResponse, get};
use kortbord_core::api::{Sheet, Standings};
use kortbord_core::state::TableGame;
use kortbord_core::view::{self, Separator};
use serde::Deserialize;
use utoipa::IntoParams;

use super::replies::csv_download;
use crate::http::access::{AtGame, Watch};
use crate::http::pieces;
use crate::http::problems::Reply;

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
pub async fn get_standings(at: AtGame<Watch, Moment>) -> Reply {
    let AtGame { caller, game, query: Moment { after_deal }, .. } = at;
    let standings = match after_deal {
        None => view::standings(&game, None)?,
        // It is summed from the start, which may be long.
        Some(_) => caller.run(move |_| Ok(view::standings(&game, after_deal)?)).await?,
    };
    Ok(HttpResponse::Ok().json(standings))
}

/// Get the score sheet
///
/// Deal by deal, with why each chip moved.
#[utoipa::path(tag = "scores", responses((status = 200, description = "The sheet.", body = Sheet)))]
#[get("/v1/games/{game}/sheet")]
pub async fn get_sheet(at: AtGame<Watch>) -> Reply {
    let (game, language) = (at.game, at.caller.language());
    let mut reply = HttpResponse::Ok();
    reply.insert_header(ContentType::json());
    pieces::reply(reply, at.caller, move |_| {
        Ok(pieces::of(view::json_pieces(TableGame::clone(&game), language)))
    })
    .await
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
pub async fn get_sheet_csv(at: AtGame<Watch, Dialect>) -> Reply {
    let (game, separator, language) = (at.game, at.query.separator, at.caller.language());
    let reply = csv_download(&format!("{}-{}", game.played_on(), game.origin.number));
    pieces::reply(reply, at.caller, move |_| {
        Ok(pieces::of(view::csv_pieces(TableGame::clone(&game), separator, language)))
    })
    .await
}
