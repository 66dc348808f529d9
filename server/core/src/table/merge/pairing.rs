//! Which of the game's new deals each of the copy's is, when one side has missed a deal.

use jiff::Timestamp;
use kortbord_rules::Event;

use super::numbering::Turn;
use super::side::is_same_result;
use crate::season::{Sameness, sameness};

/// The most deals in a row that one side is taken to have missed.
const REACH: usize = 3;

/// How a deal that one side has played since the parting ended, unless it is struck.
pub(super) struct Ending {
    pub result: Option<Event>,
    pub at: Option<Timestamp>,
}

/// Where one of the copy's deals is in the game.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub turn: Turn,
    /// The game lacks it, and `turn` is that of the deal that it came before.
    pub is_missed: bool,
    /// It is missed, and may be only the deal before it over again.
    pub is_double: bool,
}

/// Where each of the copy's turns since the parting is. By default, in the game's same turn.
#[derive(Default)]
pub(super) struct Pairing {
    first: u32,
    /// For the deals that the copy has ended, and the one after them.
    places: Vec<Place>,
}

impl Pairing {
    /// Both sides' endings start at turn `first`.
    pub fn new(first: u32, own: &[Ending], theirs: &[Ending]) -> Pairing {
        let (mut places, mut there) = (Vec::new(), 0);
        let place = |there: usize| Place::at(Turn::Played(first + there as u32));
        while places.len() < own.len() {
            let here = places.len();
            let (missed, skipped) = gap(&own[here..], theirs.get(there..).unwrap_or_default());
            places.extend((here..here + missed).map(|at| {
                let before = at.checked_sub(1).and_then(|it| own.get(it));
                let is_double = alike(before, own.get(at)) >= Some(Sameness::Likely);
                Place { is_missed: true, is_double, ..place(there) }
            }));
            places.push(place(there + skipped));
            there += skipped + 1;
        }
        places.push(place(there));
        Pairing { first, places }
    }

    pub fn place_of(&self, own: Turn) -> Place {
        let index =
            if let Turn::Played(number) = own { number.checked_sub(self.first) } else { None };
        index.and_then(|it| self.places.get(it as usize)).copied().unwrap_or(Place::at(own))
    }
}

impl Place {
    fn at(turn: Turn) -> Place {
        Place { turn, is_missed: false, is_double: false }
    }
}

/// How many deals to pass over on each side to come to the same one. None, unless that says more
/// than the deals do in their places.
fn gap(own: &[Ending], theirs: &[Ending]) -> (usize, usize) {
    let at = |(here, there): (usize, usize)| alike(own.get(here), theirs.get(there));
    let in_place = at((0, 0)).or(at((1, 1))).max(Some(Sameness::Possible));
    // Of equals the last is taken, which is the nearest.
    let gaps = (1..=REACH).rev().flat_map(|deals| [(deals, 0), (0, deals)]);
    gaps.filter(|&gap| at(gap) > in_place).max_by_key(|&gap| at(gap)).unwrap_or_default()
}

/// None unless both ended the same way.
fn alike(one: Option<&Ending>, other: Option<&Ending>) -> Option<Sameness> {
    let (one, other) = one.zip(other)?;
    let (result, others) = one.result.as_ref().zip(other.result.as_ref())?;
    is_same_result(result, others).then(|| sameness(result, one.at, other.at))
}
