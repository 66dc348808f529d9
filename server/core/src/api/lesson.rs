//! How a game is played, for a table that has never played it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A game by its default house rules, with a worked deal. Its texts follow `Accept-Language`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Lesson {
    /// The `kind` of a game. Later releases may add more.
    pub kind: String,
    pub title: String,
    /// The game in a few sentences.
    pub summary: String,
    pub sections: Vec<LessonSection>,
}

/// One topic of a lesson.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct LessonSection {
    pub heading: String,
    pub steps: Vec<LessonStep>,
}

/// A paragraph, and the cards to draw under it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct LessonStep {
    pub text: String,
    /// May be empty.
    pub rows: Vec<LessonRow>,
}

/// Cards that belong together, such as a hand or a pair.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct LessonRow {
    /// Whose or what they are.
    pub label: String,
    /// Codes such as `10D`.
    pub cards: Vec<String>,
}
