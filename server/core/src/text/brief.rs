//! An event in a few words, whether or not the referee would accept it. A mend gives no deal's
//! number, since other mends may have changed it.

use kortbord_rules::Event;

use super::words::with_details;
use super::{HasBrief, Language, Words, counted};

/// With `says_amends`, an amendment is marked as one.
pub fn brief(event: &Event, says_amends: bool, language: Language) -> String {
    let words = Words::without_players(language);
    let text = event.kind().map_or_else(|| shared(event, words), |kind| kind.brief(event, words));
    match event.mended_result() {
        Some(result) => format!("{text}: {}", brief(result, true, language)),
        None if says_amends && event.amends().is_some() => say!(words, "entry-amend", entry = text),
        None => text,
    }
}

fn shared(event: &Event, words: Words<'_>) -> String {
    let deals = |dealer: &String| say!(words, "entry-deal", dealer = dealer);
    let mend = |id, dealer: &Option<String>, players: &Option<Vec<String>>| {
        let seats = players.clone().map(|players| words.list(players));
        let details = Vec::from_iter(dealer.iter().map(deals).chain(seats)).join("; ");
        with_details(say!(words, id), &details)
    };
    match event {
        Event::Deal { dealer: Some(dealer), .. } => deals(dealer),
        Event::Deal { .. } => say!(words, "entry-due-deal"),
        Event::Undo {} => say!(words, "entry-undo"),
        Event::Redo {} => say!(words, "entry-redo"),
        Event::Void {} => say!(words, "entry-void"),
        Event::Finish {} => say!(words, "entry-finish"),
        Event::Extend { .. } => say!(words, "entry-extend"),
        Event::Recount { hands } => counted(say!(words, "entry-recount"), hands, Vec::new()),
        Event::Seating { players, .. } => {
            say!(words, "entry-seating", players = words.list(players.clone()))
        }
        Event::Strike { .. } => say!(words, "entry-strike"),
        Event::Insert { put_back: true, .. } => say!(words, "entry-put-back"),
        Event::Insert { dealer, players, .. } => mend("entry-insert", dealer, players),
        Event::Restate { dealer, players, .. } => mend("entry-restate", dealer, players),
        Event::Join { from, to } => say!(words, "entry-join", from = from, to = to),
        Event::Unjoin { from, to } => say!(words, "entry-unjoin", from = from, to = to),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use kortbord_rules::{EventType, Kind};

    use super::*;

    const EVENTS: &str = r#"
        "deal", "dealer": "A", "hands": {"A": 1} | A deals
        "deal" | A new deal
        "undo" | Undo
        "redo" | Redo
        "void" | A misdeal
        "finish" | The game ends
        "extend", "laps": 1 | One more lap
        "recount", "hands": {"A": 1, "B": 2} | A recount (A 1, B 2)
        "seating", "players": ["A", "B", "C"], "dealer": "A" | New seats: A, B and C
        "strike", "deal": 1 | The deal is crossed out
        "insert", "before": 1, "result": {"type": "loser", "player": "A"} | A forgotten deal is added before this one: A is left with Svarteper
        "restate", "deal": 1, "dealer": "B", "players": ["A", "B"] | The deal gets another dealer or other players (B deals; A and B)
        "join", "from": "A", "to": "B" | A and B become one player
        "unjoin", "from": "A", "to": "B" | A and B become two players again
        "insert", "before": 1, "result": {"type": "loser", "player": "A"}, "put_back": true | A crossed-out deal is put back before this one: A is left with Svarteper
        "play", "player": "A" | A plays the next card
        "play", "player": "A", "card": "10H" | A plays the 10 of hearts
        "reassign", "player": "A", "card": "KS" | It was A who played the king of spades
        "replace", "card": "5H", "really": "5S" | It was the 5 of spades, not the 5 of hearts
        "move_pair", "player": "A" | It was A who laid the pair
        "stop" | Stop
        "claim", "player": "A", "card": "AD" | A takes the stake on the ace of diamonds
        "withdraw", "card": "JD" | Taken back: the jack of diamonds
        "comet_played" | The comet is played
        "comet_held", "player": "A" | A holds the comet
        "tally", "winner": "A", "cards_left": {"B": 2}, "comet_holder": "B", "stakes": {"QD": "A"} | A goes out (B 2, B holds the comet, queen of diamonds: A)
        "transfer", "from": "A", "to": "B", "chips": 1000 | A pays B 1000
        "pair", "player": "A" | A lays a pair
        "draw" | A draw
        "loser", "player": "A" | A is left with Svarteper
        "points", "points": {"A": -3, "B": 0}, "amends": 2 | Changed: Points (A −3, B 0)
        "adjust", "player": "A", "points": -1, "reason": "Revoke" | A gets 1 point taken off
        "change_rules", "rules": {"wins": "lowest", "ends_at": null} | Rules put right: the lowest score wins and there is no end score"#;

    #[test]
    fn every_event_has_its_words() {
        let mut left = Vec::from_iter(Kind::ALL.iter().flat_map(|&it| EventType::all_in(it)));
        for (fields, text) in EVENTS.lines().filter_map(|line| line.split_once(" | ")) {
            let event: Event = serde_json::from_str(&format!(r#"{{"type": {fields}}}"#)).unwrap();
            assert_eq!(brief(&event, true, Language::English), text);
            assert_eq!(brief(&event, false, Language::English), text.replace("Changed: ", ""));
            left.retain(|&it| it != EventType::from(&event));
        }
        assert_eq!(left, []);
    }
}
