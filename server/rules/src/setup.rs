//! What a game starts from: its rules with the defaults filled in, and its first seating.

use serde::{Deserialize, Serialize};

use crate::hearing::Hearing;
use crate::house_rules::refuse_foreign;
use crate::limits::{LAPS, within};
use crate::ruleset::Ruleset;
use crate::{GameRules, Kind, Player, Refusal, Roster, Rules, dispatch};

impl Kind {
    /// Whether its scores are chips that change hands, and so can be settled.
    pub fn has_chips(self) -> bool {
        self.definition().has_chips
    }
}

impl GameRules {
    pub(crate) fn ruleset(&self) -> &dyn Ruleset {
        dispatch!(self, GameRules(rules) => rules)
    }

    pub fn starting_score(&self) -> i64 {
        self.ruleset().starting_score()
    }

    /// On the star before the first deal.
    pub fn opening_chips(&self) -> i64 {
        self.ruleset().opening_star().map_or(0, |star| star.iter().map(|(_, chips)| chips).sum())
    }

    /// A score as it compares: more is better.
    pub fn merit(&self, score: i64) -> i64 {
        self.ruleset().merit(score)
    }

    /// What the table calls the game, if it has its own name for it.
    pub fn title(&self) -> Option<&str> {
        self.ruleset().title()
    }

    pub(crate) fn deck_size(&self) -> u32 {
        self.ruleset().deck_size()
    }

    /// Everyone must get a card.
    pub(crate) fn check_room_for(&self, players: usize) -> Result<(), Refusal> {
        let cards = self.deck_size();
        if cards > 0 && players > cards as usize {
            Err(Refusal::DeckTooSmall { cards, players })
        } else {
            Ok(())
        }
    }

    /// The rules as a table would declare them, for a game of `laps`.
    pub fn declared(&self, laps: Option<u32>) -> Rules {
        Rules { laps, ..self.ruleset().declared() }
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
        hearing: Hearing,
    ) -> Result<(Setup, Roster), Refusal> {
        let laps = declared.laps.map(|laps| within("rules.laps", laps, LAPS)).transpose()?;
        let definition = kind.definition();
        let (rules, laps) = ((definition.decide)(declared)?, laps.or(definition.laps));
        refuse_foreign(kind, declared)?;
        let mut roster = Roster::default();
        let players = roster.enrol(names, &[], hearing)?;
        rules.check_room_for(players.len())?;
        Ok((Setup { rules, laps, dealer: players[0], players }, roster))
    }
}
