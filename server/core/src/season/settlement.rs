//! Settling up: each player's chips with the leftover shared out, and who pays whom.

use kortbord_rules::{Phase, Roster};

use super::choice::{Choice, Counted, Games};
use super::money::ChipValue;
use super::order::best_first;
use super::payments::payments;
use super::people::People;
use crate::api::{Balance, Debt, Leftover, Settlement};
use crate::failure::Failure;
use crate::games;
use crate::language::Language;
use crate::records::{ListedGame, Place};
use crate::words::Words;

/// One player's chips in one game, or in several.
#[derive(Clone, Copy, Default)]
struct Chips {
    net: i64,
    share: i64,
}

/// Guests are in it too, or it would not add up.
pub fn settle(
    games: Games<'_>,
    choice: &Choice,
    leftover: Leftover,
    value: Option<ChipValue>,
    language: Language,
) -> Result<Settlement, Failure> {
    let (mut people, mut counted) = (People::default(), Counted::default());
    let (mut totals, mut numbers, mut unfinished) = (Vec::<Chips>::new(), Vec::new(), Vec::new());
    choice.go_through(games, &mut |game, is_chosen| {
        let is_settled = is_chosen && games::season(game.record.setup.rules.kind()).has_chips;
        let shares = if is_settled { shared_out(game, leftover) } else { Vec::new() };
        if shares.is_empty() {
            return;
        }
        counted.add(game);
        numbers.push(game.record.number);
        unfinished.extend((game.summary.phase != Phase::Finished).then_some(game.record.number));
        for (place, share) in shares {
            let person = people.number(game.record.roster.name(place.player));
            totals.resize(people.count(), Chips::default());
            totals[person].net += place.score;
            totals[person].share += share;
        }
    })?;
    numbers.reverse();
    unfinished.reverse();

    let nobody = Roster::default();
    let words = Words::new(language, &nobody);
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
        summary: counted.summary(choice, "nothing-to-settle", words),
        remarks: Vec::new(),
        text: String::new(),
    };
    settlement.remarks = remarks(&settlement, leftover, value, &unfinished, words);
    settlement.text = as_text(&settlement, words);
    Ok(settlement)
}

/// Those who had a part in the game, with their net as the score, and their share of its leftover.
fn shared_out(
    ListedGame { summary, record, .. }: &ListedGame,
    rule: Leftover,
) -> Vec<(Place, i64)> {
    let start = record.setup.rules.starting_score();
    let places = summary.places.iter().map(|&place| Place {
        score: place.score - start - summary.moved_in_open_deal(place.player),
        ..place
    });
    let places = places.filter(|place| place.deals > 0 || place.score != 0).collect();
    // Lowest first, since the odd chips go to those. Between equals, whoever sat down first.
    let places: Vec<Place> = best_first(places, &|place: &Place| (-place.score, 0));

    // Chips are only ever with a player or on the star.
    let leftover = -places.iter().map(|place| place.score).sum::<i64>();
    let merit = |it: &Place| (it.deals > 0, summary.seated.contains(&it.player), it.score);
    let best = places.iter().map(merit).max();
    let shares_in = |place: &Place| match rule {
        Leftover::Split => place.deals > 0,
        Leftover::Winner => Some(merit(place)) == best,
    };
    let sharers = places.iter().filter(|place| shares_in(place)).count().max(1) as i64;
    let (each, mut odd) = (leftover.div_euclid(sharers), leftover.rem_euclid(sharers));
    let with_share = |place: Place| {
        if !shares_in(&place) {
            return (place, 0);
        }
        odd -= 1;
        (place, each + i64::from(odd >= 0))
    };
    places.into_iter().map(with_share).collect()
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
    rule: Leftover,
    value: Option<ChipValue>,
    unfinished: &[u32],
    words: Words<'_>,
) -> Vec<String> {
    let Settlement { games, leftover, payments, .. } = settlement;
    let mut remarks = Vec::new();
    if games.is_empty() {
        return remarks;
    }
    remarks.extend(payments.is_empty().then(|| say!(words, "all-even")));
    remarks.extend(value.map(|_| say!(words, "chip-is-worth", what = worth(1, value, words))));
    if *leftover != 0 {
        let id = if *leftover > 0 { "leftover-shared" } else { "leftover-owed" };
        let rule = if rule == Leftover::Split { "split" } else { "winner" };
        remarks.push(say!(words, id, chips = worth(leftover.abs(), None, words), rule = rule));
    }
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
