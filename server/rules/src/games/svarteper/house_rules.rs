//! Svarteper's house rules.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::{Deck, SvarteperRefusal};
use crate::limits::{PICTURE_PAIRS, within};
use crate::{Card, HouseRule, Rank, Refusal, Rules, Suit, Takes};

const TRACKS_DRAWS: bool = true;

/// The deck of a Svarteper game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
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
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Pairing {
    RankAndColour,
    Rank,
}

/// Who offers their hand first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum FirstOffer {
    #[default]
    LeftOfDealer,
    Dealer,
}

/// What the next player with cards does when the one who should offer has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum AfterOut {
    #[default]
    NextOffers,
    NextDraws,
}

/// The side that each player draws from. With `left` the turn goes to the next player on the left
/// who has cards, `first_offer` names the first to draw, and `after_out` plays no part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum DrawFrom {
    #[default]
    Right,
    Left,
}

impl Variant {
    fn usual_deck(self) -> Deck {
        let (club, pairing) = (|rank| Card::Of(rank, Suit::Clubs), Pairing::RankAndColour);
        match self {
            Variant::Norwegian => Deck::Norwegian { removed: club(Rank::JACK), pairing },
            Variant::Joker => Deck::Joker { pairing },
            Variant::OldMaid => {
                Deck::OldMaid { removed: club(Rank::QUEEN), pairing: Pairing::Rank }
            }
            Variant::Pictures => Deck::Pictures { pairs: 15 },
        }
    }
}

impl Deck {
    fn decide(declared: &Rules) -> Result<Deck, Refusal> {
        let removed = |usual: Card| match &declared.removed {
            None => Ok(usual),
            Some(text) => match Card::read(text) {
                Ok(card @ Card::Of(..)) => Ok(card),
                _ => Err(SvarteperRefusal::BadRemoved(text.clone())),
            },
        };
        let paired = |usual: Pairing| declared.pairing.unwrap_or(usual);
        Ok(match declared.variant.unwrap_or_default().usual_deck() {
            Deck::Norwegian { removed: usual, pairing } => {
                Deck::Norwegian { removed: removed(usual)?, pairing: paired(pairing) }
            }
            Deck::Joker { pairing } => Deck::Joker { pairing: paired(pairing) },
            Deck::OldMaid { removed: usual, pairing } => {
                Deck::OldMaid { removed: removed(usual)?, pairing: paired(pairing) }
            }
            Deck::Pictures { pairs } => {
                let pairs = declared.picture_pairs.unwrap_or(pairs);
                Deck::Pictures { pairs: within("rules.picture_pairs", pairs, PICTURE_PAIRS)? }
            }
        })
    }

    fn written(self) -> Rules {
        let (variant, picture_pairs) = match self {
            Deck::Norwegian { .. } => (Variant::Norwegian, None),
            Deck::Joker { .. } => (Variant::Joker, None),
            Deck::OldMaid { .. } => (Variant::OldMaid, None),
            Deck::Pictures { pairs } => (Variant::Pictures, Some(pairs)),
        };
        Rules {
            variant: Some(variant),
            removed: self.removed().map(|card| card.code()),
            pairing: self.pairing(),
            picture_pairs,
            ..Rules::default()
        }
    }
}

/// Svarteper's rules in force. This shape is stored, and an older record may lack `draw_from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub deck: Deck,
    pub first_offer: FirstOffer,
    pub after_out: AfterOut,
    pub track_draws: bool,
    #[serde(default)]
    pub draw_from: DrawFrom,
}

impl HouseRules {
    pub(super) fn described() -> Vec<HouseRule> {
        let usual = |variant: Variant| variant.usual_deck().written();
        let (cards, pairs) = (Takes::Card(Card::deck().collect()), Takes::Number(PICTURE_PAIRS));
        let pairings = Takes::choice_of::<Pairing>();
        vec![
            HouseRule::new("variant", Takes::choice_of::<Variant>(), Variant::default()),
            HouseRule::depending("removed", cards, "variant", |it| usual(it).removed),
            HouseRule::depending("pairing", pairings, "variant", |it| usual(it).pairing),
            HouseRule::depending("picture_pairs", pairs, "variant", |it| usual(it).picture_pairs),
            HouseRule::new("first_offer", Takes::choice_of::<FirstOffer>(), FirstOffer::default()),
            HouseRule::new("after_out", Takes::choice_of::<AfterOut>(), AfterOut::default()),
            HouseRule::new("track_draws", Takes::Flag, TRACKS_DRAWS),
            HouseRule::new("draw_from", Takes::choice_of::<DrawFrom>(), DrawFrom::default()),
        ]
    }

    pub(super) fn decide(declared: &Rules) -> Result<HouseRules, Refusal> {
        Ok(HouseRules {
            deck: Deck::decide(declared)?,
            first_offer: declared.first_offer.unwrap_or_default(),
            after_out: declared.after_out.unwrap_or_default(),
            track_draws: declared.track_draws.unwrap_or(TRACKS_DRAWS),
            draw_from: declared.draw_from.unwrap_or_default(),
        })
    }

    pub(super) fn written(&self) -> Rules {
        Rules {
            first_offer: Some(self.first_offer),
            after_out: Some(self.after_out),
            track_draws: Some(self.track_draws),
            draw_from: Some(self.draw_from),
            ..self.deck.written()
        }
    }
}
