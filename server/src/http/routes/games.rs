//! Starting, reading and changing a game.

use actix_web::http::header::LOCATION;
use actix_web::{HttpResponse, get, patch, post};
use kortbord_core::api::{Game, GameChange, GameStart, PairCheck};
use kortbord_core::id::Id;
use kortbord_core::table::{self, Start};
use kortbord_core::view;
use serde::Deserialize;
use utoipa::IntoParams;

use super::replies::{game_reply, tagged};
use crate::clock::{local_time, now};
use crate::http::access::{AtGame, AtTable, OrOfGame, Play, Watch};
use crate::http::body::Body;
use crate::http::headers::{idempotency, idempotency_key};
use crate::http::problems::Reply;
use crate::http::tags::{IfGame, is_known};
use crate::keys::random;

/// Start a game
///
/// A game's play key can start one only with `again_from`.
#[utoipa::path(
    tag = "games",
    request_body = GameStart,
    responses((status = 201, description = "The new game, or the one that the `Idempotency-Key` started.", body = Game))
)]
#[post("/v1/tables/{table}/games")]
pub async fn start_game(at: AtTable<OrOfGame<Play>>, body: Body) -> Reply {
    let asked: GameStart = body.json().await?;
    // Two phones that ask for the same game get the same one, whenever and from where they started it.
    let timeless = GameStart { started_at: None, again_from: None, ..asked.clone() };
    let idempotency = idempotency(idempotency_key(&at.caller.http)?, &timeless);
    let (first, follows) =
        (at.caller.first_game(), asked.again_from.as_deref().and_then(Id::parse));
    let started = at.caller.run(move |table| {
        table.reach(first, follows)?;
        let today = local_time().date();
        let start = Start { id: random(), at: now(), today, idempotency, is_kept: false };
        let outcome = table::start_game(table, &asked, start)?;
        // The request may lead to a game that is there already.
        let found = outcome.reply.game.origin.id;
        table.check_reach(first.filter(|_| found != start.id), found)?;
        table.keep_game(outcome)
    });
    let game = &started.await?.game;
    let mut reply = HttpResponse::Created();
    reply.insert_header((LOCATION, format!("/v1/games/{}", game.origin.id)));
    Ok(game_reply(reply, game, at.caller.language()))
}

/// Get a game as it stands
#[utoipa::path(
    tag = "games",
    responses(
        (status = 200, description = "The game.", body = Game),
        (status = 304, description = "It is still as in the reply with the tag in `If-None-Match`.")
    )
)]
#[get("/v1/games/{game}")]
pub async fn get_game(at: AtGame<Watch>) -> Reply {
    let language = at.caller.language();
    let tag = at.game.tag(language);
    Ok(match is_known(&at.caller.http, &tag) {
        true => tagged(HttpResponse::NotModified(), tag).finish(),
        false => tagged(HttpResponse::Ok(), tag).body(at.game.json(language)),
    })
}

/// Change a game's date, note or rules, or leave it out
///
/// Only a change of `rules` is an entry, which `undo` takes back. For the rest, `seq` stays as it is.
#[utoipa::path(
    tag = "games",
    request_body = GameChange,
    responses((status = 200, description = "The game.", body = Game))
)]
#[patch("/v1/games/{game}")]
pub async fn change_game(at: AtGame<Play>, body: Body) -> Reply {
    let (id, change): (_, GameChange) = (at.game.origin.id, body.json().await?);
    let seen = IfGame::of(&at.caller.http)?;
    let changed = at.caller.run(move |table| {
        seen.check(table, id)?;
        table.keep_game(table::change_game(table, id, &change, (now(), local_time().date()))?)
    });
    Ok(game_reply(HttpResponse::Ok(), &changed.await?.game, at.caller.language()))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TwoCards {
    /// A card, or a picture's name.
    #[param(example = "7S")]
    first: String,
    /// The other one.
    #[param(example = "7H")]
    second: String,
}

/// Ask whether two cards are a pair
///
/// For Svarteper, under the game's rules. It does not matter where the cards are.
#[utoipa::path(
    tag = "games",
    params(TwoCards),
    responses((status = 200, description = "The answer.", body = PairCheck))
)]
#[get("/v1/games/{game}/pair-check")]
pub async fn check_pair(at: AtGame<Watch, TwoCards>) -> Reply {
    let cards = [at.query.first, at.query.second];
    Ok(HttpResponse::Ok().json(view::pair_check(&at.game, &cards, at.caller.language())?))
}
