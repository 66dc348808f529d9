//! Komet, taught. `tests/lessons.rs` plays the worked deal through the rules.

use kortbord_rules::komet::{COMET, HouseRules, STAR_CARDS};

use crate::api::LessonSection;
use crate::lesson::{EXAMPLE_PLAYERS, Taught, Teacher, row};
use crate::text::Language;

impl Taught for HouseRules {
    fn catalogue(&self, language: Language) -> &'static str {
        file_in!(language, ".ftl")
    }

    fn sections(&self, teacher: &mut Teacher) -> Vec<LessonSection> {
        let [anna, bo, cia] = EXAMPLE_PLAYERS;
        let [ace, king, ..] = self.stakes;
        let left = [row(anna, "8C JC"), row(cia, "QS 4H 2C")];
        teacher.knows("starting", self.starting_chips);
        teacher.knows("dealing", self.dealer_pays());
        teacher.knows("ace", ace);
        teacher.knows("king", king);
        teacher.knows("anna", left[0].cards.len());
        teacher.knows("cia", left[1].cards.len());
        teacher.knows("doubled", 2 * left[1].cards.len());

        let t = &*teacher;
        let star: [_; 5] = std::array::from_fn(|point| {
            row(t.text_with("chips", "chips", self.stakes[point].into()), &STAR_CARDS[point].code())
        });
        let hands = [row(anna, "3H 8C JC AD"), row(bo, "5S 6S 9D QD"), row(cia, "7S QS 4H 2C KD")];
        vec![
            t.section("before", [t.tell("need"), t.show("star", star), t.tell("deal")]),
            t.section(
                "playing",
                [
                    t.tell("lead"),
                    t.show("follow", [row(t.text("a-sequence"), "JH QH KH AH")]),
                    t.tell("stop"),
                    t.tell("stake"),
                    t.show("comet", [row(t.text("the-comet"), &COMET.code())]),
                    t.tell("comet-closes"),
                    t.tell("out"),
                ],
            ),
            t.section(
                "example",
                [
                    t.show("example-hands", hands),
                    t.show("example-sequence", [row(bo, "5S 6S"), row(cia, "7S")]),
                    t.show("example-stakes", [row(cia, "KD"), row(anna, "AD")]),
                    t.show("example-comet", [row(anna, "3H"), row(bo, "9D")]),
                    t.show("example-out", [row(bo, "QD")]),
                    t.show("example-pay", left),
                ],
            ),
            t.section("game", [t.tell("length"), t.tell("misdeal"), t.tell("house-rules")]),
        ]
    }
}
