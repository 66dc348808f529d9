//! The sentences that all games share. Their text is in `locales`, and a game's own is in its folder.

#[macro_use]
mod language;
#[macro_use]
mod words;

mod brief;
mod calls;
pub mod day;
mod game_wording;
mod json_errors;
mod problems;
mod refusals;
mod story;
mod understood;

use std::sync::LazyLock;

use kortbord_rules::{Kind, Roster};

pub use brief::brief;
pub(crate) use game_wording::*;
pub use language::{Catalogue, Language, PerLanguage};
pub use problems::problem;
pub use understood::in_full;
pub(crate) use words::{MOST_NAMED, Reason, Words, called, counted, echo};
pub use words::{figure, signed};

/// All of one language's messages.
fn source(language: Language) -> String {
    let shared = [
        file_in!(language, "../../locales/", ".ftl"),
        file_in!(language, "../../locales/table/", ".ftl"),
        file_in!(language, "../../locales/recap/", ".ftl"),
    ];
    let own = Kind::ALL.iter().flat_map(|&kind| kind.catalogues(language));
    shared.into_iter().chain(own).collect::<Vec<_>>().join("\n")
}

impl<'a> Words<'a> {
    pub(crate) fn new(language: Language, roster: &'a Roster) -> Words<'a> {
        static CATALOGUES: PerLanguage<Catalogue> = PerLanguage::new();
        let load = || Catalogue::new(language, &source(language));
        Words { language, catalogue: CATALOGUES.get_or_init(language, load), roster }
    }

    /// For sentences that are about no one game.
    pub(crate) fn without_players(language: Language) -> Words<'static> {
        static NOBODY: LazyLock<Roster> = LazyLock::new(Roster::default);
        Words::new(language, &NOBODY)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use kortbord_rules::Takes;

    use super::*;

    #[test]
    fn no_language_lacks_a_message_or_an_argument() {
        let english = source(Language::English);
        for language in Language::ALL {
            let source = source(language);
            Catalogue::new(language, &source);
            assert_eq!(Catalogue::outline(&source), Catalogue::outline(&english), "{language:?}");
        }
    }

    fn code_in(path: &Path) -> String {
        match path.read_dir() {
            Ok(folder) => folder.map(|file| code_in(&file.unwrap().path())).collect(),
            Err(_) if path.extension().unwrap() == "rs" => std::fs::read_to_string(path).unwrap(),
            Err(_) => String::new(),
        }
    }

    /// The messages whose ids are put together from a game's description.
    fn described(kind: Kind) -> Vec<String> {
        let mut ids =
            Vec::from(["", "-about", "-score"].map(|end| format!("kind-{}{end}", kind.code())));
        ids.push(format!("no-this-is-{}", kind.code()));
        for rule in kind.house_rules() {
            ids.push(format!("rule-{}", rule.name));
            if let Takes::Choice(choices) = &rule.takes {
                ids.extend(choices.iter().map(|choice| format!("rule-{}-{choice}", rule.name)));
            }
            if rule.default.is_null() && rule.depends.is_none() {
                ids.push(format!("rule-{}-unset", rule.name));
            }
        }
        ids
    }

    #[test]
    fn the_code_and_the_catalogue_name_the_same_messages() {
        let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let english = source(Language::English);
        let messages = Catalogue::outline(&english);
        let described: Vec<String> = Kind::ALL.iter().flat_map(|&kind| described(kind)).collect();
        for id in messages.keys() {
            let is_said =
                code.contains(&format!("\"{id}\"")) || described.iter().any(|it| it == id);
            assert!(is_said, "{id} is never said");
        }
        for id in &described {
            assert!(messages.contains_key(id.as_str()), "{id} is not in the catalogue");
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
