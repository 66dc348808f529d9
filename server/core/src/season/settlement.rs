//! Settling up: each player's chips with the leftover shared out, and who pays whom.

use kortbord_rules::Phase;

use super::money::ChipValue;
use super::order::best_first;
use super::payments::payments;
use super::people::People;
use super::selection::{Counted, Games, Selection};
use super::star::{ChipGame, carry_stars};
use crate::api::{Balance, Debt, Leftover, Settlement};
use crate::failure::Failure;
use crate::text::{Language, Words};

/// One player's chips in one game, or in several.
#[derive(Clone, Copy, Default)]
struct Chips {
    net: i64,
    share: i64,
}

/// What lay on the chosen games' stars, less what one of them carried to another.
#[derive(Clone, Copy, Default)]
struct Stars {
    left: i64,
    opening: i64,
}

/// Guests are in it too, or it would not add up.
pub fn settle(
    games: Games<'_>,
    selection: &Selection,
    leftover: Leftover,
    value: Option<ChipValue>,
    language: Language,
) -> Result<Settlement, Failure> {
    let (mut people, mut counted) = (People::default(), Counted::default());
    let (mut totals, mut numbers, mut unfinished) = (Vec::<Chips>::new(), Vec::new(), Vec::new());
    let mut played = Vec::new();
    selection.go_through(games, &mut |game, is_chosen| {
        let is_for_chips = game.record.setup.rules.kind().has_chips();
        let Some(one) = is_for_chips.then(|| ChipGame::of(game, is_chosen)).flatten() else {
            return;
        };
        if is_chosen {
            counted.add(game);
            numbers.push(game.record.number);
            unfinished
                .extend((game.summary.phase != Phase::Finished).then_some(game.record.number));
        } else {
            counted.pass_over(game, selection);
        }
        played.push(one);
    })?;
    carry_stars(&mut played);
    let mut stars = Stars::default();
    for game in played.iter().filter(|it| it.is_chosen) {
        stars.left += game.left;
        stars.opening += game.opening;
        for (part, share) in game.parts.iter().zip(game.shares(leftover)) {
            let person = people.number(&part.name);
            totals.resize(people.count(), Chips::default());
            totals[person].net += part.net;
            totals[person].share += share;
        }
    }
    numbers.reverse();
    unfinished.reverse();

    let words = Words::without_players(language);
    let amount = |chips| value.map(|value| value.of(chips));
    let balances = totals.into_iter().enumerate().map(|(person, Chips { net, share })| {
        let chips = net + share;
        Balance { player: people.name(person), chips, net, share, amount: amount(chips) }
    });
    let players = best_first(balances.collect(), &|it| (it.chips, 0));
    let debt = |(from, to, chips): (usize, usize, i64)| {
        let (from, to) = (players[from].player.clone(), players[to].player.clone());
        let text = say!(words, "pays", from = &from, to = &to, what = worth(chips, value, words));
        Debt { from, to, chips, amount: amount(chips), text }
    };
    let payments = payments(&Vec::from_iter(players.iter().map(|it| it.chips)));
    // Each payer's payments stand together.
    let payments = best_first(payments, &|&(from, _, chips)| (from as i64, chips));
    let mut settlement = Settlement {
        games: numbers,
        leftover: players.iter().map(|it| it.share).sum(),
        payments: payments.into_iter().map(debt).collect(),
        players,
        summary: counted.summary(selection, "nothing-to-settle", words),
        remarks: Vec::new(),
        text: String::new(),
    };
    settlement.remarks = remarks(&settlement, stars, leftover, value, &unfinished, words);
    settlement.text = as_text(&settlement, words);
    Ok(settlement)
}

/// As money if a chip has a value, else as chips.
fn worth(chips: i64, value: Option<ChipValue>, words: Words<'_>) -> String {
    match value {
        Some(value) => value.of(chips).replace('.', &say!(words, "decimal-mark")),
        None => say!(words, "some-chips", count = chips),
    }
}

fn remarks(
    settlement: &Settlement,
    Stars { left, opening }: Stars,
    rule: Leftover,
    value: Option<ChipValue>,
    unfinished: &[u32],
    words: Words<'_>,
) -> Vec<String> {
    let Settlement { games, payments, .. } = settlement;
    let mut remarks = Vec::new();
    if games.is_empty() {
        return remarks;
    }
    remarks.extend(payments.is_empty().then(|| say!(words, "all-even")));
    remarks.extend(value.map(|_| say!(words, "chip-is-worth", what = worth(1, value, words))));
    if left != 0 {
        let rule = if rule == Leftover::Split { "split" } else { "winner" };
        remarks.push(say!(words, "leftover-shared", chips = worth(left, None, words), rule = rule));
    }
    remarks.extend(
        (opening != 0).then(|| say!(words, "opening-borne", chips = worth(opening, None, words))),
    );
    if !unfinished.is_empty() {
        let numbers = words.list(unfinished.iter().map(u32::to_string).collect());
        remarks.push(say!(words, "not-finished", count = unfinished.len(), games = numbers));
    }
    remarks
}

fn as_text(settlement: &Settlement, words: Words<'_>) -> String {
    let Settlement { players, payments, summary, remarks, .. } = settlement;
    if players.is_empty() {
        return summary.clone();
    }
    let balances = players.iter().map(|Balance { player, chips, .. }| {
        format!("{player} {}{chips}", if *chips > 0 { "+" } else { "" })
    });
    let balances = say!(words, "chips-in-all", chips = Vec::from_iter(balances).join(", "));
    let mut lines = vec![say!(words, "settling-up", games = summary), String::new()];
    lines.extend(payments.iter().map(|debt| debt.text.clone()));
    lines.extend((!payments.is_empty()).then(String::new));
    lines.extend(remarks.iter().cloned().chain([balances]));
    lines.join("\n")
}
