//! Svarteper, taught. `tests/lessons.rs` plays the worked deal through the rules.

use kortbord_rules::svarteper::HouseRules;

use crate::api::LessonSection;
use crate::lesson::{EXAMPLE_PLAYERS, Taught, Teacher, row};
use crate::text::Language;

impl Taught for HouseRules {
    fn catalogue(&self, language: Language) -> &'static str {
        file_in!(language, ".ftl")
    }

    fn sections(&self, t: &mut Teacher) -> Vec<LessonSection> {
        let [anna, bo, cia] = EXAMPLE_PLAYERS;
        let shown = |id, cards| row(t.text(id), cards);
        let by = |id, player: &str, cards| row(t.text_with(id, "player", player.into()), cards);
        let draws = |player, card| by("draws", player, card);
        let lays = |player, pair| by("lays", player, pair);
        let hands = [row(anna, "4H 4D 7S QH"), row(bo, "7C JS KH"), row(cia, "QD KD")];
        vec![
            t.section(
                "before",
                [
                    t.show("need", [shown("taken-out", "JC"), shown("odd-card", "JS")]),
                    t.show(
                        "pairs",
                        [
                            shown("a-pair", "7S 7C"),
                            shown("a-pair", "7H 7D"),
                            shown("no-pair", "7S 7H"),
                        ],
                    ),
                    t.tell("deal"),
                ],
            ),
            t.section(
                "playing",
                [t.tell("lay"), t.tell("offer"), t.tell("go-on"), t.tell("out"), t.tell("lose")],
            ),
            t.section(
                "example",
                [
                    t.show("example-hands", hands),
                    t.show("example-pair", [lays(anna, "4H 4D")]),
                    t.show("example-odd", [draws(cia, "JS")]),
                    t.show("example-queens", [draws(anna, "QD"), lays(anna, "QH QD")]),
                    t.show("example-sevens", [draws(bo, "7S"), lays(bo, "7C 7S")]),
                    t.show("example-kings", [draws(cia, "KH"), lays(cia, "KD KH")]),
                    t.show("example-loser", [row(cia, "JS")]),
                ],
            ),
            t.section("game", [t.tell("length"), t.tell("misdeal"), t.tell("house-rules")]),
        ]
    }
}
