//! Questions about what a table's games add up to.

use kortbord_core::api::{Leftover, Order};
use kortbord_core::id::Id;
use kortbord_core::language::Language;
use kortbord_core::season::{self, ChipValue, Choice, Season, TypedChoice};
use kortbord_core::view::Separator;
use serde::Deserialize;

use crate::games::Games;
use crate::{Reply, json};

/// One shape for all of them, since each shape weighs on the module.
#[derive(Deserialize)]
pub struct Question {
    /// Oldest first.
    games: Vec<Id>,
    guests: Vec<String>,
    choice: TypedChoice,
    order: Option<Order>,
    separator: Option<Separator>,
    chip_value: Option<String>,
    leftover: Option<Leftover>,
    player: Option<String>,
}

/// `route` is the end of the server's path for the same question.
pub fn answer(games: &Games, route: &str, asked: Question, language: Language) -> Reply {
    let Question { guests, order, separator, chip_value, leftover, player, .. } = asked;
    let choice = Choice::read(&asked.choice, Default::default())?;
    let games = &mut asked.games.iter().rev().map(|&id| Ok(games.get(id)?.game.listed()));
    if route == "settlement" {
        let value = chip_value.as_deref().map(ChipValue::read).transpose()?;
        return json(&season::settle(
            games,
            &choice,
            leftover.unwrap_or_default(),
            value,
            language,
        )?);
    }
    if let Some(player) = player {
        return json(&season::player_record(games, &choice, &player, &guests, language)?);
    }
    let season = Season::of(games, &choice, order.unwrap_or_default(), (&guests, false), language)?;
    match separator {
        Some(separator) => Ok(season.csv(separator)),
        None => json(&season.shown()),
    }
}
