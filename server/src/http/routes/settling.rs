//! What is owed, the settlements that are recorded, and the households.

use actix_web::{HttpResponse, delete, get, patch, post, put};
use kortbord_core::api::{
    Households, Leftover, NewHouseholds, RecordedSettlement, Settlement, SettlementList, Tick,
};
use kortbord_core::season::Terms;
use kortbord_core::table::{self, Agreed};
use serde::Deserialize;
use utoipa::IntoParams;

use super::choosing::choosing_games;
use super::replies::{json_from, tagged};
use crate::clock::now;
use crate::http::access::{AtTable, Play, Watch};
use crate::http::body::{Body, NoFields};
use crate::http::headers::{idempotency, idempotency_key};
use crate::http::problems::Reply;
use crate::http::query::page_limit;
use crate::http::tags::if_tag;
use crate::json::json;

choosing_games!(Settling {
    /// What a chip is worth: `50 öre`, or kronor with at most two decimals, such as `0.50` or `2 kr`.
    /// `last` is the value in the last settlement that was recorded, if it had one.
    chip_value: Option<String>,
    /// Who gets what each game left on the star. Default: `split`, among those who played a deal in it.
    /// A game that has been settled keeps the choice that was made then.
    #[param(inline)]
    leftover: Option<Leftover>,
});

impl Settling {
    fn terms(&self) -> Terms {
        Terms { leftover: self.leftover.unwrap_or_default(), chip_value: self.chip_value.clone() }
    }
}

/// Get what is still owed
///
/// Who should pay whom for the chosen games of Komet: their finished deals and transfers, and what was
/// left on the star, less what recorded settlements have covered. It records nothing.
#[utoipa::path(
    tag = "settlements",
    params(Settling),
    responses((status = 200, description = "Each player's chips, and the payments.", body = Settlement))
)]
#[get("/v1/tables/{table}/settlement")]
pub async fn get_settlement(at: AtTable<Watch, Settling>) -> Reply {
    let (selection, terms, language) =
        (at.query.selection()?, at.query.terms(), at.caller.language());
    let owed = at.caller.run(move |table| {
        table::settlement(table, &selection, &terms, language).map(|it| (json(&it), it.tag))
    });
    let (body, tag) = owed.await?;
    Ok(tagged(HttpResponse::Ok(), tag).body(body))
}

/// Record a settlement
///
/// The one that the same query gives. Its games are then in no later one, and no score changes. Send the
/// `tag` of what the table saw as `If-Match`.
#[utoipa::path(
    tag = "settlements",
    params(Settling),
    responses((status = 201, description = "The settlement, or the one that the `Idempotency-Key` recorded.", body = RecordedSettlement))
)]
#[post("/v1/tables/{table}/settlements")]
pub async fn record_settlement(at: AtTable<Play, Settling>, body: Body) -> Reply {
    let (NoFields {}, http) = (body.json().await?, &at.caller.http);
    let (selection, terms, language) =
        (at.query.selection()?, at.query.terms(), at.caller.language());
    // The clock has gone on when a request is sent again.
    let Settling { since, until, games, period, chip_value, leftover, now: _ } = &at.query;
    let request = (since, until, games, period, chip_value, leftover);
    let (if_tag, idempotency) = (if_tag(http), idempotency(idempotency_key(http)?, &request));
    let recorded = at.caller.run(move |table| {
        let agreed = Agreed { if_tag: if_tag.clone(), idempotency, at: now() };
        table.keep(table::record_settlement(table, (&selection, &terms), &agreed, language)?)
    });
    Ok(HttpResponse::Created().json(recorded.await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Listing {
    /// How many to give. Default: 100.
    #[param(minimum = 1, maximum = 1000)]
    limit: Option<u32>,
    /// The last reply's `next`.
    after: Option<u32>,
    /// Only those with a payment that is not ticked as paid.
    unpaid: Option<bool>,
}

/// List the recorded settlements
#[utoipa::path(
    tag = "settlements",
    params(Listing),
    responses((status = 200, description = "A page of them, newest first.", body = SettlementList))
)]
#[get("/v1/tables/{table}/settlements")]
pub async fn list_settlements(at: AtTable<Watch, Listing>) -> Reply {
    let (page, language) = ((at.query.after, page_limit(at.query.limit)?), at.caller.language());
    let unpaid = at.query.unpaid == Some(true);
    json_from(&at.caller, move |table| table::settlements(table, page, unpaid, language)).await
}

/// Tick a payment as paid, or take the tick back
#[utoipa::path(
    tag = "settlements",
    request_body = Tick,
    responses((status = 200, description = "The settlement.", body = RecordedSettlement))
)]
#[patch("/v1/tables/{table}/settlements/{id}/payments/{n}")]
pub async fn tick_payment(at: AtTable<Play>, body: Body) -> Reply {
    let payment = (at.caller.number_in_path("id")?, at.caller.number_in_path("n")?);
    let (Tick { paid }, language) = (body.json().await?, at.caller.language());
    let ticked = at.caller.run(move |table| {
        table.keep(table::tick_payment(table, payment, (paid, now()), language)?)
    });
    Ok(HttpResponse::Ok().json(ticked.await?))
}

/// Reopen a settlement
///
/// Its games are owed again. What was ticked as paid is deducted, and shown as `already_paid`.
#[utoipa::path(tag = "settlements", responses((status = 204, description = "It is reopened.")))]
#[delete("/v1/tables/{table}/settlements/{id}")]
pub async fn reopen_settlement(at: AtTable<Play>) -> Reply {
    let number = at.caller.number_in_path("id")?;
    at.caller.run(move |table| table.keep(table::reopen_settlement(table, number)?)).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Get a table's households
#[utoipa::path(tag = "settlements", responses((status = 200, description = "The households.", body = Households)))]
#[get("/v1/tables/{table}/households")]
pub async fn get_households(at: AtTable<Watch>) -> Reply {
    Ok(HttpResponse::Ok().json(at.caller.run(|table| table::households(table)).await?))
}

/// Set a table's households
///
/// Each settles as one from now on. Every name must have played at the table.
#[utoipa::path(
    tag = "settlements",
    request_body = NewHouseholds,
    responses((status = 200, description = "The households.", body = Households))
)]
#[put("/v1/tables/{table}/households")]
pub async fn set_households(at: AtTable<Play>, body: Body) -> Reply {
    let asked: NewHouseholds = body.json().await?;
    let set = at.caller.run(move |table| table.keep(table::set_households(table, &asked)?));
    Ok(HttpResponse::Ok().json(set.await?))
}
