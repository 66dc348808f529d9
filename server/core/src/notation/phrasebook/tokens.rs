//! A sentence as words, with its punctuation reduced to pauses.

use crate::notation::grammar::{GROUPING, is_numeric, loose_key};

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// In small letters, without accents.
    pub key: String,
    pub after_pause: bool,
    /// What stands between it and the word before.
    pub gap: &'a str,
    /// If it is the first word between quotation marks: all that stands there, and its words.
    pub quoted: Option<(&'a str, usize)>,
}

impl Token<'_> {
    /// A dash that was passed over may have been meant as a minus.
    pub fn after_dash(&self) -> bool {
        self.gap.trim_end().ends_with(['-', '‐', '‑', '–', '—'])
    }
}

pub const SENTENCE_ENDS: [char; 4] = ['.', '!', '?', '…'];
const PAUSES: &str = ",.!¡:;)]…–—·";
/// These only part words. Any other sign is a word of its own, and so has to be understood.
const GAPS: &str = "\"'-‐‑=_/([";

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric()
        || "*♠♤♥♡❤♦♢♣♧".contains(c)
        || !c.is_ascii() && loose_key(&c.to_string()).is_empty() && !c.is_whitespace()
}

/// At most `most` of them.
pub fn tokens(text: &str, most: usize) -> Vec<Token<'_>> {
    let (mut tokens, mut at, mut after_pause) = (Vec::<Token>::new(), 0, false);
    let mut last_end = 0;
    let mut open_quote: Option<(usize, usize)> = None;
    while let Some(c) = text[at..].chars().next().filter(|_| tokens.len() < most) {
        let length = word_length(text, at, c);
        if length > 0 {
            let word = &text[at..at + length];
            let key = loose_key(word);
            tokens.push(Token {
                text: word,
                key,
                after_pause: std::mem::take(&mut after_pause),
                gap: &text[std::mem::replace(&mut last_end, at + length)..at],
                quoted: None,
            });
        } else if c == '"' {
            match open_quote.take() {
                Some((from, first)) if first < tokens.len() => {
                    tokens[first].quoted = Some((&text[from..at], tokens.len() - first));
                }
                Some(_) => {}
                None => open_quote = Some((at + 1, tokens.len())),
            }
        }
        after_pause |= length == 0 && PAUSES.contains(c);
        at += length.max(c.len_utf8());
    }
    tokens
}

/// Of the word that starts with `c`. Zero if none does.
fn word_length(text: &str, at: usize, c: char) -> usize {
    let (before, rest) = (text[..at].chars().next_back(), &text[at + c.len_utf8()..]);
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let follows_word = before.is_some_and(is_in_word);
    let leads_number = "-−–+.,".contains(c) && !follows_word && starts_with_digit(rest);
    let is_ending = c == '\''
        && follows_word
        && rest.starts_with(['s', 'S'])
        && !rest[1..].starts_with(is_in_word);
    if !(is_in_word(c) || leads_number || is_ending) {
        let is_between = c.is_whitespace() || PAUSES.contains(c) || GAPS.contains(c);
        return if is_between { 0 } else { c.len_utf8() };
    }
    // Only a space or a letter parts two numbers, so 1,5 and 12+5 and 20:00 are one word each.
    let is_mark = |c: char| !c.is_alphanumeric() && (!c.is_whitespace() || c == GROUPING);
    let mut joined_to = 0;
    for (offset, next) in rest.char_indices() {
        if is_in_word(next) || offset < joined_to {
            continue;
        }
        let after_marks = rest[offset..].trim_start_matches(is_mark);
        if !(starts_with_digit(after_marks) && is_numeric(&text[at..at + c.len_utf8() + offset])) {
            return c.len_utf8() + offset;
        }
        joined_to = rest.len() - after_marks.len();
    }
    c.len_utf8() + rest.len()
}
