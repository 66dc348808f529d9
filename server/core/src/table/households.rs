//! Those who settle as one.

use kortbord_rules::name;

use super::{Outcome, TableState, Write};
use crate::api::{Households, NewHouseholds};
use crate::failure::{Failure, Fault, Limit};
use crate::limits::MAX_NAMES_IN_HOUSEHOLDS;
use crate::season::People;
use crate::state::households_weight;

pub fn households(table: &dyn TableState) -> Result<Households, Failure> {
    Ok(Households { households: table.papers()?.households })
}

/// Each name is kept as the table spells it.
pub fn set_households(
    table: &dyn TableState,
    asked: &NewHouseholds,
) -> Result<Outcome<Households>, Failure> {
    let (before, mut known) = (table.papers()?.households, People::default());
    for game in table.games() {
        game?.record.roster.all().iter().for_each(|it| _ = known.number(it));
    }
    // One whose games are all deleted may stay.
    before.iter().flatten().for_each(|it| _ = known.number(it));
    let mut households = checked(asked.households.clone())?;
    for member in households.iter_mut().flatten() {
        *member = known.name(known.find(member).ok_or_else(|| Failure::Stranger(member.clone()))?);
    }
    households.retain(|it| it.len() > 1);
    let usage =
        table.usage()?.reweighed(households_weight(&before), households_weight(&households))?;
    let write = Write::Households(households.clone());
    Ok(Outcome { usage: Some(usage), ..Outcome::announced(write, Households { households }) })
}

pub(super) fn checked(households: Vec<Vec<String>>) -> Result<Vec<Vec<String>>, Failure> {
    if households.iter().flatten().count() > MAX_NAMES_IN_HOUSEHOLDS {
        return Err(Failure::TooLarge(Limit::Households));
    }
    if households.iter().any(Vec::is_empty) {
        return Err(Failure::in_field("households", Fault::EmptyHousehold));
    }
    let mut seen = People::default();
    match households.iter().flatten().enumerate().find(|&(at, it)| seen.number(it) != at) {
        Some((_, twice)) => Err(Failure::in_field("households", Fault::HousedTwice(twice.clone()))),
        None => Ok(households),
    }
}

/// After a rename. One who is joined to a member of a household is where that member is.
pub(super) fn with_renamed(
    households: &[Vec<String>],
    (from, to): (&str, &str),
) -> Vec<Vec<String>> {
    let is_housed =
        !name::same(from, to) && households.iter().flatten().any(|it| name::same(it, to));
    let renamed = |member: &String| match name::same(member, from) {
        true => (!is_housed).then(|| to.to_owned()),
        false => Some(member.clone()),
    };
    let households = households.iter().map(|it| Vec::from_iter(it.iter().filter_map(renamed)));
    households.filter(|it| it.len() > 1).collect()
}
