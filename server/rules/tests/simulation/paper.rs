//! The score, the dealers and the laps, kept by hand. Players go by seat number.

use crate::facts::{by_name, joined};

pub const NAMES: [&str; 12] =
    ["Anna", "Bo", "Cia", "Dag", "Eva", "Finn", "Gro", "Hans", "Ida", "Jon", "Kari", "Liv"];

pub struct Paper {
    pub scores: Vec<i64>,
    pub has_dealt: Vec<bool>,
    pub dealer: usize,
    pub deals: u32,
    pub laps_done: u32,
    pub laps: Option<u32>,
    lowest_wins: bool,
}

/// `Anna=3 Bo=5`, leaving out empty hands.
pub fn counts(sizes: &[usize]) -> String {
    let holding = NAMES.iter().zip(sizes).filter(|(_, size)| **size > 0);
    joined(holding.map(|(name, size)| format!("{name}={size}")), " ")
}

/// A number for each seat, as `facts.rs` shows it.
pub fn by_seat<T: std::fmt::Display>(numbers: &[T]) -> String {
    by_name(NAMES.into_iter().zip(numbers))
}

impl Paper {
    pub fn new(scores: Vec<i64>, laps: Option<u32>, lowest_wins: bool) -> Paper {
        let has_dealt = vec![false; scores.len()];
        Paper { scores, has_dealt, dealer: 0, deals: 0, laps_done: 0, laps, lowest_wins }
    }

    pub fn seats(&self) -> usize {
        self.scores.len()
    }

    pub fn left_of(&self, seat: usize) -> usize {
        (seat + 1) % self.seats()
    }

    pub fn deal_done(&mut self) {
        self.deals += 1;
        self.has_dealt[self.dealer] = true;
        if !self.has_dealt.contains(&false) {
            self.laps_done += 1;
            self.has_dealt.fill(false);
        }
        self.dealer = self.left_of(self.dealer);
        while self.has_dealt[self.dealer] {
            self.dealer = self.left_of(self.dealer);
        }
    }

    pub fn finished(&self) -> bool {
        self.laps == Some(self.laps_done)
    }

    pub fn leaders(&self) -> String {
        let scores = self.scores.iter();
        let best = if self.lowest_wins { scores.min() } else { scores.max() };
        joined(NAMES.iter().zip(&self.scores).filter(|it| Some(it.1) == best).map(|it| it.0), " ")
    }
}
