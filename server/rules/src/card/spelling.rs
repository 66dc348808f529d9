//! Cards as people write them in English, Swedish and Norwegian.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Card, Rank, Suit};
use crate::komet::COMET;
use crate::name::without_accents;

/// In the order of [`Suit::ALL`]. All spellings here are as [`fold`] leaves them.
const SUITS: [&str; 4] = [
    "s ♠ ♤ spade spades spader spar",
    "h ♥ ♡ ❤ heart hearts hjarter hjerter",
    "d r ♦ ♢ diamond diamonds ruter",
    "c k ♣ ♧ club clubs klover",
];

/// From 2 up to the ace.
const RANKS: [&str; 13] = [
    "2 two deuce tva tvaa tvaan to toer toeren",
    "3 three tre trea trean treer treeren",
    "4 four fyra fyran fire firer fireren",
    "5 five fem femma femman femmer femmeren",
    "6 six sex sexa sexan seks sekser sekseren",
    "7 seven sju sjua sjuan syv sjuer sjueren syver syveren",
    "8 eight atta attan atte atter atteren",
    "9 nine nio nia nian ni nier nieren",
    "10 t ten tio tia tian ti tier tieren",
    "j kn jack knave knekt knekten",
    "q d queen dam damen dame dama",
    "k king kung kungen konge kongen",
    "a e ace ess esset",
];

fn words<T: Copy>(lists: &[&'static str], of: impl Iterator<Item = T>) -> HashMap<&'static str, T> {
    let pairs = lists.iter().zip(of);
    pairs.flat_map(|(list, value)| list.split(' ').map(move |word| (word, value))).collect()
}

static SUIT_WORDS: LazyLock<HashMap<&str, Suit>> =
    LazyLock::new(|| words(&SUITS, Suit::ALL.into_iter()));
static RANK_WORDS: LazyLock<HashMap<&str, Rank>> = LazyLock::new(|| words(&RANKS, Rank::all()));

/// Lower case, with no accents, spaces, hyphens or small words. `None` if too long for a card.
fn fold(text: &str) -> Option<String> {
    let text = text.trim();
    if text.len() > 100 {
        return None;
    }
    let plain = without_accents(text);
    let plain = plain.chars().flat_map(char::to_lowercase);
    let plain: String = plain.map(|c| if c == 'ø' { 'o' } else { c }).collect();
    let words = plain.split(|c: char| c.is_whitespace() || matches!(c, '-' | '_'));
    Some(words.filter(|word| !matches!(*word, "of" | "the")).collect())
}

pub(super) fn rank_alone(text: &str) -> Option<Rank> {
    RANK_WORDS.get(fold(text)?.as_str()).copied()
}

pub(super) fn card(typed: &str) -> Option<Card> {
    let text = fold(typed)?;
    let one_word = !typed.trim().contains(' ');
    match text.as_str() {
        "joker" | "jokern" | "jokeren" | "🃏" => Some(Card::Joker),
        "komet" | "kometen" | "comet" => Some(COMET),
        // These could also be klöver dam.
        "kd" | "dk" => Some(Card::Of(Rank::KING, Suit::Diamonds)),
        // "firer" is a four, and not "fire" of ruter.
        rank if one_word && RANK_WORDS.contains_key(rank) => None,
        _ => text.char_indices().find_map(|(at, _)| {
            let (first, second) = text.split_at(at);
            join(first, second).or_else(|| join(second, first))
        }),
    }
}

fn join(rank: &str, suit: &str) -> Option<Card> {
    Some(Card::Of(*RANK_WORDS.get(rank)?, *SUIT_WORDS.get(suit)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_kd_and_dk_can_be_read_two_ways() {
        let mut misread = Vec::new();
        for (rank_word, &rank) in RANK_WORDS.iter() {
            for (suit_word, &suit) in SUIT_WORDS.iter() {
                for text in [format!("{rank_word} {suit_word}"), format!("{suit_word}{rank_word}")]
                {
                    if card(&text) != Some(Card::Of(rank, suit)) {
                        misread.push(text);
                    }
                }
            }
        }
        misread.sort();
        assert_eq!(misread, ["d k", "kd"]);
    }

    #[test]
    fn spellings_from_the_table() {
        for (code, spellings) in [
            ("9D", "♦9|♦️9|d9|r9|9 ♢|ruter nio|ruternia|Ruter-nian|komet|the comet|Ｄ９"),
            ("JS", "spar knekt|spaderknekt|Kn♠|sKn|jack of spades| js "),
            ("7C", "kløver sju|KLÖVER SJUA|klover syv|k7|klo\u{308}ver 7"),
            ("QH", "queen of hearts|hjärter dam|hjarterdamen|hjerter dame|HD|DH"),
            ("10S", "TS|st|10s|spader tian|spar tier"),
            ("AC", "EK|ke|ace of clubs|klöveress"),
            ("KD", "KD|dk|rk|ruter kung|ruter konge"),
            ("JOKER", "joker|Jokern"),
        ] {
            for text in spellings.split('|') {
                assert_eq!(
                    card(text).map(|card| card.to_string()).as_deref(),
                    Some(code),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn half_a_card_is_no_card() {
        for text in ["", " ", "1H", "11S", "hearts", "K", "firer", "åtter", "7S7C", "♦", "of"] {
            assert_eq!(card(text), None, "{text}");
        }
    }
}
