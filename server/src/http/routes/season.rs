//! What a table's games add up to: the standings, a settlement, and one player's record.

use actix_web::get;
use kortbord_core::api::{AllTime, Leftover, Order, Period, PlayerRecord, Settlement};
use kortbord_core::failure::Failure;
use kortbord_core::season::{ChipValue, Selection, TypedSelection};
use kortbord_core::table;
use kortbord_core::view::Separator;
use serde::Deserialize;
use utoipa::IntoParams;

use super::replies::{csv_download, json_reply};
use crate::clock::{local_time, offset};
use crate::http::access::{AtTable, Watch};
use crate::http::problems::Reply;
use crate::json::json;

/// A query with a selection of games, and these fields. serde cannot flatten one and still refuse what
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
            fn selection(&self) -> Result<Selection, Failure> {
                let $query { since, until, games, period, now, .. } = self.clone();
                Selection::read(&TypedSelection { period, since, until, games, now }, (local_time(), offset()))
            }
        }
    };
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
pub async fn get_all_time(at: AtTable<Watch, Ranking>) -> Reply {
    let (selection, language) = (at.query.selection()?, at.caller.language());
    let ranking = (at.query.order.unwrap_or_default(), at.query.guests == Some(true));
    let standings = at.caller.run(move |table| {
        Ok(json(&table::standings(table, &selection, ranking, language)?.shown()))
    });
    Ok(json_reply(standings.await?))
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
pub async fn get_all_time_csv(at: AtTable<Watch, RankingAsCsv>) -> Reply {
    let (selection, language) = (at.query.selection()?, at.caller.language());
    let ranking = (at.query.order.unwrap_or_default(), at.query.guests == Some(true));
    let separator = at.query.separator;
    let csv = at.caller.run(move |table| {
        Ok(table::standings(table, &selection, ranking, language)?.csv(separator))
    });
    Ok(csv_download("standings").body(csv.await?))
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
pub async fn get_settlement(at: AtTable<Watch, Terms>) -> Reply {
    let (selection, language) = (at.query.selection()?, at.caller.language());
    let value = at.query.chip_value.as_deref().map(ChipValue::read).transpose()?;
    let terms = (at.query.leftover.unwrap_or_default(), value);
    let settlement = at
        .caller
        .run(move |table| Ok(json(&table::settlement(table, &selection, terms, language)?)));
    Ok(json_reply(settlement.await?))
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
pub async fn get_player_record(at: AtTable<Watch, Who>) -> Reply {
    let (selection, language, player) =
        (at.query.selection()?, at.caller.language(), at.query.player);
    let record = at
        .caller
        .run(move |table| Ok(json(&table::player_record(table, &selection, &player, language)?)));
    Ok(json_reply(record.await?))
}
