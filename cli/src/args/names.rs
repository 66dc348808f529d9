//! Several players in a row, as in `Anna Berg, Bo Ek och Cia`.

use kortbord_core::notation::{ListedNames, listed_names, quote, unescape};

use crate::text::Message;

pub fn names(words: &[String]) -> Result<Vec<String>, Message> {
    let typed = |names: Vec<String>| Vec::from_iter(names.iter().map(|it| quote(it))).join(" ");
    match listed_names(words, &|_| false) {
        ListedNames::Clear(names) => Ok(names.iter().map(|name| unescape(name)).collect()),
        ListedNames::Either { grouped, apart } => Err(Message::new("two-lists")
            .with("grouped", typed(grouped))
            .with("apart", typed(apart))),
    }
}
