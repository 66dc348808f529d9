//! Clauses in any company mean what they mean alone, or the line is refused.

mod scenes;

use fastrand::Rng;
use kortbord_core::api::{Event, Forms};
use kortbord_core::text::Language::English;
use scenes::{assert_reads, game, meant, recorded, recorded_as};
use serde_json::json;

const KOMET: &str = "komet Anna,Bo,Cia";

#[test]
fn a_clause_with_no_verb_takes_only_that_of_the_clause_before() {
    let game = game(KOMET);
    for (lines, meaning) in [
        (
            "Bo gick ut, Anna har en dam och Cia har tre kort|Bo gikk ut, Anna har en dame og Cia har tre kort|\
             Bo went out, Anna has one queen and Cia has three cards|Bo ut, Anna 3, Cia 4, Cia esset|\
             Bo gick ut och Anna kometen, Anna 3, Cia 4|Bo ut, Anna 3, Cia 4 ruter kung|\
             Bo won, the ace|Bo vann, esset|Bo vant, esset",
            "not_understood",
        ),
        ("Bo ut, Anna 3, Cia 4 k|Bo out, Anna 3, Cia 4 c", "3 0 4k"),
        (
            "Bo gick ut, Anna har 3, Cia 4 och Anna kometen|Bo gikk ut, Anna har 3, Cia 4 og Anna kometen|\
             Bo went out, Anna has 3, Cia 4 and Anna the comet",
            "3k 0 4",
        ),
        (
            "Anna gick ut, Cia har kometen och två kort, Bo har fyra|Anna ut, Cia har kometen og to kort, Bo fire|\
             Anna went out, Cia has the comet and two cards, Bo has four",
            "0 4 3k",
        ),
        (
            "Anna ut, Bo 4, Cia har två kort och kometen|Anna out, Bo 4, Cia 2 plus the comet",
            "ambiguous",
        ),
        ("Bo ut, Anna 3, Cia 4, Cia tog esset och Anna damen", "3 0 4 A=Cia Q=Anna"),
    ] {
        for line in lines.split('|') {
            assert_reads(&game, line, meaning);
        }
    }
}

#[test]
fn talk_is_no_shorthand() {
    let (open, pictures) = ("komet Maja,Jan,Bo | Jan 2H", "pictures Ola,Kari");
    for (setting, line, is_shorthand) in [
        (open, "ja ja ja", false),
        (open, "Maja!", false),
        (open, "Maja och Jan.", false),
        (open, "Maja 3H.", false),
        (open, "3 0 4.", false),
        (open, "Maja=3 Jan=0 Bo=4!", false),
        (pictures, "Ola katt!", false),
        (open, "Maja", true),
        (open, "ma ja ja", true),
        (open, "Maja hjärter tre", true),
        (open, "tre noll fyra", true),
        (open, "Maja=3 Jan=0 Bo=4", true),
        (open, "claim Maja A", true),
        (pictures, "Ola katt", true),
        ("points Anna,Bo,Cia", "ett två tre", true),
    ] {
        let read = |forms| recorded_as(&game(setting), line, forms, English).is_ok();
        assert_eq!((read(Forms::All), read(Forms::Sentences)), (is_shorthand, false), "{line}");
    }
    for line in ["Maja spelar hjärter tre.", "Jan gick ut, Maja 3, Bo 4!", "Stopp, vi är säkra"]
    {
        let game = game(open);
        assert_eq!(
            recorded_as(&game, line, Forms::Sentences, English).unwrap(),
            meant(&game, line)
        );
    }
}

const PHRASEBOOKS: [[&str; 2]; 3] = [
    [
        include_str!("../src/notation/phrasebook/sv.txt"),
        include_str!("../src/games/komet/notation/sv.txt"),
    ],
    [
        include_str!("../src/notation/phrasebook/nb.txt"),
        include_str!("../src/games/komet/notation/nb.txt"),
    ],
    [
        include_str!("../src/notation/phrasebook/en.txt"),
        include_str!("../src/games/komet/notation/en.txt"),
    ],
];

/// Marks a way that the speaker cannot say, and makes a line with it a question.
const OTHER: &str = "?";

/// Says a phrasebook's patterns at random.
struct Speaker {
    books: [&'static str; 2],
    rng: Rng,
    player: &'static str,
    number: u8,
    rank: usize,
}

impl Speaker {
    /// What follows `start` on one of the lines that begin so.
    fn pattern(&mut self, start: &str) -> &'static str {
        let lines = self.books.iter().flat_map(|book| book.lines());
        self.rng.choice(Vec::from_iter(lines.filter_map(|it| it.strip_prefix(start)))).expect(start)
    }

    fn say(&mut self, start: &str) -> String {
        let mut tries = (0..5).map(|_| {
            let mut pattern = self.pattern(start);
            let ways = self.ways(&mut pattern);
            self.one_of(ways)
        });
        tries.find(|way| way != OTHER).unwrap_or(OTHER.to_owned())
    }

    fn one_of(&mut self, mut ways: Vec<String>) -> String {
        ways.retain(|way| !way.contains(OTHER));
        self.rng.choice(ways).unwrap_or(OTHER.to_owned())
    }

    /// One saying for each way through the pattern, up to its closing bracket.
    fn ways(&mut self, rest: &mut &'static str) -> Vec<String> {
        let mut ways = vec![String::new()];
        loop {
            *rest = rest.trim_start();
            let length = rest.find(|c| " ()[]|*".contains(c)).unwrap_or(rest.len()).max(1);
            let (piece, after) = rest.split_at_checked(length).unwrap_or_default();
            *rest = after;
            let words = match piece {
                "" | ")" | "]" => return ways,
                "|" => {
                    ways.push(String::new());
                    continue;
                }
                "(" | "[" => {
                    let inner = self.ways(rest);
                    let is_repeated = rest.starts_with('*');
                    Some(self.one_of(inner))
                        .filter(|_| piece == "(" && !is_repeated || self.rng.u8(..4) == 0)
                        .unwrap_or_default()
                }
                "~" | "." | "!" | "*" => continue,
                "{player}" | "<who>" | "<name>" => self.player.to_owned(),
                "{owner}" => format!("{}s", self.player),
                "{number}" | "<n>" => self.number.to_string(),
                "<any>" => self.say("one-card = "),
                "<stake>" if self.rng.bool() => self.say("one-card = "),
                // These name a number, a card or a player of their own.
                slot if slot.starts_with("{=") || slot.starts_with("{^") => OTHER.to_owned(),
                "{card}" => ["10D", "JD", "QD", "KD", "AD"][self.rank - 8].to_owned(),
                "{rank}" => {
                    let mut ranks = self.pattern("rank = ");
                    self.ways(&mut ranks).swap_remove(self.rank)
                }
                class if class.starts_with('<') => {
                    self.say(&format!("{} = ", class.trim_matches(['<', '>'])))
                }
                word => match word.split_once('/') {
                    Some((stem, endings)) => {
                        stem.to_owned()
                            + self.rng.choice(Vec::from_iter(endings.split('/'))).unwrap()
                    }
                    None => word.to_owned(),
                },
            };
            *ways.last_mut().unwrap() += &format!(" {words}");
        }
    }

    fn about(&mut self, player: &'static str, clause: &str) -> String {
        self.player = player;
        self.say(clause)
    }
}

#[test]
fn the_phrasebooks_own_clauses_end_a_deal_as_they_say_in_any_order() {
    let (game, mut read) = (game(KOMET), 0);
    for seed in 0..900 {
        let books = PHRASEBOOKS[seed as usize % 3];
        let mut it = Speaker { books, rng: Rng::with_seed(seed), player: "", number: 0, rank: 8 };
        let mut wanted = json!({"type": "tally", "winner": "Bo", "cards_left": {}, "stakes": {}});
        let mut clauses = vec![it.about("Bo", "out $1: ")];
        for player in ["Anna", "Cia"] {
            (it.number, it.rank) = (it.rng.u8(2..6), it.rng.usize(8..13));
            let way = it.rng.u8(..if wanted["comet_holder"].is_null() { 8 } else { 4 });
            let mut said = it.about(
                player,
                ["left $1 $2 comet: ", "besides $1 $2: ", "left $1 $2: "][match way {
                    4 => 0,
                    5 => 1,
                    _ => 2,
                }],
            );
            wanted["cards_left"][player] = json!(it.number + u8::from(way == 5));
            let star = ["10D", "JD", "QD", "KD", "AD"][it.rank - 8];
            match way {
                0 if wanted["stakes"][star].is_null() => {
                    let verb = it.rng.choice(["took $1 $2: ", "took $2 $1: "]).unwrap();
                    clauses.push(it.about(player, verb));
                    wanted["stakes"][star] = json!(player);
                }
                // A card that is only named is no stake.
                1 => said += &it.say("one-card = "),
                6 => clauses.push(it.about(player, "comet-held $1: ")),
                7 => said += &(it.say("and = ") + &it.about(player, "likewise $1 comet: ")),
                _ => {}
            }
            if way > 3 {
                wanted["comet_holder"] = json!(player);
            }
            clauses.push(said);
        }
        it.rng.shuffle(&mut clauses);
        let line = clauses.into_iter().reduce(|line, clause| {
            let joint = [",".to_owned(), ".".to_owned(), String::new(), it.say("and = ")];
            line + &it.rng.choice(joint).unwrap() + &clause
        });
        let line = line.unwrap().replace("  ", " ").replace(" 's", "'s");
        if let Ok(events) = recorded(&game, &line, English) {
            let wanted: Event = serde_json::from_value(wanted).unwrap();
            let wanted = meant(&game, &kortbord_core::notation::writing::command(&wanted));
            assert_eq!(events, wanted, "seed {seed}: {line}");
            read += 1;
        }
    }
    assert!(read > 450, "{read}");
}
