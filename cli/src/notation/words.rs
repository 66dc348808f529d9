//! Splits a line into commands and words, much as a shell does, and forgives what editors add.

use std::iter::Peekable;
use std::mem::take;

use unicode_normalization::UnicodeNormalization;

use super::Message;

/// The commands on one line, each with at least one word.
pub fn split(line: &str) -> Result<Vec<Vec<String>>, Message> {
    let mut rest = line.nfc().filter_map(plain).peekable();
    let mut line = Splitter::default();
    while let Some(c) = rest.next() {
        let at_start = line.word.is_empty() && !line.quoted;
        match c {
            '#' if at_start => break,
            '/' if at_start && rest.peek() == Some(&'/') => break,
            ';' => line.end_command(),
            ',' if rest.peek().is_none_or(|&next| next.is_whitespace() || next == ';') => {}
            '\\' => line.word.push(rest.next_if(|&next| is_special(next)).unwrap_or('\\')),
            // Elsewhere in a word, a single quote is an apostrophe.
            '"' | '\'' if c == '"' || at_start || line.word.ends_with('=') => {
                line.word += &until_closed(c, &mut rest)?;
                line.quoted = true;
            }
            // Word processors turn the two hyphens of an option into a dash.
            '–' | '—' if at_start && rest.peek().is_some_and(char::is_ascii_alphabetic) => {
                line.word += "--";
            }
            '–' | '—' | '−' if at_start => line.word.push('-'),
            '=' if at_start => {
                line.word = line.command.pop().unwrap_or_default() + "=";
                while rest.next_if(|next| next.is_whitespace()).is_some() {}
            }
            _ if c.is_whitespace() => line.end_word(),
            _ if c.is_control() => return Err(Message::new("control-code")),
            _ => line.word.push(c),
        }
    }
    line.end_command();
    Ok(line.commands)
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

pub(super) fn in_quotes(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
}

#[derive(Default)]
struct Splitter {
    commands: Vec<Vec<String>>,
    command: Vec<String>,
    word: String,
    quoted: bool,
}

impl Splitter {
    fn end_word(&mut self) {
        if take(&mut self.quoted) || !self.word.is_empty() {
            self.command.push(take(&mut self.word));
        }
    }

    fn end_command(&mut self) {
        self.end_word();
        if !self.command.is_empty() {
            self.commands.push(take(&mut self.command));
        }
    }
}

/// Straightens quotes, and drops the marks that cannot be seen.
pub(super) fn plain(c: char) -> Option<char> {
    match c {
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '‘' | '’' | '‚' => Some('\''),
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{200e}' | '\u{200f}' | '\u{ad}' | '\u{1a}' => {
            None
        }
        '\u{a0}' | '\u{202f}' => Some(' '),
        _ => Some(c),
    }
}

fn is_special(c: char) -> bool {
    c.is_whitespace() || "\"'\\#;".contains(c)
}

fn until_closed(
    mark: char,
    rest: &mut Peekable<impl Iterator<Item = char>>,
) -> Result<String, Message> {
    let mut text = String::new();
    while let Some(c) = rest.next() {
        let is_apostrophe = c == '\'' && rest.peek().is_some_and(|next| next.is_alphanumeric());
        match c {
            '\\' => text.push(rest.next_if(|&next| next == mark || next == '\\').unwrap_or('\\')),
            _ if c == mark && !is_apostrophe => return Ok(text),
            _ => text.push(c),
        }
    }
    Err(Message::new("open-quote").with("text", format!("{mark}{text}")))
}
