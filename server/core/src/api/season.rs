//! What several games add up to: a settlement, and one player's record.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Kind;

/// A period that ends with the asker's own day, week or year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Tonight,
    Week,
    Year,
    All,
}

/// What puts one player ahead of another. The other figure breaks a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Wins,
    NetChips,
}

/// Who gets what a game left on the star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Leftover {
    #[default]
    Split,
    Winner,
}

/// Who should pay whom, for some games of Komet.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Settlement {
    /// The numbers of the games that are settled, lowest first.
    pub games: Vec<u32>,
    /// Their stars at the end, less their opening stars. Negative if more was won than put on.
    pub leftover: i64,
    /// Most chips first.
    pub players: Vec<Balance>,
    /// As few as can be, for up to 12 people who are not even.
    pub payments: Vec<Debt>,
    /// A sentence on which games these are, or that there are none.
    pub summary: String,
    /// Sentences on the leftover, the chip's value, and games that are not finished.
    pub remarks: Vec<String>,
    /// All of it as plain text, to send to the others.
    pub text: String,
}

/// What one player gets, or owes if it is negative.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Balance {
    pub player: String,
    /// `net` and `share` together. All players' add up to 0.
    pub chips: i64,
    /// Won or lost in finished deals and transfers.
    pub net: i64,
    /// Of the leftover.
    pub share: i64,
    /// With a `chip_value`: exact, with a point and two decimals, such as `-12.50`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<String>,
}

/// One payment of a settlement.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Debt {
    pub from: String,
    pub to: String,
    pub chips: i64,
    /// With a `chip_value`: exact, with a point and two decimals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<String>,
    /// Such as "Bo pays Cia 12.50".
    pub text: String,
}

/// How one player has done.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PlayerRecord {
    pub player: String,
    pub guest: bool,
    /// A sentence on which games these are, or that there are none.
    pub summary: String,
    /// One for each kind of game, and each title, that they have played a deal of.
    pub kinds: Vec<KindRecord>,
}

/// One player's games of one kind.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct KindRecord {
    pub kind: Kind,
    /// Left out for games that have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The finished games that they played in.
    pub finished: u32,
    pub wins: u32,
    /// `wins` of `finished`, in whole per cent. Null until a game is finished.
    #[schema(required, maximum = 100)]
    pub win_rate: Option<u32>,
    /// Every game, unfinished ones too, by `played_on` and then by number.
    pub games: Vec<GameResult>,
    /// Those that they have finished the most games with come first. Guests are left out.
    pub rivals: Vec<Rival>,
}

/// What one game did to a player's total.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameResult {
    pub number: u32,
    #[schema(format = Date)]
    pub played_on: String,
    /// The score less the starting score: net chips, losses or points.
    pub net: i64,
    /// Of `net`, up to and with this game.
    pub total: i64,
}

/// The finished games in which a player's place was better than another's, the same, or worse.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Rival {
    pub player: String,
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}
