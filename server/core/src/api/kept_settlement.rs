//! A settlement as it is stored and exported. These shapes are kept for good.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Leftover;
use crate::id::Idempotency;

/// The facts of a recorded settlement. People go by their places in `people`, from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptSettlement {
    #[schema(value_type = String, format = DateTime)]
    pub recorded_at: Timestamp,
    /// It covers nothing any more, but what was ticked as paid is still deducted.
    pub reopened: bool,
    pub ore_per_chip: Option<u32>,
    pub leftover: Leftover,
    pub stars: KeptStars,
    pub people: Vec<KeptPerson>,
    /// Oldest first.
    pub games: Vec<KeptGame>,
    pub deducted: Vec<KeptDeduction>,
    pub payments: Vec<KeptPayment>,
    /// No export has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(ignore)]
    pub once: Option<Idempotency>,
}

/// The chips on the stars of the games that are settled for the first time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptStars {
    /// Shared out at the end.
    pub left: i64,
    /// Paid for equally.
    pub opening: i64,
    /// Carried from a settled game, and paid back by those who got them there.
    pub returned: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptPerson {
    pub name: String,
    /// Who pays for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub household: Option<u32>,
}

/// What a settlement covers of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptGame {
    /// In an export, its place among the file's games, from 1. 0 stands for games that are deleted.
    pub number: u32,
    #[schema(value_type = String, format = Date)]
    pub played_on: Date,
    pub reason: SettledFor,
    /// The deals that it had.
    pub deals: u32,
    pub unfinished: bool,
    /// They add up to 0.
    pub parts: Vec<KeptPart>,
}

/// Why a game is in a settlement. For all but `new`, only a difference is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SettledFor {
    New,
    Amended,
    PlayedOn,
    LeftOut,
    Deleted,
    CountsAgain,
    Star,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptPart {
    pub person: u32,
    pub net: i64,
    pub share: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptPayment {
    pub from: u32,
    pub to: u32,
    pub chips: i64,
    pub paid: bool,
    /// Of two copies, the later tick counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    pub ticked_at: Option<Timestamp>,
}

/// A paid payment of a reopened settlement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptDeduction {
    /// Its place among the table's settlements, from 1.
    pub settlement: u32,
    pub payment: u32,
    pub from: u32,
    pub to: u32,
    pub chips: i64,
    pub ore_per_chip: Option<u32>,
}
