//! A deal with one wrong entry, once that is mended, is the deal that was entered rightly.

use fastrand::Rng;
use kortbord_rules::{Play, komet};

use super::komet_cards::{COMET, Cards, Played, text};
use super::paper::NAMES;
use super::svarteper_cards::{self, deck};
use crate::notation::request;
use crate::seen::Seen;
use crate::table::Table;

/// As the first of `seats` deals them.
fn dealt<T>(mut deck: Vec<T>, seats: usize, rng: &mut Rng) -> Vec<Vec<T>> {
    rng.shuffle(&mut deck);
    let mut hands = Vec::from_iter((0..seats).map(|_| Vec::new()));
    deck.into_iter().zip(1..).for_each(|(card, turn)| hands[turn % seats].push(card));
    hands
}

/// Enters `line` if it is accepted and leaves the deal open.
fn takes(table: &mut Table, line: &str) -> bool {
    let is_open =
        table.game.record(&request(line)).is_ok_and(|it| it.game.state().open_deal().is_some());
    if is_open {
        table.says(line);
    }
    is_open
}

fn play(table: &Table) -> &Play {
    &table.game.state().open_deal().unwrap().play
}

fn komet(table: &Table) -> &komet::Deal {
    let Play::Komet(deal) = play(table) else { unreachable!() };
    deal
}

fn assert_mends(wrong: &mut Table, mend: &str, right: &Table) {
    let before = play(wrong).clone();
    wrong.says(mend);
    let whole = |it: &Table| (play(it).clone(), it.game.state().standings());
    assert_eq!(whole(wrong), whole(right), "{}", wrong.story());
    wrong.says("undo");
    assert_eq!(*play(wrong), before, "{}", wrong.story());
}

/// A deal of Komet at two tables, and its cards, each with whether it was led.
fn komet_deal(rng: &mut Rng) -> ([Table; 2], Vec<(Played, bool)>) {
    let (seats, comet_after_stop, comet_closes_stakes) = (rng.usize(2..7), rng.bool(), rng.bool());
    let hands = dealt(Vec::from_iter(0..52), seats, rng);
    let (down, shy) = (Vec::new(), false);
    let mut cards =
        Cards { hands, down, due: None, leader: 1, comet_after_stop, comet_closes_stakes, shy };
    let mut plays = Vec::new();
    while cards.winner().is_none() {
        plays.push((cards.choose(rng), cards.due.is_none()));
        cards.play(plays[plays.len() - 1].0);
    }
    let rules = format!(
        r#""comet_after_stop": {comet_after_stop}, "comet_closes_stakes": {comet_closes_stakes}"#
    );
    let mut tables = [(); 2].map(|()| Table::komet(&NAMES[..seats].join(" "), &rules));
    tables.iter_mut().for_each(|table| drop(table.says("deal")));
    (tables, plays)
}

fn line(seat: usize, card: usize) -> String {
    format!("play {} {}", NAMES[seat], text(card))
}

/// How many of `plays` make up the sequence that the first one leads.
fn run_length(plays: &[(Played, bool)]) -> usize {
    let follows = |it: &&[(Played, bool)]| !it[1].1 && it[1].0.card == it[0].0.card + 1;
    1 + plays.windows(2).take_while(follows).count()
}

#[test]
fn a_wrong_lead_in_komet() {
    let mut seen = Seen::default();
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let ([mut wrong, mut right], plays) = komet_deal(rng);
        let first = rng.choice(Vec::from_iter((0..plays.len()).filter(|&it| plays[it].1))).unwrap();
        let (slip, lead) = (first..first + run_length(&plays[first..]), plays[first].0.card);
        let heard = if rng.bool() { (lead + 13 * rng.usize(1..4)) % 52 } else { rng.usize(..52) };
        let mut told = 0;
        for (turn, &(Played { seat, card }, led)) in plays.iter().enumerate() {
            let entered = if slip.contains(&turn) { heard + turn - first } else { card };
            let due = komet(&wrong).due().map(|it| it.code());
            // Where the wrong sequence stops, the table sees its mistake. A comet that cuts in just
            // where the wrong sequence has it due takes a second mend.
            let is_seen = !led && (due.is_none() || (turn == slip.end && due == Some(text(COMET))));
            let stop = if led && due.is_some() { "overrule stop + " } else { "" };
            if is_seen
                || entered > 51
                || !takes(&mut wrong, &format!("{stop}{}", line(seat, entered)))
            {
                break;
            }
            right.says(&line(seat, card));
            seen.note_if(!stop.is_empty(), "a stop was forced");
            told += 1;
        }
        if told <= first || heard == lead || right.game.state().open_deal().is_none() {
            continue;
        }
        // Any card of the sequence will do, but a comet would be taken to have cut in.
        let step = rng.usize(..told.min(slip.end) - first);
        let step = if lead + step == COMET { 0 } else { step };
        assert_mends(
            &mut wrong,
            &format!("replace {} {}", text(heard + step), text(lead + step)),
            &right,
        );
        seen.note("replaced");
        seen.note_if(told > slip.end + 12, "far back");
        seen.note_if(heard % 13 != lead % 13, "another rank");
        seen.note_if(heard / 13 == 2 || lead / 13 == 2, "diamonds");
    }
    seen.at_least(500, "replaced");
    seen.at_least(10, "a stop was forced, far back, another rank, diamonds");
}

#[test]
fn a_tap_too_many_in_komet() {
    let mut seen = Seen::default();
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let ([mut wrong, mut right], plays) = komet_deal(rng);
        let at = rng.usize(1..plays.len());
        for &(Played { seat, card }, _) in &plays[..at] {
            wrong.says(&line(seat, card));
            right.says(&line(seat, card));
        }
        let Some(extra) = komet(&wrong).due() else { continue };
        if !takes(&mut wrong, &format!("play {}", NAMES[rng.usize(..2)])) {
            continue;
        }
        for &(Played { seat, card }, _) in &plays[at..at - 1 + run_length(&plays[at - 1..])] {
            if komet(&wrong).due().is_some() && takes(&mut wrong, &line(seat, card + 1)) {
                right.says(&line(seat, card));
                seen.note("moved down");
            } else {
                break;
            }
        }
        if right.game.state().open_deal().is_some() {
            assert_mends(&mut wrong, &format!("withdraw {extra}"), &right);
            seen.note("withdrawn");
        }
    }
    seen.at_least(100, "withdrawn, moved down");
}

#[test]
fn a_pair_to_the_wrong_player_in_svarteper() {
    let mut seen = Seen::default();
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let seats = rng.usize(2..7);
        let (deck, rules) =
            deck(["norwegian", "joker", "old_maid", "pictures"][seed as usize % 4], seats, rng);
        let mut cards =
            svarteper_cards::Cards { hands: dealt(deck, seats, rng), turn: 1, from_left: false };
        let [mut wrong, mut right] =
            [(); 2].map(|()| Table::svarteper(&NAMES[..seats].join(" "), &rules.join(", ")));
        wrong.says("deal");
        right.says("deal");
        let mut mend = None;
        for _ in 0..rng.usize(1..40) {
            let pair = (0..seats).find_map(|seat| Some((seat, cards.take_pair(seat)?)));
            let (said, heard) = if let Some((seat, [one, two])) = &pair {
                let slips = mend.is_none() && rng.u8(..8) == 0;
                let heard = if slips { (seat + rng.usize(1..seats)) % seats } else { *seat };
                let [said, heard] = [*seat, heard]
                    .map(|it| format!("pair {} {} {}", NAMES[it], one.name, two.name));
                (said, heard)
            } else if cards.holders().len() > 1 {
                let draw = cards.next_draw(false);
                cards.draw(draw, rng);
                let said = format!("overrule draw {} from:{}", NAMES[draw.0], NAMES[draw.1]);
                (said.clone(), said)
            } else {
                break;
            };
            if !takes(&mut wrong, &heard) {
                break;
            }
            right.says(&said);
            seen.note_if(mend.is_some() && pair.is_none(), "a draw since");
            if let Some((seat, [_, card])) = pair.filter(|_| said != heard) {
                mend = Some(format!("move_pair {} {}", NAMES[seat], card.name));
            }
        }
        if let Some(mend) = mend {
            assert_mends(&mut wrong, &mend, &right);
            seen.note("moved");
        }
    }
    seen.at_least(100, "moved, a draw since");
}
