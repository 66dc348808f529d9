//! Names of players and pictures, and other text that the table writes.

use caseless::Caseless;

use crate::limits::{MAX_NAME_BYTES, MAX_NAME_LENGTH};
use crate::unicode::{Form, normalized};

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
    let name = text.trim();
    let composed = is_near_a_name(name).then(|| normalized(name, Form::Composed))?;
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
    let folded: String =
        normalized(name.trim(), Form::Decomposed).chars().default_case_fold().collect();
    // Phones curl the apostrophe in O'Brien as it is typed.
    normalized(&folded, Form::Decomposed).replace('’', "'")
}

/// Whether two names differ at most in letter case, composition and the space around them.
pub fn same(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.trim().eq_ignore_ascii_case(other.trim());
    }
    let comparable = is_near_a_name(one.trim()) == is_near_a_name(other.trim());
    one == other || (comparable && key(one) == key(other))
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
