//! What a lesson asks of a game, and what the game's folder writes it with.

use fluent_bundle::FluentValue;

use crate::api::{LessonRow, LessonSection, LessonStep};
use crate::text::{Catalogue, Language};

/// Who plays the worked deals, clockwise from the dealer. The catalogues name them too.
pub(crate) const EXAMPLE_PLAYERS: [&str; 3] = ["Anna", "Bo", "Cia"];

/// For a game's default house rules. `games` implements it.
pub(crate) trait Taught {
    /// The lesson's messages, with a `title` and a `summary`.
    fn catalogue(&self, language: Language) -> &'static str;

    fn sections(&self, teacher: &mut Teacher) -> Vec<LessonSection>;
}

/// One lesson's catalogue, and the figures that any of its messages may use.
pub(crate) struct Teacher {
    catalogue: Catalogue,
    facts: Vec<(&'static str, FluentValue<'static>)>,
}

impl Teacher {
    pub fn new(catalogue: Catalogue) -> Teacher {
        Teacher { catalogue, facts: Vec::new() }
    }

    pub fn knows(&mut self, name: &'static str, value: impl Into<FluentValue<'static>>) {
        self.facts.push((name, value.into()));
    }

    pub fn text(&self, id: &str) -> String {
        self.catalogue.text(id, self.facts.clone())
    }

    pub fn text_with(&self, id: &str, name: &str, value: FluentValue<'_>) -> String {
        self.catalogue.text(id, [(name, value)])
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
