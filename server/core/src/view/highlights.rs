//! What the games' highlights are made of.

use std::collections::HashMap;

use kortbord_rules::{FinishedDeal, Player, SheetLine, Standings, State};

use crate::text::Words;

/// In a shorter game, everything is a record.
pub const LEAST_DEALS: u32 = 3;

/// Something true of a finished game, which may become one of its highlights.
pub struct Feat {
    /// How remarkable it is: 10 is said only for want of better, and 90 is the talk of the evening.
    pub weight: u32,
    pub code: &'static str,
    pub player: Player,
    pub text: String,
}

/// For a game's house rules in force.
pub trait HasFeats {
    /// Those that only this game has. `end` is the standings of `state`.
    fn feats(&self, state: &State, end: &Standings, words: Words<'_>) -> Vec<Feat>;
}

/// The one with the most, unless another has as much.
pub fn alone_with_most<T, N: Ord + Copy>(all: impl IntoIterator<Item = (T, N)>) -> Option<(T, N)> {
    let (mut best, mut shared) = (None::<(T, N)>, false);
    for (one, has) in all {
        match best.as_ref().map(|it| it.1) {
            Some(most) if has <= most => shared |= has == most,
            _ => (best, shared) = (Some((one, has)), false),
        }
    }
    best.filter(|_| !shared)
}

/// Who has the most deals in a row of which `holds` is true. Sitting out a deal ends a run.
pub fn longest_run(
    state: &State,
    holds: impl Fn(&FinishedDeal, Player) -> bool,
) -> Option<(Player, u32)> {
    let (mut running, mut longest) = (HashMap::new(), HashMap::<Player, u32>::new());
    for deal in (1..).map_while(|number| state.finished_deal(number)) {
        let going_on = deal.dealing.hands.players().filter(|&player| holds(deal, player));
        running = going_on.map(|it| (it, running.get(&it).unwrap_or(&0) + 1)).collect();
        for (&player, &run) in &running {
            longest.entry(player).and_modify(|most| *most = run.max(*most)).or_insert(run);
        }
    }
    alone_with_most(longest)
}

/// The most that one deal added to a score: whose, in which deal, and how much.
pub fn biggest_deal(state: &State) -> Option<((Player, u32), i64)> {
    let gains = state.sheet_rows().flat_map(|row| {
        let deal =
            if let SheetLine::Deal(deal) = row.line { Some(deal.dealing.number) } else { None };
        row.changes.into_iter().filter_map(move |(player, by)| Some(((player, deal?), by)))
    });
    alone_with_most(gains).filter(|&(_, by)| by > 0)
}

/// The winner, if the runner-up is a single chip or point away.
pub fn won_by_one(end: &Standings) -> Option<Player> {
    let mut in_play = end.in_play();
    let (first, second) = in_play.next().zip(in_play.next())?;
    (first.score.abs_diff(second.score) == 1).then_some(first.player)
}
