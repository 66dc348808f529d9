//! The players that a table hides from its standings and its remembered names.

use kortbord_rules::name;

use crate::api::GuestChange;
use crate::failure::{Failure, Fault, Limit};
use crate::limits::MAX_GUEST_BYTES;

/// `guests` after `change`.
pub(super) fn with_guest(guests: &[String], change: &GuestChange) -> Result<Vec<String>, Failure> {
    let mut guests = without(guests, &change.player);
    guests.extend(change.guest.then(|| change.player.trim().to_owned()));
    checked(guests)
}

/// `guests` after a rename. One who is joined to a player that the table `knew` is as that player is.
pub(super) fn with_renamed(
    guests: &[String],
    (from, to): (&str, &str),
    knew: bool,
) -> Result<Vec<String>, Failure> {
    let rest = without(guests, from);
    if rest.len() == guests.len() || (knew && !name::same(from, to)) {
        return Ok(rest);
    }
    with_guest(&rest, &GuestChange { player: to.to_owned(), guest: true })
}

fn without(guests: &[String], player: &str) -> Vec<String> {
    guests.iter().filter(|guest| !name::same(guest, player)).cloned().collect()
}

pub(super) fn checked(guests: Vec<String>) -> Result<Vec<String>, Failure> {
    if serde_json::to_vec(&guests).map_or(0, |json| json.len()) > MAX_GUEST_BYTES {
        return Err(Failure::TooLarge(Limit::Guests));
    }
    if guests.iter().any(|guest| guest.trim().contains(name::is_control)) {
        return Err(Failure::in_field("guests", Fault::Shape(String::new())));
    }
    Ok(guests)
}
