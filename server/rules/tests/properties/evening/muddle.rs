//! A table that keeps changing its mind. Each request that it makes changes the evening to match.

mod mends;

use fastrand::Rng;
use serde_json::{Value, json};

use super::{Deal, Evening, Happening};

/// Two of them go by two spellings, and so never meet themselves.
const PEOPLE: [&[&str]; 5] = [&["Anna"], &["Bo"], &["Cia", "Sia"], &["Ulf", "Uffe"], &["Eva"]];
const STAR: [&str; 5] = ["AD", "KD", "QD", "JD", "10D"];

pub struct Muddle {
    pub evening: Evening,
    /// What the requests so far have been about, to show that none was missed.
    pub cases: Vec<String>,
    earlier: Vec<Evening>,
    undone: Vec<Evening>,
    rng: Rng,
}

impl Muddle {
    pub fn new(seed: u64) -> Muddle {
        let (kind, rules) = match seed % 5 {
            0 => ("komet", json!({"laps": 2})),
            1 => ("svarteper", json!({})),
            2 => ("komet", json!({"laps": 3, "refill": "top_up", "opening_star": {"KD": 9}})),
            3 => ("svarteper", json!({"laps": 2, "draw_from": "left"})),
            _ => (
                "komet",
                json!({"laps": 1, "comet_closes_stakes": false, "opening_star": {"AD": 12}}),
            ),
        };
        let start = json!({"kind": kind, "players": ["Anna", "Bo", "Cia"], "rules": rules});
        let evening = Evening { start, happenings: Vec::new(), open: None };
        Muddle {
            evening,
            cases: vec![],
            earlier: vec![],
            undone: vec![],
            rng: Rng::with_seed(seed),
        }
    }

    /// The events of one request, all of them true.
    pub fn request(&mut self) -> Vec<Value> {
        let alone = match self.rng.u8(..20) {
            0..=9 if !self.undone.is_empty() => self.redo(),
            0..=1 => self.undo(),
            10..=13 if !self.undone.is_empty() => self.undo(),
            2 => self.join(),
            _ => None,
        };
        let events = alone.map(|event| vec![event]).unwrap_or_else(|| {
            self.earlier.push(self.evening.clone());
            self.undone.clear();
            let length = self.rng.choice([1, 1, 1, 2, 4]).unwrap();
            (0..length).flat_map(|_| self.anything()).collect()
        });
        self.cases.extend(events.iter().map(|event| event["type"].as_str().unwrap().to_owned()));
        events
    }

    /// A request with a mend that cannot be true, and the code that it must get.
    pub fn false_request(&mut self) -> (Vec<Value>, &'static str) {
        let (done, guests) = (self.evening.deals().len(), ["Anna".to_owned(), "Zed".to_owned()]);
        let result = self.result(&guests, &[]);
        let insert = |before| json!({"type": "insert", "before": before, "players": guests, "result": result});
        match self.rng.u8(..5) {
            _ if self.evening.deal_is_open() => (vec![insert(1)], "wrong_phase"),
            0 => (vec![insert(done + 2)], "unknown_deal"),
            1 => (vec![insert(1), json!({"type": "strike", "deal": done + 2})], "unknown_deal"),
            2 if self.undone.is_empty() => (vec![json!({"type": "redo"})], "nothing_to_redo"),
            3 if done > 0 => {
                (vec![json!({"type": "restate", "deal": 1, "players": guests})], "result_needed")
            }
            _ => (
                vec![insert(1), json!({"type": "restate", "deal": 1, "dealer": "Bo"})],
                "unknown_player",
            ),
        }
    }

    fn undo(&mut self) -> Option<Value> {
        self.undone.push(std::mem::replace(&mut self.evening, self.earlier.pop()?));
        Some(json!({"type": "undo"}))
    }

    fn redo(&mut self) -> Option<Value> {
        self.earlier.push(std::mem::replace(&mut self.evening, self.undone.pop()?));
        Some(json!({"type": "redo"}))
    }

    /// No undo takes it back, so it changes the earlier evenings too.
    fn join(&mut self) -> Option<Value> {
        let mut names = PEOPLE[self.rng.usize(2..=3)].to_vec();
        self.rng.shuffle(&mut names);
        let told = json!([&self.evening.start, &self.evening.happenings]).to_string();
        names.iter().all(|name| told.contains(name)).then_some(())?;
        for evening in self.earlier.iter_mut().chain([&mut self.evening]) {
            evening.rename(names[0], names[1]);
        }
        self.undone.clear();
        Some(json!({"type": "join", "from": names[0], "to": names[1]}))
    }

    fn anything(&mut self) -> Vec<Value> {
        loop {
            let is_over = self.evening.turns().is_over();
            let event = match self.rng.u8(..20) {
                0 => self.amend(),
                1 => self.transfer(),
                2 if self.rng.bool() => Some(self.extend()),
                _ if self.evening.deal_is_open() => self.play_on(),
                3..=4 => self.strike(),
                5..=6 => Some(self.insert()),
                7..=8 => self.restate(),
                9..=14 if is_over => Some(self.extend()),
                _ if is_over => None,
                9..=11 => Some(self.seating()),
                12 => Some(self.happens(Happening::Finish, json!({"type": "finish"}))),
                13..=15 => Some(self.deal()),
                _ => return vec![self.deal(), self.close()],
            };
            if let Some(event) = event {
                return vec![event];
            }
        }
    }

    fn happens(&mut self, happening: Happening, event: Value) -> Value {
        self.evening.happenings.push(happening);
        event
    }

    fn note_if(&mut self, happened: bool, case: &str) {
        self.cases.extend(happened.then(|| case.to_owned()));
    }

    fn is_komet(&self) -> bool {
        self.evening.start["kind"] == "komet"
    }

    fn one_of(&mut self, players: &[String]) -> String {
        self.rng.choice(players).unwrap().clone()
    }

    fn seldom_one_of(&mut self, players: &[String]) -> Option<String> {
        (self.rng.u8(..4) == 0).then(|| self.one_of(players))
    }

    fn company(&mut self) -> Vec<String> {
        let mut names = PEOPLE.map(|spellings| self.rng.choice(spellings).unwrap().to_string());
        self.rng.shuffle(&mut names);
        names[..self.rng.usize(2..=5)].to_vec()
    }

    /// With takers for some of the star cards that are not `taken`.
    fn result(&mut self, players: &[String], taken: &[String]) -> Value {
        let mut others = players.to_vec();
        let one = others.remove(self.rng.usize(..others.len()));
        if !self.is_komet() {
            return json!({"type": "loser", "player": one});
        }
        let left = Value::from_iter(others.iter().map(|other| (other.clone(), self.rng.u8(1..=5))));
        let mut tally = json!({"type": "tally", "winner": one, "cards_left": left, "stakes": {}});
        tally["comet_holder"] = json!(self.seldom_one_of(&others));
        for card in STAR.into_iter().filter(|card| !taken.iter().any(|it| it == card)) {
            if let Some(taker) = self.seldom_one_of(players) {
                tally["stakes"][card] = json!(taker);
            }
        }
        tally
    }

    fn deal(&mut self) -> Value {
        let turns = self.evening.turns();
        let named = self.seldom_one_of(&turns.seated);
        let (dealer, result) = (named.clone().unwrap_or(turns.due), json!({}));
        self.evening.open = Some(Deal { dealer, players: turns.seated, result });
        json!({"type": "deal", "dealer": named})
    }

    fn play_on(&mut self) -> Option<Value> {
        let Deal { dealer, players, result: takers } = self.evening.open.clone()?;
        let (card, player) = (self.rng.choice(STAR)?, self.one_of(&players));
        match self.rng.u8(..10) {
            0 => {
                let out_of_turn = dealer != self.evening.turns().due;
                self.evening.happenings.extend(out_of_turn.then_some(Happening::OutOfTurn(dealer)));
                self.evening.open = None;
                Some(json!({"type": "void"}))
            }
            1..=7 if self.is_komet() => {
                (takers[card] != player).then_some(())?;
                self.evening.open.as_mut()?.result[card] = json!(player);
                let kind = if takers[card].is_null() { "claim" } else { "reassign" };
                Some(json!({"type": kind, "card": card, "player": player}))
            }
            _ => Some(self.close()),
        }
    }

    fn close(&mut self) -> Value {
        let deal = self.evening.open.take().unwrap();
        let takers = deal.result.as_object().unwrap().clone();
        let told = self.result(&deal.players, &Vec::from_iter(takers.keys().cloned()));
        let mut result = told.clone();
        takers.into_iter().for_each(|(card, taker)| result["stakes"][card] = taker);
        self.happens(Happening::Deal(Deal { result, ..deal }), told)
    }

    fn seating(&mut self) -> Value {
        let turns = self.evening.turns_before(self.evening.happenings.len());
        self.note_if(turns.at_table != turns.seated, "seating after a deal with other players");
        let players = self.company();
        let named = self.seldom_one_of(&players);
        let event = json!({"type": "seating", "players": players, "dealer": named});
        let out_of_turn = named.filter(|named| *named != turns.due_among(&players));
        self.evening.happenings.push(Happening::Seating(players));
        self.evening.happenings.extend(out_of_turn.map(Happening::OutOfTurn));
        event
    }

    fn extend(&mut self) -> Value {
        self.happens(Happening::Extend(1), json!({"type": "extend", "laps": 1}))
    }

    fn transfer(&mut self) -> Option<Value> {
        let turns = self.evening.turns();
        let [from, to] = [(); 2].map(|()| self.one_of(&turns.regulars));
        let is_one = |person: &&[&str]| person.contains(&&*from) && person.contains(&&*to);
        (self.is_komet() && !PEOPLE.iter().any(is_one)).then_some(())?;
        self.note_if(!turns.seated.contains(&from), "transfer from a leaver");
        let event = json!({"type": "transfer", "from": from, "to": to, "chips": self.rng.u8(1..)});
        Some(self.happens(Happening::Transfer(event.clone()), event))
    }
}
