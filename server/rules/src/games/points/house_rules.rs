//! What the table says of its game: its name, which way it is won, and where it starts and ends.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::PointsRefusal;
use crate::limits::{MAX_NAME_LENGTH, within};
use crate::{HouseRule, Refusal, Rules, Takes, Title};

/// To start or end at.
const SCORES: RangeInclusive<u32> = 0..=1_000_000;
const DEALS: RangeInclusive<u32> = 1..=10_000;

/// Which score wins a game of points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deals: Option<u32>,
}

/// Rules of a game of points to put right. One that is left out stays as it is.
// This shape is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RuleChange {
    /// Empty or null takes it away.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, max_length = 40)]
    pub title: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<Wins>,
    /// Null takes it away.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, maximum = 1000000)]
    pub ends_at: Option<Option<u32>>,
}

/// Tells null from a field that is left out.
fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl HouseRules {
    pub(super) fn described() -> Vec<HouseRule> {
        vec![
            HouseRule::new("deals", Takes::Number(DEALS), ()),
            HouseRule::new("starts_at", Takes::Number(SCORES), ()),
            HouseRule::new("ends_at", Takes::Number(SCORES), ()),
            HouseRule::new("wins", Takes::choice_of::<Wins>(), Wins::default()),
            HouseRule::new("title", Takes::Text(MAX_NAME_LENGTH as u32), ()),
        ]
    }

    pub(super) fn decide(declared: &Rules) -> Result<HouseRules, Refusal> {
        let checked = |field, value: Option<u32>, range| value.map(|it| within(field, it, range));
        let starts_at = checked("rules.starts_at", declared.starts_at, SCORES).transpose()?;
        let deals = checked("rules.deals", declared.deals, DEALS).transpose()?;
        let plain =
            HouseRules { title: None, wins: Wins::Highest, ends_at: None, starts_at, deals };
        let ends_at = declared.ends_at.or((plain.start() > 0).then_some(0));
        let (title, wins) = (Some(declared.title.clone()), None);
        let rules = plain.with(&RuleChange { title, wins, ends_at: Some(ends_at) })?;
        let usual = if rules.counts_down() { Wins::Lowest } else { Wins::Highest };
        Ok(HouseRules { wins: declared.wins.unwrap_or(usual), ..rules })
    }

    pub(super) fn with(&self, change: &RuleChange) -> Result<HouseRules, Refusal> {
        let title = change.title.as_ref().map(|it| Title::read(it.as_deref().unwrap_or_default()));
        let ends_at = change.ends_at.unwrap_or(self.ends_at);
        if ends_at.map(|it| within("rules.ends_at", it, SCORES)).transpose()? == Some(self.start())
        {
            return Err(PointsRefusal::EndsAtStart(self.start()).into());
        }
        let (title, wins) = (title.unwrap_or(Ok(self.title))?, change.wins.unwrap_or(self.wins));
        Ok(HouseRules { title, wins, ends_at, ..*self })
    }

    pub(super) fn start(&self) -> u32 {
        self.starts_at.unwrap_or(0)
    }

    /// Whether the scores are meant to fall from where they start.
    pub fn counts_down(&self) -> bool {
        self.ends_at.unwrap_or(0) < self.start()
    }

    pub(super) fn written(&self) -> Rules {
        Rules {
            title: self.title.map(|title| title.as_str().to_owned()),
            wins: Some(self.wins),
            ends_at: self.ends_at,
            starts_at: self.starts_at,
            deals: self.deals,
            ..Rules::default()
        }
    }
}
