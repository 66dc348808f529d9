//! A join or a strike that is taken back leaves the game as if it had never been made.

use fastrand::Rng;
use kortbord_rules::{Dealers, Event, FinishedDeal, Game, Phase};
use serde_json::json;

use super::chatter::{new_table, next_line, next_mend};
use super::fuzz::assert_sound;
use super::log::{Logged, view};
use crate::notation::event;
use crate::seen::Seen;

fn anything(game: &Game, rng: &mut Rng) -> Event {
    match rng.u8(..20) {
        0 => Event::Undo {},
        1..=4 => serde_json::from_value(next_mend(game, rng)).unwrap_or(Event::Redo {}),
        _ => event(&next_line(game, rng)),
    }
}

fn try_to(log: &mut Logged, event: &Event) -> bool {
    log.game.record(std::slice::from_ref(event)).map(|recorded| log.keep(recorded)).is_ok()
}

fn has_open_deal(game: &Game) -> bool {
    game.state().open_deal().is_some()
}

fn is_about_names(event: &Event) -> bool {
    matches!(event, Event::Join { .. } | Event::Unjoin { .. })
}

/// A game where Sia has taken the seat of Anna, who has left.
fn with_a_stand_in(rng: &mut Rng) -> Logged {
    let mut log = Logged::new(new_table(rng).game);
    let mut play = |log: &mut Logged| {
        for _ in 0..25 {
            let said = anything(&log.game, rng);
            if !said.stands_alone() && !json!(said)["players"].is_array() {
                try_to(log, &said);
            }
        }
    };
    play(&mut log);
    for line in ["void", "extend 2", "seating Bo Sia"] {
        try_to(&mut log, &event(line));
    }
    play(&mut log);
    log
}

/// All that the entries add up to, with players by name.
fn standing(game: &Game) -> String {
    let state = game.state();
    let all = (state.sheet(), state.struck(), state.standings(), state.seated(), state.dealer());
    let all = format!("{:?}", (all, state.phase(), state.laps_done(), state.deals_total()));
    let names = game.roster().all().iter().enumerate();
    names.fold(all, |all, (number, name)| all.replace(&format!("Player({number})"), name))
}

#[test]
fn play_between_a_join_and_its_unjoin_is_as_if_the_two_had_stayed_two() {
    let mut seen = Seen::default();
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let mut one = with_a_stand_in(rng);
        let mut two = one.game.clone();
        assert!(try_to(&mut one, &event("join Sia Anna")), "seed {seed}");
        let at_once = one.game.record(&[event("unjoin Sia Anna")]).unwrap().game;
        assert_eq!(view(&at_once), view(&two), "seed {seed}");

        for _ in 0..60 {
            // The table knows them as two, and the screen shows Anna's name for both.
            let said = anything(&two, rng);
            let Ok(apart) = two.record(std::slice::from_ref(&said)) else { continue };
            let meant = apart.entries[0].declared(apart.game.roster());
            if is_about_names(&meant) || !is_plain_who(&two, &meant) {
                continue;
            }
            let shown = serde_json::from_str(&json!(meant).to_string().replace("Sia", "Anna"));
            let Ok(joined) = one.game.rehear(&[shown.unwrap()]) else { continue };
            // A skipped turn is logged only where it matters, which the join can change.
            let make_up = |entry: &Event| json!(entry)["make_up_turns"].clone();
            let heard = joined.entries[0].declared(joined.game.roster());
            // The undo of a seating would put the join at another moment.
            let seats = |game: &Game| game.roster().names(game.state().seated());
            let unseats = meant == (Event::Undo {}) && seats(&apart.game) != seats(&two);
            let is_in_step = has_open_deal(&joined.game) == has_open_deal(&apart.game);
            if make_up(&heard) == make_up(&meant) && !unseats && is_in_step {
                seen.note(json!(meant)["type"].as_str().unwrap());
                seen.note_if(heard != meant, "under the other name");
                one.keep(joined);
                two = apart.game;
            }
        }
        assert!(try_to(&mut one, &event("unjoin Sia Anna")), "seed {seed}");
        assert_eq!(standing(&one.game), standing(&two), "seed {seed}");
        one.assert_replays();
        one.assert_can_be_declared_again();
        while let Ok(undone) = two.record(&[Event::Undo {}]) {
            two = undone.game;
            assert!(try_to(&mut one, &Event::Undo {}), "seed {seed}");
        }
        assert_eq!(standing(&one.game), standing(&two), "seed {seed}");
    }
    seen.at_least(1000, "under the other name");
    seen.at_least(10, "undo, seating, transfer, strike, insert, restate, finish, recount");
    seen.at_least(10, "play, claim, tally, pair, draw, loser, points, void");
}

/// Whether the name that `event` gives is that of whichever of the two is in its deal, else seated.
fn is_plain_who(game: &Game, event: &Event) -> bool {
    let (state, told) = (game.state(), json!(event));
    let number = ["amends", "deal", "before"].iter().find_map(|field| told[field].as_u64());
    let deal = number.and_then(|number| state.finished_deal(number as u32));
    let sat = deal.map(|deal| deal.dealing.players()).unwrap_or_default();
    let names = game.roster().names(&[&sat, state.seated()].concat());
    let there = names.iter().map(String::as_str).find(|name| ["Sia", "Anna"].contains(name));
    let other = if there == Some("Sia") { "Anna" } else { "Sia" };
    if told["put_back"] == true {
        // Two that are struck in one place may look the same under one name.
        return state.struck().iter().filter(|it| Some(it.0.into()) == number).count() == 1;
    }
    !told.to_string().contains(other)
}

#[test]
fn whatever_is_entered_after_a_join_the_unjoin_leaves_a_sound_game() {
    let mut seen = Seen::default();
    for seed in 0..180 {
        let rng = &mut Rng::with_seed(seed);
        let mut log = with_a_stand_in(rng);
        // The chatter goes on using both names.
        let names = if rng.bool() { "Anna Sia" } else { "Sia Anna" };
        assert!(try_to(&mut log, &event(&format!("join {names}"))), "seed {seed}");
        for _ in 0..100 {
            let said = anything(&log.game, rng);
            try_to(&mut log, &said);
        }
        let before = log.game.state().deals_done();
        seen.note_if(try_to(&mut log, &event(&format!("unjoin {names}"))), "unjoined");
        assert_eq!(log.game.state().deals_done(), before, "seed {seed}");
        assert_sound(&log.game);
        log.assert_replays();
        log.assert_can_be_declared_again();
    }
    seen.at_least(100, "unjoined");
}

#[test]
fn a_deal_that_is_struck_and_put_back_after_later_deals_was_never_struck() {
    let mut seen = Seen::default();
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        // Either the deal goes round the table, or each dealer is named and kept.
        let dealers = if seed % 2 == 0 { Dealers::Keep } else { Dealers::Rotate };
        let mut log = match dealers {
            Dealers::Keep => with_a_stand_in(rng),
            Dealers::Rotate => Logged::new(new_table(rng).game),
        };
        try_to(&mut log, &event("void"));
        let mut never = log.game.clone();
        let mut play = |log: &mut Logged, never: &mut Game| {
            for _ in 0..60 {
                let mut said = event(&next_line(never, rng));
                if said.amends().is_some() {
                    continue;
                } else if dealers == Dealers::Rotate && !said.is_result() {
                    said = event("deal");
                }
                let Ok(kept) = never.record(std::slice::from_ref(&said)) else { continue };
                if dealers == Dealers::Keep {
                    said = kept.entries[0].declared(kept.game.roster());
                }
                // A latecomer's start is written down from the totals of the moment, and stays.
                let is_seating = matches!(said, Event::Seating { .. });
                let same = log.game.record(&[said]).ok();
                let same = same.filter(|it| !is_seating || it.entries == kept.entries);
                if let Some(same) =
                    same.filter(|it| has_open_deal(&it.game) == has_open_deal(&kept.game))
                {
                    log.keep(same);
                    *never = kept.game;
                }
            }
            if try_to(log, &event("void")) {
                *never = never.record(&[event("void")]).unwrap().game;
            }
        };
        play(&mut log, &mut never);
        let done = never.state().deals_done();
        let deal = (seed as u32 / 2 % done.max(1) + 1) as u16;
        if !try_to(&mut log, &Event::Strike { deal, dealers: Some(dealers), make_up_turns: None }) {
            continue;
        }
        play(&mut log, &mut never);

        let (struck, others) = (log.game.state().struck(), never.state().struck());
        let at = (0..struck.len()).find(|&at| others.get(at).map(|it| it.1) != Some(struck[at].1));
        let (before, gone) = struck[at.unwrap()];
        // Of two that are told alike, either may come back.
        let told = |it: &(u32, &FinishedDeal)| it.1.put_back(it.0, log.game.roster());
        if struck.iter().filter(|it| told(it) == told(&(before, gone))).count() > 1 {
            continue;
        }
        let changes = log.game.state().struck_rows().nth(at.unwrap()).unwrap().changes;
        let mut put_back = json!(gone.put_back(before, log.game.roster()));
        put_back["dealers"] = json!(dealers);
        let put_back = serde_json::from_value(put_back).unwrap();
        assert!(try_to(&mut log, &put_back), "seed {seed}");
        assert!(!try_to(&mut log, &put_back), "seed {seed}");

        let rows = |game: &Game| Vec::from_iter(game.state().sheet_rows().map(|it| it.changes));
        assert_eq!(rows(&log.game), rows(&never), "seed {seed}");
        assert!(rows(&never).contains(&changes), "seed {seed}");
        assert_eq!(log.game.state().standings(), never.state().standings(), "seed {seed}");
        let number = deal.into();
        assert_eq!(log.game.state().finished_deal(number), never.state().finished_deal(number));
        assert_eq!(log.game.state().marks(number), never.state().marks(number));
        log.assert_replays();
        log.assert_can_be_declared_again();
        seen.note_if(never.state().deals_done() > done, &format!("later deals {dealers:?}"));
        seen.note_if(never.state().phase() == Phase::Finished, "finished");
    }
    seen.at_least(20, "later deals Keep, later deals Rotate, finished");
}
