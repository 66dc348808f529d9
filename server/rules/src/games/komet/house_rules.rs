//! Komet's house rules.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::KometRefusal;
use super::star::{STAR_CARDS, point_of, read_card};
use crate::limits::{MAX_CHIPS, within};
use crate::{HouseRule, Refusal, Rules, Takes};

const USUAL: HouseRules = HouseRules {
    starting_chips: 100,
    stakes: [5, 4, 3, 2, 1],
    comet_after_stop: false,
    refill: Refill::Add,
    comet_closes_stakes: true,
    opening_star: [0; 5],
};

/// The schema of a value in [`Rules::stakes`] and [`Rules::opening_star`].
#[derive(ToSchema)]
#[schema(description = "Chips on one star card.", maximum = 1000000)]
pub struct Stake(pub u32);

/// How the dealer pays onto the star. With `add` each card gets its stake. With `top_up` each is only
/// brought up to its stake, and nothing is taken off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Refill {
    #[default]
    Add,
    TopUp,
}

/// Komet's rules in force. This shape is stored, and an older record may lack the last three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub starting_chips: u32,
    /// What the dealer pays onto each of [`STAR_CARDS`].
    pub stakes: [u32; 5],
    pub comet_after_stop: bool,
    #[serde(default)]
    pub refill: Refill,
    #[serde(default = "usually_closes")]
    pub comet_closes_stakes: bool,
    #[serde(default)]
    pub opening_star: [u32; 5],
}

fn usually_closes() -> bool {
    USUAL.comet_closes_stakes
}

fn by_card(chips: [u32; 5]) -> IndexMap<String, u32> {
    STAR_CARDS.iter().map(|card| card.code()).zip(chips).collect()
}

/// `chips`, with those that are `declared` in their place.
fn per_card(
    field: &'static str,
    declared: &Option<IndexMap<String, u32>>,
    mut chips: [u32; 5],
) -> Result<[u32; 5], Refusal> {
    let mut named = [false; 5];
    for (text, &count) in declared.iter().flatten() {
        let point = read_card(text).ok().and_then(point_of);
        let point = point.filter(|&point| !named[point]);
        let point = point.ok_or_else(|| KometRefusal::BadStakeRule(text.clone()))?;
        (chips[point], named[point]) = (within(field, count, 0..=MAX_CHIPS)?, true);
    }
    Ok(chips)
}

impl HouseRules {
    pub(super) fn described() -> Vec<HouseRule> {
        let per_card = || Takes::NumberPerCard(0..=MAX_CHIPS);
        vec![
            HouseRule::new("starting_chips", Takes::Number(0..=MAX_CHIPS), USUAL.starting_chips),
            HouseRule::new("stakes", per_card(), by_card(USUAL.stakes)),
            HouseRule::new("comet_after_stop", Takes::Flag, USUAL.comet_after_stop),
            HouseRule::new("refill", Takes::choice_of::<Refill>(), USUAL.refill),
            HouseRule::new("comet_closes_stakes", Takes::Flag, USUAL.comet_closes_stakes),
            HouseRule::new("opening_star", per_card(), by_card(USUAL.opening_star)),
        ]
    }

    pub(super) fn decide(declared: &Rules) -> Result<HouseRules, Refusal> {
        let chips = declared.starting_chips.unwrap_or(USUAL.starting_chips);
        Ok(HouseRules {
            stakes: per_card("rules.stakes", &declared.stakes, USUAL.stakes)?,
            starting_chips: within("rules.starting_chips", chips, 0..=MAX_CHIPS)?,
            comet_after_stop: declared.comet_after_stop.unwrap_or(USUAL.comet_after_stop),
            refill: declared.refill.unwrap_or(USUAL.refill),
            comet_closes_stakes: declared.comet_closes_stakes.unwrap_or(USUAL.comet_closes_stakes),
            opening_star: per_card(
                "rules.opening_star",
                &declared.opening_star,
                USUAL.opening_star,
            )?,
        })
    }

    pub(super) fn written(&self) -> Rules {
        Rules {
            starting_chips: Some(self.starting_chips),
            stakes: Some(by_card(self.stakes)),
            comet_after_stop: Some(self.comet_after_stop),
            refill: Some(self.refill),
            comet_closes_stakes: Some(self.comet_closes_stakes),
            opening_star: Some(by_card(self.opening_star)),
            ..Rules::default()
        }
    }

    /// Onto an empty star.
    pub fn dealer_pays(&self) -> i64 {
        self.stakes.into_iter().map(i64::from).sum()
    }
}
