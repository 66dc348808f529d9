//! Seeded mutations of record files, against the parser itself and real games.

#[allow(dead_code, unused_imports)]
#[path = "../../cli/src/notation/mod.rs"]
mod notation;

use fastrand::Rng;
use kortbord::api::Game;
use notation::Step;

use crate::harness::Kort;

const LINES: [&str; 16] = [
    "new komet Åsa \"Bo Ek\" Cia --laps 2 --stake A=9,K=8",
    "deal Åsa=18 'Bo Ek'=17 c=17 --dealer b # first",
    "play b “hjärter kung”; c; stop --overrule",
    "b 4h c c å komet --dry-run",
    "3 0 4k a=c k,q=b",
    "tally b å=3 c=4 --comet c --stake KD=Åsa",
    "tally --amend 1 c b=2 A=- --no-comet",
    "pair c spar sju kløver sju; draw b --from c",
    "loser c --amend 1; recount 1 2 3",
    "transfer b c 2 \"a \\\" fine\"",
    "seating Åsa, Dag –dealer d",
    "insert 1 tally 3 0 4k a=c --dealer b --dealers keep",
    "restate 1 --players Åsa,Dag,{U+2D}x Dag=4; strike 1; redo",
    "deal --and tally Cia Åsa=1 --amend 1 --stake A,K=- --and undo",
    "reassign 7H b; join Cia Sia",
    "kort standings --after-deal 1",
];
const PIECES: [&str; 20] = [
    " ",
    "\"",
    "'",
    "\\",
    "=",
    ";",
    "#",
    "-",
    "--",
    ",",
    "*",
    "0",
    "256",
    "99999999999",
    "\n",
    "\r",
    "İ",
    "\u{30a}",
    "\u{feff}",
    "--dry-run",
];

fn mutated(rng: &mut Rng) -> Vec<u8> {
    let mut bytes = rng.choice(LINES).unwrap().as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=bytes.len());
        let end = bytes.len().min(at + rng.usize(..8));
        let other = rng.choice(LINES).unwrap().as_bytes();
        match rng.u8(..8) {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, rng.u8(..)),
            2 => _ = bytes.drain(at..end),
            3 => bytes.extend(&other[rng.usize(..other.len())..]),
            _ => _ = bytes.splice(at..at, rng.choice(PIECES).unwrap().bytes()),
        }
    }
    bytes
}

#[test]
fn no_mutation_panics_and_every_word_can_be_typed_again() {
    let (_server, kort) = Kort::after("new komet Åsa \"Bo Ek\" Cia");
    let steps = [
        "tally 3 0 4k A=c",
        "deal 25 26 1",
        "play c 2H",
        "undo",
        "claim b K",
        "new svarteper",
        "draw",
    ];
    let games = steps.map(|step| {
        kort.ok(step);
        serde_json::from_value::<Game>(kort.json("status")).unwrap()
    });
    let (mut rng, mut understood, mut misread) = (Rng::with_seed(9), 0, 0);
    for _ in 0..4000 {
        for statement in notation::read(&mutated(&mut rng)).unwrap_or_default() {
            let Ok(line) = &statement.meaning else { continue };
            let again: Vec<String> =
                statement.words.iter().map(|word| notation::quote(word)).collect();
            assert_eq!(
                notation::statements(&format!("kort {}", again.join(" ")))[0].words,
                statement.words
            );
            let Step::Entry(entry) = &line.step else { continue };
            for game in &games {
                let amended = game.last_deal.as_ref().filter(|_| entry.starts_from().is_some());
                match notation::events(entry, game, amended) {
                    Ok(_) => understood += 1,
                    Err(_) => misread += 1,
                }
            }
        }
    }
    assert!(understood > 3000 && misread > 3000, "{understood} understood, {misread} misread");
}
