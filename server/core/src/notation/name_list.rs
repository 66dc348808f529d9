//! Lists of players as people write them, such as `Anna Berg, Bo Ek och Cia`.

use super::phrasebook::is_conjunction;
use crate::limits::MAX_SENTENCE_WORDS;

/// The names still have their escapes.
#[derive(Debug, PartialEq, Eq)]
pub enum ListedNames {
    Clear(Vec<String>),
    /// Words that stand together may be one name, or a name each.
    Either {
        grouped: Vec<String>,
        apart: Vec<String>,
    },
}

const COMMA: &str = ",";

/// `is_name` tells the players who are known already, and keeps one who is called And.
pub fn listed_names(words: &[String], is_name: &dyn Fn(&str) -> bool) -> ListedNames {
    // Nobody plays alone, so one word is a whole list.
    let (words, is_quoted) = match words {
        [list] => (Vec::from_iter(list.split_whitespace()), true),
        _ => (words.iter().map(String::as_str).collect(), false),
    };
    let pieces = Vec::from_iter(words.into_iter().flat_map(pieces).take(2 * MAX_SENTENCE_WORDS));
    let mut groups = vec![Vec::new()];
    for (at, &piece) in pieces.iter().enumerate() {
        let joins = (1..pieces.len() - 1).contains(&at) && is_conjunction(piece) && !is_name(piece);
        match groups.last_mut() {
            Some(group) if piece != COMMA && !joins => group.push(piece.to_owned()),
            _ => groups.push(Vec::new()),
        }
    }
    groups.retain(|group| !group.is_empty());
    let (grouped, apart) = (Vec::from_iter(groups.iter().map(|it| it.join(" "))), groups.concat());
    let long = || groups.iter().filter(|group| group.len() > 1);
    // Whoever quotes one name would quote them all, and few have three names in a game.
    let is_apart = groups.len() == 1
        || long().flatten().any(|word| word.contains(' '))
        || !pieces.contains(&COMMA)
            && matches!(&groups[..], [most, last] if most.len() > 2 && last.len() == 1);
    let is_grouped = pieces.contains(&COMMA) && (groups.len() > 2 || long().count() == 2);
    if is_quoted || long().all(|group| is_name(&group.join(" "))) && groups.len() > 1 {
        ListedNames::Clear(grouped)
    } else if is_apart || long().flatten().all(|word| is_name(word)) {
        ListedNames::Clear(apart)
    } else if is_grouped {
        ListedNames::Clear(grouped)
    } else {
        ListedNames::Either { grouped, apart }
    }
}

/// A word's names and commas. One with a space was quoted, and only its last comma parts anything.
fn pieces(word: &str) -> Vec<&str> {
    let names = match word.strip_suffix(',') {
        _ if !word.contains(' ') => word.split(',').collect(),
        Some(name) => vec![name, ""],
        None => vec![word],
    };
    let parted = names.into_iter().flat_map(|name| [COMMA, name]).skip(1);
    parted.filter(|piece| !piece.is_empty() || word.is_empty()).collect()
}
