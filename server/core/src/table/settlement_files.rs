//! Settlements on their way into a file, and out of one.

use kortbord_rules::limits::MAX_NAME_BYTES;
use kortbord_rules::name;

use super::settling::reopened;
use crate::api::KeptSettlement;
use crate::failure::{Failure, Fault, Limit};
use crate::limits::MAX_SETTLEMENTS;
use crate::season::is_chip_value;

/// All of a table's figures together stay below this, so that no sum of them overflows.
const MOST_CHIPS: u64 = 1 << 60;

/// With each game as `number` has it, and 0 for one that it lacks.
pub(super) fn renumbered(
    mut kept: KeptSettlement,
    number: &dyn Fn(u32) -> Option<u32>,
) -> KeptSettlement {
    kept.games.iter_mut().for_each(|game| game.number = number(game.number).unwrap_or(0));
    KeptSettlement { once: None, ..kept }
}

/// A file is not trusted. It has so many `games`.
pub(super) fn check(settlements: &[KeptSettlement], games: u32) -> Result<(), Failure> {
    if settlements.len() > MAX_SETTLEMENTS {
        return Err(Failure::TooLarge(Limit::Settlements));
    }
    let mut chips = 0u64;
    for (number, kept) in (1..).zip(settlements) {
        let parts = kept.games.iter().flat_map(|it| &it.parts).flat_map(|it| [it.net, it.share]);
        let paid = kept.payments.iter().map(|it| it.chips);
        let figures = parts.chain(paid).chain(kept.deducted.iter().map(|it| it.chips));
        chips = figures.fold(chips, |sum, it| sum.saturating_add(it.unsigned_abs()));
        if chips > MOST_CHIPS || !is_sound(kept, games) {
            return Err(Failure::in_field("settlements", Fault::Settlement(number)));
        }
    }
    Ok(())
}

/// As long as a name may be in a file, and on one line.
pub(super) fn is_name(text: &str) -> bool {
    let bytes = text.len() + text.matches(['"', '\\']).count();
    bytes <= MAX_NAME_BYTES && !text.contains(name::is_control)
}

fn is_sound(kept: &KeptSettlement, games: u32) -> bool {
    let is_person = |person: u32| (person as usize) < kept.people.len();
    let is_payment = |from, to, chips: i64| is_person(from) && is_person(to) && chips > 0;
    kept.ore_per_chip.is_none_or(is_chip_value)
        && kept.people.iter().all(|it| is_name(&it.name) && it.household.is_none_or(is_person))
        && kept.payments.iter().all(|it| is_payment(it.from, it.to, it.chips))
        && kept.deducted.iter().all(|it| is_payment(it.from, it.to, it.chips))
        && kept.games.iter().all(|game| {
            game.number <= games
                && game.parts.iter().all(|it| is_person(it.person))
                && game.parts.iter().map(|it| it.net + it.share).sum::<i64>() == 0
        })
}

/// Adds to `own` what a file's settlements have more. One is known by its moment and its payments.
pub(super) fn merge(own: &mut Vec<KeptSettlement>, of_file: Vec<KeptSettlement>) {
    let (known, mut places) = (own.len(), Vec::new());
    for theirs in of_file {
        let chips = |it: &KeptSettlement| Vec::from_iter(it.payments.iter().map(|it| it.chips));
        let is_same = |&at: &usize| {
            own[at].recorded_at == theirs.recorded_at
                && chips(&own[at]) == chips(&theirs)
                && !places.contains(&at)
        };
        let Some(at) = (0..known).find(is_same) else {
            places.push(own.len());
            own.push(theirs);
            continue;
        };
        places.push(at);
        for (here, there) in own[at].payments.iter_mut().zip(theirs.payments) {
            if there.ticked_at > here.ticked_at {
                (here.paid, here.ticked_at) = (there.paid, there.ticked_at);
            }
        }
        if theirs.reopened {
            own[at] = reopened(own[at].clone());
        }
    }
    for paid in own[known..].iter_mut().flat_map(|it| &mut it.deducted) {
        let place = places.get((paid.settlement as usize).wrapping_sub(1));
        paid.settlement = place.map_or(0, |&at| at as u32 + 1);
    }
}
