//! The parts that every sentence is made of: a catalogue, and the names of players and cards.

use std::collections::HashMap;

use indexmap::IndexMap;
use kortbord_rules::limits::MAX_NAME_LENGTH;
use kortbord_rules::{Card, Hands, Player, Roster, name};

use crate::api::Call;
use crate::text::{Catalogue, Language, PerLanguage};

/// The message `id` in the language of `words`, with named arguments.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.catalogue.text($id, [$((stringify!($name), $value.into())),*])
    };
}

/// Of games or names in one sentence.
pub(crate) const MOST_NAMED: usize = 10;

/// A language, and the names of one game's players.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub language: Language,
    pub catalogue: &'static Catalogue,
    pub roster: &'a Roster,
}

/// A refusal in words, and what it is about.
#[derive(Default)]
pub(crate) struct Reason {
    pub text: String,
    pub field: Option<&'static str>,
    pub player: Option<Player>,
    pub card: Option<Card>,
}

impl Reason {
    pub fn in_field(field: &'static str, reason: impl Into<Reason>) -> Reason {
        Reason { field: Some(field), ..reason.into() }
    }
}

impl From<String> for Reason {
    fn from(text: String) -> Reason {
        Reason { text, ..Reason::default() }
    }
}

impl<'a> Words<'a> {
    pub fn name(self, player: Player) -> &'a str {
        self.roster.name(player)
    }

    /// "Anna, Bo and Cia"
    pub fn names(self, players: &[Player]) -> String {
        self.list(self.roster.names(players))
    }

    pub fn list(self, mut items: Vec<String>) -> String {
        match items.pop() {
            Some(last) if !items.is_empty() => {
                say!(self, "list", most = items.join(", "), last = last)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// "3, 4 and 7", or the first of many.
    pub fn numbers(self, numbers: &[u32]) -> String {
        let more = (numbers.len() > MOST_NAMED).then(|| "…".to_owned());
        self.list(numbers.iter().take(MOST_NAMED).map(u32::to_string).chain(more).collect())
    }

    /// "Anna +12, Bo −3, Cia 0"
    pub fn changes(self, changes: &[(Player, i64)]) -> String {
        let each =
            changes.iter().map(|&(player, by)| format!("{} {}", self.name(player), signed(by)));
        Vec::from_iter(each).join(", ")
    }

    /// "the king of hearts"
    pub fn card(self, card: Card) -> String {
        static NAMES: PerLanguage<HashMap<Card, String>> = PerLanguage::new();
        let name = |card| match card {
            Card::Of(rank, suit) => say!(self, "card", rank = rank.letter(), suit = suit.letter()),
            Card::Joker => say!(self, "joker"),
        };
        let all = || Card::deck().chain([Card::Joker]).map(|card| (card, name(card))).collect();
        NAMES.get_or_init(self.language, all)[&card].clone()
    }

    /// "king of hearts". Text that is no card stays as it is.
    pub fn card_name(self, text: &str) -> String {
        match Card::read(text) {
            Ok(Card::Of(rank, suit)) => {
                say!(self, "card-name", rank = rank.letter(), suit = suit.letter())
            }
            Ok(Card::Joker) => say!(self, "joker-name"),
            Err(_) => text.to_owned(),
        }
    }

    pub fn owned_name(self, player: Player) -> String {
        self.name(player).to_owned()
    }

    pub fn by_name<T: Copy>(self, values: &[(Player, T)]) -> IndexMap<String, T> {
        values.iter().map(|&(player, value)| (self.owned_name(player), value)).collect()
    }

    pub fn hands(self, hands: &Hands) -> IndexMap<String, u32> {
        hands.iter().map(|(player, cards)| (self.owned_name(player), cards.into())).collect()
    }

    pub fn call_about(self, player: Player, code: &str, text: String) -> Call {
        Call { player: Some(self.owned_name(player)), ..called(code, text) }
    }

    /// A call whose message `id` takes only the player.
    pub fn call_naming(self, player: Player, code: &str, id: &str) -> Call {
        self.call_about(player, code, say!(self, id, player = self.name(player)))
    }

    pub fn reason(self, id: &str) -> Reason {
        say!(self, id).into()
    }

    pub fn reason_naming(self, id: &str, player: Player) -> Reason {
        Reason { player: Some(player), ..say!(self, id, player = self.name(player)).into() }
    }

    pub fn reason_counting(self, id: &str, player: Player, count: u8) -> Reason {
        let text = say!(self, id, player = self.name(player), count = count);
        Reason { player: Some(player), ..text.into() }
    }

    pub fn reason_showing(self, id: &str, card: Card) -> Reason {
        Reason { card: Some(card), ..say!(self, id, card = self.card(card)).into() }
    }

    pub fn reason_quoting(self, id: &str, text: &str) -> Reason {
        say!(self, id, text = echo(text, MAX_NAME_LENGTH + 1), most = MAX_NAME_LENGTH).into()
    }
}

pub(crate) fn called(code: &str, text: String) -> Call {
    Call { code: code.to_owned(), text, ..Call::default() }
}

/// With a real minus sign.
pub fn figure(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// A [`figure`], with a plus sign above zero.
pub fn signed(number: i64) -> String {
    if number > 0 { format!("+{number}") } else { figure(number) }
}

/// `text`, and in brackets each player's number and any `more`: "Points (Anna 12, Bo −3)".
pub(crate) fn counted<N: Copy + Into<i64>>(
    text: String,
    numbers: &IndexMap<String, N>,
    more: Vec<String>,
) -> String {
    let one = |(player, &number): (&String, &N)| format!("{player} {}", figure(number.into()));
    with_details(text, &Vec::from_iter(numbers.iter().map(one).chain(more)).join(", "))
}

/// `text`, and any `details` in brackets.
pub(super) fn with_details(text: String, details: &str) -> String {
    if details.is_empty() { text } else { format!("{text} ({details})") }
}

/// Text from a request that failed, made short and harmless enough to say back.
pub(crate) fn echo(text: &str, most: usize) -> String {
    let shown = text.chars().take(most).map(|c| if name::is_control(c) { '\u{fffd}' } else { c });
    shown.chain(text.chars().nth(most).map(|_| '…')).collect()
}
