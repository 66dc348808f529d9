//! Whatever happens to a week's games and settlements, nobody pays twice and nothing is forgotten.

use jiff::Timestamp;
use jiff::tz::Offset;
use kortbord_core::api::{GameChange, Leftover, NewHouseholds, Order, Rename, Settlement};
use kortbord_core::failure::Failure;
use kortbord_core::id::Token;
use kortbord_core::season::{Selection, Terms, TypedSelection};
use kortbord_core::table::{self, Agreed, ExportFile, MemoryTable, Outcome};
use kortbord_core::text::Language::English;
use kortbord_core::view;
use serde_json::{Value, json};

use crate::week::{Chips, Week};

fn chips_of<'a>(settlements: impl IntoIterator<Item = &'a Settlement>) -> Chips {
    let mut chips = Chips::new();
    for player in settlements.into_iter().flat_map(|it| &it.players) {
        *chips.entry(player.player.clone()).or_default() += player.net + player.share;
    }
    chips.retain(|_, chips| *chips != 0);
    chips
}

fn owed_at(table: &MemoryTable, leftover: Leftover) -> Settlement {
    let terms = Terms { leftover, chip_value: None };
    table::settlement(table, &Selection::default(), &terms, English).unwrap()
}

fn recorded_at(table: &MemoryTable) -> Vec<Settlement> {
    let list = table::settlements(table, (None, u32::MAX), false, English).unwrap();
    list.settlements.into_iter().map(|it| it.settlement).collect()
}

/// All that a client can see of the table's figures.
fn figures(table: &MemoryTable) -> Value {
    let standings = table::standings(table, &Selection::default(), (Order::Wins, true), English);
    json!([
        standings.unwrap().shown(),
        table::game_list(table, Default::default(), None, u32::MAX).unwrap(),
        owed_at(table, Leftover::Split),
        recorded_at(table),
        table::households(table).unwrap(),
    ])
}

fn export(table: &MemoryTable) -> Vec<u8> {
    ExportFile::whole(table).unwrap()
}

impl Week {
    /// One that is refused changes nothing.
    fn attempt<T>(&mut self, name: &str, outcome: Result<Outcome<T>, Failure>) -> Option<T> {
        let outcome = outcome.ok()?;
        self.seen.push(name.to_owned());
        Some(self.table.keep(outcome))
    }

    fn moment(&self) -> Timestamp {
        Timestamp::from_second(self.seen.len() as i64).unwrap()
    }

    fn record(&mut self, chosen: &Selection, leftover: Leftover) -> Option<Settlement> {
        let terms = Terms { leftover, chip_value: None };
        let agreed = Agreed { at: self.moment(), ..Agreed::default() };
        let outcome = table::record_settlement(&self.table, (chosen, &terms), &agreed, English);
        self.attempt("record", outcome).map(|it| it.settlement)
    }

    fn take_a_step(&mut self, leftover: Leftover) {
        if self.table.games.is_empty() {
            return self.play_game();
        }
        let place = self.rng.usize(..self.table.games.len());
        let (game, at) = (view::game(&self.table.games[place].game, English), self.moment());
        let id = self.table.games[place].game.origin.id;
        let settlement = self.rng.u32(0..=self.table.papers.settlements.len() as u32);
        match self.rng.u8(..14) {
            0 | 1 => self.play_game(),
            2 => {
                let tally = self.tally(&game.players);
                self.enter_in(place, tally);
            }
            3 => {
                let Some(last) = game.last_deal else { return };
                let amendment = self.amendment(&last);
                self.enter_in(place, amendment);
            }
            4 => self.enter_in(place, json!({"type": "undo"})),
            5 => {
                let change = GameChange { counts: Some(!game.counts), ..GameChange::default() };
                let outcome = table::change_game(&self.table, id, &change, Default::default());
                self.attempt("leave", outcome);
            }
            6 => _ = self.attempt("delete", table::delete_game(&self.table, id, None, at)),
            7 => _ = self.attempt("restore", table::restore_game(&self.table, id)),
            8 => _ = self.attempt("reopen", table::reopen_settlement(&self.table, settlement)),
            9 => {
                let paid = (self.rng.u8(..4) > 0, at);
                let outcome = table::tick_payment(&self.table, (settlement, 0), paid, English);
                self.attempt("tick", outcome);
            }
            10 => {
                let asked = NewHouseholds { households: vec![game.players[..2].to_vec()] };
                self.attempt("house", table::set_households(&self.table, &asked));
            }
            _ => {
                let games = self.rng.bool().then(|| game.number.to_string());
                let typed = TypedSelection { games, ..TypedSelection::default() };
                let chosen = Selection::read(&typed, (Default::default(), Offset::UTC)).unwrap();
                let notices = self.record(&chosen, leftover).map(|it| it.notices);
                self.seen.extend(notices.into_iter().flatten().map(|it| it.code));
            }
        }
    }
}

fn weeks(count: u64, steps: usize, people: usize) -> impl Iterator<Item = (u64, Week)> {
    (0..count).map(move |seed| {
        let mut week = Week::new(seed, people);
        (0..steps).for_each(|_| week.take_a_step(Leftover::Split));
        (seed, week)
    })
}

#[test]
fn what_is_recorded_and_what_is_still_owed_make_the_whole() {
    let mut seen = Vec::new();
    for seed in 0..80 {
        let leftover = [Leftover::Split, Leftover::Winner][seed as usize % 2];
        let mut week = Week::new(seed, 3 + seed as usize % 4);
        for _ in 0..50 {
            week.take_a_step(leftover);
            let mut unsettled = week.table.clone();
            unsettled.papers = Default::default();
            let whole = chips_of([&owed_at(&unsettled, leftover)]);
            let mut all = recorded_at(&week.table);
            all.push(owed_at(&week.table, leftover));
            assert_eq!(chips_of(&all), whole, "seed {seed}");

            // So does the money: all that is listed to be paid, and what was paid before a reopening.
            let mut moved = Chips::new();
            let due = all.iter().flat_map(|it| &it.payments).map(|it| (&it.from, &it.to, it.chips));
            let reopened = week.table.papers.settlements.iter().filter(|it| it.reopened);
            let paid = reopened.flat_map(|old| {
                let name = |person: u32| &old.people[person as usize].name;
                old.payments
                    .iter()
                    .filter(|it| it.paid)
                    .map(move |it| (name(it.from), name(it.to), it.chips))
            });
            let at_home = all.iter().flat_map(|it| &it.players);
            let at_home =
                at_home.filter_map(|it| Some((it.household.as_ref()?, &it.player, it.chips)));
            for (from, to, chips) in due.chain(paid).chain(at_home) {
                *moved.entry(from.clone()).or_default() -= chips;
                *moved.entry(to.clone()).or_default() += chips;
            }
            moved.retain(|_, chips| *chips != 0);
            assert_eq!(moved, whole, "seed {seed}");
        }
        week.record(&Selection::default(), leftover);
        for leftover in [Leftover::Split, Leftover::Winner] {
            let after = owed_at(&week.table, leftover);
            assert!(
                after.games.is_empty() && after.players.is_empty(),
                "seed {seed}: {}",
                after.text
            );
        }
        seen.extend(week.seen);
    }
    let kinds = "record reopen tick house amended played_on left_out deleted counts_again star already_paid";
    for kind in kinds.split(' ') {
        assert!(seen.iter().filter(|it| *it == kind).count() > 5, "{kind}");
    }
}

#[test]
fn deleting_and_then_restoring_changes_nothing() {
    for (seed, mut week) in weeks(40, 25, 5) {
        let before = (figures(&week.table), export(&week.table));
        let live = week.table.games.iter().filter(|it| !it.game.details.is_binned());
        let mut ids = Vec::from_iter(live.map(|it| it.game.origin.id));
        for &id in &ids {
            week.table.keep(table::delete_game(&week.table, id, None, week.moment()).unwrap());
        }
        assert!(
            table::game_list(&week.table, Default::default(), None, 9).unwrap().games.is_empty()
        );
        week.rng.shuffle(&mut ids);
        for id in ids {
            week.table.keep(table::restore_game(&week.table, id).unwrap());
        }
        assert!((figures(&week.table), export(&week.table)) == before, "seed {seed}");
    }
}

#[test]
fn a_join_that_is_taken_back_changes_no_figure() {
    let mut joined = 0;
    for (seed, mut week) in weeks(60, 25, 12) {
        let without_seqs = |table: &MemoryTable| {
            let mut all = figures(table);
            all[1]["games"].as_array_mut().unwrap().iter_mut().for_each(|it| it["seq"] = 0.into());
            all
        };
        let (before, at) = (without_seqs(&week.table), week.moment());
        let rename = Rename { from: "P0".into(), to: "P1".into(), join: true };
        let renamed = week.attempt("join", table::rename_player(&week.table, &rename, at));
        let Some(join) = renamed.and_then(|it| it.join) else { continue };
        assert!(!figures(&week.table)[0].to_string().contains("P0"));
        week.table.keep(table::take_back_join(&week.table, join.parse().unwrap(), at).unwrap());
        assert_eq!(without_seqs(&week.table), before, "seed {seed}");
        joined += 1;
    }
    assert!(joined > 10, "{joined}");
}

#[test]
fn a_file_and_a_phones_summaries_owe_what_their_table_does() {
    for (seed, week) in weeks(40, 40, 5) {
        let owed = |table: &MemoryTable| {
            let now = owed_at(table, Leftover::Split);
            let paid = Vec::from_iter(recorded_at(table).into_iter().map(|it| it.payments));
            json!([chips_of([&now]), now.already_paid, paid, table.papers.households])
        };
        let file = || table::read_export(&export(&week.table)).unwrap();
        let mut count = 0;
        let mut new_id = || {
            count += 1;
            Token([count; 10])
        };
        let mut imported = MemoryTable::new(week.table.id);
        imported.keep(table::import(file(), week.table.id, &mut new_id).unwrap());
        assert_eq!(owed(&imported), owed(&week.table), "seed {seed}");
        assert!(export(&imported) == export(&week.table), "seed {seed}");
        let again = table::add_games(&imported, file(), None, &mut new_id, English).unwrap();
        assert!(again.writes.is_empty(), "seed {seed}");

        let parts = table::summaries(&week.table, &[]).unwrap().parts;
        let parts = Vec::from_iter(parts.into_iter().rev().map(|it| it.data.unwrap()));
        let phones = MemoryTable::of_summaries(week.table.id, &parts).unwrap();
        assert_eq!(figures(&phones), figures(&week.table), "seed {seed}");
    }
}
