//! Numbers of cards or of points, by name or in seat order.

use indexmap::IndexMap;

use super::{DASHES, GROUPING, Misreading, Names, Read};

/// A number of cards, and whether it has the mark that stands for the comet.
#[derive(Clone, Copy)]
pub struct Count {
    pub cards: u8,
    pub marked: bool,
}

fn count(word: &str) -> Option<Count> {
    let digits = word.strip_suffix(['*', 'k', 'K', 'c', 'C']).unwrap_or(word);
    let is_dash = word.strip_prefix(DASHES) == Some("");
    let cards = if is_dash { 0 } else { digits.parse().ok().filter(|_| digits.len() < 3)? };
    Some(Count { cards, marked: digits != word })
}

pub fn is_count(word: &str) -> bool {
    count(word).is_some()
}

/// With or without a sign. One such as `000` is likelier the end of another, as in `1 000`.
pub fn whole_number(word: &str) -> Option<i64> {
    let word = word.replace(DASHES, "-");
    let digits = word.trim_start_matches(['+', '-']);
    word.parse().ok().filter(|_| digits.len() == 1 || !digits.starts_with('0'))
}

/// A whole number, or a sum such as `12+5-3`. A date such as `2026-11-12` is neither.
pub fn sum(word: &str) -> Option<i64> {
    let word = word.replace(DASHES, "-");
    let mut starts = Vec::from_iter(word.match_indices(['+', '-']).map(|it| it.0));
    starts.retain(|&at| at > 0);
    let (from, to) =
        ([0].into_iter().chain(starts.clone()), starts.into_iter().chain([word.len()]));
    let terms = from.zip(to).map(|(from, to)| whole_number(&word[from..to]));
    let is_date = |year: i64, [one, other]: [i64; 2]| {
        (1900..2200).contains(&year) && [one, other].iter().all(|it| (1..=31).contains(it))
    };
    match terms.collect::<Option<Vec<i64>>>()?[..] {
        [a, b @ -31..0, c @ -9999..0] if is_date(a, [-b, -c]) || is_date(-c, [a, -b]) => None,
        ref terms => terms.iter().try_fold(0, |sum: i64, &term| sum.checked_add(term)),
    }
}

/// Whether it has a digit, and nothing but digits, signs and marks such as in `1,5` or `4k`.
pub fn is_numeric(word: &str) -> bool {
    let has_digit = word.contains(|c: char| c.is_ascii_digit());
    has_digit && word.chars().all(|c| !c.is_alphabetic() || "kKcC".contains(c))
}

/// Why `word` is not one whole number. `otherwise` is the message where no mark in it says why.
pub fn not_a_number(word: &str, otherwise: &'static str) -> Box<Misreading> {
    let number = word.rsplit('=').next().unwrap_or(word);
    let inner = number.trim_start_matches(DASHES).trim_matches(['+', '*']).trim_end_matches('.');
    let id = match inner {
        _ if word.is_empty() || word == "," || inner.contains(",,") => "say-blank",
        _ if !is_numeric(inner) => otherwise,
        _ if inner.contains(['+', '*', '×']) || inner.contains(DASHES) && !inner.contains(',') => {
            "say-sum"
        }
        _ if inner.contains([',', '.', '\'', GROUPING]) => "say-one-number",
        _ => otherwise,
    };
    Misreading::at(id, word)
}

pub fn counts(
    words: &[&String],
    order: &[&String],
    names: &Names,
) -> Read<IndexMap<String, Count>> {
    by_player(words, order, names, count, "say-not-a-count")
}

/// Reads `NAME=N` words, or one number for each of `order`. `fault` is the message for a word that
/// `count` cannot read.
pub fn by_player<T>(
    words: &[&String],
    order: &[&String],
    names: &Names,
    count: fn(&str) -> Option<T>,
    fault: &'static str,
) -> Read<IndexMap<String, T>> {
    let mut counts = IndexMap::new();
    let bare = words.iter().filter(|word| count(word).is_some()).count();
    if bare > 0 && order.is_empty() {
        return Err(Misreading::new("say-counts-by-name"));
    }
    if bare > 0 && bare != order.len() {
        let order: Vec<&str> = order.iter().map(|name| name.as_str()).collect();
        return Err(Misreading::new("say-counts-in-order")
            .with("count", bare)
            .with("players", order.join(", ")));
    }
    let mut order = order.iter();
    for word in words {
        let (player, number) = match word.rsplit_once('=') {
            Some((name, number)) => (Some(names.full(name)?), number),
            None => (order.next().map(|name| name.to_string()), word.as_str()),
        };
        let (Some(player), Some(count)) = (player, count(number)) else {
            return Err(not_a_number(word, fault));
        };
        if counts.insert(player.clone(), count).is_some() {
            return Err(Misreading::at("say-twice", &player));
        }
    }
    Ok(counts)
}

/// The hand sizes of a `deal` or a `recount`.
pub fn hands(words: &[String], names: &Names) -> Read<IndexMap<String, u8>> {
    let words: Vec<&String> = words.iter().collect();
    let counts = counts(&words, &names.seated.iter().collect::<Vec<_>>(), names)?;
    Ok(counts.into_iter().map(|(player, count)| (player, count.cards)).collect())
}
