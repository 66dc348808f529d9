//! Events in few words, such as `tally Bo Anna=3 Cia=4 comet_holder:Cia AD:Cia amends:2 overrule`.
//!
//! Bare words fill the event's main fields in order. `Anna=3` counts cards, `AD:Cia` names a
//! stake's taker, and `stakes:{}` sets any field. ` + ` joins a batch, and `; ` parts requests.

use reqwest::blocking::RequestBuilder;

use super::*;

pub fn event(line: &str) -> Value {
    let mut words = line.split(' ');
    let kind = words.next().unwrap();
    let (fields, list): (&[&str], _) = match kind {
        "deal" => (&["dealer"], ""),
        "tally" => (&["winner"], ""),
        "transfer" => (&["from", "to", "chips", "reason"], ""),
        "adjust" => (&["player", "points", "reason"], ""),
        "extend" => (&["laps"], ""),
        "pair" => (&["player"], "cards"),
        "seating" => (&[], "players"),
        _ => (&["player", "card"], ""),
    };
    let counts = match kind {
        "tally" => "cards_left",
        "points" => "points",
        "seating" => "starts",
        _ => "hands",
    };
    let value = |word: &str| serde_json::from_str(word).unwrap_or_else(|_| json!(word));
    let (mut event, mut fields, mut listed) = (json!({"type": kind}), fields.iter(), Vec::new());
    for word in words {
        match (word.split_once('='), word.split_once(':')) {
            (Some((player, cards)), _) => event[counts][player] = value(cards),
            (_, Some((card, taker))) if !card.starts_with(char::is_lowercase) => {
                event["stakes"][card] = json!(taker)
            }
            (_, Some((field, it))) => event[field] = value(it),
            _ if word == "overrule" => event[word] = json!(true),
            _ => match fields.next() {
                Some(field) => event[field] = value(word),
                None => listed.push(word),
            },
        }
    }
    if !listed.is_empty() {
        event[list] = json!(listed);
    }
    event
}

impl Resource {
    /// The request that records an event or a batch in this game.
    pub fn entry(&self, line: &str) -> RequestBuilder {
        match &line.split(" + ").map(event).collect::<Vec<_>>()[..] {
            [only] => self.request("POST", "/events").json(only),
            events => self.request("POST", "/events/batch").json(&json!({"events": events})),
        }
    }

    /// Makes requests that must all be accepted, and gives the last reply.
    #[track_caller]
    pub fn enter(&self, lines: &str) -> Value {
        let mut last = Value::Null;
        for line in lines.split("; ") {
            let reply = send(self.entry(line));
            assert_eq!(reply.status, 200, "{line}: {}", reply.text);
            last = reply.json;
        }
        last
    }
}
