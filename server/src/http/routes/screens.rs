//! Letting a television in by a short code.

use std::time::Instant;

use actix_web::{HttpRequest, HttpResponse, get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::access::{Anyone, AtTable, Watch};
use crate::http::body::{Body, NoFields};
use crate::http::context::Context;
use crate::http::headers::bearer;
use crate::http::problems::Reply;
use crate::http::query::{self, NoQuery};
use crate::http::screens::{Code, Pairing, Refusal};
use crate::keys::{hash, random};
use crate::limits::SCREEN_CODE_LIFE;

/// A screen that has begun to wait for a table.
#[derive(Serialize, ToSchema)]
pub struct NewScreen {
    /// Six digits, to show.
    code: String,
    /// The bearer token to ask with. Never show it.
    secret: String,
    /// The seconds until the code runs out.
    expires_in: u32,
}

impl NewScreen {
    pub fn new(code: String, secret: String) -> NewScreen {
        NewScreen { code, secret, expires_in: SCREEN_CODE_LIFE.as_secs() as u32 }
    }
}

/// What a screen has been given. Both fields are null while it waits.
#[derive(Serialize, ToSchema)]
pub struct Screen {
    /// The table's id.
    #[schema(required)]
    table: Option<String>,
    #[schema(required)]
    watch_key: Option<String>,
}

impl Screen {
    pub fn new(pairing: Option<Pairing>) -> Screen {
        let (table, watch_key) = pairing.map(|it| (it.table.to_string(), it.watch_key)).unzip();
        Screen { table, watch_key }
    }
}

/// The code that a screen shows.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ScreenCode {
    /// Six digits. Spaces are ignored.
    #[schema(pattern = "^ *([0-9] *){6}$")]
    code: String,
}

/// Get a code for a screen to show
///
/// For a television, where a key is too long to type. Show the code, and ask with the secret every
/// few seconds until someone has given the code to a table.
#[utoipa::path(
    tag = "screens",
    responses((status = 201, description = "The code and its secret.", body = NewScreen))
)]
#[post("/v1/screens")]
pub async fn create_screen(_: Anyone, http: HttpRequest, body: Body) -> Reply {
    let NoFields {} = body.json().await?;
    let (context, secret) = (Context::of(&http), random::<16>().to_string());
    let address = context.admission.household(&http);
    let code = context.screens.lock().add(hash(&secret), address, Instant::now())?;
    Ok(HttpResponse::Created().json(NewScreen::new(code.to_string(), secret)))
}

/// Ask whether a screen has been given a table
///
/// A code that has run out and a wrong secret are both `not_found`: get a new code.
#[utoipa::path(
    tag = "screens",
    responses((status = 200, description = "The table and its watch key, if any.", body = Screen))
)]
#[get("/v1/screens/{code}")]
pub async fn get_screen(http: HttpRequest) -> Reply {
    // The screen's own secret stands in for a key.
    let (secret, NoQuery {}) = (hash(bearer(&http)?), query::read(&http)?);
    let code = http.match_info().get("code").and_then(Code::parse).ok_or(Refusal::Expired)?;
    let pairing = Context::of(&http).screens.lock().ask(code, secret, Instant::now())?;
    Ok(HttpResponse::Ok().json(Screen::new(pairing)))
}

/// Show a table on a screen
///
/// The screen that shows the code gets the watch key, whichever key is sent. Sending the code twice
/// does no harm. A code that no screen is waiting with is `not_found`.
#[utoipa::path(
    tag = "screens",
    request_body = ScreenCode,
    responses((status = 204, description = "The screen gets the table when it next asks."))
)]
#[post("/v1/tables/{table}/screens")]
pub async fn pair_screen(at: AtTable<Watch>, body: Body) -> Reply {
    let code = Code::parse(&body.json::<ScreenCode>().await?.code).ok_or(Refusal::NotACode)?;
    // The key may have been replaced while the body came.
    at.caller.run(|_| Ok(())).await?;
    let pairing = Pairing { table: at.caller.table(), watch_key: at.caller.watch_key()? };
    let context = at.caller.context();
    let address = context.admission.household(&at.caller.http);
    context.screens.lock().pair(code, pairing, address, Instant::now())?;
    Ok(HttpResponse::NoContent().finish())
}
