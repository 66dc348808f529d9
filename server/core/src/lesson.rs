//! Lessons: each game taught from the start. A game's own is in its folder, with catalogues that only
//! this module reads, so that a program that gives no lessons does not carry their text.

use kortbord_rules::limits::PLAYERS;
use kortbord_rules::{Game, Kind, Rules};

pub use crate::api::{Lesson, LessonRow, LessonSection, LessonStep};
use crate::games;
use crate::teacher::{EXAMPLE_PLAYERS, Teacher};
use crate::text::{Catalogue, Language};

/// How `kind` is played by its default house rules.
pub fn lesson(kind: Kind, language: Language) -> Lesson {
    let catalogue = Catalogue::new(language, games::lesson_catalogue(kind, language));
    let mut teacher = Teacher::new(catalogue);
    teacher.knows("least", *PLAYERS.start());
    teacher.knows("most", *PLAYERS.end());
    let usual = Game::start(kind, &EXAMPLE_PLAYERS.map(String::from), &Rules::default());
    let sections = games::lesson(usual.expect("defaults that suit three").state(), &mut teacher);
    let (title, summary) = (teacher.text("title"), teacher.text("summary"));
    Lesson { kind: kind.code().to_owned(), title, summary, sections }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_language_lacks_a_message_or_a_figure() {
        for &kind in Kind::ALL.iter() {
            let outline = |language| Catalogue::outline(games::lesson_catalogue(kind, language));
            for language in Language::ALL {
                assert_eq!(outline(language), outline(Language::English), "{kind:?} {language:?}");
            }
        }
    }
}
