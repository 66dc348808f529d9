//! However an evening was muddled and mended, it ends as if it had been entered right.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::*;

const NAMES: [&str; 5] = ["Anna", "Bo", "Cia", "Dag", "Eva"];

/// What really happened, kept with no help from the service.
#[derive(Clone)]
struct Truth {
    is_komet: bool,
    seated: Vec<&'static str>,
    /// The requests that would have entered it cleanly.
    clean: Vec<String>,
    /// For each finished deal, its place in `clean` and its players.
    deals: Vec<(usize, Vec<&'static str>)>,
    /// The star cards that nobody has claimed in the open deal, and the claims made.
    open: Option<(Vec<&'static str>, String)>,
}

impl Truth {
    fn result(&self, players: &[&str], stakes: &[&str], rng: &mut Rng) -> String {
        let mut others = players.to_vec();
        let one = others.remove(rng.usize(..others.len()));
        if !self.is_komet {
            return format!("loser {one}");
        }
        let mut line = format!("tally {one} stakes:{{}}");
        others.iter().for_each(|other| line += &format!(" {other}={}", rng.u8(1..=5)));
        if rng.bool() {
            line += &format!(" comet_holder:{}", rng.choice(others).unwrap());
        }
        for card in stakes.iter().take(rng.usize(..4)) {
            line += &format!(" {card}:{}", rng.choice(players).unwrap());
        }
        line
    }

    fn close(&mut self, result: &str) {
        self.deals.push((self.clean.len(), self.seated.clone()));
        self.clean.push(format!("deal + {result}"));
    }

    /// Makes something happen, and gives the request that tells it.
    fn go_on(&mut self, rng: &mut Rng) -> String {
        let (mut people, mut cards) = (self.seated.clone(), vec!["AD", "KD", "QD", "JD", "10D"]);
        rng.shuffle(&mut people);
        rng.shuffle(&mut cards);
        match (rng.u8(..10), self.open.take()) {
            (0 | 1, open) if !self.deals.is_empty() => {
                let deal = rng.usize(..self.deals.len());
                let result = self.result(&self.deals[deal].1, &cards, rng);
                (self.clean[self.deals[deal].0], self.open) = (format!("deal + {result}"), open);
                format!("{result} amends:{}", deal + 1)
            }
            (2, open) if self.is_komet => {
                self.open = open;
                self.clean.push(format!("transfer {} {} {}", people[0], people[1], rng.u8(1..)));
                self.clean.last().unwrap().clone()
            }
            (3, Some(_)) => "void".into(),
            (4..=6, Some((mut left, claims))) if self.is_komet && !left.is_empty() => {
                let card = left.pop().unwrap();
                self.open = Some((left, format!("{claims} {card}:{}", people[0])));
                format!("claim {} {card}", people[0])
            }
            (_, Some((left, claims))) => {
                let result = self.result(&people, &left, rng);
                self.close(&(result.clone() + &claims));
                result
            }
            (3 | 4, None) => {
                let mut all = NAMES;
                rng.shuffle(&mut all);
                self.seated = all[..rng.usize(2..=5)].to_vec();
                self.clean.push(format!("seating {}", self.seated.join(" ")));
                self.clean.last().unwrap().clone()
            }
            (5 | 6, None) => {
                let result = self.result(&people, &cards, rng);
                self.close(&result);
                format!("deal + {result}")
            }
            (_, None) => {
                self.open = Some((cards, String::new()));
                "deal".into()
            }
        }
    }
}

/// The score now and after each deal. Those who are level may come in any order.
fn outcome(game: &Resource) -> Value {
    let now = game.now();
    let deals = (0..=now["deals_done"].as_u64().unwrap()).map(|deal| format!("?after_deal={deal}"));
    let moments = deals.chain([String::new()]).map(|query| {
        let mut then = game.get(&format!("/standings{query}")).ok();
        then["standings"].as_array_mut().unwrap().sort_by_key(|place| text(&place["player"]));
        then
    });
    json!([now["players"], now["dealer"], now["laps_done"], moments.collect::<Value>()])
}

#[test]
fn a_mended_game_equals_the_clean_one_also_after_a_restart_and_an_import() {
    let mut server = Server::start();
    let (table, other_table) = (server.table(), server.table());
    let (mut outcomes, mut seen) = (Vec::new(), BTreeMap::<String, u32>::new());
    for seed in 0..9 {
        let (rng, is_komet) = (&mut Rng::with_seed(seed), seed % 3 > 0);
        let kind = if is_komet { "komet" } else { "svarteper" };
        let [game, clean] =
            [&table, &other_table].map(|at| at.start(kind, THREE, json!({"laps": 99})));
        let mut truth =
            Truth { is_komet, seated: THREE.into(), clean: vec![], deals: vec![], open: None };
        let mut earlier = Vec::new();
        for _ in 0..50 {
            let line = if let Some(before) = earlier.pop_if(|_| rng.u8(..5) == 0) {
                truth = before;
                "undo".to_owned()
            } else {
                earlier.push(truth.clone());
                truth.go_on(rng)
            };
            game.enter(&line);
            let what =
                if line.contains("amends") { "amends" } else { line.split(' ').next().unwrap() };
            *seen.entry(what.to_owned()).or_default() += 1;
        }
        if truth.open.is_some() {
            game.enter("void");
        }
        clean.enter(&truth.clean.join(" + "));
        outcomes.insert(0, outcome(&clean));
        assert_eq!(outcome(&game), outcomes[0], "seed {seed}");
    }
    assert!(seen.len() == 9 && seen.values().all(|&times| times >= 5), "{seen:?}");

    let before = everything(&table);
    let totals = |all_time: &Value| {
        let mut records = [list(&all_time["komet"]), list(&all_time["svarteper"])].concat();
        records.sort_by_key(Value::to_string);
        records
    };
    assert_eq!(totals(&before["all_time"]), totals(&other_table.get("/standings").ok()));
    server.restart();
    for table in [copy_of(&server, &table), table] {
        assert_eq!(everything(&table), before);
        let games = table.all("games");
        assert_eq!(
            games.iter().map(|it| outcome(&table.game_of(it))).collect::<Vec<_>>(),
            outcomes
        );
    }
}
