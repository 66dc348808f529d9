//! Every game's lesson, worded once for each language.

use kortbord_core::api::{Kind, Lesson};
use kortbord_core::lesson::lesson;
use kortbord_core::text::{Language, PerLanguage};
use serde::Serialize;
use utoipa::ToSchema;

/// How the games are played.
#[derive(Serialize, ToSchema)]
pub struct LessonList {
    /// One for each kind of game.
    pub lessons: Vec<Lesson>,
}

pub fn all(language: Language) -> &'static LessonList {
    static LISTS: PerLanguage<LessonList> = PerLanguage::new();
    LISTS.get_or_init(language, || LessonList {
        lessons: Kind::ALL.iter().map(|&kind| lesson(kind, language)).collect(),
    })
}
