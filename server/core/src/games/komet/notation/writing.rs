//! Komet's events as the commands that make them.

use indexmap::IndexMap;
use kortbord_rules::komet::STAR_CARDS;

use crate::api::Event;
use crate::notation::grammar::{CommandLine, known_name};

pub fn write(event: &Event, replaces: bool) -> Option<CommandLine> {
    Some(match event {
        Event::Play { player, card } => CommandLine::of("play").names([player]).and(card),
        Event::Stop { overrule } => CommandLine::of("stop").overruling(*overrule),
        Event::Claim { player, card, before_comet } => CommandLine::of("claim")
            .names([player])
            .and([card])
            .flag("--before-comet", *before_comet),
        Event::Withdraw { card } => CommandLine::of("withdraw").and([card]),
        Event::CometPlayed {} => CommandLine::of("comet-played"),
        Event::CometHeld { player } => CommandLine::of("comet-held").names([player]),
        Event::Reassign { card, player } => CommandLine::of("reassign").and([card]).names([player]),
        Event::Replace { card, really } => CommandLine::of("replace").and([card, really]),
        Event::Tally { winner, cards_left, comet_holder, stakes, amends, overrule } => {
            CommandLine::of("tally")
                .names([winner])
                .counts(cards_left)
                .option("--comet", comet_holder.iter().map(known_name))
                .flag("--no-comet", replaces && comet_holder.is_none())
                .option("--stake", stakes.iter().flat_map(|it| takers(it, replaces || *overrule)))
                .amending(*amends)
                .overruling(*overrule)
        }
        _ => return None,
    })
}

/// Who took each stake, and with `replaces` also which ones nobody took.
fn takers(stakes: &IndexMap<String, String>, replaces: bool) -> Vec<String> {
    let left = STAR_CARDS.iter().map(|card| card.code()).filter(|card| !stakes.contains_key(card));
    let left = Vec::from_iter(left).join(",");
    let taken = stakes.iter().map(|(card, taker)| format!("{card}={}", known_name(taker)));
    taken.chain((replaces && !left.is_empty()).then(|| left + "=-")).collect()
}
