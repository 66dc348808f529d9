//! `{U+3D}` in a name or other text is that character, and means nothing to the notation.

use kortbord_rules::name::{composed, without_accents};

const OPENING: &str = "{U+";

/// `text` with an escape for each character that would be misread, changed, or run by a shell.
pub fn escape(text: &str) -> String {
    let would_compose = composed(text) != text;
    let written = |(at, c): (usize, char)| {
        let misread = "=$`".contains(c) || text[at..].starts_with(OPENING);
        let misread_first = "-–—−".contains(c) || without_accents(&c.to_string()).is_empty();
        let changed = plain(c) != Some(c) || (would_compose && !c.is_ascii());
        let unseen = c.is_control() || (c.is_whitespace() && c != ' ');
        if misread || (at == 0 && misread_first) || changed || unseen {
            escape_char(c)
        } else {
            c.into()
        }
    };
    text.char_indices().map(written).collect()
}

pub fn escape_char(c: char) -> String {
    format!("{OPENING}{:X}}}", u32::from(c))
}

pub fn unescape(word: &str) -> String {
    let mut pieces = word.split(OPENING);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let read = piece.split_once('}').and_then(|(digits, rest)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        });
        text += &read.map_or_else(|| format!("{OPENING}{piece}"), |(c, rest)| format!("{c}{rest}"));
    }
    text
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
