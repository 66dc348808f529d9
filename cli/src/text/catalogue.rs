//! The files in `cli/locales`.

use kortbord_core::text::{Catalogue, Language};

#[derive(rust_embed::Embed)]
#[folder = "cli/locales"]
struct Locales;

/// The files called `PREFIX` + `TAG.ftl`.
fn source(prefix: &str, language: Language) -> String {
    files(&format!("{prefix}{}.ftl", language.tag()))
}

/// The shared file of this name, and the one in each game's folder.
fn files(name: &str) -> String {
    let paths = Locales::iter().filter(|path| path.rsplit('/').next() == Some(name));
    let files = paths.filter_map(|path| Locales::get(&path));
    files.map(|file| String::from_utf8_lossy(&file.data).into_owned() + "\n").collect()
}

pub fn messages(language: Language) -> Catalogue {
    Catalogue::new(language, &source("", language))
}

pub fn help(language: Language) -> Catalogue {
    Catalogue::new(language, &source("help.", language))
}

/// The entries' examples, one on each line.
pub fn examples() -> String {
    files("examples.txt")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;

    #[test]
    fn no_language_lacks_a_message_or_an_argument() {
        for (prefix, language) in
            ["", "help."].into_iter().flat_map(|it| Language::ALL.map(|l| (it, l)))
        {
            let (own, english) = (source(prefix, language), source(prefix, Language::English));
            Catalogue::new(language, &own);
            assert_eq!(
                Catalogue::outline(&own),
                Catalogue::outline(&english),
                "{prefix}{language:?}"
            );
        }
    }

    fn ids_in(path: &Path) -> BTreeSet<String> {
        if path.is_dir() {
            return path
                .read_dir()
                .unwrap()
                .flat_map(|file| ids_in(&file.unwrap().path()))
                .collect();
        }
        let code = fs::read_to_string(path).unwrap();
        let uses = code.split(concat!("Message::new", "(\"")).skip(1);
        uses.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
    }

    #[test]
    fn the_catalogue_holds_exactly_the_messages_that_are_used() {
        let used = ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cli/src"));
        let english = source("", Language::English);
        let written = Catalogue::outline(&english);
        let written: BTreeSet<String> = written.into_keys().map(str::to_owned).collect();
        assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
    }
}
