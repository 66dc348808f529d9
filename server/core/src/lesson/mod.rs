//! Lessons: each game taught from the start. A game's own is in its folder, with catalogues that only
//! this module reads, so that a program that gives no lessons does not carry their text.

mod teacher;

use kortbord_rules::limits::PLAYERS;
use kortbord_rules::{Game, Kind, Rules, Setup};
pub(crate) use teacher::{EXAMPLE_PLAYERS, Taught, Teacher, row};

use crate::api::Lesson;
use crate::text::{Catalogue, Language};

/// How `kind` is played by its default house rules.
pub fn lesson(kind: Kind, language: Language) -> Lesson {
    let Setup { rules, laps, .. } = usual(kind);
    let mut teacher = Teacher::new(Catalogue::new(language, rules.catalogue(language)));
    teacher.knows("least", *PLAYERS.start());
    teacher.knows("most", *PLAYERS.end());
    teacher.knows("laps", laps.unwrap_or_default());
    let sections = rules.sections(&mut teacher);
    let (title, summary) = (teacher.text("title"), teacher.text("summary"));
    Lesson { kind: kind.code().to_owned(), title, summary, sections }
}

fn usual(kind: Kind) -> Setup {
    let game = Game::start(kind, &EXAMPLE_PLAYERS.map(String::from), &Rules::default());
    game.expect("defaults that suit three").setup().clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_language_lacks_a_message_or_a_figure() {
        for &kind in Kind::ALL.iter() {
            let outline = |language| Catalogue::outline(usual(kind).rules.catalogue(language));
            for language in Language::ALL {
                assert_eq!(outline(language), outline(Language::English), "{kind:?} {language:?}");
            }
        }
    }
}
