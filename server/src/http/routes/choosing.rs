//! The part of a query that chooses games.

/// A query with a selection of games, and these fields. serde cannot flatten one and still refuse what
/// it does not know.
macro_rules! choosing_games {
    ($query:ident { $($own:tt)* }) => {
        #[derive(Clone, serde::Deserialize, utoipa::IntoParams)]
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
            period: Option<kortbord_core::api::Period>,
            /// The time on your own clock, such as `2026-07-12T21:30+02:00`, for `period` and for dates
            /// like "yesterday". Default, also for its offset: the server's.
            now: Option<String>,
            $($own)*
        }

        impl $query {
            fn selection(&self) -> Result<kortbord_core::season::Selection, kortbord_core::failure::Failure> {
                use kortbord_core::season::{Selection, TypedSelection};
                use crate::clock::{local_time, offset};
                let $query { since, until, games, period, now, .. } = self.clone();
                Selection::read(&TypedSelection { period, since, until, games, now }, (local_time(), offset()))
            }
        }
    };
}

pub(super) use choosing_games;
