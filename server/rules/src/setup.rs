//! What a game starts from: its rules with the defaults filled in, and its first seating.

use serde::{Deserialize, Serialize};

use crate::limits::{LAPS, within};
use crate::{Kind, Player, Refusal, Roster, Rules, komet, svarteper};

/// The rules of one kind of game. This shape is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameRules {
    Komet(komet::HouseRules),
    Svarteper(svarteper::HouseRules),
}

impl GameRules {
    pub fn kind(&self) -> Kind {
        match self {
            GameRules::Komet(_) => Kind::Komet,
            GameRules::Svarteper(_) => Kind::Svarteper,
        }
    }

    pub fn starting_score(&self) -> i64 {
        match self {
            GameRules::Komet(rules) => rules.starting_chips.into(),
            GameRules::Svarteper(_) => 0,
        }
    }

    /// Scores as they compare: more is better.
    pub(crate) fn merit(&self, score: i64) -> i64 {
        match self {
            GameRules::Komet(_) => score,
            GameRules::Svarteper(_) => -score,
        }
    }

    pub(crate) fn deck_size(&self) -> u32 {
        match self {
            GameRules::Komet(_) => komet::DECK_SIZE,
            GameRules::Svarteper(rules) => rules.deck.size(),
        }
    }

    /// Everyone must get a card.
    pub(crate) fn check_room_for(&self, players: usize) -> Result<(), Refusal> {
        let cards = self.deck_size();
        if players > cards as usize {
            Err(Refusal::DeckTooSmall { cards, players })
        } else {
            Ok(())
        }
    }

    /// The rules as a table would declare them, for a game of `laps`.
    pub fn declared(&self, laps: Option<u32>) -> Rules {
        let rules = match self {
            GameRules::Komet(rules) => rules.declared(),
            GameRules::Svarteper(rules) => rules.declared(),
        };
        Rules { laps, ..rules }
    }
}

/// How a game started. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: GameRules,
    pub laps: Option<u32>,
    pub dealer: Player,
    pub players: Vec<Player>,
}

impl Setup {
    pub(crate) fn decide(
        kind: Kind,
        names: &[String],
        declared: &Rules,
    ) -> Result<(Setup, Roster), Refusal> {
        let laps = declared.laps.map(|laps| within("rules.laps", laps, LAPS)).transpose()?;
        let (rules, laps) = match kind {
            Kind::Komet => {
                let rules = komet::HouseRules::decide(declared)?;
                (GameRules::Komet(rules), laps.or(Some(komet::DEFAULT_LAPS)))
            }
            Kind::Svarteper => {
                (GameRules::Svarteper(svarteper::HouseRules::decide(declared)?), laps)
            }
        };
        // A rule that the game has comes back filled in, so any other is one that it lacks.
        let in_force = rules.declared(laps);
        if let Some(rule) = declared.named().find(|rule| in_force.named().all(|r| r != *rule)) {
            return Err(Refusal::ForeignRule { rule, has: in_force.named().collect() });
        }
        let mut roster = Roster::default();
        let players = roster.enrol(names, &[])?;
        rules.check_room_for(players.len())?;
        Ok((Setup { rules, laps, dealer: players[0], players }, roster))
    }
}
