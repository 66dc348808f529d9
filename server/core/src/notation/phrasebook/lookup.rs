//! What a word is, in any of the languages.

use super::book::{Phrasebook, command_words};
use super::tokens::tokens;
use crate::api::{Game, Kind};
use crate::notation::grammar::{Misreading, Read, loose_key};
use crate::text::Language;

/// The classes of words that make a line something else than a statement, with their messages.
const TALK: [(&str, &str); 3] =
    [("negation", "say-negation"), ("question", "say-question"), ("condition", "say-condition")];

pub fn is_talk(why: &Misreading) -> bool {
    TALK.iter().any(|talk| talk.1 == why.id)
}

pub fn talk(key: &str, book: &Phrasebook) -> Option<&'static str> {
    TALK.iter().find(|talk| book.is(talk.0, key)).map(|talk| talk.1)
}

/// With no `kind`: what all games share.
fn books(kind: Option<Kind>) -> impl Iterator<Item = &'static Phrasebook> {
    Language::ALL.into_iter().map(move |language| Phrasebook::of(kind, language))
}

pub fn is_conjunction(word: &str) -> bool {
    word.len() <= 3 && books(None).any(|book| book.is("and", &word.to_lowercase()))
}

pub fn is_article(word: &str) -> bool {
    books(None).any(|book| book.is("in-a-card", &loose_key(word)))
}

pub fn is_exclamation(word: &str) -> bool {
    books(None).any(|book| book.is("exclamation", &word.to_lowercase()))
}

/// Whether `word`, straight after a number, may be more of it: as in `1 000`, `12 + 5` or `2 tusen`.
pub fn goes_on_counting(word: &str) -> bool {
    let is_figure =
        !word.is_empty() && word.chars().all(|c| c.is_ascii_digit() || "+-−–*×/.,:".contains(c));
    is_figure || books(None).any(|book| book.is("scale", &loose_key(word)))
}

/// Whether a word on its own says something about the game, or asks or denies.
pub fn is_table_word(word: &str, kind: Kind) -> bool {
    let tokens = tokens(word, 4);
    let says_something = |key: &str| {
        books(Some(kind)).any(|book| book.is("no-picture", key) || talk(key, book).is_some())
    };
    word.contains('?') || matches!(&tokens[..], [only] if says_something(&only.key))
}

/// The command that a word of any language stands for.
pub fn in_english(word: &str) -> Option<&'static str> {
    let (typed, mut all) = (loose_key(word), Language::ALL.into_iter().flat_map(command_words));
    all.find(|(word, _)| loose_key(word) == typed).map(|it| it.1)
}

/// For a command that takes any name, where "platser är slut" must not seat two players.
pub fn refuse_talk(words: &[String], game: &Game) -> Read<()> {
    let is_player =
        |word: &str| game.players.iter().any(|player| loose_key(player) == loose_key(word));
    let is_verb =
        |word: &str| books(Some(game.kind)).any(|book| book.is("no-name", &loose_key(word)));
    match words
        .iter()
        .find(|word| !is_player(word) && (is_verb(word) || is_table_word(word, game.kind)))
    {
        Some(word) => Err(Misreading::at("say-out-of-place", word)),
        None => Ok(()),
    }
}
