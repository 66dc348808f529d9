//! The choices that a table makes when it starts a game, as it typed them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Komet,
    Svarteper,
}

/// The deck of a Svarteper game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    #[default]
    Norwegian,
    Joker,
    OldMaid,
    Pictures,
}

/// What makes two cards a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pairing {
    RankAndColour,
    Rank,
}

/// Who offers their hand first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FirstOffer {
    #[default]
    LeftOfDealer,
    Dealer,
}

/// What the next player with cards does when the one who should offer has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AfterOut {
    #[default]
    NextOffers,
    NextDraws,
}

/// The schema of a value in [`Rules::stakes`].
#[derive(ToSchema)]
#[schema(description = "The chips that the dealer pays onto one star card.", maximum = 1000000)]
pub struct Stake(pub u32);

/// House rules. One that is left out has its default; one that the game or variant lacks is refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The game's length, with any extensions. Default: 2 in Komet, no set length in Svarteper.
    #[schema(minimum = 1, maximum = 1000)]
    pub laps: Option<u32>,
    /// Komet. Default: 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 1000000)]
    pub starting_chips: Option<u32>,
    /// Komet: what the dealer pays onto each star card. Default: AD 5, KD 4, QD 3, JD 2, 10D 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<IndexMap<String, Stake>>)]
    pub stakes: Option<IndexMap<String, u32>>,
    /// Komet: anyone may play the comet after a stop, and not only the leader. Default: false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comet_after_stop: Option<bool>,
    /// Svarteper. Default: `norwegian`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    /// Svarteper: the card taken out. Default: JC in `norwegian`, QC in `old_maid`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removed: Option<String>,
    /// Svarteper, but not `pictures`. Default: `rank` in `old_maid`, else `rank_and_colour`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairing: Option<Pairing>,
    /// Svarteper with `pictures`. Default: 15.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 100)]
    pub picture_pairs: Option<u32>,
    /// Svarteper. Default: `left_of_dealer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_offer: Option<FirstOffer>,
    /// Svarteper. Default: `next_offers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after_out: Option<AfterOut>,
    /// Svarteper: whether the referee follows the draws, and so the hand sizes. Default: true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track_draws: Option<bool>,
}

impl Rules {
    /// The names of the rules that are set, but for `laps`, which every game has.
    pub(crate) fn named(&self) -> impl Iterator<Item = &'static str> {
        let rules = [
            ("starting_chips", self.starting_chips.is_some()),
            ("stakes", self.stakes.is_some()),
            ("comet_after_stop", self.comet_after_stop.is_some()),
            ("variant", self.variant.is_some()),
            ("removed", self.removed.is_some()),
            ("pairing", self.pairing.is_some()),
            ("picture_pairs", self.picture_pairs.is_some()),
            ("first_offer", self.first_offer.is_some()),
            ("after_out", self.after_out.is_some()),
            ("track_draws", self.track_draws.is_some()),
        ];
        rules.into_iter().filter_map(|(name, set)| set.then_some(name))
    }
}
