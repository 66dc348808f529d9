//! Cards that take several words.

use crate::api::card_code;

/// Finds the two cards in words such as `spar sju kløver sju`, or leaves the words as they are.
pub fn two_cards(words: &[String]) -> Vec<String> {
    const LONGEST_CARD: usize = 4;
    let halves = |at: usize| vec![words[..at].join(" "), words[at..].join(" ")];
    let mut splits = (1..words.len()).take(LONGEST_CARD).map(halves);
    let found = splits.find(|cards| cards.iter().all(|card| card_code(card).is_some()));
    found.unwrap_or_else(|| words.to_vec())
}
