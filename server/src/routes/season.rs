//! What a table's games add up to: the standings, a settlement, and one player's record.

use actix_web::get;
use kortbord_core::api::{Access, AllTime, Leftover, Order, Period, PlayerRecord, Settlement};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::season::{self, ChipValue, Games, Season, Selection, TypedSelection};
use kortbord_core::view::Separator;
use serde::Deserialize;
use utoipa::IntoParams;

use super::request::ApiRequest;
use super::{Reply, csv_reply, json_reply};
use crate::clock::{local_time, offset};
use crate::replies::json;
use crate::writer::Writer;

/// A query with a choice of games, and these fields. serde cannot flatten one and still refuse what
/// it does not know.
macro_rules! choosing_games {
    ($query:ident { $($own:tt)* }) => {
        #[derive(Clone, Deserialize, IntoParams)]
        #[serde(deny_unknown_fields)]
        #[into_params(parameter_in = Query)]
        struct $query {
            /// The first day: `2026-07-12`, or as people type it. A game goes by its `played_on`.
            since: Option<String>,
            /// The last day, which is included.
            until: Option<String>,
            /// Games by their numbers: `3,4` or `3-7`.
            games: Option<String>,
            /// Tonight, this week from Monday, or this year. Each runs from 06:00 to 06:00.
            #[param(inline)]
            period: Option<Period>,
            /// The time on your own clock, such as `2026-07-12T21:30+02:00`, for `period` and for dates
            /// like "yesterday". Default, also for its offset: the server's.
            now: Option<String>,
            $($own)*
        }

        impl $query {
            fn choice(&self) -> Result<Selection, Failure> {
                let $query { since, until, games, period, now, .. } = self.clone();
                Selection::read(&TypedSelection { period, since, until, games, now }, (local_time(), offset()))
            }
        }
    };
}

/// Does `work` on all of a table's games and its guests, as they are at one moment.
async fn add_up<T: Send + 'static>(
    request: &ApiRequest,
    table: Id,
    work: impl FnOnce(Games<'_>, &[String]) -> Result<T, Failure> + Clone + Send + 'static,
) -> Result<T, Failure> {
    let read = move |Writer { store, .. }: &Writer| {
        work(&mut store.games_to_add_up(table), &store.table(table)?.guests)
    };
    request.service.database.read(table, read).await
}

async fn standings(
    request: &ApiRequest,
    table: Id,
    choice: Selection,
    (order, with_guests): (Option<Order>, Option<bool>),
) -> Result<Season, Failure> {
    let (order, language) = (order.unwrap_or_default(), request.language());
    add_up(request, table, move |games, guests| {
        Season::of(games, &choice, order, (guests, with_guests == Some(true)), language)
    })
    .await
}

choosing_games!(Ranking {
    /// Default: `wins`. Svarteper always goes by wins, and then by fewest losses.
    #[param(inline)]
    order: Option<Order>,
    /// Gives guests a place too.
    guests: Option<bool>,
});

/// Get a table's standings
///
/// Over all time, or over the chosen games. A game counts once it has a finished deal, unless it is left out.
#[utoipa::path(
    tag = "scores",
    params(Ranking),
    responses((status = 200, description = "The standings for each kind of game.", body = AllTime))
)]
#[get("/v1/tables/{table}/standings")]
pub async fn get_all_time(request: ApiRequest) -> Reply {
    let (table, asked): (_, Ranking) = request.table(Access::Watch).await?;
    let season = standings(&request, table, asked.choice()?, (asked.order, asked.guests)).await?;
    Ok(json_reply(request.service.in_background(move || Ok(json(&season.shown()))).await?))
}

choosing_games!(RankingAsCsv {
    /// Default: `wins`.
    #[param(inline)]
    order: Option<Order>,
    /// Gives guests a place too.
    guests: Option<bool>,
    /// `semicolon` suits Swedish and Norwegian Excel. Default: `comma`.
    #[serde(default)]
    #[param(inline, required = false)]
    separator: Separator,
});

/// Get a table's standings for a spreadsheet
///
/// A line for each player in each kind of game, written as the score sheet's CSV is.
#[utoipa::path(
    tag = "scores",
    params(RankingAsCsv),
    responses((status = 200, description = "The standings as CSV.", body = String, content_type = "text/csv"))
)]
#[get("/v1/tables/{table}/standings.csv")]
pub async fn get_all_time_csv(request: ApiRequest) -> Reply {
    let (table, asked): (_, RankingAsCsv) = request.table(Access::Watch).await?;
    let season = standings(&request, table, asked.choice()?, (asked.order, asked.guests)).await?;
    let csv = request.service.in_background(move || Ok(season.csv(asked.separator))).await?;
    Ok(csv_reply("standings").body(csv))
}

choosing_games!(Terms {
    /// What a chip is worth, with at most two decimals: `0.50` or `0,50`.
    chip_value: Option<String>,
    /// Who gets what each game left on the star. Default: `split`, among those who played a deal in it.
    #[param(inline)]
    leftover: Option<Leftover>,
});

/// Settle up
///
/// Who should pay whom for the chosen games of Komet: their finished deals and transfers, and what was
/// left on the star. It records nothing.
#[utoipa::path(
    tag = "scores",
    params(Terms),
    responses((status = 200, description = "Each player's chips, and the payments.", body = Settlement))
)]
#[get("/v1/tables/{table}/settlement")]
pub async fn get_settlement(request: ApiRequest) -> Reply {
    let (table, asked): (_, Terms) = request.table(Access::Watch).await?;
    let (choice, leftover) = (asked.choice()?, asked.leftover.unwrap_or_default());
    let value = asked.chip_value.as_deref().map(ChipValue::read).transpose()?;
    let language = request.language();
    let settle = add_up(&request, table, move |games, _| {
        Ok(json(&season::settle(games, &choice, leftover, value, language)?))
    });
    Ok(json_reply(settle.await?))
}

choosing_games!(Who {
    /// The player's name.
    #[param(example = "Anna")]
    player: String,
});

/// Get a player's record
///
/// Their wins, their total game by game, and how they have done against each of the others.
#[utoipa::path(
    tag = "scores",
    params(Who),
    responses((status = 200, description = "The record.", body = PlayerRecord))
)]
#[get("/v1/tables/{table}/players/record")]
pub async fn get_player_record(request: ApiRequest) -> Reply {
    let (table, asked): (_, Who) = request.table(Access::Watch).await?;
    let (choice, language) = (asked.choice()?, request.language());
    let record = add_up(&request, table, move |games, guests| {
        Ok(json(&season::player_record(games, &choice, &asked.player, guests, language)?))
    });
    Ok(json_reply(record.await?))
}
