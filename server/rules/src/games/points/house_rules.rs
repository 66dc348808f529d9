//! What the table says of its game: its name, which way it is won, and when it ends.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use crate::limits::{MAX_NAME_LENGTH, within};
use crate::{HouseRule, Refusal, Rules, Takes, Title};

pub const END_SCORES: RangeInclusive<u32> = 1..=1_000_000;

/// Which score wins a game of points.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Wins {
    #[default]
    Highest,
    Lowest,
}

/// The rules in force. This shape is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub title: Option<Title>,
    pub wins: Wins,
    pub ends_at: Option<u32>,
}

impl HouseRules {
    pub(super) fn described() -> Vec<HouseRule> {
        vec![
            HouseRule::new("ends_at", Takes::Number(END_SCORES), ()),
            HouseRule::new("wins", Takes::choice_of::<Wins>(), Wins::default()),
            HouseRule::new("title", Takes::Text(MAX_NAME_LENGTH as u32), ()),
        ]
    }

    pub(super) fn decide(declared: &Rules) -> Result<HouseRules, Refusal> {
        let ends_at = declared.ends_at.map(|score| within("rules.ends_at", score, END_SCORES));
        Ok(HouseRules {
            title: Title::read(declared.title.as_deref().unwrap_or_default())?,
            wins: declared.wins.unwrap_or_default(),
            ends_at: ends_at.transpose()?,
        })
    }

    pub(super) fn written(&self) -> Rules {
        Rules {
            title: self.title.map(|title| title.as_str().to_owned()),
            wins: Some(self.wins),
            ends_at: self.ends_at,
            ..Rules::default()
        }
    }
}
