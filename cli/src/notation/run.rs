//! A line of bare names: each did what was due, or played the cards after the name.

use kortbord::api::{Event, Game, Kind, Phase, card_code};

use super::Message;
use super::events::{pair, play};
use super::names::Names;

pub fn events(words: &[String], names: &Names, game: &Game) -> Result<Vec<Event>, Message> {
    let a_lead_comes_first = game.komet.as_ref().is_some_and(|komet| komet.due.is_none());
    let mut turns: Vec<(String, Vec<String>)> = Vec::new();
    for (place, word) in words.iter().enumerate() {
        let is_card = place > 0 && card_code(word).is_some() && names.exact(word).is_none();
        let player =
            if is_card && place == 1 && a_lead_comes_first { None } else { names.find(word)? };
        match (player, turns.last_mut()) {
            (Some(player), _) if is_card => {
                return Err(Message::new("name-or-card").with("word", word).with("player", player));
            }
            (Some(player), _) => turns.push((player, Vec::new())),
            (None, Some((_, cards))) => cards.push(word.clone()),
            (None, None) => return Err(Message::new("not-a-line").with("word", word)),
        }
    }
    if turns.is_empty() {
        return Err(Message::new("usage-incomplete"));
    }
    turns.into_iter().map(|(player, cards)| turn(player, &cards, game)).collect()
}

fn turn(player: String, cards: &[String], game: &Game) -> Result<Event, Message> {
    let answers = game.phase == Phase::Settling && cards.is_empty();
    let draw_is_due = game.svarteper.as_ref().is_some_and(|part| part.drawer.is_some());
    Ok(match game.kind {
        Kind::Komet if answers => Event::CometHeld { player },
        Kind::Komet => play(player, cards),
        Kind::Svarteper if answers => Event::Loser { player, amends: None, overrule: false },
        Kind::Svarteper if !cards.is_empty() => pair(player, cards, game),
        Kind::Svarteper if draw_is_due => {
            Event::Draw { player: Some(player), from: None, overrule: false }
        }
        Kind::Svarteper => return Err(Message::new("no-draw-due").with("player", player)),
    })
}
