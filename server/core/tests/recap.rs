//! A game's leaders and recap, against a recount of its sheet.

#[allow(dead_code)]
mod scenes;

use std::collections::BTreeSet;

use fastrand::Rng;
use kortbord_core::api::{Forms, Game, Kind, RowType, Sheet, SheetRow};
use kortbord_core::state::{TableGame, Usage};
use kortbord_core::text::Language::{self, English};
use kortbord_core::{notation, view};
use serde_json::json;

const NAMES: [&str; 6] = ["Anna", "Bo", "Cia", "Dag", "Eva", "Frej"];

/// The same game, if the referee refuses the line.
fn told(game: TableGame, line: &str) -> TableGame {
    let request = notation::understand(line, Forms::All, &game, English).map(|it| it.request);
    request.and_then(|it| scenes::after(&game, &it)).map_or(game, |it| it.0)
}

fn result(rng: &mut Rng, kind: Kind, seated: &[String]) -> String {
    let one = rng.choice(seated).unwrap();
    let others = Vec::from_iter(seated.iter().filter(|it| *it != one));
    match kind {
        Kind::Svarteper => format!("loser {one}"),
        Kind::Points => {
            seated.iter().fold("points".into(), |all, it| format!("{all} {it}={}", rng.i32(-3..12)))
        }
        Kind::Komet => {
            let counts =
                String::from_iter(others.iter().map(|it| format!(" {it}={}", rng.u8(1..5))));
            format!("tally {one}{counts} --comet {}", rng.choice(others).unwrap())
        }
    }
}

/// A finished game with latecomers, leavers and crossed-out deals, and whether its lowest score wins.
fn evening(rng: &mut Rng) -> (TableGame, bool) {
    let (kind, rules, lowest) = match rng.u8(..4) {
        0 => ("svarteper", json!({}), true),
        1 => ("points", json!({"wins": "lowest"}), true),
        2 => ("points", json!({}), false),
        _ => ("komet", json!({"laps": 50}), false),
    };
    let new = json!({"kind": kind, "players": NAMES[..rng.usize(2..6)], "rules": rules});
    let origin = scenes::game("points Anna,Bo").origin;
    let mut game =
        TableGame::start(origin, &serde_json::from_value(new).unwrap(), Usage::EMPTY).unwrap().0;
    for _ in 0..if rng.u8(..20) == 0 { 50 } else { rng.u8(1..12) } {
        let now = view::game(&game, English);
        assert!(now.recap.is_none());
        let stages = recount(&view::sheet(&game, English), lowest);
        assert_eq!(sorted(&now.leaders), stages.last().map_or(Vec::new(), ahead));
        let line = match rng.u8(..24) {
            0 | 1 => {
                let seats = rng.usize(2..6);
                format!("seating {}", rng.choose_multiple(NAMES, seats).join(" "))
            }
            2 => format!("strike {} --dealers keep", rng.u32(1..=now.deals_done.max(1))),
            3 => format!("transfer {} {} 9", now.players[0], now.players[1]),
            _ => result(rng, now.kind, &now.players),
        };
        game = told(game, &line);
    }
    (told(game, "finish"), lowest)
}

/// Those who can win, best first, each with a score of which more is better.
type Stage = Vec<(String, i64)>;

/// A stage for each deal. The last is how the sheet ends.
fn recount(sheet: &Sheet, lowest: bool) -> Vec<Stage> {
    let (mut played, mut stages) = (BTreeSet::new(), Vec::new());
    let stage = |row: &SheetRow, seated: &[String], played: &BTreeSet<String>| {
        let in_play = seated.iter().filter(|it| played.contains(*it));
        let sign = if lowest { -1 } else { 1 };
        let mut stage = Stage::from_iter(in_play.map(|it| (it.clone(), sign * row.scores[it])));
        stage.sort_by_key(|it| -it.1);
        stage
    };
    for row in deals(sheet) {
        played.extend(row.players.clone());
        stages.push(stage(row, &row.players, &played));
    }
    if let Some(last) = stages.last_mut() {
        let seated = sheet.standings.iter().filter(|it| it.seated).map(|it| it.player.clone());
        *last = stage(sheet.rows.last().unwrap(), &Vec::from_iter(seated), &played);
    }
    stages
}

fn deals(sheet: &Sheet) -> Vec<&SheetRow> {
    sheet.rows.iter().filter(|row| row.row_type == RowType::Deal).collect()
}

fn sorted(names: &[String]) -> Vec<String> {
    BTreeSet::from_iter(names.to_vec()).into_iter().collect()
}

fn best(stage: &Stage) -> Vec<String> {
    sorted(&Vec::from_iter(stage.iter().filter(|it| it.1 == stage[0].1).map(|it| it.0.clone())))
}

fn ahead(stage: &Stage) -> Vec<String> {
    Some(best(stage)).filter(|it| it.len() == 1 || it.len() < stage.len()).unwrap_or_default()
}

/// The figures that a highlight's sentence must hold. It panics if the highlight is not true.
fn figures(code: &str, player: &String, game: &Game, sheet: &Sheet, stages: &[Stage]) -> Vec<i64> {
    let (deals, only) = (deals(sheet), [player.clone()]);
    let most = |least: usize, count: &dyn Fn(&String) -> usize| {
        assert!(count(player) >= least);
        assert!(sheet.players.iter().all(|it| it == player || count(it) < count(player)));
        vec![count(player) as i64]
    };
    let run = |least, holds: &dyn Fn(&SheetRow, &String) -> bool| {
        most(least, &|it| deals.split(|row| !holds(row, it)).map(<[_]>::len).max().unwrap())
    };
    let (end, before) = stages.split_last().unwrap();
    let led_alone = stages.iter().filter(|it| best(it) == only).count();
    if ["comeback", "late_lead", "led_throughout", "narrow_win"].contains(&code) {
        assert_eq!(game.winners, only);
    }
    match code {
        "comeback" => {
            let is_last = |it: &Stage| matches!(&it[..], [_, .., above, last] if last.0 == *player && last.1 < above.1);
            return vec![stages.iter().rposition(is_last).unwrap() as i64 + 1];
        }
        "lost_lead" => {
            assert!(!game.winners.contains(player) && 2 * led_alone > stages.len());
            return vec![led_alone as i64, stages.len() as i64];
        }
        "biggest_deal" => {
            let all =
                deals.iter().flat_map(|row| row.changes.iter().map(|it| (*it.1, it.0, row.deal)));
            let mut all = Vec::from_iter(all);
            all.sort();
            let [.., next, top] = all[..] else { panic!() };
            assert!(next.0 < top.0 && top.1 == player);
            return vec![top.0, top.2.unwrap().into()];
        }
        "winning_run" => return run(3, &|row, it| row.winner.as_ref() == Some(it)),
        "losing_run" => return run(3, &|row, it| row.loser.as_ref() == Some(it)),
        "escapes" => return run(5, &|row, it| row.changes.get(it) == Some(&0)),
        "caught" => {
            let held = |it: &String| {
                deals.iter().filter(|row| row.comet_holder.as_ref() == Some(it)).count()
            };
            return most(3, &held);
        }
        "late_lead" => assert!(before.iter().all(|it| !best(it).contains(player))),
        "led_throughout" => assert_eq!(led_alone, stages.len()),
        "narrow_win" => assert_eq!(end[0].1 - end[1].1, 1),
        other => panic!("{other} has no recount"),
    }
    Vec::new()
}

#[test]
fn all_that_a_recap_says_is_on_the_sheet() {
    let mut seen = BTreeSet::new();
    for seed in 0..500 {
        println!("seed {seed}");
        let (played, lowest) = evening(&mut Rng::with_seed(seed));
        let language = Language::ALL[seed as usize % 3];
        let (game, sheet) = (view::game(&played, language), view::sheet(&played, language));
        let (stages, rows) = (recount(&sheet, lowest), deals(&sheet));
        assert_eq!(game.recap.is_some(), !stages.is_empty());
        let Some(recap) = &game.recap else { continue };

        assert_eq!(recap.deals.len(), stages.len().min(30) + 1);
        assert!(recap.deals.is_sorted_by(|a, b| a < b));
        assert_eq!((recap.deals[0], recap.deals.last()), (0, Some(&game.deals_done)));
        assert_eq!(recap.lines.len(), game.standings.len());
        for (line, standing) in recap.lines.iter().zip(&game.standings) {
            let score = |&deal: &u32| match deal {
                0 => sheet.starting_score,
                _ if deal == game.deals_done => standing.score,
                _ => *rows[deal as usize - 1]
                    .scores
                    .get(&line.player)
                    .unwrap_or(&sheet.starting_score),
            };
            assert_eq!(line.scores, Vec::from_iter(recap.deals.iter().map(score)));
            let led = |deal: &u32| ahead(&stages[*deal as usize - 1]).contains(&line.player);
            assert_eq!(line.led, Vec::from_iter(recap.deals[1..].iter().copied().filter(led)));
        }
        let mut holders = Vec::from_iter(stages.iter().map(best).filter(|it| it.len() == 1));
        holders.dedup();
        assert_eq!(recap.lead_changes as usize, holders.len().saturating_sub(1));

        assert!(recap.highlights.len() <= if stages.len() < 3 { 0 } else { 2 });
        for it in &recap.highlights {
            let said = it.text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<i64>);
            let expected = figures(&it.code, &it.player, &game, &sheet, &stages);
            assert_eq!(Vec::from_iter(said), expected, "{}", it.text);
            assert!(it.text.starts_with(&it.player));
            seen.insert(it.code.clone());
        }
    }
    assert_eq!(seen.len(), 10, "{seen:?}");
}

#[test]
fn the_most_remarkable_comes_first_and_a_shared_feat_is_not_told() {
    let said = |deals: &str| {
        let game = scenes::game(&format!("points Anna,Bo,Cia | {deals}; finish"));
        let recap = view::game(&game, English).recap.unwrap();
        Vec::from_iter(recap.text.into_iter().chain(recap.highlights.into_iter().map(|it| it.text)))
    };
    assert_eq!(
        said("10 0 5; 10 0 5; 0 21 0"),
        [
            "The lead changed hands once.",
            "Bo won by a single point.",
            "Bo was last after deal 2, and still won."
        ]
    );
    assert_eq!(said("9 9 0; 1 1 0; 2 2 1"), [""; 0]);
}
