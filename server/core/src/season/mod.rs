//! What a table's games add up to. All of it is worked out from their summaries, one game at a time.

mod again;
mod current;
mod dealers;
mod order;
mod people;
mod player;
mod ranking;
mod regulars;
mod repeats;
mod running;
mod selection;
mod settlement;
mod standings;
mod star;
mod titles;

pub use again::{
    KeptRules, carried_star, is_alike, kept_rules, left_on_star, next_seats, same_again,
    unusual_rules,
};
pub use current::{Basis, current_game};
pub use dealers::{DealerLists, assumed_dealers, dealer_lists, set_dealers};
pub(crate) use order::best_first;
pub(crate) use people::People;
pub(crate) use player::player_record;
pub(crate) use ranking::{HasRanking, Ranking, Total};
pub use regulars::{Lineup, regulars};
pub(crate) use repeats::{Sameness, sameness};
pub use repeats::{is_just_entered, repeats_last_deal};
pub(crate) use running::Recent;
pub use running::{Heading, sequel};
pub(crate) use selection::about_games;
pub use selection::{Selection, TypedSelection};
pub use settlement::Terms;
pub(crate) use settlement::{Owed, is_chip_value, is_due, recorded};
pub use standings::Season;
pub(crate) use titles::KindAndTitle;
