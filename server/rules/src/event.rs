//! What can be asked of an event, whichever game it belongs to.

use indexmap::IndexMap;
use strum::VariantArray;
use utoipa::ToSchema;

use crate::{Event, EventType, Kind};

/// A number of cards for each player, by name.
pub type Counts = IndexMap<String, u8>;

/// The schema of a value in [`Counts`].
#[derive(ToSchema)]
#[schema(description = "A number of cards.", maximum = 255)]
pub struct CardCount(pub u8);

/// An event's place in a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It needs no open deal.
    Aside,
    /// It may be the first thing that is said of a deal.
    Move,
    /// It makes sense only once play has begun.
    LaterMove,
    /// It ends a deal that has begun.
    LastWord,
    /// It says how a deal ended: the open one, or a finished one that it amends.
    Result,
}

impl EventType {
    /// Those that a game of `kind` takes.
    pub fn all_in(kind: Kind) -> impl Iterator<Item = EventType> {
        let all = EventType::VARIANTS.iter().copied();
        all.filter(move |event| event.facts().0.is_none_or(|own| own == kind))
    }

    /// Whether it can be a deal's first entry, unless it amends.
    pub fn opens_deal(self) -> bool {
        matches!(self.facts().1, Role::Move | Role::Result)
    }

    /// Whether it always ends the open deal, unless it amends.
    pub fn ends_deal(self) -> bool {
        matches!(self.facts().1, Role::LastWord | Role::Result)
    }
}

impl Event {
    /// The game that the event belongs to, if not to all.
    pub fn kind(&self) -> Option<Kind> {
        EventType::from(self).facts().0
    }

    /// Whether it says how a deal ended.
    pub fn is_result(&self) -> bool {
        EventType::from(self).facts().1 == Role::Result
    }

    /// Whether it is about the deal that is open, or the one that it opens.
    pub fn is_in_deal(&self) -> bool {
        let in_deal = EventType::from(self).facts().1 != Role::Aside && self.amends().is_none();
        in_deal || matches!(self, Event::Deal { .. })
    }

    /// Whether it must be a request of its own, and stands in no batch.
    pub fn stands_alone(&self) -> bool {
        matches!(self, Event::Undo {} | Event::Redo {} | Event::Join { .. })
    }

    /// Whether the whole evening is told again after it.
    pub fn retells(&self) -> bool {
        use Event::*;
        matches!(self, Strike { .. } | Insert { .. } | Restate { .. } | Join { .. })
    }

    /// The result that a mend holds.
    pub fn mended_result(&self) -> Option<&Event> {
        match self {
            Event::Insert { result, .. } | Event::Restate { result: Some(result), .. } => {
                Some(result)
            }
            _ => None,
        }
    }

    /// Whether a client should send `deal` before it, when no deal is open.
    pub fn opens_deal(&self) -> bool {
        EventType::from(self).opens_deal() && self.amends().is_none()
    }
}

pub(crate) fn is_false(flag: &bool) -> bool {
    !flag
}
