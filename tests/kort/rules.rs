//! `kort rules` teaches what the page does.

use crate::harness::api::{list, send, text};
use crate::harness::{Kort, Server};

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn it_prints_the_services_whole_lessons_with_no_server() {
    let (server, kort) = (Server::start(), Kort::at("no address"));
    for language in ["en", "sv", "nb"] {
        let request = server.request("GET", "/v1/lessons");
        let served = send(request.header("accept-language", language)).ok();
        assert_eq!(kort.json(&format!("rules --lang {language}")), served);
        let out = kort.ok(&format!("rules --lang {language}")).out;
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");

        let out = squeezed(&out);
        let sections = list(&served["lessons"]).iter().flat_map(|it| list(&it["sections"]));
        for step in sections.flat_map(|it| list(&it["steps"])) {
            assert!(out.contains(&squeezed(&text(&step["text"]))), "{step}");
            for row in list(&step["rows"]) {
                let suit = match text(&row["cards"][0]).pop().unwrap() {
                    'S' => '♠',
                    'H' => '♥',
                    'D' => '♦',
                    'C' => '♣',
                    _ => 'J',
                };
                assert!(out.contains(&format!("{} {suit}", text(&row["label"]))), "{row}");
            }
        }
    }
    assert!(!kort.path("home").exists());
}

#[test]
fn one_game_is_named_as_for_a_new_game() {
    let kort = Kort::at("");
    assert!(!kort.ok("rules Sorteper").says("Svarteper").out.contains("Komet"));
    kort.ok("rules komet").says("♦9");
    kort.run("rules poker").exits(2).says("komet, svarteper");
}
