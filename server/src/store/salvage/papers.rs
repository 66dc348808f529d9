//! What can still be read of a table's settlements, households and joins.

use kortbord_core::api::KeptSettlement;
use kortbord_core::id::Id;
use kortbord_core::records::Papers;
use serde::de::DeserializeOwned;

use crate::store::{Tree, slots};

pub const JOINS_LOST: &str = "players who were joined can no longer be parted";

/// With what to say of each loss.
pub fn readable(found: &Tree, table: Id) -> (Papers, Vec<String>) {
    let (mut papers, mut losses) = (Papers::default(), Vec::new());
    for number in 1..=last_number(found, &slots::settlements_of(table)).unwrap_or(0) {
        let kept =
            unbroken(found, &slots::settlement_of(table, number)).and_then(|mut it| it.pop());
        papers.settlements.push(kept.unwrap_or_else(|| {
            losses.push(format!(
                "settlement {number} is lost, so its games are owed again, whatever was paid"
            ));
            // It covers nothing, and holds the place of its number.
            KeptSettlement { reopened: true, ..KeptSettlement::default() }
        }));
    }
    match unbroken(found, &slots::households_of(table)) {
        Some(households) => papers.households = households,
        None => losses.push("its households are lost".to_owned()),
    }
    match unbroken(found, &slots::joins_of(table)) {
        Some(joins) => papers.joins = joins,
        None => losses.push(JOINS_LOST.to_owned()),
    }
    (papers, losses)
}

/// For a game that is not saved whole.
pub fn warning_about(game: u32, papers: &Papers) -> Option<String> {
    let mut standing = papers.settlements.iter().filter(|it| !it.reopened);
    standing.any(|it| it.games.iter().any(|it| it.number == game)).then(|| {
        format!("game {game} was settled, so the next settlement pays back what is missing of it")
    })
}

/// The text on both sides of a missing piece may well fit together.
fn unbroken<T: DeserializeOwned>(found: &Tree, prefix: &[u8]) -> Option<Vec<T>> {
    let pieces = last_number(found, prefix).map_or(0, |last| last as usize + 1);
    found.pieced(prefix).ok().filter(|_| found.under(prefix).count() == pieces)
}

/// The highest number that follows `prefix` in a key.
fn last_number(found: &Tree, prefix: &[u8]) -> Option<u32> {
    let (key, _) = found.under(prefix).next_back()?.ok()?;
    Some(u32::from_be_bytes(*key[prefix.len()..].first_chunk()?))
}
