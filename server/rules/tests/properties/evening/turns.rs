//! Seats, dealers and laps on paper, and the plain events that tell them.

use serde_json::{Value, json};

use super::Happening;

pub struct Turns {
    /// By the latest seating.
    pub seated: Vec<String>,
    /// Others than `seated`, after a deal that a mend gave other players.
    pub at_table: Vec<String>,
    /// All whom a seating has named.
    pub regulars: Vec<String>,
    pub due: String,
    have_dealt: Vec<String>,
    /// If a skipped turn is lost: who has lost theirs in this lap.
    pub skipped: Option<Vec<String>>,
    pub laps_done: u64,
    pub laps: Option<u64>,
    called_off: bool,
    /// Written only if it starts as an empty list.
    pub events: Option<Vec<Value>>,
    /// Something happened when the game was over.
    pub overran: bool,
}

impl Turns {
    pub fn new(start: &Value) -> Turns {
        let seated: Vec<String> = serde_json::from_value(start["players"].clone()).unwrap();
        Turns {
            at_table: seated.clone(),
            regulars: seated.clone(),
            due: seated[0].clone(),
            have_dealt: Vec::new(),
            skipped: None,
            seated,
            laps_done: 0,
            laps: start["rules"]["laps"].as_u64(),
            called_off: false,
            events: None,
            overran: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.called_off || self.laps.is_some_and(|laps| self.laps_done >= laps)
    }

    pub fn due_among(&self, players: &[String]) -> String {
        let waiting = players.iter().filter(|player| !self.have_dealt.contains(player));
        let due = players.iter().filter(|&player| *player == self.due);
        due.chain(waiting).chain(players).next().unwrap().clone()
    }

    pub fn follow(&mut self, happening: &Happening) {
        match happening {
            Happening::Deal(deal) => {
                if deal.players != self.at_table {
                    self.sit(&deal.players);
                }
                self.play(|| json!({"type": "deal", "dealer": deal.dealer}));
                self.play(|| deal.result.clone());
                self.skip_to(&deal.dealer);
                self.pass_the_deal_from(&deal.dealer);
            }
            Happening::Seating(players) => {
                self.sit(players);
                self.seated.clone_from(players);
                self.regulars.extend_from_slice(players);
            }
            Happening::OutOfTurn(dealer) => {
                self.skip_to(dealer);
                self.due.clone_from(dealer);
                if self.at_table.contains(dealer) {
                    self.sit(&self.at_table.clone());
                }
            }
            Happening::Transfer(transfer) => self.write(|| transfer.clone()),
            Happening::Extend(more) => {
                self.take_own_seats();
                let set = if self.called_off { 0 } else { self.laps.unwrap_or(0) };
                (self.laps, self.called_off) = (Some(set.max(self.laps_done) + more), false);
                self.write(|| json!({"type": "extend", "laps": more}));
            }
            Happening::Finish => {
                self.play(|| json!({"type": "finish"}));
                self.called_off = true;
            }
        }
    }

    pub fn take_own_seats(&mut self) {
        if self.at_table != self.seated {
            self.sit(&self.seated.clone());
        }
    }

    fn write(&mut self, event: impl FnOnce() -> Value) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }

    /// Writes an event that a finished game would refuse.
    fn play(&mut self, event: impl FnOnce() -> Value) {
        self.overran |= self.is_over();
        self.write(event);
    }

    fn sit(&mut self, players: &[String]) {
        let dealer = self.due_among(players);
        self.play(|| json!({"type": "seating", "players": players, "dealer": dealer}));
        (self.at_table, self.due) = (players.to_vec(), dealer);
        self.count_laps();
    }

    fn skip_to(&mut self, dealer: &String) {
        while let Some(skipped) = self.skipped.as_mut().filter(|it| !it.contains(dealer))
            && self.at_table.contains(dealer)
            && self.due != *dealer
        {
            skipped.push(self.due.clone());
            self.pass_the_deal_from(&self.due.clone());
        }
    }

    fn pass_the_deal_from(&mut self, dealer: &String) {
        self.have_dealt.push(dealer.clone());
        self.count_laps();
        let mut round = self.at_table.iter().cycle().skip_while(|&player| player != dealer).skip(1);
        self.due = round.find(|player| !self.have_dealt.contains(player)).unwrap().clone();
    }

    fn count_laps(&mut self) {
        if self.at_table.iter().all(|player| self.have_dealt.contains(player)) {
            self.laps_done += 1;
            self.have_dealt.clear();
            self.skipped.iter_mut().for_each(Vec::clear);
        }
    }
}
