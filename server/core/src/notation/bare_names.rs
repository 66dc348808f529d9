//! A line of bare names: each did what was due, or played the cards after the name.

use super::grammar::{HasNotation, Misreading, Names, Read};
use super::phrasebook::{SENTENCE_ENDS, is_exclamation, is_table_word};
use crate::api::{Event, MAX_BATCH, card_code};

pub fn events(words: &[String], names: &Names) -> Read<Vec<Event>> {
    let (game, notation) = (names.game, names.game.kind.notation());
    let card_comes_first = (notation.card_comes_first)(game);
    let unnamed = || words.iter().filter(|word| names.exact(word).is_none());
    if let Some(word) = unnamed().find(|word| word.ends_with(SENTENCE_ENDS)) {
        return Err(Misreading::at("say-unknown", word));
    }
    // "ja ja ja" is not Jan's three cards.
    if unnamed().filter(|word| is_exclamation(word)).count() == words.len()
        && let Ok(Some(player)) = names.find_loosely(&words[0])
    {
        return Err(Misreading::at("say-exclamation", &words[0]).with("player", player));
    }
    let mut turns: Vec<(String, Vec<String>)> = Vec::new();
    for (place, word) in words.iter().enumerate() {
        let is_card = place > 0 && card_code(word).is_some() && names.exact(word).is_none();
        let player = match names.settled(word) {
            Some(player) => player.clone(),
            None if is_card && place == 1 && card_comes_first => None,
            // After a name, a word that is nobody's may be a picture.
            None if place == 0 => names.find_loosely(word)?,
            None => names.find(word)?.map(|it| unless_a_card(it, word, is_card)).transpose()?,
        };
        match (player, turns.last_mut()) {
            (Some(player), _) => turns.push((player, Vec::new())),
            (None, Some((_, cards))) if cards.len() < MAX_BATCH => cards.push(word.clone()),
            (None, _) => return Err(Misreading::at("say-unknown", word)),
        }
    }
    // Any word can be a picture's name, but "Ola lost" and "Ola what?" name none.
    let is_talk = |word: &&String| card_code(word).is_none() && is_table_word(word, game.kind);
    let mut lone = turns.iter().filter(|(_, cards)| cards.len() == 1).map(|(_, cards)| &cards[0]);
    if let Some(word) = lone.find(is_talk) {
        return Err(Misreading::at("say-out-of-place", word));
    }
    turns.into_iter().map(|(player, cards)| (notation.turn)(player, &cards, game)).collect()
}

fn unless_a_card(player: String, word: &str, is_card: bool) -> Read<String> {
    if !is_card {
        return Ok(player);
    }
    let mut doubt = Misreading::at("say-name-or-card", word).with("player", &player);
    doubt.choices = vec![(word.to_owned(), Some(player)), (word.to_owned(), None)];
    Err(doubt)
}
