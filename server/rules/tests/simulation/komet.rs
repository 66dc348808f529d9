//! Deals of Komet are played out, and told to the referee in every way that a table can.

mod slips;

use fastrand::Rng;
use kortbord_rules::Kind;

use super::komet_cards::{COMET, Cards, Played, STAR, text};
use super::paper::{NAMES, Paper, by_seat, counts};
use super::sitting::{Sitting, assert_common_cases, sizes};
use crate::facts::joined;
use crate::seen::Seen;

/// More cards than any deal lasts.
const ALL: usize = 52;

#[test]
fn the_referee_agrees_with_the_hands() {
    let mut seen = Seen::default();
    (0..264).for_each(|seed| play_game(seed, &mut seen));
    assert_common_cases(&seen);
    seen.at_least(1500, "deal");
    seen.at_least(400, "comet left in a hand, carried stake, stake_taken, stop, comet");
    seen.at_least(100, "card by card, highlights, end alone, cards then highlights, cut short");
    seen.at_least(20, "stake_closed, comet due, comet cuts in");
    seen.at_least(20, "comet for another's lead, declared stop, settled by tally, below zero");
    seen.at_least(20, "not_your_lead, must_follow, card_needed, not_a_stop");
    seen.at_least(100, "impossible_count, impossible_comet, impossible_stake");
    seen.at_least(3, "stake on the last card, comet with the only other");
    seen.at_least(20, "topped up, nothing to top up, stake after the comet, opening_star");
    seen.at_least(50, "reassigned, suggested");
    seen.at_least(5, "tied cards reassigned, stake reassigned, out by a reassign, no longer out");
}

fn play_game(seed: u64, seen: &mut Seen) {
    let mut rng = Rng::with_seed(seed);
    let seats = 2 + seed as usize % 11;
    let (mut chips, mut stakes, mut rules) = (100, [5, 4, 3, 2, 1], Vec::new());
    if rng.bool() {
        chips = rng.i64(0..50);
        let point = rng.usize(..5);
        stakes[point] = rng.i64(0..20);
        rules.push(format!(r#""starting_chips": {chips}"#));
        rules.push(format!(r#""stakes": {{"{}": {}}}"#, text(STAR[point]), stakes[point]));
    }
    let comet_after_stop = rng.bool();
    rules.push(format!(r#""comet_after_stop": {comet_after_stop}"#));
    let (tops_up, comet_closes_stakes, mut star) = (rng.u8(..3) == 0, rng.u8(..3) > 0, [0; 5]);
    rules.extend(tops_up.then(|| r#""refill": "top_up""#.to_owned()));
    rules.extend((!comet_closes_stakes).then(|| r#""comet_closes_stakes": false"#.to_owned()));
    if rng.u8(..3) == 0 {
        star = star.map(|_| rng.i64(0..9));
        let points =
            STAR.iter().zip(star).map(|(&it, chips)| format!(r#""{}": {chips}"#, text(it)));
        rules.push(format!(r#""opening_star": {{{}}}"#, joined(points, ", ")));
        seen.note("opening_star");
    }
    let handed_out = chips * seats as i64 + star.iter().sum::<i64>();
    let paper = Paper::new(vec![chips; seats], Some(8u32.div_ceil(seats as u32)), false);
    let mut at = Sitting::new(Kind::Komet, &rules, paper, rng, seen);
    while !at.paper.finished() {
        let mut pays = 0;
        for (chips, stake) in star.iter_mut().zip(stakes) {
            at.seen.note_if(tops_up && (1..stake).contains(chips), "topped up");
            at.seen.note_if(tops_up && *chips >= stake, "nothing to top up");
            let refilled = if tops_up { stake.max(*chips) } else { *chips + stake };
            pays += refilled - std::mem::replace(chips, refilled);
        }
        let hands = at.deal(Vec::from_iter(0..52), pays);
        let (leader, shy) = (at.paper.left_of(at.paper.dealer), at.rng.bool());
        let told = Told { at_most: sizes(&hands), takers: [None; 5], comet: false };
        let cards = Cards {
            hands,
            down: Vec::new(),
            due: None,
            leader,
            comet_after_stop,
            comet_closes_stakes,
            shy,
        };
        Deal { at: &mut at, star: &mut star, stakes, handed_out, cards, told }.play();
    }
    at.break_up();
}

/// What the referee has heard of a deal.
struct Told {
    at_most: Vec<usize>,
    takers: [Option<usize>; 5],
    comet: bool,
}

struct Deal<'a, 'b> {
    at: &'a mut Sitting<'b>,
    star: &'a mut [i64; 5],
    stakes: [i64; 5],
    handed_out: i64,
    cards: Cards,
    told: Told,
}

impl Deal<'_, '_> {
    fn play(&mut self) {
        let (some, more) = (self.at.rng.usize(1..12), self.at.rng.usize(12..30));
        let ways = [
            ("card by card", ALL, ALL),
            ("highlights", 0, ALL),
            ("end alone", 0, 0),
            ("cards then highlights", some, ALL),
            ("cut short", some, more),
            ("with a slip", ALL, ALL),
        ];
        let (way, cards_until, highlights_until) = self.at.rng.choice(ways).unwrap();
        self.at.seen.note(way);
        let mut untold = [None; 5];
        self.check_chips();
        if way == "with a slip" && self.slip_and_mend() {
            return self.check_chips();
        }
        while self.cards.winner().is_none() {
            let (played, turn) = (self.cards.choose(&mut self.at.rng), self.cards.down.len());
            if turn < cards_until {
                if self.at.one_in(6) {
                    self.plant_in_play();
                }
                if self.tell_card(played) {
                    return self.check_chips();
                }
            } else if turn < highlights_until {
                self.tell_highlight(played);
            } else if let Some(point) = self.cards.play(played) {
                untold[point] = Some(played.seat);
            }
        }
        self.tally(untold);
        self.check_chips();
    }

    /// Says whether the card ended the deal.
    fn tell_card(&mut self, played: Played) -> bool {
        let (Played { seat, card }, due) = (played, self.cards.due);
        let named =
            if due == Some(card) && self.at.rng.bool() { String::new() } else { text(card) };
        let line = format!("play {} {named}", NAMES[seat]);
        let comet = match due {
            Some(COMET) => "comet due",
            Some(_) => "comet cuts in",
            None if seat == self.cards.leader => "comet led",
            None => "comet for another's lead",
        };
        self.at.seen.note_if(card == COMET, comet);
        let stake = self.cards.play(played);
        let mut calls = Vec::from_iter(match stake {
            Some(point) => Some(self.take_stake(point, seat)),
            None if STAR.contains(&card) => Some(format!("stake_closed {}", text(card))),
            None => (card == COMET).then(|| "comet".to_owned()),
        });
        self.told.at_most[seat] -= 1;
        self.told.comet |= card == COMET;
        if self.cards.winner().is_some() {
            self.at.seen.note_if(stake.is_some(), "stake on the last card");
            self.go_out(seat, &line, calls);
            return true;
        }
        let stop = self.cards.due.is_none().then(|| format!("stop {}", NAMES[seat]));
        calls.extend(stop.clone());
        self.at.tell(&line, &calls);
        if let Some(stop) = stop.filter(|_| self.at.one_in(8)) {
            self.at.tell("stop", &[stop]);
            self.at.seen.note("declared stop");
        }
        self.at.table.shows("due", &joined(self.cards.due.map(text), ""));
        self.at.table.shows("hands", &by_seat(&sizes(&self.cards.hands)));
        self.check_chips();
        false
    }

    fn go_out(&mut self, winner: usize, line: &str, mut calls: Vec<String>) {
        let holder = self.cards.holder(COMET);
        let Some(holder) = holder.filter(|_| self.at.paper.seats() > 2) else {
            self.at.seen.note_if(holder.is_some(), "comet with the only other");
            calls.extend(self.pay(winner));
            return self.at.close(line, calls);
        };
        calls.push(format!("player_out {}", NAMES[winner]));
        self.at.tell(line, &calls);
        self.at.table.shows("phase", "settling");
        self.at.seen.note("settling");
        self.check_chips();
        self.at.plant(&format!("comet_held {}", NAMES[winner]), "impossible_comet");
        let left = counts(&sizes(&self.cards.hands));
        self.at.plant(&format!("tally {} {left}", NAMES[winner]), "impossible_comet");
        if self.at.rng.bool() {
            self.at.seen.note("settled by tally");
            self.tally([None; 5]);
        } else {
            let calls = self.pay(winner);
            self.at.close(&format!("comet_held {}", NAMES[holder]), calls);
        }
    }

    fn tell_highlight(&mut self, played: Played) {
        let claim = || format!("claim {} {}", NAMES[played.seat], text(played.card));
        if let Some(point) = self.cards.play(played) {
            let call = self.take_stake(point, played.seat);
            self.at.tell(&claim(), &[call]);
            self.told.at_most[played.seat] -= 1;
            self.at.plant(&claim(), "card_on_table");
        } else if played.card == COMET {
            self.at.tell("comet_played", &["comet".to_owned()]);
            self.told.comet = true;
            self.at.plant("stop", "wrong_phase");
        } else if STAR.contains(&played.card) {
            self.at.plant(&claim(), "impossible_stake");
        } else {
            return;
        }
        self.check_chips();
    }

    fn tally(&mut self, untold: [Option<usize>; 5]) {
        let winner = self.cards.winner().unwrap();
        self.plant_in_tally(winner);
        let mut words =
            vec![format!("tally {} {}", NAMES[winner], counts(&sizes(&self.cards.hands)))];
        words.extend(self.cards.holder(COMET).map(|holder| format!("comet:{}", NAMES[holder])));
        let mut calls = Vec::new();
        for (point, untold) in untold.into_iter().enumerate() {
            let repeated = self.told.takers[point].filter(|_| self.at.rng.bool());
            words.extend(untold.or(repeated).map(|taker| stake(point, taker)));
            calls.extend(untold.map(|taker| self.take_stake(point, taker)));
        }
        calls.extend(self.pay(winner));
        self.at.close(&words.join(" "), calls);
    }

    fn take_stake(&mut self, point: usize, seat: usize) -> String {
        let chips = std::mem::take(&mut self.star[point]);
        self.at.seen.note_if(chips > self.stakes[point], "carried stake");
        self.at.seen.note_if(self.told.comet, "stake after the comet");
        self.at.paper.scores[seat] += chips;
        self.told.takers[point] = Some(seat);
        format!("stake_taken {} {} {chips}", NAMES[seat], text(STAR[point]))
    }

    fn pay(&mut self, winner: usize) -> Vec<String> {
        let mut calls = vec![format!("deal_over {} wins", NAMES[winner])];
        for (seat, hand) in self.cards.hands.iter().enumerate().filter(|it| it.0 != winner) {
            let chips = hand.len() as i64 * if hand.contains(&COMET) { 2 } else { 1 };
            self.at.paper.scores[seat] -= chips;
            self.at.paper.scores[winner] += chips;
            self.at.seen.note_if(hand.contains(&COMET), "comet left in a hand");
            self.at.seen.note_if(self.at.paper.scores[seat] < 0, "below zero");
            calls.push(format!("{} pays {} {chips}", NAMES[seat], NAMES[winner]));
        }
        calls
    }

    fn check_chips(&self) {
        let standings = self.at.table.game.state().standings();
        let star = Vec::from_iter(standings.star.unwrap().iter().map(|point| point.1));
        let mut scores = vec![0; standings.places.len()];
        let seated = self.at.table.game.state().seated();
        for place in &standings.places {
            scores[seated.iter().position(|&player| player == place.player).unwrap()] = place.score;
        }
        let (on_paper, total) = (&self.at.paper.scores, scores.iter().chain(&star).sum::<i64>());
        let expected = (on_paper, &self.star[..], self.handed_out);
        assert_eq!((&scores, &star[..], total), expected, "{}", self.at.table.story());
    }

    fn plant_in_play(&mut self) {
        let Cards { due, leader, comet_after_stop, .. } = self.cards;
        let (other, card) = (NAMES[self.at.anyone_but(leader)], self.at.rng.usize(..52));
        let play = format!("play {other} {}", text(card));
        let (line, code) = match (self.at.rng.u8(..8), due) {
            (0, _) => (format!("play Zed {}", text(card)), "unknown_player"),
            (1, _) => (format!("play {other} 1H"), "unknown_card"),
            (2, _) => ("draw".to_owned(), "wrong_game"),
            (3, Some(_)) => ("stop".to_owned(), "not_a_stop"),
            (3, None) => (format!("play {}", NAMES[leader]), "card_needed"),
            _ if self.cards.down.contains(&card) => (play, "card_on_table"),
            (_, Some(due)) if card != due && card != COMET => (play, "must_follow"),
            (_, None) if card != COMET || !comet_after_stop => (play, "not_your_lead"),
            _ => return,
        };
        self.at.plant(&line, code);
    }

    fn plant_in_tally(&mut self, winner: usize) {
        let (other, point) = (self.at.anyone_but(winner), self.at.rng.usize(..5));
        let mut left = sizes(&self.cards.hands);
        let mut comet = self.cards.holder(COMET);
        let mut taken = String::new();
        let code = match (self.at.rng.u8(..6), self.told.takers[point]) {
            (0, _) => {
                left[winner] = 1;
                "impossible_count"
            }
            (1, _) => {
                left[other] = self.told.at_most[other] + 1;
                "impossible_count"
            }
            (2, _) => {
                comet = Some(if self.told.comet { other } else { winner });
                "impossible_comet"
            }
            (_, Some(taker)) => {
                taken = stake(point, self.at.anyone_but(taker));
                "impossible_stake"
            }
            (_, None) => {
                // Either the stakes are closed, or this player has played nothing since.
                if !self.told.comet || !self.cards.comet_closes_stakes {
                    left[other] = self.told.at_most[other];
                }
                taken = stake(point, other);
                "impossible_stake"
            }
        };
        let comet = comet.map(|holder| format!("comet:{}", NAMES[holder])).unwrap_or_default();
        self.at.plant(&format!("tally {} {} {comet} {taken}", NAMES[winner], counts(&left)), code);
    }
}

fn stake(point: usize, taker: usize) -> String {
    format!("{}:{}", text(STAR[point]), NAMES[taker])
}
