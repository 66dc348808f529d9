//! Who dealt the deals after a mend. Only the table knows, so it is asked where that changes a score.

use serde::Serialize;

use crate::api::{Call, Dealers, Event};

/// For a mend that does not say who dealt the later deals: what the referee would assume.
pub fn assumed_dealers(event: &Event) -> Option<Dealers> {
    match event {
        Event::Strike { dealers: None, .. } | Event::Insert { dealers: None, .. } => {
            Some(Dealers::Rotate)
        }
        Event::Restate { dealers: None, .. } => Some(Dealers::Keep),
        _ => None,
    }
}

/// Any event but a mend stays as it is.
pub fn set_dealers(event: &mut Event, chosen: Dealers) {
    if let Event::Strike { dealers, .. }
    | Event::Insert { dealers, .. }
    | Event::Restate { dealers, .. } = event
    {
        *dealers = Some(chosen);
    }
}

/// The dealers by each of [`Dealers`], from the first deal where they differ.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DealerLists {
    pub first_deal: u32,
    pub rotated: Vec<String>,
    pub kept: Vec<String>,
}

/// From the calls of a mend's two dry runs, which leave `deals_done` deals.
/// None if they give the same scores: then [`assumed_dealers`] will do, and nobody is asked.
pub fn dealer_lists(rotated: &[Call], kept: &[Call], deals_done: u32) -> Option<DealerLists> {
    let (rotated, kept) = (last_mend(rotated)?, last_mend(kept)?);
    if rotated.changes == kept.changes {
        return None;
    }
    let (rotated, kept) = (rotated.dealers.as_ref()?, kept.dealers.as_ref()?);
    let alike = rotated.iter().zip(kept).position(|(one, other)| one != other)?;
    let (rotated, kept) = (rotated[alike..].to_vec(), kept[alike..].to_vec());
    let first_deal = (deals_done + 1).saturating_sub(rotated.len() as u32);
    Some(DealerLists { first_deal, rotated, kept })
}

fn last_mend(calls: &[Call]) -> Option<&Call> {
    calls.iter().rfind(|call| matches!(&*call.code, "struck" | "inserted" | "restated"))
}
