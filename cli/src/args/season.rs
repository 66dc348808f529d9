//! The options that choose among a table's games, and those that describe one.

use clap::builder::PossibleValue;
use clap::{ArgGroup, Args};
use kortbord_core::api::{GameChange, Order, Period};
use kortbord_core::notation::unescape;
use kortbord_core::season::TypedSelection;

use super::choice;

#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[group(id = "chosen_games", multiple = true)]
#[command(group = ArgGroup::new("period").args(["tonight", "week", "year", "all_time"]))]
pub struct ChosenGames {
    #[arg(long, alias = "today")]
    tonight: bool,
    #[arg(long, alias = "this-week")]
    week: bool,
    #[arg(long, alias = "this-year")]
    year: bool,
    #[arg(long)]
    all_time: bool,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    #[arg(long = "games", value_name = "NUMBERS")]
    game_numbers: Option<String>,
}

impl ChosenGames {
    pub fn is_given(&self) -> bool {
        *self != ChosenGames::default()
    }

    pub fn names_games(&self) -> bool {
        self.game_numbers.is_some()
    }

    /// `now` is the time on this computer's clock.
    pub fn selection(&self, now: String) -> TypedSelection {
        let periods =
            [(self.tonight, Period::Tonight), (self.week, Period::Week), (self.year, Period::Year)];
        TypedSelection {
            period: periods.into_iter().find_map(|(is_given, period)| is_given.then_some(period)),
            since: self.since.clone(),
            until: self.until.clone(),
            games: self.game_numbers.clone(),
            now: Some(now),
        }
    }
}

#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[group(id = "ranking", multiple = true)]
pub struct Ranking {
    #[arg(long, ignore_case = true, value_parser = choice([
        (Order::Wins, PossibleValue::new("wins")),
        (Order::NetChips, PossibleValue::new("net-chips").aliases(["net_chips", "chips", "net"])),
    ]))]
    pub order: Option<Order>,
    #[arg(long = "guests")]
    pub with_guests: bool,
    #[arg(long)]
    pub csv: bool,
    #[arg(long)]
    pub semicolon: bool,
}

impl Ranking {
    pub fn is_csv(&self) -> bool {
        self.csv || self.semicolon
    }
}

#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
pub struct DetailArgs {
    #[arg(long, alias = "played-on", value_name = "DATE")]
    pub date: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub note: Option<String>,
    #[arg(long)]
    pub leave_out: bool,
}

impl DetailArgs {
    pub fn change(&self) -> GameChange {
        GameChange {
            rules: None,
            played_on: self.date.clone(),
            note: self.note.as_deref().map(unescape),
            counts: self.leave_out.then_some(false),
        }
    }
}
