//! A line of bare names: each did what was due, or played the cards after the name.

use kortbord::api::{Event, Game, card_code};

use super::names::Names;
use super::{Message, games};

pub fn events(words: &[String], names: &Names, game: &Game) -> Result<Vec<Event>, Message> {
    let notation = games::notation(game.kind);
    let card_comes_first = (notation.card_comes_first)(game);
    let mut turns: Vec<(String, Vec<String>)> = Vec::new();
    for (place, word) in words.iter().enumerate() {
        let is_card = place > 0 && card_code(word).is_some() && names.exact(word).is_none();
        let player =
            if is_card && place == 1 && card_comes_first { None } else { names.find(word)? };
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
    turns.into_iter().map(|(player, cards)| (notation.turn)(player, &cards, game)).collect()
}
