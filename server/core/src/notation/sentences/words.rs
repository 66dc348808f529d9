//! A sentence's words as one language has them, in the order that its clauses expect.

use super::slots::Players;
use crate::notation::grammar::{loose_key, loose_keys};
use crate::notation::phrasebook::{Phrasebook, Token};

/// With `12p` as `12 p`. If "nu tog Cia" stands in it, also with that as "nu Cia tog".
pub fn orders<'a>(
    words: &[Token<'a>],
    book: &Phrasebook,
    players: &Players<'_>,
) -> Vec<Vec<Token<'a>>> {
    // What stands in quotation marks is counted in words.
    let has_quotes = words.iter().any(|word| word.quoted.is_some());
    let said = match has_quotes {
        true => words.to_vec(),
        false => words.iter().flat_map(|word| apart(word, book)).collect(),
    };
    let (mut words, mut at, mut is_turned) = (said.clone(), 0, false);
    while let Some(word) = words.get(at) {
        let name_ends = |at: usize| players.at(&words, at).last().map(|found| found.0);
        let is = |class: &str, at: usize| {
            words.get(at).is_some_and(|it| Spelling::of(it, book).is_of(class, book))
        };
        if let Some(end) = name_ends(at).or(word.quoted.map(|it| at + it.1)) {
            at = end;
            continue;
        }
        if !is("fronted", at) {
            at += 1;
            continue;
        }
        let verb = at + 1;
        let name = (verb + 1..).find(|&it| name_ends(it).is_some() || !is("after-verb", it));
        let end = name.and_then(name_ends).filter(|&end| {
            let is_one_breath = words[verb..end].iter().all(|it| !it.after_pause);
            let is_verb = name_ends(verb).is_none() && !is("no-verb", verb);
            is_one_breath && is_verb && !words[verb].key.starts_with(char::is_numeric)
        });
        if let (Some(name), Some(end)) = (name, end) {
            words[verb..end].rotate_left(name - verb);
            is_turned = true;
        }
        at = end.unwrap_or(verb);
    }
    is_turned.then_some(words).into_iter().chain([said]).collect()
}

/// A number and the word that is written onto it, or else the word alone.
fn apart<'a>(word: &Token<'a>, book: &Phrasebook) -> Vec<Token<'a>> {
    let (number, ending) =
        word.text.split_at(word.text.trim_end_matches(char::is_alphabetic).len());
    let is_glued =
        number.ends_with(|c: char| c.is_ascii_digit()) && book.is("ending", &loose_key(ending));
    if !is_glued {
        return vec![word.clone()];
    }
    let first = Token { text: number, key: loose_key(number), ..word.clone() };
    let second =
        Token { text: ending, key: loose_key(ending), after_pause: false, gap: "", quoted: None };
    vec![first, second]
}

/// How a word is looked up in a phrasebook.
pub struct Spelling {
    key: String,
    /// The place of that key among a word's [`loose_keys`].
    way: usize,
}

impl Spelling {
    /// A word may lack its accents, unless it is then another word: "har" is never "här".
    pub fn of(word: &Token<'_>, book: &Phrasebook) -> Spelling {
        let [plain, spelt_out] = loose_keys(word.text);
        let is_own = plain != spelt_out || book.words[1].contains_key(&spelt_out);
        if is_own { Spelling { key: spelt_out, way: 1 } } else { Spelling { key: plain, way: 0 } }
    }

    pub fn is(&self, keys: &[String; 2]) -> bool {
        keys[self.way] == self.key
    }

    fn is_of(&self, class: &str, book: &Phrasebook) -> bool {
        book.has_word(book.class(class), &|keys| self.is(keys))
    }

    pub fn is_in(&self, book: &Phrasebook) -> bool {
        book.words[self.way].contains_key(&self.key)
    }
}
