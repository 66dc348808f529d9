//! How to keep score in a game whose rules the table brings.

use kortbord_rules::points::HouseRules;

use crate::api::LessonSection;
use crate::lesson::{Taught, Teacher};
use crate::text::Language;

impl Taught for HouseRules {
    fn catalogue(&self, language: Language) -> &'static str {
        file_in!(language, ".ftl")
    }

    fn sections(&self, t: &mut Teacher) -> Vec<LessonSection> {
        vec![
            t.section("before", [t.tell("need"), t.tell("name")]),
            t.section(
                "playing",
                [t.tell("enter"), t.tell("extra"), t.tell("late"), t.tell("mend")],
            ),
            t.section("game", [t.tell("length"), t.tell("count-down"), t.tell("play-on")]),
        ]
    }
}
