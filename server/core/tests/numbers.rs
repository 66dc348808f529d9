//! A number is never changed or split without a word.

mod scenes;

use fastrand::Rng;
use kortbord_core::api::Event;
use kortbord_core::text::Language::{self, English};
use scenes::{assert_reads, game, recorded};

const TWO: &str = "points Anna,Bo";
const THREE: &str = "points Anna,Bo,Cia";
const FOUR: &str = "points Anna,Bo,Cia,Dag";
const KOMET: &str = "komet Anna,Bo,Cia";

#[test]
fn what_may_be_fewer_numbers_is_refused_with_the_cause() {
    for (setting, line, cause) in [
        (THREE, "points 1,5 2", "“1,5” may be one number"),
        (THREE, "1,200 30", "“1,200” may be one number"),
        (THREE, "1,200,300", "may be one number"),
        (THREE, "1\u{a0}200 30", "may be one number"),
        (THREE, "1'200 30", "may be one number"),
        (THREE, ".5 2 3", "“.5” may be one number"),
        (THREE, "Anna=1,5 Bo=2 Cia=3", "may be one number"),
        (TWO, "1,5", "“1,5” may be one number"),
        (THREE, "12+5 3", "You gave 2"),
        (THREE, "12-5 3", "You gave 2"),
        (THREE, "12*5 3 0", "“12*5” looks like a sum"),
        (THREE, "2026-11-12 3 0", "“2026-11-12” looks like a sum"),
        (KOMET, "3+1 0 4", "“3+1” looks like a sum"),
        (THREE, "adjust Bo 1 000", "“1 000” may be one number"),
        (THREE, "adjust Bo 12 + 5", "may be one number"),
        (THREE, "1,12,,3", "missing between two commas"),
        (THREE, "1, 12, , 3", "missing between two commas"),
        (FOUR, "Giv 3: 10 11 12", "one number each for Anna, Bo, Cia, Dag"),
        (FOUR, "round 1, 10, 11, 12", "You gave 3"),
        (FOUR, "Runde 3: 10 11 12 13", "This is deal 1"),
        (KOMET, "3,5 0", "“3,5” may be one number"),
        (KOMET, "transfer Anna Bo 1 000", "“1 000” may be one number"),
        (KOMET, "transfer Anna Bo 2 tusen", "“2 tusen” may be one number"),
        (KOMET, "transfer Anna Bo 12 + 5", "may be one number"),
    ] {
        let problem = recorded(&game(setting), line, English).expect_err(line);
        assert!(problem.detail.contains(cause), "{line}: {}", problem.detail);
        assert_eq!(problem.code, "not_understood", "{line}");
    }
}

#[test]
fn lists_stay_lists() {
    for (setting, line, meaning) in [
        (KOMET, "3,0,4k", "tally Bo Anna=3 Cia=4 --comet Cia"),
        (KOMET, "3, 0, 4", "tally Bo Anna=3 Cia=4"),
        (KOMET, "3 – 4", "tally Bo Anna=3 Cia=4"),
        (KOMET, "Giv 1: 3,0,4.", "tally Bo Anna=3 Cia=4"),
        ("komet Anna,Bo", "3,0", "tally Bo Anna=3"),
        (THREE, "12,-3,0", "12 -3 0"),
        (THREE, "1,5,2", "1 5 2"),
        (THREE, "12 +5 −3", "12 5 -3"),
        (TWO, "1, 5", "1 5"),
        (FOUR, "Giv 1: 10 11 12 13", "10 11 12 13"),
        (KOMET, "transfer Anna Bo 5 öl, två – tre", "transfer Anna Bo 5 'öl, två – tre'"),
    ] {
        assert_reads(&game(setting), line, meaning);
    }
}

/// Ways to write what a person takes for one number.
const ONE_NUMBER: &str = "#|#|#|#|-#|+#|#,#|#.#|#,%|#.%|#'%|#\u{a0}%|#\u{202f}%|# 000|#_%|,#|.#|#+#|#-#|\
    # + #|#+ #|# - #|# plus #|# minus #|#*#|# * #|#x#|#/#|# / #|#:#|#=#|# = #|#(#)|# (#)|#·#|#…#|\
    två hundra|hundra tjugo|one hundred and five|en og tjue|twenty one|# hundred";
const BEFORE: &str =
    "|||points |poäng |Giv #: |Giv # |runde #, |deal # |round #: |#: |#. |#) |Giv 1: ";

#[test]
fn no_line_gives_more_numbers_than_a_person_sees_in_it() {
    let other = std::thread::spawn(|| read_lines(2));
    let read = read_lines(1) + other.join().unwrap();
    assert!(read > 30, "{read}");
}

/// How many results the seed's lines gave.
fn read_lines(seed: u64) -> usize {
    let games = ["Anna,Bo", "Anna,Bo,Cia", "Anna,Bo,Cia,Dag", "Anna,Bo,Cia,Dag,Eva"]
        .map(|players| [game(&format!("points {players}")), game(&format!("komet {players}"))]);
    let (mut rng, mut read) = (Rng::with_seed(seed), 0);
    for _ in 0..750 {
        let pick =
            |rng: &mut Rng, all: &'static str| rng.choice(Vec::from_iter(all.split('|'))).unwrap();
        let (seen, between) = (rng.usize(2..=4), pick(&mut rng, " | |, |\t| och |; "));
        let mut numbers = Vec::from_iter((1..seen).map(|_| pick(&mut rng, ONE_NUMBER)));
        numbers.insert(rng.usize(..seen), "0");
        let shape = pick(&mut rng, BEFORE).to_owned() + &numbers.join(between);
        let line = String::from_iter(shape.chars().map(|c| match c {
            '#' => rng.u8(1..10).to_string(),
            '%' => rng.u16(100..1000).to_string(),
            _ => c.to_string(),
        }));
        for game in games[seen - 2..seen.min(4)].iter().flatten() {
            for event in
                recorded(game, &line, rng.choice(Language::ALL).unwrap()).unwrap_or_default()
            {
                let given = match event {
                    Event::Points { points, .. } => points.len(),
                    Event::Tally { cards_left, .. } => cards_left.len() + 1,
                    _ => continue,
                };
                assert!(given <= seen, "{line:?} gave {given} numbers");
                read += 1;
            }
        }
    }
    read
}
