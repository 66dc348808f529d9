//! Cards and numbers, as each language writes them.

use crate::harness::Kort;

#[test]
fn cards_have_the_pages_letters_and_can_be_typed_as_they_are_shown() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    for language in ["en", "sv", "nb"] {
        let path = format!("{}/server/web/src/words/{language}.ftl", env!("CARGO_MANIFEST_DIR"));
        let words = std::fs::read_to_string(path).unwrap();
        let letters = words.lines().find_map(|line| line.strip_prefix("court-letters = ")).unwrap();
        kort.ok("new komet");
        let star = kort.ok(&format!("standings --lang {language}")).out;
        for (letter, code) in letters.split(' ').zip(["JD", "QD", "KD", "AD"]) {
            assert!(star.contains(&format!("♦{letter} ")), "no {letter} in {star}");
            kort.ok(&format!("claim Bo ♦{letter}"));
            assert_eq!(kort.events().last().unwrap()["card"], code);
        }
    }
}

#[test]
fn a_decimal_comma_is_never_dropped() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    for line in [
        "transfer Anna Bo 1,5",
        "tally Bo Anna=1,5 Cia=4",
        "tally 1,5 0 4",
        "extend 1,5",
        "new komet --laps 1,5",
        "new komet --stakes A=1,5",
    ] {
        kort.run(line).exits(2);
        kort.record(line).exits(2);
    }
    assert_eq!((kort.events().len(), &kort.json("status")["number"]), (0, &1.into()));
}
