//! One simulated game: what the two kinds have in common.

use fastrand::Rng;
use kortbord_rules::Kind;

use super::paper::{NAMES, Paper, by_seat, counts};
use crate::facts::joined;
use crate::seen::Seen;
use crate::table::Table;

pub struct Sitting<'a> {
    pub table: Table,
    pub paper: Paper,
    pub rng: Rng,
    pub seen: &'a mut Seen,
}

impl<'a> Sitting<'a> {
    pub fn new(kind: Kind, rules: &[String], paper: Paper, rng: Rng, seen: &'a mut Seen) -> Self {
        let laps = paper.laps.map(|laps| format!(r#""laps": {laps}"#));
        let rules = Vec::from_iter(rules.iter().cloned().chain(laps)).join(", ");
        seen.note(&format!("{} players", paper.seats()));
        let table = Table::new(kind, &NAMES[..paper.seats()].join(" "), &rules);
        Sitting { table, paper, rng, seen }
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    pub fn anyone(&mut self) -> usize {
        self.rng.usize(..self.paper.seats())
    }

    pub fn anyone_but(&mut self, seat: usize) -> usize {
        (seat + self.rng.usize(1..self.paper.seats())) % self.paper.seats()
    }

    /// Declares something true.
    pub fn tell(&mut self, line: &str, calls: &[String]) {
        self.table.hears(line, &joined(calls, ", "));
        calls.iter().for_each(|call| self.seen.note(call.split(' ').next().unwrap()));
    }

    /// Declares something false.
    pub fn plant(&mut self, line: &str, code: &str) {
        let refusal = self.table.refusal(line);
        assert_eq!(refusal.split(',').next(), Some(code), "`{line}` after\n{}", self.table.story());
        self.seen.note(code);
    }

    /// Shuffles and deals, now and then unevenly or out of turn.
    pub fn deal<C>(&mut self, mut deck: Vec<C>, pays: i64) -> Vec<Vec<C>> {
        self.table.shows("dealer", NAMES[self.paper.dealer]);
        let mut line = "deal".to_owned();
        if self.one_in(12) {
            self.paper.dealer = self.anyone();
            line = format!("deal {}", NAMES[self.paper.dealer]);
        }
        let (dealer, seats, uneven) = (self.paper.dealer, self.paper.seats(), self.one_in(6));
        let mut hands: Vec<Vec<C>> = (0..seats).map(|_| Vec::new()).collect();
        self.rng.shuffle(&mut deck);
        for (turn, card) in deck.into_iter().enumerate() {
            // The least of three favours the first seats, which leaves others with few cards.
            let favoured = self.anyone().min(self.anyone()).min(self.anyone());
            let seat = if uneven && turn >= seats { favoured } else { dealer + 1 + turn };
            hands[seat % seats].push(card);
        }
        if uneven {
            let mut miscounted = sizes(&hands);
            miscounted[dealer] += 1;
            self.plant(&format!("{line} {}", counts(&miscounted)), "impossible_count");
            line = format!("{line} {}", counts(&sizes(&hands)));
            self.seen.note("uneven dealing");
        }
        let mut calls =
            vec![format!("deal {} {} pays {pays}", self.paper.deals + 1, NAMES[dealer])];
        if self.paper.has_dealt[dealer] {
            calls.push(format!("dealt_twice {}", NAMES[dealer]));
        }
        self.paper.scores[dealer] -= pays;
        self.tell(&line, &calls);
        hands
    }

    /// Declares what ends the deal, once the paper has its result.
    pub fn close(&mut self, line: &str, mut calls: Vec<String>) {
        self.paper.deal_done();
        if self.paper.finished() {
            calls.push(format!("game_over {}", self.paper.leaders()));
            self.seen.note_if(self.paper.leaders().contains(' '), "shared win");
        }
        self.tell(line, &calls);
        self.table.shows("scores", &by_seat(&self.paper.scores));
        let laps = format!("{} of {}", self.paper.laps_done, joined(self.paper.laps, ""));
        self.table.shows("laps", &laps);
    }

    pub fn break_up(&mut self) {
        if !self.paper.finished() {
            let calls = self.table.says("finish");
            let uneven = calls.iter().any(|call| call.starts_with("uneven_finish"));
            assert_eq!(uneven, self.paper.has_dealt.contains(&true), "{}", self.table.story());
            self.seen.note_if(uneven, "uneven_finish");
        }
        self.table.shows("winners", &self.paper.leaders());
        self.plant("deal", "wrong_phase");
    }
}

pub fn sizes<C>(hands: &[Vec<C>]) -> Vec<usize> {
    hands.iter().map(Vec::len).collect()
}

/// The cases that every simulation must come across.
pub fn assert_common_cases(seen: &Seen) {
    (2..=12).for_each(|seats| seen.at_least(5, &format!("{seats} players")));
    seen.at_least(20, "uneven dealing, dealt_twice, game_over, player_out, settling");
    seen.at_least(20, "wrong_game, wrong_phase, unknown_player, unknown_card, card_on_table");
}
