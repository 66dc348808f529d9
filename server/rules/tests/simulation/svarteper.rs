//! Deals of Svarteper are played out, by careful and careless players, and told in full or in part.

use fastrand::Rng;
use kortbord_rules::Kind;

use super::paper::{NAMES, Paper, by_seat};
use super::sitting::{Sitting, assert_common_cases, sizes};
use super::svarteper_cards::{Card, Cards, deck};
use crate::facts::fact;
use crate::seen::Seen;

#[test]
fn the_referee_agrees_with_the_hands() {
    let mut seen = Seen::default();
    (0..264).for_each(|seed| play_game(seed, &mut seen));
    assert_common_cases(&seen);
    seen.at_least(1000, "deal");
    seen.at_least(20, "norwegian, joker, old_maid, pictures, removed, pairing, picture_pairs");
    seen.at_least(20, "draw_from");
    seen.at_least(
        20,
        "first_offer, after_out, track_draws, shared win, uneven_finish, missed_pair",
    );
    seen.at_least(100, "loser found, loser named, late_pair, the other draw");
    seen.at_least(100, "not_a_pair, not_your_draw, not_enough_cards");
}

#[derive(Clone, Copy)]
struct House {
    dealer_offers: bool,
    next_draws: bool,
    tracked: bool,
    pictures: bool,
}

fn play_game(seed: u64, seen: &mut Seen) {
    let mut rng = Rng::with_seed(seed);
    let seats = 2 + seed as usize % 11;
    let variant = ["norwegian", "joker", "old_maid", "pictures"][seed as usize % 4];
    let (deck, mut rules) = deck(variant, seats, &mut rng);
    let from_left = rng.u8(..3) == 0;
    rules.extend(from_left.then(|| r#""draw_from": "left""#.to_owned()));
    let house = House {
        dealer_offers: rng.bool(),
        next_draws: !from_left && rng.bool(),
        tracked: rng.u8(..4) > 0,
        pictures: variant == "pictures",
    };
    rules.extend(house.dealer_offers.then(|| r#""first_offer": "dealer""#.to_owned()));
    rules.extend(house.next_draws.then(|| r#""after_out": "next_draws""#.to_owned()));
    rules.extend((!house.tracked).then(|| r#""track_draws": false"#.to_owned()));
    seen.note(variant);
    rules.iter().for_each(|rule| seen.note(rule.split('"').nth(1).unwrap()));
    let paper = Paper::new(vec![0; seats], rng.bool().then_some(1), true);
    let mut at = Sitting::new(Kind::Svarteper, &rules, paper, rng, seen);
    while !at.paper.finished() && (at.paper.laps.is_some() || at.paper.deals < 5) {
        let hands = at.deal(deck.clone(), 0);
        let dealer = at.paper.dealer;
        let turn = if house.dealer_offers { dealer } else { at.paper.left_of(dealer) };
        let some = at.rng.usize(..30);
        let patience = at.rng.choice([0, some, usize::MAX]).unwrap();
        let (cards, careless) = (Cards { hands, turn, from_left }, at.one_in(3));
        let (laid, on_time) = (Vec::new(), None);
        Deal { at: &mut at, house, cards, laid, on_time, patience, careless }.play();
    }
    at.break_up();
}

struct Deal<'a, 'b> {
    at: &'a mut Sitting<'b>,
    house: House,
    cards: Cards,
    /// The pairs that the referee has heard by name.
    laid: Vec<[Card; 2]>,
    /// Once a draw has been told: who may still lay a pair on time.
    on_time: Option<Option<usize>>,
    /// How many more entries the table will make before it waits for the end.
    patience: usize,
    careless: bool,
}

impl Deal<'_, '_> {
    fn play(&mut self) {
        let mut order = Vec::from_iter(0..self.cards.hands.len());
        self.at.rng.shuffle(&mut order);
        order.into_iter().for_each(|seat| self.lay_pairs(seat));
        while self.cards.in_hands().nth(1).is_some() {
            if self.cards.holders().len() > 1 {
                let drawer = self.draw();
                self.lay_pairs(drawer);
            }
            let second_look = self.at.anyone();
            self.lay_pairs(second_look);
        }
        if self.at.table.game.state().open_deal().is_some() {
            if self.patience > 0 {
                self.at.table.shows("phase", "settling");
                self.at.seen.note("settling");
            }
            self.at.seen.note("loser named");
            self.close(&format!("loser {}", NAMES[self.cards.holders()[0]]), Vec::new());
        }
    }

    fn lay_pairs(&mut self, seat: usize) {
        while !(self.careless && self.at.one_in(3))
            && let Some(pair) = self.cards.take_pair(seat)
        {
            if self.patience > 0 {
                self.tell_pair(seat, pair);
            }
        }
    }

    fn tell_pair(&mut self, seat: usize, pair: [Card; 2]) {
        let (name, mut calls) = (NAMES[seat], vec!["pair".to_owned()]);
        let mut line = format!("pair {name}");
        if !self.house.pictures || self.at.rng.bool() {
            line = format!("{line} {} {}", pair[0].name, pair[1].name.to_lowercase());
            self.laid.push(pair);
        }
        match self.on_time {
            Some(drawer) if drawer == Some(seat) => self.on_time = Some(None),
            Some(_) => calls.push(format!("late_pair {name}")),
            None => {}
        }
        if self.house.tracked && self.cards.hands[seat].is_empty() {
            calls.push(format!("player_out {name}"));
        }
        match self.cards.in_hands().count() {
            2.. => self.tell(&line, &calls),
            _ if self.house.tracked => {
                self.at.seen.note("loser found");
                self.close(&line, calls);
            }
            _ => self.at.tell(&line, &calls),
        }
    }

    /// Gives the drawer.
    fn draw(&mut self) -> usize {
        let due = self.cards.next_draw(self.house.next_draws);
        let other = self.cards.next_draw(!self.house.next_draws);
        let draw = if self.at.one_in(4) { other } else { due };
        if self.patience == 0 || !self.house.tracked {
            self.cards.draw(draw, &mut self.at.rng);
            return draw.0;
        }
        let (drawer, offerer) = (NAMES[draw.0], NAMES[draw.1]);
        self.at.seen.note_if(draw != due, "the other draw");
        let line = match self.at.rng.u8(..4) {
            0 if draw == due => "draw".to_owned(),
            1 => format!("draw {drawer}"),
            2 => format!("draw from:{offerer}"),
            _ => format!("draw {drawer} from:{offerer}"),
        };
        let (mut calls, kinds) = (vec![format!("{drawer} from {offerer}")], self.cards.kinds_out());
        let hiding = NAMES.iter().zip(&self.cards.hands).filter(|(_, hand)| hand.len() > kinds);
        calls.extend(hiding.map(|(name, _)| format!("missed_pair {name}")));
        self.cards.draw(draw, &mut self.at.rng);
        calls.extend(self.cards.hands[draw.1].is_empty().then(|| format!("player_out {offerer}")));
        self.on_time = Some(Some(draw.0));
        self.tell(&line, &calls);
        draw.0
    }

    fn tell(&mut self, line: &str, calls: &[String]) {
        self.at.tell(line, calls);
        self.patience -= 1;
        if self.house.tracked {
            self.at.table.shows("hands", &by_seat(&sizes(&self.cards.hands)));
        }
        if self.at.one_in(6) {
            self.check_odd_cards();
            self.plant();
        }
    }

    fn close(&mut self, line: &str, mut calls: Vec<String>) {
        let loser = self.cards.holders()[0];
        self.at.paper.scores[loser] += 1;
        calls.push(format!("deal_over {} loses", NAMES[loser]));
        self.at.close(line, calls);
    }

    fn check_odd_cards(&self) {
        let of_kind = |kind: usize| self.cards.in_hands().filter(move |card| card.kind == kind);
        let odd = (0..=26).find(|&kind| of_kind(kind).count() % 2 == 1).unwrap();
        let mut odd = Vec::from_iter(of_kind(odd).map(|card| card.name.as_str()));
        let shown = fact(&self.at.table.game, "odd");
        let mut shown = Vec::from_iter(shown.split(' '));
        odd.sort();
        shown.sort();
        assert_eq!(shown, if self.house.pictures { vec!["none"] } else { odd });
    }

    fn plant(&mut self) {
        let (seat, other) = (self.at.anyone(), self.at.anyone());
        let (name, holds) = (NAMES[seat], self.cards.hands[seat].len());
        let in_hands = Vec::from_iter(self.cards.in_hands());
        let [one, two] = [(); 2].map(|()| self.at.rng.choice(&in_hands).unwrap());
        let pair = |one: &Card, two: &Card| format!("pair {name} {} {}", one.name, two.name);
        let draws = [true, false].map(|rule| self.cards.next_draw(rule));
        let can_draw = self.house.tracked && self.cards.holders().len() > 1;
        let (line, code) = match (self.at.rng.u8(..7), self.at.rng.choice(&self.laid)) {
            (0, _) => ("loser Zed".to_owned(), "unknown_player"),
            (1, _) if !self.house.pictures => (format!("pair {name} 1S 1C"), "unknown_card"),
            (2, Some([down, _])) => (pair(one, down), "card_on_table"),
            (3, _) if one.kind != two.kind => (pair(one, two), "not_a_pair"),
            _ if !self.house.tracked => ("draw".to_owned(), "wrong_game"),
            (4, _) if holds == 0 => (format!("loser {name}"), "not_enough_cards"),
            _ if holds < 2 && one.kind == two.kind && one.name != two.name => {
                (pair(one, two), "not_enough_cards")
            }
            _ if can_draw && !draws.contains(&(seat, other)) => {
                (format!("draw {name} from:{}", NAMES[other]), "not_your_draw")
            }
            _ => return,
        };
        self.at.plant(&line, code);
    }
}
