//! The players, cards and numbers that a sentence may hold, at each of its words.

use kortbord_rules::Card;

use crate::api::Game;
use crate::notation::grammar::{escape, fold, is_count, loose_key, loose_keys, sum, whole_number};
use crate::notation::phrasebook::{Phrasebook, Token, tokens};

/// Where something ends, and how a command writes it.
pub type Found = Vec<(usize, String)>;

const LONGEST_NAME: usize = 20;
const LONGEST_CARD: usize = 4;
/// As in "two hundred and forty five".
const LONGEST_NUMBER: usize = 5;

/// One way to say a player's name, as the words of it run together.
struct SpokenName<'a> {
    player: &'a str,
    exact: String,
    loose: [String; 2],
    is_whole: bool,
}

pub struct Players<'a>(Vec<SpokenName<'a>>);

fn joined(tokens: &[Token<'_>]) -> String {
    tokens.iter().map(|token| token.text.trim_start_matches('\'')).collect()
}

impl<'a> Players<'a> {
    pub fn of(game: &'a Game) -> Players<'a> {
        let mut spellings = Vec::new();
        for standing in &game.standings {
            let player = standing.player.as_str();
            let first =
                player.split_whitespace().next().filter(|it| standing.seated && *it != player);
            for (name, is_whole) in [(player, true)].into_iter().chain(first.map(|it| (it, false)))
            {
                let exact = fold(&joined(&tokens(&fold(name), LONGEST_NAME)));
                spellings.push(SpokenName { player, loose: loose_keys(&exact), exact, is_whole });
            }
        }
        Players(spellings)
    }

    /// A name as it is spelt comes before one without its accents, and both before a first name.
    pub fn at(&self, tokens: &[Token<'_>], from: usize) -> Found {
        let (mut found, mut plain) = (self.initial_at(tokens, from), String::new());
        for end in from + 1..=tokens.len().min(from + LONGEST_NAME) {
            plain += tokens[end - 1].key.trim_start_matches('\'');
            if !self.0.iter().flat_map(|it| &it.loose).any(|key| key.starts_with(&plain)) {
                break;
            }
            let exact = fold(&joined(&tokens[from..end]));
            let fitting = self.0.iter().filter(|it| it.loose.contains(&plain));
            let rank = |it: &SpokenName| (it.exact == exact, it.is_whole);
            let best = fitting.clone().map(rank).max();
            found.extend(
                fitting.filter(|it| Some(rank(it)) == best).map(|it| (end, escape(it.player))),
            );
        }
        found
    }

    /// A capital before digits, as in "K 4", if it starts one name alone.
    fn initial_at(&self, tokens: &[Token<'_>], from: usize) -> Found {
        let [word, number, ..] = &tokens[from.min(tokens.len())..] else { return Vec::new() };
        let is_initial =
            word.text.chars().count() == 1 && word.text.starts_with(char::is_uppercase);
        if !is_initial || number.after_pause || sum(&number.key).is_none() {
            return Vec::new();
        }
        let letter = fold(word.text);
        let mut fitting = self.0.iter().filter(|it| it.is_whole && it.exact.starts_with(&letter));
        let only = fitting.next().filter(|it| it.exact != letter && fitting.next().is_none());
        Vec::from_iter(only.map(|it| (from + 1, escape(it.player))))
    }

    /// A name of one word with an s after it, as in "Annas", unless that is another's name.
    pub fn owner_at(&self, tokens: &[Token<'_>], from: usize) -> Found {
        let Some(word) = tokens.get(from).filter(|_| self.at(tokens, from).is_empty()) else {
            return Vec::new();
        };
        let Some(text) = word.text.strip_suffix(['s', 'S']) else { return Vec::new() };
        let name = Token { text, key: loose_key(text), ..word.clone() };
        self.at(&[name], 0).into_iter().map(|(_, player)| (from + 1, player)).collect()
    }
}

/// Whether the word at `place` is part of something that was `found`.
pub fn covers(found: &[Found], place: usize) -> bool {
    found[..=place].iter().flatten().any(|(end, _)| *end > place)
}

fn is_suit(word: &str) -> bool {
    let is_sign = word.starts_with(|c: char| !c.is_alphanumeric());
    (word.len() >= 4 || is_sign) && Card::read(&format!("{word} 7")).is_ok()
}

/// Stricter than the referee, who also reads "kings" as a spade and "eh" as a heart.
pub fn cards(tokens: &[Token<'_>], from: usize, book: &Phrasebook) -> Found {
    let mut found = Vec::new();
    for end in from + 1..=tokens.len().min(from + LONGEST_CARD) {
        let is_small = |token: &&Token| book.is("in-a-card", &token.key);
        let words = Vec::from_iter(tokens[from..end].iter().filter(|it| !is_small(it)));
        let is_plain = match words[..] {
            [Token { key, text, .. }] => {
                let is_code = key.len() == 2
                    && (key.starts_with(['k', 'q', 'j']) || text.chars().all(char::is_uppercase));
                let has_sign = key.contains(|c: char| !c.is_alphabetic());
                is_code || has_sign || key.char_indices().any(|(at, _)| is_suit(&key[..at]))
            }
            [one, other] => is_suit(&one.key) || is_suit(&other.key),
            _ => false,
        };
        if is_plain && !is_small(&&tokens[end - 1]) {
            let text = Vec::from_iter(words.iter().map(|word| word.key.as_str())).join(" ");
            found.extend(Card::read(&text).map(|card| (end, card.code())));
        }
    }
    found
}

pub fn numbers(tokens: &[Token<'_>], from: usize, book: &Phrasebook) -> Found {
    let Some(Token { key, .. }) = tokens.get(from) else { return Vec::new() };
    if key.starts_with(|c: char| c.is_ascii_digit()) {
        let is_number =
            whole_number(key).is_some_and(|it| u32::try_from(it).is_ok()) || is_count(key);
        return Vec::from_iter(is_number.then(|| (from + 1, key.clone())));
    }
    let (mut found, mut joined) = (Vec::new(), String::new());
    for (end, word) in (from + 1..).zip(tokens[from..].iter().take(LONGEST_NUMBER)) {
        if end > from + 1 && word.after_pause {
            break;
        }
        joined += &word.key;
        // "six ten" is not sixteen.
        let number = in_words(&joined, book).filter(|&it| end == from + 1 || it > 20);
        found.extend(number.map(|it| (end, it.to_string())));
    }
    found
}

/// Up to 999, with its words run together.
fn in_words(words: &str, book: &Phrasebook) -> Option<u32> {
    let listed = |word: &str| book.numbers.iter().find(|it| it.0 == word).map(|it| it.1);
    let hundred = &book.numbers.iter().find(|it| it.1 == 100)?.0;
    let Some((before, after)) = words.split_once(hundred) else { return listed(words) };
    let is_one = before.is_empty() || before == "a";
    let hundreds = if is_one { 1 } else { listed(before).filter(|it| (1..10).contains(it))? };
    let mut cuts = after.char_indices().map(|it| after.split_at(it.0));
    let after = cuts.find(|it| book.is("and", it.0)).map_or(after, |it| it.1);
    let rest =
        if after.is_empty() { 0 } else { listed(after).filter(|it| (1..100).contains(it))? };
    Some(hundreds * 100 + rest)
}

/// Numbers that may have a sign. `plain` is what [`numbers`] finds at each word.
pub fn signed(tokens: &[Token<'_>], from: usize, book: &Phrasebook, plain: &[Found]) -> Found {
    let Some(token) = tokens.get(from).filter(|it| !it.after_dash()) else { return Vec::new() };
    let (at, sign) = match &*token.key {
        key if key.contains(['-', '+']) && key.len() > 1 => {
            return Vec::from_iter(sum(key).map(|it| (from + 1, it.to_string())));
        }
        key if book.is("minus", key) => (from + 1, "-"),
        key if book.is("plus", key) => (from + 1, ""),
        _ => (from, ""),
    };
    let is_apart = at > from && tokens.get(at).is_some_and(|it| it.after_pause || it.after_dash());
    let found = plain[at].iter().filter(|(_, it)| !is_apart && whole_number(it).is_some());
    found.map(|(end, number)| (*end, format!("{sign}{number}"))).collect()
}

/// One of `signed`, and any more that "plus" or "minus" adds to it in the same breath.
pub fn sums(tokens: &[Token<'_>], from: usize, book: &Phrasebook, signed: &[Found]) -> Found {
    let is_sign = |it: &Token| book.is("plus", &it.key) || book.is("minus", &it.key);
    let (mut found, mut so_far) = (signed[from].clone(), signed[from].last().cloned());
    while let Some((at, terms)) = so_far {
        let goes_on = tokens.get(at).is_some_and(|it| is_sign(it) && !it.after_pause);
        so_far = signed[at].last().filter(|_| goes_on).map(|(end, term)| {
            (*end, format!("{terms}{}{term}", if term.starts_with('-') { "" } else { "+" }))
        });
        found.extend(so_far.clone());
    }
    found
}
