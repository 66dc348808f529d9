//! What really happened at a table, kept with none of the referee's code, and how it would have
//! been entered cleanly. `tests/api` uses it too, so it speaks JSON.

mod muddle;
mod turns;

pub use muddle::Muddle;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use turns::Turns;

#[derive(Clone, Serialize, Deserialize)]
pub struct Evening {
    /// The request that starts the game.
    pub start: Value,
    happenings: Vec<Happening>,
    /// The deal that is being played. Its result holds the stakes that have been taken.
    open: Option<Deal>,
}

#[derive(Clone, Serialize, Deserialize)]
enum Happening {
    Deal(Deal),
    Seating(Vec<String>),
    /// A seating or a misdeal gave the deal to someone who was not due.
    OutOfTurn(String),
    Transfer(Value),
    Extend(u64),
    Finish,
}

#[derive(Clone, Serialize, Deserialize)]
struct Deal {
    dealer: String,
    players: Vec<String>,
    result: Value,
}

impl Evening {
    pub fn deal_is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Between deals: what the game must show, in the API's words.
    pub fn expected(&self) -> Value {
        let turns = self.turns();
        json!({
            "phase": if turns.is_over() { "finished" } else { "between_deals" },
            "players": turns.seated,
            "dealer": (!turns.is_over()).then_some(&turns.due),
            "deals_done": self.deals().len(),
            "laps_done": turns.laps_done,
            "laps": turns.laps,
            "dealers": Vec::from_iter(self.deals().iter().map(|(_, deal)| &deal.dealer)),
        })
    }

    /// The start and the events of the same evening with no correction in it. One that went on
    /// after its game was over can be entered only as a game of no set length.
    pub fn clean(&self) -> (Value, Vec<Value>) {
        let mut turns = Turns::new(&self.start);
        turns.events = Some(Vec::new());
        self.happenings.iter().for_each(|happening| turns.follow(happening));
        turns.take_own_seats();
        let (mut start, mut events) = (self.start.clone(), turns.events.take().unwrap());
        if turns.overran {
            start["rules"]["laps"] = json!(1000);
            events.retain(|event| event["type"] != "extend" && event["type"] != "finish");
            events.extend(turns.is_over().then(|| json!({"type": "finish"})));
        }
        (start, events)
    }

    fn turns_before(&self, at: usize) -> Turns {
        let mut turns = Turns::new(&self.start);
        self.happenings[..at].iter().for_each(|happening| turns.follow(happening));
        turns
    }

    fn turns(&self) -> Turns {
        let mut turns = self.turns_before(self.happenings.len());
        turns.take_own_seats();
        turns
    }

    /// Each with its place among the happenings.
    fn deals(&self) -> Vec<(usize, &Deal)> {
        let deals = self.happenings.iter().enumerate().filter_map(|(at, it)| match it {
            Happening::Deal(deal) => Some((at, deal)),
            _ => None,
        });
        deals.collect()
    }

    /// The deal went round the table from the happening `from` on.
    fn rotate(&mut self, from: usize) {
        let mut turns = Turns::new(&self.start);
        turns.skipped = Some(Vec::new());
        self.happenings[..from].iter().for_each(|happening| turns.follow(happening));
        for mut happening in self.happenings.split_off(from) {
            match &mut happening {
                Happening::OutOfTurn(_) => continue,
                Happening::Deal(deal) => deal.dealer = turns.due_among(&deal.players),
                _ => {}
            }
            turns.follow(&happening);
            self.happenings.push(happening);
        }
    }

    /// No name here is part of another, or of anything else.
    fn rename(&mut self, from: &str, to: &str) {
        *self = serde_json::from_str(&json!(self).to_string().replace(from, to)).unwrap();
    }
}
