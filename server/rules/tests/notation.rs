//! Events in few words.
//!
//! The event's type comes first, after `overrule` if it is one. `Anna=3` is a count of cards or
//! points, `AD:Cia` is who took a stake, and `no_stakes` is an empty list of takers. The other fields
//! are `comet:Cia`, `amends:2`, `from:Bo`, `dealer:Bo`, `players:Anna,Bo` and `dealers:keep`, and any
//! rule to put right. A mend's result comes after ` / `. A claim may end with `before_comet`, and an
//! insert with `put_back`.

use indexmap::IndexMap;
use kortbord_rules::{Counts, Dealers, Event};

/// The events of one request, with ` + ` between those of a batch.
pub fn request(line: &str) -> Vec<Event> {
    line.split(" + ").map(event).collect()
}

pub fn event(line: &str) -> Event {
    let (line, result) = match line.split_once(" / ") {
        Some((mend, result)) => (mend, Some(Box::new(event(result)))),
        None => (line, None),
    };
    let (mut words, mut numbers, mut fields) =
        (Vec::new(), IndexMap::<String, i64>::new(), IndexMap::new());
    let (mut overrule, mut no_stakes) = (false, false);
    for word in line.split_ascii_whitespace() {
        if let Some((player, cards)) = word.split_once('=') {
            numbers.insert(player.to_owned(), cards.parse().unwrap());
        } else if let Some((field, value)) = word.split_once(':') {
            fields.insert(field.to_owned(), value.to_owned());
        } else {
            match word {
                "overrule" => overrule = true,
                "no_stakes" => no_stakes = true,
                _ => words.push(word.to_owned()),
            }
        }
    }
    let kind = words.remove(0);
    let counts: Counts = numbers.iter().map(|(player, &n)| (player.clone(), n as u8)).collect();
    let maybe = |at: usize| words.get(at).cloned();
    let word = |at: usize| maybe(at).unwrap_or_else(|| panic!("`{line}` lacks a word"));
    let amends = fields.shift_remove("amends").map(|deal| deal.parse().unwrap());
    let dealer = fields.shift_remove("dealer");
    let players = fields.shift_remove("players").map(|it| it.split(',').map(Into::into).collect());
    let dealers = fields.shift_remove("dealers");
    let dealers = dealers.map(|it| if it == "keep" { Dealers::Keep } else { Dealers::Rotate });
    let deal = || word(0).parse().unwrap();
    match kind.as_str() {
        "deal" => Event::Deal { dealer: maybe(0), hands: (!counts.is_empty()).then_some(counts) },
        "play" => Event::Play { player: word(0), card: maybe(1) },
        "stop" => Event::Stop { overrule },
        "claim" => Event::Claim { player: word(0), card: word(1), before_comet: words.len() > 2 },
        "withdraw" => Event::Withdraw { card: word(0) },
        "comet_played" => Event::CometPlayed {},
        "comet_held" => Event::CometHeld { player: word(0) },
        "tally" => Event::Tally {
            winner: word(0),
            cards_left: counts,
            comet_holder: fields.shift_remove("comet"),
            stakes: (no_stakes || !fields.is_empty()).then_some(fields),
            amends,
            overrule,
        },
        "transfer" => Event::Transfer {
            from: word(0),
            to: word(1),
            chips: word(2).parse().unwrap(),
            reason: maybe(3),
        },
        "pair" => Event::Pair { player: word(0), cards: maybe(1).map(|_| words[1..].to_vec()) },
        "draw" => Event::Draw { player: maybe(0), from: fields.shift_remove("from"), overrule },
        "loser" => Event::Loser { player: word(0), amends, overrule },
        "points" => Event::Points { points: numbers, amends },
        "undo" => Event::Undo {},
        "void" => Event::Void {},
        "finish" => Event::Finish {},
        "extend" => Event::Extend { laps: word(0).parse().unwrap() },
        "recount" => Event::Recount { hands: counts },
        "seating" => Event::Seating {
            players: words,
            dealer,
            starts: (!numbers.is_empty()).then_some(numbers),
        },
        "adjust" => {
            Event::Adjust { player: word(0), points: word(1).parse().unwrap(), reason: maybe(2) }
        }
        "change_rules" => {
            Event::ChangeRules { rules: serde_json::from_value(rules(fields)).unwrap() }
        }
        "redo" => Event::Redo {},
        "strike" => Event::Strike { deal: deal(), dealers, make_up_turns: None },
        "insert" => Event::Insert {
            before: deal(),
            result: result.unwrap(),
            dealer,
            players,
            dealers,
            make_up_turns: None,
            put_back: words.len() > 1,
        },
        "restate" => {
            Event::Restate { deal: deal(), dealer, players, result, dealers, make_up_turns: None }
        }
        "reassign" => Event::Reassign { card: word(0), player: word(1) },
        "replace" => Event::Replace { card: word(0), really: word(1) },
        "move_pair" => {
            Event::MovePair { player: word(0), card: maybe(1), from: fields.shift_remove("from") }
        }
        "join" => Event::Join { from: word(0), to: word(1) },
        "unjoin" => Event::Unjoin { from: word(0), to: word(1) },
        _ => panic!("`{line}` is no event"),
    }
}

/// Each value is JSON, or else text.
fn rules(fields: IndexMap<String, String>) -> serde_json::Value {
    let value = |text: String| serde_json::from_str(&text).unwrap_or(serde_json::Value::from(text));
    fields.into_iter().map(|(rule, text)| (rule, value(text))).collect()
}
