//! Names of players and pictures, and other text that the table writes.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::limits::{MAX_NAME_BYTES, MAX_NAME_LENGTH};

/// Whether a character steers a display, and so could make text pass for something else.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `text` is one plain line of at most `most` characters, as a reason or a title must be.
pub fn is_short_line(text: &str, most: usize) -> bool {
    text.chars().count() <= most && !text.trim().contains(is_control)
}

/// The name as it is kept, if `text` makes one.
pub fn clean(text: &str) -> Option<String> {
    fitting(text).filter(|name| !key(name).is_empty())
}

/// As [`clean`], whether or not it can be seen.
pub(crate) fn fitting(text: &str) -> Option<String> {
    let name = text.trim();
    let composed = is_near_a_name(name).then(|| composed(name))?;
    let length = composed.chars().count();
    if !(1..=MAX_NAME_LENGTH).contains(&length) || name.contains(is_control) {
        return None;
    }
    // Only the composed form is sure to fit.
    let bytes = name.len() + name.matches(['"', '\\']).count();
    Some(if bytes <= MAX_NAME_BYTES { name.to_owned() } else { composed })
}

/// No spelling of a name is this long, so longer text is spared the work of normalizing.
fn is_near_a_name(text: &str) -> bool {
    text.len() <= 16 * MAX_NAME_BYTES
}

/// What all spellings of one name have in common.
pub fn key(name: &str) -> String {
    let mut seen = String::with_capacity(name.len());
    for c in name.chars() {
        match c {
            '\u{2010}'..='\u{2015}'
            | '\u{2043}'
            | '\u{2212}'
            | '\u{fe58}'
            | '\u{fe63}'
            | '\u{ff0d}' => seen.push('-'),
            // The blank of braille, and Hangul's wide fillers.
            '\u{2800}' | '\u{3164}' | '\u{ffa0}' => seen.push(' '),
            _ if is_invisible(c) && !seen.chars().next_back().is_some_and(|it| shapes(c, it)) => {}
            _ => seen.push(c),
        }
    }
    folded(&seen.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// With each letter and its accents as one character, where there is one.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Without accents, and with wide and other special forms of letters made plain.
pub fn without_accents(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c)).collect()
}

/// Unicode's default ignorable code points: they have no look of their own.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fff0}'..='\u{fff8}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    )
}

/// Whether an invisible character changes the look of the one `before` it.
fn shapes(invisible: char, before: char) -> bool {
    match invisible {
        // Joiners work in the scripts from Arabic to Mongolian, and between emoji.
        '\u{200c}' | '\u{200d}' => matches!(before,
            '\u{600}'..='\u{109f}' | '\u{1780}'..='\u{18af}' | '\u{2600}'..='\u{27bf}' | '\u{10000}'..
        ),
        // Tags spell out which flag a black flag is.
        '\u{e0020}'..='\u{e007f}' => matches!(before, '\u{1f3f4}' | '\u{e0020}'..='\u{e007e}'),
        _ => false,
    }
}

fn folded(name: &str) -> String {
    if name.is_ascii() {
        return name.trim().to_ascii_lowercase();
    }
    let folded = String::from_iter(name.trim().nfd().default_case_fold().nfd());
    // Phones curl the apostrophe in O'Brien as it is typed.
    folded.replace('’', "'")
}

/// Whether two names look the same, but for letter case: the kind of space or hyphen and the
/// characters that cannot be seen do not tell them apart.
pub fn same(one: &str, other: &str) -> bool {
    let looks_alike = |own: String| !own.is_empty() && own == key(other);
    spelled_alike(one, other)
        || (is_near_a_name(one) && is_near_a_name(other) && looks_alike(key(one)))
}

/// Whether two names differ at most in letter case, composition and the space around them.
pub fn spelled_alike(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.trim().eq_ignore_ascii_case(other.trim());
    }
    let comparable = is_near_a_name(one.trim()) == is_near_a_name(other.trim());
    one == other || (comparable && folded(one) == folded(other))
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn case_and_composition_do_not_tell_names_apart() {
        assert!(same("Åse", " a\u{30a}SE "));
        assert!(same("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"));
        assert!(same("O'Brien", "o’brien"));
        assert!(!same("Åse", "Ase"));
    }

    #[test]
    fn what_cannot_be_seen_does_not_tell_names_apart() {
        for twin in ["Per\u{a0}Olof", "Per  Olof", "Per \u{200b} Olof", "Per\u{2009}Olof\u{feff}"] {
            assert!(same("Per Olof", twin), "{twin:?}");
        }
        for twin in ["An\u{200b}na", "An\u{ad}na", "Anna\u{200d}", "\u{2060}Anna", "Anna\u{3164}"] {
            assert!(same("Anna", twin), "{twin:?}");
        }
        for hyphen in ['\u{2010}', '\u{2011}', '–', '−'] {
            assert!(same("Anna-Lena", &format!("Anna{hyphen}Lena")), "{hyphen:?}");
        }
        assert!(same("Åse", "A\u{200b}\u{30a}se") && same("Bo ❤", "Bo ❤\u{fe0f}"));
        assert!(!same("Anna Lena", "Anna-Lena") && !same("Per Olof", "PerOlof"));
        for unseen in ["\u{200b}", "\u{200d}\u{ad}", "\u{3164}", "\u{2800} \u{fe0f}", "\u{e0041}"] {
            assert_eq!(clean(unseen), None, "{unseen:?}");
        }
    }

    #[test]
    fn joiners_that_can_be_seen_are_kept_and_tell_names_apart() {
        let tagged = |code: &str| {
            let tags = code.chars().filter_map(|c| char::from_u32(0xe0000 + u32::from(c)));
            format!("🏴{}\u{e007f}", String::from_iter(tags))
        };
        let (england, scotland) = (tagged("gbeng"), tagged("gbsct"));
        for (name, other) in [
            ("علی\u{200c}رضا", "علیرضا"),
            ("👩\u{200d}🚀", "👩🚀"),
            ("❤\u{fe0f}\u{200d}🔥", "❤🔥"),
            ("ශ්\u{200d}රී", "ශ්රී"),
            (&england, &scotland),
        ] {
            assert_eq!(clean(name).as_deref(), Some(name));
            assert!(!same(name, other), "{name:?}");
        }
    }

    #[test]
    fn a_name_has_1_to_40_characters_and_none_that_control() {
        assert_eq!(clean("  Bo "), Some("Bo".to_owned()));
        assert_eq!(clean(&"한".repeat(40).nfd().collect::<String>()), Some("한".repeat(40)));
        let quoted = "\"".repeat(25) + &"한".repeat(15);
        assert_eq!(clean(&quoted.nfd().collect::<String>()), Some(quoted));
        for bad in ["", "  ", "a\nb", "\u{1b}[2J", "a\u{202e}b", &"x".repeat(41)] {
            assert_eq!(clean(bad), None, "{bad:?}");
        }
    }
}
