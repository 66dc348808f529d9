//! The service's sentences. Their text is in server/locales, one catalogue for each language.

/// The message `id` in the language of `words`, with named arguments.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)*
        $words.text($id, &args)
    }};
}

mod calls;
mod problems;
mod refusals;
mod shapes;
mod story;

use std::collections::HashMap;

use fluent_bundle::FluentArgs;
use kortbord_rules::svarteper::Pair;
use kortbord_rules::{Card, Player, Roster, name};

pub use problems::problem;

use crate::language::{Catalogue, Language, PerLanguage};

fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../locales/en.ftl"),
        Language::Swedish => include_str!("../../locales/sv.ftl"),
        Language::Norwegian => include_str!("../../locales/nb.ftl"),
    }
}

/// A language, and the names of one game's players.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    language: Language,
    pub roster: &'a Roster,
}

impl<'a> Words<'a> {
    pub fn new(language: Language, roster: &'a Roster) -> Words<'a> {
        Words { language, roster }
    }

    pub fn text(self, id: &str, args: &FluentArgs<'_>) -> String {
        static CATALOGUES: PerLanguage<Catalogue> = PerLanguage::new();
        let catalogue = || Catalogue::new(self.language, source(self.language));
        CATALOGUES.get_or_init(self.language, catalogue).text(id, args)
    }

    pub fn name(self, player: Player) -> &'a str {
        self.roster.name(player)
    }

    /// "Anna, Bo and Cia"
    fn names(self, players: &[Player]) -> String {
        self.list(self.roster.names(players))
    }

    fn list(self, mut items: Vec<String>) -> String {
        match items.pop() {
            Some(last) if !items.is_empty() => {
                say!(self, "list", most = items.join(", "), last = last)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// "the king of hearts"
    fn card(self, card: Card) -> String {
        static NAMES: PerLanguage<HashMap<Card, String>> = PerLanguage::new();
        let name = |card| match card {
            Card::Of(rank, suit) => say!(self, "card", rank = rank.letter(), suit = suit.letter()),
            Card::Joker => say!(self, "joker"),
        };
        let all = || Card::deck().chain([Card::Joker]).map(|card| (card, name(card))).collect();
        NAMES.get_or_init(self.language, all)[&card].clone()
    }

    pub fn pair(self, pair: &Pair) -> String {
        match pair {
            Pair::Cards(cards) => self.list(cards.map(|card| self.card(card)).into()),
            Pair::Picture(Some(name)) => say!(self, "picture-pair", name = &**name),
            Pair::Picture(None) => say!(self, "any-pair"),
        }
    }
}

/// Text from a request that failed, made short and harmless enough to say back.
fn echo(text: &str, most: usize) -> String {
    let shown = text.chars().take(most).map(|c| if name::is_control(c) { '\u{fffd}' } else { c });
    shown.chain(text.chars().nth(most).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_language_lacks_a_message_or_an_argument() {
        let english = Catalogue::outline(source(Language::English));
        for language in Language::ALL {
            Catalogue::new(language, source(language));
            assert_eq!(Catalogue::outline(source(language)), english, "{language:?}");
        }
    }

    #[test]
    fn the_code_and_the_catalogue_name_the_same_messages() {
        let code = [
            include_str!("mod.rs"),
            include_str!("calls.rs"),
            include_str!("problems.rs"),
            include_str!("refusals.rs"),
            include_str!("shapes.rs"),
            include_str!("story.rs"),
            include_str!("../view/csv.rs"),
            include_str!("../view/svarteper.rs"),
        ]
        .concat();
        let messages = Catalogue::outline(source(Language::English));
        for id in messages.keys() {
            assert!(code.contains(&format!("\"{id}\"")), "{id} is never said");
        }
        for call in code.split(concat!("say", "!(")).skip(1) {
            let call = call.split(concat!("say", "!")).next().unwrap();
            let Some(rest) =
                call.split_once(',').and_then(|it| it.1.trim_start().strip_prefix('"'))
            else {
                continue;
            };
            let id = rest.split('"').next().unwrap();
            assert!(messages.contains_key(id), "{id} is not in the catalogue");
        }
    }
}
