//! Any week settles to zero, in the fewest payments. What is owed is worked out here from each
//! game's sheet, and the fewest payments by trying every way.

use std::collections::BTreeMap;

use fastrand::Rng;
use jiff::Timestamp;
use kortbord_core::api::{Game, Leftover, Phase, RowType, Settlement};
use kortbord_core::id::Token;
use kortbord_core::season::{ChipValue, Selection, settle};
use kortbord_core::state::Submission;
use kortbord_core::table::{self, Conditions, MemoryTable, Start};
use kortbord_core::text::Language::English;
use kortbord_core::view;
use serde_json::{Value, json};

type Chips = BTreeMap<String, i64>;

struct Week {
    table: MemoryTable,
    rng: Rng,
    people: Vec<String>,
    /// The kinds of event that were accepted.
    seen: Vec<String>,
    /// The numbers of the games that opened with the star of the game before.
    carried: Vec<u32>,
}

impl Week {
    fn new(seed: u64, people: usize) -> Week {
        let people = Vec::from_iter((0..people).map(|number| format!("P{number}")));
        let table = MemoryTable::new(Token([0; 10]));
        Week { table, rng: Rng::with_seed(seed), people, seen: Vec::new(), carried: Vec::new() }
    }

    fn game(&self) -> Option<Game> {
        self.table.games.last().map(|it| view::game(&it.game, English))
    }

    fn start(&mut self, players: &[String], rules: Value) {
        let new = json!({"kind": "komet", "players": players, "rules": rules});
        let id = Token([self.table.games.len() as u8; 10]);
        let (at, today) = Default::default();
        let start = Start { id, at, today, idempotency: None, is_kept: false };
        let started = table::start_game(&self.table, &serde_json::from_value(new).unwrap(), start);
        self.table.keep(started.unwrap());
    }

    /// One that is refused changes nothing, and is passed over.
    fn enter(&mut self, event: Value) {
        let game = &self.table.games.last().unwrap().game;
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

    fn some_people(&mut self) -> Vec<String> {
        self.rng.shuffle(&mut self.people);
        self.people[..self.rng.usize(2..=self.people.len().min(6))].to_vec()
    }

    fn tally(&mut self, players: &[String]) -> Value {
        let winner = self.rng.choice(players).unwrap();
        let others = players.iter().filter(|it| *it != winner);
        let left = Value::from_iter(others.map(|it| (it.clone(), self.rng.u8(1..5))));
        let taken = ["AD", "KD", "10D"].into_iter().take(self.rng.usize(0..4));
        let stakes =
            Value::from_iter(taken.map(|card| (card, self.rng.choice(players).unwrap().clone())));
        json!({"type": "tally", "winner": winner, "cards_left": left, "stakes": stakes})
    }

    fn play_game(&mut self) {
        let number = self.table.games.len() as u32 + 1;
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
                (2, Some(last)) => {
                    let mut tally = self.tally(&last.players);
                    tally["amends"] = json!(last.deal);
                    tally
                }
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

    fn settle(&self, leftover: Leftover) -> Settlement {
        let games = &mut self.table.games.iter().rev().map(|it| Ok(it.game.listed()));
        settle(games, &Selection::default(), leftover, ChipValue::read("0,35").ok(), English)
            .unwrap()
    }

    /// Each player's chips with the stars dealt out one chip at a time, and all that was on them.
    fn by_the_sheets(&self) -> (Chips, i64) {
        let (mut chips, mut all_left) = (Chips::new(), 0);
        for logged in &self.table.games {
            let sheet = view::sheet(&logged.game, English);
            let rows =
                Vec::from_iter(sheet.rows.iter().filter(|it| it.row_type != RowType::OpenDeal));
            let net =
                |player: &String| rows.iter().filter_map(|it| it.changes.get(player)).sum::<i64>();
            let opening = view::game(&logged.game, English).rules.opening_star.unwrap_or_default();
            let opening = opening.values().map(|&it| i64::from(it)).sum::<i64>();
            let at_end =
                rows.last().map_or(opening, |row| row.stakes.as_ref().unwrap().values().sum());
            let is_carried_into = |number: u32| {
                let game = self.table.games.get(number as usize - 1);
                self.carried.contains(&number)
                    && game.unwrap().game.refereed.state().deals_done() > 0
            };
            let number = logged.game.origin.number;
            let mut left = at_end * i64::from(!is_carried_into(number + 1))
                - opening * i64::from(!is_carried_into(number));
            all_left += left;
            for player in &sheet.players {
                *chips.entry(player.clone()).or_default() += net(player);
            }
            let deals = || rows.iter().filter(|row| row.row_type == RowType::Deal);
            let played = |player: &&String| deals().any(|deal| deal.players.contains(player));
            let mut sharers = Vec::from_iter(sheet.players.iter().filter(played));
            // Between equals, by the standings as they are now, and then by who sat down first.
            let now = |player: &String| sheet.standings.iter().position(|it| it.player == *player);
            sharers.sort_by_key(|player| (net(player), now(player)));
            if left < 0 {
                sharers.reverse();
            }
            for player in sharers.into_iter().cycle().take(left.unsigned_abs() as usize) {
                *chips.get_mut(player).unwrap() += left.signum();
                left -= left.signum();
            }
            assert_eq!(left, 0);
        }
        chips.retain(|_, chips| *chips != 0);
        (chips, all_left)
    }
}

/// The first who is not even hands all of their balance to each of the others in turn.
fn fewest(balances: &mut [i64]) -> usize {
    let Some((&mut first, rest)) = balances.split_first_mut() else { return 0 };
    if first == 0 {
        return fewest(rest);
    }
    let others = 0..rest.len();
    let with = |other: usize| {
        (rest[other] * first < 0).then(|| {
            rest[other] += first;
            let count = 1 + fewest(rest);
            rest[other] -= first;
            count
        })
    };
    others.filter_map(with).min().unwrap()
}

/// Gives how many people were not even.
#[track_caller]
fn check_payments(Settlement { players, payments, .. }: &Settlement) -> usize {
    let mut owed = Chips::from_iter(players.iter().map(|it| (it.player.clone(), it.chips)));
    let uneven = owed.values().filter(|chips| **chips != 0).count();
    if uneven <= 12 {
        assert_eq!(payments.len(), fewest(&mut Vec::from_iter(owed.values().copied())), "{owed:?}");
    }
    assert!(payments.len() < uneven.max(1));
    for debt in payments {
        assert!(debt.chips > 0 && owed[&debt.from] < 0 && owed[&debt.to] > 0, "{debt:?}");
        *owed.get_mut(&debt.from).unwrap() += debt.chips;
        *owed.get_mut(&debt.to).unwrap() -= debt.chips;
        assert_eq!(debt.amount.as_ref().unwrap().replace('.', "").parse(), Ok(35 * debt.chips));
    }
    assert!(owed.values().all(|chips| *chips == 0), "{owed:?}");
    uneven
}

#[test]
fn any_week_settles_to_zero_in_the_fewest_payments() {
    let (mut seen, mut shortfalls) = (Vec::new(), 0);
    for seed in 0..150 {
        let mut week = Week::new(seed, 3 + seed as usize % 7);
        (0..=seed % 6).for_each(|_| week.play_game());
        let (split, to_winner) = (week.settle(Leftover::Split), week.settle(Leftover::Winner));
        let uneven = split.players.iter().filter(|it| it.chips != 0);
        let chips = Chips::from_iter(uneven.map(|it| (it.player.clone(), it.chips)));
        assert_eq!((chips, split.leftover), week.by_the_sheets(), "seed {seed}");
        assert_eq!(to_winner.leftover, split.leftover);
        check_payments(&split);
        check_payments(&to_winner);
        shortfalls += usize::from(split.players.iter().any(|it| it.share < 0));
        seen.extend(week.carried.iter().map(|_| "carry".to_owned()).chain(week.seen));
    }
    for kind in ["tally", "seating", "transfer", "amend", "strike", "claim", "finish", "carry"] {
        assert!(seen.iter().filter(|it| *it == kind).count() > 50, "{kind}");
    }
    assert!(shortfalls > 0, "no star from outside was won");
}

/// Small debts often cancel within a group, which is where paying the largest first goes wrong.
#[test]
fn small_debts_among_many_take_the_fewest_payments() {
    let (mut sizes, mut saved) = (Vec::new(), 0);
    for seed in 0..120 {
        let mut week = Week::new(seed, if seed % 20 == 0 { 30 } else { 12 });
        for _ in 0..week.people.len() * (1 + usize::from(seed % 10 == 0)) * 3 / 4 {
            let players = week.some_people();
            week.start(&players, json!({}));
            let chips = week.rng.u8(1..6);
            week.enter(
                json!({"type": "transfer", "from": players[0], "to": players[1], "chips": chips}),
            );
        }
        let settlement = week.settle(Leftover::Split);
        sizes.push(check_payments(&settlement));
        saved += usize::from(settlement.payments.len() + 2 < sizes[seed as usize]);
    }
    assert!(sizes.contains(&12) && sizes.iter().any(|&size| size > 20) && saved > 30, "{sizes:?}");
}

#[test]
fn a_chips_value_is_read_exactly_or_not_at_all() {
    let half = ChipValue::read("0.50").unwrap();
    for text in ["0,50", ",5", " 0.5 ", "00,50 kr", "0,50KR"] {
        assert_eq!(ChipValue::read(text).unwrap(), half, "{text}");
    }
    assert_eq!(ChipValue::read("2:-").unwrap(), ChipValue::read("2,00").unwrap());
    for text in
        "||0|-1|+1|1,000|0.125|1e2|NaN|1 000|1.2.3|10000.01|kr|,|٥|99999999999999999999".split('|')
    {
        assert!(ChipValue::read(text).is_err(), "{text}");
    }
}
