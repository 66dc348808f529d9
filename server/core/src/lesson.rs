//! Lessons: each game taught from the start. A game's own is in its folder, with catalogues that only
//! this module reads, so that a program that gives no lessons does not carry their text.

use fluent_bundle::{FluentArgs, FluentValue};
use kortbord_rules::limits::PLAYERS;
use kortbord_rules::{Game, Kind, Rules};

pub use crate::api::{Lesson, LessonRow, LessonSection, LessonStep};
use crate::games;
use crate::language::{Catalogue, Language};

/// Who plays the worked deals, clockwise from the dealer. The catalogues name them too.
pub(crate) const EXAMPLE_PLAYERS: [&str; 3] = ["Anna", "Bo", "Cia"];

/// How `kind` is played by its default house rules.
pub fn lesson(kind: Kind, language: Language) -> Lesson {
    let catalogue = Catalogue::new(language, games::lesson_catalogue(kind, language));
    let mut teacher = Teacher { catalogue, facts: FluentArgs::new() };
    teacher.knows("least", *PLAYERS.start());
    teacher.knows("most", *PLAYERS.end());
    let usual = Game::start(kind, &EXAMPLE_PLAYERS.map(String::from), &Rules::default());
    let sections = games::lesson(usual.expect("defaults that suit three").state(), &mut teacher);
    let (title, summary) = (teacher.text("title"), teacher.text("summary"));
    Lesson { kind: kind.code().to_owned(), title, summary, sections }
}

/// One lesson's catalogue, and the figures that any of its messages may use.
pub(crate) struct Teacher {
    catalogue: Catalogue,
    facts: FluentArgs<'static>,
}

impl Teacher {
    pub fn knows(&mut self, name: &'static str, value: impl Into<FluentValue<'static>>) {
        self.facts.set(name, value);
    }

    pub fn text(&self, id: &str) -> String {
        self.catalogue.text(id, &self.facts)
    }

    pub fn text_with(&self, id: &str, name: &str, value: FluentValue<'_>) -> String {
        self.catalogue.text(id, &FluentArgs::from_iter([(name, value)]))
    }

    pub fn section<const N: usize>(&self, id: &str, steps: [LessonStep; N]) -> LessonSection {
        LessonSection { heading: self.text(id), steps: steps.into() }
    }

    pub fn tell(&self, id: &str) -> LessonStep {
        self.show(id, [])
    }

    pub fn show<const N: usize>(&self, id: &str, rows: [LessonRow; N]) -> LessonStep {
        LessonStep { text: self.text(id), rows: rows.into() }
    }
}

/// `cards` are codes with spaces between them.
pub(crate) fn row(label: impl Into<String>, cards: &str) -> LessonRow {
    LessonRow { label: label.into(), cards: cards.split(' ').map(String::from).collect() }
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
