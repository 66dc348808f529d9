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

    pub fn batch(&self, events: &[Value]) -> Reply {
        self.post("/events/batch", json!({"events": events}))
    }

    /// This game as it stands.
    #[track_caller]
    pub fn now(&self) -> Value {
        self.get("").ok()
    }

    pub fn with_key(&self, key: &Value) -> Resource {
        Resource { key: text(key), ..self.clone() }
    }

    /// This table with the play key and with the watch key of `game`'s links.
    pub fn links_to(&self, game: &Resource) -> [Resource; 2] {
        let links = self.get(&format!("/links?game={}", game.id())).ok();
        ["play", "watch"].map(|access| {
            let url = text(&links[access]["url"]);
            self.with_key(&json!(url.split(['=', '&']).nth(1)))
        })
    }

    pub fn id(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }

    /// This table or game, with the key that `other` has.
    pub fn through(&self, other: &Resource) -> Resource {
        Resource { key: other.key.clone(), ..self.clone() }
    }

    pub fn delete(&self, more: &str) -> Reply {
        send(self.request("DELETE", more))
    }

    /// This table or game, with the watch key.
    pub fn as_watcher(&self) -> Resource {
        self.with_key(&self.current().ok()["watch_key"])
    }

    /// The table that this key opens.
    pub fn current(&self) -> Reply {
        Resource { path: "/v1/tables/current".into(), ..self.clone() }.get("")
    }

    pub fn rename(&self, from: &str, to: &str) -> Reply {
        self.post("/players/rename", json!({"from": from, "to": to}))
    }

    pub fn join(&self, from: &str, to: &str) -> Reply {
        self.post("/players/rename", json!({"from": from, "to": to, "join": true}))
    }
}
