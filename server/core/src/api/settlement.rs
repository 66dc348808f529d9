//! Settling up: what is owed, what has been recorded, and who settles as one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
    /// The numbers of the games that are in it, lowest first. Of one that was settled before, only the
    /// difference is.
    pub games: Vec<u32>,
    /// Their stars at the end, less their opening stars. Negative if more was won than put on.
    pub leftover: i64,
    /// Most chips first.
    pub players: Vec<Balance>,
    /// As few as can be, for up to 12 people or households who are not even.
    pub payments: Vec<Debt>,
    /// What was ticked as paid in a settlement that was then reopened. It is deducted.
    pub already_paid: Vec<EarlierPayment>,
    /// In kronor, with a point and two decimals. Left out if a chip has no value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chip_value: Option<String>,
    /// A sentence on which games these are, or that there are none.
    pub summary: String,
    /// What to read before paying.
    pub notices: Vec<Notice>,
    /// Sentences on the leftover and the chip's value, and then the notices that belong to the figures.
    pub remarks: Vec<String>,
    /// All of it as plain text, to send to the others.
    pub text: String,
    /// Changes with the figures. Send it as `If-Match` to record just these.
    pub tag: String,
}

/// What one player gets, or owes if it is negative.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Balance {
    pub player: String,
    /// `net`, `share` and any `paid` together. All players' add up to 0.
    pub chips: i64,
    /// Won or lost in finished deals and transfers.
    pub net: i64,
    /// Of the leftover.
    pub share: i64,
    /// What they have paid in `already_paid`, less what they have got.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paid: Option<i64>,
    /// The one who pays and is paid for them, if that is someone else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub household: Option<String>,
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
    /// Such as "Bo pays Cia 12.50 kr".
    pub text: String,
    /// Once the settlement is recorded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paid: Option<bool>,
}

/// A payment that was made before its settlement was reopened.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct EarlierPayment {
    /// With `payment`, where to take the tick back.
    pub settlement: String,
    pub payment: u32,
    pub from: String,
    pub to: String,
    pub chips: i64,
    /// At the value that a chip had then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<String>,
    pub text: String,
}

/// A sentence to show above the payments.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Notice {
    /// `unfinished`; why a settled game is in it again: `amended`, `played_on`, `left_out`, `deleted`,
    /// `counts_again` or `star`; `already_paid`; `elsewhere`, for a change outside the chosen games; or
    /// `bare_value`, for kronor that may be meant as öre.
    pub code: String,
    pub text: String,
}

/// A settlement that the table has agreed on. Its games are in no later one.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RecordedSettlement {
    /// Counts the table's settlements from 1.
    pub id: String,
    #[schema(format = DateTime)]
    pub recorded_at: String,
    #[serde(flatten)]
    pub settlement: Settlement,
}

/// A page of a table's recorded settlements, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SettlementList {
    pub settlements: Vec<RecordedSettlement>,
    /// The `after` of the next page. Null at the end.
    #[schema(required)]
    pub next: Option<u32>,
}

/// Whether a payment has been made.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Tick {
    pub paid: bool,
}

/// Those who settle as one.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
// A generated Python class trips over a field of its own name.
#[schema(as = HouseholdList)]
pub struct Households {
    /// The first of each pays and is paid for the rest.
    pub households: Vec<Vec<String>>,
}

/// All of a table's households, in the place of those that it has.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewHouseholds {
    /// The first of each pays and is paid for the rest. Nobody can be in two.
    pub households: Vec<Vec<String>>,
}
