//! What the core makes of a phone's entries when the game has moved on.

use kortbord_core::table::Request;
use kortbord_core::table::merge::Choice::{Enter, LeaveOut, NewDeal};
use kortbord_core::table::merge::Fit::{Covered, Late, Next, Rival, TooLate};
use kortbord_core::table::merge::{Choice, Fit, OwnRequest, Plan, plan};
use kortbord_rules::{Event, Game, Kind, Rules};

use super::*;

const BO_OUT: &str = "tally Bo Anna=3 Cia=4";
const CIA_OUT: &str = "tally Cia Anna=1 Bo=1";

fn new_game() -> Game {
    let players = THREE.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
    Game::start(Kind::Komet, &players, &Rules::default()).unwrap()
}

/// The lines that the referee accepts, as a phone keeps them.
fn played(mut game: Game, lines: &[&str]) -> (Game, Vec<Vec<Event>>) {
    let mut requests = Vec::new();
    for line in lines {
        let event = serde_json::from_value(event(line)).unwrap();
        if let Ok(recorded) = game.record(Request::opening_deal(game.state(), event).events()) {
            game = recorded.game;
            requests.push(recorded.entries.iter().map(|it| it.declared(game.roster())).collect());
        }
    }
    (game, requests)
}

fn merged(shared: &[&str], theirs: &[&str], own: &[&str], choices: &[Option<Choice>]) -> Plan {
    let (shared, _) = played(new_game(), shared);
    let own = played(shared.clone(), own).1.into_iter().enumerate().map(|(index, events)| {
        OwnRequest { events, choice: choices.get(index).copied().flatten(), instead: None }
    });
    plan(&shared, &played(shared.clone(), theirs).1, &own.collect::<Vec<_>>())
}

fn fits(plan: &Plan) -> Vec<(u32, Fit, Choice)> {
    plan.own.iter().map(|placed| (placed.deal, placed.fit, placed.choice)).collect()
}

#[track_caller]
fn assert_scores_as(plan: &Plan, clean: &[&str]) {
    assert_eq!(plan.game.state().standings(), played(new_game(), clean).0.state().standings());
}

#[test]
fn a_late_stake_goes_into_its_own_deal_whether_claimed_or_played() {
    for late in ["claim Bo AD", "play Bo AD"] {
        let plan = merged(&[], &[CIA_OUT, BO_OUT], &[late], &[]);
        assert_eq!(fits(&plan), [(1, Late, Enter)]);
        assert_scores_as(&plan, &["claim Bo AD", CIA_OUT, BO_OUT]);
    }
}

#[test]
fn a_late_stake_that_the_deal_has_or_contradicts_is_left_out_unless_asked_for() {
    for (taker, known) in [("claim Bo AD", true), ("claim Cia AD", false)] {
        let plan = merged(&[], &[taker, CIA_OUT], &["claim Bo AD", "comet_played"], &[]);
        assert_eq!(fits(&plan), [(1, Late, LeaveOut), (1, TooLate, LeaveOut)]);
        assert_eq!(plan.own[0].known, known);
    }
    let plan = merged(&[], &["claim Cia AD", CIA_OUT], &["claim Bo AD"], &[Some(Enter)]);
    assert_scores_as(&plan, &["claim Bo AD", CIA_OUT]);
}

#[test]
fn a_deals_moves_go_the_way_of_its_result_and_an_amendment_follows_its_deal() {
    let own = ["claim Bo AD", BO_OUT, "tally Bo Anna=6 Cia=4 amends:1"];
    let choosing = |choice| merged(&[], &[CIA_OUT], &own, &[None, choice]);
    let kept = [(1, Covered, LeaveOut), (1, Rival, LeaveOut), (1, Covered, LeaveOut)];
    assert_eq!(fits(&choosing(None)), kept);
    assert_scores_as(&choosing(None), &[CIA_OUT]);
    assert_scores_as(&choosing(Some(Enter)), &["claim Bo AD", "tally Bo Anna=6 Cia=4"]);
    assert_scores_as(&choosing(Some(NewDeal)), &[CIA_OUT, "claim Bo AD", "tally Bo Anna=6 Cia=4"]);
}

#[test]
fn a_stake_from_a_misdeal_amends_nothing() {
    let plan = merged(&[], &[CIA_OUT], &["claim Bo AD", "void"], &[]);
    assert_scores_as(&plan, &[CIA_OUT]);
}

#[test]
fn the_same_transfer_on_both_sides_counts_once_unless_asked_for() {
    let transfer = "transfer Anna Bo 5";
    let plan = merged(&[], &[CIA_OUT, transfer], &[transfer, transfer], &[]);
    assert_eq!(fits(&plan), [(1, Next, LeaveOut), (1, Next, Enter)]);
}

#[test]
fn an_undo_takes_back_what_it_was_meant_to_or_nothing() {
    let undoing = |theirs| merged(&[BO_OUT, "claim Bo AD"], theirs, &["undo"], &[]);
    assert_scores_as(&undoing(&["comet_played", "undo"]), &[BO_OUT]);
    assert_scores_as(&undoing(&["undo"]), &[BO_OUT]);
    assert!(undoing(&["undo"]).own[0].known);
    assert_scores_as(&undoing(&["claim Cia KD"]), &[BO_OUT, "claim Bo AD", "claim Cia KD"]);
}

#[test]
fn whatever_is_planned_the_server_accepts_and_ends_as_shown() {
    let lines = "claim Bo AD; claim Cia KD; comet_played; play Bo 4H; play Cia; undo; undo; void; finish; \
        extend 1; transfer Anna Bo 5; seating Anna Bo Dag; seating Anna Bo Cia; tally Bo Anna=3 Cia=4; \
        tally Cia Anna=1 Bo=1; tally Dag Anna=1 Bo=1; tally Anna Bo=2 Cia=2 amends:1";
    let lines: Vec<&str> = lines.split("; ").collect();
    let mut seen = Vec::new();
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut some = |most| -> Vec<&str> {
            (0..random.usize(..most)).map(|_| lines[random.usize(..lines.len())]).collect()
        };
        let (shared, theirs, own) = (some(5), some(8), some(10));
        let choices = [None, None, Some(Enter), Some(LeaveOut), Some(NewDeal)];
        let choices: Vec<_> = own.iter().map(|_| choices[random.usize(..5)]).collect();

        let plan = merged(&shared, &theirs, &own, &choices);
        let (mut server, _) = played(new_game(), &[&shared[..], &theirs].concat());
        for events in plan.own.iter().flat_map(|placed| &placed.request) {
            server = server.record(events).unwrap_or_else(|why| panic!("{seed}: {why:?}")).game;
        }
        assert_eq!(server.state().sheet(), plan.game.state().sheet(), "seed {seed}");
        seen.extend(plan.own.iter().map(|placed| placed.fit));

        // With nothing on the other side, all of it goes in as it was made.
        let alone = played(new_game(), &[&shared[..], &own].concat()).0;
        let unopposed = merged(&shared, &[], &own, &[]).game;
        assert_eq!(unopposed.state().standings(), alone.state().standings(), "seed {seed}");
    }
    assert!([Next, Late, Rival, Covered, TooLate].iter().all(|fit| seen.contains(fit)));
}
