//! Splits a line into commands and words, much as a shell does, and forgives what editors add.

use std::iter::Peekable;
use std::mem::take;
use std::str::CharIndices;

use kortbord_rules::name::composed;

use super::escapes::{escape_char, plain};
use super::{Misreading, Read};

pub const DASHES: [char; 4] = ['-', '−', '–', '—'];
/// The space that sets thousands apart, and so parts no words.
pub const GROUPING: char = '\u{202f}';

/// What stands between two semicolons. It has at least one word.
#[derive(Clone, Debug)]
pub struct Segment {
    pub words: Vec<String>,
    /// The places of the words that a comma follows.
    pub commas: Vec<usize>,
    /// With its punctuation, which a sentence needs.
    pub text: String,
}

/// What is left of a line.
struct Rest<'a>(Peekable<CharIndices<'a>>);

impl Rest<'_> {
    fn peek(&mut self) -> Option<char> {
        self.0.peek().map(|next| next.1)
    }

    fn next_if(&mut self, fits: impl Fn(char) -> bool) -> Option<char> {
        self.0.next_if(|next| fits(next.1)).map(|next| next.1)
    }
}

pub fn split(line: &str) -> Read<Vec<Segment>> {
    let text = tidied(&composed(line));
    let (mut rest, mut from, mut to) = (Rest(text.char_indices().peekable()), 0, text.len());
    let mut line = Splitter::default();
    while let Some((at, c)) = rest.0.next() {
        let at_start = line.word.is_empty() && !line.quoted;
        match c {
            '#' | '/' if at_start && (c == '#' || rest.peek() == Some('/')) => {
                to = at;
                break;
            }
            ';' => {
                line.end_part(&text[from..at]);
                from = at + 1;
            }
            ',' if rest.peek().is_none_or(|next| next.is_whitespace() || next == ';') => {
                line.comma()
            }
            '\\' => line.word.push(rest.next_if(is_special).unwrap_or('\\')),
            // Elsewhere in a word, a single quote is an apostrophe.
            '"' | '\'' if c == '"' || at_start || line.word.ends_with('=') => {
                line.word += &until_closed(c, &mut rest)?;
                line.quoted = true;
            }
            // Word processors turn the two hyphens of an option into a dash.
            '–' | '—' if at_start && rest.peek().is_some_and(|next| next.is_ascii_alphabetic()) =>
            {
                line.word += "--";
            }
            '–' | '—' | '−'
                if at_start && rest.peek().is_some_and(|next| DASHES.contains(&next)) =>
            {
                line.word.push('-');
            }
            '=' if at_start => {
                line.word = line.command.pop().unwrap_or_default() + "=";
                while rest.next_if(|next| next.is_whitespace()).is_some() {}
            }
            _ if c.is_whitespace() && c != GROUPING => line.end_word(),
            _ if c.is_control() => return Err(Misreading::new("say-control-code")),
            _ => line.word.push(c),
        }
    }
    line.end_part(&text[from..to]);
    Ok(line.parts)
}

/// With [`plain`] characters, but for a fixed space such as a spreadsheet puts in `1 200`.
fn tidied(line: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let tidy = |(at, c): (usize, char)| {
        let groups = matches!(c, '\u{a0}' | '\u{2009}' | GROUPING)
            && line[..at].ends_with(is_digit)
            && line[at..].chars().skip(1).take_while(char::is_ascii_digit).count() == 3;
        if groups { Some(GROUPING) } else { plain(c) }
    };
    line.char_indices().filter_map(tidy).collect()
}

/// `word` as it must be typed for [`split`] to give it back.
pub fn quote(word: &str) -> String {
    let is_bare = |c: char| c == '\'' || !(is_special(c) || c.is_control());
    let is_misread = word.starts_with(['\'', '/', '=', '–', '—', '−'])
        || word.ends_with(',')
        || word.contains("='");
    if word.is_empty() || is_misread || !word.chars().all(is_bare) {
        return in_quotes(word);
    }
    word.to_owned()
}

/// As [`quote`], for a word that a shell has split already: nothing in it is tidied.
pub fn verbatim(word: &str) -> String {
    let would_compose = composed(word) != word;
    let kept = |c: char| {
        let ends_line = c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let changed = plain(c) != Some(c) || (would_compose && !c.is_ascii());
        if ends_line || changed { escape_char(c) } else { c.into() }
    };
    quote(&String::from_iter(word.chars().map(kept)))
}

pub fn in_quotes(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
}

#[derive(Default)]
struct Splitter {
    parts: Vec<Segment>,
    command: Vec<String>,
    commas: Vec<usize>,
    word: String,
    quoted: bool,
}

impl Splitter {
    fn end_word(&mut self) {
        if take(&mut self.quoted) || !self.word.is_empty() {
            self.command.push(take(&mut self.word));
        }
    }

    /// One with no word of its own before it stays as a word, since something is missing there.
    fn comma(&mut self) {
        self.end_word();
        match self.command.len().checked_sub(1) {
            Some(last) if self.commas.last() != Some(&last) => self.commas.push(last),
            _ => self.command.push(",".to_owned()),
        }
    }

    fn end_part(&mut self, text: &str) {
        self.end_word();
        if !self.command.is_empty() {
            let (words, commas) = (take(&mut self.command), take(&mut self.commas));
            self.parts.push(Segment { words, commas, text: text.trim().to_owned() });
        }
    }
}

fn is_special(c: char) -> bool {
    c.is_whitespace() || "\"'\\#;".contains(c)
}

fn until_closed(mark: char, rest: &mut Rest<'_>) -> Read<String> {
    let mut text = String::new();
    while let Some((_, c)) = rest.0.next() {
        let is_apostrophe = c == '\'' && rest.peek().is_some_and(|next| next.is_alphanumeric());
        match c {
            '\\' => text.push(rest.next_if(|next| next == mark || next == '\\').unwrap_or('\\')),
            _ if c == mark && !is_apostrophe => return Ok(text),
            _ => text.push(c),
        }
    }
    Err(Misreading::at("say-open-quote", &format!("{mark}{text}")))
}
