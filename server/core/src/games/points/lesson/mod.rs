//! How to keep score in a game whose rules the table brings.

use crate::api::LessonSection;
use crate::teacher::Teacher;

pub fn lesson(t: &Teacher) -> Vec<LessonSection> {
    vec![
        t.section("before", [t.tell("need"), t.tell("name")]),
        t.section("playing", [t.tell("enter"), t.tell("mend")]),
        t.section("game", [t.tell("length"), t.tell("play-on")]),
    ]
}
