//! Games of Komet, played at random.

use std::collections::BTreeMap;

use fastrand::Rng;
use jiff::Timestamp;
use kortbord_core::api::{Game, Leftover, Phase, Settlement, SheetRow};
use kortbord_core::id::Token;
use kortbord_core::season::{Selection, Terms};
use kortbord_core::state::Submission;
use kortbord_core::table::{self, Conditions, MemoryTable, Start};
use kortbord_core::text::Language::English;
use kortbord_core::view;
use serde_json::{Value, json};

pub type Chips = BTreeMap<String, i64>;

pub struct Week {
    pub table: MemoryTable,
    pub rng: Rng,
    pub people: Vec<String>,
    /// The kinds of event that were accepted.
    pub seen: Vec<String>,
    /// The numbers of the games that opened with the star of the game before.
    pub carried: Vec<u32>,
}

impl Week {
    pub fn new(seed: u64, people: usize) -> Week {
        let people = Vec::from_iter((0..people).map(|number| format!("P{number}")));
        let table = MemoryTable::new(Token([0; 10]));
        Week { table, rng: Rng::with_seed(seed), people, seen: Vec::new(), carried: Vec::new() }
    }

    fn game(&self) -> Option<Game> {
        self.table.games.last().map(|it| view::game(&it.game, English))
    }

    pub fn start(&mut self, players: &[String], rules: Value) {
        let new = json!({"kind": "komet", "players": players, "rules": rules});
        let id = Token([self.table.info.games_started as u8; 10]);
        let (at, today) = Default::default();
        let start = Start { id, at, today, idempotency: None, is_kept: false };
        let started = table::start_game(&self.table, &serde_json::from_value(new).unwrap(), start);
        self.table.keep(started.unwrap());
    }

    /// One that is refused changes nothing, and is passed over.
    pub fn enter(&mut self, event: Value) {
        self.enter_in(self.table.games.len() - 1, event);
    }

    pub fn enter_in(&mut self, place: usize, event: Value) {
        let game = &self.table.games[place].game;
        let kind =
            if event["amends"].is_null() { event["type"].as_str().unwrap() } else { "amend" };
        let read = serde_json::from_value(event.clone()).unwrap();
        let (id, request) = (game.origin.id, Submission::opening_deal(game.refereed.state(), read));
        let (always, at) = (Conditions::default(), Timestamp::UNIX_EPOCH);
        if let Ok(outcome) = table::record(&self.table, id, &request, &always, at) {
            self.table.keep(outcome);
            self.seen.push(kind.to_owned());
        }
    }

    pub fn some_people(&mut self) -> Vec<String> {
        self.rng.shuffle(&mut self.people);
        self.people[..self.rng.usize(2..=self.people.len().min(6))].to_vec()
    }

    pub fn tally(&mut self, players: &[String]) -> Value {
        let winner = self.rng.choice(players).unwrap();
        let others = players.iter().filter(|it| *it != winner);
        let left = Value::from_iter(others.map(|it| (it.clone(), self.rng.u8(1..5))));
        let taken = ["AD", "KD", "10D"].into_iter().take(self.rng.usize(0..4));
        let stakes =
            Value::from_iter(taken.map(|card| (card, self.rng.choice(players).unwrap().clone())));
        json!({"type": "tally", "winner": winner, "cards_left": left, "stakes": stakes})
    }

    pub fn amendment(&mut self, deal: &SheetRow) -> Value {
        let mut tally = self.tally(&deal.players);
        tally["amends"] = json!(deal.deal);
        tally
    }

    pub fn play_game(&mut self) {
        let number = self.table.info.games_started + 1;
        let last = self.game().filter(|it| it.deals_done > 0 && it.phase != Phase::Playing);
        let star = match (self.rng.u8(..4), last) {
            (0 | 1, Some(last)) => {
                self.carried.push(number);
                json!(last.komet.unwrap().stakes)
            }
            (2, _) => json!({"AD": 100_000 + 7 * number}),
            _ => Value::Null,
        };
        let players = self.some_people();
        // Nobody takes the queen, so no two games leave the same.
        let rules = json!({
            "laps": 9, "opening_star": star, "stakes": {"QD": 100 + 17 * number},
            "starting_chips": self.rng.u32(0..200)
        });
        self.start(&players, rules);
        for _ in 0..self.rng.usize(0..10) {
            let Game { players, last_deal, .. } = self.game().unwrap();
            let event = match (self.rng.u8(0..10), last_deal) {
                (0, _) => json!({"type": "seating", "players": self.some_people()}),
                (1, _) => {
                    json!({"type": "transfer", "from": players[0], "to": players[1], "chips": self.rng.u8(1..9)})
                }
                (2, Some(last)) => self.amendment(&last),
                (3, Some(_)) => json!({"type": "strike", "deal": 1}),
                _ => self.tally(&players),
            };
            self.enter(event);
        }
        let player = self.game().unwrap().players.remove(0);
        let last =
            [json!({"type": "finish"}), json!({"type": "claim", "player": player, "card": "AD"})];
        let last = self.rng.choice(last).unwrap();
        self.enter(last);
    }

    pub fn settle(&self, leftover: Leftover) -> Settlement {
        let terms = Terms { leftover, chip_value: Some("0,35".to_owned()) };
        table::settlement(&self.table, &Selection::default(), &terms, English).unwrap()
    }
}
