//! Komet's house rules.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::star::{STAR_CARDS, point_of, read_card};
use crate::limits::{MAX_CHIPS, within};
use crate::{HouseRule, Refusal, Rules, Takes};

const USUAL: HouseRules =
    HouseRules { starting_chips: 100, stakes: [5, 4, 3, 2, 1], comet_after_stop: false };

/// The schema of a value in [`Rules::stakes`].
#[derive(ToSchema)]
#[schema(description = "The chips that the dealer pays onto one star card.", maximum = 1000000)]
pub struct Stake(pub u32);

/// Komet's rules in force. This shape is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub starting_chips: u32,
    /// What the dealer pays onto each of [`STAR_CARDS`].
    pub stakes: [u32; 5],
    pub comet_after_stop: bool,
}

impl HouseRules {
    pub(super) fn described() -> Vec<HouseRule> {
        vec![
            HouseRule::new("starting_chips", Takes::Number(0..=MAX_CHIPS), USUAL.starting_chips),
            HouseRule::new("stakes", Takes::NumberPerCard(0..=MAX_CHIPS), USUAL.written().stakes),
            HouseRule::new("comet_after_stop", Takes::Flag, USUAL.comet_after_stop),
        ]
    }

    pub(super) fn decide(declared: &Rules) -> Result<HouseRules, Refusal> {
        let (mut stakes, mut named) = (USUAL.stakes, [false; 5]);
        for (text, &chips) in declared.stakes.iter().flatten() {
            let point = read_card(text).ok().and_then(point_of);
            let point = point.filter(|&point| !named[point]);
            let point = point.ok_or_else(|| Refusal::BadStakeRule(text.clone()))?;
            (stakes[point], named[point]) = (within("rules.stakes", chips, 0..=MAX_CHIPS)?, true);
        }
        let chips = declared.starting_chips.unwrap_or(USUAL.starting_chips);
        Ok(HouseRules {
            starting_chips: within("rules.starting_chips", chips, 0..=MAX_CHIPS)?,
            stakes,
            comet_after_stop: declared.comet_after_stop.unwrap_or(USUAL.comet_after_stop),
        })
    }

    pub(super) fn written(&self) -> Rules {
        Rules {
            starting_chips: Some(self.starting_chips),
            stakes: Some(STAR_CARDS.iter().map(|card| card.code()).zip(self.stakes).collect()),
            comet_after_stop: Some(self.comet_after_stop),
            ..Rules::default()
        }
    }

    pub fn dealer_pays(&self) -> i64 {
        self.stakes.into_iter().map(i64::from).sum()
    }
}
