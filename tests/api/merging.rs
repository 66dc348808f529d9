//! What the core makes of a phone's entries when the game has moved on.

use kortbord_core::state::Submission;
use kortbord_core::table::merge::Choice::{Enter, LeaveOut, NewDeal};
use kortbord_core::table::merge::Fit::{Covered, Late, Missed, Next, Rival, TooLate};
use kortbord_core::table::merge::{Choice, Fit, OwnRequest, Placed, Plan, TheirRequest, plan};
use kortbord_rules::{Entry, Event, Game, Kind, Rules};

use super::*;

const BO_OUT: &str = "tally Bo Anna=3 Cia=4";
const CIA_OUT: &str = "tally Cia Anna=1 Bo=1";
const ANNA_OUT: &str = "tally Anna Bo=7 Cia=9";
const BO_BIG: &str = "tally Bo Anna=12 Cia=13";
const POINTS: &str = "points Anna=1 Bo=2 Cia=0";
const THREE_DEALS: &[&str] = &[BO_OUT, CIA_OUT, ANNA_OUT];

fn insert(before: u32, result: &str) -> String {
    format!("insert before:{before} result:{}", event(result))
}

fn new_game() -> Game {
    game_of(Kind::Komet)
}

fn game_of(kind: Kind) -> Game {
    let players = THREE.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
    Game::start(kind, &players, &Rules::default()).unwrap()
}

/// The lines that the referee accepts, as a phone keeps them.
fn played(mut game: Game, lines: &[&str]) -> (Game, Vec<Vec<Event>>) {
    let mut requests = Vec::new();
    for line in lines {
        let event = serde_json::from_value(event(line)).unwrap();
        if let Ok(recorded) = game.record(Submission::opening_deal(game.state(), event).events()) {
            game = recorded.game;
            requests.push(recorded.entries.iter().map(|it| it.declared(game.roster())).collect());
        }
    }
    (game, requests)
}

fn minute(minute: usize) -> String {
    format!("2026-07-12T19:{minute:02}:00Z")
}

fn on_server(requests: Vec<Vec<Event>>) -> Vec<TheirRequest> {
    requests.into_iter().map(|events| TheirRequest { at: minute(0), events }).collect()
}

/// Long after the server's.
fn on_phone(events: Vec<Event>) -> OwnRequest {
    OwnRequest { at: minute(30), events, choice: None, instead: None }
}

/// Two sides of a new game, each line with the minute in which it was entered.
fn timed(kind: Kind, theirs: &[(usize, &str)], own: &[(usize, &str)]) -> Plan {
    let side = |lines: &[(usize, &str)]| {
        let (minutes, lines): (Vec<usize>, Vec<&str>) = lines.iter().copied().unzip();
        let requests = played(game_of(kind), &lines).1;
        assert_eq!(requests.len(), lines.len(), "{lines:?}");
        minutes.into_iter().map(minute).zip(requests)
    };
    let theirs = Vec::from_iter(side(theirs).map(|(at, events)| TheirRequest { at, events }));
    let own = Vec::from_iter(side(own).map(|(at, events)| OwnRequest { at, ..on_phone(events) }));
    plan(&game_of(kind), &theirs, &own)
}

fn merged(shared: &[&str], theirs: &[&str], own: &[&str], choices: &[Option<Choice>]) -> Plan {
    let (shared, _) = played(new_game(), shared);
    let own = played(shared.clone(), own).1.into_iter().enumerate().map(|(index, events)| {
        OwnRequest { choice: choices.get(index).copied().flatten(), ..on_phone(events) }
    });
    plan(&shared, &on_server(played(shared.clone(), theirs).1), &own.collect::<Vec<_>>())
}

fn fits(plan: &Plan) -> Vec<(u32, Fit, Choice)> {
    plan.own.iter().map(|placed| (placed.deal, placed.fit, placed.choice)).collect()
}

/// A result that can be told by Anna's cards.
fn marked(mark: u8) -> String {
    format!("tally Bo Anna={mark} Cia=1")
}

fn results(game: &Game) -> Vec<Value> {
    let deals = (1..).map_while(|number| game.state().finished_deal(number));
    let result = |outcome| Entry::Result { outcome, amends: None, overrule: false };
    deals.map(|deal| json!(result(deal.outcome.clone()).declared(game.roster()))).collect()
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
fn points_from_both_sides_are_one_result_only_if_they_are_equal() {
    for (own, known) in [("points Cia=0 Anna=1 Bo=2", true), ("points Anna=1 Bo=-2 Cia=0", false)] {
        assert_eq!(timed(Kind::Points, &[(0, POINTS)], &[(0, own)]).own[0].known, known);
    }
}

#[test]
fn a_bonus_from_both_sides_is_put_to_the_table_and_the_same_change_of_rules_counts_once() {
    const LOWEST: &str = r#"change_rules rules:{"wins":"lowest"}"#;
    let both =
        |theirs, own| timed(Kind::Points, &[(0, POINTS), (1, theirs)], &[(0, POINTS), (1, own)]);
    for (theirs, own, choice, is_agreed, best) in [
        ("adjust Anna 5", "adjust Anna 5", LeaveOut, false, 6),
        ("adjust Anna 5", "adjust Anna 4", Enter, false, 10),
        (LOWEST, LOWEST, LeaveOut, true, 0),
        (r#"change_rules rules:{"title":"Plump"}"#, LOWEST, Enter, false, 0),
        ("seating Anna Bo Cia Dag Dag=9", "seating Anna Bo Cia Dag Dag=9", LeaveOut, true, 9),
    ] {
        let plan = both(theirs, own);
        let score = plan.game.state().standings().places[0].score;
        assert_eq!((plan.own[1].choice, plan.is_agreed, score), (choice, is_agreed, best), "{own}");
        assert_eq!(plan.game.state().rules().title().is_some(), theirs.contains("Plump"));
    }
}

#[test]
fn a_stake_that_was_withdrawn_leaves_its_deal_however_late() {
    let own = ["claim Bo AD", "claim Bo KD", "withdraw card:AD"];
    assert_scores_as(&merged(&[], &[CIA_OUT], &own, &[]), &["claim Bo KD", CIA_OUT]);
    assert_scores_as(&merged(&own[..1], &[CIA_OUT], &own[2..], &[]), &[CIA_OUT]);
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
fn a_redo_cancels_its_own_sides_undo() {
    let there_and_back = ["claim Bo AD", "undo", "undo", "redo", "redo"];
    let plan = merged(&[BO_OUT], &[CIA_OUT], &there_and_back, &[]);
    assert_eq!(fits(&plan), [(2, Late, Enter)]);
    assert_scores_as(&plan, &[BO_OUT, "claim Bo AD", CIA_OUT]);

    let plan = merged(&[BO_OUT], &there_and_back, &[CIA_OUT], &[]);
    assert_eq!((plan.theirs.len(), plan.undone.len()), (1, 0));
    assert_scores_as(&plan, &[BO_OUT, "claim Bo AD", CIA_OUT]);
    assert_scores_as(&merged(&[BO_OUT], &["undo", "redo"], &["undo"], &[]), &[]);
}

#[test]
fn a_redo_brings_back_what_it_was_meant_to_or_nothing() {
    let redoing = |theirs, choice| merged(&[BO_OUT, CIA_OUT, "undo"], theirs, &["redo"], &[choice]);
    assert_scores_as(&redoing(&[], None), &[BO_OUT, CIA_OUT]);
    assert!(redoing(&["redo", ANNA_OUT], None).own[0].known);
    assert_scores_as(&redoing(&["redo", ANNA_OUT], Some(Enter)), THREE_DEALS);
    assert_scores_as(&redoing(&["undo"], None), &[]);
    assert_scores_as(&redoing(&[ANNA_OUT, "undo"], None), &[BO_OUT]);
    assert_scores_as(&redoing(&[ANNA_OUT, "undo"], Some(Enter)), &[BO_OUT, CIA_OUT]);
    assert_eq!(fits(&redoing(&[ANNA_OUT], None)), [(2, Rival, LeaveOut)]);
}

#[test]
fn an_entry_finds_its_deal_whichever_side_has_renumbered_it() {
    let (amend_3, first) = (&*format!("{BO_BIG} amends:3"), &*insert(1, BO_BIG));
    let restate_3 = &*format!("restate deal:3 result:{}", event(BO_BIG));
    for (one, other, clean) in [
        ("strike deal:1", amend_3, &[CIA_OUT, BO_BIG][..]),
        ("strike deal:1", restate_3, &[CIA_OUT, BO_BIG]),
        ("strike deal:1", "strike deal:3", &[CIA_OUT]),
        ("strike deal:1", &insert(3, BO_BIG), &[CIA_OUT, BO_BIG, ANNA_OUT]),
        ("strike deal:2", &insert(2, BO_BIG), &[BO_OUT, BO_BIG, ANNA_OUT]),
        (first, "strike deal:2", &[BO_BIG, BO_OUT, ANNA_OUT]),
        (first, amend_3, &[BO_BIG, BO_OUT, CIA_OUT, BO_BIG]),
        (CIA_OUT, &insert(4, BO_BIG), &[BO_OUT, CIA_OUT, ANNA_OUT, BO_BIG, CIA_OUT]),
    ] {
        for (theirs, own) in [(one, other), (other, one)] {
            let plan = merged(THREE_DEALS, &[theirs], &[own], &[]);
            assert_eq!((plan.own[0].fit, plan.own[0].choice), (Next, Enter), "{own} on {theirs}");
            assert_eq!(
                results(&plan.game),
                results(&played(new_game(), clean).0),
                "{own} on {theirs}"
            );
        }
    }
    // An undo renumbers too.
    let plan = merged(&[BO_OUT, CIA_OUT, "strike deal:1"], &["undo"], &["strike deal:1"], &[]);
    assert_scores_as(&plan, &[BO_OUT]);
}

#[test]
fn a_late_stake_finds_its_deal_after_mends_on_both_sides() {
    let theirs = [BO_BIG, &insert(1, CIA_OUT), &insert(1, ANNA_OUT)];
    let plan = merged(THREE_DEALS, &theirs, &["strike deal:2", "claim Cia AD"], &[]);
    assert_eq!(fits(&plan), [(2, Next, Enter), (4, Late, Enter)]);
    assert_scores_as(&plan, &[ANNA_OUT, CIA_OUT, BO_OUT, ANNA_OUT, "claim Cia AD", BO_BIG]);
}

#[test]
fn the_same_mend_on_both_sides_is_made_once_and_later_entries_follow_it() {
    let amend_2 = &*format!("{BO_BIG} amends:2");
    for mend in ["strike deal:1", &insert(2, ANNA_OUT), "restate deal:3 dealer:Anna"] {
        let plan = merged(THREE_DEALS, &[mend], &[mend, amend_2], &[]);
        assert!(plan.own[0].known, "{mend}");
        assert_scores_as(&plan, &[THREE_DEALS, &[mend, amend_2]].concat());
    }
    let twice = merged(THREE_DEALS, &["strike deal:1"], &["strike deal:1"], &[Some(Enter)]);
    assert_scores_as(&twice, &[CIA_OUT, ANNA_OUT]);
}

#[test]
fn an_entry_about_a_struck_deal_never_hits_another() {
    for own in [&format!("{BO_BIG} amends:2"), "restate deal:2 dealer:Anna"] {
        let plan = merged(THREE_DEALS, &["strike deal:2"], &[own], &[Some(Enter)]);
        assert_eq!((fits(&plan), plan.own[0].known), (vec![(2, TooLate, LeaveOut)], false));
    }
    let theirs = [CIA_OUT, ANNA_OUT, "strike deal:2"];
    assert_scores_as(&merged(&[BO_OUT], &theirs, &["claim Bo AD"], &[]), &[BO_OUT, ANNA_OUT]);
    let choosing = |choice| merged(&[BO_OUT], &theirs, &["claim Bo AD", BO_BIG], &[None, choice]);
    assert_eq!(fits(&choosing(None)), [(2, Covered, LeaveOut), (2, Rival, LeaveOut)]);
    for choice in [Enter, NewDeal] {
        assert_scores_as(&choosing(Some(choice)), &[BO_OUT, ANNA_OUT, "claim Bo AD", BO_BIG]);
    }
    // Nor does one about a deal of the phone's own that was left out.
    let own = [&insert(1, BO_BIG), "strike deal:1"];
    assert_scores_as(&merged(THREE_DEALS, &[], &own, &[Some(LeaveOut)]), THREE_DEALS);
}

#[test]
fn a_mend_that_may_double_or_undo_the_other_sides_waits_to_be_asked_for() {
    let (shared, amend_1) = ([BO_OUT, BO_OUT, CIA_OUT], &*format!("{BO_BIG} amends:1"));
    for (theirs, own) in [
        (&["strike deal:1"][..], &["strike deal:2"][..]),
        (&[amend_1], &["strike deal:1"]),
        (&["undo", ANNA_OUT], &["strike deal:3"]),
        (&["restate deal:1 dealer:Bo"], &["restate deal:1 dealer:Cia"]),
        (&[&insert(2, BO_BIG)], &[&insert(2, ANNA_OUT)]),
        (&[&insert(1, BO_BIG)], &[&insert(3, BO_BIG)]),
        (&[BO_BIG], &[&insert(4, BO_BIG)]),
        (&[&insert(4, BO_BIG)], &[BO_BIG]),
        (&[ANNA_OUT], &["undo", "strike deal:1"]),
    ] {
        let last = |choices: &[_]| merged(&shared, theirs, own, choices).own.pop().unwrap();
        let (unasked, asked) = (last(&[]), last(&[Some(Enter); 2]));
        assert_eq!((unasked.choice, unasked.known), (LeaveOut, false), "{own:?} on {theirs:?}");
        assert!(!asked.request.unwrap().is_empty(), "{own:?} on {theirs:?}");
    }
}

#[test]
fn a_rewritten_entry_follows_its_deal_when_the_game_moves_on_again() {
    let (shared, _) = played(new_game(), THREE_DEALS);
    let events = played(shared.clone(), &[&format!("{BO_BIG} amends:2")]).1.remove(0);
    let own = OwnRequest { instead: Some(events.clone()), ..on_phone(events) };
    let theirs = on_server(played(shared.clone(), &["strike deal:1"]).1);
    assert_scores_as(&plan(&shared, &theirs, &[own]), &[BO_BIG, ANNA_OUT]);
}

#[test]
fn a_late_reassign_moves_the_stake_unless_the_game_gave_it_to_a_third() {
    let own = ["claim Bo AD", "reassign Cia AD"];
    assert_scores_as(&merged(&[], &[BO_OUT], &own, &[]), &["claim Cia AD", BO_OUT]);
    for theirs in [["reassign Anna AD", BO_OUT], ["reassign Anna AD", "comet_played"]] {
        let plan = merged(&own[..1], &theirs, &own[1..], &[]);
        assert_scores_as(&plan, &["claim Anna AD", theirs[1]]);
    }
}

#[test]
fn a_late_mend_of_a_wrong_card_moves_the_stakes_that_it_changes() {
    let own = ["play Bo KD", "play Cia", "replace card:KD really:QD"];
    let rightly = ["claim Bo QD", "claim Cia KD", BO_OUT];
    assert_scores_as(&merged(&own[..2], &[BO_OUT], &own[2..], &[]), &rightly);
}

#[test]
fn of_two_mends_of_one_card_the_games_stands_unless_asked() {
    let [lead, theirs, own] =
        ["play Bo AH", "replace card:AH really:AD", "replace card:AH really:AS"];
    assert_scores_as(&merged(&[lead], &[theirs], &[own], &[]), &["play Bo AD"]);
}

#[test]
fn an_undo_passes_over_a_join_on_either_side() {
    let shared = [BO_OUT, "seating Anna Bo Sia", "tally Bo Anna=1 Sia=2", "transfer Anna Bo 5"];
    let join = "join from:Sia to:Cia";
    for (theirs, own) in [
        (&[join][..], &["undo"][..]),
        (&[], &[join, "undo"]),
        (&[join], &["transfer Bo Anna 9", join, "undo", "undo"]),
    ] {
        let plan = merged(&shared, theirs, own, &[]);
        assert!(plan.own.iter().all(|placed| placed.request.is_ok()), "{plan:?}");
        assert_scores_as(&plan, &[&shared[..3], &[join]].concat());
    }
}

#[test]
fn an_entry_takes_the_spelling_that_the_game_has_joined_its_player_to() {
    let (shared, join) = ([BO_OUT, "seating Anna Bo Sia"], "join from:Sia to:Cia");
    let own = ["claim Sia AD", "tally Sia Anna=1 Bo=1", "seating Sia Bo"];
    let clean = [BO_OUT, "claim Cia AD", CIA_OUT, "seating Cia Bo"];
    assert_scores_as(&merged(&shared, &[join], &own, &[]), &clean);
    assert_scores_as(&merged(&shared, &[join, CIA_OUT], &[own[0], join], &[]), &clean[..3]);
}

/// Every deal has a result of its own here, which shows what each entry was about.
#[test]
fn two_sides_that_mend_at_random_get_all_that_they_meant_and_nothing_else() {
    let mut entered = 0;
    for seed in 0..300 {
        let (mut random, mut count) = (fastrand::Rng::with_seed(seed), 0);
        // The lines, and what they make of each deal that they name: another result, or none.
        let mut mending = |deals: &[u8]| {
            let (mut deals, mut lines, mut meant) = (deals.to_vec(), Vec::new(), Vec::new());
            for _ in 0..random.usize(1..4) {
                count += 1;
                let (at, tally) = (random.usize(..deals.len()), marked(count + 5));
                let number = at as u32 + 1;
                lines.push(match random.u8(..3) {
                    0 => {
                        meant.push((deals.remove(at), None));
                        format!("strike deal:{number}")
                    }
                    1 => {
                        deals.insert(at, count + 5);
                        insert(number, &tally)
                    }
                    _ => {
                        meant.push((std::mem::replace(&mut deals[at], count + 5), Some(count + 5)));
                        format!("{tally} amends:{number}")
                    }
                });
            }
            (lines, meant, deals)
        };
        let shared = [1, 2, 3, 4, 5];
        let ((theirs, _, their_deals), (own, meant, own_deals)) =
            (mending(&shared), mending(&shared));
        let first = shared.map(marked);
        let [first, theirs, own] =
            [&first[..], &theirs, &own].map(|it| Vec::from_iter(it.iter().map(String::as_str)));
        let plan = merged(&first, &theirs, &own, &[Some(Enter); 3]);
        let marks = results(&plan.game);
        let marks =
            Vec::from_iter(marks.iter().map(|it| it["cards_left"]["Anna"].as_u64().unwrap() as u8));
        let story = format!("seed {seed}: {own:?} on {theirs:?} gave {marks:?}");
        for deal in shared {
            let is_kept = own_deals.contains(&deal) && their_deals.contains(&deal);
            assert_eq!(marks.contains(&deal), is_kept, "{story}");
        }
        // What a side added is lost only with a shared deal that both have changed.
        let contested =
            meant.iter().filter(|(it, _)| shared.contains(it) && !their_deals.contains(it));
        let mut added = own_deals.iter().chain(&their_deals).filter(|it| !shared.contains(it));
        assert!(
            added.clone().filter(|it| !marks.contains(it)).count() <= contested.count(),
            "{story}"
        );
        assert!(
            marks.iter().all(|it| shared.contains(it) || added.clone().any(|new| new == it)),
            "{story}"
        );
        for side in [&own_deals, &their_deals] {
            let places = side.iter().filter_map(|deal| marks.iter().position(|it| it == deal));
            assert!(places.is_sorted(), "{story}");
        }
        entered += usize::from(added.all(|it| marks.contains(it)));
    }
    assert!(entered > 150, "{entered}");
}

#[test]
fn whatever_is_planned_the_server_accepts_and_ends_as_shown() {
    let lines = "claim Bo AD; claim Cia KD; comet_played; play Bo 4H; play Cia; undo; undo; void; finish; \
        extend 1; transfer Anna Bo 5; seating Anna Bo Dag; seating Anna Bo Cia; tally Bo Anna=3 Cia=4; \
        tally Cia Anna=1 Bo=1; tally Dag Anna=1 Bo=1; tally Anna Bo=2 Cia=2 amends:1; redo; redo; undo; \
        strike deal:1; strike deal:2; restate deal:1 dealer:Bo; reassign Anna AD; join from:Dag to:Cia";
    let inserts = [insert(1, BO_BIG), insert(2, ANNA_OUT)];
    let lines: Vec<&str> = lines.split("; ").chain(inserts.iter().map(String::as_str)).collect();
    let mut seen = Vec::new();
    for seed in 0..600 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut some = |most| -> Vec<&str> {
            (0..random.usize(..most)).map(|_| lines[random.usize(..lines.len())]).collect()
        };
        let (shared, theirs, own) = (some(8), some(10), some(12));
        let choices = [None, None, Some(Enter), Some(LeaveOut), Some(NewDeal)];
        let choices: Vec<_> = own.iter().map(|_| choices[random.usize(..5)]).collect();

        let plan = merged(&shared, &theirs, &own, &choices);
        let (mut server, _) = played(new_game(), &[&shared[..], &theirs].concat());
        for events in plan.own.iter().flat_map(|placed| &placed.request) {
            server = server.record(events).unwrap_or_else(|why| panic!("{seed}: {why:?}")).game;
        }
        assert_eq!(server.state().sheet(), plan.game.state().sheet(), "seed {seed}");
        seen.extend(plan.own.iter().map(|placed| placed.fit));

        // What needs no asking ends as one of the two sides has it.
        let unasked = merged(&shared, &theirs, &own, &[]);
        let alone = played(new_game(), &[&shared[..], &own].concat()).0;
        let ahead = played(new_game(), &[&shared[..], &theirs].concat()).0;
        let is_one_side = [&alone, &ahead]
            .iter()
            .any(|side| side.state().standings() == unasked.game.state().standings());
        assert!(!unasked.is_agreed || is_one_side, "seed {seed}");

        // With nothing on the other side, all of it goes in as it was made.
        let unopposed = merged(&shared, &[], &own, &[]).game;
        assert_eq!(unopposed.state().standings(), alone.state().standings(), "seed {seed}");
    }
    assert!([Next, Late, Rival, Covered, TooLate].iter().all(|fit| seen.contains(fit)));
}

#[test]
fn entries_find_their_player_when_the_game_has_taken_back_a_join() {
    let (join, unjoin) = ("join from:Sia to:Cia", "unjoin from:Sia to:Cia");
    let (seating, sia_out) = ("seating Anna Bo Sia", "tally Sia Anna=1 Bo=1");
    let plan = merged(&[BO_OUT, seating, join], &[unjoin], &["claim Cia AD", CIA_OUT], &[]);
    assert_scores_as(&plan, &[BO_OUT, seating, "claim Sia AD", sia_out]);
    let plan = merged(&[BO_OUT, seating, join], &[CIA_OUT, unjoin], &["claim Cia AD"], &[]);
    assert_eq!(fits(&plan), [(2, Late, Enter)]);
    assert_scores_as(&plan, &[BO_OUT, seating, "claim Sia AD", sia_out]);
    // The copy never heard of the join.
    let plan = merged(&[BO_OUT, seating], &[join, unjoin], &[sia_out], &[]);
    assert_scores_as(&plan, &[BO_OUT, seating, sia_out]);
    // The copy takes it back, and its undo passes over that.
    let plan = merged(&[BO_OUT, seating, join], &[CIA_OUT], &["extend 1", unjoin, "undo"], &[]);
    assert_scores_as(&plan, &[BO_OUT, seating, sia_out]);
}

#[test]
fn a_deal_is_put_back_once_and_in_its_place_whatever_the_game_has_done() {
    let struck = &[BO_OUT, CIA_OUT, ANNA_OUT, "strike deal:2"];
    let put_back = &(insert(2, CIA_OUT) + " put_back:true");
    let plan = merged(struck, &[put_back], &[put_back], &[]);
    assert_eq!(fits(&plan), [(2, Next, LeaveOut)]);
    assert_scores_as(&plan, THREE_DEALS);
    let plan = merged(struck, &["strike deal:1"], &[put_back], &[]);
    assert_eq!(results(&plan.game), results(&played(new_game(), &[CIA_OUT, ANNA_OUT]).0));
    assert_eq!(plan.game.state().struck().len(), 1);
}

#[test]
fn the_same_on_both_sides_needs_no_asking_and_nor_does_what_follows_on() {
    let (ace, king, comet) = ("claim Bo AD", "claim Cia KD", "comet_played");
    let with_ace = "tally Bo Anna=3 Cia=4 AD:Bo";
    for (theirs, own, clean) in [
        (&[ace][..], &[ace][..], &[ace][..]),
        (&[ace, king], &[king], &[ace, king]),
        (&[ace], &[ace, king, BO_OUT], &[ace, king, BO_OUT]),
        (&[ace, comet, BO_OUT, CIA_OUT], &[ace, comet], &[ace, comet, BO_OUT, CIA_OUT]),
        (&[with_ace], &[ace, BO_OUT, CIA_OUT], &[ace, BO_OUT, CIA_OUT]),
        (&["strike deal:1"], &["strike deal:1", BO_BIG], &["strike deal:1", BO_BIG]),
        (&["undo"], &["undo"], &["undo"]),
        (&["finish"], &["finish"], &["finish"]),
    ] {
        let plan = merged(&[ANNA_OUT], theirs, own, &[]);
        assert!(plan.is_agreed, "{own:?} on {theirs:?}");
        assert_scores_as(&plan, &[&[ANNA_OUT], clean].concat());
    }
    let (three, two) = ("seating Bo Anna Cia", "seating Anna Bo");
    for (theirs, own) in [
        (&[ace][..], &[king][..]),
        (&[ace, king], &[ace, "claim Anna QD"]),
        (&[ace, BO_OUT], &[ace, king]),
        (&[ace, BO_OUT], &[BO_OUT]),
        (&[BO_OUT, CIA_OUT], &[BO_OUT, BO_BIG]),
        (&[BO_OUT, CIA_OUT, "undo"], &[BO_OUT, CIA_OUT]),
        (&[BO_OUT], &["deal dealer:Cia", BO_OUT]),
        (&[BO_OUT, "finish"], &[BO_OUT, CIA_OUT]),
        (&[three, two], &[two, three]),
        (&[two, "tally Bo Anna=3"], &[two, "tally Bo Anna=3"]),
    ] {
        assert!(!merged(&[ANNA_OUT], theirs, own, &[]).is_agreed, "{own:?} on {theirs:?}");
    }
}

#[test]
fn what_can_happen_twice_is_asked_about_unless_there_was_no_time_for_that() {
    for (kind, line, at_once) in [
        (Kind::Svarteper, "loser Bo", true),
        (Kind::Points, POINTS, true),
        (Kind::Komet, "extend 1", true),
        (Kind::Komet, "transfer Anna Bo 5", false),
        (Kind::Svarteper, "draw", false),
    ] {
        for (then, is_agreed) in [(4, at_once), (6, at_once), (3, false), (7, false)] {
            let plan = timed(kind, &[(5, line)], &[(then, line)]);
            assert_eq!((plan.own[0].known, plan.is_agreed), (true, is_agreed), "{line} at {then}");
        }
    }
}

#[test]
fn a_deal_under_another_number_counts_once_unless_it_was_another() {
    let own = ["claim Bo AD", CIA_OUT, ANNA_OUT];
    let choosing = |choice| merged(&[], &[BO_OUT, own[0], CIA_OUT], &own, &[None, choice]);
    let plan = choosing(None);
    assert_eq!(fits(&plan), [(1, Covered, LeaveOut), (1, Rival, LeaveOut), (2, Next, Enter)]);
    assert!(plan.own[1].known && !plan.is_agreed);
    assert_eq!(plan.own[1].twin.as_ref().unwrap().deal, 2);
    assert_scores_as(&plan, &[&[BO_OUT], &own[..]].concat());
    assert_scores_as(&choosing(Some(NewDeal)), &[&[BO_OUT], &own[..2], &own].concat());
}

#[test]
fn a_deal_that_the_server_missed_goes_in_its_place_unless_it_looks_like_a_double() {
    let own = ["claim Bo AD", BO_OUT, CIA_OUT, ANNA_OUT];
    let plan = merged(&[], &[CIA_OUT], &own, &[]);
    let expected =
        [(1, Covered, LeaveOut), (1, Missed, Enter), (2, Rival, LeaveOut), (3, Next, Enter)];
    assert_eq!(fits(&plan), expected);
    assert_scores_as(&plan, &own);
    assert_scores_as(&merged(&[], &[CIA_OUT], &own, &[None, Some(LeaveOut)]), &own[2..]);

    let plan = merged(&[], &[BO_OUT, CIA_OUT], &[BO_OUT, BO_OUT, CIA_OUT], &[]);
    assert_eq!((plan.own[1].fit, plan.own[1].known), (Missed, false));
    assert_scores_as(&plan, &[BO_OUT, CIA_OUT]);
}

#[test]
fn the_same_loser_under_another_number_is_the_same_deal_only_at_the_same_time() {
    for (then, known) in [(10, true), (5, false)] {
        let theirs = [(5, "loser Anna"), (10, "loser Bo")];
        assert_eq!(timed(Kind::Svarteper, &theirs, &[(then, "loser Bo")]).own[0].known, known);
    }
}

/// Both write down one evening as it is played. One may miss deals, and either may stop early.
#[test]
fn two_sides_that_keep_the_same_evening_count_each_deal_once() {
    let (mut agreed, mut shifted) = (0, 0);
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let kind = [Kind::Komet, Kind::Svarteper, Kind::Points][seed as usize % 3];
        let result = |deal: u8| match kind {
            Kind::Komet => marked(deal + 1),
            Kind::Svarteper => format!("loser {}", THREE[random.usize(..3)]),
            Kind::Points => format!("points Anna={} Bo=1 Cia=0", random.u8(..2)),
        };
        let evening = Vec::from_iter((0..6).map(result));
        let start = random.usize(..3);
        let missed = start..start + random.usize(..3);
        let mut sides = [0..0, missed.clone()].map(|missed| {
            let deals = (0..random.usize(missed.end + 1..=6)).filter(|it| !missed.contains(it));
            Vec::from_iter(deals.map(|deal| (5 * deal, &*evening[deal])))
        });
        // The side that has them all has come at least as far as the deal after those.
        sides[0] = (0..sides[0].len().max(missed.end + 1))
            .map(|deal| (5 * deal, &*evening[deal]))
            .collect();
        random.shuffle(&mut sides);
        let last = sides.iter().flatten().map(|(minute, _)| minute / 5).max().unwrap();
        let plan = timed(kind, &sides[0], &sides[1]);
        let clean =
            played(game_of(kind), &Vec::from_iter(evening[..=last].iter().map(String::as_str))).0;
        // A missed deal that is just like the one before it is left to the table.
        let is_doubted = |it: &&_| matches!(it, Placed { fit: Missed, choice: LeaveOut, .. });
        let doubted = plan.own.iter().filter(is_doubted).count();
        let story = format!("seed {seed}: {sides:?}");
        assert_eq!(results(&plan.game).len() + doubted, last + 1, "{story}");
        if doubted == 0 {
            assert_eq!(plan.game.state().standings(), clean.state().standings(), "{story}");
        }
        let is_shifted =
            plan.own.iter().any(|it| it.twin.as_ref().is_some_and(|twin| twin.deal != it.deal));
        assert_eq!(plan.is_agreed, !is_shifted, "{story}");
        (agreed, shifted) =
            (agreed + usize::from(plan.is_agreed), shifted + usize::from(is_shifted));
    }
    assert!(agreed > 50 && shifted > 50, "{agreed} and {shifted}");
}
